"""The files under a folder that are a student's own."""

import os
from collections import Counter, deque
from collections.abc import Iterator, Sequence
from pathlib import Path

from mimari.ogrenci.okuma.kaynak import Dosya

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
# In a folder that holds one of the first, the second came with an environment or with this project.
KURULUM_IZLERI = ("pyvenv.cfg", "conda-meta", os.path.join("mimari", "deney", "kosum.py"))
KURULANLAR = {"bin", "lib", "lib64", "library", "scripts", "mimari", "tests", "benchmarks", "docs"}
EN_COK_AD = 5  # files that a sentence names


def girdiler(klasor: str) -> list[str]:
    """The names in a folder, but for what tools leave there, in the same order on every system."""
    adlar = sorted(os.listdir(klasor or os.curdir))
    if any(os.path.exists(os.path.join(klasor, iz)) for iz in KURULUM_IZLERI):
        adlar = [ad for ad in adlar if ad.lower() not in KURULANLAR]
    return [ad for ad in adlar if not ad.startswith(".") and ad not in ARTIKLAR]


def gez(klasor: str, yeri: Path) -> Iterator[list[Dosya]]:
    """The files of each folder under it, the nearest first. `yeri` is its place in the copy.

    A link to a folder is not followed, since it may lead back.
    """
    kalanlar = deque([(klasor, yeri)])
    while kalanlar:
        klasor, yeri = kalanlar.popleft()
        try:
            icindekiler = [Dosya(os.path.join(klasor, ad), yeri / ad) for ad in girdiler(klasor)]
        except OSError:  # listed as code, so that the attempt to read it says what is wrong
            yield [Dosya(klasor, yeri / "__init__.py")]
            continue
        yield [u for u in icindekiler if os.path.isfile(u.yol)]
        kalanlar += [u for u in icindekiler if os.path.isdir(u.yol) and not os.path.islink(u.yol)]


def kod_mu(dosya: Dosya) -> bool:
    return dosya.ad.suffix.lower() in (".py", ".ipynb")


def kisa_adlar(dosyalar: Sequence[Dosya]) -> list[str]:
    """Their places among the student's files; or their paths, if two would read the same."""
    adlar = ["/".join(dosya.ad.parts[1:]) or dosya.yol for dosya in dosyalar]
    return adlar if len(set(adlar)) == len(adlar) else [dosya.yol for dosya in dosyalar]


def adlari(dosyalar: Sequence[Dosya]) -> str:
    """For a sentence: the first few. The rarest kinds come first, so that data hides none."""
    cinsler = Counter(dosya.ad.suffix for dosya in dosyalar)
    adlar = kisa_adlar(sorted(dosyalar, key=lambda dosya: cinsler[dosya.ad.suffix]))
    if len(adlar) > EN_COK_AD:
        adlar[EN_COK_AD:] = ["..."]
    return ", ".join(adlar)
