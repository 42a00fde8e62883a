"""A class, as it is handed in: every student gets a row, and one that has no mark gets a reason."""

import os
from collections.abc import Callable, Iterator, Sequence
from typing import NamedTuple

from mimari.ogrenci import notlama, teslim
from mimari.ogrenci.bekci import Bekci
from mimari.ogrenci.bulgu import Karne, Teslim
from mimari.ogrenci.gereksinim import sadelestir
from mimari.ogrenci.kaynak import Kaynak, kaynak_oku
from mimari.ogrenci.kopya_dosyalari import kopyalari_bul
from mimari.ortak import GirdiHatasi, genislet, soz

ARSIVLER = (".zip", ".rar", ".7z", ".tar", ".gz", ".tgz", ".bz2", ".xz")
EN_COK_AD = 5  # files that a reason names

Notlayici = Callable[[Bekci, list[Kaynak]], Iterator[tuple[str, Karne]]]


class Ogrenci(NamedTuple):
    ad: str
    yol: str
    kodlar: list[str]
    kalanlar: list[str]  # the other files


def ogrencileri_bul(yollar: Sequence[str]) -> list[Ogrenci]:
    """The entries of one folder. Of several paths, each is a student."""
    yollar = list(dict.fromkeys(genislet(yollar)))
    sinif = len(yollar) == 1 and os.path.isdir(yollar[0])
    ogrenciler = []
    for yol in teslim.girdiler(yollar[0]) if sinif else yollar:
        ad = os.path.basename(os.path.normpath(yol))
        if os.path.isdir(yol):
            dosyalar = list(teslim.gez(yol))
        elif sinif:
            dosyalar = [yol]
        elif os.path.isfile(yol):  # it was named, so it is code whatever it is called
            ogrenciler.append(Ogrenci(yol, yol, [yol], []))
            continue
        else:
            raise GirdiHatasi("{yol}: no such file, and no folder of Python files", yol=yol)
        kodlar = [dosya for dosya in dosyalar if teslim.kod_mu(dosya) and os.path.isfile(dosya)]
        ogrenciler.append(Ogrenci(ad, yol, kodlar, [u for u in dosyalar if u not in kodlar]))
    if not ogrenciler:
        raise GirdiHatasi("{yol} is empty; put each student's folder or file in it", yol=yollar[0])
    return ogrenciler


def ogrenciyi_notla(bekci: Bekci, ogrenci: Ogrenci, notla: Notlayici) -> list[Teslim]:
    """A row for each piece of work that the student has handed in."""
    kaynaklar = list(map(kaynak_oku, ogrenci.kodlar))
    karneler = list(notla(bekci, kaynaklar)) if kaynaklar else []
    ekler = []
    if len(karneler) > 1:
        kalip = soz("{n} pieces of work were handed in, and each has a row: {liste}")
        ekler.append(kalip.format(n=len(karneler), liste=_adlari([yol for yol, _ in karneler])))
    arsivler = [yol for yol in ogrenci.kalanlar if yol.lower().endswith(ARSIVLER)]
    if arsivler:
        kalip = soz("there is an archive, which was not opened; unpack it: {liste}")
        ekler.append(kalip.format(liste=_adlari(arsivler)))
    if not karneler:
        karneler = [(ogrenci.yol, Karne([], [], _kodsuz(ogrenci)))]
    moduller = {modul for kaynak in kaynaklar for modul in kaynak.moduller}
    return [Teslim(ogrenci.ad, yol, _orneksiz(karne), ekler, moduller) for yol, karne in karneler]


def yardimcilar_haric(teslimler: Sequence[Teslim]) -> list[Teslim]:
    """A file with no work in it is no student, if one beside it imports it."""
    aktarilanlar = set()
    for verilen in teslimler:
        klasor = os.path.dirname(verilen.dosya)
        aktarilanlar |= {os.path.join(klasor, f"{modul}.py") for modul in verilen.moduller}
    return [u for u in teslimler if u.karne.bulgular or u.dosya not in aktarilanlar]


def odevleri_notla(bekci: Bekci, kaynaklar: list[Kaynak]) -> Iterator[tuple[str, Karne]]:
    """Where no file holds an answer, the likeliest one says why."""
    ilki = min(kaynaklar, key=lambda k: ("odev" not in sadelestir(k.ad), k.hata is None))
    for kaynak in teslim.odevler(kaynaklar) or [ilki]:
        yield kaynak.yol, notlama.odevi_notla(bekci, kaynak)


def kopyalari_notla(bekci: Bekci, kaynaklar: list[Kaynak]) -> Iterator[tuple[str, Karne]]:
    kopyalar = kopyalari_bul(kaynaklar)
    for kopya in kopyalar:
        yield kopya.kaynaklar[0].yol, notlama.kopyayi_notla(bekci, kopya)
    if not kopyalar:
        yield kaynaklar[0].yol, Karne([], [], notlama.kopyasiz(kaynaklar))


def _kodsuz(ogrenci: Ogrenci) -> str:
    if not ogrenci.kalanlar:
        return soz("the folder is empty")
    kalip = soz("no file ends in .py or .ipynb; if one of these is code, rename it: {liste}")
    digerleri = [yol for yol in ogrenci.kalanlar if not yol.lower().endswith(ARSIVLER)]
    if digerleri:
        return kalip.format(liste=_adlari(digerleri))
    return soz("no file ends in .py or .ipynb")


def _adlari(yollar: Sequence[str]) -> str:
    adlar = [os.path.basename(yol) for yol in yollar]
    if len(set(adlar)) < len(adlar):
        adlar = list(yollar)
    if len(adlar) > EN_COK_AD:
        adlar[EN_COK_AD:] = ["..."]
    return ", ".join(adlar)


def _orneksiz(karne: Karne) -> Karne:
    """A summary shows no example, and a large class need not keep them."""
    return karne._replace(bulgular=[bulgu._replace(ornek=None) for bulgu in karne.bulgular])
