"""The network is trained as docs/buyume.md says. Its gradients are checked in test_ag.py."""

import math
from statistics import fmean

import pytest
from yardim import yumaklar

from mimari.buyume import BuyuyenAg, ag, buyuyen_ag
from mimari.buyume.buyuyen_ag import AgEgitimi
from mimari.buyume.temel.hesap import Adam, artiklar, birli, ortala, partiler
from mimari.buyume.temel.matris import Matris, devrik
from mimari.uretec import Uretec

X, Y = yumaklar(70, ozellik=4, aralik=1.0)


def test_it_starts_within_one_over_the_root_of_fan_in_and_takes_steps_with_momentum():
    rastgele = Uretec(3)
    gelen = [rastgele.agirliklar(5, 1 / 2) for _ in range(2)]
    *giden, sapma = (rastgele.agirliklar(3, 1 / math.sqrt(2)) for _ in range(3))
    w = ag.Algilayici(gelen, giden, sapma)
    hizlar = [[0.0] * len(v) for v in w.vektorler()]
    for _ in range(3):
        for x, y in partiler(birli(X), Y, 32, rastgele):
            egim = ag.geri(w, x, y, *ag.ileri(w, x))
            for v, hiz, g in zip(w.vektorler(), hizlar, egim.vektorler()):
                for i in range(len(v)):
                    hiz[i] = 0.9 * hiz[i] + g[i]
                    v[i] -= 0.01 * hiz[i]

    egitim = AgEgitimi(BuyuyenAg(tur=3, tohum=3), X, Y)
    egitim.calistir()
    assert egitim.ag == w
    yanitlar = [p.index(max(p)) for p in zip(*ag.ileri(w, birli(X))[1])]
    assert egitim.gecmis["hata"] == [fmean(yanit != y for yanit, y in zip(yanitlar, Y))]


def test_a_random_unit_has_small_normal_weights_and_no_bias():
    gurultu = Uretec(5).normaller(4 + 3, 0.1)
    birim = ag.rastgele_birim(ag.kur(4, 1, 3, Uretec(1)), birli(X), Y, Uretec(5))
    assert birim == ([*gurultu[:4], 0.0], gurultu[4:])


def test_a_residual_unit_is_the_best_of_four_after_forty_steps_uphill():
    w, x, rastgele = ag.kur(4, 1, 3, Uretec(1)), birli(X), Uretec(5)
    e = Matris(devrik(map(ortala, artiklar(ag.ileri(w, x)[1], Y))))
    adaylar = [rastgele.agirliklar(5, 1 / 2) for _ in range(4)]
    adam = Adam(adaylar, 0.05)
    for _ in range(40):
        adam.ilerlet(adaylar, [[-d for d in egim] for egim in ag.uyum(adaylar, x, e)[1]])
    _, en_iyi = max(zip(ag.uyum(adaylar, x, e)[0], adaylar))

    bizim = Uretec(5)
    assert ag.artik_birim(w, x, Y, bizim) == (pytest.approx(en_iyi), [0.0] * 3)
    assert bizim.durum == rastgele.durum


@pytest.mark.parametrize("w", [1.0, 0.01, 1e-6])
def test_a_candidates_score_on_paper(w):
    """On the rows ±1, h̃ is ±m. Against the residual ±1 that makes 2m / √max(2m², 1e-12)."""
    m = math.tanh(w / 2) / 2
    [puan], [[d_w, _]] = ag.uyum([[w, 0.0]], birli([[1.0], [-1.0]]), Matris([[1.0], [-1.0]]))
    if w == 1e-6:  # under the clamp, the score is a straight line in w
        assert (puan, d_w) == pytest.approx((2 * m / 1e-6, 0.5 / 1e-6), rel=1e-8)
    else:
        assert (puan, d_w) == pytest.approx((math.sqrt(2), 0), abs=1e-5)


@pytest.mark.parametrize(
    ("birim", "hata", "yeni"), [(2, 0.1, 2), (2, 0.11, 3), (49, 0.5, 50), (50, 0.5, 50)]
)
def test_a_unit_is_added_over_an_error_of_a_tenth_and_up_to_fifty(monkeypatch, birim, hata, yeni):
    egitim = AgEgitimi(BuyuyenAg(kural="rastgele", tur=6), X, Y)
    while len(egitim.ag.gelen) < birim:
        egitim.buyut()
    monkeypatch.setattr(egitim, "olc", lambda tur: ([[0.0, 1.0]] * birim, hata))
    egitim.calistir()
    assert len(egitim.ag.gelen) == yeni


@pytest.mark.parametrize(("sapma", "birim"), [(0.01, 1), (0.0101, 2)])
def test_a_unit_is_dropped_up_to_a_variance_of_a_ten_thousandth(sapma, birim):
    egitim = AgEgitimi(BuyuyenAg(), X, Y)
    egitim.buda([[0.0, 1.0], [-sapma, sapma]])
    assert len(egitim.ag.gelen) == birim


def test_the_state_that_is_kept_is_the_first_with_the_lowest_loss(monkeypatch):
    kayiplar = iter([3.0, 1.0, 2.0, 1.0])
    monkeypatch.setattr(buyuyen_ag, "log_kayip", lambda p: next(kayiplar))
    model = BuyuyenAg(kural="rastgele", tur=20).fit(X, Y)
    assert model.ozet_.gecmis["boyut"] == [2, 3, 4, 5]
    assert len(model.ag_.gelen) == model.ozet_.boyut == 3
