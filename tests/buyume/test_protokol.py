import json
import shutil
from collections import Counter
from concurrent.futures import ThreadPoolExecutor
from statistics import fmean

import pytest
from hypothesis import given
from hypothesis import strategies as st
from yardim import ALTIN, yumaklar

from mimari.buyume import Kume, Protokol, calis, karsilastir, yukle
from mimari.buyume.calisma import protokol
from mimari.buyume.temel.katlar import katlar
from mimari.uretec import Uretec

KUME = Kume("yumak", *yumaklar(50))
KISA = Protokol(tekrar=1, testsiz=True)


@given(st.lists(st.integers(0, 3), min_size=5), st.integers(0, 999))
def test_folds_divide_every_class_evenly(y, tohum):
    ayrimlar = katlar(y, 5, Uretec(tohum))
    assert sorted(i for a in ayrimlar for i in a.sinama) == list(range(len(y)))
    assert all(sorted(a.egitim + a.sinama) == list(range(len(y))) for a in ayrimlar)
    for sinif in set(y):
        boylar = [sum(y[i] == sinif for i in a.sinama) for a in ayrimlar]
        assert max(boylar) - min(boylar) <= 1


def test_arms_share_folds_scaled_by_the_training_rows_alone():
    gorulen = []

    class Tanik:
        def fit(self, x, y):
            gorulen.append(x)

        def predict(self, x):
            return [0] * len(x)

    [sonuc] = karsilastir([KUME], {"a": Tanik(), "b": Tanik()})
    assert gorulen[:25] == gorulen[25:]
    assert [len(x) for x in gorulen[:25]] == [40] * 15 + [25] * 10
    assert gorulen[0] != gorulen[5]
    assert all(abs(fmean(sutun)) < 1e-12 for x in gorulen for sutun in zip(*x))
    assert sonuc.kollar["b"].test == (0, 1)


def test_a_large_set_is_sampled_in_proportion_and_says_so():
    y = ["a"] * 8000 + ["b"] * 1995 + ["c"] * 5
    veri = protokol.hazirla(Kume("buyuk", [[i] for i in range(10_000)], y), 1)
    sayim = Counter(veri.y)
    assert (len(veri.y), sayim[2]) == (5000, 5) and abs(sayim[0] - 4000) < 5
    assert veri.notlar == ["cut to 5000 rows by stratified sampling"]


def test_a_class_too_small_is_refused_before_any_training(monkeypatch):
    monkeypatch.delattr(protokol, "_olc")
    kume = Kume("meyve", KUME.x[:44], ["elma"] * 24 + ["armut"] * 19 + ["ayva"])
    with pytest.raises(ValueError, match=r"'ayva' has 1 row, .* at least 5"):
        calis("seviye", [KUME, kume])


def test_the_order_of_columns_and_the_labels_spelling_change_nothing():
    diger = Kume("yumak", [satir[::-1] for satir in KUME.x], ["zyx"[k] for k in KUME.y])
    a, b = calis("birim", [KUME, diger], ["rastgele"], KISA, tur=3)
    assert a.kollar == b.kollar


def test_the_reference_arm(mimari):
    def testler(kollar):
        tablolar = mimari.tablolar(f"buyume seviye --veri iris --tur 2 --tekrar 1 --kol {kollar}")
        return [(s["kol"], s["karsi"]) for s in tablolar["testler"]]

    assert testler("tam oynatma") == [("tam", "oynatma")]
    assert testler("tam kapi") == [("kapi", "tam")]
    assert testler("tam") == testler("tam kapi --testsiz") == []


def test_the_published_figure_shows_only_under_the_articles_settings(mimari):
    def makale(ayar):
        tablolar = mimari.tablolar(f"buyume birim --veri wine --kol rastgele {ayar}")
        return tablolar["kollar"][0]["makale"]

    assert (makale(""), makale("--tur 2"), makale("--tekrar 1")) == (0.985, None, None)


