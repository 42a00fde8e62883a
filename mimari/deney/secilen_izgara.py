"""The grid that a user looks at: a training grid, or their own from a drawing or a file."""

from collections.abc import Set
from dataclasses import replace
from pathlib import Path

from mimari.deney.kosum import Ayar
from mimari.gorev import iz_var
from mimari.ortak.ayar import GirdiHatasi, sinirla
from mimari.veri import BOY, Izgara, izgara_kur


def izgara_sec(ayar: Ayar, no: int, cizim: Set[int] | None, etiket: int | None) -> Izgara:
    """The drawing if there is one, or else training grid `no`; with `etiket` if that is given."""
    if cizim is None:
        sinirla("no", no, 0, len(ayar.veri.egitim) - 1)
        izgara = ayar.veri.egitim[no]
    else:
        izgara = izgara_kur(cizim, int(iz_var(cizim)))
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
    hucreler = ""
    for no, satir in satirlar:
        sira = "".join(satir.replace(",", " ").replace(";", " ").split())
        if sira and (len(sira) != BOY or sira.strip("#.10")):
            yer = {"yol": yol, "no": no, "boy": BOY}
            raise GirdiHatasi(
                "{yol}, line {no}: a row is {boy} of # and ., or of 1 and 0, in UTF-8", **yer
            )
        hucreler += sira
    if (n := len(hucreler) // BOY) != BOY:
        raise GirdiHatasi("{yol} has {n} rows; a grid has {boy}", yol=yol, n=n, boy=BOY)
    return {no for no, hucre in enumerate(hucreler) if hucre in "#1"}, etiket
