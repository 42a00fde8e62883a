import ast
import json
import math
import re
import sys
from inspect import signature

import pytest
from teslimler import COZUM, denetle

from mimari import egim, yigin
from mimari.ogrenci.odev.denetim import dene
from mimari.ogrenci.odev.ek import Ek
from mimari.ogrenci.odev.islev import CINSLER, bicimle
from mimari.ogrenci.odev.ornekler import ALISTIRMALAR, ornekler
from mimari.uretec import Uretec

HATALAR = [  # (old text, new text, the exercise that must fail, and what it is told)
    ("+ 6", "+ 4", "gorme_alani", "line 3: kenar is"),
    ("olasilik - etiket", "etiket - olasilik", "kayip_geri", "d_logit is"),
    ("olasilik - etiket", "math.nan", "kayip_geri", "is nan"),
    ("olasilik - etiket", "round(olasilik - etiket, 2)", "kayip_geri", "should be"),
    ("x.index(max(x))", "8 - x[::-1].index(max(x))", "genel_havuz_geri", "d_x["),
    ("x.index(max(x))", "([0] + x).index(max([0] + x)) - (max(x) > 0)", "genel_havuz_geri", "d_x["),
    ("z[h] += cekirdek[yer]", "z[h] += cekirdek[8 - yer]", "evrisim", "z["),
    ("[sapma] * 9", "[0.5] * 9", "evrisim", "z[0]"),
    ("d_x[komsu] +=", "d_x[komsu] =", "evrisim_geri", "d_x["),
    ("return d_cikti,", "return {},", "atla_geri", "d_x["),
    ("d_cikti, relu_geri(z,", "d_cikti, relu_geri([u or 1 for u in z],", "atla_geri", "d_z["),
    ("[u if u > 0 else", "[u if u > 0.1 else", "elu", "x["),
    (
        "[u if u > 0 else math.exp(u) - 1 for u in z]",
        "z if z > 0 else math.exp(z) - 1",
        "elu",
        "39: TypeError: '>' not supported between instances of 'list' and 'int'; elu is written",
    ),
    ("math.exp(min(0, z[h]))", "1 / 0", "elu_geri", "line 42: ZeroDivisionError"),
    ("math.exp(min(0, z[h]))", "min(1, math.exp(z[h]))", "elu_geri", "overflows past 709"),
    ("u if u > 0 else math.exp(u) - 1", "max(u, 0) + min(math.exp(u) - 1, 0)", "elu", "709"),
    ("def evrisim(", "def evrişim(", "evrisim", "if evrişim (line 22) is meant for it"),
    (
        "return d_cikti, relu_geri(z, d_cikti)",
        "return d_cikti",
        "atla_geri",
        "return 2 things: d_x (a dict",
    ),
    ("def elu(z):\n", "def elu(z):\n    import os; os._exit(0)\n", "elu", "ended the Python"),
    ("def elu(z):\n", "def elu(z):\n    input()\n", "elu", "EOFError"),
    ("def evrisim(", "def baska(", "evrisim", "not written yet"),
]


def yaz(klasor, metin, ad="odev.py"):
    (klasor / ad).write_text(metin, encoding="utf-8")
    return klasor / ad


@pytest.mark.parametrize("ad", ALISTIRMALAR)
def test_an_exercises_declaration_is_true_of_its_right_function(ad):
    dogrusu, girdiler, sonuclar, aciklama = ALISTIRMALAR[ad]
    zorunlular = [p.name for p in signature(dogrusu).parameters.values() if p.default is p.empty]
    assert list(girdiler) == zorunlular and aciklama
    assert sonuclar and set(sonuclar.values()) <= CINSLER.keys()
    hepsi = list(ornekler(ad))
    for _, dogru in hepsi:
        assert isinstance(dogru, tuple) == (len(sonuclar) > 1)
        assert all(map(math.isfinite, sayilari(bicimle(dogru, sonuclar))))
    assert len({str(dogru) for _, dogru in hepsi}) > 9  # or a constant would pass


def sayilari(deger):
    if isinstance(deger, float):
        return [deger]
    parcalar = deger.values() if isinstance(deger, dict) else deger
    return [sayi for parca in parcalar for sayi in sayilari(parca)]


