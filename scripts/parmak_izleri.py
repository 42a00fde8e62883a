#!/usr/bin/env python3
"""Declare the code as it now stands to be the shipped code. See docs/bakim.md before running it."""

import json
import sys
from pathlib import Path

KOK = Path(__file__).resolve().parents[1]
sys.path.insert(0, str(KOK))  # so that a bare clone works

from mimari.ortak import butun_yaz  # noqa: E402
from mimari.ortak.parmak_izi import KAYNAKLAR, kaynagin_izi, kaynaklari_oku  # noqa: E402

if __name__ == "__main__":
    izler = {konu: kaynagin_izi(kaynaklari_oku(konu)) for konu in KAYNAKLAR}
    butun_yaz(KOK / "mimari" / "ortak" / "parmak_izleri.json", json.dumps(izler, indent=1) + "\n")
