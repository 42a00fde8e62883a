"""What a check of a student's code finds."""

from collections.abc import Sequence
from typing import Any, NamedTuple

from mimari.ogrenci.hatalar import KodHatasi, Yer

DOSYA = "dosya"  # a finding's name where Python cannot run a copy, and no one part is to blame


class Eksik(NamedTuple):
    """A name that we did not find, or that was not the student's own."""

    ad: str
    yerine: Yer | None = None  # the statement that set it to something else


class Bulgu(NamedTuple):
    """About one exercise, or one part of a typed copy."""

    ad: str
    gecti: bool | None  # None: it is not marked
    neden: str = ""
    ornek: Any = None  # an input that shows it
    yer: Yer | None = None  # of a typed copy: the first line to look at
    farklar: Sequence[tuple[str, str]] = ()  # from the text: a sentence, and the student's lines
    eksik_modul: str = ""  # that it needs, and this machine lacks
    eksikler: Sequence[Eksik] = ()  # that may be why it did not pass

    @classmethod
    def hatadan(cls, ad: str, hata: KodHatasi) -> "Bulgu":
        eksikler = [Eksik(hata.tanimsiz_ad)] if hata.tanimsiz_ad else []
        return cls(ad, hata.gecti, str(hata), eksik_modul=hata.eksik_modul, eksikler=eksikler)


class Karne(NamedTuple):
    """About one file of homework, or one typed copy."""

    bulgular: Sequence[Bulgu] = ()
    atlananlar: Sequence[str] = ()  # a sentence for each statement that was passed over
    notlar: Sequence[str] = ()
    neden: str = ""  # why there are no findings, if so
    yazilmayanlar: Sequence[Eksik] = ()  # the functions that a typed copy stops short of

    @property
    def eksik_adlar(self) -> set[str]:
        eksikler = [eksik for bulgu in self.bulgular for eksik in bulgu.eksikler]
        return {eksik.ad for eksik in (*eksikler, *self.yazilmayanlar)}

    @property
    def gecti(self) -> bool:
        return bool(self.bulgular) and all(bulgu.gecti for bulgu in self.bulgular)

    @property
    def notsuz(self) -> bool:
        """Is any of it not marked? Then it has no total."""
        return not self.bulgular or any(bulgu.gecti is None for bulgu in self.bulgular)
