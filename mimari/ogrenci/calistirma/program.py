"""Run a student's file from the top, a statement at a time, and pass over what fails."""

import ast
import builtins
from collections.abc import Iterable, Iterator
from contextlib import AbstractContextManager, contextmanager
from pathlib import Path
from types import ModuleType
from typing import Any

from mimari.ogrenci.calistirma.aktarma import kutuphanenin, yanindakilerle
from mimari.ogrenci.hatalar import IMZA, KodHatasi, Yer, bizim_isimiz, kod_hatasi
from mimari.ogrenci.okuma.deyim import Deyim
from mimari.ogrenci.okuma.gereksinim import Gereksinim
from mimari.ogrenci.okuma.ipuclari import yakin_ad
from mimari.ogrenci.okuma.kaynak import Dosya, Kaynak, kaynak_oku


class Program:
    """One file, and those beside it that it imports."""

    def __init__(self, kaynak: Kaynak, tam_yol: Path, ad: str) -> None:
        """`tam_yol` is where the file runs, and `ad` is its `__name__`. Nothing is run yet."""
        self.kaynak = kaynak
        self.klasor = tam_yol.parent
        self.onek = kaynak.yol.removesuffix(tam_yol.name)  # the folder, as messages name it
        self.gereksinim = Gereksinim([])
        self.bitenler: dict[Deyim, ModuleType] = {}  # each with the module that it ran in
        self.atlananlar: dict[Deyim, KodHatasi] = {}
        self.engeller: dict[Deyim, KodHatasi] = {}  # those, and any that lacked a module
        self.sahipler: dict[tuple[ModuleType, str], Deyim] = {}  # what last changed each name
        self.degisimler: set[tuple[Deyim, str]] = set()  # each name that each statement changed
        self.ilk_dosya: ModuleType | None = None  # the student's own mimari.py, once imported
        self.modul = ModuleType(ad)
        self.modul.__file__ = str(tam_yol)
        self._hazirla(self.modul, kaynak)

    def acik(self) -> AbstractContextManager[None]:
        """Its code may run only inside this."""
        return yanindakilerle(self.klasor, self._aktar)

    def calistir(self) -> None:
        for deyim in self.kaynak.deyimler:
            self.yurut(deyim, self.modul)

    def ekle(self, kaynak: Kaynak) -> None:
        """Count this file's statements as the program's."""
        self.gereksinim = Gereksinim([*self.gereksinim.deyimler, *kaynak.deyimler])

    def yurut(self, deyim: Deyim, modul: ModuleType) -> None:
        oncekiler = dict(vars(modul))
        try:
            if deyim.dugum is None:
                raise deyim.hata or KodHatasi("")
            gelecek = getattr(vars(modul).get("annotations"), "compiler_flag", 0)  # from __future__
            kod = compile(ast.Module([deyim.dugum], []), deyim.hucre, "exec", gelecek, True)
            with self._gozetim(deyim):
                exec(kod, vars(modul))
            self.bitenler[deyim] = modul
        except (Exception, SystemExit) as hata:
            self.atlananlar[deyim] = self.engeller[deyim] = self.acikla(hata, deyim.yer)
        for ad, deger in list(vars(modul).items()):
            if ad not in oncekiler or deger is not oncekiler[ad]:
                self.sahipler[modul, ad] = deyim
                self.degisimler.add((deyim, ad))

    def islevi_var(self, ad: str) -> bool:
        """Has the file such a function, other than by taking it from us or from a library?"""
        deger = vars(self.modul).get(ad)
        atayan = self.atayan(ad)
        if atayan and atayan.tanim:
            return callable(deger)
        return callable(deger) and not kutuphanenin(deger)

    def atayan(self, ad: str) -> Deyim | None:
        """The statement that made this name's value, in whichever file; or else its import."""
        if ad not in vars(self.modul):
            return None
        deger = vars(self.modul)[ad]
        yerler = [(modul, u) for modul, u in self.sahipler if u == ad]
        deyimler = [self.sahipler[modul, u] for modul, u in yerler if vars(modul).get(u) is deger]
        return min(deyimler, key=lambda deyim: deyim.aktarma, default=None)

    def gecerli_tanim(self, ad: str) -> Deyim | None:
        """The last statement that bound this name: the file's own, or else a neighbour's."""
        tanimlar = [deyim for deyim in self.bitenler if ad in deyim.baglar and not deyim.aktarma]
        kendi = [deyim for deyim in tanimlar if self.bitenler[deyim] is self.modul]
        return (kendi or tanimlar)[-1] if tanimlar else None

    def engel(self, adlar: Iterable[str], deyimler: Iterable[Deyim] = ()) -> Deyim | None:
        """The first statement that these names and statements need, but that failed."""
        gerekenler = self.gereksinim.gerekenler(adlar, deyimler)
        return next((deyim for deyim in self.engeller if deyim in gerekenler), None)

    def acikla(self, hata: BaseException, yer: Yer | None) -> KodHatasi:
        """The exception as one line. A name that a misspelt import left missing leads to that."""
        sonuc = kod_hatasi(hata, yer)
        for deyim, neden in self.atlananlar.items():
            if deyim.aktarma and yakin_ad(sonuc.tanimsiz_ad, deyim.baglar):
                return neden
        return sonuc

    @contextmanager
    def _gozetim(self, deyim: Deyim) -> Iterator[None]:
        """What a statement runs under."""
        yield

    def _yerlesikler(self) -> dict[str, Any]:
        """The built-in names that its code sees in place of Python's, or beside them."""
        return {}

    def _hazirla(self, modul: ModuleType, kaynak: Kaynak) -> None:
        yerlesikler = vars(builtins) | self._yerlesikler() | {"__import__": self._ice_aktar}
        if kaynak.defter:
            yerlesikler["display"] = yerlesikler["print"]
        vars(modul).update({IMZA: True, "__builtins__": yerlesikler})
        self.ekle(kaynak)

    def _aktar(self, modul: ModuleType) -> None:
        """Run a neighbour that Python has found."""
        ad = Path(modul.__file__ or "").relative_to(self.klasor)
        with bizim_isimiz():
            kaynak = kaynak_oku(Dosya(f"{self.onek}{ad}", ad), self.klasor)
            if kaynak.hata and kaynak.deyimler:  # an empty module is no fault
                raise kaynak.hata
            self._hazirla(modul, kaynak)
        for deyim in kaynak.deyimler:
            self.yurut(deyim, modul)

    def _ice_aktar(self, name: str, *girdiler: Any, **secenekler: Any) -> Any:
        """The lesson's first file has the name of our package, which Python would find first."""
        yol = self.klasor / "mimari.py"
        if name != "mimari" or not yol.is_file():
            return __import__(name, *girdiler, **secenekler)
        if self.ilk_dosya is None:
            self.ilk_dosya = ModuleType(name)
            self.ilk_dosya.__file__ = str(yol)
            self._aktar(self.ilk_dosya)
        return self.ilk_dosya
