"""What to change in a run that has not learned. benchmarks/oneriler.py follows this advice."""

import math
from collections.abc import Callable, Iterator
from dataclasses import replace
from typing import NamedTuple

from mimari.deney import ders
from mimari.deney.hukum import KIPIRDAMA, PATLAMA, Hukum
from mimari.deney.kosum import EN_COK_TUR, Ayar, Kosum
from mimari.deney.sozcukler import SOZCUKLER

OLCEKLER = (0.03, 0.1, 0.3, 0.5, 1.0, 2.0, 3.0)
KUCUK_ADIM = 0.01  # under this, a net hardly learns in the lesson's 25 epochs
KAZANC = 2  # another scale is advised only if it brings the gradient this many times nearer to 1


class Oneri(NamedTuple):
    cins: str
    degisim: str  # a word to give the net, or a whole NET
    egim: float = math.nan  # with another scale, the first gradient that it gives


def oneriler(hukum: Hukum, ilk_egim: Callable[[Kosum], float] = ders.ilk_egim) -> Iterator[Oneri]:
    """Each is to be tried by itself."""
    tani = hukum.tani
    kosum = hukum.sonuc.kosum
    yapi = kosum.yapi
    if tani in ("ogrendi", "egitilmedi"):
        return
    if kosum.ayar.gorev == "yakinlik" and not yapi.derinlik:
        yield Oneri("blok", str(yapi.ile(derinlik=1)))
        return
    if tani in ("olu", "sonen") and yapi.derinlik and not yapi.atlamali:
        yield Oneri("atlama", str(yapi.ile(atlamali=True)))
    if tani in ("olu", "sonen", "patladi", "doygun", "iraksadi"):
        yield from _olcek(hukum, ilk_egim)
    if not hukum.ilk_egim <= PATLAMA and yapi.atlamali and yapi.derinlik and not yapi.sonra:
        yield Oneri("dal", f"dal={SOZCUKLER['dal'].ornek}")
    yield from _adim(hukum)


def _olcek(hukum: Hukum, ilk_egim: Callable[[Kosum], float]) -> Iterator[Oneri]:
    """It is measured, since no rule would do: larger weights raise the gradient under ReLU, lower
    it under norm, and under tanh raise it only until they saturate the activation."""
    kosum = hukum.sonuc.kosum
    simdiki = kosum.ayar.olcek
    adaylar = [olcek for olcek in OLCEKLER if olcek < simdiki or hukum.tani != "doygun"]
    egimler = {u: ilk_egim(replace(kosum, yapi=kosum.yapi.ile(olcek=u))) for u in adaylar}
    for olcek in sorted(egimler, key=lambda u: _birden_uzakligi(egimler[u]))[:1]:
        if KAZANC * _birden_uzakligi(egimler[olcek]) < _birden_uzakligi(hukum.ilk_egim):
            cins = "kucuk olcek" if olcek < simdiki else "buyuk olcek"
            yield Oneri(cins, f"olcek={olcek:g}", egimler[olcek])


def _birden_uzakligi(egim: float) -> float:
    """How many times larger or smaller than 1 it is."""
    return max(egim, 1 / egim) if 0 < egim < math.inf else math.inf


def _adim(hukum: Hukum) -> Iterator[Oneri]:
    """The lesson's step, if this one errs the way that the verdict suggests."""
    tani = hukum.tani
    adim = hukum.sonuc.kosum.ayar.adim
    kipirdadi = hukum.hareket >= KIPIRDAMA or tani == "iraksadi"
    if kipirdadi and adim > Ayar.adim:
        yield Oneri("kucuk adim", f"adim={Ayar.adim}")
    elif tani in ("yavas", "takildi") and adim < Ayar.adim:
        yield Oneri("buyuk adim", f"adim={Ayar.adim}")
    elif tani in ("yavas", "takildi"):
        yield Oneri("tur", f"tur={min(max(4 * hukum.tur, Ayar.tur), EN_COK_TUR)}")
    elif kipirdadi and adim > KUCUK_ADIM and hukum.ilk_egim <= PATLAMA:
        yield Oneri("kucuk adim", f"adim={KUCUK_ADIM}")
