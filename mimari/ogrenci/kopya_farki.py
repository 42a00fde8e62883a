"""What is said of a typed copy's first difference, and of how its files are laid out."""

import re
from collections.abc import Sequence

from mimari.ogrenci.basilanlar import YanlisSatir
from mimari.ogrenci.bulgu import DOSYA, Bulgu
from mimari.ogrenci.deyim import Deyim
from mimari.ogrenci.hatalar import KodHatasi, Yer
from mimari.ogrenci.kaynak import Kaynak
from mimari.ogrenci.kopya_degerleri import Yanlis
from mimari.ogrenci.kopya_rolleri import Roller
from mimari.ogrenci.kopya_satirlari import (
    Farklar,
    dongunun_farklari,
    islevin_farklari,
    okunamayanin_farklari,
    satirin_farklari,
)
from mimari.ogrenci.metin import ADLAR, ISLEVLER, SABITLER, TABLOLAR, parcalari
from mimari.ortak import soz


class Fark(Exception):
    def __init__(
        self,
        ad: str,
        hata: KodHatasi,
        deyim: Deyim | None = None,
        yanlis: Yanlis | None = None,
        yanlis_satir: YanlisSatir | None = None,
    ) -> None:
        self.ad = ad
        self.hata = hata
        self.deyim = deyim
        self.yanlis = yanlis
        self.yanlis_satir = yanlis_satir

    @classmethod
    def tablodan(cls, tablo: str, satir: YanlisSatir) -> "Fark":
        dogrusu = " ".join(satir.dogrusu.split())
        if satir.basilan is None:
            neden = soz("line {no} of the table was not printed: {dogrusu}")
            hata = KodHatasi(neden.format(no=satir.no + 1, dogrusu=dogrusu))
            return cls(tablo, hata, yanlis_satir=satir)
        neden = soz("line {no} of the table has other values than the lesson's", no=satir.no + 1)
        hata = KodHatasi(neden, satir.basilan.yer)
        return cls(tablo, hata, satir.basilan.deyim, yanlis_satir=satir)


def okunamayan(hata: KodHatasi, deyimler: Sequence[Deyim]) -> Fark:
    """Code that Python cannot read. There is no tree, so its margin shows whose line it is."""
    if not (deyimler and hata.yer):
        return Fark(DOSYA, hata)
    ustteki = "\n".join(deyimler[0].kod.split("\n")[: hata.yer.satir])
    adlar = re.findall(r"(?m)^(?:def +)?(\w+)", ustteki)
    return Fark(adlar[-1] if adlar and adlar[-1] in ADLAR else DOSYA, hata, deyimler[0])


def farkin_bulgusu(fark: Fark, kaynaklar: Sequence[Kaynak], roller: Roller) -> Bulgu:
    ad = fark.ad
    farklar = _metinden_farklari(fark, roller)
    degerde = fark.yanlis is not None and fark.yanlis.hata is None  # nothing was raised
    yer = None if degerde and fark.ad in ISLEVLER else fark.hata.yer
    neden = str(fark.hata)
    if farklar:
        # A line that raised, and also differs, comes before the others.
        farklar.sort(
            key=lambda u: not (yer and u.yer.hucre == yer.hucre and yer.satir in u.satirlar)
        )
        yer = farklar[0].yer
        if degerde and fark.yanlis and fark.ad in ISLEVLER:
            neden = fark.yanlis.neden  # the function's first line is of no help beside them
    if nerede := _adin_yeri(fark, kaynaklar):
        neden += f". {nerede}"
        if fark.yanlis is None and not farklar:  # the statement itself is right
            ad = DOSYA
    for kaynak in kaynaklar:
        if fark.deyim in kaynak.deyimler and (cift := _cift_tanim(kaynak, fark.ad)):
            neden += f". {cift}"
    ornekler = []
    if fark.yanlis and fark.yanlis.ornek:
        baslik = soz("To see it, paste this at the end of your code and run it:")
        ornekler.append((baslik, fark.yanlis.ornek))
    if fark.yanlis_satir and fark.yanlis_satir.basilan:
        satirlar = f"{fark.yanlis_satir.basilan.metin}\n{fark.yanlis_satir.dogrusu}"
        ornekler.append((soz("Your row, and under it the lesson's:"), satirlar))
    bekledi = fark.hata.vazgecildi or isinstance(fark.hata.asil, EOFError)
    cumleler = [(u.cumle, u.kod) for u in farklar or ()]
    if fark.yanlis and not farklar and fark.ad in ISLEVLER:
        cumleler = [(_satirsiz(fark.ad, farklar is None, fark.yanlis.asama), "")]
    return Bulgu(ad, None if bekledi else False, neden, ornekler, yer, cumleler)


