"""A mark rests on evidence: what we fail to find is no zero, and what is missing still is."""

import re
import textwrap

import pytest
from teslimler import (
    ANA,
    BOS,
    BOS_ELU,
    COZUM,
    ELU,
    ELUSUZ,
    IKINCI,
    ILK,
    KOPYA,
    UCUNCU,
    YANITLAR,
    defter,
    degistir,
    kopya_satiri,
    sonuclar,
    yaz,
    yazili,
)
from yardim import surec

from mimari.komut import rapor
from mimari.ogrenci.odev.ornekler import ALISTIRMALAR

HEPSI = list(ALISTIRMALAR)
ELULAR = ["elu", "elu_geri"]
ALTILI = degistir(COZUM, "+ 6", "+ ALTI")
VEKTORLU = """
import numpy as np
@np.vectorize
def elu(u):
    return u if u > 0 else math.expm1(u)
"""
DENER = "try:\n    import yuklu_degil as math\nexcept ImportError:\n    "


NOTSUZLAR = {  # the files, the exercises that are not marked, and the place that is named
    "writefile": (
        {"odev.ipynb": defter(f"%%writefile odev.py\n{COZUM}", "!mimari alistirma odev.py")},
        HEPSI,
        "answers is set at cell 2, but %%writefile only saves",
    ),
    "timeit": (
        {"a.ipynb": defter(*YANITLAR[:-2], f"%%timeit\n{ELU}", YANITLAR[-1])},
        ["elu"],
        "cell 11",
    ),
    "markdown": (
        {"a.ipynb": yazili(f"```python\n{ELU}\n```", ELUSUZ)},
        ["elu"],
        "elu is set at .*cell 1,",
    ),
    "guide's import": (
        {"odev.py": COZUM + "from mimari.yigin import gorme_alani, kur"},
        ["gorme_alani"],
        "set at line 3, but .* from line 43",
    ),
    "stars": (
        {"odev.py": COZUM + "from mimari.yigin import *\nfrom mimari.egim import *"},
        HEPSI[:7],
        "set at line 3; line 6; [^|]* line 35, but [^|]* from line 43; line 44",
    ),
    "a helper's name": (
        {"odev.py": COZUM.replace("UCLULER", "KOMSULAR") + "from mimari.yigin import KOMSULAR"},
        ["evrisim", "evrisim_geri"],
        "KOMSULAR is set at line 16, but .* from line 43",
    ),
    "a result": ({"odev.py": COZUM + "elu = elu([1])"}, ["elu"], "line 38, but .* from line 43"),
    "starter below": ({"odev.py": COZUM + BOS_ELU}, ["elu"], "line 38, but .* from line 43"),
    "a cell for each": (
        {
            "a.ipynb": defter(
                "import math", *YANITLAR[1:-2], *(f"%%timeit\n{u}" for u in YANITLAR[-2:])
            )
        },
        ELULAR,
        "each of these answers is set at cell 11; cell 12, which is not run",
    ),
    "a helper's answer, and then ours": (
        {
            "odev.py": COZUM.replace(YANITLAR[1], "from y import *")
            + "from mimari.yigin import gorme_alani",
            "y.py": YANITLAR[1],
        },
        ["gorme_alani"],
        "gorme_alani is set at .*y.py, line 1, but .* from line 42",
    ),
    "run": (
        {"odev.ipynb": defter("%run yardimci.py", ALTILI), "yardimci.py": "\nALTI = 6"},
        ["gorme_alani"],
        "cell 3, line 4: NameError.*ALTI may be set by %run or %load at cell 2, line 1",
    ),
    "run, then a constant": (
        {"a.ipynb": defter("%run y.py\nALTI = UC * 2", ALTILI), "y.py": "UC = 3"},
        ["gorme_alani"],
        "cell 2, line 2: NameError.*UC may be set by %run",
    ),
    "load an answer": (
        {"a.ipynb": defter(degistir(COZUM, ELU, BOS_ELU), "# son\n%load y.txt")},
        ["elu"],
        "elu may be set by %run or %load at cell 3, line 2",
    ),
    "a step that another calls": (
        {
            "a.ipynb": yazili(
                YANITLAR[3], degistir(COZUM, YANITLAR[3], "def relu_geri(z, d): raise")
            )
        },
        ["relu_geri", "atla_geri"],
        "relu_geri is set at cell 1, .*line 10: RuntimeError.*relu_geri is set at cell 1, ",
    ),
    "written, imported and broken": (
        {"a.ipynb": defter(f"%%writefile odev.py\n{COZUM})", "from odev import *")},
        HEPSI,
        "odev.py, line 43: SyntaxError",
    ),
    "written, imported and under main": (
        {"a.ipynb": defter(f"%%writefile odev.py\n{ANA}    {COZUM}", "from odev import *")},
        ELULAR,
        "odev.py, line 40: NameError.*math is set at .*odev.py, line 2, which is not run",
    ),
    "main": (
        {"odev.py": f"{ANA}    {COZUM}"},
        ELULAR,
        "line 40: NameError.*math is set at line 2, which is not run",
    ),
    "main, star": (
        {"odev.py": f"{ANA}    from math import *" + COZUM[11:].replace("math.", "")},
        ELULAR,
        "line 40: NameError.*exp is set at line 2",
    ),
    "try": ({"odev.py": f"{DENER}print('yok')" + COZUM[11:]}, ELULAR, "line 1: .*yuklu_degil"),
    "try, None": ({"odev.py": f"{DENER}math = None" + COZUM[11:]}, ELULAR, "line 1: .*yuklu_degil"),
}


