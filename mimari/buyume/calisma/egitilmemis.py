"""Every fold starts from a model that has seen no data. Where we cannot tell that, we refuse."""

import pickle
import sys
from collections.abc import Callable
from copy import deepcopy
from enum import Enum
from inspect import signature
from numbers import Number
from typing import Any

from mimari.buyume.siniflandirici import Siniflandirici
from mimari.buyume.temel.girdi import yanitlari_al
from mimari.buyume.temel.klon import ayarli, klonla, parcalar
from mimari.ortak import GirdiHatasi, soz

DUZ = Number | str | Enum | None
# An object of theirs that has no `get_params` is a setting, such as a function or a splitter.
KUTUPHANELER = {*sys.stdlib_module_names, "joblib", "numpy", "pandas", "scipy", "sklearn"}


def egitilmemisi(model: Any, x: Any) -> Any:
    """A new model with the same settings, which is about to be fitted on `x`."""
    try:
        _yeni_olmali(model, x)
        return klonla(model)
    except GirdiHatasi:
        raise
    except Exception as hata:
        raise _ret(soz("making it anew raised {hata!r}", hata=hata)) from hata


def uretilenler(islev: Callable[[], Any], n: int) -> list[Any]:
    """The models of an arm that is a function. The user answers for their being new."""
    modeller = [islev() for _ in range(n)]
    if len(set(map(id, modeller))) < n:
        raise GirdiHatasi(
            "it gave the same {cins} twice, but must make a new model at each call",
            cins=type(modeller[0]).__name__,
        )
    return modeller


def _yeni_olmali(model: Any, x: Any) -> None:
    """Refuse a model if its clone, or that of a model inside it, may keep a fit."""
    ad = type(model).__name__
    klon = klonla(model)
    if klon is model:  # as a FrozenEstimator is
        raise GirdiHatasi(
            "{ad} keeps a fit that may have seen the test rows; pass the model that it wraps", ad=ad
        )
    yanitlar = _yanitlari(klon, x)
    ayirt_eder = any(yanit != yanitlar[0] for yanit in yanitlar)

    for parca in parcalar(_ayarlari(model, klon)):
        if not ayarli(parca) and _ogrenmis_olabilir(parca, ayirt_eder):
            kalip = soz("{ad} holds an object of type {cins}, which may keep a fit")
            raise _ret(kalip.format(ad=ad, cins=type(parca).__name__))
        if ayarli(parca) or hasattr(type(parca), "predict"):
            _yeni_olmali(parca, x)

    bizim = isinstance(model, Siniflandirici)
    if ayarli(model) and not bizim:  # it was built again from those settings; any other is a copy
        return
    yenisi = _kur(klon)
    if yanitlar and (ayirt_eder or yenisi is not None) and yanitlar != _yanitlari(yenisi, x):
        raise _ret(soz("{ad} answers before it is fitted, and not as a new one does", ad=ad))
    if bizim and model.__sklearn_is_fitted__() and (kalan := _egitimden_kalan(klon, yenisi)):
        raise _ret(soz("{ad} was fitted, and may keep that fit in {kalan}", ad=ad, kalan=kalan))


def _ayarlari(model: Any, klon: Any) -> dict[str, Any]:
    """What it was built from; or all that it holds, where it does not say."""
    if isinstance(model, Siniflandirici):
        return dict(vars(klon))
    if ayarli(model):
        return dict(model.get_params(deep=False))
    try:
        return {ad: getattr(model, ad) for ad in signature(type(model)).parameters}
    except (AttributeError, ValueError):
        return dict(vars(model))


def _ogrenmis_olabilir(ayar: Any, ayirt_eder: bool) -> bool:
    """If a model tells rows apart before its fit, any setting but a plain value may be the cause.

    A net may also wait in a model that gives no answer yet. So an object of the user's own is
    trusted only if it holds nothing but single values, as a configuration does.
    """
    if isinstance(ayar, DUZ):
        return False
    if ayirt_eder:
        return True
    if type(ayar).__module__.partition(".")[0] in KUTUPHANELER:
        return False
    return not (hasattr(ayar, "__dict__") and all(isinstance(u, DUZ) for u in vars(ayar).values()))


def _kur(model: Any) -> Any:
    """A new one, from the attributes that its constructor names. None if that fails."""
    try:
        adlar = list(signature(type(model)).parameters)
        if isinstance(model, Siniflandirici):  # a subclass hands its **kwargs on to us
            adlar = [ad for ad in adlar if hasattr(model, ad)]
        return type(model)(**{ad: getattr(model, ad) for ad in adlar})
    except Exception:
        return None


def _egitimden_kalan(klon: Siniflandirici, yenisi: Any) -> str:
    """An attribute that a subclass's own `fit` may have filled. A changed number is a setting."""
    adlar = {*vars(klon), *getattr(yenisi, "__dict__", ())} - klon.get_params().keys()
    for ad in sorted(adlar):
        degerler = getattr(klon, ad, ...), getattr(yenisi, ad, ...)
        ayar = all(isinstance(deger, Number | str) for deger in degerler)
        if not ayar and pickle.dumps(degerler[0]) != pickle.dumps(degerler[1]):
            return ad
    return ""


def _yanitlari(model: Any, x: Any) -> list[Any]:
    try:
        return yanitlari_al(deepcopy(model).predict(x))
    except Exception:  # as a model that is not fitted raises
        return []


def _ret(neden: str) -> GirdiHatasi:
    return GirdiHatasi(
        "we cannot tell that this model is new: {neden}. Give the arm as a function that makes "
        "a new model, with any net built inside it, as in lambda: Sarici(Ag())",
        neden=neden,
    )
