"""The user's own grid, and the baselines beside a net's figures."""

import math

import pytest
from yardim import KOK, sayfa_cevabi, surec

from mimari.deney import egim_denetle
from mimari.gorev import yakin_mi, yakinlik_izgarasi

UZAK = {1, 2, 3, 133, 134, 135}


def dosya(klasor, yananlar, yanan="#", sonuk=".", ayirici="", boy=12):
    satirlar = [
        [yanan if 12 * i + j in yananlar else sonuk for j in range(boy)] for i in range(boy)
    ]
    (klasor / "g.txt").write_text("\n".join(map(ayirici.join, satirlar)) + "\n")
    return klasor / "g.txt"


def test_a_drawing_is_labelled_by_its_own_task(mimari, tmp_path):
    izgaralar = [yakinlik_izgarasi(1, no) for no in range(200)]
    assert all(yakin_mi(g.yananlar) == g.etiket for g in izgaralar)
    yol = dosya(tmp_path, UZAK)
    assert "etiket 0" in mimari("goster akis --tur 0 --gorev yakinlik --izgara", yol)
    assert "etiket 1" in mimari("goster --izgara", yol)
    assert (
        sayfa_cevabi(f"gorev=yakinlik&izgara={sum(1 << h for h in UZAK):036x}", "akis")["etiket"]
        == 0
    )


@pytest.mark.parametrize(
    "yananlar", [{1, 2, 3}, {1, 2, 3, 85, 86, 87}, {*UZAK, 70}, {10, 11, 12, 133, 134, 135}]
)
def test_a_drawing_that_the_task_does_not_define_asks_for_a_label(mimari, tmp_path, yananlar):
    yol = dosya(tmp_path, yananlar)
    assert "--etiket" in mimari.hata("goster --gorev yakinlik --izgara", yol)
    assert "etiket 1" in mimari("goster --gorev yakinlik --etiket 1 --izgara", yol)
    akis = sayfa_cevabi(f"gorev=yakinlik&izgara={sum(1 << h for h in yananlar):036x}", "akis")
    assert akis["etiket"] is None and akis["aglar"][1]["katmanlar"][0]["en_buyuk"][1] == 0


@pytest.mark.parametrize(
    "bicim",
    [
        ("1", "", ","),
        ("#", "", ";"),
        ("1", "", "\t"),
        ("1", "", ",", 9),
        ("1,0", "0,0", ";"),
        (f"{1:.18e}", f"{0:.18e}", " "),
        ("1.0", "0.0", ","),
    ],
)
def test_a_grid_as_a_spreadsheet_or_numpy_saves_it(mimari, tmp_path, bicim):
    dogrusu = mimari("goster --izgara", dosya(tmp_path, {14, 15, 16, 104}))
    assert mimari("goster duz:2 --izgara", dosya(tmp_path, {14, 15, 16, 104}, *bicim)) == dogrusu


@pytest.mark.parametrize(
    "bicim", [("2", "", ","), ("0.5", "0", " "), ("1", "0", ",", 9), ("1", "", ",", 13)]
)
def test_any_other_grid_is_refused(mimari, tmp_path, bicim):
    mimari.hata("goster --izgara", dosya(tmp_path, {12, 14}, *bicim))


def test_each_part_stands_beside_its_own_baseline(mimari):
    assert "dogrulamada taban 0.6300; sinamada taban 0.5850" in mimari(
        "kiyasla duz:5 --kosum 1 --tur 1"
    )
    cikti = " ".join(mimari("tani duz:5 --tur 1").split())
    assert "0.5950 0.5950 0.6300 0.6300" in cikti and "all 200 training grids" in cikti


def test_the_checker_near_a_domains_edge_and_on_wrong_shapes():
    assert egim_denetle(lambda w: -math.log(w[0]), [1e-4], lambda w: [-1 / w[0]])
    assert egim_denetle(lambda w: w[0] ** 0.5, [1e-4], lambda w: [0.5 / w[0] ** 0.5])
    with pytest.raises(ValueError, match="one number, not list"):
        egim_denetle(lambda w: [w[0]], [1.0], lambda w: [1.0])
    sonuc = egim_denetle(lambda w: sum(map(sum, w)), [[0.1] * 2] * 2, lambda w: [[1, 1], [1, 1]])
    assert not sonuc and "two places" in str(sonuc)


def test_the_packer_has_help_and_writes_over_nothing_but_itself(tmp_path):
    betik = KOK / "scripts" / "tek_dosya.py"
    (tmp_path / "odev.py").write_text("ben")
    assert b"usage" in surec(betik, "--help", cwd=tmp_path)[1]
    durum, _, hata = surec(betik, "odev.py", cwd=tmp_path)
    assert (durum, hata.count("\n"), [y.read_text() for y in tmp_path.iterdir()]) == (2, 1, ["ben"])
    assert [surec(betik, cwd=tmp_path)[0] for _ in range(2)] == [0, 0]
