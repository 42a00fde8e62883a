"""What a command is given, and where it leaves all that is not a table."""

import os
from argparse import Namespace
from collections.abc import Sequence
from concurrent.futures import Executor
from dataclasses import asdict, fields
from pathlib import Path
from typing import Any, TypeVar

from mimari.komut.surecler import EN_COK_SUREC, cekirdek_sayisi
from mimari.ortak.ayar import GirdiHatasi, sinirla
from mimari.sunum.bicimler import AKAN_BICIMLER
from mimari.sunum.ilerleme import IlerlemeSatiri
from mimari.sunum.svg import Panel

BICIMLER = (*AKAN_BICIMLER, "json")

T = TypeVar("T")


class Baglam:
    def __init__(self, bayraklar: Namespace) -> None:
        self.bayraklar = verilen = vars(bayraklar)
        self.bicim: str = verilen.get("bicim", "metin")
        self.surec: int = verilen.get("surec", cekirdek_sayisi())
        sinirla("surec", self.surec, 1, EN_COK_SUREC)
        self.svg = _yazilabilir(Path(verilen["svg"])) if "svg" in verilen else None
        self.havuz: Executor | None = None
        self.ilerleme = IlerlemeSatiri()

        self.ayarlar: dict[str, Any] = {"komut": verilen.get("komut")}  # all that decides a figure
        self.paneller: list[Panel] = []
        self.cikis = 0

    def al(self, ad: str, varsayilan: Any = None) -> Any:
        """A flag's value, which is also noted for the JSON output."""
        self.ayarlar[ad] = self.bayraklar.get(ad, varsayilan)
        return self.ayarlar[ad]

    def verilenler(self, adlar: Sequence[str]) -> dict[str, Any]:
        return {ad: self.bayraklar[ad] for ad in adlar if ad in self.bayraklar}

    def kur(self, tur: type[T]) -> T:
        """A settings dataclass, from the flags that share its fields' names."""
        sinif: Any = tur
        ayarlar = sinif(**self.verilenler([alan.name for alan in fields(sinif)]))
        self.ayarlar |= asdict(ayarlar)
        sonuc: T = ayarlar
        return sonuc


def _yazilabilir(yol: Path) -> Path:
    """Refuse a bad --svg before the work, not after it."""
    if yol.exists() and not yol.is_file():
        raise GirdiHatasi(f"--svg {yol} is not an ordinary file")
    if not (yol.parent.is_dir() and os.access(yol.parent, os.W_OK)):
        raise GirdiHatasi(f"--svg {yol}: {yol.parent} is not a folder that can be written to")
    return yol
