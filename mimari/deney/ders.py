"""The lesson's three tables, as data. Column widths are those of the printed text."""

import math
from collections.abc import Sequence

from mimari.deney.kosum import Ayar, Kosum, KosumSonucu, Yapi, iraksayanlar
from mimari.egim import ilk_katman_egimi
from mimari.sunum.tablo import Satir, Sutun, Tablo
from mimari.veri import BOY, taban
from mimari.yigin import gorme_alani

DERINLIKLER = (0, 1, 2, 3, 5, 8)
AGLAR = ("duz:0", "duz:2", "atlamali:2", "duz:5", "atlamali:5")
KOSUM = 2


def alan_tablosu(derinlikler: Sequence[int], ayar: Ayar) -> Tablo:
    satirlar: list[Satir] = [
        {
            "derinlik": d,
            "parametre": len(Kosum(Yapi(d), ayar).kur().parametreler()),
            "kenar": gorme_alani(d),
            "kapsanan": (min(gorme_alani(d), BOY) / BOY) ** 2,
        }
        for d in derinlikler
    ]
    sutunlar = [
        Sutun("derinlik", en=9),
        Sutun("derinlik", en=6, baslik="blok"),
        Sutun("parametre", en=11),
        Sutun("kenar", en=13, baslik="gorme alani"),
        Sutun("kapsanan", ".1%", 16, " kapsanan izgara"),  # the heading overhangs by one
    ]
    veri = ayar.veri
    ust = f"sinamada en sik sinif {taban(veri.sinama):.4f}; egitim {len(veri.egitim)} izgara"
    gorunen = [s | {"kenar": f"{s['kenar']}x{s['kenar']}"} for s in satirlar]
    return Tablo("alan", sutunlar, satirlar, ust=ust, gorunen=gorunen)


def egim_tablosu(derinlikler: Sequence[int], ayar: Ayar) -> Tablo:
    satirlar: list[Satir] = []
    for d in derinlikler:
        aglar = [Kosum(Yapi(d, atlama), ayar).kur() for atlama in (False, True)]
        duz, atlamali = (ilk_katman_egimi(ag, ayar.veri.egitim) for ag in aglar)
        oran = atlamali / duz if 0 < duz < math.inf else math.nan
        satirlar.append({"derinlik": d, "duz": duz, "atlamali": atlamali, "oran": oran})
    sutunlar = [
        Sutun("derinlik", en=9),
        Sutun("duz", ".3e", 17, "duz ilk katman"),
        Sutun("atlamali", ".3e", 21, "atlamali ilk katman"),
        Sutun("oran", ".1f", 12),
    ]
    notlar = []
    if not all(math.isfinite(s["oran"]) for s in satirlar):
        notlar = ["tanimsiz: undefined, since the plain gradient is 0 or a value overflowed."]
    gorunen = [
        s | {"oran": f"{s['oran']:.3e}"} if 1e15 < s["oran"] < math.inf else s for s in satirlar
    ]
    return Tablo("egim", sutunlar, satirlar, notlar, gorunen=gorunen)


def egit_tablosu(sonuclar: Sequence[Sequence[KosumSonucu]], ayar: Ayar) -> Tablo:
    cizgi = taban(ayar.veri.sinama)
    satirlar: list[Satir] = [
        {
            "derinlik": s.kosum.yapi.derinlik,
            "baglanti": s.kosum.yapi.baglanti,
            "parametre": len(s.kosum.kur().parametreler()),
            "kosum": s.kosum.no + 1,
            "egitim": s.egitim,
            "sinama": s.sinama,
            "taban": cizgi,
            "tabana_gore": s.sinama - cizgi,
            "iraksama_turu": s.iraksama,
        }
        for agin_sonuclari in sonuclar
        for s in agin_sonuclari
    ]
    sutunlar = [
        Sutun("derinlik", en=9),
        Sutun("baglanti", en=10, bos="-"),
        Sutun("parametre", en=7, baslik="param"),
        Sutun("kosum", en=7, bos="-"),
        Sutun("egitim", ".4f", 8, bos="iraksadi"),
        Sutun("sinama", ".4f", 8, bos="iraksadi"),
        Sutun("tabana_gore", "+.4f", 13, "tabana gore", bos="-"),
    ]
    ilk = {"derinlik": "taban", "parametre": 0, "egitim": "-", "sinama": cizgi}
    ayni_ag = dict.fromkeys(("derinlik", "baglanti", "parametre"), "")
    gorunen = [ilk | {"tabana_gore": f"{0:.4f}"}]
    gorunen += [s if s["kosum"] == 1 else s | ayni_ag for s in satirlar]
    return Tablo("egit", sutunlar, satirlar, iraksayanlar(sonuclar), gorunen=gorunen)
