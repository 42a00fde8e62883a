"""A row for each student, with a reason wherever the result is short of full."""

from collections.abc import Callable, Sequence
from itertools import groupby

from mimari.ogrenci.bulgu import Karne
from mimari.ogrenci.hatalar import KodHatasi, bizim_isimiz
from mimari.ogrenci.kopya.metin import ADLAR, TABLOLAR
from mimari.ogrenci.notlama import Teslim
from mimari.ogrenci.odev.ornekler import ALISTIRMALAR
from mimari.ogrenci.teslim.dosyalar import kisa_adlar
from mimari.ortak import Satir, soz
from mimari.sunum.ogrenci_tablolari import (
    calismayanlar,
    denetlenmeyenler,
    dosyasiz,
    kopya_hukmu,
    nedeni,
    odevin_calismayanlari,
)
from mimari.sunum.tablo import Sutun, Tablo, sar, sutunlar, tek_satir

ISARETLER = {True: "+", False: "x", None: "-"}


def odev_ozeti(teslimler: Sequence[Teslim], karneler: Sequence[Karne]) -> Tablo:
    satirlar = _satirlar(teslimler, karneler, _odev_satiri)
    teslimler, satirlar = _en_iyisi_once(teslimler, satirlar, "gecen", len(ALISTIRMALAR))
    numarali = list(enumerate(ALISTIRMALAR, 1))
    gosterilenler = [Sutun(ad, baslik=str(no)) for no, ad in numarali] + sutunlar("gecen", "-")
    gorunen = [s | {ad: ISARETLER[s[ad]] for ad in ALISTIRMALAR} for s in satirlar]
    liste = ", ".join(f"{no} {ad}" for no, ad in numarali)
    anahtar = soz("+ right, x wrong, - not marked. The exercises are {liste}.", liste=liste)
    return _ozet(teslimler, satirlar, gorunen, gosterilenler, anahtar)


def _odev_satiri(teslim: Teslim, karne: Karne) -> Satir:
    sonuclar = dict.fromkeys(ALISTIRMALAR) | {u.ad: u.gecti for u in karne.bulgular}
    gecen = None if karne.notsuz else sum(map(bool, sonuclar.values()))
    nedenler = _odevin_nedenleri(karne, teslim.yol) + odevin_calismayanlari(teslim, karne)
    return _satir(teslim, {**sonuclar, "gecen": gecen}, nedenler)


def _odevin_nedenleri(karne: Karne, dosya: str) -> list[str]:
    if karne.neden:
        return [soz("Could not be marked: {neden}", neden=karne.neden)]
    adlar: dict[str, list[str]] = {}
    for bulgu in karne.bulgular:
        neden = dosyasiz(bulgu.neden, dosya)
        if bulgu.gecti is None:
            neden = soz("Could not be marked: {neden}", neden=neden)
        if not bulgu.gecti:
            adlar.setdefault(neden, []).append(bulgu.ad)
    if list(adlar.values()) == [list(ALISTIRMALAR)]:
        return list(adlar)
    return [f"{', '.join(kalanlar)}: {neden}" for neden, kalanlar in adlar.items()]


def kopya_ozeti(teslimler: Sequence[Teslim], karneler: Sequence[Karne]) -> Tablo:
    tam_puan = len(ADLAR) + len(TABLOLAR)
    satirlar = _satirlar(teslimler, karneler, _kopya_satiri)
    teslimler, satirlar = _en_iyisi_once(teslimler, satirlar, "dogru", tam_puan)
    anahtar = soz(
        "gecti: all that is typed agrees. dogru: how many of the lesson's {n} names and tables "
        "agree. tam: all of them do. A dash means not marked.",
        n=tam_puan,
    )
    return _ozet(teslimler, satirlar, satirlar, sutunlar("gecti dogru tam", "-"), anahtar)


