"""`kiyasla`: many runs of each network, paired by seed, each network against the first."""

import math
from collections.abc import Sequence
from statistics import fmean

from mimari.deney.kosum import KosumSonucu
from mimari.gorev import en_iyi_kural
from mimari.ortak import Satir
from mimari.ortak.istatistik import YUVARLAMA, TTesti, standart_sapma, t_testi
from mimari.veri import taban

KOSUM = 20


def ozetle(kosumlar: Sequence[KosumSonucu]) -> Satir:
    ayar = kosumlar[0].kosum.ayar
    cizgi = taban(ayar.veri.sinama)
    saglam = [k for k in kosumlar if k.iraksama is None]
    puanlar = [k.sinama for k in saglam]
    return {
        "ag": str(kosumlar[0].kosum.yapi),
        "kosum": len(kosumlar),
        "dogrulama": fmean(k.dogrulama for k in saglam) if saglam else None,
        "ortalama": fmean(puanlar) if saglam else None,
        "sapma": standart_sapma(puanlar) if len(saglam) > 1 else None,
        # A network that always gives one answer scores the baseline, or 1 minus it if the other
        # label was the commoner in training.
        "tabanda": sum(abs(max(p, 1 - p) - cizgi) < YUVARLAMA for p in puanlar),
        "iraksayan": len(kosumlar) - len(saglam),
        "taban": cizgi,
        "dogrulama_tabani": taban(ayar.veri.dogrulama),
        "en_iyi_kural": en_iyi_kural(ayar.veri.sinama) if ayar.gorev == "iz" else None,
    }


def esli_fark(kosumlar: Sequence[KosumSonucu], karsi: Sequence[KosumSonucu]) -> Satir:
    """The paired t test on test accuracy. A pair with a diverged run is left out."""
    farklar = [a.sinama - b.sinama for a, b in zip(kosumlar, karsi)]
    farklar = [fark for fark in farklar if not math.isnan(fark)]
    fark = fmean(farklar) if farklar else math.nan
    test = t_testi(farklar) if len(farklar) > 1 else TTesti(fark, math.nan, math.nan, math.nan)
    adlar = {"ag": str(kosumlar[0].kosum.yapi), "karsi": str(karsi[0].kosum.yapi)}
    return {**adlar, "cift": len(farklar), **test._asdict()}
