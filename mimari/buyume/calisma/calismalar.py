"""The article's four studies. All that is particular to one is in its `Calisma`."""

from collections.abc import Mapping, Sequence
from concurrent.futures import Executor
from dataclasses import dataclass, replace
from os import PathLike
from typing import Any

from mimari.buyume.buyuyen_ag import BuyuyenAg
from mimari.buyume.calisma.protokol import Karsilastirma, Protokol, karsilastir
from mimari.buyume.kurallar import Kural, kural_adi
from mimari.buyume.okuma.kume import Kume
from mimari.buyume.omni_agac import OmniAgac
from mimari.buyume.yumusak_agac import YumusakAgac
from mimari.ortak.ayar import GirdiHatasi, bildirim, dogrula, kesir, secenek
from mimari.ortak.dil import cevrilecek, soz
from mimari.ortak.paralel import Ilerleme

SIFIRDAN = ("sifirdan", "sifirdan-ayirmali")

Yayimlanan = dict[str, tuple[float, float | None]]  # data set → (mean accuracy, mean size)


@dataclass(frozen=True, kw_only=True)
class Calisma:
    konu: str
    model: Any  # with the article's settings
    ayarlar: tuple[str, ...]  # those of them that a user may change for the whole study
    veriler: tuple[str, ...] = ("iris", "wine")
    kollar: tuple[str, ...]
    karsi: str  # the arm that the others are tested against
    izlenen: dict[str, str]  # the curves that its figure follows, with their labels
    makale: dict[str, Yayimlanan]  # by arm, from arXiv:2610.00180; only ever shown beside ours

    def modeller(
        self, kollar: Sequence[str | Kural] | None, ekler: Mapping[str, Kural], **ayarlar: Any
    ) -> dict[str, Any]:
        """The model of each arm. An arm is a name, among them those of `ekler`, or a rule."""
        for ayar in ayarlar:
            secenek(soz("a setting"), ayar, self.ayarlar)
        model = replace(self.model, **ayarlar)
        dogrula(model)
        modeller = {}
        for kol in self.kollar if kollar is None else kollar:
            ad = kural_adi(kol)
            if callable(kol) and ad in modeller:
                raise GirdiHatasi("two arms are named {ad}", ad=ad)
            modeller[ad] = _kol(model, ad, {ad: kol} if callable(kol) else ekler)
        return modeller

    def karsisi(self, modeller: Mapping[str, Any]) -> str | None:
        return self.karsi if self.karsi in modeller else None

    def yayimlanan(self, model: Any) -> Yayimlanan:
        """The article's figures for the arm that has exactly this model's settings, if any has."""
        for kol, onlarinki in self.modeller(list(self.makale), {}).items():
            if onlarinki.get_params() == model.get_params():
                return self.makale[kol]
        return {}


CALISMALAR = {
    "seviye": Calisma(
        konu=cevrilecek("grow a soft tree a level at a time"),
        model=YumusakAgac(buyume="seviye"),
        ayarlar=("derinlik", "tur", "butce"),
        kollar=("sifirdan", "tam", "oynatma", "ayna"),
        karsi="oynatma",
        izlenen={"kayip": cevrilecek("training loss")},
        makale={
            "sifirdan": {"iris": (0.958, 15), "wine": (0.978, 15), "digits": (0.925, 15)},
            "tam": {"iris": (0.762, None), "wine": (0.787, None), "digits": (0.369, None)},
            "oynatma:0.05": {"iris": (0.942, None), "wine": (0.979, None), "digits": (0.918, None)},
            "oynatma": {"iris": (0.942, None), "wine": (0.979, None), "digits": (0.921, None)},
            "oynatma:0.5": {"iris": (0.938, None), "wine": (0.983, None), "digits": (0.917, None)},
        },
    ),
    "yaprak": Calisma(
        konu=cevrilecek("grow a soft tree a leaf at a time"),
        model=YumusakAgac(buyume="yaprak", derinlik=6, tur=180),
        ayarlar=("derinlik", "tur", "butce"),
        kollar=("sifirdan", "tekduze", "oynatma"),
        karsi="oynatma",
        izlenen={"kayip": cevrilecek("training loss")},
        makale={
            "sifirdan": {"digits": (0.967, 63)},
            "sifirdan-ayirmali": {"digits": (0.965, 63)},
            "tekduze": {"digits": (0.703, 7.7)},
            "oynatma": {"digits": (0.920, 10.3)},
            "artik": {"digits": (0.927, 10.5)},
        },
    ),
    "birim": Calisma(
        konu=cevrilecek("grow a network a hidden unit at a time"),
        model=BuyuyenAg(),
        ayarlar=("tur",),
        kollar=("rastgele", "artik"),
        karsi="rastgele",
        izlenen={"hata": cevrilecek("training error"), "boyut": cevrilecek("hidden units")},
        makale={
            "rastgele": {"iris": (0.936, 17.2), "wine": (0.985, 6.3), "digits": (0.949, 7.5)},
            "artik": {"iris": (0.956, 6.9), "wine": (0.985, 4.3), "digits": (0.928, 5.7)},
        },
    ),
    "bolme": Calisma(
        konu=cevrilecek("choose the kind of split at each node of a tree"),
        model=OmniAgac(),
        ayarlar=("derinlik", "tur"),
        veriler=("cancer",),
        kollar=("dogruluk", "test"),
        karsi="dogruluk",
        izlenen={},
        makale={
            "dogruluk": {"cancer": (0.971, 4.7), "digits": (0.599, 12.2)},
            "test": {"cancer": (0.958, 7.0), "digits": (0.596, 13.7)},
        },
    ),
}


def _kol(model: Any, kol: str, ekler: Mapping[str, Kural]) -> Any:
    kurallar = bildirim(model, "kural").metadata["secenekler"]
    if not isinstance(model, YumusakAgac):
        secenek(soz("an arm"), kol, [ad for ad in kurallar if ad not in ekler])
        return replace(model, kural=kol)
    if kol in SIFIRDAN and kol not in ekler:
        return YumusakAgac(derinlik=model.derinlik, tur=model.tur, ayirmali=kol != "sifirdan")
    ad, iki_nokta, j = kol.partition(":")
    if ad not in (*kurallar, *ekler):
        secenek(soz("an arm"), kol, (*SIFIRDAN, *kurallar, *ekler))
    try:
        oynatma = kesir(j) if iki_nokta else model.oynatma
    except ValueError:
        raise GirdiHatasi("arm {kol!r} needs a number after the colon", kol=kol) from None
    return replace(model, kural=ekler.get(ad, ad), oynatma=oynatma)


def calis(
    ad: str,
    kumeler: Sequence[Kume],
    kollar: Sequence[str | Kural] | None = None,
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
    secenek(soz("the study"), ad, CALISMALAR)
    modeller = CALISMALAR[ad].modeller(kollar, {}, **ayarlar)
    karsi = CALISMALAR[ad].karsisi(modeller)
    return karsilastir(
        kumeler, modeller, protokol, karsi=karsi, havuz=havuz, kayit=kayit, ilerleme=ilerleme
    )
