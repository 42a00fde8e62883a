"""The coverage grids and their split (MI19).

A grid is 12x12 cells, lit or dark. Its label says whether a trace, a straight run of three lit
cells, was laid over the noise. Cells are numbered in row order: (i, j) is number 12·i + j.
"""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass
from itertools import product
from numbers import Integral

from mimari.uretec import TOHUM, Uretec

BOY = 12  # the side of a grid
HAVUZ = 4  # the side of a pooling window
YAN = BOY // HAVUZ  # the side of a map after pooling; cells past the last window are dropped
YOGUNLUK, IZ_ORANI, IZ_BOYU = 0.09, 0.42, 3

# A patch is the 3x3 neighbourhood of a cell, written as its lit places:     0 1 2     . . .
# the one on the right is (3, 4, 8). A kernel's nine weights are             3 4 5     # # .
# numbered in the same way.                                                  6 7 8     . . #
Yama = tuple[int, ...]


def komsular(kenar: int) -> list[list[tuple[int, int]]]:
    """For each cell of a square, its neighbours as (place in the patch, cell number).

    Neighbours beyond the edge are left out, which is what padding with zeros amounts to.
    """
    return [
        [
            (yer, (i + di) * kenar + (j + dj))
            for yer, (di, dj) in enumerate(product((-1, 0, 1), repeat=2))
            if 0 <= i + di < kenar and 0 <= j + dj < kenar
        ]
        for i, j in product(range(kenar), repeat=2)
    ]


IZGARA_KOMSULARI = komsular(BOY)
PENCERELER = [  # the cells of each pooling window
    [(ust + i) * BOY + (sol + j) for i, j in product(range(HAVUZ), repeat=2)]
    for ust, sol in product(range(0, YAN * HAVUZ, HAVUZ), repeat=2)
]


@dataclass(frozen=True)
class Izgara:
    yananlar: frozenset[int]  # the lit cells
    etiket: int
    yamalar: list[Yama]  # its distinct patches
    pencereler: list[list[int]]  # for each pooling window, which of them it holds, in row order


def cevreler(yananlar: Iterable[int]) -> list[Yama]:
    """The patch around each of the 144 cells."""
    yamalar: list[Yama] = [()] * (BOY * BOY)
    for hucre in sorted(yananlar):
        for yer, komsu in IZGARA_KOMSULARI[hucre]:
            yamalar[komsu] += (8 - yer,)  # the neighbour sees this cell from the opposite side
    return yamalar


def izgara_kur(yananlar: Iterable[int], etiket: int) -> Izgara:
    """Find a grid's patches once, so that training never has to slide a kernel over it.

    Equal patches score equally, and a grid that is mostly dark has few: about 32 in its 144 cells.
    """
    hucreler = list(yananlar)
    numaralar = all(isinstance(h, Integral) and h in range(BOY * BOY) for h in hucreler)
    if not numaralar or (len(hucreler) == BOY * BOY and max(hucreler) <= 1):
        raise ValueError(f"yananlar takes the lit cells' numbers, {BOY}*i + j, 0 to {BOY**2 - 1}")
    hepsi = cevreler(set(hucreler))
    numara = {yama: no for no, yama in enumerate(dict.fromkeys(hepsi))}
    pencereler = [list(dict.fromkeys([numara[hepsi[h]] for h in p])) for p in PENCERELER]
    return Izgara(frozenset(hucreler), etiket, list(numara), pencereler)


def iz_izgarasi(tohum: int, no: int) -> Izgara:
    """Grid number `no`: 9% noise and, in 42% of grids, a trace across or down."""
    rastgele = Uretec(tohum + 300_000 + no)
    yananlar = {hucre for hucre in range(BOY * BOY) if rastgele.sayi() < YOGUNLUK}
    izli = rastgele.sayi() < IZ_ORANI
    if izli:
        yatay = rastgele.sayi() < 0.5
        hat, bas = rastgele.tamsayi(BOY), rastgele.tamsayi(BOY - IZ_BOYU + 1)
        for k in range(bas, bas + IZ_BOYU):
            yananlar.add(hat * BOY + k if yatay else k * BOY + hat)
    return izgara_kur(yananlar, int(izli))


@dataclass(frozen=True)
class Veri:
    egitim: list[Izgara]  # to learn from
    dogrulama: list[Izgara]  # to choose settings by
    sinama: list[Izgara]  # to report


def veri_kur(tohum: int = TOHUM, izgara: Callable[[int, int], Izgara] = iz_izgarasi) -> Veri:
    """MI19: 500 grids, shuffled and split 200 / 100 / 200."""
    hepsi = [izgara(tohum, no) for no in Uretec(tohum + 90_000).karistir(500)]
    return Veri(hepsi[:200], hepsi[200:300], hepsi[300:])


def taban(izgaralar: Sequence[Izgara]) -> float:
    """The baseline: the accuracy of always answering with the most common label."""
    birler = sum(izgara.etiket for izgara in izgaralar)
    return max(birler, len(izgaralar) - birler) / len(izgaralar)
