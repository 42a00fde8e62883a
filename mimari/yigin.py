"""The stack, and its forward pass (MI20 to MI23, MI25).

    grid ─ 3x3 kernel, 4x4 pool, ReLU ─ block ─ … ─ block ─ largest cell ─┐ channel 0
    12x12                               3x3         3x3                   ├─ head ─ probability
    grid ─ 3x3 kernel, 4x4 pool, ReLU ─ block ─ … ─ block ─ largest cell ─┘ channel 1

The channels meet only in the head, so most functions here handle one channel. Each step `f` has a
partner `f_geri` in `egim`: change one, and you must change the other.
"""

import math
from collections.abc import Callable
from dataclasses import dataclass
from operator import add
from typing import NamedTuple

from mimari.uretec import Uretec
from mimari.veri import HAVUZ, YAN, Izgara, Yama, cevreler, komsular

KANAL = 2
OLCEK = 1 / 3
KOMSULAR = komsular(YAN)

Harita = list[float]  # a 3x3 map, in row order
Ileri = Callable[[Harita], Harita]  # a function shaped like `relu`
Geri = Callable[[Harita, dict[int, float]], dict[int, float]]  # and one like `egim.relu_geri`


class Etkinlik(NamedTuple):
    """An activation to use in ReLU's place, with its backward partner."""

    ileri: Ileri
    geri: Geri


# eq=False: two layers with equal weights are still two layers, so a layer can be a dict's key.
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
    etkinlik: Etkinlik | None = None  # None is the lesson's ReLU
    blok_etkinligi: Etkinlik | None = None  # where the blocks' is not the first layer's

    def katmanlar(self) -> list[Katman]:
        return [katman for kanal in self.kanallar for katman in kanal] + [self.bas]

    def parametreler(self) -> list[float]:
        return [w for katman in self.katmanlar() for w in (*katman.agirliklar, katman.sapma)]


@dataclass(slots=True)
class KanalGecisi:
    """What one channel's forward pass saves for its backward pass."""

    kazananlar: list[int]  # the patch that won each pooling window
    haritalar: list[Harita]  # each layer's output; the next block's input
    zler: list[Harita]  # each layer's values before the activation


@dataclass(slots=True)
class Gecis:
    izgara: Izgara
    kanallar: list[KanalGecisi]
    tepeler: list[float]  # the head's inputs: the largest cell of each channel's last map
    logit: float
    olasilik: float


def kur(
    derinlik: int,
    atlamali: bool,
    tohum: int,
    olcek: float = OLCEK,
    *,
    kanal: int = KANAL,
    etkinlik: Etkinlik | None = None,
    blok_etkinligi: Etkinlik | None = None,
) -> Ag:
    """MI25: every kernel weight is uniform in ±olcek, whatever the depth; biases start at 0."""
    if atlamali not in (False, True):
        raise ValueError(f"atlamali must be True or False, not {atlamali!r}")
    if derinlik < 0 or kanal < 1:
        raise ValueError("derinlik must be 0 or more, and kanal 1 or more")
    rastgele = Uretec(tohum)
    kanallar: list[list[Katman]] = [[] for _ in range(kanal)]
    for _ in range(derinlik + 1):
        for katmanlar in kanallar:
            katmanlar.append(Katman(rastgele.agirliklar(9, olcek)))
    return Ag(kanallar, Katman(rastgele.agirliklar(kanal, 0.5)), atlamali, etkinlik, blok_etkinligi)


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


def kaydir(katman: Katman, izgara: Izgara) -> list[float]:
    """The plain convolution: the text's 12x12 map. Training scores only the distinct patches."""
    return ilk_evrisim(katman, cevreler(izgara.yananlar))


def havuz(puanlar: list[float], pencereler: list[list[int]]) -> tuple[Harita, list[int]]:
    """MI20: each window's largest score, and the first patch to reach it.

    A window lists each distinct patch once. That suits a maximum, but would give a wrong mean:
    for one, pool the map of `kaydir` over `veri.PENCERELER`.
    """
    z, kazananlar = [], []
    for pencere in pencereler:
        kazanan = pencere[0]
        en_buyuk = puanlar[kazanan]
        for no in pencere:
            if puanlar[no] > en_buyuk:
                en_buyuk, kazanan = puanlar[no], no
        z.append(en_buyuk)
        kazananlar.append(kazanan)
    return z, kazananlar


def relu(z: Harita) -> Harita:
    return [u if u > 0.0 else 0.0 for u in z]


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


def atla(x: Harita, z: Harita, f: Ileri = relu) -> Harita:
    """MI22: x + f(z). The block no longer replaces its input; it learns a correction to it."""
    return list(map(add, x, f(z)))


def genel_havuz(x: Harita) -> float:
    """MI20: the largest cell of the last map."""
    return max(x)


def bas(katman: Katman, tepeler: list[float]) -> float:
    """MI20: the logit, bias + Σ weight · each channel's largest cell."""
    logit = katman.sapma
    for agirlik, tepe in zip(katman.agirliklar, tepeler):
        logit += agirlik * tepe
    return logit


def sigmoid(logit: float) -> float:
    """1 / (1 + e^−logit), the logit held within ±30. The clamp must not hide an overflow."""
    if abs(logit) > 30.0:
        logit = math.copysign(30.0, logit) if math.isfinite(logit) else math.nan
    return 1.0 / (1.0 + math.exp(-logit))


def kanal_ileri(
    kanal: list[Katman], izgara: Izgara, atlamali: bool, f: Ileri = relu, f_blok: Ileri = relu
) -> KanalGecisi:
    puanlar = ilk_evrisim(kanal[0], izgara.yamalar)
    z, kazananlar = havuz(puanlar, izgara.pencereler)
    x = f(z)  # ReLU keeps order, so pooling first gives the same map for a sixteenth of the work
    haritalar, zler = [x], [z]
    for blok in kanal[1:]:
        z = evrisim(blok, x)
        x = atla(x, z, f_blok) if atlamali else f_blok(z)
        haritalar.append(x)
        zler.append(z)
    return KanalGecisi(kazananlar, haritalar, zler)


def ileri(ag: Ag, izgara: Izgara) -> Gecis:
    """The probability that the grid's label is 1, with every step on the way to it."""
    f = ag.etkinlik.ileri if ag.etkinlik else relu
    f_blok = ag.blok_etkinligi.ileri if ag.blok_etkinligi else f
    kanallar, tepeler = [], []
    for kanal in ag.kanallar:
        kanallar.append(kanal_ileri(kanal, izgara, ag.atlamali, f, f_blok))
        tepeler.append(genel_havuz(kanallar[-1].haritalar[-1]))
    logit = bas(ag.bas, tepeler)
    return Gecis(izgara, kanallar, tepeler, logit, sigmoid(logit))
