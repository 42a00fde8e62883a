"""What is said to a student about a typed copy, and about homework. The verdict comes first."""

from collections.abc import Mapping, Sequence
from itertools import chain
from typing import Any

from mimari.ogrenci.bulgu import DOSYA, Bulgu, Karne
from mimari.ogrenci.kopya.metin import ADLAR, TABLOLAR
from mimari.ogrenci.notlama import Teslim
from mimari.ogrenci.odev.islev import HUCRELER
from mimari.ogrenci.odev.ornekler import ALISTIRMALAR
from mimari.ogrenci.teslim.dosyalar import adlari
from mimari.ortak import Satir, soz
from mimari.sunum.pano import Kare, Pano
from mimari.sunum.tablo import Resim, Tablo, sutunlar, tek_satir


def ayiklama_tablosu(teslim: Teslim, karne: Karne) -> Tablo:
    """People get sentences alone. The rows are for programs."""
    bulgular = karne.bulgular or [Bulgu(DOSYA, None, karne.neden)]
    satirlar: list[Satir] = []
    for bulgu in bulgular:
        dosya, no = bulgu.yer or (None, None)
        satir = {"ad": bulgu.ad, "gecti": bulgu.gecti, "neden": nedeni(bulgu)}
        satirlar.append({**satir, "dosya": dosya, "satir": no})
    son = bulgular[-1]
    notlar = [kopya_hukmu(karne)]
    if karne.gecti:  # it may agree, and yet stop Python
        notlar += karne.atlananlar
    for cumle, kod in son.farklar:
        notlar += [cumle, _resim(kod)] if kod else [cumle]
    if son.yer and any(kod for _, kod in son.farklar):
        notlar.append(soz("Such a line may not be the cause. What goes wrong is this:"))
    if son.neden:
        notlar.append(son.neden)
    if son.ornek:
        baslik, resim = son.ornek
        notlar += [baslik, _resim(resim)]
    if karne.gecti and (kalanlar := denetlenmeyenler(karne)):
        notlar.append(kalanlar)
    if gecenler := [bulgu.ad for bulgu in bulgular if bulgu.gecti]:
        notlar.append(soz("These agree: {liste}.", liste=", ".join(gecenler)))
    notlar += [notu for notu in _diger_notlar(karne) if notu not in notlar]
    return Tablo("ayiklama", [], satirlar, notlar + calismayanlar(teslim))


def calismayanlar(teslim: Teslim) -> list[str]:
    """A sentence, if there are any. They are named, and not judged."""
    if not teslim.calismayanlar:
        return []
    return [soz("These files were not run: {liste}.", liste=adlari(teslim.calismayanlar))]


def odevin_calismayanlari(teslim: Teslim, karne: Karne) -> list[str]:
    """Full marks need no such sentence, and a starter's reason has named the files already."""
    if karne.gecti or karne.bos:
        return []
    return calismayanlar(teslim)


def _diger_notlar(karne: Karne) -> list[str]:
    """The notes that no finding has said already."""
    nedenler = [bulgu.neden for bulgu in karne.bulgular if bulgu.neden]
    atlananlar = [notu for notu in karne.atlananlar if not any(u in notu for u in nedenler)]
    return atlananlar + [notu for notu in karne.notlar if not any(notu in u for u in nedenler)]


def nedeni(bulgu: Bulgu) -> str:
    """In one line: what is wrong, and how the copy differs from the text there."""
    cumleler = [cumle.rstrip(".:") for cumle, _ in bulgu.farklar]
    return ". ".join([bulgu.neden.removesuffix("."), *cumleler]) if cumleler else bulgu.neden


def _resim(metin: str) -> Resim:
    return Resim("\n".join(map(tek_satir, metin.split("\n"))))


def kopya_hukmu(karne: Karne) -> str:
    if not karne.bulgular:
        return soz("Nothing could be checked.")
    son = karne.bulgular[-1]
    if son.ad == DOSYA:
        return soz("Python cannot run this copy.")
    if son.gecti is None:
        return soz("The check could not be finished, so there is no verdict.")
    if not son.gecti:
        return soz("The first difference is in {ad}.", ad=son.ad)
    if denetlenmeyenler(karne):
        return soz("What is typed so far agrees with the lesson.")
    return soz("The whole copy agrees with the lesson.")


def denetlenmeyenler(karne: Karne) -> str:
    """A sentence, if the copy is not whole."""
    gecenler = [bulgu.ad for bulgu in karne.bulgular]
    kalanlar = [ad for ad in (*ADLAR, *TABLOLAR) if ad not in gecenler]
    if not kalanlar:
        return ""
    return soz("Not typed yet, so not checked: {liste}.", liste=", ".join(kalanlar))


def alistirmalar_tablosu(teslimler: Sequence[Teslim], sonuclar: Sequence[Karne]) -> Tablo:
    karneler = {teslim.yol: karne for teslim, karne in zip(teslimler, sonuclar)}
    satirlar: list[Satir] = []
    notlar: list[str] = []
    for dosya, karne in karneler.items():
        bulgular = karne.bulgular or [Bulgu(ad, None, karne.neden) for ad in ALISTIRMALAR]
        for bulgu in bulgular:
            neden = dosyasiz(bulgu.neden, dosya)
            satir = {"dosya": dosya, "alistirma": bulgu.ad, "gecti": bulgu.gecti, "neden": neden}
            satirlar.append(satir)
            benzerler = [b.ad for b in karne.bulgular if b.neden == bulgu.neden]  # share a line
            if neden and benzerler[:1] == [bulgu.ad]:
                notlar.append(f"{dosya}, {', '.join(benzerler)}: {neden}")
                notlar += [_haritalar(bulgu.ornek)] if bulgu.ornek else []
        notlar += _diger_notlar(karne)
    cumleler = chain.from_iterable(map(odevin_calismayanlari, teslimler, sonuclar))
    notlar += dict.fromkeys(cumleler)
    hukumler = _odev_hukumleri(karneler)
    gorunen = sutunlar("dosya alistirma gecti", bos="-")
    if not any(karne.bulgular for karne in karneler.values()):
        gorunen = []
    return Tablo("alistirmalar", gorunen, satirlar, hukumler + notlar, ustteki=len(hukumler))


def _odev_hukumleri(karneler: Mapping[str, Karne]) -> list[str]:
    sonuclar = [bulgu.gecti for karne in karneler.values() for bulgu in karne.bulgular]
    hukumler = []
    if set(sonuclar) - {None}:
        hukumler.append(soz("{gecen} of {n} passed.", gecen=sonuclar.count(True), n=len(sonuclar)))
    if n := sonuclar.count(None):
        hukumler.append(soz("{n} could not be marked, which is not a wrong answer.", n=n))
    for karne in karneler.values():
        if karne.neden:
            hukumler.append(soz("Could not be marked: {neden}", neden=karne.neden))
    return hukumler


def dosyasiz(neden: str, dosya: str) -> str:
    """Its places without the file's name, which stands beside it."""
    return neden.replace(f"{dosya}, ", "")


def _haritalar(siralar: list[dict[str, Any]]) -> Resim:
    """A case's arguments side by side, and under them the two results."""

    def kare(ad: str, deger: Any) -> Kare:
        if isinstance(deger, dict):
            deger = [deger.get(hucre, 0) for hucre in HUCRELER]
        return Kare(ad, "deger", deger if isinstance(deger, list) else [deger], hane=10)

    return Resim(Pano("", [list(map(kare, sira, sira.values())) for sira in siralar]).metin())
