"""Where a student's code went wrong, as one line that says what to do."""

import keyword
import re
import traceback
from collections.abc import Iterable
from types import FrameType
from typing import NamedTuple

from mimari.ortak import GirdiHatasi, Sozler, soz

IMZA = "__kullanicinin__"  # a name that only a user's own module has
ONERILER: Sozler = {
    NameError: "check that name's spelling, and that it is defined or imported before this line",
    ImportError: "check the name, install what is missing, or delete this import",
    EOFError: "nobody can answer input() here, so take it out",
    MemoryError: "the limit is 512 MB; look for a list that grows without end",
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
    """`vazgecildi`: we gave up waiting, so the code may be right."""

    def __init__(self, metin: str, yer: Yer | None = None, vazgecildi: bool = False) -> None:
        super().__init__(f"{yer}: {metin}" if yer else metin)
        self.yer = yer
        self.vazgecildi = vazgecildi
        self.asil: BaseException | None = None  # what Python raised

    def __reduce__(self) -> tuple[object, ...]:
        """It travels between processes, which may not know the class of `asil`."""
        return KodHatasi, (str(self),), vars(self) | {"asil": None}

    @property
    def tanimsiz_ad(self) -> str:
        """The name that Python did not find, if that is what went wrong."""
        if isinstance(self.asil, NameError):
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
        python = f"{type(hata).__name__}: {str(hata)[:300]}".removesuffix(": ")
        metin = f"{python}; {soz(oneri)}"
    sonuc = KodHatasi(metin, yerler[-1] if yerler else yer)
    sonuc.asil = hata
    return sonuc


def kullanicinin_yerleri(cerceveler: Iterable[tuple[FrameType, int]]) -> list[Yer]:
    return [
        Yer(cerceve.f_code.co_filename, satir)
        for cerceve, satir in cerceveler
        if IMZA in cerceve.f_globals and cerceve.f_code.co_filename != "<string>"
    ]


def yazim_hatasi(hata: Exception, hucre: str, kod: str) -> KodHatasi:
    """Why Python cannot read this code. What a paste brings along is named in plain words."""
    no = getattr(hata, "lineno", None) or 1
    satirlar = kod.split("\n")
    satir = satirlar[min(no, len(satirlar)) - 1].partition("#")[0]
    if re.search(r"[\u00a0\u2000-\u200b\u202f\ufeff]", satir):
        metin = soz("pasting left an invisible character such as U+00A0; type the spaces again")
    elif re.search("[‘’“”]", satir):
        metin = soz("pasting left curly quotes; type them again as ' or \"")
    elif re.search("[−–—]", satir):
        metin = soz("pasting left a long dash; type it again as -")
    elif _ciktiya_benzer(satir):
        metin = soz("this looks like the printed output, which is not code; delete those lines")
    else:
        oneri = soz("check the brackets, colons and quotes here and just above")
        if isinstance(hata, IndentationError):
            oneri = soz("check the spaces at the start of this line and of the one above")
        metin = f"{type(hata).__name__}: {getattr(hata, 'msg', hata)}; {oneri}"
    return KodHatasi(metin, Yer(hucre, no))


def _ciktiya_benzer(satir: str) -> bool:
    """Is it a row or a heading of the lesson's tables?"""
    sozcukler = satir.split()
    if len(sozcukler) < 4 or not re.fullmatch(r"[\w\s.;%+-]+", satir):
        return False
    if any(map(keyword.iskeyword, sozcukler)):
        return False
    return sozcukler[0] in ("sinamada", "derinlik", "taban") or sozcukler[0].isdigit()
