"""The pictures of `goster`: grids, fields, kernels, and one grid's way forward and back."""

from collections.abc import Sequence

from mimari.deney.dokum import Adim, Dokum
from mimari.deney.olculen_alan import BIRIMLER
from mimari.deney.yapi import Yapi
from mimari.ortak.dil import soz
from mimari.sunum.pano import Kare, Pano
from mimari.veri import BOY, PENCERELER, Izgara
from mimari.yigin import Ag


def _izgara_karesi(izgara: Izgara) -> Kare:
    hucreler = [int(hucre in izgara.yananlar) for hucre in range(BOY * BOY)]
    return Kare(f"izgara, etiket {izgara.etiket}", "izgara", hucreler)


def izgara_panosu(baslik: str, izgara: Izgara) -> Pano:
    return Pano(baslik, [[_izgara_karesi(izgara)]])


def alan_panosu(alanlar: Sequence[tuple[Yapi, list[set[int]]]]) -> Pano:
    def kare(yapi: Yapi, ad: str, alan: set[int]) -> Kare:
        hucreler = [(h in alan) + (h in PENCERELER[BIRIMLER[ad]]) for h in range(BOY * BOY)]
        return Kare(f"{yapi} {ad}: {len(alan)}", "izgara", hucreler)

    siralar = [[kare(yapi, ad, alan[no]) for ad, no in BIRIMLER.items()] for yapi, alan in alanlar]
    return Pano(
        soz("The cells that can affect a unit"),
        siralar,
        soz("Dark: the unit's own pooling window."),
    )


def cekirdek_panosu(baslik: str, ilk: Ag, son: Ag) -> Pano:
    kareler = [
        Kare(f"katman {t} kanal {k} {an}", "deger", ag.kanallar[k][t].agirliklar)
        for t in range(len(ilk.kanallar[0]))
        for k in range(len(ilk.kanallar))
        for an, ag in (("bas", ilk), ("son", son))
    ]
    siralar = [kareler[no : no + 4] for no in range(0, len(kareler), 4)]
    return Pano(baslik, siralar, soz("bas, son: before and after training. Blue is positive."))


def akis_panosu(baslik: str, dokum: Dokum) -> Pano:
    """The steps from top to bottom, in the order in which they are computed."""
    gecis, bas = dokum.gecis, dokum.ag.bas
    ileri, geri = [], []
    for k, kanal in enumerate(dokum.kanallar):
        for t, adim in enumerate(kanal.adimlar):
            ad, son = f"katman {t} kanal {k}", adim is kanal.adimlar[-1]
            cekirdek = [
                Kare(f"{ad} cekirdek", "deger", adim.katman.agirliklar),
                Kare(f"sapma {t},{k}", "deger", [adim.katman.sapma]),
            ]
            if t == 0:
                ileri += [
                    cekirdek,
                    [Kare(f"{ad} evrisim", "deger", kanal.kaydirilan, kanal.kazananlar)],
                ]
            tepe = [adim.x.index(gecis.tepeler[k])] if son else []
            haritalar = [
                Kare(f"{ad} z", "deger", adim.z),
                Kare(f"{ad} ileri", "deger", adim.x, tepe),
            ]
            ileri.append((cekirdek if t else []) + haritalar)
        geri += [_geri_sirasi(t, k, adim) for t, adim in reversed(list(enumerate(kanal.adimlar)))]
    cikis = {
        "bas sapma": bas.sapma,
        "logit": gecis.logit,
        "olasilik": gecis.olasilik,
        "kayip": dokum.kayip,
    }
    orta = [
        [
            Kare("tepeler", "deger", gecis.tepeler, dikey=True),
            Kare("bas agirlik", "deger", bas.agirliklar, dikey=True),
            *(Kare(ad, "deger", [deger]) for ad, deger in cikis.items()),
        ],
        [
            Kare("d_logit", "egim", [dokum.d_logit]),
            Kare("bas d_agirlik", "egim", dokum.d_bas.agirliklar, dikey=True),
            Kare("bas d_sapma", "egim", [dokum.d_bas.sapma]),
        ],
    ]
    aciklama = soz(
        "Blue and orange: positive and negative values. A frame marks a pooling's winner."
    )
    aciklama += "\n" + soz("Green: the loss's gradients, shaded on a log scale. Empty cells are 0.")
    return Pano(baslik, [[_izgara_karesi(gecis.izgara)], *ileri, *orta, *geri], aciklama)


def _geri_sirasi(t: int, k: int, adim: Adim) -> list[Kare]:
    ad = f"katman {t} kanal {k}"
    return [
        Kare(f"{ad} geri", "egim", adim.d_x),
        Kare(f"{ad} d_z", "egim", adim.d_z),
        Kare(f"{ad} d_cekirdek", "egim", adim.d_katman.agirliklar),
        Kare(f"d_sapma {t},{k}", "egim", [adim.d_katman.sapma]),
    ]
