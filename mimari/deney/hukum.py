"""Why a run learned or did not, with the figures that the verdict rests on."""

import math
from typing import NamedTuple

from mimari.deney.kosum import Egitim, KosumSonucu
from mimari.ortak import YUVARLAMA
from mimari.veri import Veri, taban
from mimari.yigin import Ag

OGRENME_PAYI = 0.05  # of accuracy, over the most common label's share
ILERLEME_PAYI = 0.02  # and over the untrained net's
KIPIRDAMA, SAVRULMA = 0.1, 10  # of the first layer's initial size; a net that learns moves by 5
PATLAMA = 10  # a first-layer gradient this large at the start throws the weights far
SONME = 0.1  # a gradient has faded if less than this share of it comes through


class Ulasan(NamedTuple):
    """What the training grids send to the first layer."""

    haritaya: int  # grids whose gradient reaches its map
    cekirdege: int  # and, through its activation, its kernels
    pay: float  # the share of the gradient's size that gets from the head to its kernels


class Hukum(NamedTuple):
    """The figures of a run as it now stands. Its verdict, `tani`, follows from them alone."""

    sonuc: KosumSonucu
    tur: int
    ilk_dogruluk: float  # on the training grids, before training
    ilk_egim: float  # the first layer's gradient, before training
    hareket: float  # of the first layer's kernels
    ulasan: Ulasan

    @property
    def tani(self) -> str:
        """The first verdict that holds."""
        if self.sonuc.iraksama is not None:
            return "iraksadi"
        tabani_gecti = _asar(self.sonuc.egitim, self.taban, OGRENME_PAYI)
        if tabani_gecti and _asar(self.sonuc.egitim, self.ilk_dogruluk, ILERLEME_PAYI):
            ogrendi = _asar(self.gorulmemis, self.gorulmemis_tabani, OGRENME_PAYI)
            return "ogrendi" if ogrendi else "ezberledi"
        if not self.ulasan.cekirdege:
            patladi = self.hareket > SAVRULMA or self.ilk_egim > PATLAMA
            return "patladi" if patladi else "olu"
        if not self.tur:
            return "egitilmedi"
        if self.hareket >= KIPIRDAMA:
            return "takildi"
        return "sonen" if self.ulasan.pay < SONME else "yavas"

    @property
    def veri(self) -> Veri:
        return self.sonuc.kosum.ayar.veri

    @property
    def taban(self) -> float:
        return taban(self.veri.egitim)

    @property
    def gorulmemis(self) -> float:
        """The accuracy on the validation and the test grids together."""
        dogrulama, sinama = len(self.veri.dogrulama), len(self.veri.sinama)
        dogrular = dogrulama * self.sonuc.dogrulama + sinama * self.sonuc.sinama
        return dogrular / (dogrulama + sinama)

    @property
    def gorulmemis_tabani(self) -> float:
        return taban(self.veri.dogrulama + self.veri.sinama)


def hukum_ver(egitim: Egitim) -> Hukum:
    motor = egitim.motor
    ilk = egitim.kosum.kur()
    izgaralar = egitim.kosum.ayar.veri.egitim
    return Hukum(
        sonuc=egitim.sonuc(),
        tur=egitim.tur,
        ilk_dogruluk=motor.dogruluk(ilk, izgaralar),
        ilk_egim=motor.ilk_katman_egimi(ilk, izgaralar),
        hareket=hareketler(ilk, egitim.ag)[0],
        ulasan=_ulasan(egitim),
    )


def _ulasan(egitim: Egitim) -> Ulasan:
    motor = egitim.motor
    ag = egitim.ag
    f_geri = egitim.kosum.yapi.cift(0).geri
    haritaya = cekirdege = 0
    cikan = varan = 0.0
    for izgara in egitim.kosum.ayar.veri.egitim:
        gecis = motor.ileri(ag, izgara)
        egim = motor.geri(ag, gecis, motor.kayip_geri(gecis.olasilik, izgara.etiket))
        d_xler = [egim.haritalar.get(kanal[0], {}) for kanal in ag.kanallar]
        d_katmanlar = [egim.katmanlar.get(kanal[0]) for kanal in ag.kanallar]
        haritaya += any(any(d_x.values()) for d_x in d_xler)
        cekirdege += any(d.sapma or any(d.agirliklar) for d in d_katmanlar if d)
        for kanal, saklanan, d_x in zip(ag.kanallar, gecis.kanallar, d_xler):
            cikan += _boyu(egim.haritalar.get(kanal[-1], {}))
            varan += _boyu(f_geri(saklanan.zler[0], d_x))
    return Ulasan(haritaya, cekirdege, varan / cikan if cikan else 0.0)


def _asar(dogruluk: float, esik: float, pay: float) -> bool:
    return dogruluk >= esik + pay - YUVARLAMA


def _boyu(egim: dict[int, float]) -> float:
    boy = 0.0
    for d in egim.values():
        boy += abs(d)
    return boy


def hareketler(ilk: Ag, son: Ag) -> list[float]:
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
