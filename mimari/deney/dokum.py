"""Every number of one grid's way through a network and back, for the pictures to show."""

import math
from collections.abc import Sequence
from typing import NamedTuple

from mimari import egim
from mimari.deney.motor import Motor
from mimari.deney.sozcukler import Basamak
from mimari.veri import PENCERELER, Izgara
from mimari.yigin import Ag, Gecis, Harita, Katman, kaydir


class Adim(NamedTuple):
    """One layer of one channel, both ways. A gradient that does not arrive is 0 here."""

    katman: Katman
    z: Harita
    x: Harita
    d_x: Harita
    d_z: Harita
    d_katman: Katman


class KanalDokumu(NamedTuple):
    kaydirilan: list[float]  # the 12x12 map
    kazananlar: list[int]  # the cell of it that won each pooling window
    adimlar: list[Adim]


class Dokum(NamedTuple):
    ag: Ag
    gecis: Gecis
    kanallar: list[KanalDokumu]
    kayip: float
    d_logit: float
    d_bas: Katman
    etiketsiz: bool  # then there is no loss, and every gradient is 0


def dok(motor: Motor, ag: Ag, izgara: Izgara, etiketsiz: bool = False) -> Dokum:
    gecis = motor.ileri(ag, izgara)
    d_logit = 0.0 if etiketsiz else motor.kayip_geri(gecis.olasilik, izgara.etiket)
    egimler = motor.geri(ag, gecis, d_logit)
    f_geri = ag.etkinlik.geri if ag.etkinlik else egim.relu_geri
    f_blok_geri = ag.blok_etkinligi.geri if ag.blok_etkinligi else f_geri
    kanallar = []
    for katmanlar, kanal in zip(ag.kanallar, gecis.kanallar):
        adimlar = []
        for t, (katman, z, x) in enumerate(zip(katmanlar, kanal.zler, kanal.haritalar)):
            d_x = egimler.haritalar.get(katman, {})
            d_z = f_blok_geri(z, d_x) if t else f_geri(z, d_x)
            if t and ag.atlamali:
                _, d_z = motor.atla_geri(z, d_x, f_blok_geri)
            d_katman = egimler.katmanlar.get(katman, Katman([0.0] * 9))
            adimlar.append(Adim(katman, z, x, _doldur(d_x, z), _doldur(d_z, z), d_katman))
        harita = kaydir(katmanlar[0], izgara)
        kazananlar = [max(pencere, key=harita.__getitem__) for pencere in PENCERELER]
        kanallar.append(KanalDokumu(harita, kazananlar, adimlar))
    kayip = math.nan if etiketsiz else egim.kayip(gecis.logit, izgara.etiket)
    return Dokum(ag, gecis, kanallar, kayip, d_logit, egimler.katmanlar[ag.bas], etiketsiz)


def basamak_sayilari(basamaklar: Sequence[Basamak], adim: Adim, h: int) -> list[dict[str, float]]:
    """For each step of a layer, what its formulas may name at cell h; and d_z, the way back."""
    haritalar = [adim.z]
    for basamak in basamaklar:
        haritalar.append(basamak.ileri(haritalar[-1]))
    d = {hucre: u for hucre, u in enumerate(adim.d_x) if u}
    hepsi: list[dict[str, float]] = []
    for basamak, z, y in reversed(list(zip(basamaklar, haritalar, haritalar[1:]))):
        sayilar = basamak.sayilar(z, d) if basamak.sayilar else {}
        sayilar |= {"z": z[h], "y": y[h], "d": d.get(h, 0.0)}
        sayilar["turev"] = basamak.geri(z, {h: 1.0}).get(h, 0.0)
        d = basamak.geri(z, d)
        hepsi.insert(0, sayilar | {"d_z": d.get(h, 0.0)})
    return hepsi


def _doldur(d: egim.HaritaEgimi, harita: Harita) -> Harita:
    return [d.get(hucre, 0.0) for hucre in range(len(harita))]
