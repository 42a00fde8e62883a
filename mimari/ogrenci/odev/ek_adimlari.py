"""A student's functions as steps of the stack."""

import math
from collections.abc import Callable
from functools import partial
from numbers import Real
from typing import Any

from mimari.deney.sozcukler import Basamak, Sozcuk
from mimari.egim import HaritaEgimi
from mimari.ogrenci.hatalar import KodHatasi
from mimari.ogrenci.odev.islev import HUCRELER, OgrenciIslevi, Sonuclar
from mimari.ogrenci.odev.ornekler import ALISTIRMALAR
from mimari.yigin import Geri, Harita, Katman


def cift_sozcugu(ileri: OgrenciIslevi, geri: OgrenciIslevi) -> Sozcuk:
    """An activation, whose results have the shapes of the homework's."""
    return Sozcuk("etkinlik", Basamak(_adim(ileri, "elu"), _adim(geri, "elu_geri")), "")


def odev_adimi(f: OgrenciIslevi) -> Callable[..., Any]:
    """A step of the homework, with the arguments that ours of that name takes."""
    if f.ad in _UYARLAYICILAR:
        return partial(_UYARLAYICILAR[f.ad], _adim(f, f.ad))
    return _adim(f, f.ad)


def _adim(f: OgrenciIslevi, alistirma: str) -> Callable[..., Any]:
    """The function, held to the shape of that exercise's result."""
    return partial(_agda, f, ALISTIRMALAR[alistirma].sonuclar)


def _agda(f: OgrenciIslevi, kalip: Sonuclar, *girdiler: Any) -> Any:
    """Its result; but an overflow gives NaN, as it would in our own steps: the run has diverged."""
    try:
        return f.kalibinda(kalip, *girdiler)
    except KodHatasi as hata:
        if isinstance(hata.asil, OverflowError) or not _sonlu(girdiler):
            return _tasmis(kalip)
        raise


def _sonlu(deger: Any) -> bool:
    if isinstance(deger, Real):
        return math.isfinite(deger)
    return all(map(_sonlu, deger.values() if isinstance(deger, dict) else deger))


def _tasmis(kalip: Sonuclar) -> Any:
    tasmislar = {float: math.nan, list: [math.nan] * len(HUCRELER), dict: {0: math.nan}}
    parcalar = [tasmislar[cins] for cins in kalip.values()]
    return parcalar if len(parcalar) > 1 else parcalar[0]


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
