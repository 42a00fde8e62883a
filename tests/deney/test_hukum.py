"""`tani`'s verdicts: what each rests on, and what it says in both languages."""

import re
from dataclasses import replace
from functools import cache

import pytest

from mimari.deney.hukum import Ulasan, etkin_paylari, hareketler, hukum_ver
from mimari.deney.kosum import Ayar, Kosum, egitilmis
from mimari.deney.sozcukler import Basamak
from mimari.deney.yapi import Yapi
from mimari.egim import izgara_egimi
from mimari.egit import dogruluk
from mimari.ortak import dilde
from mimari.sunum.hukum_cumleleri import TANILAR, hukum_cumlesi
from mimari.yigin import ileri, kur

# A net and its epochs, its verdict, and the words that carry it in English and in Turkish.
DURUMLAR = [
    ("duz:0", 6, "ogrendi", "^It learned", "^Öğrendi"),
    ("duz:5:ozdes", 25, "ezberledi", "less than 0.05 over", "^Eğitim .*0.05 kadar bile aşmıyor"),
    ("duz:1", 25, "takildi", "^It is stuck.*kernels moved", "^Takılmış.*çekirdekler değişti"),
    ("duz:0", 2, "takildi", "^It has not learned yet", "^Henüz öğrenmedi"),
    ("duz:0:adim=0.0005", 2, "yavas", "^It has not learned yet", "^Henüz öğrenmedi"),
    ("duz:5:tanh:he", 25, "yavas", "^The gradient arrives, but .* only 0.047", "^Eğim ulaşıyor, a"),
    ("duz:0", 0, "egitilmedi", "not trained", "eğitilmedi"),
    ("duz:2", 1, "sonen", "^The gradient faded", "^Eğim sönmüş"),
    ("duz:0:adim=0.0005", 25, "yavas", "too small: .*=0.0005 and tur=25", "küçük: eğim ulaşıyor"),
    ("duz:1:sifir", 1, "olu", "dead: none of the 200", "ölü: 200 .* hiçbiri .* göndermiyor"),
    ("atlamali:5:olcek=10", 2, "patladi", "^The gradient exploded", "^Eğim patladı"),
    ("atlamali:5:adim=10", 2, "patladi", "^It exploded: the first kernels moved", "^Patladı"),
    ("duz:2:tanh:olcek=3", 1, "doygun", "is saturated: 71% .* tanh is flat", "doymuş: .*%71 "),
    ("atlamali:5:olcek=1e200", 1, "iraksadi", "overflowed from the start", "en başta.*taştı"),
    ("duz:5:olcek=1e100", 0, "iraksadi", "overflowed from the start", "en başta.*taştı"),
    ("duz:2:sizan:adim=1e9", 1, "iraksadi", "grew until .* overflowed", "taşana kadar büyüdü"),
]


@cache
def egit(ag, tur):
    return egitilmis(Kosum(Yapi.oku(ag), Ayar(tur=tur)))


def cumleler(hukum):
    with dilde("tr"):
        turkcesi = hukum_cumlesi(hukum)
    return hukum_cumlesi(hukum), turkcesi


def test_every_verdict_has_a_case():
    assert {durum[2] for durum in DURUMLAR} == set(TANILAR)


@pytest.mark.parametrize(("ag", "tur", "tani", "en", "tr"), DURUMLAR)
def test_a_verdict_says_the_same_in_both_languages(ag, tur, tani, en, tr):
    hukum = hukum_ver(egit(ag, tur))
    ingilizcesi, turkcesi = cumleler(hukum)
    assert hukum.tani == tani
    assert re.search(en, ingilizcesi) and re.search(tr, turkcesi)


@pytest.mark.parametrize(("ag", "tur"), [("duz:0", 6), ("duz:5:ozdes", 25)])
def test_a_verdict_on_unseen_grids_names_each_score_and_then_their_baseline(ag, tur):
    egitim = egit(ag, tur)
    gorulmemisler = Ayar().veri.dogrulama + Ayar().veri.sinama
    birler = sum(izgara.etiket for izgara in gorulmemisler) / 300
    beklenen = [f"{dogruluk(egitim.ag, gorulmemisler):.4f}", f"{max(birler, 1 - birler):.4f}"]
    veri = Ayar().veri
    parcalar = [veri.egitim] * ("ozdes" in ag) + [veri.sinama, veri.dogrulama]
    beklenen = [f"{dogruluk(egitim.ag, parca):.4f}" for parca in parcalar] + beklenen
    for cumle in cumleler(hukum_ver(egitim)):
        assert re.findall(r"0\.\d{4}", cumle) == beklenen


