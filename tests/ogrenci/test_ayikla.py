"""`ayikla`, on a copy of our own that has the listing's names and shapes."""

import re

import pytest
from teslimler import IKINCI, ILK, KOPYA, TABLOLAR, UCUNCU, defter, degistir, yaz
from yardim import python, surec

from mimari.komut import rapor
from mimari.ogrenci.kopya.metin import ADLAR

HEPSI = [*ADLAR, *TABLOLAR]
UC_DOSYA = {"mimari.py": ILK, "egim.py": IKINCI, "egit.py": UCUNCU}
AKTARAN = {
    "mimari.py": ILK,
    "egim.py": f"from mimari import *\n{IKINCI}",
    "egit.py": f"from egim import *\n{UCUNCU}",
}


def gecenler(satirlar):
    return [satir["ad"] for satir in satirlar if satir["gecti"]]


def anali(kod):
    """With its table in a function `main`, as students are taught to write."""
    ust, tablo = kod.split("\nprint(", 1)
    govde = "".join(f"    {satir}\n" for satir in f"print({tablo}".splitlines())
    return f"{ust}\ndef main():\n{govde}\nif __name__ == '__main__':\n    main()\n"


def test_a_whole_copy_passes_against_the_tables_that_we_work_out(mimari, tmp_path):
    cikti = mimari("ayikla", yaz(tmp_path, {"kopya.py": f"print('deneme')\n{KOPYA}"}))
    assert cikti.startswith("The whole copy agrees") and "1 printed line" in cikti


@pytest.mark.parametrize(
    "dosyalar",
    [
        AKTARAN,
        {ad: anali(kod) for ad, kod in AKTARAN.items()},
        {"mimari.py": ILK, "egim.py": ILK + IKINCI, "egit.py": KOPYA},
        {"3.py": ILK, "2.py": IKINCI, "1.py": UCUNCU},
        {"ders.ipynb": defter("%matplotlib inline\n!ls", ILK, f"%%time\n{IKINCI}", UCUNCU)},
        {"ders.ipynb": defter(f"%%writefile mimari.py\n{ILK}", AKTARAN["egim.py"], UCUNCU)},
        {"d.ipynb": defter(ILK, IKINCI.replace("d * P", "P"), IKINCI, UCUNCU)},
    ],
    ids=["imports", "main", "each whole", "numbers", "notebook", "writefile", "mended below"],
)
def test_it_may_be_saved_in_any_of_these_ways(ayikla, dosyalar):
    assert gecenler(ayikla(dosyalar)[0]) == HEPSI


def test_files_as_printed_pass_and_the_lines_that_they_are_told_make_them_run(ayikla, tmp_path):
    satirlar, metin = ayikla(UC_DOSYA)
    assert gecenler(satirlar) == HEPSI
    for dosya, satir in re.findall(r"To run (\S+) by itself.*: (.*)", metin):
        yaz(tmp_path, {dosya: f"{satir}\n{UC_DOSYA[dosya]}"})
    assert python("egit.py", cwd=tmp_path).decode().splitlines()[-1] == TABLOLAR["tablo 3"][-1]


def test_an_import_that_omits_a_name_fails_where_python_does(ayikla, tmp_path):
    adlar = "kur, ileri, doldur, BLOK, yerler, product, TOHUM, EGT_E, KANAL, YAN"
    dosyalar = AKTARAN | {"egim.py": f"from mimari import {adlar}\n{IKINCI}"}
    satirlar, _ = ayikla(dosyalar)
    [*_, no] = re.findall(r"line (\d+)", surec("egim.py", cwd=tmp_path)[2])
    assert re.search(rf"egim.py, line {no}: NameError.*DOLGU.*import line", satirlar[-1]["neden"])


