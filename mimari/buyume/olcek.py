"""Standardise each column with the training rows' mean and spread. NaN is a missing value."""

from collections.abc import Sequence
from itertools import filterfalse
from math import hypot, isnan, sqrt
from statistics import fmean

from mimari.buyume.temel.hesap import ic_carpim
from mimari.buyume.temel.matris import Satirlar, Vektor, devrik

SABIT = 1e-14  # a column whose spread is under this share of its size varies by rounding alone
UZAK = 1e6  # a value further than this many deviations away counts as this far


class SutunOlcegi:
    """x ↦ (x − mean) / deviation, worked in units of the largest |x| so that nothing overflows.

    A missing value stands for the mean: it adds nothing to the squares, and becomes 0.
    """

    def __init__(self, sutun: Sequence[float]) -> None:
        bilinen = list(filterfalse(isnan, sutun)) or [0.0]
        self.birim = birim = max(map(abs, bilinen)) or 1.0
        kucuk = [x / birim for x in bilinen]
        self.ortalama = ortalama = fmean(kucuk)
        farklar = [x - ortalama for x in kucuk]
        self.sapma = sqrt(ic_carpim(farklar, farklar) / len(sutun))

    def uygula(self, sutun: Sequence[float]) -> Vektor:
        birim, ortalama, sapma = self.birim, self.ortalama, self.sapma
        if sapma < SABIT:
            return [0.0] * len(sutun)
        z = [0.0 if isnan(x) else (x / birim - ortalama) / sapma for x in sutun]
        return z if hypot(*z) < UZAK else [max(-UZAK, min(UZAK, u)) for u in z]

    def geri_al(self, z: float) -> float:
        return (z * self.sapma + self.ortalama) * self.birim


class Olcek:
    def __init__(self, egitim: Satirlar) -> None:
        self.sutunlar = [SutunOlcegi(sutun) for sutun in zip(*egitim)]

    def uygula(self, satirlar: Satirlar) -> list[Vektor]:
        return devrik(olcek.uygula(sutun) for olcek, sutun in zip(self.sutunlar, zip(*satirlar)))
