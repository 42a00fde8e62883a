"""The soft tree is trained as docs/buyume.md says. Its gradient is checked in test_agac.py."""

import math
import warnings

import pytest
from yardim import yumaklar

from mimari.buyume import YumusakAgac, agac_egitimi
from mimari.buyume.agac import denge_cezasi, geri, ileri, olabilirlik
from mimari.buyume.agac_egitimi import AgacAyari, AgacEgitimi
from mimari.buyume.temel.hesap import Adam, birli, partiler
from mimari.uretec import Uretec

X, Y = yumaklar(150, ozellik=5, aralik=1.0)


def test_random_gates_over_blank_leaves_take_adam_steps_on_batches_of_64():
    egitim = AgacEgitimi(AgacAyari(derinlik=1, tur=2), X, Y)
    assert max(map(abs, egitim.agac[1])) <= 1 and egitim.agac[1][-1] == 0
    assert egitim.agac[2] == egitim.agac[3] == [0.0] * 3

    agac = {n: list(w) for n, w in egitim.agac.items()}
    adam = Adam(agac.values(), 0.01)
    egitim.rastgele, rastgele = Uretec(1), Uretec(1)
    for _ in range(2):
        for x, y in partiler(birli(X), Y, 64, rastgele):
            akis = ileri(agac, x)
            egim = geri(x, y, akis, olabilirlik(akis, y), denge=0.001)
            adam.ilerlet(agac.values(), [egim[n] for n in agac])
    egitim.calistir()
    assert egitim.en_iyi == agac


@pytest.mark.parametrize("sapma", [-16.0, 16.0])
def test_a_gate_that_sends_under_a_millionth_one_way_pays_as_for_a_millionth(sapma):
    akis = ileri({1: [0.0, sapma], 2: [0.0], 3: [0.0]}, birli([[0.0]]))
    ceza, d_kutle = denge_cezasi(akis, 1.0)
    assert ceza == pytest.approx(-math.log(1e-6 * (1 - 1e-6)) / 2)
    assert d_kutle == {1: 0, 2: 0, 3: 0}


@pytest.mark.parametrize(("satir", "ayrilan"), [(29, 0), (30, 3), (150, 15)])
def test_a_tenth_is_held_out_once_that_is_a_row_for_each_class(satir, ayrilan):
    egitim = AgacEgitimi(AgacAyari(ayirmali=True), X[:satir], Y[:satir])
    assert len(egitim.y) == satir - ayrilan
    assert len(egitim.y_dogrulama) == (ayrilan or satir)


@pytest.mark.parametrize(("ayirmali", "satir"), [(False, 12), (True, 30)])
def test_a_fit_that_holds_out_all_that_it_should_gives_no_warning(ayirmali, satir):
    with warnings.catch_warnings():
        warnings.simplefilter("error")
        model = YumusakAgac(tur=1, ayirmali=ayirmali).fit(X[:satir], Y[:satir])
    assert len(model.ozet_.gecmis["dogrulama"]) == ayirmali


@pytest.mark.parametrize(("kazanc", "kazandi"), [(-5e-7, False), (5e-7, False), (2e-6, True)])
def test_a_round_must_gain_over_a_millionth(kazanc, kazandi):
    def egitim():
        return AgacEgitimi(AgacAyari(derinlik=1, tur=2, ayirmali=True), X, Y)

    ilk, ikinci = egitim(), egitim()
    ilk.devre()
    ikinci.en_iyi_kayip = ilk.en_iyi_kayip + kazanc
    assert ikinci.devre() == kazandi


def test_of_two_epochs_that_score_alike_the_first_is_kept(monkeypatch):
    monkeypatch.setattr(agac_egitimi, "log_kayip", lambda p: 1.0)
    bir, iki = (YumusakAgac(derinlik=1, tur=tur, ayirmali=True).fit(X, Y) for tur in (1, 2))
    assert bir.agac_ == iki.agac_


def test_a_round_has_one_epoch_where_the_budget_would_leave_it_none():
    egitim = AgacEgitimi(AgacAyari(buyume="seviye", derinlik=4, tur=3), X, Y)
    egitim.devre()
    assert egitim.gecmis["boyut"] == [1]
