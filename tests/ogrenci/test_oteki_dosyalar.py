"""Files beside the work are named, and never judged."""

import re
import tracemalloc

import pytest
from teslimler import (
    BOS,
    BOS_ELU,
    COZUM,
    ELU,
    ELUSUZ,
    IKINCI,
    ILK,
    KOPYA,
    YANITLAR,
    defter,
    degistir,
    icerikler,
    kopya_satiri,
    sonuclar,
    yaz,
    yazili,
)

from mimari.komut import rapor
from mimari.ogrenci.odev.ornekler import ALISTIRMALAR
from mimari.uretec import Uretec

VERI = "relu,elu,x,D\n" + "0.5,1.5,2,3\n" * 16_000


@pytest.mark.parametrize("verilen", ["class", "folder", "file"])
@pytest.mark.parametrize(
    ("eski", "yeni", "ad", "neden", "oteki"),
    [
        ("u in z", "u in x", "elu", "line 39: NameError: name 'x'", "for x in range(3): print(x)"),
        ("8 * derinlik", "8 * D", "gorme_alani", "line 4: NameError: name 'D'", f"{ILK}D = 5"),
    ],
    ids=["x", "D"],
)
def test_a_slip_is_wrong_though_another_script_sets_that_name(
    tmp_path, verilen, eski, yeni, ad, neden, oteki
):
    dosyalar = {"odev.py": degistir(COZUM, eski, yeni), "hafta1/dongu.py": oteki}
    kalanlar, soylenen = sonuclar(tmp_path, dosyalar, verilen)
    assert kalanlar == {ad: False} and soylenen.removeprefix(f"{ad}: ").startswith(neden)


def test_an_abandoned_draft_has_its_own_row_and_each_names_the_other(tmp_path):
    yaz(tmp_path / "ali", {"odev.py": ELUSUZ, "deneme.py": "def elu(z):\n    return z"})
    satirlar = rapor(["alistirma", tmp_path, "--ozet"]).tablolar["ozet"]
    assert [satir["gecen"] for satir in satirlar] == [8, 0]
    assert all(satir["neden"].endswith("has a row: deneme.py, odev.py") for satir in satirlar)


def test_a_students_rows_go_best_first_and_an_unmarked_one_before_any_that_is_short(tmp_path):
    bozuk = f"{COZUM}\n("
    yaz(tmp_path / "ali", {"a.py": YANITLAR[1], "b.py": ELUSUZ, "c.py": bozuk, "d.py": COZUM})
    yaz(tmp_path / "can", {"a.py": COZUM})
    sonuc = rapor(["alistirma", tmp_path, "--ozet"])
    satirlar = [(s["ogrenci"], s["dosya"][-4:], s["gecen"]) for s in sonuc.tablolar["ozet"]]
    alininkiler = [("d.py", 9), ("c.py", None), ("b.py", 8), ("a.py", 1)]
    assert satirlar == [*(("ali", *satir) for satir in alininkiler), ("can", "a.py", 9)]
    gorunen = re.findall(r"ali \((.*)\) .* (\S)$", repr(sonuc), re.M)[:4]
    assert gorunen == [(dosya, str(gecen or "-")) for dosya, gecen in alininkiler]


def test_a_students_typed_copies_go_best_first_too(tmp_path, hazir_tablolar):
    yaz(tmp_path / "ali", {"a.py": degistir(ILK, "0.42", "0.24"), "b.py": ILK, "c.py": KOPYA})
    satirlar = rapor(["ayikla", tmp_path, "--ozet"]).tablolar["ozet"]
    assert [satir["dosya"][-4:] for satir in satirlar] == ["c.py", "b.py", "a.py"]


