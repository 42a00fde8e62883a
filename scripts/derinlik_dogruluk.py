#!/usr/bin/env python3
"""Depth against accuracy: the lesson's third table. Same as `mimari egit`.

For the same figures from the five modules alone, see "Üçüncü tablo" in docs/rehber.md.
"""

import sys
from pathlib import Path

sys.path.insert(0, str(Path(__file__).resolve().parents[1]))  # so that a bare clone works

from mimari.komut import main

if __name__ == "__main__":
    sys.exit(main(["egit", *sys.argv[1:]]))
