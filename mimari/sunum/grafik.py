"""A chart of lines and dots on labelled axes."""

import math
import xml.etree.ElementTree as ET
from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from itertools import groupby
from typing import NamedTuple

from mimari.ortak import soz
from mimari.sunum.svg import BEYAZ, CIZGI, HARF_ENI, RENKLER, SOLUK, ekle, paragraf, yaz

SOL_PAY, UST_PAY = 72, 44  # the margins of the plotting area
GENISLIK, YUKSEKLIK = 400, 250
KESIKLER = ("none", "7 3", "2 3", "9 3 2 3", "14 3")  # lines differ in more than colour

Nokta = tuple[float, float]
Etiketler = list[tuple[float, str]]  # how far along its axis each tick is, and what it says


class Seri(NamedTuple):
    ad: str  # series with one name share a colour and a line in the legend
    cizgi: Sequence[Nokta] = ()
    noktalar: Sequence[Nokta] = ()
    araliklar: Sequence[tuple[float, float, float]] = ()  # upright bars: x, least, most


class Eksen(NamedTuple):
    """Round ticks that span some values; on a log axis, powers of ten."""

    isaretler: list[float]
    log: bool = False
    sifirli: bool = False  # a log axis has no place for 0, so its lowest tick stands for that

    @classmethod
    def kur(cls, degerler: Sequence[float], log: bool = False, tam: bool = False) -> "Eksen":
        sifirli = log and 0 in degerler
        degerler = [math.log10(d) if log else d for d in degerler if d or not log] or [0.0]
        alt, ust = min(degerler), max(degerler)
        kaba = max((ust - alt) / 7, 1 if log or tam else 0.005)
        birim = 10 ** math.floor(math.log10(kaba))
        adim = next(k * birim for k in (1, 2, 5, 10) if k * birim >= kaba)
        ilk, son = math.floor(alt / adim + 1e-9), math.ceil(ust / adim - 1e-9)
        katlar = range(ilk - 1 if sifirli else ilk, max(son, ilk + 1) + 1)
        return cls([k * adim for k in katlar], log, sifirli)

    def pay(self, deger: float) -> float:
        """How far along the axis a value lies, from 0 to 1."""
        ilk, son = self.isaretler[0], self.isaretler[-1]
        if self.sifirli and deger == 0:
            return 0.0
        return ((math.log10(deger) if self.log else deger) - ilk) / (son - ilk)

    def etiketler(self) -> Etiketler:
        yazilar = [f"1e{deger:g}" if self.log else f"{deger:g}" for deger in self.isaretler]
        yazilar[0] = "0" if self.sifirli else yazilar[0]
        return [(no / (len(yazilar) - 1), yazi) for no, yazi in enumerate(yazilar)]


