"""Every fold starts from a model that has seen no data, whatever the user has passed in."""

from copy import deepcopy
from inspect import signature
from typing import Any

from mimari.buyume.siniflandirici import Siniflandirici
from mimari.buyume.temel.matris import Vektor
from mimari.ortak import GirdiHatasi


def egitilmemisi(model: Any) -> Any:
    """A model with its settings alone, as scikit-learn's `clone` makes. Lists may hold models."""
    if type(model) in (list, tuple):
        return type(model)(map(egitilmemisi, model))
    if type(model) is dict:
        return {ad: egitilmemisi(deger) for ad, deger in model.items()}
    if isinstance(model, Siniflandirici) and not model.__sklearn_is_fitted__():
        return deepcopy(model)  # a subclass may have settings that `get_params` does not know
    if not _ayarli(model):
        return deepcopy(model)
    if hasattr(model, "__sklearn_clone__"):
        _donuk_olmamali(model)
        return model.__sklearn_clone__()
    return type(model)(**egitilmemisi(model.get_params(deep=False)))


def bilgisiz_olmali(model: Any, x: list[Vektor]) -> None:
    """Without `get_params` it could only be copied, so it must know no more than a new one."""
    if _ayarli(model):
        for parca in model.get_params().values():  # such as the steps of a pipeline
            bilgisiz_olmali(parca, x)
    elif _biliyor(model, x):
        raise GirdiHatasi(
            "it answers before it is fitted, so it may have seen the test rows; give it "
            "scikit-learn's get_params, so that each fold can start from a new one"
        )


def _biliyor(model: Any, x: list[Vektor]) -> bool:
    yanitlar = _yanitlari(model, x)
    if not yanitlar:
        return False
    try:
        ayarlar = {ad: getattr(model, ad) for ad in signature(type(model)).parameters}
        yenisi = type(model)(**egitilmemisi(ayarlar))
    except Exception:  # with no new one to compare, it must give all rows one answer
        return len(set(yanitlar)) > 1
    return yanitlar != _yanitlari(yenisi, x)


def _yanitlari(model: Any, x: list[Vektor]) -> list[Any]:
    try:
        return list(deepcopy(model).predict(x))
    except Exception:  # as a model that is not fitted raises
        return []


def _donuk_olmamali(model: Any) -> None:
    """scikit-learn's `FrozenEstimator` is its own clone, and keeps its fit."""
    for parca in model, *model.get_params().values():
        klonlanir = _ayarli(parca) and hasattr(parca, "__sklearn_clone__")
        if klonlanir and parca.__sklearn_clone__() is parca:
            raise GirdiHatasi(
                "{ad} keeps a fit that may have seen the test rows; pass the model that it wraps",
                ad=type(parca).__name__,
            )


def _ayarli(model: Any) -> bool:
    return hasattr(model, "get_params") and not isinstance(model, type)
