"""Which statements a name needs. This decides what is waited for and blamed, never what is run."""

import builtins
from collections import defaultdict
from collections.abc import Iterable, Sequence

from mimari.ogrenci.okuma.deyim import Deyim


class Gereksinim:
    """The statements of one program, all its files together."""

    def __init__(self, deyimler: Sequence[Deyim]) -> None:
        self.deyimler = deyimler
        self.tanimlar: dict[str, list[Deyim]] = defaultdict(list)
        sabit_adlar = set()  # a call such as math.exp(u) changes nothing of theirs
        for deyim in deyimler:
            if deyim.tanim or deyim.aktarma:
                sabit_adlar |= deyim.baglar
            if deyim.tanim:
                self.tanimlar[min(deyim.baglar)].append(deyim)
        self.yazanlar: dict[str, list[Deyim]] = defaultdict(list)
        for deyim in deyimler:
            degisenler = {ad for u in self.cagrilanlar(deyim) for ad in u.degistirir}
            for ad in deyim.baglar | (degisenler - sabit_adlar):
                if deyim.tanim:  # it replaces whatever its file gave that name before
                    self.yazanlar[ad] = [u for u in self.yazanlar[ad] if u.dosya != deyim.dosya]
                self.yazanlar[ad].append(deyim)

    def cagrilanlar(self, deyim: Deyim) -> list[Deyim]:
        """The statement, and the student's functions that it may call. A definition runs none."""
        if deyim.tanim:
            return []
        bulunanlar = [deyim]
        for bulunan in bulunanlar:
            for ad in sorted(bulunan.okur | bulunan.alir):
                bulunanlar += [t for t in self.tanimlar.get(ad, ()) if t not in bulunanlar]
        return bulunanlar

    def gerekenler(self, adlar: Iterable[str], deyimler: Iterable[Deyim] = ()) -> list[Deyim]:
        """All that these names and statements rest on, in the program's order."""
        bulunanlar = set(deyimler)
        arananlar = list(adlar)
        for deyim in bulunanlar:
            arananlar += self._dayandiklari(deyim)
        while arananlar:
            for deyim in self.yazanlar.get(arananlar.pop(), ()):
                if deyim not in bulunanlar:
                    bulunanlar.add(deyim)
                    arananlar += self._dayandiklari(deyim)
        return [deyim for deyim in self.deyimler if deyim in bulunanlar]

    def _dayandiklari(self, deyim: Deyim) -> list[str]:
        adlar = list(deyim.okur | deyim.alir)
        if any(ad not in self.yazanlar and not hasattr(builtins, ad) for ad in deyim.okur):
            adlar.append("*")  # only a `from … import *` can bind it
        return adlar
