"""Load a data set: one of the four in the package, or a CSV or ARFF file."""

import sys
import warnings
from array import array
from dataclasses import replace
from functools import partial
from importlib.resources import as_file, files
from os import PathLike
from pathlib import Path
from typing import Any

from mimari.buyume.okuma.arff import arff_mi, arff_tablosu
from mimari.buyume.okuma.csv_tablosu import csv_tablosu
from mimari.buyume.okuma.depo import YOK, Depo
from mimari.buyume.okuma.dosya_tablosu import BOS_METIN, DosyaTablosu, metni_oku, sadelestir
from mimari.buyume.okuma.kume import Eksikler, Kume, Okuma, Ozellik
from mimari.buyume.okuma.ozellikler import EN_COK_SUTUN, Ozellikler, benzer_notlari, kodla, tanimla
from mimari.buyume.okuma.ret import Ret, bayraklar
from mimari.ortak import GirdiHatasi, soz

GOMULU = ("iris", "wine", "cancer", "digits")
EN_COK_NEDEN = 4  # that one refusal spells out


def yukle(
    kaynak: str | PathLike[str], okuma: Okuma | None = None, *, gibi: Kume | None = None
) -> Kume:
    """The set named iris, wine, cancer or digits; or a CSV or ARFF file, read as `okuma` says.

    With `gibi`, a second file gets that set's features, in its order, and by default its settings.
    If it has no labels at all, every row is kept, and each label is None.
    """
    if gibi is None:
        return kume_oku(kaynak, okuma or Okuma(), None, katli=False)
    if gibi.tarif is None:
        raise GirdiHatasi("gibi must be a set that yukle has read")
    kume = kume_oku(kaynak, okuma or replace(gibi.tarif[0], nadirsiz=False), gibi, katli=False)
    if n := kume.eksikler.etiketsiz:
        warnings.warn(f"{kaynak}: " + soz("left out {n} row(s) with no label", n=n), stacklevel=2)
    return kume


def kume_oku(kaynak: str | PathLike[str], okuma: Okuma, gibi: Kume | None, katli: bool) -> Kume:
    """After a refusal, read on as if its flags were given, so that one line can name them all.
    With `katli`, classes that are too small for the folds are refused too."""
    if kaynak in GOMULU:
        with as_file(files("mimari.buyume.okuma") / "veriler" / f"{kaynak}.csv") as yol:
            return replace(_oku(yol, Okuma(), gibi, katli), ad=str(kaynak))
    nedenler: list[str] = []
    denenenler = []
    while okuma not in denenenler:
        denenenler.append(okuma)
        try:
            kume = _oku(Path(kaynak), okuma, gibi, katli)
        except FileNotFoundError:
            neden = soz("no such file, and not one of {liste}", liste=", ".join(GOMULU))
            raise GirdiHatasi(f"{kaynak}: {neden}") from None
        except Ret as ret:
            nedenler += ret.nedenler
            okuma = ret.gider(okuma)
    if not nedenler:
        return kume
    nedenler = list(dict.fromkeys(nedenler))
    if (n := len(nedenler) - EN_COK_NEDEN) > 0:
        nedenler[EN_COK_NEDEN - 1 : -1] = [soz("{n} more like these", n=n)]
    if len(denenenler) > 1:
        nedenler.append(soz("it needs: {bayraklar}", bayraklar=bayraklar(okuma)))
    raise GirdiHatasi(f"{kaynak}: {'; '.join(nedenler)}")


