import json
import math
import pickle
from dataclasses import replace

import pytest
from yardim import yumaklar

from mimari.buyume import BuyuyenAg, Kume, OmniAgac, Protokol, YumusakAgac, karsilastir, yukle
from mimari.buyume.calisma.protokol import ayrimlar

X, Y = yumaklar(60, aralik=3.0)


@pytest.fixture(params=[YumusakAgac(tur=40), BuyuyenAg(tur=40, adim=0.1), OmniAgac(tur=40)])
def model(request):
    return replace(request.param)


@pytest.mark.parametrize("adlar", [["şeftali", "İncir", "ılgın"], [7, -1, 3], ["a", 1, (2, 3)]])
def test_it_learns_any_labels_and_survives_pickle(model, adlar):
    y = [adlar[k] for k in Y]
    model.fit(X, y)
    assert model.score(X, y) > 0.9
    p = model.predict_proba(X)
    assert model.predict(X) == [model.classes_[satir.index(max(satir))] for satir in p]
    assert pickle.loads(pickle.dumps(model)).predict_proba(X) == p
    assert model.predict_proba(X[3:4]) == p[3:4]
    assert model.fit(X, y).predict_proba(X) == p
    assert "boy" in model.anlat(["boy1", "boy2", "boy3"])


@pytest.mark.parametrize(
    "satirlar",
    [
        [[850_000 + a, b] for a, b, _ in X],
        [[a * 1e307, b * 1e-320] for a, b, _ in X],
        [[0.7, 0.0]] * 60,
        [[a, 2 * a] for a, _, _ in X],
    ],
)
def test_extreme_constant_and_collinear_columns_give_probabilities(model, satirlar):
    model.fit(satirlar, Y)
    assert all(map(math.isfinite, model.ozet_.gecmis.get("kayip", [])))
    for p in model.predict_proba([satirlar[0], [-9e6, 0], [1.7e308, -1.7e308]]):
        assert min(p) >= 0 and sum(p) == pytest.approx(1)


def test_a_class_of_one_row_is_fine(model):
    assert len(model.fit([*X, [9.0] * 3], [*Y, 3]).predict_proba(X)[0]) == 4


@pytest.mark.parametrize(
    ("x", "y", "neden"),
    [
        ([], [], "empty"),
        ([[], []], [0, 1], "empty"),
        ([1, 2], [0, 1], r"X\[0\] must be a list"),
        ([[1], [2, 3]], [0, 1], r"X\[1\] has 2 values"),
        ([[1], [math.inf]], [0, 1], "inf"),
        ([[1], ["a"]], [0, 1], "not a number"),
        ([[i] for i in range(40)], [i / 7 for i in range(40)], "continuous"),
        ([[1], [2]], [0], "1 labels"),
        ([[1], [2]], [0, 0], "one class"),
        ([[1], [2]], [0, math.nan], "missing"),
        ([[1], [2]], None, "y must be"),
    ],
)
def test_bad_rows_are_refused(model, x, y, neden):
    with pytest.raises(ValueError, match=neden):
        model.fit(x, y)


def test_misuse_is_refused(model):
    with pytest.raises(ValueError, match="not fitted"):
        model.predict(X)
    with pytest.raises(ValueError, match="expecting 3 features"):
        model.fit(X, Y).predict([[1, 2]])
    with pytest.raises(ValueError, match="depth"):
        model.set_params(depth=2)
    with pytest.raises(ValueError, match="tur must be"):
        model.set_params(tur=0).fit(X, Y)


def test_it_works_in_scikit_learn(model):
    pytest.importorskip("sklearn")
    import numpy as np
    from sklearn.base import clone, is_classifier
    from sklearn.model_selection import GridSearchCV, cross_val_predict, cross_val_score
    from sklearn.pipeline import make_pipeline
    from sklearn.preprocessing import StandardScaler

    x, y = np.array(X), np.array(["c", "a", "b"])[Y]
    assert is_classifier(model)
    assert not hasattr(clone(model.fit(x, y)), "classes_")
    boru = make_pipeline(StandardScaler(), model)
    for girdi in (x, y), (X, Y):
        assert cross_val_score(boru, *girdi, cv=2, scoring="accuracy").mean() > 0.8
    assert cross_val_score(model, x, y, cv=2, scoring="roc_auc_ovr").mean() > 0.9
    assert cross_val_predict(model, x, y, cv=2, method="predict_proba").shape == (60, 3)
    arama = GridSearchCV(model, {"tur": np.array([1, 40]), "tohum": np.array([3])}, cv=2)
    assert (arama.fit(x, y).predict(x) == y).mean() > 0.9


