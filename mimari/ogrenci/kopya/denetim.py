"""`ayikla`: run a typed copy of the lesson, and find the first thing in it that differs.

1. Run each file from the top, and try each of the lesson's names as soon as it is made.
2. If they all agree, compare what was printed with the three tables.
3. If a name is missing before the first difference, that is the difference.
4. Say what goes wrong, and which lines differ from the text there.

This runs in a worker.
"""

import sys
from collections.abc import Sequence
from itertools import product

from mimari.ogrenci.bulgu import DOSYA, Bulgu, Karne
from mimari.ogrenci.calistirma.isci import Isci
from mimari.ogrenci.calistirma.sureli_program import SureliProgram
from mimari.ogrenci.kanit import yazidaki, yukleyen
from mimari.ogrenci.kopya import betikler
from mimari.ogrenci.kopya.adlar import Adlar, eksik_ad
from mimari.ogrenci.kopya.ekran import Ekran
from mimari.ogrenci.kopya.fark import Fark, farkin_bulgusu
from mimari.ogrenci.kopya.metin import ADLAR, ISLEVLER, SABITLER, TABLOLAR
from mimari.ogrenci.kopya.tablolar import Tablolar
from mimari.ogrenci.okuma.deyim import Deyim
from mimari.ogrenci.okuma.ipuclari import yeniden_tanim
from mimari.ogrenci.okuma.kaynak import Dosya, Kaynak, kaynak_oku
from mimari.ortak import soz


def kopyayi_denetle(isci: Isci, kodlar: Sequence[Dosya]) -> Karne:
    """The findings: what agrees, and last what differs, if anything does."""
    denetim = _Denetim(isci, [kaynak_oku(dosya, isci.klasor) for dosya in kodlar])
    fark = denetim.calistir()
    if fark is None:
        fark = denetim.tablolari_dene()
    fark = denetim.eksik_ad(fark) or fark
    return denetim.karne(fark)


