"""The oracle of test_pythonla.py: Python and IPython themselves, with none of our code.

kahin.py odev FILE…     the exercises that each gets right
kahin.py kopya FILE…    the lines that each one's folder prints
"""

import contextlib
import io
import json
import math
import os
import random
import runpy
import subprocess
import sys
from pathlib import Path

from IPython.core.interactiveshell import InteractiveShell

# (the output's cell, the kernel's place, the input's cell)
BAGLAR = [
    (h, 3 * (k // 3 - h // 3 + 1) + k % 3 - h % 3 + 1, k)
    for h in range(9)
    for k in range(9)
    if abs(h // 3 - k // 3) < 2 and abs(h % 3 - k % 3) < 2
]


def ornekler():
    """For each exercise: its arguments, and the right result, from the definitions."""
    zar = random.Random(1)
    z, w, d = ([zar.choice([-900, -2, -0.5, 0, 0, 1, 3, 900]) for _ in range(9)] for _ in range(3))
    z[:3] = 0, 900, -2
    d[:3] = 1, 2, 3
    egim = dict(enumerate(d))
    relu = [u * (a > 0) for a, u in zip(z, d)]
    d_w = [sum(d[h] * z[k] for h, y, k in BAGLAR if y == yer) for yer in range(9)]
    d_x = [sum(d[h] * w[y] for h, y, k in BAGLAR if k == hucre) for hucre in range(9)]
    evrisim = [1 + sum(w[y] * z[k] for h, y, k in BAGLAR if h == hucre) for hucre in range(9)]
    return {
        "gorme_alani": ([5], 46),
        "kayip_geri": ([0.25, 1], -0.75),
        "relu_geri": ([z, egim], relu),
        "genel_havuz_geri": ([z, 2], [0, 2, 0, 0, 0, 0, 0, 0, 0]),
        "evrisim": ([w, 1, z], evrisim),
        "evrisim_geri": ([w, z, egim], [d_w, sum(d), d_x]),
        "atla_geri": ([z, egim], [d, relu]),
        "elu": ([z], [u if u > 0 else math.expm1(u) for u in z]),
        "elu_geri": ([z, egim], [u if a > 0 else u * math.exp(a) for a, u in zip(z, d)]),
    }


def duz(deger):
    if isinstance(deger, dict):
        deger = [deger.get(hucre, 0) for hucre in range(9)]
    return list(map(duz, deger)) if isinstance(deger, list | tuple) else round(deger, 9)


def defteri_calistir(yol):
    kabuk = InteractiveShell.instance()
    kabuk.reset()
    kabuk.run_line_magic("alias_magic", "--line pip pwd")  # so that `pip list` starts nothing
    os.chdir(yol.parent)
    for hucre in json.loads(yol.read_bytes())["cells"]:
        if hucre["cell_type"] == "code":
            kabuk.run_cell("".join(hucre["source"]))
    return kabuk.user_ns


def odev(yol):
    adlar = {}
    with contextlib.suppress(Exception), contextlib.redirect_stdout(io.StringIO()):
        adlar = defteri_calistir(yol) if yol.suffix == ".ipynb" else runpy.run_path(str(yol))
    gecenler = []
    for ad, (girdiler, dogrusu) in ornekler().items():
        with contextlib.suppress(Exception):
            if duz(adlar[ad](*girdiler)) == duz(dogrusu):
                gecenler.append(ad)
    return gecenler


def kopya(yol):
    if yol.suffix == ".ipynb":
        with contextlib.redirect_stdout(io.StringIO()) as cikti:
            defteri_calistir(yol)
        return cikti.getvalue().splitlines()
    son = yol.with_name("egim.py") if yol.stem == "mimari" else yol
    return subprocess.run([sys.executable, son], capture_output=True, text=True).stdout.splitlines()


if __name__ == "__main__":
    os.environ["IPYTHONDIR"] = str(Path(sys.argv[2]).parents[1])
    print(json.dumps([globals()[sys.argv[1]](Path(yol)) for yol in sys.argv[2:]]))
