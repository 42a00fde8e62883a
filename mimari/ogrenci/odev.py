"""Mark one file of homework. This runs in a worker."""

from collections.abc import Iterator
from typing import Any

from mimari.ogrenci.bulgu import Bulgu, Karne
from mimari.ogrenci.deyim import Deyim
from mimari.ogrenci.ek_adimlari import Islev, cagir
from mimari.ogrenci.gereksinim import Gereksinim, yakin_ad
from mimari.ogrenci.hatalar import KodHatasi
from mimari.ogrenci.isci import Is, Isci
from mimari.ogrenci.kaynak import Kaynak
from mimari.ogrenci.odev_ornekleri import ALISTIRMALAR, HUCRELER, ornekler
from mimari.ogrenci.program import Program
from mimari.ogrenci.sureli_program import GEREKLI, SINAMA, SureliProgram
from mimari.ortak import soz


class OdevIslevi:
    def __init__(self, program: Program, ad: str) -> None:
        self.program = program
        self.ad = ad
        tanim = program.gecerli_tanim(ad)
        self.yer = tanim.yer if tanim else None

    def __call__(self, *girdiler: Any) -> Any:
        try:
            return vars(self.program.modul)[self.ad](*girdiler)
        except (Exception, SystemExit) as hata:
            raise self.program.acikla(hata, self.yer) from None


def odevi_denetle(isci: Isci, kaynak: Kaynak) -> Karne:
    program = SureliProgram(kaynak, kaynak.modul_adi, isci, _sureler).calistir()
    bulgular = []
    notlar = kaynak.notlar + program.notlar()
    for ad in ALISTIRMALAR:
        bulgu = _notla(isci, program, ad)
        if cift := _cift_tanim(program, ad):
            notlar.append(cift)
            if not bulgu.gecti:
                bulgu = bulgu._replace(neden=f"{bulgu.neden}. {cift}")
        bulgular.append(bulgu)
    if any(map(program.islev, ALISTIRMALAR)):
        return Karne(bulgular, notlar)
    nedenler = [bulgu.neden for bulgu in bulgular if bulgu.neden != soz("not written yet")]
    bos = soz("{yol} holds none of the nine functions; alistirma --yaz writes them", yol=kaynak.yol)
    return Karne([], notlar, nedenler[0] if nedenler else bos)


def _sureler(gereksinim: Gereksinim) -> dict[Deyim, float]:
    return dict.fromkeys(gereksinim.gerekenler(ALISTIRMALAR), GEREKLI)


def _notla(isci: Isci, program: Program, ad: str) -> Bulgu:
    engel = program.engel(ad)
    eksik = program.atlananlar[engel] if engel else None
    tanim = program.gecerli_tanim(ad)
    bulgu = _sureli_dene(isci, OdevIslevi(program, ad)) if program.islev(ad) else None
    if bulgu and bulgu.gecti:
        return bulgu
    if bulgu is None or (tanim and tanim.bos_tanim):
        return _hatadan(ad, eksik) if eksik else Bulgu(ad, False, _yazilmamis(program, ad))
    if not eksik:
        return bulgu
    if eksik.vazgecildi:
        return _hatadan(ad, eksik)
    if str(eksik) in bulgu.neden:
        return bulgu
    kalip = soz("{neden}. It needs a statement that was passed over: {eksik}")
    return bulgu._replace(neden=kalip.format(neden=bulgu.neden, eksik=eksik))


def _sureli_dene(isci: Isci, f: Islev) -> Bulgu:
    try:
        with isci.sureli(Is(f.ad, SINAMA, f.yer, sinama=True)):
            return dene(f)
    except KodHatasi as hata:
        return _hatadan(f.ad, hata)


def _hatadan(ad: str, hata: KodHatasi) -> Bulgu:
    return Bulgu(ad, None if hata.vazgecildi else False, str(hata))


def _yazilmamis(program: Program, ad: str) -> str:
    neden = soz("not written yet")
    digerleri = [u for u in vars(program.modul) if program.islev(u) and u not in ALISTIRMALAR]
    if yakin := yakin_ad(ad, digerleri):
        yer = OdevIslevi(program, yakin).yer or program.kaynak.yol
        oneri = soz("if {yakin} ({yer}) is meant for it, rename that to {ad}")
        return f"{neden}; {oneri.format(yakin=yakin, yer=yer, ad=ad)}"
    return neden


def _cift_tanim(program: Program, ad: str) -> str:
    """A sentence, if the file holds this answer more than once, or only in a `%%writefile` cell."""
    kaynak = program.kaynak
    yazilanlar = [deyim for dosya in kaynak.yazilanlar.values() for deyim in dosya.deyimler]
    yerler = [d.yer for d in (*kaynak.deyimler, *yazilanlar) if ad in d.baglar and not d.aktarma]
    gecerli = program.gecerli_tanim(ad)
    if gecerli and len(yerler) > 1:
        kalip = soz(
            "{ad} is written in {n} places: {yerler}. Python runs from the top, so the one that "
            "counts is at {yer}; delete the others."
        )
        return kalip.format(
            ad=ad, n=len(yerler), yerler="; ".join(map(str, yerler)), yer=gecerli.yer
        )
    if not gecerli and any(ad in deyim.baglar for deyim in yazilanlar):
        kalip = soz("{yer} only saves {ad} to a file; take out that cell's %%writefile line.")
        return kalip.format(ad=ad, yer=yerler[-1])
    return ""


def dene(f: Islev) -> Bulgu:
    dogrusu, parcalar = ALISTIRMALAR[f.ad]
    for girdiler in ornekler(f.ad):
        dogru = dogrusu(*girdiler.values())
        try:
            verilen = cagir(f, dogru, *girdiler.values())
        except KodHatasi as hata:
            return _hatadan(f.ad, hata)._replace(ornek=[girdiler])
        if len(parcalar) == 1:
            verilen, dogru = [verilen], [dogru]
        for ad, sizinki, bizimki in zip(parcalar, verilen, dogru):
            for neden in _farklar(ad, sizinki, bizimki, _gurultu(girdiler)):
                sonuclar = {soz("your {ad}", ad=ad): sizinki, soz("the right {ad}", ad=ad): bizimki}
                return Bulgu(f.ad, False, str(KodHatasi(neden, f.yer)), [girdiler, sonuclar])
    return Bulgu(f.ad, True)


def _gurultu(girdiler: dict[str, Any]) -> float:
    """What rounding may add to a right answer: a number near 1, times the largest gradient."""
    egimler = [d for u in girdiler.values() if isinstance(u, dict) for d in u.values()]
    return 1e-12 + 1e-15 * max(map(abs, egimler), default=0.0)


def _farklar(ad: str, verilen: Any, dogru: Any, gurultu: float) -> Iterator[str]:
    """The cells that are off by more than a millionth of the largest."""
    ciftler = {ad: (verilen, dogru)}
    if isinstance(dogru, dict):
        ciftler = {f"{ad}[{h}]": (verilen.get(h, 0), dogru.get(h, 0)) for h in HUCRELER}
    elif isinstance(dogru, list):
        ciftler = {f"{ad}[{h}]": cift for h, cift in enumerate(zip(verilen, dogru))}
    pay = gurultu + 1e-6 * max(abs(b) for _, b in ciftler.values())
    for yer, (a, b) in ciftler.items():
        if not abs(a - b) <= pay:
            kalip = soz("{yer} is {sizinki}, but should be {dogrusu}")
            yield kalip.format(yer=yer, sizinki=f"{a:.9g}", dogrusu=f"{b:.9g}")
