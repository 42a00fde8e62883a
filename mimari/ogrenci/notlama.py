"""From a student's files to a mark: find each piece of work, and hand it to a worker."""

from collections.abc import Callable, Collection, Sequence
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing
from typing import Any, NamedTuple

from mimari.ogrenci.bulgu import Karne
from mimari.ogrenci.calistirma.bekci import Bekci
from mimari.ogrenci.calistirma.isci import Isci
from mimari.ogrenci.hatalar import KodHatasi, bizim_isimiz
from mimari.ogrenci.kanit import ananlari_oku, kanitla
from mimari.ogrenci.kopya.denetim import kopyayi_denetle
from mimari.ogrenci.kopya.metin import ADLAR
from mimari.ogrenci.odev.denetim import odevi_denetle
from mimari.ogrenci.odev.ornekler import ALISTIRMALAR
from mimari.ogrenci.okuma.deyim import Deyim
from mimari.ogrenci.okuma.kaynak import Dosya, Kaynak, kaynak_oku
from mimari.ogrenci.teslim.dosyalar import adlari
from mimari.ogrenci.teslim.isler import kopyalari_bul, kopyanin_kaniti, odevin_kaniti, odevleri_bul
from mimari.ogrenci.teslim.sinif import Ogrenci
from mimari.ortak import GirdiHatasi, Ilerleme, calistir, cevrilecek, dilde, soz
from mimari.ortak.parmak_izi import degistirilmis

ARSIVLER = (".zip", ".rar", ".7z", ".tar", ".gz", ".tgz", ".bz2", ".xz")


class Cins(NamedTuple):
    """A kind of work."""

    adlar: Collection[str]  # that the student is asked to write
    isleri_bul: Callable[[Sequence[Kaynak]], list[list[Kaynak]]]
    denetle: Callable[[Isci, Sequence[Dosya]], Karne]
    kaniti: Callable[[Kaynak, Sequence[Kaynak], bool], list[Deyim]]
    yoksa: str  # what is said where the files hold none


ODEV = Cins(
    ALISTIRMALAR,
    odevleri_bul,
    odevi_denetle,
    odevin_kaniti,
    cevrilecek("{liste}: none of the exercises is here; alistirma --yaz writes them"),
)
KOPYA = Cins(
    ADLAR,
    kopyalari_bul,
    kopyayi_denetle,
    kopyanin_kaniti,
    cevrilecek("{liste}: none of the text's names stands at the top level, as they all must"),
)


class Teslim(NamedTuple):
    """One piece of work; or, with a `neden` and no files, a student who has handed in none."""

    ogrenci: Ogrenci
    yol: str
    kaynaklar: list[Kaynak]
    neden: str = ""
    ekler: Sequence[str] = ()  # what else a teacher should know of this student's files
    calismayanlar: Sequence[Dosya] = ()  # the code that has no part in it

    @property
    def kodlar(self) -> list[Dosya]:
        return [kaynak.dosya for kaynak in self.kaynaklar]


def ders_degismemis_olmali() -> None:
    """The right values come from the five modules."""
    if degistirilmis("ders"):
        raise GirdiHatasi(
            "the package was changed: its five lesson modules are not the shipped ones, so they "
            "can judge nothing; undo the edit, or run this from a fresh copy of mimari"
        )


def teslimleri_bul(ogrenci: Ogrenci, cins: Cins) -> list[Teslim]:
    """At least one, whatever the student's files are. Nothing is run."""
    try:
        with bizim_isimiz():
            return _teslimleri_bul(ogrenci, cins)
    except KodHatasi as hata:
        return [Teslim(ogrenci, ogrenci.yol, [], str(hata))]


def _teslimleri_bul(ogrenci: Ogrenci, cins: Cins) -> list[Teslim]:
    kaynaklar = _kaynaklari_oku(ogrenci)
    isler = cins.isleri_bul(kaynaklar)
    ekler = []
    if len(isler) > 1:
        kalip = soz("{n} pieces of work were handed in, and each has a row: {liste}")
        ekler.append(kalip.format(n=len(isler), liste=adlari([is_[0].dosya for is_ in isler])))
    if arsivler := list(filter(_arsiv_mi, ogrenci.dosyalar)):
        kalip = soz("there is an archive, which was not opened; unpack it: {liste}")
        ekler.append(kalip.format(liste=adlari(arsivler)))
    if not isler:
        return [Teslim(ogrenci, ogrenci.yol, [], _neden_yok(ogrenci, kaynaklar, cins), ekler)]
    teslimler = []
    for is_ in isler:
        calisanlar = {ad for kaynak in is_ for ad in (kaynak.dosya.ad, *kaynak.aktardiklari)}
        calismayanlar = [u.dosya for u in kaynaklar if u.dosya.ad not in calisanlar]
        teslimler.append(Teslim(ogrenci, is_[0].yol, is_, "", ekler, calismayanlar))
    return teslimler


