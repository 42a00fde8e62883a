"""The article's four studies. All that is particular to one is in its `Calisma`."""

import json
from collections.abc import Mapping, Sequence
from concurrent.futures import Executor
from dataclasses import dataclass, replace
from importlib.resources import files
from os import PathLike
from typing import Any

from mimari.buyume.buyuyen_ag import BuyuyenAg
from mimari.buyume.calisma.protokol import Karsilastirma, Protokol, karsilastir
from mimari.buyume.kurallar import Kural, kural_adi
from mimari.buyume.okuma.kume import Kume
from mimari.buyume.omni_agac import OmniAgac
from mimari.buyume.yumusak_agac import BUYUME_AYARLARI, YumusakAgac
from mimari.ortak import GirdiHatasi, Ilerleme, dogrula, kesir, secenek, soz
from mimari.ortak.ayar import bildirimler

SIFIRDAN = ("sifirdan", "sifirdan-ayirmali")
KOLUN_AYARLARI = ("buyume", "kural", "oynatma", "tohum")  # an arm or a fold sets these

Yayimlanan = dict[str, tuple[float, float | None]]  # data set → (mean accuracy, mean size)


@dataclass(frozen=True)
class Calisma:
    konu: str
    model: Any  # with the article's settings
    kollar: tuple[str, ...]
    veriler: tuple[str, ...] = ("iris", "wine")
    karsi: str = "oynatma"  # the arm that the others are tested against
    izlenen: tuple[str, ...] = ("kayip",)  # the curves that its figure follows

    @property
    def ayarlar(self) -> list[str]:
        """The model's settings that a user may change for the whole study."""
        return [ad for ad in bildirimler(self.model) if ad not in KOLUN_AYARLARI]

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


CALISMALAR = {
    "seviye": Calisma(
        "grow a soft tree a level at a time",
        model=YumusakAgac(buyume="seviye"),
        kollar=("sifirdan", "tam", "oynatma", "ayna"),
    ),
    "yaprak": Calisma(
        "grow a soft tree a leaf at a time",
        model=YumusakAgac(buyume="yaprak", derinlik=6, tur=180),
        kollar=("sifirdan", "tekduze", "oynatma"),
    ),
    "birim": Calisma(
        "grow a network a hidden unit at a time",
        model=BuyuyenAg(),
        kollar=("rastgele", "artik"),
        karsi="rastgele",
        izlenen=("hata", "boyut"),
    ),
    "bolme": Calisma(
        "choose the kind of split at each node of a tree",
        model=OmniAgac(),
        kollar=("dogruluk", "test"),
        veriler=("cancer",),
        karsi="dogruluk",
        izlenen=(),
    ),
}


def yayimlanan(ad: str, model: Any) -> Yayimlanan:
    """The article's figures for the arm that has exactly this model's settings, if any has."""
    makale = json.loads((files("mimari.buyume.calisma") / "makale.json").read_bytes())[ad]
    for kol, onlarinki in CALISMALAR[ad].modeller(list(makale), {}).items():
        if onlarinki.get_params() == model.get_params():
            return dict(makale[kol])
    return {}


def _kol(model: Any, kol: str, ekler: Mapping[str, Kural]) -> Any:
    kurallar = bildirimler(model)["kural"]["secenekler"]
    if not isinstance(model, YumusakAgac):
        secenek(soz("an arm"), kol, [ad for ad in kurallar if ad not in ekler])
        return replace(model, kural=kol)
    if kol in SIFIRDAN and kol not in ekler:
        buyumeyen = {ad: getattr(YumusakAgac, ad) for ad in ("buyume", *BUYUME_AYARLARI)}
        return replace(model, **buyumeyen, ayirmali=kol != "sifirdan")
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

    `ayarlar` are the model's settings, such as `derinlik` or `tur`, that differ from the article's.
    """
    secenek(soz("the study"), ad, CALISMALAR)
    modeller = CALISMALAR[ad].modeller(kollar, {}, **ayarlar)
    nasil: dict[str, Any] = {"havuz": havuz, "kayit": kayit, "ilerleme": ilerleme}
    return karsilastir(kumeler, modeller, protokol, karsi=CALISMALAR[ad].karsisi(modeller), **nasil)
