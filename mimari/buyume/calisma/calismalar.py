"""The article's four studies: each one's model, settings, data and arms."""

from collections.abc import Sequence
from concurrent.futures import Executor
from dataclasses import dataclass, replace
from os import PathLike
from typing import Any

from mimari.buyume.buyuyen_ag import BuyuyenAg
from mimari.buyume.calisma.protokol import Karsilastirma, Protokol, karsilastir
from mimari.buyume.kurallar import KURALLAR
from mimari.buyume.okuma.kume import Kume
from mimari.buyume.omni_agac import OmniAgac
from mimari.buyume.siniflandirici import Siniflandirici
from mimari.buyume.yumusak_agac import YumusakAgac
from mimari.ortak.ayar import GirdiHatasi, dogrula, secenek
from mimari.ortak.ayar import bildirim as alan
from mimari.ortak.paralel import Ilerleme


@dataclass(frozen=True)
class Calisma:
    konu: str
    model: Siniflandirici  # with the article's settings
    ayarlar: tuple[str, ...]  # those of them that a user may change for the whole study
    veriler: tuple[str, ...]
    kollar: tuple[str, ...]
    karsi: str  # the arm that the others are tested against


CALISMALAR = {
    "seviye": Calisma(
        "grow a soft tree a level at a time",
        YumusakAgac(buyume="seviye"),
        ("derinlik", "tur", "butce"),
        ("iris", "wine"),
        ("sifirdan", "tam", "oynatma", "ayna"),
        "oynatma",
    ),
    "yaprak": Calisma(
        "grow a soft tree a leaf at a time",
        YumusakAgac(buyume="yaprak", derinlik=6, tur=180),
        ("derinlik", "tur", "butce"),
        ("iris", "wine"),
        ("sifirdan", "tekduze", "oynatma"),
        "oynatma",
    ),
    "birim": Calisma(
        "grow a network a hidden unit at a time",
        BuyuyenAg(),
        ("tur",),
        ("iris", "wine"),
        ("rastgele", "artik"),
        "rastgele",
    ),
    "bolme": Calisma(
        "choose the kind of split at each node of a tree",
        OmniAgac(),
        ("derinlik", "tur"),
        ("cancer",),
        ("dogruluk", "test"),
        "dogruluk",
    ),
}
SIFIRDAN = ("sifirdan", "sifirdan-ayirmali")


def kollari_kur(ad: str, kollar: Sequence[str] | None = None, **ayarlar: Any) -> dict[str, Any]:
    """The model of each named arm of a study."""
    secenek("the study", ad, CALISMALAR)
    calisma = CALISMALAR[ad]
    for ayar in ayarlar:
        secenek(f"a setting of {ad}", ayar, calisma.ayarlar)
    model = replace(calisma.model, **ayarlar)
    dogrula(model)
    return {kol: _kol(model, kol) for kol in (calisma.kollar if kollar is None else kollar)}


def _kol(model: Any, kol: str) -> Any:
    if not isinstance(model, YumusakAgac):
        secenek("an arm", kol, alan(model, "kural").metadata["secenekler"])
        yeni = replace(model, kural=kol)
    elif kol in SIFIRDAN:
        yeni = YumusakAgac(derinlik=model.derinlik, tur=model.tur, ayirmali=kol != "sifirdan")
    else:
        kural, iki_nokta, j = kol.partition(":")
        secenek("an arm", kural if kural in KURALLAR else kol, (*SIFIRDAN, *KURALLAR))
        try:
            yeni = replace(model, kural=kural, oynatma=float(j) if iki_nokta else model.oynatma)
        except ValueError:
            raise GirdiHatasi(f"arm {kol!r} needs a number after the colon") from None
    dogrula(yeni)
    return yeni


def calis(
    ad: str,
    kumeler: Sequence[Kume],
    kollar: Sequence[str] | None = None,
    protokol: Protokol | None = None,
    *,
    havuz: Executor | None = None,
    kayit: str | PathLike[str] | None = None,
    ilerleme: Ilerleme | None = None,
    **ayarlar: Any,
) -> list[Karsilastirma]:
    """Run the study `seviye`, `yaprak`, `birim` or `bolme`, as `mimari buyume` does.

    `ayarlar` are those of `derinlik`, `tur` and `butce` that differ from the article's.
    """
    modeller = kollari_kur(ad, kollar, **ayarlar)
    karsi = CALISMALAR[ad].karsi if CALISMALAR[ad].karsi in modeller else None
    return karsilastir(
        kumeler, modeller, protokol, karsi=karsi, havuz=havuz, kayit=kayit, ilerleme=ilerleme
    )
