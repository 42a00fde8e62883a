"""One top-level statement of a student's, and the names that it binds, reads and changes."""

import ast
import builtins
import re
from collections.abc import Iterator
from dataclasses import dataclass
from functools import cached_property

from mimari.ogrenci.hatalar import KodHatasi, Yer
from mimari.ortak.parmak_izi import etkisiz

TANIMLAR = (ast.FunctionDef, ast.AsyncFunctionDef, ast.ClassDef)
KAPSAMLAR = (*TANIMLAR, ast.Lambda, ast.ListComp, ast.SetComp, ast.DictComp, ast.GeneratorExp)
BAGLAYAN_SATIR = re.compile(r"(?m)^(?:[^\S\n]*def\s+(\w+)|(\w[\w, ]*)=|from .* import (\*))")


@dataclass(eq=False)
class Deyim:
    """Text that Python does not read is one statement too, with no `dugum`. Its `hata` says why."""

    dosya: str
    hucre: str  # the file again or, of a notebook, its cell
    kod: str  # of the whole cell or file
    dugum: ast.stmt | None
    hata: KodHatasi | None = None

    @property
    def yer(self) -> Yer:
        if self.hata and self.hata.yer:
            return self.hata.yer
        return Yer(self.hucre, self.dugum.lineno if self.dugum else 1)

    @cached_property
    def metin(self) -> str:
        if self.dugum is None:
            return self.kod
        return "\n".join(self.kod.split("\n")[self.dugum.lineno - 1 : self.dugum.end_lineno])

    @property
    def tanim(self) -> bool:
        return isinstance(self.dugum, TANIMLAR)

    @property
    def aktarma(self) -> bool:
        return isinstance(self.dugum, ast.Import | ast.ImportFrom)

    @property
    def bos_tanim(self) -> bool:
        """Is it a function that still only raises, as the starter file's do?"""
        if not isinstance(self.dugum, ast.FunctionDef):
            return False
        return all(isinstance(dugum, ast.Raise) or etkisiz(dugum) for dugum in self.dugum.body)

    @cached_property
    def dugumler(self) -> list[ast.AST]:
        return list(ast.walk(self.dugum)) if self.dugum else []

    @cached_property
    def baglar(self) -> set[str]:
        """The module's names that it binds; "*" for `from … import *`."""
        if self.dugum is None:
            return _gorunen_adlar(self.kod)
        return {ad for ad, _ in _baglananlar(self.dugum)}

    def yeri(self, ad: str) -> Yer:
        """Its first line that binds this name."""
        if self.dugum is None:
            return self.yer
        satirlar = [no for u, no in _baglananlar(self.dugum) if u in (ad, "*")]
        return Yer(self.hucre, min(satirlar)) if satirlar else self.yer

    @cached_property
    def okur(self) -> set[str]:
        """The names that it, or the function that it defines, takes from outside."""
        adlar = [dugum for dugum in self.dugumler if isinstance(dugum, ast.Name)]
        kendi = {ad.id for ad in adlar if not isinstance(ad.ctx, ast.Load)}
        kendi |= {dugum.arg for dugum in self.dugumler if isinstance(dugum, ast.arg)}
        kendi |= {dugum.name for dugum in self.dugumler if isinstance(dugum, TANIMLAR)}
        kendi |= {_aktarilan_ad(dugum) for dugum in self.dugumler if isinstance(dugum, ast.alias)}
        return ({ad.id for ad in adlar} - kendi) | self._genel_adlar

    @cached_property
    def alir(self) -> set[str]:
        """The names that it may take from another module: `m.ad`, or `from m import ad`."""
        adlar = {dugum.attr for dugum in self.dugumler if isinstance(dugum, ast.Attribute)}
        return adlar | {dugum.name for dugum in self.dugumler if isinstance(dugum, ast.alias)}

    @cached_property
    def degistirir(self) -> set[str]:
        """The outside names that its code changes: `a[0] = 1`, `a.append(1)` or `doldur(a)`."""
        if self.dugum is None:  # any word of it may be such a name
            return set(re.findall(r"(?<![.\w])\w+", self.kod)) - vars(builtins).keys()
        hedefler: list[ast.expr] = []
        for dugum in self.dugumler:
            if isinstance(dugum, ast.Subscript | ast.Attribute):
                if not isinstance(dugum.ctx, ast.Load):
                    hedefler.append(dugum)
            elif isinstance(dugum, ast.Expr) and isinstance(dugum.value, ast.Call):
                cagri = dugum.value
                if isinstance(cagri.func, ast.Attribute):
                    hedefler.append(cagri.func)
                elif not yazdirma(dugum):
                    hedefler += cagri.args
        return (set(map(_kok_adi, hedefler)) & self.okur) | self._genel_adlar

    @cached_property
    def moduller(self) -> set[str]:
        """The modules that it imports."""
        adlar = set()
        for dugum in self.dugumler:
            if isinstance(dugum, ast.Import):
                adlar |= {takma.name for takma in dugum.names}
            elif isinstance(dugum, ast.ImportFrom) and dugum.module:
                adlar.add(dugum.module)
        return adlar

    @cached_property
    def _genel_adlar(self) -> set[str]:
        bildirimler = [dugum for dugum in self.dugumler if isinstance(dugum, ast.Global)]
        return {ad for bildirim in bildirimler for ad in bildirim.names}


def _gorunen_adlar(kod: str) -> set[str]:
    """The names that code seems to bind, where there is no tree."""
    satirlar = ["".join(gruplar) for gruplar in BAGLAYAN_SATIR.findall(kod)]
    return {ad.strip() for satir in satirlar for ad in satir.split(",")}


def yazdirma(dugum: ast.AST) -> bool:
    """Is it a statement `print(…)`?"""
    if not (isinstance(dugum, ast.Expr) and isinstance(dugum.value, ast.Call)):
        return False
    return isinstance(dugum.value.func, ast.Name) and dugum.value.func.id == "print"


def _baglananlar(ilk: ast.AST) -> Iterator[tuple[str, int]]:
    """Each name, with its line."""
    kalanlar = [ilk]
    while kalanlar:
        dugum = kalanlar.pop()
        if isinstance(dugum, TANIMLAR):
            yield dugum.name, dugum.lineno
        elif isinstance(dugum, ast.alias):
            yield _aktarilan_ad(dugum), dugum.lineno
        elif isinstance(dugum, ast.Name) and isinstance(dugum.ctx, ast.Store):
            yield dugum.id, dugum.lineno
        elif not isinstance(dugum, KAPSAMLAR):
            kalanlar += ast.iter_child_nodes(dugum)


def _aktarilan_ad(dugum: ast.alias) -> str:
    return dugum.asname or dugum.name.partition(".")[0]


def _kok_adi(dugum: ast.expr) -> str:
    """The `a` of `a[0].b`."""
    while isinstance(dugum, ast.Subscript | ast.Attribute):
        dugum = dugum.value
    return dugum.id if isinstance(dugum, ast.Name) else ""
