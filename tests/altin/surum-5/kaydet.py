"""Wrote this folder, with release 18d0f25 on PYTHONPATH. It stands for what users have: never rerun
it on a later release."""

import os
from pathlib import Path

from mimari.komut import rapor

os.chdir(Path(__file__).resolve().parent)
# The samples of two earlier releases, made again by this one.
for surum in "surum-3", "surum-4":
    exec(Path("..", surum, "kaydet.py").read_text(encoding="utf-8"), {"__file__": __file__})
rapor("alistirma --yaz bos-odev.txt")
for yol in "kopya.txt", "yeni.pickle":  # no test opens these here
    os.remove(yol)