def test_a_colab_notebook_has_its_own_row_if_its_cell_holds_what_the_file_does_not(tmp_path):
    eskiler = {  # the file beside a right notebook, and its mark if it has a row
        "fewer": (YANITLAR[1], 1),
        "other": (degistir(COZUM, "+ 6", "+ 4"), 8),
        "other helper": (degistir(COZUM, "0 < j + b < 4", "0 < j + b < 3"), 7),
        "same": (f"# Ödev 6\n{COZUM}\nprint(elu([1]))", None),
    }
    colab = defter(f"%%writefile odev.py\n{COZUM}", "from odev import *")
    for ad, (kod, _) in eskiler.items():
        yaz(tmp_path / ad, {"colab.ipynb": colab, "odev.py": kod})
    yarim = defter(f"%%writefile odev.py\n{ELUSUZ}\n{BOS_ELU}", "from odev import *")
    yaz(tmp_path / "the file is newer", {"colab.ipynb": yarim, "odev.py": COZUM})
    once = icerikler(tmp_path)
    satirlar = rapor(["alistirma", tmp_path, "--ozet"]).tablolar["ozet"]
    for ad, (_, gecen) in (eskiler | {"the file is newer": ("", None)}).items():
        notlar = [(s["dosya"].split(".")[-1], s["gecen"]) for s in satirlar if s["ogrenci"] == ad]
        assert notlar == ([("ipynb", 9), ("py", gecen)] if gecen else [("py", 9)])
    assert icerikler(tmp_path) == once


def test_a_notebook_that_writes_one_file_and_imports_a_helper_too_has_one_row(tmp_path):
    yardimci = f"import math\n{ELU}"
    saklar = f"%%writefile odev.py\n{ELUSUZ}", "from odev import *"
    for ad, hucreler in {"ali": saklar, "can": (ELUSUZ, *saklar)}.items():
        colab = defter(*hucreler, "from yardimci import *")
        yaz(tmp_path / ad, {"colab.ipynb": colab, "yardimci.py": yardimci})
    satirlar = rapor(["alistirma", tmp_path, "--ozet"]).tablolar["ozet"]
    assert [(satir["ogrenci"], satir["gecen"]) for satir in satirlar] == [("ali", 9), ("can", 9)]


def test_quotes_and_loadpy_are_read_as_ipython_reads_them(tmp_path):
    for no, ad in enumerate(['"odev.py"', "'odev.py'", '-a "odev.py"']):
        yaz(tmp_path, {f"{no}.ipynb": defter(f"%%writefile {ad}\n{COZUM}", "from odev import *")})
    altili = degistir(COZUM, "+ 6", "+ ALTI")
    bosluklu = defter('%%writefile "bir not"\n6', "ALTI = int(open('bir not').read())", altili)
    yuklenen = defter("%loadpy y.py", altili)
    yaz(tmp_path, {"3.ipynb": bosluklu, "4/odev.ipynb": yuklenen, "4/y.py": "ALTI = 6"})
    *tirnaklilar, son = rapor(["alistirma", tmp_path, "--ozet"]).tablolar["ozet"]
    assert [satir["gecen"] for satir in tirnaklilar] == [9] * 4
    assert son["gorme_alani"] is None and "ALTI may be set by %run or %load" in son["neden"]


@pytest.mark.parametrize("komut", ["alistirma", "ayikla"])
def test_a_file_that_holds_no_work_is_named_once(tmp_path, komut):
    yaz(tmp_path / "ali", {"merhaba.py": "print(1)", "rapor.pdf": ""})
    yaz(tmp_path / "can", {"bozuk.py": "print(", "merhaba.py": "print(1)"})
    ali, can = (satir["neden"] for satir in rapor([komut, tmp_path, "--ozet"]).tablolar["ozet"])
    assert ali.count("merhaba.py") == 1 and ali.endswith("were not run: rapor.pdf.")
    assert can.count("bozuk.py") == 1 and can.endswith("were not run: merhaba.py.")


def test_data_is_not_parsed_and_does_not_crowd_out_another_files_name(tmp_path):
    yaz(tmp_path / "ali", {f"{no}.csv": VERI for no in range(20)})
    sonuclar(tmp_path, {"odev.py": COZUM}, "class")  # so that our modules are loaded
    tracemalloc.start()
    try:
        kalanlar, neden = sonuclar(tmp_path, {"odev.py": ELUSUZ, "son.docx": "PK"}, "class")
        _, en_cok = tracemalloc.get_traced_memory()
    finally:
        tracemalloc.stop()
    assert kalanlar == {"elu": False} and "were not run: son.docx, 0.csv" in neden
    assert en_cok < 40 * 2**20  # one file's tree takes 20 MB, and reading code reserves 32


