"""The kinds of argument that an exercise may take. Each makes one from a case's numbers."""

import math
from typing import NamedTuple

from mimari.deney.yapi import EN_COK_DERINLIK
from mimari.egim import HaritaEgimi
from mimari.ogrenci.odev.islev import HUCRELER
from mimari.uretec import Uretec
from mimari.yigin import Harita, sigmoid

# What a case's numbers are drawn from. A short list makes ties, and zeros make a case small.
DEGERLER = (
    (0, 0, 0, 0, 0, 0, 1, 2),
    (0, 0, 0, -2, -1, 1, 2, 3),
    (-3, -2, -1, -0.5, 0, 0.5, 1, 2, 3),
    (-3, -2, -1.5, -1, -0.25),
    (0.25, 1, 1.5, 2, 3),
    (-0.0731, -0.00417, 0.00263, 0.0589, 0.314159, -0.271828, 1.41421, -1.73205),
    (-4e-5, -1e-5, 2e-5, 7e-5),
    (-3e-7, -2e-9, 0, 1e-9, 4e-7),
    (1, 1 + 1e-9, 1 - 1e-9),
    (-480.5, -37.25, -7, 6.5, 41.75, 500),
    (-480.5, -250, -101.5),
    (-25_000, -800, 0, 750, 1200, 40_000),  # deep nets reach these, and exp overflows past 709
)


class Cekilis(NamedTuple):
    sayilar: list[float]  # one for each cell
    cins: int  # the row of `DEGERLER` that they are from; later rows make larger cases
    rastgele: Uretec


def cek(cins: int, rastgele: Uretec) -> Cekilis:
    sayilar = [float(DEGERLER[cins][rastgele.tamsayi(len(DEGERLER[cins]))]) for _ in HUCRELER]
    return Cekilis(sayilar, cins, rastgele)


def sayi(cekilis: Cekilis) -> float:
    return cekilis.sayilar[0]


def harita(cekilis: Cekilis) -> Harita:
    """Or a kernel."""
    return cekilis.sayilar


def egim(cekilis: Cekilis) -> HaritaEgimi:
    sayilar, cins, rastgele = cekilis
    hucreler = rastgele.karistir(len(HUCRELER))[: rastgele.tamsayi(2 + cins)]
    return {hucre: sayilar[hucre] for hucre in hucreler}


def olasilik(cekilis: Cekilis) -> float:
    return sigmoid(cekilis.sayilar[0])


def etiket(cekilis: Cekilis) -> int:
    return cekilis.rastgele.tamsayi(2)


def derinlik(cekilis: Cekilis) -> int:
    """No deeper than a net may be, so a recursive answer has room."""
    toplam = math.fsum(cekilis.sayilar[: cekilis.cins + 1])
    return int(abs(toplam)) % (EN_COK_DERINLIK + 1)
