"""Advice for a run that has not learned: undo one departure from the lesson's net with skips.

We know that this net learns. Advice only ever moves toward it, so following the advice must end.
benchmarks/oneriler.py measures how soon.
"""

from collections.abc import Iterator
from typing import NamedTuple

from mimari.deney.hukum import PATLAMA, SONME, Hukum
from mimari.deney.kosum import Ayar
from mimari.deney.sozcukler import DERSIN_OLCEGI, RELU
from mimari.deney.yapi import Yapi
from mimari.yigin import KANAL

DERINLIK = 5  # of the deepest net that the lesson trains
TASANLAR = {"iraksadi", "patladi", "doygun"}  # in these, values have grown too large
HEPSI = {*TASANLAR, "egitilmedi", "olu", "sonen", "yavas", "takildi", "ezberledi"}
# Each kind of departure, with the verdicts that it can explain. They are undone in this order.
ACIKLADIKLARI = {
    "bloksuz": HEPSI,
    "az tur": HEPSI,
    "buyuk adim": {*TASANLAR, "olu", "takildi", "ezberledi"},
    "buyuk olcek": TASANLAR,
    "duz": {"sonen", "olu", "takildi", "doygun"},
    "kucuk adim": {"sonen", "yavas", "takildi"},
    "sozcuk": HEPSI,
    "kucuk olcek": {"sonen", "olu", "takildi"},
    "derin": {*TASANLAR, "sonen", "olu"},
}


class Oneri(NamedTuple):
    cins: str
    eski: str  # the departure, as a NET would have it
    ag: str  # the whole NET without it
    atlama_da: bool = False  # the new net gains skips as well


def oner(hukum: Hukum, bayraklar: Ayar) -> Oneri | None:
    """The first departure that can explain the verdict, or else any. None if there is none left.

    The new net is to be run with the same `bayraklar`.
    """
    sira = list(ACIKLADIKLARI)

    def onceligi(oneri: Oneri) -> tuple[bool, int]:
        return not aciklar(oneri.cins, hukum), sira.index(oneri.cins)

    ayriliklar = sorted(_ayriliklar(hukum, bayraklar), key=onceligi)
    if not ayriliklar:
        return None
    oneri, *kalanlar = ayriliklar
    if _yalin_duz_kalir(hukum.sonuc.kosum.yapi, oneri, kalanlar):
        return oneri._replace(ag=oneri.ag.replace("duz", "atlamali", 1), atlama_da=True)
    return oneri


def aciklar(cins: str, hukum: Hukum) -> bool:
    """Do the run's own figures show what this kind of departure would cause?"""
    if hukum.tani not in ACIKLADIKLARI[cins]:
        return False
    if cins == "buyuk adim":  # no step is to blame for a start that was dead, or had exploded
        return hukum.tur > 0 and 0 < hukum.ilk_egim <= PATLAMA
    if cins == "duz" and not hukum.ulasan.cekirdege:  # skips lead only as far as the first map
        return not hukum.ulasan.haritaya
    if cins in ("duz", "kucuk olcek"):
        return hukum.ulasan.pay < SONME
    return True


def _yalin_duz_kalir(yapi: Yapi, oneri: Oneri, kalanlar: list[Oneri]) -> bool:
    """Would it lead to a plain stack with blocks and no words, which the lesson shows to fail?"""
    if yapi.atlamali or oneri.cins in ("duz", "az tur"):  # to train on is no new net
        return False
    bloklu = yapi.derinlik > 0 or oneri.cins == "bloksuz"
    return bloklu and not any(u.eski in yapi.sozcukler and u.cins != "az tur" for u in kalanlar)


def _ayriliklar(hukum: Hukum, bayraklar: Ayar) -> Iterator[Oneri]:
    yapi = hukum.sonuc.kosum.yapi
    ayar = hukum.sonuc.kosum.ayar
    if ayar.gorev == "yakinlik" and not yapi.derinlik:
        yield Oneri("bloksuz", str(yapi), str(yapi.ile(derinlik=1)))
    if yapi.derinlik > DERINLIK:
        yield Oneri("derin", f"derinlik={yapi.derinlik}", str(yapi.ile(derinlik=DERINLIK)))
    if yapi.derinlik and not yapi.atlamali:
        yield Oneri("duz", yapi.baglanti, str(yapi.ile(atlamali=True)))
    ogrenebilir = hukum.ulasan.cekirdege and hukum.tani != "iraksadi"
    if hukum.tur < Ayar.tur and ogrenebilir:
        yield _ayari_geri_al("az tur", "tur", hukum.tur, yapi, bayraklar)
    for ad in "adim", "olcek":
        deger = getattr(ayar, ad)
        if deger != getattr(Ayar, ad):
            yon = "buyuk" if deger > getattr(Ayar, ad) else "kucuk"
            yield _ayari_geri_al(f"{yon} {ad}", ad, deger, yapi, bayraklar)
    for sozcuk in _yabanci_sozcukler(yapi):
        yield Oneri("sozcuk", sozcuk, _yazisi(yapi, sozcuk))


def _ayari_geri_al(cins: str, ad: str, deger: float, yapi: Yapi, bayraklar: Ayar) -> Oneri:
    """Take its word out. A word with the lesson's value overrules a flag, or says to train on."""
    [sozcuk] = yapi.sozcukleri(ad) or [f"{ad}={deger}".removesuffix(".0")]
    ag = _yazisi(yapi, sozcuk)
    if ad == "tur" or getattr(bayraklar, ad) != getattr(Ayar, ad):
        ag += f":{ad}={DERSIN_OLCEGI if ad == 'olcek' else getattr(Ayar, ad)}"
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
