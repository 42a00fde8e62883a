"""A `Program` in a worker: it runs in the temporary copy, and each statement is timed."""

import os
import sys
from collections.abc import Callable, Iterator, Mapping
from contextlib import contextmanager
from importlib import invalidate_caches
from types import ModuleType
from typing import Any

from mimari.ogrenci.calistirma.isci import Isci, Nobet
from mimari.ogrenci.calistirma.program import Program
from mimari.ogrenci.hatalar import KodHatasi, Yer
from mimari.ogrenci.okuma.defter import DOSYAYA_YAZ
from mimari.ogrenci.okuma.deyim import Deyim
from mimari.ogrenci.okuma.gereksinim import Gereksinim
from mimari.ogrenci.okuma.kaynak import Kaynak
from mimari.ogrenci.sinirlar import GEREKSIZ
from mimari.ortak import soz

Sureler = Callable[[Gereksinim], Mapping[Deyim, float]]


class SureliProgram(Program):
    def __init__(self, kaynak: Kaynak, ad: str, isci: Isci, sureleri_bul: Sureler) -> None:
        """`sureleri_bul` gives the statements that are needed, and how long each may take."""
        self.isci = isci
        self.sureleri_bul = sureleri_bul
        self.surenler: list[Deyim] = []  # an import has statements inside it
        super().__init__(kaynak, isci.klasor / kaynak.dosya.ad, ad)
        os.chdir(self.klasor)
        sys.argv = [kaynak.dosya.ad.name]
        sys.modules[ad] = self.modul

    def ekle(self, kaynak: Kaynak) -> None:
        super().ekle(kaynak)
        self.sureler = self.sureleri_bul(self.gereksinim)

    def yurut(self, deyim: Deyim, modul: ModuleType) -> None:
        self.surenler.append(deyim)
        try:
            super().yurut(deyim, modul)
        finally:
            self.surenler.pop()

    def acikla(self, hata: BaseException, yer: Yer | None) -> KodHatasi:
        """With the student's own paths, where Python has named the copy's."""
        sonuc = super().acikla(hata, yer)
        klasor = f"{self.klasor}{os.sep}"
        for yazilisi in klasor, repr(klasor)[1:-1]:
            sonuc.args = (str(sonuc).replace(yazilisi, self.onek),)
        return sonuc

    def atlama_notlari(self) -> list[str]:
        notlar: list[str] = []
        for hata in self.atlananlar.values():
            if notlar or hata.notsuz:  # Python stops only once
                notlar.append(soz("{neden}. That statement was passed over.", neden=hata))
            else:
                kalip = soz("Python stops at {neden}. That statement was passed over.")
                notlar.append(kalip.format(neden=hata))
        return notlar

    @contextmanager
    def _gozetim(self, deyim: Deyim) -> Iterator[None]:
        saniye = self.sureler.get(deyim, GEREKSIZ)
        anahtar = deyim.yer, getattr(deyim.dugum, "col_offset", 0), saniye
        with self.isci.sureli(Nobet(anahtar, saniye, deyim.yer, bellekli=not deyim.aktarma)):
            yield

    def _ice_aktar(self, name: str, *girdiler: Any, **secenekler: Any) -> Any:
        """A module that this machine lacks is an obstacle even if the code catches the error."""
        try:
            return super()._ice_aktar(name, *girdiler, **secenekler)
        except ModuleNotFoundError as hata:
            for deyim in self.surenler[-1:]:
                self.engeller[deyim] = self.acikla(hata, deyim.yer)
            raise

    def _yerlesikler(self) -> dict[str, Any]:
        return {DOSYAYA_YAZ: self._dosyaya_yaz}

    def _dosyaya_yaz(self, ad: str, kip: str, metin: str) -> None:
        with open(ad, kip, encoding="utf-8") as dosya:
            dosya.write(metin)
        invalidate_caches()  # so that an import finds it
