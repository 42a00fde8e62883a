import csv
import io
import unicodedata
import xml.etree.ElementTree as ET

import pytest
from hypothesis import given
from hypothesis import strategies as st

from mimari.buyume import Okuma, yukle
from mimari.buyume.okuma import dosya_tablosu

TEMIZ = """\
ağırlık,boy,renk,sınıf
3.75,1200.5,sarı,şeftali
-2.5,12,mor,İncir
4,3300.25,sarı,İncir
0.125,15,açık mor,ıspanak
"""
X = [[3.75, 1200.5, 1, 0, 0], [-2.5, 12, 0, 1, 0], [4, 3300.25, 1, 0, 0], [0.125, 15, 0, 0, 1]]
Y = ["şeftali", "İncir", "İncir", "ıspanak"]
TUTARLAR = ["-₺1,50", "($1.50)", "TL 0,51", "1,50 TRY", "€ 1.200,00", "1,5-", "(1.5)", "USD1"]
TURKCE = TEMIZ.replace(",", ";").replace(".", ",").replace("\n", "\r\n")


@pytest.fixture(scope="module")
def oku(tmp_path_factory):
    yol = tmp_path_factory.mktemp("okuma") / "veri.csv"

    def oku(icerik, **okuma):
        yol.write_bytes(icerik if isinstance(icerik, bytes) else icerik.encode())
        return yukle(yol, Okuma(**okuma))

    return oku


@pytest.mark.parametrize(
    "icerik",
    [
        TEMIZ,
        "\ufeff" + TURKCE,
        "sep=;\n" + TURKCE,
        TURKCE.replace("1200", "1.200").replace("3300", "3.300"),
        TURKCE.replace("1200", "1\u00a0200"),
        TEMIZ.replace("1200.5", '"1,200.5"'),
        TEMIZ.replace("-2.5", "−25e-1"),
        TEMIZ.replace(",", "\t"),
        TEMIZ.replace(",", " , "),
        TEMIZ.replace(",", "   ").replace("açık mor", '"açık mor"'),
        TURKCE.replace(";", " ").replace("açık mor", '"açık mor"'),
        TEMIZ.replace("\n", "\r"),
        TEMIZ.replace("\n", ",\n") + ",,,,\n",
        TEMIZ.replace("\n", "\n\n  \n"),
        "Hasat, 2024\n\n" + TEMIZ,
        "Hasat,,,\nYer:,Bursa,,\n" + TEMIZ,
        unicodedata.normalize("NFD", TEMIZ),
    ],
)
def test_a_file_as_people_save_it_reads_as_the_clean_one(oku, icerik):
    kume = oku(icerik)
    assert (kume.x, kume.y) == (X, Y)
    assert kume.ozellikler == ["ağırlık", "boy", "renk=sarı", "renk=mor", "renk=açık mor"]


@pytest.mark.parametrize("kodlama", ["cp1254", "utf-16"])
def test_another_encoding_must_be_named(oku, kodlama):
    assert oku(TURKCE.encode(kodlama), kodlama=kodlama).y == Y
    with pytest.raises(ValueError, match=r"Okuma\(kodlama="):
        oku(TURKCE.encode(kodlama))


@given(
    st.lists(st.lists(st.floats(-1e300, 1e300), min_size=2, max_size=2), min_size=2, max_size=9),
    st.text('ab ,;|"\tİı<=', max_size=6),
    st.sampled_from(",;\t"),
    st.sampled_from(".,"),
    st.sampled_from(["\n", "\r\n"]),
    st.sampled_from([csv.QUOTE_MINIMAL, csv.QUOTE_ALL]),
)
def test_what_a_csv_writer_writes_is_read_back(oku, x, etiket, ayirici, ondalik, son, tirnak):
    x, y = [*x, [0.5, 0.5]], [f"k{etiket}{i % 2}" for i in range(len(x) + 1)]
    dosya = io.StringIO()
    yazici = csv.writer(dosya, delimiter=ayirici, lineterminator=son, quoting=tirnak)
    yazici.writerow(["a", "b", "c"])
    yazici.writerows([*(repr(u).replace(".", ondalik) for u in s), e] for s, e in zip(x, y))
    kume = oku(dosya.getvalue())
    assert (kume.x, kume.y) == (x, y)


@pytest.mark.filterwarnings("ignore:.*no label")
@given(st.lists(st.tuples(st.integers(0, len(TEMIZ)), st.sampled_from([*',;"\n\r\0.e-1 ', ""]))))
def test_a_mangled_file_is_read_or_refused_but_never_crashes(oku, degisiklikler):
    metin = TEMIZ
    for yer, harf in degisiklikler:
        metin = metin[:yer] + harf + metin[yer + 1 :]
    try:
        kume = oku(metin)
    except ValueError as hata:
        assert "veri.csv: " in str(hata)
    else:
        assert [len(satir) for satir in kume.x] == [len(kume.ozellikler)] * len(kume.y)


