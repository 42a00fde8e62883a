"""Try each constant, function and piece of data of a typed copy, as soon as it is made."""

from collections.abc import Sequence
from typing import Any

from mimari.ogrenci.calistirma.isci import Nobet
from mimari.ogrenci.calistirma.sureli_program import SureliProgram
from mimari.ogrenci.hatalar import KodHatasi
from mimari.ogrenci.kopya import degerler
from mimari.ogrenci.kopya.fark import Fark
from mimari.ogrenci.kopya.metin import ADLAR, ISLEVLER, SABITLER, satirlari_var
from mimari.ogrenci.okuma import ipuclari
from mimari.ogrenci.okuma.deyim import Deyim
from mimari.ogrenci.sinirlar import SINAMA
from mimari.ortak import soz


class Adlar:
    def __init__(self) -> None:
        self.gecenler: dict[str, Any] = {}  # the student's values that agree
        self.tanimlar: dict[str, Deyim] = {}  # and the statements that made them

    def ilk_fark(self, program: SureliProgram) -> Fark | None:
        """Of the names that are new since the last call, in the text's order.

        A constant may be set again for an experiment, so that counts only if the lesson goes on.
        """
        yeniler = [ad for ad in ADLAR if self._yeni(program, ad)]
        if all(ad in SABITLER and ad in self.gecenler for ad in yeniler):
            return None
        for ad in yeniler:
            if fark := self._dene(program, ad):
                return fark
        return None

    def _yeni(self, program: SureliProgram, ad: str) -> bool:
        """Data that has agreed is not tried again: the student may shuffle it, or cut it short."""
        tanim = _tanimi(program, ad)
        if tanim is None or ad not in self.gecenler:
            return tanim is not None
        return tanim.yer != self.tanimlar[ad].yer and ad in (*SABITLER, *ISLEVLER)

    def _dene(self, program: SureliProgram, ad: str) -> Fark | None:
        tanim = _tanimi(program, ad)
        assert tanim
        if tanim in program.atlananlar:
            return Fark(ad, program.atlananlar[tanim], tanim)
        deger = vars(program.calisanlar[tanim]).get(ad)
        ornekler = program.isci.sor(ad)
        try:
            with program.isci.sureli(Nobet((ad, tanim.yer), SINAMA, tanim.yer, sinama=True)):
                yanlis = degerler.dene(ad, self.gecenler | {ad: deger}, ornekler)
        except KodHatasi as hata:
            return Fark(ad, hata, tanim)
        if yanlis is None:
            self.gecenler[ad] = deger
            self.tanimlar[ad] = tanim
            return None
        if yanlis.hata:
            neden = program.acikla(yanlis.hata, tanim.yer)
        else:  # a function's first line is no place to look for a wrong value
            neden = KodHatasi(yanlis.neden, None if ad in ISLEVLER else tanim.yer)
        baslik = soz("To see it, paste this at the end of your code and run it:")
        return Fark(
            ad, neden, tanim, (baslik, yanlis.ornek) if yanlis.ornek else None, yanlis.asama
        )


def eksik_ad(
    adlar: Sequence[str], varilan: str, deyimler: Sequence[Deyim], yazilar: Sequence[Deyim]
) -> Fark | None:
    """The first of these names that the copy lacks, though it should have it by now.

    A copy may stop short, but it may not pass over a function. `varilan` is the last function that
    it shows it has reached. A constant or data that nothing reads is no loss.
    """
    tanimlar = [deyim for deyim in deyimler if not deyim.aktarma]
    tanimlananlar = {ad for deyim in tanimlar for ad in deyim.baglar}
    okunanlar = {ad for deyim in deyimler for ad in deyim.okur}
    for ad in adlar:
        if ad in tanimlananlar:
            continue
        benzerler = [deyim for deyim in tanimlar if deyim.tanim == (ad in ISLEVLER)]
        ipucu = ipuclari.baska_adla(ad, benzerler, ADLAR)
        sonrakiler = ADLAR[ADLAR.index(ad) :]
        gecilmis = varilan in sonrakiler or not tanimlananlar.isdisjoint(sonrakiler)
        if ad in okunanlar or (
            ad in ISLEVLER and (gecilmis or ipucu or satirlari_var(ad, tanimlar))
        ):
            genel = soz("the text's names must stand at the top level; give every file")
            neden = soz("{ad} is missing", ad=ad)
            ipucu = ipuclari.yazida(ad, yazilar) or ipucu or genel
            # Unless the copy itself needs the name, it may be right in other words.
            return Fark(ad, KodHatasi(f"{neden}; {ipucu}", notsuz=ad not in okunanlar))
    return None


def _tanimi(program: SureliProgram, ad: str) -> Deyim | None:
    """The statement that made this name; or else the last that tried to, and failed."""
    hatalilar = [deyim for deyim in program.atlananlar if ad in deyim.baglar and not deyim.aktarma]
    return program.gecerli_tanim(ad) or (hatalilar[-1] if hatalilar else None)
