"""From a student's files to a mark: find each piece of work, and hand it to a worker."""

from collections.abc import Callable, Sequence
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing
from typing import Any, NamedTuple

from mimari.ogrenci.bulgu import Karne
from mimari.ogrenci.calistirma.bekci import Bekci
from mimari.ogrenci.calistirma.isci import Isci
from mimari.ogrenci.hatalar import KodHatasi, bizim_isimiz
from mimari.ogrenci.kopya.denetim import kopyayi_denetle
from mimari.ogrenci.odev.denetim import odevi_denetle
from mimari.ogrenci.okuma.kaynak import Dosya, Kaynak, kaynak_oku
from mimari.ogrenci.teslim.dosyalar import adlari
from mimari.ogrenci.teslim.isler import kopyalari_bul, odevleri_bul
from mimari.ogrenci.teslim.sinif import Ogrenci
from mimari.ortak import GirdiHatasi, Ilerleme, calistir, cevrilecek, dilde, soz
from mimari.ortak.parmak_izi import degistirilmis


class Cins(NamedTuple):
    """A kind of work."""

    isleri_bul: Callable[[Sequence[Kaynak]], list[list[Kaynak]]]
    denetle: Callable[[Isci, Sequence[Dosya]], Karne]
    yoksa: str  # what is said where the files hold none


ODEV = Cins(
    odevleri_bul,
    odevi_denetle,
    cevrilecek("{liste}: none of the exercises is here; alistirma --yaz writes them"),
)
KOPYA = Cins(
    kopyalari_bul,
    kopyayi_denetle,
    cevrilecek("{liste}: none of the text's names stands at the top level, as they all must"),
)


class Teslim(NamedTuple):
    """One piece of work; or, with a `neden` and no files, a student who has handed in none."""

    ogrenci: Ogrenci
    yol: str
    kaynaklar: list[Kaynak]
    neden: str = ""
    ekler: Sequence[str] = ()  # what else a teacher should know of this student's files
    calismayanlar: Sequence[Dosya] = ()  # the files that have no part in any work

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
    if not isler:
        neden, anilanlar = _neden_yok(ogrenci, kaynaklar, cins)
        calismayanlar = _kalanlar(ogrenci, kaynaklar, anilanlar)
        return [Teslim(ogrenci, ogrenci.yol, [], neden, [], calismayanlar)]
    ekler = []
    if len(isler) > 1:
        kalip = soz("{n} pieces of work were handed in, and each has a row: {liste}")
        ekler.append(kalip.format(n=len(isler), liste=adlari([is_[0].dosya for is_ in isler])))
    calismayanlar = _kalanlar(ogrenci, kaynaklar, [k.dosya for is_ in isler for k in is_])
    return [Teslim(ogrenci, is_[0].yol, is_, "", ekler, calismayanlar) for is_ in isler]


def _kalanlar(ogrenci: Ogrenci, kaynaklar: Sequence[Kaynak], haric: list[Dosya]) -> list[Dosya]:
    """The student's files, but for these and for any that is imported."""
    adlar = {dosya.ad for dosya in haric}
    adlar |= {ad for kaynak in kaynaklar for ad in kaynak.aktardiklari}
    return [dosya for dosya in ogrenci.dosyalar if dosya.ad not in adlar]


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
                karne = bekci.calistir(cins.denetle, teslim.kodlar, teslim.ogrenci.gorulenler)
                return _bos_ise_notsuz(teslim, karne, cins)
        except KodHatasi as hata:
            return Karne(neden=str(hata))

    with ThreadPoolExecutor(surec) as yurutucu, closing(Bekci(dogrusu)) as bekci:
        return calistir(birini_notla, teslimler, yurutucu, ilerleme)


def _bos_ise_notsuz(teslim: Teslim, karne: Karne, cins: Cins) -> Karne:
    """An untouched starter is no zero, if anything else was handed in."""
    digerleri = [dosya for dosya in teslim.ogrenci.dosyalar if dosya not in teslim.kodlar]
    if karne.bos and digerleri:
        kalip = soz("no answer is written in this file, so they may be in another: {liste}")
        return Karne(neden=kalip.format(liste=adlari(digerleri)), bos=True)
    if karne.bulgular or karne.neden:
        return karne
    return karne._replace(neden=soz(cins.yoksa, liste=adlari(teslim.kodlar)))


def _kaynaklari_oku(ogrenci: Ogrenci) -> list[Kaynak]:
    """The code that was given, and the student's other files that it imports."""
    dosyalar = {dosya.ad: dosya for dosya in ogrenci.gorulenler}
    kaynaklar = [kaynak_oku(dosyalar.pop(kod.ad)) for kod in ogrenci.kodlar if kod.ad in dosyalar]
    for kaynak in kaynaklar:
        for ad in sorted(kaynak.aktardiklari & dosyalar.keys()):
            kaynaklar.append(kaynak_oku(dosyalar.pop(ad)))
    return kaynaklar


def _neden_yok(
    ogrenci: Ogrenci, kaynaklar: Sequence[Kaynak], cins: Cins
) -> tuple[str, list[Dosya]]:
    """Why there is no work, and the files that this reason names."""
    for kaynak in kaynaklar:
        if kaynak.hata:
            return str(kaynak.hata), [kaynak.dosya]
    if kodlar := [kaynak.dosya for kaynak in kaynaklar]:
        return soz(cins.yoksa, liste=adlari(kodlar)), kodlar
    if not ogrenci.dosyalar:
        return soz("the folder is empty"), []
    kalip = soz(
        "no file ends in .py or .ipynb; if one of these is an archive, unpack it, and if it is "
        "code, rename it: {liste}"
    )
    return kalip.format(liste=adlari(ogrenci.dosyalar)), ogrenci.dosyalar
