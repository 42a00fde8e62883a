"""A class, as it is handed in."""

import csv
import io
import zipfile

import pytest
from teslimler import BOS, COZUM, IKINCI, ILK, KOPYA, UCUNCU, YANITLAR, defter, degistir, yaz
from yardim import python

from mimari.komut import rapor
from mimari.ogrenci.odev.ornekler import ALISTIRMALAR


def arsiv():
    with zipfile.ZipFile(tampon := io.BytesIO(), "w") as dosya:
        dosya.writestr("odev.py", COZUM)
    return tampon.getvalue()


def ozet(komut, klasor, dosyalar, *bayraklar):
    yaz(klasor, dosyalar)
    return rapor([komut, klasor, "--ozet", "--surec", 2, *bayraklar]).tablolar["ozet"]


def test_every_student_has_a_row_and_one_with_no_mark_has_a_reason(tmp_path):
    (tmp_path / "bos").mkdir()
    dosyalar = {
        "arsiv/odev.zip": arsiv(),
        "belge/odev.pdf": b"%PDF-1.4",
        "dogru/alt/odev.ipynb": defter(*YANITLAR),
        "dosya.py": COZUM,
        "harfsiz/odev.py": "",
        "hucre/odev.ipynb": defter(degistir(COZUM, "def elu(z):", "def elu(z)")),
        "iki nokta/odev.py": degistir(COZUM, "def elu(z):", "def elu(z)"),
        "ilgisiz/merhaba.py": "print('merhaba')",
        "metin/odev.py.txt": COZUM,
        "uzantisiz/odev": COZUM,
        "yanlis/odev.py": degistir(COZUM, "+ 6", "+ 4"),
        "yazmamis/odev.py": BOS,
        "yuklenen.zip": arsiv(),
        ".DS_Store": "",
        "__MACOSX/dosya.py": "",
    }
    beklenenler = {
        "arsiv": (None, "is an archive, unpack it"),
        "belge": (None, "odev.pdf"),
        "bos": (None, "folder is empty"),
        "dogru": (9, ""),
        "dosya.py": (9, ""),
        "harfsiz": (None, "file is empty"),
        "hucre": (None, "cell 2, line 38: SyntaxError"),
        "iki nokta": (None, "line 38: SyntaxError"),
        "ilgisiz": (None, "none of the exercises"),
        "metin": (None, "rename it: odev.py.txt"),
        "uzantisiz": (None, "rename it: odev"),
        "yanlis": (8, "gorme_alani: line 3: kenar is"),
        "yazmamis": (0, "not written yet"),
        "yuklenen.zip": (None, "archive"),
    }
    satirlar = ozet("alistirma", tmp_path, dosyalar)
    assert [satir["ogrenci"] for satir in satirlar] == list(beklenenler)
    for satir, (gecen, neden) in zip(satirlar, beklenenler.values()):
        assert satir["gecen"] == gecen and neden in satir["neden"], satir
        assert bool(neden) == bool(satir["neden"])
        assert (gecen is None) == all(satir[ad] is None for ad in ALISTIRMALAR)
    assert not (tmp_path / "arsiv" / "odev.py").exists()


def test_a_helper_in_a_folder_has_no_row_and_two_files_of_answers_have_one_each(tmp_path):
    ust, _, alt = COZUM.partition("def atla_geri")
    dosyalar = {
        "a/odev.py": COZUM,
        "a/cizim.py": "print(1)",
        "a/test_odev.py": "from odev import elu",
        "a/ilk_hali.py": BOS,
        "a/venv/lib/paket.py": COZUM,
        "a/ortam/pyvenv.cfg": "",
        "a/ortam/lib/paket.py": COZUM,
        "b/odev.py": f"from ilk_yari import *\ndef atla_geri{alt}",
        "b/ilk_yari.py": ust,
        "c/odev.py": COZUM,
        "c/odev_son.py": degistir(COZUM, "+ 6", "+ 4"),
        "d.py": f"import arac\n{COZUM}",
        "arac.py": "K = 1",
    }
    satirlar = ozet("alistirma", tmp_path, dosyalar)
    sonuclar = [(satir["ogrenci"], satir["gecen"]) for satir in satirlar]
    assert sonuclar == [("a", 9), ("arac.py", None), ("b", 9), ("c", 9), ("c", 8), ("d.py", 9)]
    ikililer = ["each has a row: odev.py, odev_son.py" in satir["neden"] for satir in satirlar]
    assert ikililer == [False, False, False, True, True, False]


