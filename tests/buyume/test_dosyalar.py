"""Files with gaps, in ARFF, with no header; refusals that can be pasted; a second file."""

import math
import shlex
import tracemalloc

import pytest

from mimari.buyume import Okuma, yukle
from mimari.buyume.okuma.yukleme import calisma_kumesi
from mimari.ortak import tirnakla

KISA = "buyume birim --kol artik --tur 1 --tekrar 1 --veri"
ARFF = """\
% a comment
@RELATION meyve
@attribute 'en, cm' REAL
@attribute kod {1, 2, 'üç, \\'3\\'', NA}
@attribute meyve{elma,armut}
@data
1.5, 1, elma % another
?,'üç, \\'3\\'',"armut"

2,?,elma
3,NA,armut
4,2,?
"""


@pytest.fixture
def dosya(tmp_path):
    def yaz(satirlar, ad="veri.csv", kodlama="utf-8"):
        metin = satirlar if isinstance(satirlar, str) else "\n".join(satirlar)
        (tmp_path / ad).write_bytes(metin.encode(kodlama))
        return tmp_path / ad

    return yaz


def duz(x):
    return [[None if math.isnan(u) else u for u in satir] for satir in x]


def test_missing_values_are_kept_and_counted(mimari, dosya):
    satirlar = ["en,renk,sinif", *["1.5,mor,a", "NA,,b", ",?,a", "2.5,mor,b", "oops,mor,", "3"] * 5]
    with pytest.warns(UserWarning, match="left out 10 row"):
        kume = yukle(dosya(satirlar))
    assert duz(kume.x[:4]) == [[1.5, 1, 0], [None, 0, 1], [None, 0, 1], [2.5, 1, 0]]
    assert kume.ozellikler == ["en", "renk=mor", "renk=?"]
    [veri] = mimari.tablolar(KISA, dosya(satirlar))["veriler"]
    assert [veri[ad] for ad in ("satir", "eksik_sayi", "eksik_metin", "etiketsiz")] == [
        20,
        10,
        10,
        10,
    ]


def test_a_labelled_row_that_lost_a_cell_is_refused(dosya):
    with pytest.raises(ValueError, match="row 3 has 2 cells, but the table has 3"):
        yukle(dosya(["sinif,a,b", "x,1.5,2", "y,3", "x,1,", "y,2,4"]), Okuma(hedef="sinif"))


def test_arff_follows_its_declared_types(dosya):
    with pytest.warns(UserWarning, match="left out 1 row"):
        kume = yukle(dosya(ARFF))
    assert kume.ozellikler == ["en, cm", "kod=1", "kod=üç, '3'", "kod=?", "kod=NA"]
    assert duz(kume.x)[:2] == [[1.5, 1, 0, 0, 0], [None, 0, 1, 0, 0]]
    assert (kume.y, kume.eksikler) == (["elma", "armut"] * 2, (1, 1, 1))


@pytest.mark.parametrize(
    ("eski", "yeni", "neden"),
    [
        ("2,?,elma", "{0 2, 2 elma}", "row 10: sparse ARFF"),
        ("2,?,elma", "2,7,elma", "row 10: '7' is not declared for kod"),
        ("2,?,elma", "iki,1,elma", "row 10, column 1 .* not a number"),
        ("2,?,elma", "2,elma", "row 10 has 2 cells"),
        ("2,?,elma", "2,'1,elma", "row 10: a quote"),
        ("REAL", "date 'yyyy'", "date.*atla=.'en, cm'"),
        ("REAL", "relational", "not supported"),
        ("@data", "", "not an @attribute or @data"),
    ],
)
def test_what_is_wrong_in_arff_is_named(dosya, eski, yeni, neden):
    with pytest.raises(ValueError, match=neden):
        yukle(dosya(ARFF.replace(eski, yeni)))