OTEKILER = {
    "odev.docx": b"PK\x03\x04",
    "odev.pdf": b"%PDF-1.4",
    "odev.zip": b"PK\x03\x04",
    "odev.md": f"# Ödev\n```python\n{COZUM}```",
    "odev.txt": f"Ödevim şöyle:\n{COZUM}",
    "odev.py.txt": COZUM.encode("utf-16"),
    "yanitlar": COZUM,
    "son.py": defter(*YANITLAR),
    "son.ipynb": COZUM,
}


@pytest.mark.parametrize("verilen", ["class", "folder"])
@pytest.mark.parametrize("ad", OTEKILER)
def test_an_untouched_starter_beside_anything_is_not_marked(tmp_path, ad, verilen):
    kalanlar, neden = sonuclar(tmp_path, {"odev.py": BOS, ad: OTEKILER[ad]}, verilen)
    assert kalanlar == dict.fromkeys(ALISTIRMALAR)
    assert neden.endswith(f"they may be in another: {ad}")


@pytest.mark.parametrize(("verilen", "oteki"), [("class", ".DS_Store"), ("file", "odev.docx")])
def test_a_starter_that_is_handed_in_alone_is_0(tmp_path, verilen, oteki):
    kalanlar, _ = sonuclar(tmp_path, {"odev.py": BOS, oteki: ""}, verilen)
    assert kalanlar == dict.fromkeys(ALISTIRMALAR, False)


def test_a_begun_starter_keeps_its_number_and_names_just_the_files_that_were_not_run(tmp_path):
    kod = BOS.replace("raise NotImplementedError", "import y; return 8 * derinlik + y.ALTI", 1)
    yardimcilar = {"y.py": "from k import ALTI", "k.py": "ALTI = 6"}
    yaz(tmp_path / "ali", {"odev.py": kod, "son.py.txt": COZUM} | yardimcilar)
    yaz(tmp_path / "can", {"odev.py": COZUM, "rapor.pdf": ""})
    yaz(tmp_path / "ece", {"merhaba.py": "print(1)", "odev.docx": ""})
    ali, can, ece = rapor(["alistirma", tmp_path, "--ozet"]).tablolar["ozet"]
    cumle = "These files were not run: son.py.txt."
    assert ali["gecen"] == 1 and ali["neden"].endswith(f"not written yet | {cumle}")
    assert (can["gecen"], can["neden"]) == (9, "")
    assert ece["gecen"] is None and "odev.docx" in ece["neden"]
    assert cumle in rapor(["alistirma", tmp_path / "ali"]).notlar["alistirmalar"]


@pytest.mark.parametrize(
    ("ad", "icerik"),
    [
        ("notlar.md", f"```\n{IKINCI}```"),
        ("notlar.txt", IKINCI),
        ("egim.py.txt", IKINCI),
        ("notlar.ipynb", yazili(IKINCI)),
        ("doviz.py", "kur = 34.5\nprint(100 * kur)"),
        ("sinav.py", "dogruluk = 0.9\nprint(dogruluk)"),
    ],
    ids=range(6),
)
def test_a_half_typed_copy_agrees_as_far_as_it_goes(tmp_path, hazir_tablolar, ad, icerik):
    satir = kopya_satiri(tmp_path, {"mimari.py": ILK, ad: icerik})
    assert (satir["gecti"], satir["dogru"]) == (True, 21)
    assert satir["neden"].endswith(f"These files were not run: {ad}.")


def test_a_copys_constants_may_stand_in_a_file_of_their_own(tmp_path, hazir_tablolar):
    ust, _, alt = ILK.partition("def uretec")
    assert (
        kopya_satiri(tmp_path, {"b.py": ust, "a.py": f"from b import *\ndef uretec{alt}"})["dogru"]
        == 21
    )


ODEV_KAYMALARI = [  # the old text and the new, and the exercise that then fails
    ("", "", None),
    ("+ 6", "+ 4", "gorme_alani"),
    ("8 * derinlik", "8 * D", "gorme_alani"),
    ("olasilik - etiket", "olasilik - y", "kayip_geri"),
    ("max(x)): d_tepe", "max(x)): d", "genel_havuz_geri"),
]
KOPYA_KAYMALARI = [
    ("", ""),
    ("0.42", "0.24"),
    ("no + TOHUM", "no + tohum"),
    ("while n > 1", "while x > 1"),
    ("t >> 16).", "D >> 16)."),
]
BETIK_ADLARI = ["x", "y", "d", "D", "tohum", "math", "UCLULER", "kur", "dogruluk", "TABAN"]


