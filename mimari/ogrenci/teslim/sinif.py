"""Who has handed in which files."""

import os
import re
from collections.abc import Sequence
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

from mimari.ogrenci.okuma.kaynak import Dosya
from mimari.ogrenci.sinirlar import KLASOR_DOSYASI
from mimari.ogrenci.teslim.dosyalar import gez, girdiler, kod_mu
from mimari.ortak import GirdiHatasi, genislet

# Moodle starts a folder's name, or each file's, with the student's name and number, or a group's.
MOODLE = re.compile(r"(.+?)_assignsubmission_[a-z]+_?(.*)")
KOK = Path("teslim")  # a student's folder, in the temporary copy


class Ogrenci(NamedTuple):
    ad: str
    yol: str
    kodlar: list[Dosya]  # where to look for the work
    dosyalar: list[Dosya]  # all that was handed in
    yakindakiler: Sequence[Dosya] = ()  # what lies near a file that was named alone

    @property
    def gorulenler(self) -> list[Dosya]:
        """All that its code may see."""
        return [*self.dosyalar, *self.yakindakiler]


def sinifi_bul(yollar: Sequence[str]) -> list[Ogrenci]:
    """Each entry of one folder is a student, and so is each of several paths."""
    yollar = _var_olanlar(yollar)
    adiyla_verilenler = set(yollar)
    if len(yollar) == 1 and os.path.isdir(klasor := yollar[0]):
        yollar = _icindekiler(klasor)
        if not yollar:
            raise GirdiHatasi("{yol} is empty; put each student's folder or file in it", yol=klasor)
    ogrenciler: dict[str, Ogrenci] = {}
    kokler: dict[tuple[str, bool], Path] = {}
    for yol in [yol for verilen in yollar for yol in _moodleun_klasorunu_ac(verilen)]:
        ad = kendi_adi = _adi(yol)
        kok = KOK
        if moodle := MOODLE.fullmatch(ad):
            ad, kendi_adi = moodle.groups()
            # Files lie together in the copy only if they did so in one download.
            yeri = os.path.normpath(yol).removesuffix(kendi_adi), bool(kendi_adi)
            kok = kokler.setdefault(yeri, Path(f"{KOK}{len(kokler)}"))
        if os.path.isdir(yol):
            dosyalar = _altindakiler(yol, kok / kendi_adi if moodle else kok)
            kodlar = list(filter(kod_mu, dosyalar))
        else:  # a loose file sees no other student's
            dosyalar = [Dosya(yol, kok / (kendi_adi or _adi(yol)))]
            kodlar = [dosya for dosya in dosyalar if kod_mu(dosya) and os.path.isfile(yol)]
            if yol in adiyla_verilenler and not moodle:  # so it is code, whatever it is called
                ad, kodlar = yol, list(dosyalar)
        ogrenci = ogrenciler.setdefault(ad if moodle else yol, Ogrenci(ad, yol, [], []))
        ogrenci.kodlar.extend(kodlar)
        ogrenci.dosyalar.extend(dosyalar)
    return list(ogrenciler.values())


def verilenleri_bul(yollar: Sequence[str]) -> list[Ogrenci]:
    """Without a class: each path is the user's own, and a file may see the folder that it is in."""
    verilenler = []
    yerler: dict[str, Path] = {}  # each folder's place in the temporary copy
    for yol in _var_olanlar(yollar):
        klasor = yol if os.path.isdir(yol) else os.path.dirname(yol)
        yeri = yerler.setdefault(os.path.abspath(klasor), Path(f"{KOK}{len(yerler)}"))
        if os.path.isdir(yol):
            dosyalar = _altindakiler(yol, yeri)
            verilen = Ogrenci(yol, yol, list(filter(kod_mu, dosyalar)), dosyalar)
        else:
            dosyalar = [Dosya(yol, yeri / os.path.basename(yol))]
            verilen = Ogrenci(yol, yol, dosyalar, dosyalar, _yakindakiler(klasor, yeri))
        if not verilen.kodlar:
            raise GirdiHatasi("{yol}: no such file, and no folder of Python files", yol=yol)
        verilenler.append(verilen)
    return verilenler


def birlestir(verilenler: Sequence[Ogrenci]) -> Ogrenci:
    """As the files of one piece of work."""
    kodlar = [dosya for verilen in verilenler for dosya in verilen.kodlar]
    dosyalar = [dosya for verilen in verilenler for dosya in verilen.dosyalar]
    yakindakiler = [dosya for verilen in verilenler for dosya in verilen.yakindakiler]
    return verilenler[0]._replace(kodlar=kodlar, dosyalar=dosyalar, yakindakiler=yakindakiler)


def _var_olanlar(yollar: Sequence[str]) -> list[str]:
    bulunanlar = list(dict.fromkeys(genislet(yollar)))
    for yol in bulunanlar:
        if not (os.path.isfile(yol) or os.path.isdir(yol)):
            raise GirdiHatasi("{yol}: no such file, and no folder of Python files", yol=yol)
    return bulunanlar


def _moodleun_klasorunu_ac(yol: str) -> list[str]:
    """Windows unpacks an archive into a folder of its own. One that names two of Moodle's
    students is a class."""
    with suppress(OSError):
        adlar = {moodle[1] for moodle in map(MOODLE.fullmatch, girdiler(yol)) if moodle}
        if len(adlar) > 1 and not MOODLE.fullmatch(_adi(yol)):
            return _icindekiler(yol)
    return [yol]


def _adi(yol: str) -> str:
    return os.path.basename(os.path.normpath(yol))


def _icindekiler(klasor: str) -> list[str]:
    return [os.path.join(klasor, ad) for ad in girdiler(klasor)]


def _altindakiler(klasor: str, yeri: Path) -> list[Dosya]:
    return [dosya for icindekiler in gez(klasor, yeri) for dosya in icindekiler]


def _yakindakiler(klasor: str, yeri: Path) -> list[Dosya]:
    """A file may lie in a home folder, so the search ends once a copy could take no more."""
    dosyalar: list[Dosya] = []
    for gezilen, icindekiler in enumerate(gez(klasor, yeri)):
        dosyalar += icindekiler
        if gezilen + len(dosyalar) >= KLASOR_DOSYASI:
            break
    return dosyalar
