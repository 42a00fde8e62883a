"""What a check of a student's code finds."""

from collections.abc import Sequence
from typing import Any, NamedTuple

from mimari.ogrenci.hatalar import KodHatasi, Yer

DOSYA = "dosya"  # a finding's name where Python cannot run a copy, and no one part is to blame


class Bulgu(NamedTuple):
    """About one exercise, or one part of a typed copy."""

    ad: str
    gecti: bool | None  # None: it is not marked
    neden: str = ""
    ornek: Any = None  # an input that shows it
    yer: Yer | None = None  # of a typed copy: the first line to look at
    farklar: Sequence[tuple[str, str]] = ()  # from the text: a sentence, and the student's lines
    eksik_modul: str = ""  # that it needs, and this machine lacks
    tanimsiz_ad: str = ""  # that Python did not find

    @classmethod
    def hatadan(cls, ad: str, hata: KodHatasi) -> "Bulgu":
        bulgu = cls(ad, hata.gecti, str(hata))
        return bulgu._replace(eksik_modul=hata.eksik_modul, tanimsiz_ad=hata.tanimsiz_ad)

    def notsuz_hali(self, cumle: str) -> "Bulgu":
        """Not marked, for this cause. What Python said stays first."""
        return self._replace(gecti=None, neden=f"{self.neden}. {cumle}")


class Karne(NamedTuple):
    """About one file of homework, or one typed copy."""

    bulgular: Sequence[Bulgu] = ()
    atlananlar: Sequence[str] = ()  # a sentence for each statement that was passed over
    notlar: Sequence[str] = ()
    neden: str = ""  # why there are no findings, if so
    bos: bool = False  # it is a starter in which nothing is written

    @property
    def gecti(self) -> bool:
        return bool(self.bulgular) and all(bulgu.gecti for bulgu in self.bulgular)

    @property
    def notsuz(self) -> bool:
        """Is any of it not marked? Then it has no total."""
        return not self.bulgular or any(bulgu.gecti is None for bulgu in self.bulgular)
