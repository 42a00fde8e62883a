"""The article's protocol: every arm meets the same folds and seeds, and pairs get the F test."""

import math
import warnings
from collections.abc import Mapping, Sequence
from concurrent.futures import Executor
from copy import copy
from dataclasses import dataclass
from itertools import islice
from os import PathLike
from pathlib import Path
from statistics import fmean
from typing import Any, NamedTuple

from mimari.buyume.calisma.egitilmemis import bilgisiz_olmali, egitilmemisi
from mimari.buyume.calisma.hazirlik import Hazir, hazirla
from mimari.buyume.calisma.kayit import Kayit, Sonuc, kayit_anahtari, kodun_izi, yabanci
from mimari.buyume.okuma.kume import Kume
from mimari.buyume.olcek import Olcek
from mimari.buyume.siniflandirici import Siniflandirici
from mimari.buyume.temel.katlar import KAT, Ayrim, katlar, sec, yarilar
from mimari.ortak import GirdiHatasi, Ilerleme, ana_tohum, calistir, dogrula, sayi, secenek, soz
from mimari.ortak.ayar import serbest
from mimari.ortak.istatistik import FTesti, f_testi, standart_sapma
from mimari.uretec import Uretec


@dataclass(frozen=True, kw_only=True)
class Protokol:
    tekrar: int = sayi(3, 1, 100, "repeats of 5-fold cross-validation")
    testsiz: bool = serbest(False, "skip the F tests")
    tohum: int = ana_tohum()

    def __post_init__(self) -> None:
        dogrula(self)


@dataclass(frozen=True, repr=False)
class KolSonucu:
    """One arm on one data set."""

    katlar: list[Sonuc]
    test: FTesti | None  # against the reference arm
    yuvarlama: bool = False  # the test's variance was under one test row's worth, and was raised

    def __repr__(self) -> str:
        p = f", p {self.test.p:.2g}" if self.test else ""
        return f"dogruluk {self.dogruluk:.3f}, sapma {self.sapma:.3f}{p}"

    @property
    def dogruluklar(self) -> list[float]:
        return [kat.dogruluk for kat in self.katlar]

    @property
    def boyutlar(self) -> list[float]:
        return [kat.ozet.boyut for kat in self.katlar if kat.ozet]

    @property
    def dogruluk(self) -> float:
        return fmean(self.dogruluklar)

    @property
    def sapma(self) -> float:
        return standart_sapma(self.dogruluklar)

    @property
    def boyut(self) -> float | None:
        return fmean(self.boyutlar) if self.boyutlar else None


@dataclass(frozen=True)
class Karsilastirma:
    veri: Hazir
    kollar: dict[str, KolSonucu]
    karsi: str

    def __repr__(self) -> str:
        kollar = [f"  {ad}: {kol}" for ad, kol in self.kollar.items()]
        veri = self.veri
        satirlar = [f"{veri.ad}: hedef {veri.hedef}, taban {veri.taban:.3f}", *kollar]
        if len(veri.y) < veri.okunan:
            kalip = soz("These figures are of a stratified sample: {n} of the {hepsi} rows.")
            satirlar.append(kalip.format(n=len(veri.y), hepsi=veri.okunan))
        if veri.yinelenen:
            satirlar.append(veri.yinelenme_notu)
        return "\n".join(satirlar)


class _Is(NamedTuple):
    kol: str
    model: Any
    veri: Hazir
    ayrim: Ayrim

    @property
    def anahtar(self) -> dict[str, Any] | None:
        return kayit_anahtari(self.model, self.veri.ozu, self.ayrim.sinama)


