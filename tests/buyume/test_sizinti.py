"""No fold starts from a model that has seen data."""

from math import dist
from types import SimpleNamespace

import pytest

from mimari.buyume import BuyuyenAg, Kume, Protokol, karsilastir, yukle
from mimari.uretec import Uretec

KISA = Protokol(tekrar=1, testsiz=True)


def gurultu(tohum):
    """Labels that owe nothing to the rows."""
    rastgele = Uretec(tohum)
    x = [rastgele.normaller(6, 1) for _ in range(120)]
    return Kume("gurultu", x, [rastgele.tamsayi(2) for _ in x])


GURULTU = gurultu(1)


def katlari(model, kume=GURULTU):
    [sonuc] = karsilastir([kume], {"kol": model}, KISA)
    return sonuc.kollar["kol"].dogruluklar


@pytest.mark.filterwarnings("ignore:Stochastic Optimizer")
@pytest.mark.parametrize("sarili", ["bare", "pipeline", "vote"])
@pytest.mark.parametrize("tohum", range(3))
def test_a_fitted_model_scores_as_an_unfitted_one_and_stays_as_it_was(tohum, sarili):
    pytest.importorskip("sklearn")
    from sklearn.ensemble import (
        GradientBoostingClassifier,
        RandomForestClassifier,
        VotingClassifier,
    )
    from sklearn.neural_network import MLPClassifier
    from sklearn.pipeline import make_pipeline
    from sklearn.preprocessing import StandardScaler

    def kur():
        ortak = {"warm_start": True, "random_state": tohum}
        model = [
            RandomForestClassifier(10, **ortak),
            GradientBoostingClassifier(n_estimators=20, **ortak),
            MLPClassifier(max_iter=40, learning_rate_init=0.05, **ortak),
        ][tohum]
        if sarili == "bare":
            return model
        boru = make_pipeline(StandardScaler(), model)
        return boru if sarili == "pipeline" else VotingClassifier([("tek", boru)])

    kume = gurultu(tohum)
    egitilmis = kur().fit(kume.x, kume.y)
    once = egitilmis.score(kume.x, kume.y)
    katlar = katlari(egitilmis, kume)
    assert katlar == katlari(kur(), kume) and sum(katlar) / 5 < 0.65
    assert egitilmis.score(kume.x, kume.y) == once > 0.8


def test_a_frozen_fit_is_refused_wherever_it_stands():
    frozen = pytest.importorskip("sklearn.frozen")
    from sklearn.feature_selection import SelectKBest
    from sklearn.pipeline import make_pipeline
    from sklearn.tree import DecisionTreeClassifier

    secici, agac = (
        frozen.FrozenEstimator(model.fit(GURULTU.x, GURULTU.y))
        for model in (SelectKBest(k=2), DecisionTreeClassifier())
    )
    for model in agac, make_pipeline(secici, DecisionTreeClassifier()):
        with pytest.raises(ValueError, match=r"^gurultu, kol: FrozenEstimator keeps a fit"):
            katlari(model)


class Ezberci:
    """The nearest row's label, of all that it has ever been given."""

    def __init__(self):
        self.satirlar = []

    def fit(self, x, y):
        self.satirlar += zip(x, y)
        return self

    def predict(self, x):
        return [min(self.satirlar, key=lambda u: dist(u[0], satir))[1] for satir in x]


class Saran:
    def __init__(self, modeller):
        self.modeller = modeller

    def get_params(self, deep=True):
        return {"modeller": self.modeller} | ({"ilki": self.modeller[0]} if deep else {})

    def fit(self, x, y):
        self.modeller[0].fit(x, y)
        return self

    def predict(self, x):
        return self.modeller[0].predict(x)


class AyarliEzberci(Ezberci):
    def get_params(self, deep=True):
        return {}


def test_a_class_of_the_users_own_is_made_afresh_from_its_settings_or_else_refused():
    dogrusu = katlari(Ezberci())
    assert sum(dogrusu) / 5 < 0.65
    for model in AyarliEzberci(), Saran([AyarliEzberci()]):
        assert katlari(model.fit(GURULTU.x, GURULTU.y)) == dogrusu
    adsiz = Ezberci().fit(GURULTU.x, GURULTU.y)
    adsiz = SimpleNamespace(fit=adsiz.fit, predict=adsiz.predict)
    for model in adsiz, *(Ezberci().fit(GURULTU.x[:n], GURULTU.y[:n]) for n in (1, 120)):
        with pytest.raises(ValueError, match=r"^gurultu, kol: it answers before it is fitted"):
            katlari(model)


def test_a_pipeline_may_hold_our_models_and_the_users_own_but_hides_no_fit():
    pipeline = pytest.importorskip("sklearn.pipeline")
    egitilmis = pipeline.make_pipeline(BuyuyenAg(tur=8)).fit(GURULTU.x, GURULTU.y)
    assert katlari(egitilmis) == katlari(pipeline.make_pipeline(BuyuyenAg(tur=8)))
    with pytest.raises(ValueError, match=r"^gurultu, kol: it answers before it is fitted"):
        katlari(pipeline.make_pipeline(Ezberci().fit(GURULTU.x, GURULTU.y)))


class Kural:
    def __init__(self, sutun):
        self.sutun = sutun

    def fit(self, x, y):
        return self

    def predict(self, x):
        return [int(satir[self.sutun] > 0) for satir in x]


def test_a_fixed_rule_answers_before_it_is_fitted_and_is_not_refused():
    kume = Kume("k", [[no, no % 2] for no in range(20)], [0, 1] * 10)
    assert list(katlari(Kural(1), kume)) == [1] * 5
    sabit = SimpleNamespace(fit=lambda x, y: None, predict=lambda x: [0] * len(x))
    assert list(katlari(sabit, kume)) == [0.5] * 5


class Unutmayan(BuyuyenAg):
    def fit(self, x, y):
        return self if hasattr(self, "ozet_") else super().fit(x, y)


def test_a_subclass_of_ours_loses_its_fit_too():
    assert katlari(Unutmayan(tur=8).fit(GURULTU.x, GURULTU.y)) == katlari(Unutmayan(tur=8))


def test_a_foreign_models_refusal_names_the_arm_and_our_scaling():
    naive_bayes = pytest.importorskip("sklearn.naive_bayes")
    with pytest.raises(ValueError, match=r"^iris, kol: Negative values .*standardised columns"):
        katlari(naive_bayes.MultinomialNB(), yukle("iris"))
