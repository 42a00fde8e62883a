"""`--ek`: functions from the user's own file, which travel to any worker with their source."""

import ast
import sys
from collections.abc import Iterator, Mapping
from contextlib import redirect_stdout
from dataclasses import dataclass, field
from functools import lru_cache
from inspect import isbuiltin
from itertools import count
from pathlib import Path
from typing import Any

from mimari.ortak.ayar import GirdiHatasi
from mimari.ortak.kaynak import Modul, ayristir, hucreleri_oku, kod_hatasi

_okumalar = count()


@dataclass(frozen=True)
class EkDosyasi:
    yol: str
    icerik: bytes = field(repr=False)
    okuma: int  # each reading runs the file afresh, since a neighbour of it may have changed


@dataclass(frozen=True)
class EkIslev:
    """One function of the file. A mistake in it is reported with its line there."""

    ad: str
    dosya: EkDosyasi

    def __call__(self, *girdiler: Any) -> Any:
        modul, _ = _yukle(self.dosya)
        try:
            with redirect_stdout(sys.stderr):  # what it prints is no part of a table
                return modul.adlar[self.ad](*girdiler)
        except (Exception, SystemExit) as hata:
            raise kod_hatasi(hata, self.yer) from hata

    @property
    def __name__(self) -> str:
        return self.ad

    @property
    def yer(self) -> str:
        return _yukle(self.dosya)[0].yerler.get(self.ad, self.dosya.yol)


class Ek(Mapping[str, EkIslev]):
    """A file's functions by name. It is run only if one of them is asked for."""

    def __init__(self, yol: str, hosgorulu: bool = False) -> None:
        """A statement that fails is noted if no definition follows it, or if `hosgorulu`."""
        self.dosya = EkDosyasi(yol, Path(yol).read_bytes(), next(_okumalar))
        self.hosgorulu = hosgorulu
        self.alinanlar: list[str] = []
        self.notlar: list[str] = []
        ayristir(hucreleri_oku(yol, self.dosya.icerik))

    def __iter__(self) -> Iterator[str]:
        modul, hatalar = _yukle(self.dosya)
        self.notlar = list(hatalar)
        for hata, erken in hatalar.items():
            if erken and not self.hosgorulu:
                raise GirdiHatasi(hata)
        return iter([ad for ad, deger in modul.adlar.items() if _kendisinin(deger)])

    def __len__(self) -> int:
        return sum(1 for _ in self)

    def __contains__(self, ad: object) -> bool:
        return any(ad == isim for isim in self)

    def __getitem__(self, ad: str) -> EkIslev:
        if ad not in self:
            raise KeyError(ad)
        self.alinanlar.append(ad)
        return EkIslev(ad, self.dosya)


def _kendisinin(deger: Any) -> bool:
    """Is it a function, and not one that the file only imports from us, `math` or NumPy?"""
    paket = getattr(deger, "__module__", None) or type(deger).__module__
    return callable(deger) and not isbuiltin(deger) and not paket.startswith(("mimari.", "numpy"))


@lru_cache(maxsize=8)
def _yukle(dosya: EkDosyasi) -> tuple[Modul, dict[str, bool]]:
    """The module; and each failure, with whether a definition comes after it."""
    modul = Modul(dosya.yol)
    hatalar: dict[str, bool] = {}
    for deyim in ayristir(hucreleri_oku(dosya.yol, dosya.icerik)):
        if isinstance(deyim.dugum, ast.FunctionDef):
            hatalar = dict.fromkeys(hatalar, True)
        try:
            with redirect_stdout(sys.stderr):
                modul.calistir(deyim)
        except GirdiHatasi as hata:
            hatalar[str(hata)] = False
    return modul, hatalar
