"""One cell's arithmetic, forward and backward, in lines that a calculator can check."""

import math
import re
from collections.abc import Sequence
from contextlib import suppress
from typing import Any

from mimari.deney.dokum import Dokum, basamak_sayilari
from mimari.deney.sozcukler import SOZCUKLER, Basamak
from mimari.deney.yapi import Yapi
from mimari.ortak import soz
from mimari.sunum.ders_panolari import ETIKETSIZ
from mimari.sunum.svg import sayi_yazisi
from mimari.veri import BOY, YAN, cevreler
from mimari.yigin import KOMSULAR

Islem = tuple[str, str, str]  # what is done, with which numbers, and its result

HANE = 3  # a result's digits


def aritmetik(yapi: Yapi, dokum: Dokum, t: int, k: int, hucre: int) -> dict[str, Any]:
    adimlar = dokum.kanallar[k].adimlar
    basamaklar = yapi.basamaklar(t)
    ileri = [_z_islemi(dokum, t, k, hucre)]
    geri = []
    for basamak, sayilar in zip(basamaklar, basamak_sayilari(basamaklar, adimlar[t], hucre)):
        ileri.append(_ileri_islemi(basamak, sayilar))
        geri.append(_geri_islemi(basamak, sayilar))
    if t and yapi.atlamali:
        terimler = [[adimlar[t - 1].x[hucre]], [sayilar["y"]]]
        ileri.append(_toplam(soz("The skip adds the block's input"), terimler, adimlar[t].x[hucre]))
    geri.append(_d_x_islemi(yapi, dokum, t, k, hucre))
    if dokum.etiketsiz:
        geri = [(soz(ETIKETSIZ), "", "")]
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


def _d_x_islemi(yapi: Yapi, dokum: Dokum, t: int, k: int, hucre: int) -> Islem:
    adim, *sonrakiler = dokum.kanallar[k].adimlar[t:]
    terimler = []
    if sonrakiler:
        sonraki = sonrakiler[0]
        okuyanlar = []
        for yer, okuyan in KOMSULAR[hucre]:
            if sonraki.d_z[okuyan]:  # it saw this cell from the opposite side
                terimler.append([sonraki.d_z[okuyan], sonraki.katman.agirliklar[8 - yer]])
                okuyanlar.append(str(divmod(okuyan, YAN)))
        ne = soz("No cell that reads this one passes a gradient back")
        if okuyanlar:
            ne = soz(
                "For each of layer {t}'s cells {hucreler}: its orange number taken back through "
                "{sozcukler}, which is that cell's own last result here, × the weight with which "
                "it read this cell",
                t=t + 1,
                hucreler=", ".join(okuyanlar),
                sozcukler=", ".join(u.sozcuk for u in reversed(yapi.basamaklar(t + 1))),
            )
        if dokum.ag.atlamali:
            ne = soz("The skip copies this cell's orange number in layer {t}.", t=t + 1) + f" {ne}"
            terimler.insert(0, [sonraki.d_x[hucre]])
    elif hucre == adim.x.index(dokum.gecis.tepeler[k]):
        ne = soz("The largest cell feeds the head: (probability − label) × the head's weight")
        terimler = [[dokum.d_logit, dokum.ag.bas.agirliklar[k]]]
    elif adim.x[hucre] == dokum.gecis.tepeler[k]:
        ne = soz("This cell ties for the largest, but only the first of a tie feeds the head")
    else:
        ne = soz("Only the largest cell feeds the head, and this is not it")
    return _toplam(ne, terimler, adim.d_x[hucre])


def _toplam(ne: str, terimler: Sequence[Sequence[float]], sonuc: float) -> Islem:
    """A sum of products."""
    sayilar = {}
    carpimlar = []
    for i, terim in enumerate(terimler):
        carpanlar = {f"u{i}_{j}": u for j, u in enumerate(terim)}
        carpimlar.append(" * ".join(f"{{{ad}}}" for ad in carpanlar))
        sayilar.update(carpanlar)
    formul = " + ".join(carpimlar) or "0"
    yazi = sayi_yazisi(sonuc, HANE)
    # Where the terms cancel exactly, the order of adding them decides what rounding leaves.
    duz = formul.format_map({ad: sayi_yazisi(u, HANE) for ad, u in sayilar.items()})
    return ne, _yerine_yaz(formul, sayilar, yazi) or _harfli(duz), yazi


def _ileri_islemi(basamak: Basamak, sayilar: dict[str, float]) -> Islem:
    ne = f"{basamak.sozcuk}: {soz(SOZCUKLER[basamak.sozcuk].aciklama)}"
    sonuc = sayi_yazisi(sayilar["y"], HANE)
    if ifade := _yerine_yaz(basamak.formul, sayilar, sonuc):
        return f"{ne} y = {_harfli(basamak.formul)}", ifade, sonuc
    return ne, f"{basamak.sozcuk}({sayi_yazisi(sayilar['z'], HANE)})", sonuc


def _geri_islemi(basamak: Basamak, sayilar: dict[str, float]) -> Islem:
    ne = soz("Back through {s}, from the gradient d of its output y", s=basamak.sozcuk)
    sonuc = sayi_yazisi(sayilar["d_z"], HANE)
    if ifade := _yerine_yaz(basamak.formul_geri, sayilar, sonuc):
        ne += f": {_harfli(basamak.formul_geri)}"
        return f"{ne}. {soz(basamak.geri_notu)}" if basamak.geri_notu else ne, ifade, sonuc
    return ne, f"{basamak.sozcuk}_geri({sayi_yazisi(sayilar['d'], HANE)})", sonuc


def _yerine_yaz(formul: str, sayilar: dict[str, float], sonuc: str) -> str:
    """The formula with its numbers in it; "" if a word has none that can be worked out.

    Terms that nearly cancel need more digits than their sum has. So add digits until the line,
    worked out as it is written, gives its result.
    """
    for hane in range(HANE, 18):
        yazilar = {ad: sayi_yazisi(u, hane) for ad, u in sayilar.items()}
        yazilar = {ad: f"({u})" if u.startswith("-") else u for ad, u in yazilar.items()}
        with suppress(SyntaxError, NameError, LookupError, ArithmeticError, ValueError, TypeError):
            ifade = formul.format_map(yazilar)
            if "?" in ifade or sayi_yazisi(eval(ifade, dict(vars(math))), HANE) == sonuc:
                return _harfli(ifade)
    return ""


def _harfli(formul: str) -> str:
    """A formula as people write it. A product's factors stay on one line."""
    return re.sub("[{}]", "", formul).replace(" * ", "\u00a0×\u00a0").replace(" - ", " − ")
