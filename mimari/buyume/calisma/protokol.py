"""The article's protocol: every arm meets the same folds and seeds, and pairs get the F test."""

import math
import warnings
from collections.abc import Callable, Mapping, Sequence
from concurrent.futures import Executor
from copy import copy, deepcopy
from dataclasses import dataclass
from itertools import islice
from os import PathLike
from pathlib import Path
from statistics import fmean
from typing import Any, NamedTuple

from mimari.buyume.calisma.egitilmemis import egitilmemisi, uretilenler
from mimari.buyume.calisma.hazirlik import Hazir, hazirla
from mimari.buyume.calisma.kayit import Kayit, Sonuc, kayit_anahtari, kodun_izi, yabanci
from mimari.buyume.okuma.kume import Kume
from mimari.buyume.olcek import Olcek
from mimari.buyume.siniflandirici import Siniflandirici
from mimari.buyume.temel.dizi import dizi_mi, numpy_dizisi
from mimari.buyume.temel.girdi import yanitlari_al
from mimari.buyume.temel.katlar import KAT, Ayrim, katlar, sec, yarilar
from mimari.buyume.temel.klon import klonla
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
    uretilmis: bool  # the arm is a function, which made this model
    dizili: bool  # the user gave arrays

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

    An arm is one of our models, anything with scikit-learn's `fit` and `predict`, or a function
    that makes a new such model. Ours get each fold's seed, and their results are kept in the folder
    `kayit`; a foreign arm always runs.
    """
    protokol = protokol or Protokol()
    if not kollar:
        raise GirdiHatasi("there are no arms to compare")
    karsi = next(iter(kollar)) if karsi is None else karsi
    secenek("karsi", karsi, kollar)
    kumeler = list(kumeler)
    veriler = [hazirla(kume, protokol.tohum) for kume in kumeler]

    testli = len(kollar) > 1 and not protokol.testsiz
    isler = []
    for kume, veri in zip(kumeler, veriler):
        ortak = ayrimlar(veri.y, protokol, testli)
        dizili = dizi_mi(kume.x) or dizi_mi(kume.y)
        for ad, kol in kollar.items():
            isler += _kolun_isleri(ad, kol, veri, ortak, dizili)
    for ad, model in {is_.kol: is_.model for is_ in isler}.items():
        if isinstance(model, Siniflandirici):
            dogrula(model)
            for uyari in model._ayar_uyarilari():
                warnings.warn(f"{ad}: {uyari}", stacklevel=2)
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


def _kolun_isleri(
    ad: str, kol: Any, veri: Hazir, ortak: list[tuple[int, Ayrim]], dizili: bool
) -> list[_Is]:
    """A function is called here, since a pool could not be sent a lambda."""
    islev = isinstance(kol, type) or not hasattr(kol, "fit")
    isler = []
    try:
        modeller = uretilenler(kol, len(ortak)) if islev else [kol] * len(ortak)
        for model, (tohum, ayrim) in zip(modeller, ortak):
            isler.append(_Is(ad, _tohumlu(model, tohum), veri, ayrim, islev, dizili))
    except Exception as hata:
        raise GirdiHatasi(f"{veri.ad}, {ad}: {_hata_yazisi(hata)}") from hata
    return isler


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
    """One fit. A refusal names its set and its arm."""
    try:
        if yabanci(is_.model):
            return _yabanciyi_olc(is_)
        return _egit_ve_sina(klonla(is_.model), is_.veri.x, is_.veri.y, is_.ayrim, list)
    except GirdiHatasi as hata:
        raise GirdiHatasi(f"{is_.veri.ad}, {is_.kol}: {hata}") from hata.__cause__


def _yabanciyi_olc(is_: _Is) -> Sonuc:
    """The scaling sees the training rows alone. A subclass of ours does that itself."""
    egitim = is_.ayrim.egitim
    x, y = is_.veri.verildigi_gibi()
    olcekli = not isinstance(is_.model, Siniflandirici)
    if olcekli:
        x = Olcek(sec(x, egitim)).uygula(x)
    kap = numpy_dizisi if is_.dizili else list
    model = is_.model
    if not is_.uretilmis:
        model = egitilmemisi(model, kap(sec(x, egitim)))
    try:
        if is_.uretilmis:  # the function may have put one net into all its models
            model = deepcopy(model)
        return _egit_ve_sina(model, x, y, is_.ayrim, kap)
    except Exception as hata:
        raise GirdiHatasi(
            "{neden} (it was given {kap}, {sutunlar}, and labels such as {etiket!r})",
            neden=_hata_yazisi(hata),
            kap=soz("arrays" if is_.dizili else "lists"),
            sutunlar=soz("standardised columns" if olcekli else "the columns as they are"),
            etiket=y[0],
        ) from hata


def _egit_ve_sina(
    model: Any, x: list[Any], y: list[Any], ayrim: Ayrim, kap: Callable[[list[Any]], Any]
) -> Sonuc:
    """`kap` makes the lists or the arrays that the model is given."""
    egitim, sinama = ayrim
    if isinstance(model, Siniflandirici):
        model._sessiz = True  # a study gives each warning once, and not with every fit
    model.fit(kap(sec(x, egitim)), kap(sec(y, egitim)))
    yanitlar = yanitlari_al(model.predict(kap(sec(x, sinama))))
    if len(yanitlar) != len(sinama):
        raise GirdiHatasi("it gave {n} answers for {m} rows", n=len(yanitlar), m=len(sinama))
    siniflar = list(set(y))  # an answer may not be hashable
    for yanit in yanitlar:
        if yanit not in siniflar:  # as a regressor's answers are not
            raise GirdiHatasi("it answered {yanit!r}, which is not one of the labels", yanit=yanit)
    dogruluk = fmean([yanit == y[i] for yanit, i in zip(yanitlar, sinama)])
    return Sonuc(dogruluk, getattr(model, "ozet_", None))


def _hata_yazisi(hata: Exception) -> str:
    if isinstance(hata, GirdiHatasi):
        return str(hata)
    return f"{type(hata).__name__}: {hata}"
