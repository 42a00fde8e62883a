"""The one request function. The local server calls it for a POST, the static site in a worker.

A request is {"adres": the page's address after the #, "isler": the parts wanted, "dar": whether
the screen is narrow}. The answer has each part by name, or else "hata", a sentence.
"""

import json
from typing import Any
from urllib.parse import parse_qsl

from mimari.ortak.ayar import GirdiHatasi, secenek
from mimari.ortak.dil import DILLER, dilde
from mimari.sayfa import yigin_gorunumu
from mimari.sayfa.adres import Adres

EN_COK_BAYT = 8192


def _agac(adres: Adres, dar: bool) -> dict[str, Any]:
    from mimari.sayfa.agac_gorunumu import agac  # late, so that the stack starts sooner

    return agac(adres, dar)


ISLER = {
    "akis": yigin_gorunumu.akis,
    "egitim": yigin_gorunumu.egitim,
    "derinlik": yigin_gorunumu.derinlik,
    "dokum": yigin_gorunumu.dokum,
    "agac": _agac,
}


def cevapla(metin: str) -> str:
    try:
        istek = json.loads(metin) if len(metin) <= EN_COK_BAYT else {}
        yazi, isler = istek["adres"] + "", dict.fromkeys(istek["isler"])
    except (ValueError, LookupError, TypeError, RecursionError):
        return _json(
            {"hata": str(GirdiHatasi("the request is too long, or not of the right form"))}
        )
    secilen = dict(parse_qsl(yazi)).get("dil")
    with dilde(secilen if secilen in DILLER else "en"):
        try:
            adres = Adres.oku(yazi)
            for ad in isler:
                secenek("isler", ad, ISLER)
            return _json({ad: ISLER[ad](adres, bool(istek.get("dar"))) for ad in isler})
        except GirdiHatasi as hata:
            return _json({"hata": str(hata)})


def _json(cevap: dict[str, Any]) -> str:
    return json.dumps(cevap, allow_nan=False, separators=(",", ":"))  # NaN travels as text
