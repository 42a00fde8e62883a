"""The figures of growth: a study's arms, and a soft tree in the plane with its gates."""

import math
import xml.etree.ElementTree as ET
from collections.abc import Iterator, Sequence
from itertools import groupby
from typing import Any, NamedTuple

from mimari.buyume.calisma.calismalar import Calisma
from mimari.buyume.calisma.duzlem import YARIM, Duzlem, DuzlemSonucu, Nokta
from mimari.buyume.calisma.protokol import Karsilastirma
from mimari.ortak import Sozler, soz
from mimari.sunum import svg
from mimari.sunum.grafik import Grafik, Seri, nokta_dizisi
from mimari.sunum.svg import BEYAZ, RENKLER, SOLUK, YAZI, ekle, kutu, yaz

SOL_PAY, UST_PAY = 16, 40
KENAR = 340
EGRILER: Sozler = {"kayip": "training loss", "hata": "training error", "boyut": "hidden units"}
KOSELER = ((16, 0.0), (4, 0.5), (3, 0.0), (4, 0.0), (3, 0.5), (5, 0.0))  # a class's shape and turn


def calisma_grafikleri(calisma: Calisma, sonuc: Karsilastirma) -> Iterator[Grafik]:
    olculer = {"dogruluk": soz("dogruluk (test accuracy)")}
    if len(calisma.izlenen) != 1:  # rows of two panels stay with one data set
        olculer["boyut"] = soz("boyut (size)")
    for olcu, y_adi in olculer.items():
        seriler = []
        for no, (ad, kol) in enumerate(sonuc.kollar.items()):
            degerler = kol.boyutlar if olcu == "boyut" else kol.dogruluklar
            seriler.append(nokta_dizisi(ad, no, degerler, getattr(kol, olcu)))
        adlar = f"{sonuc.veri.ad}: {olcu}", soz("kol (arm)"), y_adi
        aciklama = soz("A dot is a fold; the bar is the mean.")
        yield Grafik(*adlar, seriler, kategorili=True, aciklama=aciklama)

    ozetler = {ad: kol.katlar[0].ozet for ad, kol in sonuc.kollar.items()}
    for anahtar in calisma.izlenen:
        seriler = [_egri(ad, ozet.gecmis, anahtar) for ad, ozet in ozetler.items() if ozet]
        y_adi = soz(EGRILER[anahtar])
        adlar = f"{sonuc.veri.ad}: {y_adi}", soz("tur (epoch)"), y_adi
        aciklama = soz("The first fold. A dot marks each step of growth.")
        yield Grafik(*adlar, seriler, aciklama=aciklama)


def _egri(ad: str, gecmis: dict[str, list[float]], anahtar: str) -> Seri:
    boyut = gecmis["boyut"]
    cizgi = list(zip(gecmis.get("tur", range(1, len(boyut) + 1)), gecmis[anahtar]))
    return Seri(ad, cizgi, [n for n, eski, yeni in zip(cizgi, boyut, boyut[1:]) if yeni > eski])


def isaret(grup: ET.Element, x: float, y: float, sinif: int, r: float, **baska: Any) -> None:
    """A class's mark. Classes differ in shape as well as in colour."""
    kose, donus = KOSELER[sinif]
    r *= 1 + 3 / kose**2
    acilar = [math.tau * (k + donus) / kose for k in range(kose)]
    koseler = " ".join(f"{x + r * math.sin(a):.1f},{y - r * math.cos(a):.1f}" for a in acilar)
    ekle(grup, "polygon", points=koseler, fill=RENKLER[sinif], **baska)


