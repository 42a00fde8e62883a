"""`tani`'s advice, tested by following it. benchmarks/oneriler.py has the whole sweep."""

import math
import re
import runpy
from types import SimpleNamespace

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from teslimler import COZUM, yaz
from yardim import KOK

from mimari.deney.hukum import Ulasan, hukum_ver
from mimari.deney.kosum import Ayar, Egitim, Kosum
from mimari.deney.oneri import oner
from mimari.deney.yapi import Yapi
from mimari.komut import rapor
from mimari.ortak import dilde, tirnakla
from mimari.sunum.hukum_cumleleri import TANILAR, oneri_nedeni

TARAMA = SimpleNamespace(**runpy.run_path(str(KOK / "benchmarks" / "oneriler.py")))
KALANLAR = sorted(TANILAR.keys() - {"ogrendi"})


@pytest.mark.parametrize(
    ("ag", "bayraklar", "ilki"),
    [
        ("duz:5:norm", "", "atlamali:5"),
        ("duz:5:ozdes", "", "atlamali:5"),
        ("duz:2:kanal=8", "", "atlamali:2"),
        ("duz:5:tanh:olcek=10", "", "duz:5:tanh"),
        ("atlamali:5:tanh:olcek=10", "", "atlamali:5:tanh"),
        ("duz:5:sizan:adim=10", "", "duz:5:sizan"),
        ("duz:1:adim=100", "", "atlamali:1"),
        ("atlamali:2:adim=1", "", "atlamali:2"),
        ("duz:5:olcek=0.01", "", "atlamali:5:olcek=0.01"),
        ("duz:5:tanh", "", "atlamali:5"),
        ("atlamali:2:he:adim=2", "", "atlamali:2:he"),
        ("düz:0:adım=0,0001", "", "duz:0"),
        ("duz:0:tur=2", "", "duz:0:tur=25"),
        ("duz:0", "--tur 0", "duz:0:tur=25"),
        ("duz:5:sizan:he", "--tur 10", "duz:5:sizan:he:tur=25"),
        ("atlamali:5:tanh", "--tur 13", "atlamali:5:tanh:tur=25"),
        ("duz:0:adim=5", "--adim 10", "duz:0:adim=0.05"),
        ("duz:5", "--olcek 3", "atlamali:5:olcek=1/3"),
        ("atlamali:32", "--tur 1", "atlamali:5"),
        ("duz:0", "--gorev yakinlik", "atlamali:1"),
    ],
)
def test_the_advice_ends_in_a_net_that_learns(ag, bayraklar, ilki):
    zincir = TARAMA.izle(ag, bayraklar)
    assert zincir[1].ag == ilki and zincir[-1].tani == "ogrendi" and len(zincir) <= 4


@pytest.mark.parametrize(
    ("komut", "sonraki"),
    [
        ("duz:0 --gorev yakinlik", "atlamali:1 --gorev yakinlik"),
        ("duz:1 --adim 9,5 --baslangic -3", "atlamali:1:adim=0.05 --baslangic -3"),
        ("duz:0 --tur 1 --tohum 7 --surec 1", "duz:0:tur=25 --tohum 7"),
    ],
)
def test_advice_under_flags_ends_with_a_command_that_learns(komut, sonraki):
    for dil in "en", "tr":
        [satir] = rapor(f"tani {komut} --dil {dil}").tablolar["sonuc"]
        assert satir["oneri"].endswith(f": tani {sonraki}")
    assert rapor(f"tani {sonraki}").tablolar["sonuc"][0]["tani"] == "ogrendi"


@pytest.mark.parametrize("dil", ["en", "tr"])
def test_a_command_to_try_stands_whole_on_a_line_of_its_own(dil, tmp_path):
    bayraklar = "--tohum 123456789012345678 --olcek 0.3 --gorev yakinlik --baslangic 123456789"
    sonuc = rapor(f"tani duz:1:tanh --tur 0 {bayraklar} --dil {dil}")
    *_, cumle, komut = repr(sonuc).splitlines()
    assert komut.startswith("tani duz:1:tanh:tur=25 ") and cumle.endswith(":")
    assert sorted(komut.split()[2:]) == sorted(bayraklar.split())
    assert f"```\n{komut}\n```" in sonuc.yazi("md")
    yol = str(tmp_path / "bir ödev.py")
    assert repr(rapor(["alistirma", "--yaz", yol])).endswith(f":\nalistirma {tirnakla(yol)}")


def test_the_lessons_scale_as_a_word_or_a_flag_is_exactly_the_lessons():
    assert Kosum(Yapi.oku("duz:0:olcek=1/3"), Ayar(olcek=3)).ayar == Ayar()
    assert rapor("egim --derinlik 1 --olcek 1/3").json() == rapor("egim --derinlik 1").json()


