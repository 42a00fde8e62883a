"""Each growth rule against its formula in docs/buyume.md, worked out here in plain loops."""

import math
from dataclasses import replace

import pytest
from yardim import yumaklar

from mimari.buyume.agac import ileri, olabilirlik, olasiliklar
from mimari.buyume.kurallar import KURALLAR, Yaprak, uygula
from mimari.buyume.temel.hesap import birli, log_kayip
from mimari.uretec import Uretec

X, Y = yumaklar(12, ozellik=5, aralik=1.0)
AGAC = {1: [0.9, -0.7, 0.4, 0.2, -1.1, 0.3], 2: [0.8, -0.5, 0.1], 3: [-0.6, 0.2, 1.0]}
TETA = AGAC[2]
SIFIR = [0.0] * 6


def yaprak(j=0.2):
    """Leaf 2, which each row reaches with a different share."""
    akis = ileri(AGAC, birli(X))
    return Yaprak(TETA, akis.q[2], birli(X), Y, akis.mu[2], olasiliklar(akis), j, Uretec(7))


def birim(v):
    return [u / math.hypot(*v) for u in v]


def ayrik(yon, boy):
    return [[t + isaret * boy * u for t, u in zip(TETA, yon)] for isaret in (-1, 1)]


def uymali(dal, beklenen, pay=1e-6):
    for parca, dogrusu in zip(dal, beklenen, strict=True):
        assert parca == pytest.approx(dogrusu, abs=pay)


def test_the_rules_that_draw_at_random():
    kapi = [*Uretec(7).agirliklar(5, 1.0), 0.0]  # with five features, √(6 / (d + 1)) is 1
    uymali(uygula("tam", yaprak()), [SIFIR, TETA, TETA])
    uymali(uygula("kapi", yaprak()), [kapi, TETA, TETA])
    uymali(uygula("tekduze", yaprak()), [kapi, [0.0] * 3, [0.0] * 3])
    uymali(uygula("oynatma", yaprak()), [SIFIR, *ayrik(Uretec(7).normaller(3, 1.0), 0.2)])


def test_the_residual_rules_weigh_each_row_by_its_share():
    eski = yaprak()
    e = [[(Y[i] == k) - eski.p[k][i] for k in range(3)] for i in range(12)]
    u = birim([sum(eski.mu[i] * e[i][k] for i in range(12)) for k in range(3)])
    cekis = [eski.mu[i] * sum(e[i][k] * u[k] for k in range(3)) for i in range(12)]
    w = birim([sum(cekis[i] * X[i][d] for i in range(12)) for d in range(5)])
    cocuklar = ayrik(u, 0.2 * math.sqrt(3))
    uymali(uygula("artik", eski), [SIFIR, *cocuklar])
    uymali(uygula("artik-kapi", eski), [[*(0.1 * w_d for w_d in w), 0.0], *cocuklar])


@pytest.mark.parametrize(("pay", "yonlu"), [(1e-6, True), (1e-10, False)])
def test_a_residual_that_is_too_short_to_point_anywhere_gives_a_random_direction(pay, yonlu):
    uzak = replace(yaprak(), mu=[pay * mu for mu in yaprak().mu])
    rastgele = [SIFIR, *ayrik(birim(Uretec(7).normaller(3, 1.0)), 0.2 * math.sqrt(3))]
    uymali(uygula("artik", uzak), uygula("artik", yaprak()) if yonlu else rastgele)


@pytest.mark.parametrize("j", [0.2, 5.0])
def test_the_mirror_scales_its_noise_down_only_to_keep_both_children_positive(j):
    q = yaprak().q
    gurultu = Uretec(7).normaller(3, j)
    t = [u - sum(q_k * v for q_k, v in zip(q, gurultu)) for u in gurultu]
    if j == 5.0:
        t = [0.9 * u / max(map(abs, t)) for u in t]
    _, sol, sag = uygula("ayna", yaprak(j))
    assert [math.exp(yeni - eski) for eski, yeni in zip(TETA, sol)] == pytest.approx(
        [1 - u for u in t]
    )
    assert [math.exp(yeni - eski) for eski, yeni in zip(TETA, sag)] == pytest.approx(
        [1 + u for u in t]
    )


def test_the_second_order_rule_gives_a_singular_pair_of_the_mixed_derivative():
    def karisik_turev(d, k, h=0.01):
        """Of the loss at the tie, in the gate's weight d and the children's difference k."""
        toplam = 0.0
        for a, b in (1, 1), (1, -1), (-1, 1), (-1, -1):
            sol, sag = ayrik([n == k for n in range(3)], b * h)
            agac = AGAC | {2: [a * h * (n == d) for n in range(6)], 4: sol, 5: sag}
            toplam += a * b * log_kayip(olabilirlik(ileri(agac, birli(X)), Y))
        return toplam / (4 * h * h)

    m = [[-karisik_turev(d, k) for k in range(3)] for d in range(6)]
    w, sol, sag = uygula("ikinci-derece", yaprak())
    v = birim([b - a for a, b in zip(sol, sag)])
    m_v = [sum(m[d][k] * v[k] for k in range(3)) for d in range(6)]
    w_m = [sum(w[d] * m[d][k] for d in range(6)) for k in range(3)]
    uymali([w, v, sol, sag], [birim(m_v), birim(w_m), *ayrik(v, 0.2 * math.sqrt(3))], 1e-3)
    # M has rank 2, so the top value is the one whose square is over half of all the squares.
    assert math.hypot(*m_v) ** 2 > sum(u * u for satir in m for u in satir) / 2


def test_the_second_order_rule_needs_no_noise_where_a_class_is_absent_from_the_leaf():
    eski = replace(yaprak(), q=[0.7, 0.3, 0.0])
    uygula("ikinci-derece", eski)
    assert eski.rastgele.durum == Uretec(7).durum


@pytest.mark.parametrize("kural", KURALLAR)
def test_a_rule_says_truly_whether_it_uses_the_jitter(kural):
    assert KURALLAR[kural].oynatir == (uygula(kural, yaprak(0.1)) != uygula(kural, yaprak(0.2)))
