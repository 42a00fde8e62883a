"""Marking changes nothing that was handed in, and each student's row rests on their own files."""

import ast
import os
import re
import signal
import subprocess
import sys
import tempfile
import time

import pytest
from teslimler import BOS, COZUM, ILK, KOPYA, YANITLAR, defter, degistir, icerikler, yaz
from yardim import ALTIN, KOK

from mimari.komut import rapor
from mimari.ogrenci.sinirlar import KLASOR_DOSYASI, KLASOR_MB
from mimari.uretec import Uretec

ALTIYI_OKUR = "ALTI = int(open('alti.txt').read())\n" + degistir(COZUM, "+ 6", "+ ALTI")
YARDIMCILI = "from yardimci import ALTI\n" + degistir(COZUM, "+ 6", "+ ALTI")
EGITIR = """
import json
k = [0.0] * 9
while True:
    k[0] += 1
json.dump(k, open("agirliklar.json", "w"))
"""
YAZAR = "open('sonuclar.txt', 'w').write('yeni')\nopen('../ust.txt', 'a').write('x')\n"
SILER = "import os, shutil\nos.remove('veri.txt')\nshutil.rmtree('alt')\n"


@pytest.fixture(autouse=True)
def gecici(tmp_path_factory, monkeypatch):
    """Where the temporary copies go. None is left."""
    klasor = tmp_path_factory.mktemp("gecici")
    monkeypatch.setattr(tempfile, "tempdir", str(klasor))
    monkeypatch.setenv("TMPDIR", str(klasor))
    yield klasor
    assert not any(klasor.iterdir())


def notlar(klasor, dosyalar):
    yaz(klasor, dosyalar)
    satirlar = rapor(["alistirma", klasor, "--ozet", "--surec", 2]).tablolar["ozet"]
    return [(satir["ogrenci"], satir["gecen"]) for satir in satirlar]


@pytest.mark.parametrize("son", [EGITIR, YAZAR, SILER], ids=["trains", "writes", "removes"])
def test_what_the_code_writes_or_removes_is_in_the_copy_alone(tmp_path, son):
    digerleri = dict.fromkeys(["agirliklar.json", "sonuclar.txt", "veri.txt", "alt/a"], "benim")
    yol = yaz(tmp_path / "ali", {"odev.py": COZUM + son} | digerleri)
    once = icerikler(tmp_path)
    assert rapor(["alistirma", yol]).durum == 0 and icerikler(tmp_path) == once


@pytest.mark.skipif(os.name == "nt", reason="a link needs rights there")
def test_a_link_does_not_lead_back_to_the_original(tmp_path):
    yaz(tmp_path, {"ali/odev.py": COZUM + YAZAR, "notlar.txt": "benim"})
    (tmp_path / "ali" / "sonuclar.txt").symlink_to(tmp_path / "notlar.txt")
    (tmp_path / "ali" / "dongu").symlink_to(tmp_path / "ali")
    assert rapor(["alistirma", tmp_path / "ali"]).durum == 0
    assert (tmp_path / "notlar.txt").read_text() == "benim"


@pytest.mark.parametrize("komut", ["alistirma", "ayikla"])
@pytest.mark.parametrize("isler", [{}, {"odev.py": COZUM, "kopya.py": ILK}], ids=["none", "work"])
def test_a_file_with_no_part_in_the_work_is_never_run(tmp_path, komut, isler):
    """It could reach past the copy, by a whole path."""
    temizle = f"from os import *\nremove({str(tmp_path / 'veri.txt')!r})"
    yaz(tmp_path, {"proje/temizle.py": temizle, "veri.txt": ""})
    yaz(tmp_path / "proje", {"oku.txt": ""} | isler)
    for verilen in "proje", "proje/*.py":
        sonuc = rapor([komut, tmp_path / verilen])
        assert (tmp_path / "veri.txt").exists() and (isler or sonuc.durum == 1)


def test_a_large_file_is_left_out_and_the_small_ones_are_not(tmp_path):
    yaz(tmp_path, {f"resimler/{no}.png": "" for no in range(KLASOR_DOSYASI + 5)})
    sayar = "import os\nassert not os.path.exists('video.mp4')\n"
    sayar += f"assert len(os.listdir('resimler')) == {KLASOR_DOSYASI - 3}\n"
    kod = f"import yardimci\n{sayar}{ALTIYI_OKUR}"
    yol = yaz(tmp_path, {"odev.py": kod, "alti.txt": "6", "yardimci.py": "K = 1"})
    with open(tmp_path / "video.mp4", "wb") as video:
        video.truncate(KLASOR_MB * 2**20 + 1)
    assert rapor(["alistirma", yol]).notlar["alistirmalar"] == ["9 of 9 passed."]


def test_messages_name_the_students_own_paths(tmp_path, monkeypatch):
    okur = "import os\nALTI = open(os.path.join(os.path.dirname(__file__), 'yok.txt'))"
    yaz(tmp_path, {"ali/odev.py": YARDIMCILI, "ali/yardimci.py": okur})
    monkeypatch.chdir(tmp_path)
    neden = rapor("alistirma ali").tablolar["alistirmalar"][0]["neden"]
    assert neden.startswith(os.path.join("ali", "yardimci.py, line 2: FileNotFoundError"))
    assert f"'{os.path.join('ali', 'yok.txt')}'" in neden


