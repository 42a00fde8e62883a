"""The stack's view: two nets on one grid, as they train."""

import math
from dataclasses import replace
from functools import cached_property, lru_cache
from typing import Any

from mimari.deney import ders
from mimari.deney.ag_denetimi import geri_uyusuyor
from mimari.deney.dokum import Dokum, dok
from mimari.deney.kosum import Ayar, Egitim, KosumSonucu
from mimari.deney.secilen_izgara import izgara_sec
from mimari.deney.tani import hukum
from mimari.egim import katman_egimleri
from mimari.gorev import ETIKETLER, yalin_izler
from mimari.ortak import GirdiHatasi, calistir, soz, tirnakla
from mimari.sayfa.adres import Adres, sayilar
from mimari.sayfa.panel import Bellek, Paneller
from mimari.sunum import ders_sekilleri as sekil
from mimari.sunum import svg
from mimari.sunum.aritmetik import aritmetik
from mimari.sunum.deney_tablolari import TANILAR, uyusmazlik
from mimari.sunum.ders_panolari import akis_panosu, harita_panosu, ilk_katman_panosu
from mimari.sunum.grafik import Grafik
from mimari.veri import YAN, taban
from mimari.yigin import ileri

IZGARA = ("no", "izgara", "etiket", "hucre")  # the settings that choose a grid, or a cell

paneller = Paneller()
_bellek: Bellek[list[Egitim]] = Bellek()
_alanlar = lru_cache(maxsize=64)(ders.alanlar)
_uyusuyor = lru_cache(maxsize=64)(geri_uyusuyor)


class Sahne:
    """Both nets at one epoch: at most one more than an earlier request reached."""

    def __init__(self, adres: Adres) -> None:
        self.adres = adres
        etiket = int(adres.etiket) if adres.etiket else None
        cizim = adres.cizim()
        # With no label there is no loss, and so no gradient to show.
        tanimsiz = cizim is not None and ETIKETLER[adres.gorev](cizim) is None
        self.etiketsiz = tanimsiz and etiket is None
        self.izgara = izgara_sec(adres.ayar, adres.no, cizim, 0 if self.etiketsiz else etiket)
        kosumlar = adres.kosumlar()
        self.yapilar = [kosum.yapi for kosum in kosumlar]
        egitimler = _bellek.en_yakin(lambda tur: (kosumlar, tur), adres.tur)
        egitimler = egitimler or list(map(Egitim, kosumlar))
        if egitimler[0].tur < adres.tur:
            egitimler = [egitim.kopya().ilerle(1) for egitim in egitimler]
        self.tur = egitimler[0].tur
        self.egitimler = _bellek.sakla((kosumlar, self.tur), egitimler)
        self.basliklar = [f"{yapi}, tur {self.tur}" for yapi in self.yapilar]

    @cached_property
    def dokumler(self) -> list[Dokum]:
        return [dok(e.motor, e.ag, self.izgara, self.etiketsiz) for e in self.egitimler]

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


@paneller.ekle("etiket", "hucre")
def ilk(sahne: Sahne) -> dict[str, Any]:
    panolar = map(ilk_katman_panosu, sahne.basliklar, sahne.dokumler)
    return {"sekiller": [svg.sayfa([pano]) for pano in panolar]}


@paneller.ekle(*IZGARA)
def katman(sahne: Sahne) -> Grafik:
    izgaralar = sahne.adres.ayar.veri.egitim
    egimler = {str(e.kosum.yapi): katman_egimleri(e.ag, izgaralar) for e in sahne.egitimler}
    return sekil.katman_grafigi(egimler, soz("The gradient at epoch {tur}", tur=sahne.tur))


@paneller.ekle(*IZGARA, "tur")
def derinlik(sahne: Sahne) -> Grafik:
    satirlar = ders.egimler(sahne.yapilar, ders.DERINLIKLER, 1, sahne.adres.ayar, calistir)
    return sekil.egimler_grafigi(satirlar)


@paneller.ekle(istenince=True)
def haritalar(sahne: Sahne) -> str:
    return svg.sayfa(list(map(harita_panosu, sahne.basliklar, sahne.dokumler)))


@paneller.ekle(istenince=True)
def dokum(sahne: Sahne) -> str:
    return svg.sayfa(list(map(akis_panosu, sahne.basliklar, sahne.dokumler)))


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
    p = dokum.gecis.olasilik
    yazilar = (svg.sayi_yazisi(p, basamak) for basamak in range(3, 18))
    olasilik = next((u for u in yazilar if u != "0.5"), "0.5")  # 0.4999 must not read 0.5
    cikis = {"olasilik": olasilik, "kayip": svg.sayi_yazisi(dokum.kayip, 3), "evet": p >= 0.5}
    return {"ad": ad, "katmanlar": katmanlar, **cikis}


def _secilen(sahne: Sahne) -> dict[str, Any] | None:
    yer = sayilar(sahne.adres.hucre, ".")
    if len(yer) != 4 or yer[0] > 1 or yer[3] >= YAN * YAN:
        raise GirdiHatasi("the chosen cell in the address is damaged")
    ag, t, k, hucre = yer
    yapi = sahne.yapilar[ag]
    if t > yapi.derinlik or k >= yapi.kanal:  # it was chosen in a larger net
        return None
    alan = _alanlar(yapi.ile(derinlik=t))[hucre]
    return {**aritmetik(yapi, sahne.dokumler[ag], t, k, hucre), "alan": sorted(alan)}


def _tani(egitim: Egitim, sonuc: KosumSonucu) -> dict[str, Any]:
    ayar = egitim.kosum.ayar
    tani = hukum(egitim, sonuc)
    puan = "—" if math.isnan(sonuc.sinama) else f"{sonuc.sinama:.4f}"
    kart = {"sinama": puan, "taban": f"{taban(ayar.veri.sinama):.4f}", "tani": tani}
    izler = yalin_izler() if ayar.gorev == "iz" and egitim.tur and tani != "iraksadi" else []
    bulunanlar = [sum(ileri(egitim.ag, g).olasilik >= 0.5 for g in yon) for yon in izler]
    return {**kart, "cumle": soz(TANILAR[tani]), "bulunanlar": bulunanlar}


def _komutlar(sahne: Sahne) -> list[str]:
    adres = sahne.adres
    aglar = [tirnakla(str(yapi)) for yapi in sahne.yapilar]
    ayarlar = {ad: getattr(adres, ad) for ad in ("tohum", "gorev", "baslangic")}
    ortak = "".join(f" --{ad} {u}" for ad, u in ayarlar.items() if u != getattr(Ayar, ad))
    secim = "--izgara izgara.txt" if adres.izgara else f"--no {adres.no}"
    secim += f" --etiket {adres.etiket}" if adres.etiket else ""
    komutlar = [
        *(f"goster akis {ag} {secim} --tur {adres.tur}" for ag in aglar),
        *(f"tani {ag} --tur {adres.tur}" for ag in aglar),
        f"egit --ag {' '.join(aglar)} --kosum 1 --tur {adres.tur}",
        f"egim --ag {' '.join(aglar)}",
    ]
    return [f"python3 -m mimari {komut}{ortak}" for komut in komutlar]
