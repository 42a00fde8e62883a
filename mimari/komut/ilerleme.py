"""The line on a terminal that shows how many jobs are done."""

import sys
import time

from mimari.ortak import soz


class IlerlemeSatiri:
    """Call it with (jobs done, jobs in all). It erases itself when they are equal."""

    def __init__(self) -> None:
        self.ilk_an = time.monotonic()
        self.yazilan = 0

    def __call__(self, biten: int, toplam: int) -> None:
        if biten == toplam:
            self.sil()
        elif biten == 0:
            self.ilk_an = time.monotonic()
            self._yaz(f"0/{toplam}")
        else:
            kalan = round((time.monotonic() - self.ilk_an) * (toplam - biten) / biten)
            sure = soz("about {sure} left", sure=f"{kalan // 60}:{kalan % 60:02}")
            self._yaz(f"{biten}/{toplam}, {sure}")

    def sil(self) -> None:
        if self.yazilan:
            self._yaz("")

    def _yaz(self, metin: str) -> None:
        if sys.stderr and sys.stderr.isatty():
            print(f"\r{metin:{self.yazilan}}\r", end="", file=sys.stderr, flush=True)
            self.yazilan = len(metin)
