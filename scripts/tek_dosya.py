#!/usr/bin/env python3
"""Pack mimari into one file that Python runs as it is: tek_dosya.py [mimari.pyz]"""

import shutil
import sys
import tempfile
import zipapp
from pathlib import Path

PAKET = Path(__file__).resolve().parents[1] / "mimari"

if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as klasor:
        shutil.copytree(PAKET, Path(klasor, "mimari"), ignore=shutil.ignore_patterns("__pycache__"))
        shutil.copy(PAKET / "__main__.py", klasor)  # zipapp's own would drop the exit status
        hedef = sys.argv[1] if sys.argv[1:] else "mimari.pyz"
        zipapp.create_archive(klasor, hedef, "/usr/bin/env python3", compressed=True)
