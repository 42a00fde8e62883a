"""Which files make one typed copy, in which order, and which of them go on from the one before."""

import sys
from collections.abc import Sequence
from itertools import combinations
from typing import NamedTuple

from mimari.ogrenci.kaynak import Kaynak
from mimari.ogrenci.metin import ADLAR, DOSYALAR, ISLEVLER, TABLOLAR, satirlari_var


class Kopya(NamedTuple):
    kaynaklar: list[Kaynak]  # in the text's order
    cagiranlar: list[Kaynak]  # they hold none of the lesson but import it, so they may print it
    disaridakiler: list[str]  # the other files


def kopyalari_bul(verilenler: Sequence[Kaynak]) -> list[Kopya]:
    """One for each copy that these files hold."""
    hepsi = _komsulariyla(verilenler)
    parcalar = {kaynak: _parcalari(kaynak) for kaynak in hepsi}
    gruplar: list[list[Kaynak]] = []
    for kaynak in sorted(hepsi, key=lambda k: (not _metnin_dosyasi(k), -len(parcalar[k]))):
        if not (parcalar[kaynak] or _metnin_dosyasi(kaynak)):
            continue
        grup = next((grup for grup in gruplar if _uyar(kaynak, grup, parcalar)), None)
        if grup:
            grup.append(kaynak)
        elif not gruplar or _kendi_basina(kaynak, parcalar[kaynak]):
            gruplar.append([kaynak])
    icerikler = [set().union(*map(parcalar.__getitem__, grup)) for grup in gruplar]
    if gruplar and not any(a & b for a, b in combinations(icerikler, 2)):  # a folder for each part
        gruplar = [[kaynak for grup in gruplar for kaynak in grup]]

    kalanlar = [kaynak for kaynak in hepsi if not any(kaynak in grup for grup in gruplar)]
    kopyalar = []
    for grup in sorted(gruplar, key=lambda grup: grup[0].yol):
        grup.sort(key=lambda kaynak: _sirasi(kaynak, parcalar[kaynak]))
        cagiranlar = [k for k in kalanlar if any(k.aktarir(oteki) for oteki in grup)]
        aktarilanlar = [k for k in kalanlar if any(oteki.aktarir(k) for oteki in grup)]
        disaridakiler = [k.yol for k in kalanlar if k not in cagiranlar + aktarilanlar]
        kopyalar.append(Kopya(grup, cagiranlar, disaridakiler))
    return kopyalar


def devam_eder(kaynak: Kaynak, oncekiler: Sequence[Kaynak]) -> bool:
    """Is it as the text prints it: does it use the earlier files' names, and import none?"""
    for deyim in kaynak.deyimler:
        if deyim.moduller & {*DOSYALAR, *(onceki.ad for onceki in oncekiler)}:
            return False
        if "*" in deyim.baglar and not deyim.moduller <= sys.stdlib_module_names:
            return False
    kendi = {ad for deyim in kaynak.deyimler for ad in deyim.baglar}
    okunanlar = {ad for deyim in kaynak.deyimler for ad in deyim.okur} - kendi
    return any(okunanlar & onceki.baglar for onceki in oncekiler)


def _komsulariyla(verilenler: Sequence[Kaynak]) -> list[Kaynak]:
    """With the files that they import, and those that a notebook only writes out."""
    hepsi = list(verilenler)
    for kaynak in hepsi:
        yeniler = [kaynak.komsu(modul) for modul in sorted(kaynak.moduller)]
        yeniler += [k for k in kaynak.yazilanlar.values() if not _parcalari(k) & kaynak.baglar]
        for yeni in filter(None, yeniler):
            yaninda = yeni.tam_yol.parent == kaynak.tam_yol.parent
            bilinen = any(yeni.tam_yol == eski.tam_yol for eski in hepsi)
            if yaninda and not bilinen and _parcalari(yeni):
                hepsi.append(yeni)
    return hepsi


def _parcalari(kaynak: Kaynak) -> set[str]:
    """The lesson's names and tables that it holds. A renamed function counts by its lines."""
    parcalar = kaynak.baglar & set(ADLAR)
    digerleri = [deyim for deyim in kaynak.deyimler if not deyim.baglar & ISLEVLER.keys()]
    return parcalar | {ad for ad in (*ISLEVLER, *TABLOLAR) if satirlari_var(digerleri, ad)}


def _metnin_dosyasi(kaynak: Kaynak) -> bool:
    return kaynak.ad.lower() in DOSYALAR and bool(kaynak.deyimler)


def _uyar(kaynak: Kaynak, grup: list[Kaynak], parcalar: dict[Kaynak, set[str]]) -> bool:
    """Can it be one more file of this copy? Each of the text's three may repeat the one before."""
    for oteki in grup:
        if oteki.tam_yol.parent != kaynak.tam_yol.parent:
            return False
        metninkiler = _metnin_dosyasi(kaynak) and _metnin_dosyasi(oteki) and kaynak.ad != oteki.ad
        if parcalar[kaynak] & parcalar[oteki] and not metninkiler:
            return False
    return True


def _kendi_basina(kaynak: Kaynak, parcalar: set[str]) -> bool:
    """Is it enough of the lesson to be a second copy, and not a scrap beside the first?"""
    if _metnin_dosyasi(kaynak):
        return True
    return len(parcalar) >= 3 and not kaynak.moduller & set(DOSYALAR)


def _sirasi(kaynak: Kaynak, parcalar: set[str]) -> tuple[float, float]:
    if _metnin_dosyasi(kaynak):
        ilk = ("TOHUM", "geri", "egit")[DOSYALAR.index(kaynak.ad.lower())]
        return ADLAR.index(ilk), len(ADLAR)
    yerler = [ADLAR.index(TABLOLAR[ad].onceki) + 0.5 for ad in parcalar & TABLOLAR.keys()]
    yerler += [ADLAR.index(ad) for ad in parcalar - TABLOLAR.keys()]
    return min(yerler), max(yerler)
