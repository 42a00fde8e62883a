"""The tree's view: `tam` beside another rule, on points in a plane."""

from collections.abc import Hashable
from dataclasses import replace
from functools import cached_property
from typing import Any

from mimari.buyume.calisma.duzlem import Duzlem, DuzlemEgitimi, DuzlemSonucu, nokta_oku
from mimari.buyume.kurallar import KURALLAR
from mimari.ortak import secenek
from mimari.sayfa.adres import Adres, sayilar
from mimari.sayfa.panel import Bellek, Paneller
from mimari.sunum import svg
from mimari.sunum.buyume_sekilleri import agac_paneli, kayip_grafigi
from mimari.sunum.grafik import Grafik

ISTEK_TURU = 10  # the most epochs that one request trains

paneller = Paneller()
_bellek: Bellek[list[DuzlemEgitimi]] = Bellek()


class Sahne:
    """Both trees at one epoch. There are none until there are points of two classes."""

    def __init__(self, adres: Adres) -> None:
        secenek("kural", adres.kural, KURALLAR)
        self.kollar = ("tam", adres.kural)
        nokta = tuple(map(nokta_oku, filter(None, adres.nokta.split(","))))
        buyut = tuple(sayilar(adres.buyut, ","))
        self.duzlem = Duzlem(adres.desen, adres.agac_turu, adres.tohum, nokta, buyut)
        siniflar = {sinif for _, _, sinif in self.duzlem.noktalar}
        self.egitimler = self._ilerlet() if len(siniflar) > 1 else []
        self.tur = self.egitimler[0].tur if self.egitimler else self.duzlem.tur

    @cached_property
    def sonuclar(self) -> list[tuple[str, DuzlemSonucu]]:
        return [(kol, egitim.sonuc()) for kol, egitim in zip(self.kollar, self.egitimler)]

    def _anahtar(self, tur: int) -> Hashable:
        eklenenler = tuple(t for t in self.duzlem.buyut if t <= tur)
        return self.kollar, replace(self.duzlem, tur=tur, buyut=eklenenler)

    def _ilerlet(self) -> list[DuzlemEgitimi]:
        eskiler = _bellek.en_yakin(self._anahtar, self.duzlem.tur)
        eskiler = eskiler or [DuzlemEgitimi(self.duzlem, kol) for kol in self.kollar]
        tur = min(self.duzlem.tur, eskiler[0].tur + ISTEK_TURU)
        yeniler = [eski.kopya().ilerle(tur, self.duzlem.buyut) for eski in eskiler]
        return _bellek.sakla(self._anahtar(tur), yeniler)


@paneller.ekle()
def agac(sahne: Sahne) -> dict[str, Any]:
    sonuclar = dict(sahne.sonuclar)
    sekiller = [agac_paneli(kol, sahne.duzlem, sonuclar.get(kol)) for kol in sahne.kollar]
    return {
        "sekiller": [svg.sayfa([sekil]) for sekil in sekiller],
        "kapilar": list(map(_yeni_kapilar, sahne.egitimler)),
        "komutlar": [_komut(sahne)] if sahne.egitimler else [],
    }


@paneller.ekle()
def kayip(sahne: Sahne) -> Grafik:
    return kayip_grafigi(sahne.duzlem, sahne.sonuclar)


def _komut(sahne: Sahne) -> str:
    duzlem = sahne.duzlem
    sozcukler = ["--desen", duzlem.desen, "--kol", *sahne.kollar, "--tur", duzlem.tur]
    sozcukler += ["--buyut", *duzlem.buyut]
    sozcukler += [f"--nokta={x}:{y}:{sinif}" for x, y, sinif in duzlem.nokta]
    if duzlem.tohum != Duzlem.tohum:
        sozcukler += ["--tohum", duzlem.tohum]
    return " ".join(["python3 -m mimari buyume duzlem", *map(str, sozcukler)])


def _yeni_kapilar(egitim: DuzlemEgitimi) -> dict[str, Any]:
    """Under some rules a gate gets its first gradient a step late, so look one epoch ahead."""
    _, *simdi = egitim.egimler().values()
    _, *sonra = egitim.kopya().ilerle(egitim.tur + 1, ()).egimler().values()
    return {"n": len(simdi), "canli": sum(map(bool, simdi)), "canlanacak": any(sonra)}
