"""What the three models share as scikit-learn classifiers, without importing scikit-learn."""

import sys
import warnings
from abc import ABC, abstractmethod
from collections.abc import Sequence
from dataclasses import dataclass, field, fields
from typing import Any, TypeVar

from mimari.buyume.olcek import Olcek
from mimari.buyume.temel.girdi import etiketleri_al, satirlari_al, sutun_adlari
from mimari.buyume.temel.hesap import en_buyuk
from mimari.buyume.temel.matris import Vektor
from mimari.ortak.ayar import GirdiHatasi, dogrula, secenek

Kendi = TypeVar("Kendi", bound="Siniflandirici")


@dataclass(frozen=True)
class Ozet:
    """What a fit reports about itself."""

    boyut: int  # gates, hidden units, or nodes with the leaves included
    gecmis: dict[str, list[float]] = field(default_factory=dict)  # a value an epoch
    sayimlar: dict[str, int] = field(default_factory=dict)
    uyarilar: list[str] = field(default_factory=list)


@dataclass(eq=False)
class Siniflandirici(ABC):
    """Checks the input, numbers the labels and standardises the columns; a model does the rest.

    Lists in give lists out. NumPy arrays and data frames give NumPy arrays.
    """

    _estimator_type = "classifier"

    @abstractmethod
    def _ogren(self, satirlar: list[Vektor], y: list[int]) -> Ozet: ...

    @abstractmethod
    def _olasiliklar(self, satirlar: list[Vektor]) -> list[Vektor]: ...

    @abstractmethod
    def _anlat(self, adlar: Sequence[str]) -> list[str]: ...

    def fit(self: Kendi, X: Any, y: Any) -> Kendi:
        """Learn from rows of numbers and their labels, which may be of any hashable type."""
        for uyari in self._uydur(X, y).uyarilar:
            warnings.warn(uyari, stacklevel=2)
        return self

    def predict_proba(self, X: Any) -> Any:
        """A row of probabilities for each row of X, in the order of `classes_`."""
        return _girdi_gibi(self._olasiliklar(self._hazirla(X)), X)

    def predict(self, X: Any) -> Any:
        return _girdi_gibi(self._tahminler(X), X)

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
        if len(adlar) != self.n_features_in_:
            raise GirdiHatasi(f"{len(adlar)} names were given for {self.n_features_in_} features")
        return "\n".join(self._anlat(list(adlar)))

    def __str__(self) -> str:
        return self.anlat() if self.__sklearn_is_fitted__() else repr(self)

    def get_params(self, deep: bool = True) -> dict[str, Any]:
        return {alan.name: getattr(self, alan.name) for alan in fields(self)}

    def set_params(self: Kendi, **ayarlar: Any) -> Kendi:
        for ad, deger in ayarlar.items():
            secenek("a setting", ad, self.get_params())
            setattr(self, ad, deger)
        return self

    def __sklearn_is_fitted__(self) -> bool:
        return hasattr(self, "ozet_")

    def __sklearn_tags__(self) -> Any:
        from sklearn.utils import ClassifierTags, Tags, TargetTags

        return Tags("classifier", TargetTags(required=True), classifier_tags=ClassifierTags())

    def _uydur(self, X: Any, y: Any) -> Ozet:
        dogrula(self)
        satirlar = satirlari_al(X)
        etiketler = etiketleri_al(y, len(satirlar))
        siniflar = _sirala(list(dict.fromkeys(etiketler)))
        if len(siniflar) < 2:
            raise GirdiHatasi(f"y holds one class, {siniflar[0]!r}; at least 2 are needed")
        numara = {etiket: no for no, etiket in enumerate(siniflar)}

        self._siniflar, self.classes_ = siniflar, _girdi_gibi(siniflar, X, y)
        self._adlar, self.n_features_in_ = sutun_adlari(X), len(satirlar[0])
        self._olcek = Olcek(satirlar)
        self.ozet_ = self._ogren(self._olcek.uygula(satirlar), [numara[e] for e in etiketler])
        return self.ozet_

    def _egitilmis_olmali(self) -> None:
        if not self.__sklearn_is_fitted__():
            raise GirdiHatasi(f"this {type(self).__name__} is not fitted yet; call fit first")

    def _hazirla(self, X: Any) -> list[Vektor]:
        self._egitilmis_olmali()
        satirlar, adlar = satirlari_al(X), sutun_adlari(X)
        if len(satirlar[0]) != self.n_features_in_:
            raise GirdiHatasi(
                f"X has {len(satirlar[0])} features, but {type(self).__name__} is expecting "
                f"{self.n_features_in_} features as input"
            )
        if adlar and self._adlar and adlar != self._adlar:
            raise GirdiHatasi(f"X has the columns {adlar}, but fit saw {self._adlar}")
        return self._olcek.uygula(satirlar)

    def _tahminler(self, X: Any) -> list[Any]:
        return [self._siniflar[en_buyuk(p)] for p in self._olasiliklar(self._hazirla(X))]

    def _yaprak_metni(self, q: Vektor) -> str:
        """A leaf's likeliest classes."""
        ilkler = sorted(zip(q, self._siniflar), key=lambda cift: -cift[0])[:3]
        return ", ".join(f"{sinif} {p:.0%}" for p, sinif in ilkler if p >= 0.005)


def _sirala(etiketler: list[Any]) -> list[Any]:
    """Sorted, as scikit-learn expects; labels that have no order stay as first met."""
    try:
        return sorted(etiketler)
    except TypeError:
        return etiketler


def _girdi_gibi(degerler: list[Any], *girdiler: Any) -> Any:
    """`degerler` as a NumPy array if an input is one, or a data frame: NumPy is then loaded."""
    if not any(hasattr(girdi, "__array__") for girdi in girdiler):
        return degerler
    numpy = sys.modules["numpy"]
    turler = set(map(type, degerler))
    if len(turler) > 1 or tuple in turler:  # NumPy would turn 1 into "1", or a tuple into a row
        return numpy.fromiter(degerler, dtype=object)
    return numpy.array(degerler)
