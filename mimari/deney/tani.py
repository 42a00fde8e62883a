"""`tani`: measure one run layer by layer, and say from that why it learned or did not."""

import math
from collections.abc import Sequence
from typing import NamedTuple

from mimari.deney.kosum import Egitim, Kosum, KosumSonucu
from mimari.deney.motor import Motor
from mimari.deney.yapi import Yapi
from mimari.ortak import YUVARLAMA, Satir
from mimari.veri import Izgara, taban
from mimari.yigin import Ag, Harita

OGRENME_PAYI = 0.05  # of training accuracy, over the most common label's share
ILERLEME_PAYI = 0.02  # and over the untrained net's
KIPIRDAMA, SAVRULMA = 0.1, 10  # of the first layer's initial size; a net that learns moves by 5
PATLAMA = 10  # a first-layer gradient this large at the start throws the weights far
ACIK = 0.01  # an activation with less slope than this is shut, or saturated


class Tani(NamedTuple):
    tani: str  # one of those that `hukum` gives
    sonuc: KosumSonucu
    katmanlar: list[Satir]


def tani_koy(egitim: Egitim) -> Tani:
    """The verdict on a run as it now stands. Everything is measured on the training grids."""
    sonuc = egitim.sonuc()
    ilk = egitim.kosum.kur()
    sonra = _olc(egitim.kosum, egitim.ag, "son") | {"hareket": _hareket(ilk, egitim.ag)}
    if sonuc.iraksama is not None:
        sonra = {ad: [math.nan] * len(degerler) for ad, degerler in sonra.items()}
    sutunlar = _olc(egitim.kosum, ilk, "bas") | sonra
    satirlar = enumerate(zip(*sutunlar.values()))
    katmanlar = [{"katman": t, **dict(zip(sutunlar, satir))} for t, satir in satirlar]
    return Tani(hukum(egitim, sonuc), sonuc, katmanlar)


def hukum(egitim: Egitim, sonuc: KosumSonucu) -> str:
    """The first verdict that holds."""
    veri = egitim.kosum.ayar.veri
    if sonuc.iraksama is not None:
        return "iraksadi"
    motor = egitim.motor
    ilk = egitim.kosum.kur()
    gecti = sonuc.egitim >= taban(veri.egitim) + OGRENME_PAYI - YUVARLAMA
    if gecti and sonuc.egitim >= motor.dogruluk(ilk, veri.egitim) + ILERLEME_PAYI - YUVARLAMA:
        gorulmemis = veri.dogrulama + veri.sinama
        kazanc = motor.dogruluk(egitim.ag, gorulmemis) - taban(gorulmemis)
        return "ogrendi" if kazanc >= OGRENME_PAYI - YUVARLAMA else "ezberledi"
    hareket = _hareket(ilk, egitim.ag)[0]
    if not any(_ulasanlar(motor, egitim.ag, izgara)[0] for izgara in veri.egitim):
        patladi = hareket > SAVRULMA or motor.ilk_katman_egimi(ilk, veri.egitim) > PATLAMA
        return "patladi" if patladi else "olu"
    if not egitim.tur:
        return "egitilmedi"
    return "sonen" if hareket < KIPIRDAMA else "takildi"


def _olc(kosum: Kosum, ag: Ag, an: str) -> dict[str, list[float]]:
    """By layer: the gradient, the share of units that pass it on, and the grids that reach it."""
    izgaralar = kosum.ayar.veri.egitim
    motor = kosum.yapi.motor
    gecisler = [kanal for izgara in izgaralar for kanal in motor.ileri(ag, izgara).kanallar]
    zler = zip(*(gecis.zler for gecis in gecisler))
    ulasanlar = zip(*(_ulasanlar(motor, ag, izgara) for izgara in izgaralar))
    return {
        f"egim_{an}": motor.katman_egimleri(ag, izgaralar),
        f"etkin_{an}": [_etkin_payi(kosum.yapi, t, haritalar) for t, haritalar in enumerate(zler)],
        f"ulasan_{an}": list(map(sum, ulasanlar)),
    }


def _ulasanlar(motor: Motor, ag: Ag, izgara: Izgara) -> list[bool]:
    """By layer, does this grid send any of its weights or biases a gradient?"""
    egimler = motor.izgara_egimi(ag, izgara).katmanlar
    canlilar = {katman for katman, d in egimler.items() if d.sapma or any(d.agirliklar)}
    return [not canlilar.isdisjoint(katmanlar) for katmanlar in zip(*ag.kanallar)]


def _etkin_payi(yapi: Yapi, katman: int, haritalar: Sequence[Harita]) -> float:
    """The share of these cells where the activation has a slope."""
    basamaklar = yapi.basamaklar(katman)
    birler = dict.fromkeys(range(len(haritalar[0])), 1.0)
    etkin = 0
    for z in haritalar:
        for basamak in basamaklar[: basamaklar.index(yapi.etkinlik)]:
            z = basamak.ileri(z)
        etkin += sum(abs(turev) >= ACIK for turev in yapi.etkinlik.geri(z, birler).values())
    return etkin / (len(haritalar) * len(birler))


def _hareket(ilk: Ag, son: Ag) -> list[float]:
    """By layer, how far the kernels moved: ‖Δw‖ / ‖w‖, or ‖Δw‖ itself if they started at 0."""
    paylar = []
    for eskiler, yeniler in zip(zip(*ilk.kanallar), zip(*son.kanallar)):
        yol = uzunluk = 0.0
        for eski, yeni in zip(eskiler, yeniler):
            for a, b in zip(eski.agirliklar, yeni.agirliklar):
                yol += (b - a) * (b - a)
                uzunluk += a * a
        paylar.append(math.sqrt(yol / (uzunluk or 1.0)))
    return paylar