@pytest.mark.parametrize(
    ("ag", "baslangic"),
    [
        ("atlamali:5:he", 9),
        ("atlamali:5:ozdes:adim=0.01", 11),
        ("atlamali:0:tanh:olcek=2", 12),
        ("atlamali:1:sizan:olcek=1", 3),
        ("duz:1:sizan:he:adim=0.01", 26),
        ("duz:0:kanal=3", 7),
    ],
)
def test_a_net_that_learns_by_epoch_25_is_never_told_earlier_to_change(ag, baslangic):
    bayraklar = Ayar(baslangic=baslangic)
    egitim = Egitim(Kosum(Yapi.oku(ag), bayraklar))
    for tur in 0, 1, 2, 4, 12:
        hukum = hukum_ver(egitim.ilerle(tur - egitim.tur))
        assert hukum.tani == "ogrendi" or oner(hukum, bayraklar).ag == f"{ag}:tur=25"
    assert hukum_ver(egitim.ilerle(25 - egitim.tur)).tani == "ogrendi"


@pytest.mark.parametrize(
    ("komut", "neden"),
    [
        ("atlamali:5 --tur 2", r"^It has had only 2 of the lesson's 25 epochs\. Try"),
        ("duz:5:norm", r"^The lesson's net .* by norm\. That change alone .* add skips too"),
        ("duz:2:sifir:adim=1 --tur 1", "^In a plain stack"),  # it was dead before any step
        ("atlamali:5:olcek=10:adim=1 --tur 1", "^With olcek=10"),  # and this had exploded
    ],
)
def test_a_reason_blames_what_the_run_shows(komut, neden):
    assert re.search(neden, rapor(f"tani {komut}").tablolar["sonuc"][0]["oneri"])


def test_a_part_of_the_sweep_all_learns_and_all_but_one_within_three_changes():
    zincirler = list(map(TARAMA.izle, list(TARAMA.aglar(3))[1::7]))
    assert {zincir[-1].tani for zincir in zincirler} == {"ogrendi"}
    degisimler = sorted(len(zincir) - 1 for zincir in zincirler)
    assert 1 < degisimler[-2] <= 3


def test_where_nothing_is_left_to_undo_it_says_so():
    [halka] = TARAMA.izle("atlamali:2:relu:adim=0.05:kanal=2", "--baslangic 889")
    assert halka.tani == "takildi" and re.match("Nothing is left.*--baslangic", halka.oneri)


def test_the_users_own_words_are_departures_whatever_they_are_called(tmp_path):
    sifir = "def he(z): return [0.0] * 9\ndef he_geri(z, d): return {}\n"
    yol = yaz(tmp_path, {"ek.py": sifir + COZUM.replace("d * (z[h] > 0)", "0")})
    for sozcuk in "he", "odev":
        [satir] = rapor(["tani", f"duz:0:{sozcuk}", "--tur", 1, "--ek", yol]).tablolar["sonuc"]
        assert satir["oneri"].endswith(f"--ek {tirnakla(str(yol))}")
        assert f"by {sozcuk}. Try duz:0 next" in satir["oneri"]


ULASANLAR = {"sonen": Ulasan(200, 200, 0.01), "olu": Ulasan(0, 0, 0.0)}


def hukmu(ag, tani, bayraklar, ulasan=None):
    """Advice rests on a few figures and the settings, so nothing need be trained."""
    kosum = Kosum(Yapi.oku(ag), bayraklar)
    ulasan = ulasan or ULASANLAR.get(tani, Ulasan(200, 200, 1.0))
    sonuc = SimpleNamespace(kosum=kosum)
    return SimpleNamespace(tani=tani, tur=kosum.ayar.tur, sonuc=sonuc, ulasan=ulasan, ilk_egim=1)


def ayriliklar(kosum):
    """Counted without the project's own list. With no block, a net's kind is still to come."""
    yapi, ayar = kosum.yapi, kosum.ayar
    bloksuz = ayar.gorev == "yakinlik" and not yapi.derinlik
    return [
        bloksuz or yapi.derinlik > 5,
        not yapi.atlamali and (bloksuz or yapi.derinlik > 0),
        ayar.tur < 25,
        ayar.adim != 0.05,
        not math.isclose(ayar.olcek, 1 / 3),
        yapi.etkinlik.sozcuk != "relu",
        yapi.kanal != 2,
        *map(bool, (yapi.once, yapi.sonra, yapi.cekirdek)),
    ]