def _kopya_satiri(teslim: Teslim, karne: Karne) -> Satir:
    degerler: Satir = {
        "gecti": karne.gecti,
        "dogru": sum(bool(bulgu.gecti) for bulgu in karne.bulgular),
        "tam": karne.gecti and not denetlenmeyenler(karne),
    }
    if karne.notsuz:
        degerler = dict.fromkeys(degerler)
    nedenler = _kopyanin_nedenleri(karne)
    if not degerler["tam"]:
        nedenler += calismayanlar(teslim)
    return _satir(teslim, degerler, nedenler)


def _kopyanin_nedenleri(karne: Karne) -> list[str]:
    if karne.notsuz:
        neden = karne.neden or nedeni(karne.bulgular[-1])
        return [soz("Could not be marked: {neden}", neden=neden)]
    if not karne.gecti:
        return [f"{kopya_hukmu(karne)} {nedeni(karne.bulgular[-1])}"]
    nedenler = list(karne.atlananlar[:1])
    if kalanlar := denetlenmeyenler(karne):
        nedenler.append(soz("It agrees as far as {ad}.", ad=karne.bulgular[-1].ad) + f" {kalanlar}")
    return nedenler


def _satirlar(
    teslimler: Sequence[Teslim], karneler: Sequence[Karne], satiri: Callable[[Teslim, Karne], Satir]
) -> list[Satir]:
    satirlar = []
    for teslim, karne in zip(teslimler, karneler):
        try:
            with bizim_isimiz():
                satirlar.append(satiri(teslim, karne))
        except KodHatasi as hata:
            satirlar.append(satiri(teslim, Karne(neden=str(hata))))
    return satirlar


def _en_iyisi_once(
    teslimler: Sequence[Teslim], satirlar: list[Satir], sutun: str, tam_puan: int
) -> tuple[list[Teslim], list[Satir]]:
    """A spreadsheet's lookup takes a student's first row. One with no mark may hide full marks."""

    def eksigi(no: int) -> float:
        puan: int | None = satirlar[no][sutun]
        return 0.5 if puan is None else tam_puan - puan

    ogrenciler = groupby(range(len(teslimler)), key=lambda no: teslimler[no].ogrenci)
    sira = [no for _, nolar in ogrenciler for no in sorted(nolar, key=eksigi)]
    return [teslimler[no] for no in sira], [satirlar[no] for no in sira]


def _satir(teslim: Teslim, degerler: Satir, nedenler: list[str]) -> Satir:
    neden = " | ".join([*nedenler, *teslim.ekler])
    return {"ogrenci": teslim.ogrenci.ad, "dosya": teslim.yol, **degerler, "neden": neden}


def _ozet(
    teslimler: Sequence[Teslim],
    satirlar: list[Satir],
    gorunen: list[Satir],
    gosterilenler: list[Sutun],
    anahtar: str,
) -> Tablo:
    """A reason is too long for a column, so people find its first two lines under the table."""
    gorunen = [dict(satir) for satir in gorunen]
    nedenler = []
    for teslim, satir in zip(teslimler, gorunen):
        adaslar = [u for u in teslimler if u.ogrenci.ad == teslim.ogrenci.ad]
        ilkler = [u.kodlar[0] for u in adaslar if u.kodlar]
        kisalar = {dosya.yol: ad for dosya, ad in zip(ilkler, kisa_adlar(ilkler))}
        dosya = kisalar.get(teslim.yol, teslim.yol)
        if len(adaslar) > 1:
            satir["ogrenci"] += f" ({dosya})"
        if satir["neden"]:
            neden = satir["neden"].replace(teslim.yol, dosya)
            nedenler.append(sar(tek_satir(f"{satir['ogrenci']}: {neden}"), 2).replace("\n", " "))
    notlar = [anahtar, *nedenler]
    if nedenler:
        notlar.append(soz("With --bicim excel, the column neden has each reason in full."))
    return Tablo("ozet", [Sutun("ogrenci"), *gosterilenler], satirlar, notlar, gorunen=gorunen)