@pytest.mark.parametrize(
    ("dosyalar", "notu"),
    [
        ({"kopya.py": f"{KOPYA}input()"}, "were not run"),
        ({"kopya.py": f"{ILK}input()\n{IKINCI}{UCUNCU}"}, "input()"),
        (AKTARAN | {"mimari.py": f"{ILK}input()"}, "input()"),
        ({"d.ipynb": defter(ILK, "print(ak)", IKINCI, UCUNCU)}, "cell 3, line 1: NameError"),
        ({"d.ipynb": defter(ILK, "while 1: pass", IKINCI, UCUNCU)}, "gave up"),
        ({"d.ipynb": defter("from google.colab import drive\ndrive.mount('')", KOPYA)}, "google"),
        ({"d.ipynb": defter(KOPYA, "KANAL = 4")}, "cell 2, line 10, and again at d.ipynb, cell 3"),
        ({"kopya.py": f"import yok\n{KOPYA}"}, "yok"),
        (UC_DOSYA | {"deneme.py": "BOY = 180\nprint(", "venv/lib/a.py": ILK}, "run: deneme.py."),
        (AKTARAN | {"deneme.py": "from egim import *\nprint(ak2)"}, "deneme.py"),
        ({"kopya.py": degistir(KOPYA, "sinamada en sik sinif", "sınamada en sık sınıf")}, "words"),
        ({"kopya.py": degistir(KOPYA, '"%9d%17.3e%21.3e%12.1f" % ', "*")}, "tablo 2 has the right"),
        ({"kopya.py": f"import sys\nsys.stdout.reconfigure(encoding='utf-8')\n{KOPYA}"}, "whole"),
    ],
    ids=range(13),
)
def test_what_is_no_part_of_the_lesson_is_only_a_note(ayikla, dosyalar, notu):
    satirlar, metin = ayikla(dosyalar)
    assert gecenler(satirlar) == HEPSI and notu in metin


def test_arrays_pass_by_their_values(ayikla):
    pytest.importorskip("numpy")
    kod = degistir(KOPYA, "dK, db = doldur(float, P[4] + 1, KANAL, 3, 3),", "dK, db = sifir(P),")
    kod = degistir(kod, "sum(cekirdek, [])", "cekirdek.flat")
    kod = degistir(kod, "isinstance(u, list)", "hasattr(u, '__len__')")
    kod = degistir(kod, "[cekirdekler,", "[np.array(cekirdekler),")
    kod = degistir(kod, "P[0][0][k][a][b]", "P[0][0, k, a, b]")
    ust = "import numpy as np\ndef sifir(P): return np.zeros((P[4] + 1, 2, 3, 3))\n"
    assert gecenler(ayikla(ust + kod)[0]) == HEPSI


def test_a_copy_typed_so_far_passes_and_is_told_what_is_left(ayikla):
    satirlar, metin = ayikla(KOPYA.partition("def kur(")[0])
    assert satirlar[-1]["gecti"] and "not checked: kur, ileri, geri, egit, dogruluk" in metin
    assert metin.startswith("What is typed so far")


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
        ("db[0][k] += u", "db[0][k] += v", "geri", "line 131: NameError"),
        ("db[0][k] += u", "db[0][k] += u; P[1][0][k] += 1", "geri", "changes its input"),
        ("db[0][k] += u", "while u: pass", "geri", "line 131: no answer after 5 seconds"),
        ("db[0][k] += u", "import os; os._exit(0)", "geri", "ended the Python"),
        ("[p - y]], gadim", "[0]], gadim", "egit", "c[0] is 0,"),
        (">= 0.5) == y", "> 0.5) == y", "dogruluk", "should be"),
        ("def ileri", "def ilerii", "ileri", "line 83) is meant for it, rename that to ileri"),
        ("VERI[-200:]", "VERI[200:400]", "SIN_E", "line 60: SIN_E[0]"),
        ("range(500)))", "range(50)))", "HAM", "50 parts, but should have 500"),
        ("len(EGT_E)", "len(VERI)", "tablo 1", "line 1 of the table"),
        ("3, 5, 8:\n    kenar", "3, 5:\n    kenar", "tablo 1", "line 8 of the table was not"),
        ('print(" derinlik  blok', 'prnt(" derinlik  blok', "tablo 1", "NameError"),
        ("EGT_E[:80]", "EGT_E[:81]", "tablo 2", "line 2 of the table"),
        ("atlamali / duz", "atlamali / 0", "tablo 2", "ZeroDivisionError"),
        ("2  atlamali     63", "2       duz     63", "tablo 3", "line 7 of the table"),
        (
            "0.5950  0.5850      +0.0000', '        2",
            "0.5950  0.6  0', '        2",
            "tablo 3",
            "line 6",
        ),
    ],
)
def test_a_slip_is_traced(ayikla, eski, yeni, ad, neden):
    satirlar, _ = ayikla(degistir(KOPYA, eski, yeni))
    assert (satirlar[-1]["ad"], satirlar[-1]["gecti"]) == (ad, False)
    assert neden in satirlar[-1]["neden"]


@pytest.mark.parametrize(
    ("eski", "yeni", "neden"),
    [
        ("geri", "geri_yayilim", "must stand at the top level"),
        ("geri", "backward", "must stand at the top level"),
        ("uretec", "üreteç", "if üreteç ("),
    ],
)
def test_a_renamed_function_is_no_pass_though_its_table_is_right(ayikla, eski, yeni, neden):
    kod = degistir(ILK + IKINCI, "db[0][k] += u", "pass").replace(f"{eski}(", f"{yeni}(")
    *_, satir = ayikla(kod)[0]
    assert (satir["ad"], satir["gecti"]) == (eski, None) and neden in satir["neden"]