@pytest.mark.parametrize("odev", [degistir(COZUM, "def elu(z):", "def elu(z)"), ""])
def test_a_broken_file_that_another_imports_still_has_its_row(tmp_path, odev):
    yaz(tmp_path, {"ali/odev.py": odev, "ali/dene.py": "from odev import elu"})
    sonuc = rapor(["alistirma", tmp_path, "--ozet"])
    [satir] = sonuc.tablolar["ozet"]
    assert (sonuc.durum, satir["ogrenci"], satir["gecen"]) == (1, "ali", None)
    assert ("SyntaxError" if odev else "is empty") in satir["neden"]


def test_an_environment_or_a_clone_around_the_work_is_no_work(tmp_path):
    ornek = (ALTIN / "surum-3" / "odev.ipynb").read_bytes()
    klon = {"mimari/deney/kosum.py": "", "mimari/egim.py": COZUM, "tests/altin/odev.ipynb": ornek}
    dosyalar = {"ali/odev.py": COZUM, "ali/pyvenv.cfg": "", "ali/Lib/paket.py": COZUM}
    dosyalar |= {f"can/mimari/{ad}": kod for ad, kod in (klon | {"odev.py": COZUM}).items()}
    dosyalar |= {f"ece/{ad}": kod for ad, kod in klon.items()}
    assert notlar(tmp_path, dosyalar) == [("ali", 9), ("can", 9), ("ece", None)]


def test_a_loose_file_sees_no_other_students(tmp_path):
    dosyalar = {"mehmet.py": "from odev import *", "odev.py": COZUM, "veli.py": YARDIMCILI}
    beklenen = [("mehmet.py", None), ("odev.py", 9), ("veli.py", None), ("yardimci.py", None)]
    assert notlar(tmp_path, dosyalar | {"yardimci.py": "ALTI = 6"}) == beklenen
    satirlar = rapor(["alistirma", tmp_path / "*.py", "--ozet"]).tablolar["ozet"]
    assert [satir["gecen"] for satir in satirlar] == [gecen for _, gecen in beklenen]


def test_moodles_two_layouts(tmp_path):
    dosyalar = {
        "Ayşe_101_assignsubmission_file/odev.py": COZUM,
        "Ayşe_101_assignsubmission_onlinetext/onlinetext.html": "",
        "Ayşe_102_assignsubmission_file_/odev.py": degistir(COZUM, "+ 6", "+ 4"),
        "Fatma Demir_48_assignsubmission_file_odev.py": YARDIMCILI,
        "Fatma Demir_48_assignsubmission_file_yardimci.py": "ALTI = 6",
        "Fatma Demir_48_assignsubmission_file_rapor.pdf": "%PDF",
        "Fatma Demir_49_assignsubmission_file_odev.py": YARDIMCILI,
    }
    beklenen = [("Ayşe_101", 9), ("Ayşe_102", 8), ("Fatma Demir_48", 9), ("Fatma Demir_49", None)]
    assert notlar(tmp_path, dosyalar) == beklenen


TESLIMLER = [  # the names start with the student's; a slash makes a folder
    {"/odev.py": COZUM + YAZAR, "/sonuclar.txt": "notlarim"},
    {"/odev.py": COZUM + SILER, "/veri.txt": "1", "/alt/a.txt": "2"},
    {"/a/b/odev.ipynb": defter(*YANITLAR, "%%writefile odev.txt\nx"), "/a/b/odev.txt": "eski"},
    {"/odev.py": ALTIYI_OKUR, "/alti.txt": "6"},
    {"/odev.py": YARDIMCILI, "/yardimci.py": "ALTI = 4"},
    {"/odev.py": "def elu(z)", "/dene.py": "import odev"},
    {"/odev.py": BOS, "/pyvenv.cfg": ""},
    {"/temizle.py": SILER, "/veri.txt": ""},
    {"/mimari.py": ILK + YAZAR, "/sonuclar.txt": "notlarim"},
    {"/.DS_Store": ""},
    {".zip": "PK"},
    {".py": COZUM + YAZAR},
    {".py": "from o0 import *\nfrom o1 import *"},
    {".py": "import sys\nsys.path.append('..')\n" + YARDIMCILI},
    {
        "_7_assignsubmission_file_odev.py": YARDIMCILI,
        "_7_assignsubmission_file_yardimci.py": "ALTI=6",
    },
    {"_8_assignsubmission_file/odev.py": COZUM, "_8_assignsubmission_onlinetext/a.html": ""},
]


def karma_sinif(tohum, boy):
    """Each student's files. The first two are loose files that another may import."""
    secilenler = [TESLIMLER[no] for no in Uretec(tohum).karistir(len(TESLIMLER))[:boy]]
    ogrenciler = enumerate([{".py": COZUM}, {".py": ILK}, *secilenler])
    return [{f"o{no}{ad}": kod for ad, kod in teslim.items()} for no, teslim in ogrenciler]


