"""The omnivariate tree is grown as docs/buyume.md says."""

import math
from statistics import fmean

import pytest
from hypothesis import given
from hypothesis import strategies as st
from yardim import yumaklar

from mimari.buyume import OmniAgac, bolmeler, omni_agac
from mimari.buyume.bolmeler import Dogrusal, Esik, Mlp, dogrusal_bul, esik_bul, mlp_egit
from mimari.buyume.omni_agac import Secici, grupla
from mimari.buyume.temel.hesap import Adam, birli, partiler
from mimari.ortak.istatistik import f_testi
from mimari.uretec import Uretec


def test_a_row_gets_the_class_shares_of_the_leaf_that_it_falls_in():
    x = [[0.0]] * 20 + [[1.0]] * 20 + [[8.0]] * 20 + [[9.0]] * 20
    y = list("a" * 15 + "b" * 25 + "c" * 20 + "d" * 20)
    assert OmniAgac(tur=1).fit(x, y).predict_proba([[9.0], [0.0], [8.0], [1.0]]) == [
        [0, 0, 0, 1],
        [0.75, 0.25, 0, 0],
        [0, 0, 1, 0],
        [0, 1, 0, 0],
    ]


@pytest.mark.parametrize(("satir", "dugum"), [(9, 1), (10, 3)])
def test_a_node_of_under_ten_rows_is_a_leaf(satir, dugum):
    y = [i % 2 for i in range(satir)]
    assert OmniAgac(tur=1).fit([[float(k)] for k in y], y).ozet_.boyut == dugum


@pytest.mark.parametrize(("sifir", "bir"), [(49, 99), (99, 49), (50, 50)])
def test_the_f_test_needs_fifty_rows_in_each_group(sifir, bir):
    assert Secici([], [0] * sifir + [1] * bir, 1, 1).yeterli == (sifir == bir)


@pytest.mark.parametrize(("p", "cins"), [(0.05, "esik"), (0.049, "mlp")])
def test_a_simpler_kind_is_passed_over_only_under_a_p_of_005(monkeypatch, p, cins):
    sonuc = f_testi([0.0] * 10, [0.0] * 10)._replace(p=p)
    monkeypatch.setattr(omni_agac, "f_testi", lambda a, b: sonuc)
    monkeypatch.setattr(Secici, "dogruluk", lambda self, cins, ayrim: float(cins == "mlp"))
    assert Secici([], [0, 1] * 50, 1, 1).en_basit() == cins


def test_node_n_draws_from_the_seeds_after_the_trees_plus_10n(monkeypatch):
    """Records are kept from release to release, so a fit must keep its seeds."""
    tohumlar = {}

    def izle(modul, ad):
        islev = getattr(modul, ad)

        def izlenen(*girdiler):
            tohumlar.setdefault(ad, set()).add(girdiler[-1].durum)
            return islev(*girdiler)

        monkeypatch.setattr(modul, ad, izlenen)

    for ad in "grupla", "katlar", "yarilar":
        izle(omni_agac, ad)
    izle(bolmeler, "mlp_egit")
    OmniAgac(derinlik=1, kural="test", tur=1, tohum=500).fit(*yumaklar(100, sinif=2, aralik=0.3))
    sira = "grupla", "mlp_egit", "katlar", "yarilar"
    assert tohumlar == {ad: {Uretec(tohum).durum} for tohum, ad in enumerate(sira, 510)}


def test_kinds_are_ranked_on_three_folds_and_tested_on_ten_halves(monkeypatch):
    boylar = []

    def dogruluk(self, cins, ayrim):
        if cins == "mlp":
            boylar.append(len(ayrim.sinama))
        return float(cins == "mlp")

    monkeypatch.setattr(Secici, "dogruluk", dogruluk)
    Secici([], [0, 1] * 60, 1, 1).en_basit()
    assert boylar == [40] * 3 + [60] * 10


@pytest.mark.parametrize("tohum", range(30))
def test_each_class_is_nearest_to_the_mean_row_of_its_own_group(tohum):
    rastgele = Uretec(tohum)
    noktalar = [rastgele.agirliklar(2, 1.0) for _ in range(8)]
    y = [k for k in range(8) for _ in range(1 + rastgele.tamsayi(4))]
    x = [noktalar[k] for k in y]
    gruplar = grupla(x, y, rastgele)
    taraflar = [[satir for satir, g in zip(x, gruplar) if g == taraf] for taraf in (0, 1)]
    ortalar = [list(map(fmean, zip(*taraf))) for taraf in taraflar]
    for satir, g in zip(x, gruplar):
        assert math.dist(satir, ortalar[g]) < math.dist(satir, ortalar[1 - g])


