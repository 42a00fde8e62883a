"""A refusal that settings would lift, and those settings written so that they can be pasted."""

from collections.abc import Callable, Collection
from dataclasses import fields, replace
from typing import Any, NamedTuple

from mimari.buyume.okuma.kume import Okuma
from mimari.ortak import soz, tirnakla


class Ret(Exception):
    """Why a file is refused. The message goes through `soz`."""

    def __init__(self, metin: str, /, **degerler: object) -> None:
        self.nedenler = [soz(metin, **degerler)]
        self.careler: list[tuple[str, Any]] = []
        self.adlar_olabilir = ""  # a column that needs no mending, if its values are names

    def care(self, **ayarlar: Any) -> "Ret":
        """Name the settings of `Okuma` that get past it. With none, the file must be mended."""
        self.careler += ayarlar.items()
        return self

    def __add__(self, oteki: "Ret") -> "Ret":
        self.nedenler += oteki.nedenler
        self.careler += oteki.careler
        return self

    def gider(self, okuma: Okuma, gecerliler: Collection[str] | None) -> Okuma:
        for ad, deger in self.careler:
            if gecerliler is not None and ad not in gecerliler:
                continue
            if isinstance(deger, list):
                deger = list(dict.fromkeys([*getattr(okuma, ad), *deger]))
            okuma = replace(okuma, **{ad: deger})
        return okuma


def satir_boyu_reddi(no: int, n: int, genislik: int) -> Ret:
    return Ret("row {no} has {n} cells, but the table has {m} columns", no=no, n=n, m=genislik)


class AyarDili(NamedTuple):
    """How its reader writes settings: a command takes flags, and the library keywords."""

    ad: Callable[[str], str]
    ayarlar: Callable[[Okuma], str]


def _degisenler(okuma: Okuma) -> dict[str, Any]:
    degerler = {b.name: getattr(okuma, b.name) for b in fields(okuma)}
    return {ad: u for ad, u in degerler.items() if u and u != getattr(Okuma, ad)}


def _bayraklar(okuma: Okuma) -> str:
    sozcukler = []
    for ad, deger in _degisenler(okuma).items():
        sozcukler.append(f"--{ad}")
        if isinstance(deger, str):
            sozcukler.append(tirnakla(deger))
        elif deger is not True:
            sozcukler += map(tirnakla, map(str, deger))
    return " ".join(sozcukler)


def _anahtarlar(okuma: Okuma) -> str:
    anahtarlar = [f"{ad}={deger!r}" for ad, deger in _degisenler(okuma).items()]
    return f"Okuma({', '.join(anahtarlar)})"


BAYRAKLAR = AyarDili("--{}".format, _bayraklar)
ANAHTARLAR = AyarDili("Okuma({}=...)".format, _anahtarlar)
