"""The panels that a view of the page is made of."""

from collections.abc import Callable
from dataclasses import replace
from typing import Any

from mimari.sunum import svg
from mimari.sunum.grafik import Grafik

GRAFIK_ENI = 270  # a chart's plotting area, in a card

Islev = Callable[[Any], Any]  # from its view's `Sahne`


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
