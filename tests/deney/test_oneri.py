"""`tani`'s advice, tested by following it. benchmarks/oneriler.py has the whole sweep."""

import math
import re
import runpy
from types import SimpleNamespace

import pytest
from yardim import KOK

from mimari.deney.hukum import Hukum, Ulasan
from mimari.deney.kosum import Ayar, Kosum, KosumSonucu
from mimari.deney.oneri import oneriler
from mimari.deney.yapi import Yapi
from mimari.komut import rapor

TARAMA = SimpleNamespace(**runpy.run_path(str(KOK / "benchmarks" / "oneriler.py")))


@pytest.mark.parametrize(
    ("ag", "tani", "sayisi"),
    [
        ("duz:5:olcek=10", "patladi", r"began at 4.\d+e\+03"),
        ("duz:5:olcek=10:adim=0.0001", "patladi", r"began at 4.\d+e\+03"),
        ("atlamali:5:olcek=3", "patladi", "began at 2"),
        ("duz:5:tanh:olcek=10", "doygun", r"9\d% of the units"),
        ("duz:2:tanh:olcek=3", "doygun", r"69% of the units"),
    ],
)
def test_weights_that_are_too_large_get_one_diagnosis_and_a_smaller_scale(ag, tani, sayisi):
    sonuc = rapor(["tani", ag])
    cumle, oneri = sonuc.notlar["sonuc"]
    assert sonuc.tablolar["sonuc"][0]["tani"] == tani and re.search(sayisi, cumle)
    assert "smaller olcek" in oneri and not re.search("larger|more|Skip|stuck|faded", cumle + oneri)
    assert next(TARAMA.izle(ag, oneri)).yaklasti


@pytest.mark.parametrize("ag", list(TARAMA.aglar(3))[1::4])
def test_advice_on_the_scale_brings_the_gradient_nearer_to_1_as_it_says(ag):
    oneri = TARAMA.tani(ag, tur=1)["oneri"]
    for izlenen in TARAMA.izle(ag, oneri):
        if "olcek" in izlenen.cins:
            eski, yeni = (float(re.search(r"olcek=([\d.]+)", u)[1]) for u in (ag, izlenen.ag))
            *_, satir = rapor(["egim", "--derinlik", 0, "--ag", izlenen.ag]).tablolar["egimler"]
            assert izlenen.yaklasti and ("larger" in izlenen.cins) == (yeni > eski)
            assert f"begins at {satir['ortanca']:.2g}." in oneri


@pytest.mark.parametrize(
    ("ag", "cinsler"),
    [
        ("duz:2:sizan:olcek=0.03", ["Skip connections", "Try a larger olcek"]),
        ("duz:2:tanh:olcek=3", ["Try a smaller olcek"]),
        ("duz:0:adim=0.0001", ["Try a larger adim"]),
        ("duz:0:olcek=0.03:adim=0.001", ["Try a larger adim"]),
        ("atlamali:1:olcek=0.1:adim=0.5", ["Try a smaller adim"]),
        ("atlamali:5:tanh:olcek=0.1:adim=0.5", ["Try a smaller adim"]),
        (
            "atlamali:5:olcek=3",
            ["Try a smaller olcek", "Try a smaller branch"],
        ),
        ("duz:0:tur=2", ["Try more epochs"]),
    ],
)
def test_each_kind_of_advice_helps_a_net_that_has_only_that_fault(ag, cinsler):
    _, sonuclar = TARAMA.dene(ag)
    assert [(izlenen.cins, yaradi) for izlenen, yaradi in sonuclar] == [(u, True) for u in cinsler]


def test_under_norm_it_is_a_larger_scale_that_tames_the_gradient():
    sonuc = TARAMA.tani("duz:5:norm:olcek=0.03:adim=0", tur=1)
    assert sonuc["tani"] == "patladi" and "larger olcek: with olcek=1," in sonuc["oneri"]


@pytest.mark.parametrize(
    ("ag", "yok"),
    [
        ("duz:1:sifir", "olcek|adim"),  # no scale or step opens blocks of zeros
        ("duz:0:adim=10", "olcek|Skip|branch"),  # its gradient is the same at any scale
        ("atlamali:32:dal=0.9", "branch"),
        ("duz:5:olcek=10:adim=0.01", "adim"),
    ],
)
def test_what_cannot_help_is_not_advised(ag, yok):
    oneri = TARAMA.tani(ag, tur=1)["oneri"]
    assert oneri and not re.search(yok, oneri)


def test_a_net_that_cannot_see_both_runs_is_told_to_take_a_block():
    def sonuc(ag):
        return rapor(["tani", ag, "--gorev", "yakinlik"]).tablolar["sonuc"][0]

    assert sonuc("duz:0")["oneri"] == "No unit sees both runs, so try a block: duz:1."
    assert sonuc("duz:1")["tani"] == "ogrendi"


def onerilenler(ag, ilk_egim, egimler=None, hareket=0.0, doyma=0.0):
    """For a dead run with these figures. `egimler` has its first gradient at other scales."""
    sonuc = KosumSonucu(Kosum(Yapi.oku(ag), Ayar()), 0.5, 0.5, 0.5, None, [])
    hukum = Hukum(sonuc, 1, 0.5, ilk_egim, hareket, Ulasan(0, 0, 0.0), doyma)
    bulunanlar = oneriler(hukum, lambda kosum: (egimler or {}).get(kosum.ayar.olcek, math.inf))
    return [oneri.degisim for oneri in bulunanlar]


@pytest.mark.parametrize("olcek", [0.03, 0.1, 0.3, 0.5, 1, 2, 3])
def test_each_of_the_manuals_seven_scales_is_tried(olcek):
    assert onerilenler("duz:0", 0.0, {olcek: 1.0}) == [f"olcek={olcek}"]


@pytest.mark.parametrize(
    ("simdi", "yeni", "onerilir"),
    [(8, 4, False), (8, 3.9, True), (8, 1 / 3.9, True), (1 / 8, 4, False), (1 / 8, 1 / 3.9, True)],
)
def test_a_scale_must_bring_the_gradient_over_twice_as_near_to_1(simdi, yeni, onerilir):
    assert onerilenler("duz:0", simdi, {1.0: yeni}) == ["olcek=1"] * onerilir


def test_a_saturated_net_is_offered_only_smaller_scales():
    egimler = {0.5: 0.1, 1.0: 1.0, 2.0: 1.0}
    assert onerilenler("duz:0:tanh:olcek=1", 0.001, egimler, doyma=0.9) == ["olcek=0.5"]


@pytest.mark.parametrize(
    ("ag", "ilk_egim", "hareket", "beklenen"),
    [
        ("atlamali:1", 10, 0.1, ["adim=0.01"]),
        ("atlamali:1", 10, 0.09, []),  # it has not moved, so its step did not kill it
        ("atlamali:1", 10.5, 0.1, ["dal=0.1"]),
        ("atlamali:1:adim=0.01", 10, 0.1, []),
    ],
)
def test_a_dead_net_is_told_to_tame_either_its_branch_or_its_step(ag, ilk_egim, hareket, beklenen):
    assert onerilenler(ag, ilk_egim, hareket=hareket) == beklenen
