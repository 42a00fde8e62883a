"""The reader's own rule, and the growth check on the reader's own model."""

import json
import math
import re
from concurrent.futures import ThreadPoolExecutor

import pytest
from yardim import KOK, SPAWN, python, yumaklar

from mimari.buyume import Dal, Kume, Protokol, YumusakAgac, buyume_denetle, calis, kurallar

X, Y = yumaklar(60)
REHBER = (KOK / "docs" / "rehber.md").read_text(encoding="utf-8")
KURAL = """\
from mimari.buyume import Dal
def benim(y):
    return Dal(y.tarafsiz_kapi, y.teta, y.teta)
"""


def test_the_guides_rule_runs_from_a_file_under_spawn(tmp_path):
    [kod] = re.findall(r"```python\n(from mimari.buyume import Dal.*?)```", REHBER, re.S)
    (tmp_path / "kural.py").write_text(kod, encoding="utf-8")
    [komut] = re.findall(r"python3 -m mimari (buyume .*kural.py.*)", REHBER)
    cikti = python(
        "-c",
        SPAWN,
        *komut.split(),
        "--surec",
        2,
        "--bicim",
        "json",
        cwd=tmp_path,
        PYTHONPATH=str(KOK),
    )
    tablolar = json.loads(cikti)["tablolar"]
    assert [round(s["dogruluk"], 3) for s in tablolar["kollar"]] == [0.667, 0.953]
    assert {s["kol"]: s["tani"] for s in tablolar["yoklama"]} == {"tam": "olu", "egik": "saglam"}


def test_a_function_is_a_rule_in_the_library():
    def benim(yaprak):
        return kurallar.ayna(yaprak)

    with ThreadPoolExecutor(2) as havuz:
        [sonuc] = calis(
            "seviye", [Kume("k", X, Y)], ["ayna", benim], Protokol(tekrar=1), havuz=havuz, tur=8
        )
    assert sonuc.kollar["benim"].katlar == sonuc.kollar["ayna"].katlar


@pytest.mark.parametrize(
    "dal",
    [
        None,
        [1.0],
        ([0] * 3, [0] * 3, [0] * 3),
        ([0] * 4, [0] * 3),
        Dal([0] * 4, [math.nan] * 3, [0] * 3),
        Dal("1234", "123", "123"),
    ],
)
def test_a_wrong_dal_names_the_rule(dal):
    def bozuk(yaprak):
        return dal

    with pytest.raises(ValueError, match=r"rule bozuk must return .* 4, 3, 3 finite"):
        YumusakAgac(buyume="seviye", kural=bozuk, tur=4).fit(X, Y)


def test_an_edited_rule_never_meets_a_stale_record(mimari, tmp_path):
    def dogruluk(metin):
        (tmp_path / "k.py").write_text(metin)
        komut = "buyume seviye --veri iris --kol benim --tur 40 --tekrar 1 --ek"
        return mimari.tablolar(komut, tmp_path / "k.py", "--kayit", tmp_path / "kayit")["kollar"][
            0
        ]["dogruluk"]

    assert dogruluk(KURAL) != dogruluk(KURAL.replace("y.tarafsiz_kapi", "[0, 0, 2, 0, 0]"))


def test_a_rule_that_overflows_is_reported_as_diverged(mimari, tmp_path):
    (tmp_path / "k.py").write_text(KURAL.replace("y.tarafsiz_kapi", "[1e308] * 5"))
    assert "iris, benim: the run diverged" in mimari.hata(
        "buyume seviye --kol benim --tur 4 --ek", tmp_path / "k.py"
    )


def test_a_dead_verdict_fails_an_assert():
    assert not buyume_denetle([1.0], [1.0], [{"g": 0.0}] * 3)
    assert buyume_denetle([1.0], [1.0], [{"g": 0.1}] * 3)


@pytest.mark.parametrize(
    ("once", "kayma", "tani"), [(1, 1e-6, "saglam"), (900, 1e-3, "saglam"), (1, 1e-3, "unuttu")]
)
def test_32_bit_rounding_is_not_forgetting(once, kayma, tani):
    assert buyume_denetle([once], [once + kayma], [{"g": 0.0}, {"g": 1.0}]).tani == tani


def test_a_gradient_of_none_is_dead():
    assert buyume_denetle([1.0], [1.0], [{"g": None, "h": [1.0, None]}] * 2).tani == "olu"


@pytest.mark.parametrize(
    ("once", "adimlar"),
    [
        ([1.0], [{"a": 1.0}]),
        ([1.0], [{"a": 1.0}, {"b": 1.0}]),
        ([1.0], [{"a": math.nan}] * 2),
        ([1.0, 2.0], [{"a": 1.0}] * 2),
        ([None], [{"a": 1.0}] * 2),
    ],
)
def test_the_check_refuses_what_it_cannot_judge(once, adimlar):
    with pytest.raises(ValueError, match="must"):
        buyume_denetle(once, [1.0], adimlar)
