"""Finite differences: the slope of a loss along one weight, and how far it can be trusted."""

import sys
from collections.abc import Callable
from itertools import pairwise
from math import frexp, fsum, inf, isfinite, ldexp, nan
from typing import NamedTuple

EN_AZ_GURULTU = 8 * sys.float_info.epsilon  # a loss's least rounding, as a share of its size
# A kink near the weight is often outside a shorter step, and a steep curve is smooth within one.
# Powers of two move a weight without rounding.
ADIMLAR = tuple(2.0**-us for us in range(13, 45, 4))
Egri = Callable[[float], float]  # the loss along a line
SayisalEgim = tuple[float, float] | None  # its slope, with the error from noise; None at a kink


class Olcum(NamedTuple):
    """One weight's two gradients. `durum` is "dogru", "hatali", "kirik" or "kucuk"."""

    yol: tuple[int, ...]  # (2, 0) is agirliklar[2][0]
    verilen: float
    sayisal: float
    hata: float  # |verilen − sayisal| over the larger of the two
    durum: str


def adim_birimi(agirlik: float) -> float:
    """The power of two that steps are a share of: 1, or about the size of a larger weight."""
    return ldexp(0.5, frexp(max(1.0, abs(agirlik)))[1])


def sayisal_egim(artis: Egri, birim: float, gurultu: float, tolerans: float) -> SayisalEgim:
    """The slope at 0. Five points of a smooth curve lie almost on a parabola, so their third and
    fourth differences are tiny. A kink among them makes at least one of the two large."""
    onceki = inf
    for adim in ADIMLAR:
        h = adim * birim
        if gurultu / h > onceki / 4:  # from here on, noise would hide the kink
            break
        a, b, c, d = noktalar = [artis(k * h) for k in (-2, -1, 1, 2)]
        if not all(map(isfinite, noktalar)):
            continue
        egim = fsum([a, -8 * b, 8 * c, -d]) / (12 * h)
        puruz = max(abs(d - 2 * c + 2 * b - a), abs(a - 4 * b - 4 * c + d)) / (2 * h)
        pay = (gurultu + EN_AZ_GURULTU * max(map(abs, noktalar))) / h
        if puruz <= tolerans * abs(egim) / 2 + pay:
            return egim, pay
        onceki = puruz
    return None


def egimi_sina(yol: tuple[int, ...], verilen: float, egimi: SayisalEgim, tolerans: float) -> Olcum:
    """The verdict on one weight's gradient, against its finite difference."""
    sayisal, pay = egimi or (nan, nan)
    if not isfinite(verilen):
        return Olcum(yol, verilen, sayisal, inf, "hatali")
    if egimi is None:
        return Olcum(yol, verilen, nan, nan, "kirik")
    fark = abs(verilen - sayisal)
    boy = max(abs(verilen), abs(sayisal))
    if fark > tolerans * boy + 2 * pay:
        return Olcum(yol, verilen, sayisal, fark / boy, "hatali")
    if boy <= 1000 * pay:
        return Olcum(yol, verilen, sayisal, 0.0, "kucuk")
    return Olcum(yol, verilen, sayisal, fark / boy, "dogru")


def gurultu_olc(kayip: Egri) -> float:
    """The rounding noise of a loss along a line, which cancellation or 32 bits can make large.

    Take the shortest steps that change the loss at all. Over those a smooth curve has no fourth
    difference, so what is left of it is noise. The points lie to one side of a kink at 0.
    """
    for us in range(40, 6, -3):
        degerler = [kayip(k * 2.0**-us) for k in range(1, 10)]
        if all(map(isfinite, degerler)) and len(set(degerler)) > 5:
            for _ in range(4):
                degerler = [b - a for a, b in pairwise(degerler)]
            return max(map(abs, degerler))
    return 0.0
