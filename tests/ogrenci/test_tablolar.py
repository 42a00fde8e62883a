"""Which printed lines count as the lesson's tables, and which one is blamed."""

from types import SimpleNamespace

import pytest
from teslimler import TABLOLAR

from mimari.ogrenci.hatalar import KodHatasi
from mimari.ogrenci.kopya.ekran import Basilan, sayilar
from mimari.ogrenci.kopya.tablolar import Tablolar

DEYIM = SimpleNamespace(yer=None)
BASLIK, *EGIMLER = TABLOLAR["tablo 2"]


def basilmis(*satirlar):
    """Lines as they were printed. One that starts with ! is a statement that failed."""
    basilanlar = []
    for satir in satirlar:
        if satir.startswith("!"):
            basilanlar.append(Basilan(satir, [], DEYIM, KodHatasi(satir, None)))
        else:
            basilanlar.append(Basilan(satir, sayilar(satir), DEYIM))
    return Tablolar(basilanlar, TABLOLAR.__getitem__)


def sozu(*satirlar):
    """What the student is told of the second table: the reason, and their own row."""
    fark = basilmis(*satirlar).farki("tablo 2", [])
    return fark and (str(fark.hata), fark.ornek and fark.ornek[1].splitlines()[0])


@pytest.mark.parametrize(
    ("tablo", "no", "satir", "gecer"),
    [
        ("tablo 2", 3, "2 2.7294e-03 0.19246 70.64", True),  # more digits that round to the text's
        ("tablo 2", 3, "2 2.730e-03 1.925e-01 70.6", False),
        ("tablo 2", 3, "2 2.729e-03 1.925e-01 70.5", False),
        ("tablo 3", 2, "0 duz 23 1 0.8100 0.7851 +0.2000", False),
        ("tablo 3", 2, "0 duz 24 1 0.8100 0.7850 +0.2000", False),
        ("tablo 3", 2, "0 duz 23 1 81% 78.5% 20%", True),
        ("tablo 1", 2, "0 0 23 6x6 0.2504", True),
        ("tablo 1", 2, "0 0 23 6x6 0.2506", False),
        ("tablo 1", 2, "0 0 23 6x6 25", False),
        ("tablo 2", 3, "7 7 7: 2 2.729e-03 1.925e-01 70.6", True),  # three numbers of their own
        ("tablo 2", 3, "7 7 7 7: 2 2.729e-03 1.925e-01 70.6", False),
        ("tablo 3", 2, "0 plain 23 1 0.8100 0.7850 +0.2000", True),
        ("tablo 3", 3, "duz 2 0.8200 0.8050 +0.2200", True),
        ("tablo 3", 2, "0 atlamali 23 1 0.8100 0.7850 +0.2000", False),
        ("tablo 1", 0, "taban 0.585", True),
        ("tablo 1", 0, "taban", False),
    ],
)
def test_a_row_counts_if_its_numbers_round_to_the_texts(tablo, no, satir, gecer):
    satirlar = list(TABLOLAR[tablo])
    satirlar[no] = satir
    assert basilmis(*satirlar).gecti(tablo) == gecer


def test_a_heading_takes_two_of_the_texts_words():
    yanlis = "0 0.5 0.5 1.0"
    assert sozu("oran", yanlis) is None
    assert sozu("duz ilk katman, oran", yanlis)[1] == yanlis


def test_a_heading_that_failed_is_blamed_unless_another_was_printed():
    hatali = f"!print({BASLIK}"
    assert sozu(hatali, *EGIMLER)[0] == hatali
    assert sozu(hatali, BASLIK, *EGIMLER) is None


@pytest.mark.parametrize(("satir", "suclanir"), [("tur 1 of 5", False), ("1 0.5 0.5", True)])
def test_a_line_stands_in_a_rows_place_if_it_has_over_half_of_its_numbers(satir, suclanir):
    neden, sizinki = sozu(BASLIK, EGIMLER[0], satir)
    assert neden.startswith("line 3 of the table")
    assert ("was not printed" not in neden) == (sizinki == satir) == suclanir


def test_a_table_without_a_heading_starts_where_its_first_right_row_puts_it():
    yanlis = "0 0.5 0.5 1.0"
    assert sozu("9 9 9 9", "8 8 8 8", "7 7 7 7", "derinlik", yanlis, *EGIMLER[1:])[1] == yanlis
    assert sozu(yanlis, *EGIMLER[1:])[1] == yanlis


def test_only_printed_lines_that_say_something_are_counted_as_unchecked():
    tablolar = basilmis("", "!1 / 0", "done in 3 s", BASLIK, *EGIMLER)
    assert tablolar.gecti("tablo 2")
    assert tablolar.notlar() == ["1 printed line(s) are not the lesson's, and were not checked."]
