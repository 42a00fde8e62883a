"""Try each constant, function and piece of data of a typed copy, as soon as it is made."""

from collections.abc import Sequence
from typing import Any

from mimari.ogrenci.calistirma.isci import Nobet
from mimari.ogrenci.calistirma.sureli_program import SureliProgram
from mimari.ogrenci.hatalar import KodHatasi
from mimari.ogrenci.kopya import degerler
from mimari.ogrenci.kopya.fark import Fark
from mimari.ogrenci.kopya.metin import ADLAR, ISLEVLER, PARCALAR, SABITLER, VERILER, satirlari_var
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
        tanimlar = {ad: tanim for ad in ADLAR if (tanim := _tanimi(program, ad))}
        yeniler = [ad for ad in tanimlar if self._yeni(ad, tanimlar[ad])]
        if all(ad in SABITLER and ad in self.gecenler for ad in yeniler):
            return None
        for ad in yeniler:
            if fark := self._dene(program, ad, tanimlar[ad]):
                return fark._replace(deyim=tanimlar[ad])
        return None

    def _yeni(self, ad: str, tanim: Deyim) -> bool:
        if ad not in self.gecenler:
            return True
        if ad in VERILER:  # once it has agreed, its file may shuffle it or cut it short
            return tanim.dosya != self.tanimlar[ad].dosya
        return tanim.yer != self.tanimlar[ad].yer

    def _dene(self, program: SureliProgram, ad: str, tanim: Deyim) -> Fark | None:
        if tanim in program.atlananlar:
            return Fark(ad, program.atlananlar[tanim])
        deger = vars(program.bitenler[tanim]).get(ad)
        ornekler = program.isci.sor(ad)
        try:
            with program.isci.sureli(Nobet((ad, tanim.yer), SINAMA, tanim.yer, sinama=True)):
                fark = degerler.dene(ad, self.gecenler | {ad: deger}, ornekler)
        except KodHatasi as hata:
            return Fark(ad, hata)
        if fark:
            return fark._replace(hata=program.acikla(fark.hata, None))
        self.gecenler[ad] = deger
        self.tanimlar[ad] = tanim
        return None


def eksik_ad(adlar: Sequence[str], varilan: str, deyimler: Sequence[Deyim]) -> Fark | None:
    """The first of these names that the copy lacks, though it should have it by now.

    A copy may stop short, but it may not pass over a function. `varilan` is the last function that
    its tables show it has reached. A constant or data that nothing reads is no loss.
    """
    tanimlar = [deyim for deyim in deyimler if not deyim.aktarma]
    tanimlananlar = {ad for deyim in tanimlar for ad in deyim.baglar}
    okunanlar = {ad for deyim in deyimler for ad in deyim.okur}
    for ad in [ad for ad in adlar if ad not in tanimlananlar]:
        benzerler = [deyim for deyim in tanimlar if deyim.tanim == (ad in ISLEVLER)]
        ipucu = ipuclari.baska_adla(ad, benzerler, ADLAR)
        gecilmis = not {varilan, *tanimlananlar}.isdisjoint(ADLAR[ADLAR.index(ad) :])
        izi_var = ad in ISLEVLER and (ipucu or satirlari_var(ad, tanimlar))
        if not (ad in okunanlar or izi_var or (ad in ISLEVLER and gecilmis)):
            continue
        genel = soz("the text's names must stand at the top level; give every file")
        [parca] = [parca for parca, adlari in PARCALAR.items() if ad in adlari]
        if not izi_var and tanimlananlar.isdisjoint(PARCALAR[parca]):
            neden = soz("nothing that the text's {parca}.py defines is here", parca=parca)
            return Fark(ad, KodHatasi(f"{neden}; {genel}", notsuz=True))
        neden = soz("{ad} is missing", ad=ad)
        # Unless the copy itself needs the name, it may be right in other words.
        return Fark(ad, KodHatasi(f"{neden}; {ipucu or genel}", notsuz=ad not in okunanlar))
    return None


def _tanimi(program: SureliProgram, ad: str) -> Deyim | None:
    """The statement that made this name; or else the last that tried to, and failed."""
    hatalilar = [deyim for deyim in program.atlananlar if ad in deyim.baglar and not deyim.aktarma]
    return program.gecerli_tanim(ad) or (hatalilar[-1] if hatalilar else None)