def test_the_cost_of_exact_growth_over_several_sets(mimari):
    komut = "buyume seviye --veri iris wine cancer --kol sifirdan tam --tur 8 --tekrar 1 --testsiz"
    tablolar = mimari.tablolar(komut)
    d = [100 * s["dogruluk"] for s in tablolar["kollar"]]
    beklenen = [d[4] - d[5], (d[0] - d[1] + d[2] - d[3]) / 2]
    assert [s["bedel"] for s in tablolar["bedel"]] == pytest.approx(beklenen)
    assert tablolar["iliski"][0] == {"ile": "sinif", "spearman": pytest.approx(3**0.5 / 2)}


def kisa_calisma(**secenekler):
    return calis(
        "yaprak", [yukle("iris")], protokol=Protokol(tekrar=1), tur=4, derinlik=2, **secenekler
    )


def test_threads_give_the_same_results():
    with ThreadPoolExecutor(3) as havuz:
        assert kisa_calisma(havuz=havuz) == kisa_calisma()


def test_a_dask_cluster_gives_the_same_results():
    distributed = pytest.importorskip("distributed")
    with distributed.Client(
        n_workers=2, threads_per_worker=1, host="127.0.0.1", dashboard_address=None
    ) as istemci:
        assert kisa_calisma(havuz=istemci.get_executor()) == kisa_calisma()


def yeni_isler(kayit, kume=KUME, kol="oynatma", protokol=KISA, tur=2):
    toplamlar = []
    calis(
        "seviye",
        [kume],
        [kol],
        protokol,
        kayit=kayit,
        tur=tur,
        ilerleme=lambda _, n: toplamlar.append(n),
    )
    return toplamlar[0]


def test_a_record_is_reused_for_the_same_data_and_settings_alone(tmp_path):
    assert [yeni_isler(tmp_path), yeni_isler(tmp_path)] == [5, 0]
    assert yeni_isler(tmp_path, protokol=Protokol(tekrar=2)) == 5  # the first repeat is there
    for degisiklik in [
        {"tur": 3},
        {"kol": "oynatma:0.3"},
        {"protokol": Protokol(tekrar=1, tohum=1)},
        {"kume": Kume("yumak", [[9.0] * 3, *KUME.x[1:]], KUME.y)},
        {"kume": Kume("yumak", KUME.x, [*KUME.y[:-1], 0])},
    ]:
        assert yeni_isler(tmp_path, **degisiklik) == 5


@pytest.mark.parametrize(
    ("boz", "neden"),
    [
        (lambda metin: metin[:50], "damaged"),
        (lambda metin: "", "damaged"),
        (lambda metin: "[1]", "damaged"),
        (lambda metin: metin.replace('"dogruluk": ', '"dogruluk": -'), "damaged"),
        (lambda metin: metin.replace('"tur": 2', '"tur": 3'), "damaged"),
        (lambda metin: metin.replace('"surum": 1', '"surum": 2'), "version 2"),
    ],
)
def test_a_damaged_record_is_named(tmp_path, boz, neden):
    yeni_isler(tmp_path)
    yol = min(tmp_path.iterdir())
    yol.write_text(boz(yol.read_text()))
    with pytest.raises(ValueError, match=f"{yol.name} .*{neden}"):
        yeni_isler(tmp_path)


@pytest.mark.parametrize("calisma", ["seviye", "birim", "bolme"])
def test_version_1_records_still_open_and_still_hold(mimari, monkeypatch, tmp_path, calisma):
    """Never regenerate altin/kayit-1: it stands for what users have stored."""
    kol = {"seviye": "oynatma", "birim": "artik", "bolme": "test"}[calisma]
    komut = f"buyume {calisma} --veri iris --kol {kol} --tur 8 --tekrar 1 --kayit"
    yeni = mimari(komut, tmp_path / "yeni")
    shutil.copytree(ALTIN / "kayit-1", tmp_path / "eski")
    monkeypatch.setattr(protokol, "_olc", None)
    assert mimari(komut, tmp_path / "eski") == yeni
    for yol in (tmp_path / "yeni").iterdir():
        eski = json.loads((tmp_path / "eski" / yol.name).read_text())
        assert eski["sonuc"]["dogruluk"] == json.loads(yol.read_text())["sonuc"]["dogruluk"]
