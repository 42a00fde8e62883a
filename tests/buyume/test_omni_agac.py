import json
from itertools import cycle, repeat

import pytest
from hypothesis import assume, given
from hypothesis import strategies as st
from yardim import ALTIN, bolme_ornekleri, duz_carpim, egim_uyusmali, yumaklar

from mimari.buyume import OmniAgac, bolmeler, yukle
from mimari.buyume.bolmeler import Mlp, dogrusal_bul, esik_bul
from mimari.buyume.omni_agac import Secici, grupla
from mimari.buyume.temel.hesap import birli
from mimari.buyume.temel.katlar import Ayrim
from mimari.uretec import Uretec


def test_threshold_and_discriminant_agree_with_scikit_learn():
    kayit = json.loads((ALTIN / "sklearn.json").read_text())
    for ad, (x, y, yeni) in bolme_ornekleri().items():
        for tur, bul in ("esik", esik_bul), ("dogrusal", dogrusal_bul):
            yanitlar = "".join(str(int(evet)) for evet in bul(x, y).yanitla(yeni))
            assert yanitlar == kayit[ad][tur], (ad, tur)


@pytest.mark.parametrize("l2", [1e-4, 1.0])
@given(tohum=st.integers(0, 999))
@duz_carpim()
def test_the_mlps_gradient_agrees_with_central_differences(l2, tohum):
    rastgele, (satirlar, grup) = Uretec(tohum), yumaklar(8, sinif=2, tohum=tohum, aralik=0.5)
    mlp = Mlp([rastgele.normaller(4, 0.5) for _ in range(3)], rastgele.normaller(4, 0.5))
    x = birli(satirlar)
    assume(min(abs(z) for birim in x.carp(mlp.gizli) for z in birim) > 2e-3)  # off the kinks
    with pytest.MonkeyPatch.context() as yama:
        yama.setattr(bolmeler, "L2", l2)
        _, egim = mlp.kayip_ve_egim(x, grup)
        egim_uyusmali(lambda: mlp.kayip_ve_egim(x, grup)[0], [*mlp.gizli, mlp.cikis], egim)


def duzlem(soru, n=150):
    rastgele = Uretec(1)
    noktalar = [rastgele.agirliklar(2, 1.7) for _ in range(9 * n)]
    x = [nokta for nokta in noktalar if abs(soru(*nokta)) > 0.4][:n]
    return x, [int(soru(*nokta) > 0) for nokta in x]


@pytest.mark.parametrize(
    ("tur", "soru"),
    [("esik", lambda a, b: a), ("dogrusal", lambda a, b: a + b), ("mlp", lambda a, b: a * b)],
)
def test_a_node_picks_the_simplest_kind_that_fits(tur, soru):
    secici = Secici(*duzlem(soru), 200, 1)
    assert secici.en_iyi() == secici.en_basit() == tur


def test_the_test_rule_keeps_a_simpler_kind_that_is_nearly_as_good(monkeypatch):
    secici = Secici(*duzlem(lambda a, b: a), 1, 1)
    puanlar = {"esik": repeat(0.5), "dogrusal": repeat(0.9), "mlp": cycle([0.95, 0.89])}
    monkeypatch.setattr(secici, "dogruluk", lambda tur, _: next(puanlar[tur]))
    assert (secici.en_iyi(), secici.en_basit()) == ("mlp", "dogrusal")


def test_small_nodes_fall_back_to_accuracy_and_are_counted():
    x, y = yumaklar(60, aralik=1.0)
    test, dogruluk = (OmniAgac(kural=k, tur=5).fit(x, y) for k in ("test", "dogruluk"))
    assert test.dugumler_ == dogruluk.dugumler_
    assert test.ozet_.sayimlar["kucuk"] == test.ozet_.boyut // 2 > 0


def test_classes_group_by_their_centroids_and_sizes():
    assert grupla([[0.0], [9.0], [1.0], [8.0]], [0, 1, 2, 3], Uretec(1)) == [0, 1, 0, 1]
    assert grupla([[1.0]] * 3, [0, 1, 2], Uretec(1)).count(1) in (1, 2)  # all in one place
    for boylar, orta in ([1, 30, 30], 0), ([30, 30, 1], 1):  # the light class joins the middle one
        y = [k for k, boy in enumerate(boylar) for _ in range(boy)]
        assert grupla([[float(k)] for k in y], y, Uretec(1))[boylar[0]] == orta


def test_it_prints_its_questions_in_the_datas_own_units():
    kume = yukle("iris")
    satirlar = OmniAgac(tur=5).fit(kume.x, kume.y).anlat(kume.ozellikler).splitlines()
    assert (satirlar[0], satirlar[-1]) == ("petal length (cm) > 2.45?", "    no:  setosa 100%")


@pytest.mark.parametrize(("kural", "cins"), [("dogruluk", "mlp"), ("test", "dogrusal")])
def test_the_tree_chooses_by_the_rule_that_it_is_given(monkeypatch, kural, cins):
    puanlar = {"esik": repeat(0.5), "dogrusal": repeat(0.9), "mlp": cycle([0.95, 0.89])}
    monkeypatch.setattr(Secici, "dogruluk", lambda self, cins, _: next(puanlar[cins]))
    model = OmniAgac(derinlik=1, kural=kural, tur=200).fit(*duzlem(lambda a, b: a + b))
    assert model.ozet_.sayimlar[cins] == 1


def test_a_kind_is_scored_on_rows_that_it_has_not_seen():
    secici = Secici([[0.0], [1.0], [0.0], [1.0], [0.0], [1.0]], [0, 1, 1, 0, 1, 0], 1, 1)
    assert secici.dogruluk("esik", Ayrim([0, 1], [2, 3, 4, 5])) == 0


@pytest.mark.parametrize("derinlik", [1, 2, 3])
def test_the_depth_limit_is_reached_and_not_passed(derinlik):
    model = OmniAgac(derinlik=derinlik, tur=1).fit(*yumaklar(200, sinif=10, aralik=4.0))
    assert max(model.dugumler_).bit_length() - 1 == derinlik


def test_the_mlp_stops_after_ten_epochs_without_a_gain(monkeypatch):
    kayiplar = iter([3.0, 2.0, *[1.99999] * 99])
    monkeypatch.setattr(Mlp, "kayip_ve_egim", lambda *_: (next(kayiplar), []))
    bolmeler.mlp_egit([[0.0], [1.0]], [0, 1], 50, Uretec(1))
    assert len(list(kayiplar)) == 99 - 10


def test_a_discriminant_is_not_drowned_by_a_column_that_is_constant_in_each_group():
    x, y = yumaklar(40, sinif=2, aralik=0.1)
    satirlar = [[*satir, float(k)] for satir, k in zip(x, y)]
    assert dogrusal_bul(satirlar, y).yanitla(satirlar) == y
