import csv
import io
import json
import math
import os
import re
import xml.etree.ElementTree as ET

import pytest
from hypothesis import given
from hypothesis import strategies as st

from mimari.komut import rapor
from mimari.ortak.dosya import butun_yaz
from mimari.sunum import svg
from mimari.sunum import tablo as bicimler
from mimari.sunum.grafik import Eksen, Grafik, Seri
from mimari.sunum.rapor import Rapor
from mimari.sunum.tablo import Sutun, Tablo

SVG = "{http://www.w3.org/2000/svg}"


def tablo(deger):
    return Tablo("t", [Sutun("a"), Sutun("b", ".1f")], [{"a": deger, "b": -0.125}])


def test_the_formats_carry_the_same_figures(mimari):
    belge = json.loads(mimari("egim --bicim json"))
    assert (belge["surum"], belge["ayarlar"]["tohum"]) == (1, 20260218)
    satirlar = belge["tablolar"]["egim"]
    okunan = csv.DictReader(io.StringIO(mimari("egim --bicim csv")))
    assert [{k: float(v) for k, v in satir.items()} for satir in okunan] == satirlar
    md = [satir.replace("|", " ").split() for satir in mimari("egim --bicim md").splitlines()]
    assert md[:1] + md[2:] == [satir.split() for satir in mimari("egim").splitlines()]


@pytest.mark.parametrize("deger", [math.nan, math.inf, None])
def test_no_finite_value_is_null_empty_or_undefined(deger):
    assert json.loads(Rapor(bolumler=[tablo(deger)]).json())["tablolar"]["t"][0]["a"] is None
    assert bicimler.csv_metni(tablo(deger)) == "a,b\n,-0.125\n"
    assert "tanimsiz" in bicimler.metin(tablo(deger))


@pytest.mark.parametrize(
    ("metin", "csv_hucresi", "md_hucresi"),
    [
        ("=1+1", "'=1+1", "=1+1"),
        ("@x", "'@x", "@x"),
        ("a|b", "a|b", r"a\|b"),
        ("<b>", "<b>", "&lt;b&gt;"),
        ("[a](b) _c_ d_e", "[a](b) _c_ d_e", r"\[a\](b) \_c\_ d_e"),
        ("a\n\x1b", r"a\n\x1b", r"a\\n\\x1b"),
    ],
)
def test_users_text_stays_text(metin, csv_hucresi, md_hucresi):
    assert bicimler.csv_metni(tablo(metin)).splitlines()[1] == f"{csv_hucresi},-0.125"
    assert bicimler.markdown(tablo(metin)).splitlines()[2] == f"| {md_hucresi} | -0.1 |"


@given(st.text(st.characters()))
def test_any_text_gives_well_formed_svg(metin):
    kok = ET.fromstring(svg.sayfa([Grafik(f"<b>{metin}", "x", "y", [Seri(metin, [(0, 1)])])]))
    assert kok.find(f".//{SVG}text").text.startswith("<b>")


@given(st.lists(st.floats(1e-300, 1e300), min_size=1), st.booleans())
def test_an_axis_spans_its_values(degerler, log):
    degerler = degerler if log else [min(d, 1e6) for d in degerler]
    eksen = Eksen.kur(degerler, log)
    assert all(-1e-6 <= eksen.pay(d) <= 1 + 1e-6 for d in degerler)
    assert 2 <= len(eksen.isaretler) <= 10


@pytest.mark.parametrize(
    ("komut", "etiket", "sayisi"),
    [
        ("egim", "circle", 12),
        ("egim --baslangic 317", "circle", 12),
        ("egim --olcek 0", "circle", 12),
        ("egit --ag duz:0 --tur 2", "polyline", 2 + 1),
        ("kiyasla duz:0 duz:1 --kosum 3 --tur 1", "circle", 6),
        ("tani atlamali:32 --baslangic 19", "circle", 33 + 1),
        ("egim --ag duz:2 atlamali:1 --kosum 2", "circle", 5),
        ("alan --derinlik 1", "rect", 1 + 3 * 144),
        ("goster", "rect", 1 + 144),
        ("goster cekirdek duz:0 --tur 1", "rect", 1 + 4 * 9),
        ("goster akis atlamali:32 --baslangic 19", "rect", 1 + 144 + 2 * (144 + 10 + 33 * 56) + 12),
        ("buyume seviye --veri iris --kol ayna --tur 8 --tekrar 1", "circle", 5 + 3),
        ("buyume birim --veri iris --kol artik --tur 6 --tekrar 1", "circle", 5 + 5 + 1 + 1),
        ("buyume bolme --veri iris --kol test --tur 1 --tekrar 1", "circle", 5 + 5),
    ],
)
def test_a_figure_draws_every_value_on_its_own_background(mimari, tmp_path, komut, etiket, sayisi):
    yol = tmp_path / "sekil.svg"
    assert mimari(komut, "--svg", yol) == mimari(komut)
    kok = ET.parse(yol).getroot()
    assert len(kok.findall(f".//{SVG}{etiket}")) == sayisi
    assert kok.find(f"{SVG}rect").get("fill") == "#FFFFFF"
    assert not re.search(r"\b(nan|inf)\b", yol.read_text(encoding="utf-8"))


def test_a_failed_write_keeps_the_old_file(tmp_path):
    yol = tmp_path / "a.svg"
    butun_yaz(yol, "eski")
    with pytest.raises(UnicodeError):
        butun_yaz(yol, "yeni\ud800")
    assert (yol.read_text(), list(tmp_path.iterdir())) == ("eski", [yol])


@pytest.mark.skipif(os.name != "posix", reason="file modes")
def test_writing_over_a_file_keeps_its_mode(tmp_path):
    yol = tmp_path / "a.svg"
    yol.touch(0o600)
    butun_yaz(yol, "yeni")
    assert yol.stat().st_mode & 0o777 == 0o600


def test_a_report_prints_nothing_and_shows_itself_in_a_notebook(mimari, capsys):
    komut = "kiyasla duz:0 düz:1 --kosum 2 --tur 1"
    sonuc = rapor(komut)
    assert capsys.readouterr() == ("", "")
    assert (sonuc.tablolar, f"{sonuc}\n", sonuc.durum) == (mimari.tablolar(komut), mimari(komut), 0)
    kok = ET.fromstring(f"<p>{sonuc._repr_html_()}</p>")
    assert (len(kok.findall("table")), len(kok.findall(f".//{SVG}circle"))) == (2, 4)
    assert "<td>&lt;b&gt;</td>" in bicimler.html(tablo("<b>"))
    for yanlis in "kiyasla duz:x", "--help", "sayfa":
        with pytest.raises(ValueError, match=r"unknown net|no report"):
            rapor(yanlis)


def test_a_log_chart_gives_0_a_row_of_its_own_and_draws_no_line_across_it():
    noktalar = [(0, 1.0), (1, 0.1), (2, 0.0), (3, 0.1), (4, math.inf)]
    kok = ET.Element("g")
    Grafik("", "", "", [Seri("a", noktalar, noktalar, [(3, 0.0, math.inf)])], log=True).ciz(kok)
    yerler = [(float(d.get("cy")), d.get("fill") == "#FFFFFF") for d in kok.iter("circle")]
    assert yerler == [(44, False), (169, False), (294, True), (169, False)]
    assert [len(c.get("points").split()) for c in kok.iter("polyline")] == [
        2,
        1,
        2,
    ]  # and the legend
    assert [t.text for t in kok.iter("text")][:3] == ["0", "1e-1", "1e0"]
