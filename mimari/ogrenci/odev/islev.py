"""One function of a student's, with its errors explained and its result checked for shape."""

from collections.abc import Sequence
from contextlib import suppress
from copy import copy
from numbers import Real
from typing import Any

from mimari.ogrenci.calistirma.program import Program
from mimari.ogrenci.hatalar import KodHatasi
from mimari.ortak import Sozler, soz
from mimari.yigin import KOMSULAR

HUCRELER = range(len(KOMSULAR))
CINSLER: Sozler = {  # what a part of a result may be
    float: "a number",
    list: "a list of {n} numbers",
    dict: "a dict from cell numbers to gradients",
}

Sonuclar = dict[str, type]  # the name and the type of each thing that a function returns


class OgrenciIslevi:
    """It raises only KodHatasi."""

    def __init__(self, program: Program, ad: str) -> None:
        self.program = program
        self.ad = self.__name__ = ad
        tanim = program.atayan(ad)
        self.yer = tanim.yer if tanim else None
        self.bos = bool(tanim and tanim.bos_tanim)  # as in the starter file

    def __call__(self, *girdiler: Any) -> Any:
        try:
            return vars(self.program.modul)[self.ad](*girdiler)
        except (Exception, SystemExit) as hata:
            raise self.program.acikla(hata, self.yer) from None

    def kalibinda(self, kalip: Sonuclar, *girdiler: Any) -> Any:
        """Its result on copies of these inputs, as plain floats in the shape of `kalip`."""
        try:
            sonuc = self(*map(copy, girdiler))
        except KodHatasi as hata:
            if isinstance(hata.asil, TypeError | AttributeError) and self._sayilik(girdiler):
                neden = soz("{ad} is written for one number, but it is given a whole map")
                raise hata.onerisiyle(self._bicimi(kalip, neden.format(ad=self.ad))) from None
            if isinstance(hata.asil, KeyError) and self._dolu_bekler(girdiler):
                neden = soz(
                    "cell {hucre} is not in the dict, since a gradient leaves out the cells whose "
                    "slope is 0; read it with .get(cell, 0), or loop over .items()"
                )
                raise hata.onerisiyle(neden.format(hucre=hata.asil)) from None
            raise
        if sonuc is None:
            neden = soz("{ad} returned None for this input, so check where its return stands")
            raise KodHatasi(self._bicimi(kalip, neden.format(ad=self.ad)), self.yer)
        try:
            return bicimle(sonuc, kalip)
        except (TypeError, ValueError, AttributeError, OverflowError):
            raise KodHatasi(self._bicimi(kalip), self.yer) from None

    def _sayilik(self, girdiler: Sequence[Any]) -> bool:
        """Is it given a map, though it works on numbers?"""
        with suppress(KodHatasi):
            return isinstance(girdiler[0], list) and isinstance(self(*[0.5] * len(girdiler)), Real)
        return False

    def _dolu_bekler(self, girdiler: Sequence[Any]) -> bool:
        """Does it run when each gradient has all its cells?"""
        sifirlar = dict.fromkeys(HUCRELER, 0.0)
        with suppress(KodHatasi):
            self(*(sifirlar | u if isinstance(u, dict) else copy(u) for u in girdiler))
            return True
        return False

    def _bicimi(self, kalip: Sonuclar, *nedenler: str) -> str:
        cinsler = [soz(CINSLER[cins], n=len(HUCRELER)) for cins in kalip.values()]
        istenen = soz("{ad} must return {cins}", ad=self.ad, cins=cinsler[0])
        if len(kalip) > 1:
            liste = ", ".join(f"{ad} ({cins})" for ad, cins in zip(kalip, cinsler))
            istenen = soz(
                "{ad} must return {n} things: {liste}", ad=self.ad, n=len(kalip), liste=liste
            )
        return "; ".join([*nedenler, istenen])


def bicimle(sonuc: Any, kalip: Sonuclar) -> Any:
    """As plain floats, in a tuple if it has several parts. It raises if it has another shape."""
    cinsler = list(kalip.values())
    if len(cinsler) == 1:
        return _parca(sonuc, cinsler[0])
    return tuple(_parcalar(sonuc, cinsler))


def _parcalar(dizi: Any, cinsler: Sequence[type]) -> list[Any]:
    if isinstance(dizi, dict | set) or len(dizi) != len(cinsler):
        raise TypeError
    return list(map(_parca, dizi, cinsler))


def _parca(deger: Any, cins: type) -> Any:
    if cins is dict:
        return {HUCRELER.index(hucre): _parca(d, float) for hucre, d in deger.items() if d != 0}
    if cins is list:
        return _parcalar(deger, [float] * len(HUCRELER))
    return float(deger + 0.0)
