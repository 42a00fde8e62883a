"""`--ek`: functions from the user's own file, which travel to any worker with their source."""

import inspect
import sys
import traceback
from contextlib import redirect_stdout
from dataclasses import dataclass, field
from functools import lru_cache
from pathlib import Path
from types import ModuleType
from typing import Any

from mimari.ortak.ayar import GirdiHatasi


@dataclass(frozen=True)
class EkIslev:
    """One function of the file. A mistake in it is reported with its line there."""

    ad: str
    yol: str
    kaynak: bytes = field(repr=False)

    def __call__(self, *girdiler: Any) -> Any:
        islev = _adlar(self.yol, self.kaynak)[self.ad]
        try:
            return islev(*girdiler)
        except (Exception, SystemExit) as hata:
            raise dosya_hatasi(self.yol, hata, self.satir) from hata

    @property
    def __name__(self) -> str:
        return self.ad

    @property
    def satir(self) -> int:
        islev = inspect.unwrap(_adlar(self.yol, self.kaynak)[self.ad])
        return int(islev.__code__.co_firstlineno)


def ek_oku(yol: str) -> dict[str, EkIslev]:
    """The file's functions by name, those that it imports from us apart."""
    kaynak = Path(yol).read_bytes()
    return {
        ad: EkIslev(ad, yol, kaynak)
        for ad, deger in _adlar(yol, kaynak).items()
        if callable(deger) and inspect.isfunction(inspect.unwrap(deger))
        if not (deger.__module__ or "").startswith("mimari.")
    }


def dosya_hatasi(yol: str, hata: BaseException, satir: int = 1) -> GirdiHatasi:
    """One line for an exception, at the last place in the user's file that it came through."""
    cerceveler = [c for c in traceback.extract_tb(hata.__traceback__) if c.filename == yol]
    if cerceveler:
        satir = cerceveler[-1].lineno or satir
    metin = str(hata)
    if isinstance(hata, SyntaxError) and hata.filename == yol:
        satir = hata.lineno or satir
        metin = hata.msg
    neden = f"{type(hata).__name__}: {metin}".removesuffix(": ")
    return GirdiHatasi("{yol}, line {satir}: {neden}", yol=yol, satir=satir, neden=neden)


@lru_cache(maxsize=8)
def _adlar(yol: str, kaynak: bytes) -> dict[str, Any]:
    modul = sys.modules["_ek"] = ModuleType("_ek")  # dataclasses look their module up
    modul.__file__ = yol
    if (klasor := str(Path(yol).resolve().parent)) not in sys.path:
        sys.path.append(klasor)  # the file may import its neighbours
    try:
        with redirect_stdout(sys.stderr):  # what it prints as it loads is no part of a table
            exec(compile(kaynak, yol, "exec"), vars(modul))
    except (Exception, SystemExit) as hata:
        raise dosya_hatasi(yol, hata) from None
    return vars(modul)
