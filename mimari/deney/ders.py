"""The figures of the lesson's three tables, and the second one for any net and many seeds."""

import math
from collections.abc import Sequence
from concurrent.futures import Executor
from statistics import median

from mimari.deney.ek_adimlari import yerine_koy
from mimari.deney.kosum import EN_COK_KOSUM, Ayar, Kosum, KosumSonucu
from mimari.deney.yapi import Yapi
from mimari.egim import ilk_katman_egimi
from mimari.ortak import Satir
from mimari.ortak.ayar import sinirla
from mimari.ortak.paralel import Ilerleme, calistir
from mimari.veri import BOY, taban
from mimari.yigin import gorme_alani

DERINLIKLER = (0, 1, 2, 3, 5, 8)
AGLAR = ("duz:0", "duz:2", "atlamali:2", "duz:5", "atlamali:5")
KOSUM = 2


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
    with yerine_koy(kosum.yapi.odev):
        egim = ilk_katman_egimi(kosum.kur(), kosum.ayar.veri.egitim)
    return math.inf if math.isnan(egim) else egim


def egimler(
    yapilar: Sequence[Yapi],
    derinlikler: Sequence[int],
    sayisi: int,
    ayar: Ayar,
    yurutucu: Executor | None = None,
    ilerleme: Ilerleme | None = None,
) -> list[Satir]:
    """Each net at those depths that are below its own, and at its own, over `sayisi` seeds."""
    sinirla("kosum", sayisi, 1, EN_COK_KOSUM)
    noktalar = [
        (yapi, yapi.ile(derinlik=d))
        for yapi in yapilar
        for d in sorted({min(d, yapi.derinlik) for d in (*derinlikler, yapi.derinlik)})
    ]
    isler = [Kosum(sig, ayar, no) for _, sig in noktalar for no in range(sayisi)]
    sonuclar = iter(calistir(ilk_egim, isler, yurutucu, ilerleme))
    satirlar = []
    for yapi, sig in noktalar:
        e = [next(sonuclar) for _ in range(sayisi)]
        satir = {"ag": str(yapi), "derinlik": sig.derinlik, "kosum": sayisi}
        satirlar.append(satir | {"ortanca": median(e), "en_az": min(e), "en_cok": max(e)})
    return satirlar
