"""No fold starts from a model that has seen data, or that has lost a setting."""

import pickle
from concurrent.futures import ProcessPoolExecutor
from multiprocessing import get_context
from types import SimpleNamespace

import pytest
from buyume import elle_yazilanlar as elle

from mimari.buyume import BuyuyenAg, Kume, Protokol, karsilastir, yukle
from mimari.buyume.calisma.protokol import ayrimlar
from mimari.buyume.olcek import Olcek
from mimari.buyume.siniflandirici import Siniflandirici
from mimari.buyume.temel.katlar import sec
from mimari.uretec import Uretec

KISA = Protokol(tekrar=1, testsiz=True)


def gurultu(tohum):
    """Labels that owe nothing to the rows."""
    rastgele = Uretec(tohum)
    x = [rastgele.normaller(6, 1) for _ in range(120)]
    return Kume("gurultu", x, [rastgele.tamsayi(2) for _ in x])


GURULTU = gurultu(1)


def katlari(model, kume=GURULTU, **secenekler):
    [sonuc] = karsilastir([kume], {"kol": model}, KISA, **secenekler)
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


def yenileriyle(kur, kume):
    """The folds' accuracies, with a model built by hand for each and nothing copied."""
    numaralar = [list(dict.fromkeys(kume.y)).index(etiket) for etiket in kume.y]
    dogruluklar = []
    for tohum, (egitim, sinama) in ayrimlar(numaralar, KISA, False):
        model, x = kur(), kume.x
        if isinstance(model, Siniflandirici):
            model.tohum = tohum
        else:
            x = Olcek(sec(x, egitim)).uygula(x)
        yanitlar = model.fit(sec(x, egitim), sec(kume.y, egitim)).predict(sec(x, sinama))
        dogruluklar.append(sum(u == kume.y[i] for u, i in zip(yanitlar, sinama)) / len(sinama))
    return dogruluklar


def borulu(model):
    pipeline = pytest.importorskip("sklearn.pipeline")
    from sklearn.preprocessing import StandardScaler

    if not hasattr(model, "__sklearn_tags__"):
        pytest.skip("a pipeline of scikit-learn's cannot end in this model")
    return pipeline.make_pipeline(StandardScaler(), model)


CARE = r"^gurultu, kol: we cannot tell that this model is new: {}.* as a function .* lambda"
# How to build each kind; then why it is refused when unfitted, and when fitted, if it is.
CINSLER = {
    "subclass": (lambda: elle.TekSutun(sutun=1), "", ""),
    "subclass without arguments": (elle.Girdisiz, "", ""),
    "subclass with lambda_": (lambda: elle.Cezali(1), "", ""),
    "subclass with a fit of its own": (elle.Unutmayan, "", ""),
    "subclass that holds a model": (elle.Icerikli, "", ""),
    "subclass that keeps rows": (elle.Biriktiren, "", "Biriktiren was fitted, .* in satirlar"),
    "subclass that keeps a number": (elle.Esikli, "", "Esikli was fitted, .* in esik"),
    "memory": (elle.Ezberci, "", "Ezberci answers before it is fitted"),
    "memory, get_params": (elle.AyarliEzberci, "", ""),
    "memory, deep get_params": (elle.Derinli, "", ""),
    "list of models": (lambda: elle.Saran([elle.AyarliEzberci()]), "", ""),
    "list of plain models": (lambda: elle.Saran([elle.Ezberci()]), *["Saran .* Ezberci"] * 2),
    "configuration": (lambda: elle.Secenekli(elle.Secenekler(), abs), "", ""),
    "own net": (elle.Tohumlu, "", "Tohumlu answers before it is fitted"),
    "own net, get_params": (lambda: elle.AyarliTohumlu(5), "", ""),
    "given net": (lambda: elle.Sarici(elle.Ag()), *["Sarici .* Ag"] * 2),
    "given net, get_params": (lambda: elle.AyarliSarici(elle.Ag()), *["AyarliSarici .* Ag"] * 2),
    "given net, silent": (lambda: elle.Suskun(elle.Ag()), *["Suskun .* Ag"] * 2),
    "given net, both": (lambda: elle.AyarliSuskun(elle.Ag()), *["AyarliSuskun .* Ag"] * 2),
    "given net, renamed": (lambda: elle.BaskaAdli(elle.Ag()), *["BaskaAdli .* Ag"] * 2),
    "net and optimiser": (lambda: elle.eniyileyicili(elle.Ag()), *["Eniyileyicili .* Ag"] * 2),
    "argument renamed": (elle.AyariniSaklayan, *["making it anew raised AttributeError"] * 2),
    "get_params without deep": (elle.Derinsiz, *["making it anew raised TypeError"] * 2),
    "fixed rule": (lambda: elle.Kural(1), "", ""),
    "fixed rule, get_params": (lambda: elle.AyarliKural(1), "", ""),
}


