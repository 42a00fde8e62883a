"""Wrote this folder, with release ebf5cab on PYTHONPATH. It stands for what users have: never rerun
it on a later release.

That release made each sample of surum-5 again. Only those whose bytes differ are kept here, so the
tests of surum-5 open the rest.
"""

from pathlib import Path

BURASI = Path(__file__).resolve().parent
ONCEKI = BURASI.with_name("surum-5")

exec((ONCEKI / "kaydet.py").read_text(encoding="utf-8"), {"__file__": str(BURASI / "kaydet.py")})
for yol in list(BURASI.rglob("*.*")):
    if yol.read_bytes() == (ONCEKI / yol.relative_to(BURASI)).read_bytes():
        yol.unlink()
(BURASI / "kayit").rmdir()