class _Denetim:
    def __init__(self, isci: Isci, kaynaklar: list[Kaynak]) -> None:
        self.isci = isci
        self.kaynaklar = kaynaklar
        self.ekran = Ekran()
        self.adlar = Adlar()
        self.tablolar = Tablolar(self.ekran.satirlar, isci.sor)
        self.programlar: list[SureliProgram] = []
        self.notlar = [notu for kaynak in kaynaklar for notu in kaynak.notlar]

    def calistir(self) -> Fark | None:
        """Step 1. It ends at the first name that differs."""
        for betik in betikler.betikleri_bul(self.kaynaklar):
            if betik[0].hata:  # Python refuses the whole file
                return Fark(DOSYA, betik[0].hata, next(iter(betik[0].deyimler), None))
            self.notlar += map(betikler.devam_notu, betik[1:], betik)
            program = SureliProgram(betik[0], "__main__", self.isci, betikler.sureler)
            for kaynak in betik[1:]:
                program.ekle(kaynak)
            self.programlar.append(program)
            sys.stdout = self.ekran.yazici
            with program.acik():
                if fark := self._betigi_calistir(program):
                    return self._engeliyle(fark)
        return None

    def _betigi_calistir(self, program: SureliProgram) -> Fark | None:
        kalanlar = list(program.gereksinim.deyimler)
        durduranlar: dict[Deyim | None, Fark] = {}  # errors at which Python itself has stopped
        while kalanlar:
            self.ekran.yurut(program, kalanlar.pop(0))
            if "dogruluk" in self.adlar.gecenler and all(map(self.tablolar.gecti, TABLOLAR)):
                kalanlar = self._deneyleri_at(kalanlar)
            fark = self.adlar.ilk_fark(program)
            if fark and str(fark.hata) in map(str, program.atlananlar.values()):
                durduranlar.setdefault(fark.deyim, fark)
            if fark and not betikler.degisebilir(fark.ad, program, kalanlar):
                return durduranlar.get(fark.deyim, fark)
        return None

    def _deneyleri_at(self, kalanlar: list[Deyim]) -> list[Deyim]:
        """Once the lesson is whole, only a new definition can still change the verdict."""
        tanimlar = [deyim for deyim in kalanlar if deyim.tanim or deyim.aktarma]
        if liste := "; ".join(str(deyim.yer) for deyim in kalanlar if deyim not in tanimlar):
            kalip = soz("The lesson ends with its third table, so these were not run: {liste}.")
            self.notlar.append(kalip.format(liste=liste))
        return tanimlar

    def tablolari_dene(self) -> Fark | None:
        """Step 2."""
        for tablo in TABLOLAR:
            if fark := self.tablolar.farki(tablo, self._deyimler()):
                return self._engeliyle(fark)
        return None

    def eksik_ad(self, fark: Fark | None) -> Fark | None:
        """Step 3."""
        if fark and fark.ad == DOSYA:
            return None  # the names of code that Python cannot read are not known
        adlar = ADLAR[: ADLAR.index(fark.ad)] if fark and fark.ad in ADLAR else ADLAR
        baslananlar = [*self.tablolar.gecenler, fark.ad if fark else ""]
        varilanlar = [tablo.onceki for ad, tablo in TABLOLAR.items() if ad in baslananlar]
        return eksik_ad(adlar, varilanlar[-1] if varilanlar else "", self._deyimler())

    def karne(self, fark: Fark | None) -> Karne:
        """Step 4."""
        gecenler = [ad for ad in ADLAR if ad in self.adlar.gecenler] + self.tablolar.gecenler
        bulgular = [Bulgu(ad, True) for ad in gecenler if not (fark and fark.ad == ad)]
        notlar = self.notlar + [yeniden_tanim(ad, self._deyimler()) for ad in SABITLER + ISLEVLER]
        atlananlar = [notu for program in self.programlar for notu in program.atlama_notlari()]
        if fark:
            bulgular.append(self._kanitiyla(fark))
            del atlananlar[1:]  # the others may only follow from the difference
        else:
            bulgular += self._yazida_kalan([ad for ad in ISLEVLER if ad not in gecenler])
            notlar += self.tablolar.notlar()
        return Karne(bulgular, list(dict.fromkeys(atlananlar)), list(filter(None, notlar)))

    def _kanitiyla(self, fark: Fark) -> Bulgu:
        """Not marked, if it lacks a name that only a cell which is not run may set."""
        bulgu = farkin_bulgusu(fark, self._deyimler())
        ad = fark.ad if fark.ad in ADLAR and not fark.deyim else bulgu.tanimsiz_ad
        if not ad or any(ad in deyim.baglar and not deyim.aktarma for deyim in self._deyimler()):
            return bulgu
        for kaynak in self.kaynaklar:
            if kanit := yazidaki(kaynak, ad) or yukleyen(kaynak):
                return bulgu.notsuz_hali(kanit.cumle(ad))
        return bulgu

    def _yazida_kalan(self, adlar: Sequence[str]) -> list[Bulgu]:
        """A copy does not stop short of a function that stands in a cell which is not run."""
        for ad, kaynak in product(adlar, self.kaynaklar):
            if kanit := yazidaki(kaynak, ad):
                return [Bulgu(ad, None, kanit.cumle(ad))]
        return []

    def _engeliyle(self, fark: Fark) -> Fark:
        """If what differs needs a statement that was passed over, that statement is the cause.
        But one that failed in calling it is only a result."""
        for program in self.programlar:
            if fark.deyim and fark.deyim in program.gereksinim.deyimler:
                engel = program.engel([], [fark.deyim])
                if engel and fark.deyim not in (engel, *program.gereksinim.cagrilanlar(engel)):
                    fark = Fark(fark.ad, program.engeller[engel].notsuz_hali(), engel)
        return fark._replace(ad=DOSYA) if fark.deyim and fark.deyim.dugum is None else fark

    def _deyimler(self) -> list[Deyim]:
        """Of the files that it has only imported, and then of its own."""
        yollar = {kaynak.yol for kaynak in self.kaynaklar}
        aktarilanlar = self.programlar[-1].gereksinim.deyimler if self.programlar else []
        kendi = [deyim for kaynak in self.kaynaklar for deyim in kaynak.deyimler]
        return [deyim for deyim in aktarilanlar if deyim.dosya not in yollar] + kendi
