"""The omnivariate tree's three kinds of question, simplest first.

Each learns to tell group 1 from group 0 on standardised rows, and then answers row by row.
"""

from collections.abc import Sequence
from dataclasses import dataclass
from itertools import pairwise
from math import fsum, inf, log, sqrt
from operator import sub
from statistics import fmean

from mimari.buyume.temel.hesap import Adam, birli, ic_carpim, log_kayip, partiler
from mimari.buyume.temel.matris import Matris, Satirlar, Vektor, devrik
from mimari.ortak.sigmoid import sigmoid
from mimari.uretec import Uretec

SIRT = 1e-8  # added to the covariance's diagonal, so that constant and collinear columns solve
GIZLI = 10  # the MLP's hidden units
ADIM = 0.001
PARTI = 200
L2 = 1e-4
SABIR, KAZANC = 10, 1e-4  # stop after this many epochs without this much gain


@dataclass(frozen=True)
class Esik:
    """Is one feature over a threshold?"""

    ozellik: int
    esik: float
    alt: bool  # the answer up to the threshold
    ust: bool  # and above it

    def yanitla(self, satirlar: Satirlar) -> list[bool]:
        return [self.ust if satir[self.ozellik] > self.esik else self.alt for satir in satirlar]


def esik_bul(satirlar: Satirlar, grup: Sequence[int]) -> Esik:
    """The cut with the least Gini impurity. Each side answers with its larger group."""
    n, birler = len(grup), sum(grup)
    en_az, en_iyi = inf, Esik(0, 0.0, 2 * birler > n, 2 * birler > n)
    for ozellik, sutun in enumerate(zip(*satirlar)):
        sirali = sorted(zip(sutun, grup))
        alt_bir = 0
        for alt, ((x, g), (sonraki, _)) in enumerate(pairwise(sirali), 1):
            alt_bir += g
            ust, ust_bir = n - alt, birler - alt_bir
            gini = alt_bir * (alt - alt_bir) / alt + ust_bir * (ust - ust_bir) / ust
            if gini < en_az and x < sonraki:
                en_az = gini
                en_iyi = Esik(ozellik, (x + sonraki) / 2, 2 * alt_bir > alt, 2 * ust_bir > ust)
    return en_iyi


@dataclass(frozen=True)
class Dogrusal:
    """Is w·(x, 1) over 0?"""

    w: Vektor

    def yanitla(self, satirlar: Satirlar) -> list[bool]:
        # Not `Matris`: along a column that never varies, w can be so large as to drown the rest.
        return [ic_carpim(self.w, (*satir, 1.0)) > 0 for satir in satirlar]


def dogrusal_bul(satirlar: Satirlar, grup: Sequence[int]) -> Dogrusal:
    """Linear discriminant analysis: w = S⁻¹ (m₁ − m₀), b = log(n₁/n₀) − w·(m₀ + m₁)/2.

    m₀ and m₁ are the groups' means, and S is the covariance of the rows about their own mean.
    """
    n, birler = len(grup), sum(grup)
    m = merkezler(satirlar, grup)
    farklar = [list(map(sub, satir, m[g])) for satir, g in zip(satirlar, grup)]
    s = [[u / n for u in satir] for satir in Matris(farklar).devrik_carp(devrik(farklar))]
    w = _coz(s, list(map(sub, m[1], m[0])))
    b = log(birler / (n - birler)) - (ic_carpim(w, m[0]) + ic_carpim(w, m[1])) / 2
    return Dogrusal([*w, b])


def merkezler(satirlar: Satirlar, y: Sequence[int]) -> dict[int, Vektor]:
    """The mean row of each class."""
    siniflar = {k: [s for s, sinif in zip(satirlar, y) if sinif == k] for k in sorted(set(y))}
    return {k: list(map(fmean, zip(*kendi))) for k, kendi in siniflar.items()}


