"""What several test files share."""

import os
import subprocess
import sys
from pathlib import Path

import pytest

from mimari.buyume import yukle
from mimari.buyume.olcek import Olcek
from mimari.uretec import Uretec

KOK = Path(__file__).resolve().parents[1]
ALTIN = KOK / "tests" / "altin"


def python(*argumanlar, cwd=KOK, **ortam):
    """The stdout of a new Python process, which must succeed and keep stderr empty."""
    sonuc = subprocess.run(
        [sys.executable, *map(str, argumanlar)],
        cwd=cwd,
        env=os.environ | ortam,
        capture_output=True,
        timeout=300,
    )
    assert (sonuc.returncode, sonuc.stderr) == (0, b"")
    return sonuc.stdout


def egim_uyusmali(kayip, vektorler, egimler, h=1e-4):
    """Compare gradients with central differences, without the project's own checker."""
    for w, egim in zip(vektorler, egimler, strict=True):
        sayisal = []
        for i, asil in enumerate(w):
            f = []
            for k in (-2, -1, 1, 2):
                w[i] = asil + k * h
                f.append(kayip())
            w[i] = asil
            sayisal.append((f[0] - 8 * f[1] + 8 * f[2] - f[3]) / (12 * h))
        assert egim == pytest.approx(sayisal, rel=1e-6, abs=1e-12 / h)


def yumaklar(n=30, ozellik=3, sinif=3, tohum=1, aralik=2.0):
    """n rows in Gaussian clouds, one for each class."""
    rastgele = Uretec(tohum)
    merkezler = [rastgele.normaller(ozellik, aralik) for _ in range(sinif)]
    y = [i % sinif for i in range(n)]
    return [[m + e for m, e in zip(merkezler[k], rastgele.normaller(ozellik, 1))] for k in y], y


def bolme_ornekleri():
    """Two-group problems, as (rows, groups, new rows). Digits has constant columns."""
    kumeler = {}
    for ad, bir in ("cancer", "benign"), ("wine", "class_1"), ("digits", "0"):
        kume = yukle(ad)
        kumeler[ad] = kume.x[:900], [int(etiket == bir) for etiket in kume.y[:900]]
    x, y = yumaklar(300, 4, 2, aralik=0.6)
    kumeler["dogrudas"] = [[*satir, satir[0] - 2 * satir[1], 0.7] for satir in x], y
    ornekler = {}
    for ad, (x, y) in kumeler.items():
        # Scaled by the training rows, as in the protocol: a column that is constant at anything
        # but 0 makes scikit-learn magnify its own rounding error.
        x = Olcek(x[::3] + x[1::3]).uygula(x)
        ornekler[ad] = x[::3] + x[1::3], y[::3] + y[1::3], x[2::3]
    return ornekler
