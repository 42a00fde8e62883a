"""A model with its settings and without its fit, as scikit-learn's `clone` makes."""

from copy import deepcopy
from typing import Any


def klonla(model: Any) -> Any:
    """One that cannot list its settings is only copied, with whatever it has learned."""
    if not ayarli(model):
        return deepcopy(model)
    if hasattr(model, "__sklearn_clone__"):
        return model.__sklearn_clone__()
    return type(model)(**klonlarla(model.get_params(deep=False)))


def klonlarla(ayarlar: dict[str, Any]) -> dict[str, Any]:
    """A deep copy, with a clone in the place of each model."""
    klonlar = {id(parca): klonla(parca) for parca in parcalar(ayarlar) if ayarli(parca)}
    return deepcopy(ayarlar, memo=klonlar)


def parcalar(deger: Any) -> list[Any]:
    """All that lies in these lists and dicts, however deep."""
    if isinstance(deger, dict):
        deger = list(deger.values())
    if isinstance(deger, list | tuple | set):
        return [parca for oge in deger for parca in parcalar(oge)]
    return [deger]


def ayarli(model: Any) -> bool:
    return hasattr(model, "get_params") and not isinstance(model, type)
