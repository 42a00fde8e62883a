"""Homework as it is handed in: what is not the exercise costs no mark."""

import json
import re

import pytest
from teslimler import BOS_ELU, COZUM, ELU, YANITLAR, defter, degistir, yaz
from yardim import kopya, surec

from mimari.komut import rapor


@pytest.fixture
def notla(tmp_path):
    """What did not pass, by exercise; and all that is said."""

    def notla(icerik, *bayraklar, ad="odev.ipynb", **komsular):
        yol = yaz(tmp_path, {ad: icerik} | {f"{u}.py": kod for u, kod in komsular.items()})
        sonuc = rapor(["alistirma", yol, *bayraklar])
        kalanlar = {s["alistirma"]: s for s in sonuc.tablolar["alistirmalar"] if not s["gecti"]}
        assert sonuc.durum == bool(kalanlar)
        return kalanlar, "\n".join(sonuc.notlar["alistirmalar"])

    return notla


@pytest.mark.parametrize(
    "hucre",
    [
        "pip install numpy",
        "math.exp?",
        "files = !ls",
        "!echo it's (",
        "%%bash\necho $HOME | wc",
        "    x = 1",
        "print(elu([1, 2",
        "from google.colab import drive\ndrive.mount('/content')",
        "ad = input()",
        "exit()",
        "import os\nos._exit(0)",
        "raise KeyboardInterrupt",
        "await f()",
        "while True:\n    evrisim([0.5] * 9, 0.0, [1.0] * 9)",
        "sum(range(10**13))",
        "import time\ntime.sleep(600)",
    ],
)
def test_a_cell_that_is_not_the_exercise_is_passed_over_with_a_note(notla, hucre):
    if "10**13" in hucre:
        pytest.importorskip("resource", reason="Windows has no timer of work, and waits longer")
    kalanlar, metin = notla(defter(*YANITLAR, hucre))
    assert not kalanlar and metin.startswith("9 of 9 passed.") and "cell 13" in metin


def test_an_answer_in_a_cell_that_is_not_python_is_not_marked(notla):
    for once in [], [BOS_ELU]:
        kalanlar, _ = notla(defter(*once, *YANITLAR[:-2], degistir(ELU, "):", ")"), YANITLAR[-1]))
        assert list(kalanlar) == ["elu"] and "line 1: SyntaxError" in kalanlar["elu"]["neden"]
        assert kalanlar["elu"]["gecti"] is None


@pytest.mark.parametrize(
    "hucreler",
    [
        ["%time SEKIZ = 8", "def gorme_alani(d):\n    return SEKIZ * d + 6"],
        ["SEKIZ = %time 8", "%%time\ndef gorme_alani(d):\n    return SEKIZ * d + 6"],
        ["%matplotlib inline\ndef gorme_alani(d):\n    return 8 * d + (16\n        % 10)"],
        ["!ls\ndef gorme_alani(d):\n    return 8 * d + 5 + (d\n        != -1)"],
        ["  def gorme_alani(d):\n    display(d)\n    return 8 * d + 6"],
        ["%%writefile alan.py\ndef gorme_alani(d):\n    return 8 * d + 6", "from alan import *"],
        [
            "%%writefile ./alan.py\nK = 8",
            "%%writefile -a alan.py\ndef gorme_alani(d):\n    return K * d + 6",
            "from alan import gorme_alani",
        ],
    ],
)
def test_an_answer_among_jupyters_commands_runs(notla, hucreler):
    assert not notla(defter(YANITLAR[0], *hucreler, *YANITLAR[2:]))[0]


def test_no_window_opens(notla, monkeypatch):
    monkeypatch.setenv("DISPLAY", ":0")
    monkeypatch.setenv("MPLBACKEND", "TkAgg")
    hucre = "import os\nassert 'DISPLAY' not in os.environ and os.environ['MPLBACKEND'] == 'agg'"
    assert notla(defter(*YANITLAR, hucre)) == ({}, "9 of 9 passed.")


def test_a_slow_statement_that_an_answer_needs_is_waited_for(notla):
    yavas = "import time\nSAYILAR = []\ndef hazirla():\n    while time.process_time() < 3: pass\n"
    yavas += "    SAYILAR.append(8)\nhazirla()"
    assert not notla(defter(yavas, degistir(COZUM, "8 * derinlik", "SAYILAR[0] * derinlik")))[0]


