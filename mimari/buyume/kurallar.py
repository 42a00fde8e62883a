"""Growth rules: how a leaf's new gate and two children start.

A rule is a function from a `Yaprak` to a `Dal`. Your own can be any such function, given as
`YumusakAgac(kural=…)` or in the file of `--ek`.
"""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from math import isfinite, log1p, sqrt
from typing import NamedTuple

from mimari.buyume.agac import yeni_kapi
from mimari.buyume.temel.hesap import EN_AZ_OLASILIK, artiklar, ic_carpim
from mimari.buyume.temel.matris import Matris, Vektor
from mimari.ortak import GirdiHatasi, soz
from mimari.uretec import Uretec


@dataclass(frozen=True)
class Yaprak:
    """What a rule may know about the leaf that it splits."""

    teta: Vektor
    q: Vektor  # softmax(θ)
    x: Matris  # the training rows, as (x, 1)
    y: Sequence[int]
    mu: Vektor  # the share of each row that reaches this leaf
    p: list[Vektor]  # the whole tree's answers: p[k][i] is class k's probability in row i
    oynatma: float  # j, the size of the nudge
    rastgele: Uretec

    @property
    def ozellik(self) -> int:
        return len(self.x.satirlar[0]) - 1

    @property
    def tarafsiz_kapi(self) -> Vektor:
        """All zeros: half of every row goes each way."""
        return [0.0] * (self.ozellik + 1)


class Dal(NamedTuple):
    """The new gate's weights, its bias last, and the θ of its left and right child."""

    kapi: Vektor
    sol: Vektor
    sag: Vektor


Kural = Callable[[Yaprak], Dal]


class Tanim(NamedTuple):
    islev: Kural
    aciklama: str  # what a student is told
    oynatir: bool  # does it use j?


KURALLAR: dict[str, Tanim] = {}


def _kural(aciklama: str, oynatir: bool = True) -> Callable[[Kural], Kural]:
    def kaydet(islev: Kural) -> Kural:
        KURALLAR[islev.__name__.replace("_", "-")] = Tanim(islev, aciklama, oynatir)
        return islev

    return kaydet


@_kural("Exact: an even gate over two copies of the leaf. Both stay so.", oynatir=False)
def tam(yaprak: Yaprak) -> Dal:
    """½ Q + ½ Q = Q. Equal children leave the gate no gradient, and a neutral gate gives the
    children equal gradients, so each step restores the tie."""
    return Dal(yaprak.tarafsiz_kapi, yaprak.teta, yaprak.teta)


@_kural("Jitter: as tam, with a little noise to part the copies.")
def oynatma(yaprak: Yaprak) -> Dal:
    """θ ∓ j·N(0, 1)."""
    gurultu = yaprak.rastgele.normaller(len(yaprak.teta), 1.0)
    return _ayir(yaprak, yaprak.tarafsiz_kapi, gurultu, yaprak.oynatma)


@_kural("Residual: the copies part toward what the tree gets wrong.")
def artik(yaprak: Yaprak) -> Dal:
    """The children part along u, the direction of Σ μ (onehot(y) − p)."""
    return _yonlu_ayir(yaprak, yaprak.tarafsiz_kapi, _artik_yonu(yaprak))


@_kural("As artik, and the gate leans toward the samples that it would help.")
def artik_kapi(yaprak: Yaprak) -> Dal:
    u = _artik_yonu(yaprak)
    cekis = [mu * ic_carpim(e, u) for mu, e in zip(yaprak.mu, zip(*artiklar(yaprak.p, yaprak.y)))]
    [toplam] = yaprak.x.devrik_carp([cekis])
    return _yonlu_ayir(yaprak, [*(0.1 * w for w in _yon(toplam[:-1], yaprak.rastgele)), 0.0], u)


@_kural("Uniform: a random gate over two blank leaves. The old leaf is forgotten.", oynatir=False)
def tekduze(yaprak: Yaprak) -> Dal:
    sifir = [0.0] * len(yaprak.teta)
    return Dal(yeni_kapi(yaprak.ozellik, yaprak.rastgele), sifir, sifir)


@_kural("A random gate over two copies. No answer changes, and they soon part.", oynatir=False)
def kapi(yaprak: Yaprak) -> Dal:
    """Exact, and alive: g Q + (1 − g) Q = Q for any gate, and a random one parts the children."""
    return Dal(yeni_kapi(yaprak.ozellik, yaprak.rastgele), yaprak.teta, yaprak.teta)


