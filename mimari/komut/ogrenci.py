"""What ayikla and alistirma do."""

from collections.abc import Callable, Generator, Iterator
from dataclasses import replace
from functools import partial
from pathlib import Path
from typing import Any

from mimari.deney.kosum import Ayar
from mimari.komut import ders
from mimari.komut.istek import Istek
from mimari.ogrenci import notlama, sinif
from mimari.ogrenci.bos_odev import bos_odev
from mimari.ogrenci.bulgu import Karne, Teslim
from mimari.ogrenci.kaynak import Kaynak, kaynak_oku
from mimari.ogrenci.kopya_dosyalari import kopyalari_bul
from mimari.ogrenci.kopya_ornekleri import ornekler
from mimari.ogrenci.metin import TABLOLAR
from mimari.ogrenci.teslim import dosyalari_bul, odevler
from mimari.ortak import GirdiHatasi, butun_yaz, soz, tirnakla
from mimari.sunum import ogrenci_tablolari as tablo
from mimari.sunum.rapor import Parca, Uyari
from mimari.sunum.sinif_tablolari import kopya_ozeti, odev_ozeti
from mimari.sunum.tablo import Tablo, metin, yazilan_tablosu


def ayikla(istek: Istek) -> Iterator[Parca]:
    notlama.ders_degismemis_olmali()
    yield {"tohum": istek.kur(Ayar).tohum}
    dogrusu = partial(_dogrusu, istek)
    if istek.al("ozet"):
        yield from _sinifi_notla(istek, sinif.kopyalari_notla, kopya_ozeti, dogrusu)
        return
    verilenler, bulunanlar = yield from _kaynaklar(istek)
    kopyalar = kopyalari_bul(verilenler + bulunanlar)
    if len(kopyalar) > 1:
        ilk, ikinci = (kopya.kaynaklar[0].yol for kopya in kopyalar[:2])
        raise GirdiHatasi(
            "{ilk} and {ikinci} belong to different copies; give one at a time, or add --ozet "
            "for a row each",
            ilk=ilk,
            ikinci=ikinci,
        )
    if kopyalar:
        [karne] = notlama.hepsini_notla(notlama.kopyayi_notla, kopyalar, 1, None, dogrusu)
    else:
        karne = Karne([], [], notlama.kopyasiz(verilenler + bulunanlar))
    yield tablo.ayiklama_tablosu(karne)
    yield Uyari(durum=0 if karne.gecti else 1)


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


def alistirma(istek: Istek) -> Iterator[Parca]:
    yol = istek.al("yaz")
    if bool(istek.al("dosyalar")) == (yol is not None):
        raise GirdiHatasi("give either --yaz FILE, or the files to check")
    if yol is not None:
        yield _bos_odev_yaz(yol)
        return
    notlama.ders_degismemis_olmali()
    if istek.al("ozet"):
        yield from _sinifi_notla(istek, sinif.odevleri_notla, odev_ozeti)
        return
    verilenler, bulunanlar = yield from _kaynaklar(istek)
    kaynaklar = verilenler + (odevler(bulunanlar) or bulunanlar)
    karneler = notlama.hepsini_notla(notlama.odevi_notla, kaynaklar, istek.surec, istek.ilerleme)
    yield tablo.alistirmalar_tablosu({k.yol: karne for k, karne in zip(kaynaklar, karneler)})
    yield Uyari(durum=0 if all(karne.gecti for karne in karneler) else 1)


def _sinifi_notla(
    istek: Istek,
    notlayici: sinif.Notlayici,
    ozetle: Callable[[list[Teslim]], Tablo],
    dogrusu: Callable[[str], Any] | None = None,
) -> Iterator[Parca]:
    ogrenciler = sinif.ogrencileri_bul(istek.al("dosyalar"))
    yield {"dosyalar": [yol for ogrenci in ogrenciler for yol in ogrenci.kodlar]}
    notla = partial(sinif.ogrenciyi_notla, notla=notlayici)
    sonuclar = notlama.hepsini_notla(notla, ogrenciler, istek.surec, istek.ilerleme, dogrusu)
    teslimler = sinif.yardimcilar_haric([teslim for sonuc in sonuclar for teslim in sonuc])
    yield ozetle(teslimler)
    yield Uyari(durum=0 if all(teslim.karne.gecti for teslim in teslimler) else 1)


def _bos_odev_yaz(yol: str) -> Tablo:
    if Path(yol).exists():
        raise GirdiHatasi("{yol} already exists; choose another name", yol=yol)
    butun_yaz(Path(yol), bos_odev(defter=yol.lower().endswith(".ipynb")))
    ipucu = soz("Fill it in, and check it with: alistirma {yol}", yol=tirnakla(yol))
    return yazilan_tablosu(yol, ipucu)


def _kaynaklar(istek: Istek) -> Generator[Parca, None, tuple[list[Kaynak], list[Kaynak]]]:
    """The files that were named, and the code in the folders that were."""
    verilenler, kodlar, kalanlar = dosyalari_bul(istek.al("dosyalar"))
    if kalanlar:
        yield Uyari(soz("not Python, so not checked: {liste}", liste=", ".join(kalanlar)))
    yield {"dosyalar": verilenler + kodlar}
    return list(map(kaynak_oku, verilenler)), list(map(kaynak_oku, kodlar))
