"""A new file, read with `gibi=`: every row, in order, with the first file's meanings."""

import csv
import io
import math
import re
from collections import Counter
from dataclasses import replace
from itertools import product

import pytest

from mimari.buyume import Kume, Okuma, OmniAgac, Protokol, karsilastir, yukle
from mimari.uretec import Uretec

ILK = "en,uye,sonuc\n8.6,False,0\n1.5,True,1\n"


@pytest.fixture
def oku(tmp_path):
    def oku(ilk, yeni, ilk_okuma=None, okuma=None, **secenekler):
        for ad, icerik in ("ilk.csv", ilk), ("yeni.csv", yeni):
            (tmp_path / ad).write_bytes(icerik if isinstance(icerik, bytes) else icerik.encode())
        gibi = yukle(tmp_path / "ilk.csv", ilk_okuma)
        return yukle(tmp_path / "yeni.csv", okuma, gibi=gibi, **secenekler)

    return oku


def duz(x):
    return [[None if math.isnan(u) else u for u in satir] for satir in x]


@pytest.mark.parametrize(
    "yeni",
    [
        "uye,en\nTrue,3\nFalse,1",
        "en,uye,sonuc\n3,True,\n1,False,",
        "en;uye;sonuc\n3;TRUE\n1;FALSE",
        "Liste, 2026\n\nEN,sonuc,UYE\n3,?,true\n\n1,NA,false\n,,\n,,\n",
        "en,uye\r\r\n3,True\r\r\n1,False\r\r\n",
    ],
)
def test_a_new_file_as_people_save_it_gets_the_first_ones_features(oku, yeni):
    kume = oku(ILK, yeni)
    assert (kume.x, kume.y) == ([[3, 0, 1], [1, 1, 0]], [None, None])


@pytest.mark.parametrize(
    ("ilk", "yeni", "sayi"),
    [
        ("boy,s\n1.5,a\n2,b", "boy,s\n2.125,a", 2.125),
        ("boy;s\n1,5;a\n2;b", "boy;s\n2,125;a", 2.125),
        ("boy;s\n1.200,5;a\n2;b", "boy;s\n2.125;a", 2125),
        ("boy,s\n1.5,a\n2,b", "boy;s\n2,125;a\n0,5;b", 2.125),
        ("boy,s\n1.5,a\n2,b", "boy;s\n2,125;a", None),
        ("boy;s\n1,5;a\n2;b", "boy,s\n2.125,a", None),
        ("boy;s\n1.5;a\n2;b", "boy;s\n2,125;a", None),
        ("boy;s\n1.200,5;a\n2;b", "boy,s\n2.125,a", None),
        ("boy,s\n7,a\n2,b", "boy,s\n2.125,a", None),
    ],
)
def test_only_a_file_saved_the_same_way_inherits_the_decimal_mark(oku, ilk, yeni, sayi):
    if sayi:
        assert oku(ilk, yeni).x[0] == [sayi]
    else:
        with pytest.raises(ValueError, match=r"row 2.*Okuma\(ondalik="):
            oku(ilk, yeni)


def test_a_mark_that_was_named_for_the_first_file_holds_only_for_its_like(oku):
    ilk, virgul = "fiyat;oda;s\n1.300;3;a\n2.800;1;b", Okuma(ondalik="virgul")
    assert oku(ilk, "fiyat;oda\n950;1\n8.500;2", virgul).x == [[950, 1], [8500, 2]]
    with pytest.raises(ValueError, match="ondalik"):
        oku(ilk, "fiyat,oda\n8.500,2", virgul)


def test_a_value_with_one_look_alike_is_that_value_and_with_two_is_refused(oku):
    assert oku(ILK, "en,uye,sonuc\n1,True,1.0\n2,True,0.00").y == ["1", "0"]
    ikili, ayri = "renk,s\nAl,a\nal,b", Okuma(kategori=["renk"])
    assert oku(ikili, "renk\nal", ayri).x == [[0, 1]]
    with pytest.raises(ValueError, match="never had 'AL'"):
        oku(ikili, "renk\nAL", ayri)
    with pytest.raises(ValueError, match=r"never had '1\.000'"):
        oku("kod,s\n1,a\n1000,b", "kod\n1.000", Okuma(kategori=["kod"]))


@pytest.mark.parametrize(
    ("satir", "x", "y"), [("2,Belki,1", [2, 0, 0], "1"), ("2,True,Belki", [2, 0, 1], "Belki")]
)
def test_what_the_first_file_never_had_is_refused_with_its_keyword(oku, satir, x, y):
    yeni = f"en,uye,sonuc\n1,True,0\n{satir}"
    with pytest.raises(ValueError, match=r"row 3.*'Belki'.*yeniler=True"):
        oku(ILK, yeni)
    kume = oku(ILK, yeni, yeniler=True)
    assert (kume.x[1], kume.y[1]) == (x, y)


