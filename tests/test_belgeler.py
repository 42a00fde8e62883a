"""The README and the docs say what the code does."""

import doctest
import json
import re
import runpy
import shlex

import pytest
from yardim import KOK, python

from mimari.komut import _ayristir

SAYFALAR = [KOK / "README.md", *sorted((KOK / "docs").glob("*.md"))]
ESNEK = doctest.ELLIPSIS | doctest.NORMALIZE_WHITESPACE
DOLDUR = runpy.run_path(str(KOK / "docs" / "doldur.py"))

her_sayfa = pytest.mark.parametrize("sayfa", SAYFALAR, ids=lambda sayfa: sayfa.name)


def oku(sayfa):
    return sayfa.read_text(encoding="utf-8")


def bloklar(dil, sayfalar=SAYFALAR):
    return re.findall(rf"^```{dil}\n(.*?)^```", "".join(map(oku, sayfalar)), re.M | re.S)


GOSTERILEN = dict(re.findall(r"\$ python3 (.*)\n((?:(?!\$ ).*\n)*)", "".join(bloklar("console"))))


@pytest.mark.parametrize("komut", GOSTERILEN)
def test_a_command_prints_what_the_page_shows(komut):
    cikti = python(*shlex.split(komut)).decode()
    assert doctest.OutputChecker().check_output(GOSTERILEN[komut], cikti, ESNEK), cikti


@pytest.mark.parametrize("komut", re.findall(r"python3 -m mimari(.*)", "".join(bloklar("sh"))))
def test_a_slow_command_at_least_parses(komut):
    assert _ayristir(shlex.split(komut, comments=True))["islev"]


@pytest.mark.parametrize("sayfa", [s for s in SAYFALAR if bloklar("pycon", [s])], ids=str)
def test_python_examples(sayfa):
    metin = "\n".join(bloklar("pycon", [sayfa]))
    if "sklearn" in metin:
        pytest.importorskip("sklearn")
    ornekler = doctest.DocTestParser().get_doctest(metin, {}, sayfa.name, None, 0)
    assert doctest.DocTestRunner(optionflags=ESNEK).run(ornekler).failed == 0


@her_sayfa
def test_links_lead_somewhere(sayfa):
    for yol, capa in re.findall(r"\]\((?!http)([^)#]*)#?([^)]*)\)", oku(sayfa)):
        hedef = sayfa.parent / (yol or sayfa.name)
        assert hedef.exists()
        if capa:
            basliklar = re.findall(r"^#+ (.*)", oku(hedef).lower(), re.M)
            assert capa in [re.sub(r"[^\w -]", "", b).replace(" ", "-") for b in basliklar]


@her_sayfa
def test_figures_are_those_of_the_stored_json(sayfa):
    assert DOLDUR["doldur"](oku(sayfa), DOLDUR["sekiller"]()) == oku(sayfa)


@pytest.mark.parametrize(
    ("olcum", "komut"),
    [
        ("dort", "seviye --veri iris --kol sifirdan tam oynatma artik --tekrar 1"),
        ("yaprak", "yaprak --veri iris --kol tekduze"),
        ("birim", "birim --veri wine --kol artik"),
    ],
)
def test_the_stored_json_is_what_the_models_give(mimari, olcum, komut):
    kayitli = json.loads(oku(KOK / "docs" / "olcumler" / f"{olcum}.json"))["tablolar"]["kollar"]
    satirlar = mimari.tablolar(f"buyume {komut} --testsiz")["kollar"]
    assert satirlar and all(satir in kayitli for satir in satirlar)
