"""A typed copy's first difference, and what is said of it."""

from collections.abc import Sequence
from typing import NamedTuple

from mimari.ogrenci.bulgu import DOSYA, Bulgu
from mimari.ogrenci.hatalar import KodHatasi, Yer
from mimari.ogrenci.kopya.hizalama import SatirFarki
from mimari.ogrenci.kopya.metin import ADLAR, ISLEVLER
from mimari.ogrenci.kopya.satirlar import farkli_satirlar
from mimari.ogrenci.okuma.deyim import Deyim
from mimari.ogrenci.okuma.ipuclari import yeniden_tanim
from mimari.ortak import Sozler, soz

CUMLELER: Sozler = {
    "farkli": "{yer} differs from the text:",
    "fazla": "{yer} is not in the text:",
    "eksik": "{yer}: a line of the text is missing here.",
    "sira": "{yer} is out of order; the text has it elsewhere:",
    "derinlik": "{yer} is at the wrong depth; the text indents it differently:",
}


class Fark(NamedTuple):
    ad: str  # the name or the table that differs
    hata: KodHatasi
    deyim: Deyim | None = None  # that makes or prints it, if one does
    ornek: tuple[str, str] | None = None  # a heading, and the lines that show the difference
    asama: str = ""  # of a long function: where its values first go wrong


def farkin_bulgusu(fark: Fark, deyimler: Sequence[Deyim]) -> Bulgu:
    """What goes wrong, with the student's lines that differ from the text there."""
    satirlar = farkli_satirlar(fark.ad, fark.deyim, deyimler)
    bulgu = Bulgu.hatadan(fark.ad, fark.hata)._replace(ornek=fark.ornek, yer=fark.hata.yer)
    if satirlar:
        # A line that raised, and also differs, comes before the others.
        satirlar.sort(key=lambda satir: not _icinde(fark.hata.yer, satir))
        farklar = [(soz(CUMLELER[u.cins], yer=_yeri(u)), _kodu(u)) for u in satirlar]
        bulgu = bulgu._replace(yer=_yeri(satirlar[0]), farklar=farklar)
    elif fark.deyim and not fark.hata.yer:  # a wrong value, of which only the statement is known
        bulgu = bulgu._replace(neden=f"{fark.deyim.yer}: {fark.hata}")
        if fark.ad in ISLEVLER:
            bulgu = bulgu._replace(farklar=[(_satirsiz(fark, satirlar is None), "")])
        else:
            bulgu = bulgu._replace(yer=fark.deyim.yer)
    nerede = _adin_yeri(fark, deyimler)
    if nerede and fark.ad not in ISLEVLER and not satirlar:  # the statement itself is right
        bulgu = bulgu._replace(ad=DOSYA)
    cumleler = [bulgu.neden, nerede, yeniden_tanim(fark.ad, deyimler)]
    return bulgu._replace(neden=". ".join(filter(None, cumleler)))


def _adin_yeri(fark: Fark, deyimler: Sequence[Deyim]) -> str:
    """Where the copy does define a name that Python did not find."""
    ad = fark.hata.tanimsiz_ad
    tanimlar = [deyim for deyim in deyimler if ad in deyim.baglar and (deyim.tanim or ad in ADLAR)]
    if not (tanimlar and fark.deyim):
        return ""
    kendi = [deyim for deyim in tanimlar if deyim.dosya == fark.deyim.dosya]
    if kendi:
        kalip = soz("The code runs from the top, and {ad} comes later, at {yer}; move it up.")
    else:
        kalip = soz("{ad} is defined at {yer}; add it to this file's import line.")
    return kalip.format(ad=ad, yer=(kendi or tanimlar)[0].yer)


def _icinde(yer: Yer | None, fark: SatirFarki) -> bool:
    satir = fark.satir
    return bool(yer and yer.hucre == satir.deyim.hucre and satir.ilk <= yer.satir <= satir.son)


def _yeri(fark: SatirFarki) -> Yer:
    deyim = fark.satir.deyim
    return Yer(deyim.hucre, min(fark.no, deyim.kod.count("\n") + 1))


def _kodu(fark: SatirFarki) -> str:
    """The student's own lines, numbered."""
    if fark.cins == "eksik":
        return ""
    dizeler = enumerate(fark.satir.dizeler[:12], fark.satir.ilk)
    return "\n".join(f"{no:4}  {dize.expandtabs(4)[:200]}" for no, dize in dizeler)


def _satirsiz(fark: Fark, baska_sozlerle: bool) -> str:
    if not baska_sozlerle:
        kalip = soz("Every line of {ad} is the text's, so look at the names that it uses.")
        return kalip.format(ad=fark.ad)
    cumle = soz("{ad} is so reworded that no one line stands out.", ad=fark.ad)
    if fark.asama:
        cumle += " " + soz("Its values first go wrong at this stage: {asama}.", asama=fark.asama)
    return cumle