def sutunlu(ad, hucreler, ayirici=","):
    satirlar = [(ad, "v", "sinif"), *((h, 7, "ab"[i % 2]) for i, h in enumerate(hucreler))]
    return "".join(ayirici.join(map(str, satir)) + "\n" for satir in satirlar)


@pytest.mark.parametrize(
    ("icerik", "neden"),
    [
        (TEMIZ.replace("12,", "on iki,"), r"row 3, column 2 \(boy\): 'on iki' is not a number"),
        (TEMIZ.replace("12,", "1_2,"), "row 3, column 2 .* not a number"),
        (TEMIZ.replace("12,", "inf,"), "row 3, column 2 .* not a number"),
        (TEMIZ.replace("12,", "1e999,"), "row 3, column 2 .* too large"),
        (TEMIZ.replace("12,", '"1,25",'), "row 3, column 2 .* decimal mark"),
        (TEMIZ.replace("12,", "1,2,"), "row 3, column 5: the header ends at 4"),
        (TEMIZ.replace(",mor", ',"mor'), "row 3: a quote is left open"),
        (
            TEMIZ.replace("sarı,İncir", 'sarı,"İncir')
            .replace("4,", "9,")
            .replace("ıspanak", 'ıspanak"'),
            "row 4: a quote",
        ),
        *((sutunlu("a", [h, h.replace("1", "2")], ";"), "unit or a currency") for h in TUTARLAR),
        (sutunlu("", [0, 1, 2, 2, 3, 0, 1]), "id.*atla=.'1'"),
        (sutunlu("a", [*range(20), 19]), "id.*atla=.'a'"),
        (
            '"a"\t"b"\n"1"\t2.5\t"x"\n"2"\t3.5\t"y"\n"3"\t1.5\t"x"\n',
            "row 1 lacks a name.*atla=\\['1'\\]\\)$",
        ),
        (TEMIZ.replace("açık mor", "SARı"), "row 5, column 3 .* slip for 'sarı'"),
        (
            sutunlu("a", ["1.234", "12"], ";"),
            "row 2, column 1 .* 1.234 if .* nokta, and 1234 if .* virgul.*ondalik=",
        ),
        (sutunlu("gun", ["2024-01-05", "2024-01-06"]), "row 2, column 1 .* date.*atla=.'gun'"),
        (sutunlu("gun", ["05.01.2024", "5.1.2024 09:30"]), "date"),
        (sutunlu("gun", ["5 Ocak 2024", "6 Şubat 2024"]), "date"),
        (sutunlu("kod", [f"M{i}" for i in range(20)]), "row 2, column 1 .* id.*atla=.'kod'"),
        (sutunlu("musteri_no", [17, 4, 99]), "id.*atla=.'musteri_no'"),
        (sutunlu("", [0, 1, 2]), "id.*atla=.'1'"),
        (sutunlu("a", ["3 kg", "4.5 kg"]), "unit"),
        (sutunlu("a", ["%3", "%4"]), "unit"),
        (sutunlu("a", ["sarı", "sarı", "SARI"]), "'SARI' looks like a slip for 'sarı'"),
        (sutunlu("a", ["incir", "incir", "İncir"]), "'İncir' looks like a slip for 'incir'"),
        (sutunlu("a", [f"k{i // 2}" for i in range(300)]), "150 different texts"),
        ("a,b\n" + "".join(f"1,{i}.5\n" for i in range(300)), "column 2 .* 100 classes.*hedef="),
        ("1,2,a\n3,4,b\n5,6,a\n", "header.*basliksiz=True.$"),
        ("1,2,0\n3,4,1\n", "header"),
        (",".join("a" * 1001) + "\n" + ",".join("1" * 1001), "1001 columns"),
        ("a,b\n1," + "x" * 140_000, "row 2: a cell is over the limit"),
        ('a,b\n1,"x\n' + "2,y\n" * 50_000, "row 2: a quote is left open"),
        *(
            (sutunlu("a", ["500", "2.500"], u), "ondalik='nokta'.*ondalik='virgul'")
            for u in ",;\t|"
        ),
        (sutunlu("a", ["1.300", "2.800"], ";"), "ondalik="),
        (sutunlu("a", ["Elma", "elma"] * 3), "'elma' looks like a slip for 'Elma'.*kategori="),
        ("a,b\n" + "1.5,1\n2.5,1.0\n" * 3, "'1.0' looks like a slip for '1'.*kategori=.'b'"),
        ("a,b\n" + "1.5,Elma\n2.5,elma\n" * 3, "column 2 .* slip"),
        (b"PK\x03\x04...", "workbook"),
        ("a,b\n", "no rows"),
        ("a\n1\n", "no table"),
        ("", "empty"),
    ],
    ids=lambda deger: repr(deger)[:30],
)
def test_what_is_wrong_or_ambiguous_is_named(oku, icerik, neden):
    with pytest.raises(ValueError, match=f"veri.csv: .*{neden}") as hata:
        oku(icerik)
    assert " --" not in str(hata.value)  # a flag is of no use in the library