def test_an_answer_of_the_wrong_shape_is_told_the_right_one(mimari, tmp_path):
    kod = "".join(f"def {ad}(*u): return 'metin'\n" for ad in ALISTIRMALAR)
    [kalanlar] = denetle(mimari, tmp_path, kod)
    assert all(f"{ad} must return" in kalanlar[ad] for ad in ALISTIRMALAR)
    assert kalanlar["gorme_alani"].endswith("must return a number")
    parcalar = "d_cekirdek (a list of 9 numbers), d_sapma (a number), d_x (a dict from cell"
    assert f"must return 3 things: {parcalar}" in kalanlar["evrisim_geri"]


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


@pytest.mark.parametrize(
    ("eski", "yeni"),
    [
        ("8 * derinlik + 6", "gorme_alani(derinlik - 1) + 8 if derinlik else 6"),
        ("math.exp(min(0, z[h]))", "(1 if z[h] > 0 else elu(z)[h] + 1)"),
    ],
)
def test_a_right_answer_in_other_words_passes(mimari, tmp_path, eski, yeni):
    assert eski in COZUM and denetle(mimari, tmp_path, COZUM.replace(eski, yeni)) == [{}]


def test_an_endless_loop_or_a_broken_file_stops_nothing_else(mimari, tmp_path):
    donen = COZUM.replace("return 8 * derinlik + 6", "while True: pass")
    icerde, ustte, bozuk, dogru = denetle(
        mimari, tmp_path, donen, "while True: pass", "def (", COZUM
    )
    assert list(icerde) == ["gorme_alani"] and "endless loop" in icerde["gorme_alani"]
    assert (len(ustte), len(bozuk), dogru) == (9, 9, {}) and "line 1: SyntaxError" in bozuk["elu"]


DEGISIMLER = [
    ["+", "-", "*"], ["+=", "-=", "="],
    [">", ">=", "<", "<="], ["max", "min", "sum"], ["and", "or"],
    ["exp", "expm1"], ["i", "j"], ["a", "b"], ["h", "yer", "komsu"], ["olasilik", "etiket"],
    ["x", "cekirdek", "z"], ["d_x", "d_z", "d_cekirdek"], ["values", "keys"], ["d", "h"],
]  # fmt: skip


def degisenler(metin):
    """Every change of one token that still parses."""
    for simge in re.finditer(r"[-+<>]=|\w+|\S", metin):
        yeniler = [u for grup in DEGISIMLER if simge[0] in grup for u in grup if u != simge[0]]
        if simge[0].isdigit():
            yeniler = [int(simge[0]) + fark for fark in (-1, 1, 0.1, 1e-4)]
        if simge[0] in ("sapma", "d_tepe", "d", "etiket", "derinlik"):
            yeniler += [0, 0.5, 1]
        for yeni in yeniler:
            degisen = f"{metin[: simge.start()]}{yeni}{metin[simge.end() :]}"
            try:
                compile(degisen, "", "exec")
            except SyntaxError:
                continue
            yield degisen


def davranisi(metin):
    """What each function does on inputs that owe nothing to the checker's."""
    r, adlar, sonuclar = Uretec(5), {}, {}
    try:
        exec(metin, adlar)
    except Exception:
        return {}

    def sayi():
        return (r.tamsayi(5) - 2) * [1, 1, 1, 1e-5, 0.03, 7, r.sayi()][r.tamsayi(7)]

    def duz(u):
        if isinstance(u, dict):
            return [duz(u.get(h, 0)) for h in {*range(9), *(h for h in u if u[h])}]
        return list(map(duz, u)) if isinstance(u, list | tuple) else round(u, 10)

    for ad in ALISTIRMALAR:
        r, sonuclar[ad] = Uretec(6), []
        for _ in range(150):
            ozel = {"derinlik": r.tamsayi(40), "olasilik": r.sayi(), "etiket": r.tamsayi(2)}
            ozel |= {"sapma": sayi(), "d_tepe": sayi()}
            ozel["d_z"] = ozel["d_cikti"] = {r.tamsayi(9): sayi() for _ in range(5)}
            isimler = re.search(rf"def {ad}\((.*)\)", COZUM)[1].split(", ")
            try:
                sonuclar[ad].append(
                    duz(adlar[ad](*(ozel.get(u, [sayi() for _ in range(9)]) for u in isimler)))
                )
            except Exception:
                sonuclar[ad] = None
                break
    return sonuclar


