"""The tree's view: `tam` beside another rule, on points in a plane."""

from collections.abc import Hashable
from dataclasses import replace
from functools import cached_property
from typing import Any

from mimari.buyume.calisma.duzlem import Duzlem, DuzlemEgitimi, DuzlemSonucu, nokta_oku
from mimari.buyume.kurallar import KURALLAR
from mimari.ortak import secenek, soz
from mimari.sayfa.adres import Adres, sayilar
from mimari.sayfa.bellek import Bellek
from mimari.sayfa.panel import Paneller
from mimari.sunum import svg
from mimari.sunum.agac_sekilleri import agac_paneli, duzlem_paneli, kayip_grafigi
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
    agaclar = [agac_paneli(kol, sonuclar.get(kol)) for kol in sahne.kollar]
    duzlemler = [duzlem_paneli(kol, sahne.duzlem, sonuclar.get(kol)) for kol in sahne.kollar]
    noktasiz = soz("Click or tap the plane to add points of at least two classes.")
    return {
        "agaclar": [svg.sayfa([panel]) for panel in agaclar],
        "duzlemler": [svg.sayfa([panel]) for panel in duzlemler],
        "cumleler": list(map(_kapilarin_cumlesi, sahne.kollar, sahne.egitimler)) or [noktasiz] * 2,
        "var": bool(sahne.egitimler),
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


def _kapilarin_cumlesi(kol: str, egitim: DuzlemEgitimi) -> str:
    if not egitim.tur and any(egitim.egimler().values()):
        return soz("Not trained yet. Press Play.")
    if not egitim.tur:
        return soz("Not trained yet. The leaves are equal, so the points give no gate a gradient.")
    _, *yeniler = egitim.egimler().values()
    if not yeniler:
        return soz("One gate so far, which mixes two leaves. Train, then add a level.")
    if canli := sum(map(bool, yeniler)):
        return soz("A gradient reaches {canli} of the {n} new gates.", canli=canli, n=len(yeniler))
    # Under some rules a gate gets its first gradient a step late, so look one epoch ahead.
    _, *sonrakiler = egitim.kopya().ilerle(egitim.tur + 1, ()).egimler().values()
    if any(sonrakiler):
        return soz("The new gates have no gradient yet, but will within an epoch.")
    cumle = soz("The {n} new gates have a gradient of exactly 0.", n=len(yeniler))
    if kol == "tam":
        cumle += " " + soz(
            "Each splits evenly between two equal sides, and every step keeps it so."
        )
    return cumle
