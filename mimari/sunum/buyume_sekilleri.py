"""The figures of the growth studies: for each data set, the arms and the course of training."""

from collections.abc import Iterator

from mimari.buyume.calisma.calismalar import Calisma
from mimari.buyume.calisma.protokol import Karsilastirma
from mimari.ortak.dil import soz
from mimari.sunum.grafik import Grafik, Seri, nokta_dizisi


def calisma_grafikleri(calisma: Calisma, sonuc: Karsilastirma) -> Iterator[Grafik]:
    veri, kollar = sonuc.veri.ad, sonuc.kollar
    olculer = {soz("dogruluk (test accuracy)"): {ad: k.dogruluklar for ad, k in kollar.items()}}
    if len(calisma.izlenen) != 1:  # rows of two panels stay with one data set
        olculer[soz("boyut (size)")] = {ad: k.boyutlar for ad, k in kollar.items()}
    for (y_adi, degerler), olcu in zip(olculer.items(), ("dogruluk", "boyut")):
        seriler = [
            nokta_dizisi(ad, no, degerler[ad], getattr(kol, olcu))
            for no, (ad, kol) in enumerate(kollar.items())
        ]
        aciklama = soz("A dot is a fold; the bar is the mean.")
        yield Grafik(
            f"{veri}: {olcu}",
            soz("kol (arm)"),
            y_adi,
            seriler,
            False,
            list(kollar),
            aciklama=aciklama,
        )

    gecmisler = {ad: ozet.gecmis for ad, kol in kollar.items() if (ozet := kol.katlar[0].ozet)}
    for anahtar, y_adi in calisma.izlenen.items():
        seriler = [_egri(ad, gecmis, anahtar) for ad, gecmis in gecmisler.items()]
        aciklama = soz("The first fold. A dot marks each step of growth.")
        yield Grafik(
            f"{veri}: {soz(y_adi)}", soz("tur (epoch)"), soz(y_adi), seriler, aciklama=aciklama
        )


def _egri(ad: str, gecmis: dict[str, list[float]], anahtar: str) -> Seri:
    boyut = gecmis["boyut"]
    cizgi = list(zip(gecmis.get("tur", range(1, len(boyut) + 1)), gecmis[anahtar]))
    return Seri(ad, cizgi, [n for n, eski, yeni in zip(cizgi, boyut, boyut[1:]) if yeni > eski])
