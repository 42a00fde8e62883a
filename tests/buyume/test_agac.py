import math
import pickle

import pytest
from hypothesis import given
from hypothesis import strategies as st
from yardim import duz_carpim, egim_uyusmali, yumaklar

from mimari.buyume import YumusakAgac, yukle
from mimari.buyume.agac import denge_cezasi, geri, ileri, kapilar, olabilirlik, olasiliklar
from mimari.buyume.agac_egitimi import AgacAyari, AgacEgitimi
from mimari.buyume.calisma.kural_yoklamasi import kurali_yokla
from mimari.buyume.kurallar import KURALLAR
from mimari.buyume.temel.hesap import birli, log_kayip, partiler
from mimari.uretec import Uretec

X, Y = yumaklar(90, aralik=1.0)


def egitilmis(kural, tohum=1, **ayarlar):
    """A tree of one gate after its first round, ready to grow."""
    ayar = AgacAyari(buyume="seviye", kural=kural, tur=60, tohum=tohum, **ayarlar)
    egitim = AgacEgitimi(ayar, X, Y)
    egitim.devre()
    return egitim


def test_a_tree_on_paper():
    ceyrek = math.log(3)
    agac = {1: [ceyrek, 0.0], 2: [0.0, 0.0], 3: [0.0, ceyrek]}
    akis = ileri(agac, birli([[1.0]]))  # three quarters go right
    assert olabilirlik(akis, [1]) == pytest.approx([1 / 4 * 1 / 2 + 3 / 4 * 3 / 4])
    assert denge_cezasi(akis, 0.001)[0] == pytest.approx(-0.0005 * math.log(3 / 16))


@pytest.mark.parametrize("denge", [0.0, 0.001, 1.0])
@given(secimler=st.lists(st.integers(0, 99), max_size=5), tohum=st.integers(0, 999))
@duz_carpim()
def test_gradients_agree_with_central_differences_in_any_shape(denge, secimler, tohum):
    rastgele, yapraklar, agac = Uretec(tohum), [1], {}
    for secim in secimler:
        n = yapraklar.pop(secim % len(yapraklar))
        agac[n] = rastgele.normaller(4, 0.7)
        yapraklar += [2 * n, 2 * n + 1]
    agac |= {n: rastgele.normaller(3, 1.0) for n in yapraklar}
    x, y = birli(X[:7]), Y[:7]

    def kayip():
        akis = ileri(agac, x)
        return log_kayip(olabilirlik(akis, y)) + denge_cezasi(akis, denge)[0]

    akis = ileri(agac, x)
    egim = geri(x, y, akis, olabilirlik(akis, y), denge)
    egim_uyusmali(kayip, list(agac.values()), [egim[n] for n in agac])


def bag_tutmali(agac):
    assert all(w == 0.0 for n in kapilar(agac)[1:] for w in agac[n])
    assert all(agac[2 * n] == agac[2 * n + 1] for n in kapilar(agac)[1:])


def test_an_exact_level_never_learns_under_adam():
    egitim = egitilmis("tam")
    for _ in range(3):
        egitim.buyut(egitim.bolunecekler())
        once = list(egitim.agac[max(egitim.agac)])
        egitim.devre()
        bag_tutmali(egitim.agac)
        assert egitim.agac[max(egitim.agac)] != once  # the leaves do move, together
    assert len(kapilar(egitim.agac)) == 15


@pytest.mark.parametrize(("momentum", "sonum"), [(0.9, 0.0), (0.0, 0.01), (0.9, 0.01)])
@pytest.mark.parametrize("kural", ["tam", "ayna"])
def test_nor_under_momentum_or_weight_decay(kural, momentum, sonum):
    egitim = egitilmis(kural)
    egitim.buyut([2, 3])
    agac = egitim.agac
    hiz = {n: [0.0] * len(w) for n, w in agac.items()}
    for _ in range(10):
        for x, y in partiler(egitim.x, egitim.y, 16, egitim.rastgele):
            akis = ileri(agac, x)
            for n, egim in geri(x, y, akis, olabilirlik(akis, y)).items():
                hiz[n] = [momentum * v + g + sonum * w for v, g, w in zip(hiz[n], egim, agac[n])]
                agac[n] = [w - 0.1 * v for w, v in zip(agac[n], hiz[n])]
    if kural == "tam":
        bag_tutmali(agac)
    else:
        assert all(agac[2] + agac[3])


