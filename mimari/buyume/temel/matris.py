"""The one matrix product. To follow the models, the docstrings of `Matris` are all you need.

In pure Python a product costs one turn of the interpreter for each multiplication. So a whole
vector is packed into one big integer, a lane for each number, and one multiplication serves it all:

    3 · 002_005 + 4 · 010_001 = 046_019        3 · (2, 5) + 4 · (10, 1) = (46, 19)

Both sides of every dot product are first cut to 30 bits of their own length. From there the
arithmetic is exact: the result is the same on every Python, zero stays zero, and a dot product of
k terms depends on its own two vectors alone, and is off by under √k · 2⁻²⁷ · |a| |b|.
"""

from array import array
from collections.abc import Iterable, Sequence
from functools import cached_property, lru_cache
from itertools import compress
from math import frexp, hypot, ldexp, trunc
from operator import mul
from sys import byteorder

from mimari.ortak import GirdiHatasi

Vektor = list[float]
Satirlar = Sequence[Sequence[float]]

_Paket = tuple[list[int], Vektor]  # packed integers, and what 1 stands for in each lane

BIT = 30  # one digit of a Python integer; and |a · b| ≤ |a| |b| < 2⁶⁰ fits a lane of 64 bits


class Matris:
    """A matrix X that does not change, so that the work of packing it is done once."""

    def __init__(self, satirlar: Satirlar) -> None:
        self.satirlar = satirlar

    def __len__(self) -> int:
        return len(self.satirlar)

    def carp(self, vektorler: Satirlar) -> list[Vektor]:
        """X v for each v: its dot product with every row."""
        return [_carp(v, self._sutun_paketi) for v in vektorler]

    def devrik_carp(self, vektorler: Satirlar) -> list[Vektor]:
        """Xᵀ v for each v: the sum of the rows, weighted by v."""
        return [_carp(v, self._satir_paketi) for v in vektorler]

    def artilari_topla(self, paylar: Vektor, vektorler: Satirlar) -> tuple[Vektor, Satirlar]:
        """Σ pay · max(X v, 0); and for each v a filter, which is 0 in the rows where X v ≤ 0."""
        paketler, birimler = self._sutun_paketi
        n = len(self)
        tamlar, v_birimleri = zip(*map(_yuvarla, vektorler))
        artilar = [_artilar(sum(map(mul, v, paketler)), n) for v in tamlar]
        carpanlar, birim = _yuvarla(list(map(mul, paylar, v_birimleri)))
        toplam = _topla(map(mul, carpanlar, artilar), birim * 2**BIT, birimler)
        return toplam, [_ac(paket, n) for paket in artilar]

    def suzerek_topla(self, v: Sequence[float], suzgecler: Satirlar) -> list[Vektor]:
        """Xᵀ v once for each filter, over only the rows where that filter is not 0."""
        tamlar, birim = _yuvarla(v)
        paketler, birimler = self._satir_paketi
        terimler = list(map(mul, tamlar, paketler))
        return [_topla(compress(terimler, suzgec), birim, birimler) for suzgec in suzgecler]

    def sec(self, sira: Sequence[int]) -> "Matris":
        """The matrix of the rows numbered in `sira`. It reuses their packing."""
        paketler, birimler = self._satir_paketi
        parca = Matris([self.satirlar[i] for i in sira])
        parca._seritler = [self._seritler[i] for i in sira]
        parca._satir_paketi = [paketler[i] for i in sira], birimler
        return parca

    @cached_property
    def _seritler(self) -> list[tuple[bytes, float]]:
        return list(map(_seritle, self.satirlar))

    @cached_property
    def _sutun_paketi(self) -> _Paket:
        return _paketle(self._seritler)

    @cached_property
    def _satir_paketi(self) -> _Paket:
        return _paketle(map(_seritle, zip(*self.satirlar)))


def devrik(satirlar: Iterable[Sequence[float]]) -> list[Vektor]:
    """The transpose."""
    return list(map(list, zip(*satirlar)))


def _yuvarla(v: Sequence[float]) -> tuple[list[int], float]:
    """v as whole numbers whose length is just under 2³⁰, and what 1 stands for."""
    # 1.01 keeps a round length such as 1 off the border between two powers of two, where the last
    # bit of hypot would decide. Within 1e±150, the product of two units is still a float.
    uzunluk = 1.01 * hypot(*v) + 1e-150
    if not uzunluk < 1e150:
        raise GirdiHatasi("the run diverged: a weight or a gradient is no longer finite")
    olcek = ldexp(1.0, BIT - frexp(uzunluk)[1])
    return [trunc(x * olcek) for x in v], 1 / olcek


def _seritle(v: Sequence[float]) -> tuple[bytes, float]:
    """v as a lane for each number, and what 1 stands for."""
    tamlar, birim = _yuvarla(v)
    return array("q", tamlar).tobytes(), birim


def _paketle(vektorler: Iterable[tuple[bytes, float]]) -> _Paket:
    """Lay the vectors side by side: integer j holds entry j of every one of them."""
    seritler, birimler = zip(*vektorler)
    hepsi = array("q", b"".join(seritler))
    isaret = _isaretler(len(birimler))
    k = len(hepsi) // len(birimler)
    paketler = [(int.from_bytes(hepsi[j::k], byteorder) ^ isaret) - isaret for j in range(k)]
    return paketler, list(birimler)


@lru_cache(maxsize=64)
def _isaretler(n: int) -> int:
    """The sign bit of each of n lanes. Flipping it raises a signed lane by half its range, where
    it cannot borrow from its neighbour; flipping it back gives the signed number again."""
    return int.from_bytes(array("Q", [2**63] * n), byteorder)


def _carp(v: Sequence[float], paket: _Paket) -> Vektor:
    tamlar, birim = _yuvarla(v)
    paketler, birimler = paket
    return _topla(map(mul, tamlar, paketler), birim, birimler)


def _topla(terimler: Iterable[int], birim: float, birimler: Vektor) -> Vektor:
    """Add packed integers, and read the lanes back as floats."""
    isaret = _isaretler(len(birimler))
    seritler = _ac(sum(terimler, isaret) ^ isaret, len(birimler))
    return [birim * k * x for k, x in zip(birimler, seritler)]


def _ac(paket: int, n: int) -> Sequence[int]:
    return array("q", paket.to_bytes(8 * n, byteorder))


def _artilar(paket: int, n: int) -> int:
    """max(lane, 0) in each of n lanes, less its low 30 bits, so that it can be multiplied again."""
    paket += _isaretler(n)
    eksi_degil = (paket & _isaretler(n)) >> 63  # 1 in each lane that is not negative
    return (paket >> BIT) & ((eksi_degil << BIT) - eksi_degil)
