"""A refusal that flags would lift, and those flags written so that they can be pasted."""

import re
import shlex
from collections.abc import Sequence
from dataclasses import fields, replace
from typing import Any

from mimari.buyume.okuma.kume import Okuma


class Ret(Exception):
    """`care` holds the settings of `Okuma` that get past it; none, if the file must be mended."""

    def __init__(self, neden: str, **care: Any) -> None:
        self.nedenler, self.careler = [neden], [care]

    @classmethod
    def birlestir(cls, retler: Sequence["Ret"]) -> "Ret":
        hepsi = cls("")
        hepsi.nedenler = [neden for ret in retler for neden in ret.nedenler]
        hepsi.careler = [care for ret in retler for care in ret.careler]
        return hepsi

    def gider(self, okuma: Okuma) -> Okuma:
        for care in self.careler:
            for ad, deger in care.items():
                if isinstance(deger, list):
                    deger = list(dict.fromkeys([*getattr(okuma, ad), *deger]))
                okuma = replace(okuma, **{ad: deger})
        return okuma


def yapistirilir(ad: str) -> bool:
    """Is this name safe between double quotes, in every shell, and not taken for a flag?"""
    return bool(re.fullmatch(r"\w[\w .,:/()+=#-]*", ad))


def bayraklar(okuma: Okuma) -> str:
    sozcukler = []
    for b in fields(okuma):
        deger = getattr(okuma, b.name)
        if deger and deger != b.default:
            degerler = [] if deger is True else [deger] if isinstance(deger, str) else deger
            sozcukler += [f"--{b.name}", *map(_tirnakla, map(str, degerler))]
    return " ".join(sozcukler)


def _tirnakla(metin: str) -> str:
    if re.fullmatch(r"[\w.-]+", metin):
        return metin
    return f'"{metin}"' if yapistirilir(metin) else shlex.quote(metin)