def _metinden_farklari(fark: Fark, roller: Roller) -> Farklar:
    """Of the part that failed. If that is as the text has it, of whatever else may be the cause."""
    hepsi = roller.gereksinim.deyimler
    if fark.deyim and fark.deyim.dugum is None:
        return okunamayanin_farklari(fark.deyim)
    if fark.ad == DOSYA or fark.hata.vazgecildi:
        return None
    farklar = _parcanin_farklari(fark, roller)
    if farklar != []:
        return farklar
    ad = fark.hata.tanimsiz_ad
    if ad:
        bilinmeyen = parcalari(ad) and ad not in roller.gereksinim.yazanlar
        return satirin_farklari(parcalari(ad)[0], None, hepsi) if bilinmeyen else []
    for deyim in roller.gereksinim.gerekenler([fark.ad], [fark.deyim] if fark.deyim else []):
        for ad in deyim.baglar & ISLEVLER.keys():
            if not deyim.aktarma and (farklar := islevin_farklari(ad, deyim)):
                return farklar
    return []


def _parcanin_farklari(fark: Fark, roller: Roller) -> Farklar:
    hepsi = roller.gereksinim.deyimler
    if fark.ad in ISLEVLER and fark.deyim:
        return islevin_farklari(fark.ad, fark.deyim)
    if fark.ad not in TABLOLAR:
        yer = fark.deyim.yer if fark.deyim else fark.hata.yer or _kardesinin_yeri(fark.ad, roller)
        if fark.ad in ISLEVLER and yer:  # it has another name there, which is all that we know
            return None
        return satirin_farklari(parcalari(fark.ad)[0], yer, hepsi)
    *yazdirmalar, _ = parcalari(fark.ad)
    if fark.yanlis_satir and fark.yanlis_satir.no < len(yazdirmalar):
        return satirin_farklari(yazdirmalar[fark.yanlis_satir.no], fark.hata.yer, hepsi)
    if fark.deyim in roller.basliklar[fark.ad] and fark.deyim not in roller.donguler[fark.ad]:
        return None  # its heading raised, and the error has the line
    return dongunun_farklari(fark.ad, roller.donguler[fark.ad], hepsi)


def _kardesinin_yeri(ad: str, roller: Roller) -> Yer | None:
    """Of a missing constant: the statement that sets the others of its line in the text."""
    kardesler = set(parcalari(ad)[0].adlar) - {ad}
    for deyim in roller.gereksinim.deyimler:
        if kardesler and kardesler <= deyim.baglar and not deyim.aktarma:
            return deyim.yer
    return None


def _satirsiz(ad: str, baska_sozlerle: bool, asama: str) -> str:
    if not baska_sozlerle:
        return soz("Every line of {ad} is the text's, so look at the names that it uses.", ad=ad)
    cumle = soz("{ad} is so reworded that no one line stands out.", ad=ad)
    if asama:
        cumle += " " + soz("Its values first go wrong at this stage: {asama}.", asama=asama)
    return cumle


def _adin_yeri(fark: Fark, kaynaklar: Sequence[Kaynak]) -> str:
    """Where the copy does define a name that Python did not find."""
    ad = fark.hata.tanimsiz_ad
    for kaynak in sorted(kaynaklar, key=lambda kaynak: fark.deyim not in kaynak.deyimler):
        tanimlar = [u for u in kaynak.deyimler if ad in u.baglar and (u.tanim or ad in ADLAR)]
        if not tanimlar:
            continue
        if fark.deyim not in kaynak.deyimler:
            kalip = soz("{ad} is defined at {yer}; add it to this file's import line.")
        elif kaynak.defter:
            kalip = soz("A notebook runs from the top, and {ad} comes later, at {yer}; move it up.")
        else:
            kalip = soz("A file runs from the top, and {ad} comes later, at {yer}; move it up.")
        return kalip.format(ad=ad, yer=tanimlar[0].yer)
    return ""


def cift_tanim_notlari(kaynak: Kaynak) -> list[str]:
    return [notu for ad in (*SABITLER, *ISLEVLER) if (notu := _cift_tanim(kaynak, ad))]


def _cift_tanim(kaynak: Kaynak, ad: str) -> str:
    yerler = [u.yer for u in kaynak.deyimler if ad in u.baglar and u.dugum and not u.aktarma]
    if len(yerler) < 2:
        return ""
    kalip = soz(
        "{ad} is set at {ilk}, and again at {son}. The code runs from the top, so the later one "
        "counts from there on."
    )
    return kalip.format(ad=ad, ilk=yerler[0], son=yerler[-1])


def aktarma_notu(kaynak: Kaynak, onceki: Kaynak) -> str:
    """For a file that goes on from the one before it, as the text prints them."""
    if onceki.defter or not onceki.ad.isidentifier():
        kalip = soz("{yol} goes on from {onceki}. To run it by itself, put the two in one file.")
        return kalip.format(yol=kaynak.yol, onceki=onceki.yol)
    kalip = soz("To run {yol} by itself, put this line at its top: {satir}")
    return kalip.format(yol=kaynak.yol, satir=f"from {onceki.ad} import *")
