"""A board of square maps (grids, kernels, activations, gradients), as SVG and as ASCII text."""

import math
import xml.etree.ElementTree as ET
from collections.abc import Collection, Sequence
from dataclasses import dataclass
from itertools import zip_longest

from mimari.sunum.svg import CIZGI, HARF_ENI, RENKLER, SOLUK, YAZI, ekle, yaz
from mimari.sunum.tablo import Tablo

HUCRE = {"izgara": (14, 14), "deger": (54, 24), "egim": (54, 24)}  # width and height in pixels


@dataclass(frozen=True)
class Kare:
    """`cins` is "izgara" (cells of 0, 1 or 2), "deger" (numbers) or "egim" (gradients)."""

    baslik: str
    cins: str
    degerler: Sequence[float]
    isaretli: Collection[int] = ()  # cells that won a pooling
    dikey: bool = False  # a column of values, not a square

    @property
    def kenar(self) -> int:
        return 1 if self.dikey else math.isqrt(len(self.degerler))

    @property
    def yukseklik(self) -> int:
        return HUCRE[self.cins][1] * len(self.degerler) // self.kenar

    def yazi(self, deger: float) -> str:
        if self.cins == "izgara":
            return ".#@"[int(deger)]
        if not deger or not math.isfinite(deger):
            return "?" if deger else "."
        return f"{deger:.3f}" if 0.01 <= abs(deger) < 100 else f"{deger:.1e}".replace("e-0", "e-")

    def satirlar(self) -> list[str]:
        hucreler = [
            ("*" * (no in self.isaretli) + self.yazi(deger)).rjust(
                1 if self.cins == "izgara" else 7
            )
            for no, deger in enumerate(self.degerler)
        ]
        ilkler = range(0, len(hucreler), self.kenar)
        return [self.baslik, *(" ".join(hucreler[i : i + self.kenar]) for i in ilkler)]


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
        resim = "\n\n".join(map(_yan_yana, self.siralar))
        return Tablo(ad, [], satirlar, list(notlar), self.baslik, resim=resim)

    def ciz(self, ust: ET.Element) -> tuple[float, float]:
        kareler = [kare for sira in self.siralar for kare in sira]
        # One colour scale for all the maps of a kind, so that layers can be compared by eye.
        boylar = {
            cins: [
                abs(d)
                for k in kareler
                if k.cins == cins
                for d in k.degerler
                if 0 < abs(d) < math.inf
            ]
            for cins in HUCRE
        }
        sinirlar = {cins: (min(b, default=1), max(b, default=1)) for cins, b in boylar.items()}
        en, y = 0.0, 40.0
        for sira in self.siralar:
            x = 16.0
            for kare in sira:
                yaz(ust, x, y + 12, kare.baslik)
                _kare_ciz(ust, kare, x, y + 18, *sinirlar[kare.cins])
                x += max(HUCRE[kare.cins][0] * kare.kenar, HARF_ENI * len(kare.baslik)) + 18
            en, y = max(en, x), y + max(kare.yukseklik for kare in sira) + 28
        for satir in self.aciklama.splitlines():
            yaz(ust, 16, y + 10, satir, fill=SOLUK)
            en, y = max(en, 32 + 0.9 * HARF_ENI * len(satir)), y + 18
        return en, y + 8


def _yan_yana(kareler: Sequence[Kare]) -> str:
    bloklar = [kare.satirlar() for kare in kareler]
    enler = [max(map(len, blok)) for blok in bloklar]
    return "\n".join(
        "   ".join(parca.ljust(en) for parca, en in zip(satir, enler)).rstrip()
        for satir in zip_longest(*bloklar, fillvalue="")
    )


def _kare_ciz(ust: ET.Element, kare: Kare, x0: float, y0: float, az: float, cok: float) -> None:
    en, boy = HUCRE[kare.cins]
    for no, deger in enumerate(kare.degerler):
        x, y = x0 + no % kare.kenar * en, y0 + no // kare.kenar * boy
        if not deger or not math.isfinite(deger):
            koyu = 0.0
        elif kare.cins == "egim":  # gradients span many powers of ten
            koyu = (math.log(abs(deger)) - math.log(az) + 1) / (math.log(cok) - math.log(az) + 1)
        else:
            koyu = abs(deger) / cok
        renk = RENKLER[2] if kare.cins == "egim" else RENKLER[deger < 0]
        opak = f"{koyu * (1 if kare.cins == 'izgara' else 0.7):.2f}"
        ekle(
            ust, "rect", x=x, y=y, width=en, height=boy, fill=renk, fill_opacity=opak, stroke=CIZGI
        )
        if kare.cins != "izgara" and deger:
            yaz(ust, x + en / 2, y + 16, kare.yazi(deger), "middle", font_size=11, fill=YAZI)
        if no in kare.isaretli:
            ekle(
                ust,
                "rect",
                x=x + 1,
                y=y + 1,
                width=en - 2,
                height=boy - 2,
                fill="none",
                stroke=YAZI,
                stroke_width=2,
            )
