"""The lines that a typed copy prints, against the lesson's three tables. Only numbers count."""

import io
import re
import sys
from collections.abc import Callable, Collection, Sequence
from decimal import Decimal
from difflib import SequenceMatcher
from functools import cache
from traceback import walk_stack
from typing import Any, NamedTuple

from mimari.ogrenci.deyim import Deyim
from mimari.ogrenci.gereksinim import sadelestir
from mimari.ogrenci.hatalar import Yer, kullanicinin_yerleri
from mimari.ogrenci.metin import TABLOLAR
from mimari.ortak import soz

SAYI = re.compile(r"([-+]?\d{1,30}(?:\.\d+)?(?:e[-+]?\d{1,3})?)(%?)")
EN_UZUN = 300  # a longer line is no row
EN_COK_FAZLA = 3  # numbers of the student's own in a row, as when it repeats the net's depth
BAGLANTILAR = {"duz", "atlamali"}


class Basilan(NamedTuple):
    metin: str
    sayilar: list[float]
    deyim: Deyim
    yer: Yer  # of the print


class YanlisSatir(NamedTuple):
    no: int  # in the table, from 0
    dogrusu: str
    basilan: Basilan | None  # None if nothing stands in its place


class Ekran(io.RawIOBase):
    """Stands under `sys.stdout`, and keeps each line that is printed while `deyim` is set."""

    def __init__(self) -> None:
        self.satirlar: list[Basilan] = []
        self.deyim: Deyim | None = None
        self.yarim = b""
        self.yazici = io.TextIOWrapper(self, "utf-8", "replace", write_through=True)  # type: ignore[type-var]

    def writable(self) -> bool:
        return True

    def close(self) -> None:
        """The student's code may wrap it again, and the next file still prints here."""

    def write(self, baytlar: Any) -> int:
        if self.deyim:
            *bitenler, yarim = (self.yarim + baytlar).split(b"\n")
            self.yarim = yarim[:EN_UZUN]
            for satir in bitenler:
                metin = satir[:EN_UZUN].decode(errors="replace").rstrip()
                yerler = kullanicinin_yerleri(walk_stack(sys._getframe()))
                yer = yerler[0] if yerler else self.deyim.yer
                self.satirlar.append(Basilan(metin, _sayilar(metin), self.deyim, yer))
        return len(baytlar)


