"""A student's functions as steps of the stack. What they return is checked."""

import math
from collections.abc import Callable, Sequence
from contextlib import suppress
from copy import copy
from functools import partial
from numbers import Real
from typing import Any, Protocol

from mimari import yigin
from mimari.deney.sozcukler import Basamak, Sozcuk
from mimari.egim import HaritaEgimi
from mimari.ogrenci.hatalar import KodHatasi, Yer
from mimari.ortak import Sozler, soz
from mimari.yigin import Geri, Harita, Katman

# Shapes, given by example.
SAYI = 0.5
CEKIRDEK = [SAYI] * 9
HARITA = [SAYI] * len(yigin.KOMSULAR)
EGIM = {0: SAYI}
# The homework's steps that run in a net: the shapes of each one's arguments, and of its result.
KALIPLAR: dict[str, tuple[tuple[Any, ...], Any]] = {
    "evrisim": ((CEKIRDEK, SAYI, HARITA), HARITA),
    "kayip_geri": ((SAYI, 1), SAYI),
    "genel_havuz_geri": ((HARITA, SAYI), EGIM),
    "atla_geri": ((HARITA, EGIM), (EGIM, EGIM)),
    "relu_geri": ((HARITA, EGIM), EGIM),
    "evrisim_geri": ((CEKIRDEK, HARITA, EGIM), (CEKIRDEK, SAYI, EGIM)),
}
DONDURULECEKLER: Sozler = {  # by the types of a result's parts
    (float,): "{ad} must return a number",
    (list,): "{ad} must return a list of {n} numbers",
    (dict,): "{ad} must return a dict from cell numbers to gradients",
    (dict, dict): "{ad} must return two dicts, d_x and d_z, from cell numbers to gradients",
    (list, float, dict): "{ad} must return three things: a list of 9 numbers, a number and a dict",
}


class Islev(Protocol):
    """A student's function, which raises only KodHatasi."""

    @property
    def ad(self) -> str: ...

    @property
    def yer(self) -> Yer | None: ...

    def __call__(self, *girdiler: Any) -> Any: ...


def cagir(f: Islev, kalip: Any, *girdiler: Any) -> Any:
    """The function's result on copies of these inputs, as plain floats in the shape of `kalip`."""
    try:
        sonuc = f(*map(copy, girdiler))
    except KodHatasi as hata:
        haritali = isinstance(girdiler[0], list)
        if haritali and isinstance(hata.asil, TypeError | AttributeError) and _sayilik(f, girdiler):
            neden = soz("{ad} is written for one number, but it is given a whole map", ad=f.ad)
            raise KodHatasi(f"{neden}; {_gereken(f, kalip)}", f.yer) from None
        raise
    try:
        return _bicimle(sonuc, kalip)
    except (TypeError, ValueError, AttributeError, OverflowError):
        raise KodHatasi(_gereken(f, kalip), f.yer) from None


def _sayilik(f: Islev, girdiler: Sequence[Any]) -> bool:
    with suppress(KodHatasi):
        return isinstance(f(*[SAYI] * len(girdiler)), Real)
    return False


def _bicimle(deger: Any, kalip: Any) -> Any:
    if isinstance(kalip, dict):
        hucreler = range(len(HARITA))
        return {hucreler.index(h): _bicimle(d, SAYI) for h, d in deger.items() if d != 0}
    if not isinstance(kalip, list | tuple):
        return float(deger + 0.0)
    if isinstance(deger, dict | set) or len(deger) != len(kalip):
        raise TypeError
    return type(kalip)(map(_bicimle, deger, kalip))


def _gereken(f: Islev, kalip: Any) -> str:
    parcalar = kalip if isinstance(kalip, tuple) else [kalip]
    cinsler = tuple(float if isinstance(parca, Real) else type(parca) for parca in parcalar)
    return soz(DONDURULECEKLER[cinsler], ad=f.ad, n=len(HARITA))


def _agda(f: Islev, kalip: Any, *girdiler: Any) -> Any:
    """As `cagir`, but an overflow gives NaN, as it would in our own steps: the run has diverged."""
    try:
        return cagir(f, kalip, *girdiler)
    except KodHatasi as hata:
        if isinstance(hata.asil, OverflowError) or not _sonlu(girdiler):
            return _tasmis(kalip)
        raise


def _sonlu(deger: Any) -> bool:
    if isinstance(deger, Real):
        return math.isfinite(deger)
    return all(map(_sonlu, deger.values() if isinstance(deger, dict) else deger))


def _tasmis(kalip: Any) -> Any:
    if isinstance(kalip, dict):
        return {0: math.nan}
    if isinstance(kalip, list | tuple):
        return list(map(_tasmis, kalip))
    return math.nan


def cift_sozcugu(ileri: Islev, geri: Islev) -> Sozcuk:
    basamak = Basamak(partial(_agda, ileri, HARITA), partial(_agda, geri, EGIM))
    return Sozcuk("etkinlik", basamak, "")


def yazilmis(f: Islev) -> bool:
    try:
        f(*map(copy, KALIPLAR[f.ad][0]))
    except KodHatasi as hata:
        return not isinstance(hata.asil, NotImplementedError)
    return True


def odev_adimi(f: Islev) -> Callable[..., Any]:
    """A step of the homework, with the arguments that ours of that name takes."""
    adim = partial(_agda, f, KALIPLAR[f.ad][1])
    if f.ad in _UYARLAYICILAR:
        return partial(_UYARLAYICILAR[f.ad], adim)
    return adim


def _evrisim(adim: Callable[..., Harita], katman: Katman, x: Harita) -> Harita:
    return adim(katman.agirliklar, katman.sapma, x)


def _atla_geri(adim: Callable[..., Any], z: Harita, d_cikti: HaritaEgimi, _: Geri) -> Any:
    return adim(z, d_cikti)


def _evrisim_geri(
    adim: Callable[..., Any], katman: Katman, x: Harita, d_z: HaritaEgimi, d_x: HaritaEgimi
) -> Katman:
    d_cekirdek, d_sapma, eklenen = adim(katman.agirliklar, x, d_z)
    for hucre, d in eklenen.items():
        d_x[hucre] = d_x.get(hucre, 0.0) + d
    return Katman(d_cekirdek, d_sapma)


_UYARLAYICILAR: dict[str, Callable[..., Any]] = {
    "evrisim": _evrisim,
    "atla_geri": _atla_geri,
    "evrisim_geri": _evrisim_geri,
}
