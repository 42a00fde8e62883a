"""`ayikla`, on a copy of our own that has the listing's names and shapes."""

import json
from pathlib import Path

import pytest
from yardim import ALTIN

KOPYA = Path(__file__).with_name("kopya.txt").read_text(encoding="utf-8")
TABLOLAR = [
    (ALTIN / f"{ad}.txt").read_text()
    for ad in ("gorme_alani", "ilk_katman_egimi", "derinlik_dogruluk")
]
BASAN = "".join(f"for satir in {t.splitlines()}:\n    print(satir)\n" for t in TABLOLAR)
ISLEVLER = ["uretec", "izgara", "karistir", "kur", "ileri", "geri", "egit", "dogruluk"]
ILK, IKINCI, UCUNCU = (
    KOPYA.replace("def geri", "@@def geri").replace("def indir", "@@def indir").split("@@")
)


@pytest.fixture
def ayikla(mimari, tmp_path):
    def ayikla(metin, *bayraklar):
        dosyalar = metin if isinstance(metin, dict) else {"kopya.py": metin}
        for ad, icerik in dosyalar.items():
            (tmp_path / ad).write_text(icerik, encoding="utf-8")
        durum, cikti, hata = mimari.calistir("ayikla --bicim json", [tmp_path, *bayraklar])
        belge = json.loads(cikti)
        satirlar = belge["tablolar"]["ayiklama"]
        assert hata == "" and all(s["gecti"] for s in satirlar[:-1])
        assert durum == (0 if satirlar[-1]["gecti"] else 1)
        return satirlar, "\n".join(belge["notlar"]["ayiklama"])

    return ayikla


def defter(*hucreler):
    kodlar = [{"cell_type": "code", "source": h.splitlines(True)} for h in hucreler]
    return json.dumps({"cells": [{"cell_type": "markdown", "source": "# Ödev"}, *kodlar]})


def test_a_whole_copy_passes_in_the_texts_order(ayikla):
    satirlar, notlar = ayikla(f"{KOPYA}print('deneme')\n{BASAN}")
    adlar = [s["ad"] for s in satirlar if s["gecti"]]
    assert adlar[:2] + adlar[10:18] == ["TOHUM", "M32", *ISLEVLER]
    assert adlar[18:] == ["HAM", "VERI", "EGT_E", "SIN_E", "TABAN", "tablo 1", "tablo 2", "tablo 3"]
    assert "1 printed line" in notlar and "Not typed" not in notlar


@pytest.mark.parametrize(
    "dosyalar",
    [
        {"mimari.py": ILK, "egim.py": IKINCI, "egit.py": UCUNCU},
        {
            "mimari.py": ILK,
            "egim.py": f"from mimari import *\n{IKINCI}",
            "egit.py": f"from egim import geri, EGT_E\n{UCUNCU}",
        },
        {"ders.ipynb": defter("%matplotlib inline\n!ls", ILK, f"%%time\n{IKINCI}", UCUNCU)},
    ],
    ids=["three", "imports", "notebook"],
)
def test_it_may_be_saved_in_any_of_these_ways(ayikla, dosyalar):
    satirlar, _ = ayikla(dosyalar)
    assert len(satirlar) == 23 and satirlar[-1]["gecti"]


def test_a_copy_typed_so_far_passes_and_is_told_what_is_left(ayikla):
    satirlar, notlar = ayikla(KOPYA.partition("def kur(")[0])
    assert satirlar[-1]["gecti"] and "not checked: kur, ileri, geri, egit, dogruluk" in notlar


@pytest.mark.parametrize(
    ("eski", "yeni", "ad", "neden"),
    [
        ("0.09", "0.9", "YOGUNLUK", "line 8: YOGUNLUK is 0.9, but should be 0.09"),
        ("20260218", "7", "TOHUM", "--tohum"),
        ("(M32 + 1)", "M32", "uretec", "line 13: the result[0] is"),
        ("zar() < 0.5", "zar() < 0.4", "izgara", "g["),
        ("while n > 1", "while n > 2", "karistir", "should be"),
        ("doldur(float, D + 1, KANAL),", "[[0.0] * KANAL] * (D + 1),", "kur", "two places"),
        ("max(pencere,", "max(pencere[::-1],", "ileri", "hav[0][0][0] is 3, but should be 0"),
        ("icler[t - 1].append(z)", "icler[t - 1].append(x)", "ileri", "icler[0]"),
        ("if deger > 0", "if deger >= 0", "geri", "should be"),
        ("db[0][k] += u", "db[0][k] += v", "geri", "line 121: NameError"),
        ("db[0][k] += u", "db[0][k] += u; P[1][0][k] += 1", "geri", "changes its input"),
        ("db[0][k] += u", "while u: pass", "geri", "line 121: no answer in time"),
        ("db[0][k] += u", "db[0][k] += (u", "geri", "line 121: SyntaxError"),
        ("db[0][k] += u", "import os; os._exit(0)", "geri", "ended the Python"),
        ("[p - y]], gadim", "[0]], gadim", "egit", "c[0] is 0.0"),
        (">= 0.5) == y", "> 0.5) == y", "dogruluk", "should be"),
        ("def ileri", "def ilerii", "ileri", "missing"),
        ("VERI[-200:]", "VERI[200:400]", "SIN_E", "line 60: SIN_E[0]"),
        ("range(500)))", "range(50)))", "HAM", "50 parts, but should have 500"),
        ("2.729e-03", "2.728e-03", "tablo 2", "2.728e-03"),
        (", '        8     8        183        70x70          100.0%'", "", "tablo 1", "70x70"),
    ],
)
def test_a_slip_is_traced(ayikla, eski, yeni, ad, neden):
    assert eski in KOPYA + BASAN
    satirlar, _ = ayikla((KOPYA + BASAN).replace(eski, yeni))
    assert (satirlar[-1]["ad"], satirlar[-1]["gecti"]) == (ad, False)
    assert neden in satirlar[-1]["neden"]


def test_the_example_can_be_pasted_and_shows_the_slip_and_no_table_runs(ayikla, tmp_path):
    yanlis = KOPYA.replace("dict(gelen) if atlama", "{} if atlama")
    satirlar, notlar = ayikla(f"{yanlis}print(open({str(tmp_path / 'iz')!r}, 'w'))")
    *hazirlik, ifade = notlar.splitlines()[2:]
    sonuclar = []
    for kod in yanlis, KOPYA:
        exec("\n".join([kod, *hazirlik]), adlar := {})
        sonuclar.append(eval(ifade, adlar))
    assert satirlar[-1]["ad"] == "geri" and sonuclar[0] != sonuclar[1]
    assert not (tmp_path / "iz").exists()


def test_another_seed_a_cells_line_and_files_that_are_no_copy(ayikla):
    assert ayikla(KOPYA.replace("20260218", "7"), "--tohum", 7)[0][-1]["gecti"]
    assert not ayikla("print(1)")[0][-1]["gecti"]
    assert "differs between" in ayikla({"kopya.py": KOPYA, "k.py": "YOGUNLUK = 1"})[1]
    dosyalar = {"kopya.py": "", "k.py": "", "d.ipynb": defter(ILK, IKINCI.replace("d * P", "P"))}
    assert "d.ipynb, cell 3, line 1: dK" in ayikla(dosyalar)[1]
