"""The words of a NET. All that is known of a word is its entry in `SOZCUKLER`, at the end."""

import pickle
import re
from collections.abc import Callable, Iterable
from functools import partial, reduce
from math import inf, sqrt, tanh
from numbers import Real
from operator import add, mul
from typing import Any, NamedTuple

from mimari import egim, yigin
from mimari.egim import HaritaEgimi
from mimari.ortak import cevrilecek, kesir, sinirla
from mimari.ortak.sigmoid import sigmoid
from mimari.yigin import Geri, Harita, Ileri

DERSIN_OLCEGI = "1/3"  # as a word has it, since no short decimal is exact
SIZINTI = 0.1
NORM_PAYI = 1e-5  # keeps a flat map from being divided by 0


class Basamak(NamedTuple):
    """One step from a layer's z toward its output: a pair shaped like `relu` and `relu_geri`.

    The formulas show one cell's arithmetic. They may name its input z, its output y, the output's
    gradient d, the slope `turev`, and whatever `sayilar` works out from the map and its gradient.
    Where a formula is missing, or does not give the result, the step's name is shown in its place.
    """

    ileri: Ileri
    geri: Geri
    formul: str = ""
    formul_geri: str = "{d} * {turev}"
    sayilar: Callable[[Harita, HaritaEgimi], dict[str, float]] | None = None
    geri_notu: str = ""  # what the names in `formul_geri` mean
    sozcuk: str = ""  # filled in when a NET is read


class Sozcuk(NamedTuple):
    """Two words that set one field contradict each other, but "once" and "sonra" hold any number
    of steps: those that a block takes before its activation, and after it."""

    alan: str  # the field of `Yapi` that it sets
    deger: Any  # its value there; for a word name=N, a function of the text N
    aciklama: str  # what a student is told
    ornek: str = ""  # for a word name=N, an N worth trying
    dala_ozgu: bool = False  # it tames the branch beside a skip, so it needs atlamali


# The fields that a word may set, and the type of each.
ALANLAR: dict[str, Any] = {
    "etkinlik": Basamak,
    "once": Basamak,
    "sonra": Basamak,
    "cekirdek": tuple,
    "odev": tuple,
    "kanal": int,
    "tur": int,
    "olcek": Real,
    "adim": Real,
}


def sizan(z: Harita) -> Harita:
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


def norm_sayilari(z: Harita, d_n: HaritaEgimi) -> dict[str, float]:
    ortalama = _topla(z) / len(z)
    farklar = [u - ortalama for u in z]
    yayilim = sqrt(_topla(map(mul, farklar, farklar)) / len(z) + NORM_PAYI)
    ort_d = _topla(d_n.values()) / len(z)
    ort_dy = _topla([d * (farklar[hucre] / yayilim) for hucre, d in d_n.items()]) / len(z)
    return {"ort_z": ortalama, "yayilim": yayilim, "ort_d": ort_d, "ort_dy": ort_dy}


def norm(z: Harita) -> Harita:
    """y = (z − mean) / √(variance + 1e-5), over the map's cells."""
    ortalama, yayilim, _, _ = norm_sayilari(z, {}).values()
    return [(u - ortalama) / yayilim for u in z]


def norm_geri(z: Harita, d_y: HaritaEgimi) -> HaritaEgimi:
    """d_z = (d_y − mean(d_y) − y · mean(d_y · y)) / spread: each cell moves the mean and spread."""
    if not d_y:
        return {}
    ortalama, yayilim, ort_d, ort_dy = norm_sayilari(z, d_y).values()
    y = [(u - ortalama) / yayilim for u in z]
    return {h: (d_y.get(h, 0.0) - ort_d - u * ort_dy) / yayilim for h, u in enumerate(y)}


def carp(alfa: float, z: Harita) -> Harita:
    return [alfa * u for u in z]


def carp_geri(alfa: float, z: Harita, d_cikti: HaritaEgimi) -> HaritaEgimi:
    return {hucre: alfa * d for hucre, d in d_cikti.items()}


def dal(metin: str) -> Basamak:
    a = kesir(metin)
    sinirla("dal", a, 0, inf, tam=False)
    return Basamak(partial(carp, a), partial(carp_geri, a), f"{a} * {{z}}", f"{a} * {{d}}")


def olcek(metin: str) -> float:
    return yigin.OLCEK if metin == DERSIN_OLCEGI else kesir(metin)


