"""Declare a setting once, as a dataclass field that carries its default, its limits and its help.

Flags and the page's controls are built from these fields, and `dogrula` enforces the limits.
"""

import math
from collections.abc import Collection
from dataclasses import Field, field, fields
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


def secim(varsayilan: str, secenekler: Collection[str], yardim: str, islev: bool = False) -> Any:
    """One of some names or, with `islev`, a function of the user's own."""
    kosullar = {"secenekler": secenekler, "yardim": yardim, "islev": islev}
    return field(default=varsayilan, metadata=kosullar)


def ana_tohum() -> Any:
    return sayi(TOHUM, -(10**18), 10**18, "the master seed")


def bildirim(ayarlar: Any, ad: str) -> Field[Any]:
    """The declaration of one setting."""
    return next(b for b in fields(ayarlar) if b.name == ad)


def kesir(metin: str) -> float:
    """A number as typed, with a decimal point or a decimal comma."""
    return float(metin.replace(",", "."))


def sinirla(ad: str, deger: Any, alt: float, ust: float, *, tam: bool = True) -> None:
    """Refuse a value that is not a finite number from `alt` to `ust`."""
    sayi_mi = isinstance(deger, Integral if tam else Real)
    if not (sayi_mi and alt <= deger <= ust and math.isfinite(deger)):
        raise GirdiHatasi(
            "{ad} must be {cins} {aralik}, not {deger!r}",
            ad=ad,
            cins=soz("a whole number" if tam else "a finite number"),
            aralik=soz(
                "of {alt} or more" if ust == math.inf else "from {alt} to {ust}", alt=alt, ust=ust
            ),
            deger=deger,
        )


def secenek(ad: str, deger: Any, secenekler: Collection[str]) -> None:
    if not isinstance(deger, str) or deger not in secenekler:
        liste = ", ".join(secenekler)
        raise GirdiHatasi(
            "{ad} must be one of {liste}, not {deger!r}", ad=ad, liste=liste, deger=deger
        )


def dogrula(ayarlar: Any) -> None:
    """Check every field of a dataclass against the limits that it declares."""
    for b in fields(ayarlar):
        deger, kosullar = getattr(ayarlar, b.name), b.metadata
        if "sinir" in kosullar:
            sinirla(b.name, deger, *kosullar["sinir"], tam=isinstance(b.default, int))
        if "secenekler" in kosullar and not (kosullar["islev"] and callable(deger)):
            secenek(b.name, deger, kosullar["secenekler"])
