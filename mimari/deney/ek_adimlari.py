"""The functions of a user's file as steps of the stack. What they return is checked."""

import math
import re
from collections.abc import Iterator, Sequence
from contextlib import ExitStack, contextmanager, suppress
from copy import copy
from functools import partial
from numbers import Real
from typing import Any

from mimari import egim, yigin
from mimari.deney.sozcukler import Basamak, Sozcuk
from mimari.egim import HaritaEgimi
from mimari.ortak import Ek, EkIslev, GirdiHatasi, soz
from mimari.yigin import Harita, Katman

# Shapes, given by example.
SAYI = 0.5
CEKIRDEK = [SAYI] * 9
HARITA = [SAYI] * len(yigin.KOMSULAR)
EGIM = {0: SAYI}
# The homework's steps that run in a net: the shapes of each one's arguments, and of its result.
ODEV_ADIMLARI: dict[str, tuple[tuple[Any, ...], Any]] = {
    "evrisim": ((CEKIRDEK, SAYI, HARITA), HARITA),
    "kayip_geri": ((SAYI, 1), SAYI),
    "genel_havuz_geri": ((HARITA, SAYI), EGIM),
    "atla_geri": ((HARITA, EGIM), (EGIM, EGIM)),
    "relu_geri": ((HARITA, EGIM), EGIM),
    "evrisim_geri": ((CEKIRDEK, HARITA, EGIM), (CEKIRDEK, SAYI, EGIM)),
}


def cagir(f: EkIslev, kalip: Any, *girdiler: Any) -> Any:
    """The function's result on copies of these inputs, as plain floats in the shape of `kalip`."""
    try:
        sonuc = f(*map(copy, girdiler))
    except GirdiHatasi as hata:
        if isinstance(hata.__cause__, TypeError | AttributeError) and _sayilik(f, girdiler):
            neden = soz("{ad} is written for one number, but it is given a whole map", ad=f.ad)
            raise GirdiHatasi(f"{f.yer}: {neden}; {_gereken(f, kalip)}") from None
        raise
    try:
        return _bicimle(sonuc, kalip)
    except (TypeError, ValueError, AttributeError, OverflowError):
        raise GirdiHatasi(f"{f.yer}: {_gereken(f, kalip)}") from None


def _sayilik(f: EkIslev, girdiler: Sequence[Any]) -> bool:
    with suppress(GirdiHatasi):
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


def _gereken(f: EkIslev, kalip: Any) -> str:
    adlar = {
        float: soz("a number"),
        list: soz("a list of {n} numbers", n=len(HARITA)),
        dict: soz("a dict from cell numbers to gradients"),
    }
    parcalar = kalip if isinstance(kalip, tuple) else [kalip]
    return soz("{ad} must return {ne}", ad=f.ad, ne=", ".join(adlar[type(p)] for p in parcalar))


def _agda(f: EkIslev, kalip: Any, *girdiler: Any) -> Any:
    """As `cagir`, but an overflow gives NaN, as it would in our own steps: the run has diverged."""
    try:
        return cagir(f, kalip, *girdiler)
    except GirdiHatasi as hata:
        if isinstance(hata.__cause__, OverflowError) or re.search("nan|inf", str(girdiler)):
            return _tasmis(kalip)
        raise


def _tasmis(kalip: Any) -> Any:
    if isinstance(kalip, dict):
        return {0: math.nan}
    return list(map(_tasmis, kalip)) if isinstance(kalip, list | tuple) else math.nan


def ek_sozcugu(ad: str, ekler: Ek) -> Sozcuk | None:
    """The word that the file's pair `f` and `f_geri` makes. Half a pair is refused."""
    cift = [ad, f"{ad}_geri"]
    for var, yok in cift, cift[::-1]:
        if var in ekler and yok not in ekler:
            raise GirdiHatasi("{f.yer}: {f.ad} has no partner {yok}", f=ekler[var], yok=yok)
    if ad not in ekler:
        return None
    ileri = partial(_agda, ekler[ad], HARITA)
    return Sozcuk("etkinlik", Basamak(ileri, partial(_agda, ekler[f"{ad}_geri"], EGIM)), "")


def yazilan_adimlar(ekler: Ek, adlar: Sequence[str]) -> tuple[EkIslev, ...]:
    """Those of these steps that the homework has, and that are no longer the empty file's."""
    yazilanlar = []
    for f in [EkIslev(ad, ekler.dosya) for ad in adlar if ad in ekler]:
        try:
            f(*map(copy, ODEV_ADIMLARI[f.ad][0]))
        except GirdiHatasi as hata:
            if isinstance(hata.__cause__, NotImplementedError):
                continue
        yazilanlar.append(ekler[f.ad])
    return tuple(yazilanlar)


def odev_adimi(f: EkIslev) -> Any:
    """A step of the homework, with the arguments that ours of that name takes."""
    adim = partial(_agda, f, ODEV_ADIMLARI[f.ad][1])

    def evrisim_geri(katman: Katman, x: Harita, d_z: HaritaEgimi, d_x: HaritaEgimi) -> Katman:
        d_cekirdek, d_sapma, eklenen = adim(katman.agirliklar, x, d_z)
        for hucre, d in eklenen.items():
            d_x[hucre] = d_x.get(hucre, 0.0) + d
        return Katman(d_cekirdek, d_sapma)

    uyarlananlar = {
        "evrisim": lambda katman, x: adim(katman.agirliklar, katman.sapma, x),
        "atla_geri": lambda z, d_cikti, _: adim(z, d_cikti),
        "evrisim_geri": evrisim_geri,
    }
    return uyarlananlar.get(f.ad, adim)


@contextmanager
def yerine_koy(islevler: Sequence[EkIslev] | None) -> Iterator[None]:
    """For a while, `yigin` and `egim` call these in place of their own, as if they were edited."""
    with ExitStack() as sonunda:
        for f in islevler or ():
            modul = egim if f.ad.endswith("_geri") else yigin
            sonunda.callback(setattr, modul, f.ad, getattr(modul, f.ad))
            setattr(modul, f.ad, odev_adimi(f))
        yield
