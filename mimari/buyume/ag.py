"""The grow-and-learn network, forward and backward, and the two ways to start a new unit.

h = σ(gelen·(x, 1)) for each hidden unit;    p = softmax(sapma + Σ h · giden)
"""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from math import copysign, fsum, sqrt

from mimari.buyume.temel.hesap import Adam, artiklar, en_buyuk, harmanla, ic_carpim, ortala, softmax
from mimari.buyume.temel.matris import Matris, Satirlar, Vektor, devrik
from mimari.ortak.sigmoid import sigmoid
from mimari.uretec import Uretec

ADAY, ADAY_TURU, ADAY_ADIMI = 4, 40, 0.05
EN_AZ_YAYILIM = 1e-12
Birim = tuple[Vektor, Vektor]  # a unit's incoming and outgoing weights


@dataclass
class Algilayici:
    """The perceptron's weights. A gradient and a momentum have the same shape."""

    gelen: list[Vektor]  # for each unit, a weight for each feature and then its bias
    giden: list[Vektor]  # for each unit, a weight for each class
    sapma: Vektor  # a bias for each class

    def vektorler(self) -> list[Vektor]:
        return [*self.gelen, *self.giden, self.sapma]

    def esle(self, islev: Callable[[Vektor], Vektor]) -> "Algilayici":
        gelen, giden = list(map(islev, self.gelen)), list(map(islev, self.giden))
        return Algilayici(gelen, giden, islev(self.sapma))

    def ekle(self, gelen: Vektor, giden: Vektor) -> None:
        self.gelen.append(gelen)
        self.giden.append(giden)

    def cikar(self, birim: int) -> None:
        del self.gelen[birim], self.giden[birim]


Ag = Algilayici  # the name that stored pickles look for


def kur(ozellik: int, birim: int, sinif: int, rastgele: Uretec) -> Algilayici:
    """Weights and biases uniform in ±1/√fan-in."""
    gelen = [_gelen_cek(ozellik, rastgele) for _ in range(birim)]
    giden = [rastgele.agirliklar(sinif, 1 / sqrt(birim)) for _ in range(birim)]
    return Algilayici(gelen, giden, rastgele.agirliklar(sinif, 1 / sqrt(birim)))


def _gelen_cek(ozellik: int, rastgele: Uretec) -> Vektor:
    return rastgele.agirliklar(ozellik + 1, 1 / sqrt(ozellik))


def ileri(ag: Algilayici, x: Matris) -> tuple[list[Vektor], list[Vektor]]:
    """h, unit by unit, and p, class by class."""
    h = list(map(sigmoid, x.carp(ag.gelen)))
    z = [harmanla(giden, h, sapma) for giden, sapma in zip(zip(*ag.giden), ag.sapma)]
    return h, softmax(z)


def geri(ag: Algilayici, x: Matris, y: Sequence[int], h: Satirlar, p: Satirlar) -> Algilayici:
    """The gradient of the mean of −log p[y].

    A unit's outgoing gradient needs only its h. Its incoming gradient passes through its outgoing
    weights, so a unit installed with those at zero gets it one step later.
    """
    e = artiklar(p, y)
    pay = -1 / len(y)  # ∂loss/∂z = pay · e
    d_z = [
        [pay * d * u * (1.0 - u) for d, u in zip(harmanla(giden, e), birim)]
        for giden, birim in zip(ag.giden, h)
    ]
    d_giden = [[pay * ic_carpim(e_k, birim) for e_k in e] for birim in h]
    return Algilayici(x.devrik_carp(d_z), d_giden, [pay * fsum(e_k) for e_k in e])


def uyum(adaylar: list[Vektor], x: Matris, e: Matris) -> tuple[Vektor, list[Vektor]]:
    """How well each candidate unit follows the centred residual E, and the gradient of that.

    S = Σ_k |c_k| / √max(Σ h̃², 1e-12), where c_k = Σ_x h̃ E_k and h̃ is the centred activation.
    """
    h = list(map(sigmoid, x.carp(adaylar)))
    merkezli = list(map(ortala, h))
    c = e.devrik_carp(merkezli)
    d_paylar = e.carp([[copysign(1.0, c_k) for c_k in aday] for aday in c])
    puanlar, d_z = [], []
    for h_a, merkezli_a, c_a, d_pay in zip(h, merkezli, c, d_paylar):
        # The clamp goes inside the root. The root's slope at 0 is infinite, and a clamp outside it
        # would come too late to stop that from reaching the gradient.
        yayilim = ic_carpim(merkezli_a, merkezli_a)
        kok = sqrt(max(yayilim, EN_AZ_YAYILIM))
        puan = fsum(map(abs, c_a)) / kok
        d_kok = puan / kok if yayilim > EN_AZ_YAYILIM else 0.0
        # E and h̃ are centred already, so the centring of h adds no term.
        d_h = [(d - d_kok * m) / kok for d, m in zip(d_pay, merkezli_a)]
        d_z.append([d * u * (1.0 - u) for d, u in zip(d_h, h_a)])
        puanlar.append(puan)
    return puanlar, x.devrik_carp(d_z)


def rastgele_birim(ag: Algilayici, x: Matris, y: Sequence[int], rastgele: Uretec) -> Birim:
    """Incoming and outgoing weights 0.1·N(0, 1): every output moves as the unit arrives."""
    gelen = [*rastgele.normaller(len(ag.gelen[0]) - 1, 0.1), 0.0]
    return gelen, rastgele.normaller(len(ag.sapma), 0.1)


def artik_birim(ag: Algilayici, x: Matris, y: Sequence[int], rastgele: Uretec) -> Birim:
    """Incoming weights fitted to what the frozen network gets wrong; outgoing weights zero."""
    _, p = ileri(ag, x)
    e = Matris(devrik(map(ortala, artiklar(p, y))))
    adaylar = [_gelen_cek(len(ag.gelen[0]) - 1, rastgele) for _ in range(ADAY)]
    adam = Adam(adaylar, -ADAY_ADIMI)  # a negative step climbs
    for _ in range(ADAY_TURU):
        adam.ilerlet(adaylar, uyum(adaylar, x, e)[1])
    return adaylar[en_buyuk(uyum(adaylar, x, e)[0])], [0.0] * len(ag.sapma)


BIRIM_KURALLARI = {"rastgele": rastgele_birim, "artik": artik_birim}
