"""Let Python's own `import` find the files beside a student's, and tell them from libraries."""

import sys
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from importlib.machinery import FileFinder, SourceFileLoader
from pathlib import Path
from types import ModuleType

from mimari.ogrenci.hatalar import IMZA

# This process needs these, whatever a student's files are called.
BIZIMKILER = {"mimari", "__main__", *sys.stdlib_module_names}


@contextmanager
def yanindakilerle(klasor: Path, doldur: Callable[[ModuleType], None]) -> Iterator[None]:
    """Python finds a file of this folder, and `doldur` runs it. Afterwards the caller's modules
    are as they were, so that the next program sees its own files, as they then are."""

    class Yukleyici(SourceFileLoader):
        def exec_module(self, module: ModuleType) -> None:
            doldur(module)

    adaslar = {yol.stem for yol in klasor.glob("*.py")} & (sys.modules.keys() - BIZIMKILER)
    gizlenenler = {ad: sys.modules.pop(ad) for ad in adaslar}
    eskiler = set(sys.modules)
    sys.path.insert(0, str(klasor))
    sys.path_importer_cache[str(klasor)] = FileFinder(str(klasor), (Yukleyici, [".py"]))
    try:
        yield
    finally:
        for ad in [ad for ad in sys.modules.keys() - eskiler if _klasorden(ad, klasor)]:
            del sys.modules[ad]
        sys.modules.update(gizlenenler)
        sys.path_importer_cache.pop(str(klasor), None)
        if str(klasor) in sys.path:  # the student's code may have changed it
            sys.path.remove(str(klasor))


def kutuphanenin(islev: object) -> bool:
    """Is this function ours, Python's or an installed library's, whatever it is now called?"""
    if IMZA in getattr(islev, "__globals__", ()):  # the student may have put it into a library
        return False
    for ad, modul in list(sys.modules.items()):
        adlar = vars(modul) if isinstance(modul, ModuleType) else {}
        kurulu = "-packages" in str(adlar.get("__file__"))  # site-packages, or dist-packages
        kutuphane = IMZA not in adlar and (kurulu or ad.partition(".")[0] in BIZIMKILER)
        if kutuphane and any(deger is islev for deger in list(adlar.values())):
            return True
    return False


def _klasorden(ad: str, klasor: Path) -> bool:
    """Is this module a file or a package in the folder, or a part of such a package?"""
    paket = ad.partition(".")[0]
    modul = sys.modules.get(paket)
    yerler = [getattr(modul, "__file__", None), *getattr(modul, "__path__", ())]
    return paket != "mimari" and any(yer and Path(yer).parent == klasor for yer in yerler)
