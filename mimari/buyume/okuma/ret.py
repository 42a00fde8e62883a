"""A refusal that flags would lift, and those flags written so that they can be pasted."""

from dataclasses import fields, replace
from typing import Any

from mimari.buyume.okuma.kume import Okuma
from mimari.ortak import soz, tirnakla


class Ret(Exception):
    """Why a file is refused. The message goes through `soz`."""

    def __init__(self, metin: str, /, **degerler: object) -> None:
        self.nedenler = [soz(metin, **degerler)]
        self.careler: list[tuple[str, Any]] = []

    def care(self, **ayarlar: Any) -> "Ret":
        """Name the settings of `Okuma` that get past it. With none, the file must be mended."""
        self.careler += ayarlar.items()
        return self

    def __add__(self, oteki: "Ret") -> "Ret":
        self.nedenler += oteki.nedenler
        self.careler += oteki.careler
        return self

    def gider(self, okuma: Okuma) -> Okuma:
        for ad, deger in self.careler:
            if isinstance(deger, list):
                deger = list(dict.fromkeys([*getattr(okuma, ad), *deger]))
            okuma = replace(okuma, **{ad: deger})
        return okuma


def satir_boyu_reddi(no: int, n: int, genislik: int) -> Ret:
    return Ret("row {no} has {n} cells, but the table has {m} columns", no=no, n=n, m=genislik)


def bayraklar(okuma: Okuma) -> str:
    sozcukler = []
    for b in fields(okuma):
        deger = getattr(okuma, b.name)
        if deger and deger != b.default:
            sozcukler.append(f"--{b.name}")
            if isinstance(deger, str):
                sozcukler.append(tirnakla(deger))
            elif deger is not True:
                sozcukler += map(tirnakla, map(str, deger))
    return " ".join(sozcukler)
