import math
from fractions import Fraction
from statistics import pstdev

import pytest
from hypothesis import given
from hypothesis import strategies as st
from yardim import DuzMatris

from mimari.buyume.olcek import Olcek
from mimari.buyume.temel.hesap import Adam, softmax
from mimari.buyume.temel.matris import Matris, devrik
from mimari.ortak.sigmoid import sigmoid
from mimari.uretec import Uretec

BOYUT = st.integers(1, 9)


@given(BOYUT, BOYUT, st.integers(0, 999), st.integers(-100, 100))
def test_the_product_is_within_its_bound_of_the_exact_one(n, k, tohum, us):
    rastgele = Uretec(tohum)
    x = [rastgele.normaller(k, 10.0 ** rastgele.tamsayi(30)) for _ in range(n)]
    v = rastgele.normaller(k, 10.0**us)
    [sonuc] = Matris(x).carp([v])
    for satir, deger in zip(x, sonuc, strict=True):
        tam = sum(Fraction(a) * Fraction(b) for a, b in zip(satir, v))
        assert abs(deger - tam) <= math.sqrt(k) * 2**-27 * math.hypot(*satir) * math.hypot(*v)
    assert Matris(devrik(x)).devrik_carp([v]) == [sonuc]
    assert Matris(x).sec([n - 1, 0]).carp([v]) == [[sonuc[-1], sonuc[0]]]


def test_lanes_at_their_fullest_do_not_spill():
    a = 2 / 1.0100001  # just under where the scale halves
    [sonuc] = Matris([[a], [-a], [0.0], [a]]).carp([[-a]])
    assert sonuc == pytest.approx([-a * a, a * a, 0, -a * a], rel=1e-8, abs=0)


def test_products_on_paper():
    x = Matris([[1, 2], [3, 4], [5, -6]])
    assert x.carp([[1, 1], [0, 0]]) == [[3, 7, -1], [0, 0, 0]]
    assert x.sec([2, 0]).devrik_carp([[1, 10]]) == [[15, 14]]
    assert x.suzerek_topla([1, 2, 3], [[0.5, 0, 7], [0, 0, 0]]) == [[16, -16], [0, 0]]


@given(BOYUT, BOYUT, BOYUT, st.integers(0, 999))
def test_the_sum_of_positive_parts_is_near_its_definition(n, k, birim, tohum):
    rastgele = Uretec(tohum)
    x, w = (
        Matris([rastgele.normaller(k, 1) for _ in range(n)]),
        [rastgele.normaller(k, 1) for _ in range(birim)],
    )
    paylar = rastgele.normaller(birim, 1)
    (toplam, acik), (dogrusu, h) = (
        x.artilari_topla(paylar, w),
        DuzMatris.artilari_topla(x, paylar, w),
    )
    assert toplam == pytest.approx(dogrusu, rel=0, abs=1e-6)
    assert [list(map(bool, a)) for a in acik] == [list(map(bool, a)) for a in h]


@pytest.mark.parametrize("deger", [math.nan, math.inf, -1e308])
def test_a_value_that_is_not_finite_is_reported_as_divergence(deger):
    with pytest.raises(ValueError, match="diverged"):
        Matris([[1.0, 2.0]]).carp([[deger, 0.0]])


def test_a_missing_number_is_the_training_mean():
    olcek, dolu = Olcek([[1.0], [math.nan], [5.0]]), Olcek([[1.0], [3.0], [5.0]])
    assert devrik(olcek.uygula([[math.nan], [9.0]]))[0] == pytest.approx(
        devrik(dolu.uygula([[3.0], [9.0]]))[0]
    )
    assert Olcek([[math.nan]] * 2).uygula([[4.0]]) == [[0]]


def test_sigmoid_and_softmax_do_not_overflow():
    assert sigmoid([-1e300, 0, math.log(3), 1e300]) == pytest.approx([0, 0.5, 0.75, 1])
    assert devrik(softmax([[1e300, 0], [0, math.log(3)]])) == [[1, 0], pytest.approx([0.25, 0.75])]


def test_adam_follows_the_papers_formulas():
    w, beklenen, m, v = [1.0, 5.0], 1.0, 0, 0
    adam = Adam([w], 0.01)
    for t, g in enumerate([3.0, -1e-7, 0.5, 0.0], 1):
        adam.ilerlet([w], [[g, 0.0]])
        m, v = 0.9 * m + 0.1 * g, 0.999 * v + 0.001 * g**2
        beklenen -= 0.01 * m / (1 - 0.9**t) / (math.sqrt(v / (1 - 0.999**t)) + 1e-8)
        assert w == [pytest.approx(beklenen, rel=1e-13), 5.0]


def test_a_constant_column_is_zero_and_a_tiny_one_is_scaled():
    x = [[0.7 if i % 2 else 0.1 * 7, i * 1e-9, (-1) ** i * 1.7e308] for i in range(1, 6)]
    sabit, kucuk, buyuk = devrik(Olcek(x).uygula(x))
    assert sabit == [0] * 5
    assert (pstdev(kucuk), pstdev(buyuk)) == pytest.approx((1, 1))
