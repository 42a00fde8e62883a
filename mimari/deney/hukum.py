"""Why a run learned or did not, with the figures that the verdict rests on."""

import math
from statistics import fmean
from typing import NamedTuple

from mimari.deney.kosum import Egitim, Kosum, KosumSonucu
from mimari.ortak import YUVARLAMA
from mimari.veri import Veri, taban
from mimari.yigin import KOMSULAR, Ag

OGRENME_PAYI = 0.05  # of accuracy, over the most common label's share
ILERLEME_PAYI = 0.02  # and over the untrained net's
KIPIRDAMA, SAVRULMA = 0.1, 10  # of the first layer's initial size; a net that learns moves by 5
PATLAMA = 10  # a first-layer gradient this large at the start throws the weights far
SONME = 0.1  # a gradient has faded if less than this share of it comes through
DUZLUK = 0.1  # an activation is flat where its slope is under this share of its slope at 0
DOYMA = 0.5  # and a net is saturated if more than this share of its units lie there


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
    doyma: float  # the share of units that lie where the activation has levelled off

    @property
    def tani(self) -> str:
        """The first verdict that holds."""
        if self.sonuc.iraksama is not None:
            return "iraksadi"
        tabani_gecti = _asar(self.sonuc.egitim, self.taban, OGRENME_PAYI)
        if tabani_gecti and _asar(self.sonuc.egitim, self.ilk_dogruluk, ILERLEME_PAYI):
            ogrendi = _asar(self.gorulmemis, self.gorulmemis_tabani, OGRENME_PAYI)
            return "ogrendi" if ogrendi else "ezberledi"
        olu = not self.ulasan.cekirdege
        if not (self.tur or olu):
            return "egitilmedi"
        if self.ilk_egim > PATLAMA or (olu and self.hareket > SAVRULMA):
            return "patladi"
        if self.doyma > DOYMA:
            return "doygun"
        if olu:
            return "olu"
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
        doyma=_doyma(egitim),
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


def _doyma(egitim: Egitim) -> float:
    """Only an activation that levels off at both ends can saturate. A ReLU shuts instead."""
    yapi = egitim.kosum.yapi
    # One map probes the slope at three places: just above 0, since ReLU has none at 0 itself, and
    # far out on each side, where tanh and the sigmoid are flat. The other cells only fill it up.
    z = [1e-9, -30.0] + [30.0] * (len(KOMSULAR) - 2)
    turevler = yapi.etkinlik.geri(z, {0: 1.0, 1: 1.0, 2: 1.0})
    ortada, *uclarda = (abs(turevler.get(hucre, 0.0)) for hucre in range(3))
    if max(uclarda) >= DUZLUK * ortada:
        return 0.0
    return 1 - fmean(etkin_paylari(egitim.kosum, egitim.ag, DUZLUK * ortada))


def etkin_paylari(kosum: Kosum, ag: Ag, en_az: float) -> list[float]:
    """By layer, the share of units on the training grids whose activation has this much slope."""
    yapi = kosum.yapi
    motor = yapi.motor
    gecisler = [kanal for g in kosum.ayar.veri.egitim for kanal in motor.ileri(ag, g).kanallar]
    birler = dict.fromkeys(range(len(KOMSULAR)), 1.0)
    paylar = []
    for t, haritalar in enumerate(zip(*(gecis.zler for gecis in gecisler))):
        basamaklar = yapi.basamaklar(t)
        etkin = 0
        for z in haritalar:
            for basamak in basamaklar[: basamaklar.index(yapi.etkinlik)]:
                z = basamak.ileri(z)
            etkin += sum(abs(turev) >= en_az for turev in yapi.etkinlik.geri(z, birler).values())
        paylar.append(etkin / (len(haritalar) * len(birler)))
    return paylar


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
