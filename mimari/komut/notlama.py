"""What ayikla and alistirma do."""

from collections.abc import Generator, Iterator, Sequence
from dataclasses import replace
from functools import partial
from pathlib import Path
from typing import Any

from mimari.deney.kosum import Ayar
from mimari.komut import ders
from mimari.komut.istek import Istek
from mimari.ogrenci import notlama
from mimari.ogrenci.bulgu import Karne
from mimari.ogrenci.kopya.metin import TABLOLAR
from mimari.ogrenci.kopya.ornekler import ornekler
from mimari.ogrenci.notlama import KOPYA, ODEV, Cins, Teslim
from mimari.ogrenci.odev.bos_odev import bos_odev
from mimari.ogrenci.teslim import sinif
from mimari.ogrenci.teslim.dosyalar import adlari
from mimari.ortak import GirdiHatasi, soz, tirnakla
from mimari.ortak.dosya import butun_yaz, yeni_olmali
from mimari.sunum.ogrenci_tablolari import alistirmalar_tablosu, ayiklama_tablosu
from mimari.sunum.rapor import Parca, Uyari
from mimari.sunum.sinif_tablolari import kopya_ozeti, odev_ozeti
from mimari.sunum.tablo import Tablo, metin, yazilan_tablosu


def ayikla(istek: Istek) -> Iterator[Parca]:
    yield {"tohum": istek.kur(Ayar).tohum}
    teslimler = yield from _teslimleri_bul(istek, KOPYA)
    if len(teslimler) > 1 and not istek.al("ozet"):
        raise GirdiHatasi(
            "{ilk} and {ikinci} belong to different copies; give one at a time, or add --ozet "
            "for a row each",
            ilk=teslimler[0].yol,
            ikinci=teslimler[1].yol,
        )
    dogrusu = partial(_dogrusu, istek)
    karneler = notlama.notla(teslimler, KOPYA, istek.surec, istek.ilerleme, dogrusu)
    if istek.al("ozet"):
        yield kopya_ozeti(teslimler, karneler)
    else:
        yield ayiklama_tablosu(teslimler[0], karneler[0])
    yield _sonuc(karneler)


def alistirma(istek: Istek) -> Iterator[Parca]:
    yol = istek.al("yaz")
    if bool(istek.al("dosyalar")) == (yol is not None):
        raise GirdiHatasi("give either --yaz FILE, or the files to check")
    if yol is not None:
        yield _bos_odev_yaz(yol)
        return
    teslimler = yield from _teslimleri_bul(istek, ODEV)
    karneler = notlama.notla(teslimler, ODEV, istek.surec, istek.ilerleme)
    if istek.al("ozet"):
        yield odev_ozeti(teslimler, karneler)
    else:
        yield alistirmalar_tablosu(teslimler, karneler)
    yield _sonuc(karneler)


def _teslimleri_bul(istek: Istek, cins: Cins) -> Generator[Parca, None, list[Teslim]]:
    notlama.ders_degismemis_olmali()
    if istek.al("ozet"):
        ogrenciler = sinif.sinifi_bul(istek.al("dosyalar"))
    else:
        ogrenciler = sinif.verilenleri_bul(istek.al("dosyalar"))
        if kalanlar := [u for o in ogrenciler for u in o.dosyalar if u not in o.kodlar]:
            yield Uyari(soz("not Python, so not checked: {liste}", liste=adlari(kalanlar)))
        if cins is KOPYA:
            ogrenciler = [sinif.birlestir(ogrenciler)]
    yield {"dosyalar": [dosya.yol for ogrenci in ogrenciler for dosya in ogrenci.kodlar]}
    return [teslim for ogrenci in ogrenciler for teslim in notlama.teslimleri_bul(ogrenci, cins)]


def _sonuc(karneler: Sequence[Karne]) -> Uyari:
    """The exit status, and one line on the modules whose lack left something unmarked."""
    moduller = {bulgu.eksik_modul for karne in karneler for bulgu in karne.bulgular} - {""}
    kalip = soz(
        "some work was not marked, since this machine lacks what it imports: {liste}; install "
        "those that are libraries, and mark it again"
    )
    uyari = kalip.format(liste=", ".join(sorted(moduller))) if moduller else ""
    return Uyari(uyari, 0 if all(karne.gecti for karne in karneler) else 1)


def _dogrusu(istek: Istek, ad: str) -> Any:
    if ad in TABLOLAR:
        return _dersin_tablosu(istek, ad)
    return ornekler(ad, istek.kur(Ayar).tohum)


def _dersin_tablosu(istek: Istek, ad: str) -> list[str]:
    """The lines of one of the three. No pool: it would be forked among the guard's threads."""
    komut = dict(zip(TABLOLAR, (ders.alan, ders.egim, ders.egit)))[ad]
    parcalar = komut(replace(istek, sekilli=False, yurutucu=None, ilerleme=None))
    [dogrusu] = (parca for parca in parcalar if isinstance(parca, Tablo))
    return metin(replace(dogrusu, notlar=[])).splitlines()


def _bos_odev_yaz(yol: str) -> Tablo:
    yeni_olmali(Path(yol))
    butun_yaz(Path(yol), bos_odev(defter=yol.lower().endswith(".ipynb")))
    komut = f"alistirma {tirnakla(yol)}"
    return yazilan_tablosu(yol, soz("Fill it in, and check it with: {komut}", komut=komut), komut)
