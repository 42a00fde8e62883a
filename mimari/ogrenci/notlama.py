"""From a student's files to a mark: find each piece of work, and hand it to a worker."""

from collections.abc import Callable, Sequence
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing
from typing import Any, NamedTuple

from mimari.ogrenci.bulgu import Karne
from mimari.ogrenci.calistirma.bekci import Bekci
from mimari.ogrenci.calistirma.isci import Isci
from mimari.ogrenci.hatalar import KodHatasi
from mimari.ogrenci.kopya.denetim import kopyayi_denetle
from mimari.ogrenci.odev.denetim import odevi_denetle
from mimari.ogrenci.okuma.kaynak import Dosya, Kaynak, kaynak_oku
from mimari.ogrenci.teslim.dosyalar import adlari
from mimari.ogrenci.teslim.isler import kopyalari_bul, odevleri_bul
from mimari.ogrenci.teslim.sinif import Ogrenci
from mimari.ortak import GirdiHatasi, Ilerleme, calistir, cevrilecek, dilde, soz
from mimari.ortak.parmak_izi import degistirilmis

ARSIVLER = (".zip", ".rar", ".7z", ".tar", ".gz", ".tgz", ".bz2", ".xz")


class Cins(NamedTuple):
    """A kind of work."""

    isleri_bul: Callable[[Sequence[Kaynak]], list[list[Kaynak]]]
    denetle: Callable[[Isci, Sequence[Dosya]], Karne]
    yoksa: str  # what is said where the files hold none


ODEV = Cins(
    odevleri_bul,
    odevi_denetle,
    cevrilecek("{liste}: none of the nine functions is here; alistirma --yaz writes them"),
)
KOPYA = Cins(
    kopyalari_bul,
    kopyayi_denetle,
    cevrilecek("{liste}: none of the text's names stands at the top level, as they all must"),
)


class Teslim(NamedTuple):
    """One piece of work; or, with no `kodlar` and a `neden`, a student who has handed in none."""

    ogrenci: Ogrenci
    yol: str
    kodlar: list[Dosya]
    neden: str = ""
    ekler: Sequence[str] = ()  # what else a teacher should know of this student's files
    calismayanlar: Sequence[Dosya] = ()  # the code that has no part in it


def ders_degismemis_olmali() -> None:
    """The right values come from the five modules."""
    if degistirilmis("ders"):
        raise GirdiHatasi(
            "the package was changed: its five lesson modules are not the shipped ones, so they "
            "can judge nothing; undo the edit, or run this from a fresh copy of mimari"
        )


def teslimleri_bul(ogrenci: Ogrenci, cins: Cins) -> list[Teslim]:
    """At least one, whatever the student's files are. Nothing is run."""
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
        kodlar = [kaynak.dosya for kaynak in is_]
        calisanlar = {ad for kaynak in is_ for ad in (kaynak.dosya.ad, *kaynak.aktardiklari)}
        calismayanlar = [u.dosya for u in kaynaklar if u.dosya.ad not in calisanlar]
        teslimler.append(Teslim(ogrenci, kodlar[0].yol, kodlar, "", ekler, calismayanlar))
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
            with dilde(bekci.dil):
                return bekci.calistir(cins.denetle, teslim.kodlar, teslim.ogrenci.dosyalar)
        except KodHatasi as hata:
            return Karne(neden=str(hata))

    with ThreadPoolExecutor(surec) as yurutucu, closing(Bekci(dogrusu)) as bekci:
        return calistir(birini_notla, teslimler, yurutucu, ilerleme)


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
