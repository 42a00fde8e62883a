"""The figures of a study: every fit of every arm, and the course of training."""

from collections.abc import Iterator

from mimari.buyume.calisma.calismalar import Calisma
from mimari.buyume.calisma.protokol import Karsilastirma
from mimari.ortak import Sozler, soz
from mimari.sunum.grafik import Grafik, Seri, nokta_dizisi

EGRILER: Sozler = {"kayip": "training loss", "hata": "training error", "boyut": "hidden units"}


def calisma_grafikleri(calisma: Calisma, sonuc: Karsilastirma) -> Iterator[Grafik]:
    olculer = {"dogruluk": soz("dogruluk (test accuracy)")}
    if len(calisma.izlenen) != 1:  # rows of two panels stay with one data set
        olculer["boyut"] = soz("boyut (size)")
    for olcu, y_adi in olculer.items():
        seriler = []
        for no, (ad, kol) in enumerate(sonuc.kollar.items()):
            degerler = kol.boyutlar if olcu == "boyut" else kol.dogruluklar
            seriler.append(nokta_dizisi(ad, no, degerler, getattr(kol, olcu)))
        yield Grafik(
            baslik=f"{sonuc.veri.ad}: {olcu}",
            x_adi=soz("kol (arm)"),
            y_adi=y_adi,
            seriler=seriler,
            kategorili=True,
            aciklama=soz("A dot is a fold; the bar is the mean."),
        )

    ozetler = {ad: kol.katlar[0].ozet for ad, kol in sonuc.kollar.items()}
    for anahtar in calisma.izlenen:
        seriler = [_egri(ad, ozet.gecmis, anahtar) for ad, ozet in ozetler.items() if ozet]
        y_adi = soz(EGRILER[anahtar])
        yield Grafik(
            baslik=f"{sonuc.veri.ad}: {y_adi}",
            x_adi=soz("tur (epoch)"),
            y_adi=y_adi,
            seriler=seriler,
            aciklama=soz("The first fold. A dot marks each step of growth."),
        )


def _egri(ad: str, gecmis: dict[str, list[float]], anahtar: str) -> Seri:
    boyut = gecmis["boyut"]
    cizgi = list(zip(gecmis.get("tur", range(1, len(boyut) + 1)), gecmis[anahtar]))
    return Seri(ad, cizgi, [n for n, eski, yeni in zip(cizgi, boyut, boyut[1:]) if yeni > eski])
