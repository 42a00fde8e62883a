"""Run students' code in a worker process, and start again without what does not end.

This guards against mistakes, not malice: the code runs with the user's own rights.
"""

import os
import pickle
import sys
import time
from collections.abc import Callable, Hashable, Sequence
from contextlib import suppress
from pathlib import Path
from subprocess import DEVNULL, PIPE, Popen
from threading import Lock
from typing import IO, Any, TypeVar, cast

import mimari
from mimari.ogrenci.calistirma.gecici import gecici_kopya
from mimari.ogrenci.calistirma.icice import DEGISKEN
from mimari.ogrenci.calistirma.isci import Isci, Nobet, uzun_surdu
from mimari.ogrenci.calistirma.sistem import cocuklariyla_bitir
from mimari.ogrenci.hatalar import KodHatasi
from mimari.ogrenci.okuma.kaynak import Dosya
from mimari.ortak import soz
from mimari.ortak.dil import dil

T = TypeVar("T")
# Our package is found first, and then nothing stands before the standard library.
BASLAT = """
import sys
sys.path = [sys.argv.pop(), *filter(None, sys.path)]
import mimari
del sys.path[0]
from mimari.ogrenci.calistirma.isci import ise_basla
ise_basla()
"""
PAKETIN_YERI = Path(mimari.__file__).absolute().parents[1]  # a zipapp's path may be relative
ORTAM = {
    "PYTHONUTF8": "1",  # files have one encoding on every machine
    "PYTHONIOENCODING": "utf-8",  # and so does what is printed
    "MPLBACKEND": "agg",  # Matplotlib draws without a window
    "PYTHONHASHSEED": "0",  # a set of texts has one order
    "OMP_NUM_THREADS": "1",  # each thread of NumPy's takes memory, and counts as time
    "OPENBLAS_NUM_THREADS": "1",
}
EKRANLAR = ("DISPLAY", "WAYLAND_DISPLAY")


class Bekci:
    """Starts workers, from any thread. None is left running once it is closed."""

    def __init__(self, yanitla: Callable[[Any], Any] | None = None) -> None:
        """`yanitla` answers what a worker asks with `Isci.sor`, once for all of them."""
        self.yanitla = yanitla
        self.yanitlar: dict[Hashable, Any] = {}
        self.yanit_kilidi = Lock()
        self.dil = dil()
        self.isciler: dict[Path, Popen[bytes]] = {}  # by their temporary folders
        self.kilit = Lock()
        self.kapali = False

    def calistir(
        self,
        islev: Callable[[Isci, Sequence[Dosya]], T],
        kodlar: Sequence[Dosya],
        dosyalar: Sequence[Dosya],
    ) -> T:
        """The result of `islev(isci, kodlar)`, in a copy of `dosyalar`.

        A step that does not end takes its worker with it. A new one then starts from the top, in a
        new copy, and that step raises a KodHatasi there.
        """
        takilanlar: dict[Hashable, KodHatasi] = {}
        while True:
            with gecici_kopya(kodlar, dosyalar) as klasor:
                self._baslat(klasor)
                try:
                    bitti, sonuc = self._dinle(klasor, (self.dil, takilanlar, islev, kodlar))
                finally:
                    self._bitir(klasor)
            if bitti:
                return cast(T, sonuc)
            nobet, hata = sonuc
            if nobet is None:
                raise hata
            takilanlar[nobet.anahtar] = hata

    def close(self) -> None:
        with self.kilit:
            self.kapali = True
            for klasor, isci in self.isciler.items():
                cocuklariyla_bitir(isci.pid, klasor)
                isci.kill()

    def _yanit(self, soru: Hashable) -> Any:
        if soru not in self.yanitlar:  # a ready answer does not wait for one that is being made
            with self.yanit_kilidi:
                if soru not in self.yanitlar and self.yanitla:
                    self.yanitlar[soru] = self.yanitla(soru)
        return self.yanitlar[soru]

    def _baslat(self, klasor: Path) -> None:
        komut = [sys.executable, "-c", BASLAT, str(PAKETIN_YERI)]
        ortam = {ad: deger for ad, deger in os.environ.items() if ad not in EKRANLAR}
        ortam |= {**ORTAM, DEGISKEN: str(klasor)}
        with self.kilit:
            if self.kapali:
                raise KeyboardInterrupt
            self.isciler[klasor] = Popen(
                komut, stdin=PIPE, stdout=PIPE, stderr=DEVNULL, env=ortam, start_new_session=True
            )

    def _bitir(self, klasor: Path) -> None:
        with self.kilit:
            isci = self.isciler.pop(klasor)
            cocuklariyla_bitir(isci.pid, klasor)
        with suppress(OSError), isci:
            isci.kill()

    def _dinle(self, klasor: Path, istek: Any) -> tuple[bool, Any]:
        """(True, the result), or (False, (the step at which the worker ended, and why))."""
        giden = cast(IO[bytes], self.isciler[klasor].stdin)
        gelen = cast(IO[bytes], self.isciler[klasor].stdout)
        nobet: Nobet | None = None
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
                    nobet = deger
                    basladi = time.monotonic()
        if nobet is None:
            neden = soz("mimari's worker process ended while none of this work's code was running")
            return False, (None, KodHatasi(neden))
        if time.monotonic() - basladi > nobet.saniye:
            return False, (nobet, uzun_surdu(nobet, nobet.yer))
        neden = soz("it ended the Python process; take out what does that")
        return False, (nobet, KodHatasi(neden, nobet.yer))


def _gonder(akim: IO[bytes], ileti: Any) -> None:
    pickle.dump(ileti, akim)
    akim.flush()
