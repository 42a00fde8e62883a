"""Declaring commands and their flags."""

import argparse
import math
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from typing import Any, NoReturn

from mimari.deney.kosum import Ayar
from mimari.komut.istek import Istek
from mimari.ortak.ayar import GirdiHatasi, bildirim, kesir
from mimari.ortak.dil import DILLER, dil, soz
from mimari.sunum.bicimler import AKAN_BICIMLER
from mimari.sunum.rapor import Parca

EGITIM = ("tur", "adim", "olcek", "gorev", "baslangic")  # the training flags

Komut = Callable[[Istek], Iterator[Parca]]


class Ayristirici(argparse.ArgumentParser):
    """A flag that is not given stays absent, so that each default is declared in one place."""

    def __init__(self, **secenekler: Any) -> None:
        # No abbreviations: a flag added later would break a program that used one.
        super().__init__(allow_abbrev=False, argument_default=argparse.SUPPRESS, **secenekler)

    def error(self, message: str) -> NoReturn:
        # Python 3.10 does not offer this first word for translation.
        raise GirdiHatasi(message if dil() == "en" else message.removeprefix("argument "))

    def bayrak(self, ad: str, yardim: str, varsayilan: Any = None, **secenekler: Any) -> None:
        """`yardim` goes through `soz`."""
        if isinstance(varsayilan, tuple):
            varsayilan = " ".join(map(str, varsayilan))
        ek = "" if varsayilan is None else soz(" (default: {deger})", deger=varsayilan)
        self.add_argument(ad, help=(soz(yardim) + ek).replace("%", "%%"), **secenekler)

    def ayarlar(self, ayarlar: Any, *adlar: str) -> None:
        """A flag for each named field of a settings dataclass, with its values as the defaults."""
        for ad in adlar:
            kosullar, deger = bildirim(ayarlar, ad).metadata, getattr(ayarlar, ad)
            if "secenekler" in kosullar:
                self.bayrak(
                    f"--{ad}", kosullar["yardim"], deger, choices=list(kosullar["secenekler"])
                )
                continue
            (alt, ust), varsayilan = kosullar["sinir"], str(round(deger, 4))
            if alt >= 0 and ust < math.inf:
                varsayilan += soz("; at most {ust}", ust=ust)
            cins = int if isinstance(deger, int) else kesir
            self.bayrak(f"--{ad}", kosullar["yardim"], varsayilan, type=cins, metavar="N")

    def ortak_bayraklar(self, svg: bool = True, ek: bool = True) -> None:
        self.ayarlar(Ayar(), "tohum")
        self.bayrak(
            "--surec", "worker processes; by default, the usable cores", type=int, metavar="N"
        )
        self.bayrak("--bicim", "the output format", "metin", choices=(*AKAN_BICIMLER, "json"))
        self.dil_bayragi()
        if svg:
            self.bayrak("--svg", "also draw a figure", metavar="FILE")
        if ek:
            self.bayrak("--ek", "a Python file with your own activations or rules", metavar="FILE")

    def dil_bayragi(self) -> None:
        self.bayrak("--dil", "the language; by default, the environment's", choices=DILLER)


def komut(komutlar: Any, ad: str, islev: Komut, ozet: str) -> Ayristirici:
    """`ozet` goes through `soz`."""
    ayristirici: Ayristirici = komutlar.add_parser(ad, help=soz(ozet), description=soz(ozet))
    ayristirici.set_defaults(islev=islev, komut=ad)
    return ayristirici


@contextmanager
def argparse_cevrili() -> Iterator[None]:
    """argparse asks gettext's global domain for its own words. Lend it our catalogue instead."""
    adlar = vars(argparse)
    asil, adlar["_"] = adlar["_"], soz
    try:
        yield
    finally:
        adlar["_"] = asil
