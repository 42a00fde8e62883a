"""ARFF, as OpenML and Weka write it: declared attributes, then rows parted by commas."""

import re
from collections.abc import Iterator

from mimari.buyume.okuma.dosya_tablosu import DosyaSatiri, DosyaTablosu, dizeler, satir_boyu_reddi
from mimari.buyume.okuma.ret import Ret

_TIRNAKLI = r"""'(?:\\.|[^'\\])*'|"(?:\\.|[^"\\])*\""""
_OZNITELIK = re.compile(rf"(?i)@attribute\s+({_TIRNAKLI}|[^\s{{]+)\s*(?:\{{(.*)\}}|([a-z]+)).*")
_HUCRE = re.compile(rf"""\s*(?:({_TIRNAKLI})\s*|(?![\s'"])([^,%]*))(,|%.*|$)""")


def arff_mi(metin: str) -> bool:
    return next(_anlamlilar(metin), (0, ""))[1].lower().startswith("@relation")


def arff_tablosu(metin: str) -> DosyaTablosu:
    satirlar = _anlamlilar(metin)
    ilk_no, _ = next(satirlar)
    baslik: list[str] = []
    cinsler: dict[int, str] = {}
    kumeler: dict[int, set[str]] = {}
    for no, dize in satirlar:
        if dize.lower().startswith("@data") and baslik:
            return DosyaTablosu(
                baslik, ilk_no, _veriler(satirlar, baslik, kumeler), cinsler=cinsler
            )
        if not (oznitelik := _OZNITELIK.fullmatch(dize)):
            raise Ret("row {no}: this is not an @attribute or @data line of ARFF", no=no)
        ad, kume, cins = oznitelik.groups()
        if kume is not None:
            cinsler[len(baslik)], kumeler[len(baslik)] = "kategori", {"", *_hucreler(no, kume)}
        elif cins.lower() in ("numeric", "real", "integer"):
            cinsler[len(baslik)] = "sayi"
        elif cins.lower() in ("string", "date"):
            cinsler[len(baslik)] = "kategori" if cins.lower() == "string" else "tarih"
        else:
            raise Ret("row {no}: the ARFF type {cins} is not supported", no=no, cins=cins)
        baslik.append(_tirnaksiz(ad))
    raise Ret("this ARFF file has no @data line")


def _anlamlilar(metin: str) -> Iterator[tuple[int, str]]:
    """The lines that are neither blank nor comments."""
    numarali = enumerate(map(str.strip, dizeler(metin)), 1)
    return ((no, dize) for no, dize in numarali if dize and dize[0] != "%")


def _veriler(
    satirlar: Iterator[tuple[int, str]], baslik: list[str], kumeler: dict[int, set[str]]
) -> Iterator[DosyaSatiri]:
    for no, dize in satirlar:
        if dize[0] == "{":
            raise Ret("row {no}: sparse ARFF is not supported; save it as dense ARFF or CSV", no=no)
        hucreler = _hucreler(no, dize)
        if len(hucreler) != len(baslik):
            raise satir_boyu_reddi(no, len(hucreler), len(baslik))
        for yer, kume in kumeler.items():
            if hucreler[yer] not in kume:
                raise Ret(
                    "row {no}: {hucre!r} is not a declared value of {ad}",
                    no=no,
                    hucre=hucreler[yer],
                    ad=baslik[yer],
                )
        yield no, hucreler


def _hucreler(no: int, dize: str) -> list[str]:
    """A bare ? is a missing value, and becomes an empty cell."""
    hucreler, yer = [], 0
    while hucre := _HUCRE.match(dize, yer):
        yalin = (hucre[2] or "").strip()
        hucreler.append(_tirnaksiz(hucre[1]) if hucre[1] else "" if yalin == "?" else yalin)
        if hucre[3] != ",":
            return hucreler
        yer = hucre.end()
    raise Ret("row {no}: a quote is left open", no=no)


def _tirnaksiz(metin: str) -> str:
    return re.sub(r"\\(.)", r"\1", metin[1:-1]) if metin[0] in "'\"" else metin
