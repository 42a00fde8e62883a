"""The charts of the lesson and its lab."""

from collections.abc import Mapping, Sequence

from mimari.deney.kosum import KosumSonucu
from mimari.ortak import Satir, soz
from mimari.sunum.grafik import Grafik, Seri, nokta_dizisi
from mimari.veri import taban


def _derinlik_grafigi(seriler: list[Seri], aciklama: str = "") -> Grafik:
    kimin = soz("Of its kernels, before training, averaged over the first 80 training grids.")
    return Grafik(
        baslik=soz("The gradient that reaches the first layer"),
        x_adi=soz("derinlik (blocks)"),
        y_adi=soz("egim (log scale)"),
        seriler=seriler,
        log=True,
        aciklama=f"{kimin} {aciklama}",
    )


def egim_grafigi(satirlar: list[Satir]) -> Grafik:
    noktalar = {ad: sorted((s["derinlik"], s[ad]) for s in satirlar) for ad in ("duz", "atlamali")}
    return _derinlik_grafigi([Seri(ad, dizi, dizi) for ad, dizi in noktalar.items()])


def egimler_grafigi(satirlar: list[Satir]) -> Grafik:
    seriler = []
    for ag in dict.fromkeys(s["ag"] for s in satirlar):
        kendi = [s for s in satirlar if s["ag"] == ag]
        ortancalar = sorted({(s["derinlik"], s["ortanca"]) for s in kendi})
        araliklar = [(s["derinlik"], s["en_az"], s["en_cok"]) for s in kendi if s["kosum"] > 1]
        seriler.append(Seri(ag, ortancalar, ortancalar, araliklar))
    aciklama = soz("A dot is the median over the seeds; a bar is their range.")
    return _derinlik_grafigi(seriler, aciklama if satirlar[0]["kosum"] > 1 else "")


def katman_grafigi(egimler: Mapping[str, Sequence[float]], baslik: str) -> Grafik:
    seriler = [Seri(ad, list(enumerate(e)), list(enumerate(e))) for ad, e in egimler.items()]
    kimin = soz("Of each layer's kernels, not of its map, averaged over the 200 training grids.")
    return Grafik(
        baslik=baslik,
        x_adi=soz("katman (layer)"),
        y_adi=soz("egim (log scale)"),
        seriler=seriler,
        log=True,
        aciklama=kimin,
    )


def ogrenme_egrileri(sonuclar: Sequence[KosumSonucu]) -> Grafik:
    egriler = [list(enumerate(s.egri)) for s in sonuclar]
    return Grafik(
        baslik=soz("Learning curves, a line for each run"),
        x_adi=soz("tur (epoch)"),
        y_adi=soz("dogrulama (validation accuracy)"),
        seriler=[Seri(str(s.kosum.yapi), egri, egri[-1:]) for s, egri in zip(sonuclar, egriler)],
        duzeyler={"taban": taban(sonuclar[0].kosum.ayar.veri.dogrulama)},
        aciklama=soz("On the 100 validation grids, which have a baseline (taban) of their own."),
    )


def kiyas_grafigi(sonuclar: Sequence[Sequence[KosumSonucu]], aglar: list[Satir]) -> Grafik:
    seriler = [
        nokta_dizisi(satir["ag"], no, [s.sinama for s in kosumlar], satir["ortalama"])
        for no, (satir, kosumlar) in enumerate(zip(aglar, sonuclar))
    ]
    ilk = aglar[0]
    return Grafik(
        baslik=soz("Every run of every network"),
        x_adi=soz("ag (network)"),
        y_adi=soz("sinama (test accuracy)"),
        seriler=seriler,
        kategorili=True,
        duzeyler={ad.replace("_", " "): ilk[ad] for ad in ("taban", "en_iyi_kural") if ilk[ad]},
        aciklama=soz("A dot is a run; the bar is the mean."),
    )
