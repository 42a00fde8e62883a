"""`tani`: measure one run layer by layer, and say from that why it learned or did not."""

import math
from dataclasses import dataclass

from mimari.deney.etkinlikler import norm
from mimari.deney.kosum import Egitim, Kosum, KosumSonucu
from mimari.egim import geri, katman_egimleri, kayip_geri
from mimari.ortak import Satir
from mimari.ortak.istatistik import YUVARLAMA
from mimari.veri import taban
from mimari.yigin import Ag, ileri

OGRENME_PAYI = 0.05  # of training accuracy, over the most common label's share
KIPIRDAMA = 0.1  # of the first layer's initial size
ACIK = 0.01  # an activation with less slope than this is shut, or saturated


@dataclass(frozen=True)
class Tani:
    tani: str  # "iraksadi", "ogrendi", "olu", "sonen" or "takildi"
    sonuc: KosumSonucu
    katmanlar: list[Satir]


def tani_koy(egitim: Egitim) -> Tani:
    """The verdict on a run as it now stands. Everything is measured on the training grids."""
    kosum, sonuc, ilk = egitim.kosum, egitim.sonuc(), egitim.kosum.kur()
    olcumler = {f"{ad}_bas": degerler for ad, degerler in _olc(kosum, ilk).items()}
    sonra = {f"{ad}_son": degerler for ad, degerler in _olc(kosum, egitim.ag).items()}
    for ad, degerler in (sonra | {"hareket": _hareket(ilk, egitim.ag)}).items():
        olcumler[ad] = degerler if sonuc.iraksama is None else [math.nan] * len(degerler)
    katmanlar = [
        {"katman": t, **dict(zip(olcumler, satir))}
        for t, satir in enumerate(zip(*olcumler.values()))
    ]
    return Tani(_hukum(egitim, sonuc, katmanlar[0]["ulasan_son"] > 0), sonuc, katmanlar)


def ara_tani(egitim: Egitim) -> Tani:
    """The verdict with the gradient alone by layer: quick enough to give after every epoch."""
    sonuc, izgaralar = egitim.sonuc(), egitim.kosum.ayar.veri.egitim
    egimler = katman_egimleri(egitim.ag, izgaralar)
    ulasiyor = egimler[0] > 0 or _olc(egitim.kosum, egitim.ag)["ulasan"][0] > 0  # a bias counts too
    katmanlar = [{"katman": t, "egim_son": egim} for t, egim in enumerate(egimler)]
    return Tani(_hukum(egitim, sonuc, ulasiyor), sonuc, katmanlar)


def _hukum(egitim: Egitim, sonuc: KosumSonucu, ulasiyor: bool) -> str:
    """The first verdict that holds. `ulasiyor`: some grid sends the first layer a gradient."""
    if sonuc.iraksama is not None:
        return "iraksadi"
    if sonuc.egitim >= taban(egitim.kosum.ayar.veri.egitim) + OGRENME_PAYI - YUVARLAMA:
        return "ogrendi"
    if not ulasiyor:
        return "olu"
    return "sonen" if _hareket(egitim.kosum.kur(), egitim.ag)[0] < KIPIRDAMA else "takildi"


def _olc(kosum: Kosum, ag: Ag) -> dict[str, list[float]]:
    """By layer: the gradient, the share of units that pass it on, and the grids that reach it."""
    yapi, izgaralar, katmanlar = kosum.yapi, kosum.ayar.veri.egitim, list(zip(*ag.kanallar))
    etkin, ulasan, birim = [0.0] * len(katmanlar), [0] * len(katmanlar), 0
    for izgara in izgaralar:
        gecis = ileri(ag, izgara)
        egimler = geri(ag, gecis, kayip_geri(gecis.olasilik, izgara.etiket)).katmanlar
        for t, ayni_sira in enumerate(katmanlar):
            gelenler = [egimler[katman] for katman in ayni_sira if katman in egimler]
            ulasan[t] += any(d.sapma or any(d.agirliklar) for d in gelenler)
        for kanal in gecis.kanallar:
            birler = dict.fromkeys(range(len(kanal.zler[0])), 1.0)
            birim += len(birler)
            for t, z in enumerate(kanal.zler):
                turevler = yapi.etkinlik.geri(norm(z)[0] if t and yapi.norm else z, birler)
                etkin[t] += sum(abs(turev) >= ACIK for turev in turevler.values())
    egim = katman_egimleri(ag, izgaralar)
    return {"egim": egim, "etkin": [n / birim for n in etkin], "ulasan": [*ulasan]}


def _hareket(ilk: Ag, son: Ag) -> list[float]:
    """By layer, how far the kernels moved: ‖Δw‖ / ‖w‖, or ‖Δw‖ itself if they started at 0."""
    paylar = []
    for eskiler, yeniler in zip(zip(*ilk.kanallar), zip(*son.kanallar)):
        yol = uzunluk = 0.0
        for eski, yeni in zip(eskiler, yeniler):
            for a, b in zip(eski.agirliklar, yeni.agirliklar):
                yol, uzunluk = yol + (b - a) * (b - a), uzunluk + a * a
        paylar.append(math.sqrt(yol / (uzunluk or 1.0)))
    return paylar
