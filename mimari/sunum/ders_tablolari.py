"""The lesson's tables. The widths of their columns are those of the printed text."""

import math
from collections.abc import Sequence

from mimari.deney.kosum import KosumSonucu
from mimari.ortak import Satir, soz
from mimari.sunum.tablo import Sutun, Tablo
from mimari.veri import BOY, Veri, taban


def alan_tablosu(satirlar: list[Satir], veri: Veri) -> Tablo:
    sutunlar = [
        Sutun("derinlik", en=9),
        Sutun("derinlik", en=6, baslik="blok"),
        Sutun("parametre", en=11),
        Sutun("kenar", en=13, baslik="gorme alani"),
        Sutun("kapsanan", ".1%", 16, " kapsanan izgara"),  # the heading overhangs by one
    ]
    giris = f"sinamada en sik sinif {taban(veri.sinama):.4f}; egitim {len(veri.egitim)} izgara"
    gorunen = [s | {"kenar": f"{s['kenar']}x{s['kenar']}"} for s in satirlar]
    return Tablo("alan", sutunlar, satirlar, giris=giris, gorunen=gorunen)


def olculen_tablosu(satirlar: list[Satir]) -> Tablo:
    notu = soz("Cells, of {n}, that can affect a corner, an edge and the centre unit.", n=BOY * BOY)
    return Tablo("olculen", [Sutun(ad, en=9) for ad in satirlar[0]], satirlar, [notu])


def egim_tablosu(satirlar: list[Satir]) -> Tablo:
    sutunlar = [
        Sutun("derinlik", en=9),
        Sutun("duz", ".3e", 17, "duz ilk katman"),
        Sutun("atlamali", ".3e", 21, "atlamali ilk katman"),
        Sutun("oran", ".1f", 12),
    ]
    notlar = []
    if not all(math.isfinite(s["oran"]) for s in satirlar):
        notlar = [soz("tanimsiz: undefined, since the plain gradient is 0 or a value overflowed.")]
    gorunen = [
        s | {"oran": f"{s['oran']:.3e}"} if 1e15 < s["oran"] < math.inf else s for s in satirlar
    ]
    return Tablo("egim", sutunlar, satirlar, notlar, gorunen=gorunen)


def egimler_tablosu(satirlar: list[Satir]) -> Tablo:
    sutunlar = [*map(Sutun, ("ag", "derinlik", "kosum"))]
    sutunlar += [Sutun(ad, ".4e", bos="sonsuz") for ad in ("ortanca", "en_az", "en_cok")]
    notu = soz("The first layer's gradient before training: its median and range over the seeds.")
    return Tablo("egimler", sutunlar, satirlar, [notu])


def egit_tablosu(satirlar: list[Satir], sonuclar: Sequence[KosumSonucu]) -> Tablo:
    baglantilar = [":".join([s.kosum.yapi.baglanti, *s.kosum.yapi.sozcukler]) for s in sonuclar]
    sutunlar = [
        Sutun("derinlik", en=9),
        Sutun("baglanti", en=10, bos="-"),
        Sutun("parametre", en=7, baslik="param"),
        Sutun("kosum", en=7, bos="-"),
        Sutun("egitim", ".4f", 8, bos="iraksadi"),
        Sutun("sinama", ".4f", 8, bos="iraksadi"),
        Sutun("tabana_gore", "+.4f", 13, "tabana gore", bos="-"),
    ]
    ilk = {"derinlik": "taban", "parametre": 0, "egitim": "-", "sinama": satirlar[0]["taban"]}
    ayni_ag = dict.fromkeys(("derinlik", "baglanti", "parametre"), "")
    gorunen = [ilk | {"tabana_gore": f"{0:.4f}"}]
    for satir, baglanti in zip(satirlar, baglantilar):
        gorunen.append(satir | ({"baglanti": baglanti} if satir["kosum"] == 1 else ayni_ag))
    return Tablo("egit", sutunlar, satirlar, iraksayanlar(sonuclar), gorunen=gorunen)


def iraksayanlar(sonuclar: Sequence[KosumSonucu]) -> list[str]:
    """A sentence for each run that diverged."""
    kalip = soz("{ag} run {no} (--baslangic {baslangic}) diverged in epoch {tur}.")
    kosumlar = [(s.kosum, s.iraksama) for s in sonuclar if s.iraksama is not None]
    return [
        kalip.format(ag=k.yapi, no=k.no + 1, baslangic=k.ayar.baslangic + k.no, tur=tur)
        for k, tur in kosumlar
    ]
