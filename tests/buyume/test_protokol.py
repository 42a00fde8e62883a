import json
import time
from collections import Counter
from concurrent.futures import ThreadPoolExecutor
from itertools import pairwise
from statistics import fmean
from typing import ClassVar

import pytest
from hypothesis import given
from hypothesis import strategies as st
from yardim import ALTIN, klasoru_kopyala, yumaklar

from mimari.buyume import Kume, Protokol, calis, karsilastir, yukle
from mimari.buyume.agac_egitimi import AgacEgitimi
from mimari.buyume.calisma import protokol
from mimari.buyume.calisma.hazirlik import hazirla
from mimari.buyume.calisma.kayit import Kayit
from mimari.buyume.temel.katlar import katlar, yarilar
from mimari.ortak.istatistik import f_testi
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
    veri = hazirla(Kume("buyuk", [[i] for i in range(10_000)], y), 1)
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


def test_a_corrected_models_old_records_stay_but_are_not_reused(mimari, tmp_path):
    klasoru_kopyala(ALTIN / "kayit-1", tmp_path)
    eskiler = {yol: yol.read_bytes() for yol in tmp_path.iterdir()}
    komut = "buyume birim --veri iris --kol artik --tur 8 --tekrar 1"
    assert mimari(komut, "--kayit", tmp_path) == mimari(komut)
    assert len(list(tmp_path.iterdir())) == len(eskiler) + 5
    assert all(yol.read_bytes() == icerik for yol, icerik in eskiler.items())
    for belge in map(json.loads, eskiler.values()):
        assert Kayit(tmp_path).oku(belge["anahtar"]).dogruluk == belge["sonuc"]["dogruluk"]


def test_the_f_test_has_five_different_halvings():
    ayrimlar = yarilar(KUME.y, Uretec(1))
    assert len({tuple(a.sinama) for a in ayrimlar}) == 10
    assert all(a.egitim == b.sinama for a, b in zip(ayrimlar[::2], ayrimlar[1::2]))


class Esikci:
    """Answers by one column, and notes what it was shown."""

    gorulen: ClassVar = []

    def __init__(self, sutun):
        self.sutun = sutun

    def fit(self, x, y):
        self.gorulen.append((x, y))

    def predict(self, x):
        self.gorulen.append(x)
        return [int(satir[self.sutun] > 0) for satir in x]


def test_the_f_test_pairs_the_scores_half_by_half():
    kume = Kume("iki", *yumaklar(80, sinif=2, aralik=0.3))
    [sonuc] = karsilastir([kume], {"a": Esikci(0), "b": Esikci(1)}, Protokol(tekrar=1))

    def puan(sutun, ayrim):
        orta = fmean(kume.x[i][sutun] for i in ayrim.egitim)
        return fmean((kume.x[i][sutun] > orta) == kume.y[i] for i in ayrim.sinama)

    yarimlar = [a for _, a in protokol.ayrimlar(kume.y, Protokol(tekrar=1), True)[5:]]
    assert sonuc.kollar["b"].test == f_testi(*([puan(s, a) for a in yarimlar] for s in (1, 0)))


def test_test_rows_are_scaled_as_the_training_rows_and_labels_arrive_as_given():
    kume = Kume("dizi", [[-float(i), i * i + 9.0] for i in range(20)], [1, 0] * 10)
    Esikci.gorulen.clear()
    karsilastir([kume], {"a": Esikci(0)}, KISA)
    (x, y), sinama = Esikci.gorulen[-2:]
    hepsi = sorted(satir[0] for satir in x + sinama)  # evenly spaced, under one scale
    assert [b - a for a, b in pairwise(hepsi)] == pytest.approx([hepsi[1] - hepsi[0]] * 19)
    assert x[0][0] > 0 > x[0][1] and y[:2] == [1, 0]


def test_the_held_out_arm_holds_out_a_tenth(monkeypatch):
    boylar, tur = [], AgacEgitimi.bir_tur
    monkeypatch.setattr(AgacEgitimi, "bir_tur", lambda e: (boylar.append(len(e.y)), tur(e)))
    calis("seviye", [KUME], ["sifirdan", "sifirdan-ayirmali"], KISA, tur=1)
    assert boylar == [40] * 5 + [36] * 5


def test_a_failed_job_cancels_the_rest():
    class Bozuk(Esikci):
        def fit(self, x, y):
            Esikci.gorulen.append(time.sleep(0.02))
            raise KeyError

    Esikci.gorulen.clear()
    with ThreadPoolExecutor(1) as havuz, pytest.raises(ValueError, match="a: KeyError"):
        karsilastir([KUME], {"a": Bozuk(0)}, Protokol(tekrar=40), havuz=havuz)
    assert len(Esikci.gorulen) < 100


def test_the_baseline_and_repeated_rows_are_reported(mimari, tmp_path):
    yol = tmp_path / "a.csv"
    yol.write_text("x,y\n" + "".join(f"{i % 20}.5,{'ab'[i % 20 < 5]}\n" for i in range(80)))
    komut = "buyume birim --kol artik --tur 1 --tekrar 1 --veri"
    tablolar = mimari.tablolar(komut, yol)
    assert tablolar["veriler"][0]["taban"] == tablolar["kollar"][0]["taban"] == 0.75
    assert "60 of the rows used are repeats" in mimari(komut, yol)


def test_a_jitter_that_the_rule_does_not_use_is_pointed_out(mimari):
    durum, _, hata = mimari.calistir(
        "buyume seviye --veri iris --kol tam:0.7 --tur 1 --tekrar 1", []
    )
    assert durum == 0 and "tam:0.7: the setting oynatma is ignored" in hata
