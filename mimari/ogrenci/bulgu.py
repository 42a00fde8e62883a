"""What a check of a student's code finds."""

from typing import Any, NamedTuple

DOSYA = "dosya"  # a finding's name where Python cannot run a copy, and no one part is to blame


class Bulgu(NamedTuple):
    """About one exercise, or one part of a typed copy."""

    ad: str
    gecti: bool | None  # None: it could not be checked
    neden: str = ""
    ornek: Any = None  # an input that shows it


class Karne(NamedTuple):
    """About one file of homework, or one typed copy."""

    bulgular: list[Bulgu]
    notlar: list[str]
    neden: str = ""  # why nothing could be marked, if so

    @property
    def gecti(self) -> bool:
        return bool(self.bulgular) and all(bulgu.gecti for bulgu in self.bulgular)