SECENEKLER = [
    ["duz:0", "düz:1", "duz:9", "atlamali:0", "atlamalı:5:dal=0,1", "atlamali:40"],
    ["", ":relu", ":sızan", ":tanh"],
    ["", ":norm"],
    ["", ":he", ":ölçek=0"],
    ["", ":ozdes", ":sifir"],
    ["", ":kanal=1", ":kanal=2"],
    ["", ":adim=0.05", ":adim=7", ":adim=1e-9"],
    ["", ":tur=0", ":tur=99"],
]
BAYRAKLAR = {
    "adim": [0.05, 0, 3],
    "olcek": [1 / 3, 5],
    "tur": [25, 3, 50],
    "gorev": ["iz", "yakinlik"],
}


@settings(max_examples=300)
@given(
    st.tuples(*map(st.sampled_from, SECENEKLER)).map("".join),
    st.builds(Ayar, **{ad: st.sampled_from(u) for ad, u in BAYRAKLAR.items()}),
    st.data(),
)
def test_whatever_the_verdicts_each_advice_only_undoes_departures(ag, bayraklar, zar):
    while True:
        hukum = hukmu(ag, zar.draw(st.sampled_from(KALANLAR)), bayraklar)
        once = ayriliklar(hukum.sonuc.kosum)
        oneri = oner(hukum, bayraklar)
        if hukum.tani in ("olu", "iraksadi"):  # more epochs would change nothing
            assert (oneri is None) == (sum(once) == once[2])
        else:
            assert (oneri is None) == (not any(once))
        if oneri is None:
            break
        ag = oneri.ag
        sonra = ayriliklar(Kosum(Yapi.oku(ag), bayraklar))
        degisenler = [no for no, (a, b) in enumerate(zip(once, sonra)) if a != b]
        assert all(once[no] for no in degisenler) and len(degisenler) == 1 + oneri.atlama_da
        assert ("add skips too" in oneri_nedeni(hukum, oneri)) == oneri.atlama_da
        if degisenler != [2]:  # to train on is no new net
            _, duz, _, *sozcukler = ayriliklar(Kosum(Yapi.oku(ag), Ayar()))
            assert not duz or any(sozcukler)
        if once[2] and hukum.tani not in ("olu", "iraksadi"):
            assert degisenler == [2] or oneri.cins == "bloksuz"


@pytest.mark.parametrize(
    ("tani", "ulasan", "suclanir"),
    [
        ("takildi", Ulasan(200, 200, 0.09), True),
        ("takildi", Ulasan(200, 200, 0.1), False),
        ("olu", Ulasan(0, 0, 0.0), True),
        ("olu", Ulasan(200, 0, 0.0), False),  # the first layer itself is shut
    ],
)
def test_the_blocks_are_blamed_only_if_the_gradient_is_lost_in_them(tani, ulasan, suclanir):
    hukum = hukmu("duz:2", tani, Ayar(), ulasan)
    assert ("must pass every block" in oneri_nedeni(hukum, oner(hukum, Ayar()))) == suclanir


@pytest.mark.parametrize(
    ("ag", "tani", "en", "tr"),
    [
        ("duz:2:adim=9:olcek=0.1", "patladi", "adim=9, the step is larger", "adım .* büyük"),
        ("duz:2:adim=0.001:olcek=9", "patladi", "olcek=9, .* start larger", "daha büyük başl"),
        ("duz:2:adim=0.001:olcek=9", "yavas", "adim=0.001, the step is smaller", "adım .* küçük"),
        ("duz:2:adim=0.001:olcek=9", "sonen", "skips give it a way round", "atlamalar"),
        ("atlamali:2:olcek=0.1", "sonen", "olcek=0.1, .* start smaller", "daha küçük başl"),
        ("duz:2:tanh:tur=3", "takildi", "only 3 of the lesson's 25", "3 tur .* 25"),
        ("atlamali:9", "patladi", "at most 5", "en çok 5"),
        ("atlamali:2:tanh:norm:olcek=0.1", "patladi", "departs from it by norm", "farkı şu: norm"),
        # A departure that cannot explain the verdict is undone without being blamed.
        ("duz:2", "yavas", "^The lesson's net .* this stack has no skips.$", "atlama yok"),
        ("duz:0:adim=9", "yavas", "^The lesson's net .* by adim=9.$", "farkı şu: adim=9"),
        ("duz:0:olcek=0.1", "patladi", "^The lesson's net .* by olcek=0.1.$", "farkı şu: olcek"),
    ],
)
def test_the_reason_agrees_with_the_verdict_in_both_languages(ag, tani, en, tr):
    hukum = hukmu(ag, tani, Ayar())
    oneri = oner(hukum, Ayar())
    assert re.search(en, oneri_nedeni(hukum, oneri))
    with dilde("tr"):
        assert re.search(tr, oneri_nedeni(hukum, oneri))
