"""A data set, and the settings for reading one."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import Any, NamedTuple

from mimari.buyume.temel.matris import Vektor
from mimari.ortak import GirdiHatasi, secenek, secim
from mimari.ortak.ayar import serbest

ONDALIKLAR = ("nokta", "virgul")


@dataclass(frozen=True, kw_only=True)
class Okuma:
    """How to read a file. A column is given by its name, or by its number from 1."""

    hedef: str | None = serbest(None, "the label's column; by default the last", metavar="COLUMN")
    atla: Sequence[str] = serbest((), "leave these columns out", metavar="COLUMN")
    kategori: Sequence[str] = serbest((), "one-hot these columns", metavar="COLUMN")
    ondalik: str | None = secim(None, ONDALIKLAR, "the decimal mark, where the file cannot show it")
    kodlama: str = serbest("utf-8", "the encoding, such as cp1254", metavar="NAME")
    basliksiz: bool = serbest(False, "the file has no header")
    nadirsiz: bool = serbest(False, "leave out classes too small for the folds")

    def __post_init__(self) -> None:
        if self.ondalik is not None:
            secenek("ondalik", self.ondalik, ONDALIKLAR)
        if isinstance(self.atla, str) or isinstance(self.kategori, str):
            raise GirdiHatasi("atla and kategori take lists of columns")


class Eksikler(NamedTuple):
    """What a file lacked."""

    eksik_sayi: int = 0  # cells, which are NaN in x
    eksik_metin: int = 0  # cells, which are a category of their own
    etiketsiz: int = 0  # rows, which are left out


class Ozellik(NamedTuple):
    """How one column of a file became features."""

    ad: str
    kategoriler: tuple[str, ...] | None  # one-hot, in this order; None for numbers
    ondalik: str | None = None


class Yazim(NamedTuple):
    """How a file was written."""

    ayirici: str
    isaretler: frozenset[str]  # those of . and , that stand in its numbers
    etiketler: tuple[str, ...]  # with those of any classes that were left out


@dataclass(frozen=True)
class Kume:
    """Rows of numbers, `x`, with a label for each, `y`. A missing number is NaN."""

    ad: str
    x: list[Vektor]
    y: list[Any]
    ozellikler: list[str] = field(default_factory=list)  # the names of the columns of x
    notlar: list[str] = field(default_factory=list)  # what was skipped, dropped or recoded
    hedef: str = "y"  # the name of the labels' column
    eksikler: Eksikler = field(default=Eksikler(), compare=False, repr=False)
    # How its file was read, for `yukle(gibi=…)`.
    tarif: tuple[Okuma, list[Ozellik]] | None = field(default=None, compare=False, repr=False)
    yazim: Yazim | None = field(default=None, compare=False, repr=False)
    # After `yukle(gibi=…)`: the texts of the other columns, such as an id, row for row with x.
    atlanan: dict[str, list[str]] = field(default_factory=dict, compare=False, repr=False)

    def __setstate__(self, durum: dict[str, Any]) -> None:
        """The first version of its pickles has no `atlanan`."""
        vars(self).update({"atlanan": {}, **durum})
