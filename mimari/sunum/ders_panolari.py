"""The pictures of `goster`: grids, fields, kernels, and one grid's way forward and back."""

import xml.etree.ElementTree as ET
from collections.abc import Sequence
from dataclasses import replace
from functools import partial
from typing import NamedTuple

from mimari.deney.ders import BIRIMLER
from mimari.deney.dokum import Adim, Dokum
from mimari.deney.yapi import Yapi
from mimari.ortak import cevrilecek, soz
from mimari.sunum.pano import Kare, Pano
from mimari.sunum.svg import SOLUK, kutu, paragraf, sayi_yazisi, yaz
from mimari.veri import BOY, PENCERELER, Izgara
from mimari.yigin import Ag

AKIS_ANAHTARI = cevrilecek(
    "evrisim: the kernel slid over the grid. z: before the activation. ileri: the layer's output. "
    "geri: the loss's gradient there. d_u: the gradient of u. A star marks a pooling's winner, and "
    "a dot is 0."
)
RENK_ADLARI = cevrilecek("Blue: positive; purple: negative; orange: a gradient. Darker is larger.")
ETIKETSIZ = cevrilecek("The grid has no label, so there is no loss and no gradient.")


def _izgara_karesi(izgara: Izgara, etiketsiz: bool = False) -> Kare:
    hucreler = [int(hucre in izgara.yananlar) for hucre in range(BOY * BOY)]
    return Kare("izgara" if etiketsiz else f"izgara, etiket {izgara.etiket}", "izgara", hucreler)


def izgara_panosu(baslik: str, izgara: Izgara) -> Pano:
    return Pano(baslik, [[_izgara_karesi(izgara)]])


def alan_panosu(alanlar: Sequence[tuple[Yapi, list[set[int]]]]) -> Pano:
    def kare(yapi: Yapi, ad: str, alan: set[int]) -> Kare:
        hucreler = [(h in alan) + (h in PENCERELER[BIRIMLER[ad]]) for h in range(BOY * BOY)]
        return Kare(f"{yapi} {ad}: {len(alan)}", "izgara", hucreler)

    siralar = [[kare(yapi, ad, alan[no]) for ad, no in BIRIMLER.items()] for yapi, alan in alanlar]
    aciklama = soz("Dark: the unit's own pooling window.")
    return Pano(soz("The cells that can affect a unit"), siralar, aciklama)


def cekirdek_panosu(baslik: str, ilk: Ag, son: Ag) -> Pano:
    kareler = [
        Kare(f"katman {t} kanal {k} {an}", "deger", ag.kanallar[k][t].agirliklar, dogrusal=True)
        for t in range(len(ilk.kanallar[0]))
        for k in range(len(ilk.kanallar))
        for an, ag in (("bas", ilk), ("son", son))
    ]
    siralar = [kareler[no : no + 4] for no in range(0, len(kareler), 4)]
    aciklama = soz("bas, son: before and after training.")
    return Pano(baslik, siralar, f"{aciklama} {soz(RENK_ADLARI)}")


def ilk_katman_panosu(baslik: str, dokum: Dokum) -> Pano:
    """Each channel's kernel beside the map that it makes, with the pooling winners."""
    kareler = []
    kare = partial(Kare, cins="deger", dogrusal=True, hane=None)
    for k, kanal in enumerate(dokum.kanallar):
        katman = kanal.adimlar[0].katman
        kareler.append(kare(f"kanal {k} cekirdek", degerler=katman.agirliklar))
        sapma = f"sapma {sayi_yazisi(katman.sapma)}"
        kareler.append(kare(sapma, degerler=kanal.kaydirilan, isaretli=kanal.kazananlar))
    return Pano(baslik, [kareler[no : no + 2] for no in range(0, len(kareler), 2)])


