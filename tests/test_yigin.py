import math

import pytest
from hypothesis import given
from hypothesis import strategies as st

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
    assert sigmoid(-1e300) == sigmoid(-30) > 0
    assert all(math.isnan(sigmoid(z)) for z in (math.nan, math.inf, -math.inf))
