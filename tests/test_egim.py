import pytest
from hypothesis import assume, given
from hypothesis import strategies as st

from mimari.egim import geri, izgara_egimi, katman_egimleri, kayip
from mimari.uretec import Uretec
from mimari.veri import iz_izgarasi, izgara_kur
from mimari.yigin import Katman, ileri, kur


def yol(gecis):
    """Every choice that the forward pass made. While these stand, the loss is smooth."""
    return [
        (k.kazananlar, [[u > 0 for u in z] for z in k.zler], k.haritalar[-1].index(tepe))
        for k, tepe in zip(gecis.kanallar, gecis.tepeler)
    ]


@pytest.mark.parametrize("atlamali", [False, True])
@given(derinlik=st.integers(0, 5), tohum=st.integers(0, 10**6))
def test_every_gradient_agrees_with_central_differences(atlamali, derinlik, tohum):
    ag, izgara, h = kur(derinlik, atlamali, tohum), iz_izgarasi(tohum, 0), 1e-5
    for katman, sapma in zip(ag.katmanlar(), Uretec(tohum).agirliklar(99, 0.1)):
        katman.sapma = 0.15 + sapma  # off the kinks, with most ReLUs open
    egimler = izgara_egimi(ag, izgara).katmanlar
    for katman in ag.katmanlar():
        asil = [*katman.agirliklar, katman.sapma]
        egim = egimler.get(katman, Katman([0.0] * 9))
        for i, d in enumerate([*egim.agirliklar, egim.sapma]):
            gecisler = []
            for fark in (h, -h, 0):
                *katman.agirliklar, katman.sapma = (w + fark * (j == i) for j, w in enumerate(asil))
                gecisler.append(ileri(ag, izgara))
            assume(yol(gecisler[0]) == yol(gecisler[1]))
            arti, eksi, _ = (kayip(gecis.logit, izgara.etiket) for gecis in gecisler)
            assert d == pytest.approx((arti - eksi) / (2 * h), rel=1e-6, abs=1e-10)


def test_the_first_maximum_takes_it_all():
    ag = kur(0, False, 1)
    ilk = ag.kanallar[0][0]
    ilk.agirliklar = [0.25] * 9
    egim = izgara_egimi(ag, izgara_kur([5 * 12 + 5], 1)).katmanlar[ilk]
    assert [d != 0 for d in egim.agirliklar] == [False] * 8 + [True]


def test_an_empty_grid_reaches_only_the_head():
    ag = kur(2, True, 1)
    assert list(izgara_egimi(ag, izgara_kur([], 1)).katmanlar) == [ag.bas]


def test_a_skip_beside_an_identity_block_doubles_the_gradient():
    def ilk_katman(atlamali):
        ag = kur(1, atlamali, 3)
        for kanal in ag.kanallar:
            kanal[1].agirliklar = [0, 0, 0, 0, 1, 0, 0, 0, 0]
        gecis = ileri(ag, iz_izgarasi(3, 0))
        bir, iki = (geri(ag, gecis, 1.0).katmanlar[ag.kanallar[0][0]] for _ in range(2))
        assert bir.agirliklar == iki.agirliklar
        return bir.agirliklar

    assert any(ilk_katman(False))
    assert ilk_katman(True) == [2 * d for d in ilk_katman(False)]


@pytest.mark.parametrize("kanal", [1, 3])
def test_a_layers_gradient_is_summed_over_its_kernels_and_averaged_over_the_grids(kanal):
    ag = kur(1, True, 2, kanal=kanal)
    izgaralar = [iz_izgarasi(1, no) for no in range(4)]
    egimler = [izgara_egimi(ag, izgara).katmanlar for izgara in izgaralar]
    toplamlar = [
        sum(abs(d) for egim in egimler for k in katmanlar if k in egim for d in egim[k].agirliklar)
        for katmanlar in zip(*ag.kanallar)
    ]
    assert all(toplamlar)
    assert katman_egimleri(ag, izgaralar) == pytest.approx([toplam / 4 for toplam in toplamlar])
