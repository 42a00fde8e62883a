from collections import Counter
from statistics import NormalDist

from hypothesis import given
from hypothesis import strategies as st

from mimari.uretec import Uretec


def test_steps_are_those_of_numerical_recipes():
    rastgele = Uretec(0)  # the mixer leaves 0 alone
    assert [rastgele.sayi() * 2**32 for _ in range(3)] == [0x3C6EF35F, 0x47502932, 0xD1CCF6E9]


@given(st.integers(-(10**18), 10**18), st.integers(0, 50))
def test_a_shuffle_is_a_repeatable_permutation(tohum, n):
    sira = Uretec(tohum).karistir(n)
    assert sorted(sira) == list(range(n))
    assert sira == Uretec(tohum).karistir(n)


def test_every_order_is_as_likely():
    sayim = Counter(tuple(Uretec(tohum).karistir(3)) for tohum in range(6000))
    assert len(sayim) == 6
    assert all(900 < n < 1100 for n in sayim.values())


def test_normal_draws_follow_the_normal_curve():
    sayilar = sorted(Uretec(1).normaller(10_000, 3.0))
    assert max(abs(NormalDist(0, 3).cdf(x) - i / 10_000) for i, x in enumerate(sayilar)) < 0.02
