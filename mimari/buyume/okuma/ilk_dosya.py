"""A file that is read by itself: its own columns decide what the features are."""

import sys
from array import array
from functools import partial
from pathlib import Path
from typing import Any

from mimari.buyume.okuma.arff import arff_mi, arff_tablosu
from mimari.buyume.okuma.csv_tablosu import csv_tablosu
from mimari.buyume.okuma.depo import EN_COK_SINIF, Depo
from mimari.buyume.okuma.dosya_tablosu import BOS_METIN, DosyaTablosu, metni_oku
from mimari.buyume.okuma.kume import Eksikler, Kume, Okuma, Yazim
from mimari.buyume.okuma.ozellikler import dosyanin_ondaligi, isaretler, kodla, tanimla
from mimari.buyume.okuma.ret import AyarDili, Ret
from mimari.ortak import soz


def ilk_dosyayi_oku(yol: Path, okuma: Okuma, katli: bool, dil: AyarDili) -> Kume:
    """With `katli`, classes that are too small for the folds are refused too."""
    tablo = _tablo(yol, okuma)
    hedef, yerler = _sec(tablo, okuma)
    istenenler = {tablo.bul(ad) for ad in okuma.kategori}
    bildirilenler = {yer for yer, cins in tablo.cinsler.items() if cins == "kategori"}
    depo = Depo(tablo, yerler, hedef, harfiyen=istenenler | bildirilenler)
    if depo.nolar and hedef not in depo.harfiyen and len(depo.boylar) <= EN_COK_SINIF:
        depo.sutun(hedef).benzersiz_olmali()
    depo.etiketi_denetle(okuma, katli, dil)
    etiketler = tuple(etiket.strip(BOS_METIN) for etiket in depo.boylar)

    notlar = [soz("skipped {n} row(s) above the header", n=tablo.ustteki)] if tablo.ustteki else []
    for yer in sorted(set(range(len(tablo.baslik))) - {hedef, *yerler}):
        notlar.append(soz("left out {ad}", ad=tablo.baslik[yer] or soz("column {no}", no=yer + 1)))
    notlar += [soz("the label is {ad}", ad=tablo.baslik[hedef]), *depo.atilanlar(dil)]
    if okuma.nadirsiz and (nadirler := depo.nadirleri_at()):
        liste = ", ".join(f"{etiket} ({boy})" for etiket, boy in nadirler.items())
        notlar.append(soz("left out the classes too small for the folds: {liste}", liste=liste))

    ozellikler = tanimla(depo, yerler, istenenler)
    kod = kodla(depo, ozellikler, okuma.ondalik or dosyanin_ondaligi(depo, ozellikler))
    y = [sys.intern(hucre.strip(BOS_METIN)) for hucre in depo.sutun(hedef).hucreler]
    eksikler = Eksikler(**kod.eksikler, etiketsiz=depo.etiketsizler.total() + len(depo.kisalar))
    yazim = Yazim(tablo.ayirici, isaretler(depo, ozellikler), etiketler)
    del depo  # its strings make room for the rows
    # A study samples the rows, so until then they stay arrays, in a quarter of the memory.
    satir: Any = partial(array, "d") if katli else list
    return Kume(
        yol.stem,
        list(map(satir, zip(*kod.sutunlar))),
        y,
        kod.adlar,
        notlar + kod.notlar,
        tablo.baslik[hedef],
        eksikler,
        tarif=(okuma, kod.tarif),
        yazim=yazim,
    )


def _tablo(yol: Path, okuma: Okuma) -> DosyaTablosu:
    metin = metni_oku(yol, okuma.kodlama)
    return arff_tablosu(metin) if arff_mi(metin) else csv_tablosu(metin, okuma)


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
