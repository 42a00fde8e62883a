"""Training by stochastic gradient descent, and accuracy (MI26, MI27)."""

import math
from collections.abc import Callable, Sequence

from mimari.egim import Egim, izgara_egimi
from mimari.uretec import Uretec
from mimari.veri import Izgara
from mimari.yigin import Ag, ileri


def adim_at(ag: Ag, egim: Egim, adim: float) -> None:
    """w ← w − adim · ∂loss/∂w, for every weight and bias."""
    for katman, d_katman in egim.katmanlar.items():
        katman.sapma -= adim * d_katman.sapma
        for yer, d in enumerate(d_katman.agirliklar):
            katman.agirliklar[yer] -= adim * d


def egit(
    ag: Ag,
    izgaralar: Sequence[Izgara],
    tur: int,
    adim: float,
    tohum: int | Uretec,
    tur_sonu: Callable[[Ag], None] | None = None,
) -> int | None:
    """Train `ag` in place: a step for each grid, in a new order in each of `tur` epochs.

    Returns None, or the epoch in which the run diverged: a weight stopped being finite.
    `tur_sonu` may look at the network after each epoch. To stop and go on, pass a `Uretec` in
    place of the seed, and pass the same one again: the shuffles continue where they were.
    """
    rastgele = tohum if isinstance(tohum, Uretec) else Uretec(tohum)
    for no in range(1, tur + 1):
        for i in rastgele.karistir(len(izgaralar)):
            adim_at(ag, izgara_egimi(ag, izgaralar[i]), adim)
        if not all(map(math.isfinite, ag.parametreler())):
            return no
        if tur_sonu:
            tur_sonu(ag)
    return None


def dogruluk(ag: Ag, izgaralar: Sequence[Izgara]) -> float:
    """The share of grids labelled right. NaN if an output overflowed: that is no answer."""
    dogru = 0
    for izgara in izgaralar:
        olasilik = ileri(ag, izgara).olasilik
        if math.isnan(olasilik):
            return math.nan
        if (olasilik >= 0.5) == izgara.etiket:
            dogru += 1
    return dogru / len(izgaralar)
