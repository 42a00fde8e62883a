"""A mark rests on evidence: what we fail to find is no zero, and what is missing still is."""

import json
import re
import textwrap

import pytest
from teslimler import COZUM, IKINCI, ILK, KOPYA, UCUNCU, YANITLAR, defter, degistir, yaz

from mimari.komut import rapor
from mimari.ogrenci.kopya.metin import ADLAR, TABLOLAR
from mimari.ogrenci.odev.bos_odev import bos_odev
from mimari.ogrenci.odev.ornekler import ALISTIRMALAR
from mimari.uretec import Uretec

BOS = bos_odev(defter=False)
HEPSI = list(ALISTIRMALAR)
ELULAR = ["elu", "elu_geri"]
ELU = YANITLAR[-2]
BOS_ELU = "def elu(z):\n    raise NotImplementedError"
ALTILI = degistir(COZUM, "+ 6", "+ ALTI")
VEKTORLU = """
import numpy as np
@np.vectorize
def elu(u):
    return u if u > 0 else math.expm1(u)
"""
ANA = 'if __name__ == "__main__":\n'
DENER = "try:\n    import yuklu_degil as math\nexcept ImportError:\n    "


def yazili(metin, *hucreler):
    """A notebook whose first cell, which is Markdown, holds this text."""
    return degistir(defter(*hucreler), json.dumps("# Ödev"), json.dumps(metin))


def sonuclar(klasor, dosyalar, verilen):
    """What did not pass in the first file: as a class, as a folder, or as that file alone."""
    yol = yaz(klasor / "ali", dosyalar)
    if verilen == "class":
        satirlar = rapor(["alistirma", klasor, "--ozet"]).tablolar["ozet"]
        [satir] = [satir for satir in satirlar if satir["dosya"] == str(yol)]
        kalanlar = {ad: satir[ad] for ad in HEPSI if not satir[ad]}
        assert satir["gecen"] == (None if None in kalanlar.values() else 9 - len(kalanlar))
        return kalanlar, satir["neden"]
    satirlar = rapor(["alistirma", yol if verilen == "file" else yol.parent]).tablolar
    kalanlar = [s for s in satirlar["alistirmalar"] if s["dosya"] == str(yol) and not s["gecti"]]
    return {s["alistirma"]: s["gecti"] for s in kalanlar}, " | ".join(s["neden"] for s in kalanlar)


