"""`ayikla`: run a typed copy of the lesson, and find the first thing in it that differs.

Each file runs from the top, as a script. A constant, function or piece of data is tried as soon as
it is made, and a table as soon as it is printed. This runs in a worker.
"""

import sys
from contextlib import suppress
from typing import Any

from mimari.ogrenci import kopya_degerleri
from mimari.ogrenci.basilanlar import Ekran, Tablolar
from mimari.ogrenci.bulgu import DOSYA, Bulgu, Karne
from mimari.ogrenci.deyim import Deyim
from mimari.ogrenci.gereksinim import Gereksinim
from mimari.ogrenci.hatalar import KodHatasi
from mimari.ogrenci.isci import Is, Isci
from mimari.ogrenci.kaynak import Kaynak
from mimari.ogrenci.kopya_dosyalari import Kopya, devam_eder
from mimari.ogrenci.kopya_farki import (
    Fark,
    aktarma_notu,
    cift_tanim_notlari,
    farkin_bulgusu,
    okunamayan,
)
from mimari.ogrenci.kopya_rolleri import Roller
from mimari.ogrenci.metin import ADLAR, ISLEVLER, SABITLER, TABLOLAR
from mimari.ogrenci.sureli_program import SINAMA, SureliProgram
from mimari.ortak import soz


def kopyayi_denetle(isci: Isci, kopya: Kopya) -> Karne:
    """The findings: what agrees, and last what differs, if anything does."""
    denetim = _Denetim(isci, kopya)
    farklar = []
    try:
        denetim.calistir()
    except Fark as fark:
        farklar.append(farkin_bulgusu(fark, kopya.kaynaklar, denetim.roller))
    gecenler = [ad for ad in ADLAR if ad in denetim.gecenler] + sorted(denetim.tablolar.gecenler)
    bulgular = [Bulgu(ad, True) for ad in gecenler if all(ad != fark.ad for fark in farklar)]
    notlar = denetim.notlar
    if not farklar:
        notlar += denetim.tablolar.notlar()
    return Karne(bulgular + farklar, list(dict.fromkeys(notlar)))


