"""What the three models share as scikit-learn classifiers, without importing scikit-learn."""

import sys
import warnings
from abc import ABC, abstractmethod
from collections.abc import Sequence
from copy import copy
from dataclasses import dataclass, field, fields
from inspect import signature
from numbers import Real
from typing import Any, TypeVar

from mimari.buyume.olcek import Olcek
from mimari.buyume.temel.dizi import Dizi, Olasiliklar, dizi_mi, numpy_dizisi
from mimari.buyume.temel.girdi import etiketleri_al, liste_al, satirlari_al, sutun_adlari
from mimari.buyume.temel.hesap import en_buyuk
from mimari.buyume.temel.klon import klonlarla
from mimari.buyume.temel.matris import Vektor
from mimari.ortak import GirdiHatasi, cevrilecek, dogrula, secenek, soz

Kendi = TypeVar("Kendi", bound="Siniflandirici")


@dataclass(frozen=True)
class Ozet:
    """What a fit reports about itself."""

    boyut: int  # gates, hidden units, or nodes with the leaves included
    gecmis: dict[str, list[float]] = field(default_factory=dict)  # curves over training
    sayimlar: dict[str, int] = field(default_factory=dict)
    uyarilar: list[str] = field(default_factory=list)  # in English, since records store them


@dataclass(eq=False)
class Siniflandirici(ABC):
    """Checks the input, numbers the labels and standardises the columns; a model does the rest.

    Lists in give lists out. NumPy arrays and data frames give NumPy arrays.
    """

    _estimator_type = "classifier"
    _sessiz = False

    @abstractmethod
    def _ogren(self, satirlar: list[Vektor], y: list[int]) -> Ozet: ...

    @abstractmethod
    def _olasiliklar(self, satirlar: list[Vektor]) -> list[Vektor]: ...

    @abstractmethod
    def _anlat(self, adlar: Sequence[str]) -> list[str]: ...

    def _ayar_uyarilari(self) -> list[str]:
        """A sentence for each setting that was changed, but has no effect beside the others."""
        return []

    def fit(self: Kendi, X: Any, y: Any) -> Kendi:
        """Learn from rows of numbers and their labels, which may be of any hashable type."""
        dogrula(self)
        satirlar = satirlari_al(X)
        etiketler = etiketleri_al(y, len(satirlar))
        siniflar = _siniflar(etiketler)
        if getattr(y, "ndim", 1) > 1 or isinstance(liste_al(y, "y")[0], list):
            uyari = soz("A column-vector y was passed when a 1d array was expected.")
            warnings.warn(uyari, _sklearn_sinifi("DataConversionWarning", UserWarning), 2)
        numara = {etiket: no for no, etiket in enumerate(siniflar)}
        olcek = Olcek(satirlar)
        self.ozet_ = self._ogren(olcek.uygula(satirlar), [numara[e] for e in etiketler])
        self._olcek = olcek
        self._siniflar = siniflar
        self._adlar = sutun_adlari(X)
        self.classes_ = numpy_dizisi(siniflar) if dizi_mi(X) or dizi_mi(y) else Dizi(siniflar)
        self.n_features_in_ = len(satirlar[0])
        vars(self).pop("feature_names_in_", None)
        if self._adlar and all(isinstance(ad, str) for ad in X.columns):
            self.feature_names_in_ = numpy_dizisi(self._adlar).astype(object)
        if not self._sessiz:
            for uyari in (*self._ayar_uyarilari(), *map(soz, self.ozet_.uyarilar)):
                warnings.warn(uyari, stacklevel=2)
        return self

    def predict_proba(self, X: Any) -> Any:
        """A row of probabilities for each row of X, in the order of `classes_`."""
        olasiliklar = self._olasiliklar(self._hazirla(X))
        return numpy_dizisi(olasiliklar) if dizi_mi(X) else Olasiliklar(olasiliklar)

    def predict(self, X: Any) -> Any:
        tahminler = self._tahminler(X)
        return numpy_dizisi(tahminler) if dizi_mi(X) else tahminler

    def score(self, X: Any, y: Any) -> float:
        """The share of rows predicted right."""
        tahminler = self._tahminler(X)
        etiketler = etiketleri_al(y, len(tahminler))
        return sum(a == b for a, b in zip(tahminler, etiketler)) / len(etiketler)

    def anlat(self, adlar: Sequence[str] | None = None) -> str:
        """The fitted model as text. The features' names default to a data frame's, or x0, x1, …"""
        self._egitilmis_olmali()
        if adlar is None:
            adlar = self._adlar or [f"x{i}" for i in range(self.n_features_in_)]
        if len(adlar) != (en := self.n_features_in_):
            raise GirdiHatasi("{n} names were given for {en} features", n=len(adlar), en=en)
        return "\n".join(self._anlat(list(adlar)))

    def __str__(self) -> str:
        return self.anlat() if self.__sklearn_is_fitted__() else repr(self)

    def get_params(self, deep: bool = True) -> dict[str, Any]:
        return {b.name: getattr(self, b.name) for b in fields(self)}

    def set_params(self: Kendi, **ayarlar: Any) -> Kendi:
        for ad, deger in ayarlar.items():
            secenek(soz("a setting"), ad, self.get_params())
            setattr(self, ad, deger)
        return self

    def __sklearn_clone__(self: Kendi) -> Kendi:
        """A copy without the fit. Building one anew would lose a subclass's own settings."""
        kalanlar = dict(vars(self))
        if self.__sklearn_is_fitted__():
            ogrenilenler = {ad for ad in kalanlar if ad.endswith("_")}
            ogrenilenler -= signature(type(self)).parameters.keys()  # a setting such as lambda_
            for ad in *ogrenilenler, "_olcek", "_siniflar", "_adlar":
                kalanlar.pop(ad, None)
        klon = copy(self)
        klon.__dict__ = klonlarla(kalanlar)
        return klon

    def __sklearn_is_fitted__(self) -> bool:
        return hasattr(self, "ozet_")

    def __sklearn_tags__(self) -> Any:
        from sklearn import utils

        tags = utils.Tags("classifier", utils.TargetTags(required=True))
        tags.classifier_tags = utils.ClassifierTags()
        tags.input_tags.allow_nan = True
        return tags

    def get_metadata_routing(self) -> Any:
        """A pipeline hands `score` a sample_weight of None, which must be declared to be let go."""
        from sklearn.utils.metadata_routing import MetadataRequest

        istek = MetadataRequest(owner=type(self).__name__)
        istek.score.add_request(param="sample_weight", alias=None)
        return istek

    def _egitilmis_olmali(self) -> None:
        if not self.__sklearn_is_fitted__():
            metin = soz("this {ad} is not fitted yet; call fit first", ad=type(self).__name__)
            raise _sklearn_sinifi("NotFittedError", GirdiHatasi)(metin)

    def _hazirla(self, X: Any) -> list[Vektor]:
        self._egitilmis_olmali()
        satirlar = satirlari_al(X)
        if (n := len(satirlar[0])) != self.n_features_in_:
            kalip = cevrilecek("X has {n} features, but {ad} is expecting {en} features as input")
            raise GirdiHatasi(kalip, n=n, ad=type(self).__name__, en=self.n_features_in_)
        yeni, eski = sutun_adlari(X), self._adlar
        if yeni and eski and yeni != eski:
            raise GirdiHatasi("X has the columns {yeni}, but fit saw {eski}", yeni=yeni, eski=eski)
        return self._olcek.uygula(satirlar)

    def _tahminler(self, X: Any) -> list[Any]:
        return [self._siniflar[en_buyuk(p)] for p in self._olasiliklar(self._hazirla(X))]

    def _yaprak_metni(self, q: Vektor) -> str:
        """A leaf's likeliest classes."""
        ilkler = sorted(zip(q, self._siniflar), key=lambda cift: -cift[0])[:3]
        return ", ".join(f"{sinif} {p:.0%}" for p, sinif in ilkler if p >= 0.005)


def _siniflar(etiketler: list[Any]) -> list[Any]:
    """Sorted, as scikit-learn expects; labels that have no order stay as first met."""
    siniflar = list(dict.fromkeys(etiketler))
    if len(siniflar) < 2:
        raise GirdiHatasi("y holds one class, {sinif!r}; at least 2 are needed", sinif=siniflar[0])
    kesirli = any(isinstance(sinif, Real) and sinif % 1 for sinif in siniflar)
    if kesirli and len(siniflar) > max(2, min(20, len(etiketler) / 2)):
        raise GirdiHatasi("Unknown label type: continuous. y holds fractions, not classes")
    try:
        return sorted(siniflar)
    except TypeError:
        return siniflar


def _sklearn_sinifi(ad: str, yoksa: type[Exception]) -> Any:
    """One of scikit-learn's exceptions, if a caller that might catch it has loaded them."""
    return getattr(sys.modules.get("sklearn.exceptions"), ad, yoksa)
