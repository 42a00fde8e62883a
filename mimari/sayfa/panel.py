"""What a view of the page is made of: its panels, and the training states that it keeps."""

from collections.abc import Callable, Hashable
from dataclasses import replace
from threading import Lock
from typing import Any, Generic, TypeVar

from mimari.sunum import svg
from mimari.sunum.grafik import Grafik

GRAFIK_ENI = 270  # a chart's plotting area, in a card
EN_COK_DURUM = 128

Islev = Callable[[Any], Any]  # from its view's `Sahne`
Durum = TypeVar("Durum")


class Paneller:
    """One view's panels, in the order in which the page asks for them.

    A panel that returns a figure gets a card of its own. One that returns a dict is drawn by the
    script that `CIZERLER`, in web/dongu.js, has under its name.
    """

    def __init__(self) -> None:
        self.islevler: dict[str, Islev] = {}
        self.ilgisizler: dict[str, tuple[str, ...]] = {}

    def ekle(self, *ilgisizler: str, istenince: bool = False) -> Callable[[Islev], Islev]:
        """`ilgisizler` are the settings that the panel does not depend on. With `istenince` it is
        never shown, and is drawn only when it is to be saved."""

        def kaydet(islev: Islev) -> Islev:
            self.islevler[islev.__name__] = islev
            if not istenince:
                self.ilgisizler[islev.__name__] = ilgisizler
            return islev

        return kaydet

    def ciz(self, ad: str, sahne: Any) -> Any:
        icerik = self.islevler[ad](sahne)
        if isinstance(icerik, Grafik):
            icerik = replace(icerik, genislik=GRAFIK_ENI)
        return icerik if isinstance(icerik, dict | str) else svg.sayfa([icerik])


class Bellek(Generic[Durum]):
    """A state that is stored is never changed. One that is forgotten is trained again."""

    def __init__(self) -> None:
        self.durumlar: dict[Hashable, Durum] = {}
        self.kilit = Lock()

    def en_yakin(self, anahtar: Callable[[int], Hashable], tur: int) -> Durum | None:
        """The latest state at or before this epoch."""
        adaylar = (self.durumlar.get(anahtar(t)) for t in range(tur, -1, -1))
        with self.kilit:
            return next(filter(None, adaylar), None)

    def sakla(self, anahtar: Hashable, durum: Durum) -> Durum:
        with self.kilit:
            self.durumlar.pop(anahtar, None)
            self.durumlar[anahtar] = durum
            if len(self.durumlar) > EN_COK_DURUM:
                del self.durumlar[next(iter(self.durumlar))]
        return durum