def test_a_stuck_net_names_its_score_the_baseline_and_its_start():
    for cumle in cumleler(hukum_ver(egit("duz:0", 2))):
        assert re.findall(r"0\.\d{4}", cumle) == ["0.6300", "0.5950", "0.6050"]


@pytest.mark.parametrize(
    ("egitim", "dogrulama", "sinama", "tani"),
    [  # the baselines are 0.595 in training and 0.6 on the 300 others; untrained, 0.605
        (0.645, 0.65, 0.65, "ogrendi"),
        (0.640, 0.90, 0.90, "takildi"),
        (0.900, 0.64, 0.65, "ezberledi"),
        (0.900, 0.65, 0.645, "ezberledi"),
        (0.900, 0.80, 0.57, "ezberledi"),  # the test grids count twice as much
        (0.900, 0.53, 0.71, "ogrendi"),
    ],
)
def test_learned_takes_005_on_the_training_grids_and_on_all_others(egitim, dogrulama, sinama, tani):
    hukum = hukum_ver(egit("duz:0", 2))
    sonuc = replace(hukum.sonuc, egitim=egitim, dogrulama=dogrulama, sinama=sinama)
    assert hukum._replace(sonuc=sonuc).tani == tani


def test_a_net_that_was_born_good_has_not_learned():
    hukum = hukum_ver(egit("duz:0", 6))
    assert hukum._replace(ilk_dogruluk=hukum.sonuc.egitim - 0.015).tani == "takildi"


def test_a_small_step_is_no_faded_gradient():
    hukum = hukum_ver(egit("atlamali:5:adim=0.0001", 3))
    assert hukum.tani == "yavas" and hukum.ulasan.pay > 0.5
    assert hukum_ver(egit("duz:5:adim=0.0001", 3)).ulasan.pay < 1e-3


def test_a_gradient_that_reaches_the_map_is_said_to_stop_at_the_relu():
    ingilizcesi, turkcesi = cumleler(hukum_ver(egit("atlamali:5:olcek=10", 2)))
    assert (
        "On 200 grids a gradient reaches the first map, where a shut ReLU stops it" in ingilizcesi
    )
    assert "200 ızgarada eğim ilk haritaya kadar geliyor" in turkcesi
    assert "reaches" not in hukum_cumlesi(hukum_ver(egit("duz:1:sifir", 1)))


@pytest.mark.parametrize(("ilk_egim", "tani"), [(10, "olu"), (10.5, "patladi")])
def test_a_dead_net_has_exploded_if_its_first_gradient_alone_was_large(ilk_egim, tani):
    hukum = hukum_ver(egit("duz:1:sifir", 1))
    assert hukum._replace(ilk_egim=ilk_egim).tani == tani


def test_and_if_its_kernels_alone_were_thrown_far():
    hukum = hukum_ver(egit("atlamali:5:olcek=10", 2))
    assert hukum._replace(ilk_egim=1.0).tani == "patladi"


@pytest.mark.parametrize(
    ("etkinlik", "turev", "ortada"),
    [("tanh", lambda y: 1 - y * y, 1), ("sigmoid", lambda y: y * (1 - y), 0.25)],
)
def test_saturated_units_have_under_a_tenth_of_the_slope_at_0(etkinlik, turev, ortada):
    egitim = egit(f"duz:1:{etkinlik}:olcek=3", 0)
    kanallar = [k for izgara in Ayar().veri.egitim for k in ileri(egitim.ag, izgara).kanallar]
    duzler = [turev(y) < ortada / 10 for k in kanallar for harita in k.haritalar for y in harita]
    assert 0.2 < hukum_ver(egitim).doyma == pytest.approx(sum(duzler) / len(duzler))


def test_a_net_is_saturated_past_half_of_its_units_and_a_shut_relu_never_is():
    hukum = hukum_ver(egit("duz:2", 1))
    assert hukum.doyma == hukum_ver(egit("duz:2:sizan:olcek=10", 0)).doyma == 0
    assert [hukum._replace(doyma=u).tani for u in (0.5, 0.51)] == ["sonen", "doygun"]


@pytest.mark.parametrize(
    ("cekirdege", "hareket", "pay", "tani"),
    [
        (0, 10, 0.0, "olu"),
        (0, 10.5, 0.0, "patladi"),
        (1, 10.5, 0.0, "takildi"),
        (1, 0.1, 0.0, "takildi"),
        (1, 0.09, 0.09, "sonen"),
        (1, 0.09, 0.1, "yavas"),
    ],
)
def test_the_verdict_on_each_side_of_the_manuals_bounds(cekirdege, hareket, pay, tani):
    hukum = hukum_ver(egit("duz:2", 1))
    assert hukum._replace(hareket=hareket, ulasan=Ulasan(1, cekirdege, pay)).tani == tani


