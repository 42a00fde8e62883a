"""Drawing in SVG: a few shapes, and a page that lays panels out on its own white background."""

import math
import re
import textwrap
import xml.etree.ElementTree as ET
from collections.abc import Sequence
from typing import Any, Protocol

from mimari.sunum.tablo import tek_satir

# One colour for one thing, in every figure and on the page. Series and classes avoid these three.
PALET = {"deger": "#3F9FE6", "eksi": "#CC79A7", "egim": "#F8770A"}
# From Paul Tol's muted scheme, which readers with any common colour blindness can tell apart.
RENKLER = ("#117733", "#332288", "#882255", "#999933", "#44AA99", "#222222", "#888888")
YAZI, SOLUK, CIZGI, BEYAZ = "#222222", "#666666", "#E3E3E3", "#FFFFFF"
HARF_ENI = 7.2  # a generous mean at 12 pixels, to leave room for text
EN_AZ_US, EN_COK_US = -8, 1  # the ends of the log scale, as powers of ten


def log_payi(deger: float) -> float:
    """A size's place on the one log scale, from 0 to 1. Only an exact 0 gives 0."""
    if not 0 < abs(deger) < math.inf:
        return 1.0 if deger else 0.0
    pay = (math.log10(abs(deger)) - EN_AZ_US) / (EN_COK_US - EN_AZ_US)
    return 0.06 + 0.94 * max(0.0, min(1.0, pay))


def boya(cins: str, deger: float, en_buyuk: float | None = None) -> str:
    """The colour of a "deger" or an "egim": by the log scale, or as a share of `en_buyuk`."""
    if not deger:
        return BEYAZ
    pay = abs(deger) / en_buyuk if en_buyuk and math.isfinite(deger) else log_payi(deger) ** 3
    renk = PALET["eksi" if cins == "deger" and deger < 0 else cins]
    acik = [255 - (255 - u) * (0.09 + 0.91 * pay) for u in bytes.fromhex(renk[1:])]
    return "#" + bytes(map(round, acik)).hex()


def sayi_yazisi(deger: float, hane: int | None = None) -> str:
    """A number in a figure, to this many digits; by default, to what a small cell can hold."""
    if not deger or not math.isfinite(deger):
        return "?" if deger else "0"
    hane = hane or (2 if 0.1 <= abs(deger) < 100 else 1)
    yazi = f"{deger:.{hane}g}"
    if abs(float(yazi)) >= 0.01:  # so that 0.0098 is 0.01, and not 1e-2
        return yazi.replace("e+0", "e").replace("e+", "e")
    return re.sub(r"\.?0*e-0?", "e-", f"{deger:.{hane - 1}e}")


def ekle(grup: ET.Element, etiket: str, **ozellikler: float | str) -> ET.Element:
    """Add a shape. `stroke_width=2` becomes stroke-width="2"."""
    oge = ET.SubElement(grup, etiket)
    for ad, deger in ozellikler.items():
        oge.set(ad.replace("_", "-"), deger if isinstance(deger, str) else f"{round(deger, 1):g}")
    return oge


def kutu(grup: ET.Element, x: float, y: float, en: float, boy: float, **baska: float | str) -> None:
    ekle(grup, "rect", x=x, y=y, width=en, height=boy, **baska)


def yaz(grup: ET.Element, x: float, y: float, metin: str, hiza: str = "start", **ek: Any) -> None:
    ekle(grup, "text", x=x, y=y, text_anchor=hiza, **ek).text = tek_satir(metin)


def paragraf(grup: ET.Element, x: float, y: float, en: float, metin: str) -> float:
    """Faint lines of text below y, no wider than `en`. Returns where the last one stands."""
    for satir in textwrap.wrap(metin, int(en / (0.85 * HARF_ENI))):
        y += 16
        yaz(grup, x, y, satir, fill=SOLUK)
    return y


class Panel(Protocol):
    @property
    def baslik(self) -> str: ...

    def ciz(self, grup: ET.Element) -> tuple[float, float]:
        """Draw below the title, and return the width and height used."""


def sayfa(paneller: Sequence[Panel], sutun: int = 2) -> str:
    kok = ET.Element("svg", xmlns="http://www.w3.org/2000/svg", role="img")
    ekle(kok, "title").text = tek_satir("; ".join(panel.baslik for panel in paneller))
    ekle(kok, "rect", width="100%", height="100%", fill=BEYAZ)
    govde = ekle(kok, "g", font_family="Helvetica, Arial, sans-serif", font_size=12, fill=YAZI)
    gruplar, boyutlar = [], []
    for panel in paneller:
        grup = ekle(govde, "g")
        gruplar.append(grup)
        yaz(grup, 16, 26, panel.baslik, font_size=14, font_weight="bold")
        en, boy = panel.ciz(grup)
        boyutlar.append((max(en, 32 + 1.1 * HARF_ENI * len(panel.baslik)), boy))
    en, boy = (math.ceil(max(olculer)) for olculer in zip(*boyutlar))
    for no, grup in enumerate(gruplar):
        grup.set("transform", f"translate({no % sutun * en} {no // sutun * boy})")
    en, boy = en * min(sutun, len(paneller)), boy * math.ceil(len(paneller) / sutun)
    kok.attrib |= {"width": str(en), "height": str(boy), "viewBox": f"0 0 {en} {boy}"}
    ET.indent(kok, " ")
    return ET.tostring(kok, encoding="unicode") + "\n"
