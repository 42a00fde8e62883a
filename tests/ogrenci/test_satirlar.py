"""The line of a slip. The text is not in the project, so our own copy stands in for it here."""

import json
import re

import pytest
from teslimler import IKINCI, ILK, KOPYA, defter, degistir, yaz
from yardim import KOK, kopya, python, surec

from mimari.ogrenci.kopya.metin import ADLAR, TABLOLAR, metnin_satirlari

METIN = ILK + IKINCI


@pytest.fixture(scope="module")
def ayikla(tmp_path_factory):
    """`ayikla`, of a package whose checksums are those of our copy."""
    kok = kopya(tmp_path_factory.mktemp("paket"))
    ozler = python("scripts/metin_ozleri.py", yaz(kok, {"metin.py": KOPYA}))
    yaz(kok, {"mimari/ogrenci/kopya/metin.json": ozler})

    def ayikla(kod, *bayraklar, ad="is.py"):
        komut = ["-m", "mimari", "ayikla", "--bicim", "json", yaz(kok, {ad: kod}).name, *bayraklar]
        belge = json.loads(surec(*komut, cwd=kok)[1])
        return belge["tablolar"]["ayiklama"][-1], "\n".join(belge["notlar"]["ayiklama"])

    return ayikla


def satiri(kod, parca):
    return kod[: kod.index(parca)].count("\n") + 1


ACIK = (
    "            acik = {(p, q): u for (p, q), u in gelen.items() if ic[2][t - 1][k][p][q] > 0}\n"
)
GELEN = "            gelen = dict(gelen) if atlama else {}\n"
SAPMA = "            db[t][k] = sum(acik.values())\n"
CUMLELER = {
    "farkli": ("differs from the text", "derstekinden farklı"),
    "eksik": ("a line of the text is missing", "bir satır eksik"),
    "sira": ("out of order", "yanlış sırada"),
    "derinlik": ("wrong depth", "yanlış girintide"),
    "fazla": ("is not in the text", "derste yok"),
}


@pytest.mark.parametrize(
    ("eski", "yeni", "cins", "aranan"),
    [
        ("db[0][k] += u", "db[0][k] -= u", "farkli", "db[0][k] -="),
        ("gelen = {ic[4][k]:", "gelen = {ic[3][k]:", "farkli", "gelen = {ic[3]"),  # raises below
        (SAPMA, "", "eksik", "for i, j, a, b, p, q in (bag"),
        (ACIK + GELEN, GELEN + ACIK, "sira", "gelen = dict"),
        ("            ara[t].append(x)", "        ara[t].append(x)", "derinlik", "ara[t].app"),
        (SAPMA, f"{SAPMA}            db[t][k] *= 2\n", "fazla", "db[t][k] *= 2"),
        ("def karistir(n, tohum):\n", "", "eksik", "return dagit"),
        ("import math\n", "", "eksik", "from itertools"),
        ("IZ_ORANI = 0.42\n", "", "eksik", "KOSU, DOLGU"),
        ("VERI[-200:]", "VERI[-201:]", "farkli", "SIN_E ="),
        ("8 * blok + 6", "8 * blok + 4", "farkli", "kenar ="),
        ("[]))) / 80", "[]))) / 81", "farkli", "toplam[atlama] +="),
        ('    print("%9d%17', 'print("%9d%17', "derinlik", 'print("%9d%17'),
        ("len(EGT_E)))", "len(VERI)))", "farkli", 'print("sinamada'),
    ],
)
def test_the_line_and_its_kind_of_difference_are_named(ayikla, eski, yeni, cins, aranan):
    kod = degistir(METIN, eski, yeni)
    satir, metin = ayikla(kod)
    assert satir["satir"] == satiri(kod, aranan)
    assert [ad for ad, (cumle, _) in CUMLELER.items() if cumle in metin] == [cins]
    assert cins == "eksik" or (aranan in metin and "may not be the cause" in metin)


def test_a_wrong_indent_is_named_though_python_stops_further_down(ayikla):
    kod = degistir(METIN, "        for t in reversed", "    for t in reversed")
    satir, _ = ayikla(kod)
    assert satir["satir"] == satiri(kod, "for t in reversed")
    assert f"line {satiri(kod, 'for (i, j), u in')}: IndentationError" in satir["neden"]


