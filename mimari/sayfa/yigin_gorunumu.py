"""The stack's view: two nets on one grid, as they train."""

import math
from dataclasses import replace
from functools import cached_property, lru_cache
from typing import Any

from mimari.deney import ders
from mimari.deney.ag_denetimi import geri_uyusuyor
from mimari.deney.dokum import Dokum, dok
from mimari.deney.hukum import Hukum, hukum_ver
from mimari.deney.kosum import Ayar, Egitim
from mimari.deney.oneri import DERINLIK, oner
from mimari.deney.secilen_izgara import izgara_sec
from mimari.egim import katman_egimleri
from mimari.gorev import ETIKETLER, UZAK, YAKIN, iz_var, uzaklik, yalin_izler, yatay_izler
from mimari.ortak import Sozler, calistir, soz, tirnakla
from mimari.sayfa.adres import Adres
from mimari.sayfa.bellek import Bellek
from mimari.sayfa.panel import Paneller
from mimari.sunum import ders_sekilleri as sekil
from mimari.sunum import svg
from mimari.sunum.aritmetik import aritmetik
from mimari.sunum.deney_tablolari import uyusmazlik
from mimari.sunum.ders_panolari import HaritaPanosu, akis_panosu, ilk_katman_panosu
from mimari.sunum.grafik import Grafik
from mimari.sunum.hukum_cumleleri import hukum_cumlesi, oneri_nedeni
from mimari.veri import taban
from mimari.yigin import ileri

IZGARA = ("no", "izgara", "etiket", "hucre")  # the settings that choose a grid, or a cell
# How to take `tani`'s advice with the page's own controls. Any other kind has a word to take out.
EYLEMLER: Sozler = {
    "az tur": "Train {ag} on to epoch {ders.tur}.",
    "bloksuz": "Try {o.ag} next: set Depth to 1.",
    "derin": "Try {o.ag} next: set Depth to {derinlik}.",
    "duz": "Try {o.ag} next: under Change this net, choose the Connection with skips.",
    "sozcuk": "Try {o.ag} next: under Change this net, take out the word {o.eski}.",
}

paneller = Paneller()
_bellek: Bellek[list[Egitim]] = Bellek()
_alanlar = lru_cache(maxsize=64)(ders.alanlar)
_uyusuyor = lru_cache(maxsize=64)(geri_uyusuyor)


class Sahne:
    """Both nets at one epoch: at most one more than an earlier request reached.

    Every bad setting is refused here, so that no panel need be asked for to find it.
    """

    def __init__(self, adres: Adres) -> None:
        self.adres = adres
        etiket = int(adres.etiket) if adres.etiket else None
        self.secilen = adres.secilen()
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
        self.basliklar = [soz("{ag}, epoch {tur}", ag=ag, tur=self.tur) for ag in self.yapilar]

    @cached_property
    def dokumler(self) -> list[Dokum]:
        return [dok(e.motor, e.ag, self.izgara, self.etiketsiz) for e in self.egitimler]

    @cached_property
    def hukumler(self) -> list[Hukum]:
        return list(map(hukum_ver, self.egitimler))


@paneller.ekle()
def akis(sahne: Sahne) -> dict[str, Any]:
    bozuklar = [e.kosum.yapi for e in sahne.egitimler if not _uyusuyor(e.kosum)]
    return {
        "yananlar": sorted(sahne.izgara.yananlar),
        "aglar": [_ag(str(yapi), dokum) for yapi, dokum in zip(sahne.yapilar, sahne.dokumler)],
        "secilen": _secilen(sahne),
        "komutlar": _komutlar(sahne),
        "uyari": uyusmazlik(str(bozuklar[0])) if bozuklar else "",
        "etiket": None if sahne.etiketsiz else sahne.izgara.etiket,
        "etiket_notu": _etiket_notu(sahne),
    }


@paneller.ekle(*IZGARA)
def egitim(sahne: Sahne) -> dict[str, Any]:
    return {"aglar": list(map(_tani, sahne.egitimler, sahne.hukumler))}


@paneller.ekle(*IZGARA)
def egri(sahne: Sahne) -> Grafik:
    egriler = sekil.ogrenme_egrileri([hukum.sonuc for hukum in sahne.hukumler])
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
    return svg.sayfa(list(map(HaritaPanosu, sahne.basliklar, sahne.dokumler)))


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
        kapali = bool(en_buyuk) and not any(d for adim in adimlar for d in adim.d_z)
        katmanlar.append({"kanallar": haritalar, "en_buyuk": cubuk, "kapali": kapali})
    p = dokum.gecis.olasilik
    yazilar = (svg.sayi_yazisi(p, hane) for hane in range(3, 18))
    olasilik = next((u for u in yazilar if u != "0.5"), "0.5")  # 0.4999 must not read 0.5
    cikis = {"olasilik": olasilik, "kayip": svg.sayi_yazisi(dokum.kayip, 3), "evet": p >= 0.5}
    return {"ad": ad, "atlamali": dokum.ag.atlamali, "katmanlar": katmanlar, **cikis}


