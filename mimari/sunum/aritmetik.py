"""One cell's arithmetic in words and real numbers, forward and backward."""

import math
from collections.abc import Iterable
from typing import Any

from mimari.deney.dokum import Dokum
from mimari.deney.yapi import Yapi
from mimari.ortak.dil import soz
from mimari.veri import BOY, YAN, cevreler
from mimari.yigin import KOMSULAR

Islem = tuple[str, str, str]  # what is done, with which numbers, and its result


def sayi_yazisi(deger: float) -> str:
    if not math.isfinite(deger):
        return "?"
    return f"{deger + 0.0:.3g}".replace("e-0", "e-").replace("e+0", "e").replace("-", "−")


def hucre_yazisi(deger: float) -> str:
    """At most five characters, or nearly."""
    if not deger or not math.isfinite(deger):
        return "?" if deger else "0"
    if 0.01 <= abs(deger) < 99.5:
        return f"{deger:.2f}".replace("0.", ".") if abs(deger) < 0.995 else f"{deger:.2g}"
    return f"{deger:.0e}".replace("e-0", "e-").replace("e+0", "e").replace("e+", "e")


def aritmetik(yapi: Yapi, dokum: Dokum, t: int, k: int, hucre: int) -> dict[str, Any]:
    i, j = divmod(hucre, YAN)
    return {
        "baslik": soz("{ag}, layer {t}, channel {k}, cell ({i}, {j})", ag=yapi, t=t, k=k, i=i, j=j),
        "ileri": _ileri(yapi, dokum, t, k, hucre),
        "geri": _geri(yapi, dokum, t, k, hucre),
    }


def _ileri(yapi: Yapi, dokum: Dokum, t: int, k: int, hucre: int) -> list[Islem]:
    kanal = dokum.kanallar[k]
    adim = kanal.adimlar[t]
    w, sapma, z = adim.katman.agirliklar, adim.katman.sapma, adim.z[hucre]
    if t == 0:
        kazanan = kanal.kazananlar[hucre]
        ne = soz(
            "Bias + the weights at the lit places around ({i}, {j}), the window's best patch",
            i=kazanan // BOY,
            j=kazanan % BOY,
        )
        terimler = [[w[yer]] for yer in cevreler(dokum.gecis.izgara.yananlar)[kazanan]]
    else:
        ne = soz("Bias + each weight × its neighbour in the layer before")
        terimler = [[w[yer], kanal.adimlar[t - 1].x[komsu]] for yer, komsu in KOMSULAR[hucre]]
    f_z = f"norm({sayi_yazisi(z)})" if t and yapi.norm else sayi_yazisi(z)
    islemler = [
        (ne, _toplam([[sapma], *terimler]), sayi_yazisi(z)),
        (soz("The activation"), f"{_dal_carpani(yapi, t)}f({f_z})", sayi_yazisi(adim.f_z[hucre])),
    ]
    if t and yapi.atlamali:
        ifade = _toplam([[kanal.adimlar[t - 1].x[hucre]], [adim.f_z[hucre]]])
        islemler.append((soz("The skip adds the block's input"), ifade, sayi_yazisi(adim.x[hucre])))
    return islemler


def _geri(yapi: Yapi, dokum: Dokum, t: int, k: int, hucre: int) -> list[Islem]:
    adimlar = dokum.kanallar[k].adimlar
    adim, d_x = adimlar[t], sayi_yazisi(adimlar[t].d_x[hucre])
    if t < yapi.derinlik:
        sonraki = adimlar[t + 1]
        terimler = [
            [sonraki.d_z[okuyan], sonraki.katman.agirliklar[8 - yer]]
            for yer, okuyan in KOMSULAR[hucre]
            if sonraki.d_z[okuyan]
        ]
        if yapi.atlamali:
            ne = soz(
                "The skip's copy + each gradient in the next block × the weight that read this cell"
            )
            terimler.insert(0, [sonraki.d_x[hucre]])
        elif terimler:
            ne = soz("Each gradient in the next block × the weight that read this cell")
        else:
            ne = soz("No cell that reads this one passes a gradient back")
    elif hucre == adim.x.index(dokum.gecis.tepeler[k]):
        ne = soz("The largest cell feeds the head: (answer − label) × the head's weight")
        terimler = [[dokum.d_logit, dokum.ag.bas.agirliklar[k]]]
    else:
        ne, terimler = soz("Only the largest cell feeds the head, and this is not it"), []
    if t and yapi.norm:
        son = soz("Back through the activation and norm, which mixes the map's cells"), ""
    else:
        son = (
            soz("Back through the activation, to this layer's kernel"),
            f"{d_x} × {_dal_carpani(yapi, t)}f′({sayi_yazisi(adim.z[hucre])})",
        )
    return [(ne, _toplam(terimler), d_x), (*son, sayi_yazisi(adim.d_z[hucre]))]


def _dal_carpani(yapi: Yapi, t: int) -> str:
    return f"{yapi.dal:g} × " if t and yapi.dal is not None else ""


def _toplam(terimler: Iterable[list[float]]) -> str:
    """A sum of products. Only a term's own factors are kept on one line."""
    carpimlar = [[f"({sayi_yazisi(u)})" if u < 0 else sayi_yazisi(u) for u in t] for t in terimler]
    return " + ".join("\u00a0×\u00a0".join(carpanlar) for carpanlar in carpimlar)