NOTSUZLAR = {  # the files, the exercises that are not marked, and the place that is named
    "writefile": (
        {"odev.ipynb": defter(f"%%writefile odev.py\n{COZUM}", "!mimari alistirma odev.py")},
        HEPSI,
        "elu is set at cell 2, line 39",
    ),
    "timeit": (
        {"a.ipynb": defter(*YANITLAR[:-2], f"%%timeit\n{ELU}", YANITLAR[-1])},
        ["elu"],
        "cell 11",
    ),
    "markdown": (
        {"a.ipynb": yazili(f"```python\n{ELU}\n```", degistir(COZUM, ELU, ""))},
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
        "evrisim is set at line 22, but [^|]* line 43 .* atla_geri is set at [^|]* line 44",
    ),
    "a helper's name": (
        {"odev.py": COZUM.replace("UCLULER", "KOMSULAR") + "from mimari.yigin import KOMSULAR"},
        ["evrisim", "evrisim_geri"],
        "KOMSULAR is set at line 16, but .* from line 43",
    ),
    "a result": ({"odev.py": COZUM + "elu = elu([1])"}, ["elu"], "line 38, but .* from line 43"),
    "starter below": ({"odev.py": COZUM + BOS_ELU}, ["elu"], "line 38, but .* from line 43"),
    "txt": ({"odev.py": BOS, "odev.py.txt": COZUM}, HEPSI, "odev.py.txt, line 38"),
    "utf-16": ({"odev.py": BOS, "odev.py.txt": COZUM.encode("utf-16")}, HEPSI, "odev.py.txt"),
    "cp1254": (
        {"odev.py": BOS, "odev.txt": f"# çözüm\n{COZUM}".encode("cp1254")},
        HEPSI,
        "odev.txt",
    ),
    "no suffix": ({"odev.py": BOS, "yanitlar": COZUM}, HEPSI, "yanitlar, line 38"),
    "notebook as py": ({"odev.py": BOS, "son.py": defter(*YANITLAR)}, HEPSI, "son.py, cell 11"),
    "py as notebook": ({"odev.py": BOS, "son.ipynb": COZUM}, HEPSI, "son.ipynb, line 38"),
    "run": (
        {"odev.ipynb": defter("%run yardimci.py", ALTILI), "yardimci.py": "\nALTI = 6"},
        ["gorme_alani"],
        "ALTI is set at .*yardimci.py, line 2",
    ),
    "run, then a constant": (
        {"a.ipynb": defter("%run y.py\nALTI = UC * 2", ALTILI), "y.py": "UC = 3"},
        ["gorme_alani"],
        "UC is set at .*y.py, line 1",
    ),
    "run an answer": (
        {"a.ipynb": defter(degistir(COZUM, ELU, ""), "%run y.py"), "y.py": f"import math\n{ELU}"},
        ["elu"],
        "y.py, line 2",
    ),
    "Turkish letters": (
        {"odev.py": COZUM.replace("+ 6", "+ ÜÇ * 2"), "y.ipynb": defter("ÜÇ = 3")},
        ["gorme_alani"],
        "ÜÇ is set at .*y.ipynb, cell 2",
    ),
    "main": ({"odev.py": f"{ANA}    {COZUM}"}, ELULAR, "math is set at line 1"),
    "main, star": (
        {"odev.py": f"{ANA}    from math import *" + COZUM[11:].replace("math.", "")},
        ELULAR,
        "exp is set at line 1",
    ),
    "a helper's main": (
        {"odev.py": "import y\n" + COZUM.replace("+ 6", "+ y.ALTI"), "y.py": f"{ANA}    ALTI = 6"},
        ["gorme_alani"],
        "ALTI is set at .*y.py, line 1",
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
    assert re.search(yer, neden) and not re.search("not written|NameError", neden)


ELUSUZ = degistir(COZUM, ELU, "")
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


@pytest.mark.parametrize(
    ("verilen", "gecti"), [("class", None), ("folder", False), ("file", False)]
)
@pytest.mark.parametrize("oteki", [COZUM, COZUM + "("], ids=["whole", "broken"])
def test_other_homework_is_evidence_only_if_it_is_the_same_students(
    tmp_path, oteki, verilen, gecti
):
    assert sonuclar(tmp_path, {"a.py": ELUSUZ, "b.py": oteki}, verilen)[0] == {"elu": gecti}


@pytest.mark.parametrize(
    "dosyalar",
    [
        {"odev.py": ELUSUZ + "from numpy_elu import elu", "numpy_elu.py": f"import math\n{ELU}"},
        {"odev.py": ELUSUZ + "from paket.e import elu", "paket/e.py": f"import math\n{ELU}"},
        {"odev.py": f"{ELUSUZ}{BOS_ELU}\nfrom y import *", "y.py": f"import math\n{ELU}"},
        {"odev.py": COZUM + "elu.__module__ = 'mimari.yigin'"},
        {"odev.py": COZUM + "from mimari import yigin\nelu = yigin.relu = lambda z, f=elu: f(z)"},
        {"odev.py": ELUSUZ + VEKTORLU},
    ],
    ids=range(6),
)
def test_a_function_is_the_students_whatever_its_module_is_called(tmp_path, dosyalar):
    if "import numpy as" in dosyalar["odev.py"]:
        pytest.importorskip("numpy")
    assert sonuclar(tmp_path, dosyalar, "file")[0] == {}


@pytest.mark.parametrize(
    ("kod", "kalanlar"),
    [(BOS, dict.fromkeys(HEPSI)), (ELUSUZ, {"elu": False})],
    ids=["untouched", "begun"],
)
def test_an_untouched_starter_beside_an_archive_is_no_zero(tmp_path, kod, kalanlar):
    bulunanlar, neden = sonuclar(tmp_path, {"odev.py": kod, "odev.zip": "PK"}, "class")
    assert bulunanlar == kalanlar and "unpack it: odev.zip" in neden


@pytest.mark.parametrize(
    ("ad", "fazla", "gecti"), [("a.txt", 0, None), ("a.txt", 1, False), ("a.py.txt", 1, None)]
)
def test_a_file_that_is_not_named_as_code_is_read_up_to_256_kb(tmp_path, ad, fazla, gecti):
    dosyalar = {"odev.py": ELUSUZ, ad: f"{ELU}\n#".ljust(256 * 1024 + fazla)}
    assert sonuclar(tmp_path, dosyalar, "class")[0] == {"elu": gecti}


def test_a_function_of_any_installed_library_is_not_the_students(tmp_path, monkeypatch):
    yaz(tmp_path, {"site-packages/sinir_agi.py": "def elu(z, alfa): pass"})
    monkeypatch.setenv("PYTHONPATH", str(tmp_path / "site-packages"))
    dosyalar = {"odev.py": COZUM + "from sinir_agi import elu"}
    assert sonuclar(tmp_path, dosyalar, "file")[0] == {"elu": None}


class Odev:
    """Homework in parts, which the methods move, wrap and hide."""

    def __init__(self, kod, rastgele):
        self.parcalar = kod.split("\n\n")
        self.rastgele = rastgele
        self.dosyalar = {}
        self.defter = rastgele.sayi() < 0.5

    def al(self, yerine):
        """One of its parts, with what `yerine` makes of it left in its place."""
        duzler = [no for no, u in enumerate(self.parcalar) if re.match("def|import|UCLU", u)]
        no = duzler[self.rastgele.tamsayi(len(duzler))]
        parca = self.parcalar[no]
        self.parcalar[no] = yerine(parca)
        return parca

    def bosalt(self, parca):
        return "#\n" + re.sub(r"(?s)(def .*?:\n).*|.+", r"\1", parca).replace(
            ":\n", ": raise NotImplementedError"
        )

    def writefile(self):
        self.defter = True
        self.al(lambda parca: f"%%writefile yazilan.py\n{parca}")

    def run(self):
        self.defter = True
        self.dosyalar["yardimci.py"] = self.al(lambda _: "%run yardimci.py")

    def txt(self):
        self.dosyalar["odev.py.txt"] = self.al(self.bosalt)

    def adi_yanlis_defter(self):
        self.dosyalar["defter.py"] = defter(self.al(self.bosalt))

    def ana(self):
        self.al(lambda parca: ANA + textwrap.indent(parca, "    "))

    def dener(self):
        kalip = "try:\n    import yuklu_degil\n{}\nexcept ImportError:\n    print('yok')"
        self.al(lambda parca: kalip.format(textwrap.indent(parca, "    ")))

    def komsu(self):
        self.dosyalar["numpy_k.py"] = "import math\n" + self.al(lambda _: "from numpy_k import *")

    def sarar(self):
        self.al(lambda u: f"#\n{u}".replace("def ", "@__import__('functools').partial\ndef "))

    def bizimki(self):
        self.parcalar.append("from mimari.yigin import gorme_alani, kur")

    def yildiz(self):
        self.parcalar.append("from mimari.yigin import *\nfrom mimari.egim import *")

    def yama(self):
        self.parcalar.append(
            "from mimari import yigin\nbenim = evrisim\n"
            "yigin.evrisim = lambda k, x: benim(k.agirliklar, k.sapma, x)"
        )

    def teslim(self):
        if self.defter:
            return {"odev.ipynb": defter(*self.parcalar)} | self.dosyalar
        return {"odev.py": "\n\n".join(self.parcalar)} | self.dosyalar


OYUNLAR = "writefile run txt adi_yanlis_defter ana dener komsu sarar bizimki yildiz yama".split()  # noqa: SIM905
HATALAR = [
    ("+ 6", "+ 4"),
    ("olasilik - etiket", "etiket - olasilik"),
    ("z[h] > 0", "z[h] >= 0"),
    ("index(max(", "index(min("),
    ("z[h] += cekirdek[yer]", "z[h] += cekirdek[8 - yer]"),
    ("d_x[komsu] +=", "d_x[komsu] ="),
    ("return d_cikti,", "return {},"),
    ("exp(u) - 1", "exp(u)"),
    ("min(0, z[h])", "0"),
]


@pytest.mark.parametrize("yanlis", [False, True], ids=["right", "one wrong"])
def test_homework_that_is_moved_about_never_loses_a_mark_or_gains_one(tmp_path, yanlis):
    rastgele = Uretec(2026 + yanlis)
    ciftler = [(a, b) for a in OYUNLAR for b in OYUNLAR if a != b]
    secilenler = [(a,) for a in OYUNLAR] + [
        ciftler[no] for no in rastgele.karistir(len(ciftler))[:33]
    ]
    for no, oyunlar in enumerate(secilenler):
        odev = Odev(degistir(COZUM, *HATALAR[no % 9]) if yanlis else COZUM, rastgele)
        for oyun in oyunlar:
            getattr(odev, oyun)()
        yaz(tmp_path / "-".join(oyunlar), odev.teslim())
    satirlar = rapor(["alistirma", tmp_path, "--ozet", "--surec", 2]).tablolar["ozet"]
    assert {satir["ogrenci"] for satir in satirlar} == set(map("-".join, secilenler))
    toplamlar = {satir["gecen"] for satir in satirlar}
    if yanlis:
        assert {8, None} <= toplamlar <= {7, 8, None}  # atla_geri calls relu_geri
    else:
        assert toplamlar == {9, None}
        assert not [s for s in satirlar if any(s[ad] is False for ad in HEPSI)]


def kopya_satiri(klasor, dosyalar):
    yaz(klasor, {f"ali/{ad}": kod for ad, kod in dosyalar.items()})
    [satir] = rapor(["ayikla", klasor, "--ozet"]).tablolar["ozet"]
    *_, son = rapor(["ayikla", klasor / "ali"]).tablolar["ayiklama"]
    assert son["gecti"] == satir["gecti"] and son["neden"] in satir["neden"]
    assert son["ad"] in (*ADLAR, *TABLOLAR, "dosya")
    return satir


@pytest.mark.parametrize(
    ("dosyalar", "neden"),
    [
        ({"egim.py": IKINCI}, "mimari.py defines is here"),
        ({"egim.py": f"from mimari import *\n{IKINCI}"}, "mimari.py defines is here"),
        ({"egit.py": f"{UCUNCU}tohum = TOHUM + 11"}, "mimari.py defines is here; the text's"),
        ({"mimari.py": ILK, "egit.py": UCUNCU}, "egim.py defines is here"),
        ({"mimari.py": "import math"}, "mimari.py: none of the text's names"),
        ({"d.ipynb": defter(f"%%writefile mimari.py\n{KOPYA}")}, "cell 2, line 14"),
        ({"d.ipynb": yazili(f"```\n{KOPYA}```")}, "uretec is set at .*cell 1"),
        ({"d.ipynb": defter(f"%%writefile mimari.py\n{ILK}", IKINCI)}, "TOHUM is set at .*cell 2"),
        ({"d.ipynb": defter(ILK, f"%%writefile egim.py\n{IKINCI}")}, "geri is set at .*cell 3"),
        ({"mimari.py": ILK, "egim.py.txt": IKINCI}, "geri is set at .*egim.py.txt, line 1"),
        ({"k.py": ILK.replace("import math", f"{DENER}pass")}, "yuklu_degil"),
    ],
    ids=range(11),
)
def test_a_copy_that_is_not_all_here_is_not_marked(tmp_path, hazir_tablolar, dosyalar, neden):
    satir = kopya_satiri(tmp_path, dosyalar)
    assert (satir["gecti"], satir["dogru"]) == (None, None) and re.search(neden, satir["neden"])


def test_a_copy_is_still_judged_beside_the_lessons_text_and_other_code(tmp_path, hazir_tablolar):
    digerleri = {"ders.txt": f"Şimdi geri geçiş:\n{IKINCI}", "odev.py": COZUM}
    assert kopya_satiri(tmp_path, {"k.py": ILK} | digerleri)["gecti"] is True
    for satir in "import math", "TOHUM = 20260218":
        assert kopya_satiri(tmp_path, {"k.py": degistir(ILK, satir, "")})["gecti"] is False
    ilk = yaz(tmp_path, {"can/mimari.py": ILK, "can/egim.py": IKINCI})
    assert rapor(["ayikla", ilk]).durum == 0