@pytest.mark.parametrize("verilen", ["class", "file"])
@pytest.mark.parametrize("ad", NOTSUZLAR)
def test_what_is_written_but_not_found_is_not_marked_and_its_place_is_named(tmp_path, ad, verilen):
    dosyalar, notsuzlar, yer = NOTSUZLAR[ad]
    kalanlar, neden = sonuclar(tmp_path, dosyalar, verilen)
    assert kalanlar == dict.fromkeys(notsuzlar)
    assert re.search(yer, neden) and "not written" not in neden


YANLISLAR = {  # the files, the exercise that is wrong, and what is said
    "starter": ({"odev.py": ELUSUZ + BOS_ELU}, "elu", "not written yet"),
    "deleted": ({"odev.py": ELUSUZ}, "elu", "not written yet"),
    "None": ({"odev.py": ELUSUZ + "elu = None"}, "elu", "not written yet"),
    "comment": ({"odev.py": ELUSUZ + textwrap.indent(ELU, "# ")}, "elu", "not written yet"),
    "string": ({"odev.py": f"{ELUSUZ}'''\n{ELU}\n'''"}, "elu", "not written yet"),
    "only ours": (
        {"odev.py": COZUM.replace(YANITLAR[1], "from mimari.yigin import gorme_alani")},
        "gorme_alani",
        "not written yet",
    ),
    "a spare starter": (
        {"a.ipynb": defter(ELUSUZ, f"%%writefile b.py\n{BOS}"), "odev.txt": BOS, "ilk.py": BOS},
        "elu",
        "not written yet",
    ),
    "a test of it": ({"odev.py": ELUSUZ, "dene.py": "from odev import elu"}, "elu", "not written"),
    "prose": (
        {"odev.py": ELUSUZ, "oku.md": "Bir not:\nelu = yeni işlev"},
        "elu",
        "not written yet",
    ),
    "misspelt": ({"odev.py": COZUM.replace("def elu(", "def eluu(")}, "elu", "if eluu"),
    "misspelt read": ({"odev.py": f"ALTII = 6\n{ALTILI}"}, "gorme_alani", "NameError"),
    "another's local": (
        {"odev.py": f"def f():\n    ALTI = 6\n{ALTILI}"},
        "gorme_alani",
        "NameError",
    ),
    "nested": (
        {"odev.py": ELUSUZ + textwrap.indent(ELU, "    ")},
        "elu",
        "stands inside elu_geri",
    ),
    "removed": ({"odev.py": f"ALTI = 6\n{ALTILI}del ALTI"}, "gorme_alani", "line 5: NameError"),
    "a helper's variable": (
        {"odev.py": f"import y\n{ALTILI}", "y.py": f"{ANA}    ALTI = 6"},
        "gorme_alani",
        "line 5: NameError",
    ),
    "a name that the written file lacks": (
        {"a.ipynb": defter("ALTI = 6", f"%%writefile odev.py\n{ALTILI}", "from odev import *")},
        "gorme_alani",
        "odev.py, line 4: NameError",
    ),
    "wrong, beside %run": (
        {"a.ipynb": defter("%run y.py", COZUM.replace(") - 1", ")"))},
        "elu",
        "should be",
    ),
    "%load_ext": ({"a.ipynb": defter("%load_ext a", ALTILI)}, "gorme_alani", "NameError"),
    "wrong, with an import under main": (
        {"odev.py": COZUM.replace(") - 1", ")") + f"{ANA}    import math"},
        "elu",
        "should be",
    ),
    "later and wrong, with an import inside": (
        {"odev.py": COZUM + "def elu(z):\n    import math\n    return z"},
        "elu",
        "later one counts",
    ),
    "later and wrong": ({"odev.py": COZUM + "def elu(z): return z"}, "elu", "later one counts"),
    "wrong, with imports": (
        {"odev.py": COZUM.replace(") - 1", ")") + "import math", "ciz.py": "import math"},
        "elu",
        "should be",
    ),
}


