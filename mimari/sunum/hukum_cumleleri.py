"""A verdict as a sentence that names its figures, and the reason for its advice."""

import math

from mimari.deney.hukum import OGRENME_PAYI, PATLAMA, Hukum
from mimari.deney.kosum import Ayar
from mimari.deney.oneri import DERINLIK, Oneri, aciklar
from mimari.ortak import Sozler, soz

# A field h.… is a figure of `Hukum`.
TANILAR: Sozler = {
    "iraksadi": "The weights grew until the values overflowed.",
    "ogrendi": "It learned: test ({h.sonuc.sinama:.4f}) and validation ({h.sonuc.dogrulama:.4f}) "
    "together make {h.gorulmemis:.4f}, against a baseline of {h.gorulmemis_tabani:.4f} on those "
    "grids.",
    "ezberledi": "It scores {h.sonuc.egitim:.4f} on its training grids, but test "
    "({h.sonuc.sinama:.4f}) and validation ({h.sonuc.dogrulama:.4f}) together make "
    "{h.gorulmemis:.4f}: less than {pay} over their baseline, {h.gorulmemis_tabani:.4f}.",
    "patladi": "The gradient exploded: it began at {h.ilk_egim:.3g} in the first layer, where "
    "about 1 is healthy.",
    "doygun": "The activation is saturated: {doyma:.0f}% of the units lie where {etkinlik} is "
    "flat, so little gradient gets through them.",
    "olu": "It is dead: none of the {n} training grids sends the first kernels any gradient.",
    "egitilmedi": "It is not trained yet.",
    "sonen": "The gradient faded: only {h.ulasan.pay:.1e} of it gets from the head to the first "
    "kernels, which have moved by {h.hareket:.2g} of their size.",
    "yavas": "The gradient arrives, but in {h.tur} epochs the first kernels have moved by only "
    "{h.hareket:.2g} of their size.",
    "takildi": "It is stuck: the first kernels moved, but training accuracy is {h.sonuc.egitim:.4f}"
    ", against a baseline of {h.taban:.4f} on those grids and {h.ilk_dogruluk:.4f} untrained.",
}
# Why each kind of departure may be the cause. The field o is the `Oneri`.
NEDENLER: Sozler = {
    "bloksuz": "No 3x3 kernel covers both runs, so this task needs a block to relate them.",
    "az tur": "It has had only {h.tur} of the lesson's {ders.tur} epochs.",
    "buyuk adim": "With {o.eski}, the step is larger than the lesson's {ders.adim}, and can throw "
    "the weights past anything that works.",
    "kucuk adim": "With {o.eski}, the step is smaller than the lesson's {ders.adim}, so the "
    "weights move more slowly.",
    "buyuk olcek": "With {o.eski}, the weights start larger than the lesson's, which can blow "
    "the values up or leave units shut or flat.",
    "kucuk olcek": "With {o.eski}, the weights start smaller than the lesson's, and the values and "
    "the gradient pass through them.",
    "duz": "In a plain stack the gradient must pass every block; skips give it a way round.",
    "derin": "Every block rescales the gradient, and the lesson trains at most {derinlik} of them.",
    "sozcuk": "The lesson's net with skips usually learns, and this one departs from it by "
    "{o.eski}.",
}


def hukum_cumlesi(hukum: Hukum) -> str:
    kosum = hukum.sonuc.kosum
    etkinlik = kosum.yapi.etkinlik.sozcuk.replace("relu", "ReLU")
    kalip = soz(TANILAR[hukum.tani])
    if hukum.tani in ("yavas", "takildi") and hukum.tur < Ayar.tur:  # it is too soon to say either
        kalip = soz(
            "It has not learned yet: training accuracy is {h.sonuc.egitim:.4f}, against a baseline "
            "of {h.taban:.4f} on those grids and {h.ilk_dogruluk:.4f} untrained."
        )
    elif hukum.tani == "yavas" and kosum.ayar.adim < Ayar.adim:
        kalip = soz(
            "The step is too small: the gradient arrives, but with adim={ayar.adim} and "
            "tur={h.tur} the first kernels have moved by only {h.hareket:.2g} of their size."
        )
    if hukum.tani == "iraksadi" and math.isnan(hukum.ilk_dogruluk):
        kalip = soz("The values overflowed from the start, with the initial weights.")
    if hukum.tani == "patladi" and hukum.ilk_egim <= PATLAMA:
        kalip = soz("It exploded: the first kernels moved by {h.hareket:.3g} times their size.")
    if hukum.tani in ("olu", "patladi") and not hukum.ulasan.cekirdege:
        if hukum.ulasan.haritaya:
            kalip += " " + soz(
                "On {h.ulasan.haritaya} grids a gradient reaches the first map, where a shut "
                "{etkinlik} stops it."
            )
        elif hukum.tani == "patladi":
            kalip += " " + soz("No training grid now sends the first kernels a gradient.")
    sayilar = {"n": len(hukum.veri.egitim), "pay": OGRENME_PAYI, "doyma": 100 * hukum.doyma}
    return kalip.format(h=hukum, ayar=kosum.ayar, etkinlik=etkinlik, **sayilar)


def oneri_nedeni(hukum: Hukum, oneri: Oneri | None) -> str:
    """Why this departure is to be undone; or that none is left."""
    if oneri is None:
        return soz(
            "Nothing is left to undo: these are the lesson's own settings, and from some initial "
            "weights even they do not learn."
        )
    if aciklar(oneri.cins, hukum):
        kalip = soz(NEDENLER[oneri.cins])
    elif oneri.cins == "duz":
        kalip = soz("The lesson's net with skips usually learns, and this stack has no skips.")
    else:
        kalip = soz(NEDENLER["sozcuk"])
    if oneri.atlama_da:
        kalip += " " + soz(
            "That change alone would leave a plain stack, where the gradient must pass every "
            "block, so add skips too."
        )
    return kalip.format(h=hukum, o=oneri, ders=Ayar, derinlik=DERINLIK)
