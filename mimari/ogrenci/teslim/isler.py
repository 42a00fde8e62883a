"""Which of a student's files are the work.

A file is work if it defines one of the functions that are asked for. Any other is a helper, which
runs only if the work imports it; but in a typed copy, so does one that shares the lesson's names
with it, which may print the tables. Where the files hold several pieces of work, each gets a row.
"""

from collections.abc import Collection, Sequence
from itertools import combinations, permutations

from mimari.ogrenci.kopya.metin import ADLAR, DOSYALAR, ISLEVLER
from mimari.ogrenci.odev.ornekler import ALISTIRMALAR
from mimari.ogrenci.okuma.deyim import Deyim
from mimari.ogrenci.okuma.kaynak import Kaynak
from mimari.ortak.parmak_izi import kod_ozu


def odevleri_bul(kaynaklar: Sequence[Kaynak]) -> list[list[Kaynak]]:
    """A file for each: one that offers answers, unless an importer of it offers more.

    If there is no answer at all, the starter files are the work.
    """
    yazdiklari = {kaynak: _yazdiklari(kaynak, ALISTIRMALAR) for kaynak in kaynaklar}
    sunduklari = {kaynak: set(yazdiklari[kaynak]) for kaynak in kaynaklar}
    aktarmalar = [(a, b) for a, b in permutations(kaynaklar, 2) if b.dosya.ad in a.aktardiklari]
    for alan, veren in aktarmalar:
        alinanlar = {ad for deyim in alan.deyimler if deyim.aktarma for ad in deyim.baglar}
        sunduklari[alan] |= yazdiklari[veren] if "*" in alinanlar else yazdiklari[veren] & alinanlar
        for saklananlar in alan.sakladiklari.values():
            sunduklari[alan] |= _yazilanlar(saklananlar, ALISTIRMALAR)
    yardimcilar = set()
    for alan, veren in aktarmalar:
        if _baska_halini_saklar(alan, veren):
            continue  # two versions of the homework, so each has a row
        if not yazdiklari[alan] and sunduklari[alan] <= sunduklari[veren]:
            yardimcilar.add(alan)  # it only tries the homework
        elif sunduklari[veren] <= sunduklari[alan] and alan not in yardimcilar:
            yardimcilar.add(veren)
    odevler = [[k] for k in kaynaklar if sunduklari[k] and k not in yardimcilar]
    return odevler or [[k] for k in kaynaklar if k.baglar & ALISTIRMALAR.keys()]


def kopyalari_bul(kaynaklar: Sequence[Kaynak]) -> list[list[Kaynak]]:
    """The files of each, in the text's order. Two that repeat a function are of two copies."""
    asillar = [k for k in kaynaklar if _islev_tanimlar(k) or _metnin_dosyasi(k)]
    kopyalar = [asillar]
    if any(_tekrarlar(a, b) for a, b in combinations(asillar, 2)):
        kopyalar = _ayir(asillar)
    for kopya in kopyalar:
        asillari = list(kopya)
        for kaynak in kaynaklar:
            yaninda = len(kopyalar) == 1 or _yan_yana(kaynak, kopya[0])
            if yaninda and kaynak not in asillar and _tamamlar(kaynak, asillari):
                kopya.append(kaynak)
    return [sorted(kopya, key=_sirasi) for kopya in kopyalar if kopya]


def _yazdiklari(kaynak: Kaynak, adlar: Collection[str]) -> set[str]:
    return _yazilanlar(kaynak.deyimler, adlar)


def _yazilanlar(deyimler: Sequence[Deyim], adlar: Collection[str]) -> set[str]:
    """Those of these names that they define, other than as the starter file does."""
    tanimlar = [deyim for deyim in deyimler if not (deyim.aktarma or deyim.bos_tanim)]
    return {ad for deyim in tanimlar for ad in deyim.baglar if ad in adlar}


def _baska_halini_saklar(defter: Kaynak, dosya: Kaynak) -> bool:
    """Does it write answers to that file, and set some name otherwise than the file does?"""
    saklananlar = defter.sakladiklari.get(dosya.dosya.ad, [])
    if not _yazilanlar(saklananlar, ALISTIRMALAR):
        return False
    dosyadakiler = [kod_ozu(deyim.dugum) for deyim in dosya.deyimler]
    tanimlar = [deyim for deyim in saklananlar if deyim.baglar and not deyim.bos_tanim]
    return any(kod_ozu(deyim.dugum) not in dosyadakiler for deyim in tanimlar)


def _islev_tanimlar(kaynak: Kaynak) -> bool:
    """By `def`, since any script may have a variable such as `kur`."""
    adlar = _yazdiklari(kaynak, ISLEVLER)
    return any(f"def {ad}" in deyim.metin for deyim in kaynak.deyimler for ad in adlar)


def _metnin_dosyasi(kaynak: Kaynak) -> bool:
    return kaynak.ad.lower() in DOSYALAR and bool(kaynak.deyimler)


def _yan_yana(a: Kaynak, b: Kaynak) -> bool:
    return a.dosya.ad.parent == b.dosya.ad.parent


def _tekrarlar(a: Kaynak, b: Kaynak) -> bool:
    """But each of the text's three files may hold the one before it."""
    if _metnin_dosyasi(a) and _metnin_dosyasi(b) and a.ad != b.ad and _yan_yana(a, b):
        return False
    return bool(_yazdiklari(a, ISLEVLER) & _yazdiklari(b, ISLEVLER))


def _ayir(kaynaklar: Sequence[Kaynak]) -> list[list[Kaynak]]:
    """Each joins the first copy in its folder that it does not repeat; the text's files first."""
    kopyalar: list[list[Kaynak]] = []
    for kaynak in sorted(kaynaklar, key=_metnin_dosyasi, reverse=True):
        for kopya in kopyalar:
            if _yan_yana(kaynak, kopya[0]) and not any(_tekrarlar(kaynak, k) for k in kopya):
                kopya.append(kaynak)
                break
        else:
            kopyalar.append([kaynak])
    return kopyalar


def _tamamlar(kaynak: Kaynak, kopya: Sequence[Kaynak]) -> bool:
    """Does it use the lesson's names, or set one that the copy uses, and set none again?"""
    kendi = kaynak.baglar & set(ADLAR)
    if any(kendi & asil.baglar for asil in kopya):
        return False
    beklenenler = _okuduklari(kopya) if kopya else set(ADLAR)
    return bool(_okuduklari([kaynak]) - kendi or kendi & beklenenler)


def _okuduklari(kaynaklar: Sequence[Kaynak]) -> set[str]:
    """Of the lesson's names."""
    deyimler = [deyim for kaynak in kaynaklar for deyim in kaynak.deyimler]
    return {ad for deyim in deyimler for ad in deyim.okur | deyim.alir if ad in ADLAR}


def _sirasi(kaynak: Kaynak) -> tuple[int, int]:
    """By the first and the last of the lesson's names that it defines."""
    adlar = _yazdiklari(kaynak, ISLEVLER) or _yazdiklari(kaynak, ADLAR)
    yerler = list(map(ADLAR.index, adlar)) or [len(ADLAR)]
    return min(yerler), max(yerler)