@pytest.mark.parametrize("sar", [lambda model: model, borulu], ids=["bare", "pipeline"])
@pytest.mark.parametrize("cins", CINSLER)
def test_a_hand_written_model_scores_as_its_unfitted_self_or_is_refused(cins, sar):
    kur, *nedenler = CINSLER[cins]
    kume = gurultu(len(cins))
    dogrusu = yenileriyle(lambda: sar(kur()), kume)
    assert katlari(lambda: sar(kur()), kume) == dogrusu and sum(dogrusu) / 5 < 0.7
    for model, neden in zip([sar(kur()), sar(kur()).fit(kume.x, kume.y)], nedenler):
        once = pickle.dumps(model)
        if neden:
            with pytest.raises(ValueError, match=CARE.format(neden)):
                katlari(model, kume)
        else:
            assert katlari(model, kume) == dogrusu
        assert pickle.dumps(model) == once


def test_a_function_gives_the_same_figures_in_a_process_pool():
    kollar = {ad: kur for ad, (kur, *nedenler) in CINSLER.items() if any(nedenler)}
    with ProcessPoolExecutor(2, get_context("spawn")) as havuz:
        [sonuc] = karsilastir([GURULTU], kollar, KISA, havuz=havuz)
        for sinif in elle.RastgeleBaslayan, elle.Atici:
            assert 0.3 < sum(katlari(sinif, havuz=havuz)) / 5 < 0.7
        with pytest.raises(ValueError, match=CARE.format("Sarici .* Ag")):
            katlari(elle.Sarici(elle.Ag()), havuz=havuz)
    for ad, kur in kollar.items():
        assert sonuc.kollar[ad].dogruluklar == yenileriyle(kur, GURULTU)


@pytest.mark.parametrize(
    "sar", [elle.Sarici, elle.AyarliSarici, elle.Suskun, elle.AyarliSuskun, elle.BaskaAdli]
)
def test_a_net_that_was_trained_before_is_refused_in_any_wrapper(sar):
    ag = elle.egitilmis_ag(GURULTU)
    once = pickle.dumps(ag)
    with pytest.raises(ValueError, match=CARE.format(f"{sar.__name__} .* Ag")):
        katlari(sar(ag))
    assert min(katlari(lambda: sar(ag))) > 0.9  # the leak is real, and a function is trusted
    assert pickle.dumps(ag) == once


def test_a_model_that_tells_rows_apart_before_its_fit_must_be_built_from_plain_values():
    with pytest.raises(ValueError, match=CARE.format("Sarici .* method")):
        katlari(elle.Sarici(elle.egitilmis_ag(GURULTU).__call__))


@pytest.mark.parametrize("sinif", [elle.RastgeleBaslayan, elle.Atici])
def test_a_random_start_or_guess_is_not_said_to_have_seen_data(sinif):
    with pytest.raises(ValueError, match=CARE.format(sinif.__name__)) as hata:
        katlari(sinif())
    assert "seen" not in str(hata.value)


def test_a_fit_shows_though_it_gives_every_row_one_answer_or_has_no_class():
    egitilmis = elle.Ezberci().fit(GURULTU.x, GURULTU.y)
    adsiz = SimpleNamespace(fit=egitilmis.fit, predict=egitilmis.predict)
    for model in adsiz, elle.Ezberci().fit(GURULTU.x[:1], GURULTU.y[:1]):
        with pytest.raises(ValueError, match=CARE.format("")):
            katlari(model)


def test_a_fixed_rule_answers_before_it_is_fitted_and_is_not_refused():
    kume = Kume("k", [[no, no % 2] for no in range(20)], [0, 1] * 10)
    assert katlari(elle.Kural(1), kume) == katlari(elle.Saran([elle.AyarliKural(1)]), kume)
    assert katlari(elle.Kural(1), kume) == [1] * 5
    sabit = SimpleNamespace(fit=lambda x, y: None, predict=lambda x: [0] * len(x))
    assert katlari(sabit, kume) == [0.5] * 5


def test_what_a_subclass_holds_is_told_by_its_contents_and_not_by_how_it_prints():
    np = pytest.importorskip("numpy")

    class Dizili(elle.TekSutun):
        def __init__(self):
            super().__init__()
            self.yedek = elle.Kural(1)  # it prints its address
            self.dizi = np.zeros(2000)  # it prints only its ends

    model = Dizili().fit(GURULTU.x, GURULTU.y)
    assert katlari(model) == katlari(Dizili())
    model.dizi[1000] = 1
    with pytest.raises(ValueError, match=CARE.format("Dizili was fitted, .* in dizi")):
        katlari(model)


def test_a_subclass_keeps_its_settings_in_scikit_learns_own_tools():
    secim = pytest.importorskip("sklearn.model_selection")
    from sklearn.base import clone

    iris = yukle("iris")
    katlar = list(secim.StratifiedKFold(3).split(iris.x, iris.y))

    def puan(model):
        return secim.cross_val_score(model, iris.x, iris.y, cv=katlar, scoring="accuracy").mean()

    for model in elle.TekSutun(sutun=1), elle.Girdisiz():
        once = puan(model)
        assert puan(model.fit(iris.x, iris.y)) == once < puan(elle.TekSutun()) - 0.1
        assert not hasattr(clone(model), "agac_") and hasattr(model, "agac_")
    assert vars(clone(BuyuyenAg(tur=2).fit(iris.x, iris.y))) == vars(BuyuyenAg(tur=2))


