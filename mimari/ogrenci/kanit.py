"""A name that we did not find is no mistake, if the work's own text sets it.

That text is the work's statements, and its cells that are not run. No other file is evidence.
"""

import math
from collections.abc import Mapping
from typing import NamedTuple

from mimari.ogrenci.calistirma.program import Program
from mimari.ogrenci.hatalar import Yer
from mimari.ogrenci.kopya.metin import ADLAR
from mimari.ogrenci.odev.ornekler import ALISTIRMALAR
from mimari.ogrenci.okuma.defter import DOSYAYA_YAZANLAR
from mimari.ogrenci.okuma.deyim import Deyim
from mimari.ogrenci.okuma.kaynak import Kaynak
from mimari.ortak import Sozler, soz

NEDENLER: Sozler = {
    "ezilen": "{ad} is set at {yer}, but the one that counts comes from {yerine}",
    "calismayan": "{ad} is set at {yer}, which is not run",
    "yazi": "{ad} is set at {yer}, which is not run, since it is not a plain code cell",
    "dosyaya": "{ad} is set at {yer}, but %%writefile only saves that code; hand in the file "
    "that it writes, or import that in a later cell, as in: from odev import *",
    "yukleyen": "{ad} may be set by %run or %load at {yer}, which is not run; use import instead",
}


class Kanit(NamedTuple):
    neden: str  # a key of NEDENLER
    yer: Yer | str
    yerine: Yer | str = ""  # what took the name afterwards

    def cumle(self, ad: str) -> str:
        return soz(NEDENLER[self.neden], ad=ad, yer=self.yer, yerine=self.yerine)


def kanit_bul(program: Program, ad: str) -> Kanit | None:
    """For a name that is missing, or that holds nothing of the student's."""
    atayan = program.atayan(ad)
    for deyim in _kendi_deyimleri(program):
        if _yazar(deyim, ad, atayan) and deyim not in program.engeller:
            if (deyim, ad) not in program.degisimler:  # as under `if __name__ == "__main__"`
                return Kanit("calismayan", deyim.yeri(ad))
            if atayan:
                return Kanit("ezilen", deyim.yeri(ad), atayan.yer)
    return yazidaki(program.kaynak, ad, atayan) or yukleyen(program.kaynak)


def yazidaki(kaynak: Kaynak, ad: str, atayan: Deyim | None = None) -> Kanit | None:
    """It stands in a cell that is not run."""
    for deyim, komut in kaynak.yazilar.items():
        if _yazar(deyim, ad, atayan):
            return Kanit("dosyaya" if komut in DOSYAYA_YAZANLAR else "yazi", deyim.hucre)
    return None


def yukleyen(kaynak: Kaynak) -> Kanit | None:
    """A `%run` or `%load` line may have set any name."""
    return Kanit("yukleyen", kaynak.yukleyenler[0]) if kaynak.yukleyenler else None


def ortak_cumle(ad: str, kanitlar: Mapping[str, Kanit]) -> str:
    """Exercises that have the same cause share one sentence, with all their places."""
    ortaklar = [kanit for kanit in kanitlar.values() if kanit.neden == kanitlar[ad].neden]
    yer = "; ".join(dict.fromkeys(str(kanit.yer) for kanit in ortaklar))
    yerine = "; ".join(dict.fromkeys(str(kanit.yerine) for kanit in ortaklar))
    ozne = soz("each of these answers") if len(ortaklar) > 1 else ad
    return Kanit(kanitlar[ad].neden, yer, yerine).cumle(ozne)


def _kendi_deyimleri(program: Program) -> list[Deyim]:
    """The work's own; and of what it imports, the functions and its `%%writefile` cells."""
    yazilar = {deyim.metin for deyim in program.kaynak.yazilar}
    hepsi = program.gereksinim.deyimler
    return [u for u in hepsi if u.dosya == program.kaynak.yol or u.tanim or u.metin in yazilar]


def _yazar(deyim: Deyim, ad: str, atayan: Deyim | None = None) -> bool:
    """Does it set that name? What we found there does not, nor does the starter's function."""
    mathin = "*" in deyim.baglar and "math" in deyim.moduller and hasattr(math, ad)
    if deyim.bos_tanim or not (ad in deyim.baglar or mathin):
        return False
    if deyim.aktarma and (atayan or ad in ALISTIRMALAR or ad in ADLAR):  # to import is not to write
        return False
    return atayan is None or deyim.metin != atayan.metin
