import math

import pytest
from hypothesis import given
from hypothesis import strategies as st

from mimari import yigin
from mimari.uretec import Uretec
from mimari.veri import iz_izgarasi, izgara_kur
from mimari.yigin import ileri, kur, sigmoid


def kaydir(katman, x, kenar):
    """Slide the kernel over a zero-padded square, then ReLU: the definition, with no shortcut."""
    return {
        (i, j): max(
            0.0,
            katman.sapma
            + sum(
                w * x.get((i + yer // 3 - 1, j + yer % 3 - 1), 0)
                for yer, w in enumerate(katman.agirliklar)
            ),
        )
        for i in range(kenar)
        for j in range(kenar)
    }


@given(st.integers(0, 4), st.booleans(), st.integers(0, 10**6))
def test_forward_agrees_with_a_sliding_window(derinlik, atlamali, tohum):
    ag, izgara = kur(derinlik, atlamali, tohum), iz_izgarasi(tohum, 0)
    for katman, sapma in zip(ag.katmanlar(), Uretec(tohum).agirliklar(99, 0.2)):
        katman.sapma = sapma
    logit = ag.bas.sapma
    for (ilk, *bloklar), agirlik in zip(ag.kanallar, ag.bas.agirliklar):
        h = kaydir(ilk, {divmod(hucre, 12): 1 for hucre in izgara.yananlar}, 12)
        x = {
            (a, b): max(u for (i, j), u in h.items() if (i // 4, j // 4) == (a, b))
            for a in range(3)
            for b in range(3)
        }
        for blok in bloklar:
            x = {yer: u + atlamali * x[yer] for yer, u in kaydir(blok, x, 3).items()}
        logit += agirlik * max(x.values())
    assert ileri(ag, izgara).olasilik == pytest.approx(1 / (1 + math.exp(-logit)), rel=1e-12)


def test_an_empty_grid_gives_one_half():
    assert ileri(kur(2, True, 5), izgara_kur([], 1)).olasilik == 0.5


def test_the_clamp_hides_no_overflow():
    assert sigmoid(-1e300) == sigmoid(-30.5) == sigmoid(-30) > 0
    assert all(math.isnan(sigmoid(z)) for z in (math.nan, math.inf, -math.inf))


def test_the_12x12_map_is_the_kernel_slid_over_the_grid():
    katman, izgara = kur(0, False, 3).kanallar[0][0], iz_izgarasi(3, 0)
    beklenen = kaydir(katman, {divmod(hucre, 12): 1 for hucre in izgara.yananlar}, 12)
    assert yigin.relu(yigin.kaydir(katman, izgara)) == pytest.approx(list(beklenen.values()))


@pytest.mark.parametrize("girdiler", [(5, "duz", 7), (5, 20260229, 1), (5, None, 1)])
def test_arguments_in_the_listings_order_are_refused(girdiler):
    with pytest.raises(ValueError, match="atlamali"):
        kur(*girdiler)
    assert [bool(kur(1, u, 7).atlamali) for u in (0, 1)] == [False, True]


@pytest.mark.parametrize("ayar", [{"derinlik": -1}, {"kanal": 0}])
def test_a_net_needs_a_first_layer_and_a_channel(ayar):
    en_kucuk = {"derinlik": 0, "atlamali": False, "tohum": 1, "kanal": 1}
    assert len(kur(**en_kucuk).parametreler()) == 9 + 1 + 1 + 1
    with pytest.raises(ValueError, match="derinlik must be 0 or more, and kanal 1 or more"):
        kur(**en_kucuk | ayar)


def test_a_shut_relu_gives_a_zero_with_no_sign():
    assert str(yigin.relu([-1.0, -0.0, 0.0])) == "[0.0, 0.0, 0.0]"
