"""What a typed copy prints, line by line."""

import io
import re
import sys
from traceback import walk_stack
from typing import Any, NamedTuple

from mimari.ogrenci.hatalar import KodHatasi, Yer, kullanicinin_yerleri
from mimari.ogrenci.okuma.deyim import Deyim

SAYI = re.compile(r"([-+]?\d{1,30}(?:\.\d+)?(?:e[-+]?\d{1,3})?)(%?)")
EN_UZUN = 300  # a longer line is no row


class Basilan(NamedTuple):
    """A printed line; or, with its `hata` and its code as `metin`, a statement that failed."""

    metin: str
    sayilar: list[float]
    deyim: Deyim
    yer: Yer  # of the print
    hata: KodHatasi | None = None


class Ekran(io.RawIOBase):
    """Stands under `sys.stdout`, and keeps each line that is printed while `deyim` is set."""

    def __init__(self) -> None:
        self.satirlar: list[Basilan] = []
        self.deyim: Deyim | None = None
        self.yarim = b""
        self.yazici = io.TextIOWrapper(self, "utf-8", "replace", write_through=True)  # type: ignore[type-var]

    def writable(self) -> bool:
        return True

    def close(self) -> None:
        """The student's code may wrap it again, and the next file still prints here."""

    def write(self, baytlar: Any) -> int:
        if self.deyim:
            *bitenler, yarim = (self.yarim + baytlar).split(b"\n")
            self.yarim = yarim[:EN_UZUN]
            for satir in bitenler:
                metin = satir[:EN_UZUN].decode(errors="replace").rstrip()
                yerler = kullanicinin_yerleri(walk_stack(sys._getframe()))
                yer = yerler[0] if yerler else self.deyim.yer
                self.satirlar.append(Basilan(metin, sayilar(metin), self.deyim, yer))
        return len(baytlar)

    def hatayi_yaz(self, deyim: Deyim, hata: KodHatasi) -> None:
        self.satirlar.append(Basilan(deyim.metin, [], deyim, deyim.yer, hata))


def sayilar(metin: str) -> list[float]:
    return [float(sayi) / (100 if yuzde else 1) for sayi, yuzde in SAYI.findall(metin)]
