"""The article's protocol: every arm meets the same folds and seeds, and pairs get the F test."""

from collections import Counter
from collections.abc import Mapping, Sequence
from concurrent.futures import Executor
from copy import deepcopy
from dataclasses import dataclass, fields, replace
from os import PathLike
from pathlib import Path
from statistics import fmean
from typing import Any

from mimari.buyume.calisma.kayit import Kayit, Sonuc, parmak_izi
from mimari.buyume.okuma.kume import Kume
from mimari.buyume.olcek import Olcek
from mimari.buyume.siniflandirici import Siniflandirici
from mimari.buyume.temel.girdi import etiketleri_al, satirlari_al
from mimari.buyume.temel.katlar import Ayrim, katlar, orneklem, sec, yarilar
from mimari.buyume.temel.matris import Vektor, devrik
from mimari.ortak.ayar import GirdiHatasi, ana_tohum, dogrula, sayi, secenek
from mimari.ortak.istatistik import FTesti, f_testi, sapma
from mimari.ortak.paralel import Ilerleme, calistir
from mimari.uretec import Uretec

KAT = 5
EN_COK_SATIR = 5000  # a larger set is sampled down to this


@dataclass(frozen=True, kw_only=True)
class Protokol:
    tekrar: int = sayi(3, 1, 100, "repeats of 5-fold cross-validation")
    testsiz: bool = False  # skip the F tests
    tohum: int = ana_tohum()

    def __post_init__(self) -> None:
        dogrula(self)


@dataclass(frozen=True)
class Hazir:
    """A data set as the protocol uses it: checked, sampled, and with numbers for labels."""

    ad: str
    x: list[Vektor]
    y: list[int]
    siniflar: list[Any]
    okunan: int  # rows before sampling
    notlar: list[str]


def hazirla(kume: Kume, tohum: int) -> Hazir:
    x = satirlari_al(kume.x)
    etiketler = etiketleri_al(kume.y, len(x))
    boylar = Counter(etiketler)
    etiket, boy = boylar.most_common()[-1]
    yer = f"{kume.ad}, label column {kume.hedef!r}"
    if len(boylar) < 2:
        raise GirdiHatasi(f"{yer}: every row has the label {etiket!r}; 2 classes are needed")
    if boy < KAT:
        raise GirdiHatasi(
            f"{yer}: class {etiket!r} has {boy} row{'s' * (boy > 1)}, "
            f"but {KAT} folds need at least {KAT} of each class"
        )
    # Classes are numbered as first met and columns sorted by content, so that neither how labels
    # are spelt nor the order of the columns changes a figure.
    numara = {etiket: no for no, etiket in enumerate(boylar)}
    y = [numara[etiket] for etiket in etiketler]
    sira = orneklem(y, EN_COK_SATIR, Uretec(tohum - 1), en_az=KAT)
    secilen = devrik(sorted(zip(*sec(x, sira))))
    notlar = kume.notlar + [f"cut to {len(sira)} rows by stratified sampling"] * (
        len(sira) < len(x)
    )
    return Hazir(kume.ad, secilen, sec(y, sira), list(boylar), len(x), notlar)


@dataclass(frozen=True)
class KolSonucu:
    """One arm on one data set."""

    katlar: list[Sonuc]
    test: FTesti | None  # against the reference arm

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
        return sapma(self.dogruluklar)

    @property
    def boyut(self) -> float | None:
        return fmean(self.boyutlar) if self.boyutlar else None


@dataclass(frozen=True)
class Karsilastirma:
    veri: Hazir
    kollar: dict[str, KolSonucu]
    karsi: str


