"""Line up a student's lines with the text's, by their checksums, and say how they differ."""

from collections.abc import Iterator, Sequence
from difflib import SequenceMatcher
from itertools import pairwise
from typing import NamedTuple

from mimari.ogrenci.kopya.metin import KodSatiri, MetinSatiri, dize_ozu


class SatirFarki(NamedTuple):
    cins: str  # "farkli", "fazla", "eksik", "sira" or "derinlik"
    no: int  # the line to look at
    satir: KodSatiri  # the student's statement; where one is missing, the nearest to its place


def farklari_bul(
    metin: Sequence[MetinSatiri], sizinkiler: Sequence[KodSatiri], aralik: range
) -> list[SatirFarki]:
    """The differences that fall in this range of the text's lines."""
    esler = _esleri_bul([satir.oz for satir in metin], [satir.oz for satir in sizinkiler])
    farklar = list(_derinlik_farklari(metin, sizinkiler, [es for es in esler if es[0] in aralik]))
    eksikler = sorted(set(aralik) - {i for i, _ in esler})
    fazlalar = sorted(set(range(len(sizinkiler))) - {j for _, j in esler})
    for i in list(eksikler):  # a line that is there, but somewhere else
        if yerler := [j for j in fazlalar if sizinkiler[j].oz == metin[i].oz]:
            farklar.append(SatirFarki("sira", sizinkiler[yerler[0]].ilk, sizinkiler[yerler[0]]))
            eksikler.remove(i)
            fazlalar.remove(yerler[0])
    for (i0, j0), (i1, j1) in pairwise([(-1, -1), *esler, (len(metin), len(sizinkiler))]):
        bizimkiler = [metin[i] for i in eksikler if i0 < i < i1]
        onunkiler = [sizinkiler[j] for j in fazlalar if j0 < j < j1]
        if not any(satir.yazdirir for satir in bizimkiler):  # then prints are the student's own
            onunkiler = [satir for satir in onunkiler if not satir.yazdirir]
        if bizimkiler or i0 in aralik:
            farklar += _aradaki_farklar(bizimkiler, onunkiler)
        if len(bizimkiler) > len(onunkiler):
            farklar.append(_eksik_satir(bizimkiler[len(onunkiler)], sizinkiler, j1))
    return sorted(farklar, key=lambda fark: fark.no)


def _esleri_bul(a: list[str], b: list[str]) -> list[tuple[int, int]]:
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
        if (derinlik := metin[i].derinlik) is not None:
            kayma = sizinkiler[j].derinlik - derinlik
            if kayma and kayma != onceki:
                yield SatirFarki("derinlik", sizinkiler[j].ilk, sizinkiler[j])
            onceki = kayma


def _aradaki_farklar(
    bizimkiler: list[MetinSatiri], onunkiler: list[KodSatiri]
) -> Iterator[SatirFarki]:
    """Of what stands between two lines that match."""
    for no, satir in enumerate(onunkiler):
        if no < len(bizimkiler):
            yield SatirFarki("farkli", _farkli_dize(bizimkiler[no], satir), satir)
        elif satir.derinlik:  # a whole statement of the student's own is no difference
            yield SatirFarki("fazla", satir.ilk, satir)


def _farkli_dize(bizimki: MetinSatiri, sizinki: KodSatiri) -> int:
    """Of a statement that is broken over lines as the text's is, the first line that differs."""
    ozler = list(map(dize_ozu, sizinki.dizeler))
    if not set(ozler) & set(bizimki.dize_ozleri):
        return sizinki.ilk
    for no, oz in enumerate(ozler):
        if [oz] != bizimki.dize_ozleri[no : no + 1]:
            return sizinki.ilk + no
    return sizinki.son


def _eksik_satir(eksik: MetinSatiri, sizinkiler: Sequence[KodSatiri], sonraki: int) -> SatirFarki:
    """Where it would stand: as far below the line before it as in the text, or at the next."""
    yerler = []
    if sonraki > 0:
        onceki = sizinkiler[sonraki - 1]
        yerler.append(SatirFarki("eksik", onceki.son + eksik.ara, onceki))
    if sonraki < len(sizinkiler):
        yerler.append(SatirFarki("eksik", sizinkiler[sonraki].ilk, sizinkiler[sonraki]))
    return min(yerler, key=lambda fark: fark.no)
