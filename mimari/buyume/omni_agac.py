"""The omnivariate tree: hard splits, each node choosing its own kind of question."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cache
from itertools import compress
from math import fsum, inf
from operator import not_, sub
from statistics import fmean

from mimari.buyume import bolmeler
from mimari.buyume.anlatim import agac_metni, en_agirlar, toplam_metni
from mimari.buyume.bolmeler import GIZLI, Bolme, Dogrusal, Esik, merkezler
from mimari.buyume.siniflandirici import Ozet, Siniflandirici
from mimari.buyume.temel.hesap import ic_carpim
from mimari.buyume.temel.katlar import Ayrim, katlar, sec, yarilar
from mimari.buyume.temel.matris import Matris, Satirlar, Vektor
from mimari.ortak import ana_tohum, sayi, secim, soz
from mimari.ortak.istatistik import YUVARLAMA, f_testi
from mimari.uretec import Uretec

CINSLER = ("esik", "dogrusal", "mlp")  # simplest first
SECIMLER = ("dogruluk", "test")
EN_AZ_SATIR = 10  # a smaller node is a leaf
EN_AZ_GRUP = 50  # the F test needs this many rows in the smaller group
ANLAMLILIK = 0.05


@dataclass(kw_only=True, eq=False)
class OmniAgac(Siniflandirici):
    """A decision tree whose nodes each ask a threshold, a linear or a small MLP's question.

    After `fit`, `dugumler_` maps node numbers to questions, and to class shares at the leaves.
    The root is 1; node n sends "no" to 2n and "yes" to 2n + 1.
    """

    derinlik: int = sayi(3, 1, 20, "the depth limit")
    kural: str = secim("dogruluk", SECIMLER, "how a node chooses its kind of question")
    tur: int = sayi(200, 1, 100_000, "the most epochs that an MLP trains")
    tohum: int = ana_tohum()

    def _ogren(self, satirlar: list[Vektor], y: list[int]) -> Ozet:
        self.dugumler_: dict[int, Bolme | Vektor] = {}
        sayimlar = dict.fromkeys((*CINSLER, "kucuk"), 0)
        sinif = max(y) + 1

        def buyut(n: int, satirlar: list[Vektor], y: list[int]) -> None:
            self.dugumler_[n] = [y.count(k) / len(y) for k in range(sinif)]
            if n.bit_length() > self.derinlik or len(y) < EN_AZ_SATIR or len(set(y)) == 1:
                return
            tohum = int(self.tohum) + 10 * n  # a node's seeds do not depend on its neighbours
            secici = Secici(satirlar, grupla(satirlar, y, Uretec(tohum)), self.tur, tohum)
            testli = self.kural == "test" and secici.yeterli
            cins = secici.en_basit() if testli else secici.en_iyi()
            bolme = secici.uydur(cins, range(len(y)))
            evet = bolme.yanitla(satirlar)
            if any(evet) and not all(evet):
                self.dugumler_[n] = bolme
                sayimlar[cins] += 1
                if not secici.yeterli:
                    sayimlar["kucuk"] += 1
                for cocuk, maske in (2 * n, list(map(not_, evet))), (2 * n + 1, evet):
                    buyut(cocuk, list(compress(satirlar, maske)), list(compress(y, maske)))

        buyut(1, satirlar, y)
        return Ozet(len(self.dugumler_), sayimlar=sayimlar)

    def _olasiliklar(self, satirlar: list[Vektor]) -> list[Vektor]:
        varis = {1: list(range(len(satirlar)))}  # the rows that reach each node
        p: dict[int, Vektor] = {}
        for n, dugum in sorted(self.dugumler_.items()):
            sira = varis.get(n, [])
            if isinstance(dugum, list):
                p.update((i, list(dugum)) for i in sira)
            elif sira:
                for i, evet in zip(sira, dugum.yanitla(sec(satirlar, sira))):
                    varis.setdefault(2 * n + 1 if evet else 2 * n, []).append(i)
        return [p[i] for i in range(len(satirlar))]

    def _anlat(self, adlar: Sequence[str]) -> list[str]:
        def metin(dugum: Bolme | Vektor) -> str:
            if isinstance(dugum, list):
                return self._yaprak_metni(dugum)
            if isinstance(dugum, Esik):
                esik = self._olcek.sutunlar[dugum.ozellik].geri_al(dugum.esik)
                return f"{adlar[dugum.ozellik]} {'>' if dugum.ust else '<='} {esik:.6g}?"
            if isinstance(dugum, Dogrusal):
                return f"{toplam_metni(dugum.w, adlar)} > 0?"
            etki = [fsum(abs(v * w) for v, w in zip(dugum.cikis, ws)) for ws in zip(*dugum.gizli)]
            agirlar = ", ".join(sec(adlar, en_agirlar(etki[:-1])))
            return soz("MLP of {n} units, mostly on {adlar}?", n=GIZLI, adlar=agirlar)

        return agac_metni({n: metin(dugum) for n, dugum in self.dugumler_.items()})


@dataclass
class Secici:
    """Chooses the kind of question for one node, whose rows are in group 0 or group 1."""

    satirlar: Satirlar
    grup: list[int]
    mlp_turu: int
    tohum: int

    @property
    def yeterli(self) -> bool:
        return min(self.grup.count(0), self.grup.count(1)) >= EN_AZ_GRUP

    def uydur(self, cins: str, sira: Sequence[int]) -> Bolme:
        satirlar, grup = sec(self.satirlar, sira), sec(self.grup, sira)
        if cins == "esik" or len(set(grup)) == 1:  # with one group, every kind answers alike
            return bolmeler.esik_bul(satirlar, grup)
        if cins == "dogrusal":
            return bolmeler.dogrusal_bul(satirlar, grup)
        return bolmeler.mlp_egit(satirlar, grup, self.mlp_turu, Uretec(self.tohum + 1))

    def dogruluk(self, cins: str, ayrim: Ayrim) -> float:
        yanitlar = self.uydur(cins, ayrim.egitim).yanitla(sec(self.satirlar, ayrim.sinama))
        return fmean([yanit == self.grup[i] for yanit, i in zip(yanitlar, ayrim.sinama)])

    def en_iyi(self) -> str:
        """The best 3-fold accuracy, ties going to the simpler kind."""
        ayrimlar = katlar(self.grup, 3, Uretec(self.tohum + 2))
        en_iyi, sinir = CINSLER[0], inf
        for cins in CINSLER:
            hata = 0.0
            for ayrim in ayrimlar:
                if hata < sinir:  # errors only add up, so a kind that has lost need not go on
                    hata += 1 - self.dogruluk(cins, ayrim)
            if hata < sinir:
                en_iyi, sinir = cins, hata - YUVARLAMA
        return en_iyi

    def en_basit(self) -> str:
        """The simplest kind that the 5x2cv F test cannot tell from the best."""
        en_iyi = self.en_iyi()
        ayrimlar = yarilar(self.grup, Uretec(self.tohum + 3))

        @cache
        def puanlar(cins: str) -> Vektor:
            return [self.dogruluk(cins, ayrim) for ayrim in ayrimlar]

        for cins in CINSLER[: CINSLER.index(en_iyi)]:
            if f_testi(puanlar(cins), puanlar(en_iyi)).p >= ANLAMLILIK:
                return cins
        return en_iyi


def grupla(satirlar: Satirlar, y: Sequence[int], rastgele: Uretec) -> list[int]:
    """Each row's group, 0 or 1: 2-means on the classes' centroids, weighted by class size."""
    m = merkezler(satirlar, y)
    noktalar, boylar = list(m.values()), [y.count(k) for k in m]
    _, gruplar = min(_lloyd(noktalar, boylar, rastgele) for _ in range(10))
    grup = {k: int(g != gruplar[0]) for k, g in zip(m, gruplar)}
    return [grup[k] for k in y]


def _lloyd(noktalar: list[Vektor], boylar: list[int], rastgele: Uretec) -> tuple[float, list[bool]]:
    """Lloyd's steps from two random points. Returns the weighted scatter and the groups."""
    a, b = rastgele.karistir(len(noktalar))[:2]
    ortalar = [noktalar[a], noktalar[b]]
    en_iyi = inf, [no == b for no in range(len(noktalar))]  # stands if all the points coincide
    while True:
        uzakliklar = [[_kare_uzaklik(p, orta) for orta in ortalar] for p in noktalar]
        gruplar = [ikinci < birinci for birinci, ikinci in uzakliklar]
        toplam = ic_carpim(boylar, map(min, uzakliklar))
        if len(set(gruplar)) == 1 or toplam >= en_iyi[0]:
            return en_iyi
        en_iyi = toplam, gruplar
        paylar = [[n if g == taraf else 0 for n, g in zip(boylar, gruplar)] for taraf in (0, 1)]
        ortalar = Matris(noktalar).devrik_carp([[u / sum(pay) for u in pay] for pay in paylar])


def _kare_uzaklik(a: Vektor, b: Vektor) -> float:
    fark = list(map(sub, a, b))
    return ic_carpim(fark, fark)
