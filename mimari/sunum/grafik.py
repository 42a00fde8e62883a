"""A chart of lines and dots on labelled axes."""

import math
import xml.etree.ElementTree as ET
from collections.abc import Sequence
from dataclasses import dataclass, field

from mimari.ortak.dil import soz
from mimari.sunum.svg import CIZGI, HARF_ENI, RENKLER, SOLUK, ekle, yaz

SOL, UST, GENISLIK, YUKSEKLIK = 72, 44, 400, 250  # the plotting area
KESIKLER = ("none", "7 3", "2 3", "9 3 2 3", "14 3")  # lines differ in more than colour

Nokta = tuple[float, float]


@dataclass(frozen=True)
class Seri:
    ad: str  # series with one name share a colour and a line in the legend
    cizgi: Sequence[Nokta] = ()
    noktalar: Sequence[Nokta] = ()
    araliklar: Sequence[tuple[float, float, float]] = ()  # upright bars: x, least, most


@dataclass(frozen=True)
class Eksen:
    """Round ticks that span some values; on a log axis, powers of ten."""

    isaretler: list[float]
    log: bool = False

    @classmethod
    def kur(cls, degerler: Sequence[float], log: bool = False, tam: bool = False) -> "Eksen":
        degerler = [math.log10(d) if log else d for d in degerler] or [0.0]
        alt, ust = min(degerler), max(degerler)
        kaba = max((ust - alt) / 7, 1 if log or tam else 0.005)
        birim = 10 ** math.floor(math.log10(kaba))
        adim = next(k * birim for k in (1, 2, 5, 10) if k * birim >= kaba)
        ilk, son = math.floor(alt / adim + 1e-9), math.ceil(ust / adim - 1e-9)
        return cls([k * adim for k in range(ilk, max(son, ilk + 1) + 1)], log)

    def pay(self, deger: float) -> float:
        """How far along the axis a value lies, from 0 to 1."""
        ilk, son = self.isaretler[0], self.isaretler[-1]
        return ((math.log10(deger) if self.log else deger) - ilk) / (son - ilk)

    def etiketler(self) -> list[tuple[float, str]]:
        return [
            (no / (len(self.isaretler) - 1), f"1e{deger:g}" if self.log else f"{deger:g}")
            for no, deger in enumerate(self.isaretler)
        ]


