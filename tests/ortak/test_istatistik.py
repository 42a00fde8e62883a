import json
import math

import pytest
from yardim import ALTIN

from mimari.ortak.istatistik import f_kuyrugu, f_testi, spearman, t_esigi, t_kuyrugu, t_testi

SCIPY = json.loads((ALTIN / "scipy.json").read_text())


def yakin(deger):
    return pytest.approx(deger, rel=1e-9, abs=0)


def test_the_distributions_agree_with_scipy_far_into_the_tail():
    for t, n, p in SCIPY["t"]:
        assert t_kuyrugu(t, n) == t_kuyrugu(-t, n) == yakin(p)
    for n, t in SCIPY["t_esigi"]:
        assert t_esigi(0.05, n) == yakin(t)
    for f, a, b, p in SCIPY["f"]:
        assert f_kuyrugu(f, a, b) == yakin(p)


def test_the_paired_test_agrees_with_scipy():
    a, b, *beklenen = SCIPY["esli"]
    assert list(t_testi([x - y for x, y in zip(a, b)])[1:]) == yakin(beklenen)


def test_spearman_agrees_with_scipy_on_ties():
    a, b, beklenen = SCIPY["spearman"]
    assert spearman(a, b) == yakin(beklenen)
    assert spearman(a, [2] * len(a)) is None


def test_the_f_test_on_a_worked_case():
    test = f_testi([0.02, 0.04, 0.03, 0.01, 0.05, 0.03, 0.02, 0.02, 0.04, 0.06], [0] * 10)
    assert test == pytest.approx((7.75, 0.017792), abs=1e-6)


def test_no_difference_and_a_constant_one():
    a = [0.1 * k for k in range(10)]
    b = [x + 0.1 for x in a]  # the differences agree only up to rounding
    assert f_testi(a, a) == (0, 1)
    assert f_testi(a, b) == (math.inf, 0)
    assert t_testi([0.0] * 5) == (0, 0, 0, 1)
    assert t_testi([y - x for x, y in zip(a, b)]) == pytest.approx((0.1, 0.1, 0.1, 0), abs=1e-15)
