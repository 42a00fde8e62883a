"""What the article's readers meet: small sets, their own models, and files as they come."""

import json
import shlex
from functools import partial

import pytest
from buyume.elle_yazilanlar import Kural
from yardim import KOK, python, surec, yumaklar

from mimari.buyume import Kume, Okuma, OmniAgac, Protokol, YumusakAgac, karsilastir, yukle
from mimari.ortak.istatistik import f_testi

KISA = "buyume seviye --kol sifirdan --derinlik 1 --tur 1 --tekrar 1 --veri"
ARFF = "@relation m\n@attribute en numeric % {cm}\n@attribute meyve {%s}\n@data"


@pytest.fixture
def dosya(tmp_path):
    def dosya(*satirlar, ad="veri.csv"):
        (tmp_path / ad).write_text("\n".join(satirlar) + "\n", encoding="utf-8")
        return tmp_path / ad

    return dosya


class Yanilan(Kural):
    """It gets each test part's first row wrong."""

    def predict(self, x):
        yanitlar = super().predict(x)
        return [1 - yanitlar[0], *yanitlar[1:]]


def test_halves_of_unequal_size_give_no_variance(mimari):
    a = [1.0] * 10
    b = [1 - 1 / 284, 1 - 1 / 285, *a[2:]]
    assert f_testi(a, b).p < 1e-12  # the article's own rule, which OmniAgac keeps
    assert f_testi(a, b, 285**-2).f == pytest.approx(1 + (285 / 284) ** 2)
    assert f_testi(a, [1 - 1 / 285, *a[1:]], 285**-2) == f_testi(a, [1 - 1 / 285, *a[1:]])
    kume = Kume("k", [[no % 2] for no in range(21)], [no % 2 for no in range(21)])
    [sonuc] = karsilastir([kume], {"a": Kural(0), "b": Yanilan(0)}, Protokol(tekrar=1))
    kol = sonuc.kollar["b"]
    assert kol.yuvarlama and kol.test.f == pytest.approx(5 + 5 * 1.1**2)
    assert len(str([sonuc]).splitlines()) == 4 and len(repr(sonuc.veri)) < 300


def test_two_test_rows_are_not_significant(mimari):
    komut = "buyume seviye --veri cancer --kol oynatma artik-kapi --tekrar 1 --surec 2 --bicim json"
    belge = json.loads(mimari(komut))
    assert (
        belge["tablolar"]["testler"][0]["p"] > 0.2 and "rounding" in belge["notlar"]["testler"][1]
    )


class Inatci(YumusakAgac):
    def predict(self, X):
        return ["setosa"] * len(X)


def test_a_subclasss_own_method_runs_and_is_never_recorded(tmp_path):
    [sonuc] = karsilastir([yukle("iris")], {"a": Inatci(tur=1)}, kayit=tmp_path)
    assert sonuc.kollar["a"].dogruluk == pytest.approx(1 / 3) and not list(tmp_path.iterdir())


def test_what_needs_arrays_raises_on_lists_and_lists_stay_lists():
    ensemble = pytest.importorskip("sklearn.ensemble")
    import numpy as np
    from sklearn.model_selection import cross_val_predict

    for sinif in 2, 3:
        x, y = yumaklar(sinif=sinif)
        agac = YumusakAgac(tur=3, derinlik=1)
        yigili = ensemble.StackingClassifier([("a", agac), ("b", OmniAgac(tur=1))], cv=2)
        for is_ in yigili.fit, partial(cross_val_predict, agac, cv=2, method="predict_proba"):
            with pytest.raises((TypeError, IndexError)):
                is_(x, y)
        assert yigili.fit(np.array(x), y).score(np.array(x), y) > 0.8
    assert type(agac.fit(x, y).predict(x)) is list
    assert len(json.loads(json.dumps(agac.predict_proba(x)))) == 30


def test_a_printed_result_says_when_rows_were_sampled_or_repeat(monkeypatch):
    monkeypatch.setattr("mimari.buyume.calisma.hazirlik.EN_COK_SATIR", 20)
    x, y = yumaklar(30, 1, 2)
    yazilar = [
        str(*karsilastir([Kume("k", *satirlar)], {"a": Kural(0)}, Protokol(tekrar=1)))
        for satirlar in ((x, y), (x[:10] * 2, y[:10] * 2), (x[:20], y[:20]))
    ]
    assert ["20 of the 30 rows" in yazi for yazi in yazilar] == [True, False, False]
    assert ["10 of the rows used are repeats" in yazi for yazi in yazilar] == [False, True, False]


def test_empty_cells_at_a_rows_end_count_toward_its_width(dosya):
    satirlar = [f"{no % 7},5;{no % 3},5;{'ab'[no % 2] if no % 50 else ''}" for no in range(100)]
    with pytest.warns(UserWarning, match="2 row"):
        kume = yukle(dosya("vize;final;sonuc", *satirlar))
    assert (len(kume.x), kume.x[0], kume.eksikler.etiketsiz) == (98, [1.5, 1.5], 2)


