"""Try one name of a typed copy on its cases, and say where its value first differs."""

import pickle
from collections.abc import Mapping, Sequence
from pprint import pformat
from typing import Any

from mimari.ogrenci.ayrilik import Pay, ayriliklar
from mimari.ogrenci.hatalar import KodHatasi, kod_hatasi
from mimari.ogrenci.kopya.asama import asama
from mimari.ogrenci.kopya.fark import Fark
from mimari.ogrenci.kopya.metin import SABITLER
from mimari.ortak import soz

TAM, YUVARLANAN = Pay(), Pay(1e-12, 1e-9)


def dene(ad: str, adlar: Mapping[str, Any], ornekler: Sequence[Any]) -> Fark | None:
    """The first case that fails. `adlar` are the student's values of this name and those before."""
    pay = TAM if ad in ("uretec", *SABITLER) else YUVARLANAN
    for girdiler, ifade, dogru in ornekler:
        try:
            verilenler = _kendi_cinsinden(girdiler, adlar)
            verilen = eval(ifade, {**adlar, **verilenler})
        except (Exception, SystemExit) as hata:
            return Fark(ad, kod_hatasi(hata, None), ornek=_ornek(girdiler, ifade))
        kok = ad if ifade == ad else soz("the result")
        if hepsi := list(ayriliklar(kok, verilen, dogru, pay)):
            yol, neden = min(hepsi, key=lambda ayrilik: asama(ad, ayrilik.yol)[0])
            if ad == "TOHUM":
                neden += "; " + soz("if you were given that seed, name it with --tohum")
            indisler = "".join(f"[{i}]" for i in yol)
            ornek = None if ifade == ad else _ornek(girdiler, ifade + indisler)
            return Fark(ad, KodHatasi(neden), ornek=ornek, asama=asama(ad, yol)[1])
        if any(ayriliklar("", list(verilenler.values()), list(girdiler.values()), TAM)):
            neden = soz("{ad} changes its input, which it should only read", ad=ad)
            return Fark(ad, KodHatasi(neden), ornek=_ornek(girdiler, ifade))
        if ad == "kur" and len(kimlikler := _listeler(verilen)) > len(set(kimlikler)):
            neden = soz("one list of weights stands in two places, as [[0.1] * 2] * 2 makes")
            return Fark(ad, KodHatasi(neden))
    return None


def _ornek(girdiler: dict[str, Any], ifade: str) -> tuple[str, str]:
    satirlar = [f"{ad} = {pformat(u, width=90, compact=True)}" for ad, u in girdiler.items()]
    baslik = soz("To see it, paste this at the end of your code and run it:")
    return baslik, "\n".join([*satirlar, f"print({ifade})"])


def _kendi_cinsinden(girdiler: dict[str, Any], adlar: Mapping[str, Any]) -> dict[str, Any]:
    """A copy of the inputs, with NumPy arrays wherever the student's own `kur` makes them."""
    kopya: dict[str, Any] = pickle.loads(pickle.dumps(girdiler))
    if "P" in kopya:
        kopya["P"] = _kalibinda(kopya["P"], adlar["kur"](kopya["P"][-1], 0))
    return kopya


def _kalibinda(deger: Any, kalip: Any) -> Any:
    if not isinstance(deger, list):
        return deger
    if hasattr(kalip, "tolist"):
        return kalip * 0 + deger
    return list(map(_kalibinda, deger, kalip))


def _listeler(deger: Any) -> list[int]:
    if not isinstance(deger, list):
        return []
    return [id(deger), *(kimlik for parca in deger for kimlik in _listeler(parca))]