@pytest.mark.parametrize("ad", YANLISLAR)
def test_what_is_truly_missing_or_wrong_keeps_its_number(tmp_path, ad):
    dosyalar, yanlis, cumle = YANLISLAR[ad]
    kalanlar, neden = sonuclar(tmp_path, dosyalar, "class")
    assert kalanlar == {yanlis: False} and cumle in neden


def test_a_slip_whose_name_is_set_under_main_is_told_what_python_said_first(tmp_path):
    kod = f"{ANA}    print(1)\n\n    x = [1, 2]\n" + degistir(COZUM, "for u in z", "for u in x")
    kalanlar, neden = sonuclar(tmp_path, {"odev.py": kod}, "file")
    assert kalanlar == {"elu": None}
    assert neden.startswith("line 43: NameError: name 'x' is not defined;")
    assert neden.endswith(". x is set at line 4, which is not run") and "top level" not in neden


@pytest.mark.parametrize("dil", ["en", "tr"])
@pytest.mark.parametrize(
    ("dosyalar", "sozcuk"),
    [
        ({"a.ipynb": defter(f"%%writefile odev.py\n{COZUM}")}, "%%writefile"),
        ({"a.ipynb": defter(*(f"%%writefile -a odev.py\n{u}" for u in YANITLAR))}, "import *"),
        ({"a.ipynb": yazili(f"```python\n{COZUM}```")}, "1"),
        ({"a.ipynb": defter(BOS, "%run son.txt")}, "%run"),
        ({"odev.py": ANA + textwrap.indent(COZUM, "    ")}, "42"),
        ({"odev.py": COZUM + BOS}, "41"),
    ],
    ids=range(6),
)
def test_nine_answers_with_one_cause_get_one_short_sentence(tmp_path, dosyalar, sozcuk, dil):
    yaz(tmp_path / "ali", dosyalar)
    [satir] = rapor(["alistirma", tmp_path, "--ozet", "--dil", dil]).tablolar["ozet"]
    assert {satir[ad] for ad in HEPSI} == {None}
    assert sozcuk in satir["neden"] and "|" not in satir["neden"] and len(satir["neden"]) < 320


