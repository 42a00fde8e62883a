"""What a check of a student's code finds."""

from collections.abc import Sequence
from typing import Any, NamedTuple

from mimari.ogrenci.hatalar import Yer

DOSYA = "dosya"  # a finding's name where Python cannot run a copy, and no one part is to blame


class Bulgu(NamedTuple):
    """About one exercise, or one part of a typed copy."""

    ad: str
    gecti: bool | None  # None: it could not be checked
    neden: str = ""
    ornek: Any = None  # an input that shows it
    yer: Yer | None = None  # of a typed copy: the first line to look at
    farklar: Sequence[tuple[str, str]] = ()  # from the text: a sentence, and the student's lines


class Karne(NamedTuple):
    """About one file of homework, or one typed copy."""

    bulgular: list[Bulgu]
    notlar: list[str]
    neden: str = ""  # why nothing could be marked, if so

    @property
    def gecti(self) -> bool:
        return bool(self.bulgular) and all(bulgu.gecti for bulgu in self.bulgular)


class Teslim(NamedTuple):
    """One piece of work of one student in a class."""

    ogrenci: str
    dosya: str
    karne: Karne
    ekler: list[str]  # what else the teacher should know of this student's files
    moduller: set[str]  # that they import
