"""What a file of any format comes to: a header, and rows of cells."""

import re
import unicodedata
from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple

from mimari.buyume.okuma.ret import Ret

EN_COK_MB = 32
KITAP_IMZALARI = (b"PK\x03\x04", b"\xd0\xcf\x11\xe0")  # .xlsx and .ods; .xls
BOS_METIN = "\ufffe"  # stands for ARFF's '', since an empty cell is a missing value

DosyaSatiri = tuple[int, list[str]]  # its number in the file, and its cells


class DosyaTablosu(NamedTuple):
    baslik: list[str]
    baslik_no: int
    satirlar: Iterator[DosyaSatiri]  # read as they are asked for; none is longer than the header
    cinsler: dict[int, str]  # those that ARFF declares: "sayi", "kategori" or "tarih"
    ayirici: str = ","
    ustteki: int = 0  # rows of title above the header

    def adaslar(self, ad: str) -> list[int]:
        """The places of the columns with exactly this name, or else with it in any letter case."""
        yerler = [yer for yer, baslik in enumerate(self.baslik) if baslik == ad]
        sade = sadelestir(ad)
        return yerler or [yer for yer, u in enumerate(self.baslik) if sadelestir(u) == sade]

    def bul(self, aranan: str) -> int:
        """The place of a column, by its name or its number."""
        ad = unicodedata.normalize("NFC", str(aranan).strip())
        yerler = self.adaslar(ad) or [yer for yer in range(len(self.baslik)) if str(yer + 1) == ad]
        if not yerler:
            raise self.sutunsuz(ad)
        if len(yerler) > 1:
            raise Ret(
                "row {no}: columns {a} and {b} are both named {ad!r}; give a number",
                no=self.baslik_no,
                a=yerler[0] + 1,
                b=yerler[1] + 1,
                ad=ad,
            )
        return yerler[0]

    def sutunsuz(self, ad: str) -> Ret:
        liste = ", ".join(self.baslik[:12])
        if len(self.baslik) > 12:
            liste += ", ..."
        no = self.baslik_no
        return Ret("row {no} has no column {ad!r}; it has {liste}", no=no, ad=ad, liste=liste)

    def anilis(self, yer: int) -> str:
        """How a flag should refer to a column: by name if that is safe, or else by number."""
        ad = self.baslik[yer]
        no = str(yer + 1)
        if self.baslik.count(ad) == 1 and (_yapistirilir(ad) or no in self.baslik):
            return ad
        return no


def _yapistirilir(ad: str) -> bool:
    """Is this name safe between double quotes, in every shell, and not taken for a flag?"""
    return bool(re.fullmatch(r"\w[\w .,:/()+=#-]*", ad))


def sadelestir(metin: str) -> str:
    """The text without its letter case. I is the capital of i or of ı, so I, İ, i and ı are one."""
    return re.sub("ı|i\u0307", "i", unicodedata.normalize("NFKC", metin).casefold())


def metni_oku(yol: Path, kodlama: str) -> str:
    with yol.open("rb") as dosya:
        baytlar = dosya.read(EN_COK_MB * 2**20 + 1)
    if baytlar.startswith(KITAP_IMZALARI):
        raise Ret("this is a workbook or a zip archive; save the sheet as CSV")
    if len(baytlar) > EN_COK_MB * 2**20:
        raise Ret("the file is over the size limit of {n} MB", n=EN_COK_MB)
    oneri = {"kodlama": "utf-16" if b"\0" in baytlar else "cp1254"} if kodlama == "utf-8" else {}
    try:
        metin = baytlar.decode(kodlama).removeprefix("\ufeff")
    except LookupError:
        raise Ret("{kodlama} is not a known text encoding", kodlama=kodlama) from None
    except UnicodeError as hata:
        no = baytlar.count(b"\n", 0, getattr(hata, "start", 0)) + 1
        ret = Ret("row {no} is not {ad} text (Turkish Windows saves cp1254)", no=no, ad=kodlama)
        raise ret.care(**oneri) from None
    if "\0" in metin:
        no = metin.count("\n", 0, metin.index("\0")) + 1
        raise Ret("row {no} holds a NUL character, as UTF-16 text does", no=no).care(**oneri)
    if not metin.strip():
        raise Ret("the file is empty")
    return metin


def dizeler(metin: str) -> Iterator[str]:
    """The lines, one at a time, each ending in a line feed. macOS stores ş as s + ¸."""
    for dize in re.finditer(r"([^\r\n]*)(?:\r\r?\n|\r|\n|\Z)", metin):
        yield unicodedata.normalize("NFC", dize[1]) + "\n"
