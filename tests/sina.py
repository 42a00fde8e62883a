#!/usr/bin/env python3
"""Run the tests with nothing but Python. Arguments go to pytest.

Where pytest or Hypothesis is missing, they are installed into .venv-sina-X.Y in the checkout.
"""

import os
import subprocess
import sys
from pathlib import Path

KOK = Path(__file__).resolve().parents[1]
ARACLAR = ("pytest", "hypothesis")


def hazir(python):
    deneme = [python, "-c", f"import {', '.join(ARACLAR)}"]
    return Path(python).exists() and subprocess.run(deneme, capture_output=True).returncode == 0


def main():
    python = sys.executable
    if not hazir(python):
        ortam = KOK / ".venv-sina-{}.{}".format(*sys.version_info)
        python = str(ortam / ("Scripts/python.exe" if os.name == "nt" else "bin/python"))
        kurulum = [
            [sys.executable, "-m", "venv", "--clear", str(ortam)],
            [python, "-m", "pip", "install", "--quiet", "--disable-pip-version-check", *ARACLAR],
        ]
        if not hazir(python) and any(map(subprocess.call, kurulum)):
            return f"could not install {' and '.join(ARACLAR)} into {ortam}"
    return subprocess.call([python, "-m", "pytest", *sys.argv[1:]], cwd=KOK)


if __name__ == "__main__":
    sys.exit(main())
