"""A mark rests on evidence: a name that we did not find is no mistake, if the student did write it.

The worker only reports the names that it lacked. Here we look for them in what was handed in.
"""

import math
import os
from collections.abc import Collection, Iterable, Iterator, Sequence
from contextlib import suppress

from mimari.ogrenci.bulgu import Bulgu, Eksik, Karne
from mimari.ogrenci.okuma.deyim import Deyim
from mimari.ogrenci.okuma.kaynak import Dosya, Kaynak, icerikten_oku
from mimari.ogrenci.sinirlar import KOD_MB, METIN_KB
from mimari.ortak import soz


def kanitla(karne: Karne, deyimler: Sequence[Deyim], istenenler: Collection[str]) -> Karne:
    """Take the mark off each finding that lacked a name which one of these statements sets.

    `istenenler` are the names that the student is asked to write.
    """

    def nedenler(eksikler: Iterable[Eksik]) -> Iterator[tuple[str, str]]:
        for eksik in eksikler:
            for deyim in deyimler:
                if _yazar(deyim, eksik, istenenler):
                    yield eksik.ad, _cumle(deyim, eksik)

    bulgular = []
    for bulgu in karne.bulgular:
        if bulunan := next(nedenler(bulgu.eksikler), None):
            bulgu = Bulgu(bulgu.ad, None, bulunan[1])
        bulgular.append(bulgu)
    if bulunan := next(nedenler(karne.yazilmayanlar), None):
        bulgular.append(Bulgu(bulunan[0], None, bulunan[1]))
    return karne._replace(bulgular=bulgular)


def ananlari_oku(dosyalar: Iterable[Dosya], adlar: Collection[str]) -> Iterator[Kaynak]:
    """Those of these files that hold one of these names, and that are code by name or content."""
    if not adlar:
        return
    for dosya in dosyalar:
        kod_adli = not {".py", ".ipynb"}.isdisjoint(map(str.lower, dosya.ad.suffixes))
        metin = _oku(dosya, KOD_MB * 2**20 if kod_adli else METIN_KB * 2**10)
        if any(ad in metin or not ad.isascii() for ad in adlar):  # JSON may escape other letters
            kaynak = icerikten_oku(dosya, metin.encode())
            if kod_adli or not kaynak.hata:
                yield kaynak


def _oku(dosya: Dosya, en_cok: int) -> str:
    """Without the bytes that are not UTF-8 text, so that its code shows in any encoding."""
    with suppress(OSError):
        if os.path.getsize(dosya.yol) <= en_cok:
            with open(dosya.yol, "rb") as akim:
                return akim.read(en_cok).replace(b"\0", b"").decode(errors="ignore")
    return ""


def _yazar(deyim: Deyim, eksik: Eksik, istenenler: Collection[str]) -> bool:
    """Does it set that name, to something other than what we found there?"""
    if deyim.bos_tanim or deyim.yer == eksik.yerine:
        return False
    if deyim.aktarma and (eksik.yerine or eksik.ad in istenenler):  # to import is not to write
        return False
    if "*" in deyim.baglar and "math" in deyim.moduller and hasattr(math, eksik.ad):
        return True
    return eksik.ad in deyim.baglar


def _cumle(deyim: Deyim, eksik: Eksik) -> str:
    yer = deyim.yer if deyim.dugum else deyim.hucre
    if eksik.yerine:
        kalip = soz("{ad} is set at {yer}, but the one that counts comes from {yerine}")
        return kalip.format(ad=eksik.ad, yer=yer, yerine=eksik.yerine)
    kalip = soz(
        "{ad} is set at {yer}, but that does not reach the code that we run; put it at the top "
        "level of the work itself"
    )
    return kalip.format(ad=eksik.ad, yer=yer)