class AgacPaneli(NamedTuple):
    baslik: str
    noktalar: Sequence[Nokta]
    sonuc: DuzlemSonucu | None  # None until there are points of two classes

    def ciz(self, grup: ET.Element) -> tuple[float, float]:
        if self.sonuc:
            _bolgeler(grup, self.sonuc.bolgeler)
        for x, y, sinif in self.noktalar:
            isaret(grup, *_yer(x, y), sinif, 4, stroke=BEYAZ, stroke_width=0.8)
        kutu(grup, SOL_PAY, UST_PAY, KENAR, KENAR, fill_opacity=0, stroke=SOLUK, data_duzlem=YARIM)
        alt = UST_PAY + KENAR
        for u, x_adi, y_adi in (-2, "-2", "-2"), (0, "0", "0"), (2, "2", "2"), (2.4, "x", "y"):
            px, py = _yer(u, u)
            yaz(grup, px, alt + 14, x_adi, "middle", fill=SOLUK)
            yaz(grup, SOL_PAY - 3, py + 4, y_adi, "end", fill=SOLUK)
        for sinif in {sinif for _, _, sinif in self.noktalar}:
            isaret(grup, SOL_PAY + 5 + 57 * sinif, alt + 28, sinif, 4)
            yaz(grup, SOL_PAY + 13 + 57 * sinif, alt + 32, f"sinif {sinif}")
        if self.sonuc:
            _agac(grup, self.sonuc, alt + 58)
        anahtar = soz(
            "The plane's tint is the class that the tree answers there. A gate shows its gradient "
            "now, on all the points; a dashed one has none. A leaf shows its likeliest class, in %."
        )
        # It is as tall as the deepest tree, so that nothing moves on the page when one grows.
        return 2 * SOL_PAY + KENAR, svg.paragraf(grup, SOL_PAY, alt + 246, KENAR, anahtar) + 10


def _yer(x: float, y: float) -> tuple[float, float]:
    return SOL_PAY + KENAR * (1 + x / YARIM) / 2, UST_PAY + KENAR * (1 - y / YARIM) / 2


def _bolgeler(grup: ET.Element, bolgeler: list[list[int]]) -> None:
    birim = KENAR / len(bolgeler)
    yollar: dict[int, str] = {}
    for i, sira in enumerate(bolgeler):
        j = 0
        for sinif, esitler in groupby(sira):
            n = len(list(esitler))
            yollar[sinif] = f"{yollar.get(sinif, '')}M{j} {i}h{n}v1h-{n}z"
            j += n
    for sinif, yol in yollar.items():
        yer = f"translate({SOL_PAY} {UST_PAY}) scale({birim:g})"
        ekle(grup, "path", d=yol, fill=RENKLER[sinif], fill_opacity=0.2, transform=yer)
    for i in range(2, len(bolgeler), 5):  # faint marks name each region without its colour
        for j in range(2, len(bolgeler), 5):
            x, y = SOL_PAY + birim * (j + 0.5), UST_PAY + birim * (i + 0.5)
            isaret(grup, x, y, bolgeler[i][j], 2.4, fill_opacity=0.4)


def _agac(grup: ET.Element, sonuc: DuzlemSonucu, y0: float) -> None:
    def yer(n: int) -> tuple[float, float]:
        seviye = n.bit_length() - 1
        return SOL_PAY + KENAR * ((n + 0.5) / 2**seviye - 1), y0 + 40 * seviye

    for n in sonuc.egimler:
        for cocuk in 2 * n, 2 * n + 1:
            (x1, y1), (x2, y2) = yer(n), yer(cocuk)
            ekle(grup, "line", x1=x1, y1=y1, x2=x2, y2=y2, stroke=SOLUK)
    for n, egim in sonuc.egimler.items():
        x, y = yer(n)
        kenar = {"stroke": YAZI, "stroke_dasharray": "none" if egim else "3 3"}
        kutu(grup, x - 19, y - 11, 38, 22, rx=6, fill=svg.boya("egim", egim), **kenar)
        yaz(grup, x, y + 4, svg.sayi_yazisi(egim), "middle", data_kapi=n)
    for n, (sinif, p) in sonuc.yapraklar.items():
        x, y = yer(n)
        isaret(grup, x, y, sinif, 6)
        yaz(grup, x, y + 22, f"{100 * p:.0f}", "middle", font_size=10, fill=SOLUK)


def agac_paneli(kol: str, duzlem: Duzlem, sonuc: DuzlemSonucu | None) -> AgacPaneli:
    baslik = soz("{kol}: {d:.1%} of the points right", kol=kol, d=sonuc.dogruluk) if sonuc else kol
    return AgacPaneli(baslik, duzlem.noktalar, sonuc)


def kayip_grafigi(duzlem: Duzlem, sonuclar: Sequence[tuple[str, DuzlemSonucu]]) -> Grafik:
    seriler = []
    for kol, sonuc in sonuclar:
        cizgi = list(enumerate(sonuc.kayiplar, 1))
        seriler.append(Seri(kol, cizgi, [nokta for nokta in cizgi if nokta[0] in duzlem.buyut]))
    adlar = soz("The loss, as levels are added"), soz("tur (epoch)"), soz("training loss")
    aciklama = soz("A dot marks each new level.")
    return Grafik(*adlar, seriler, aciklama=aciklama, kapsar=[(0, 0), (40, 1)])
