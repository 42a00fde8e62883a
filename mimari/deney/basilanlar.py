"""The lines that a typed copy prints, against the lesson's three tables."""

from collections.abc import Iterator
from difflib import get_close_matches

from mimari.ortak import Bulgu, soz

BASILAN = "basilan"  # how the worker's findings about printing begin
TABLOLAR = {"tablo 1": 2, "tablo 2": 1, "tablo 3": 2}  # with the lines printed before each loop


class Basilanlar:
    """The right lines must come in order. One that is like none of them is the student's own."""

    def __init__(self, tablolar: Iterator[list[str]]) -> None:
        self.tablolar = zip(TABLOLAR, tablolar)  # each is worked out only when it is needed
        self.ad = next(iter(TABLOLAR))
        self.dogrular: list[str] = []
        self.gelenler: list[str] = []
        self.bitenler: list[str] = []
        self.fazlalar = 0

    def al(self, bulgu: Bulgu) -> list[Bulgu]:
        """Take a line, an error or the end; return a finding if that settles a table."""
        if bulgu.ad.endswith("bitti"):
            yarim = len(self.gelenler) > TABLOLAR[self.ad] or (self.gelenler and bulgu.ornek)
            return [self._farkli(bulgu.ornek or "", "")] if yarim else []
        if not self.dogrular:
            self.ad, self.dogrular = next(self.tablolar, (self.ad, []))
        if bulgu.neden:
            return [Bulgu(self.ad, bulgu.neden)]
        yer, satir = bulgu.ornek
        if [satir] == self.dogrular[len(self.gelenler) :][:1]:
            self.gelenler.append(satir)
        elif satir not in self.bitenler and get_close_matches(satir, self.dogrular, 1, 0.6):
            return [self._farkli(yer, satir)]
        else:
            self.fazlalar += 1
            return []
        if self.gelenler != self.dogrular:
            return []
        self.bitenler += self.gelenler
        self.dogrular, self.gelenler = [], []
        return [Bulgu(self.ad)]

    def _farkli(self, yer: str, satir: str) -> Bulgu:
        no = len(self.gelenler)
        neden = soz("line {no} of the table is {a!r}, but should be {b!r}")
        neden = neden.format(no=no + 1, a=satir, b=self.dogrular[no])
        return Bulgu(self.ad, f"{yer}: {neden}" if yer else neden)
