"""Read a student's Python file or notebook into its statements. Nothing is run."""

import ast
import warnings
from dataclasses import dataclass, field
from functools import cached_property
from importlib.util import decode_source
from pathlib import Path
from typing import NamedTuple

from mimari.ogrenci.hatalar import KodHatasi, Yer
from mimari.ogrenci.okuma import defter
from mimari.ogrenci.okuma.deyim import Deyim
from mimari.ogrenci.okuma.yazim import yazim_hatasi
from mimari.ogrenci.sinirlar import KOD_MB
from mimari.ortak import soz
from mimari.ortak.dosya import sistem_hatasi

OKUNAMAYANLAR = (SyntaxError, ValueError, RecursionError, MemoryError)


class Dosya(NamedTuple):
    yol: str  # where it was handed in, as messages name it
    ad: Path  # its place in the folder where the student's code is run


@dataclass(eq=False)
class Kaynak:
    dosya: Dosya
    deyimler: list[Deyim] = field(default_factory=list)
    hata: KodHatasi | None = None  # why Python refuses the whole file
    notlar: list[str] = field(default_factory=list)
    yazilar: dict[Deyim, str] = field(default_factory=dict)  # never run; with its cell's command
    sakladiklari: dict[Path, list[Deyim]] = field(default_factory=dict)  # by %%writefile, per file
    yukleyenler: list[Yer] = field(default_factory=list)  # its %run and %load lines

    @property
    def yol(self) -> str:
        return self.dosya.yol

    @property
    def defter(self) -> bool:
        return self.yol.lower().endswith(".ipynb")

    @property
    def ad(self) -> str:
        """What an import calls it."""
        return self.dosya.ad.stem

    @property
    def modul_adi(self) -> str:
        """Its `__name__` when it is run for its functions: a file is imported, a notebook never."""
        return "__main__" if self.defter else f"_odev_{id(self)}"

    @property
    def baglar(self) -> set[str]:
        """The names that it seems to define, in cells of text too."""
        deyimler = [*self.deyimler, *self.yazilar]
        return {ad for deyim in deyimler if not deyim.aktarma for ad in deyim.baglar}

    @cached_property
    def aktardiklari(self) -> set[Path]:
        """Where the files that it imports would be, if they are the student's."""
        moduller = {modul for deyim in self.deyimler for modul in deyim.moduller}
        return {self.dosya.ad.parent / f"{modul.replace('.', '/')}.py" for modul in moduller}


def kaynak_oku(dosya: Dosya, klasor: Path | None = None) -> Kaynak:
    """From where it was handed in, or from its place in `klasor`."""
    kaynak = Kaynak(dosya)
    try:
        with open(klasor / dosya.ad if klasor else dosya.yol, "rb") as akim:
            icerik = akim.read(KOD_MB * 2**20 + 1)
    except OSError as hata:
        hata.filename = dosya.yol
        return Kaynak(dosya, hata=KodHatasi(sistem_hatasi(hata), notsuz=True))
    with warnings.catch_warnings():
        warnings.simplefilter("ignore")  # remarks on style, such as on an unknown escape in a text
        if len(icerik) > KOD_MB * 2**20:
            _reddet(kaynak, soz("the file is over the size limit of {n} MB", n=KOD_MB))
        elif not icerik.strip():
            _reddet(kaynak, soz("the file is empty"))
        elif kaynak.defter:
            _defteri_oku(kaynak, icerik)
        else:
            _dosyayi_oku(kaynak, icerik)
    return kaynak


def _reddet(kaynak: Kaynak, neden: str) -> None:
    kaynak.hata = KodHatasi(f"{kaynak.yol}: {neden}", notsuz=True)


def _dosyayi_oku(kaynak: Kaynak, icerik: bytes) -> None:
    if defter.hucreler(icerik) is not None:
        return _reddet(kaynak, soz("this is a notebook; rename it so that it ends in .ipynb"))
    if icerik.startswith((b"PK\x03\x04", b"%PDF")):
        return _reddet(kaynak, soz("this is not Python; give the .py file or the notebook itself"))
    try:
        kod = decode_source(icerik)
    except (SyntaxError, UnicodeError):
        kod = "\0"
    if "\0" in kod:
        _reddet(kaynak, soz("Python cannot read this file's letters; save it again as UTF-8"))
        kod = icerik.replace(b"\0", b"").decode("ascii", "ignore")  # its names still show
    else:
        try:
            compile(kod, kaynak.yol, "exec", dont_inherit=True)
            kaynak.deyimler = _deyimler(kaynak, kaynak.yol, kod)
        except OKUNAMAYANLAR as hata:
            kaynak.hata = yazim_hatasi(hata, kaynak.yol, kod)
    if kaynak.hata:  # Python runs none of a file unless all of it compiles
        kaynak.deyimler = [Deyim(kaynak.yol, kaynak.yol, kod, None, kaynak.hata)]


def _defteri_oku(kaynak: Kaynak, icerik: bytes) -> None:
    hucreler = defter.hucreler(icerik)
    if hucreler is None:
        neden = soz("this is not a notebook; save it again, or end its name in .py if it is Python")
        return _reddet(kaynak, neden)
    for no, (cins, metin) in enumerate(hucreler, 1):
        hucre = soz("{yol}, cell {no}", yol=kaynak.yol, no=no)
        if cins == "code":
            _hucreyi_oku(kaynak, hucre, metin)
        else:
            kaynak.yazilar |= dict.fromkeys(_yazilar(kaynak, hucre, metin), "")


def _hucreyi_oku(kaynak: Kaynak, hucre: str, metin: str) -> None:
    kod, komutlar, saklanan, komut, dosya = defter.pythona_cevir(metin)
    for satir in komutlar:
        notu = soz("{yer}: this command of Jupyter's was passed over", yer=Yer(hucre, satir))
        kaynak.notlar.append(notu)
        if defter.YUKLEYEN.match(metin.split("\n")[satir - 1]):
            kaynak.yukleyenler.append(Yer(hucre, satir))
    yazilar = _yazilar(kaynak, hucre, saklanan)
    kaynak.yazilar |= dict.fromkeys(yazilar, komut)
    if dosya:
        kaynak.sakladiklari.setdefault(kaynak.dosya.ad.parent / dosya, []).extend(yazilar)
    try:
        kaynak.deyimler += _deyimler(kaynak, hucre, kod)
    except OKUNAMAYANLAR as hata:
        kaynak.deyimler.append(Deyim(kaynak.yol, hucre, kod, None, yazim_hatasi(hata, hucre, kod)))
        return
    if metin.lstrip("\n").startswith((" ", "\t")) and metin.strip():
        kaynak.notlar.append(soz("{yer}: its indent was taken off, as Jupyter does", yer=hucre))


def _yazilar(kaynak: Kaynak, hucre: str, metin: str) -> list[Deyim]:
    try:
        return _deyimler(kaynak, hucre, metin)
    except OKUNAMAYANLAR:
        return [Deyim(kaynak.yol, hucre, metin, None)]


def _deyimler(kaynak: Kaynak, hucre: str, kod: str) -> list[Deyim]:
    return [Deyim(kaynak.yol, hucre, kod, dugum) for dugum in ast.parse(kod, hucre).body]
