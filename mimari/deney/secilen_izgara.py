"""The grid that a user looks at: a training grid, or their own from a drawing or a file."""

import math
import re
from collections.abc import Set
from dataclasses import replace
from pathlib import Path

from mimari.deney.kosum import Ayar
from mimari.gorev import ETIKETLER
from mimari.ortak import GirdiHatasi, kesir, sinirla, soz
from mimari.veri import BOY, Izgara, izgara_kur


def izgara_sec(ayar: Ayar, no: int, cizim: Set[int] | None, etiket: int | None) -> Izgara:
    """The drawing if there is one, or else training grid `no`; with `etiket` if that is given."""
    if cizim is None:
        sinirla("no", no, 0, len(ayar.veri.egitim) - 1)
        izgara = ayar.veri.egitim[no]
    else:
        gorevinki = ETIKETLER[ayar.gorev](cizim)
        if gorevinki is None and etiket is None:
            raise GirdiHatasi("the task gives this grid no label; choose one with --etiket")
        izgara = izgara_kur(cizim, 1 if gorevinki else 0)
    return izgara if etiket is None else replace(izgara, etiket=etiket)


def cizim_oku(yol: str) -> tuple[set[int], int | None]:
    """A file's lit cells, and its label if it has the heading that `goster izgara` prints."""
    with Path(yol).open(encoding="utf-8-sig", errors="replace") as dosya:
        satirlar = list(enumerate(dosya.read(2**16).splitlines(), 1))
    etiket = None
    for no, satir in satirlar[:3]:
        if satir.strip() in ("izgara, etiket 0", "izgara, etiket 1"):
            etiket = int(satir.strip()[-1])
            del satirlar[:no]
    metin = "".join(satir for _, satir in satirlar)
    ayirici = next((u for u in "\t;," if u in metin), None)
    # A spreadsheet leaves dark cells blank, and saves none beyond the last row or column in use.
    bosluklu = ayirici is not None and not {"0", "."} & set(metin)
    siralar = []
    for no, satir in satirlar:
        sira = "".join(map(_isaret, satir.split(ayirici)))
        if bosluklu:
            sira = sira.rstrip(".").ljust(BOY, ".")
        elif len(bitisik := re.sub(r"[\s,;]", "", satir)) in (0, BOY):
            sira = bitisik
        if sira and (len(sira) != BOY or sira.strip("#.10")):
            neden = soz("a row is {boy} of # and ., or of 1 and 0, in UTF-8", boy=BOY)
            raise GirdiHatasi("{yol}, line {no}: {neden}", yol=yol, no=no, neden=neden)
        siralar.append(sira)
    hucreler = "".join(siralar)
    if bosluklu:
        hucreler = hucreler.rstrip(".").ljust(BOY * BOY, ".")
    if (n := math.ceil(len(hucreler) / BOY)) != BOY:
        raise GirdiHatasi("{yol} has {n} rows; a grid has {boy}", yol=yol, n=n, boy=BOY)
    return {no for no, hucre in enumerate(hucreler) if hucre in "#1"}, etiket


def _isaret(hucre: str) -> str:
    """A cell as # or ., however its 1 or 0 is written; ? for anything else."""
    hucre = hucre.strip(' "') or "."
    try:
        return {1.0: "#", 0.0: "."}.get(kesir(hucre), "?")
    except ValueError:
        return hucre if hucre in ("#", ".") else "?"
