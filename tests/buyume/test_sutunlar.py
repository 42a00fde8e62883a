"""What a column is taken for, on each side of each bound."""

import re

import pytest

from mimari.buyume import Okuma, yukle
from mimari.buyume.okuma import depo


@pytest.fixture
def sonuc(tmp_path):
    def sonuc(**sutunlar):
        """The refusal of a file of these columns and a label; "" if it is read."""
        satirlar = [[*satir, "ab"[no % 2]] for no, satir in enumerate(zip(*sutunlar.values()))]
        metin = "\n".join(";".join(map(str, satir)) for satir in [[*sutunlar, "sinif"], *satirlar])
        (tmp_path / "v.csv").write_text(metin, encoding="utf-8")
        try:
            yukle(tmp_path / "v.csv")
        except ValueError as hata:
            return str(hata)
        return ""

    return sonuc


def sozcukler(cesit, satir):
    """That many rows of that many different words."""
    hepsi = [f"kod{a}{b}" for a in "abcdefghjkl" for b in "abcdefghjkl"]
    return [hepsi[no % cesit] for no in range(satir)]


@pytest.mark.parametrize(
    ("ad", "sayilar", "kimlik"),
    [
        ("yas", [*range(10), 50], True),  # nine steps in ten go up by 1
        ("yas", [*range(9), 50, 70], False),
        ("yas", [*range(18), 16, 17], True),  # and nine numbers in ten differ
        ("yas", [*range(17), 14, 15, 16], False),
        ("yas", [*range(10), "10.0"], False),  # a measurement is written with a point
        ("no", [*range(0, 90, 10), 0], True),
        ("no", [*range(0, 80, 10), 0, 0], False),
        ("no", [3, 8], True),
        ("no", [3, ""], False),
    ],
)
def test_whole_numbers_are_an_id_if_they_count_the_rows(sonuc, ad, sayilar, kimlik):
    assert ("look like an id" in sonuc(**{ad: sayilar})) == kimlik


@pytest.mark.parametrize(
    ("cesit", "satir", "neden"),
    [
        (9, 9, "^$"),
        (10, 10, "looks like an id"),
        (10, 11, "looks like an id"),
        (18, 20, "^$"),
        (100, 200, "^$"),
        (101, 200, "101 different texts are over the limit of 100"),
    ],
)
def test_words_are_categories_if_they_repeat_and_are_at_most_100(sonuc, cesit, satir, neden):
    assert re.search(neden, sonuc(ad=sozcukler(cesit, satir)))


@pytest.mark.parametrize(("tarih", "reddedilir"), [(4, False), (5, False), (6, True)])
def test_a_column_is_of_dates_if_over_half_of_it_is(sonuc, tarih, reddedilir):
    assert ("is a date" in sonuc(gun=["2026-01-05"] * tarih + ["yok"] * (10 - tarih))) == reddedilir


@pytest.mark.parametrize(("boy", "tutar"), [(39, True), (40, False)])
def test_a_cell_of_forty_characters_is_too_long_to_be_an_amount(sonuc, boy, tutar):
    assert ("a currency" in sonuc(fiyat=["$1.5 ".ljust(boy, u) for u in "abab"])) == tutar


@pytest.mark.parametrize(
    ("cesit", "satir", "care"),
    [(4, 12, "kategori"), (4, 11, "atla"), (100, 600, "kategori"), (101, 600, "atla")],
)
def test_one_hot_is_offered_only_for_a_few_values_that_repeat(sonuc, cesit, satir, care):
    hucreler = [no % cesit or "yok" for no in range(satir)]
    assert sonuc(boy=hucreler).endswith(f"Okuma({care}=['boy'])")


def test_the_cell_with_the_rarer_decimal_mark_is_the_one_that_is_named(sonuc):
    assert "'4,5' does not use" in sonuc(boy=["7", "2.5", "4,5", "3.5"])
    assert "'4.5' does not use" in sonuc(boy=["1,5", "2,5", "4.5", "3,5"])


