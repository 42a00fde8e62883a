"""Line up a student's statements with the text's, by their checksums, and say how they differ."""

import ast
from collections.abc import Iterator, Sequence
from difflib import SequenceMatcher
from itertools import pairwise
from typing import NamedTuple

from mimari.ogrenci.deyim import yazdirma
from mimari.ogrenci.metin import KodSatiri, MetinSatiri, dize_ozleri

AZ_FARK = 4  # so many lines can stand out in any function; in a long one, a sixth of its lines


class SatirFarki(NamedTuple):
    cins: str  # "farkli", "fazla", "eksik", "sira" or "derinlik"
    no: int  # the line to look at
    satir: KodSatiri | None = None  # the student's statement; None where one is missing


def farklari_bul(
    metin: Sequence[MetinSatiri], sizinkiler: Sequence[KodSatiri], kod: str
) -> list[SatirFarki] | None:
    """In the order of the lines. None if so much is reworded that no line stands out."""
    sizinkiler = _eklenenler_haric(metin, sizinkiler)
    esler = esleri_bul([satir.oz for satir in metin], [satir.oz for satir in sizinkiler])
    farklar = [*_derinlik_farklari(metin, sizinkiler, esler)]
    eslesmeyenler = {j for j in range(len(sizinkiler)) if j not in dict(esler).values()}
    kayiplar = [i for i in range(len(metin)) if i not in dict(esler)]
    for i in list(kayiplar):  # a line that is there, but somewhere else
        if yerler := [j for j in sorted(eslesmeyenler) if sizinkiler[j].oz == metin[i].oz]:
            farklar.append(SatirFarki("sira", sizinkiler[yerler[0]].ilk, sizinkiler[yerler[0]]))
            kayiplar.remove(i)
            eslesmeyenler.remove(yerler[0])
    sinirlar = [(-1, -1), *esler, (len(metin), len(sizinkiler))]
    for (i0, j0), (i1, j1) in pairwise(sinirlar):
        bizimkiler = [metin[i] for i in kayiplar if i0 < i < i1]
        onunkiler = [sizinkiler[j] for j in range(j0 + 1, j1) if j in eslesmeyenler]
        farklar += _aradaki_farklar(bizimkiler, onunkiler, kod)
        if len(bizimkiler) > len(onunkiler) and sizinkiler:
            onceki = sizinkiler[j1 - 1] if j1 else None
            sonraki = sizinkiler[j1] if j1 < len(sizinkiler) else None
            farklar.append(eksik_satir(bizimkiler[len(onunkiler)], onceki, sonraki))
    degisenler = [fark for fark in farklar if fark.cins in ("farkli", "fazla")]
    if len(farklar) > max(AZ_FARK, len(metin) / 6) or len(degisenler) > len(esler) + 1:
        return None
    return sorted(farklar, key=lambda fark: fark.no)


def eksik_satir(
    eksik: MetinSatiri, onceki: KodSatiri | None, sonraki: KodSatiri | None
) -> SatirFarki:
    """Where a line would stand, between these two of the student's."""
    yerler = []
    if onceki:
        yerler.append(onceki.son + eksik.ara)
    if sonraki:
        yerler.append(sonraki.ilk)
    return SatirFarki("eksik", min(yerler))


def farkli_satir(bizimki: MetinSatiri, sizinki: KodSatiri, kod: str) -> SatirFarki:
    """Of a statement that is broken over lines as the text's is, the first line that differs."""
    ozler = dize_ozleri(kod, sizinki)
    if set(ozler) & set(bizimki.dizeler):
        for no, oz in enumerate(ozler):
            if [oz] != bizimki.dizeler[no : no + 1]:
                return SatirFarki("farkli", sizinki.ilk + no, sizinki)
        return SatirFarki("farkli", sizinki.son, sizinki)
    return SatirFarki("farkli", sizinki.ilk, sizinki)


def _eklenenler_haric(
    metin: Sequence[MetinSatiri], sizinkiler: Sequence[KodSatiri]
) -> list[KodSatiri]:
    """Without the student's own prints. Where the text's print is missing, the last may be it."""
    ozler = {satir.oz for satir in metin}
    eklenenler = [u for u in sizinkiler if u.oz not in ozler and _yalniz_yazdirir(u.dugum)]
    eksikler = [u for u in metin if u.yazdirir and all(u.oz != v.oz for v in sizinkiler)]
    if eksikler and eklenenler:
        yazdirmalar = [u for u in eklenenler if u.dugum and yazdirma(u.dugum)]
        derinlikte = [u for u in yazdirmalar if u.derinlik == eksikler[0].derinlik]
        if adaylar := derinlikte or yazdirmalar:
            eklenenler.remove(max(adaylar, key=lambda u: len(ast.dump(u.dugum or ast.Pass()))))
    return [satir for satir in sizinkiler if satir not in eklenenler]


def _yalniz_yazdirir(dugum: ast.AST | None) -> bool:
    """Is it a print, or an `if` or a loop around nothing else?"""
    if isinstance(dugum, ast.If | ast.For):
        return all(map(_yalniz_yazdirir, dugum.body + dugum.orelse))
    return dugum is not None and yazdirma(dugum)


def esleri_bul(a: list[str], b: list[str]) -> list[tuple[int, int]]:
    """The places that match. The text repeats some lines, so the two ends are matched first."""
    bas = son = 0
    while bas < min(len(a), len(b)) and a[bas] == b[bas]:
        bas += 1
    while bas + son < min(len(a), len(b)) and a[-1 - son] == b[-1 - son]:
        son += 1
    ortalar = SequenceMatcher(None, a[bas : len(a) - son], b[bas : len(b) - son], autojunk=False)
    esler = [(i, i) for i in range(bas)]
    for i, j, boy in ortalar.get_matching_blocks():
        esler += [(bas + i + k, bas + j + k) for k in range(boy)]
    return esler + [(len(a) - k, len(b) - k) for k in range(son, 0, -1)]


def _derinlik_farklari(
    metin: Sequence[MetinSatiri], sizinkiler: Sequence[KodSatiri], esler: list[tuple[int, int]]
) -> Iterator[SatirFarki]:
    """A block that has moved as a whole is one difference."""
    onceki = 0
    for i, j in esler:
        kayma = sizinkiler[j].derinlik - metin[i].derinlik
        if kayma and kayma != onceki:
            yield SatirFarki("derinlik", sizinkiler[j].ilk, sizinkiler[j])
        onceki = kayma


def _aradaki_farklar(
    bizimkiler: list[MetinSatiri], onunkiler: list[KodSatiri], kod: str
) -> Iterator[SatirFarki]:
    """Of what stands between two lines that match."""
    for no, satir in enumerate(onunkiler):
        if len(bizimkiler) == len(onunkiler):
            yield farkli_satir(bizimkiler[no], satir, kod)
        else:
            yield SatirFarki("farkli" if bizimkiler else "fazla", satir.ilk, satir)
