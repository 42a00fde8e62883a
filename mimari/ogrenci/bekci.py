"""Run students' code in a worker process, and start again without what does not end.

This guards against mistakes, not malice: the code runs with the user's own rights.
"""

import os
import pickle
import sys
import time
from collections.abc import Callable, Hashable, Sequence
from contextlib import suppress
from itertools import count
from pathlib import Path
from subprocess import DEVNULL, PIPE, Popen
from threading import Lock, Thread
from typing import IO, Any, TypeVar, cast

from mimari.ogrenci.hatalar import KodHatasi
from mimari.ogrenci.icice import DEGISKEN
from mimari.ogrenci.isci import Is, uzun_surdu
from mimari.ogrenci.sistem import cocuklariyla_bitir
from mimari.ortak import soz
from mimari.ortak.dil import dil

T = TypeVar("T")
# Our package is found first, and then nothing stands before the standard library.
BASLAT = """
import sys
sys.path = [sys.argv.pop(), *filter(None, sys.path)]
import mimari
del sys.path[0]
from mimari.ogrenci.isci import calis
calis()
"""
ORTAM = {
    "MPLBACKEND": "agg",  # Matplotlib draws without a window
    "PYTHONHASHSEED": "0",  # a set of texts has one order
    "OMP_NUM_THREADS": "1",  # each thread of NumPy's takes memory, and counts as time
    "OPENBLAS_NUM_THREADS": "1",
}
EKRANLAR = ("DISPLAY", "WAYLAND_DISPLAY")
_numaralar = count()


class Bekci:
    """Starts workers, from any thread. None is left running once it is closed."""

    def __init__(self, yanitla: Callable[[Any], Any] | None = None) -> None:
        """`yanitla` answers what a worker asks with `Isci.sor`, once for all of them."""
        self.yanitla = yanitla
        self.yanitlar: dict[Hashable, Any] = {}
        self.yanit_kilidi = Lock()
        self.hazirlayan: Thread | None = None
        self.dil = dil()
        self.isciler: dict[str, Popen[bytes]] = {}
        self.kilit = Lock()
        self.kapali = False

    def calistir(self, islev: Callable[..., T], *girdiler: Any) -> T:
        """The result of `islev(isci, *girdiler)`. A step that does not end takes its worker with
        it; a new one then starts from the top, and that step raises a KodHatasi there."""
        takilanlar: dict[Hashable, KodHatasi] = {}
        while True:
            kimlik = self._baslat()
            try:
                bitti, sonuc = self._dinle(kimlik, (self.dil, takilanlar, islev, girdiler))
            finally:
                self._bitir(kimlik)
            if bitti:
                return cast(T, sonuc)
            is_, hata = sonuc
            if is_ is None:
                raise hata
            takilanlar[is_.anahtar] = hata

    def onceden_yanitla(self, sorular: Sequence[Hashable]) -> None:
        """Work these answers out while the workers start, on a core that would be idle."""

        def yanitla() -> None:
            for soru in sorular:
                if not self.kapali:
                    self._yanit(soru)

        self.hazirlayan = Thread(target=yanitla)
        self.hazirlayan.start()

    def close(self) -> None:
        with self.kilit:
            self.kapali = True
            for kimlik, isci in self.isciler.items():
                cocuklariyla_bitir(isci.pid, kimlik)
                isci.kill()
        if self.hazirlayan:
            self.hazirlayan.join()

    def _yanit(self, soru: Hashable) -> Any:
        if soru not in self.yanitlar:  # a ready answer does not wait for one that is being made
            with self.yanit_kilidi:
                if soru not in self.yanitlar and self.yanitla:
                    self.yanitlar[soru] = self.yanitla(soru)
        return self.yanitlar[soru]

    def _baslat(self) -> str:
        kimlik = f"{os.getpid()}.{next(_numaralar)}"
        komut = [sys.executable, "-c", BASLAT, str(Path(__file__).parents[2])]
        ortam = {ad: deger for ad, deger in os.environ.items() if ad not in EKRANLAR}
        ortam |= {**ORTAM, DEGISKEN: kimlik}
        with self.kilit:
            if self.kapali:
                raise KeyboardInterrupt
            self.isciler[kimlik] = Popen(
                komut, stdin=PIPE, stdout=PIPE, stderr=DEVNULL, env=ortam, start_new_session=True
            )
        return kimlik

    def _bitir(self, kimlik: str) -> None:
        with self.kilit:
            isci = self.isciler.pop(kimlik)
            cocuklariyla_bitir(isci.pid, kimlik)
        with suppress(OSError), isci:
            isci.kill()

    def _dinle(self, kimlik: str, istek: Any) -> tuple[bool, Any]:
        """(True, the result), or (False, (the step at which the worker ended, and why))."""
        giden = cast(IO[bytes], self.isciler[kimlik].stdin)
        gelen = cast(IO[bytes], self.isciler[kimlik].stdout)
        is_: Is | None = None
        basladi = time.monotonic()
        with suppress(EOFError, OSError, pickle.UnpicklingError):
            _gonder(giden, istek)
            while True:
                cins, deger = pickle.load(gelen)
                if cins == "bitti":
                    return True, deger
                if cins == "takildi":
                    return False, deger
                if cins == "soru":
                    _gonder(giden, self._yanit(deger))
                else:
                    is_ = deger
                    basladi = time.monotonic()
        if is_ and time.monotonic() - basladi > is_.saniye:
            return False, (is_, uzun_surdu(is_, is_.yer))
        neden = soz("it ended the Python process; take out what does that")
        return False, (is_, KodHatasi(neden, is_.yer if is_ else None))


def _gonder(akim: IO[bytes], ileti: Any) -> None:
    pickle.dump(ileti, akim)
    akim.flush()
