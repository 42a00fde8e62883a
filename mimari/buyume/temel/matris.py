"""The one matrix product. To follow the models, the docstrings of `Matris` are all you need.

In pure Python a product costs one turn of the interpreter for each multiplication. So a whole
vector is packed into one big integer, a lane for each number, and one multiplication serves it all:

    3 · 002_005 + 4 · 010_001 = 046_019        3 · (2, 5) + 4 · (10, 1) = (46, 19)

Both sides of every dot product are first cut to 47 bits of their own length. From there the
arithmetic is exact: the result is the same on every Python, zero stays zero, and a dot product of
k terms depends on its own two vectors alone, and is off by under √k · 2⁻⁴⁴ · |a| |b|.
"""

from collections.abc import Iterable, Sequence
from functools import cached_property, lru_cache
from itertools import compress
from math import frexp, hypot, ldexp, trunc
from operator import mul
from struct import Struct

Vektor = list[float]
Satirlar = Sequence[Sequence[float]]

_Seritler = tuple[list[bytes], float]  # a vector as a lane for each number, and what 1 stands for
_Paket = tuple[list[int], Vektor]  # packed integers, and what 1 stands for in each lane

BIT = 47  # |a · b| ≤ |a| |b| < 2⁹⁴, which fits a signed lane of 12 bytes
BAYT = 12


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

    def suzerek_topla(self, v: Sequence[float], suzgecler: Satirlar) -> list[Vektor]:
        """Xᵀ v once for each filter, over only the rows where that filter is not 0."""
        (tamlar, birim), (paketler, birimler) = _yuvarla(v), self._satir_paketi
        terimler = list(map(mul, tamlar, paketler))
        return [_topla(compress(terimler, suzgec), birim, birimler) for suzgec in suzgecler]

    def sec(self, sira: Sequence[int]) -> "Matris":
        """The matrix of the rows numbered in `sira`. It reuses their packing."""
        parca, (paketler, birimler) = Matris([self.satirlar[i] for i in sira]), self._satir_paketi
        parca._seritler = [self._seritler[i] for i in sira]
        parca._satir_paketi = [paketler[i] for i in sira], birimler
        return parca

    @cached_property
    def _seritler(self) -> list[_Seritler]:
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
    """v as whole numbers whose length is just under 2⁴⁷, and what 1 stands for."""
    # 1.01 keeps a round length such as 1 off the border between two powers of two, where the last
    # bit of hypot would decide. 1e-200 keeps the power finite.
    olcek = ldexp(1.0, BIT - frexp(1.01 * hypot(*v) + 1e-200)[1])
    return [trunc(x * olcek) for x in v], 1 / olcek


def _seritle(v: Sequence[float]) -> _Seritler:
    """Lanes hold no sign, so each number is raised by 2⁴⁷; `_paketle` takes that off again."""
    tamlar, birim = _yuvarla(v)
    return [(x + 2**BIT).to_bytes(BAYT, "little") for x in tamlar], birim


def _paketle(vektorler: Iterable[_Seritler]) -> _Paket:
    """Lay the vectors side by side: integer j holds entry j of every one of them."""
    seritler, birimler = zip(*vektorler)
    taban = _duzen(len(birimler))[0] << BIT
    paketler = [int.from_bytes(b"".join(yan), "little") - taban for yan in zip(*seritler)]
    return paketler, [birim * 2.0**32 for birim in birimler]  # a lane's low 32 bits go unread


@lru_cache(maxsize=64)
def _duzen(n: int) -> tuple[int, int, Struct]:
    """For n lanes: 1 in each, the sign bit of each, and the layout of each one's high 8 bytes."""
    birler = int.from_bytes((1).to_bytes(BAYT, "little") * n, "little")
    return birler, birler << 95, Struct("<" + "4xq" * n)


def _carp(v: Sequence[float], paket: _Paket) -> Vektor:
    (tamlar, birim), (paketler, birimler) = _yuvarla(v), paket
    return _topla(map(mul, tamlar, paketler), birim, birimler)


def _topla(terimler: Iterable[int], birim: float, birimler: Vektor) -> Vektor:
    """Add packed integers, and read the lanes back as floats."""
    _, isaret, duzen = _duzen(len(birimler))
    # Starting each lane at half its range keeps a negative sum from borrowing from the next lane;
    # flipping the top bit afterwards leaves the sum as an ordinary signed number.
    toplam = sum(terimler, isaret) ^ isaret
    seritler = duzen.unpack(toplam.to_bytes(duzen.size, "little"))
    return [birim * k * x for k, x in zip(birimler, seritler)]
