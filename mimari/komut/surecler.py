"""Worker processes that never outlive the command."""

import multiprocessing
import os
import signal
import sys
import threading
from collections.abc import Iterator
from concurrent.futures import Executor, ProcessPoolExecutor
from contextlib import contextmanager

EN_COK_SUREC = 256


def cekirdek_sayisi() -> int:
    n = len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count()
    return min(n or 1, EN_COK_SUREC)


@contextmanager
def surec_havuzu(surec: int) -> Iterator[Executor | None]:
    """A pool, or None for one worker. No process starts before the first job."""
    if surec == 1:
        yield None
        return
    baskalari = set(multiprocessing.active_children())
    surec = min(surec, 61) if os.name == "nt" else surec  # the most that Windows can wait on
    with ProcessPoolExecutor(surec, initializer=_isci_baslat) as havuz:
        try:
            yield havuz
        except BaseException:  # do not wait for the jobs that are left
            for isci in set(multiprocessing.active_children()) - baskalari:
                isci.terminate()
            if sys.version_info < (3, 11, 5):
                # These wait for ever to send a large job to dead workers (CPython gh-94777).
                havuz._call_queue._reader.close()  # type: ignore[attr-defined]
            raise


def _isci_baslat() -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # Ctrl-C is the parent's to handle
    threading.Thread(target=_ebeveynle_bit, daemon=True).start()


def _ebeveynle_bit() -> None:
    """A parent that is killed outright cannot stop its workers, so they watch it."""
    if ebeveyn := multiprocessing.parent_process():
        ebeveyn.join()
        os._exit(1)