@_kural("Mirror: two different leaves whose average is the old one.")
def ayna(yaprak: Yaprak) -> Dal:
    """Exact, and alive: ½ Q (1 − t) + ½ Q (1 + t) = Q, though the children differ."""
    t = yaprak.rastgele.normaller(len(yaprak.teta), yaprak.oynatma)
    merkez = ic_carpim(yaprak.q, t)
    t = [u - merkez for u in t]  # Q·t = 0, so both children sum to 1
    kisma = max(1.0, max(map(abs, t)) / 0.9)  # |t| ≤ 0.9, so both stay positive
    sol = [teta + log1p(-u / kisma) for teta, u in zip(yaprak.teta, t)]
    sag = [teta + log1p(u / kisma) for teta, u in zip(yaprak.teta, t)]
    return Dal(yaprak.tarafsiz_kapi, sol, sag)


@_kural("Second order: the steepest way out of the tie, with no noise.")
def ikinci_derece(yaprak: Yaprak) -> Dal:
    """The tie is a saddle, and the steepest way off it is the top singular pair of
    M = Σ (x, 1) ⊗ ∂ log p(y|x)/∂θ. The gate is the left vector itself, of length 1."""
    q = yaprak.q
    sorumluluk = [
        mu * q[sinif] / (yaprak.p[sinif][i] + EN_AZ_OLASILIK)
        for i, (mu, sinif) in enumerate(zip(yaprak.mu, yaprak.y))
    ]
    d_teta = [
        [r * (1 - q_k if sinif == k else -q_k) for r, sinif in zip(sorumluluk, yaprak.y)]
        for k, q_k in enumerate(q)
    ]
    m = Matris(yaprak.x.devrik_carp(d_teta))  # Mᵀ: a row for each class
    w = _yon(max(m.satirlar, key=lambda satir: ic_carpim(satir, satir)), yaprak.rastgele)
    for _ in range(100):  # power iteration
        v = _yon(m.carp([w])[0], yaprak.rastgele)
        w = _yon(m.devrik_carp([v])[0], yaprak.rastgele)
    return _yonlu_ayir(yaprak, w, v)


def kural_adi(kural: str | Kural) -> str:
    return kural if isinstance(kural, str) else getattr(kural, "__name__", type(kural).__name__)


def uygula(kural: str | Kural, yaprak: Yaprak) -> Dal:
    """The rule's answer as three new lists, once it is known to fit the tree."""
    dal = (KURALLAR[kural].islev if isinstance(kural, str) else kural)(yaprak)
    boylar = [yaprak.ozellik + 1, len(yaprak.q), len(yaprak.q)]
    try:
        parcalar = [[float(u + 0.0) for u in parca] for parca in dal]
    except (TypeError, OverflowError):
        parcalar = []
    if list(map(len, parcalar)) != boylar or not all(isfinite(u) for p in parcalar for u in p):
        kalip = soz("the rule {ad} must return Dal(kapi, sol, sag): lists of {n} finite numbers")
        raise GirdiHatasi(kalip.format(ad=kural_adi(kural), n=", ".join(map(str, boylar))))
    return Dal(*parcalar)


def _ayir(yaprak: Yaprak, w: Vektor, yon: Vektor, boy: float) -> Dal:
    """The gate w over the children θ ∓ boy · yon."""
    sol = [teta - boy * u for teta, u in zip(yaprak.teta, yon)]
    sag = [teta + boy * u for teta, u in zip(yaprak.teta, yon)]
    return Dal(w, sol, sag)


def _yonlu_ayir(yaprak: Yaprak, w: Vektor, u: Vektor) -> Dal:
    """θ ∓ j·√K·u for a unit vector u: as far apart as jitter puts them on average."""
    return _ayir(yaprak, w, u, yaprak.oynatma * sqrt(len(u)))


def _artik_yonu(yaprak: Yaprak) -> Vektor:
    [toplam] = Matris(artiklar(yaprak.p, yaprak.y)).carp([yaprak.mu])
    return _yon(toplam, yaprak.rastgele)


def _yon(v: Sequence[float], rastgele: Uretec) -> Vektor:
    """The unit vector of v, or a random one if v is too short to point anywhere."""
    boy = sqrt(ic_carpim(v, v))
    return [u / boy for u in v] if boy >= 1e-8 else _yon(rastgele.normaller(len(v), 1.0), rastgele)
