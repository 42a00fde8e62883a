"""Worker processes that never outlive the command."""

import multiprocessing
import os
import signal
import sys
import threading
from collections.abc import Iterator
from concurrent.futures import Executor, Future, ProcessPoolExecutor
from contextlib import contextmanager, suppress
from typing import Any

from mimari.ortak.dil import SECILEN, dil

EN_COK_SUREC = 256


class _Isciler(ProcessPoolExecutor):
    """Its jobs end with its workers, and cannot be cancelled: before Python 3.12, a pool hangs
    if a worker ends while it holds a cancelled job."""

    def submit(self, *args: Any, **kwargs: Any) -> Future[Any]:
        is_ = super().submit(*args, **kwargs)
        is_.cancel = lambda: False  # type: ignore[method-assign]
        return is_


def cekirdek_sayisi() -> int:
    n = len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count()
    return min(n or 1, EN_COK_SUREC)


@contextmanager
def isciler(surec: int, catalla: bool = False) -> Iterator[Executor | None]:
    """A pool, or None for one worker. No process starts before the first job.

    With `catalla`, the workers must inherit what this process has loaded. That takes a fork, which
    is safe only on Linux, so elsewhere this process does all the work.
    """
    surec = min(surec, 61) if os.name == "nt" else surec  # the most that Windows can wait on
    yurutucu = None
    if surec > 1 and (sys.platform == "linux" or not catalla):
        baglam = multiprocessing.get_context("fork" if catalla else None)
        with suppress(ImportError, NotImplementedError, OSError):  # a system with no semaphores
            yurutucu = _Isciler(surec, baglam, _isci_baslat, (dil(),))
    if yurutucu is None:
        yield None
        return
    baskalari = set(multiprocessing.active_children())
    with yurutucu:
        try:
            yield yurutucu
        except BaseException:  # do not wait for the jobs that are left
            for isci in set(multiprocessing.active_children()) - baskalari:
                isci.terminate()
            if sys.version_info < (3, 11, 5):
                # These wait for ever to send a large job to dead workers (CPython gh-94777).
                yurutucu._call_queue._reader.close()  # type: ignore[attr-defined]
            raise


def isci_doguyor() -> bool:
    """Is this a spawned worker, running the top level of a script that has no main guard?"""
    return bool(getattr(multiprocessing.current_process(), "_inheriting", False))


def _isci_baslat(secilen_dil: str) -> None:
    SECILEN.set(secilen_dil)
    sys.stdout = sys.stderr  # only the parent prints tables
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # Ctrl-C is the parent's to handle
    threading.Thread(target=_ebeveynle_bit, daemon=True).start()


def _ebeveynle_bit() -> None:
    """A parent that is killed outright cannot stop its workers, so they watch it."""
    if ebeveyn := multiprocessing.parent_process():
        ebeveyn.join()
        os._exit(1)
