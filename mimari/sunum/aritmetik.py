"""One cell's arithmetic, forward and backward, in lines that a calculator can check."""

import math
import re
from collections.abc import Sequence
from typing import Any

from mimari.deney.dokum import Dokum, basamak_sayilari
from mimari.deney.sozcukler import SOZCUKLER
from mimari.deney.yapi import Yapi
from mimari.ortak import soz
from mimari.sunum.svg import sayi_yazisi
from mimari.veri import BOY, YAN, cevreler
from mimari.yigin import KOMSULAR

Islem = tuple[str, str, str]  # what is done, with which numbers, and its result

BASAMAK = 3  # a result's digits


def aritmetik(yapi: Yapi, dokum: Dokum, t: int, k: int, hucre: int) -> dict[str, Any]:
    adimlar = dokum.kanallar[k].adimlar
    basamaklar = yapi.basamaklar(t)
    ileri = [_z_islemi(dokum, t, k, hucre)]
    geri = []
    for basamak, sayilar in zip(basamaklar, basamak_sayilari(basamaklar, adimlar[t], hucre)):
        ne = f"{basamak.sozcuk}: {soz(SOZCUKLER[basamak.sozcuk].aciklama)}"
        ileri.append(_islem(f"{ne} y = {_harfli(basamak.formul)}", basamak.formul, sayilar, "y"))
        ne = soz("Back through {s}, from the gradient d of its output y", s=basamak.sozcuk)
        formul = basamak.formul_geri
        geri.append(_islem(f"{ne}: {_harfli(formul)}", formul, sayilar, "d_z"))
    if t and yapi.atlamali:
        terimler = [[adimlar[t - 1].x[hucre]], [sayilar["y"]]]
        ileri.append(_toplam(soz("The skip adds the block's input"), terimler, adimlar[t].x[hucre]))
    geri.append(_d_x_islemi(dokum, t, k, hucre))
    i, j = divmod(hucre, YAN)
    baslik = soz("{ag}, layer {t}, channel {k}, cell ({i}, {j})", ag=yapi, t=t, k=k, i=i, j=j)
    return {"baslik": baslik, "ileri": ileri, "geri": geri[::-1]}


def _z_islemi(dokum: Dokum, t: int, k: int, hucre: int) -> Islem:
    kanal = dokum.kanallar[k]
    katman = kanal.adimlar[t].katman
    if t == 0:
        kazanan = kanal.kazananlar[hucre]
        ne = soz("Bias + the weights at the lit places around {yer}, the window's best patch")
        ne = ne.format(yer=divmod(kazanan, BOY))
        yama = cevreler(dokum.gecis.izgara.yananlar)[kazanan]
        terimler = [[katman.agirliklar[yer]] for yer in yama]
    else:
        ne = soz("Bias + each weight × its neighbour in the layer before")
        x = kanal.adimlar[t - 1].x
        terimler = [[katman.agirliklar[yer], x[komsu]] for yer, komsu in KOMSULAR[hucre]]
    return _toplam(f"z: {ne}", [[katman.sapma], *terimler], kanal.adimlar[t].z[hucre])


def _d_x_islemi(dokum: Dokum, t: int, k: int, hucre: int) -> Islem:
    adim, *sonrakiler = dokum.kanallar[k].adimlar[t:]
    terimler = []
    if sonrakiler:
        sonraki = sonrakiler[0]
        for yer, okuyan in KOMSULAR[hucre]:
            if sonraki.d_z[okuyan]:  # it saw this cell from the opposite side
                terimler.append([sonraki.d_z[okuyan], sonraki.katman.agirliklar[8 - yer]])
        ne = soz("Each gradient in the next block × the weight that read this cell")
        if dokum.ag.atlamali:
            ne = soz("The skip's copy, and then:") + f" {ne}"
            terimler.insert(0, [sonraki.d_x[hucre]])
        elif not terimler:
            ne = soz("No cell that reads this one passes a gradient back")
    elif hucre == adim.x.index(dokum.gecis.tepeler[k]):
        ne = soz("The largest cell feeds the head: (probability − label) × the head's weight")
        terimler = [[dokum.d_logit, dokum.ag.bas.agirliklar[k]]]
    else:
        ne = soz("Only the largest cell feeds the head, and this is not it")
    return _toplam(ne, terimler, adim.d_x[hucre])


def _toplam(ne: str, terimler: Sequence[Sequence[float]], sonuc: float) -> Islem:
    """A sum of products."""
    sayilar = {"sonuc": sonuc}
    carpimlar = []
    for i, terim in enumerate(terimler):
        carpanlar = {f"u{i}_{j}": u for j, u in enumerate(terim)}
        carpimlar.append(" * ".join(f"{{{ad}}}" for ad in carpanlar))
        sayilar |= carpanlar
    return _islem(ne, " + ".join(carpimlar) or "0", sayilar, "sonuc")


def _islem(ne: str, formul: str, sayilar: dict[str, float], sonucun_adi: str) -> Islem:
    """Terms that nearly cancel need more digits than their sum has. So add digits until the line,
    worked out as it is written, gives its result."""
    sonuc = sayi_yazisi(sayilar[sonucun_adi], BASAMAK)
    for basamak in range(BASAMAK, 18):
        yazilar = {ad: sayi_yazisi(u, basamak) for ad, u in sayilar.items()}
        ifade = formul.format_map({ad: f"({u})" if u[0] == "-" else u for ad, u in yazilar.items()})
        if "?" in ifade or sayi_yazisi(eval(ifade, dict(vars(math))), BASAMAK) == sonuc:
            break
    return ne, _harfli(ifade), sonuc


def _harfli(formul: str) -> str:
    """A formula as people write it. A product's factors stay on one line."""
    return re.sub("[{}]", "", formul).replace(" * ", "\u00a0×\u00a0").replace(" - ", " − ")