@dataclass(frozen=True)
class Grafik:
    baslik: str
    x_adi: str
    y_adi: str
    seriler: Sequence[Seri]
    log: bool = False
    kategorili: bool = False  # the series stand at x = 0, 1, 2, …, named there and not in a legend
    duzeyler: dict[str, float] = field(default_factory=dict)  # named horizontal lines
    aciklama: str = ""
    kapsar: Sequence[Nokta] = ()  # the axes also span these, so that a growing curve stays put
    genislik: float = GENISLIK

    def ciz(self, grup: ET.Element) -> tuple[float, float]:
        hepsi = [n for seri in self.seriler for n in (*seri.cizgi, *seri.noktalar)]
        hepsi += [(x, y) for seri in self.seriler for x, *uclar in seri.araliklar for y in uclar]
        gorunen = [(x, y) for x, y in hepsi if math.isfinite(y)]
        yler = [y for _, y in (*gorunen, *self.kapsar)] + list(self.duzeyler.values())
        y_ekseni = Eksen.kur(yler, self.log)
        x_ekseni = Eksen.kur([x for x, _ in (*hepsi, *self.kapsar)], tam=True)
        x_etiketleri = x_ekseni.etiketler()
        en = self.genislik
        if self.kategorili:
            x_ekseni = Eksen([-0.5, len(self.seriler) - 0.5])
            x_etiketleri = [(x_ekseni.pay(no), seri.ad) for no, seri in enumerate(self.seriler)]
            en = max(en, len(self.seriler) * HARF_ENI * max(len(ad) for _, ad in x_etiketleri))

        def yer(x: float, y: float) -> Nokta:
            return SOL_PAY + en * x_ekseni.pay(x), UST_PAY + YUKSEKLIK * (1 - y_ekseni.pay(y))

        self._eksenler(grup, en, x_etiketleri, y_ekseni.etiketler())
        for ad, duzey in self.duzeyler.items():
            y = yer(0, duzey)[1]
            ekle(grup, "path", d=f"M{SOL_PAY} {y:.1f}h{en:g}", stroke=SOLUK, stroke_dasharray="4 4")
            yaz(grup, SOL_PAY + en, y + 13, ad, "end", fill=SOLUK)

        adlar = list(dict.fromkeys(seri.ad for seri in self.seriler))
        for seri in self.seriler:
            self._seri(grup, adlar.index(seri.ad), seri, yer)

        y = UST_PAY + YUKSEKLIK + 44.0
        if not self.kategorili:
            for no, ad in enumerate(adlar):
                y += 18
                self._cizgi(grup, no, [(16, y - 4), (42, y - 4)])
                yaz(grup, 48, y, ad)
                en = max(en, HARF_ENI * len(ad) - 24)
        aciklama = self.aciklama
        if len(gorunen) < len(hepsi):
            aciklama += " " + soz("Values that are not finite are not drawn.")
        return SOL_PAY + en + 24, paragraf(grup, 16, y + 2, SOL_PAY + en, aciklama) + 14

    def _eksenler(self, grup: ET.Element, en: float, x: Etiketler, y: Etiketler) -> None:
        alt = UST_PAY + YUKSEKLIK
        for pay, etiket in y:
            yer = alt - YUKSEKLIK * pay
            ekle(grup, "line", x1=SOL_PAY, x2=SOL_PAY + en, y1=yer, y2=yer, stroke=CIZGI)
            yaz(grup, SOL_PAY - 8, yer + 4, etiket, "end")
        for pay, etiket in x:
            yer = SOL_PAY + en * pay
            ekle(grup, "line", x1=yer, x2=yer, y1=alt, y2=alt + 4, stroke=SOLUK)
            yaz(grup, yer, alt + 18, etiket, "middle")
        ekle(grup, "path", d=f"M{SOL_PAY} {UST_PAY}V{alt}h{en:g}", fill="none", stroke=SOLUK)
        yaz(grup, SOL_PAY + en / 2, alt + 38, self.x_adi, "middle")
        yaz(grup, -UST_PAY - YUKSEKLIK / 2, 24, self.y_adi, "middle", transform="rotate(-90)")

    def _seri(self, grup: ET.Element, no: int, seri: Seri, yer: Callable[..., Nokta]) -> None:
        renk = RENKLER[no % len(RENKLER)]
        for orta, en_az, en_cok in seri.araliklar:
            if math.isfinite(en_az):  # a bar with no top runs to the edge
                x, alt = yer(orta, en_az)
                _, tepe = yer(orta, en_cok)
                yol = f"M{x:.1f} {alt:.1f}V{max(UST_PAY, tepe):.1f}"
                ekle(grup, "path", d=yol, stroke=renk, stroke_width=7, opacity=0.3)
        for olcekte, parca in groupby(seri.cizgi, lambda nokta: self._olcekte(nokta[1])):
            if olcekte:  # a line across a gap would suggest values that are not there
                self._cizgi(grup, no, [yer(*nokta) for nokta in parca])
        for nokta in seri.noktalar:
            if math.isfinite(nokta[1]):
                x, y = yer(*nokta)
                dolgu = renk if self._olcekte(nokta[1]) else BEYAZ
                ekle(grup, "circle", cx=x, cy=y, r=3.2, fill=dolgu, fill_opacity=0.7, stroke=renk)

    def _olcekte(self, deger: float) -> bool:
        return math.isfinite(deger) and (deger > 0 or not self.log)

    def _cizgi(self, grup: ET.Element, no: int, noktalar: list[Nokta]) -> None:
        kalem = {"stroke": SOLUK}
        if not self.kategorili:
            kalem["stroke"] = RENKLER[no % len(RENKLER)]
            kalem["stroke_dasharray"] = KESIKLER[no % len(KESIKLER)]
        yerler = " ".join(f"{x:.1f},{y:.1f}" for x, y in noktalar)
        ekle(grup, "polyline", points=yerler, fill="none", stroke_width=2, **kalem)


def nokta_dizisi(ad: str, sira: int, degerler: Sequence[float], ortalama: float | None) -> Seri:
    """Every value as a dot over category `sira`, side by side in run order; a bar at the mean."""
    n = len(degerler)
    noktalar = [(sira + 0.6 * ((no + 0.5) / n - 0.5), deger) for no, deger in enumerate(degerler)]
    cubuk = [] if ortalama is None else [(sira - 0.38, ortalama), (sira + 0.38, ortalama)]
    return Seri(ad, cubuk, noktalar)