def test_copies_are_refused_as_one_and_get_a_row_each_with_ozet(tmp_path, hazir_tablolar):
    dosyalar = {
        "bos/mimari.py": "",
        "tam/mimari.py": ILK,
        "tam/egim.py": IKINCI,
        "tam/egit.py": UCUNCU,
        "yanlis.py": degistir(KOPYA, "0.42", "0.24"),
        "yarim/mimari.py": ILK.partition("def baglar")[0],
    }
    bos, tam, yanlis, yarim = ozet("ayikla", tmp_path, dosyalar)
    with pytest.raises(ValueError, match="--ozet"):
        rapor(["ayikla", tmp_path])
    assert bos["gecti"] is None and "empty" in bos["neden"]
    assert (tam["gecti"], tam["tam"], tam["dogru"], tam["neden"]) == (True, True, 26, "")
    assert yanlis["gecti"] is False and "line 9: IZ_ORANI is 0.24" in yanlis["neden"]
    assert (yarim["gecti"], yarim["tam"]) == (True, False) and "as far as kur" in yarim["neden"]


@pytest.mark.parametrize(("dil", "ayirici", "ondalik"), [("tr", ";", ","), ("en", ",", ".")])
def test_the_excel_form_has_one_bom_and_its_languages_marks(dil, ayirici, ondalik):
    komut = ["-m", "mimari", "kiyasla", "düz:0", "duz:1", "--kosum", 2, "--tur", 0, "--dil", dil]
    excel, duz = (python(*komut, "--bicim", bicim).decode() for bicim in ("excel", "csv"))
    assert excel.startswith("\ufeffag") and excel.count("\ufeff") == 1
    hucreler = list(csv.reader(io.StringIO(excel[1:]), delimiter=ayirici))
    assert hucreler == list(csv.reader(io.StringIO(duz))) if dil == "en" else "." not in excel
    assert hucreler[1][0] == "düz:0" and f"0{ondalik}585" in hucreler[1]


def test_students_text_stays_text_in_a_spreadsheet(mimari, tmp_path):
    adlar = ["=1+1", "007", "1.2", "12345678901", "123456789012", "20231234", "Doğru", "a;b", "ş1"]
    yaz(tmp_path, {f"{ad}/odev.pdf": "" for ad in adlar})
    cikti = mimari.calistir("alistirma --ozet --bicim excel --dil tr", [tmp_path])[1]
    satirlar = list(csv.DictReader(io.StringIO(cikti[1:]), delimiter=";"))
    beklenen = ["'007", "'1.2", "12345678901", "'123456789012", "20231234", "'=1+1", "'Doğru"]
    beklenen += ["a;b", "ş1"]
    assert [satir["ogrenci"] for satir in satirlar] == beklenen
    assert {satir["gecen"] for satir in satirlar} == {""}


def test_a_suffix_in_capitals_is_code_too(tmp_path):
    satirlar = ozet("alistirma", tmp_path, {"a/ODEV.PY": COZUM, "b/Odev.IPYNB": defter(*YANITLAR)})
    assert [satir["gecen"] for satir in satirlar] == [9, 9]


def test_the_key_numbers_the_columns_and_two_pieces_of_work_are_told_apart(mimari, tmp_path):
    hatali = degistir(COZUM, "8 * derinlik", "1 / 0")
    yaz(tmp_path, {"ali/odev.py": hatali + "1 / 0\n", "can/a.py": COZUM, "can/b.py": hatali})
    cikti = mimari.calistir("alistirma --ozet", [tmp_path])[1]
    baslik, *satirlar = (satir.split() for satir in cikti.splitlines()[:4])
    assert baslik == ["ogrenci", *"123456789", "gecen"] and "are 1 gorme_alani" in cikti
    assert [satir[:-10] for satir in satirlar] == [["ali"], ["can", "(a.py)"], ["can", "(b.py)"]]


def test_a_copys_reason_names_its_first_fault_and_its_file_without_the_folders(
    tmp_path, hazir_tablolar
):
    yaz(tmp_path, {"ali/kopya.py": ILK + "1 / 0\n[][0]\n" + IKINCI + UCUNCU})
    sonuc = rapor(["ayikla", tmp_path, "--ozet"])
    [satir], (anahtar, neden, _) = sonuc.tablolar["ozet"], sonuc.notlar["ozet"]
    assert satir["tam"] and f"the lesson's {satir['dogru']} names and tables" in anahtar
    assert "ZeroDivisionError" in satir["neden"] and "IndexError" not in satir["neden"]
    assert neden.startswith("ali: Python stops at kopya.py, line")
