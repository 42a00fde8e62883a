"""What each system offers for holding a worker: its memory, its time, and what it starts."""

import faulthandler
import os
import signal
import sys
from contextlib import suppress
from pathlib import Path

from mimari.ogrenci.calistirma.icice import DEGISKEN
from mimari.ogrenci.sinirlar import BELLEK_MB

if sys.platform == "linux":
    import resource


def bellegi_sinirla(sinirli: bool) -> None:
    """Allow `BELLEK_MB` more than is in use, so that what the libraries took does not count."""
    if sys.platform == "linux":
        with suppress(ValueError, OSError):
            _, ust = resource.getrlimit(resource.RLIMIT_DATA)
            sayfalar = int(Path("/proc/self/statm").read_bytes().split()[5])
            sinir = sayfalar * resource.getpagesize() + BELLEK_MB * 2**20
            resource.setrlimit(resource.RLIMIT_DATA, (sinir if sinirli else ust, ust))


def son_siniri_kur(saniye: float | None) -> None:
    """End this process if it overruns inside one built-in call, where no thread of ours can run."""
    if sys.platform != "win32":
        signal.setitimer(signal.ITIMER_PROF, 0 if saniye is None else saniye + 2)
    elif saniye is None:
        faulthandler.cancel_dump_traceback_later()
    else:  # Windows has no timer of work, so this one leaves room for a busy machine
        faulthandler.dump_traceback_later(20 * saniye, file=2, exit=True)


def cocuklari_bagla() -> None:
    """On Windows, join a job that ends with this process, as will all that it starts."""
    if sys.platform == "win32":
        import ctypes

        kernel32 = ctypes.WinDLL("kernel32")
        kernel32.CreateJobObjectW.restype = ctypes.c_void_p
        grup = ctypes.c_void_p(kernel32.CreateJobObjectW(None, None))
        # JOBOBJECT_EXTENDED_LIMIT_INFORMATION, with LimitFlags = KILL_ON_JOB_CLOSE.
        sinirlar = (ctypes.c_uint32 * (36 if ctypes.sizeof(grup) == 8 else 28))()
        sinirlar[4] = 0x2000
        kernel32.SetInformationJobObject(grup, 9, sinirlar, ctypes.sizeof(sinirlar))
        kernel32.AssignProcessToJobObject(grup, ctypes.c_void_p(-1))


def cocuklariyla_bitir(isci: int, klasor: Path) -> None:
    """End a worker's process group and, on Linux, those of its descendants that have left it.
    These are known by the worker's folder, which their environment names."""
    if sys.platform == "win32":
        return
    isaret = os.fsencode(f"{DEGISKEN}={klasor}\0")
    for surec in Path("/proc").glob("[0-9]*"):
        with suppress(OSError):
            if int(surec.name) != isci and isaret in (surec / "environ").read_bytes():
                os.kill(int(surec.name), signal.SIGKILL)
    with suppress(OSError):
        os.killpg(isci, signal.SIGKILL)
