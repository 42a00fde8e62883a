"""The figures of the lesson and its lab."""

from collections.abc import Sequence

from mimari.deney.kosum import KosumSonucu, Yapi
from mimari.deney.olculen_alan import BIRIMLER, alanlar
from mimari.egim import geri
from mimari.sunum.grafik import Grafik, Seri, nokta_dizisi
from mimari.sunum.pano import Kare, Pano
from mimari.sunum.tablo import Tablo
from mimari.veri import BOY, PENCERELER, Izgara, taban
from mimari.yigin import Ag, ileri

Sonuclar = Sequence[Sequence[KosumSonucu]]


def _seriler(tablo: Tablo, x: str, adlar: Sequence[str]) -> list[Seri]:
    noktalar = {ad: sorted((satir[x], satir[ad]) for satir in tablo.satirlar) for ad in adlar}
    return [Seri(ad, dizi, dizi) for ad, dizi in noktalar.items()]


def egim_grafigi(tablo: Tablo) -> Grafik:
    seriler = _seriler(tablo, "derinlik", ("atlamali", "duz"))
    baslik = "The gradient that reaches the first layer"
    return Grafik(baslik, "derinlik (blocks)", "egim (log scale)", seriler, log=True)


def katman_grafigi(tablo: Tablo) -> Grafik:
    seriler = _seriler(tablo, "katman", ("egim_bas", "egim_son"))
    baslik = "The gradient, before and after training"
    return Grafik(baslik, "katman (layer)", "egim (log scale)", seriler, log=True)


def ogrenme_egrileri(sonuclar: Sonuclar) -> Grafik:
    seriler = [Seri(str(s.kosum.yapi), list(enumerate(s.egri))) for ag in sonuclar for s in ag]
    duzeyler = {"taban": taban(sonuclar[0][0].kosum.ayar.veri.dogrulama)}
    baslik, y_adi = "Learning curves, a line for each run", "dogrulama (validation accuracy)"
    return Grafik(baslik, "tur (epoch)", y_adi, seriler, duzeyler=duzeyler)


def kiyas_grafigi(sonuclar: Sonuclar, aglar: Tablo) -> Grafik:
    seriler = [
        nokta_dizisi(satir["ag"], no, [s.sinama for s in kosumlar], satir["ortalama"])
        for no, (satir, kosumlar) in enumerate(zip(aglar.satirlar, sonuclar))
    ]
    ilk = aglar.satirlar[0]
    return Grafik(
        "Every run of every network",
        "ag (network)",
        "sinama (test accuracy)",
        seriler,
        kategoriler=[seri.ad for seri in seriler],
        duzeyler={ad.replace("_", " "): ilk[ad] for ad in ("taban", "en_iyi_kural") if ilk[ad]},
        aciklama="A dot is a run; the bar is the mean.",
    )


def _izgara_karesi(izgara: Izgara) -> Kare:
    hucreler = [int(hucre in izgara.yananlar) for hucre in range(BOY * BOY)]
    return Kare(f"izgara, etiket {izgara.etiket}", "izgara", hucreler)


def izgara_panosu(izgara: Izgara, no: int) -> Pano:
    return Pano(f"Training grid {no}", [[_izgara_karesi(izgara)]])


def alan_panosu(yapilar: Sequence[Yapi]) -> Pano:
    def kare(yapi: Yapi, ad: str, alan: set[int]) -> Kare:
        hucreler = [(h in alan) + (h in PENCERELER[BIRIMLER[ad]]) for h in range(BOY * BOY)]
        return Kare(f"{yapi} {ad}: {len(alan)}", "izgara", hucreler)

    siralar = [
        [kare(yapi, ad, alan[birim]) for ad, birim in BIRIMLER.items()]
        for yapi, alan in zip(yapilar, map(alanlar, yapilar))
    ]
    return Pano("The cells that can affect a unit", siralar, "Dark: the unit's own pooling window.")


def cekirdek_panosu(baslik: str, ilk: Ag, son: Ag) -> Pano:
    siralar = [
        [
            Kare(f"katman {t} kanal {k} {an}", "deger", ag.kanallar[k][t].agirliklar)
            for k in range(len(ilk.kanallar))
            for an, ag in (("bas", ilk), ("son", son))
        ]
        for t in range(len(ilk.kanallar[0]))
    ]
    return Pano(baslik, siralar, "bas, son: before and after training. Blue is positive.")


def akis_panosu(baslik: str, ag: Ag, izgara: Izgara) -> Pano:
    gecis = ileri(ag, izgara)
    egim = geri(ag, gecis, gecis.olasilik - izgara.etiket)
    siralar = [[_izgara_karesi(izgara), Kare("olasilik", "deger", [gecis.olasilik])]]
    for t in range(len(ag.kanallar[0])):
        siralar.append(sira := [])
        for k, (kanal, kayit) in enumerate(zip(ag.kanallar, gecis.kanallar)):
            harita, d_harita = kayit.haritalar[t], egim.haritalar.get(kanal[t], {})
            d_hucreler = [d_harita.get(hucre, 0.0) for hucre in range(len(harita))]
            sira.append(Kare(f"katman {t} kanal {k} ileri", "deger", harita))
            sira.append(Kare(f"katman {t} kanal {k} geri", "egim", d_hucreler))
    aciklama = (
        "Blue, read downward: each layer's output. Empty cells are 0.\n"
        "Green, read upward: the loss's gradient there, shaded on a log scale."
    )
    return Pano(baslik, siralar, aciklama)