def test_the_cell_that_reads_two_ways_is_the_one_that_is_named(sonuc):
    assert "row 4, column 1 (boy): '2.500' is 2.5 if" in sonuc(boy=["7", "", "2.500", "1.500"])


def test_columns_that_disagree_on_the_decimal_mark_settle_nothing(sonuc):
    noktali, virgullu, belirsiz = ["1.5", "2.5"], ["1,5", "2,5"], ["2.500", "1.500"]
    assert not sonuc(a=noktali, c=belirsiz) and not sonuc(b=virgullu, c=belirsiz)
    assert "'2.500' is 2.5 if" in sonuc(a=noktali, b=virgullu, c=belirsiz)


def test_every_column_that_needs_it_is_refused_at_once(sonuc):
    tarihler = ["2026-01-05"] * 4
    neden = sonuc(a=tarihler, b=tarihler, c=tarihler, d=[1.5] * 4)
    assert re.findall(r"column \d \((\w)\)", neden) == ["a", "b", "c"]


@pytest.mark.parametrize(
    ("enler", "atlananlar"),
    [([], None), ([2], "['en_genis']"), ([50, 50], "['en_genis']"), ([50, 51], "['en_genis', ")],
)
def test_past_1000_features_the_widest_columns_go_and_no_more(sonuc, enler, atlananlar):
    hepsi = [50] * 18 + enler
    sutunlar = {f"s{no}": sozcukler(en, 200) for no, en in enumerate(hepsi)}
    neden = sonuc(**sutunlar, en_genis=sozcukler(100, 200))
    assert f"Okuma(atla={atlananlar}" in neden if enler else not neden


def test_rows_times_features_are_at_most_20_million(sonuc):
    sutunlar = {f"s{no}": sozcukler(100, 20_001) for no in range(10)}
    assert "makes 1000 features; for these rows, the limit is 999" in sonuc(**sutunlar)


def test_a_mark_counts_in_whichever_part_of_a_long_file_it_stands(tmp_path, monkeypatch):
    monkeypatch.setattr(depo, "PARCA", 2)
    (tmp_path / "v.csv").write_text("boy;sinif\n1;a\n5;b\n3;a\n2,5;b\n")
    assert yukle(tmp_path / "v.csv").yazim.isaretler == {","}


@pytest.mark.parametrize("kalip", ["{gun}.{ay}", "{gun:02}-{ay}", "{ay}.{gun:02}"])
@pytest.mark.parametrize(
    "aylar",
    ["Oca Şub Mar Nis May Haz Tem Ağu Eyl", "Jan Feb Mar Apr May Jun Jul Aug Sep"],
    ids=["tr", "en"],
)
def test_numbers_that_a_spreadsheet_made_dates_are_no_categories(sonuc, kalip, aylar):
    def kaydedilen(sayi):
        gun, ay = map(int, str(sayi).split("."))
        return kalip.format(gun=gun, ay=aylar.split()[ay - 1]) if gun and ay else f"{sayi:g}"

    sutunlar = {ad: list(map(kaydedilen, u)) for ad, u in zip("abcd", zip(*yukle("iris").x))}
    neden = sonuc(**sutunlar)
    assert "row 2, column 1 (a)" in neden and "spreadsheet may have turned numbers into" in neden
    assert "kategori" not in neden and "it needs" not in neden


def test_a_word_among_numbers_is_no_date(sonuc):
    neden = sonuc(a=["1", "2", "3-yıl"] * 4)
    assert "kategori" in neden and "date" not in neden


def test_names_that_look_like_numbers_and_dates_are_told_of_kategori_last(sonuc, tmp_path):
    neden = sonuc(surum=["7", "10", "XP", "Server 2019"] * 3)
    assert re.search(r"into dates.*; but if these are names, use: Okuma\(kategori=..surum", neden)
    assert "surum=XP" in yukle(tmp_path / "v.csv", Okuma(kategori=["surum"])).ozellikler
