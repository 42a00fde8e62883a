"""`ayikla`: find the first thing in a typed copy of the lesson's listing that differs from it.

The definitions are run first, and checked alone. Only then do the statements run that make the data
and print the tables. Like the text's three listings, all the files share their names.
"""

import ast
import builtins
import re
from collections.abc import Iterator, Sequence
from contextlib import closing, redirect_stdout
from copy import deepcopy
from io import StringIO
from numbers import Real
from pathlib import Path
from reprlib import repr as kisaca
from typing import Any

from mimari.deney.basilanlar import BASILAN, TABLOLAR, Basilanlar
from mimari.deney.bekci import Bekci, Isci
from mimari.deney.kopya_ornekleri import ISLEVLER, SABITLER, veriler
from mimari.ortak import Bulgu, GirdiHatasi, soz
from mimari.ortak.kaynak import Deyim, Modul, ayristir, hucreleri_oku, kod_hatasi

CAGRI, DEYIM, TABLO = 0.4, 5, 300  # seconds for a call, a statement, and a table's loop
VERILER = ["HAM", "VERI", "EGT_E", "SIN_E", "TABAN"]
METINDE = [*SABITLER, *list(ISLEVLER)[:3], *VERILER, *list(ISLEVLER)[3:]]  # in the text's order


def kopyayi_denetle(
    yollar: Sequence[str], tohum: int, tablolar: Iterator[list[str]]
) -> tuple[list[Bulgu], list[str]]:
    """The findings, up to the first that differs, and notes. `tablolar` are the right lines."""
    bulgular: list[Bulgu] = []
    basilanlar = Basilanlar(tablolar)
    with closing(Bekci()) as bekci:
        for bulgu in bekci.dinle(_denetle, yollar, tohum):
            bulgular += basilanlar.al(bulgu) if bulgu.ad.startswith(BASILAN) else [bulgu]
            if bulgular and bulgular[-1].neden:
                return bulgular, []
    notlar = []
    if n := basilanlar.fazlalar:
        notlar.append(soz("{n} printed line(s) are not the lesson's, and were not checked.", n=n))
    if kalanlar := [ad for ad in (*METINDE, *TABLOLAR) if Bulgu(ad) not in bulgular]:
        notlar.append(soz("Not typed yet, so not checked: {liste}.", liste=", ".join(kalanlar)))
    return bulgular, notlar


def _denetle(isci: Isci, yollar: list[str], tohum: int) -> None:
    kopya = _Kopya(isci, Modul(yollar[0]), tohum)
    try:
        kopya.oku(yollar)
        sonrakiler = kopya.tanimla({"mimari", "egim", "egit", *(Path(y).stem for y in yollar)})
        for ad, dogru in (SABITLER | {"TOHUM": tohum}).items():
            kopya.dene(ad, [({}, ad, dogru)])
        for ad, ornekler in ISLEVLER.items():
            kopya.dene(ad, ornekler(tohum))
        kopya.calistir(sonrakiler)
    except (GirdiHatasi, OSError) as hata:
        isci.bildir(isci.is_[0], str(hata), isci.is_[2])


