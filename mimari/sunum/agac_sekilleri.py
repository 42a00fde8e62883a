"""The figures of a soft tree in the plane: its gates, its answers, and its loss."""

import math
import xml.etree.ElementTree as ET
from collections.abc import Sequence
from itertools import groupby, product
from typing import Any, NamedTuple

from mimari.buyume.calisma.duzlem import EN_COK_SEVIYE, YARIM, Duzlem, DuzlemSonucu, Yanit, desen
from mimari.ortak import soz
from mimari.sunum import svg
from mimari.sunum.grafik import Grafik, Seri
from mimari.sunum.svg import BEYAZ, RENKLER, SOLUK, YAZI, ekle, kutu, yaz

SOL_PAY, UST_PAY = 16, 40
KENAR = 340
SEVIYE_BOYU = 44
KOSELER = ((16, 0.0), (4, 0.5), (3, 0.0), (4, 0.0), (3, 0.5), (5, 0.0))  # a class's shape and turn
TON = 0.35  # how strong the plane's tint is
NOKTA, KENDI_NOKTASI = 4, 7  # a point's radius, which no faint mark exceeds; and the user's own
ISARET_ARASI = 7  # cells of the plane between two groups of faint marks


def isaret(grup: ET.Element, x: float, y: float, sinif: int, r: float, **baska: Any) -> None:
    """A class's mark. Classes differ in shape as well as in colour."""
    kose, donus = KOSELER[sinif]
    r *= 1 + 3 / kose**2
    acilar = [math.tau * (k + donus) / kose for k in range(kose)]
    koseler = " ".join(f"{x + r * math.sin(a):.1f},{y - r * math.cos(a):.1f}" for a in acilar)
    ekle(grup, "polygon", points=koseler, **{"fill": RENKLER[sinif], **baska})


def _karisim(grup: ET.Element, x: float, y: float, yanit: Yanit, r: float, **baska: Any) -> None:
    """An answer as a column of marks, one for each class. A mark's area is its probability, so a
    tie is two equal marks, and a small change in the answer is a small change here."""
    yaricaplar = {sinif: r * math.sqrt(p) for sinif, p in yanit.items()}
    y -= 1.2 * math.fsum(yaricaplar.values())
    for sinif, yaricap in yaricaplar.items():
        if yaricap > 0.7:  # a smaller one cannot be seen
            isaret(grup, x, y + 1.2 * yaricap, sinif, yaricap, **baska)
        y += 2.4 * yaricap


class AgacPaneli(NamedTuple):
    baslik: str
    sonuc: DuzlemSonucu | None  # None until there are points of two classes

    def ciz(self, grup: ET.Element) -> tuple[float, float]:
        if self.sonuc:
            _agac(grup, self.sonuc)
        anahtar = soz(
            "A gate shows its gradient now, on all the points; a dashed one has none. A leaf's "
            "marks are its classes, sized by probability, with the largest in %."
        )
        # It is as tall as the deepest tree, so that nothing moves on the page when one grows.
        alt = _dugumun_yeri(2**EN_COK_SEVIYE)[1] + 34
        return 2 * SOL_PAY + KENAR, svg.paragraf(grup, SOL_PAY, alt, KENAR, anahtar) + 10


def _dugumun_yeri(n: int) -> tuple[float, float]:
    seviye = n.bit_length() - 1
    return SOL_PAY + KENAR * ((n + 0.5) / 2**seviye - 1), UST_PAY + 14 + SEVIYE_BOYU * seviye


def _agac(grup: ET.Element, sonuc: DuzlemSonucu) -> None:
    for n in sonuc.egimler:
        for cocuk in 2 * n, 2 * n + 1:
            (x1, y1), (x2, y2) = _dugumun_yeri(n), _dugumun_yeri(cocuk)
            ekle(grup, "line", x1=x1, y1=y1, x2=x2, y2=y2, stroke=SOLUK)
    for n, egim in sonuc.egimler.items():
        x, y = _dugumun_yeri(n)
        kenar = {"stroke": YAZI, "stroke_dasharray": "none" if egim else "3 3"}
        kutu(grup, x - 19, y - 11, 38, 22, rx=6, fill=svg.boya("egim", egim), **kenar)
        yaz(grup, x, y + 4, svg.sayi_yazisi(egim), "middle", data_kapi=n)
    for n, yanit in sonuc.yapraklar.items():
        x, y = _dugumun_yeri(n)
        _karisim(grup, x, y, yanit, 6)
        yaz(grup, x, y + 28, f"{100 * max(yanit.values()):.0f}", "middle", font_size=10, fill=SOLUK)


