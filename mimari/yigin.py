"""The stack, and its forward pass (MI20 to MI23, MI25).

    grid ─ 3x3 kernel, ReLU, 4x4 pool ─ block ─ … ─ block ─ largest cell ─┐ channel 0
    12x12                               3x3         3x3                   ├─ head ─ probability
    grid ─ 3x3 kernel, ReLU, 4x4 pool ─ block ─ … ─ block ─ largest cell ─┘ channel 1

The two channels meet only in the head, so most functions here handle one channel.
"""

import math
from dataclasses import dataclass

from mimari.uretec import Uretec
from mimari.veri import HAVUZ, YAN, Izgara, Yama, komsular

KANAL = 2
OLCEK = 1 / 3
KOMSULAR = komsular(YAN)

Harita = list[float]  # a 3x3 map, in row order


@dataclass(slots=True, eq=False)
class Katman:
    """z = sapma + Σ weight · input. The weights are a 3x3 kernel, or the head's one per channel."""

    agirliklar: list[float]
    sapma: float = 0.0


@dataclass(slots=True)
class Ag:
    kanallar: list[list[Katman]]  # kanallar[k][0] is channel k's first layer; the rest are blocks
    bas: Katman
    atlamali: bool

    def katmanlar(self) -> list[Katman]:
        return [katman for kanal in self.kanallar for katman in kanal] + [self.bas]

    def parametreler(self) -> list[float]:
        return [w for katman in self.katmanlar() for w in (*katman.agirliklar, katman.sapma)]


@dataclass(slots=True)
class KanalGecisi:
    """What one channel's forward pass saves for its backward pass."""

    kazananlar: list[int]  # the patch that won each pooling window
    haritalar: list[Harita]  # each layer's output; the next block's input
    zler: list[Harita]  # each layer's values before ReLU


@dataclass(slots=True)
class Gecis:
    izgara: Izgara
    kanallar: list[KanalGecisi]
    tepeler: list[float]  # the head's inputs: the largest cell of each channel's last map
    logit: float
    olasilik: float


def kur(derinlik: int, atlamali: bool, tohum: int, olcek: float = OLCEK) -> Ag:
    """MI25: every kernel weight is uniform in ±olcek, whatever the depth; biases start at 0."""
    rastgele = Uretec(tohum)
    kanallar: list[list[Katman]] = [[] for _ in range(KANAL)]
    for _ in range(derinlik + 1):
        for kanal in kanallar:
            kanal.append(Katman(rastgele.agirliklar(9, olcek)))
    return Ag(kanallar, Katman(rastgele.agirliklar(KANAL, 0.5)), atlamali)


def gorme_alani(derinlik: int) -> int:
    """MI23: the side of the square that a unit can see. Each block adds a window on either side."""
    return HAVUZ * (2 * derinlik + 1) + 2


def ilk_evrisim(katman: Katman, yamalar: list[Yama]) -> list[float]:
    """MI20: cells are 0 or 1, so a patch scores the bias plus the weights at its lit places."""
    cekirdek, sapma = katman.agirliklar, katman.sapma
    puanlar = []
    for yama in yamalar:
        toplam = sapma
        for yer in yama:
            toplam += cekirdek[yer]
        puanlar.append(toplam)
    return puanlar


def havuz(puanlar: list[float], pencereler: list[list[int]]) -> tuple[Harita, list[int]]:
    """MI20: each window's largest score, and the first patch to reach it."""
    z, kazananlar = [], []
    for pencere in pencereler:
        en_buyuk, kazanan = -math.inf, pencere[0]
        for no in pencere:
            if puanlar[no] > en_buyuk:
                en_buyuk, kazanan = puanlar[no], no
        z.append(en_buyuk)
        kazananlar.append(kazanan)
    return z, kazananlar


def evrisim(katman: Katman, x: Harita) -> Harita:
    """MI21: z[cell] = bias + Σ kernel[place] · x[the neighbour at that place]."""
    cekirdek, sapma = katman.agirliklar, katman.sapma
    z = []
    for cevre in KOMSULAR:
        toplam = sapma
        for yer, komsu in cevre:
            toplam += cekirdek[yer] * x[komsu]
        z.append(toplam)
    return z


def relu(z: Harita) -> Harita:
    return [u if u > 0.0 else 0.0 for u in z]


def atla(x: Harita, z: Harita) -> Harita:
    """MI22: x + ReLU(z). The block no longer replaces its input; it learns a correction to it."""
    return [a + u if u > 0.0 else a for a, u in zip(x, z)]


def sigmoid(logit: float) -> float:
    """1 / (1 + e^−logit), the logit held within ±30. The clamp must not hide an overflow."""
    return 1 / (1 + math.exp(-max(-30, min(30, logit)))) if math.isfinite(logit) else math.nan


def kanal_ileri(kanal: list[Katman], izgara: Izgara, atlamali: bool) -> KanalGecisi:
    z, kazananlar = havuz(ilk_evrisim(kanal[0], izgara.yamalar), izgara.pencereler)
    x = relu(z)  # ReLU keeps order, so pooling first gives the same map for a sixteenth of the work
    haritalar, zler = [x], [z]
    for blok in kanal[1:]:
        z = evrisim(blok, x)
        x = atla(x, z) if atlamali else relu(z)
        haritalar.append(x)
        zler.append(z)
    return KanalGecisi(kazananlar, haritalar, zler)


def ileri(ag: Ag, izgara: Izgara) -> Gecis:
    """The probability that the grid's label is 1, with every step on the way to it."""
    kanallar = [kanal_ileri(kanal, izgara, ag.atlamali) for kanal in ag.kanallar]
    tepeler = [max(kanal.haritalar[-1]) for kanal in kanallar]
    logit = ag.bas.sapma
    for agirlik, tepe in zip(ag.bas.agirliklar, tepeler):
        logit += agirlik * tepe
    return Gecis(izgara, kanallar, tepeler, logit, sigmoid(logit))
