"""A row for each student, with a reason wherever the result is short of full."""

from collections import Counter
from collections.abc import Sequence

from mimari.ogrenci.bulgu import Karne, Teslim
from mimari.ogrenci.odev_ornekleri import ALISTIRMALAR
from mimari.ortak import Satir, soz
from mimari.sunum.ogrenci_tablolari import denetlenmeyenler, dosyasiz, kopya_hukmu, nedeni
from mimari.sunum.tablo import Tablo, sutunlar


def odev_ozeti(teslimler: Sequence[Teslim]) -> Tablo:
    satirlar = []
    for teslim in teslimler:
        sonuclar = {bulgu.ad: bulgu.gecti for bulgu in teslim.karne.bulgular}
        gecenler = {ad: sonuclar.get(ad) for ad in ALISTIRMALAR}
        gecen = sum(map(bool, gecenler.values()))
        notsuz = not gecen and None in gecenler.values()  # "could not be marked" is never a 0
        degerler = {**gecenler, "gecen": None if notsuz else gecen}
        satirlar.append(_satir(teslim, degerler, _odevin_nedenleri(teslim)))
    notlar = [notu for teslim in teslimler for notu in teslim.karne.notlar]
    return _ozet(satirlar, [*ALISTIRMALAR, "gecen"], notlar)


def _odevin_nedenleri(teslim: Teslim) -> list[str]:
    if teslim.karne.neden:
        return [soz("Could not be marked: {neden}", neden=teslim.karne.neden)]
    adlar: dict[str, list[str]] = {}
    for bulgu in teslim.karne.bulgular:
        neden = dosyasiz(bulgu.neden, teslim.dosya)
        if bulgu.gecti is None:
            neden = soz("Could not be marked: {neden}", neden=neden)
        if not bulgu.gecti:
            adlar.setdefault(neden, []).append(bulgu.ad)
    return [f"{', '.join(kalanlar)}: {neden}" for neden, kalanlar in adlar.items()]


def kopya_ozeti(teslimler: Sequence[Teslim]) -> Tablo:
    satirlar = []
    for teslim in teslimler:
        bulgular = teslim.karne.bulgular
        gecenler = [bulgu.ad for bulgu in bulgular if bulgu.gecti]
        degerler = {
            "gecti": bulgular[-1].gecti if bulgular else None,
            "dogru": len(gecenler),
            "tam": teslim.karne.gecti and not denetlenmeyenler(teslim.karne),
        }
        if not bulgular:
            degerler["dogru"] = degerler["tam"] = None
        satirlar.append(_satir(teslim, degerler, _kopyanin_nedenleri(teslim.karne)))
    anahtar = soz(
        "gecti: all that is typed agrees. dogru: how many of the lesson's 26 names and tables "
        "agree. tam: all of them do."
    )
    return _ozet(satirlar, ["gecti", "dogru", "tam"], [anahtar])


def _kopyanin_nedenleri(karne: Karne) -> list[str]:
    if not karne.bulgular:
        return [soz("Could not be marked: {neden}", neden=karne.neden)]
    if not karne.gecti:
        return [f"{kopya_hukmu(karne)} {nedeni(karne.bulgular[-1])}"]
    if kalanlar := denetlenmeyenler(karne):
        return [soz("It agrees as far as {ad}.", ad=karne.bulgular[-1].ad) + f" {kalanlar}"]
    return []


def _satir(teslim: Teslim, degerler: Satir, nedenler: list[str]) -> Satir:
    neden = " | ".join(nedenler + teslim.ekler)
    return {"ogrenci": teslim.ogrenci, "dosya": teslim.dosya, **degerler, "neden": neden}


def _ozet(satirlar: list[Satir], adlar: list[str], notlar: list[str]) -> Tablo:
    """A reason is too long for a column, so people find it under the table."""
    kez = Counter(satir["ogrenci"] for satir in satirlar)
    gorunen = [s | {"ogrenci": s["dosya"]} if kez[s["ogrenci"]] > 1 else s for s in satirlar]
    nedenler = [f"{satir['ogrenci']}: {satir['neden']}" for satir in gorunen if satir["neden"]]
    gosterilenler = sutunlar(" ".join(["ogrenci", *adlar]), bos="-")
    return Tablo("ozet", gosterilenler, satirlar, nedenler + notlar, gorunen=gorunen)
