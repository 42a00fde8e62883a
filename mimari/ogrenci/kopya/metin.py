"""What we know of the lesson's listing: its names, and a checksum of each of its lines.

`scripts/metin_ozleri.py` writes the checksums. None of the text's code is in the project.
"""

import ast
import json
from collections import Counter
from collections.abc import Iterable, Iterator
from copy import copy
from functools import cache
from importlib.resources import files
from typing import NamedTuple

from mimari.ogrenci.okuma.deyim import Deyim, yazdirma
from mimari.ortak.parmak_izi import etkisiz, kod_ozu, parmak_izi

DOSYALAR = ("mimari", "egim", "egit")
SABITLER = ("TOHUM", "M32", "BOY", "YOGUNLUK", "IZ_ORANI", "KOSU", "DOLGU", "KUCUK", "YAN", "KANAL")
VERILER = ("HAM", "VERI", "EGT_E", "SIN_E", "TABAN")
ISLEVLER = ("uretec", "izgara", "karistir", "kur", "ileri", "geri", "egit", "dogruluk")
ADLAR = (*SABITLER, *ISLEVLER[:3], *VERILER, *ISLEVLER[3:])  # in the text's order
# The names that each of the text's three files defines.
PARCALAR = {"mimari": ADLAR[: ADLAR.index("geri")], "egim": ("geri",), "egit": ("egit", "dogruluk")}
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
    yazdirir: bool  # it does nothing but print
    ilk: int
    son: int
    deyim: Deyim  # the top-level statement that holds it

    @property
    def dizeler(self) -> list[str]:
        """The lines that it is typed on."""
        return self.deyim.kod.split("\n")[self.ilk - 1 : self.son]


class MetinSatiri(NamedTuple):
    """A `KodSatiri` of the text's."""

    adlar: list[str]  # that its top-level statement binds, or the table that it prints
    derinlik: int | None  # None for a line that goes on from the one before
    oz: str
    ara: int  # how many lines after the end of the statement before it
    yazdirir: bool
    dize_ozleri: list[str]  # the checksum of each line that it is typed on


@cache
def metnin_satirlari() -> list[MetinSatiri]:
    kayitlar = json.loads((files("mimari.ogrenci.kopya") / "metin.json").read_bytes())
    return [MetinSatiri(adlar, *satir) for adlar, satirlar in kayitlar for satir in satirlar]


def satirlari_var(ad: str, deyimler: Iterable[Deyim]) -> bool:
    """Do these statements hold the body of that function, or of that table's loop? Half of its
    lines are enough, of those that stand only once in the text."""
    kez = Counter(satir.oz for satir in metnin_satirlari())
    govde = {u.oz for u in metnin_satirlari() if ad in u.adlar and u.derinlik and kez[u.oz] == 1}
    ozler = {satir.oz for deyim in deyimler for satir in kod_satirlari(deyim)}
    return 2 * len(govde & ozler) >= len(govde) > 0


@cache
def kod_satirlari(deyim: Deyim) -> list[KodSatiri]:
    return list(_satirlar(deyim, [deyim.dugum] if deyim.dugum else [], 0))


def dize_ozu(dize: str) -> str:
    """The checksum of one line as it is typed, without its spaces and its comment."""
    return _sagla("".join(dize.partition("#")[0].split()).replace("'", '"'))


def _satirlar(deyim: Deyim, dugumler: Iterable[ast.AST], derinlik: int) -> Iterator[KodSatiri]:
    for dugum in dugumler:
        if etkisiz(dugum) or not isinstance(dugum, ast.stmt | ast.ExceptHandler):
            continue
        baslik = copy(dugum)
        vars(baslik).update(dict.fromkeys(GOVDELER, None))
        oz = _sagla(kod_ozu(baslik, SUSLER))
        yield KodSatiri(derinlik, oz, _yazdirir(dugum), dugum.lineno, _basligin_sonu(dugum), deyim)
        for ad in GOVDELER:
            govde = getattr(dugum, ad, [])
            if govde and ad == "orelse":
                no = govde[0].lineno - 1
                yield KodSatiri(derinlik, _sagla("else"), False, no, no, deyim)
            yield from _satirlar(deyim, govde, derinlik + 1)


def _yazdirir(dugum: ast.AST) -> bool:
    """Is it a print, or an `if` or a loop around nothing else?"""
    if isinstance(dugum, ast.If | ast.For):
        return all(map(_yazdirir, dugum.body + dugum.orelse))
    return yazdirma(dugum)


def _sagla(deger: object) -> str:
    return parmak_izi(deger)[:8]


def _basligin_sonu(dugum: ast.stmt | ast.ExceptHandler) -> int:
    if not hasattr(dugum, "body"):
        return dugum.end_lineno or dugum.lineno
    parcalar = [parca for parca in ast.iter_child_nodes(dugum) if isinstance(parca, ast.expr)]
    return max((parca.end_lineno or dugum.lineno for parca in parcalar), default=dugum.lineno)
