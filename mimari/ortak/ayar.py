"""Declare a setting once, as a dataclass field that carries its default, its limits and its help.

Each such field becomes a flag. The page's controls read the limits, and `dogrula` checks them.
"""

import math
from collections.abc import Collection, Mapping
from dataclasses import field, fields
from numbers import Integral, Real
from typing import Any

from mimari.ortak.dil import soz
from mimari.uretec import TOHUM


class GirdiHatasi(ValueError):
    """Bad input. The message is one line that names the cause; it goes through `soz`."""

    def __init__(self, metin: str, /, **degerler: object) -> None:
        super().__init__(soz(metin, **degerler))


def sayi(varsayilan: float, alt: float, ust: float, yardim: str) -> Any:
    """A number from `alt` to `ust`; a whole number if the default is one."""
    return field(default=varsayilan, metadata={"sinir": (alt, ust), "yardim": yardim})


def secim(varsayilan: Any, secenekler: Collection[str], yardim: str, islev: bool = False) -> Any:
    """One of some names or, with `islev`, a function of the user's own."""
    kosullar = {"secenekler": secenekler, "yardim": yardim, "islev": islev}
    return field(default=varsayilan, metadata=kosullar)


def serbest(varsayilan: Any, yardim: str, metavar: str = "") -> Any:
    """A switch, a text or a tuple of texts, by its default. `metavar` stands for it in help."""
    return field(default=varsayilan, metadata={"yardim": yardim, "metavar": metavar})


def ana_tohum() -> Any:
    return sayi(TOHUM, -(10**18), 10**18, "the master seed")


def bildirimler(ayarlar: Any) -> dict[str, Mapping[str, Any]]:
    """The limits and help of each setting that declares them."""
    return {b.name: b.metadata for b in fields(ayarlar) if b.metadata}


def kesir(metin: str) -> float:
    """A number as typed, with a decimal point or a decimal comma."""
    return float(metin.replace(",", "."))


def sinirla(ad: str, deger: Any, alt: float, ust: float, *, tam: bool = True) -> None:
    """Refuse a value that is not a finite number from `alt` to `ust`."""
    sayi_mi = isinstance(deger, Integral if tam else Real)
    if not (sayi_mi and alt <= deger <= ust and math.isfinite(deger)):
        cins = soz("a whole number" if tam else "a finite number")
        aralik = soz("of {alt} or more" if ust == math.inf else "from {alt} to {ust}")
        yazi = {"cins": cins, "aralik": aralik.format(alt=alt, ust=ust)}
        raise GirdiHatasi("{ad} must be {cins} {aralik}, not {deger!r}", ad=ad, deger=deger, **yazi)


def secenek(ad: str, deger: Any, secenekler: Collection[str]) -> None:
    if not isinstance(deger, str) or deger not in secenekler:
        liste = ", ".join(secenekler)
        raise GirdiHatasi("{ad} must be one of {liste}, not {u!r}", ad=ad, liste=liste, u=deger)


def dogrula(ayarlar: Any) -> None:
    """Check every field of a dataclass against the limits that it declares."""
    for b in fields(ayarlar):
        deger = getattr(ayarlar, b.name)
        if "sinir" in b.metadata:
            sinirla(b.name, deger, *b.metadata["sinir"], tam=isinstance(b.default, int))
        if "secenekler" in b.metadata and not (b.metadata["islev"] and callable(deger)):
            secenek(b.name, deger, b.metadata["secenekler"])
