"""The files that were handed in: which are code, and which of those hold homework."""

import os
from collections.abc import Iterable, Iterator, Sequence
from itertools import permutations
from typing import NamedTuple

from mimari.ogrenci.kaynak import Kaynak
from mimari.ogrenci.odev_ornekleri import ALISTIRMALAR
from mimari.ortak import GirdiHatasi, genislet

# What systems and tools leave in a folder. So does any name that starts with a dot.
ARTIKLAR = {
    "__pycache__",
    "__MACOSX",
    "node_modules",
    "site-packages",
    "venv",
    "Thumbs.db",
    "desktop.ini",
}
# A folder that holds one of these is an environment, or a copy of this package.
BASKASININ = ("pyvenv.cfg", "conda-meta", os.path.join("deney", "kosum.py"))


class Dosyalar(NamedTuple):
    verilenler: list[str]  # named one by one, so they are code whatever they are called
    kodlar: list[str]  # the Python files and notebooks in the folders
    kalanlar: list[str]  # the other files there


def dosyalari_bul(yollar: Iterable[str]) -> Dosyalar:
    dosyalar = Dosyalar([], [], [])
    for yol in dict.fromkeys(genislet(yollar)):
        if os.path.isfile(yol):
            dosyalar.verilenler.append(yol)
            continue
        icindekiler = list(gez(yol)) if os.path.isdir(yol) else []
        if not any(map(kod_mu, icindekiler)):
            raise GirdiHatasi("{yol}: no such file, and no folder of Python files", yol=yol)
        for dosya in icindekiler:
            if dosya not in dosyalar.verilenler + dosyalar.kodlar:
                (dosyalar.kodlar if kod_mu(dosya) else dosyalar.kalanlar).append(dosya)
    return dosyalar


def kod_mu(yol: str) -> bool:
    return yol.lower().endswith((".py", ".ipynb"))


def girdiler(klasor: str) -> list[str]:
    """A folder's own files and folders, in the same order on every system."""
    yollar = []
    for ad in sorted(os.listdir(klasor)):
        yol = os.path.join(klasor, ad)
        baskasinin = any(os.path.exists(os.path.join(yol, u)) for u in BASKASININ)
        if not (ad.startswith(".") or ad in ARTIKLAR or baskasinin):
            yollar.append(yol)
    return yollar


def gez(klasor: str) -> Iterator[str]:
    """Every file under it. A link to a folder is not followed, since it may lead back."""
    for yol in girdiler(klasor):
        if os.path.isfile(yol):
            yield yol
        elif os.path.isdir(yol) and not os.path.islink(yol):
            yield from gez(yol)


def odevler(kaynaklar: Sequence[Kaynak]) -> list[Kaynak]:
    """Those that hold answers; or else the starter files. A helper of another is left out."""
    yanitlar = {kaynak: _yanitlari(kaynak) for kaynak in kaynaklar}
    sunulanlar = {kaynak: set(yanitlar[kaynak]) for kaynak in kaynaklar}
    aktarmalar = [(a, b) for a, b in permutations(kaynaklar, 2) if a.aktarir(b)]
    for alan, veren in aktarmalar:
        alinanlar = {ad for deyim in alan.deyimler if deyim.aktarma for ad in deyim.baglar}
        sunulanlar[alan] |= yanitlar[veren] if "*" in alinanlar else yanitlar[veren] & alinanlar
    yardimcilar = set()
    for alan, veren in aktarmalar:
        if not yanitlar[alan] and sunulanlar[alan] <= sunulanlar[veren]:
            yardimcilar.add(alan)  # it only tries the homework
        elif sunulanlar[veren] <= sunulanlar[alan] and alan not in yardimcilar:
            yardimcilar.add(veren)
    bulunanlar = [k for k in kaynaklar if sunulanlar[k] and k not in yardimcilar]
    return bulunanlar or [kaynak for kaynak in kaynaklar if kaynak.baglar & ALISTIRMALAR.keys()]


def _yanitlari(kaynak: Kaynak) -> set[str]:
    yazilanlar = [deyim for deyim in kaynak.deyimler if not (deyim.aktarma or deyim.bos_tanim)]
    return {ad for deyim in yazilanlar for ad in deyim.baglar} & ALISTIRMALAR.keys()