def test_it_takes_data_frames(model):
    pd = pytest.importorskip("pandas")
    x = pd.DataFrame(X, columns=["boy1", "boy2", "boy3"], index=range(60, 0, -1))
    y = pd.Series(Y, index=x.index).map({0: "c", 1: "a", 2: "b"}).astype("category")
    assert (model.fit(x, y).predict(x) == y).mean() > 0.9
    assert model.classes_.tolist() == ["a", "b", "c"] and "boy" in str(model)
    assert model.feature_names_in_.tolist() == ["boy1", "boy2", "boy3"]
    with pytest.raises(ValueError, match="columns"):
        model.predict(x[["boy3", "boy2", "boy1"]])
    with pytest.raises(ValueError, match="missing"):
        model.fit(x, pd.Series([pd.NA, *Y[1:]], dtype=object))
    assert not hasattr(model.fit(X, Y), "feature_names_in_")


def test_a_pipeline_is_scored_with_metadata_routing_too(model):
    sklearn = pytest.importorskip("sklearn")
    from sklearn.model_selection import cross_val_score
    from sklearn.pipeline import make_pipeline
    from sklearn.preprocessing import StandardScaler

    boru = make_pipeline(StandardScaler(), model)
    with sklearn.config_context(enable_metadata_routing=True):
        puanlar = cross_val_score(boru, X, Y, cv=2, error_score="raise")
    assert puanlar.tolist() == cross_val_score(boru, X, Y, cv=2).tolist()


def test_a_scikit_learn_classifier_can_be_an_arm(tmp_path):
    dummy = pytest.importorskip("sklearn.dummy")
    kollar = {"agac": YumusakAgac(derinlik=2, tur=30), "kor": dummy.DummyClassifier()}
    [sonuc] = karsilastir([yukle("iris")], kollar, Protokol(tekrar=1), kayit=tmp_path)
    kor = sonuc.kollar["kor"]
    assert (kor.dogruluk, kor.boyut) == (pytest.approx(1 / 3), None)
    assert kor.test.p < 0.05


def test_missing_values_are_the_training_mean(model):
    eksik = [[math.nan, *X[0][1:]], [None, *X[1][1:]], *X[2:]]
    orta = sum(satir[0] for satir in X[2:]) / 58
    model.fit(eksik, Y)
    assert model.predict_proba(eksik[:1])[0] == pytest.approx(
        model.predict_proba([[orta, *X[0][1:]]])[0]
    )
    assert model.score(eksik, Y) > 0.9


def test_a_few_fractions_are_still_classes(model):
    assert model.fit(X, [k + 0.5 for k in Y]).classes_ == [0.5, 1.5, 2.5]


@pytest.mark.parametrize("adlar", [[0, 1], ["a", "b"]])
def test_scikit_learn_scores_lists_as_it_does_arrays(model, adlar):
    secim = pytest.importorskip("sklearn.model_selection")
    import numpy as np

    y = [adlar[k % 2] for k in Y]
    for olcu in (
        "roc_auc",
        "neg_log_loss",
        "f1_macro",
        "neg_brier_score" if adlar[1] == 1 else "balanced_accuracy",
        *["f1", "average_precision"] * (adlar[1] == 1),
    ):
        puanlar = [
            secim.cross_val_score(model, *girdi, cv=2, scoring=olcu, error_score="raise").tolist()
            for girdi in ((X, y), (np.array(X), np.array(y)))
        ]
        assert puanlar[0] == puanlar[1]
    assert json.loads(json.dumps(model.fit(X, y).predict(X))) == model.predict(X)


@pytest.mark.filterwarnings("ignore")
def test_check_estimator(model):
    denetimler = pytest.importorskip("sklearn.utils.estimator_checks")
    sonuclar = denetimler.check_estimator(model, on_fail=None)
    assert len(sonuclar) > 40
    assert {s["check_name"]: s["exception"] for s in sonuclar if s["status"] == "failed"} == {}


def test_a_foreign_arm_scores_what_scikit_learn_gives_on_the_same_folds():
    pytest.importorskip("sklearn")
    from sklearn.compose import make_column_transformer
    from sklearn.linear_model import LogisticRegression
    from sklearn.model_selection import cross_val_score
    from sklearn.pipeline import make_pipeline
    from sklearn.preprocessing import StandardScaler

    iris, kisa = yukle("iris"), Protokol(tekrar=1, testsiz=True)
    y = [2 - no // 50 for no in range(150)]
    katlar = [a for _, a in ayrimlar([no // 50 for no in range(150)], kisa, False)]
    for kol in (
        make_pipeline(make_column_transformer(("passthrough", [0])), LogisticRegression()),
        LogisticRegression(class_weight={0: 1, 1: 1, 2: 99}),
    ):
        [sonuc] = karsilastir([Kume("iris", iris.x, y)], {"kol": kol}, kisa)
        onlarinki = cross_val_score(make_pipeline(StandardScaler(), kol), iris.x, y, cv=katlar)
        assert sonuc.kollar["kol"].dogruluklar == pytest.approx(onlarinki)