class HaritaPanosu(NamedTuple):
    """One net's maps as the page lays them out: on a card, a row for each layer, and each
    gradient close beside its own map."""

    baslik: str
    dokum: Dokum

    def ciz(self, grup: ET.Element) -> tuple[float, float]:
        yonler = {"deger": f"↓ {soz('forward')}", "egim": f"↑ {soz('gradient')}"}
        y = 50.0
        for t, adimlar in enumerate(zip(*(kanal.adimlar for kanal in self.dokum.kanallar))):
            x = 16.0
            for k, adim in enumerate(adimlar):
                yaz(grup, x, y, soz("Layer {t}, channel {k}", t=t, k=k), font_weight="bold")
                for (cins, yon), harita in zip(yonler.items(), (adim.x, adim.d_x)):
                    en, boy = Kare(yon, cins, harita, hane=None, sifirli=True).ciz(grup, x, y + 2)
                    x += en + 6
                x += 30
            y += boy + 26
        aciklama = soz(RENK_ADLARI)
        if self.dokum.etiketsiz:
            aciklama += " " + soz(ETIKETSIZ)
        alt = paragraf(grup, 16, y - 16, x - 52, aciklama) + 12
        kutu(grup, 4, 4, x - 24, alt - 4, rx=8, fill="none", stroke=SOLUK)
        return x, alt + 4


def akis_panosu(baslik: str, dokum: Dokum) -> Pano:
    """The steps from top to bottom, in the order in which they are computed."""
    gecis = dokum.gecis
    bas = dokum.ag.bas
    ileri, geri = [[_izgara_karesi(gecis.izgara, dokum.etiketsiz)]], []
    for k, kanal in enumerate(dokum.kanallar):
        for t, adim in enumerate(kanal.adimlar):
            ad = f"katman {t} kanal {k}"
            sira = [Kare(f"{ad} cekirdek", "deger", adim.katman.agirliklar, dogrusal=True)]
            sira.append(Kare(f"sapma {t},{k}", "deger", [adim.katman.sapma]))
            if t == 0:
                kayan = Kare(f"{ad} evrisim", "deger", kanal.kaydirilan, kanal.kazananlar)
                ileri += [sira, [replace(kayan, dogrusal=True)]]
                sira = []
            tepe = [adim.x.index(gecis.tepeler[k])] if adim is kanal.adimlar[-1] else []
            sira += [Kare(f"{ad} z", "deger", adim.z), Kare(f"{ad} ileri", "deger", adim.x, tepe)]
            ileri.append(sira)
        geri += [_geri_sirasi(t, k, adim) for t, adim in reversed(list(enumerate(kanal.adimlar)))]
    cikis = {"bas sapma": bas.sapma, "logit": gecis.logit, "olasilik": gecis.olasilik}
    if not dokum.etiketsiz:
        cikis["kayip"] = dokum.kayip
    bas_ileri = [
        Kare("tepeler", "deger", gecis.tepeler, dikey=True),
        Kare("bas agirlik", "deger", bas.agirliklar, dikey=True),
        *(Kare(ad, "deger", [deger]) for ad, deger in cikis.items()),
    ]
    bas_geri = [
        Kare("d_logit", "egim", [dokum.d_logit]),
        Kare("bas d_agirlik", "egim", dokum.d_bas.agirliklar, dikey=True),
        Kare("bas d_sapma", "egim", [dokum.d_bas.sapma]),
    ]
    aciklama = soz(RENK_ADLARI) + " " + soz("A frame marks a pooling's winner. Empty is 0.")
    if dokum.etiketsiz:
        return Pano(baslik, [*ileri, bas_ileri], f"{aciklama} {soz(ETIKETSIZ)}")
    return Pano(baslik, [*ileri, bas_ileri, bas_geri, *geri], aciklama)


def _geri_sirasi(t: int, k: int, adim: Adim) -> list[Kare]:
    ad = f"katman {t} kanal {k}"
    return [
        Kare(f"{ad} geri", "egim", adim.d_x),
        Kare(f"{ad} d_z", "egim", adim.d_z),
        Kare(f"{ad} d_cekirdek", "egim", adim.d_katman.agirliklar),
        Kare(f"d_sapma {t},{k}", "egim", [adim.d_katman.sapma]),
    ]
