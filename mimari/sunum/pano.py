"""A board of square maps (grids, kernels, activations, gradients), as SVG and as ASCII text."""

import math
import xml.etree.ElementTree as ET
from collections.abc import Collection, Sequence
from dataclasses import dataclass
from itertools import zip_longest

from mimari.sunum.svg import BEYAZ, CIZGI, HARF_ENI, YAZI, boya, kutu, paragraf, sayi_yazisi, yaz
from mimari.sunum.tablo import Tablo

IZGARA_RENKLERI = (BEYAZ, "#8A93A0", YAZI)


@dataclass(frozen=True)
class Kare:
    """`cins` is "izgara" (cells of 0, 1 or 2), "deger" (values) or "egim" (gradients)."""

    baslik: str
    cins: str
    degerler: Sequence[float]
    isaretli: Collection[int] = ()  # cells that won a pooling
    dikey: bool = False  # a column of values, not a square
    dogrusal: bool = False  # shaded by its own largest value, since a log scale hides a pattern
    hane: int | None = 3  # the digits shown; with None the cells are small, as on the page
    sifirli: bool = False  # a 0 is written, and not left empty

    @property
    def kenar(self) -> int:
        return 1 if self.dikey else math.isqrt(len(self.degerler))

    def satirlar(self) -> list[str]:
        if self.cins == "izgara":
            hucreler = [".#@"[int(deger)] for deger in self.degerler]
        else:
            sifir = "." if len(self.degerler) > 1 else "0"  # dots let a map's pattern show
            yazilar = [sayi_yazisi(u, self.hane) if u else sifir for u in self.degerler]
            for no in self.isaretli:
                yazilar[no] = f"*{yazilar[no]}"
            hucreler = [yazi.rjust(max(8, *map(len, yazilar))) for yazi in yazilar]
        ilkler = range(0, len(hucreler), self.kenar)
        return [self.baslik, *(" ".join(hucreler[i : i + self.kenar]) for i in ilkler)]

    def ciz(self, grup: ET.Element, x0: float, y0: float) -> tuple[float, float]:
        en, boy = (58, 24) if self.hane else (42, 24)
        sayili = self.cins != "izgara" and (self.hane or self.kenar <= 4)
        if not sayili:
            en = boy = 14 if self.hane else 10
        sonlular = filter(math.isfinite, self.degerler)
        en_buyuk = max(map(abs, sonlular), default=0) if self.dogrusal else None
        yaz(grup, x0, y0 + 12, self.baslik)
        for no, deger in enumerate(self.degerler):
            x, y = x0 + no % self.kenar * en, y0 + 18 + no // self.kenar * boy
            if self.cins == "izgara":
                kutu(grup, x, y, en, boy, fill=IZGARA_RENKLERI[int(deger)], stroke=CIZGI)
                continue
            kutu(grup, x, y, en, boy, fill=boya(self.cins, deger, en_buyuk), stroke=CIZGI)
            if sayili and (deger or self.sifirli):
                yazi = sayi_yazisi(deger, self.hane)
                yaz(grup, x + en / 2, y + 16, yazi, "middle", font_size=11)
            if no in self.isaretli:
                kutu(grup, x + 1, y + 1, en - 2, boy - 2, fill="none", stroke=YAZI, stroke_width=2)
        return max(en * self.kenar, HARF_ENI * len(self.baslik)), y + boy - y0


@dataclass(frozen=True)
class Pano:
    baslik: str
    siralar: Sequence[Sequence[Kare]]
    aciklama: str = ""  # for the SVG alone, since it speaks of colours

    def tablo(self, ad: str, notlar: Sequence[str] = ()) -> Tablo:
        """The picture in text, with a row for each cell behind it."""
        satirlar = [
            {"harita": kare.baslik, "satir": no // kare.kenar, "sutun": no % kare.kenar, "deger": d}
            for sira in self.siralar
            for kare in sira
            for no, d in enumerate(kare.degerler)
        ]
        return Tablo(ad, [], satirlar, list(notlar), self.baslik, resim=self.metin())

    def metin(self) -> str:
        return "\n\n".join(map(_yan_yana, self.siralar))

    def ciz(self, grup: ET.Element) -> tuple[float, float]:
        en = 0.0
        y = 40.0
        for sira in self.siralar:
            x = 16.0
            boylar = []
            for kare in sira:
                kare_eni, kare_boyu = kare.ciz(grup, x, y)
                x += kare_eni + 18
                boylar.append(kare_boyu)
            en = max(en, x)
            y += max(boylar) + 10
        return en, paragraf(grup, 16, y, en - 32, self.aciklama) + 12


def _yan_yana(kareler: Sequence[Kare]) -> str:
    bloklar = [kare.satirlar() for kare in kareler]
    enler = [max(map(len, blok)) for blok in bloklar]
    satirlar = [map(str.ljust, satir, enler) for satir in zip_longest(*bloklar, fillvalue="")]
    return "\n".join("   ".join(satir).rstrip() for satir in satirlar)