def test_turkish_names_the_same_kinds(ayikla):
    kod = degistir(METIN, ACIK + GELEN, GELEN + ACIK)
    for eski, yeni in (SAPMA, ""), ("    return dK, db,", "        return dK, db,"):
        kod = degistir(kod, eski, yeni)
    _, metin = ayikla(degistir(kod, "if deger > 0", "if deger > 1"), "--dil", "tr")
    assert re.findall("|".join(tr for _, tr in CUMLELER.values()), metin) == [
        CUMLELER[cins][1] for cins in ("sira", "eksik", "farkli", "derinlik")
    ]


def test_comments_spacing_breaks_and_prints_are_no_difference(ayikla):
    kod = degistir(METIN, "db[0][k] += u", "db[0][k] -= u")
    kod = degistir(kod, SAPMA, "            db[t][k]=sum(  # hepsi\n   acik.values( ))\n\n")
    kod = degistir(kod, GELEN, f"{GELEN}            if not k: print('gelen', gelen)\n")
    kod = degistir(kod, "d, atlama):\n", "d: float, atlama):\n    'Geri.'\n    print(d)\n")
    satir, metin = ayikla(kod)
    assert satir["satir"] == satiri(kod, "db[0][k] -=") and metin.count("the text") == 1


def test_a_line_is_counted_in_its_own_cell(ayikla):
    hucre = "%%time\n" + degistir(IKINCI, "db[0][k] += u", "db[0][k] -= u")
    satir, _ = ayikla(defter(ILK, hucre), ad="is.ipynb")
    assert (satir["dosya"], satir["satir"]) == ("is.ipynb, cell 3", satiri(hucre, "db[0][k] -="))


def test_a_right_copy_in_other_words_passes(ayikla):
    satir, metin = ayikla(METIN.replace("gelen", "akan"))
    assert (satir["gecti"], satir["satir"]) == (True, None) and "the text" not in metin


@pytest.mark.parametrize(
    ("eski", "yeni", "asama"),
    [
        ("max(pencere,", "min(pencere,", "first layer's convolution and pooling"),
        ("z[p][q] +=", "z[p][q] -=", "a block's convolution"),
        ("+ atlama * w", "+ w", "a block's ReLU and skip"),
        ("math.exp(-", "math.exp(", "the head and the sigmoid"),
        ("d * tepe", "tepe", "the head's gradient"),
        ("sum(acik.values())", "0", "the global pooling and the blocks"),
        ("db[0][k] += u", "pass", "the first layer's gradient"),
    ],
)
def test_where_no_line_stands_out_the_stage_is_given(tmp_path, eski, yeni, asama):
    """Against the real text, our copy is all in other words."""
    yol = yaz(tmp_path, {"is.py": degistir(METIN, eski, yeni)})
    belge = json.loads(surec("-m", "mimari", "ayikla", "--bicim", "json", yol)[1])
    assert belge["tablolar"]["ayiklama"][-1]["satir"] is None
    assert re.search(f"no one line stands out.*stage: .*{asama}", belge["notlar"]["ayiklama"][1])


def test_the_checksums_cover_the_lesson_and_hold_none_of_its_code():
    adlar = {ad for satir in metnin_satirlari() for ad in satir.adlar}
    assert adlar == {"math", *ADLAR, *TABLOLAR}
    metin = (KOK / "mimari/ogrenci/kopya/metin.json").read_text()
    assert all(re.fullmatch("[0-9a-f]{8}", u) for u in {*re.findall('"(.*?)"', metin)} - adlar)


def test_a_checksum_is_the_same_on_every_python(tmp_path):
    """Its two forms are those that `ast.unparse` and `ast.dump` have changed."""
    kod = "for (a, b) in c:\n    print(f\"{'x':>9}{f'{a}x':>{b}}\" f'{a:.1%}', (1, 2), g())\n"
    [[_, satirlar]] = json.loads(python("scripts/metin_ozleri.py", yaz(tmp_path, {"m.py": kod})))
    assert [satir[1] for satir in satirlar] == ["3effbc37", "22a1d559"]
