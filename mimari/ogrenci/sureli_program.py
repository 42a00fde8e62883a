"""A `Program` in a worker, which is the student's alone, and where each statement is timed."""

import os
import sys
from collections.abc import Callable, Iterator, Mapping
from contextlib import contextmanager
from types import ModuleType
from typing import Any

from mimari.ogrenci.deyim import Deyim
from mimari.ogrenci.gereksinim import Gereksinim
from mimari.ogrenci.isci import Is, Isci
from mimari.ogrenci.kaynak import Kaynak
from mimari.ogrenci.program import Program

# Seconds of work: for a statement that is needed, for any other, and for one function's cases.
GEREKLI, GEREKSIZ, SINAMA = 30.0, 2.0, 5.0

Sureler = Callable[[Gereksinim], Mapping[Deyim, float]]


class SureliProgram(Program):
    def __init__(self, kaynak: Kaynak, ad: str, isci: Isci, sureleri_bul: Sureler) -> None:
        """`sureleri_bul` gives the statements that are needed, and how long each may take."""
        self.isci = isci
        self.sureleri_bul = sureleri_bul
        super().__init__(kaynak, ad)
        os.chdir(kaynak.tam_yol.parent)
        sys.argv = [str(kaynak.tam_yol)]
        sys.path.append(str(kaynak.tam_yol.parent))  # for importlib, and for its own workers
        sys.modules[ad] = self.modul

    def ekle(self, kaynak: Kaynak) -> None:
        super().ekle(kaynak)
        self.sureler = self.sureleri_bul(self.gereksinim)

    @contextmanager
    def _gozetim(self, deyim: Deyim) -> Iterator[None]:
        saniye = self.sureler.get(deyim, GEREKSIZ)
        anahtar = deyim.yer, getattr(deyim.dugum, "col_offset", 0), saniye
        with self.isci.sureli(Is(anahtar, saniye, deyim.yer, bellekli=not deyim.aktarma)):
            yield

    @contextmanager
    def _kayitli(self, modul: ModuleType) -> Iterator[None]:
        if modul.__name__ not in sys.stdlib_module_names:  # the worker itself uses those
            sys.modules[modul.__name__] = modul
        yield

    def _yerlesikler(self) -> dict[str, Any]:
        return {}
