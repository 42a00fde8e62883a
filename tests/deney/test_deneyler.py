import math
from operator import mul
from statistics import fmean, stdev

import pytest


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


def test_the_gradient_is_said_to_fade_only_where_skips_are_lacking(mimari):
    for ag, tani in ("duz:2", "sonen"), ("atlamali:2", "yavas"), ("duz:0", "yavas"):
        assert mimari.tablolar(f"tani {ag} --tur 1 --adim 0")["sonuc"][0]["tani"] == tani


def test_zero_blocks_are_dead_under_relu_and_alive_under_tanh(mimari):
    assert "Dead from the first step: layer 1, 2." in mimari("tani atlamali:2:sifir --tur 2")
    for sozcuk, etkin in ("relu", 0), ("tanh", 1):
        _, blok, _ = mimari.tablolar(f"tani atlamali:2:sifir:{sozcuk} --tur 2")["katmanlar"]
        assert (blok["etkin_bas"], blok["hareket"] > 0) == (etkin, etkin)


def test_better_and_worse_point_the_right_way(mimari):
    assert "duz:0:tur=0 is worse than duz:0," in mimari("kiyasla duz:0 duz:0:tur=0 --kosum 8")
    assert "duz:0 is better than duz:0:tur=0," in mimari("kiyasla duz:0:tur=0 duz:0 --kosum 8")


def test_one_net_alone(mimari):
    tablolar = mimari.tablolar("kiyasla duz:0 --kosum 2")
    assert (tablolar["aglar"][0]["ortalama"], tablolar["farklar"]) == (pytest.approx(0.795), [])


def test_the_users_own_grid_in_any_of_its_forms(mimari, tmp_path):
    yol, cizim = tmp_path / "izgara.txt", mimari("goster izgara --no 3")
    yalin = "".join(cizim.splitlines(keepends=True)[2:])
    for metin in (
        cizim,
        yalin,
        "\ufeff" + yalin.replace(" ", "").replace("#", "1").replace(".", "0"),
    ):
        yol.write_bytes(metin.replace("\n", "\r\n").encode())
        assert mimari.tablolar("goster akis --tur 0 --izgara", yol) == mimari.tablolar(
            "goster akis --tur 0 --no 3"
        )
    yol.write_text(yalin[24:])
    assert "has 11 rows" in mimari.hata("goster --izgara", yol)


def test_the_flow_picture_can_be_followed_on_paper(mimari):
    h = {}
    for satir in mimari.tablolar("goster akis atlamali:1:kanal=1 --tur 1 --no 3")["akis"]:
        h.setdefault(satir["harita"].replace("katman ", "").replace(" kanal 0", ""), []).append(
            satir["deger"]
        )
    assert h["0 z"][0] == max(h["0 evrisim"][12 * i + j] for i in range(4) for j in range(4))
    assert h["1 z"][4] == pytest.approx(
        h["sapma 1,0"][0] + sum(map(mul, h["1 cekirdek"], h["0 ileri"]))
    )
    assert h["1 ileri"] == [x + max(z, 0) for x, z in zip(h["0 ileri"], h["1 z"])]
    assert h["logit"] == [h["bas sapma"][0] + h["bas agirlik"][0] * max(h["1 ileri"])]
    assert h["kayip"] == [pytest.approx(-math.log(h["olasilik"][0]))]
    assert sum(h["1 geri"]) == (h["olasilik"][0] - 1) * h["bas agirlik"][0]
    assert h["d_sapma 0,0"] == [pytest.approx(sum(h["0 d_z"]))]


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
