"""`--ek`: functions from the user's own file. It runs once, in this process, among their files."""

import sys
from collections.abc import Iterator, Sequence
from contextlib import ExitStack, contextmanager
from functools import cached_property
from pathlib import Path
from types import ModuleType
from typing import Any, NoReturn
from weakref import WeakValueDictionary

from mimari.deney.motor import Adimlar
from mimari.deney.sozcukler import Sozcuk
from mimari.ogrenci.calistirma.icice import kullanicinin_kodu
from mimari.ogrenci.calistirma.program import Program
from mimari.ogrenci.hatalar import KodHatasi
from mimari.ogrenci.odev.ek_adimlari import cift_sozcugu, odev_adimi
from mimari.ogrenci.odev.islev import OgrenciIslevi
from mimari.ogrenci.okuma.defter import DOSYAYA_YAZ
from mimari.ogrenci.okuma.deyim import Deyim
from mimari.ogrenci.okuma.kaynak import Dosya, kaynak_oku
from mimari.ortak import soz

_ACIKLAR: "WeakValueDictionary[int, EkProgrami]" = WeakValueDictionary()


class EkProgrami(Program):
    """It stops where Python would, since the files that it could write over are the real ones."""

    @property
    def durduran(self) -> KodHatasi | None:
        return next(iter(self.atlananlar.values()), None)

    def __reduce__(self) -> tuple[object, ...]:
        """A forked worker has it already, so a job only names it."""
        return _acik_program, (id(self),)

    @contextmanager
    def _gozetim(self, deyim: Deyim) -> Iterator[None]:
        if self.durduran:
            raise self.durduran
        yield

    def _aktar(self, modul: ModuleType) -> None:
        super()._aktar(modul)
        if self.durduran:
            raise self.durduran

    def _yerlesikler(self) -> dict[str, Any]:
        """What it prints is no part of a table, nobody answers it, and a cell writes no file."""
        return {"print": _stderre_yaz, "input": _yanit_yok, DOSYAYA_YAZ: lambda *_: None}


class Ek(ExitStack):
    """The file is run when a function is first asked for, and stays open until this is closed."""

    def __init__(self, yol: str) -> None:
        super().__init__()
        self.kaynak = kaynak_oku(Dosya(yol, Path(yol).absolute()))
        self.alinanlar: list[str] = []
        self.odev_istendi = False
        self.notu = ""
        if self.kaynak.hata:
            raise self.kaynak.hata

    @cached_property
    def program(self) -> EkProgrami:
        ad = self.kaynak.modul_adi
        program = EkProgrami(self.kaynak, self.kaynak.dosya.ad, ad)
        _ACIKLAR[id(program)] = program
        self.enter_context(program.acik())
        if ad not in sys.modules:  # a dataclass looks its module up
            sys.modules[ad] = program.modul
            self.callback(sys.modules.pop, ad, None)
        with kullanicinin_kodu():
            program.calistir()
        if program.durduran:
            kalip = soz("{neden}. Python stops there, so the rest of the file was passed over.")
            self.notu = kalip.format(neden=program.durduran)
        return program

    def islev(self, ad: str) -> OgrenciIslevi | None:
        """The file's function of that name. Ours never stands in for one that it failed to make."""
        if engel := self.program.engel([ad]):
            raise self.program.engeller[engel]
        if not self.program.islevi_var(ad):
            return None
        self.alinanlar.append(ad)
        return OgrenciIslevi(self.program, ad)

    def adlar(self) -> list[str]:
        return list(filter(self.program.islevi_var, vars(self.program.modul)))

    def sozcuk(self, ad: str) -> Sozcuk | None:
        """The word that the file's pair `f` and `f_geri` makes. Half a pair is refused."""
        ileri = self.islev(ad)
        geri = self.islev(f"{ad}_geri")
        if ileri and geri:
            return cift_sozcugu(ileri, geri)
        if yarim := ileri or geri:
            eksik = f"{ad}_geri" if ileri else ad
            neden = soz("{ad} has no partner {eksik}; write that too", ad=yarim.ad, eksik=eksik)
            raise KodHatasi(neden, yarim.yer)
        return None

    def adimlar(self, adlar: Sequence[str]) -> Adimlar:
        """Those of these steps that the homework has, and that are no longer the starter's."""
        self.odev_istendi = True
        yazilanlar = [ad for ad in adlar if not self._bos(ad)]
        return {f.ad: odev_adimi(f) for f in map(self.islev, yazilanlar) if f}

    def kullanilmadi(self) -> str:
        """A sentence, if nothing has been taken from the file."""
        if self.alinanlar:
            return ""
        if self.odev_istendi:
            neden = soz("nothing in {yol} was used, since none of this net's steps is written yet")
            return neden.format(yol=self.kaynak.yol)
        return soz(
            "nothing in {yol} was used; a net takes a pair f and f_geri by the word f, or homework "
            "by the word odev, and ayikla checks a typed copy of the lesson",
            yol=self.kaynak.yol,
        )

    def _bos(self, ad: str) -> bool:
        """Is the last that the file has of this name still the starter's empty function?"""
        tanimlar = self.program.gereksinim.yazanlar.get(ad, [])
        return bool(tanimlar) and all(tanim.bos_tanim for tanim in tanimlar)


def _acik_program(no: int) -> EkProgrami:
    return _ACIKLAR[no]


def _stderre_yaz(*degerler: object, file: Any = None, **secenekler: Any) -> None:
    if file or sys.stderr:
        print(*degerler, file=file or sys.stderr, **secenekler)


def _yanit_yok(soru: object = "") -> NoReturn:
    raise EOFError