def test_a_number_that_reads_two_ways_needs_ondalik_but_not_in_arff(mimari, dosya):
    yol = dosya("fiyat,s", *["500,a", "2.500,b"] * 5)
    assert "--ondalik nokta; or else: --ondalik virgul" in mimari.hata(KISA, yol)
    assert yukle(yol, Okuma(ondalik="virgul")).x[:2] == [[500], [2500]]
    kume = yukle(dosya(ARFF.replace("%s", "a,b"), "500,a", "2.500,b"), Okuma(ondalik="virgul"))
    assert kume.x == [[500], [2.5]]


def test_a_short_row_and_a_class_named_na_are_warned_of(dosya):
    yol = dosya("a,b,bolge", "7,2,EU", "3,AS", "5,6,NA", "1,9,AS")
    with pytest.warns(UserWarning, match=r"2 row.*Okuma\(kategori=\['bolge'\]\)"):
        assert "row 3" in "; ".join(yukle(yol).notlar)
    with pytest.warns(UserWarning, match="1 row"):
        assert yukle(yol, Okuma(kategori=["bolge"])).y == ["EU", "NA", "AS"]


def test_a_pasted_hint_works(mimari, dosya):
    satirlar = [
        f"{no},{'PC ' * (no % 5 == 0)}{17000 + 37 * no},{no * 7 % 9},{'ab'[no % 2]}"
        for no in range(24)
    ]
    yol = dosya("no,bilet,yas,sonuc", *satirlar)
    bayraklar = shlex.split(mimari.hata(KISA, yol).partition("it needs:")[2])
    assert "only the default; --hedef" in " ".join(mimari(KISA, yol, *bayraklar).split())
    assert "--hedef" not in mimari(KISA, yol, *bayraklar, "--hedef", "sonuc")


@pytest.mark.parametrize("siniflar", ["a" * 14 + "bbccddeeff", "a" * 7 + "g" * 7 + "bbccddeeff"])
def test_small_classes_are_offered_nadirsiz_and_not_another_label(mimari, dosya, siniflar):
    satirlar = [f"{('al', 'sari')[no % 2]},{no * 7 % 9}.5,{s}" for no, s in enumerate(siniflar)]
    hata = mimari.hata(KISA, dosya("renk,en,sinif", *satirlar))
    assert "--nadirsiz" in hata and "--hedef" in hata and "renk" not in hata


@pytest.mark.filterwarnings("ignore:.*no label")
@pytest.mark.parametrize(
    ("bildirilen", "veri", "y"),
    [
        ("a,b", "\n7\ta\n2\tb", ["a", "b"]),
        ("a b", "\n7,a,\n2 b % {3}", ["a", "b"]),
        ("a,b", " 7,a\n2,b", ["a", "b"]),
        (r"'a\nb','anb'", "\n7,'a\\nb'\n2,anb", ["a\nb", "anb"]),
        ("'','?'", "\n7,''\n3,?\n2,'?'", ["", "?"]),
    ],
)
def test_arff_is_read_as_weka_reads_it(dosya, bildirilen, veri, y):
    kume = yukle(dosya(ARFF.replace("%s", bildirilen) + veri))
    assert (kume.x, kume.y) == ([[7], [2]], y)
    with pytest.raises(ValueError, match="row 5: row weights"):
        yukle(dosya(ARFF.replace("%s", "a"), "1,a,{5}"))


def test_the_librarys_way_from_a_file_to_predictions(dosya, tmp_path):
    sayfa = (KOK / "docs" / "kutuphane.md").read_text(encoding="utf-8")
    ilk, ikinci = sayfa.split("## From a file")[1].split("```python\n")[1:3]
    x, y = yumaklar(30, 2, 2, aralik=5)
    satirlar = [f"0{70 - no},{a},{b},{'ab'[k]}" for no, ((a, b), k) in enumerate(zip(x, y))]
    dosya("id,en,boy,meyve", *satirlar[4:], ad="egitim.csv")
    dosya("id,en,boy", *(satir[:-2] for satir in satirlar[:4]), ad="yeni.csv")
    ortam = {"cwd": tmp_path, "PYTHONPATH": str(KOK)}
    durum, cikti, ilerleme = surec(dosya(ilk.split("```")[0], ad="egit.py"), **ortam)
    assert (durum, cikti.count(b"dogruluk")) == (0, 3) and "7 of 15" in ilerleme
    python("-c", ikinci.split("```")[0], **ortam)
    yanitlar = (tmp_path / "yanitlar.csv").read_text().split()
    assert yanitlar == ["id,meyve", "070,a", "069,b", "068,a", "067,b"]