@pytest.mark.parametrize(
    "dosyalar",
    [
        {"odev.py": ELUSUZ + "from numpy_elu import elu", "numpy_elu.py": f"import math\n{ELU}"},
        {"odev.py": ELUSUZ + "from paket.e import elu", "paket/e.py": f"import math\n{ELU}"},
        {"odev.py": f"{ELUSUZ}{BOS_ELU}\nfrom y import *", "y.py": f"import math\n{ELU}"},
        {"odev.py": COZUM + "elu.__module__ = 'mimari.yigin'"},
        {"odev.py": COZUM + "from mimari import yigin\nelu = yigin.relu = lambda z, f=elu: f(z)"},
        {"odev.py": ELUSUZ + VEKTORLU},
        {
            "odev.py": degistir(COZUM, YANITLAR[1], "from mimari import alan as gorme_alani"),
            "mimari.py": "def alan(d): return 8 * d + 6",
        },
    ],
    ids=range(7),
)
def test_a_function_is_the_students_whatever_its_module_is_called(tmp_path, dosyalar):
    if "import numpy as" in dosyalar["odev.py"]:
        pytest.importorskip("numpy")
    assert sonuclar(tmp_path, dosyalar, "file")[0] == {}


def test_a_function_of_any_installed_library_is_not_the_students(tmp_path, monkeypatch):
    yaz(tmp_path, {"site-packages/sinir_agi.py": "def elu(z, alfa): pass"})
    monkeypatch.setenv("PYTHONPATH", str(tmp_path / "site-packages"))
    dosyalar = {"odev.py": COZUM + "from sinir_agi import elu"}
    assert sonuclar(tmp_path, dosyalar, "file")[0] == {"elu": None}


@pytest.mark.parametrize(
    ("dosyalar", "neden"),
    [
        ({"egim.py": IKINCI}, "mimari.py defines is here"),
        ({"egim.py": f"from mimari import *\n{IKINCI}"}, "mimari.py defines is here"),
        ({"egit.py": f"{UCUNCU}tohum = TOHUM + 11"}, "mimari.py defines is here; the text's"),
        ({"mimari.py": ILK, "egit.py": UCUNCU}, "egim.py defines is here"),
        ({"mimari.py": "import math"}, "mimari.py: none of the text's names"),
        (
            {"d.ipynb": defter(f"%%writefile mimari.py\n{KOPYA}")},
            "uretec is set at .*cell 2, but %%writefile",
        ),
        ({"d.ipynb": yazili(f"```\n{KOPYA}```")}, "uretec is set at .*cell 1"),
        ({"d.ipynb": defter(f"%%writefile mimari.py\n{ILK}", IKINCI)}, "TOHUM is set at .*cell 2"),
        ({"d.ipynb": defter(ILK, f"%%writefile egim.py\n{IKINCI}")}, "geri is set at .*cell 3"),
        ({"d.ipynb": defter("%run ilk.txt", IKINCI)}, "TOHUM may be set by %run"),
        ({"k.py": ILK.replace("import math", f"{DENER}pass")}, "yuklu_degil"),
    ],
    ids=range(11),
)
def test_a_copy_that_is_not_all_here_is_not_marked(tmp_path, hazir_tablolar, dosyalar, neden):
    satir = kopya_satiri(tmp_path, dosyalar)
    assert (satir["gecti"], satir["dogru"]) == (None, None) and re.search(neden, satir["neden"])


@pytest.mark.parametrize("tablo", ["for tohum in 1, 2:\n    kur(0, tohum), VERI", "tohum = 1"])
def test_a_slip_to_a_name_that_is_set_later_fails_in_one_file_as_in_three(ayikla, tmp_path, tablo):
    ilk = degistir(ILK, "no + TOHUM", "no + tohum")
    tek, metin = ayikla({"mimari.py": ilk + IKINCI + UCUNCU + tablo})
    durdugu = re.findall(r"line (\d+)", surec("mimari.py", cwd=tmp_path)[2])[-1]
    assert (tek[-1]["ad"], tek[-1]["gecti"], tek[-1]["satir"]) == ("izgara", False, int(durdugu))
    assert metin.count("NameError") == 1 and "Python stops" not in metin
    assert tek == ayikla({"mimari.py": ilk, "egim.py": IKINCI, "egit.py": UCUNCU + tablo})[0]


def test_python_stops_only_once(ayikla):
    _, metin = ayikla(ILK + "1 / 0\n[][0]\n")
    assert re.findall(r"Python stops at \S+ line \d+: (\w+)", metin) == ["ZeroDivisionError"]
    assert "IndexError" in metin
