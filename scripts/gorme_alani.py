#!/usr/bin/env python3
"""The receptive field against depth: the lesson's first table. Same as `mimari alan`.

For the same figures from the five modules alone, see "Birinci tablo" in docs/rehber.md.
"""

import sys
from pathlib import Path

sys.path.insert(0, str(Path(__file__).resolve().parents[1]))  # so that a bare clone works

from mimari.komut import main

if __name__ == "__main__":
    sys.exit(main(["alan", *sys.argv[1:]]))
