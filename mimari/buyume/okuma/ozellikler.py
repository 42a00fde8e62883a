"""Turn a file's columns into features: numbers as they are, and categories one-hot."""

from collections import Counter
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from mimari.buyume.okuma.depo import Depo
from mimari.buyume.okuma.dosya_tablosu import BOS_METIN
from mimari.buyume.okuma.kume import Ozellik
from mimari.buyume.okuma.ret import Ret
from mimari.buyume.okuma.sutun import DosyaSutunu
from mimari.ortak import soz

EN_COK_SUTUN = 1000
EN_COK_HUCRE = 20_000_000  # rows × features, after one-hot
Ozellikler = dict[int, Ozellik]  # by the column's place in the file


class Kodlanan(NamedTuple):
    tarif: list[Ozellik]
    sutunlar: list[Sequence[float]]
    adlar: list[str]
    notlar: list[str]
    eksikler: Counter[str]  # cells, under the names that `Eksikler` has for them


def tanimla(depo: Depo, yerler: list[int], kategorik: set[int]) -> Ozellikler:
    """What each column holds. It refuses all the columns that need it at once."""
    ozellikler = {}
    retler = []
    for yer in yerler:
        cins = "istenen" if yer in kategorik else depo.tablo.cinsler.get(yer)
        try:
            ozellikler[yer] = _tanimla(depo.sutun(yer), cins)
        except Ret as ret:
            retler.append(ret)
    if retler:
        raise sum(retler[1:], retler[0])
    return ozellikler


def _tanimla(sutun: DosyaSutunu, cins: str | None) -> Ozellik:
    if cins == "tarih":
        raise sutun.tarih_reddi()
    if cins == "sayi" or (cins is None and sutun.ondaliklar):
        sutun.kimlik_olmamali()
        if not sutun.ondaliklar:
            raise sutun.sayi_degil()
        return Ozellik(sutun.ad, None, sutun.ondaliklar[0] if len(sutun.ondaliklar) == 1 else None)
    if cins is None:
        sutun.kategori_olmali()
    sutun.az_kategorili_olmali(istendi=cins == "istenen")
    return Ozellik(sutun.ad, tuple(dict.fromkeys(sutun.hucreler)))


def kodla(depo: Depo, ozellikler: Ozellikler, ondalik: str | None, ikinci: bool) -> Kodlanan:
    """`ikinci`: the features are those of an earlier file, whose scale this one must keep."""
    _sigmali(depo, ozellikler)
    if depo.tablo.cinsler:
        ondalik = "nokta"  # ARFF has no other
    ondalik = ondalik or _dosyanin_ondaligi(depo, ozellikler, ikinci)
    sayisal = [depo.parcalar[yer] for yer, o in ozellikler.items() if o.kategoriler is None]
    virgullu = any("," in parca for parcalar in sayisal for parca in parcalar)
    olagan = "nokta" if depo.tablo.ayirici == "," and not virgullu else None
    sonuc = Kodlanan([], [], [], [], Counter())
    benzerler: list[str] = []
    for yer, ozellik in ozellikler.items():
        sutun = depo.sutun(yer)
        kategoriler = ozellik.kategoriler
        sonuc.eksikler["eksik_metin" if kategoriler else "eksik_sayi"] += sutun.hucreler.count("")
        if kategoriler is None:
            sayilar, kullanilan = sutun.sayilar(ondalik or ozellik.ondalik or olagan, not ikinci)
            if kullanilan and len(sutun.ondaliklar) > 1 and not (ondalik or ozellik.ondalik):
                notu = soz("{ad} reads two ways; its decimal mark was taken to be {u} (--ondalik)")
                sonuc.notlar.append(notu.format(ad=sutun.ad, u=kullanilan))
            sonuc.tarif.append(ozellik._replace(ondalik=kullanilan))
            sonuc.sutunlar.append(sayilar)
            sonuc.adlar.append(ozellik.ad)
            continue
        sonuc.tarif.append(ozellik)
        sonuc.sutunlar.extend([1.0 if h == k else 0.0 for h in sutun.hucreler] for k in kategoriler)
        sonuc.adlar.extend(f"{ozellik.ad}={k or '?'}".strip(BOS_METIN) for k in kategoriler)
        sonuc.notlar.append(soz("{ad} is one-hot, in {n} columns", ad=sutun.ad, n=len(kategoriler)))
        if yeniler := [hucre for hucre in sutun.hucreler if hucre not in kategoriler]:
            notu = soz("{n} cell(s) of {ad}, such as {ilk!r}, are of a new category: all 0")
            sonuc.notlar.append(notu.format(n=len(yeniler), ad=ozellik.ad, ilk=yeniler[0]))
        benzerler += benzer_notlari(sutun)
    sonuc.notlar.extend(benzerler)
    return sonuc


def benzer_notlari(sutun: DosyaSutunu) -> Iterator[str]:
    return (soz("{a!r} and {b!r} are kept apart", a=a, b=b) for a, b in sutun.benzerler())


def _sigmali(depo: Depo, ozellikler: Ozellikler) -> None:
    enler = {yer: len(o.kategoriler or [0]) for yer, o in ozellikler.items()}
    en = sum(enler.values())
    sinir = min(EN_COK_SUTUN, EN_COK_HUCRE // len(depo.nolar))
    if en > sinir:
        ret = Ret("one-hot makes {en} features; for these rows, the limit is {n}", en=en, n=sinir)
        atla = []
        for yer in sorted(enler, key=enler.__getitem__, reverse=True):  # the widest go first
            if en > sinir:
                atla.append(depo.tablo.anilis(yer))
                en -= enler[yer]
        raise ret.care(atla=atla)


def _dosyanin_ondaligi(depo: Depo, ozellikler: Ozellikler, ikinci: bool) -> str | None:
    """The decimal mark that the unambiguous columns agree on, if they do."""
    sayisal = [yer for yer, ozellik in ozellikler.items() if ozellik.kategoriler is None]
    gorulen = {ozellikler[yer].ondalik for yer in sayisal} - {None}
    if ikinci:  # this file may have been saved another way
        isaretler = [depo.sutun(yer).ondaliklar for yer in sayisal]
        gorulen = {i[0] for i in isaretler if len(i) == 1}
    return gorulen.pop() if len(gorulen) == 1 else None
