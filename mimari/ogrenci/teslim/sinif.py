"""Who has handed in which files."""

import os
import re
from collections.abc import Sequence
from pathlib import Path
from typing import NamedTuple

from mimari.ogrenci.okuma.kaynak import Dosya
from mimari.ogrenci.sinirlar import KLASOR_DOSYASI
from mimari.ogrenci.teslim.dosyalar import gez, girdiler, kod_mu
from mimari.ortak import GirdiHatasi, genislet

# Moodle starts a folder's name, or each file's, with the student's name and number.
MOODLE = re.compile(r"(.+?_\d+)_assignsubmission_[a-z]+_?(.*)")
KOK = Path("teslim")  # a student's folder, in the temporary copy


class Ogrenci(NamedTuple):
    ad: str
    yol: str
    kodlar: list[Dosya]  # where to look for the work
    dosyalar: list[Dosya]  # all that its code may see


def sinifi_bul(yollar: Sequence[str]) -> list[Ogrenci]:
    """Each entry of one folder is a student, and so is each of several paths."""
    yollar = _var_olanlar(yollar)
    klasorden = len(yollar) == 1 and os.path.isdir(yollar[0])
    if klasorden:
        klasor = yollar[0]
        yollar = [os.path.join(klasor, ad) for ad in girdiler(klasor)]
        if not yollar:
            raise GirdiHatasi("{yol} is empty; put each student's folder or file in it", yol=klasor)
    ogrenciler: dict[str, Ogrenci] = {}
    for yol in yollar:
        ad = os.path.basename(os.path.normpath(yol))
        moodle = MOODLE.fullmatch(ad)
        if os.path.isdir(yol):
            dosyalar = [dosya for icindekiler in gez(yol, KOK) for dosya in icindekiler]
            kodlar = list(filter(kod_mu, dosyalar))
        else:  # a loose file sees no other student's
            kendi_adi = moodle[2] if moodle else ""
            dosyalar = [Dosya(yol, KOK / (kendi_adi or ad))]
            kodlar = [dosya for dosya in dosyalar if kod_mu(dosya) and os.path.isfile(yol)]
            if not (klasorden or moodle):  # it was named, so it is code whatever it is called
                ad, kodlar = yol, list(dosyalar)
        if moodle:
            ad = moodle[1]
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
            dosyalar = [dosya for icindekiler in gez(yol, yeri) for dosya in icindekiler]
            kodlar = list(filter(kod_mu, dosyalar))
        else:
            kodlar = [Dosya(yol, yeri / os.path.basename(yol))]
            dosyalar = kodlar + _yakindakiler(klasor, yeri)
        if not kodlar:
            raise GirdiHatasi("{yol}: no such file, and no folder of Python files", yol=yol)
        verilenler.append(Ogrenci(yol, yol, kodlar, dosyalar))
    return verilenler


def birlestir(verilenler: Sequence[Ogrenci]) -> Ogrenci:
    """As the files of one piece of work."""
    kodlar = [dosya for verilen in verilenler for dosya in verilen.kodlar]
    dosyalar = [dosya for verilen in verilenler for dosya in verilen.dosyalar]
    return verilenler[0]._replace(kodlar=kodlar, dosyalar=dosyalar)


def _var_olanlar(yollar: Sequence[str]) -> list[str]:
    bulunanlar = list(dict.fromkeys(genislet(yollar)))
    for yol in bulunanlar:
        if not (os.path.isfile(yol) or os.path.isdir(yol)):
            raise GirdiHatasi("{yol}: no such file, and no folder of Python files", yol=yol)
    return bulunanlar


def _yakindakiler(klasor: str, yeri: Path) -> list[Dosya]:
    """A file may lie in a home folder, so the search ends once a copy could take no more."""
    dosyalar: list[Dosya] = []
    for gezilen, icindekiler in enumerate(gez(klasor, yeri)):
        dosyalar += icindekiler
        if gezilen + len(dosyalar) >= KLASOR_DOSYASI:
            break
    return dosyalar