class _Denetim:
    """A difference is raised."""

    def __init__(self, isci: Isci, kopya: Kopya) -> None:
        self.isci = isci
        self.kopya = kopya
        self.kaynaklar = kopya.kaynaklar + kopya.cagiranlar
        self.kalanlar = [deyim for kaynak in self.kaynaklar for deyim in kaynak.deyimler]
        self.roller = Roller(Gereksinim(list(self.kalanlar)))
        self.ekran = Ekran()
        self.tablolar = Tablolar(self.ekran.satirlar, isci.sor)
        self.gecenler: dict[str, Any] = {}  # the student's values that agree
        self.bekleyenler: dict[str, tuple[SureliProgram, Deyim]] = {}  # made, and not yet right
        self.program: SureliProgram
        self.notlar: list[str] = []

    def calistir(self) -> None:
        for no, kaynak in enumerate(self.kaynaklar):
            if kaynak.hata:
                raise okunamayan(kaynak.hata, kaynak.deyimler)
            self.notlar += kaynak.notlar + cift_tanim_notlari(kaynak)
            if devam_eder(kaynak, self.kaynaklar[:no]):
                self.notlar.append(aktarma_notu(kaynak, self.kaynaklar[no - 1]))
                self.program.ekle(kaynak)
            else:
                self.program = SureliProgram(kaynak, "__main__", self.isci, _sureler)
                sys.stdout = self.ekran.yazici
            self._dosyayi_calistir(kaynak)
        self._adlari_dene(son=True)
        self._tablolari_dene(None)
        for tablo in TABLOLAR:
            if tablo not in self.tablolar.gecenler and self._yazilmis(tablo):
                raise self._tablo_farki(tablo)

    def _dosyayi_calistir(self, kaynak: Kaynak) -> None:
        gereksizler = []
        for deyim in kaynak.deyimler:
            self.kalanlar.remove(deyim)
            bitti = len(self.tablolar.gecenler) == len(TABLOLAR)
            if bitti and not (deyim.tanim or deyim.aktarma):
                gereksizler.append(str(deyim.yer))
            else:
                self._yurut(deyim, kaynak)
        if gereksizler:
            kalip = soz("The lesson ends with its third table, so these were not run: {liste}.")
            self.notlar.append(kalip.format(liste="; ".join(gereksizler)))

    def _yurut(self, deyim: Deyim, kaynak: Kaynak) -> None:
        basilmis = len(self.ekran.satirlar)
        self.ekran.deyim = deyim
        hata = self.program.yurut(deyim, self.program.modul)
        with suppress(Exception):  # the student's code may have put anything there
            sys.stdout.flush()
        self.ekran.deyim = None
        if not hata and kaynak in self.kopya.kaynaklar:
            self._siraya_al(deyim)
        self._adlari_dene(son=False)
        if len(self.ekran.satirlar) > basilmis:
            self._tablolari_dene(deyim)
        if hata:
            self._hatayi_tart(deyim, hata, kaynak)
        self.notlar += self.program.notlar()
        for tablo in TABLOLAR:
            son_sansi = self._son_sansi(deyim, tablo, self.roller.donguler)
            if son_sansi and self.tablolar.yanlis_basilmis(tablo, self.roller.basanlar(tablo)):
                raise self._tablo_farki(tablo)

    def _siraya_al(self, deyim: Deyim) -> None:
        """A name that has agreed is tried again only as a new function, or in another program."""
        adlar = vars(self.program.modul)
        for ad in ADLAR:
            if ad in adlar and deyim in self.roller.gereksinim.yazanlar.get(ad, ()):
                ilk_kez = self.program.tanimlayanlar(ad)[:1] == [deyim]
                yeniden = not deyim.aktarma and (ad in ISLEVLER or ilk_kez)
                if ad not in self.gecenler or yeniden:
                    self.bekleyenler[ad] = self.program, deyim

    def _adlari_dene(self, son: bool) -> None:
        """In the text's order. Unless `son`, wait where the statements to come may still help."""
        for ad in ADLAR:
            if ad in self.bekleyenler:
                program, deyim = self.bekleyenler[ad]
                if fark := self._dene(ad, program, deyim):
                    if not son and self._degisebilir(ad, program):
                        return
                    raise self._bozulan_sabit(program) or fark
                del self.bekleyenler[ad]
            elif ad in self.gecenler:
                continue
            elif any(u in self.kalanlar for u in self.roller.gereksinim.yazanlar.get(ad, ())):
                if ad in ISLEVLER or not son:
                    return
            elif any(ad in u.baglar for u in self.program.atlananlar):
                return  # that statement's own error will say more
            elif hata := self.roller.eksik(ad):
                raise Fark(ad, hata)

    def _dene(self, ad: str, program: SureliProgram, deyim: Deyim) -> Fark | None:
        deger = vars(program.modul).get(ad)
        ornekler = self.isci.sor(ad)
        try:
            with self.isci.sureli(Is((ad, deyim.yer), SINAMA, deyim.yer, sinama=True)):
                yanlis = kopya_degerleri.dene(ad, self.gecenler | {ad: deger}, ornekler)
        except KodHatasi as hata:
            return Fark(ad, hata, deyim)
        if yanlis is None:
            self.gecenler[ad] = deger
            return None
        if yanlis.hata:
            return Fark(ad, program.acikla(yanlis.hata, deyim.yer), deyim, yanlis)
        return Fark(ad, KodHatasi(yanlis.neden, deyim.yer), deyim, yanlis)

    def _bozulan_sabit(self, program: SureliProgram) -> Fark | None:
        """A constant that agreed, and has been set to something else since."""
        for ad in SABITLER:
            calisanlar = [u for u in program.tanimlayanlar(ad) if u not in self.kalanlar]
            if not calisanlar or ad not in self.gecenler or ad not in vars(program.modul):
                continue
            if fark := self._dene(ad, program, calisanlar[-1]):
                return fark
        return None

    def _degisebilir(self, ad: str, program: SureliProgram) -> bool:
        """Will this program yet make that name again, or something that it lacks?"""
        adlar = vars(program.modul)
        for deyim in program.gereksinim.gerekenler([ad]):
            if deyim in self.kalanlar:
                kendisi = deyim in program.gereksinim.yazanlar[ad]
                if kendisi or deyim.tanim or not deyim.baglar <= adlar.keys():
                    return True
        return False

    def _tablolari_dene(self, deyim: Deyim | None) -> None:
        for tablo in TABLOLAR:
            olabilir = deyim in self.roller.basanlar(tablo) or self._sirasi_geldi(tablo)
            if olabilir and tablo not in self.tablolar.gecenler:
                self.tablolar.dene(tablo)

    def _sirasi_geldi(self, tablo: str) -> bool:
        """Could a table in the student's own words be this one? The first needs no function."""
        hazir = tablo == "tablo 1" or TABLOLAR[tablo].onceki in self.gecenler
        return hazir and any(basilan.sayilar for basilan in self.ekran.satirlar)

    def _yazilmis(self, tablo: str) -> bool:
        if self.roller.donguler[tablo]:
            return True
        return self._sirasi_geldi(tablo) and self.tablolar.baslanmis(tablo)

    def _son_sansi(self, deyim: Deyim, tablo: str, roller: dict[str, list[Deyim]]) -> bool:
        """Is this the last statement with that part in a table that has not passed?"""
        return roller[tablo][-1:] == [deyim] and tablo not in self.tablolar.gecenler

    def _hatayi_tart(self, deyim: Deyim, hata: KodHatasi, kaynak: Kaynak) -> None:
        """A statement that fails is a difference only if the lesson cannot do without it."""
        if deyim in self.roller.tablolarin and not deyim.baglar & ISLEVLER.keys():
            for tablo in TABLOLAR:
                for roller in self.roller.basliklar, self.roller.donguler:
                    if self._son_sansi(deyim, tablo, roller):
                        raise self._tablo_farki(tablo, hata, deyim)
            return
        if deyim not in self.roller.dersin or kaynak not in self.kopya.kaynaklar:
            return
        if not deyim.aktarma and deyim.baglar <= vars(self.program.modul).keys():
            return  # an earlier one stands
        if any(deyim.baglar <= u.baglar for u in kaynak.deyimler if u in self.kalanlar):
            return  # a later one takes its place
        self._adlari_dene(son=True)
        if deyim.dugum is None:
            raise okunamayan(hata, [deyim])
        adlar = [ad for ad in ADLAR if ad in deyim.baglar and not deyim.aktarma]
        raise Fark(adlar[0] if adlar else DOSYA, hata, deyim)

    def _tablo_farki(
        self, tablo: str, hata: KodHatasi | None = None, deyim: Deyim | None = None
    ) -> Fark:
        """Unless a function or a constant is to blame."""
        self._adlari_dene(son=True)
        if fark := self._bozulan_sabit(self.program):
            return fark
        if hata:
            return Fark(tablo, hata, deyim)
        return Fark.tablodan(tablo, self.tablolar.ilk_yanlis(tablo, self.roller.basanlar(tablo)))


def _sureler(gereksinim: Gereksinim) -> dict[Deyim, float]:
    return Roller(gereksinim).sureler()