def _coz(s: list[Vektor], b: Vektor) -> Vektor:
    """Solve (S + SIRT·I) w = b by Cholesky: factor it as L Lᵀ, then substitute down and up."""
    ucgen: list[Vektor] = []  # the rows of L, each up to the diagonal

    def asagi(v: Vektor) -> Vektor:
        cozum: Vektor = []
        for satir, u in zip(ucgen, v):
            cozum.append((u - ic_carpim(satir, cozum)) / satir[-1])
        return cozum

    for i, satir in enumerate(s):
        sol = asagi(satir)
        ucgen.append([*sol, sqrt(max(satir[i] + SIRT - ic_carpim(sol, sol), SIRT))])
    w = asagi(b)
    for i in reversed(range(len(w))):
        w[i] = (w[i] - fsum(ucgen[j][i] * w[j] for j in range(i + 1, len(w)))) / ucgen[i][i]
    return w


@dataclass(frozen=True)
class Mlp:
    """Is cikis·(h, 1) over 0, where h = ReLU(gizli·(x, 1))?"""

    gizli: list[Vektor]
    cikis: Vektor

    def yanitla(self, satirlar: Satirlar) -> list[bool]:
        return [z > 0 for z in self.ileri(birli(satirlar))[1]]

    def ileri(self, x: Matris) -> tuple[Satirlar, Vektor]:
        """The rows where each unit's ReLU is open, as a filter; and each row's logit."""
        *giden, sapma = self.cikis
        toplam, acik = x.artilari_topla(giden, self.gizli)  # Σ giden · ReLU(gizli·(x, 1))
        return acik, [sapma + u for u in toplam]

    def kayip_ve_egim(self, x: Matris, grup: Sequence[int]) -> tuple[float, list[Vektor]]:
        """The mean of −log p plus L2/(2n) · Σ w², and its gradient: gizli's rows, then cikis."""
        n = len(grup)
        acik, z = self.ileri(x)
        p = sigmoid(z)
        d_z = [(u - g) / n for u, g in zip(p, grup)]
        # A unit's gradient is Σ d_z (x, 1) over the rows where its ReLU is open, times its outgoing
        # weight. That weight's own gradient, Σ d_z h, is the same sum times the unit's weights.
        toplamlar = x.suzerek_topla(d_z, acik)
        egim = [[v * u for u in toplam] for v, toplam in zip(self.cikis, toplamlar)]
        egim.append([*map(ic_carpim, self.gizli, toplamlar), fsum(d_z)])

        cezalilar = [[*w[:-1], 0.0] for w in (*self.gizli, self.cikis)]  # biases go free
        l2 = L2 / n
        kayip = log_kayip([u if g else 1 - u for u, g in zip(p, grup)])
        kayip += l2 / 2 * fsum(ic_carpim(w, w) for w in cezalilar)
        return kayip, [[g + l2 * u for g, u in zip(d, w)] for d, w in zip(egim, cezalilar)]


def mlp_egit(satirlar: Satirlar, grup: Sequence[int], tur: int, rastgele: Uretec) -> Mlp:
    """Adam from weights uniform in ±√(6 / (fan-in + fan-out)), until the loss stops falling."""
    x = birli(satirlar)
    d = len(satirlar[0])
    gizli = [rastgele.agirliklar(d + 1, sqrt(6 / (d + GIZLI))) for _ in range(GIZLI)]
    mlp = Mlp(gizli, rastgele.agirliklar(GIZLI + 1, sqrt(6 / (GIZLI + 1))))
    agirliklar = [*mlp.gizli, mlp.cikis]
    adam = Adam(agirliklar, ADIM)
    en_az, bekleyen = inf, 0
    for _ in range(tur):
        tur_kaybi = 0.0
        for x_parti, grup_parti in partiler(x, grup, PARTI, rastgele):
            kayip, egim = mlp.kayip_ve_egim(x_parti, grup_parti)
            adam.ilerlet(agirliklar, egim)
            tur_kaybi += kayip * len(grup_parti) / len(grup)
        bekleyen = 0 if tur_kaybi < en_az - KAZANC else bekleyen + 1
        en_az = min(en_az, tur_kaybi)
        if bekleyen == SABIR:
            break
    return mlp


Bolme = Esik | Dogrusal | Mlp