@pytest.mark.parametrize(
    ("satir", "neden"), [("1,sarı", "row 2.*yeniler=True"), ("ş1,al", "UTF-8")]
)
def test_a_utf8_file_after_a_cp1254_one_is_never_garbled(oku, satir, neden):
    ilk = "renk,s\nsarı,a\nal,b".encode("cp1254")
    with pytest.raises(ValueError, match=f"{neden}.*read as cp1254"):
        oku(ilk, f"id,renk\n{satir}", Okuma(kodlama="cp1254"))
    kume = oku(ilk, f"id,renk\n{satir}", Okuma(kodlama="cp1254"), Okuma())
    assert kume.atlanan == {"id": satir.split(",")[:1]}


@pytest.mark.parametrize(("hucre", "neden"), [("", "no empty cell here"), ("NA", "never had 'NA'")])
def test_a_missing_category_is_known_only_if_the_first_file_had_one(oku, hucre, neden):
    """pandas reads the text None as missing, and saves it as an empty cell."""
    ilk, yeni = "no,garaj,s\n1.5,None,a\n2,Var,b", f"no,garaj\n1,Var\n2,{hucre}"
    with pytest.raises(ValueError, match=f"row 3, column 2 .*{neden}.*yeniler=True"):
        oku(ilk, yeni)
    assert oku(ilk, yeni, yeniler=True).x == [[1, 0, 1], [2, 0, 0]]
    assert oku(f"{ilk}\n3,,a", yeni).x == [[1, 0, 1, 0], [2, 0, 0, 1]]


def test_a_label_that_is_not_the_last_column_is_named_wherever_it_goes_wrong(oku, tmp_path):
    ilk = "sag,yas,liman\n" + "".join(f"{no % 2},{no}.5,{'CCCCCSSSSS'[no]}\n" for no in range(10))
    with pytest.raises(ValueError, match=r"no column 'sag'.*not liman.*Okuma\(hedef="):
        oku(ilk, "yas,liman\n3,C")
    assert oku(ilk, "yas,liman\n3,C", Okuma(hedef="sag")).x == [[3, 1, 0]]

    def kiyasla():
        kume = yukle(tmp_path / "ilk.csv")
        return str(karsilastir([kume], {"omni": OmniAgac(tur=1)}, Protokol(tekrar=1))[0])

    assert kiyasla().startswith("ilk: hedef liman,")
    (tmp_path / "ilk.csv").write_text(f"{ilk}1,7.5,Q\n")
    with pytest.raises(ValueError, match=r"ilk, liman: .*nadirsiz.*Okuma\(hedef="):
        kiyasla()


def test_an_empty_row_keeps_its_place(oku):
    assert duz(oku(ILK, "en,uye\n,\n1,True\n,\n2,True", yeniler=True).x)[::2] == [[None, 0, 0]] * 2
    tek = "en;s\n5,5;a\n2;b"
    assert duz(oku(tek, 'en\n3,5\n\n1\n""\n2\n\n').x) == [[3.5], [None], [1], [None], [2]]


def test_a_missing_label_is_none_and_score_refuses_it(oku):
    kume = oku(ILK, "en,uye,sonuc\n1,True,\n2,True,1\n3,True\n4,True,0")
    assert ([satir[0] for satir in kume.x], kume.y) == ([1, 2, 3, 4], [None, "1", None, "0"])
    with pytest.raises(ValueError, match=r"y\[0\] is None"):
        OmniAgac(tur=1).fit(kume.x, list("abab")).score(kume.x, kume.y)


def test_after_a_file_with_no_header_a_header_is_refused_and_no_row_is_a_title(oku):
    ilk, basliksiz = "0.5,1.5,2.5,a\n3.5,4.5,5.5,b", Okuma(basliksiz=True)
    for okuma in None, Okuma():
        with pytest.raises(ValueError, match=r"row 1.*must have none"):
            oku(ilk, "id,a,b,c\n1,0.5,1.5,2.5\n2,3.5,4.5,5.5", basliksiz, okuma)
    assert duz(oku(ilk, "0.11,,\n1,2,3", basliksiz).x) == [[0.11, None, None], [1, 2, 3]]


