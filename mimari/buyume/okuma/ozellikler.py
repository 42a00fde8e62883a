"""Turn a file's columns into features: numbers as they are, and categories one-hot."""

from collections import Counter
from collections.abc import Sequence
from typing import NamedTuple

from mimari.buyume.okuma.depo import EN_COK_SUTUN, Depo
from mimari.buyume.okuma.dosya_tablosu import BOS_METIN
from mimari.buyume.okuma.kume import Ozellik
from mimari.buyume.okuma.ret import Ret
from mimari.buyume.okuma.sutun import DosyaSutunu
from mimari.ortak import soz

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
            if not ret.careler:  # the file must be mended, so settings for the rest are no cure
                raise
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
        return Ozellik(sutun.ad, None)
    if cins is None:
        sutun.kategori_olmali()
    sutun.az_kategorili_olmali(istendi=cins == "istenen")
    return Ozellik(sutun.ad, tuple(dict.fromkeys(sutun.hucreler)))


def kodla(depo: Depo, ozellikler: Ozellikler, ondalik: str | None) -> Kodlanan:
    """`ondalik` settles the columns that read both ways; with None, those are refused."""
    _sigmali(depo, ozellikler)
    if depo.tablo.cinsler:
        ondalik = "nokta"  # ARFF has no other
    sonuc = Kodlanan([], [], [], [], Counter())
    for yer, ozellik in ozellikler.items():
        sutun = depo.sutun(yer)
        kategoriler = ozellik.kategoriler
        sonuc.eksikler["eksik_metin" if kategoriler else "eksik_sayi"] += sutun.hucreler.count("")
        if kategoriler is None:
            sayilar, kullanilan = sutun.sayilar(ondalik)
            sonuc.tarif.append(ozellik._replace(ondalik=kullanilan))
            sonuc.sutunlar.append(sayilar)
            sonuc.adlar.append(ozellik.ad)
            continue
        sonuc.tarif.append(ozellik)
        sonuc.sutunlar.extend([1.0 if h == k else 0.0 for h in sutun.hucreler] for k in kategoriler)
        sonuc.adlar.extend(f"{ozellik.ad}={k or '?'}".strip(BOS_METIN) for k in kategoriler)
        sonuc.notlar.append(soz("{ad} is one-hot, in {n} columns", ad=sutun.ad, n=len(kategoriler)))
    return sonuc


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


def dosyanin_ondaligi(depo: Depo, ozellikler: Ozellikler) -> str | None:
    """The decimal mark that the columns which read only one way agree on, if they do."""
    sayisallar = [yer for yer, ozellik in ozellikler.items() if ozellik.kategoriler is None]
    olasilar = [depo.ondaliklar.get(yer) or depo.sutun(yer).ondaliklar for yer in sayisallar]
    gorulenler = {ondaliklar[0] for ondaliklar in olasilar if len(ondaliklar) == 1}
    return gorulenler.pop() if len(gorulenler) == 1 else None


def isaretler(depo: Depo, ozellikler: Ozellikler) -> frozenset[str]:
    """Those of . and , that stand in the file's numbers."""
    sayisallar = [yer for yer, ozellik in ozellikler.items() if ozellik.kategoriler is None]
    parcalar = [parca for yer in sayisallar for parca in depo.parcalar[yer]]
    return frozenset(isaret for isaret in ".," if any(isaret in parca for parca in parcalar))
