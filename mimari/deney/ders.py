"""The figures of the lesson's three tables: as it prints them, measured, and over many seeds."""

import math
from collections.abc import Sequence
from statistics import median

from mimari.deney.kosum import EN_COK_KOSUM, Ayar, Kosum, KosumSonucu
from mimari.deney.sozcukler import SOZCUKLER
from mimari.deney.yapi import Yapi
from mimari.ortak import Dagitici, Satir, sinirla
from mimari.veri import BOY, YAN, izgara_kur, taban
from mimari.yigin import Katman, gorme_alani

DERINLIKLER = (0, 1, 2, 3, 5, 8)
AGLAR = ("duz:0", "duz:2", "atlamali:2", "duz:5", "atlamali:5")
KOSUM = 2
# Cells of the last map. With an even side, the nearest to the middle stand for it.
BIRIMLER = {"kose": 0, "kenar": YAN // 2, "merkez": YAN // 2 * YAN + YAN // 2}


def alan_satiri(derinlik: int, ayar: Ayar) -> Satir:
    return {
        "derinlik": derinlik,
        "parametre": len(Kosum(Yapi(derinlik), ayar).kur().parametreler()),
        "kenar": gorme_alani(derinlik),
        "kapsanan": (min(gorme_alani(derinlik), BOY) / BOY) ** 2,
    }


def egim_satiri(derinlik: int, ayar: Ayar) -> Satir:
    duz, atlamali = (ilk_egim(Kosum(Yapi(derinlik, atlama), ayar)) for atlama in (False, True))
    oran = atlamali / duz if 0 < duz < math.inf else math.nan
    return {"derinlik": derinlik, "duz": duz, "atlamali": atlamali, "oran": oran}


def egit_satiri(sonuc: KosumSonucu) -> Satir:
    kosum = sonuc.kosum
    cizgi = taban(kosum.ayar.veri.sinama)
    return {
        "derinlik": kosum.yapi.derinlik,
        "baglanti": kosum.yapi.baglanti,
        "parametre": len(kosum.kur().parametreler()),
        "kosum": kosum.no + 1,
        "egitim": sonuc.egitim,
        "sinama": sonuc.sinama,
        "taban": cizgi,
        "tabana_gore": sonuc.sinama - cizgi,
        "iraksama_turu": sonuc.iraksama,
        "ag": str(kosum.yapi),
    }


def ilk_egim(kosum: Kosum) -> float:
    """MI24, at the run's initial weights. An overflow counts as infinite."""
    egim = kosum.yapi.motor.ilk_katman_egimi(kosum.kur(), kosum.ayar.veri.egitim)
    return math.inf if math.isnan(egim) else egim


def egimler(
    yapilar: Sequence[Yapi], derinlikler: Sequence[int], sayisi: int, ayar: Ayar, dagit: Dagitici
) -> list[Satir]:
    """Each net at those depths that are below its own, and at its own, over `sayisi` seeds."""
    sinirla("kosum", sayisi, 1, EN_COK_KOSUM)
    noktalar = [
        (yapi, yapi.ile(derinlik=d))
        for yapi in yapilar
        for d in sorted({min(d, yapi.derinlik) for d in (*derinlikler, yapi.derinlik)})
    ]
    isler = [Kosum(sig, ayar, no) for _, sig in noktalar for no in range(sayisi)]
    sonuclar = iter(dagit(ilk_egim, isler))
    satirlar = []
    for yapi, sig in noktalar:
        e = [next(sonuclar) for _ in range(sayisi)]
        satir = {"ag": str(yapi), "derinlik": sig.derinlik, "kosum": sayisi}
        satirlar.append(satir | {"ortanca": median(e), "en_az": min(e), "en_cok": max(e)})
    return satirlar


def alanlar(yapi: Yapi) -> list[set[int]]:
    """For each unit of the last map, the grid cells that can affect it.

    With positive, uneven kernels, no bias and an activation that never shuts, nothing cancels. So
    light one cell at a time: the units that leave 0 are exactly those that it reaches.
    """
    kanal = [Katman([(9 + yer) ** 0.5 / 32 for yer in range(9)])] * (yapi.derinlik + 1)
    acik = yapi.ile(etkinlik=SOZCUKLER["sizan"].deger)
    f, f_blok = acik.cift(0).ileri, acik.cift(1).ileri
    izgaralar = (izgara_kur([hucre], 0) for hucre in range(BOY * BOY))
    kanal_ileri = yapi.motor.kanal_ileri
    sonlar = [kanal_ileri(kanal, g, yapi.atlamali, f, f_blok).haritalar[-1] for g in izgaralar]
    return [{hucre for hucre, u in enumerate(birim) if u} for birim in zip(*sonlar)]


def olculen_satiri(derinlik: int, alan: list[set[int]]) -> Satir:
    olculen = {ad: len(alan[birim]) for ad, birim in BIRIMLER.items()}
    return {"derinlik": derinlik, "formul": min(gorme_alani(derinlik), BOY) ** 2, **olculen}
