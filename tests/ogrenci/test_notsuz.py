"""Right, wrong or not marked: the same in every format and on every machine, with its cause."""

import csv
import io
import json
import re

import pytest
from teslimler import COZUM, IKINCI, ILK, KOPYA, TABLOLAR, YANITLAR, defter, degistir, yaz
from yardim import python, surec

from mimari.komut import rapor
from mimari.ogrenci.kopya.metin import ISLEVLER
from mimari.ogrenci.odev.ornekler import ALISTIRMALAR

YANLIS = degistir(COZUM, "+ 6", "+ 4")
MATHSIZ = YANITLAR[1:]
ELULAR = {"elu": None, "elu_geri": None}
UCLULU = {"evrisim": None, "evrisim_geri": None}


def ozet(komut, klasor, icerik, ad="is.py"):
    yaz(klasor, {f"ali/{ad}": icerik})
    sonuc = rapor([komut, klasor, "--ozet"])
    [satir] = sonuc.tablolar["ozet"]
    return satir, sonuc.uyarilar


def kalanlar(satir):
    return {ad: satir[ad] for ad in ALISTIRMALAR if not satir[ad]}


@pytest.mark.parametrize(
    "kod",
    [
        degistir(COZUM, "import math", "import yuklu_degil as math"),
        degistir(COZUM, "import math", "from yuklu_degil import *").replace("math.", ""),
        re.sub("(def elu.*)", r"\1\n    import yuklu_degil", COZUM),
    ],
    ids=["import", "star", "inside"],
)
def test_a_library_that_this_machine_lacks_leaves_its_exercises_unmarked(tmp_path, kod):
    satir, [uyari] = ozet("alistirma", tmp_path, kod)
    assert kalanlar(satir) == ELULAR and satir["gecen"] is None
    assert "lacks what it imports: yuklu_degil; install" in uyari


@pytest.mark.parametrize(
    ("hucreler", "beklenen", "yer"),
    [
        (["!pip install a \\\n    b\nimport math", *MATHSIZ], ELULAR, "cell 2, line 2"),
        (
            ["!pip install a \\\n    b\nfrom math import *", COZUM.replace("math.", "")],
            ELULAR,
            "cell 2",
        ),
        ([COZUM, "print(]\nUCLULER.clear()", "UCLULER.pop()"], UCLULU, "cell 3, line 1"),
        (["ALTI = !echo 6", degistir(COZUM, "+ 6", "+ ALTI")], {"gorme_alani": None}, "cell 2"),
        (["ALTI = input()", degistir(COZUM, "+ 6", "+ ALTI")], {"gorme_alani": None}, "cell 2"),
        ([degistir(COZUM, "+ 6", "+ len(open('yok').read())")], {"gorme_alani": None}, "line 4"),
    ],
    ids=range(6),
)
def test_an_answer_that_needs_what_was_passed_over_is_not_marked(tmp_path, hucreler, beklenen, yer):
    satir, uyarilar = ozet("alistirma", tmp_path, defter(*hucreler), "odev.ipynb")
    assert kalanlar(satir) == beklenen and (satir["gecen"], uyarilar) == (None, [])
    assert yer in satir["neden"] and "NameError" not in satir["neden"]


@pytest.mark.parametrize(
    "hucreler",
    [
        ["import yuklu_degil", YANLIS, "assert gorme_alani(1) == 14", "print(gorme_alani(1"],
        ["def gorme_alani(d)\n    return 1", YANLIS],
        ["import yuklu_degil\ndef gorme_alani(d): return yuklu_degil.f(d)", YANLIS],
        [
            degistir(YANLIS, "    return 8", "    import os; os.getpid()\n    return 8"),
            "1 / gorme_alani(-0.5)",
        ],
    ],
    ids=range(4),
)
def test_a_wrong_answer_is_wrong_whatever_else_was_passed_over(tmp_path, hucreler):
    satir, uyarilar = ozet("alistirma", tmp_path, defter(*hucreler), "odev.ipynb")
    assert (kalanlar(satir), satir["gecen"], uyarilar) == ({"gorme_alani": False}, 8, [])