def test_the_tie_holds_through_a_whole_fit():
    kume = yukle("wine")
    model = YumusakAgac(buyume="seviye", kural="tam").fit(kume.x, kume.y)
    assert len(kapilar(model.agac_)) == 15
    bag_tutmali(model.agac_)


@pytest.mark.parametrize("kural", ["tam", "kapi", "ayna"])
@given(tohum=st.integers(0, 999), oynatma=st.sampled_from([0.05, 0.2, 5.0]))
def test_exact_rules_move_no_output(kural, tohum, oynatma):
    egitim = egitilmis(kural, tohum, oynatma=oynatma, derinlik=10)
    once = olasiliklar(ileri(egitim.agac, egitim.x))
    egitim.buyut([2, 3])
    for eski, yeni in zip(once, olasiliklar(ileri(egitim.agac, egitim.x))):
        assert yeni == pytest.approx(eski, rel=0, abs=1e-12)


@pytest.mark.parametrize("buyume", ["seviye", "yaprak"])
@pytest.mark.parametrize("kural", KURALLAR)
def test_the_checks_verdict_on_each_rule(kural, buyume):
    yoklama = kurali_yokla(YumusakAgac(buyume=buyume, kural=kural), X, Y, 1)
    assert yoklama.tani == {"tam": "olu", "tekduze": "unuttu"}.get(kural, "saglam")
    assert all(yoklama.egimler["yaprak"])  # which is why one sum over all groups would pass


def test_the_residual_rule_parts_the_children_along_the_residual():
    egitim = egitilmis("artik-kapi")
    akis = ileri(egitim.agac, egitim.x)
    artik = [
        sum(mu * ((sinif == k) - p) for mu, sinif, p in zip(akis.mu[2], egitim.y, p_k))
        for k, p_k in enumerate(olasiliklar(akis))
    ]
    egitim.buyut([2])
    fark = [b - a for a, b in zip(egitim.agac[4], egitim.agac[5])]
    assert fark == pytest.approx([0.4 * math.sqrt(3) * u / math.hypot(*artik) for u in artik])
    assert (math.hypot(*egitim.agac[2]), egitim.agac[2][-1]) == (pytest.approx(0.1), 0)


def test_the_second_order_split_is_the_steepest_way_off_the_saddle():
    egitim = egitilmis("ikinci-derece")
    tie = dict(egitim.agac)
    egitim.buyut([2])
    en_dik = egitim.agac[2], [b - a for a, b in zip(egitim.agac[4], egitim.agac[5])]

    def kayip(w, v):
        w, v = ([0.01 * u / math.hypot(*yon) for u in yon] for yon in (w, v))
        cocuklar = {4 + s: [t + (2 * s - 1) * u for t, u in zip(tie[2], v)] for s in (0, 1)}
        return log_kayip(olabilirlik(ileri(tie | {2: w} | cocuklar, egitim.x), egitim.y))

    rastgele = Uretec(2)
    for _ in range(100):
        yakin = [[u + e for u, e in zip(yon, rastgele.normaller(4, 0.2))] for yon in en_dik]
        assert kayip(*en_dik) < kayip(*yakin) + 1e-7


