"""Declaring commands and their flags."""

import argparse
import math
import textwrap
from collections.abc import Callable, Collection, Iterator, Mapping
from contextlib import contextmanager
from typing import Any, NoReturn

from mimari.deney.kosum import Ayar
from mimari.deney.sozcukler import SOZCUKLER, olcek, yazilisi
from mimari.komut.istek import Istek
from mimari.ortak import DILLER, GirdiHatasi, kesir, soz
from mimari.ortak.ayar import bildirimler
from mimari.ortak.dil import dil
from mimari.sunum.rapor import Parca
from mimari.sunum.tablo import AKAN_BICIMLER

LISTE: dict[str, Any] = {"nargs": "+", "action": "extend"}
TAM_SAYI: dict[str, Any] = {"type": int, "metavar": "N"}

Komut = Callable[[Istek], Iterator[Parca]]


class Ayristirici(argparse.ArgumentParser):
    """A flag that is not given stays absent, so that each default is declared in one place."""

    def __init__(self, **secenekler: Any) -> None:
        # No abbreviations: a flag added later would break a program that used one.
        super().__init__(allow_abbrev=False, argument_default=argparse.SUPPRESS, **secenekler)
        self.formatter_class = argparse.RawDescriptionHelpFormatter

    def error(self, message: str) -> NoReturn:
        # Python 3.10 does not offer this first word for translation.
        raise GirdiHatasi(message if dil() == "en" else message.removeprefix("argument "))

    def bayrak(self, ad: str, yardim: str, varsayilan: Any = None, **secenekler: Any) -> None:
        """`yardim` and the `metavar` go through `soz`."""
        if isinstance(varsayilan, tuple):
            varsayilan = " ".join(map(str, varsayilan))
        if "metavar" in secenekler:
            secenekler["metavar"] = soz(secenekler["metavar"])
        ek = soz(" (default: {deger})", deger=varsayilan) if varsayilan else ""
        self.add_argument(ad, help=(soz(yardim) + ek).replace("%", "%%"), **secenekler)

    def ayarlar(self, ayarlar: Any, haric: Collection[str] = ("tohum",)) -> None:
        """A flag for each declared field of a settings dataclass, whose values are the defaults."""
        for ad, bildirim in bildirimler(ayarlar).items():
            if ad not in haric:
                varsayilan, secenekler = _bayragi(bildirim, getattr(ayarlar, ad))
                if ad == "olcek":  # it takes 1/3, as the word does
                    secenekler["type"] = olcek
                self.bayrak(f"--{ad}", bildirim["yardim"], varsayilan, **secenekler)

    def sozluk(self, baslik: str, aciklamalar: Mapping[str, str]) -> None:
        """End the help with these names, and the sentence that explains each."""
        satirlar = [f"  {ad:18}{soz(aciklama)}" for ad, aciklama in aciklamalar.items()]
        sarili = [textwrap.fill(satir, 78, subsequent_indent=" " * 20) for satir in satirlar]
        self.epilog = "\n".join([f"{baslik}:", *sarili]).replace("%", "%%")

    def aglar(self, ad: str, varsayilan: Any = None, egitir: bool = True, **baska: Any) -> None:
        self.bayrak(ad, "such as duz:2 or atlamali:5:tanh", varsayilan, metavar="NET", **baska)
        self.ayarlar(Ayar(), haric=("tohum",) if egitir else ("tohum", "tur", "adim"))
        aciklamalar = {yazilisi(ad): sozcuk.aciklama for ad, sozcuk in SOZCUKLER.items()}
        self.sozluk(soz("the words of a net"), aciklamalar)

    def ortak_bayraklar(self, svg: bool = True, ek: bool = True) -> None:
        self.ayarlar(Ayar(), haric=bildirimler(Ayar).keys() - {"tohum"})
        self.bayrak("--surec", "worker processes; by default, the usable cores", **TAM_SAYI)
        self.bayrak("--bicim", "the output format", "metin", choices=(*AKAN_BICIMLER, "json"))
        self.bayrak("--cikti", "write the output to this new file", metavar="FILE")
        self.dil_bayragi()
        if svg:
            self.bayrak("--svg", "also draw a figure", metavar="FILE")
        if ek:
            self.bayrak("--ek", "a Python file with your own activations or rules", metavar="FILE")

    def dil_bayragi(self) -> None:
        self.bayrak("--dil", "the language; by default, the environment's", choices=DILLER)


def _bayragi(bildirim: Mapping[str, Any], deger: Any) -> tuple[Any, dict[str, Any]]:
    """A setting's default as help shows it, and its options for argparse."""
    if "secenekler" in bildirim:
        return deger, {"choices": list(bildirim["secenekler"])}
    if "sinir" in bildirim:
        alt, ust = bildirim["sinir"]
        sinir = soz("; at most {ust}", ust=ust) if alt >= 0 and ust < math.inf else ""
        cins = int if isinstance(deger, int) else kesir
        return f"{round(deger, 4)}{sinir}", {"type": cins, "metavar": "N"}
    if isinstance(deger, bool):
        return None, {"action": "store_true"}
    return deger, {"metavar": bildirim["metavar"], **(LISTE if isinstance(deger, tuple) else {})}


def komut(komutlar: Any, ad: str, islev: Komut, ozet: str) -> Ayristirici:
    """`ozet` goes through `soz`."""
    ayristirici: Ayristirici = komutlar.add_parser(ad, help=soz(ozet), description=soz(ozet))
    ayristirici.set_defaults(islev=islev, komut=ad)
    return ayristirici


@contextmanager
def argparse_cevrili() -> Iterator[None]:
    """argparse asks gettext's global domain for its own words. Lend it our catalogue instead."""
    adlar = vars(argparse)
    asil = adlar["_"]
    adlar["_"] = soz
    try:
        yield
    finally:
        adlar["_"] = asil
