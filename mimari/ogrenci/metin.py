"""What we know of the lesson's listing: its names, and a checksum of each of its lines.

`scripts/metin_ozleri.py` writes the checksums. None of the text's code is in the project.
"""

import ast
import json
from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from copy import copy
from functools import cache, lru_cache
from importlib.resources import files
from typing import NamedTuple

from mimari.ogrenci.deyim import Deyim
from mimari.ortak.parmak_izi import etkisiz, kod_ozu, parmak_izi

DOSYALAR = ("mimari", "egim", "egit")
SABITLER = ("TOHUM", "M32", "BOY", "YOGUNLUK", "IZ_ORANI", "KOSU", "DOLGU", "KUCUK", "YAN", "KANAL")
VERILER = ("HAM", "VERI", "EGT_E", "SIN_E", "TABAN")
ISLEVLER = {  # with the number of arguments that each takes
    "uretec": 1,
    "izgara": 1,
    "karistir": 2,
    "kur": 3,
    "ileri": 3,
    "geri": 5,
    "egit": 6,
    "dogruluk": 3,
}
ADLAR = (*SABITLER, *list(ISLEVLER)[:3], *VERILER, *list(ISLEVLER)[3:])  # in the text's order
GOVDELER = ("body", "handlers", "orelse", "finalbody")
SUSLER = ("annotation", "returns")  # type hints are no difference


class MetinTablosu(NamedTuple):
    onceki: str  # the function that it comes after
    ustteki: int  # the lines that are printed before its loop
    basliklar: tuple[str, ...]  # those that no other table has


TABLOLAR = {
    "tablo 1": MetinTablosu("ileri", 2, ("blok", "parametre", "gorme alani", "kapsanan")),
    "tablo 2": MetinTablosu("geri", 1, ("duz ilk katman", "atlamali ilk katman", "oran")),
    "tablo 3": MetinTablosu("dogruluk", 2, ("baglanti", "kosum", "tabana gore")),
}


class KodSatiri(NamedTuple):
    """A statement without its body. It may be written over several lines, `ilk` to `son`."""

    derinlik: int
    oz: str
    ilk: int
    son: int
    dugum: ast.AST | None  # None for `else:`


class MetinSatiri(NamedTuple):
    derinlik: int
    oz: str
    ara: int  # how many lines after the end of the statement before it
    yazdirir: bool
    dizeler: list[str]  # the checksum of each line that it is typed on


class Parca(NamedTuple):
    """A top-level statement of the text."""

    adlar: list[str]  # that it binds, or the table that it prints
    satirlar: list[MetinSatiri]


def kod_satirlari(dugumler: Iterable[ast.AST], derinlik: int = 0) -> Iterator[KodSatiri]:
    for dugum in dugumler:
        if etkisiz(dugum) or not isinstance(dugum, ast.stmt | ast.ExceptHandler):
            continue
        baslik = copy(dugum)
        vars(baslik).update(dict.fromkeys(GOVDELER, None))
        oz = sagla(kod_ozu(baslik, SUSLER))
        yield KodSatiri(derinlik, oz, dugum.lineno, _basligin_sonu(dugum), dugum)
        for ad in GOVDELER:
            govde = getattr(dugum, ad, [])
            if govde and ad == "orelse":
                no = govde[0].lineno - 1
                yield KodSatiri(derinlik, sagla("else"), no, no, None)
            yield from kod_satirlari(govde, derinlik + 1)


def dize_ozleri(kod: str, satir: KodSatiri) -> list[str]:
    return list(map(dize_ozu, kod.split("\n")[satir.ilk - 1 : satir.son]))


def dize_ozu(dize: str) -> str:
    """The checksum of one line as it is typed, without its spaces and its comment."""
    return sagla("".join(dize.partition("#")[0].split()).replace("'", '"'))


def sagla(deger: object) -> str:
    """A checksum."""
    return parmak_izi(deger)[:8]


def _basligin_sonu(dugum: ast.stmt | ast.ExceptHandler) -> int:
    if not hasattr(dugum, "body"):
        return dugum.end_lineno or dugum.lineno
    parcalar = [parca for parca in ast.iter_child_nodes(dugum) if isinstance(parca, ast.expr)]
    return max((parca.end_lineno or dugum.lineno for parca in parcalar), default=dugum.lineno)


@cache
def parcalar() -> list[Parca]:
    kayitlar = json.loads((files("mimari.ogrenci") / "metin.json").read_bytes())
    return [Parca(adlar, [MetinSatiri(*u) for u in satirlar]) for adlar, satirlar in kayitlar]


def parcalari(ad: str) -> list[Parca]:
    """The statements that make this name or table. A table's loop is its last."""
    return [parca for parca in parcalar() if ad in parca.adlar]


@cache
def ozgunler() -> set[str]:
    """The checksums that stand only once in the text."""
    sayim = Counter(satir.oz for parca in parcalar() for satir in parca.satirlar)
    return {oz for oz, kez in sayim.items() if kez == 1}


@lru_cache(maxsize=512)
def ozleri(deyim: Deyim) -> set[str]:
    return {satir.oz for satir in kod_satirlari([deyim.dugum] if deyim.dugum else [])}


def satirlari_var(deyimler: Sequence[Deyim], ad: str) -> bool:
    """Do these statements hold at least two lines of that function, or of that table's loop?"""
    metindekiler = {satir.oz for satir in parcalari(ad)[-1].satirlar}
    ortak = {oz for deyim in deyimler for oz in ozleri(deyim)} & metindekiler
    return len(ortak) >= 2 and bool(ortak & ozgunler())