def test_the_grouping_is_the_best_of_ten_starts(monkeypatch):
    sonuclar = iter([(2.0, [0, 0, 1])] * 9 + [(1.0, [0, 1, 1]), (0.0, [0, 1, 0])])
    monkeypatch.setattr(omni_agac, "_lloyd", lambda *_: next(sonuclar))
    assert grupla([[0.0], [1.0], [2.0]], [0, 1, 2], Uretec(1)) == [0, 1, 1]


@given(st.lists(st.tuples(st.integers(0, 2), st.integers(0, 1)), min_size=1, max_size=12))
def test_each_side_of_a_threshold_answers_with_its_larger_group_and_0_in_a_tie(satirlar):
    esik = esik_bul([[float(x)] for x, _ in satirlar], [g for _, g in satirlar])
    for yanit, ustte in (esik.alt, False), (esik.ust, True):
        taraf = [g for x, g in satirlar if (x > esik.esik) == ustte] or [g for _, g in satirlar]
        assert yanit == (taraf.count(1) > taraf.count(0))


@pytest.mark.parametrize(("bir", "yanit"), [(2, False), (3, False), (4, True)])
def test_rows_that_no_threshold_parts_get_one_answer_on_both_sides(bir, yanit):
    grup = [1] * bir + [0] * 3
    assert esik_bul([[0.0]] * len(grup), grup).yanitla([[-9.0], [9.0]]) == [yanit] * 2
    iki_yer = esik_bul([[0.0]] * len(grup) + [[1.0]] * len(grup), grup * 2)
    assert iki_yer.yanitla([[0.0], [1.0]]) == [yanit] * 2


@pytest.mark.parametrize(
    "soru", [Esik(0, 1.0, False, True), Dogrusal([1.0, -1.0]), Mlp([[1.0, 0.0]], [1.0, -1.0])]
)
def test_a_row_on_the_boundary_is_not_over_it(soru):
    assert soru.yanitla([[0.5], [1.0], [1.5]]) == [False, False, True]


def test_the_discriminants_ridge_is_added_to_the_variance():
    s = 1e-4  # each group has the variance 1e-8, as much as the ridge
    w, _ = dogrusal_bul([[-s], [s], [1 - s], [1 + s]], [0, 0, 1, 1]).w
    assert w == pytest.approx(1 / 2e-8)


def test_the_mlps_loss_on_paper():
    mlp = Mlp([[3.0, 7.0]], [4.0, -40.0])  # at x = 1 its logit is 0
    kayip, _ = mlp.kayip_ve_egim(birli([[1.0], [1.0]]), [0, 1])
    assert kayip == pytest.approx(math.log(2) + 1e-4 / (2 * 2) * (3**2 + 4**2))


def test_ten_units_start_as_glorots_and_take_adam_steps_on_batches_of_200():
    x, grup = yumaklar(250, ozellik=2, sinif=2)
    rastgele = Uretec(4)
    gizli = [rastgele.agirliklar(3, math.sqrt(6 / 12)) for _ in range(10)]
    mlp = Mlp(gizli, rastgele.agirliklar(11, math.sqrt(6 / 11)))
    adam = Adam([*gizli, mlp.cikis], 0.001)
    for _ in range(2):
        for parti in partiler(birli(x), grup, 200, rastgele):
            adam.ilerlet([*gizli, mlp.cikis], mlp.kayip_ve_egim(*parti)[1])
    assert mlp_egit(x, grup, 2, Uretec(4)) == mlp


@pytest.mark.parametrize(("dusus", "tur"), [(0.9e-4, 11), (1.1e-4, 30)])
def test_an_epoch_gains_if_its_mean_loss_falls_by_a_ten_thousandth(monkeypatch, dusus, tur):
    kayiplar = []

    def kayip_ve_egim(*_):
        kayiplar.append(1 - dusus * (len(kayiplar) // 2))  # two batches an epoch
        return kayiplar[-1], []

    monkeypatch.setattr(Mlp, "kayip_ve_egim", kayip_ve_egim)
    mlp_egit(*yumaklar(250, sinif=2), 30, Uretec(1))
    assert len(kayiplar) == 2 * tur