@pytest.mark.parametrize("bicim", ["csv", "excel", "json"])
@pytest.mark.parametrize("komut", ["alistirma", "alistirma --ozet", "ayikla", "ayikla --ozet"])
def test_a_missing_colon_is_empty_in_every_command_and_format(mimari, tmp_path, komut, bicim):
    yol = yaz(tmp_path, {"is.py": degistir(ILK + COZUM, "def izgara(no):", "def izgara(no)")})
    durum, cikti, _ = mimari.calistir(f"{komut} --bicim {bicim}", [yol])
    if bicim == "json":
        [satirlar] = json.loads(cikti)["tablolar"].values()
    else:
        satirlar = list(csv.DictReader(io.StringIO(cikti)))
    notlar = [
        s[ad] for s in satirlar for ad in ("gecti", "gecen", "dogru", "tam", "elu") if ad in s
    ]
    assert durum == 1 and set(notlar) == {None if bicim == "json" else ""}
    assert "line 25: SyntaxError" in satirlar[0]["neden"]


def test_the_row_of_a_copy_that_python_stops_in_says_where(tmp_path, hazir_tablolar):
    satir, _ = ozet("ayikla", tmp_path, degistir(KOPYA, "def kur(", "print(VERİ)\ndef kur("))
    assert satir["tam"] and re.match("Python stops at .*line 68: NameError", satir["neden"])


def test_the_sentence_above_the_first_table_may_leave_out_the_200(ayikla):
    eski = '"sinamada en sik sinif %.4f; egitim %d izgara" % (TABAN, len(EGT_E))'
    satirlar, metin = ayikla(degistir(ILK, eski, '"Sınamada en sık sınıf:", TABAN'))
    assert (satirlar[-1]["ad"], satirlar[-1]["gecti"]) == ("tablo 1", True)
    assert "other words" in metin
    satirlar, _ = ayikla(degistir(ILK, eski, '"Sınamada en sık sınıf:", 1 - TABAN'))
    assert (satirlar[-1]["ad"], satirlar[-1]["gecti"]) == ("tablo 1", False)


@pytest.mark.parametrize(
    "kod",
    [
        "def main():\n" + re.sub("(?m)^", "    ", ILK + IKINCI) + "\nmain()",
        re.sub(rf"\b({'|'.join(ISLEVLER)})\b(?=[(,])", lambda u: f"f{ISLEVLER.index(u[1])}", ILK),
    ],
    ids=["main", "other names"],
)
def test_a_copy_without_the_texts_names_at_the_top_is_not_marked(tmp_path, hazir_tablolar, kod):
    satir, _ = ozet("ayikla", tmp_path, kod)
    assert (satir["gecti"], satir["dogru"]) == (None, None)
    assert "at the top level" in satir["neden"] and "rename" not in satir["neden"]


def test_a_copy_that_needs_a_missing_library_is_not_marked(tmp_path, hazir_tablolar):
    kod = degistir(ILK, "import math", "import yuklu_degil as math")
    satir, [uyari] = ozet("ayikla", tmp_path, kod)
    assert satir["gecti"] is None and "line 2: ModuleNotFound" in satir["neden"]
    assert "yuklu_degil" in uyari


@pytest.mark.parametrize(
    "ek",
    [
        "print('∂L/∂z →')",
        "import io, sys; sys.stderr = io.StringIO()",
        "open('a', 'w').write('∂'); assert open('a', 'rb').read() == '∂'.encode()",
    ],
)
def test_the_machines_code_page_and_streams_change_no_mark(tmp_path, monkeypatch, ek):
    monkeypatch.setenv("PYTHONIOENCODING", "cp1254")
    kod = degistir(COZUM, "    return 8", f"    {ek}\n    return 8")
    assert ozet("alistirma", tmp_path, kod)[0]["gecen"] == 9


def test_the_zipapp_marks_from_a_relative_path(tmp_path):
    python("scripts/tek_dosya.py", tmp_path / "mimari.pyz")
    yaz(tmp_path, {"ali/odev.py": YANLIS, "ali/kopya.py": degistir(ILK, "0.42", "0.24")})
    kod = "import sys; sys.path.insert(0, 'mimari.pyz'); from mimari.komut import main; main()"
    assert surec("-S", "-c", kod, "alistirma", "ali", cwd=tmp_path)[1].startswith(b"8 of 9")
    assert b"IZ_ORANI is 0.24" in surec("-S", "-c", kod, "ayikla", "ali", cwd=tmp_path)[1]


