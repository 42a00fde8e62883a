"""The lesson's functions as one run calls them: ours, or with a student's steps among them."""

from collections.abc import Callable, Mapping, Sequence
from types import FunctionType, ModuleType
from typing import Any, NamedTuple

from mimari import egim, egit, yigin
from mimari.egim import Egim, HaritaEgimi
from mimari.veri import Izgara
from mimari.yigin import Ag, Gecis, Geri, Harita

Adimlar = Mapping[str, Callable[..., Any]]  # by the name of the function that each stands in for


class Motor(NamedTuple):
    ileri: Callable[[Ag, Izgara], Gecis]
    kayip_geri: Callable[[float, int], float]
    atla_geri: Callable[[Harita, HaritaEgimi, Geri], tuple[HaritaEgimi, HaritaEgimi]]
    geri: Callable[[Ag, Gecis, float], Egim]
    izgara_egimi: Callable[[Ag, Izgara], Egim]
    katman_egimleri: Callable[[Ag, Sequence[Izgara]], list[float]]
    ilk_katman_egimi: Callable[[Ag, Sequence[Izgara]], float]
    egit: Callable[..., int | None]
    dogruluk: Callable[[Ag, Sequence[Izgara]], float]
    kanal_ileri: Callable[..., yigin.KanalGecisi]


def motor_kur(adimlar: Adimlar | None = None) -> Motor:
    """The same code as the modules', looking its names up in copies of them that hold `adimlar`.

    The modules themselves are not touched, so no other run can see the student's steps.
    """
    if not adimlar:
        adlar = vars(yigin) | vars(egim) | vars(egit)
    else:
        adlar = dict(adimlar)
        for modul in yigin, egim, egit:
            adlar |= _yeniden_bagla(modul, adlar)
    return Motor(*(adlar[ad] for ad in Motor._fields))


def _yeniden_bagla(modul: ModuleType, yeniler: Adimlar) -> dict[str, Any]:
    """Copies of the module's own functions, which call each other and `yeniler`."""
    adlar = {**vars(modul), **yeniler}
    kopyalar = {}
    for ad, f in vars(modul).items():
        if isinstance(f, FunctionType) and f.__module__ == modul.__name__ and ad not in yeniler:
            kopyalar[ad] = FunctionType(f.__code__, adlar, ad, f.__defaults__, f.__closure__)
            kopyalar[ad].__kwdefaults__ = f.__kwdefaults__
    adlar |= kopyalar
    return kopyalar
