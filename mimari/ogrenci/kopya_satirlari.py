"""Which of the student's lines to compare with the text's, once behaviour has shown a fault."""

import ast
from collections.abc import Iterable, Iterator, Sequence
from typing import NamedTuple

from mimari.ogrenci.deyim import Deyim
from mimari.ogrenci.hatalar import Yer
from mimari.ogrenci.hizalama import SatirFarki, eksik_satir, farklari_bul, farkli_satir
from mimari.ogrenci.metin import (
    ISLEVLER,
    KodSatiri,
    Parca,
    kod_satirlari,
    ozgunler,
    parcalar,
    parcalari,
)
from mimari.ogrenci.okunamayan import okunamayanin_farki
from mimari.ortak import Sozler, soz

CUMLELER: Sozler = {
    "farkli": "{yer} differs from the text:",
    "fazla": "{yer} is not in the text:",
    "eksik": "{yer}: a line of the text is missing here.",
    "sira": "{yer} is out of order; the text has it elsewhere:",
    "derinlik": "{yer} is at the wrong depth; the text indents it differently:",
}


class Gosterilen(NamedTuple):
    """One difference from the text, as the student is shown it."""

    yer: Yer
    cumle: str
    kod: str  # the student's own lines
    satirlar: range


Farklar = list[Gosterilen] | None  # None: no line stands out


def islevin_farklari(ad: str, deyim: Deyim) -> Farklar:
    tanimlar = [u for u in deyim.dugumler if isinstance(u, ast.FunctionDef) and u.name == ad]
    if not tanimlar:
        return None
    sizinkiler = list(kod_satirlari(tanimlar[:1]))
    return _goster(deyim, farklari_bul(parcalari(ad)[0].satirlar, sizinkiler, deyim.kod))


def dongunun_farklari(tablo: str, donguler: Sequence[Deyim], hepsi: Sequence[Deyim]) -> Farklar:
    """The loop that has most of the text's lines, with any of those that have slipped out of it."""
    metin = parcalari(tablo)[-1].satirlar
    ozler = {satir.oz for satir in metin}
    gruplar = [
        (deyim, list(kod_satirlari([dugum])))
        for deyim in hepsi
        if not deyim.baglar & ISLEVLER.keys()
        for dugum in _ust_dugumler([deyim.dugum] if deyim.dugum else [])
    ]
    ortaklar = [{satir.oz for satir in satirlar} & ozler for _, satirlar in gruplar]
    puanlar = [len(ortak) + len(ortak & ozgunler()) for ortak in ortaklar]
    if not any(ortak & ozgunler() for ortak in ortaklar):
        puanlar = [len(ortak) * (u in donguler) for (u, _), ortak in zip(gruplar, ortaklar)]
    if not any(puanlar):
        return None
    no = max(range(len(gruplar)), key=lambda i: (puanlar[i], i))
    deyim = gruplar[no][0]
    sizinkiler = []
    for i in range(max(no - 1, 0), min(no + 3, len(gruplar))):
        kacanlar = ortaklar[i] - ortaklar[no]
        if i > no:  # two tables' loops start with the same line
            kacanlar &= ozgunler()
        if i == no or (kacanlar and gruplar[i][0].hucre == deyim.hucre):
            sizinkiler += gruplar[i][1]
    return _goster(deyim, farklari_bul(metin, sizinkiler, deyim.kod))


def satirin_farklari(parca: Parca, yer: Yer | None, hepsi: Sequence[Deyim]) -> Farklar:
    """Of a statement with no body. The student's is at `yer`, or else where the text has it."""
    bizimki = parca.satirlar[0]
    satirlar = [(u, satir) for u in hepsi if u.dugum for satir in kod_satirlari([u.dugum])]
    for deyim, satir in satirlar:
        if yer and deyim.hucre == yer.hucre and satir.ilk <= yer.satir <= satir.son:
            if satir.oz == bizimki.oz:
                return []
            if not hasattr(satir.dugum, "body") and _yerinde(parca, satirlar):
                return _goster(deyim, [farkli_satir(bizimki, satir, deyim.kod)])
            return None
    for deyim, satir in satirlar:
        if satir.oz == bizimki.oz:
            derinde = satir.derinlik and deyim.baglar & ISLEVLER.keys()
            return _goster(deyim, [SatirFarki("derinlik", satir.ilk, satir)] if derinde else [])
    return _yerindeki(parca, satirlar)