def test_a_file_over_the_size_limit_is_refused(oku, monkeypatch):
    monkeypatch.setattr(dosya_tablosu, "EN_COK_MB", 1)
    with pytest.raises(ValueError, match="limit of 1 MB"):
        oku(TEMIZ * 20_000)


def test_options_settle_what_the_file_cannot(oku):
    belirsiz = sutunlu("a", ["1.234", "12"], ";")
    assert [oku(belirsiz, ondalik=o).x[0][0] for o in ("nokta", "virgul")] == [1.234, 1234]
    assert oku(belirsiz.replace(";7", ";7,5")).x[0] == [1234, 7.5]
    assert oku(sutunlu("a", ["2", "5more"]), kategori=["a"]).ozellikler == ["a=2", "a=5more", "v"]
    assert oku("a,b\n1.5,1\n2.5,1.0\n", kategori=["b"]).y == ["1", "1.0"]
    assert oku(TEMIZ, atla=["AĞIRLIK"], hedef="SINIF").y == oku(TEMIZ).y
    kume = oku(TEMIZ, hedef="RENK", atla=["4"])
    assert (kume.ozellikler, kume.y[0]) == (["ağırlık", "boy"], "sarı")
    assert kume.notlar == ["left out sınıf", "the label is renk"]
    for okuma in {"hedef": "yok"}, {"atla": ["renk"], "hedef": "3"}, {"kodlama": "yok"}:
        with pytest.raises(ValueError, match=r"yok|left out"):
            oku(TEMIZ, **okuma)


@pytest.mark.parametrize(
    ("ad", "sekil"),
    [
        ("iris", (150, 4, 3)),
        ("wine", (178, 13, 3)),
        ("cancer", (569, 30, 2)),
        ("digits", (1797, 64, 10)),
    ],
)
def test_the_bundled_sets(ad, sekil):
    kume = yukle(ad)
    assert (len(kume.x), len(kume.x[0]), len(set(kume.y))) == sekil


def test_labels_and_file_names_stay_text_from_file_to_output(mimari, tmp_path):
    yol, sekil = tmp_path / "=a&b.csv", tmp_path / "a.svg"
    yol.write_text("x,y\n" + "".join(f"{i}.5,{['=1+1', 'a|b', '<b>'][i % 3]}\n" for i in range(15)))
    komut = "buyume seviye --kol tam --tur 1 --tekrar 1 --veri"
    _, veri = list(csv.reader(io.StringIO(mimari(komut, yol, "--bicim", "csv"))))[:2]
    assert (veri[0], veri[5]) == ("'=a&b", "'=1+1, a|b, <b>")
    md = mimari(komut, yol, "--bicim", "md", "--svg", sekil)
    assert r"Classes: =1+1, a\|b, &lt;b&gt;." in md and "too few rows to hold out" in md
    assert "=a&b: dogruluk" in ET.parse(sekil).getroot().itertext()
    assert "overwrite" in mimari.hata(komut, yol, "--svg", yol)


@pytest.mark.parametrize("bom", ["", "\ufeff"])
@pytest.mark.parametrize("boy", [20, 150])
@pytest.mark.parametrize(
    ("baslik", "satirlar"),
    [
        ("renk,tat,tur", "al,tatli,elma\nmor,eksi,erik\n"),
        ('"en";"boy";"tur"', "1,5;2;elma\n3;4,5;erik\n"),
        ("en,renk,tur", "1.5,al,0\n3,mor,1\n"),
    ],
)
def test_two_files_that_are_joined_are_told_of_the_second_header(oku, baslik, satirlar, boy, bom):
    dosya = f"{bom}{baslik}\n" + satirlar * (boy // 2)
    with pytest.raises(ValueError, match=f"row {boy + 2} repeats the header[^(]*delete it$"):
        oku(dosya * 2)
    assert len(oku(dosya).y) == boy


def test_a_row_of_data_that_equals_the_first_is_no_second_header(oku):
    assert len(oku("0,1,2\n0,1,2\n0.5,0.5,1\n3.5,1.5,2\n").y) == 3
    with pytest.raises(ValueError, match="row 1 looks like data"):
        oku("al,tatli,elma\nmor,eksi,erik\nal,eksi,elma\nmor,tatli,erik\n" * 3)
