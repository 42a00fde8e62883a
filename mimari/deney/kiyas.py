"""`kiyasla`: many runs of each network, paired by seed, each network against the first."""

import math
from collections.abc import Sequence
from statistics import fmean

from mimari.deney.kosum import Ayar, KosumSonucu, iraksayanlar
from mimari.gorev import en_iyi_kural
from mimari.ortak.istatistik import YUVARLAMA, TTesti, standart_sapma, t_testi
from mimari.sunum.tablo import Satir, Sutun, Tablo
from mimari.veri import taban

KOSUM = 20

Kosumlar = Sequence[KosumSonucu]


def aglar_tablosu(sonuclar: Sequence[Kosumlar], ayar: Ayar) -> Tablo:
    cizgi = taban(ayar.veri.sinama)
    tavan = en_iyi_kural(ayar.veri.sinama) if ayar.gorev == "iz" else None
    satirlar = [_ozetle(s, cizgi) | {"taban": cizgi, "en_iyi_kural": tavan} for s in sonuclar]
    sutunlar = [
        Sutun("ag"),
        Sutun("kosum"),
        *(Sutun(ad, ".4f") for ad in ("dogrulama", "ortalama", "sapma")),
        Sutun("tabanda"),
        Sutun("iraksayan"),
    ]
    ust = f"taban {cizgi:.4f}" + (f"; en iyi kural {tavan:.4f}" if tavan else "")
    notlar = ["Choose settings by dogrulama. ortalama and sapma are of the test part."]
    if iraksayan := iraksayanlar(sonuclar):
        notlar += [*iraksayan, "Diverged runs are left out of every mean and every pair."]
    return Tablo("aglar", sutunlar, satirlar, notlar, ust)


def _ozetle(kosumlar: Kosumlar, cizgi: float) -> Satir:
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
    }


def farklar_tablosu(sonuclar: Sequence[Kosumlar]) -> Tablo:
    ilk, *digerleri = sonuclar
    karsi = str(ilk[0].kosum.yapi)
    satirlar, notlar = [], []
    for kosumlar in digerleri:
        ag = str(kosumlar[0].kosum.yapi)
        ciftler = [(a, b) for a, b in zip(kosumlar, ilk) if a.iraksama is b.iraksama is None]
        farklar = [a.sinama - b.sinama for a, b in ciftler]
        fark = fmean(farklar) if farklar else math.nan
        test = t_testi(farklar) if len(farklar) > 1 else TTesti(fark, math.nan, math.nan, math.nan)
        satirlar.append({"ag": ag, "karsi": karsi, "cift": len(farklar), **test._asdict()})
        notlar.append(_yorum(ag, karsi, test))
    sutunlar = [
        *map(Sutun, ("ag", "karsi", "cift")),
        *(Sutun(ad, "+.3f") for ad in ("fark", "alt", "ust")),
        Sutun("p", ".2g"),
    ]
    return Tablo("farklar", sutunlar, satirlar, notlar)


def _yorum(ag: str, karsi: str, test: TTesti) -> str:
    if math.isnan(test.p):
        return f"{ag} against {karsi}: with fewer than two pairs of runs, nothing can be concluded."
    if test.alt == test.ust:
        return f"{ag} differs from {karsi} by {test.fark:+.3f} in every pair: zero variance."
    if test.alt <= 0 <= test.ust:
        return (
            f"These runs cannot tell {ag} from {karsi}: "
            f"the difference may be from {test.alt:+.3f} to {test.ust:+.3f}."
        )
    az, cok = sorted((abs(test.alt), abs(test.ust)))
    yon = "better" if test.fark > 0 else "worse"
    return f"{ag} is {yon} than {karsi}, by {az:.3f} to {cok:.3f} with 95% confidence."