def karsilastir(
    kumeler: Sequence[Kume],
    kollar: Mapping[str, Any],
    protokol: Protokol | None = None,
    *,
    karsi: str | None = None,
    havuz: Executor | None = None,
    kayit: str | PathLike[str] | None = None,
    ilerleme: Ilerleme | None = None,
) -> list[Karsilastirma]:
    """Cross-validate named classifiers on each set, and test each against `karsi`, or the first.

    An arm is one of our models, or anything with scikit-learn's `fit` and `predict`. Ours get each
    fold's seed, and their results are kept in the folder `kayit`; a foreign arm always runs.
    """
    protokol = protokol or Protokol()
    if not kollar:
        raise GirdiHatasi("there are no arms to compare")
    karsi = next(iter(kollar)) if karsi is None else karsi
    secenek("karsi", karsi, kollar)
    for ad, model in kollar.items():
        if isinstance(model, Siniflandirici):
            dogrula(model)
            for uyari in model._ayar_uyarilari():
                warnings.warn(f"{ad}: {uyari}", stacklevel=2)
    veriler = [hazirla(kume, protokol.tohum) for kume in kumeler]

    testli = len(kollar) > 1 and not protokol.testsiz
    isler = []
    for veri in veriler:
        ortak = ayrimlar(veri.y, protokol, testli)
        isler += [_Is(ad, _tohumlu(m, t), veri, a) for ad, m in kollar.items() for t, a in ortak]
    sonuclar = iter(_yurut(isler, havuz, None if kayit is None else Kayit(Path(kayit)), ilerleme))

    karsilastirmalar = []
    kat = KAT * protokol.tekrar
    for veri in veriler:
        kolunkiler = {ad: list(islice(sonuclar, len(ortak))) for ad in kollar}
        yarilarda = {ad: [s.dogruluk for s in hepsi[kat:]] for ad, hepsi in kolunkiler.items()}
        olculen = {}
        for ad, hepsi in kolunkiler.items():
            olculen[ad] = KolSonucu(hepsi[:kat], None)
            if testli and ad != karsi:
                # Halves of 284 and 285 rows score one wrong row differently, which is no variance.
                test = f_testi(yarilarda[ad], yarilarda[karsi], math.ceil(len(veri.y) / 2) ** -2)
                ham = f_testi(yarilarda[ad], yarilarda[karsi])
                olculen[ad] = KolSonucu(hepsi[:kat], test, test != ham)
        karsilastirmalar.append(Karsilastirma(veri, olculen, karsi))
    return karsilastirmalar


def ayrimlar(y: Sequence[int], protokol: Protokol, testli: bool) -> list[tuple[int, Ayrim]]:
    """The folds of every repeat, then the F test's ten halves, each with its models' seed."""
    tohum = protokol.tohum
    hepsi = [a for tekrar in range(protokol.tekrar) for a in katlar(y, KAT, Uretec(tohum + tekrar))]
    tohumlular = [(tohum + 1000 * no, ayrim) for no, ayrim in enumerate(hepsi, 1)]
    yarimlar = yarilar(y, Uretec(tohum - 2)) if testli else []
    return tohumlular + [(tohum - 1000 * no, ayrim) for no, ayrim in enumerate(yarimlar, 1)]


def _tohumlu(model: Any, tohum: int) -> Any:
    """A copy of one of our models, with this seed; a foreign one as it is."""
    if isinstance(model, Siniflandirici):
        return copy(model).set_params(tohum=tohum)
    return model


def _yurut(
    isler: list[_Is], yurutucu: Executor | None, kayit: Kayit | None, ilerleme: Ilerleme | None
) -> list[Sonuc]:
    """Every job's result: from the records where it is there, and recorded as it arrives if not."""

    if kayit is None:
        return calistir(_olc, isler, yurutucu, ilerleme)

    def sakla(is_: _Is, imzali: tuple[Sonuc, str | None]) -> None:
        if anahtar := is_.anahtar:
            kayit.yaz(anahtar, *imzali)

    eskiler = [kayit.oku(anahtar) if (anahtar := is_.anahtar) else None for is_ in isler]
    kalanlar = [is_ for is_, eski in zip(isler, eskiler) if eski is None]
    yeniler = iter(calistir(_olc_ve_imzala, kalanlar, yurutucu, ilerleme, sakla))
    return [eski or next(yeniler)[0] for eski in eskiler]


def _olc_ve_imzala(is_: _Is) -> tuple[Sonuc, str | None]:
    return _olc(is_), kodun_izi()


def _olc(is_: _Is) -> Sonuc:
    """One fit. The scaling sees the training rows alone: our models do it themselves."""
    egitim, sinama = is_.ayrim
    x, y = is_.veri.x, is_.veri.y
    if yabanci(is_.model):
        x, y = is_.veri.verildigi_gibi()
    bizim = isinstance(is_.model, Siniflandirici)
    if not bizim:
        x = Olcek(sec(x, egitim)).uygula(x)
    try:
        model = egitilmemisi(is_.model)
        bilgisiz_olmali(model, sec(x, egitim))
        if bizim:
            model._sessiz = True  # a study gives each warning once, and not with every fit
        model.fit(sec(x, egitim), sec(y, egitim))
        tahminler = model.predict(sec(x, sinama))
    except GirdiHatasi as hata:
        raise GirdiHatasi(f"{is_.veri.ad}, {is_.kol}: {hata}") from None
    except ValueError as hata:
        if bizim:
            raise
        notu = soz("it was given standardised columns, which have negative values")
        raise GirdiHatasi(f"{is_.veri.ad}, {is_.kol}: {hata} ({notu})") from hata
    dogruluk = fmean([bool(t == y[i]) for t, i in zip(tahminler, sinama, strict=True)])
    return Sonuc(dogruluk, getattr(model, "ozet_", None))
