"""Declare a setting once, as a dataclass field that carries its default, its limits and its help.

The command line builds its flags from these fields, and `dogrula` enforces the limits.
"""

import math
from collections.abc import Collection
from dataclasses import Field, field, fields
from numbers import Integral, Real
from typing import Any

from mimari.uretec import TOHUM


class GirdiHatasi(ValueError):
    """Bad input. The message is one line that names the cause."""


def sayi(varsayilan: float, alt: float, ust: float, yardim: str) -> Any:
    """A number from `alt` to `ust`; a whole number if the default is one."""
    return field(default=varsayilan, metadata={"sinir": (alt, ust), "yardim": yardim})


def secim(varsayilan: str, secenekler: Collection[str], yardim: str) -> Any:
    return field(default=varsayilan, metadata={"secenekler": secenekler, "yardim": yardim})


def ana_tohum() -> Any:
    return sayi(TOHUM, -(10**18), 10**18, "the master seed")


def alan(ayarlar: Any, ad: str) -> Field[Any]:
    """The declaration of one setting."""
    return next(bildirim for bildirim in fields(ayarlar) if bildirim.name == ad)


def sinirla(ad: str, deger: Any, alt: float, ust: float, *, tam: bool = True) -> None:
    """Refuse a value that is not a finite number from `alt` to `ust`."""
    sayi_mi = isinstance(deger, Integral if tam else Real)
    if not (sayi_mi and alt <= deger <= ust and math.isfinite(deger)):
        aralik = f"of {alt} or more" if ust == math.inf else f"from {alt} to {ust}"
        raise GirdiHatasi(
            f"{ad} must be a {'whole' if tam else 'finite'} number {aralik}, not {deger!r}"
        )


def secenek(ad: str, deger: Any, secenekler: Collection[str]) -> None:
    if not isinstance(deger, str) or deger not in secenekler:
        raise GirdiHatasi(f"{ad} must be one of {', '.join(secenekler)}, not {deger!r}")


def dogrula(ayarlar: Any) -> None:
    """Check every field of a dataclass against the limits that it declares."""
    for bildirim in fields(ayarlar):
        ad, kural = bildirim.name, bildirim.metadata
        if "sinir" in kural:
            tam = isinstance(bildirim.default, int)
            sinirla(ad, getattr(ayarlar, ad), *kural["sinir"], tam=tam)
        if "secenekler" in kural:
            secenek(ad, getattr(ayarlar, ad), kural["secenekler"])
