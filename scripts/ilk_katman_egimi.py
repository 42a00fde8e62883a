#!/usr/bin/env python3
"""The gradient that reaches the first layer: the lesson's second table. Same as `mimari egim`.

For the same figures from the five modules alone, see "İkinci tablo" in docs/rehber.md.
"""

import sys
from pathlib import Path

sys.path.insert(0, str(Path(__file__).resolve().parents[1]))  # so that a bare clone works

from mimari.komut import main

if __name__ == "__main__":
    sys.exit(main(["egim", *sys.argv[1:]]))