def test_your_row_is_the_one_that_was_printed_in_that_place(ayikla):
    """With too large a step, every net ends at the baseline, as some of the lesson's do."""
    kod = re.sub(r"0\.[89]\d+  0\.[78]\d+      \+0\.\d+", "0.5950  0.5850      +0.0000", KOPYA)
    _, metin = ayikla(kod)
    dogrusu = TABLOLAR["tablo 3"][2]
    assert f"\n{dogrusu[:33]}  0.5950  0.5850      +0.0000\n{dogrusu}\n" in metin


@pytest.mark.parametrize(
    ("ad", "icerik", "neden"),
    [
        (
            "odev.py",
            degistir(
                COZUM,
                "    return {h: d * (z[h] > 0) for h, d in d_cikti.items()}",
                "    for h in d_cikti:\n        return {}",
            ),
            "relu_geri returned None for this input",
        ),
        ("odev.py", f"!pip install numpy\n{COZUM}", "line 1: only a notebook can run this line"),
        ("odev.ipynb", defter(COZUM, "sum = 0"), "sum is set at cell 3, line 1, which hides"),
        ("odev.ipynb", defter(COZUM, "UCLULER = 0"), "and again at cell 3, line 1"),
    ],
    ids=range(4),
)
def test_the_advice_leads_to_the_cause(tmp_path, ad, icerik, neden):
    assert neden in ozet("alistirma", tmp_path, icerik, ad)[0]["neden"]


@pytest.mark.parametrize(
    ("eski", "yeni", "seyrek"),
    [
        (
            "h: d * (z[h] > 0) for h, d in d_cikti.items()",
            "i: d_cikti[i] if z[i] > 0 else 0 for i in range(9)",
            True,
        ),
        ("d_z.get(h, 0) * x", "d_z[h] * x", True),
        ("dict.fromkeys(range(9), 0)", "{}", False),  # the dict that lacks the key is their own
        (
            "return {h: d * (z[h] > 0) for h, d in d_cikti.items()}",
            "d_z = {}\n    for h, d in d_cikti.items():\n        d_z[h] += d\n    return d_z",
            False,
        ),
    ],
)
def test_an_answer_that_reads_every_cell_of_a_gradient_is_told_of_get(tmp_path, eski, yeni, seyrek):
    satir, _ = ozet("alistirma", tmp_path, degistir(COZUM, eski, yeni))
    assert set(kalanlar(satir).values()) == {False}
    assert re.match(r"[\w, ]+: line \d+: KeyError: \d; ", satir["neden"])
    assert bool(re.search(r"leaves out .* slope is 0.*\.get.*\.items", satir["neden"])) == seyrek


def test_that_python_stops_in_a_copy_is_said_right_under_its_verdict(ayikla):
    hukum, notu, *kalani = ayikla(degistir(KOPYA, "def kur(", "1 / 0\ndef kur("))[1].split("\n")
    assert "agrees" in hukum and notu.startswith("Python stops at") and notu not in kalani


@pytest.mark.parametrize("dil", ["en", "tr"])
def test_a_class_fits_a_terminal_with_two_lines_for_each_who_falls_short(mimari, tmp_path, dil):
    odevler = [COZUM, YANLIS, COZUM.replace("return", "return 1 +"), "def elu(z)"]
    yaz(tmp_path, {f"Öğrenci Soyadı {no:02}/odev.py": odevler[no % 4] for no in range(8)})
    cikti = mimari.calistir(f"alistirma --ozet --dil {dil}", [tmp_path])[1].splitlines()
    assert max(map(len, cikti)) < 80 and len(cikti) <= 1 + 8 + 2 * 6 + 4
    assert [satir.split()[3:] for satir in cikti[1:5:3]] == [[*"+++++++++9"], [*"----------"]]
    assert cikti[2].split()[3:] == [*"x++++++++8"]
    assert [satir[:17] for satir in cikti[9:] if satir.startswith("Öğrenci")] == [
        f"Öğrenci Soyadı {no:02}" for no in range(8) if no % 4
    ]
