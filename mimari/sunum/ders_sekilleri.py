"""The charts of the lesson and its lab."""

from collections.abc import Sequence

from mimari.deney.kosum import KosumSonucu
from mimari.ortak import Satir
from mimari.ortak.dil import soz
from mimari.sunum.grafik import Grafik, Seri, nokta_dizisi
from mimari.veri import taban


def _seriler(satirlar: list[Satir], x: str, adlar: Sequence[str]) -> list[Seri]:
    noktalar = {ad: sorted((satir[x], satir[ad]) for satir in satirlar) for ad in adlar}
    return [Seri(ad, dizi, dizi) for ad, dizi in noktalar.items()]


def _derinlik_grafigi(seriler: list[Seri], aciklama: str = "") -> Grafik:
    baslik = soz("The gradient that reaches the first layer")
    return Grafik(
        baslik,
        soz("derinlik (blocks)"),
        soz("egim (log scale)"),
        seriler,
        log=True,
        aciklama=aciklama,
    )


def egim_grafigi(satirlar: list[Satir]) -> Grafik:
    return _derinlik_grafigi(_seriler(satirlar, "derinlik", ("atlamali", "duz")))


def egimler_grafigi(satirlar: list[Satir]) -> Grafik:
    seriler = []
    for ag in dict.fromkeys(s["ag"] for s in satirlar):
        kendi = [s for s in satirlar if s["ag"] == ag]
        ortancalar = sorted({(s["derinlik"], s["ortanca"]) for s in kendi})
        araliklar = [(s["derinlik"], s["en_az"], s["en_cok"]) for s in kendi if s["kosum"] > 1]
        seriler.append(Seri(ag, ortancalar, ortancalar, araliklar))
    aciklama = soz("A dot is the median over the seeds; a bar is their range.")
    return _derinlik_grafigi(seriler, aciklama * (satirlar[0]["kosum"] > 1))


def katman_grafigi(satirlar: list[Satir], adlar: Sequence[str], baslik: str) -> Grafik:
    seriler = _seriler(satirlar, "katman", adlar)
    return Grafik(baslik, soz("katman (layer)"), soz("egim (log scale)"), seriler, log=True)


def ogrenme_egrileri(sonuclar: Sequence[KosumSonucu]) -> Grafik:
    egriler = [list(enumerate(s.egri)) for s in sonuclar]
    return Grafik(
        soz("Learning curves, a line for each run"),
        soz("tur (epoch)"),
        soz("dogrulama (validation accuracy)"),
        [Seri(str(s.kosum.yapi), egri, egri[-1:]) for s, egri in zip(sonuclar, egriler)],
        duzeyler={"taban": taban(sonuclar[0].kosum.ayar.veri.dogrulama)},
    )


def kiyas_grafigi(sonuclar: Sequence[Sequence[KosumSonucu]], aglar: list[Satir]) -> Grafik:
    seriler = [
        nokta_dizisi(satir["ag"], no, [s.sinama for s in kosumlar], satir["ortalama"])
        for no, (satir, kosumlar) in enumerate(zip(aglar, sonuclar))
    ]
    ilk = aglar[0]
    return Grafik(
        soz("Every run of every network"),
        soz("ag (network)"),
        soz("sinama (test accuracy)"),
        seriler,
        kategoriler=[seri.ad for seri in seriler],
        duzeyler={ad.replace("_", " "): ilk[ad] for ad in ("taban", "en_iyi_kural") if ilk[ad]},
        aciklama=soz("A dot is a run; the bar is the mean."),
    )
