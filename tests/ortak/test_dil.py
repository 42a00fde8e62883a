import ast
import json
import re
from string import Formatter

import pytest
from katalog import argumanlar, katalogdakiler, kaynaktakiler
from yardim import python

from mimari.komut import main
from mimari.ortak.dil import dil, dilde, soz

KATALOG = katalogdakiler()
INGILIZCE = re.compile(r"(?i)\b(the|and|of|is|with|not|must|usage|options|default|this)\b")


def test_every_message_has_a_translation_and_none_is_left_over():
    assert set(kaynaktakiler()) == {asil for asil, ceviri in KATALOG.items() if ceviri}


def test_no_sentence_escapes_the_catalogue_in_an_f_string():
    for dugum in argumanlar():
        if isinstance(dugum, ast.JoinedStr):
            assert not any(
                re.search(r"\w", p.value) for p in dugum.values if isinstance(p, ast.Constant)
            )


def test_the_compiled_catalogue_is_current_and_keeps_every_field():
    def alanlar(metin):
        return {tuple(parca[1:]) for parca in Formatter().parse(metin) if parca[1]}

    with dilde("tr"):
        for asil, ceviri in KATALOG.items():
            assert soz(asil) == ceviri, "run msgfmt, as the top of tr.po says"
            assert alanlar(asil) == alanlar(ceviri)
            assert not INGILIZCE.search(ceviri)


@pytest.mark.parametrize(
    ("ortam", "beklenen"),
    [
        ({}, "en"),
        ({"LANG": "tr_TR.UTF-8"}, "tr"),
        ({"LANG": "tr_TR.UTF-8", "LC_ALL": "C"}, "en"),
        ({"LANG": "en_US", "LANGUAGE": "de:tr:en"}, "tr"),
        ({"LANG": "de_DE"}, "en"),
    ],
)
def test_the_environment_decides_unless_a_language_is_chosen(monkeypatch, ortam, beklenen):
    for ad in "LANGUAGE", "LC_ALL", "LC_MESSAGES", "LANG":
        monkeypatch.setenv(ad, ortam.get(ad, ""))
    assert dil() == beklenen
    with dilde("en"):
        assert dil() == "en"


def sayilar(deger):
    if isinstance(deger, dict | list):
        return [*map(sayilar, deger.items() if isinstance(deger, dict) else enumerate(deger))]
    return (
        (deger[0], sayilar(deger[1]))
        if isinstance(deger, tuple)
        else isinstance(deger, str) or deger
    )


@pytest.mark.parametrize(
    "komut",
    [
        "alan --olc --derinlik 1",
        "egim --baslangic 317",
        "egim --ag duz:1 --kosum 2",
        "kiyasla duz:0 atlamali:32 --kosum 2 --tur 1 --baslangic 19",
        "tani duz:2:sifir --tur 1",
        "goster akis --tur 0",
        "goster alan",
        "goster cekirdek --tur 0",
        "buyume seviye --tur 2 --tekrar 1",
        "buyume birim --tur 2 --tekrar 1",
        "buyume bolme --veri iris --tur 1 --tekrar 1",
        "buyume duzlem --tur 3 --buyut 1",
    ],
)
def test_turkish_has_no_english_and_the_same_numbers(mimari, tmp_path, komut):
    tr = json.loads(mimari(f"{komut} --dil tr --bicim json --svg", tmp_path / "a.svg"))
    assert sayilar(tr["tablolar"]) == sayilar(mimari.tablolar(komut))
    assert not INGILIZCE.search(
        json.dumps(tr, ensure_ascii=False) + (tmp_path / "a.svg").read_text("utf-8")
    )


@pytest.mark.parametrize(
    "komut",
    ["", "egim", "goster", "alistirma", "sayfa", "buyume", "buyume yaprak", "buyume duzlem"],
)
def test_help_is_turkish(capsys, komut):
    with pytest.raises(SystemExit):
        main([*komut.split(), "--help", "--dil", "tr"])
    assert not INGILIZCE.search(cikti := capsys.readouterr().out) and "kullanım" in cikti


@pytest.mark.parametrize(
    "komut",
    [
        "egit --tur x",
        "egit --tur",
        "egit -x",
        "yok",
        "tani",
        "tani duz:1:x",
        "egit --ek yok",
        "egit --tur -1",
    ],
)
def test_errors_are_turkish(mimari, komut):
    assert mimari.hata(f"--dil=tr {komut}") != mimari.hata(komut)
    assert not re.search("invalid|expected|argument|must|such", mimari.hata(f"--dil tr {komut}"))


def test_the_lessons_tables_do_not_change():
    assert python("-m", "mimari", "egim", LANGUAGE="tr") == python("-m", "mimari", "egim")