@pytest.mark.parametrize(
    "baslik", ["en,boy,curuk", "2019,2020,durum", "400.5,401.5,durum", "0,1,2"]
)
def test_a_header_may_resemble_the_data(dosya, baslik):
    assert len(yukle(dosya([baslik, *["1.7,3.2,curuk", "7.3,7.9,saglam"] * 6])).y) == 12


def test_a_cell_of_several_lines_is_still_one_cell(dosya):
    kume = yukle(
        dosya(["en,sinif,not", '1.5,a,"bir,\niki, üç, dört"', "2.5,b,yok"]), Okuma(atla=["not"])
    )
    assert (kume.x, kume.y) == ([[1.5], [2.5]], ["a", "b"])


@pytest.mark.parametrize(
    "degerler",
    [["A1", "B2"], ["10-19", "20-29"], ["$1-$5", "$5-$9"], ["v1.0", "v2.0"], ["<=50K", ">50K"]],
)
def test_categories_may_hold_digits(dosya, degerler):
    assert yukle(dosya(["a,b", *(f"{d},{e}" for d, e in zip(degerler, "xy"))])).x == [
        [1, 0],
        [0, 1],
    ]


SATIRLAR = [(f"K{i}", f"{i * 7 % 11}.5", "şç"[i % 2] if i < 20 else "nadir") for i in range(22)]


@pytest.mark.parametrize(
    ("satirlar", "kodlama", "bayraklar"),
    [
        (
            ["   ".join(s) for s in SATIRLAR],
            "cp1254",
            "--atla 1 --kodlama cp1254 --basliksiz --nadirsiz",
        ),
        (
            ["Individual ID,x,y", *map(",".join, SATIRLAR[:20])],
            "utf-8",
            f"--atla {tirnakla('Individual ID')}",
        ),
        (["-$`id`,x,y", *map(",".join, SATIRLAR[:20])], "utf-16", "--atla 1 --kodlama utf-16"),
        (
            ["tür,no,x", *(f"{c},{a},{b}" for a, b, c in SATIRLAR[:20])],
            "utf-8",
            f"--hedef {tirnakla('tür')} --atla no",
        ),
        (["a,a,y", *(f"2024-01-05,{b},{c}" for _, b, c in SATIRLAR[:20])], "utf-8", "--atla 1"),
    ],
)
def test_one_refusal_names_every_flag_ready_to_paste(mimari, dosya, satirlar, kodlama, bayraklar):
    yol = dosya(satirlar, kodlama=kodlama)
    assert mimari.hata(KISA, yol).endswith(f"it needs: {bayraklar}\n")
    [veri] = mimari.tablolar(KISA, yol, *shlex.split(bayraklar))["veriler"]
    assert (veri["satir"], veri["ozellik"], veri["etiketler"]) == (20, 1, "ş, ç")


def test_nadirsiz_keeps_a_class_of_exactly_five_and_a_new_file_keeps_them_all(dosya):
    siniflar = "a" * 6 + "b" * 5 + "c" * 4
    yol = dosya(["en,sinif", *(f"{no}.5,{sinif}" for no, sinif in enumerate(siniflar))])
    okuma = Okuma(nadirsiz=True)
    ilk = yukle(yol, okuma)
    assert "".join(ilk.y) == "aaaaaabbbbb"
    assert "".join(yukle(yol, gibi=ilk).y) == "".join(yukle(yol, okuma, gibi=ilk).y) == siniflar


def test_a_study_holds_a_large_file_in_little_more_than_8_bytes_a_number(tmp_path):
    satirlar = [[*(f"x{j}" for j in range(40)), "y"]]
    satirlar += [[*(f"{i * j % 97}.5" for j in range(40)), "ab"[i % 2]] for i in range(500)]
    (yol := tmp_path / "genis.csv").write_text("\n".join(map(",".join, satirlar)))
    tracemalloc.start()
    kume = calisma_kumesi(str(yol), Okuma())
    tutulan, _ = tracemalloc.get_traced_memory()
    tracemalloc.stop()
    assert list(map(list, kume.x)) == yukle(yol).x and tutulan < 20 * 40 * 500
