"""A verdict as a sentence that names its figures, and the advice that follows from it."""

from mimari.deney.hukum import OGRENME_PAYI, PATLAMA, Hukum
from mimari.deney.sozcukler import SOZCUKLER
from mimari.ortak import Sozler, soz

# A field h.… is a figure of `Hukum`.
TANILAR: Sozler = {
    "iraksadi": "The weights grew until they overflowed.",
    "ogrendi": "It learned: on unseen grids, test and validation together, it scores "
    "{h.gorulmemis:.4f} against a baseline of {h.gorulmemis_tabani:.4f}.",
    "ezberledi": "It fits its training grids, but on test and validation together it scores "
    "{h.gorulmemis:.4f}: less than {pay} over their baseline, {h.gorulmemis_tabani:.4f}.",
    "patladi": "It exploded, and then shut: its first gradient was {h.ilk_egim:.3g}, and its first "
    "kernels moved by {h.hareket:.3g} times their size.",
    "olu": "It is dead: none of the {n} training grids sends the first kernels any gradient.",
    "egitilmedi": "It is not trained yet.",
    "sonen": "The gradient faded: only {h.ulasan.pay:.1e} of it gets from the head to the first "
    "kernels, which have moved by {h.hareket:.2g} of their size.",
    "yavas": "The step is too small: the gradient arrives, but with adim={ayar.adim} and "
    "tur={h.tur} the first kernels have moved by only {h.hareket:.2g} of their size.",
    "takildi": "It is stuck: the first kernels moved, but training accuracy is {h.sonuc.egitim:.4f}"
    ", against a baseline of {h.taban:.4f} and {h.ilk_dogruluk:.4f} untrained.",
}
ONERILER: Sozler = {  # the other verdicts come of weights that grew too far
    "ogrendi": "Try kiyasla, to see whether other seeds do as well.",
    "olu": "Try another --baslangic, a smaller adim or another olcek.",
    "egitilmedi": "Try some epochs.",
    "sonen": "Try a larger olcek, adim or tur.",
    "yavas": "Try a larger adim, or more epochs.",
    "takildi": "Try more epochs or another adim; or more blocks, if a unit sees too little.",
}


def hukum_cumlesi(hukum: Hukum) -> str:
    kosum = hukum.sonuc.kosum
    n = len(hukum.veri.egitim)
    cumle = soz(TANILAR[hukum.tani], h=hukum, n=n, pay=OGRENME_PAYI, ayar=kosum.ayar)
    if hukum.tani in ("olu", "patladi") and hukum.ulasan.haritaya:
        ad = kosum.yapi.etkinlik.sozcuk
        kalip = soz("On {n} grids it reaches the first map, where a shut {etkinlik} stops it.")
        cumle += " " + kalip.format(
            n=hukum.ulasan.haritaya, etkinlik="ReLU" if ad == "relu" else ad
        )
    elif hukum.tani == "patladi":
        cumle += " " + soz("No training grid now sends them a gradient.")
    return cumle


def oneri(hukum: Hukum) -> str:
    """The verdict's advice, led by what this net's own structure suggests."""
    yapi = hukum.sonuc.kosum.yapi
    genel = soz(ONERILER.get(hukum.tani) or "Try a smaller adim, a smaller olcek or fewer blocks.")
    if hukum.tani in ("ogrendi", "yavas") or not yapi.derinlik:
        return genel
    if yapi.atlamali and not hukum.ilk_egim < PATLAMA:
        dal = ", ".join(f"{ad}={s.ornek}" for ad, s in SOZCUKLER.items() if s.dala_ozgu)
        return soz("The gradient explodes, so try a smaller branch: {dal}.", dal=dal) + f" {genel}"
    if not yapi.atlamali and hukum.tani in ("olu", "sonen"):
        ag = yapi.ile(atlamali=True)
        if set(yapi.cekirdek) == {0}:  # no seed, step or scale opens a plain stack of zeros
            return soz("Try skip connections ({ag}), or a start other than sifir.", ag=ag)
        return soz("Skip connections give the gradient a way round: {ag}.", ag=ag) + f" {genel}"
    return genel