def kesik_kopyalar(tohum):
    """Copies that stop after some statement, one in each form. The first has only an import."""
    rastgele = Uretec(tohum)
    deyimler = [ast.get_source_segment(KOPYA, dugum) for dugum in ast.parse(KOPYA).body]
    boylar = [1, *(rastgele.tamsayi(len(deyimler) + 1) for _ in BICIMLER)]
    bicimler = [BICIMLER[no] for no in rastgele.karistir(len(BICIMLER))]
    return [bicim(deyimler[:boy]) for bicim, boy in zip(bicimler, boylar)]


def uc_dosya(deyimler):
    parcalar = re.split("(?=def geri|def indir)", "\n".join(deyimler))
    return dict(zip(("/mimari.py", "/egim.py", "/egit.py"), parcalar))


BICIMLER = [
    uc_dosya,
    lambda deyimler: {".py": "\n".join(deyimler)},
    lambda deyimler: {"/mimari.py": "\n".join(deyimler)},
    lambda deyimler: {"/egim.py": "\n".join(["from mimari import *", *deyimler[25:]])},
    lambda deyimler: {"/mimari.py.txt": "\n".join(deyimler)},
    lambda deyimler: {"/mimari.py": defter(*deyimler)},
    lambda deyimler: {"/d.ipynb": defter(*deyimler)},
    lambda deyimler: {"/d.ipynb": defter(*deyimler).replace('"code"', '"markdown"')},
    lambda deyimler: {"/d.ipynb": defter("\n".join(["%%writefile mimari.py", *deyimler]))},
    lambda deyimler: {"_9_assignsubmission_file_mimari.py": "\n".join(deyimler)},
]


@pytest.mark.parametrize("tohum", range(5))
def test_copies_cut_off_anywhere_all_get_a_row_and_none_fails(tmp_path, hazir_tablolar, tohum):
    for no, kopya in enumerate(kesik_kopyalar(tohum)):
        yaz(tmp_path, {f"o{no}{ad}": kod for ad, kod in kopya.items()})
    sonuc = rapor(["ayikla", tmp_path, "--ozet", "--surec", 2])
    satirlar = sonuc.tablolar["ozet"]
    assert [satir["ogrenci"][:2] for satir in satirlar] == [f"o{no}" for no in range(len(BICIMLER))]
    assert {satir["gecti"] for satir in satirlar} == {True, None}
    assert all(satir["tam"] or satir["neden"] for satir in satirlar)
    for bicim in "metin", "md", "csv", "excel", "json":
        yazi = sonuc.yazi(bicim)
        assert "fault is in" not in yazi and all(satir["ogrenci"] in yazi for satir in satirlar)


@pytest.mark.parametrize(("komut", "tohum"), [("alistirma", 1), ("alistirma", 2), ("ayikla", 3)])
def test_a_mixed_class_is_as_it_was_and_each_row_stands_alone(
    tmp_path, monkeypatch, hazir_tablolar, komut, tohum
):
    def satirlar(klasor, ogrenciler):
        for dosyalar in ogrenciler:
            yaz(klasor / "sinif", dosyalar)
        once = icerikler(klasor)
        monkeypatch.chdir(klasor)
        sonuc = rapor([komut, "sinif", "--ozet", "--surec", 2])
        assert icerikler(klasor) == once
        return sonuc.tablolar["ozet"]

    ogrenciler = karma_sinif(tohum, 13)
    for no, kopya in enumerate(kesik_kopyalar(tohum) if komut == "ayikla" else []):
        ogrenciler.append({f"k{no}{ad}": kod for ad, kod in kopya.items()})
    hepsi = satirlar(tmp_path / "hepsi", ogrenciler)
    tekler = [satirlar(tmp_path / str(no), [ogrenci]) for no, ogrenci in enumerate(ogrenciler)]
    assert all(len(tek) == 1 and tek[0] in hepsi for tek in tekler) and len(hepsi) == len(tekler)


@pytest.mark.skipif(os.name != "posix", reason="sends a signal")
@pytest.mark.parametrize("tohum", range(3))
def test_a_class_is_as_it_was_after_ctrl_c(tmp_path, gecici, tohum):
    for dosyalar in [*karma_sinif(tohum, 16), {"z/odev.py": COZUM + YAZAR + EGITIR}]:
        yaz(tmp_path, dosyalar)
    once = icerikler(tmp_path)
    komut = [sys.executable, "-m", "mimari", "alistirma", tmp_path, "--ozet", "--surec", "2"]
    with subprocess.Popen(komut, cwd=KOK, stdout=subprocess.DEVNULL) as surec:
        while not any(gecici.glob("mimari-*")) and surec.poll() is None:
            time.sleep(0.005)
        time.sleep(Uretec(tohum).sayi())
        surec.send_signal(signal.SIGINT)
    assert surec.returncode == 130 and icerikler(tmp_path) == once
