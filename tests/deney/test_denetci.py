import copy
import inspect
import math
import sys
import types

import pytest
from hypothesis import given
from hypothesis import strategies as st

from mimari import egim
from mimari.deney import denetim, egim_denetle
from mimari.deney.denetim import agi_denetle, kirilmalar
from mimari.deney.kosum import Ayar, Kosum, Yapi
from mimari.veri import iz_izgarasi, izgara_kur
from mimari.yigin import kur

# name: (network, a piece of egim.py, what a student might write in its place)
HATALAR = {
    "no skip path": ("atlamali:2", "dict(d_cikti) if ag.atlamali else {}", "{}"),
    "a skip path in a plain net": ("duz:2", "if ag.atlamali else {}", ""),
    "flipped kernel": ("atlamali:2", "d * cekirdek[yer]", "d * cekirdek[8 - yer]"),
    "transposed gradient": ("duz:2", "[yer] += d * x", "[yer % 3 * 3 + yer // 3] += d * x"),
    "paths do not add": ("atlamali:2", "d_x.get(komsu, 0.0) + ", ""),
    "no ReLU mask": ("duz:2", " if z[hucre] > 0.0", ""),
    "first layer 1% off": ("duz:5", "d_cekirdek[yer] += d\n", "d_cekirdek[yer] += 1.01 * d\n"),
    "and at depth 8": ("duz:8", "d_cekirdek[yer] += d\n", "d_cekirdek[yer] += 1.01 * d\n"),
    "no bias gradient": ("duz:2", "d_sapma += d", "pass"),
    "wrong pooling winner": ("duz:0", "kazananlar[pencere]", "kazananlar[pencere - 1]"),
    "output for input": ("atlamali:2", "kayit.haritalar[t - 1], d_z", "kayit.haritalar[t], d_z"),
    "head weight left out": ("duz:0", "d_logit * agirlik", "d_logit"),
    "wrong sign": ("duz:0", "gecis.olasilik - izgara.etiket", "izgara.etiket - gecis.olasilik"),
}


@pytest.mark.parametrize("ad", HATALAR)
def test_a_planted_bug_is_caught(ad, monkeypatch):
    yapi, dogru, yanlis = HATALAR[ad]
    ag, izgaralar = Kosum(Yapi.oku(yapi), Ayar()).kur(), Ayar().veri.egitim[:4]
    assert agi_denetle(ag, izgaralar).gecti

    bozuk = types.ModuleType("bozuk")
    monkeypatch.setitem(sys.modules, "bozuk", bozuk)
    exec(inspect.getsource(egim).replace(dogru, yanlis), vars(bozuk))
    monkeypatch.setattr(denetim, "izgara_egimi", bozuk.izgara_egimi)
    assert agi_denetle(ag, izgaralar).hatali


@given(st.integers(0, 3), st.booleans(), st.integers(0, 10**6))
def test_correct_backprop_passes_with_zero_biases(derinlik, atlamali, tohum):
    ag = kur(derinlik, atlamali, tohum)
    once = ag.parametreler()
    assert agi_denetle(ag, [iz_izgarasi(tohum, 0)]).gecti
    assert ag.parametreler() == once


def test_a_pooling_tie_is_counted_and_is_no_fault():
    ag, izgaralar = kur(0, False, 1), [izgara_kur([5 * 12 + 5], 1)]
    for kanal in ag.kanallar:
        kanal[0].agirliklar = [0.25] * 9
    sonuc = agi_denetle(ag, izgaralar)
    assert (sonuc.gecti, sonuc.kirik) == (True, 18)
    assert kirilmalar(ag, izgaralar) == (16, 2)


def test_an_empty_grid_has_kinks_at_the_first_biases():
    sonuc = agi_denetle(kur(0, False, 1), [izgara_kur([], 1)])
    assert (sonuc.gecti, sonuc.dogru, sonuc.kirik) == (True, 1, 2)


@pytest.mark.parametrize("boy", [1e-15, 1e-6, 1.0, 1e9])
def test_the_tolerance_is_relative(boy):
    def denetle(carpan):
        return egim_denetle(
            lambda w: boy * (math.sin(w[0]) + w[1][0] * w[1][1] ** 3),
            [0.3, [2.0, -1.0]],
            lambda w: [boy * math.cos(w[0]), [boy * w[1][1] ** 3, carpan * boy * 6]],
        )

    assert denetle(1.0).dogru == 3
    sonuc = denetle(1.0001)
    assert (sonuc.gecti, sonuc.en_kotu.yol) == (False, (1, 1))
    assert sonuc.en_kotu[1:3] == pytest.approx((6.0006 * boy, 6 * boy), rel=1e-8, abs=0)
    assert "agirliklar[1][1]" in str(sonuc)


@given(st.floats(-3e-4, 3e-4))
def test_a_kink_nearby_is_never_a_fault(yer):
    sonuc = egim_denetle(
        lambda w: max(w[0] - yer, 0) + 3 * w[1], [0.0, 1.0], lambda w: [w[0] > yer, 3.0]
    )
    assert sonuc.gecti


def test_a_fault_cannot_hide_on_a_kink():
    sonuc = egim_denetle(lambda w: abs(w[0]) + w[1], [0.0, 1.0], lambda w: [0.0, 1.0])
    assert (sonuc.dogru, sonuc.hatali) == (1, 1)


@pytest.mark.parametrize(
    ("kayip", "agirliklar", "egimi"),
    [
        (lambda w: 1.0, [], lambda w: []),
        (lambda w: 1.0, [0.5], lambda w: [0.0]),
        (lambda w: abs(w[0]), [0.0], lambda w: [math.copysign(1, w[0])]),
        (lambda w: math.nan, [0.5], lambda w: [1.0]),
        (lambda w: w[0] + w[1], [0.5, 0.5], lambda w: [1.0, math.nan]),
    ],
)
def test_nothing_checked_or_not_finite_does_not_pass(kayip, agirliklar, egimi):
    assert not egim_denetle(kayip, agirliklar, egimi).gecti


def test_the_weights_are_put_back_whatever_happens():
    agirliklar = [[0.1, 0.2], [0.3]]
    asil = copy.deepcopy(agirliklar)

    def adim_atan(w):
        w[1][0] -= 1
        return [[1.0, 0.0], [0.0]]

    with pytest.raises(ZeroDivisionError):
        egim_denetle(lambda w: 1 / (w == asil), agirliklar, adim_atan)
    assert agirliklar == asil


@pytest.mark.parametrize("egimi", [[1.0], [1.0, 1.0, 1.0], [[1.0], 1.0], None])
def test_a_gradient_of_another_shape_is_refused(egimi):
    with pytest.raises(ValueError, match="shape"):
        egim_denetle(sum, [1.0, 2.0], lambda w: egimi)


def test_the_command_fails_when_the_check_does(mimari, monkeypatch):
    assert mimari.tablolar("denetle atlamali:1")["denetim"][0]["gecti"] is True
    monkeypatch.setattr(denetim, "kayip", lambda logit, etiket: 2 * egim.kayip(logit, etiket))
    assert mimari.calistir("denetle atlamali:1", [])[0] == 1