def test_cells_out_of_order_are_told_that_a_notebook_runs_from_the_top(ayikla):
    geri, tablo = IKINCI.split("\n\n\n")[:2]
    _, metin = ayikla({"d.ipynb": defter(ILK, tablo, geri)})
    assert metin.startswith("Python cannot run this copy.")
    assert "runs from the top, and geri comes later, at d.ipynb, cell 4" in metin


def test_a_constant_that_is_changed_half_way_is_named_in_both_places(ayikla):
    satirlar, _ = ayikla({"d.ipynb": defter(ILK, "KANAL = 1", IKINCI)})
    assert satirlar[-1]["ad"] == "KANAL"
    assert re.search("cell 2, line 10, and again at .*cell 3", satirlar[-1]["neden"])


def test_a_file_that_repeats_the_one_before_it_is_checked_again(ayikla):
    yanlis = degistir(ILK, "VERI[:200]", "VERI[1:201]") + IKINCI
    *_, satir = ayikla({"mimari.py": ILK, "egim.py": yanlis, "egit.py": KOPYA})[0]
    assert (satir["ad"], satir["gecti"]) == ("EGT_E", False) and "egim.py" in satir["dosya"]


def test_a_wrong_row_is_shown_above_the_right_one_unwrapped(mimari, tmp_path, hazir_tablolar):
    yol = yaz(tmp_path, {"kopya.py": degistir(ILK, "+ 23", "+ 22")})
    dogrusu = TABLOLAR["tablo 1"][2]
    assert f"\n{dogrusu.replace('23', '22')}\n{dogrusu}\n" in mimari.calistir("ayikla", [yol])[1]


@pytest.mark.parametrize(
    ("icerik", "ingilizce", "turkce"),
    [
        (f"# mimari.py — model\n{ILK}".encode("cp1254"), "as UTF-8", "UTF-8 olarak"),
        (ILK.replace("    ", "\u00a0" * 4), "type the spaces again", "boşlukları silip"),
        (ILK.replace('"', "”"), "curly quotes", "kıvrık tırnak"),
        (ILK + "\n".join(TABLOLAR["tablo 1"]), "printed output", "çıktısına benziyor"),
        (ILK + "\n".join(TABLOLAR["tablo 2"]), "printed output", "çıktısına benziyor"),
    ],
    ids=range(5),
)
def test_what_python_refuses_is_told_what_to_do(ayikla, tmp_path, icerik, ingilizce, turkce):
    for dil, cumle in ("en", ingilizce), ("tr", turkce):
        satirlar, metin = ayikla({"kopya.py": icerik}, "--dil", dil)
        assert satirlar[-1]["gecti"] is None and cumle in metin and "Error" not in metin
    assert surec("-X", "utf8", "kopya.py", cwd=tmp_path)[0] == 1


def test_the_example_prints_the_slip_when_it_is_pasted(ayikla, tmp_path):
    yanlis = degistir(ILK + IKINCI, "dict(gelen) if atlama", "{} if atlama")
    satirlar, metin = ayikla(yanlis)
    [ornek] = re.findall(r"(?ms)^P = .*?^print.*?$", metin)
    for kod, kalip in (yanlis, r"is (\S+), but"), (ILK + IKINCI, r"should be ([-\d.]*\d)"):
        cikti = python(yaz(tmp_path, {"kopya.py": f"{kod}\n{ornek}"})).split()[-1]
        assert float(cikti) == float(re.search(kalip, satirlar[-1]["neden"])[1])


def test_turkish_gives_the_students_value_as_theirs(ayikla):
    assert (
        "YOGUNLUK sizde 0.9, doğrusu 0.09" in ayikla(ILK.replace("0.09", "0.9"), "--dil", "tr")[1]
    )
    metin = ayikla(ILK.replace("range(500)))", "range(50)))"), "--dil", "tr")[1]
    assert "HAM içinde 50 öğe var, oysa 500 olmalı" in metin


def test_another_seed_and_files_that_are_no_copy(tmp_path, ayikla):
    assert not ayikla("print(1)")[0][-1]["gecti"]
    assert ayikla(ILK.partition("\nprint(")[0].replace("20260218", "7"), "--tohum", 7)[0][-1][
        "gecti"
    ]
    yaz(tmp_path, {"eski.py": ILK})
    with pytest.raises(ValueError, match=r"different copies.*--ozet"):
        rapor(["ayikla", tmp_path])