def test_the_other_columns_are_kept_as_text_row_for_row(oku):
    kume = oku(ILK, "id,en,uye,not,not\n007,1,True,NA,x\n,,,,\n1.0,2,False", yeniler=True)
    assert kume.atlanan == {"id": ["007", "", "1.0"], "not": ["NA", "", ""], "5": ["x", "", ""]}


def test_what_cannot_be_matched_is_refused(oku):
    with pytest.raises(ValueError, match="no column 'uye'; it has en, sonuc"):
        oku(ILK, "en,sonuc\n1,0")
    with pytest.raises(ValueError, match="row 3 has 1 cells"):
        oku(ILK, "en,uye\n1,True\n2")
    with pytest.raises(ValueError, match="that yukle has read"):
        yukle("iris", gibi=Kume("el", [[1.0]], [0]))


KAYITLAR = list(product(",;\t", ".,", ["utf-8", "utf-8-sig", "cp1254", "utf-16"], [str, str.upper]))


def kaydet(yol, satirlar, ayirici, ondalik, kodlama, harf):
    yazici = csv.writer(metin := io.StringIO(), delimiter=ayirici)
    yazici.writerow(map(harf, ["no", "boy", "renk", "sınıf"]))
    for no, boy, renk, sinif in satirlar:
        yazici.writerow([no, str(boy).replace(".", ondalik), harf(renk), harf(sinif)])
    yol.write_bytes(metin.getvalue().encode(kodlama))
    return yol


def test_in_every_pairing_the_answers_are_the_clean_files_or_the_cause_is_named(tmp_path):
    """A model's answers depend on x alone, so it is enough that x and y are the same."""
    rastgele = Uretec(3)
    renkler, siniflar = ["sarı", "yeşil", "mor"], ["şeftali", "incir"]
    tablo = [
        (f"K{no}", (9 + rastgele.tamsayi(60)) / 8, renkler[no % 3], siniflar[no % 2])
        for no in range(12)
    ]
    belirsizler = [(no, round(boy) + 0.125, *kalani) for no, boy, *kalani in tablo[:3]]
    sonuclar = Counter()
    for ilk in KAYITLAR:
        yol = kaydet(tmp_path / "ilk.csv", tablo, *ilk)
        gibi = yukle(yol, Okuma(atla=["no"], kodlama=ilk[2]))
        for no, yeni in enumerate(KAYITLAR):
            satirlar = [tablo, belirsizler][rastgele.tamsayi(2)]
            yol = kaydet(tmp_path / "yeni.csv", satirlar, *yeni)
            try:
                kume = yukle(yol, Okuma(kodlama=yeni[2]) if no % 5 == 0 else None, gibi=gibi)
            except ValueError as hata:
                [*_, neden] = re.findall("kodlama|ondalik", str(hata))
                assert ilk[2] != yeni[2] or "ondalik" in str(hata)
                assert ilk[2] != yeni[2] or satirlar is belirsizler
                sonuclar[neden] += 1
                continue
            assert kume.x == [[s[1], *(s[2] == renk for renk in renkler)] for s in satirlar]
            assert kume.y == [ilk[3](s[3]) for s in satirlar]
            assert kume.atlanan == {yeni[3]("no"): [s[0] for s in satirlar]}
            sonuclar["okundu"] += 1
    assert min(sonuclar[ad] for ad in ("okundu", "kodlama", "ondalik")) > 100


def test_its_own_numbers_or_a_setting_settle_a_column_that_reads_two_ways(oku):
    ilk = "en;boy;s\n1.5;2.5;a\n2.5;3.5;b"
    assert oku(ilk, "en;boy\n2.500;1,5").x == [[2500, 1.5]]
    assert oku(ilk, "en;boy\n2.500;1", okuma=Okuma(ondalik="virgul")).x == [[2500, 1]]


@pytest.mark.parametrize("nadirsiz", [False, True])
def test_only_an_old_pickle_that_left_classes_out_lets_an_unknown_label_pass(tmp_path, nadirsiz):
    (tmp_path / "ilk.csv").write_text("en,s\n" + "1.5,a\n2.5,b\n" * 5)
    (tmp_path / "yeni.csv").write_text("en,s\n1.5,c\n")
    bugunku = yukle(tmp_path / "ilk.csv", Okuma(nadirsiz=nadirsiz))
    eski = replace(bugunku, yazim=None)  # as a pickle of the first version opens
    for gibi in [bugunku] if nadirsiz else [bugunku, eski]:
        with pytest.raises(ValueError, match="never had 'c'"):
            yukle(tmp_path / "yeni.csv", gibi=gibi)
    if nadirsiz:
        assert yukle(tmp_path / "yeni.csv", gibi=eski).y == ["c"]
