"""The stack's view: two nets on one grid, as they train."""

import math
import shlex
from dataclasses import replace
from functools import cached_property, lru_cache
from typing import Any

from mimari.deney import ders
from mimari.deney.ag_denetimi import geri_uyusuyor
from mimari.deney.ders import alanlar
from mimari.deney.dokum import Dokum, dok
from mimari.deney.kosum import Ayar, Egitim, KosumSonucu
from mimari.deney.secilen_izgara import izgara_sec
from mimari.deney.tani import hukum
from mimari.egim import katman_egimleri
from mimari.gorev import ETIKETLER
from mimari.ortak import GirdiHatasi, calistir, soz
from mimari.sayfa.adres import Adres, sayilar
from mimari.sayfa.panel import Bellek, Paneller
from mimari.sunum import ders_sekilleri as sekil
from mimari.sunum import svg
from mimari.sunum.aritmetik import aritmetik
from mimari.sunum.deney_tablolari import TANILAR, uyusmazlik
from mimari.sunum.ders_panolari import akis_panosu
from mimari.sunum.ders_tablolari import iraksayanlar
from mimari.sunum.grafik import Grafik
from mimari.veri import BOY, YAN, taban

IZGARA = ("no", "izgara", "etiket", "hucre")  # the settings that choose a grid, or a cell

paneller = Paneller()
_bellek: Bellek[list[Egitim]] = Bellek()
_alanlar = lru_cache(maxsize=64)(alanlar)
_uyusuyor = lru_cache(maxsize=64)(geri_uyusuyor)


class Sahne:
    """Both nets at one epoch: at most one more than an earlier request reached."""

    def __init__(self, adres: Adres) -> None:
        self.adres = adres
        etiket = int(adres.etiket) if adres.etiket else None
        cizim = adres.cizim()
        # With no label there is no loss, and so no gradient to show.
        self.etiketsiz = (
            etiket is None and cizim is not None and ETIKETLER[adres.gorev](cizim) is None
        )
        self.izgara = izgara_sec(adres.ayar, adres.no, cizim, 0 if self.etiketsiz else etiket)
        kosumlar = adres.kosumlar()
        self.yapilar = [kosum.yapi for kosum in kosumlar]
        egitimler = _bellek.en_yakin(lambda tur: (kosumlar, tur), adres.tur)
        egitimler = egitimler or list(map(Egitim, kosumlar))
        if egitimler[0].tur < adres.tur:
            egitimler = [egitim.kopya().ilerle(1) for egitim in egitimler]
        self.tur = egitimler[0].tur
        self.egitimler = _bellek.sakla((kosumlar, self.tur), egitimler)

    @cached_property
    def dokumler(self) -> list[Dokum]:
        return [dok(egitim.ag, self.izgara, self.etiketsiz) for egitim in self.egitimler]

    @cached_property
    def sonuclar(self) -> list[KosumSonucu]:
        return [egitim.sonuc() for egitim in self.egitimler]


@paneller.ekle()
def akis(sahne: Sahne) -> dict[str, Any]:
    bozuklar = [e.kosum.yapi for e in sahne.egitimler if not _uyusuyor(e.kosum)]
    return {
        "yananlar": sorted(sahne.izgara.yananlar),
        "aglar": [_ag(str(yapi), dokum) for yapi, dokum in zip(sahne.yapilar, sahne.dokumler)],
        "secilen": _secilen(sahne) if sahne.adres.hucre else None,
        "komutlar": _komutlar(sahne),
        "uyari": uyusmazlik(str(bozuklar[0])) if bozuklar else "",
        "etiket": None if sahne.etiketsiz else sahne.izgara.etiket,
    }


@paneller.ekle(*IZGARA)
def egitim(sahne: Sahne) -> dict[str, Any]:
    return {"aglar": list(map(_tani, sahne.egitimler, sahne.sonuclar))}


@paneller.ekle(*IZGARA)
def egri(sahne: Sahne) -> Grafik:
    egriler = sekil.ogrenme_egrileri(sahne.sonuclar)
    return replace(egriler, baslik=soz("Learning curves"), kapsar=[(0, 0.4), (Ayar.tur, 1.0)])


@paneller.ekle(*IZGARA)
def katman(sahne: Sahne) -> Grafik:
    izgaralar = sahne.adres.ayar.veri.egitim
    egimler = {str(e.kosum.yapi): katman_egimleri(e.ag, izgaralar) for e in sahne.egitimler}
    return sekil.katman_grafigi(egimler, soz("The gradient now, layer by layer"))


