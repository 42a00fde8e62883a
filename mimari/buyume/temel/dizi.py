"""What a model returns: arrays for arrays, and for lists a list that scikit-learn can read."""

import sys
from collections.abc import Callable
from traceback import walk_stack
from typing import Any


class Dizi(list[Any]):
    """A list that also answers what scikit-learn's scorers ask of an array. Only they ask, so
    NumPy is loaded by then."""

    @property
    def shape(self) -> tuple[int, ...]:
        return (len(self), len(self[0])) if self and isinstance(self[0], list) else (len(self),)

    def __getattr__(self, ad: str) -> Any:
        if ad.startswith("_") or "numpy" not in sys.modules:
            raise AttributeError(ad)
        return getattr(_numpy_dizisi(self), ad)

    def __getitem__(self, yer: Any) -> Any:
        if isinstance(yer, tuple) or hasattr(yer, "__len__"):
            return _numpy_dizisi(self)[yer]
        return super().__getitem__(yer)

    def __eq__(self, oteki: Any) -> Any:
        """Against one label, row by row, as an array compares."""
        if isinstance(oteki, str | int | float):
            return _maske([deger == oteki for deger in self], all)
        return super().__eq__(oteki)

    def __ne__(self, oteki: Any) -> Any:
        if isinstance(oteki, str | int | float):
            return _maske([deger != oteki for deger in self], any)
        return super().__ne__(oteki)


class _Maske(Dizi):
    """Row-by-row answers where there is no NumPy. In an `if`, it speaks for all the rows."""

    dogru = False

    def __bool__(self) -> bool:
        return self.dogru


def _maske(yanitlar: list[Any], ozeti: Callable[[list[Any]], bool]) -> Any:
    if "numpy" in sys.modules:
        return _numpy_dizisi(yanitlar)
    maske = _Maske(yanitlar)
    maske.dogru = ozeti(yanitlar)
    return maske


def girdi_gibi(degerler: list[Any], *girdiler: Any) -> Any:
    """`degerler` as a NumPy array if an input is one, or a data frame."""
    if "numpy" in sys.modules and any(hasattr(girdi, "__array__") for girdi in girdiler):
        return _numpy_dizisi(degerler)
    return Dizi(degerler)


def olasilik_dizisi(olasiliklar: list[Any], girdi: Any) -> Any:
    """As `girdi_gibi`, but those who would take a list for many outputs get an array."""
    cagiranlar = (cerceve.f_globals.get("__name__") for cerceve, _ in walk_stack(sys._getframe()))
    if {"sklearn.model_selection._validation", "sklearn.ensemble._stacking"} & set(cagiranlar):
        return _numpy_dizisi(olasiliklar)
    return girdi_gibi(olasiliklar, girdi)


def _numpy_dizisi(degerler: list[Any]) -> Any:
    numpy = sys.modules["numpy"]
    cinsler = set(map(type, degerler))
    if len(cinsler) > 1 or tuple in cinsler:  # NumPy would turn 1 into "1", or a tuple into a row
        return numpy.fromiter(degerler, dtype=object)
    return numpy.array(list(degerler))
