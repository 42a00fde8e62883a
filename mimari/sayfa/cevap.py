"""The one request function. The local server calls it for a POST, the static site in a worker."""

import json
from collections.abc import Collection
from importlib import import_module
from types import ModuleType
from typing import Any

from mimari.ortak import DILLER, GirdiHatasi, dilde, secenek, soz
from mimari.sayfa.adres import Adres

EN_COK_BAYT = 8192


def gorunum(ad: str) -> ModuleType:
    """A view's module. It is loaded when first asked for, so that the static site starts sooner."""
    return import_module(f"mimari.sayfa.{ad}_gorunumu")


def panelleri_ciz(adres: Adres, adlar: Collection[str]) -> dict[str, Any]:
    paneller = gorunum(adres.gorunum).paneller
    for ad in adlar:
        secenek("isler", ad, paneller.islevler)
    sahne = gorunum(adres.gorunum).Sahne(adres)
    return {"tur": sahne.tur} | {ad: paneller.ciz(ad, sahne) for ad in adlar}


def cevapla(metin: str) -> str:
    return json.dumps(_cevap(metin), allow_nan=False, separators=(",", ":"))  # NaN travels as text


def _cevap(metin: str) -> dict[str, Any]:
    try:
        istek = json.loads(metin) if len(metin) <= EN_COK_BAYT else {}
        ayarlar = {ad: str(deger) for ad, deger in istek["adres"].items()}
        adlar = dict.fromkeys(istek["isler"])
    except (ValueError, LookupError, TypeError, AttributeError, RecursionError):
        return {"hata": soz("the request is too long, or not of the right form")}
    with dilde(ayarlar["dil"] if ayarlar.get("dil") in DILLER else "en"):
        try:
            return panelleri_ciz(Adres.oku(ayarlar), adlar)
        except GirdiHatasi as hata:
            return {"hata": str(hata)}
