"""Other activations for the stack. Each is a pair, shaped like `relu` and `relu_geri`."""

from collections.abc import Iterable, Mapping
from functools import partial, reduce
from math import sqrt, tanh
from operator import add, mul

from mimari import egim, yigin
from mimari.egim import HaritaEgimi
from mimari.ortak.ayar import GirdiHatasi
from mimari.ortak.ek import EkIslev
from mimari.ortak.sigmoid import sigmoid
from mimari.yigin import Etkinlik, Geri, Harita, Ileri

SIZINTI = 0.1
NORM_PAYI = 1e-5  # keeps a flat map from being divided by 0


def sizan(z: Harita) -> Harita:
    """The leaky ReLU."""
    return [u if u > 0.0 else SIZINTI * u for u in z]


def sizan_geri(z: Harita, d_cikti: HaritaEgimi) -> HaritaEgimi:
    return {hucre: d if z[hucre] > 0.0 else SIZINTI * d for hucre, d in d_cikti.items()}


def tanjant(z: Harita) -> Harita:
    return list(map(tanh, z))


def tanjant_geri(z: Harita, d_cikti: HaritaEgimi) -> HaritaEgimi:
    """tanh′ = 1 − tanh²"""
    return {hucre: d * (1.0 - tanh(z[hucre]) ** 2) for hucre, d in d_cikti.items()}


def sigmoid_geri(z: Harita, d_cikti: HaritaEgimi) -> HaritaEgimi:
    """σ′ = σ (1 − σ), which is at most ¼."""
    s = sigmoid(z)
    return {hucre: d * s[hucre] * (1.0 - s[hucre]) for hucre, d in d_cikti.items()}


ETKINLIKLER = {  # a line here makes a word of a NET
    "relu": Etkinlik(yigin.relu, egim.relu_geri),
    "sizan": Etkinlik(sizan, sizan_geri),
    "tanh": Etkinlik(tanjant, tanjant_geri),
    "sigmoid": Etkinlik(sigmoid, sigmoid_geri),
}


def norm(z: Harita) -> tuple[Harita, float]:
    """n = (z − mean) / s over the map's cells, and s = √(variance + 1e-5)."""
    ortalama = _topla(z) / len(z)
    farklar = [u - ortalama for u in z]
    s = sqrt(_topla(map(mul, farklar, farklar)) / len(z) + NORM_PAYI)
    return [u / s for u in farklar], s


def norm_geri(n: Harita, s: float, d_n: HaritaEgimi) -> HaritaEgimi:
    """d_z = (d_n − mean(d_n) − n · mean(d_n · n)) / s. Every cell moves the mean and s."""
    if not d_n:
        return {}
    a = _topla(d_n.values()) / len(n)
    b = _topla([d * n[hucre] for hucre, d in d_n.items()]) / len(n)
    return {hucre: (d_n.get(hucre, 0.0) - a - u * b) / s for hucre, u in enumerate(n)}


def normlu(f: Etkinlik) -> Etkinlik:
    """f(norm(z))"""

    def geri(z: Harita, d_cikti: HaritaEgimi) -> HaritaEgimi:
        n, s = norm(z)
        return norm_geri(n, s, f.geri(n, d_cikti))

    return Etkinlik(lambda z: f.ileri(norm(z)[0]), geri)


def carpanli(f: Etkinlik, alfa: float) -> Etkinlik:
    """α · f(z)"""
    return Etkinlik(
        lambda z: [alfa * u for u in f.ileri(z)],
        lambda z, d_cikti: f.geri(z, {hucre: alfa * d for hucre, d in d_cikti.items()}),
    )


def ek_etkinlikleri(islevler: Mapping[str, EkIslev]) -> dict[str, Etkinlik]:
    """The pairs `f` and `f_geri` of the user's file."""
    ciftler = {}
    for ad in islevler:
        if f"{ad}_geri" in islevler:
            ileri: Ileri = partial(_ek_ileri, islevler[ad])
            geri: Geri = partial(_ek_geri, islevler[f"{ad}_geri"])
            ciftler[ad] = Etkinlik(ileri, geri)
    return ciftler


def _ek_ileri(f: EkIslev, z: Harita) -> Harita:
    x = f(list(z))  # a copy, since the backward pass needs z as it was
    try:
        if not isinstance(x, dict) and len(x) == len(z):
            return [float(u + 0.0) for u in x]
    except TypeError:
        pass
    raise GirdiHatasi(
        "{f.yol}, line {f.satir}: {f.ad} must return a list of {n} numbers", f=f, n=len(z)
    )


def _ek_geri(f: EkIslev, z: Harita, d_cikti: HaritaEgimi) -> HaritaEgimi:
    d_z = f(list(z), dict(d_cikti))
    try:
        if all(isinstance(hucre, int) and 0 <= hucre < len(z) for hucre in d_z):
            return {hucre: float(d + 0.0) for hucre, d in d_z.items()}
    except (TypeError, AttributeError):
        pass
    raise GirdiHatasi(
        "{f.yol}, line {f.satir}: {f.ad} must return a dict from cell numbers to gradients", f=f
    )


def _topla(sayilar: Iterable[float]) -> float:
    """Left to right: `sum` rounds differently from Python 3.12 on, and `fsum` refuses overflow."""
    return float(reduce(add, sayilar))
