import math
from itertools import pairwise

import pytest
from hypothesis import given
from hypothesis import strategies as st
from yardim import duz_carpim, egim_uyusmali, yumaklar

from mimari.buyume import BuyuyenAg, ag, yukle
from mimari.buyume.buyuyen_ag import AgEgitimi
from mimari.buyume.calisma.kural_yoklamasi import kurali_yokla
from mimari.buyume.temel.hesap import birli, log_kayip, ortala
from mimari.buyume.temel.matris import Matris, devrik
from mimari.uretec import Uretec

X, Y = yumaklar(60, sinif=4, aralik=1.0)


@given(st.integers(1, 4), st.integers(0, 999))
@duz_carpim()
def test_the_networks_gradient_agrees_with_central_differences(birim, tohum):
    w, x, y = ag.kur(3, birim, 4, Uretec(tohum)), birli(X[:9]), Y[:9]

    def kayip():
        _, p = ag.ileri(w, x)
        return log_kayip([p[sinif][i] for i, sinif in enumerate(y)])

    egim_uyusmali(kayip, w.vektorler(), ag.geri(w, x, y, *ag.ileri(w, x)).vektorler())


def artik(n, rastgele):
    return Matris(devrik(ortala(rastgele.normaller(n, 1.0)) for _ in range(3)))


@given(st.integers(0, 999))
@duz_carpim()
def test_so_does_the_candidates(tohum):
    rastgele = Uretec(tohum)
    adaylar, x, e = [rastgele.normaller(4, 0.5) for _ in range(2)], birli(X[:9]), artik(9, rastgele)
    egim_uyusmali(lambda: sum(ag.uyum(adaylar, x, e)[0]), adaylar, ag.uyum(adaylar, x, e)[1], 2e-5)


def test_it_is_the_clamp_inside_the_root_that_saves_a_batch_with_no_variance(monkeypatch):
    aday, x, e = [[0.0] * 4], birli([X[0]] * 8), artik(8, Uretec(1))
    [puan], [egim] = ag.uyum(aday, x, e)
    assert puan == 0 and all(map(math.isfinite, egim))
    monkeypatch.setattr(ag, "EN_AZ_YAYILIM", 0.0)
    with pytest.raises(ZeroDivisionError):
        ag.uyum(aday, x, e)


def test_a_residual_unit_changes_no_output_and_has_a_gradient_at_once():
    yoklama = kurali_yokla(BuyuyenAg(kural="artik"), X, Y, 1)
    assert (yoklama.tani, yoklama.kayma, yoklama.egimler["gelen"][0]) == ("saglam", 0, 0)
    assert yoklama.egimler["giden"][0] > 0 and yoklama.egimler["gelen"][1] > 0


def test_a_random_unit_changes_outputs():
    yoklama = kurali_yokla(BuyuyenAg(kural="rastgele"), X, Y, 1)
    assert yoklama.gecti and yoklama.kayma > 1e-3


def test_fitting_a_candidate_beats_drawing_one():
    rastgele, x = Uretec(1), birli(X)
    w = ag.kur(3, 2, 4, rastgele)
    e = Matris(devrik(map(ortala, ag.artiklar(ag.ileri(w, x)[1], Y))))
    cekilenler = [ag.rastgele_birim(w, x, Y, rastgele)[0] for _ in range(4)]
    uydurulan, _ = ag.artik_birim(w, x, Y, Uretec(1))
    assert ag.uyum([uydurulan], x, e)[0][0] > max(ag.uyum(cekilenler, x, e)[0])


def test_pruning_drops_silent_units_and_keeps_the_others_momentum():
    egitim = AgEgitimi(BuyuyenAg(tur=1), X, Y)
    egitim.calistir()
    hiz = list(egitim.hiz.gelen[1])
    egitim.buyut()
    assert egitim.buda([[0.5, 0.51], [0.1, 0.9], [0.3, 0.3]])
    assert egitim.hiz.gelen == [hiz]
    assert not egitim.buda([[0.5, 0.5]])  # the last unit stays


def test_it_grows_while_the_error_is_high_and_returns_its_best_state():
    kume = yukle("wine")
    model = BuyuyenAg(tur=42).fit(kume.x, kume.y)
    turlar, kayip, hata, boyut = model.ozet_.gecmis.values()
    assert turlar == [*range(5, 41, 5), 42]
    assert [b - a for a, b in pairwise(boyut)] == [e > 0.1 for e in hata[:-1]]
    p = [satir[model.classes_.index(k)] for satir, k in zip(model.predict_proba(kume.x), kume.y)]
    assert log_kayip(p) == min(kayip)
    assert "epoch 5: error" in str(model) and "grew to 3" in str(model)


def test_candidates_start_uniform_and_the_best_is_installed(monkeypatch):
    gorulen, uyum = [], ag.uyum

    def tanik(adaylar, x, e):
        gorulen.append((list(map(list, adaylar)), uyum(adaylar, x, e)[0]))
        return uyum(adaylar, x, e)

    monkeypatch.setattr(ag, "uyum", tanik)
    gelen, _ = ag.artik_birim(ag.kur(3, 2, 4, Uretec(1)), birli(X), Y, Uretec(2))
    (ilkler, _), *_, (sonlar, puanlar) = gorulen
    assert 0.45 < max(abs(w) for aday in ilkler for w in aday) <= 3**-0.5
    assert all(aday[-1] for aday in ilkler)  # the bias too
    assert puanlar[sonlar.index(gelen)] == max(puanlar) > min(puanlar)


def test_a_check_that_prunes_does_not_also_grow():
    egitim = AgEgitimi(BuyuyenAg(tur=6, adim=0.0), X, Y)
    egitim.ag.gelen[0] = [0.0] * 4  # silent
    egitim.calistir()
    assert egitim.gecmis["hata"][0] > 0.1 and egitim.gecmis["boyut"] == [2, 1]
