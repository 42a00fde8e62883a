"""What several test files share."""

import json
import os
import shutil
import subprocess
import sys
from contextlib import contextmanager
from itertools import pairwise
from math import fsum
from operator import mul
from pathlib import Path
from urllib.parse import parse_qsl
from xml.etree import ElementTree

import pytest

from mimari.buyume import yukle
from mimari.buyume.olcek import Olcek
from mimari.buyume.temel.matris import Matris
from mimari.deney.kosum import Ayar, Kosum
from mimari.deney.yapi import Yapi
from mimari.sayfa.cevap import cevapla
from mimari.uretec import Uretec

KOK = Path(__file__).resolve().parents[1]
ALTIN = KOK / "tests" / "altin"
SPAWN = """
import multiprocessing, sys
from mimari.komut import main
multiprocessing.set_start_method("spawn")
sys.exit(main(sys.argv[1:]))
"""


def surec(*argumanlar, cwd=KOK, **ortam):
    """A new Python process's exit status, stdout and stderr."""
    komut = [sys.executable, *map(str, argumanlar)]
    sonuc = subprocess.run(komut, cwd=cwd, env=os.environ | ortam, capture_output=True, timeout=300)
    return sonuc.returncode, sonuc.stdout, sonuc.stderr.decode()


def python(*argumanlar, **secenekler):
    """The stdout of a new Python process, which must succeed and keep stderr empty."""
    durum, cikti, hata = surec(*argumanlar, **secenekler)
    assert (durum, hata) == (0, "")
    return cikti


def klasoru_kopyala(kaynak, hedef):
    # copytree's own way to copy a file needs CopyFile2, which Wine 8 lacks.
    shutil.copytree(kaynak, hedef, copy_function=shutil.copy, dirs_exist_ok=True)


def kopya(klasor, **degisiklikler):
    """A copy of the package as a student would edit it: module=(old text, new text)."""
    klasoru_kopyala(KOK / "mimari", klasor / "mimari")
    for ad, (eski, yeni) in degisiklikler.items():
        yol = klasor / "mimari" / f"{ad}.py"
        metin = yol.read_text(encoding="utf-8")
        assert eski in metin
        yol.write_text(metin.replace(eski, yeni), encoding="utf-8")
    return klasor


class DuzMatris:
    """The products of `Matris`, by their definitions and in full precision."""

    def carp(self, vektorler):
        return [[fsum(map(mul, satir, v)) for satir in self.satirlar] for v in vektorler]

    def devrik_carp(self, vektorler):
        return [[fsum(map(mul, sutun, v)) for sutun in zip(*self.satirlar)] for v in vektorler]

    def artilari_topla(self, paylar, vektorler):
        h = [[max(u, 0.0) for u in birim] for birim in DuzMatris.carp(self, vektorler)]
        return [fsum(map(mul, paylar, satir)) for satir in zip(*h)], h

    def suzerek_topla(self, v, suzgecler):
        return DuzMatris.devrik_carp(self, [[u * bool(s) for u, s in zip(v, f)] for f in suzgecler])


@contextmanager
def duz_carpim():
    """Central differences need more bits than the packed product keeps."""
    with pytest.MonkeyPatch.context() as yama:
        for ad in "carp", "devrik_carp", "artilari_topla", "suzerek_topla":
            yama.setattr(Matris, ad, getattr(DuzMatris, ad))
        yield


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


def kirilmasiz(metin):
    """A net with its biases moved off 0, and a grid for it."""
    ag = Kosum(Yapi.oku(metin), Ayar()).kur()
    for katman, sapma in zip(ag.katmanlar(), Uretec(1).agirliklar(99, 0.1)):
        katman.sapma = 0.15 + sapma
    return ag, Ayar().veri.egitim[3]


def ayarlar(adres):
    """An address's settings, as the page's script sends them."""
    return dict(parse_qsl(adres, keep_blank_values=True))


def sayfa_cevabi(adres, panel):
    """What the page is told about one panel."""
    return json.loads(cevapla(json.dumps({"adres": ayarlar(adres), "isler": [panel]})))[panel]


def cizgiler(sekil):
    """A chart's lines as points on the screen, under the names that its legend gives them."""
    ogeler = list(ElementTree.fromstring(sekil).iter())
    ilkler, sonuc = {}, {}
    for oge, sonraki in pairwise(ogeler):
        if oge.tag.endswith("polyline"):
            noktalar = [tuple(map(float, n.split(","))) for n in oge.get("points").split()]
            ilk = ilkler.setdefault(oge.get("stroke"), noktalar)
            if noktalar[0][0] == 16:
                sonuc[sonraki.text] = ilk
    return sonuc
