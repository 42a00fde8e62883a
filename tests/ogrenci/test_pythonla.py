"""Our verdict against what Python does with the same files, or IPython with the same notebook.

We differ on purpose in one case, `DURDURANLAR`: a statement that fails stops Python, and stops the
rest of its cell in IPython, but costs no mark here. There the oracle runs the files without it.
"""

import json
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import pytest
from teslimler import IKINCI, ILK, TABLOLAR, YANITLAR, defter, yaz

from mimari.komut import rapor
from mimari.uretec import Uretec

pytest.importorskip("IPython")

DURDURANLAR = ["input()", "import yuklu_degil", "print(tanimsiz)", "raise SystemExit"]
ZARARSIZLAR = ["print('deneme', 3)", "i = x = z = 0", "def main():\n    pass", "import random"]
HUCRELER = [  # that only a notebook may hold
    "pip list",
    "math.exp?",
    "dosyalar = !echo a",
    "%%bash\necho a",
    "    girintili = 1",
    "print([1, 2",
    "%time SURELI = 2",
    "%%writefile taslak.py\ndef elu(z):\n    return z",
    "print(tanimsiz)",
]
ODEV_HATALARI = [
    ("+ 6", "+ 4"),
    ("olasilik - etiket", "etiket - olasilik"),
    ("d_x[komsu] +=", "d_x[komsu] ="),
    ("z[h] > 0", "z[h] >= 0"),
    ("import math", "import cmath"),
    ("UCLULER = [", "UCLULER2 = ["),
    ("def elu(z):", "def elu(z)"),
    ("def atla_geri", "def atla_gerii"),
    ("u if u > 0 else math.exp(u) - 1", "max(u, 0) + min(math.exp(u) - 1, 0)"),
]
KOPYA_HATALARI = [
    ("0.42", "0.24"),
    ("300_000", "30_000"),
    ("if deger > 0", "if deger > 1"),
    ("dict(gelen) if atlama", "{} if atlama"),
    ("+ 23", "+ 3"),
    ("EGT_E[:80]", "EGT_E[:8]"),
    ("import math", "import time"),
    ("def kur(", "def kurr("),
    ("for k in range(KANAL):\n        gelen", "for k in range(KANAL)\n        gelen"),
    ("import *", "import kur, ileri"),
]
KAHIN = Path(__file__).with_name("kahin.py")


def sec(rastgele, secenekler):
    return secenekler[rastgele.tamsayi(len(secenekler))]


def teslim(rastgele, parcalar, hatalar, bicim):
    """The files as we get them, and as the oracle does."""
    parcalar = list(parcalar)
    if bicim == "aktaran":
        parcalar[1] = f"from mimari import *\n{parcalar[1]}"
    if rastgele.sayi() < 0.5:
        parcalar = [parca.replace(*hata) for hata in [sec(rastgele, hatalar)] for parca in parcalar]
    if bicim == "defter":
        if rastgele.sayi() < 0.3:  # cells that were run in another order, or typed again
            parcalar.insert(rastgele.tamsayi(len(parcalar)), parcalar.pop())
        if rastgele.sayi() < 0.2:
            parcalar.insert(rastgele.tamsayi(len(parcalar) + 1), "def elu(z):\n    return z")
        for _ in range(3):
            parcalar.insert(rastgele.tamsayi(len(parcalar) + 1), sec(rastgele, HUCRELER))
    durduran = sec(rastgele, DURDURANLAR)
    for _ in range(2):
        no = rastgele.tamsayi(len(parcalar))
        if parcalar[no] not in HUCRELER:
            parcalar[no] = f"{sec(rastgele, ['@@', *ZARARSIZLAR])}\n{parcalar[no]}"
    dosyalar = {"is.py": "\n\n".join(parcalar)}
    if bicim == "defter":
        dosyalar = {"is.ipynb": defter(*parcalar)}
    if bicim == "aktaran":
        dosyalar = dict(zip(("mimari.py", "egim.py"), parcalar))
    return [
        {ad: kod.replace("@@", yerine) for ad, kod in dosyalar.items()}
        for yerine in (durduran, "pass")
    ]


def hazirla(klasor, sayisi, tohum, parcalar, hatalar, bicimler):
    for no in range(sayisi):
        bicim = bicimler[no % len(bicimler)]
        bizim, onun = teslim(Uretec(tohum + no), parcalar, hatalar, bicim)
        yield yaz(klasor / f"bizim{no}", bizim), yaz(klasor / f"kahin{no}", onun)


def kahine_sor(cins, yollar):
    komut = [sys.executable, KAHIN, cins, *yollar]
    cikti = subprocess.run(komut, stdin=subprocess.DEVNULL, capture_output=True, check=True).stdout
    return json.loads(cikti.splitlines()[-1])


def test_homework_passes_just_where_python_gets_right_answers(tmp_path):
    teslimler = hazirla(tmp_path, 72, 0, YANITLAR, ODEV_HATALARI, ["dosya", "defter", "defter"])
    bizimkiler, onunkiler = zip(*teslimler)
    satirlar = rapor(["alistirma", *bizimkiler, "--surec", 2]).tablolar["alistirmalar"]
    gecenler = [
        [satir["alistirma"] for satir in satirlar if satir["dosya"] == str(yol) and satir["gecti"]]
        for yol in bizimkiler
    ]
    assert gecenler == kahine_sor("odev", onunkiler)
    assert {0, 7, 8, 9} <= set(map(len, gecenler))


def test_a_copy_passes_just_where_python_prints_the_tables(tmp_path, hazir_tablolar):
    bicimler = ["dosya", "defter", "aktaran"]
    bizimkiler, onunkiler = zip(
        *hazirla(tmp_path, 30, 900, [ILK, IKINCI], KOPYA_HATALARI, bicimler)
    )
    with ThreadPoolExecutor(2) as havuz:
        kahin = havuz.submit(kahine_sor, "kopya", onunkiler)
        hukumler = [rapor(["ayikla", yol.parent]).durum == 0 for yol in bizimkiler]
    dogrusu = {*TABLOLAR["tablo 1"], *TABLOLAR["tablo 2"]}
    assert hukumler == [dogrusu <= set(satirlar) for satirlar in kahin.result()]
    assert 10 <= sum(hukumler) <= 20
