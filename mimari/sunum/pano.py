"""A board of square maps (grids, kernels, activations, gradients), as SVG and as ASCII text."""

import math
import xml.etree.ElementTree as ET
from collections.abc import Sequence
from dataclasses import dataclass
from itertools import zip_longest

from mimari.sunum.svg import CIZGI, HARF_ENI, RENKLER, SOLUK, YAZI, ekle, yaz
from mimari.sunum.tablo import Tablo

HUCRE = {"izgara": (14, 14), "deger": (46, 24), "egim": (46, 24)}  # width and height in pixels


@dataclass(frozen=True)
class Kare:
    """`tur` is "izgara" (cells of 0, 1 or 2), "deger" (numbers) or "egim" (gradients)."""

    baslik: str
    tur: str
    degerler: Sequence[float]

    @property
    def kenar(self) -> int:
        return math.isqrt(len(self.degerler))

    def yazi(self, deger: float) -> str:
        if self.tur == "izgara":
            return ".#@"[int(deger)]
        if not deger or not math.isfinite(deger):
            return "?" if deger else "."
        return f"{deger:.2f}" if 0.01 <= abs(deger) < 100 else f"{deger:.0e}"

    def satirlar(self) -> list[str]:
        en = 1 if self.tur == "izgara" else 6
        hucreler = [self.yazi(deger).rjust(en) for deger in self.degerler]
        bas = range(0, len(hucreler), self.kenar)
        return [self.baslik, *(" ".join(hucreler[i : i + self.kenar]) for i in bas)]


@dataclass(frozen=True)
class Pano:
    baslik: str
    siralar: Sequence[Sequence[Kare]]
    aciklama: str = ""  # true of both the text and the SVG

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
            tur: [
                abs(d) for k in kareler if k.tur == tur for d in k.degerler if 0 < abs(d) < math.inf
            ]
            for tur in HUCRE
        }
        sinirlar = {tur: (min(b, default=1), max(b, default=1)) for tur, b in boylar.items()}
        en, y = 0.0, 40.0
        for sira in self.siralar:
            x = 16.0
            for kare in sira:
                yaz(ust, x, y + 12, kare.baslik)
                _kare_ciz(ust, kare, x, y + 18, *sinirlar[kare.tur])
                x += max(HUCRE[kare.tur][0] * kare.kenar, HARF_ENI * len(kare.baslik)) + 18
            en, y = max(en, x), y + max(HUCRE[kare.tur][1] * kare.kenar for kare in sira) + 28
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
    en, boy = HUCRE[kare.tur]
    for no, deger in enumerate(kare.degerler):
        x, y = x0 + no % kare.kenar * en, y0 + no // kare.kenar * boy
        if not deger or not math.isfinite(deger):
            koyu = 0.0
        elif kare.tur == "egim":  # gradients span many powers of ten
            koyu = (math.log(abs(deger)) - math.log(az) + 1) / (math.log(cok) - math.log(az) + 1)
        else:
            koyu = abs(deger) / cok
        renk = RENKLER[2] if kare.tur == "egim" else RENKLER[deger < 0]
        opak = f"{koyu * (1 if kare.tur == 'izgara' else 0.7):.2f}"
        ekle(
            ust, "rect", x=x, y=y, width=en, height=boy, fill=renk, fill_opacity=opak, stroke=CIZGI
        )
        if kare.tur != "izgara" and deger:
            yaz(ust, x + en / 2, y + 16, kare.yazi(deger), "middle", font_size=11, fill=YAZI)
