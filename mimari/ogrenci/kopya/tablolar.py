"""The lines that a typed copy prints, against the lesson's three tables. Only numbers count."""

from collections.abc import Callable, Sequence
from decimal import Decimal
from functools import cache

from mimari.ogrenci.hatalar import KodHatasi
from mimari.ogrenci.kopya.ekran import SAYI, Basilan, sayilar
from mimari.ogrenci.kopya.fark import Fark
from mimari.ogrenci.kopya.metin import TABLOLAR, satirlari_var
from mimari.ogrenci.okuma.deyim import Deyim
from mimari.ogrenci.okuma.ipuclari import sadelestir
from mimari.ortak import soz

EN_AZ_SAYI = 4  # that a row of a table's loop has
EN_COK_FAZLA = 3  # numbers of the student's own in a row, as when it repeats the net's depth
BAGLANTILAR = {"duz", "atlamali"}


class Tablolar:
    def __init__(self, basilanlar: list[Basilan], dogrusu: Callable[[str], list[str]]) -> None:
        """`dogrusu` gives a table's right lines. The third takes seconds, so ask only when due."""
        self.basilanlar = basilanlar
        self.dogrusu = cache(dogrusu)
        self.gecenler: list[str] = []

    def gecti(self, tablo: str) -> bool:
        """It passes once all its rows have been printed in order, whatever stands between them."""
        if tablo not in self.gecenler and self._satir_var():
            kalanlar = iter(self.basilanlar)
            satirlar = filter(sayilar, self.dogrusu(tablo))
            if all(any(_tutar(basilan, satir) for basilan in kalanlar) for satir in satirlar):
                self.gecenler.append(tablo)
        return tablo in self.gecenler

    def farki(self, tablo: str, deyimler: Sequence[Deyim]) -> Fark | None:
        """None if it is right, or if it has not been typed."""
        basliklar = [u for u in self.basilanlar if _basligi(u, tablo)]
        if basliklar and all(baslik.hata for baslik in basliklar):
            return _satirin_farki(tablo, 0, "", basliklar[-1])
        if self.gecti(tablo):
            return None
        dongusu_var = satirlari_var(tablo, deyimler) or self._satiri_basildi(tablo)
        if not (dongusu_var or basliklar):
            return None
        no, basilan = self._ilk_yanlis(tablo)
        if not (dongusu_var or basilan):  # only its heading is typed so far
            return None
        return _satirin_farki(tablo, no, self.dogrusu(tablo)[no], basilan)

    def notlar(self) -> list[str]:
        metinler = {basilan.metin for basilan in self.basilanlar}
        notlar = []
        for tablo in self.gecenler:
            if farklilar := [satir for satir in self.dogrusu(tablo) if satir not in metinler]:
                kalip = soz("{ad} has the right numbers, but other words or widths than: {satir}")
                notlar.append(kalip.format(ad=tablo, satir=" ".join(farklilar[0].split())))
        fazlalar = [u for u in self._kalanlar() if u.metin and not u.hata]
        if n := sum(bool(u.sayilar or not notlar) for u in fazlalar):
            kalip = soz("{n} printed line(s) are not the lesson's, and were not checked.")
            notlar.append(kalip.format(n=n))
        return notlar

    def _kalanlar(self) -> list[Basilan]:
        """Without the lines of the tables that have passed."""
        bilinenler = [satir for tablo in self.gecenler for satir in self.dogrusu(tablo)]
        return [u for u in self.basilanlar if not any(_tutar(u, satir) for satir in bilinenler)]

    def _satir_var(self) -> bool:
        """Has anything been printed that could be a row of another table?"""
        return any(len(basilan.sayilar) >= EN_AZ_SAYI for basilan in self._kalanlar())

    def _satiri_basildi(self, tablo: str) -> bool:
        satirlar = self.dogrusu(tablo)[TABLOLAR[tablo].ustteki :] if self._satir_var() else []
        return any(_tutar(basilan, satir) for basilan in self.basilanlar for satir in satirlar)

    def _ilk_yanlis(self, tablo: str) -> tuple[int, Basilan | None]:
        """Its first line that is not right, and what was printed, or failed, in that place."""
        kalanlar = iter(self._yerindekiler(tablo))
        for no, satir in enumerate(self.dogrusu(tablo)):
            if not sayilar(satir):
                continue
            hatali = None
            for basilan in kalanlar:
                if _tutar(basilan, satir):
                    break
                if basilan.hata:
                    hatali = hatali or basilan
                elif 2 * len(basilan.sayilar) > len(sayilar(satir)):
                    return no, hatali or basilan
            else:
                return no, hatali
        raise AssertionError(f"{tablo} has passed")

    def _yerindekiler(self, tablo: str) -> list[Basilan]:
        """From where it starts, by the first of its lines that was printed, to the next table."""
        kalanlar = self._kalanlar()
        for no, satir in enumerate(self.dogrusu(tablo)):
            if sayilar(satir):
                yerler = [i for i, u in enumerate(kalanlar) if _tutar(u, satir)]
            else:
                yerler = [i for i, u in enumerate(kalanlar) if _basligi(u, tablo)]
            if yerler:
                kalanlar = kalanlar[max(yerler[-1] - no, 0) :]
                break
        sira = list(TABLOLAR)
        sonrakiler = sira[sira.index(tablo) + 1 :]
        for son, basilan in enumerate(kalanlar):
            if any(_basligi(basilan, sonraki) for sonraki in sonrakiler):
                return kalanlar[:son]
        return kalanlar


