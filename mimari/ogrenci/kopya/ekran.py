"""What a typed copy prints, statement by statement."""

import io
import re
import sys
from contextlib import suppress
from typing import NamedTuple

from mimari.ogrenci.calistirma.program import Program
from mimari.ogrenci.hatalar import KodHatasi
from mimari.ogrenci.okuma.deyim import Deyim

SAYI = re.compile(r"([-+]?\d{1,30}(?:\.\d+)?(?:e[-+]?\d{1,3})?)(%?)")
EN_UZUN = 300  # a longer line is no row


class Basilan(NamedTuple):
    """A printed line; or, with its `hata` and its code as `metin`, a statement that failed."""

    metin: str
    sayilar: list[float]
    deyim: Deyim
    hata: KodHatasi | None = None


class Ekran(io.BytesIO):
    """It stands under `sys.stdout`."""

    def __init__(self) -> None:
        super().__init__()
        self.satirlar: list[Basilan] = []
        self.yazici = io.TextIOWrapper(self, "utf-8", "replace", write_through=True)

    def close(self) -> None:
        """The student's code may wrap it again, and the next file still prints here."""

    def yurut(self, program: Program, deyim: Deyim) -> None:
        """Run a statement, and keep the lines that it prints, and then any failure."""
        self.seek(0)
        self.truncate()
        atlanmis = len(program.atlananlar)
        program.yurut(deyim, program.modul)
        with suppress(Exception):  # the student's code may have put anything there
            sys.stdout.flush()
        for satir in self.getvalue().splitlines():
            metin = satir[:EN_UZUN].decode(errors="replace").rstrip()
            self.satirlar.append(Basilan(metin, sayilar(metin), deyim))
        for hatali, hata in list(program.atlananlar.items())[atlanmis:]:
            self.satirlar.append(Basilan(hatali.metin, [], hatali, hata))


def sayilar(metin: str) -> list[float]:
    return [float(sayi) / (100 if yuzde else 1) for sayi, yuzde in SAYI.findall(metin)]
