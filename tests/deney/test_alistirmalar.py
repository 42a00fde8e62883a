import json

import pytest

from mimari.deney import odev

COZUM = """\
import math

def gorme_alani(derinlik):
    return 8 * derinlik + 6

def kayip_geri(olasilik, etiket):
    print("debugging")
    return olasilik - etiket

def relu_geri(z, d_cikti):
    return {h: d * (z[h] > 0) for h, d in d_cikti.items()}

def genel_havuz_geri(x, d_tepe):
    return {x.index(max(x)): d_tepe}

UCLULER = [
    (3 * i + j, 3 * a + b, 3 * (i + a - 1) + j + b - 1)
    for i in range(3) for j in range(3) for a in range(3) for b in range(3)
    if 0 < i + a < 4 and 0 < j + b < 4
]

def evrisim(cekirdek, sapma, x):
    z = [sapma] * 9
    for h, yer, komsu in UCLULER:
        z[h] += cekirdek[yer] * x[komsu]
    return z

def evrisim_geri(cekirdek, x, d_z):
    d_cekirdek, d_x = [0] * 9, dict.fromkeys(range(9), 0)
    for h, yer, komsu in UCLULER:
        d_cekirdek[yer] += d_z.get(h, 0) * x[komsu]
        d_x[komsu] += d_z.get(h, 0) * cekirdek[yer]
    return d_cekirdek, sum(d_z.values()), d_x

def atla_geri(z, d_cikti):
    return d_cikti, relu_geri(z, d_cikti)

def elu(z):
    return [u if u > 0 else math.exp(u) - 1 for u in z]

def elu_geri(z, d_cikti):
    return {h: d * min(1, math.exp(z[h])) for h, d in d_cikti.items()}
"""
HATALAR = [  # (old text, new text, the exercise that must fail, and what it is told)
    ("+ 6", "+ 4", "gorme_alani", "gorme_alani(0) gave 4, but should give 6"),
    ("olasilik - etiket", "etiket - olasilik", "kayip_geri", "gave 0.5, but should give -0.5"),
    ("olasilik - etiket", "math.nan", "kayip_geri", "gave nan"),
    ("(z[h] > 0)", "(z[h] >= 0)", "relu_geri", "should give {}"),
    ("x.index(max(x))", "8 - x[::-1].index(max(x))", "genel_havuz_geri", "should give {1: 2.0}"),
    ("z[h] += cekirdek[yer]", "z[h] += cekirdek[8 - yer]", "evrisim", "should give"),
    ("d_x[komsu] +=", "d_x[komsu] =", "evrisim_geri", "should give"),
    ("return d_cikti,", "return {},", "atla_geri", "should give"),
    ("min(1, math.exp(z[h]))", "1 / 0", "elu_geri", "line 42: ZeroDivisionError"),
    ("def elu(z):\n", "def elu(z):\n    import os; os._exit(0)\n", "elu", "ended the Python"),
    ("def elu(z):\n", "def elu(z):\n    input()\n", "elu", "EOFError"),
    ("def evrisim(", "def baska(", "evrisim", "not written yet"),
]


def denetle(mimari, klasor, *metinler):
    yollar = [klasor / f"{no}.py" for no in range(len(metinler))]
    for yol, metin in zip(yollar, metinler):
        yol.write_text(metin, encoding="utf-8")
    durum, cikti, _ = mimari.calistir("alistirma --bicim json --surec 2", yollar)
    satirlar = json.loads(cikti)["tablolar"]["alistirmalar"]
    assert len(satirlar) == 9 * len(yollar) and durum == (not all(s["gecti"] for s in satirlar))
    return [
        {s["alistirma"]: s["neden"] for s in satirlar if s["dosya"] == str(yol) and not s["gecti"]}
        for yol in yollar
    ]


def test_a_solution_passes_and_its_activation_trains(mimari, tmp_path):
    assert denetle(mimari, tmp_path, COZUM) == [{}]
    assert "evet" in mimari("denetle atlamali:2:elu --ek", tmp_path / "0.py")


@pytest.mark.parametrize("dil", ["en", "tr"])
def test_the_starter_file_passes_nothing(mimari, tmp_path, dil):
    mimari(f"alistirma --dil {dil} --yaz", tmp_path / "odev.py")
    [kalanlar] = denetle(mimari, tmp_path, (tmp_path / "odev.py").read_text(encoding="utf-8"))
    assert list(kalanlar.values()) == ["not written yet"] * 9


def test_a_mistake_fails_its_own_exercise_in_its_own_file(mimari, tmp_path):
    sonuclar = denetle(mimari, tmp_path, *(COZUM.replace(eski, yeni) for eski, yeni, *_ in HATALAR))
    for (*_, ad, neden), kalanlar in zip(HATALAR, sonuclar):
        assert list(kalanlar) == [ad] and neden in kalanlar[ad]


def test_an_endless_loop_or_a_broken_file_stops_nothing_else(mimari, tmp_path, monkeypatch):
    monkeypatch.setattr(odev, "SURE", 2.0)
    donen = COZUM.replace("return 8 * derinlik + 6", "while True: pass")
    icerde, ustte, bozuk, dogru = denetle(
        mimari, tmp_path, donen, "while True: pass", "def (", COZUM
    )
    assert list(icerde) == ["gorme_alani"] and "endless loop" in icerde["gorme_alani"]
    assert (len(ustte), len(bozuk), dogru) == (9, 9, {}) and "line 1: SyntaxError" in bozuk["elu"]
