"""Mark one file of homework. This runs in a worker."""

from collections.abc import Iterable, Sequence
from typing import Any

from mimari.ogrenci.ayrilik import Pay, ayriliklar
from mimari.ogrenci.bulgu import Bulgu, Karne
from mimari.ogrenci.calistirma.isci import Isci, Nobet
from mimari.ogrenci.calistirma.sureli_program import SureliProgram
from mimari.ogrenci.hatalar import KodHatasi
from mimari.ogrenci.kanit import Kanit, kanit_bul, ortak_cumle
from mimari.ogrenci.odev.islev import HUCRELER, OgrenciIslevi
from mimari.ogrenci.odev.ornekler import ALISTIRMALAR, Ornek, ornekler
from mimari.ogrenci.okuma import ipuclari
from mimari.ogrenci.okuma.deyim import Deyim
from mimari.ogrenci.okuma.gereksinim import Gereksinim
from mimari.ogrenci.okuma.kaynak import Dosya, kaynak_oku
from mimari.ogrenci.sinirlar import GEREKLI, SINAMA
from mimari.ortak import soz


def odevi_denetle(isci: Isci, kodlar: Sequence[Dosya]) -> Karne:
    kaynak = kaynak_oku(kodlar[0], isci.klasor)
    if kaynak.hata:
        return Karne(neden=str(kaynak.hata))
    # The right values come first, since the student's code may change our modules.
    hepsi = {ad: list(ornekler(ad)) for ad in ALISTIRMALAR}
    program = SureliProgram(kaynak, kaynak.modul_adi, isci, _sureler)
    with program.acik():
        program.calistir()
        eksikler = [ad for ad in ALISTIRMALAR if not _yazilmis(program, ad)]
        kanitlar = {ad: kanit for ad in eksikler if (kanit := kanit_bul(program, ad))}
        bulgular = [_notla(program, ad, hepsi[ad], kanitlar) for ad in ALISTIRMALAR]
    ciftler = [ipuclari.yeniden_tanim(ad, kaynak.deyimler) for ad in ALISTIRMALAR]
    karne = Karne(bulgular, program.atlama_notlari(), [*kaynak.notlar, *filter(None, ciftler)])
    return karne._replace(bos=len(eksikler) == len(bulgular) and not karne.notsuz)


def _sureler(gereksinim: Gereksinim) -> dict[Deyim, float]:
    return dict.fromkeys(gereksinim.gerekenler(ALISTIRMALAR), GEREKLI)


def _yazilmis(program: SureliProgram, ad: str) -> bool:
    return program.islevi_var(ad) and not OgrenciIslevi(program, ad).bos


def _notla(
    program: SureliProgram, ad: str, sinamalar: Sequence[Ornek], kanitlar: dict[str, Kanit]
) -> Bulgu:
    """Right; or not marked, if what it needs was passed over or is out of reach; or else wrong."""
    if _yazilmis(program, ad):
        bulgu = _sureli_dene(program.isci, OgrenciIslevi(program, ad), sinamalar)
    else:
        bulgu = Bulgu(ad, False, _yazilmamis(program, ad))
    if bulgu.gecti:
        return bulgu
    if engel := program.engel([ad] if program.atayan(ad) else [ad, "*"]):
        bulgu = Bulgu.hatadan(ad, program.engeller[engel])._replace(gecti=None)
    elif ad in kanitlar:
        return Bulgu(ad, None, ortak_cumle(ad, kanitlar))
    gerekenler = program.gereksinim.gerekenler([ad])
    okunanlar = sorted({ad, *(u for deyim in gerekenler for u in deyim.okur)})
    for okunan in okunanlar:
        if kanit := _okunanin_kaniti(program, okunan, bulgu):
            return bulgu.notsuz_hali(kanit.cumle(okunan))
    ciftler = [ipuclari.yeniden_tanim(u, program.kaynak.deyimler) for u in okunanlar]
    if not engel and (cumleler := " ".join(filter(None, ciftler))):
        return bulgu._replace(neden=f"{bulgu.neden}. {cumleler}")
    return bulgu


def _okunanin_kaniti(program: SureliProgram, ad: str, bulgu: Bulgu) -> Kanit | None:
    """Only for a name that Python missed, that is still the starter's, or that an import took."""
    atayan = program.atayan(ad)
    if atayan is None:
        return kanit_bul(program, ad) if ad == bulgu.tanimsiz_ad else None
    if atayan.bos_tanim:
        return kanit_bul(program, ad)
    if atayan.tanim or not atayan.moduller:
        return None
    kanit = kanit_bul(program, ad)
    return kanit if kanit and kanit.neden == "ezilen" else None


def _yazilmamis(program: SureliProgram, ad: str) -> str:
    tanimlar = [deyim for deyim in program.bitenler if deyim.tanim]
    if icerde := ipuclari.icerde(ad, tanimlar):
        return icerde
    ipucu = ipuclari.baska_adla(ad, tanimlar, ALISTIRMALAR)
    return "; ".join(filter(None, [soz("not written yet"), ipucu]))


def _sureli_dene(isci: Isci, f: OgrenciIslevi, sinamalar: Sequence[Ornek]) -> Bulgu:
    try:
        with isci.sureli(Nobet(f.ad, SINAMA, f.yer, sinama=True)):
            return dene(f, sinamalar)
    except KodHatasi as hata:
        return Bulgu.hatadan(f.ad, hata)


def dene(f: OgrenciIslevi, sinamalar: Iterable[Ornek]) -> Bulgu:
    """On these cases, up to the first that fails."""
    parcalar = ALISTIRMALAR[f.ad].sonuclar
    for girdiler, dogru in sinamalar:
        try:
            verilen = f.kalibinda(parcalar, *girdiler.values())
        except KodHatasi as hata:
            return Bulgu.hatadan(f.ad, hata)._replace(ornek=[girdiler])
        if len(parcalar) == 1:
            verilen, dogru = [verilen], [dogru]
        for ad, sizinki, bizimki in zip(parcalar, map(_dolu, verilen), map(_dolu, dogru)):
            for ayrilik in ayriliklar(ad, sizinki, bizimki, _pay(girdiler, bizimki)):
                sonuclar = {soz("your {ad}", ad=ad): sizinki, soz("the right {ad}", ad=ad): bizimki}
                bulgu = Bulgu.hatadan(f.ad, KodHatasi(ayrilik.neden, f.yer))
                return bulgu._replace(ornek=[girdiler, sonuclar])
    return Bulgu(f.ad, True)


def _dolu(deger: Any) -> Any:
    """A gradient as a whole map, with 0 in the cells that it leaves out."""
    if isinstance(deger, dict):
        return [deger.get(hucre, 0.0) for hucre in HUCRELER]
    return deger


def _pay(girdiler: dict[str, Any], dogru: Any) -> Pay:
    """A millionth of the largest right cell, and what rounding may add to a right answer: the
    error of a number near 1, times the largest gradient that was given."""
    en_buyuk = max(map(abs, dogru if isinstance(dogru, list) else [dogru]))
    egimler = [d for u in girdiler.values() if isinstance(u, dict) for d in u.values()]
    yuvarlama = 1e-12 + 1e-15 * max(map(abs, egimler), default=0.0)
    return Pay(1e-6 * en_buyuk + yuvarlama)