@dataclass(frozen=True)
class _Is:
    model: Any
    veri: Hazir
    ayrim: Ayrim
    anahtar: dict[str, Any] | None  # what its record is filed under; None for a foreign model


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
    for model in kollar.values():
        if isinstance(model, Siniflandirici):
            dogrula(model)
    veriler = [hazirla(kume, protokol.tohum) for kume in kumeler]

    testli = len(kollar) > 1 and not protokol.testsiz
    isler = [is_ for veri in veriler for is_ in _isler(veri, kollar, protokol, testli)]
    sonuclar = iter(_yurut(isler, havuz, None if kayit is None else Kayit(Path(kayit)), ilerleme))

    karsilastirmalar = []
    for veri in veriler:
        kat, yari = {}, {}
        for ad in kollar:
            kat[ad] = [next(sonuclar) for _ in range(KAT * protokol.tekrar)]
            yari[ad] = [next(sonuclar).dogruluk for _ in range(10 * testli)]
        testler = {ad: f_testi(yari[ad], yari[karsi]) for ad in kollar if testli and ad != karsi}
        olculen = {ad: KolSonucu(kat[ad], testler.get(ad)) for ad in kollar}
        karsilastirmalar.append(Karsilastirma(veri, olculen, karsi))
    return karsilastirmalar


def ayrimlar(y: Sequence[int], protokol: Protokol, testli: bool) -> list[tuple[int, Ayrim]]:
    """The folds of every repeat, then the F test's ten halves, each with its models' seed."""
    tohum = protokol.tohum
    hepsi = [
        (tohum + 1000 * (KAT * tekrar + no + 1), ayrim)
        for tekrar in range(protokol.tekrar)
        for no, ayrim in enumerate(katlar(y, KAT, Uretec(tohum + tekrar)))
    ]
    if testli:
        hepsi += [(tohum - 1000 * no, a) for no, a in enumerate(yarilar(y, Uretec(tohum - 2)), 1)]
    return hepsi


def _isler(veri: Hazir, kollar: Mapping[str, Any], protokol: Protokol, testli: bool) -> list[_Is]:
    veri_izi = parmak_izi([veri.x, veri.y])
    ortak = ayrimlar(veri.y, protokol, testli)
    isler = []
    for kol in kollar.values():
        for tohum, ayrim in ortak:
            if isinstance(kol, Siniflandirici):
                model = replace(kol).set_params(tohum=tohum)  # an unfitted copy
                isler.append(_Is(model, veri, ayrim, _anahtar(model, veri_izi, ayrim)))
            else:
                isler.append(_Is(kol, veri, ayrim, None))
    return isler


def _anahtar(model: Siniflandirici, veri_izi: str, ayrim: Ayrim) -> dict[str, Any]:
    """Everything that decides a fit's result. Settings take their default's type: 1 is 1.0."""
    ayarlar = {a.name: getattr(model, a.name) for a in fields(model)}
    turler: dict[str, Any] = {a.name: type(a.default) for a in fields(model)}
    return {
        "model": type(model).__name__,
        "ayarlar": {ad: turler[ad](deger) for ad, deger in ayarlar.items()},
        "veri": veri_izi,
        "sinama": parmak_izi(ayrim.sinama),
    }


def _yurut(
    isler: list[_Is], havuz: Executor | None, kayit: Kayit | None, ilerleme: Ilerleme | None
) -> list[Sonuc]:
    """Every job's result: from the records where it is there, and recorded as it arrives if not."""

    def sakla(is_: _Is, sonuc: Sonuc) -> None:
        if kayit and is_.anahtar:
            kayit.yaz(is_.anahtar, sonuc)

    eskiler = [kayit.oku(is_.anahtar) if kayit and is_.anahtar else None for is_ in isler]
    kalanlar = [is_ for is_, eski in zip(isler, eskiler) if eski is None]
    yeniler = iter(calistir(_olc, kalanlar, havuz, ilerleme, sakla))
    return [eski or next(yeniler) for eski in eskiler]


def _olc(is_: _Is) -> Sonuc:
    """One fit. The scaling sees the training rows alone."""
    x, y, model = is_.veri.x, is_.veri.y, deepcopy(is_.model)
    egitim, sinama = is_.ayrim
    olcek = Olcek(sec(x, egitim))
    x_egitim, ozet = olcek.uygula(sec(x, egitim)), None
    if isinstance(model, Siniflandirici):
        ozet = model._uydur(x_egitim, sec(y, egitim))  # `fit`, its warnings kept for the tables
    else:
        model.fit(x_egitim, sec(y, egitim))
    tahminler = model.predict(olcek.uygula(sec(x, sinama)))
    return Sonuc(fmean([bool(t == y[i]) for t, i in zip(tahminler, sinama, strict=True)]), ozet)