@paneller.ekle(*IZGARA, "tur")
def derinlik(sahne: Sahne) -> Grafik:
    satirlar = ders.egimler(sahne.yapilar, ders.DERINLIKLER, 1, sahne.adres.ayar, calistir)
    return sekil.egimler_grafigi(satirlar)


@paneller.ekle(istenince=True)
def dokum(sahne: Sahne) -> str:
    """Every step of both nets."""
    basliklar = [f"{yapi}, tur {sahne.tur}" for yapi in sahne.yapilar]
    return svg.sayfa(list(map(akis_panosu, basliklar, sahne.dokumler)))


def hucre(cins: str, deger: float) -> tuple[str, str]:
    return svg.sayi_yazisi(deger), svg.boya(cins, deger)


def _ag(ad: str, dokum: Dokum) -> dict[str, Any]:
    katmanlar = []
    for adimlar in zip(*(kanal.adimlar for kanal in dokum.kanallar)):
        haritalar = [
            {"ileri": [hucre("deger", u) for u in a.x], "geri": [hucre("egim", d) for d in a.d_x]}
            for a in adimlar
        ]
        en_buyuk = max(abs(d) for adim in adimlar for d in adim.d_x)
        cubuk = svg.sayi_yazisi(en_buyuk), svg.log_payi(en_buyuk)
        katmanlar.append({"kanallar": haritalar, "en_buyuk": cubuk})
    cikis = soz(
        "Answer {p}, label {etiket}, loss {kayip}",
        p=svg.sayi_yazisi(dokum.gecis.olasilik, 3),
        etiket=dokum.gecis.izgara.etiket,
        kayip=svg.sayi_yazisi(dokum.kayip, 3),
    )
    if math.isnan(dokum.kayip):
        cikis = soz("This drawing has no label in this task. Choose one, to see its gradient.")
    return {"ad": ad, "katmanlar": katmanlar, "cikis": cikis}


def _secilen(sahne: Sahne) -> dict[str, Any] | None:
    yer = sayilar(sahne.adres.hucre, ".")
    if len(yer) != 4 or yer[0] > 1 or yer[3] >= YAN * YAN:
        raise GirdiHatasi("the chosen cell in the address is damaged")
    ag, t, k, hucre = yer
    yapi = sahne.yapilar[ag]
    if t > yapi.derinlik or k >= yapi.kanal:  # it was chosen in a larger net
        return None
    alan = _alanlar(yapi.ile(derinlik=t))[hucre]
    notu = soz(
        "It can see {n} of the grid's {hepsi} cells, which are outlined there.",
        n=len(alan),
        hepsi=BOY * BOY,
    )
    return {**aritmetik(yapi, sahne.dokumler[ag], t, k, hucre), "alan": sorted(alan), "not": notu}


def _tani(egitim: Egitim, sonuc: KosumSonucu) -> dict[str, Any]:
    tani = hukum(egitim, sonuc)
    metin = soz(TANILAR[tani][0])
    if tani == "iraksadi":
        metin = (
            f"{iraksayanlar([sonuc])[0]} {soz('Reset, and try a smaller adim or fewer blocks.')}"
        )
    elif egitim.tur < Ayar.tur and tani in ("sonen", "takildi"):
        metin = soz(
            "Not clearly over the baseline yet." if egitim.tur else "Not trained yet. Press Play."
        )
    puan = "—" if math.isnan(sonuc.sinama) else f"{sonuc.sinama:.4f}"
    return {"sinama": puan, "taban": f"{taban(sonuc.kosum.ayar.veri.sinama):.4f}", "tani": metin}


def _komutlar(sahne: Sahne) -> list[str]:
    adres = sahne.adres
    aglar = list(map(str, sahne.yapilar))
    degisenler = [
        ad for ad in ("tohum", "gorev", "baslangic") if getattr(adres, ad) != getattr(Ayar, ad)
    ]
    ortak = "".join(f" --{ad} {getattr(adres, ad)}" for ad in degisenler)
    secim = "--izgara izgara.txt" if adres.izgara else f"--no {adres.no}"
    secim += f" --etiket {adres.etiket}" if adres.etiket else ""
    komutlar = [
        *(f"goster akis {ag} {secim} --tur {adres.tur}" for ag in map(shlex.quote, aglar)),
        *(f"tani {ag} --tur {adres.tur}" for ag in map(shlex.quote, aglar)),
        f"egit --ag {shlex.join(aglar)} --kosum 1 --tur {adres.tur}",
        f"egim --ag {shlex.join(aglar)}",
    ]
    return [f"python3 -m mimari {komut}{ortak}" for komut in komutlar]
