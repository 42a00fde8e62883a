"""The two tasks: the lesson's traces, and `yakinlik`, which no single 3x3 window can solve."""

from collections.abc import Sequence, Set
from functools import lru_cache

from mimari.ortak.ayar import GirdiHatasi
from mimari.uretec import Uretec
from mimari.veri import BOY, IZ_BOYU, Izgara, Veri, iz_izgarasi, izgara_kur, veri_kur

YAKIN, UZAK = range(4, 6), range(9, BOY)


def uzaklik(a: tuple[int, int], b: tuple[int, int]) -> int:
    """The larger of the row and the column distance."""
    return max(abs(a[0] - b[0]), abs(a[1] - b[1]))


def yakinlik_izgarasi(tohum: int, no: int) -> Izgara:
    """Two horizontal runs of three and no noise. Label 1: their centres are 4 or 5 cells apart, in
    the larger of the row and column distances. Label 0: they are 9 or more apart."""
    if not UZAK:
        raise GirdiHatasi("yakinlik needs BOY to be {n} or more", n=UZAK.start + 1)
    rastgele = Uretec(tohum + 700_000 + no)
    yakin = rastgele.sayi() < 0.5
    while True:
        merkezler = [(rastgele.tamsayi(BOY), 1 + rastgele.tamsayi(BOY - 2)) for _ in range(2)]
        if uzaklik(*merkezler) in (YAKIN if yakin else UZAK):
            hucreler = [i * BOY + j + k for i, j in merkezler for k in (-1, 0, 1)]
            return izgara_kur(hucreler, int(yakin))


@lru_cache(maxsize=2)  # a worker is sent seeds, and builds the grids once for all its runs
def gorev_verisi(gorev: str, tohum: int) -> Veri:
    return veri_kur(tohum, GOREVLER[gorev])


def iz_var(yananlar: Set[int]) -> bool:
    """Does the grid hold a run of three, across or down?"""
    return any(
        all(hucre + k * adim in yananlar for k in range(IZ_BOYU))
        for hucre in yananlar
        for adim in ((BOY, 1) if hucre % BOY + IZ_BOYU <= BOY else (BOY,))
    )


@lru_cache(maxsize=1)
def yalin_izler() -> list[list[Izgara]]:
    """Every run on an otherwise dark grid: the horizontal ones, and the vertical."""
    yerler = [(i, range(j, j + IZ_BOYU)) for i in range(BOY) for j in range(BOY - IZ_BOYU + 1)]
    yataylar = [izgara_kur([i * BOY + j for j in iz], 1) for i, iz in yerler]
    return [yataylar, [izgara_kur([j * BOY + i for j in iz], 1) for i, iz in yerler]]


def yatay_izler(yananlar: Set[int]) -> list[tuple[int, int]]:
    """The centres of the horizontal runs that are exactly three cells long."""
    yerler = {divmod(hucre, BOY) for hucre in yananlar}
    return [
        (i, j)
        for i, j in sorted(yerler)
        if [(i, j + k) in yerler for k in range(-2, 3)] == [False, True, True, True, False]
    ]


def yakin_mi(yananlar: Set[int]) -> bool | None:
    """None unless the grid is two horizontal runs of three, and they are near or far."""
    merkezler = yatay_izler(yananlar)
    if len(merkezler) != 2 or len(yananlar) != 6:
        return None
    if uzaklik(*merkezler) in YAKIN:
        return True
    return False if uzaklik(*merkezler) in UZAK else None


GOREVLER = {"iz": iz_izgarasi, "yakinlik": yakinlik_izgarasi}
ETIKETLER = {"iz": iz_var, "yakinlik": yakin_mi}  # each task's label for a drawing


def en_iyi_kural(izgaralar: Sequence[Izgara]) -> float:
    """The accuracy of the best possible rule on `iz`. It errs only where noise has drawn a run."""
    return sum(iz_var(izgara.yananlar) == izgara.etiket for izgara in izgaralar) / len(izgaralar)
