"""Soft trees on points in a plane, grown by hand, so that a dead level can be seen."""

import math
from collections.abc import Sequence
from copy import deepcopy
from dataclasses import dataclass
from functools import cache

from mimari.buyume import agac
from mimari.buyume.agac_egitimi import AgacAyari, AgacEgitimi
from mimari.buyume.kurallar import Kural
from mimari.buyume.okuma.yukleme import yukle
from mimari.buyume.temel.hesap import birli, en_buyuk
from mimari.buyume.temel.matris import Matris
from mimari.ortak import GirdiHatasi, ana_tohum, dogrula, sayi, secim, sinirla
from mimari.uretec import TOHUM, Uretec

YARIM = 2.5  # the plane runs from −YARIM to YARIM
COZUNURLUK = 50  # the regions are read off this many points a side
EN_COK_SEVIYE, EN_COK_SINIF, EN_COK_NOKTA = 4, 6, 100
ADIM = 0.05  # five times the article's, so that a level learns while one watches
DESENLER = ("dort", "alti", "iki", "halka", "iris", "bos")

Nokta = tuple[float, float, int]  # x, y and the class
Yanit = dict[int, float]  # the probability of each class


@cache
def desen(ad: str) -> tuple[Nokta, ...]:
    """Four, six or two clouds; a ring round a cloud; Iris's petals; or nothing."""
    if ad == "bos":
        return ()
    if ad == "iris":
        iris = yukle("iris")
        siniflar = sorted(set(iris.y))
        yerler = [((uzunluk - 3.95) * 0.75, (en - 1.3) * 1.8) for _, _, uzunluk, en in iris.x]
        return tuple((x, y, siniflar.index(sinif)) for (x, y), sinif in zip(yerler, iris.y))
    rastgele = Uretec(TOHUM)
    noktalar = []
    sayisi = {"dort": 4, "alti": 6}.get(ad, 2)
    for no in range(120):
        sinif = no % sayisi
        aci, yaricap = math.tau * (sinif / sayisi + 1 / 8), 1.6
        if ad == "halka":
            aci, yaricap = math.tau * rastgele.sayi(), (0.3, 1.8)[sinif]
        dx, dy = rastgele.normaller(2, {"iki": 0.5, "dort": 0.38}.get(ad, 0.24))
        yer = yaricap * math.cos(aci) + dx, yaricap * math.sin(aci) + dy
        x, y = (max(-YARIM, min(YARIM, u)) for u in yer)
        noktalar.append((x, y, sinif))
    return tuple(noktalar)


def nokta_oku(metin: str) -> Nokta:
    try:
        x, y, sinif = metin.split(":")
        nokta = float(x), float(y), int(sinif)
    except ValueError:
        raise GirdiHatasi("a point is x:y:class, as in 0.5:-1.2:0, not {u!r}", u=metin) from None
    for ad, u in zip("xy", nokta):
        sinirla(ad, u, -YARIM, YARIM, tam=False)
    sinirla("sinif", nokta[2], 0, EN_COK_SINIF - 1)
    return nokta


@dataclass(frozen=True)
class Duzlem:
    desen: str = secim("dort", DESENLER, "the points to start from")
    tur: int = sayi(120, 0, 1000, "epochs")
    tohum: int = ana_tohum()
    nokta: tuple[Nokta, ...] = ()  # the user's own
    buyut: tuple[int, ...] = (40, 80)  # a level is added after each of these epochs

    def __post_init__(self) -> None:
        dogrula(self)
        if len(self.nokta) > EN_COK_NOKTA or len(self.buyut) >= EN_COK_SEVIYE:
            sinirlar = {"n": EN_COK_NOKTA, "s": EN_COK_SEVIYE - 1}
            raise GirdiHatasi("at most {n} points and {s} levels can be added", **sinirlar)
        for tur in self.buyut:
            sinirla("buyut", tur, 0, 1000)

    @property
    def noktalar(self) -> tuple[Nokta, ...]:
        return desen(self.desen) + self.nokta


@dataclass(frozen=True)
class DuzlemSonucu:
    dogruluk: float  # on the points themselves
    kayiplar: list[float]
    egimler: dict[int, float]  # by gate, Σ |gradient| of the data loss over all the points
    yapraklar: dict[int, Yanit]
    bolgeler: list[list[Yanit]]  # the answers across the plane, the top row first


class DuzlemEgitimi:
    """One tree, which starts from one gate."""

    def __init__(self, duzlem: Duzlem, kural: str | Kural) -> None:
        self.siniflar = sorted({sinif for _, _, sinif in duzlem.noktalar})
        if len(self.siniflar) < 2:
            raise GirdiHatasi("a tree needs points of at least two classes; add some")
        ayar = AgacAyari(derinlik=1, kural=kural, adim=ADIM, tohum=duzlem.tohum)
        dogrula(ayar)
        y = [self.siniflar.index(sinif) for _, _, sinif in duzlem.noktalar]
        self.egitim = AgacEgitimi(ayar, [nokta[:2] for nokta in duzlem.noktalar], y)
        self.tur = self.eklenen = 0

    def ilerle(self, tur: int, buyut: Sequence[int]) -> "DuzlemEgitimi":
        """Train on to this epoch, adding each level of `buyut` when its time has come."""
        while True:
            for _ in range(self.eklenen, sum(t <= self.tur for t in buyut)):
                self.egitim.buyut(agac.yapraklar(self.egitim.agac))
                self.eklenen += 1
            if self.tur >= tur:
                return self
            self.egitim.bir_tur()
            self.tur += 1

    def kopya(self) -> "DuzlemEgitimi":
        return deepcopy(self, {id(x): x for x in (self.egitim.x, self.egitim.x_dogrulama)})

    def egimler(self) -> dict[int, float]:
        x, y = self.egitim.x, self.egitim.y
        akis = agac.ileri(self.egitim.agac, x)
        egim = agac.geri(x, y, akis, agac.olabilirlik(akis, y), denge=0.0)
        return {n: math.fsum(map(abs, egim[n])) for n in akis.g}

    def sonuc(self) -> DuzlemSonucu:
        akis = agac.ileri(self.egitim.agac, self.egitim.x)
        yanitlar = map(en_buyuk, zip(*agac.olasiliklar(akis)))
        her_yer = zip(*agac.olasiliklar(agac.ileri(self.egitim.agac, _orgu())))
        bolgeler = list(map(self._yanit, her_yer))
        return DuzlemSonucu(
            sum(a == b for a, b in zip(yanitlar, self.egitim.y)) / len(self.egitim.y),
            self.egitim.gecmis["kayip"],
            self.egimler(),
            {n: self._yanit(q) for n, q in akis.q.items()},
            [bolgeler[i : i + COZUNURLUK] for i in range(0, len(bolgeler), COZUNURLUK)],
        )

    def _yanit(self, olasiliklar: Sequence[float]) -> Yanit:
        return dict(zip(self.siniflar, olasiliklar))


@cache
def _orgu() -> Matris:
    ortalar = [YARIM * ((2 * i + 1) / COZUNURLUK - 1) for i in range(COZUNURLUK)]
    return birli([[x, -y] for y in ortalar for x in ortalar])
