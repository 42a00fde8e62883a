import copy
import math
import os
import struct

import pytest
from hypothesis import given
from hypothesis import strategies as st

from mimari import egim
from mimari.deney import ag_denetimi, egim_denetle, sozcukler
from mimari.deney.ag_denetimi import agi_denetle, geri_uyusuyor, kirilmalar
from mimari.deney.kosum import Ayar, Kosum
from mimari.deney.motor import motor_kur
from mimari.deney.yapi import Yapi
from mimari.uretec import Uretec
from mimari.veri import iz_izgarasi, izgara_kur
from mimari.yigin import Etkinlik, Katman, kur


def katmanla(katman, sira=range(9), carpan=1.0, sapma=1.0):
    return Katman([carpan * katman.agirliklar[i] for i in sira], sapma * katman.sapma)


def ustune_yaz(f, katman, x, d_z, d_x):
    yeni = {}
    d_katman = f(katman, x, d_z, yeni)
    d_x.update(yeni)
    return d_katman


def bas_agirliksiz(f, katman, tepeler, d):
    return f(katman, tepeler, d)[0], [d] * len(tepeler)


DEVRIK = (0, 3, 6, 1, 4, 7, 2, 5, 8)
# name: (network, a function of egim.py, what a student might write in its place, given the right f)
HATALAR = {
    "no skip path": ("atlamali:2", "atla_geri", lambda f, *a: ({}, f(*a)[1])),
    "a skip path twice": (
        "atlamali:2",
        "atla_geri",
        lambda f, z, d, g: ({h: 2 * u for h, u in d.items()}, g(z, d)),
    ),
    "flipped kernel": (
        "atlamali:2",
        "evrisim_geri",
        lambda f, k, *a: f(katmanla(k, range(8, -1, -1)), *a),
    ),
    "transposed gradient": ("duz:2", "evrisim_geri", lambda f, *a: katmanla(f(*a), DEVRIK)),
    "paths do not add": ("atlamali:2", "evrisim_geri", ustune_yaz),
    "no ReLU mask": ("duz:2", "relu_geri", lambda f, z, d: dict(d)),
    "first layer 1% off": ("duz:5", "ilk_evrisim_geri", lambda f, *a: katmanla(f(*a), carpan=1.01)),
    "and at depth 8": ("duz:8", "ilk_evrisim_geri", lambda f, *a: katmanla(f(*a), carpan=1.01)),
    "no bias gradient": ("duz:2", "evrisim_geri", lambda f, *a: katmanla(f(*a), sapma=0)),
    "wrong pooling winner": ("duz:0", "havuz_geri", lambda f, k, d: f(k[-1:] + k, d)),
    "wrong largest cell": ("duz:0", "genel_havuz_geri", lambda f, x, d: f([-u for u in x], d)),
    "wrong input": ("atlamali:2", "evrisim_geri", lambda f, k, x, *a: f(k, x[::-1], *a)),
    "head weight left out": ("duz:0", "bas_geri", bas_agirliksiz),
    "wrong sign": ("duz:0", "kayip_geri", lambda f, *a: -f(*a)),
}


@pytest.mark.parametrize("ad", HATALAR)
def test_a_planted_bug_is_caught_in_full_and_on_the_spot(ad, monkeypatch):
    metin, islev, yanlis = HATALAR[ad]
    yapi, dogru, izgaralar = Yapi.oku(metin), getattr(egim, islev), Ayar().veri.egitim[:4]
    assert agi_denetle(motor_kur(), Kosum(yapi, Ayar()).kur(), izgaralar).gecti and yokla(yapi)
    monkeypatch.setattr(egim, islev, lambda *a: yanlis(dogru, *a))
    yapi = yapi.ile(etkinlik=yapi.etkinlik._replace(geri=egim.relu_geri))
    assert agi_denetle(motor_kur(), Kosum(yapi, Ayar()).kur(), izgaralar).hatali
    assert not yokla(yapi)


@pytest.mark.parametrize("ag", ["duz:0", "duz:1", "duz:5", "atlamali:1", "atlamali:5:norm"])
@pytest.mark.parametrize("ileri", [sozcukler.sizan, sozcukler.tanjant, list])
def test_the_spot_check_catches_a_forward_pass_changed_alone(ag, ileri):
    assert not yokla(Yapi.oku(ag).ile(etkinlik=Etkinlik(ileri, egim.relu_geri)))


def test_the_spot_check_raises_no_false_alarm(monkeypatch):
    """It brings its own weights, so here its own seed varies along with the net."""
    for tohum in range(int(os.environ.get("MIMARI_TOHUM_SAYISI", 60))):
        rastgele = Uretec(tohum)
        secenekler = [
            ["duz", "atlamali"], "01259", ["relu", "sizan", "tanh", "sigmoid"], ["", "norm"],
            ["", "sifir", "ozdes", "olcek=0"], ["", "kanal=1", "kanal=5"],
        ]  # fmt: skip
        sozcukler = [list(s)[rastgele.tamsayi(len(s))] for s in secenekler]
        sozcukler += [f"dal={[0, 1e-9, 0.1, 1, 30][tohum % 5]}"] * (sozcukler[0] != "duz")
        monkeypatch.setattr(ag_denetimi, "TOHUM", tohum)
        assert yokla(Yapi.oku(":".join(filter(None, sozcukler)))), (tohum, sozcukler)


@given(st.integers(0, 3), st.booleans(), st.integers(0, 10**6))
def test_correct_backprop_passes_with_zero_biases(derinlik, atlamali, tohum):
    ag = kur(derinlik, atlamali, tohum)
    once = ag.parametreler()
    assert agi_denetle(motor_kur(), ag, [iz_izgarasi(tohum, 0)]).gecti
    assert ag.parametreler() == once


