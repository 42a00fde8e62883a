"""The page as a static folder: its own files, this package in a zip, and Pyodide to run it."""

import gzip
import hashlib
import io
import json
import re
import tarfile
import zipfile
import zlib
from collections.abc import Iterator
from contextlib import suppress
from importlib.resources import files
from pathlib import Path
from typing import Any

from mimari.ortak import GirdiHatasi, butun_yaz
from mimari.sayfa.acilis import dosyalar, giris

NPM = "npm pack pyodide@314.0.8"
PYODIDE = "pyodide.asm.wasm python_stdlib.zip pyodide.asm.mjs pyodide.mjs pyodide-lock.json"
GEREKSIZLER = ("ogrenci", "komut")  # folders of the package that the page never imports
KLASOR = "mimari-[0-9a-f]{12}"
GIRIS = re.compile(f'<script [^>]*src="{KLASOR}/ana.js"'.encode())  # only an export's index.html


def yaz(klasor: Path, pyodide: Path) -> None:
    """All but index.html goes in a folder named for its contents, so no cache mixes two exports."""
    surum, buyukler = _pyodide(pyodide)
    buyukler["mimari.zip"] = _paket()
    bildirim = (files("mimari.sayfa") / "NOTICE.txt").read_text(encoding="utf-8")
    icerikler = {"NOTICE.txt": bildirim.format(surum=surum).encode(), **dosyalar()}
    ad = "mimari-" + hashlib.sha256(b"".join((icerikler | buyukler).values())).hexdigest()[:12]
    eskiler = _onceki_klasorler(klasor)
    # Plain hosts compress nothing. Some would unpack a file named .gz on the way.
    sikistirilan = {f"{u}.bin": gzip.compress(icerik, mtime=0) for u, icerik in buyukler.items()}
    (klasor / ad).mkdir(parents=True, exist_ok=True)
    for dosya, icerik in (icerikler | sikistirilan).items():
        butun_yaz(klasor / ad / dosya, icerik)
    butun_yaz(klasor / "index.html", giris(f"{ad}/", sum(map(len, sikistirilan.values()))))
    for eski in set(eskiler) - {klasor / ad}:
        for dosya in icerikler | sikistirilan:  # anything else there is the user's
            (eski / dosya).unlink(missing_ok=True)
        with suppress(OSError):
            eski.rmdir()


def _onceki_klasorler(klasor: Path) -> list[Path]:
    """Those of earlier exports, finished or not. A folder that is the user's own is refused,
    unless all that it holds is hidden, as `.git` is."""
    ogeler = sorted(klasor.iterdir()) if klasor.exists() else []
    eskiler = [oge for oge in ogeler if re.fullmatch(KLASOR, oge.name) and oge.is_dir()]
    engeller = [] if eskiler else [oge for oge in ogeler if not oge.name.startswith(".")]
    giris_yolu = klasor / "index.html"
    if giris_yolu.exists() and not GIRIS.search(giris_yolu.read_bytes()):
        engeller = [giris_yolu]
    if engeller:
        raise GirdiHatasi("{yol} is in the way; choose a new or empty folder", yol=engeller[0])
    return eskiler


def _pyodide(yol: Path) -> tuple[str, dict[str, bytes]]:
    adlar = [*PYODIDE.split(), "package.json"]
    try:
        if yol.is_dir():
            okunan = {ad: (yol / ad).read_bytes() for ad in adlar}
        else:
            with tarfile.open(yol) as arsiv:
                akimlar = {ad: arsiv.extractfile(f"package/{ad}") for ad in adlar}
                okunan = {ad: akim.read() for ad, akim in akimlar.items() if akim}
        return json.loads(okunan.pop("package.json"))["version"], okunan
    except (FileNotFoundError, tarfile.TarError, zlib.error, EOFError, LookupError, ValueError):
        raise GirdiHatasi("{yol} is not Pyodide; get it with: {u}", yol=yol, u=NPM) from None


def _paket() -> bytes:
    """The source that the page runs, with no dates, so that it is the same on every machine."""
    tampon = io.BytesIO()
    with zipfile.ZipFile(tampon, "w") as arsiv:
        for ad, icerik in sorted(_kaynaklar(files("mimari"), "mimari")):
            arsiv.writestr(zipfile.ZipInfo(ad), icerik)
    return tampon.getvalue()


def _kaynaklar(klasor: Any, yol: str) -> Iterator[tuple[str, bytes]]:
    for oge in klasor.iterdir():
        if oge.name in GEREKSIZLER:
            continue
        if oge.is_dir():
            yield from _kaynaklar(oge, f"{yol}/{oge.name}")
        elif oge.name.endswith((".py", ".mo", "iris.csv", "KAYNAKLAR.md")):
            yield f"{yol}/{oge.name}", oge.read_bytes()
