from statistics import fmean, stdev

import pytest

from mimari.deney.kosum import Ayar, Kosum, Yapi
from mimari.deney.tani import tani_koy, tani_tablolari


def test_the_measured_field(mimari):
    satirlar = mimari.tablolar("alan --olc --derinlik 0 1 2 64")["olculen"]
    olculen = [(s["kose"], s["kenar"], s["merkez"]) for s in satirlar]
    assert olculen == [(25, 30, 36), (81, 108, 144), (144, 144, 144), (144, 144, 144)]


@pytest.mark.parametrize(
    ("komut", "tani", "hareket"),
    [
        ("duz:5", "olu", 1.1e-5),
        ("duz:2", "sonen", 0.018),
        ("atlamali:5", "ogrendi", 4.93),
        ("atlamali:32 --baslangic 19", "iraksadi", None),
    ],
)
def test_verdicts(mimari, komut, tani, hareket):
    tablolar = mimari.tablolar(f"tani {komut}")
    assert tablolar["sonuc"][0]["tani"] == tani
    assert tablolar["katmanlar"][0]["hareket"] == (hareket and pytest.approx(hareket, rel=0.03))


def test_skips_are_advised_only_where_there_are_blocks_without_them(mimari):
    for ag, onerilir in ("duz:2", True), ("atlamali:2", False), ("duz:0", False):
        [sonuc] = mimari.tablolar(f"tani {ag} --tur 0")["sonuc"]
        assert (sonuc["tani"], "skip" in sonuc["oneri"]) == ("sonen", onerilir)


def test_a_net_that_moves_without_learning_is_stuck(mimari):
    assert mimari.tablolar("tani duz:0 --tur 2")["sonuc"][0]["tani"] == "takildi"


def test_skip_blocks_with_zero_kernels_are_dead_from_the_first_step():
    kosum = Kosum(Yapi(2, True), Ayar(tur=2))
    ag = kosum.kur()
    for kanal in ag.kanallar:
        for blok in kanal[1:]:
            blok.agirliklar = [0.0] * 9
    katmanlar, _ = tani_tablolari(tani_koy(kosum, ag))
    assert "Dead from the first step: layer 1, 2." in katmanlar.notlar
    assert not any(w for kanal in ag.kanallar for blok in kanal[1:] for w in blok.agirliklar)


def test_two_paired_runs_are_the_lessons(mimari):
    tablolar = mimari.tablolar("kiyasla duz:0 duz:2 --kosum 2")
    sig, derin = tablolar["aglar"]
    assert (sig["ortalama"], sig["sapma"]) == pytest.approx((0.795, stdev([0.785, 0.805])))
    assert (sig["tabanda"], derin["tabanda"], derin["sapma"]) == (0, 2, 0)
    [fark] = tablolar["farklar"]
    assert (fark["fark"], fark["ust"]) == pytest.approx((-0.21, -0.21 + 12.7062 * 0.01), abs=1e-5)


def test_a_net_against_itself(mimari):
    [fark] = mimari.tablolar("kiyasla duz:0 duz:0 --kosum 3 --tur 3")["farklar"]
    assert (fark["fark"], fark["p"]) == (0, 1)
    assert "zero variance" in mimari("kiyasla duz:0 duz:0 --kosum 3 --tur 3")


def test_diverged_runs_are_named_and_never_averaged(mimari):
    ayar = "--kosum 3 --tur 1 --baslangic 18"
    puanlar = [s["sinama"] for s in mimari.tablolar(f"egit --ag atlamali:32 {ayar}")["egit"]]
    saglam = [p for p in puanlar if p is not None]
    tablolar = mimari.tablolar(f"kiyasla duz:0 atlamali:32 {ayar}")
    assert tablolar["aglar"][1]["iraksayan"] == 3 - len(saglam) > 0
    assert tablolar["aglar"][1]["ortalama"] == fmean(saglam)
    assert tablolar["farklar"][0]["cift"] == len(saglam)
    assert "run 2 (--baslangic 19) diverged" in mimari(f"kiyasla duz:0 atlamali:32 {ayar}")


def test_yakinlik_needs_depth(mimari):
    sig, derin = mimari.tablolar("kiyasla duz:0 atlamali:1 --gorev yakinlik --kosum 8")["aglar"]
    assert (sig["ortalama"], derin["ortalama"]) == pytest.approx((0.51, 0.93), abs=0.01)
