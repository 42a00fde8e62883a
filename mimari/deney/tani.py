"""`tani`: measure one run layer by layer, before and after training."""

import math

from mimari.deney.hukum import etkin_paylari, hareketler
from mimari.deney.kosum import Egitim, Kosum
from mimari.deney.motor import Motor
from mimari.ortak import Satir
from mimari.veri import Izgara
from mimari.yigin import Ag

ACIK = 0.01  # an activation with less slope than this is shut, or saturated


def katmanlari_olc(egitim: Egitim) -> list[Satir]:
    """A row for each layer. Everything is measured on the training grids."""
    ilk = egitim.kosum.kur()
    sonra = _olc(egitim.kosum, egitim.ag, "son")
    sonra["hareket"] = hareketler(ilk, egitim.ag)
    if egitim.sonuc().iraksama is not None:
        sonra = {ad: [math.nan] * len(degerler) for ad, degerler in sonra.items()}
    sutunlar = _olc(egitim.kosum, ilk, "bas") | sonra
    satirlar = enumerate(zip(*sutunlar.values()))
    return [{"katman": t, **dict(zip(sutunlar, satir))} for t, satir in satirlar]


def _olc(kosum: Kosum, ag: Ag, an: str) -> dict[str, list[float]]:
    """By layer: the gradient, the share of units that pass it on, and the grids that reach it."""
    izgaralar = kosum.ayar.veri.egitim
    motor = kosum.yapi.motor
    ulasanlar = zip(*(_ulasanlar(motor, ag, izgara) for izgara in izgaralar))
    return {
        f"egim_{an}": motor.katman_egimleri(ag, izgaralar),
        f"etkin_{an}": etkin_paylari(kosum, ag, ACIK),
        f"ulasan_{an}": list(map(sum, ulasanlar)),
    }


def _ulasanlar(motor: Motor, ag: Ag, izgara: Izgara) -> list[bool]:
    """By layer, does this grid send any of its weights or biases a gradient?"""
    egimler = motor.izgara_egimi(ag, izgara).katmanlar
    canlilar = {katman for katman, d in egimler.items() if d.sapma or any(d.agirliklar)}
    return [not canlilar.isdisjoint(katmanlar) for katmanlar in zip(*ag.kanallar)]
