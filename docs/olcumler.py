"""Reading the commands' stored JSON, in the folder of this name."""

import json
import re
from collections.abc import Iterable
from pathlib import Path
from typing import Any

DOCS = Path(__file__).resolve().parent
Satir = dict[str, Any]


def satirlar(olcum: str, tablo: str = "kollar", **kosul: str) -> list[Satir]:
    """The rows of one stored table that have these values."""
    belge = json.loads((DOCS / "olcumler" / f"{olcum}.json").read_bytes())
    return [satir for satir in belge["tablolar"][tablo] if kosul.items() <= satir.items()]


def sutun(
    olcumler: str, kol: str, anahtar: str = "dogruluk", tablo: str = "kollar"
) -> dict[str, float]:
    """One arm's value by data set, in one or more measurements."""
    return {s["veri"]: s[anahtar] for o in olcumler.split() for s in satirlar(o, tablo, kol=kol)}


def cikar(a: dict[str, float], b: dict[str, float]) -> dict[str, float]:
    """a minus b, in points, on each of a's data sets."""
    return {veri: 100 * (a[veri] - b[veri]) for veri in a}


def farklar(olcumler: str, a: str, b: str) -> list[float]:
    return list(cikar(sutun(olcumler, a), sutun(olcumler, b)).values())


def dizi(degerler: Iterable[float], bicim: str = ".1f") -> str:
    metin = " / ".join(format(deger, bicim) for deger in degerler)
    return re.sub(r"[+-](0\.0+)\b", r"\1", metin)  # a rounded zero has no sign
