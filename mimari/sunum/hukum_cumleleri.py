"""A verdict as a sentence that names its figures, and its advice as sentences."""

from collections.abc import Iterable

from mimari.deney.hukum import OGRENME_PAYI, PATLAMA, Hukum
from mimari.deney.oneri import Oneri
from mimari.ortak import Sozler, soz

# A field h.… is a figure of `Hukum`.
TANILAR: Sozler = {
    "iraksadi": "The weights grew until they overflowed.",
    "ogrendi": "It learned: test ({h.sonuc.sinama:.4f}) and validation ({h.sonuc.dogrulama:.4f}) "
    "together make {h.gorulmemis:.4f}, against a baseline of {h.gorulmemis_tabani:.4f}.",
    "ezberledi": "It scores {h.sonuc.egitim:.4f} on its training grids, but test "
    "({h.sonuc.sinama:.4f}) and validation ({h.sonuc.dogrulama:.4f}) together make "
    "{h.gorulmemis:.4f}: less than {pay} over their baseline, {h.gorulmemis_tabani:.4f}.",
    "patladi": "The gradient exploded: it began at {h.ilk_egim:.3g} in the first layer, where "
    "about 1 is healthy.",
    "doygun": "The activation is saturated: {h.doyma:.0%} of the units lie where {etkinlik} is "
    "flat, so little gradient gets through them.",
    "olu": "It is dead: none of the {n} training grids sends the first kernels any gradient.",
    "egitilmedi": "It is not trained yet.",
    "sonen": "The gradient faded: only {h.ulasan.pay:.1e} of it gets from the head to the first "
    "kernels, which have moved by {h.hareket:.2g} of their size.",
    "yavas": "The step is too small: the gradient arrives, but with adim={ayar.adim} and "
    "tur={h.tur} the first kernels have moved by only {h.hareket:.2g} of their size.",
    "takildi": "It is stuck: the first kernels moved, but training accuracy is {h.sonuc.egitim:.4f}"
    ", against a baseline of {h.taban:.4f} and {h.ilk_dogruluk:.4f} untrained.",
}
ONERILER: Sozler = {
    "atlama": "Skip connections give the gradient a way round: {o.degisim}.",
    "blok": "No unit sees both runs, so try a block: {o.degisim}.",
    "buyuk olcek": "Try a larger olcek: with {o.degisim}, the gradient begins at {o.egim:.2g}.",
    "kucuk olcek": "Try a smaller olcek: with {o.degisim}, the gradient begins at {o.egim:.2g}.",
    "dal": "Try a smaller branch: {o.degisim}.",
    "buyuk adim": "Try a larger adim: {o.degisim}.",
    "kucuk adim": "Try a smaller adim: {o.degisim}.",
    "tur": "Try more epochs: {o.degisim}.",
}


def hukum_cumlesi(hukum: Hukum) -> str:
    kosum = hukum.sonuc.kosum
    etkinlik = kosum.yapi.etkinlik.sozcuk.replace("relu", "ReLU")
    kalip = soz(TANILAR[hukum.tani])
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
    n = len(hukum.veri.egitim)
    return kalip.format(h=hukum, n=n, pay=OGRENME_PAYI, ayar=kosum.ayar, etkinlik=etkinlik)


def oneri_cumleleri(oneriler: Iterable[Oneri], kaliplar: Sozler = ONERILER) -> str:
    return " ".join(soz(kaliplar[oneri.cins], o=oneri) for oneri in oneriler)
