"""How a typed copy's files are run: which share their names, and what is waited for."""

import sys
from collections.abc import Sequence

from mimari.ogrenci.calistirma.program import Program
from mimari.ogrenci.kopya.metin import ADLAR, DOSYALAR, ISLEVLER
from mimari.ogrenci.okuma.deyim import Deyim
from mimari.ogrenci.okuma.gereksinim import Gereksinim
from mimari.ogrenci.okuma.kaynak import Kaynak
from mimari.ogrenci.sinirlar import EGITIM, GEREKLI
from mimari.ortak import soz


def betikleri_bul(kaynaklar: Sequence[Kaynak]) -> list[list[Kaynak]]:
    """Each file is a script, unless it goes on from those before it, as the text prints them."""
    betikler: list[list[Kaynak]] = []
    for no, kaynak in enumerate(kaynaklar):
        if _devam_eder(kaynak, kaynaklar[:no]):
            betikler[-1].append(kaynak)
        else:
            betikler.append([kaynak])
    return betikler


def devam_notu(kaynak: Kaynak, onceki: Kaynak) -> str:
    if onceki.defter or not onceki.ad.isidentifier():
        kalip = soz("{yol} goes on from {onceki}. To run it by itself, put the two in one file.")
        return kalip.format(yol=kaynak.yol, onceki=onceki.yol)
    kalip = soz("To run {yol} by itself, put this line at its top: {satir}")
    return kalip.format(yol=kaynak.yol, satir=f"from {onceki.ad} import *")


def sureler(gereksinim: Gereksinim) -> dict[Deyim, float]:
    """The lesson needs whatever makes its names, and whatever calls its functions."""
    cagiranlar = {}
    for deyim in gereksinim.deyimler:
        adlar = {ad for u in gereksinim.cagrilanlar(deyim) for ad in u.okur | u.alir}
        if not adlar.isdisjoint(ISLEVLER):
            cagiranlar[deyim] = EGITIM if "egit" in adlar else GEREKLI
    return dict.fromkeys(gereksinim.gerekenler(ADLAR, cagiranlar), GEREKLI) | cagiranlar


def degisebilir(ad: str, program: Program, kalanlar: Sequence[Deyim]) -> bool:
    """May a statement to come put this name right? One that only sets another name to a new value
    is an experiment, and is not waited for. A function's cases use the functions before it."""
    var_olanlar = vars(program.modul).keys()
    oncekiler = ISLEVLER[: ISLEVLER.index(ad)] if ad in ISLEVLER else ()
    gerekenler = program.gereksinim.gerekenler([ad, *(set(oncekiler) - var_olanlar)])
    for deyim in set(gerekenler) & set(kalanlar):
        deney = deyim.baglar and deyim.baglar <= var_olanlar - {ad} and not deyim.tanim
        if not deney:
            return True
    return False


def _devam_eder(kaynak: Kaynak, oncekiler: Sequence[Kaynak]) -> bool:
    """Does it use the earlier files' names, and import none of them?"""
    for deyim in kaynak.deyimler:
        if deyim.moduller & {*DOSYALAR, *(onceki.ad for onceki in oncekiler)}:
            return False
        if "*" in deyim.baglar and not deyim.moduller <= sys.stdlib_module_names:
            return False
    kendi = {ad for deyim in kaynak.deyimler for ad in deyim.baglar}
    okunanlar = {ad for deyim in kaynak.deyimler for ad in deyim.okur} - kendi
    return any(okunanlar & onceki.baglar for onceki in oncekiler)