def _secilen(sahne: Sahne) -> dict[str, Any] | None:
    if sahne.secilen is None:
        return None
    ag, t, k, hucre = sahne.secilen
    yapi = sahne.yapilar[ag]
    if t > yapi.derinlik or k >= yapi.kanal:  # it was chosen in a larger net
        return None
    alan = _alanlar(yapi.ile(derinlik=t))[hucre]
    return {**aritmetik(yapi, sahne.dokumler[ag], t, k, hucre), "alan": sorted(alan)}


def _etiket_notu(sahne: Sahne) -> str:
    """Why the grid has no label, or one that its looks would not suggest."""
    yananlar = sahne.izgara.yananlar
    if sahne.adres.etiket:
        return soz("You chose this label. It holds until the grid changes.")
    if sahne.adres.gorev == "iz":
        if iz_var(yananlar) and not sahne.izgara.etiket:
            return soz("Noise drew this run: no trace was laid here, so the label says none.")
        return ""
    if not sahne.etiketsiz:
        return ""
    kural = soz(
        "A grid has two horizontal runs of three, and nothing else. By the larger of their row "
        "and column distances, the centres are near at {yakin[0]} or {yakin[1]}, and far from "
        "{uzak} on.",
        yakin=YAKIN,
        uzak=UZAK.start,
    )
    merkezler = yatay_izler(yananlar)
    kalanlar = len(yananlar) - 3 * len(merkezler)
    if len(merkezler) == 2 and not kalanlar:
        return soz("Here the distance is {n}.", n=uzaklik(*merkezler)) + f" {kural}"
    kalip = soz("Horizontal runs of three here: {n}. Other lit cells: {kalanlar}.")
    return f"{kalip.format(n=len(merkezler), kalanlar=kalanlar)} {kural}"


def _tani(egitim: Egitim, hukum: Hukum) -> dict[str, Any]:
    sinama = hukum.sonuc.sinama
    bulunanlar = []
    if egitim.kosum.ayar.gorev == "iz" and egitim.tur and hukum.tani != "iraksadi":
        for izler in yalin_izler():
            bulunanlar.append(sum(ileri(egitim.ag, iz).olasilik >= 0.5 for iz in izler))
    return {
        "sinama": "—" if math.isnan(sinama) else f"{sinama:.4f}",
        "taban": f"{taban(hukum.veri.sinama):.4f}",
        "tani": hukum.tani,
        "cumle": _cumle(hukum),
        "oneri": _oneri(hukum),
        "bulunanlar": bulunanlar,
    }


def _cumle(hukum: Hukum) -> str:
    """`tani`'s sentence, with what the page adds."""
    if hukum.tani == "egitilmedi":
        return soz("Not trained yet. Press Play.")
    if hukum.tani == "iraksadi":
        return f"{hukum_cumlesi(hukum)} {soz('A ? is a value that overflowed.')}"
    return hukum_cumlesi(hukum)


def _oneri(hukum: Hukum) -> str:
    if hukum.tani == "ogrendi":
        return soz("Try another Seed, to see whether it does as well.")
    oneri = oner(hukum, Ayar())  # the page has no flags
    if oneri is None:
        return f"{oneri_nedeni(hukum, oneri)} {soz('Try another Seed.')}"
    if oneri.cins == "az tur" and hukum.tani == "egitilmedi":  # its verdict says to press Play
        return ""
    kalip = soz(EYLEMLER.get(oneri.cins, EYLEMLER["sozcuk"]))
    eylem = kalip.format(o=oneri, ag=hukum.sonuc.kosum.yapi, ders=Ayar, derinlik=DERINLIK)
    cumleler = [oneri_nedeni(hukum, oneri), eylem]
    if oneri.atlama_da:  # the first change takes this advice off the screen
        cumleler.insert(0, soz("Make both of these changes before you train again."))
        cumleler.append(soz("Then, under Change this net, choose the Connection with skips."))
    return " ".join(cumleler)


def _komutlar(sahne: Sahne) -> list[str]:
    adres = sahne.adres
    aglar = [tirnakla(str(yapi)) for yapi in sahne.yapilar]
    ayarlar = {ad: getattr(adres, ad) for ad in ("tohum", "gorev", "baslangic")}
    ortak = "".join(f" --{ad} {u}" for ad, u in ayarlar.items() if u != getattr(Ayar, ad))
    secim = "--izgara izgara.txt" if adres.izgara else f"--no {adres.no}"
    secim += f" --etiket {adres.etiket}" if adres.etiket else ""
    komutlar = [
        *(f"goster akis {ag} {secim} --tur {adres.tur}" for ag in aglar if not sahne.etiketsiz),
        *(f"tani {ag} --tur {adres.tur}" for ag in aglar),
        f"egit --ag {' '.join(aglar)} --kosum 1 --tur {adres.tur}",
        f"egim --ag {' '.join(aglar)}",
    ]
    return [f"python3 -m mimari {komut}{ortak}" for komut in komutlar]