def _topla(sayilar: Iterable[float]) -> float:
    """Left to right: `sum` rounds differently from Python 3.12 on, and `fsum` refuses overflow."""
    return float(reduce(add, sayilar, 0.0))


RELU = Basamak(yigin.relu, egim.relu_geri, "max({z}, 0)", sozcuk="relu")
NORM_GERI = "({d} - {ort_d} - {y} * {ort_dy}) / {yayilim}"
NORM_NOTU = cevrilecek("ort_d is the mean of d over the map, and ort_dy that of d × y.")
SOZCUKLER = {
    "relu": Sozcuk(
        "etkinlik",
        RELU,
        "The lesson's activation. Its slope (turev) is 1 above 0, and 0 elsewhere.",
    ),
    "sizan": Sozcuk(
        "etkinlik",
        Basamak(sizan, sizan_geri, f"max({{z}}, {SIZINTI} * {{z}})"),
        "A leaky ReLU. Its slope (turev) is 1 above 0, and 0.1 elsewhere.",
    ),
    "tanh": Sozcuk(
        "etkinlik",
        Basamak(tanjant, tanjant_geri, "tanh({z})", "{d} * (1 - {y} * {y})"),
        "A smooth activation from -1 to 1. Its slope is 1 at 0, and fades far from 0.",
    ),
    "sigmoid": Sozcuk(
        "etkinlik",
        Basamak(sigmoid, sigmoid_geri, "0.5 + 0.5 * tanh({z} / 2)", "{d} * {y} * (1 - {y})"),
        "The activation 1 / (1 + exp(-z)), from 0 to 1. Its slope is at most 0.25.",
    ),
    "norm": Sozcuk(
        "once",
        Basamak(
            norm, norm_geri, "({z} - {ort_z}) / {yayilim}", NORM_GERI, norm_sayilari, NORM_NOTU
        ),
        "Before a block's activation, take the map's mean (ort_z) off each cell, and divide by "
        "its spread (yayilim), which is sqrt(variance + 1e-5).",
    ),
    "he": Sozcuk("olcek", sqrt(6 / 9), "Kernels start larger: within sqrt(6/9) of 0."),
    "ozdes": Sozcuk(
        "cekirdek",
        (0.0, 0.0, 0.0, 0.0, 1.0, 0.0, 0.0, 0.0, 0.0),
        "The blocks' kernels start as the identity, which passes a map on unchanged.",
    ),
    "sifir": Sozcuk("cekirdek", (0.0,) * 9, "The blocks' kernels start as zeros."),
    "dal": Sozcuk("sonra", dal, "Scale the branch beside a skip: x + N * f(z).", "0.1", True),
    "odev": Sozcuk("odev", (), "The steps in your --ek homework run in place of ours."),
    "kanal": Sozcuk("kanal", int, "N channels in place of two.", "4"),
    "olcek": Sozcuk("olcek", olcek, "This net's kernels start within N of 0.", "1"),
    "adim": Sozcuk("adim", kesir, "This net learns with a step size of N.", "0.01"),
    "tur": Sozcuk("tur", int, "This net trains for N epochs.", "50"),
}


def _sozcugu_denetle(ad: str, sozcuk: Sozcuk) -> None:
    """Refuse, at import, an entry that would fail only later: in a worker, or on the page."""
    if not re.fullmatch("[a-z][a-z0-9_]*", ad):
        raise TypeError(f"the word {ad!r} must be in lower-case ASCII")
    if sozcuk.alan not in ALANLAR:
        raise TypeError(f"the word {ad} must set one of {', '.join(ALANLAR)}")
    deger = sozcuk.deger(sozcuk.ornek) if sozcuk.ornek else sozcuk.deger
    if not isinstance(deger, ALANLAR[sozcuk.alan]):
        raise TypeError(f"the word {ad} must give a {ALANLAR[sozcuk.alan].__name__}")
    if sozcuk.alan == "cekirdek" and len(deger) != 9:
        raise TypeError(f"the word {ad} must give the nine weights of a kernel")
    try:
        pickle.dumps(deger)
    except (pickle.PicklingError, AttributeError):
        raise TypeError(f"the word {ad} needs top-level functions, which workers find") from None


for _ad, _sozcuk in SOZCUKLER.items():
    _sozcugu_denetle(_ad, _sozcuk)


def yazilisi(ad: str) -> str:
    return f"{ad}=N" if SOZCUKLER[ad].ornek else ad
