"""The README and the docs say what the code does."""

import doctest
import json
import os
import re
import runpy
import shlex
from importlib.util import find_spec

import pytest
from teslimler import defter, yaz
from yardim import KOK, python

from mimari.deney.dokum import dok
from mimari.deney.motor import motor_kur
from mimari.komut import _ayristir, rapor
from mimari.veri import izgara_kur
from mimari.yigin import Ag, Katman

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


@pytest.mark.parametrize(
    "komut", re.findall(r"python3 -m mimari((?:.*\\\n)*.*)", "".join(bloklar("sh")))
)
def test_a_slow_command_at_least_parses(komut):
    assert _ayristir(shlex.split(komut.replace("\\\n", ""), comments=True))["islev"]


@pytest.mark.parametrize("sayfa", [s for s in SAYFALAR if bloklar("pycon", [s])], ids=str)
def test_python_examples(sayfa):
    bolumler = oku(sayfa).split("\n#")
    if not find_spec("torch"):
        bolumler = [bolum for bolum in bolumler if ">>> import torch" not in bolum]
    metin = "\n".join(re.findall(r"^```pycon\n(.*?)^```", "\n#".join(bolumler), re.M | re.S))
    if "sklearn" in metin:
        pytest.importorskip("sklearn")
    ornekler = doctest.DocTestParser().get_doctest(metin, {}, sayfa.name, None, 0)
    assert doctest.DocTestRunner(optionflags=ESNEK).run(ornekler).failed == 0


@pytest.mark.parametrize(
    ("betik", "sira"),
    [("gorme_alani", "Birinci"), ("ilk_katman_egimi", "İkinci"), ("derinlik_dogruluk", "Üçüncü")],
)
def test_a_recipe_gives_its_golden_table_from_the_five_modules(betik, sira):
    rehber = oku(KOK / "docs" / "rehber.md")
    assert f'"{sira} tablo"' in oku(KOK / "scripts" / f"{betik}.py")
    ortak = rehber.split("## Üç tablo")[1].split("###")[0]
    assert re.findall(r"from mimari\.(\w+)", ortak) == ["uretec", "veri", "yigin", "egim", "egit"]
    tarif = rehber.split(f"### {sira} tablo")[1].split("```")[1]
    satirlar = [s.split() for s in tarif.splitlines() if s[0].isdigit()]
    altin = oku(KOK / "tests" / "altin" / f"{betik}.txt").splitlines()[-len(satirlar) :]
    assert len(satirlar) in (6, 10) and "import" not in tarif
    for satir, dogrusu in zip(satirlar, altin):
        sozcukler = iter(dogrusu.replace("x", " ").split())
        assert all(sayi in sozcukler for sayi in satir)


@pytest.mark.parametrize("atlamali", [False, True])
def test_the_example_worked_on_paper(atlamali):
    ilk, blok = Katman([0, 0, 0, 1, 1, 1, 0, 0, 0], -2), Katman([0, 0, 0, 0, 0.25, 0, 0, 0, 0])
    ag = Ag([[ilk, blok]], Katman([2], -1.5), atlamali)
    dokum = dok(motor_kur(), ag, izgara_kur([64, 65, 66], 1))
    (a, b), gecis = dokum.kanallar[0].adimlar, dokum.gecis
    bizim = [b.z[4], b.x[4], gecis.logit, gecis.olasilik, dokum.d_logit, b.d_z[4]]
    bizim += [b.d_katman.agirliklar[4], a.d_x[4], a.d_katman.agirliklar[3]]
    yazilan = re.findall(r"= ([−\d,]+) \|", oku(KOK / "docs" / "rehber.md"))[atlamali::2]
    assert [float(u.replace("−", "-").replace(",", ".")) for u in yazilan] == [
        round(u, 3) for u in bizim
    ]


@pytest.mark.skipif(os.name == "nt", reason="Colab is Linux")
def test_the_guides_cells_for_colab_mark_the_answer_in_them(tmp_path):
    pytest.importorskip("IPython")
    python("scripts/tek_dosya.py", tmp_path / "mimari.pyz")
    kod = "import sys, IPython\nkabuk = IPython.InteractiveShell.instance()\n"
    kod += "for hucre in sys.argv[1:]: kabuk.run_cell(hucre)"
    cikti = python("-c", kod, *bloklar("ipython"), cwd=tmp_path, IPYTHONDIR=str(tmp_path)).decode()
    assert "def elu_geri(z, d_cikti):" in cikti and "9 alıştırmanın 1 tanesi doğru." in cikti
    yol = yaz(tmp_path, {"sinif/ali.ipynb": defter(*bloklar("ipython"))})
    [satir] = rapor(["alistirma", yol.parent, "--ozet"]).tablolar["ozet"]
    assert (satir["kayip_geri"], satir["gecen"]) == (True, 1)


def test_the_claims_in_doubt_are_not_settled_and_no_f_test_rests_on_rounding():
    sayfa = oku(KOK / "docs" / "bulgular.md")
    assert re.search(r"Holding out 10%.*-1.1 \(-2.6 to 0.4\) \| not settled", sayfa)
    assert re.search(r"steadier.*\(-0.3 to 1.8\) \| not settled", sayfa)
    assert re.search(r"all the epochs.*1.1 \(0.1 to 2.1\) \| reproduced", sayfa)
    for yol in (KOK / "docs" / "olcumler").glob("*.json"):
        for satir in json.loads(oku(yol))["tablolar"].get("testler", []):
            assert satir["f"] is not None and satir["f"] < 1e5, satir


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
        ("dort", "seviye --veri iris --kol sifirdan tam oynatma artik-kapi --tekrar 1"),
        ("seviye", "seviye --veri wine --kol ikinci-derece"),
        ("birim", "birim --veri wine --kol artik"),
    ],
)
def test_the_stored_json_is_what_the_models_give(mimari, olcum, komut):
    kayitli = json.loads(oku(KOK / "docs" / "olcumler" / f"{olcum}.json"))["tablolar"]["kollar"]
    satirlar = mimari.tablolar(f"buyume {komut} --testsiz")["kollar"]
    assert satirlar and all(satir in kayitli for satir in satirlar)
