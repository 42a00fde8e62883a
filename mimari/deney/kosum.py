"""A run: one network, trained once from one seed. Runs are independent, so they are the jobs."""

import math
from collections.abc import Sequence
from copy import deepcopy
from dataclasses import dataclass, replace

from mimari.deney.yapi import Yapi
from mimari.gorev import GOREVLER, gorev_verisi
from mimari.ortak import Dagitici, ana_tohum, dogrula, sayi, secim, sinirla
from mimari.uretec import Uretec
from mimari.veri import Veri
from mimari.yigin import OLCEK, Ag

EN_COK_KOSUM = EN_COK_TUR = 10_000


@dataclass(frozen=True, kw_only=True)
class Ayar:
    tohum: int = ana_tohum()
    baslangic: int = sayi(11, -(10**9), 10**9, "run k starts from seed tohum + baslangic + k")
    olcek: float = sayi(OLCEK, 0, math.inf, "kernel weights start within this of 0")
    gorev: str = secim("iz", GOREVLER, "the task")
    tur: int = sayi(25, 0, EN_COK_TUR, "epochs")
    adim: float = sayi(0.05, 0, math.inf, "the step of SGD")

    def __post_init__(self) -> None:
        dogrula(self)

    @property
    def veri(self) -> Veri:
        return gorev_verisi(self.gorev, self.tohum)


@dataclass(frozen=True)
class Kosum:
    yapi: Yapi
    ayar: Ayar  # with the net's own olcek, adim and tur in place, if it has them
    no: int = 0
    egrili: bool = False  # also score the validation part after every epoch

    def __post_init__(self) -> None:
        kendi = {ad: getattr(self.yapi, ad) for ad in ("olcek", "adim", "tur")}
        ayar = replace(self.ayar, **{ad: u for ad, u in kendi.items() if u is not None})
        object.__setattr__(self, "ayar", ayar)

    @property
    def tohum(self) -> int:
        return self.ayar.tohum + self.ayar.baslangic + self.no

    def kur(self) -> Ag:
        return self.yapi.kur(self.tohum, self.ayar.olcek)


@dataclass(frozen=True)
class KosumSonucu:
    """The three accuracies are NaN if the run diverged, and `iraksama` is then its epoch."""

    kosum: Kosum
    egitim: float
    dogrulama: float
    sinama: float
    iraksama: int | None
    egri: list[float]


class Egitim:
    """A run under way. MI27: its seed sets the initial weights, and also the shuffles."""

    def __init__(self, kosum: Kosum) -> None:
        self.kosum = kosum
        self.motor = kosum.yapi.motor
        self.ag = kosum.kur()
        self.rastgele = Uretec(kosum.tohum + 500)
        self.tur = 0
        self.iraksama: int | None = None
        self.egri: list[float] = []
        self._izle(self.ag)

    def ilerle(self, tur: int) -> "Egitim":
        """Train for this many more epochs, unless the run has diverged."""
        if self.iraksama is None:
            ayar = self.kosum.ayar
            izgaralar = ayar.veri.egitim
            if no := self.motor.egit(self.ag, izgaralar, tur, ayar.adim, self.rastgele, self._izle):
                self.iraksama = self.tur + no
        self.tur += tur
        return self

    def kopya(self) -> "Egitim":
        return deepcopy(self, {id(self.kosum): self.kosum})

    def sonuc(self) -> KosumSonucu:
        veri = self.kosum.ayar.veri
        parcalar = veri.egitim, veri.dogrulama, veri.sinama
        puanlar = [self.motor.dogruluk(self.ag, parca) for parca in parcalar]
        iraksama = self.iraksama
        if iraksama is None and any(map(math.isnan, puanlar)):
            iraksama = self.tur  # the weights are finite, but an output is not
        egitim, dogrulama, sinama = puanlar if iraksama is None else [math.nan] * 3
        return KosumSonucu(self.kosum, egitim, dogrulama, sinama, iraksama, self.egri)

    def _izle(self, ag: Ag) -> None:
        if self.kosum.egrili:
            self.egri.append(self.motor.dogruluk(ag, self.kosum.ayar.veri.dogrulama))


def egitilmis(kosum: Kosum) -> Egitim:
    return Egitim(kosum).ilerle(kosum.ayar.tur)


def kos(kosum: Kosum) -> KosumSonucu:
    return egitilmis(kosum).sonuc()


def kosumlar(
    yapilar: Sequence[Yapi], sayisi: int, ayar: Ayar, dagit: Dagitici, egrili: bool = False
) -> list[list[KosumSonucu]]:
    """`sayisi` runs of each network. Run k has the same seed in all of them."""
    sinirla("kosum", sayisi, 1, EN_COK_KOSUM)
    isler = [Kosum(yapi, ayar, no, egrili) for yapi in yapilar for no in range(sayisi)]
    sonuclar = dagit(kos, isler)
    return [sonuclar[ilk : ilk + sayisi] for ilk in range(0, len(isler), sayisi)]
