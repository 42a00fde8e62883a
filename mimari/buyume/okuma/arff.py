"""ARFF, by Weka's grammar: commas and spaces alike part values, and % starts a comment."""

import re
from collections.abc import Iterator
from itertools import chain

from mimari.buyume.okuma.dosya_tablosu import BOS_METIN, DosyaSatiri, DosyaTablosu, dizeler
from mimari.buyume.okuma.ret import Ret, satir_boyu_reddi

# A quoted text, a comment, a brace, a quote left open, or a bare word.
_SIMGE = re.compile(r"""'(?:\\.|[^'\\])*'|"(?:\\.|[^"\\])*"|%.*|[{}'"]|[^\0- ,{}%]+""")
_KACISLAR = dict(zip("ntrbf", "\n\t\r\b\f"))
_CINSLER = {
    "numeric": "sayi",
    "real": "sayi",
    "integer": "sayi",
    "string": "kategori",
    "{": "kategori",
    "date": "tarih",
}


def arff_mi(metin: str) -> bool:
    return next(_simgeler(metin), (0, [""]))[1][0].lower() == "@relation"


def arff_tablosu(metin: str) -> DosyaTablosu:
    satirlar = _simgeler(metin)
    tablo = DosyaTablosu([], next(satirlar)[0], iter(()), {})
    kumeler: dict[int, set[str]] = {}
    for no, (ilk, *kalanlar) in satirlar:
        if ilk.lower() == "@data" and tablo.baslik:
            veriler = chain([(no, kalanlar)] if kalanlar else [], satirlar)
            return tablo._replace(satirlar=(_satir(*s, tablo.baslik, kumeler) for s in veriler))
        if ilk.lower() != "@attribute" or len(kalanlar) < 2:
            raise Ret("row {no}: this is not an @attribute or @data line of ARFF", no=no)
        ad, cins, *degerler = kalanlar
        if cins.lower() not in _CINSLER:
            raise Ret("row {no}: the ARFF type {cins} is not supported", no=no, cins=cins)
        if cins == "{":
            kumeler[len(tablo.baslik)] = {"", *(_deger(no, u) for u in degerler if u != "}")}
        tablo.cinsler[len(tablo.baslik)] = _CINSLER[cins.lower()]
        tablo.baslik.append(_deger(no, ad))
    raise Ret("this ARFF file has no @data line")


def _simgeler(metin: str) -> Iterator[DosyaSatiri]:
    """The tokens of each line that has any."""
    for no, dize in enumerate(dizeler(metin), 1):
        if simgeler := [simge for simge in _SIMGE.findall(dize) if simge[0] != "%"]:
            yield no, simgeler


def _satir(no: int, ham: list[str], baslik: list[str], kumeler: dict[int, set[str]]) -> DosyaSatiri:
    if ham[0] == "{":
        raise Ret("row {no}: sparse ARFF is not supported; save it as dense ARFF or CSV", no=no)
    if "{" in ham:
        raise Ret("row {no}: row weights, in braces, are not supported", no=no)
    hucreler = [_deger(no, simge) for simge in ham]
    if len(hucreler) != len(baslik):
        raise satir_boyu_reddi(no, len(hucreler), len(baslik))
    for yer, kume in kumeler.items():
        if (u := hucreler[yer]) not in kume:
            raise Ret("row {no}: {u!r} is not declared for {ad}", no=no, u=u, ad=baslik[yer])
    return no, hucreler


def _deger(no: int, simge: str) -> str:
    """A bare ? is a missing value, and becomes an empty cell."""
    if simge[0] not in "'\"":
        return "" if simge == "?" else simge
    if len(simge) == 1:
        raise Ret("row {no}: a quote is left open", no=no)
    return re.sub(r"\\(.)", lambda e: _KACISLAR.get(e[1], e[1]), simge[1:-1]) or BOS_METIN
