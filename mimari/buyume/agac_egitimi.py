"""Train a soft tree, whole from the start or growing by levels or by leaves."""

from collections.abc import Sequence
from dataclasses import dataclass
from math import fsum, inf

from mimari.buyume import agac
from mimari.buyume.agac import geri, ileri, kapilar, olabilirlik, olasiliklar, seviye, tam_agac
from mimari.buyume.kurallar import KURALLAR, Kural, Yaprak, uygula
from mimari.buyume.temel.hesap import Adam, birli, log_kayip, partiler
from mimari.buyume.temel.katlar import ayir, orneklem, sec
from mimari.buyume.temel.matris import Matris, Satirlar, Vektor
from mimari.ortak import ana_tohum, sayi, secim
from mimari.uretec import Uretec

PARTI = 64
KAZANC = 1e-6  # a round must beat the best validation loss by this much


@dataclass(kw_only=True, eq=False)
class AgacAyari:
    derinlik: int = sayi(4, 1, 10, "the depth; for a growing tree, its limit")
    tur: int = sayi(150, 1, 100_000, "epochs")
    buyume: str = secim("yok", ("yok", "seviye", "yaprak"), "what a round of growth adds")
    kural: str | Kural = secim("oynatma", KURALLAR, "how a new gate starts", islev=True)
    oynatma: float = sayi(0.2, 0, 100, "how far a rule parts the new children")
    butce: str = secim("bolunmus", ("bolunmus", "tam"), "whether the rounds share the epochs")
    ayirmali: bool = False  # hold out 10% even without growth, and keep the best state
    adim: float = sayi(0.01, 0, 100, "Adam's step")
    tohum: int = ana_tohum()


class AgacEgitimi:
    """One tree being trained. `en_iyi` is the tree to keep, and `gecmis` has a value an epoch.

    `calistir` does it all. To stop and go on, call `bir_tur` and `buyut` yourself.
    """

    def __init__(self, ayar: AgacAyari, satirlar: Satirlar, y: Sequence[int]) -> None:
        self.ayar = ayar
        self.rastgele = Uretec(int(ayar.tohum))
        sinif = max(y) + 1

        self.dogrulamali = ayar.ayirmali or ayar.buyume != "yok"
        self.ayrilan = len(y) // 10 if self.dogrulamali and len(y) // 10 >= sinif else 0
        egitim, dogrulama = ayir(len(y), orneklem(y, self.ayrilan, self.rastgele))
        dogrulama = dogrulama or egitim  # too few rows to hold any out; the caller says so
        self.x, self.y = birli(sec(satirlar, egitim)), sec(y, egitim)
        self.x_dogrulama, self.y_dogrulama = birli(sec(satirlar, dogrulama)), sec(y, dogrulama)

        ilk_derinlik = {"yok": ayar.derinlik, "seviye": 1, "yaprak": 0}[ayar.buyume]
        self.agac = tam_agac(ilk_derinlik, len(satirlar[0]), sinif, self.rastgele)
        self.adam = Adam(self.agac.values(), ayar.adim)
        self.en_iyi = self.agac
        self.en_iyi_kayip = inf
        self.gecmis: dict[str, list[float]] = {"kayip": [], "dogrulama": [], "boyut": []}

    def calistir(self) -> None:
        """Train and grow by turns, until a round does not pay or no leaf may be split."""
        while self.devre() and (bolunecekler := self.bolunecekler()):
            self.buyut(bolunecekler)

    def devre(self) -> bool:
        """One round of training. Says whether it beat the best round so far."""
        en_az, en_iyi = inf, self.agac
        for _ in range(self._devre_turu()):
            self.bir_tur()
            if self.dogrulamali:
                kayip = log_kayip(olabilirlik(ileri(self.agac, self.x_dogrulama), self.y_dogrulama))
                self.gecmis["dogrulama"].append(kayip)
                if kayip < en_az:
                    en_az, en_iyi = kayip, agac.kopya(self.agac)
        kazandi = en_az < self.en_iyi_kayip - KAZANC
        if kazandi:
            self.en_iyi_kayip, self.en_iyi = en_az, en_iyi
        return kazandi

    def bolunecekler(self) -> list[int]:
        """The leaves above the depth limit or, by leaves, the one with most Σ μ (1 − Q[y])."""
        akis = ileri(self.agac, self.x)
        adaylar = [n for n in akis.q if seviye(n) < self.ayar.derinlik]

        def hata(n: int) -> float:
            return fsum(mu * (1 - akis.q[n][sinif]) for mu, sinif in zip(akis.mu[n], self.y))

        return [max(adaylar, key=hata)] if adaylar and self.ayar.buyume == "yaprak" else adaylar

    def buyut(self, numaralar: Sequence[int]) -> None:
        """Turn these leaves into gates, each with two new leaves. Adam starts afresh."""
        akis = ileri(self.agac, self.x)
        p = olasiliklar(akis)
        oynatma = self.ayar.oynatma
        for n in numaralar:
            teta = list(self.agac[n])
            yaprak = Yaprak(teta, akis.q[n], self.x, self.y, akis.mu[n], p, oynatma, self.rastgele)
            self.agac[n], self.agac[2 * n], self.agac[2 * n + 1] = uygula(self.ayar.kural, yaprak)
        self.adam = Adam(self.agac.values(), self.ayar.adim)

    def bir_tur(self) -> None:
        """One epoch. It notes the data loss as each batch met it."""
        gorulen = []
        for x, y in partiler(self.x, self.y, PARTI, self.rastgele):
            gorulen += self.adim_at(x, y)
        self.gecmis["kayip"].append(log_kayip(gorulen))
        self.gecmis["boyut"].append(len(kapilar(self.agac)))

    def adim_at(self, x: Matris, y: Sequence[int]) -> Vektor:
        """One step on one batch. Returns p(y | x) from before the step."""
        akis = ileri(self.agac, x)
        p = olabilirlik(akis, y)
        egim = geri(x, y, akis, p)
        self.adam.ilerlet(self.agac.values(), [egim[n] for n in self.agac])
        return p

    def _devre_turu(self) -> int:
        ayar = self.ayar
        devreler = {"yok": 1, "seviye": ayar.derinlik, "yaprak": 2 * ayar.derinlik}[ayar.buyume]
        return ayar.tur if ayar.butce == "tam" else max(1, ayar.tur // devreler)
