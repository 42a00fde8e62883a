"""What a model returns: arrays for arrays, and lists for lists.

scikit-learn's scorers treat two of those lists as arrays, so each answers the little that they ask.
"""

from importlib import import_module
from typing import Any


class Dizi(list[Any]):
    """The classes."""

    @property
    def shape(self) -> tuple[int, ...]:
        return (len(self),)

    def tolist(self) -> list[Any]:
        return list(self)

    def __eq__(self, oteki: Any) -> Any:
        """Against one label, class by class, as an array compares."""
        if isinstance(oteki, str | int | float):
            return [sinif == oteki for sinif in self]
        return super().__eq__(oteki)


class Olasiliklar(list[list[float]]):
    """A row for each sample. `p[:, k]` is class k's column."""

    @property
    def shape(self) -> tuple[int, int]:
        return len(self), len(self[0])

    def __getitem__(self, yer: Any) -> Any:
        if isinstance(yer, tuple):
            return numpy_dizisi(self)[yer]
        return super().__getitem__(yer)


def dizi_mi(girdi: Any) -> bool:
    """Is it a NumPy array, or a data frame?"""
    return hasattr(girdi, "__array__")


def numpy_dizisi(degerler: list[Any]) -> Any:
    numpy = import_module("numpy")  # whoever handed us an array, or slices like one, has it
    cinsler = set(map(type, degerler))
    if len(cinsler) > 1 or tuple in cinsler:  # NumPy would turn 1 into "1", or a tuple into a row
        return numpy.fromiter(degerler, dtype=object)
    return numpy.array(list(degerler))
