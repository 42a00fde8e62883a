"""`tani`: measure one run layer by layer, and say from that why it learned or did not."""

import math
from collections.abc import Sequence
from copy import deepcopy
from dataclasses import dataclass

from mimari.deney.kosum import Kosum, KosumSonucu, iraksayanlar
from mimari.egim import izgara_egimi, katman_egimleri
from mimari.ortak.istatistik import YUVARLAMA
from mimari.sunum.tablo import Satir, Sutun, Tablo
from mimari.veri import Izgara, taban
from mimari.yigin import Ag, ileri

OGRENME_PAYI = 0.05  # of training accuracy, over the most common label's share
KIPIRDAMA = 0.1  # of the first layer's initial size

# For each verdict: what it means, and what to try.
TANILAR = {
    "iraksadi": (
        "The weights grew until they overflowed",
        "a smaller --adim, a smaller --olcek or fewer blocks",
    ),
    "ogrendi": (
        "It learned: training accuracy is clearly over the baseline",
        "kiyasla, to see whether other seeds do as well",
    ),
    "olu": (
        "It is dead: ReLUs have shut, and no training grid sends the first layer any gradient, "
        "so more epochs cannot help",
        "another --baslangic, a smaller --adim or another --olcek",
    ),
    "sonen": (
        "The gradient faded: some reaches the first layer, but too little to move it",
        "a larger --olcek, --adim or --tur",
    ),
    "takildi": (
        "It is stuck: the first layer moved, but accuracy did not follow",
        "more --tur, another --adim, or another depth if the task needs a wider view",
    ),
}


@dataclass(frozen=True)
class Tani:
    tani: str
    sonuc: KosumSonucu
    katmanlar: list[Satir]


def tani_koy(kosum: Kosum, ag: Ag) -> Tani:
    """Train `ag` as `kosum` says. Everything is measured on the training grids."""
    egitim, ilk = kosum.ayar.veri.egitim, deepcopy(ag)
    sonuc = kosum.egit(ag)
    olcumler = {f"{ad}_bas": degerler for ad, degerler in _olc(ilk, egitim).items()}
    sonra = {f"{ad}_son": degerler for ad, degerler in _olc(ag, egitim).items()}
    for ad, degerler in (sonra | {"hareket": _hareket(ilk, ag)}).items():
        olcumler[ad] = degerler if sonuc.iraksama is None else [math.nan] * len(degerler)
    katmanlar = [
        {"katman": t, **dict(zip(olcumler, satir))}
        for t, satir in enumerate(zip(*olcumler.values()))
    ]

    if sonuc.iraksama is not None:
        tani = "iraksadi"
    elif sonuc.egitim >= taban(egitim) + OGRENME_PAYI - YUVARLAMA:
        tani = "ogrendi"
    elif not katmanlar[0]["ulasan_son"]:
        tani = "olu"
    elif katmanlar[0]["hareket"] < KIPIRDAMA:
        tani = "sonen"
    else:
        tani = "takildi"
    return Tani(tani, sonuc, katmanlar)


def _olc(ag: Ag, izgaralar: Sequence[Izgara]) -> dict[str, list[float]]:
    """By layer: the gradient, the share of units with z > 0, and the grids that reach it."""
    katmanlar = list(zip(*ag.kanallar))
    etkin, ulasan, birim = [0.0] * len(katmanlar), [0] * len(katmanlar), 0
    for izgara in izgaralar:
        egimler = izgara_egimi(ag, izgara).katmanlar
        for t, cift in enumerate(katmanlar):
            gelenler = [egimler[katman] for katman in cift if katman in egimler]
            ulasan[t] += any(d.sapma or any(d.agirliklar) for d in gelenler)
        for kanal in ileri(ag, izgara).kanallar:
            birim += len(kanal.zler[0])
            for t, z in enumerate(kanal.zler):
                etkin[t] += sum(u > 0 for u in z)
    egim = katman_egimleri(ag, izgaralar)
    return {"egim": egim, "etkin": [n / birim for n in etkin], "ulasan": [*ulasan]}


def _hareket(ilk: Ag, son: Ag) -> list[float]:
    """By layer, how far the kernels moved, as a share of their initial size: ‖Δw‖ / ‖w‖."""
    paylar = []
    for eskiler, yeniler in zip(zip(*ilk.kanallar), zip(*son.kanallar)):
        yol = boy = 0.0
        for eski, yeni in zip(eskiler, yeniler):
            for a, b in zip(eski.agirliklar, yeni.agirliklar):
                yol, boy = yol + (b - a) * (b - a), boy + a * a
        paylar.append(math.sqrt(yol / boy) if boy else math.nan)
    return paylar


def tani_tablolari(tani: Tani) -> list[Tablo]:
    bicimler = {"egim": ".2e", "etkin": ".0%", "ulasan": ""}
    sutunlar = [
        Sutun("katman"),
        *(Sutun(f"{ad}_{an}", bicimler[ad], bos="-") for ad in bicimler for an in ("bas", "son")),
        Sutun("hareket", ".2e", bos="-"),
    ]
    notlar = [
        "bas, son: before and after training. etkin: units that ReLU lets through. ulasan: "
        "training grids that send the layer a gradient. hareket: distance moved over initial size."
    ]
    if oluler := [s["katman"] for s in tani.katmanlar if s["ulasan_bas"] == s["ulasan_son"] == 0]:
        notlar.append(f"Dead from the first step: layer {', '.join(map(str, oluler))}.")

    sonuc, (neden, oneri) = tani.sonuc, TANILAR[tani.tani]
    yapi = sonuc.kosum.yapi
    if tani.tani in ("olu", "sonen") and yapi.derinlik and not yapi.atlamali:
        oneri = f"skip connections (atlamali:{yapi.derinlik}), or {oneri}"
    satir = {
        "ag": str(yapi),
        "tani": tani.tani,
        "taban": taban(sonuc.kosum.ayar.veri.egitim),
        "egitim": sonuc.egitim,
        "dogrulama": sonuc.dogrulama,
    }
    gosterilen = [Sutun(ad, ".4f", bos="-") for ad in satir]
    satir |= {"iraksama_turu": sonuc.iraksama, "oneri": oneri}
    return [
        Tablo("katmanlar", sutunlar, tani.katmanlar, notlar),
        Tablo(
            "sonuc", gosterilen, [satir], [*iraksayanlar([[sonuc]]), f"{neden}.", f"Try {oneri}."]
        ),
    ]
