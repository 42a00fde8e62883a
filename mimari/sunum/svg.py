"""Drawing in SVG: a few shapes, and a page that lays panels out on its own white background."""

import math
import xml.etree.ElementTree as ET
from collections.abc import Sequence
from typing import Protocol

from mimari.sunum.bicimler import tek_satir

# Okabe and Ito's palette, which readers with any common colour blindness can tell apart.
RENKLER = ("#0072B2", "#D55E00", "#009E73", "#CC79A7", "#E69F00", "#56B4E9", "#000000")
YAZI, SOLUK, CIZGI = "#222222", "#666666", "#E3E3E3"
HARF_ENI = 7.2  # a generous mean at 12 pixels, to leave room for text
EN_AZ_US, EN_COK_US = -8, 1  # the ends of the fixed log scale, as powers of ten


def koyuluk(deger: float) -> float:
    """A size's place on the fixed log scale, from 0 to 1. Only an exact 0 gives 0."""
    if not 0 < abs(deger) < math.inf:
        return float(deger != 0)
    pay = (math.log10(abs(deger)) - EN_AZ_US) / (EN_COK_US - EN_AZ_US)
    return 0.06 + 0.94 * max(0.0, min(1.0, pay))


def ekle(ust: ET.Element, etiket: str, **ozellikler: float | str) -> ET.Element:
    """Add a shape. `stroke_width=2` becomes stroke-width="2"."""
    return ET.SubElement(
        ust,
        etiket,
        {
            ad.replace("_", "-"): deger if isinstance(deger, str) else f"{round(deger, 1):g}"
            for ad, deger in ozellikler.items()
        },
    )


def yaz(
    ust: ET.Element, x: float, y: float, metin: str, hiza: str = "start", **ozellikler: float | str
) -> None:
    ekle(ust, "text", x=x, y=y, text_anchor=hiza, **ozellikler).text = tek_satir(metin)


class Panel(Protocol):
    @property
    def baslik(self) -> str: ...

    def ciz(self, ust: ET.Element) -> tuple[float, float]:
        """Draw below the title, and return the width and height used."""


def sayfa(paneller: Sequence[Panel], sutun: int = 2) -> str:
    kok = ET.Element("svg", xmlns="http://www.w3.org/2000/svg", role="img")
    ekle(kok, "title").text = tek_satir("; ".join(panel.baslik for panel in paneller))
    ekle(kok, "rect", width="100%", height="100%", fill="#FFFFFF")
    govde = ekle(kok, "g", font_family="Helvetica, Arial, sans-serif", font_size=12, fill=YAZI)
    gruplar, boyutlar = [], []
    for panel in paneller:
        gruplar.append(grup := ekle(govde, "g"))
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
