"""Mark homework files, each in a guarded worker, so that one can hang or crash alone."""

from collections.abc import Sequence
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing
from functools import partial

from mimari.deney.alistirmalar import ALISTIRMALAR
from mimari.deney.bekci import Bekci, Isci
from mimari.ortak import Bulgu
from mimari.ortak.ayar import GirdiHatasi
from mimari.ortak.dil import dilde, soz
from mimari.ortak.ek import Ek
from mimari.ortak.paralel import Ilerleme, calistir

SURE = 5.0  # seconds for a file to load, and for each of its exercises
NOT = "not"  # a finding that is about no exercise: a statement that failed as the file loaded


Sonuc = tuple[list[Bulgu], list[str]]  # a finding for each exercise, and the notes


def odevleri_denetle(yollar: Sequence[str], surec: int, ilerleme: Ilerleme | None) -> list[Sonuc]:
    with ThreadPoolExecutor(surec) as yurutucu, closing(Bekci()) as bekci:
        return calistir(partial(_bulgular, bekci), yollar, yurutucu, ilerleme)


def _bulgular(bekci: Bekci, yol: str) -> Sonuc:
    """After an exercise that hangs, a new worker takes up the rest."""
    bulgular: dict[str, Bulgu] = {}
    notlar = []
    with dilde(bekci.dil):
        while not bekci.kapali and (kalanlar := [ad for ad in ALISTIRMALAR if ad not in bulgular]):
            for bulgu in bekci.dinle(_denetle, yol, kalanlar, SURE):
                bulgu = bulgu._replace(neden=bulgu.neden.removeprefix(f"{yol}, "))
                if not bulgu.ad:  # the file did not load
                    bulgular = {ad: bulgu._replace(ad=ad) for ad in ALISTIRMALAR}
                elif bulgu.ad == NOT:
                    notlar.append(bulgu.neden)
                else:
                    bulgular[bulgu.ad] = bulgu
    return list(bulgular.values()), list(dict.fromkeys(notlar))


def _denetle(isci: Isci, yol: str, adlar: list[str], sure: float) -> None:
    isci.basla("", sure)
    try:
        ek = Ek(yol, hosgorulu=True)
        yazilanlar = list(ek)
    except (GirdiHatasi, OSError) as hata:
        return isci.bildir("", str(hata))
    for notu in ek.notlar:
        isci.bildir(NOT, notu)
    for ad in adlar:
        isci.basla(ad, sure)
        if ad in yazilanlar:
            isci.bildir(*ALISTIRMALAR[ad].dene(ek[ad]))
        else:
            isci.bildir(ad, soz("not written yet"))