def notla(
    teslimler: Sequence[Teslim],
    cins: Cins,
    surec: int,
    ilerleme: Ilerleme | None,
    dogrusu: Callable[[str], Any] | None = None,
) -> list[Karne]:
    """At most `surec` at a time. For copies, `dogrusu` gives a name's cases or a table's lines."""

    def birini_notla(teslim: Teslim) -> Karne:
        if teslim.neden:
            return Karne(neden=teslim.neden)
        try:
            with dilde(bekci.dil), bizim_isimiz():
                return bekci.calistir(cins.denetle, teslim.kodlar, teslim.ogrenci.dosyalar)
        except KodHatasi as hata:
            return Karne(neden=str(hata))

    with ThreadPoolExecutor(surec) as yurutucu, closing(Bekci(dogrusu)) as bekci:
        karneler = calistir(birini_notla, teslimler, yurutucu, ilerleme)
    return [_kanitla(teslim, karne, cins) for teslim, karne in zip(teslimler, karneler)]


def _kanitla(teslim: Teslim, karne: Karne, cins: Cins) -> Karne:
    """Look for the names that the worker lacked: in the work, and then in the other files."""
    ogrenci = teslim.ogrenci
    deyimler = [u for kaynak in teslim.kaynaklar for u in kaynak.deyimler + kaynak.yazilar]
    kodlar = {kod.ad for kod in teslim.kodlar}
    digerleri = [dosya for dosya in ogrenci.dosyalar if dosya.ad not in kodlar]
    try:
        with bizim_isimiz():
            for kaynak in ananlari_oku(digerleri, karne.eksik_adlar):
                deyimler += cins.kaniti(kaynak, teslim.kaynaklar, ogrenci.tek_kisi)
            karne = kanitla(karne, deyimler, cins.adlar)
    except KodHatasi as hata:
        return Karne(neden=str(hata))
    hicbiri_yok = karne.eksik_adlar >= set(cins.adlar)
    if hicbiri_yok and ogrenci.tek_kisi and any(map(_arsiv_mi, ogrenci.dosyalar)):
        karne = Karne()  # the answers may all be in the archive
    if karne.bulgular or karne.neden:
        return karne
    return karne._replace(neden=soz(cins.yoksa, liste=adlari(teslim.kodlar)))


def _kaynaklari_oku(ogrenci: Ogrenci) -> list[Kaynak]:
    """The code that was given, and the student's other files that it imports."""
    dosyalar = {dosya.ad: dosya for dosya in ogrenci.dosyalar}
    kaynaklar = [kaynak_oku(dosyalar.pop(kod.ad)) for kod in ogrenci.kodlar if kod.ad in dosyalar]
    for kaynak in kaynaklar:
        for ad in sorted(kaynak.aktardiklari & dosyalar.keys()):
            kaynaklar.append(kaynak_oku(dosyalar.pop(ad)))
    return kaynaklar


def _neden_yok(ogrenci: Ogrenci, kaynaklar: Sequence[Kaynak], cins: Cins) -> str:
    """Why there is no work."""
    for kaynak in kaynaklar:
        if kaynak.hata:
            return str(kaynak.hata)
    if kaynaklar:
        return soz(cins.yoksa, liste=adlari([kaynak.dosya for kaynak in kaynaklar]))
    if digerleri := [dosya for dosya in ogrenci.dosyalar if not _arsiv_mi(dosya)]:
        kalip = soz("no file ends in .py or .ipynb; if one of these is code, rename it: {liste}")
        return kalip.format(liste=adlari(digerleri))
    return soz("no file ends in .py or .ipynb") if ogrenci.dosyalar else soz("the folder is empty")


def _arsiv_mi(dosya: Dosya) -> bool:
    return dosya.ad.suffix.lower() in ARSIVLER
