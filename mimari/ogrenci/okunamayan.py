"""The line of a slip in code that Python cannot read.

Python names the line at which it gave up. After a wrong indent or a lost bracket, that can be
twenty lines away. There is no tree to compare, so the typed lines are lined up with the text's.
"""

from collections.abc import Iterator
from itertools import pairwise
from typing import NamedTuple

from mimari.ogrenci.hizalama import SatirFarki, esleri_bul
from mimari.ogrenci.metin import KodSatiri, dize_ozu, parcalar

ONCE, SONRA = 50, 4  # how many lines before and after Python's are looked at
EN_COK_FARK = 2  # among more than these, none stands out


class Dize(NamedTuple):
    oz: str
    girinti: int | None  # None for the text's lines that go on from the one before
    no: int = 0


def okunamayanin_farki(kod: str, pythonun: int) -> SatirFarki | None:
    """The difference nearest to Python's line, if there are few."""
    farklar = [u for u in _farklar(kod) if pythonun - ONCE <= u.no <= pythonun + SONRA]
    if not 0 < len(farklar) <= EN_COK_FARK:
        return None
    return min(farklar, key=lambda fark: abs(fark.no - pythonun))


def _farklar(kod: str) -> Iterator[SatirFarki]:
    metin = _metnin_dizeleri()
    sizinkiler = _dizeler(kod, {dize.oz for dize in metin})
    esler = esleri_bul([dize.oz for dize in metin], [dize.oz for dize in sizinkiler])
    birim = min((sizinkiler[j].girinti or 4 for i, j in esler if metin[i].girinti == 1), default=4)
    for i, j in esler:
        derinlik = metin[i].girinti
        if derinlik is not None and sizinkiler[j].girinti != derinlik * birim:
            yield _fark("derinlik", sizinkiler[j].no)
    for (i0, j0), (i1, j1) in pairwise(esler):
        for dize in sizinkiler[j0 + 1 : j1]:
            yield _fark("farkli" if i1 > i0 + 1 else "fazla", dize.no)
        if j1 == j0 + 1 and i1 > i0 + 1:
            eksigi_derinde = metin[i0 + 1].girinti != 0
            yield SatirFarki(
                "eksik", sizinkiler[j0].no + 1 if eksigi_derinde else sizinkiler[j1].no
            )


def _fark(cins: str, no: int) -> SatirFarki:
    return SatirFarki(cins, no, KodSatiri(0, "", no, no, None))


def _metnin_dizeleri() -> list[Dize]:
    return [
        Dize(oz, None if no else satir.derinlik)
        for parca in parcalar()
        for satir in parca.satirlar
        for no, oz in enumerate(satir.dizeler)
    ]


def _dizeler(kod: str, metninkiler: set[str]) -> list[Dize]:
    """Without blank lines, comments and the student's own prints."""
    dizeler = []
    for no, dize in enumerate(kod.expandtabs(4).split("\n"), 1):
        yazi = dize.partition("#")[0].strip()
        oz = dize_ozu(dize)
        if yazi and (oz in metninkiler or not yazi.startswith("print(")):
            dizeler.append(Dize(oz, len(dize) - len(dize.lstrip()), no))
    return dizeler