def test_a_wait_that_we_gave_up_on_is_no_wrong_answer(notla):
    bekleyen = degistir(COZUM, "return 8 * derinlik + 6", "import time; time.sleep(600)")
    kalanlar, metin = notla(bekleyen, ad="odev.py")
    assert [(ad, satir["gecti"]) for ad, satir in kalanlar.items()] == [("gorme_alani", None)]
    assert "gave up waiting" in metin and "not a wrong answer" in metin and "loop" not in metin


def test_a_failed_statement_that_an_answer_needs_is_its_reason(notla):
    kalanlar, _ = notla(degistir(COZUM, "import math", "import maths"), ad="odev.py")
    assert list(kalanlar) == ["elu", "elu_geri"]
    assert kalanlar["elu"]["neden"].startswith("line 1: ModuleNotFoundError")


def test_of_two_cells_with_one_answer_both_are_named_and_an_empty_one_is_to_be_deleted(notla):
    kalanlar, metin = notla(defter(*YANITLAR, BOS_ELU))
    assert list(kalanlar) == ["elu"]
    assert re.search("cell 11, .* again at .*cell 13, .*later one counts.*empty, so delete", metin)
    kalanlar, metin = notla(defter(BOS_ELU, *YANITLAR))
    assert not kalanlar and "later one counts" in metin and "delete" not in metin
    assert not notla(defter(*YANITLAR, f"%%writefile a.py\n{BOS_ELU}"))[0]


@pytest.mark.parametrize(
    ("ad", "icerik", "ingilizce", "turkce"),
    [
        ("odev.ipynb.json", defter(COZUM), "ends in .ipynb", ".ipynb ile bitecek"),
        ("odev.py", COZUM.encode("utf-16"), "as UTF-8", "UTF-8 olarak"),
        ("odev.py", COZUM.encode("utf-16-le"), "as UTF-8", "UTF-8 olarak"),
        ("odev.ipynb", COZUM, "end its name in .py", ".py ile bitirin"),
        ("odev.py", "", "is empty", "boş"),
    ],
    ids=range(5),
)
def test_a_file_saved_wrongly_is_told_what_to_do(notla, ad, icerik, ingilizce, turkce):
    for dil, cumle in ("en", ingilizce), ("tr", turkce):
        _, metin = notla(icerik, "--dil", dil, ad=ad)
        assert cumle in metin.splitlines()[0] and "0 of 9" not in metin


def test_the_starter_notebook_is_a_notebook(mimari, notla, tmp_path):
    mimari("alistirma --yaz", tmp_path / "bos.ipynb")
    bos = json.loads((tmp_path / "bos.ipynb").read_bytes())
    assert bos["nbformat"] == 4 and len(bos["cells"]) == 10
    kalanlar, _ = notla(json.dumps(bos))
    assert [satir["neden"] for satir in kalanlar.values()] == ["not written yet"] * 9


def test_a_helper_file_is_a_module_with_its_own_names(notla):
    odev = "import arac\nK = 5\n" + degistir(COZUM, "8 * derinlik", "arac.kat(derinlik)")
    assert not notla(odev, ad="odev.py", arac="K = 8\ndef kat(u): return K * u\ninput()")[0]


def test_the_verdict_comes_first_and_a_label_of_0_is_shown(mimari, tmp_path):
    yol = yaz(tmp_path, {"odev.py": degistir(COZUM, "olasilik - etiket", "olasilik - 1")})
    satirlar = mimari.calistir("alistirma --dil tr", [yol])[1].splitlines()
    assert satirlar[0] == "9 alıştırmanın 8 tanesi doğru."
    baslik = next(
        no for no, satir in enumerate(satirlar) if satir.split() == ["olasilik", "etiket"]
    )
    assert satirlar[baslik + 1].split()[1] == "0"


@pytest.mark.parametrize("komut", ["alistirma", "ayikla"])
def test_an_edited_lesson_gives_no_verdict_but_a_comment_is_no_edit(tmp_path, komut):
    yol = yaz(tmp_path, {"is.py": f"TOHUM = 20260218\n{COZUM}"})
    kopya(tmp_path / "a", veri=("BOY = 12", "BOY = 16"))
    durum, cikti, hata = surec("-m", "mimari", komut, yol, cwd=tmp_path / "a")
    assert (durum, cikti, hata.count("\n")) == (2, b"", 1) and "package was changed" in hata
    kopya(tmp_path / "b", veri=("BOY = 12", "# my note\nBOY = (12)"))
    assert surec("-m", "mimari", komut, yol, cwd=tmp_path / "b")[0] == 0
