"""Run a student's file from the top, as a module of its own, and pass over what fails.

The files beside it that it imports are modules of this program alone: each reading sees them as
they now are, and the caller's own modules of the same names are left as they were.
"""

import ast
import builtins
import sys
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from functools import cache
from importlib.util import resolve_name
from inspect import isbuiltin
from types import ModuleType
from typing import Any, NoReturn

from mimari.ogrenci.deyim import Deyim
from mimari.ogrenci.gereksinim import Gereksinim, yakin_ad
from mimari.ogrenci.hatalar import IMZA, KodHatasi, Yer, kod_hatasi
from mimari.ogrenci.kaynak import Kaynak
from mimari.ortak import soz


class Program:
    def __init__(self, kaynak: Kaynak, ad: str) -> None:
        """`ad` is the file's `__name__`. Nothing runs before `calistir` or `yurut`."""
        self.kaynak = kaynak
        self.gereksinim = Gereksinim([])
        self.atlananlar: dict[Deyim, KodHatasi] = {}
        self.moduller: dict[str, ModuleType] = {}
        self.komsu = cache(kaynak.komsu)
        self.modul = self._modul_kur(ad, kaynak)

    def calistir(self) -> "Program":
        self._doldur(self.modul, self.kaynak)
        return self

    def ekle(self, kaynak: Kaynak) -> None:
        """Count this file's statements as the program's."""
        self.gereksinim = Gereksinim([*self.gereksinim.deyimler, *kaynak.deyimler])

    def yurut(self, deyim: Deyim, modul: ModuleType) -> KodHatasi | None:
        """Run one statement. If it fails, it is passed over, and its error is returned."""
        try:
            if deyim.dugum is None:
                raise deyim.hata or KodHatasi("")
            gelecek = getattr(vars(modul).get("annotations"), "compiler_flag", 0)  # from __future__
            kod = compile(ast.Module([deyim.dugum], []), deyim.hucre, "exec", gelecek, True)
            with self._gozetim(deyim):
                exec(kod, vars(modul))
        except (Exception, SystemExit) as hata:
            self.atlananlar[deyim] = self.acikla(hata, deyim.yer)
            return self.atlananlar[deyim]
        return None

    def islev(self, ad: str) -> Callable[..., Any] | None:
        """The file's function, unless it only imports that from us, `math` or NumPy."""
        deger = vars(self.modul).get(ad)
        if not callable(deger) or isbuiltin(deger):
            return None
        paket = getattr(deger, "__module__", None) or type(deger).__module__
        return None if paket.startswith(("mimari.", "numpy")) else deger

    def tanimlayanlar(self, ad: str) -> list[Deyim]:
        return [d for d in self.gereksinim.deyimler if ad in d.baglar and not d.aktarma]

    def gecerli_tanim(self, ad: str) -> Deyim | None:
        """The last statement that bound this name: the file's own, or else a neighbour's."""
        calisanlar = [deyim for deyim in self.tanimlayanlar(ad) if deyim not in self.atlananlar]
        kendi = [deyim for deyim in calisanlar if deyim in self.kaynak.deyimler]
        return (kendi or calisanlar)[-1] if calisanlar else None

    def engel(self, ad: str) -> Deyim | None:
        """The first statement that this name needs, but that was passed over."""
        gerekenler = self.gereksinim.gerekenler([ad])
        return next((deyim for deyim in gerekenler if deyim in self.atlananlar), None)

    def acikla(self, hata: BaseException, yer: Yer | None) -> KodHatasi:
        """The exception as one line. A missing name is traced to where it should have come from."""
        sonuc = kod_hatasi(hata, yer)
        ad = sonuc.tanimsiz_ad
        if not ad or isinstance(hata, KodHatasi):
            return sonuc
        for deyim, neden in self.atlananlar.items():
            if ad in deyim.baglar or (deyim.aktarma and yakin_ad(ad, deyim.baglar)):
                kalip = soz("{neden}. Without that, {ad} is missing at {yer}")
                metin = kalip.format(neden=neden, ad=ad, yer=sonuc.yer)
                zincir = KodHatasi(metin, vazgecildi=neden.vazgecildi)
                zincir.yer = neden.yer
                return zincir
        return sonuc

    def notlar(self) -> list[str]:
        kalip = soz("{neden}. That statement was passed over.")
        return [kalip.format(neden=neden) for neden in self.atlananlar.values()]

    @contextmanager
    def _gozetim(self, deyim: Deyim) -> Iterator[None]:
        """What a statement runs under. A worker keeps time here."""
        yield

    @contextmanager
    def _kayitli(self, modul: ModuleType) -> Iterator[None]:
        """Dataclasses look their module up while it runs."""
        if modul.__name__ != "__main__":
            modul.__name__ = f"_ek_{id(modul)}"
        eklendi = sys.modules.setdefault(modul.__name__, modul) is modul
        try:
            yield
        finally:
            if eklendi:
                del sys.modules[modul.__name__]

    def _yerlesikler(self) -> dict[str, Any]:
        """What it prints is no part of a table, and nobody is there to answer it."""
        return {"print": _stderre_yaz, "input": _yanit_yok}

    def _modul_kur(self, ad: str, kaynak: Kaynak) -> ModuleType:
        modul = ModuleType(ad)
        modul.__file__ = str(kaynak.tam_yol)
        modul.__package__ = ad if kaynak.ad == "__init__" else ad.rpartition(".")[0]
        yerlesikler = vars(builtins) | self._yerlesikler() | {"__import__": self._ice_aktar}
        if kaynak.defter:
            yerlesikler["display"] = yerlesikler["print"]
        vars(modul).update({IMZA: True, "__builtins__": yerlesikler})
        self.ekle(kaynak)
        return modul

    def _doldur(self, modul: ModuleType, kaynak: Kaynak) -> None:
        with self._kayitli(modul):
            for deyim in kaynak.deyimler:
                self.yurut(deyim, modul)

    def _ice_aktar(
        self, ad: str, globals: Any = None, locals: Any = None, fromlist: Any = (), level: int = 0
    ) -> Any:
        """`import`, which looks beside the file first, as Python does."""
        if level:
            ad = resolve_name("." * level + ad, globals["__package__"])
        if not self._komsu_mu(ad):
            return __import__(ad, globals, locals, fromlist)
        modul = self._komsu_modul(ad)
        for alt in fromlist or ():
            if self.komsu(f"{ad}.{alt}"):
                self._komsu_modul(f"{ad}.{alt}")
        return modul if fromlist else self._komsu_modul(ad.partition(".")[0])

    def _komsu_mu(self, ad: str) -> bool:
        kok = ad.partition(".")[0]
        if kok in sys.builtin_module_names:
            return False
        kaynak = self.komsu(kok)
        if kok == "mimari":  # the lesson's first file has our name; a package of that name is ours
            return ad == kok and kaynak is not None and kaynak.ad == kok
        return bool(kaynak or self.komsu(ad))

    def _komsu_modul(self, ad: str) -> ModuleType:
        ust, _, alt = ad.rpartition(".")
        paket = self._komsu_modul(ust) if ust else None
        if ad in self.moduller:
            return self.moduller[ad]
        kaynak = self.komsu(ad)
        if kaynak is None:
            if not self.kaynak.tam_yol.parent.joinpath(*ad.split(".")).is_dir():
                raise ModuleNotFoundError(f"No module named {ad!r}", name=ad)
            kaynak = Kaynak(ad, self.kaynak.tam_yol.parent / ad)  # a folder with no __init__.py
        if kaynak.hata and kaynak.deyimler:  # an empty module is no fault
            raise kaynak.hata
        modul = self.moduller[ad] = self._modul_kur(ad, kaynak)
        self._doldur(modul, kaynak)
        if paket:
            setattr(paket, alt, modul)
        return modul


def _stderre_yaz(*degerler: object, file: Any = None, **secenekler: Any) -> None:
    if file or sys.stderr:
        print(*degerler, file=file or sys.stderr, **secenekler)


def _yanit_yok(soru: object = "") -> NoReturn:
    raise EOFError
