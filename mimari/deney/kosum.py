"""A run: one network, trained once from one seed. Runs are independent, so they are the jobs."""

import math
import re
from collections.abc import Sequence
from concurrent.futures import Executor
from dataclasses import dataclass

from mimari.egit import dogruluk, egit
from mimari.gorev import GOREVLER, gorev_verisi
from mimari.ortak.ayar import GirdiHatasi, ana_tohum, dogrula, sayi, secim, sinirla
from mimari.ortak.paralel import Ilerleme, calistir
from mimari.veri import Veri
from mimari.yigin import OLCEK, Ag, kur

EN_COK_DERINLIK = 512
EN_COK_KOSUM = 10_000


@dataclass(frozen=True, kw_only=True)
class Ayar:
    tohum: int = ana_tohum()
    baslangic: int = sayi(11, -(10**9), 10**9, "run k starts from seed tohum + baslangic + k")
    olcek: float = sayi(OLCEK, 0, math.inf, "kernel weights start within this of 0")
    gorev: str = secim("iz", GOREVLER, "the task")
    tur: int = sayi(25, 0, 10_000, "epochs")
    adim: float = sayi(0.05, 0, math.inf, "the step of SGD")

    def __post_init__(self) -> None:
        dogrula(self)

    @property
    def veri(self) -> Veri:
        return gorev_verisi(self.gorev, self.tohum)


@dataclass(frozen=True)
class Yapi:
    """A network's structure, written `duz:2` or `atlamali:5`."""

    derinlik: int
    atlamali: bool = False

    def __post_init__(self) -> None:
        sinirla("derinlik", self.derinlik, 0, EN_COK_DERINLIK)

    @classmethod
    def oku(cls, metin: str) -> "Yapi":
        parcalar = re.fullmatch(r"(duz|atlamali):(-?[0-9]{1,18})", metin)
        if not parcalar:
            raise GirdiHatasi(f"unknown net {metin!r}; write it like duz:2 or atlamali:5")
        return cls(int(parcalar[2]), parcalar[1] == "atlamali")

    @property
    def baglanti(self) -> str:
        return "atlamali" if self.atlamali else "duz"

    def __str__(self) -> str:
        return f"{self.baglanti}:{self.derinlik}"


@dataclass(frozen=True)
class Kosum:
    yapi: Yapi
    ayar: Ayar
    no: int = 0
    egrili: bool = False  # also score the validation part after every epoch

    @property
    def tohum(self) -> int:
        return self.ayar.tohum + self.ayar.baslangic + self.no

    def kur(self) -> Ag:
        return kur(self.yapi.derinlik, self.yapi.atlamali, self.tohum, self.ayar.olcek)

    def egit(self, ag: Ag) -> "KosumSonucu":
        """MI27: runs differ in their seed, which sets the initial weights and the shuffles."""
        veri, ayar = self.ayar.veri, self.ayar
        egri: list[float] = []

        def izle(ag: Ag) -> None:
            if self.egrili:
                egri.append(dogruluk(ag, veri.dogrulama))

        izle(ag)
        iraksama = egit(ag, veri.egitim, ayar.tur, ayar.adim, self.tohum + 500, izle)
        puanlar = [dogruluk(ag, parca) for parca in (veri.egitim, veri.dogrulama, veri.sinama)]
        if iraksama is None and any(map(math.isnan, puanlar)):
            iraksama = ayar.tur  # the weights are finite, but an output is not
        egitim, dogrulama, sinama = puanlar if iraksama is None else [math.nan] * 3
        return KosumSonucu(self, egitim, dogrulama, sinama, iraksama, egri)


@dataclass(frozen=True)
class KosumSonucu:
    """The three accuracies are NaN if the run diverged, and `iraksama` is then its epoch."""

    kosum: Kosum
    egitim: float
    dogrulama: float
    sinama: float
    iraksama: int | None
    egri: list[float]


def kos(kosum: Kosum) -> KosumSonucu:
    return kosum.egit(kosum.kur())


def kosumlar(
    yapilar: Sequence[Yapi],
    sayisi: int,
    ayar: Ayar,
    havuz: Executor | None = None,
    ilerleme: Ilerleme | None = None,
    *,
    egrili: bool = False,
) -> list[list[KosumSonucu]]:
    """`sayisi` runs of each network. Run k has the same seed in all of them."""
    sinirla("kosum", sayisi, 1, EN_COK_KOSUM)
    isler = [Kosum(yapi, ayar, no, egrili) for yapi in yapilar for no in range(sayisi)]
    sonuclar = calistir(kos, isler, havuz, ilerleme)
    return [sonuclar[bas : bas + sayisi] for bas in range(0, len(isler), sayisi)]


def iraksayanlar(sonuclar: Sequence[Sequence[KosumSonucu]]) -> list[str]:
    """A sentence for each run that diverged."""
    return [
        f"{s.kosum.yapi} run {s.kosum.no + 1} (--baslangic {s.kosum.ayar.baslangic + s.kosum.no}) "
        f"diverged in epoch {s.iraksama}."
        for agin_sonuclari in sonuclar
        for s in agin_sonuclari
        if s.iraksama is not None
    ]