def ilgisizler(rastgele):
    """Scripts, notes and data, which hold the names that a slip or an unwritten part lacks."""
    adlar = [BETIK_ADLARI[no] for no in rastgele.karistir(len(BETIK_ADLARI))[:7]]
    betik = "".join(f"{ad} = {no}\nprint({ad})\n" for no, ad in enumerate(adlar))
    hepsi = [
        ("hafta1.py", betik),
        ("hafta2/dongu.py", f"import math\nfor {adlar[0]} in range(3):\n    pass"),
        ("karalama.ipynb", defter(betik, "%run hafta1.py")),
        ("notlar.ipynb", yazili(COZUM + IKINCI)),
        ("notlar.md", f"```python\n{COZUM}{KOPYA}```"),
        ("eski.py.txt", COZUM + KOPYA),
        ("veri.csv", ",".join([*adlar, "elu", "geri"]) + "\n1,2\n"),
        ("rapor.docx", b"PK\x03\x04"),
    ]
    return dict(hepsi[no] for no in rastgele.karistir(len(hepsi))[: 2 + rastgele.tamsayi(6)])


def yalniz_ve_kalabalik(klasor, komut, isler, rastgele):
    """Each piece of work's row, when it is alone and when other files lie beside it."""
    for no, kod in enumerate(isler):
        yaz(klasor / f"{no}a", {"is.py": kod})
        yaz(klasor / f"{no}b", {"is.py": kod} | ilgisizler(rastgele))
    satirlar = rapor([komut, klasor, "--ozet", "--surec", 2]).tablolar["ozet"]
    assert len(satirlar) == 2 * len(isler)
    for satir in satirlar:
        satir["neden"] = satir["neden"].replace(satir.pop("dosya"), "is.py")
    ogrenciler = {satir.pop("ogrenci"): satir for satir in satirlar}
    for no in range(len(isler)):
        yalniz, kalabalik = ogrenciler[f"{no}a"], ogrenciler[f"{no}b"]
        neden, ayrac, _ = kalabalik["neden"].partition(" | These files were not run: ")
        assert kalabalik | {"neden": neden} == yalniz and bool(ayrac) == bool(neden)
        yield yalniz


def test_files_that_homework_does_not_use_change_no_mark_and_no_line(tmp_path):
    rastgele = Uretec(42)
    boylar = [5 + rastgele.tamsayi(7) for _ in range(15)]
    kaymalar = ODEV_KAYMALARI * 3
    odevler = ["\n\n".join(YANITLAR[:boy]).replace(*u[:2], 1) for boy, u in zip(boylar, kaymalar)]
    satirlar = yalniz_ve_kalabalik(tmp_path, "alistirma", odevler, rastgele)
    for satir, kod, (_, yeni, ad) in zip(satirlar, odevler, kaymalar, strict=True):
        assert satir["gecen"] == kod.count("def ") - bool(ad)
        if ad and yeni != "+ 4":
            no = kod.partition(yeni)[0].count("\n") + 1
            assert f"{ad}: line {no}: NameError" in satir["neden"]


def test_files_that_a_copy_does_not_use_change_no_verdict_and_no_line(tmp_path, hazir_tablolar):
    rastgele = Uretec(43)
    sonlar = ["YERLER =", "def doldur", "def baglar", "def geri", "def indir"]
    kaymalar = KOPYA_KAYMALARI * 2
    kopyalar = [KOPYA.partition(sonlar[rastgele.tamsayi(5)])[0].replace(*u, 1) for u in kaymalar]
    satirlar = yalniz_ve_kalabalik(tmp_path, "ayikla", kopyalar, rastgele)
    for satir, kod, (_, yeni) in zip(satirlar, kopyalar, kaymalar, strict=True):
        assert satir["gecti"] is (not yeni)
        if yeni:
            no = kod.partition(yeni)[0].count("\n") + 1
            assert re.search(rf"is.py, line {no}: (NameError|IZ_ORANI is)", satir["neden"])