@pytest.mark.filterwarnings("ignore::SyntaxWarning")
def test_every_one_token_change_that_alters_behaviour_fails(tmp_path):
    cozum = COZUM.replace('    print("debugging")\n', "")
    dogrusu, sayisi = davranisi(cozum), 0
    for metin in degisenler(cozum):
        bu = davranisi(metin)
        with Ek(str(yaz(tmp_path, metin))) as ek:
            for ad in [ad for ad in ALISTIRMALAR if bu and bu[ad] != dogrusu[ad]]:
                assert dene(ek.islev(ad), ornekler(ad)).gecti is False, ast.unparse(
                    ast.parse(metin)
                )
        sayisi += bool(bu) and bu != dogrusu
    assert sayisi > 300


@pytest.mark.parametrize("son", ["input()", "import sys; sys.exit()", "relu_geri(1, 2)"])
def test_a_last_line_that_fails_costs_nothing_and_is_noted(mimari, tmp_path, son):
    yol = yaz(tmp_path, COZUM + son)
    cikti = " ".join(mimari("alistirma", yol).split())  # the path's length moves the line breaks
    assert re.search(r"^9 of 9.*line (43|11): \w+.*passed over", cikti)
    durum, _, hata = mimari.calistir("egim --derinlik 1 --ag duz:1:elu --ek", [yol])
    assert durum == 0 and "passed over" in hata


def test_a_partial_and_numpy_keys_work(mimari, tmp_path):
    pytest.importorskip("numpy")
    ek = "import functools, numpy\neski = elu_geri\n"
    ek += "def genel(k, z, d): return {numpy.int64(h): k * u for h, u in eski(z, d).items()}\n"
    yol = yaz(tmp_path, f"{COZUM}{ek}elu_geri = functools.partial(genel, 1)")
    assert "9 of 9" in mimari("alistirma", yol) and "evet" in mimari("denetle duz:1:elu --ek", yol)


def test_a_counterexample_is_drawn_as_maps_that_give_the_right_answer(mimari, tmp_path):
    yol = yaz(tmp_path, COZUM.replace("d_x[komsu] +=", "d_x[komsu] ="))
    resim = json.loads(mimari.calistir("alistirma --bicim json", [yol])[1])["notlar"][
        "alistirmalar"
    ][2]
    ust, alt = (parca.splitlines() for parca in resim.split("\n\n"))
    assert ust[0].split() == ["cekirdek", "x", "d_z"] and "the right d_x" in alt[0]

    def harita(satirlar, no):
        return [
            float(u.replace(".", "0") if u == "." else u)
            for s in satirlar[1:]
            for u in s.split()[3 * no :][:3]
        ]

    d_x = dict.fromkeys(range(9), 0.0)
    egim.evrisim_geri(
        yigin.Katman(harita(ust, 0)), harita(ust, 1), dict(enumerate(harita(ust, 2))), d_x
    )
    assert list(d_x.values()) == harita(alt, 1) != harita(alt, 0)


def test_files_by_folder_wildcard_and_notebook(mimari, tmp_path):
    (tmp_path / "b" / ".ipynb_checkpoints").mkdir(parents=True)
    defter = json.dumps({"cells": [{"cell_type": "code", "source": ["%time 1\n", COZUM]}]})
    yaz(tmp_path, COZUM.replace("+ 6", "+ 4"), "a.py")
    for ad in "b/c.ipynb", "b/.ipynb_checkpoints/c.ipynb", "d.docx":
        yaz(tmp_path, defter, ad)
    durum, cikti, hata = mimari.calistir("alistirma", [tmp_path])
    assert durum == 1 and cikti.startswith("17 of 18 passed") and "d.docx" in hata
    [c] = mimari.tablolar("alistirma --ozet", tmp_path / "*" / "*.ipynb")["ozet"]
    assert c["gecen"] == 9 and "evet" in mimari("denetle duz:1:elu --ek", c["dosya"])
    assert "no such file" in mimari.hata("alistirma", tmp_path / "*.txt")


@pytest.mark.skipif(sys.platform != "linux", reason="the memory limit is Linux's")
def test_a_list_that_grows_without_end_meets_the_limit(mimari, tmp_path):
    buyuyen = COZUM.replace(
        "return 8 * derinlik + 6", "x = []\n    while True: x.append(' ' * 99999 + str(derinlik))"
    )
    [kalanlar] = denetle(mimari, tmp_path, buyuyen)
    assert list(kalanlar) == ["gorme_alani"] and "512 MB" in kalanlar["gorme_alani"]
