"""A command's report. The terminal and a notebook are both readers of it."""

import json
from dataclasses import dataclass, field
from typing import Any, NamedTuple

from mimari.ortak import Satir
from mimari.sunum import svg
from mimari.sunum.tablo import AKAN_BICIMLER, Tablo, html, json_satirlari, metin, tek_satir

JSON_SURUMU = 1


class Uyari(NamedTuple):
    """A sentence for stderr, the exit status that it calls for, or both."""

    metin: str = ""
    durum: int = 0


# A command yields these as they are ready. A dict holds settings that decide its figures.
Parca = Tablo | svg.Panel | Uyari | dict[str, Any]


@dataclass(repr=False)
class Rapor:
    ayarlar: dict[str, Any] = field(default_factory=dict)
    bolumler: list[Tablo] = field(default_factory=list)
    paneller: list[svg.Panel] = field(default_factory=list)
    uyarilar: list[str] = field(default_factory=list)
    durum: int = 0
    sekil: str = ""  # the panels as one SVG, drawn while the report's language was in force

    def ekle(self, parca: Parca) -> None:
        if isinstance(parca, Tablo):
            self.bolumler.append(parca)
        elif isinstance(parca, Uyari):
            if parca.metin and parca.metin not in self.uyarilar:
                self.uyarilar.append(parca.metin)
            self.durum = max(self.durum, parca.durum)
        elif isinstance(parca, dict):
            self.ayarlar |= parca
        else:
            self.paneller.append(parca)

    @property
    def tablolar(self) -> dict[str, list[Satir]]:
        return {tablo.ad: json_satirlari(tablo) for tablo in self.bolumler}

    @property
    def notlar(self) -> dict[str, list[str]]:
        return {tablo.ad: tablo.notlar for tablo in self.bolumler if tablo.notlar}

    def json(self) -> str:
        belge = {ad: getattr(self, ad) for ad in ("ayarlar", "tablolar", "notlar")}
        return json.dumps({"surum": JSON_SURUMU, **belge}, indent=1, allow_nan=False) + "\n"

    def yazi(self, bicim: str) -> str:
        """The output, in one of the formats. A blank line parts the tables."""
        if bicim == "json":
            return self.json()
        tablolar = [AKAN_BICIMLER[bicim](tablo) for tablo in self.bolumler if tablo.satirlar]
        bom = "\ufeff" if bicim == "excel" else ""  # by this, Excel knows UTF-8
        return bom + "\n".join(tablolar)

    def __repr__(self) -> str:
        tablolar = [metin(tablo) for tablo in self.bolumler if tablo.satirlar]
        return "\n".join([*tablolar, *map(tek_satir, self.uyarilar)]).rstrip("\n")

    def _repr_html_(self) -> str:
        from html import escape  # only a notebook needs it, and it would slow every command's start

        uyarilar = [f"<p><strong>{escape(uyari)}</strong></p>" for uyari in self.uyarilar]
        tablolar = [html(tablo) for tablo in self.bolumler if tablo.satirlar]
        return "\n".join([*uyarilar, *tablolar, self.sekil])