def test_a_pooling_tie_is_counted_and_is_no_fault():
    ag, izgaralar = kur(0, False, 1), [izgara_kur([5 * 12 + 5], 1)]
    for kanal in ag.kanallar:
        kanal[0].agirliklar = [0.25] * 9
    sonuc = agi_denetle(motor_kur(), ag, izgaralar)
    assert (sonuc.gecti, sonuc.kirik) == (True, 18)
    assert kirilmalar(motor_kur(), ag, izgaralar) == (16, 2)


def test_an_empty_grid_has_kinks_at_the_first_biases():
    sonuc = agi_denetle(motor_kur(), kur(0, False, 1), [izgara_kur([], 1)])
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


def test_a_loss_that_is_flat_here_is_not_only_suspected_of_a_copy():
    sonuc = egim_denetle(lambda w: min(w[0] ** 2, 1.0), [3.0], lambda w: [0.0])
    assert not sonuc.gecti and "flat here" in sonuc.neden and "a copy" in sonuc.neden


def test_the_weights_are_put_back_whatever_happens():
    agirliklar = [[0.1, 0.2], [0.3]]
    asil = copy.deepcopy(agirliklar)

    def adim_atan(w):
        w[1][0] -= 1
        return [[1.0, 0.0], [0.0]]

    with pytest.raises(KeyError):
        egim_denetle(lambda w: {True: 1.0}[w == asil], agirliklar, adim_atan)
    assert agirliklar == asil


@pytest.mark.parametrize("egimi", [[1.0], [1.0, 1.0, 1.0], [[1.0], 1.0], None])
def test_a_gradient_of_another_shape_is_refused(egimi):
    with pytest.raises(ValueError, match="shape"):
        egim_denetle(sum, [1.0, 2.0], lambda w: egimi)


def test_the_command_fails_when_the_check_does(mimari, monkeypatch):
    assert mimari.tablolar("denetle atlamali:1")["denetim"][0]["gecti"] is True
    monkeypatch.setattr(ag_denetimi, "kayip", lambda logit, etiket: 2 * egim.kayip(logit, etiket))
    assert mimari.calistir("denetle atlamali:1", [])[0] == 1


def test_a_dead_net_says_why_there_was_nothing_to_check(mimari):
    durum, cikti, _ = mimari.calistir("denetle duz:8 --baslangic 317", [])
    assert durum == 1 and "nothing to check: the net is dead" in cikti


@pytest.mark.parametrize("dik", [2.5e3, 2.5e5, 2.5e8])
def test_a_steep_curve_is_not_a_kink(dik):
    def denetle(isaret):
        return egim_denetle(
            lambda w: math.log(1 + math.exp(-(dik * w[0] + w[1]))),
            [0.0, 0.0],
            lambda w: [isaret * dik / 2, -0.5],
        )

    assert denetle(-1).dogru == 2
    assert not denetle(1) and denetle(1).en_kotu.sayisal == pytest.approx(-dik / 2)


@pytest.mark.parametrize("tepe", [5.0, 10.0, 15.0, 20.0, 25.0])
@pytest.mark.parametrize(
    "kayip",
    [
        lambda w: math.log(sum(map(math.exp, w))) - w[0],
        lambda w: -math.log(math.exp(w[0]) / sum(map(math.exp, w))),
    ],
)
def test_cancellation_in_the_loss_is_no_fault(kayip, tepe):
    def egimi(w):
        return [math.exp(u) / sum(map(math.exp, w)) - (k == 0) for k, u in enumerate(w)]

    assert not egim_denetle(kayip, [tepe, 0.5, -0.25], egimi).hatali
    if tepe <= 15:
        assert egim_denetle(kayip, [tepe, 0.5, -0.25], lambda w: [2 * d for d in egimi(w)]).hatali


@given(st.integers(0, 999))
def test_a_32_bit_loss_passes_or_names_its_precision(tohum):
    def kayip(w):
        return struct.unpack("f", struct.pack("f", 2 + math.sin(w[0]) * w[1]))[0]

    w = Uretec(tohum).agirliklar(2, 1)
    sonuc = egim_denetle(kayip, w, lambda w: [math.cos(w[0]) * w[1], math.sin(w[0])])
    assert sonuc or "precision" in str(sonuc)
    assert not egim_denetle(kayip, w, lambda w: [math.cos(w[0]) * w[1] + 1, math.sin(w[0])])


@given(st.integers(0, 999))
def test_a_loss_with_dropout_is_said_to_differ(tohum):
    rastgele = Uretec(tohum)
    sonuc = egim_denetle(
        lambda w: sum(u for u in w if rastgele.sayi() < 0.7), [1.0, 2.0], lambda w: [1, 1]
    )
    assert not sonuc and "differs between two calls" in str(sonuc)


def test_a_backward_pass_may_read_what_the_forward_pass_saved():
    saklanan = {}

    def kayip(w):
        saklanan["h"] = math.tanh(w[0])
        return saklanan["h"]

    assert all(egim_denetle(kayip, [0.3], lambda w: [1 - saklanan["h"] ** 2]) for _ in range(2))


def test_a_loss_that_ignores_its_weights_is_said_to():
    asil = [0.3, 0.4]
    sonuc = egim_denetle(lambda w: asil[0] * asil[1], list(asil), lambda w: asil[::-1])
    assert not sonuc and "does not depend" in str(sonuc)


def yokla(yapi):
    return geri_uyusuyor(Kosum(yapi, Ayar()))
