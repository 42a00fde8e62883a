"""Advice for a run that has not learned: undo one departure from the lesson's net with skips.

We know that this net learns. Advice only ever moves toward it, so following the advice must end.
benchmarks/oneriler.py measures how soon.
"""

from collections.abc import Iterator
from typing import NamedTuple

from mimari.deney.hukum import Hukum
from mimari.deney.kosum import Ayar
from mimari.deney.sozcukler import RELU
from mimari.deney.yapi import Yapi
from mimari.yigin import KANAL

DERINLIK = 5  # of the deepest net that the lesson trains
ERKENLER = {"egitilmedi", "sonen", "yavas", "takildi"}  # verdicts that more epochs may yet change
TASANLAR = {"iraksadi", "patladi", "doygun"}  # and those in which values have grown too large
HEPSI = {*ERKENLER, *TASANLAR, "olu", "ezberledi"}
# Each kind of departure, with the verdicts that it can explain. They are undone in this order.
ACIKLADIKLARI = {
    "bloksuz": HEPSI,
    "az tur": ERKENLER,
    "buyuk adim": {*TASANLAR, "olu", "takildi", "ezberledi"},
    "buyuk olcek": TASANLAR,
    "duz": {"sonen", "olu", "takildi", "doygun"},
    "kucuk adim": {"sonen", "yavas", "takildi"},
    "sozcuk": HEPSI,
    "kucuk olcek": {"sonen", "olu", "takildi"},
    "derin": HEPSI,
}


class Oneri(NamedTuple):
    cins: str
    eski: str  # the departure, as a NET would have it
    ag: str  # the whole NET without it


def oner(hukum: Hukum, bayraklar: Ayar) -> Oneri | None:
    """The first departure that can explain the verdict, or else any. None if there is none left.

    The new net is to be run with the same `bayraklar`.
    """
    sira = list(ACIKLADIKLARI)

    def onceligi(oneri: Oneri) -> tuple[bool, int]:
        return hukum.tani not in ACIKLADIKLARI[oneri.cins], sira.index(oneri.cins)

    return min(_ayriliklar(hukum, bayraklar), key=onceligi, default=None)


def _ayriliklar(hukum: Hukum, bayraklar: Ayar) -> Iterator[Oneri]:
    yapi = hukum.sonuc.kosum.yapi
    ayar = hukum.sonuc.kosum.ayar
    if ayar.gorev == "yakinlik" and not yapi.derinlik:
        yield Oneri("bloksuz", str(yapi), str(yapi.ile(derinlik=1)))
    if yapi.derinlik > DERINLIK:
        yield Oneri("derin", str(yapi), str(yapi.ile(derinlik=DERINLIK)))
    if yapi.derinlik and not yapi.atlamali:
        yield Oneri("duz", yapi.baglanti, str(yapi.ile(atlamali=True)))
    if hukum.tur < Ayar.tur:
        yield _ayari_geri_al("az tur", "tur", hukum.tur, yapi, bayraklar)
    for ad in "adim", "olcek":
        deger = getattr(ayar, ad)
        if deger != getattr(Ayar, ad):
            yon = "buyuk" if deger > getattr(Ayar, ad) else "kucuk"
            yield _ayari_geri_al(f"{yon} {ad}", ad, deger, yapi, bayraklar)
    for sozcuk in _yabanci_sozcukler(yapi):
        yield Oneri("sozcuk", sozcuk, _yazisi(yapi, sozcuk))


def _ayari_geri_al(cins: str, ad: str, deger: float, yapi: Yapi, bayraklar: Ayar) -> Oneri:
    """Take its word out. A flag that departs too is overruled by a word with the lesson's value."""
    [sozcuk] = yapi.sozcukleri(ad) or [f"{ad}={deger}"]
    ag = _yazisi(yapi, sozcuk)
    if getattr(bayraklar, ad) != getattr(Ayar, ad):
        ag += f":{ad}={getattr(Ayar, ad)}"
    return Oneri(cins, sozcuk, ag)


def _yabanci_sozcukler(yapi: Yapi) -> Iterator[str]:
    """Those that most often keep a net from learning come first."""
    yield from yapi.sozcukleri("once")
    if yapi.etkinlik != RELU:
        yield from yapi.sozcukleri("etkinlik")
    yield from yapi.sozcukleri("cekirdek")
    yield from yapi.sozcukleri("odev")
    if yapi.kanal != KANAL:
        yield from yapi.sozcukleri("kanal")
    yield from yapi.sozcukleri("sonra")


def _yazisi(yapi: Yapi, cikan: str) -> str:
    return str(yapi.ile(sozcukler=tuple(u for u in yapi.sozcukler if u != cikan)))