class _Kopya:
    """The worker's side. A difference is raised."""

    def __init__(self, isci: Isci, modul: Modul, tohum: int) -> None:
        self.isci = isci
        self.modul = modul
        self.tohum = tohum
        self.deyimler: list[Deyim] = []
        self.bekleyenler = list(VERILER)

    def oku(self, yollar: list[str]) -> None:
        """Take the files in the text's order, whatever order they were given in."""
        dosyalar = []
        for yol in yollar:
            self.isci.basla("dosya", DEYIM)
            hucreler = hucreleri_oku(yol, Path(yol).read_bytes())
            try:
                dosyalar.append(ayristir(hucreler))
            except GirdiHatasi as hata:
                self.isci.basla(_icinde_oldugu(hata.__cause__, hucreler), DEYIM)
                raise
        dosyalar.sort(key=lambda deyimler: METINDE.index([*_metinden(deyimler), METINDE[-1]][0]))
        tanimlar: dict[str, tuple[int, Deyim]] = {}
        for no, deyimler in enumerate(dosyalar):
            for deyim in deyimler:
                for ad in _metinden([deyim]):
                    onceki_no, onceki = tanimlar.setdefault(ad, (no, deyim))
                    if onceki_no != no and ast.dump(onceki.dugum) != ast.dump(deyim.dugum):
                        self.isci.basla(ad, DEYIM)
                        kalip = soz("{ad} differs between {a} and {b}; give one copy at a time")
                        raise GirdiHatasi(kalip.format(ad=ad, a=onceki.yer, b=deyim.yer))
            self.deyimler += deyimler

    def tanimla(self, kardesler: set[str]) -> list[Deyim]:
        """Run the statements that call none of the student's code, and return the rest."""

        def ice_aktar(ad: str, *kalanlar: Any, **adlilar: Any) -> Any:
            return self.modul.modul if ad in kardesler else __import__(ad, *kalanlar, **adlilar)

        yerlesikler = vars(builtins) | {"__import__": ice_aktar}
        self.modul.adlar |= {"__name__": "__main__", "__builtins__": yerlesikler}
        gec = {"print", "input", "exit", *VERILER}  # a statement that names one of these waits
        sonrakiler = []
        for deyim in self.deyimler:
            tanim = isinstance(deyim.dugum, ast.FunctionDef | ast.ClassDef)
            bekler = not tanim and bool(_anilanlar(deyim) & gec)
            if tanim or bekler:
                gec |= _verdikleri(deyim) - SABITLER.keys()
            if bekler:
                sonrakiler.append(deyim)
            else:
                self.isci.basla([*_metinden([deyim]), "dosya"][0], DEYIM)
                self.modul.calistir(deyim)
        return sonrakiler

    def dene(self, ad: str, ornekler: Any) -> None:
        self.isci.basla(ad, DEYIM)
        if ad not in self.modul.adlar:
            return self._eksik(ad)
        yer = self.modul.yerler.get(ad, "")
        for girdiler, ifade, dogru in ornekler:
            self.isci.basla(ad, CAGRI, None if ifade == ad else [girdiler, ifade])
            verilenler = deepcopy(girdiler)
            try:
                verilen = eval(ifade, self.modul.adlar, verilenler)
            except (Exception, SystemExit) as hata:
                raise kod_hatasi(hata, yer) from None
            pay = 0.0 if ad in ("uretec", *SABITLER) else 1e-9
            if neden := _fark(ad if ifade == ad else soz("the result"), verilen, dogru, pay):
                if ad == "TOHUM":
                    neden += "; " + soz("if you were given that seed, name it with --tohum")
                raise GirdiHatasi(f"{yer}: {neden}")
            if verilenler != girdiler:
                raise GirdiHatasi("{yer}: {ad} changes its input", yer=yer, ad=ad)
            if ad == "kur" and len(kimlikler := _listeler(verilen)) > len(set(kimlikler)):
                raise GirdiHatasi("{yer}: one list stands in two places", yer=yer)
        self.isci.bildir(ad)

    def _eksik(self, ad: str) -> None:
        """A copy may stop short of a name, but not pass over it."""
        yazilanlar = _metinden(self.deyimler)
        anilir = any(ad in _anilanlar(deyim) for deyim in self.deyimler)
        if anilir or not yazilanlar or METINDE.index(yazilanlar[-1]) > METINDE.index(ad):
            raise GirdiHatasi("{ad} is missing; keep the text's names, and give every file", ad=ad)

    def calistir(self, deyimler: list[Deyim]) -> None:
        """Make the data, and check it before anything is printed from it."""
        basilan = StringIO()
        bildirilen = 0
        for no, deyim in enumerate(deyimler):
            self._verileri_dene(deyimler[no:])
            adlar = _metinden([deyim])
            self.isci.basla([*adlar, BASILAN][0], DEYIM if adlar else TABLO)
            with redirect_stdout(basilan):
                self.modul.calistir(deyim)
            satirlar = basilan.getvalue().split("\n")[:-1]
            for satir in satirlar[bildirilen:]:
                self.isci.bildir(BASILAN, "", [deyim.yer, satir])
            bildirilen = len(satirlar)
        self._verileri_dene([])
        dongu = bool(deyimler) and isinstance(deyimler[-1].dugum, ast.For)
        self.isci.bildir(f"{BASILAN} bitti", "", dongu and deyimler[-1].yer)

    def _verileri_dene(self, kalanlar: list[Deyim]) -> None:
        """Check each piece of data that no statement to come will bind or add to."""
        metin = "\n".join(ast.unparse(deyim.dugum) for deyim in kalanlar)
        degisecekler = re.findall(r"(\w+)(?: \+?= |\.append)", metin)
        while self.bekleyenler and self.bekleyenler[0] not in degisecekler:
            ad = self.bekleyenler.pop(0)
            self.dene(ad, [({}, ad, veriler(self.tohum)[ad])])


def _anilanlar(deyim: Deyim) -> set[str]:
    dugumler = list(ast.walk(deyim.dugum))
    return {str(getattr(d, alan, "")) for d in dugumler for alan in ("id", "name", "attr")}


def _verdikleri(deyim: Deyim) -> set[str]:
    """The names that a definition, a loop or an assignment binds."""
    if isinstance(deyim.dugum, ast.FunctionDef | ast.ClassDef):
        return {deyim.dugum.name}
    adlar = [d for d in ast.walk(deyim.dugum) if isinstance(d, ast.Name)]
    return {ad.id for ad in adlar if isinstance(ad.ctx, ast.Store)}


def _metinden(deyimler: Sequence[Deyim]) -> list[str]:
    """The listing's names that these statements bind, in the text's order."""
    adlar = {ad for deyim in deyimler for ad in _verdikleri(deyim)}
    return [ad for ad in METINDE if ad in adlar]


def _icinde_oldugu(hata: Any, hucreler: dict[str, bytes]) -> str:
    """The listing's name in whose definition a syntax error lies."""
    kod = hucreler.get(getattr(hata, "filename", ""), b"").decode(errors="replace")
    ustteki = "\n".join(kod.splitlines()[: getattr(hata, "lineno", 0)])
    ad = ["", *re.findall(r"(?m)^(?:def +)?(\w+)", ustteki)][-1]
    return ad if ad in METINDE else "dosya"


def _listeler(deger: Any) -> list[int]:
    if not isinstance(deger, list):
        return []
    return [id(deger), *(kimlik for parca in deger for kimlik in _listeler(parca))]


def _fark(yer: str, verilen: Any, dogru: Any, pay: float) -> str:
    """The first part of a nested value that differs."""
    if isinstance(dogru, int | float):
        if isinstance(verilen, Real) and abs(float(verilen) - dogru) <= pay * (abs(dogru) + 1e-3):
            return ""
    elif isinstance(verilen, list | tuple):
        if len(verilen) != len(dogru):
            kalip = soz("{yer} has {a} parts, but should have {b}")
            return kalip.format(yer=yer, a=len(verilen), b=len(dogru))
        if not isinstance(dogru, dict):
            dogru = {f"{yer}[{i}]": u for i, u in enumerate(dogru)}
        farklar = (_fark(ad, a, b, pay) for a, (ad, b) in zip(verilen, dogru.items()))
        return next(filter(None, farklar), "")
    return soz("{yer} is {a}, but should be {b}", yer=yer, a=kisaca(verilen), b=kisaca(dogru))