def _oku(yol: Path, okuma: Okuma, gibi: Kume | None, katli: bool) -> Kume:
    tarif = gibi.tarif[1] if gibi and gibi.tarif else []
    tablo = _tablo(yol, okuma, tarif)
    if gibi:
        hedef, ozellikler = _eslestir(tablo, gibi.hedef, tarif)
        yerler = list(ozellikler)
        okuma = replace(okuma, hedef=gibi.hedef)
    else:
        hedef, yerler = _sec(tablo, okuma)
    harfiyen = {tablo.bul(ad) for ad in okuma.kategori if hedef != YOK or ad != okuma.hedef}
    bildirilen = {yer for yer, cins in tablo.cinsler.items() if cins == "kategori"}
    depo = Depo(tablo, yerler, hedef, harfiyen | bildirilen)
    if gibi and not depo.nolar:  # its label column is empty
        depo = Depo(_tablo(yol, okuma, tarif), yerler, YOK, depo.harfiyen)
    if depo.hedef != YOK or not depo.nolar:
        depo.etiketi_denetle(okuma, katli)

    notlar = [soz("skipped {n} row(s) above the header", n=tablo.ustteki)] if tablo.ustteki else []
    for yer in sorted(set(range(len(tablo.baslik))) - {hedef, *yerler}):
        notlar.append(soz("left out {ad}", ad=tablo.baslik[yer] or soz("column {no}", no=yer + 1)))
    hedef_adi = gibi.hedef if gibi and hedef == YOK else tablo.baslik[hedef]
    notlar += [soz("the label is {ad}", ad=hedef_adi), *depo.atilanlar()]
    if okuma.nadirsiz and depo.hedef != YOK and (nadirler := depo.nadirleri_at()):
        liste = ", ".join(f"{etiket} ({boy})" for etiket, boy in nadirler.items())
        notlar.append(soz("left out the classes too small for the folds: {liste}", liste=liste))

    if not gibi:
        ozellikler = tanimla(depo, yerler, harfiyen)
    kod = kodla(depo, ozellikler, okuma.ondalik, bool(gibi))
    notlar += kod.notlar
    y: list[Any] = [None] * len(depo.nolar)
    if depo.hedef != YOK:
        etiket = depo.sutun(hedef)
        notlar += benzer_notlari(etiket)
        y = [sys.intern(hucre.strip(BOS_METIN)) for hucre in etiket.hucreler]
    eksikler = Eksikler(**kod.eksikler, etiketsiz=depo.etiketsizler.total() + len(depo.kisalar))
    del depo  # its strings make room for the rows
    # A study samples the rows, so until then they stay arrays, in a quarter of the memory.
    satir: Any = partial(array, "d") if katli else list
    x = list(map(satir, zip(*kod.sutunlar)))
    return Kume(yol.stem, x, y, kod.adlar, notlar, hedef_adi, eksikler, (okuma, kod.tarif))


def _tablo(yol: Path, okuma: Okuma, tarif: list[Ozellik]) -> DosyaTablosu:
    metin = metni_oku(yol, okuma.kodlama)
    tek = tarif[0].ad if len(tarif) == 1 else None
    tablo = arff_tablosu(metin) if arff_mi(metin) else csv_tablosu(metin, okuma, tek)
    if (n := len(tablo.baslik)) > EN_COK_SUTUN:
        no = tablo.baslik_no
        raise Ret("row {no}: {n} columns; the limit is {m}", no=no, n=n, m=EN_COK_SUTUN)
    return tablo


def _sec(tablo: DosyaTablosu, okuma: Okuma) -> tuple[int, list[int]]:
    """The places of the label and of the features."""
    atlanan = {tablo.bul(ad) for ad in okuma.atla}
    kalan = [yer for yer in range(len(tablo.baslik)) if yer not in atlanan]
    if len(kalan) < 2:
        raise Ret("too few columns are left for a feature and a label")
    hedef = kalan[-1] if okuma.hedef is None else tablo.bul(okuma.hedef)
    if hedef in atlanan:
        raise Ret("the label, {ad!r}, cannot be left out", ad=tablo.baslik[hedef])
    return hedef, [yer for yer in kalan if yer != hedef]


def _eslestir(tablo: DosyaTablosu, hedef: str, tarif: list[Ozellik]) -> tuple[int, Ozellikler]:
    """Find an earlier file's columns in this one, by name; those that share a name, in order."""
    ozellikler: Ozellikler = {}
    for ozellik in tarif:
        adaslar = {i for i, ad in enumerate(tablo.baslik) if ad == ozellik.ad} - ozellikler.keys()
        ozellikler[min(adaslar) if adaslar else tablo.bul(ozellik.ad)] = ozellik
    etiketli = sadelestir(hedef) in map(sadelestir, tablo.baslik)
    return tablo.bul(hedef) if etiketli else YOK, ozellikler