def test_scikit_learns_own_settings_are_not_taken_for_a_fit():
    secim = pytest.importorskip("sklearn.model_selection")
    import numpy as np
    from sklearn.naive_bayes import GaussianNB

    def kur():
        bolucu = secim.KFold(2, shuffle=True, random_state=0)
        izgara = {"priors": [np.array([0.5, 0.5]), None]}
        return secim.GridSearchCV(GaussianNB(), izgara, cv=bolucu)

    assert katlari(kur().fit(GURULTU.x, GURULTU.y)) == yenileriyle(kur, GURULTU)


def test_a_function_that_makes_one_of_ours_is_seeded_and_recorded_as_that_model_is(tmp_path):
    dogrusu = katlari(BuyuyenAg(tur=4), kayit=tmp_path)
    isler = []
    secenekler = {"kayit": tmp_path, "ilerleme": lambda _, n: isler.append(n)}
    assert katlari(lambda: BuyuyenAg(tur=4), **secenekler) == dogrusu and isler == [0]
    assert katlari(lambda: BuyuyenAg(tur=4)) == dogrusu


EZBERCI = elle.Ezberci()


@pytest.mark.parametrize(
    ("kol", "neden"),
    [
        (lambda: EZBERCI, "it gave the same Ezberci twice"),
        (lambda: None, "it gave the same NoneType twice"),
        (elle.Kural, "TypeError: .*sutun"),
        ("agac", "TypeError: 'str' object is not callable"),
    ],
    ids=range(4),
)
def test_a_function_that_makes_no_new_model_is_refused_by_name(kol, neden):
    with pytest.raises(ValueError, match=f"^gurultu, kol: {neden}"):
        katlari(kol)


def yanitlayan(yanit):
    return SimpleNamespace(fit=lambda x, y: None, predict=yanit)


@pytest.mark.parametrize(
    ("yanit", "neden"),
    [
        (lambda x: [0.25] * len(x), "it answered 0.25, which is not one of the labels"),
        (lambda x: ["0"] * len(x), "it answered '0', .* labels such as [01]"),
        (lambda x: [[0, 1]] * len(x), r"it answered \[0, 1\]"),
        (lambda x: [0], r"it gave 1 answers for 2\d rows"),
    ],
    ids=range(4),
)
def test_an_answer_that_is_no_label_is_refused(yanit, neden):
    with pytest.raises(ValueError, match=f"^gurultu, kol: {neden}"):
        katlari(yanitlayan(yanit))


def test_a_regressor_is_refused_but_a_column_of_labels_is_not():
    ensemble = pytest.importorskip("sklearn.ensemble")
    import numpy as np

    kume = Kume("iris", yukle("iris").x, [no // 50 for no in range(150)])
    with pytest.raises(ValueError, match=r"^iris, kol: it answered [01]\.\d+, which is not one"):
        katlari(ensemble.RandomForestRegressor(10, random_state=0), kume)
    assert katlari(yanitlayan(lambda x: np.ones((len(x), 1))), kume) == [1 / 3] * 5


@pytest.mark.parametrize("verilen", ["arrays", "frame", "x alone"])
def test_arrays_in_give_arrays(verilen):
    pd = pytest.importorskip("pandas")
    neighbors = pytest.importorskip("sklearn.neighbors")
    import numpy as np

    iris = yukle("iris")
    x, y = {
        "arrays": (np.array(iris.x), np.array(iris.y)),
        "frame": (pd.DataFrame(iris.x), pd.Series(iris.y)),
        "x alone": (np.array(iris.x), iris.y),
    }[verilen]
    dogrusu = yenileriyle(neighbors.NearestCentroid, iris)
    assert katlari(elle.Merkezci(), Kume("iris", x, y)) == dogrusu
    with pytest.raises(ValueError, match=r"given arrays, standardised .* such as 'setosa'\)$"):
        katlari(elle.Kural(9), Kume("iris", x, y))


@pytest.mark.parametrize(
    ("model", "sutunlar"),
    [(elle.Kural(9), "standardised columns"), (elle.TekSutun(9), "the columns as they are")],
    ids=["foreign", "subclass"],
)
def test_a_models_error_names_the_arm_and_what_it_was_given_and_blames_nothing(model, sutunlar):
    with pytest.raises(ValueError) as hata:
        katlari(model, yukle("iris"))
    assert str(hata.value) == (
        "iris, kol: IndexError: list index out of range "
        f"(it was given lists, {sutunlar}, and labels such as 'setosa')"
    )
    assert type(hata.value.__cause__) is IndexError


def test_a_model_that_cannot_be_made_anew_keeps_its_error_as_the_cause():
    with pytest.raises(ValueError) as hata:
        katlari(elle.Derinsiz())
    assert type(hata.value.__cause__) is TypeError