def test_growth_stops_at_the_first_round_that_does_not_pay_and_keeps_the_best_state():
    egitim = AgacEgitimi(AgacAyari(buyume="yaprak", derinlik=5, tur=100, tohum=4), X, Y)
    egitim.calistir()
    kayiplar = egitim.gecmis["dogrulama"]
    *kazananlar, son = [min(kayiplar[i : i + 10]) for i in range(0, len(kayiplar), 10)]
    assert egitim.gecmis["boyut"][::10] == list(range(len(kazananlar) + 1))
    assert kazananlar == sorted(kazananlar, reverse=True) and son > kazananlar[-1] - 1e-6
    akis = ileri(egitim.en_iyi, egitim.x_dogrulama)
    assert log_kayip(olabilirlik(akis, egitim.y_dogrulama)) == kazananlar[-1]
    assert sorted(egitim.y_dogrulama) == [0, 0, 0, 1, 1, 1, 2, 2, 2]


def test_leaf_growth_splits_the_leaf_that_errs_most():
    egitim = AgacEgitimi(AgacAyari(buyume="yaprak"), X, Y)
    for sapma, beklenen in (2.0, 3), (-2.0, 2):  # equal leaves: the one with more mass errs more
        egitim.agac = {1: [0.0, 0.0, 0.0, sapma], 2: [0.0] * 3, 3: [0.0] * 3}
        assert egitim.bolunecekler() == [beklenen]


@pytest.mark.parametrize(("butce", "tur"), [("bolunmus", 12), ("tam", 24)])
def test_the_budget(butce, tur):
    model = YumusakAgac(buyume="seviye", derinlik=2, tur=12, butce=butce).fit(X, Y)
    assert model.ozet_.gecmis["boyut"] == [1] * (tur // 2) + [3] * (tur // 2)


def test_too_few_rows_to_hold_out_is_said():
    with pytest.warns(UserWarning, match="too few rows to hold out"):
        YumusakAgac(buyume="seviye", tur=4).fit(X[:12], Y[:12])


def test_the_penalty_halves_with_each_level():
    agac = {n: [0.0, 0.0] for n in range(1, 16)}  # every gate is even, and costs log 2
    assert denge_cezasi(ileri(agac, birli([[1.0]])), 1.0)[0] == pytest.approx(3 * math.log(2))


def test_a_large_leaf_that_is_right_is_not_split_before_a_small_one_that_is_wrong():
    egitim = AgacEgitimi(AgacAyari(buyume="yaprak"), X, [0] * 88 + [1, 2])
    egitim.agac = {1: [0.0, 0.0, 0.0, 1.0], 2: [-9.0, 0.0, 0.0], 3: [9.0, 0.0, 0.0]}
    assert egitim.bolunecekler() == [2]


def test_the_residual_gate_starts_downhill():
    egitim = egitilmis("artik-kapi")
    egitim.buyut([2])

    def kayip(isaret):
        agac = egitim.agac | {2: [isaret * w for w in egitim.agac[2]]}
        return log_kayip(olabilirlik(ileri(agac, egitim.x), egitim.y))

    assert kayip(1) < kayip(0) < kayip(-1)


@pytest.mark.parametrize("buyume", ["yok", "seviye", "yaprak"])
def test_the_depth_limit(buyume):
    egitim = AgacEgitimi(AgacAyari(buyume=buyume, derinlik=2), X, Y)
    while bolunecekler := egitim.bolunecekler():
        egitim.buyut(bolunecekler)
    assert sorted(egitim.agac) == list(range(1, 8))


def test_training_can_stop_and_go_on():
    parcali = AgacEgitimi(AgacAyari(derinlik=2), X, Y)
    for _ in range(3):
        parcali.bir_tur()
        parcali = pickle.loads(pickle.dumps(parcali))
    butun = AgacEgitimi(AgacAyari(derinlik=2, tur=3), X, Y)
    butun.calistir()
    assert parcali.agac == butun.agac


@pytest.mark.parametrize(
    "ayarlar",
    [{"kural": "tam"}, {"butce": "tam"}, {"buyume": "seviye", "kural": "tam", "oynatma": 0.7}],
)
def test_a_setting_with_no_effect_is_pointed_out(ayarlar):
    with pytest.warns(UserWarning, match=f"{list(ayarlar)[-1]} is ignored"):
        YumusakAgac(tur=1, **ayarlar).fit(X, Y)