def _satirin_farki(tablo: str, no: int, dogrusu: str, basilan: Basilan | None) -> Fark:
    if basilan is None:
        neden = soz("line {no} of the table was not printed: {dogrusu}")
        return Fark(tablo, KodHatasi(neden.format(no=no + 1, dogrusu=" ".join(dogrusu.split()))))
    if basilan.hata:
        return Fark(tablo, basilan.hata, basilan.deyim)
    neden = soz("line {no} of the table has other values than the lesson's", no=no + 1)
    ornek = soz("Your row, and under it the lesson's:"), f"{basilan.metin}\n{dogrusu}"
    return Fark(tablo, KodHatasi(neden, basilan.deyim.yer), basilan.deyim, ornek)


def _basligi(basilan: Basilan, tablo: str) -> bool:
    """Has it two of the words of that table's heading, and no number?"""
    metin = sadelestir(basilan.metin)
    return not basilan.sayilar and sum(ad in metin for ad in TABLOLAR[tablo].basliklar) >= 2


def _tutar(basilan: Basilan, satir: str) -> bool:
    """Is it that line, in any words and widths?"""
    if "".join(basilan.metin.split()) == "".join(satir.split()):
        return True
    araliklar = _araliklar(satir)
    if satir.startswith("sinamada"):  # a sentence, which may end after its first number
        araliklar = araliklar[: max(len(basilan.sayilar), 1)]
    if not araliklar or not 0 <= len(basilan.sayilar) - len(araliklar) <= EN_COK_FAZLA:
        return False
    kalanlar = iter(basilan.sayilar)
    if not all(any(abs(u - dogru) <= pay for u in kalanlar) for dogru, pay in araliklar):
        return False
    sizinki, dogrusu = (BAGLANTILAR & set(sadelestir(u).split()) for u in (basilan.metin, satir))
    return not (sizinki and dogrusu) or sizinki == dogrusu  # the other kind of stack is no wording


@cache
def _araliklar(satir: str) -> list[tuple[float, float]]:
    """Each number of a right line, with half a unit of its last digit: what rounds to it."""
    araliklar = []
    for sayi, yuzde in SAYI.findall(satir):
        us = int(Decimal(sayi).as_tuple().exponent)
        pay = 0.5 * 10.0**us if "." in sayi else 0.0
        bolen = 100 if yuzde else 1
        araliklar.append((float(sayi) / bolen, pay / bolen))
    return araliklar
