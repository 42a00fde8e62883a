"""A table of results as plain data, ready for any format."""

from dataclasses import dataclass, field

from mimari.ortak import Satir


@dataclass(frozen=True)
class Sutun:
    """How people see one key of the rows. Text in a cell is shown as it is."""

    anahtar: str
    bicim: str = ""  # a format specification for numbers
    en: int = 0  # the least width in plain text
    baslik: str = ""  # the heading, where it is not the key
    bos: str = "tanimsiz"  # shown where there is no finite value


class Resim(str):
    """A note whose lines and spaces are kept."""


@dataclass(frozen=True)
class Tablo:
    ad: str
    sutunlar: list[Sutun]
    satirlar: list[Satir]  # unrounded: what JSON and CSV get, with every key
    notlar: list[str] = field(default_factory=list)  # sentences under the table
    giris: str = ""  # a line above it
    gorunen: list[Satir] | None = None  # the rows for people, where those differ
    resim: str = ""  # a picture in text, which people see in place of the rows


def sutunlar(adlar: str, bicim: str = "", bos: str = "tanimsiz") -> list[Sutun]:
    """Columns of one format, from their keys parted by spaces."""
    return [Sutun(ad, bicim, bos=bos) for ad in adlar.split()]
