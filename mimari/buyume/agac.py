"""The soft tree, forward and backward.

A tree of any shape is a dict from node numbers to weights. The root is 1, and the children of n
are 2n (left) and 2n + 1 (right):

          1           A gate holds w, and sends the share g = σ(w·(x, 1)) of a row to its right.
        2   3         μ is the share of a row that reaches a node.
           6 7        A leaf holds θ, and answers Q = softmax(θ). The tree answers p = Σ μ Q.

g, μ and p are lists, with one entry for each row of the batch.
"""

from collections.abc import Sequence
from math import fsum, log, sqrt
from operator import add, mul, sub
from typing import NamedTuple

from mimari.buyume.temel.hesap import EN_AZ_OLASILIK, ic_carpim, softmax
from mimari.buyume.temel.matris import Matris, Vektor, devrik
from mimari.ortak.sigmoid import sigmoid
from mimari.uretec import Uretec

Agac = dict[int, Vektor]

DENGE = 0.001  # the weight of the balance penalty at the root
EN_AZ_PAY = 1e-6


def kapilar(agac: Agac) -> list[int]:
    """The gates' numbers, parents before children."""
    return [n for n in sorted(agac) if 2 * n in agac]


def yapraklar(agac: Agac) -> list[int]:
    return [n for n in sorted(agac) if 2 * n not in agac]


def seviye(n: int) -> int:
    return n.bit_length() - 1


def kopya(agac: Agac) -> Agac:
    return {n: list(agirliklar) for n, agirliklar in agac.items()}


def yeni_kapi(ozellik: int, rastgele: Uretec) -> Vektor:
    return [*rastgele.agirliklar(ozellik, sqrt(6 / (ozellik + 1))), 0.0]


def tam_agac(derinlik: int, ozellik: int, sinif: int, rastgele: Uretec) -> Agac:
    """A complete tree with random gates and leaves that know nothing."""
    return {
        n: yeni_kapi(ozellik, rastgele) if seviye(n) < derinlik else [0.0] * sinif
        for n in range(1, 2 ** (derinlik + 1))
    }


def dagilimlar(agac: Agac) -> dict[int, Vektor]:
    """Q = softmax(θ) for each leaf."""
    numaralar = yapraklar(agac)
    return dict(zip(numaralar, devrik(softmax(devrik(agac[n] for n in numaralar)))))


class Akis(NamedTuple):
    """How a batch flows through the tree: all that the backward pass needs."""

    g: dict[int, Vektor]  # by gate
    mu: dict[int, Vektor]  # by node
    q: dict[int, Vektor]  # by leaf


def ileri(agac: Agac, x: Matris) -> Akis:
    numaralar = kapilar(agac)
    g = dict(zip(numaralar, map(sigmoid, x.carp([agac[n] for n in numaralar]))))
    mu = {1: [1.0] * len(x)}
    for n in numaralar:
        mu[2 * n + 1] = list(map(mul, mu[n], g[n]))  # μ g
        mu[2 * n] = list(map(sub, mu[n], mu[2 * n + 1]))  # μ (1 − g)
    return Akis(g, mu, dagilimlar(agac))


def olabilirlik(akis: Akis, y: Sequence[int]) -> Vektor:
    """p(y | x) = Σ μ Q[y] for each row. The data loss is the mean of its negative log."""
    p = [0.0] * len(y)
    for n, q in akis.q.items():
        mu = akis.mu[n]
        p = [p[i] + mu[i] * q[sinif] for i, sinif in enumerate(y)]
    return p


def olasiliklar(akis: Akis) -> list[Vektor]:
    """p, class by class."""
    satir, sinif = len(akis.mu[1]), len(next(iter(akis.q.values())))
    return [olabilirlik(akis, [k] * satir) for k in range(sinif)]


def denge_cezasi(akis: Akis, denge: float) -> tuple[float, dict[int, float]]:
    """The balance penalty Σ denge · 2^−level · (−½ log α − ½ log(1 − α)), where α = Σ μ g / Σ μ is
    the share that a gate sends right. Also what one more row in each leaf would add to it."""
    kutle = {n: fsum(akis.mu[n]) for n in akis.q}
    for n in reversed(akis.g):
        kutle[n] = kutle[2 * n] + kutle[2 * n + 1]
    ceza = 0.0
    d_kutle = {1: 0.0}
    for n in akis.g:
        d_kutle[2 * n] = d_kutle[2 * n + 1] = d_kutle[n]  # a child's mass is its parent's too
        if toplam := kutle[n]:
            agirlik = denge / 2 ** seviye(n)
            ham = kutle[2 * n + 1] / toplam
            alfa = min(max(ham, EN_AZ_PAY), 1 - EN_AZ_PAY)
            ceza -= agirlik * (log(alfa) + log(1 - alfa)) / 2
            if alfa == ham:  # the clamp passes no gradient
                d_alfa = agirlik * (1 / (1 - alfa) - 1 / alfa) / 2
                d_kutle[2 * n] -= d_alfa * alfa / toplam
                d_kutle[2 * n + 1] += d_alfa * (1 - alfa) / toplam
    return ceza, d_kutle


def geri(x: Matris, y: Sequence[int], akis: Akis, p: Vektor, denge: float = DENGE) -> Agac:
    """The gradient of the data loss plus the balance penalty, in the tree's own shape.

    d_mu[n] is ∂loss/∂μ: what it would cost to send more of each row to node n.
    """
    _, d_ceza = denge_cezasi(akis, denge)
    d_p = [-1 / (len(y) * (u + EN_AZ_OLASILIK)) for u in p]
    egim: Agac = {}
    d_mu: dict[int, Vektor] = {}

    for n, q in akis.q.items():  # p = Σ μ Q[y]
        ceza = d_ceza[n]
        d_mu[n] = [ceza + d * q[sinif] for d, sinif in zip(d_p, y)]
        d_q = [0.0] * len(q)
        for d, mu, sinif in zip(d_p, akis.mu[n], y):
            d_q[sinif] += d * mu
        ortalama = ic_carpim(q, d_q)
        egim[n] = [q_k * (d_k - ortalama) for q_k, d_k in zip(q, d_q)]  # through the softmax

    d_z = {}
    for n, g in reversed(akis.g.items()):  # children before parents
        # THE PROPOSITION. A gate can only move mass from its left child to its right, so its
        # gradient is the difference between the two. Equal children make it exactly 0.
        sol, sag = d_mu[2 * n], d_mu[2 * n + 1]
        fark = [pay * (b - a) for pay, a, b in zip(g, sol, sag)]  # g (sag − sol)
        d_z[n] = list(map(mul, akis.mu[2 * n], fark))  # μ (1 − g) g (sag − sol)
        d_mu[n] = list(map(add, sol, fark))  # (1 − g) sol + g sag

    egim.update(zip(d_z, x.devrik_carp(list(d_z.values()))))  # z = w·(x, 1)
    return egim
