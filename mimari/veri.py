"""The coverage grids and their split (MI19).

A grid is 12x12 cells, lit or dark. Its label says whether a trace, a straight run of three lit
cells, was laid over the noise. Cells are numbered in row order: (i, j) is number 12·i + j.

The first layer is a plain convolution. It slides a 3x3 kernel over the grid, and scores each cell
    m[i][j] = bias + Σ kernel[a][b] · grid[i + a − 1][j + b − 1],    a and b from 0 to 2.
A cell is 0 or 1, so that is the bias plus the weights that lie on lit cells. It depends only on the
patch around (i, j), so scoring each distinct patch once gives the very same numbers.
"""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass
from itertools import product

from mimari.uretec import TOHUM, Uretec

BOY = 12  # the side of a grid
HAVUZ = 4  # the side of a pooling window
YAN = BOY // HAVUZ  # the side of a map after pooling; cells past the last window are dropped
YOGUNLUK, IZ_ORANI, IZ_BOYU = 0.09, 0.42, 3

# A patch is written as its lit places, which are numbered like        0 1 2     . . .
# a kernel's nine weights. The one on the right is (3, 4, 8).          3 4 5     # # .
# Places p and 8 − p lie opposite each other.                          6 7 8     . . #
Yama = tuple[int, ...]


def komsular(kenar: int) -> list[list[tuple[int, int]]]:
    """Each cell's neighbours, as (place, cell). Padding with zeros is leaving out those beyond."""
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
    [(i0 + i) * BOY + (j0 + j) for i, j in product(range(HAVUZ), repeat=2)]
    for i0, j0 in product(range(0, YAN * HAVUZ, HAVUZ), repeat=2)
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
    """Find a grid's distinct patches once. A mostly dark grid has about 32 in its 144 cells."""
    hucreler = list(yananlar)
    numaralar = all(hasattr(h, "__index__") and h in range(BOY * BOY) for h in hucreler)
    # A whole grid of 0s and 1s would otherwise be taken, in silence, for the cells 0 and 1.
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
