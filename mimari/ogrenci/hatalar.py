"""Where a student's code went wrong, as one line that says what to do."""

import traceback
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from types import FrameType
from typing import NamedTuple

from mimari.ogrenci.sinirlar import BELLEK_MB
from mimari.ortak import GirdiHatasi, Sozler, soz

IMZA = "__kullanicinin__"  # a name that only a user's own module has
# The student's machine may have had this library, this file, or a keyboard.
MAKINEDE_OLMAYANLAR = (ModuleNotFoundError, FileNotFoundError, EOFError)
ONERILER: Sozler = {
    NameError: "check that name's spelling, and that it is defined or imported before this line",
    ImportError: "check the name, install what is missing, or delete this import",
    FileNotFoundError: "put that file beside the code, or do without it",
    EOFError: "nobody can answer input() here, so take it out",
    MemoryError: "marking allows {mb} MB; look for a list that grows without end",
    NotImplementedError: "put your own code in place of this line",
    OverflowError: "math.exp overflows past 709, so do not call it on a large positive number",
    LookupError: "check the index or the key",
    ZeroDivisionError: "check the divisor",
    SystemExit: "take out the call that ends the program",
    BaseException: "check this line, and the values that reach it",
}


class Yer(NamedTuple):
    hucre: str  # a file's name; of a notebook, with its cell
    satir: int

    def __str__(self) -> str:
        return soz("{dosya}, line {satir}", dosya=self.hucre, satir=self.satir)


class KodHatasi(GirdiHatasi):
    """`notsuz`: it does not show that an answer is wrong, so what needs it gets no mark."""

    def __init__(self, metin: str, yer: Yer | None = None, notsuz: bool = False) -> None:
        super().__init__(f"{yer}: {metin}" if yer else metin)
        self.yer = yer
        self.notsuz = notsuz
        self.asil: BaseException | None = None  # what Python raised

    def __reduce__(self) -> tuple[object, ...]:
        """It travels between processes, which may not know the class of `asil`."""
        return KodHatasi, (str(self),), vars(self) | {"asil": None}

    def notsuz_hali(self) -> "KodHatasi":
        """A copy that leaves no mark."""
        kopya = KodHatasi(str(self))
        vars(kopya).update(vars(self), notsuz=True)
        return kopya

    def onerisiyle(self, oneri: str) -> "KodHatasi":
        """What Python said, with this in place of the usual advice."""
        return KodHatasi(f"{_python_yazisi(self.asil or self)}; {oneri}", self.yer)

    @property
    def gecti(self) -> bool | None:
        """The verdict on what raised it."""
        return None if self.notsuz else False

    @property
    def tanimsiz_ad(self) -> str:
        """The name that Python did not find, if that is what went wrong."""
        if isinstance(self.asil, NameError):
            return self.asil.name or ""
        return ""

    @property
    def eksik_modul(self) -> str:
        """The module that Python did not find, if that is what went wrong."""
        if isinstance(self.asil, ModuleNotFoundError):
            return self.asil.name or ""
        return ""


def kod_hatasi(hata: BaseException, yer: Yer | None) -> KodHatasi:
    """An exception, at the place where it last passed through the user's code, or else at `yer`."""
    if isinstance(hata, KodHatasi):
        return hata
    yerler = kullanicinin_yerleri(traceback.walk_tb(hata.__traceback__))
    traceback.clear_frames(hata.__traceback__)  # after a MemoryError, this makes room
    if isinstance(hata, GirdiHatasi):
        metin = str(hata)
    else:
        oneri = next(oneri for cins, oneri in ONERILER.items() if isinstance(hata, cins))  # type: ignore[arg-type]
        metin = f"{_python_yazisi(hata)}; {soz(oneri, mb=BELLEK_MB)}"
    sonuc = KodHatasi(metin, yerler[-1] if yerler else yer, isinstance(hata, MAKINEDE_OLMAYANLAR))
    sonuc.asil = hata
    return sonuc


@contextmanager
def bizim_isimiz() -> Iterator[None]:
    """Around our own code: what it raises by mistake is told as our fault, and leaves no mark."""
    try:
        yield
    except KodHatasi:
        raise
    except Exception as hata:
        yerler = [
            Yer(cerceve.f_globals["__name__"], satir)
            for cerceve, satir in traceback.walk_tb(hata.__traceback__)
            if str(cerceve.f_globals.get("__name__")).startswith("mimari.")
        ]
        kalip = soz("the fault is in mimari, and not in this work: {hata} ({yer})")
        neden = kalip.format(hata=_python_yazisi(hata), yer=yerler[-1])
        raise KodHatasi(neden, notsuz=True) from None


def _python_yazisi(hata: BaseException) -> str:
    return f"{type(hata).__name__}: {str(hata)[:300]}".removesuffix(": ")


def kullanicinin_yerleri(cerceveler: Iterable[tuple[FrameType, int]]) -> list[Yer]:
    return [
        Yer(cerceve.f_code.co_filename, satir)
        for cerceve, satir in cerceveler
        if IMZA in cerceve.f_globals and cerceve.f_code.co_filename != "<string>"
    ]