def okunamayanin_farklari(deyim: Deyim) -> Farklar:
    """None, if Python's own line is the best that is known."""
    fark = okunamayanin_farki(deyim.kod, deyim.yer.satir)
    return _goster(deyim, [fark]) if fark else None


def _komsulari(parca: Parca) -> tuple[list[str], list[str]]:
    """The checksums of the text's lines just before it, and just after."""
    no = parcalar().index(parca)
    oncekiler = [onceki.satirlar[-1].oz for onceki in parcalar()[max(no - 1, 0) : no]]
    return oncekiler, [sonraki.satirlar[0].oz for sonraki in parcalar()[no + 1 : no + 2]]


def _yerinde(parca: Parca, satirlar: list[tuple[Deyim, KodSatiri]]) -> bool:
    """Does the copy keep to the text around here? If not, this line is like all the others."""
    no = parcalar().index(parca)
    yakinlar = parcalar()[max(no - 3, 0) : no + 4]
    yakindakiler = {satir.oz for yakin in yakinlar for satir in yakin.satirlar}
    return len(satirlar) == 1 or any(satir.oz in yakindakiler for _, satir in satirlar)


def _yerindeki(parca: Parca, satirlar: list[tuple[Deyim, KodSatiri]]) -> Farklar:
    """What the student has between the lines that stand around this one in the text."""
    bizimki = parca.satirlar[0]
    oncekiler, sonrakiler = _komsulari(parca)
    bilinenler = {satir.oz for oteki in parcalar() for satir in oteki.satirlar}
    for no, (deyim, satir) in enumerate(satirlar):
        if satir.oz in oncekiler:
            sonraki = [u for oteki, u in satirlar[no + 1 : no + 2] if oteki.hucre == deyim.hucre]
            if sonraki and sonraki[0].oz not in bilinenler:
                return _goster(deyim, [farkli_satir(bizimki, sonraki[0], deyim.kod)])
            return _goster(deyim, [eksik_satir(bizimki, satir, sonraki[0] if sonraki else None)])
    for no, (deyim, satir) in enumerate(satirlar):
        if satir.oz in sonrakiler:
            onceki = [u for oteki, u in satirlar[max(no - 1, 0) : no] if oteki.hucre == deyim.hucre]
            if onceki and onceki[0].oz not in bilinenler and not onceki[0].derinlik:
                return _goster(deyim, [farkli_satir(bizimki, onceki[0], deyim.kod)])
            return _goster(deyim, [eksik_satir(bizimki, None, satir)])
    return None


def _ust_dugumler(dugumler: Iterable[ast.stmt]) -> Iterator[ast.stmt]:
    """A table may be printed inside `def main()`, or under `if __name__ == "__main__"`."""
    for dugum in dugumler:
        if isinstance(dugum, ast.FunctionDef | ast.If):
            yield from _ust_dugumler(dugum.body)
        else:
            yield dugum


def _goster(deyim: Deyim, farklar: list[SatirFarki] | None) -> Farklar:
    if farklar is None:
        return None
    dizeler = deyim.kod.split("\n")
    gosterilenler = []
    for cins, no, satir in farklar:
        yer = Yer(deyim.hucre, min(no, len(dizeler)))
        satirlar = range(satir.ilk, satir.son + 1) if satir else range(0)
        kod = "\n".join(f"{i:4}  {dizeler[i - 1].expandtabs(4)[:200]}" for i in satirlar[:12])
        gosterilenler.append(Gosterilen(yer, soz(CUMLELER[cins], yer=yer), kod, satirlar))
    return gosterilenler
