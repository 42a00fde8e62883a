"""A data set."""

from dataclasses import dataclass, field
from typing import Any

from mimari.buyume.temel.matris import Vektor


@dataclass(frozen=True)
class Kume:
    """Rows of numbers, `x`, with a label for each, `y`."""

    ad: str
    x: list[Vektor]
    y: list[Any]
    ozellikler: list[str] = field(default_factory=list)  # the names of the columns of x
    notlar: list[str] = field(default_factory=list)  # what was skipped, dropped or recoded
    hedef: str = "y"  # the name of the labels' column
