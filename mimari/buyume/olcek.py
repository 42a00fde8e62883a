"""Standardise each column with the training rows' mean and spread."""

from collections.abc import Sequence
from math import sqrt
from statistics import fmean

from mimari.buyume.temel.hesap import nokta, ortala
from mimari.buyume.temel.matris import Satirlar, Vektor, devrik

SABIT = 1e-14  # a column whose spread is under this share of its size varies by rounding alone
UZAK = 1e6  # a value further than this many deviations away counts as this far


class SutunOlcegi:
    """x ↦ (x − mean) / deviation, worked in units of the largest |x| so that nothing overflows."""

    def __init__(self, sutun: Sequence[float]) -> None:
        self.birim = max(map(abs, sutun)) or 1.0
        kucuk = [x / self.birim for x in sutun]
        farklar = ortala(kucuk)
        self.ortalama = fmean(kucuk)
        self.sapma = sqrt(nokta(farklar, farklar) / len(sutun))

    def uygula(self, sutun: Sequence[float]) -> Vektor:
        if self.sapma < SABIT:
            return [0.0] * len(sutun)
        z = [(x / self.birim - self.ortalama) / self.sapma for x in sutun]
        return z if max(map(abs, z)) < UZAK else [max(-UZAK, min(UZAK, u)) for u in z]

    def geri_al(self, z: float) -> float:
        return (z * self.sapma + self.ortalama) * self.birim


class Olcek:
    def __init__(self, egitim: Satirlar) -> None:
        self.sutunlar = [SutunOlcegi(sutun) for sutun in zip(*egitim)]

    def uygula(self, satirlar: Satirlar) -> list[Vektor]:
        return devrik(olcek.uygula(sutun) for olcek, sutun in zip(self.sutunlar, zip(*satirlar)))
