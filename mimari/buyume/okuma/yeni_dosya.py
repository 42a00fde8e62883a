"""A new file, read as an earlier one was: the same features, and a row for each of its rows."""

from collections.abc import Collection, Iterator
from pathlib import Path

from mimari.buyume.okuma.arff import arff_mi, arff_tablosu
from mimari.buyume.okuma.csv_tablosu import bilinen_tablo
from mimari.buyume.okuma.depo import YOK, Depo
from mimari.buyume.okuma.dosya_tablosu import (
    BOS_METIN,
    DosyaSatiri,
    DosyaTablosu,
    metni_oku,
)
from mimari.buyume.okuma.kume import Eksikler, Kume, Okuma, Ozellik, Yazim
from mimari.buyume.okuma.ozellikler import Ozellikler, dosyanin_ondaligi, isaretler, kodla
from mimari.buyume.okuma.ret import Ret
from mimari.buyume.okuma.sutun import EKSIK, DosyaSutunu, yalin
from mimari.ortak import soz


def yeni_dosyayi_oku(yol: Path, okuma: Okuma, gibi: Kume, yeniler: bool) -> Kume:
    """With `yeniler`, a category or a label that the first file never had is let pass."""
    assert gibi.tarif is not None
    metin = metni_oku(yol, okuma.kodlama)
    tarif = gibi.tarif[1]
    if arff_mi(metin):
        tablo = arff_tablosu(metin)
    else:
        tablo = bilinen_tablo(metin, None if okuma.basliksiz else [o.ad for o in tarif])
    ozellikler = _eslestir(tablo, tarif, gibi)
    hedef = _etiketin_yeri(tablo, gibi.hedef, ozellikler)
    yerler = list(range(len(tablo.baslik)))
    sayisallar = {yer for yer, ozellik in ozellikler.items() if ozellik.kategoriler is None}
    tablo = tablo._replace(satirlar=_tamamla(tablo, max(ozellikler)))
    depo = Depo(tablo, yerler, YOK, harfiyen=set(yerler) - sayisallar)
    if not depo.nolar:
        raise Ret("there are no rows below the header in row {no}", no=tablo.baslik_no)

    for yer, ozellik in ozellikler.items():
        if ozellik.kategoriler is not None:
            depo.degistir(yer, _ilk_dosyadaki(depo.sutun(yer), ozellik.kategoriler, yeniler))
    etiketler = gibi.yazim.etiketler if gibi.yazim else tuple(dict.fromkeys(gibi.y))
    y: list[str | None] = [None] * len(depo.nolar)
    if hedef != YOK:
        bilinenler = ["", *(etiket or BOS_METIN for etiket in etiketler)]  # a label may be missing
        # A first-version pickle does not know the classes that it left out.
        bilinmiyor = gibi.yazim is None and gibi.tarif[0].nadirsiz
        hucreler = _ilk_dosyadaki(depo.sutun(hedef), bilinenler, yeniler or bilinmiyor)
        y = [hucre.strip(BOS_METIN) if hucre else None for hucre in hucreler]

    yazim = Yazim(tablo.ayirici, isaretler(depo, ozellikler), etiketler)
    ondalik = okuma.ondalik or dosyanin_ondaligi(depo, ozellikler) or _ilk_ondalik(gibi, yazim)
    kod = kodla(depo, ozellikler, ondalik)
    atlanan: dict[str, list[str]] = {}
    for yer in sorted(set(yerler) - {hedef, *ozellikler}):
        ad = str(yer + 1) if tablo.baslik[yer] in atlanan else tablo.baslik[yer]
        atlanan[ad] = [hucre.strip(BOS_METIN) for hucre in depo.sutun(yer).hucreler]
    notlar = [soz("left out {ad}", ad=ad) for ad in atlanan]
    notlar += [soz("the label is {ad}", ad=gibi.hedef), *kod.notlar]
    return Kume(
        yol.stem,
        list(map(list, zip(*kod.sutunlar))),
        y,
        kod.adlar,
        notlar,
        gibi.hedef,
        Eksikler(**kod.eksikler),
        tarif=(okuma, kod.tarif),
        yazim=yazim,
        atlanan=atlanan,
    )


def _eslestir(tablo: DosyaTablosu, tarif: list[Ozellik], gibi: Kume) -> Ozellikler:
    """Find the first file's columns in this one, by name; those that share a name, in order."""
    ozellikler: Ozellikler = {}
    for ozellik in tarif:
        yerler = [yer for yer in tablo.adaslar(ozellik.ad) if yer not in ozellikler]
        if not yerler:
            raise tablo.sutunsuz(ozellik.ad) + Ret(
                "if that is the label, and not {ad}, read the first file with Okuma(hedef=...)",
                ad=gibi.hedef,
            )
        ozellikler[yerler[0]] = ozellik
    return ozellikler


def _etiketin_yeri(tablo: DosyaTablosu, ad: str, ozellikler: Ozellikler) -> int:
    yerler = [yer for yer in tablo.adaslar(ad) if yer not in ozellikler]
    return yerler[0] if yerler else YOK


def _tamamla(tablo: DosyaTablosu, son_ozellik: int) -> Iterator[DosyaSatiri]:
    """A row may end after its last feature. One that ends sooner stays short, and is refused."""
    for no, hucreler in tablo.satirlar:
        if len(hucreler) > son_ozellik or not any(hucreler):
            hucreler += [""] * (len(tablo.baslik) - len(hucreler))
        yield no, hucreler


def _ilk_dosyadaki(sutun: DosyaSutunu, bilinenler: Collection[str], yeniler: bool) -> list[str]:
    """Each cell as the first file spelt it: itself, its one look-alike there, or missing. A missing
    value is "", and is known only if the first file had one."""
    karsiliklar = {}
    for deger in dict.fromkeys(sutun.hucreler):
        benzerler = [bilinen for bilinen in bilinenler if yalin(bilinen) == yalin(deger)]
        karsilik = deger
        if deger not in bilinenler and len(benzerler) == 1:
            [karsilik] = benzerler
        elif deger not in bilinenler and EKSIK.fullmatch(deger):
            karsilik = ""
        if karsilik not in bilinenler and not yeniler:
            neden = soz("the first file never had {hucre!r}; correct it, or pass yeniler=True")
            if not deger:
                neden = soz("the first file had no empty cell here; fill it, or pass yeniler=True")
            raise sutun.ret(deger, neden)
        karsiliklar[deger] = karsilik
    return [karsiliklar[hucre] for hucre in sutun.hucreler]


def _ilk_ondalik(gibi: Kume, yazim: Yazim) -> str | None:
    """The first file's mark, if this one was saved as it was: with its separator, and with no mark
    in its numbers that the first had not."""
    ilk = gibi.yazim
    if not (gibi.tarif and ilk and ilk.ayirici == yazim.ayirici):
        return None
    ondaliklar = {ozellik.ondalik for ozellik in gibi.tarif[1]} - {None}
    if len(ondaliklar) == 1 and yazim.isaretler <= ilk.isaretler:
        return ondaliklar.pop()
    return None
