"""A row's mark is of the file that it names, and a fault of ours costs one row at most."""

import errno
import json
import re
from pathlib import Path

import pytest
from teslimler import COZUM, ILK, degistir, yaz
from yardim import kopya, surec

from mimari.komut import rapor

YANLIS = degistir(COZUM, "+ 6", "+ 4")
ALI = "Ali_48_assignsubmission_file"


def notlar(*yollar):
    satirlar = rapor(["alistirma", *yollar, "--ozet", "--surec", 2]).tablolar["ozet"]
    return [(s["ogrenci"], Path(s["dosya"]).as_posix(), s["gecen"]) for s in satirlar]


@pytest.mark.parametrize(
    ("dogru", "yanlis", "verilenler"),
    [
        (f"s/{ALI}_odev.py", f"s/{ALI}_eski/odev.py", ["s"]),
        (f"s/{ALI}_odev.py", f"s/{ALI}_/odev.py", ["s"]),
        (f"s/{ALI}/odev.py", f"s/{ALI}_odev.py", ["s"]),
        (f"s/{ALI}/odev.py", "s/Ali_48_assignsubmission_onlinetext/odev.py", ["s"]),
        (f"ilk/{ALI}/odev.py", f"son/{ALI}/odev.py", ["ilk/*", "son/*"]),
        (f"ilk/{ALI}_odev.py", f"son/{ALI}_odev.py", ["ilk/*", "son/*"]),
    ],
)
def test_two_files_of_one_name_each_get_their_own_mark(
    tmp_path, monkeypatch, dogru, yanlis, verilenler
):
    yaz(tmp_path, {dogru: COZUM, yanlis: YANLIS})
    monkeypatch.chdir(tmp_path)
    assert set(notlar(*verilenler)) == {("Ali_48", dogru, 9), ("Ali_48", yanlis, 8)}
    metin = repr(rapor(["alistirma", *verilenler, "--ozet"]))
    assert len(set(re.findall(r"(?m)^ *Ali_48 \((.*?)\) +[+x]", metin))) == 2


def test_moodles_archive_in_a_folder_of_its_own_is_a_class(tmp_path):
    dosyalar = {
        "Ali_1_assignsubmission_file/odev.py": COZUM,
        "Can_2_assignsubmission_file/odev.pdf": "%PDF",
        "Ece_3_assignsubmission_file_odev.py": YANLIS,
    }
    yaz(tmp_path / "BIL101-Odev 1-55", dosyalar)
    yaz(tmp_path, {"gec/odev.py": COZUM})
    beklenen = [("Ali_1", 9), ("Can_2", None), ("Ece_3", 8), ("gec", 9)]
    assert [(ad, gecen) for ad, _, gecen in notlar(tmp_path)] == beklenen


def test_a_folder_that_names_one_of_moodles_students_is_one_student(tmp_path):
    odev = "from y import ALTI\n" + degistir(COZUM, "+ 6", "+ ALTI")
    dosyalar = {f"ali/{ALI}_odev.py": odev, "ali/y.py": "ALTI = 6"}
    grup = "Default group_assignsubmission_file_"
    yaz(tmp_path, dosyalar | {f"{grup}odev.py": odev, f"{grup}y.py": "ALTI = 6"})
    assert [(ad, gecen) for ad, _, gecen in notlar(tmp_path)] == [("Default group", 9), ("ali", 9)]


CEVRIK = degistir(COZUM, "z[h] += cekirdek[yer]", "z[h] += cekirdek[8 - yer]")


@pytest.mark.parametrize(
    ("kod", "gecen"),
    [
        (CEVRIK + "yigin.evrisim = lambda k, x: evrisim(k.agirliklar, k.sapma, x)", 8),
        (COZUM + "yigin.HAVUZ = 2\nyigin.KOMSULAR[0].clear()", 9),
        (COZUM + "math.expm1 = math.exp", 9),
    ],
    ids=range(3),
)
def test_the_students_code_cannot_change_the_right_values(tmp_path, kod, gecen):
    yaz(tmp_path, {"ali/odev.py": f"from mimari import yigin\n{kod}"})
    assert notlar(tmp_path)[0][2] == gecen


