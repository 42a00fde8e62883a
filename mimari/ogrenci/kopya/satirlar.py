"""The student's lines that differ from the text's, once behaviour has shown which part is wrong."""

import ast
from collections.abc import Sequence

from mimari.ogrenci.bulgu import DOSYA
from mimari.ogrenci.kopya.hizalama import SatirFarki, farklari_bul
from mimari.ogrenci.kopya.metin import (
    ISLEVLER,
    KodSatiri,
    MetinSatiri,
    dize_ozu,
    kod_satirlari,
    metnin_satirlari,
)
from mimari.ogrenci.okuma.deyim import Deyim

AZ_FARK = 4  # so many lines can stand out in any part; in a long one, a sixth of its lines
ONCE, SONRA = 50, 4  # how far above and below Python's line the cause of a syntax error may be


def farkli_satirlar(
    ad: str, deyim: Deyim | None, deyimler: Sequence[Deyim]
) -> list[SatirFarki] | None:
    """In that part or, if it is all the text's, in those before it. None if no line stands out."""
    if ad == DOSYA:
        return _okunamayanin_farki(deyim) if deyim else None
    metin = metnin_satirlari()
    yerler = [i for i, satir in enumerate(metin) if ad in satir.adlar]
    hepsi = [satir for u in deyimler for satir in _satirlari(u)]
    # A function is lined up by itself, wherever it stands.
    if ad in ISLEVLER and deyim and ad in deyim.baglar:
        farklar = _az_farklar([metin[i] for i in yerler], kod_satirlari(deyim), range(len(yerler)))
    else:
        farklar = _az_farklar(metin, hepsi, range(yerler[0], yerler[-1] + 1))
    if farklar == []:
        return _az_farklar(metin, hepsi, range(yerler[0])) or []
    return farklar


def _az_farklar(
    metin: Sequence[MetinSatiri], sizinkiler: Sequence[KodSatiri], aralik: range
) -> list[SatirFarki] | None:
    """None where so much is reworded, in the range or around it, that no line stands out."""
    ozler = {satir.oz for satir in sizinkiler}
    cevresi = metin[max(aralik.start - AZ_FARK, 0) : aralik.stop + AZ_FARK]
    if 3 * sum(satir.oz in ozler for satir in cevresi) < len(cevresi):
        return None
    farklar = farklari_bul(metin, sizinkiler, aralik)
    return farklar if len(farklar) <= max(AZ_FARK, len(aralik) / 6) else None


def _satirlari(deyim: Deyim) -> list[KodSatiri]:
    """A table may be printed inside `def main()`, or under `if __name__ == "__main__"`."""
    satirlar = kod_satirlari(deyim)
    sarar = isinstance(deyim.dugum, ast.FunctionDef | ast.If) and "print" in deyim.okur
    if sarar and deyim.baglar.isdisjoint(ISLEVLER):
        return [satir._replace(derinlik=satir.derinlik - 1) for satir in satirlar[1:]]
    return satirlar


def _okunamayanin_farki(deyim: Deyim) -> list[SatirFarki] | None:
    """Python names the line at which it gave up, and after a wrong indent that can be twenty lines
    on. There is no tree, so the lines are compared as they are typed."""
    metin = [
        satir._replace(oz=oz, derinlik=None, ara=1) if no else satir._replace(oz=oz)
        for satir in metnin_satirlari()
        for no, oz in enumerate(satir.dize_ozleri)
    ]
    sizinkiler = _dizeler(deyim)
    ozler = {dize.oz for dize in sizinkiler}
    bulunanlar = [i for i, satir in enumerate(metin) if satir.oz in ozler]
    if len(bulunanlar) < AZ_FARK:
        return None
    pythonun = deyim.yer.satir
    farklar = farklari_bul(metin, sizinkiler, range(bulunanlar[0], bulunanlar[-1] + 1))
    farklar = [fark for fark in farklar if pythonun - ONCE <= fark.no <= pythonun + SONRA]
    if not 0 < len(farklar) <= 2:
        return None
    return [min(farklar, key=lambda fark: abs(fark.no - pythonun))]


def _dizeler(deyim: Deyim) -> list[KodSatiri]:
    """Each line that holds code. The smallest indent counts as one level."""
    dizeler = [dize.partition("#")[0].expandtabs(4).rstrip() for dize in deyim.kod.split("\n")]
    girintiler = [len(dize) - len(dize.lstrip()) for dize in dizeler]
    birim = min(filter(None, girintiler), default=1)
    return [
        KodSatiri(girinti // birim, dize_ozu(dize), "print(" in dize, no, no, deyim)
        for no, (dize, girinti) in enumerate(zip(dizeler, girintiler), 1)
        if dize
    ]
