"""Where a student's value differs from the right one."""

from collections.abc import Iterator
from numbers import Real
from reprlib import repr as kisaca
from typing import Any, NamedTuple

from mimari.ortak import soz


class Pay(NamedTuple):
    """A number may be off by mutlak + bagil · |the right number|."""

    mutlak: float = 0.0
    bagil: float = 0.0


class Ayrilik(NamedTuple):
    yol: tuple[int, ...]  # the indices that lead to it
    neden: str


def ayriliklar(
    ad: str, verilen: Any, dogru: Any, pay: Pay, yol: tuple[int, ...] = ()
) -> Iterator[Ayrilik]:
    """Each part that differs. In `dogru`, a dict stands for a sequence whose parts have names."""
    if hasattr(verilen, "tolist"):
        verilen = verilen.tolist()
    if _ayni(verilen, dogru, pay):
        return
    if isinstance(dogru, Real) or not isinstance(verilen, list | tuple):
        kalip = soz("{yer} is {sizinki}, but should be {dogrusu}")
        yield Ayrilik(yol, kalip.format(yer=ad, sizinki=_yazi(verilen), dogrusu=_yazi(dogru)))
    elif len(verilen) != len(dogru):
        kalip = soz("{yer} has {sizinki} parts, but should have {dogrusu}")
        yield Ayrilik(yol, kalip.format(yer=ad, sizinki=len(verilen), dogrusu=len(dogru)))
    else:
        if not isinstance(dogru, dict):
            dogru = {f"{ad}[{i}]": parca for i, parca in enumerate(dogru)}
        for i, (parca_adi, parca) in enumerate(dogru.items()):
            yield from ayriliklar(parca_adi, verilen[i], parca, pay, (*yol, i))


def _ayni(verilen: Any, dogru: Any, pay: Pay) -> bool:
    if isinstance(dogru, int | float) and isinstance(verilen, Real):
        sayi: Any = verilen  # a whole number may be too large for a float
        sinir = pay.mutlak + pay.bagil * abs(dogru)
        return bool(dogru - sinir <= sayi <= dogru + sinir)
    try:
        return bool(verilen == dogru)  # most parts are exactly equal, and this is quick
    except ValueError:  # an array among them
        return False


def _yazi(deger: Any) -> str:
    return f"{deger:.12g}" if isinstance(deger, float) else kisaca(deger)
