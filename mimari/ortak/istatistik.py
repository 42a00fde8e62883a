"""The t and F distributions, the two tests that use them, and rank correlation.

Sums go through `math.fsum`, which is exact; the built-in `sum` rounds differently from 3.12 on.
"""

import math
from bisect import bisect_left, bisect_right
from collections.abc import Sequence
from statistics import fmean
from typing import NamedTuple

YUVARLAMA = 1e-12  # accuracies that differ by less than this differ by rounding alone


def standart_sapma(degerler: Sequence[float]) -> float:
    """The sample standard deviation of two or more values."""
    if min(degerler) == max(degerler):
        return 0.0
    ortalama = fmean(degerler)
    return math.sqrt(math.fsum((x - ortalama) ** 2 for x in degerler) / (len(degerler) - 1))


def _beta(x: float, y: float, a: float, b: float) -> float:
    """The regularised incomplete beta function I_x(a, b), with y = 1 − x given to keep its digits.

    I_x(a, b) = xᵃ yᵇ / (a B(a, b)) · Σₙ (a + b)ₙ / (a + 1)ₙ · xⁿ,
    where (a)ₙ = a (a + 1) … (a + n − 1).
    """
    if x == 0:
        return 0.0
    if x > (a + 1) / (a + b + 2):  # the terms would grow before they shrink: use the other tail
        return 1 - _beta(y, x, b, a)
    toplam, terim, n = 0.0, 1.0, 0
    while toplam + terim != toplam:
        toplam += terim
        terim *= x * (a + b + n) / (a + 1 + n)
        n += 1
    log_beta = math.lgamma(a) + math.lgamma(b) - math.lgamma(a + b)
    return math.exp(a * math.log(x) + b * math.log(y) - log_beta) * toplam / a


def f_kuyrugu(f: float, pay: int, payda: int) -> float:
    """P(F > f), with `pay` and `payda` degrees of freedom."""
    toplam = payda + pay * f
    return _beta(payda / toplam, pay * f / toplam, payda / 2, pay / 2)


def t_kuyrugu(t: float, serbestlik: int) -> float:
    """P(|T| > t). The square of a t variable is an F variable with one degree of freedom above."""
    return f_kuyrugu(t * t, 1, serbestlik)


def t_esigi(p: float, serbestlik: int) -> float:
    """The t for which P(|T| > t) = p, by bisection."""
    alt, ust = 0.0, 1 / p  # the widest case, one degree of freedom, has t < 1/p
    while alt < (orta := (alt + ust) / 2) < ust:
        if t_kuyrugu(orta, serbestlik) > p:
            alt = orta
        else:
            ust = orta
    return orta


class TTesti(NamedTuple):
    fark: float
    alt: float
    ust: float
    p: float


def t_testi(farklar: Sequence[float]) -> TTesti:
    """The mean of two or more paired differences, its 95% interval, and the two-sided p."""
    fark = fmean(farklar)
    hata = standart_sapma(farklar) / math.sqrt(len(farklar))
    if hata < YUVARLAMA:  # zero variance: every pair differs by the same amount
        return TTesti(fark, fark, fark, 1.0 if abs(fark) < YUVARLAMA else 0.0)
    pay = t_esigi(0.05, len(farklar) - 1) * hata
    return TTesti(fark, fark - pay, fark + pay, t_kuyrugu(fark / hata, len(farklar) - 1))


class FTesti(NamedTuple):
    f: float
    p: float


def f_testi(birinci: Sequence[float], ikinci: Sequence[float], en_az: float = 0.0) -> FTesti:
    """The combined 5x2cv F test, from two models' scores on the ten halves, halving by halving.

    With p_ij the differences and s_i² = Σ_j (p_ij − mean_i)² = (p_i1 − p_i2)² / 2,
    F = Σ p_ij² / (2 Σ s_i²), with 10 and 5 degrees of freedom. The divisor is at least `en_az`.
    """
    farklar = [a - b for a, b in zip(birinci, ikinci, strict=True)]
    pay = math.fsum(p * p for p in farklar)
    payda = math.fsum((a - b) ** 2 for a, b in zip(farklar[::2], farklar[1::2]))
    if payda < en_az - YUVARLAMA:
        payda = en_az
    if pay < YUVARLAMA**2:
        return FTesti(0.0, 1.0)
    if payda < YUVARLAMA**2:
        return FTesti(math.inf, 0.0)
    return FTesti(pay / payda, f_kuyrugu(pay / payda, 10, 5))


def spearman(a: Sequence[float], b: Sequence[float]) -> float | None:
    """The correlation of the ranks, ties sharing their mean rank. None if either is constant."""
    x, y = _siralar(a), _siralar(b)
    payda = math.sqrt(sum(u * u for u in x) * sum(v * v for v in y))
    return sum(u * v for u, v in zip(x, y)) / payda if payda else None


def _siralar(degerler: Sequence[float]) -> list[int]:
    """Twice each rank's distance from the mean rank: the values below, less the values above."""
    sirali = sorted(degerler)
    return [bisect_left(sirali, x) - (len(sirali) - bisect_right(sirali, x)) for x in degerler]
