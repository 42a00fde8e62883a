"""The page as a static folder: its own files, this package in a zip, and Pyodide to run it."""

import io
import json
import tarfile
import zipfile
import zlib
from collections.abc import Iterator
from importlib.resources import files
from pathlib import Path
from typing import Any

from mimari.ortak import GirdiHatasi
from mimari.ortak.dosya import butun_yaz
from mimari.sayfa.acilis import dosyalar

NPM = "npm pack pyodide@314.0.8"
# The modules are renamed, because many hosts send .mjs with a type that browsers will not run.
PYODIDE = {
    "pyodide.mjs": "pyodide.js",
    "pyodide.asm.mjs": "pyodide.asm.js",
    **{ad: ad for ad in ("pyodide.asm.wasm", "python_stdlib.zip", "pyodide-lock.json")},
}
BILDIRIM = """\
This folder holds Pyodide {surum}, unchanged except that two files are renamed from .mjs to .js.
Pyodide is under the Mozilla Public License 2.0: https://mozilla.org/MPL/2.0/
Its source is at https://github.com/pyodide/pyodide
It includes CPython, under the PSF licence: https://docs.python.org/3/license.html
"""


def yaz(klasor: Path, pyodide: Path) -> None:
    icerikler = {**_pyodide(pyodide), "mimari.zip": _paket(), **dosyalar("durgun")}
    bizim = (klasor / "pyodide" / "NOTICE.txt").exists()
    if klasor.exists() and not bizim and any(klasor.iterdir()):
        raise GirdiHatasi("{yol} holds other files; choose a new or empty folder", yol=klasor)
    (klasor / "pyodide").mkdir(parents=True, exist_ok=True)
    for ad in sorted(icerikler, key=lambda ad: ad == "index.html"):  # the way in comes last
        butun_yaz(klasor / ad, icerikler[ad])


def _pyodide(yol: Path) -> dict[str, bytes]:
    adlar = [*PYODIDE, "package.json"]
    try:
        if yol.is_dir():
            okunan = {ad: (yol / ad).read_bytes() for ad in adlar}
        else:
            with tarfile.open(yol) as arsiv:
                akimlar = {ad: arsiv.extractfile(f"package/{ad}") for ad in adlar}
                okunan = {ad: akim.read() for ad, akim in akimlar.items() if akim}
        surum = json.loads(okunan["package.json"])["version"]
        parcalar = {f"pyodide/{yeni}": okunan[eski] for eski, yeni in PYODIDE.items()}
    except (FileNotFoundError, tarfile.TarError, zlib.error, EOFError, LookupError, ValueError):
        raise GirdiHatasi("{yol} is not Pyodide; get it with: {u}", yol=yol, u=NPM) from None
    return {"pyodide/NOTICE.txt": BILDIRIM.format(surum=surum).encode(), **parcalar}


def _paket() -> bytes:
    """The source that the page runs, with no dates, so that it is the same on every machine."""
    tampon = io.BytesIO()
    with zipfile.ZipFile(tampon, "w") as arsiv:
        for ad, icerik in sorted(_kaynaklar(files("mimari"), "mimari")):
            arsiv.writestr(zipfile.ZipInfo(ad), icerik, zipfile.ZIP_DEFLATED)
    return tampon.getvalue()


def _kaynaklar(klasor: Any, yol: str) -> Iterator[tuple[str, bytes]]:
    for oge in klasor.iterdir():
        if oge.is_dir():
            yield from _kaynaklar(oge, f"{yol}/{oge.name}")
        elif oge.name.endswith((".py", ".mo", "iris.csv", "KAYNAKLAR.md")):
            yield f"{yol}/{oge.name}", oge.read_bytes()
