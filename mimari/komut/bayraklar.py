"""Declaring commands and their flags."""

import argparse
import math
from collections.abc import Callable, Iterator
from typing import Any, NoReturn

from mimari.deney.kosum import Ayar
from mimari.komut.baglam import BICIMLER, Baglam
from mimari.ortak.ayar import GirdiHatasi
from mimari.ortak.ayar import bildirim as alan
from mimari.sunum.tablo import Tablo

EGITIM = ("tur", "adim", "olcek", "gorev", "baslangic")  # the training flags


class Ayristirici(argparse.ArgumentParser):
    """A flag that is not given stays absent, so that each default is declared in one place."""

    def __init__(self, **secenekler: Any) -> None:
        # No abbreviations: a flag added later would break a program that used one.
        super().__init__(allow_abbrev=False, argument_default=argparse.SUPPRESS, **secenekler)

    def error(self, message: str) -> NoReturn:
        raise GirdiHatasi(message)


def komut(
    komutlar: Any, ad: str, islev: Callable[[Baglam], Iterator[Tablo]], ozet: str, svg: bool = True
) -> Ayristirici:
    ayristirici: Ayristirici = komutlar.add_parser(ad, help=ozet, description=ozet)
    ayristirici.set_defaults(islev=islev, komut=ad)
    ortak_bayraklar(ayristirici, svg)
    return ayristirici


def ortak_bayraklar(ayristirici: Ayristirici, svg: bool) -> None:
    ayar_bayraklari(ayristirici, Ayar(), "tohum")
    ekle = ayristirici.add_argument
    ekle("--surec", type=int, metavar="N", help="worker processes (default: the usable cores)")
    ekle("--bicim", choices=BICIMLER, help="the output format (default: metin)")
    if svg:
        ekle("--svg", metavar="FILE", help="also draw a figure")


def ayar_bayraklari(ayristirici: Ayristirici, ayarlar: Any, *adlar: str) -> None:
    """A flag for each named field of a settings dataclass, with the values there as defaults."""
    for ad in adlar:
        kural, deger = alan(ayarlar, ad).metadata, getattr(ayarlar, ad)
        yardim = f"{kural['yardim']} (default: {round(deger, 4) if 'sinir' in kural else deger}"
        if "secenekler" in kural:
            ayristirici.add_argument(
                f"--{ad}", choices=list(kural["secenekler"]), help=f"{yardim})"
            )
        else:
            alt, ust = kural["sinir"]
            yardim += f"; at most {ust})" if alt >= 0 and ust < math.inf else ")"
            ayristirici.add_argument(f"--{ad}", type=type(deger), metavar="N", help=yardim)
