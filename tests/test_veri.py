import pytest
from hypothesis import given
from hypothesis import strategies as st

from mimari.gorev import en_iyi_kural, gorev_verisi
from mimari.uretec import TOHUM
from mimari.veri import izgara_kur, taban


def test_the_split_is_the_lessons():
    veri = gorev_verisi("iz", TOHUM)
    assert [len(veri.egitim), len(veri.dogrulama), len(veri.sinama)] == [200, 100, 200]
    assert [sum(iz.etiket for iz in parca) for parca in (veri.egitim, veri.sinama)] == [81, 83]
    assert (taban(veri.sinama), en_iyi_kural(veri.sinama)) == (0.585, 0.93)


@given(st.sets(st.integers(0, 143)))
def test_windows_hold_their_distinct_patches_in_row_order(yananlar):
    izgara = izgara_kur(yananlar, 0)
    noktalar = {divmod(hucre, 12) for hucre in yananlar}
    for no, pencere in enumerate(izgara.pencereler):
        hucreler = [(no // 3 * 4 + a, no % 3 * 4 + b) for a in range(4) for b in range(4)]
        yamalar = [
            tuple(y for y in range(9) if (i + y // 3 - 1, j + y % 3 - 1) in noktalar)
            for i, j in hucreler
        ]
        assert [izgara.yamalar[k] for k in pencere] == list(dict.fromkeys(yamalar))


def test_yakinlik_is_two_runs_near_or_far():
    veri = gorev_verisi("yakinlik", TOHUM)
    for izgara in veri.egitim:
        a, b, c, d, e, f = sorted(izgara.yananlar)
        assert (a + 2, d + 2, a // 12, d // 12) == (c, f, c // 12, f // 12)
        uzaklik = max(abs(b // 12 - e // 12), abs(b % 12 - e % 12))
        assert uzaklik in (4, 5) if izgara.etiket else uzaklik >= 9
    assert taban(veri.egitim) < 0.6


@pytest.mark.parametrize(
    "yanlis", [[0, 1] * 72, [0] * 144, [[0] * 12] * 12, [(1, 2)], [144], [-1], [1.5], "12"]
)
def test_a_grid_is_given_by_its_lit_cells_numbers_alone(yanlis):
    with pytest.raises(ValueError, match="lit cells' numbers"):
        izgara_kur(yanlis, 0)
    assert len(izgara_kur(range(144), 0).yananlar) == 144


def test_a_cell_may_be_named_more_than_once():
    assert izgara_kur([0, 1, 2] * 48, 1) == izgara_kur([0, 1, 2], 1)
