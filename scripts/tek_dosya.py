#!/usr/bin/env python3
"""Pack mimari into one file that Python runs as it is."""

import argparse
import shutil
import tempfile
import zipapp
import zipfile
from pathlib import Path

PAKET = Path(__file__).resolve().parents[1] / "mimari"


def bizim(yol: Path) -> bool:
    return zipfile.is_zipfile(yol) and zipfile.Path(yol, "mimari/yigin.py").exists()


if __name__ == "__main__":
    ayristirici = argparse.ArgumentParser(description=__doc__)
    ayristirici.add_argument("hedef", nargs="?", default="mimari.pyz", type=Path, metavar="FILE")
    hedef = ayristirici.parse_args().hedef
    if hedef.exists() and not bizim(hedef):
        ayristirici.exit(2, f"{hedef} is not an earlier copy of mimari; choose another name\n")
    if not hedef.parent.is_dir():
        ayristirici.exit(2, f"{hedef.parent} is not a folder\n")
    with tempfile.TemporaryDirectory() as klasor:
        haric = shutil.ignore_patterns("__pycache__")
        # copytree's own way to copy a file needs CopyFile2, which Wine 8 lacks.
        shutil.copytree(PAKET, Path(klasor, "mimari"), ignore=haric, copy_function=shutil.copy)
        shutil.copy(PAKET / "__main__.py", klasor)  # zipapp's own would drop the exit status
        zipapp.create_archive(klasor, hedef, "/usr/bin/env python3", compressed=True)