class Tablolar:
    def __init__(self, basilanlar: list[Basilan], dogrusu: Callable[[str], list[str]]) -> None:
        """`dogrusu` gives a table's right lines. The third takes seconds, so ask only when due."""
        self.basilanlar = basilanlar
        self.dogrusu = cache(dogrusu)
        self.gecenler: list[str] = []

    def dene(self, tablo: str) -> None:
        """It passes once all its rows have been printed in order, whatever stands between them."""
        kalanlar = iter(self.basilanlar)
        for satir in filter(_sayilar, self.dogrusu(tablo)):
            if not any(_tutar(basilan, satir) for basilan in kalanlar):
                return
        self.gecenler.append(tablo)

    def baslanmis(self, tablo: str) -> bool:
        """Has any row of its loop been printed?"""
        satirlar = self.dogrusu(tablo)[TABLOLAR[tablo].ustteki :]
        return any(_tutar(basilan, satir) for basilan in self.basilanlar for satir in satirlar)

    def yanlis_basilmis(self, tablo: str, basanlar: Collection[Deyim]) -> bool:
        """Have those statements printed a row of the right shape, but with other values?"""
        yanlis = self.ilk_yanlis(tablo, basanlar)
        return bool(yanlis.basilan and _ayni_boyda(yanlis.dogrusu, [yanlis.basilan], basanlar))

    def ilk_yanlis(self, tablo: str, basanlar: Collection[Deyim]) -> YanlisSatir:
        """Of a table that has not passed. `basanlar` are the statements that should print it."""
        bilinenler = [u for ad in (*self.gecenler, tablo) for u in self.dogrusu(ad) if _sayilar(u)]
        kalanlar = [basilan for basilan in self.basilanlar if basilan.sayilar]
        for no, satir in enumerate(self.dogrusu(tablo)):
            if not _sayilar(satir):
                continue
            yer = next((i for i, basilan in enumerate(kalanlar) if _tutar(basilan, satir)), None)
            yabancilar = [u for u in kalanlar[:yer] if not any(_tutar(u, s) for s in bilinenler)]
            if yer is None:
                return YanlisSatir(no, satir, _en_benzer(satir, yabancilar, basanlar))
            # Two rows of the third table are equal, so a wrong one may hide behind its twin.
            if bilinenler.count(satir) > 1 and (ikiz := _ayni_boyda(satir, yabancilar, basanlar)):
                return YanlisSatir(no, satir, ikiz)
            kalanlar = kalanlar[yer + 1 :]
        raise AssertionError(tablo)

    def notlar(self) -> list[str]:
        metinler = {basilan.metin for basilan in self.basilanlar}
        notlar = []
        bilinenler = []
        for tablo in self.gecenler:
            bilinenler += self.dogrusu(tablo)
            if farklilar := [satir for satir in self.dogrusu(tablo) if satir not in metinler]:
                kalip = soz("{ad} has the right numbers, but other words or widths than: {satir}")
                notlar.append(kalip.format(ad=tablo, satir=" ".join(farklilar[0].split())))
        fazlalar = [u for u in self.basilanlar if u.sayilar or not notlar]
        fazlalar = [u for u in fazlalar if u.metin and not any(_tutar(u, s) for s in bilinenler)]
        if n := len(fazlalar):
            kalip = soz("{n} printed line(s) are not the lesson's, and were not checked.")
            notlar.append(kalip.format(n=n))
        return notlar


def _sayilar(metin: str) -> list[float]:
    return [float(sayi) / (100 if yuzde else 1) for sayi, yuzde in SAYI.findall(metin)]


@cache
def _araliklar(satir: str) -> list[tuple[float, float]]:
    """Each number of a right row, with half a unit of its last digit: what rounds to it."""
    araliklar = []
    for sayi, yuzde in SAYI.findall(satir):
        us = int(Decimal(sayi).as_tuple().exponent)
        pay = 0.5 * 10.0**us if "." in sayi else 0.0
        bolen = 100 if yuzde else 1
        araliklar.append((float(sayi) / bolen, pay / bolen))
    return araliklar


def _tutar(basilan: Basilan, satir: str) -> bool:
    """Is it that row, in any words and widths?"""
    if "".join(basilan.metin.split()) == "".join(satir.split()):
        return True
    araliklar = _araliklar(satir)
    if not araliklar or not 0 <= len(basilan.sayilar) - len(araliklar) <= EN_COK_FAZLA:
        return False
    sayilar = iter(basilan.sayilar)
    if not all(any(abs(u - dogru) <= pay for u in sayilar) for dogru, pay in araliklar):
        return False
    sizinki, dogrusu = (BAGLANTILAR & set(sadelestir(u).split()) for u in (basilan.metin, satir))
    return not (sizinki and dogrusu) or sizinki == dogrusu  # the other kind of stack is no wording


def _ayni_boyda(
    satir: str, adaylar: Sequence[Basilan], basanlar: Collection[Deyim]
) -> Basilan | None:
    for aday in adaylar:
        if aday.deyim in basanlar and len(aday.sayilar) == len(_araliklar(satir)):
            return aday
    return None


def _en_benzer(
    satir: str, adaylar: Sequence[Basilan], basanlar: Collection[Deyim]
) -> Basilan | None:
    def benzerlik(aday: Basilan) -> float:
        return SequenceMatcher(None, " ".join(aday.metin.split()), " ".join(satir.split())).ratio()

    benzerler = [aday for aday in adaylar[:200] if benzerlik(aday) >= 0.5]
    return _ayni_boyda(satir, adaylar, basanlar) or max(benzerler, key=benzerlik, default=None)
