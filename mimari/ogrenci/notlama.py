"""Hand each file of homework, or each typed copy, to a worker of its own."""

from collections.abc import Callable, Sequence
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing
from typing import Any, TypeVar

from mimari.ogrenci.bekci import Bekci
from mimari.ogrenci.bulgu import Karne
from mimari.ogrenci.hatalar import KodHatasi
from mimari.ogrenci.kaynak import Kaynak
from mimari.ogrenci.kopya import kopyayi_denetle
from mimari.ogrenci.kopya_dosyalari import Kopya
from mimari.ogrenci.metin import ADLAR
from mimari.ogrenci.odev import odevi_denetle
from mimari.ortak import GirdiHatasi, Ilerleme, calistir, dilde, soz
from mimari.ortak.parmak_izi import degistirilmis

Is = TypeVar("Is")
T = TypeVar("T")


def ders_degismemis_olmali() -> None:
    """The right values come from the five modules."""
    if degistirilmis("ders"):
        raise GirdiHatasi(
            "the package was changed: its five lesson modules are not the shipped ones, so they "
            "can judge nothing; undo the edit, or run this from a fresh copy of mimari"
        )


def hepsini_notla(
    notla: Callable[[Bekci, Is], T],
    isler: Sequence[Is],
    surec: int,
    ilerleme: Ilerleme | None,
    dogrusu: Callable[[str], Any] | None = None,
) -> list[T]:
    """At most `surec` at a time. For copies, `dogrusu` gives a name's cases or a table's lines."""

    def dilinde_notla(is_: Is) -> T:
        with dilde(bekci.dil):
            return notla(bekci, is_)

    with ThreadPoolExecutor(surec) as yurutucu, closing(Bekci(dogrusu)) as bekci:
        if dogrusu:
            bekci.onceden_yanitla([*ADLAR, "tablo 1"])
        return calistir(dilinde_notla, isler, yurutucu, ilerleme)


def odevi_notla(bekci: Bekci, kaynak: Kaynak) -> Karne:
    if kaynak.hata:
        return Karne([], [], str(kaynak.hata))
    return _isciyle(bekci, odevi_denetle, kaynak)


def kopyayi_notla(bekci: Bekci, kopya: Kopya) -> Karne:
    karne = _isciyle(bekci, kopyayi_denetle, kopya)
    if kopya.disaridakiler:
        liste = ", ".join(kopya.disaridakiler)
        karne.notlar.append(soz("No part of the lesson, so not run: {liste}.", liste=liste))
    if not (karne.bulgular or karne.neden):
        return karne._replace(neden=kopyasiz(kopya.kaynaklar))
    return karne


def kopyasiz(kaynaklar: Sequence[Kaynak]) -> str:
    """Why these files hold no copy."""
    for kaynak in kaynaklar:
        if kaynak.hata:
            return str(kaynak.hata)
    kalip = soz("{liste}: none of the lesson's names is here; start with TOHUM, as the text does")
    return kalip.format(liste=", ".join(kaynak.yol for kaynak in kaynaklar))


def _isciyle(bekci: Bekci, islev: Callable[..., Karne], *girdiler: Any) -> Karne:
    try:
        return bekci.calistir(islev, *girdiler)
    except KodHatasi as hata:
        return Karne([], [], str(hata))
    except RecursionError:  # from pickle
        return Karne([], [], soz("an expression is nested too deeply; split it into several"))
