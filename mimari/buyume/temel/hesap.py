"""The small pieces of mathematics that all three models share."""

from collections.abc import Iterable, Iterator, Sequence
from math import exp, fsum, log, sqrt
from operator import mul, neg, sub, truediv

from mimari.buyume.temel.matris import Matris, Satirlar, Vektor
from mimari.uretec import Uretec

EN_AZ_OLASILIK = 1e-100  # keeps log p and 1/p finite
Parti = tuple[Matris, list[int]]  # a batch's rows, and their classes


def ic_carpim(a: Iterable[float], b: Iterable[float]) -> float:
    return fsum(map(mul, a, b))


def harmanla(paylar: Iterable[float], vektorler: Satirlar, taban: float = 0.0) -> Vektor:
    """taban + Σ pay · vektor. For a few vectors used once, which would not repay packing."""
    toplam = [taban] * len(vektorler[0])
    for pay, vektor in zip(paylar, vektorler):
        toplam = [t + pay * u for t, u in zip(toplam, vektor)]
    return toplam


def softmax(z: Satirlar) -> list[Vektor]:
    """p_k = exp(z_k) / Σ exp(z), for many cases at once: z[k] holds class k's value in each."""
    tepeler = list(map(max, zip(*z)))  # taken off first, so that exp cannot overflow
    usler = [list(map(exp, map(sub, z_k, tepeler))) for z_k in z]
    toplamlar = list(map(fsum, zip(*usler)))
    return [list(map(truediv, us, toplamlar)) for us in usler]


def log_kayip(p: Sequence[float]) -> float:
    """The mean of −log p, where p is the probability given to each row's true class."""
    return -fsum([log(u + EN_AZ_OLASILIK) for u in p]) / len(p)


def artiklar(p: Satirlar, y: Sequence[int]) -> list[Vektor]:
    """onehot(y) − p, class by class: what the model still gets wrong."""
    e = [list(map(neg, p_k)) for p_k in p]
    for i, sinif in enumerate(y):
        e[sinif][i] += 1.0
    return e


def ortala(v: Sequence[float]) -> Vektor:
    ortalama = fsum(v) / len(v)
    return [u - ortalama for u in v]


def en_buyuk(v: Sequence[float]) -> int:
    """The place of the first maximum."""
    return v.index(max(v))


def birli(satirlar: Satirlar) -> Matris:
    """The rows (x, 1). A weight vector's last entry meets the 1, so it is the bias."""
    return Matris([[*satir, 1.0] for satir in satirlar])


def partiler(x: Matris, y: Sequence[int], boy: int, rastgele: Uretec) -> Iterator[Parti]:
    """One epoch: all the rows, shuffled, in batches."""
    if len(y) <= boy:  # the order within a batch does not matter
        yield x, list(y)
        return
    sira = rastgele.karistir(len(y))
    for bas in range(0, len(sira), boy):
        parti = sira[bas : bas + boy]
        yield x.sec(parti), [y[i] for i in parti]


class Adam:
    """m ← 0.9 m + 0.1 g;  v ← 0.999 v + 0.001 g²;  w ← w − adim · m̂ / (√v̂ + 1e-8).

    m̂ = m / (1 − 0.9ᵗ) and v̂ = v / (1 − 0.999ᵗ) undo the pull of the zero start. A weight whose
    gradient has always been 0 has m = 0 and never moves.
    """

    def __init__(self, agirliklar: Iterable[Vektor], adim: float) -> None:
        self.adim = adim
        self.t = 0
        self.momentler = [([0.0] * len(w), [0.0] * len(w)) for w in agirliklar]

    def ilerlet(self, agirliklar: Iterable[Vektor], egimler: Iterable[Vektor]) -> None:
        """Take one step, in place."""
        self.t += 1
        kok = sqrt(1 - 0.999**self.t)
        adim, pay = self.adim * kok / (1 - 0.9**self.t), 1e-8 * kok  # both hats, taken out once
        for w, egim, (m, v) in zip(agirliklar, egimler, self.momentler):
            for i, g in enumerate(egim):
                m[i] = m_i = 0.9 * m[i] + 0.1 * g
                v[i] = v_i = 0.999 * v[i] + 0.001 * g * g
                w[i] -= adim * m_i / (sqrt(v_i) + pay)