class DuzlemPaneli(NamedTuple):
    baslik: str
    duzlem: Duzlem
    sonuc: DuzlemSonucu | None

    def ciz(self, grup: ET.Element) -> tuple[float, float]:
        if self.sonuc:
            _bolgeler(grup, self.sonuc.bolgeler)
        for x, y, sinif in desen(self.duzlem.desen):
            isaret(grup, *_yer(x, y), sinif, NOKTA, stroke=BEYAZ, stroke_width=0.8)
        for x, y, sinif in self.duzlem.nokta:
            isaret(grup, *_yer(x, y), sinif, KENDI_NOKTASI, stroke=YAZI, stroke_width=1.2)
        kutu(grup, SOL_PAY, UST_PAY, KENAR, KENAR, fill_opacity=0, stroke=SOLUK, data_duzlem=YARIM)
        alt = UST_PAY + KENAR
        for u, x_adi, y_adi in (-2, "-2", "-2"), (0, "0", "0"), (2, "2", "2"), (2.4, "x", "y"):
            px, py = _yer(u, u)
            yaz(grup, px, alt + 14, x_adi, "middle", fill=SOLUK)
            yaz(grup, SOL_PAY - 3, py + 4, y_adi, "end", fill=SOLUK)
        for sinif in sorted({sinif for _, _, sinif in self.duzlem.noktalar}):
            isaret(grup, SOL_PAY + 5 + 57 * sinif, alt + 28, sinif, NOKTA)
            yaz(grup, SOL_PAY + 13 + 57 * sinif, alt + 32, soz("class {no}", no=sinif))
        anahtar = soz(
            "The tint mixes the classes by the tree's probabilities. The faint marks show the same "
            "by their sizes."
        )
        return 2 * SOL_PAY + KENAR, svg.paragraf(grup, SOL_PAY, alt + 36, KENAR, anahtar) + 10


def _yer(x: float, y: float) -> tuple[float, float]:
    return SOL_PAY + KENAR * (1 + x / YARIM) / 2, UST_PAY + KENAR * (1 - y / YARIM) / 2


def _bolgeler(grup: ET.Element, bolgeler: list[list[Yanit]]) -> None:
    birim = KENAR / len(bolgeler)
    yollar: dict[str, str] = {}
    for i, sira in enumerate(bolgeler):
        j = 0
        for renk, esitler in groupby(map(_tonu, sira)):
            n = len(list(esitler))
            yollar[renk] = f"{yollar.get(renk, '')}M{j} {i}h{n}v1h-{n}z"
            j += n
    yer = f"translate({SOL_PAY} {UST_PAY}) scale({birim:g})"
    tonlar = ekle(grup, "g", transform=yer, shape_rendering="crispEdges")
    for renk, yol in yollar.items():
        ekle(tonlar, "path", d=yol, fill=renk)
    yerler = range(ISARET_ARASI // 2, len(bolgeler), ISARET_ARASI)
    for i, j in product(yerler, yerler):  # these say the same without colour
        x, y = SOL_PAY + birim * (j + 1), UST_PAY + birim * (i + 1)
        _karisim(grup, x, y, bolgeler[i][j], NOKTA, fill=YAZI, fill_opacity=0.2)


def _tonu(yanit: Yanit) -> str:
    """The classes' colours, mixed by their probabilities, as a tint on white."""
    kirmizi = yesil = mavi = 255 * (1 - TON)
    for sinif, p in yanit.items():
        k, y, m = bytes.fromhex(RENKLER[sinif][1:])
        kirmizi += TON * p * k
        yesil += TON * p * y
        mavi += TON * p * m
    return f"#{round(kirmizi):02x}{round(yesil):02x}{round(mavi):02x}"


def agac_paneli(kol: str, sonuc: DuzlemSonucu | None) -> AgacPaneli:
    return AgacPaneli(soz("{kol}: the gates' gradients", kol=kol), sonuc)


def duzlem_paneli(kol: str, duzlem: Duzlem, sonuc: DuzlemSonucu | None) -> DuzlemPaneli:
    baslik = kol
    if sonuc:
        baslik = soz("{kol}: {yuzde:.1f}% of the points right", kol=kol, yuzde=100 * sonuc.dogruluk)
    return DuzlemPaneli(baslik, duzlem, sonuc)


def kayip_grafigi(duzlem: Duzlem, sonuclar: Sequence[tuple[str, DuzlemSonucu]]) -> Grafik:
    seriler = []
    for kol, sonuc in sonuclar:
        cizgi = list(enumerate(sonuc.kayiplar, 1))
        seriler.append(Seri(kol, cizgi, [nokta for nokta in cizgi if nokta[0] in duzlem.buyut]))
    noktali = any(seri.noktalar for seri in seriler)
    return Grafik(
        baslik=soz("The loss, as levels are added"),
        x_adi=soz("tur (epoch)"),
        y_adi=soz("training loss"),
        seriler=seriler,
        aciklama=soz("A dot marks an epoch after which a level was added.") if noktali else "",
        kapsar=[(0, 0), (40, 1)],
    )
