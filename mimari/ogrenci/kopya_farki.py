"""What is said of a typed copy's first difference, and of how its files are laid out."""

import re
from collections.abc import Sequence

from mimari.ogrenci.basilanlar import YanlisSatir
from mimari.ogrenci.bulgu import DOSYA, Bulgu
from mimari.ogrenci.deyim import Deyim
from mimari.ogrenci.hatalar import KodHatasi
from mimari.ogrenci.kaynak import Kaynak
from mimari.ogrenci.kopya_degerleri import Yanlis
from mimari.ogrenci.kopya_rolleri import Roller
from mimari.ogrenci.metin import ADLAR, ISLEVLER, SABITLER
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
    return Fark(adlar[-1] if adlar and adlar[-1] in ADLAR else DOSYA, hata)


def farkin_bulgusu(fark: Fark, kaynaklar: Sequence[Kaynak], roller: Roller) -> Bulgu:
    ad = fark.ad
    neden = str(fark.hata)
    if nerede := _adin_yeri(fark, kaynaklar):
        neden += f". {nerede}"
        if fark.yanlis is None:  # the statement itself may be right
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
    return Bulgu(ad, None if bekledi else False, neden, ornekler)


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
