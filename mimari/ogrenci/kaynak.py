"""Read a student's Python file or notebook into its statements. Nothing is run."""

import ast
import os
import warnings
from dataclasses import dataclass, field
from importlib.util import decode_source
from pathlib import Path
from threading import Lock

from mimari.ogrenci import defter
from mimari.ogrenci.deyim import Deyim
from mimari.ogrenci.hatalar import KodHatasi, Yer, yazim_hatasi
from mimari.ortak import soz
from mimari.ortak.dosya import sistem_hatasi

EN_COK_MB = 32  # a notebook holds its pictures
OKUNAMAYANLAR = (SyntaxError, ValueError, RecursionError, MemoryError)
_uyari_kilidi = Lock()  # the filters of `warnings` are shared by all threads


@dataclass(eq=False)
class Kaynak:
    yol: str  # as messages name it
    tam_yol: Path
    deyimler: list[Deyim] = field(default_factory=list)
    hata: KodHatasi | None = None  # why Python refuses the whole file
    notlar: list[str] = field(default_factory=list)
    yazilanlar: dict[str, "Kaynak"] = field(default_factory=dict)  # by `%%writefile`, by name

    @property
    def defter(self) -> bool:
        return self.yol.lower().endswith(".ipynb")

    @property
    def ad(self) -> str:
        """What an import calls it."""
        return self.tam_yol.stem

    @property
    def modul_adi(self) -> str:
        """Its `__name__` when it is run for its functions: a file is imported, a notebook never."""
        return "__main__" if self.defter else "_odev"

    @property
    def baglar(self) -> set[str]:
        """The names that it binds, other than by importing them."""
        return {ad for deyim in self.deyimler if not deyim.aktarma for ad in deyim.baglar}

    @property
    def moduller(self) -> set[str]:
        return {ad for deyim in self.deyimler for ad in deyim.moduller}

    def aktarir(self, oteki: "Kaynak") -> bool:
        """Does it import that file?"""
        return oteki.ad in self.moduller and oteki.tam_yol.parent == self.tam_yol.parent

    def komsu(self, modul: str) -> "Kaynak | None":
        """The file beside this one that `import modul` finds."""
        if yazilan := self.yazilanlar.get(f"{modul}.py"):
            return yazilan
        taban = modul.replace(".", os.sep)
        for ad in os.path.join(taban, "__init__.py"), f"{taban}.py":
            if os.path.isfile(self.tam_yol.parent / ad):
                yol = os.path.join(os.path.dirname(self.yol), ad)
                return kaynak_oku(yol, self.tam_yol.parent / ad)
        return None


def kaynak_oku(yol: str, tam_yol: Path | None = None) -> Kaynak:
    tam_yol = tam_yol or Path(yol).absolute()
    try:
        return ayristir(yol, tam_yol, icerigi(tam_yol))
    except OSError as hata:
        return Kaynak(yol, tam_yol, hata=KodHatasi(sistem_hatasi(hata)))


def icerigi(yol: Path) -> bytes:
    with yol.open("rb") as dosya:
        return dosya.read(EN_COK_MB * 2**20 + 1)


def ayristir(yol: str, tam_yol: Path, icerik: bytes) -> Kaynak:
    kaynak = Kaynak(yol, tam_yol)
    with _uyari_kilidi, warnings.catch_warnings():
        warnings.simplefilter("ignore")  # Python's remarks on style, such as on "\d"
        if len(icerik) > EN_COK_MB * 2**20:
            _reddet(kaynak, soz("the file is over the size limit of {n} MB", n=EN_COK_MB))
        elif not icerik.strip():
            _reddet(kaynak, soz("the file is empty"))
        elif kaynak.defter:
            _defteri_oku(kaynak, icerik)
        else:
            _dosyayi_oku(kaynak, icerik)
    return kaynak


def _reddet(kaynak: Kaynak, neden: str) -> None:
    kaynak.hata = KodHatasi(f"{kaynak.yol}: {neden}")


def _dosyayi_oku(kaynak: Kaynak, icerik: bytes) -> None:
    if _hucreleri(icerik) is not None:
        return _reddet(kaynak, soz("this is a notebook; rename it so that it ends in .ipynb"))
    if icerik.startswith((b"PK\x03\x04", b"%PDF")):
        return _reddet(kaynak, soz("this is not Python; give the .py file or the notebook itself"))
    try:
        kod = decode_source(icerik)
    except (SyntaxError, UnicodeError):
        kod = None
    if kod is not None and "\0" not in kod:
        return _programi_oku(kaynak, kaynak.yol, kod)
    _reddet(kaynak, soz("Python cannot read this file's letters; save it again as UTF-8"))
    # Its names, which are ASCII, still show what the file is for.
    gorunen = icerik.replace(b"\0", b"").decode("ascii", "ignore")
    kaynak.deyimler = [Deyim(kaynak.yol, gorunen, None, kaynak.hata)]


def _programi_oku(kaynak: Kaynak, ad: str, kod: str) -> None:
    """Python runs none of a file unless all of it compiles."""
    try:
        compile(kod, ad, "exec", dont_inherit=True)
        kaynak.deyimler = _deyimler(ad, kod)
    except OKUNAMAYANLAR as hata:
        kaynak.hata = yazim_hatasi(hata, ad, kod)
        kaynak.deyimler = [Deyim(ad, kod, None, kaynak.hata)]


def _hucreleri(icerik: bytes) -> dict[int, str] | None:
    try:
        return defter.kod_hucreleri(icerik)
    except (ValueError, LookupError, TypeError, RecursionError):
        return None


def _defteri_oku(kaynak: Kaynak, icerik: bytes) -> None:
    hucreler = _hucreleri(icerik)
    if hucreler is None:
        neden = soz("this is not a notebook; save it again, or end its name in .py if it is Python")
        return _reddet(kaynak, neden)
    for no, hucre in hucreler.items():
        ad = soz("{yol}, cell {no}", yol=kaynak.yol, no=no)
        kod, komutlar, dosya = defter.pythona_cevir(hucre)
        for satir in komutlar:
            notu = soz("{yer}: this command of Jupyter's was passed over", yer=Yer(ad, satir))
            kaynak.notlar.append(notu)
        if dosya:
            yazilan = Kaynak(dosya, kaynak.tam_yol.parent / dosya, yazilanlar=kaynak.yazilanlar)
            _programi_oku(yazilan, ad, kod)
            kaynak.yazilanlar[dosya] = yazilan
            continue
        try:
            kaynak.deyimler += _deyimler(ad, kod)
        except OKUNAMAYANLAR as hata:
            kaynak.deyimler.append(Deyim(ad, kod, None, yazim_hatasi(hata, ad, kod)))
            continue
        if hucre.lstrip("\n").startswith((" ", "\t")) and hucre.strip():
            kaynak.notlar.append(soz("{yer}: its indent was taken off, as Jupyter does", yer=ad))


def _deyimler(hucre: str, kod: str) -> list[Deyim]:
    return [Deyim(hucre, kod, dugum) for dugum in ast.parse(kod, hucre).body]