@dataclass(frozen=True)
class Grafik:
    baslik: str
    x_adi: str
    y_adi: str
    seriler: Sequence[Seri]
    log: bool = False
    kategoriler: Sequence[str] = ()  # names for x = 0, 1, 2, …, in place of a legend
    duzeyler: dict[str, float] = field(default_factory=dict)  # named horizontal lines
    aciklama: str = ""
    kapsar: Sequence[Nokta] = ()  # the axes also span these, so that a growing curve stays put
    genislik: float = GENISLIK

    def ciz(self, ust: ET.Element) -> tuple[float, float]:
        hepsi = [n for seri in self.seriler for n in (*seri.cizgi, *seri.noktalar)]
        hepsi += [(x, y) for seri in self.seriler for x, *uclar in seri.araliklar for y in uclar]
        gorunen = list(filter(self._cizilir, hepsi))
        y_ekseni = Eksen.kur(
            [y for _, y in (*gorunen, *self.kapsar)] + list(self.duzeyler.values()), self.log
        )
        x_ekseni = Eksen.kur([x for x, _ in (*hepsi, *self.kapsar)], tam=True)
        x_etiketleri, en = x_ekseni.etiketler(), self.genislik
        if self.kategoriler:
            x_ekseni = Eksen([-0.5, len(self.kategoriler) - 0.5])
            x_etiketleri = [(x_ekseni.pay(no), ad) for no, ad in enumerate(self.kategoriler)]
            en = max(en, len(self.kategoriler) * HARF_ENI * max(map(len, self.kategoriler)))

        def yer(x: float, y: float) -> Nokta:
            return SOL + en * x_ekseni.pay(x), UST + YUKSEKLIK * (1 - y_ekseni.pay(y))

        self._eksenler(ust, en, x_etiketleri, y_ekseni.etiketler())
        for ad, duzey in self.duzeyler.items():
            y = yer(0, duzey)[1]
            ekle(ust, "line", x1=SOL, x2=SOL + en, y1=y, y2=y, stroke=SOLUK, stroke_dasharray="4 4")
            yaz(ust, SOL + en + 6, y + 4, ad, fill=SOLUK)

        adlar = list(dict.fromkeys(seri.ad for seri in self.seriler))
        for seri in self.seriler:
            cizgi, noktalar = (
                [yer(*n) for n in parca if self._cizilir(n)]
                for parca in (seri.cizgi, seri.noktalar)
            )
            no = adlar.index(seri.ad)
            for orta, *uclar in seri.araliklar:  # an end that cannot be drawn runs to the edge
                y1, y2 = (
                    yer(orta, u)[1] if self._cizilir((orta, u)) else UST + YUKSEKLIK * (u <= 0)
                    for u in uclar
                )
                px, renk = SOL + en * x_ekseni.pay(orta), RENKLER[no % len(RENKLER)]
                ekle(
                    ust,
                    "path",
                    d=f"M{px:.1f} {y1:.1f}V{y2:.1f}",
                    stroke=renk,
                    stroke_width=7,
                    opacity=0.3,
                )
            self._seri(ust, no, cizgi, noktalar)

        x, y = SOL, UST + YUKSEKLIK + 62
        for no, ad in enumerate(() if self.kategoriler else adlar):
            if x > SOL and x + 32 + HARF_ENI * len(ad) > SOL + en:
                x, y = SOL, y + 18
            self._seri(ust, no, [(x, y - 4), (x + 26, y - 4)], [])
            yaz(ust, x + 32, y, ad)
            x += round(46 + HARF_ENI * len(ad))
        eksik = soz("Values that are 0 or not finite are not drawn.") * (len(gorunen) < len(hepsi))
        y -= 18 * bool(self.kategoriler)
        for satir in filter(None, (self.aciklama, eksik)):
            yaz(ust, SOL, y := y + 18, satir, fill=SOLUK)
        sag = max(
            en + HARF_ENI * max(map(len, self.duzeyler), default=0),
            0.8 * HARF_ENI * len(self.aciklama),
        )
        return SOL + sag + 24, y + 16

    def _cizilir(self, nokta: Nokta) -> bool:
        return math.isfinite(nokta[1]) and (nokta[1] > 0 or not self.log)

    def _eksenler(
        self, ust: ET.Element, en: float, x: list[tuple[float, str]], y: list[tuple[float, str]]
    ) -> None:
        alt = UST + YUKSEKLIK
        for pay, etiket in y:
            yer = alt - YUKSEKLIK * pay
            ekle(ust, "line", x1=SOL, x2=SOL + en, y1=yer, y2=yer, stroke=CIZGI)
            yaz(ust, SOL - 8, yer + 4, etiket, "end")
        for pay, etiket in x:
            yer = SOL + en * pay
            ekle(ust, "line", x1=yer, x2=yer, y1=alt, y2=alt + 4, stroke=SOLUK)
            yaz(ust, yer, alt + 18, etiket, "middle")
        ekle(ust, "path", d=f"M{SOL} {UST}V{alt}h{en:g}", fill="none", stroke=SOLUK)
        yaz(ust, SOL + en / 2, alt + 38, self.x_adi, "middle")
        yaz(ust, -UST - YUKSEKLIK / 2, 24, self.y_adi, "middle", transform="rotate(-90)")

    def _seri(self, ust: ET.Element, no: int, cizgi: list[Nokta], noktalar: list[Nokta]) -> None:
        renk = RENKLER[no % len(RENKLER)]
        if cizgi:
            ekle(
                ust,
                "polyline",
                points=" ".join(f"{x:.1f},{y:.1f}" for x, y in cizgi),
                fill="none",
                stroke=SOLUK if self.kategoriler else renk,
                stroke_width=2,
                stroke_dasharray="none" if self.kategoriler else KESIKLER[no % len(KESIKLER)],
            )
        for x, y in noktalar:
            ekle(ust, "circle", cx=x, cy=y, r=3.5, fill=renk, fill_opacity=0.7)


def nokta_dizisi(ad: str, sira: int, degerler: Sequence[float], ortalama: float | None) -> Seri:
    """Every value as a dot over category `sira`, side by side in run order; a bar at the mean."""
    n = len(degerler)
    noktalar = [(sira + 0.6 * ((no + 0.5) / n - 0.5), deger) for no, deger in enumerate(degerler)]
    cubuk = [] if ortalama is None else [(sira - 0.38, ortalama), (sira + 0.38, ortalama)]
    return Seri(ad, cubuk, noktalar)