@pytest.mark.parametrize(
    ("ilk_egim", "cekirdege", "cumle"),
    [
        (10, 0, "^It exploded: the first kernels moved by 20 times.* No training grid now sends"),
        (11, 0, "^The gradient exploded: it began at 11 .* No training grid now sends"),
        (11, 1, "^The gradient exploded: it began at 11 .* is healthy.$"),
    ],
)
def test_an_exploded_net_is_told_the_cause_and_whether_it_is_now_dead(ilk_egim, cekirdege, cumle):
    ulasan = Ulasan(cekirdege, cekirdege, 0.0)
    hukum = hukum_ver(egit("duz:2", 1))._replace(ilk_egim=ilk_egim, hareket=20, ulasan=ulasan)
    assert re.search(cumle, hukum_cumlesi(hukum))


@pytest.mark.parametrize("ag", ["duz:1:olcek=1", "duz:1:norm:kanal=3", "duz:1:sifir"])
def test_what_reaches_the_first_layer_is_counted_grid_by_grid(ag):
    egitim = egit(ag, 0)
    haritaya, cekirdege, cikan, varan = set(), set(), 0.0, 0.0
    for no, izgara in enumerate(Ayar().veri.egitim):
        egim = izgara_egimi(egitim.ag, izgara)
        for (ilk, son), gecis in zip(egitim.ag.kanallar, ileri(egitim.ag, izgara).kanallar):
            cikan += sum(map(abs, egim.haritalar[son].values()))
            for hucre, d in egim.haritalar.get(ilk, {}).items():
                haritaya.add(no)
                if gecis.zler[0][hucre] > 0:
                    cekirdege.add(no)
                    varan += abs(d)
    beklenen = len(haritaya), len(cekirdege), varan / cikan
    assert hukum_ver(egitim).ulasan == pytest.approx(beklenen)


def test_a_net_whose_first_bias_alone_gets_a_gradient_is_not_dead():
    egitim = egit("duz:0:kanal=1", 0)
    [[ilk]] = egitim.ag.kanallar
    ilk.agirliklar, ilk.sapma = [-1.0] * 9, 1.0  # an empty patch wins every window
    assert hukum_ver(egitim).ulasan == (200, 200, 1.0)
    egitim.ag.bas.agirliklar = [0.0]
    assert hukum_ver(egitim).ulasan == (0, 0, 0.0)


@pytest.mark.parametrize(
    ("solda", "sagda", "doyar"),
    [(0.0, 0.0, True), (0.19, 0.19, True), (0.2, 0.0, False), (0.0, 0.2, False)],
)
def test_an_activation_can_saturate_only_if_both_its_ends_are_flat(solda, sagda, doyar):
    def turev(u):
        return 2.0 if abs(u) < 0.1 else sagda if u > 0 else solda

    def geri(z, d_cikti):
        turevler = dict(zip(range(9), map(turev, z), strict=True))
        return {hucre: d * turevler[hucre] for hucre, d in d_cikti.items() if turevler[hucre]}

    yapi = Yapi.oku("duz:0").ile(etkinlik=Basamak(list, geri))
    assert (hukum_ver(egitilmis(Kosum(yapi, Ayar(tur=0)))).doyma > 0) == doyar


def test_a_unit_with_exactly_the_slope_that_is_asked_for_is_active():
    egitim = egit("duz:0:sizan", 0)
    assert etkin_paylari(egitim.kosum, egitim.ag, 0.1) == [1.0]
    assert etkin_paylari(egitim.kosum, egitim.ag, 0.11) < [1.0]


@pytest.mark.parametrize(("ilk", "hareket"), [(0.0, 5.0), (1.0, 5 / 3)])
def test_movement_is_over_the_initial_size_if_there_was_one(ilk, hareket):
    once, sonra = (kur(0, False, 1, kanal=1) for _ in range(2))
    once.kanallar[0][0].agirliklar = [ilk] * 9
    sonra.kanallar[0][0].agirliklar = [ilk + 3, ilk - 4] + [ilk] * 7
    assert hareketler(once, sonra) == pytest.approx([hareket])


def test_a_layer_that_died_in_training_was_not_dead_from_the_first_step(mimari):
    cikti = mimari("tani duz:2 --baslangic 12")
    assert "It is dead" in cikti and "from the first step" not in cikti