@pytest.mark.parametrize("kesilen", ["odev.py", "alti.txt"])
def test_a_copy_that_is_cut_short_is_not_marked(tmp_path, monkeypatch, kesilen):
    kod = "ALTI = len(open('alti.txt').read())\n" + degistir(COZUM, "+ 6", "+ ALTI")
    yaz(tmp_path, {"ali/odev.py": kod, "ali/alti.txt": "123456", "can/is.py": COZUM})
    asil = Path.write_bytes

    def dolu_diske_yaz(yol, icerik):
        if yol.name != kesilen:
            return asil(yol, icerik)
        asil(yol, icerik[: len(icerik) // 2])
        raise OSError(errno.ENOSPC, "No space left on device")

    monkeypatch.setattr(Path, "write_bytes", dolu_diske_yaz)
    ali, can = rapor(["alistirma", tmp_path, "--ozet"]).tablolar["ozet"]
    assert (ali["gecen"], can["gecen"]) == (None, 9) and "the disk is full" in ali["neden"]


@pytest.mark.parametrize(
    ("komut", "modul", "satir", "kosul", "hata"),
    [
        ("alistirma", "ogrenci/odev/denetim", "    if kaynak.hata:", "kaynak.yol", "KeyError"),
        (
            "alistirma",
            "ogrenci/odev/denetim",
            "    if bulgu.gecti:",
            "program.kaynak.yol",
            "OSError",
        ),
        ("ayikla", "ogrenci/kopya/denetim", "    if fark is None:", "kodlar[0].yol", "EOFError"),
        ("alistirma", "ogrenci/notlama", "    ekler = []", "ogrenci.ad", "KeyError"),
        ("alistirma", "ogrenci/notlama", "    if karne.bos and", "teslim.ogrenci.ad", "KeyError"),
        (
            "ayikla",
            "ogrenci/calistirma/bekci",
            "        while True:\n            with",
            "kodlar[0].yol",
            "KeyError",
        ),
        (
            "alistirma",
            "sunum/sinif_tablolari",
            "    sonuclar = dict",
            "karne.bulgular and teslim.yol or ''",
            "IndexError",
        ),
        (
            "alistirma",
            "ogrenci/calistirma/program",
            "            if kaynak.hata and",
            "kaynak.yol",
            "KeyError",
        ),
    ],
    ids=range(8),
)
def test_a_fault_of_ours_is_told_as_ours_and_costs_one_row(
    tmp_path, komut, modul, satir, kosul, hata
):
    girinti = re.match(" *", satir)[0]
    ekilen = f"{girinti}if 'ali' in ({kosul}): raise {hata}(77)\n"
    kopya(tmp_path, **{modul: (satir, ekilen + satir)})
    kaynak = (tmp_path / "mimari" / f"{modul}.py").read_text(encoding="utf-8")
    no = kaynak.partition(ekilen)[0].count("\n") + 1
    dosyalar = {
        "odev.py": "from y import ALTI\n" + COZUM.replace("+ 6", "+ ALTI"),
        "y.py": "ALTI = 6",
    }
    for ad in "ali", "can":
        yaz(tmp_path / "sinif" / ad, dosyalar | {"k.py": ILK.partition("def ")[0]})
    durum, cikti, stderr = surec(
        "-m", "mimari", komut, "sinif", "--ozet", "--bicim", "json", cwd=tmp_path
    )
    ali, can = json.loads(cikti)["tablolar"]["ozet"]
    notu = "gecen" if komut == "alistirma" else "gecti"
    assert ali[notu] is None and can[notu] in (9, True) and stderr == "" and durum != 2
    yer = f"mimari.{modul.replace('/', '.')}, line {no}"
    assert f"fault is in mimari, and not in this work: {hata}: 77 ({yer})" in ali["neden"]
