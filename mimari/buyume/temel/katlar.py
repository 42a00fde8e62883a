"""Stratified ways to divide rows: every part has the classes in the same proportions."""

from collections import Counter
from collections.abc import Sequence
from typing import Any, NamedTuple, TypeVar

from mimari.ortak import soz
from mimari.uretec import Uretec

T = TypeVar("T")

KAT = 5  # the folds of the article's protocol


class Ayrim(NamedTuple):
    """Row numbers to learn from, and row numbers to be scored on."""

    egitim: list[int]
    sinama: list[int]


def sec(satirlar: Sequence[T], sira: Sequence[int]) -> list[T]:
    return [satirlar[i] for i in sira]


def _siniflar(y: Sequence[int], rastgele: Uretec) -> list[list[int]]:
    """The row numbers of each class, shuffled."""
    siniflar: dict[int, list[int]] = {sinif: [] for sinif in y}
    for i in rastgele.karistir(len(y)):
        siniflar[y[i]].append(i)
    return list(siniflar.values())


def sinif_sorunu(boylar: Counter[Any]) -> str:
    """Why classes of these sizes cannot fill the folds; "" if they can."""
    etiket, boy = boylar.most_common()[-1]
    if len(boylar) < 2:
        return soz("every row has the label {etiket!r}; 2 classes are needed", etiket=etiket)
    if boy >= KAT:
        return ""
    satir = soz("1 row" if boy == 1 else "{n} rows", n=boy)
    kalip = soz("class {etiket!r} has {satir}, but {kat} folds need at least {kat} of each class")
    return kalip.format(etiket=etiket, satir=satir, kat=KAT)


def ayir(n: int, sinama: Sequence[int]) -> Ayrim:
    return Ayrim(sorted(set(range(n)).difference(sinama)), sorted(sinama))


def katlar(y: Sequence[int], k: int, rastgele: Uretec) -> list[Ayrim]:
    """k folds: line the rows up class by class, and deal them out like cards."""
    deste = [i for sinif in _siniflar(y, rastgele) for i in sinif]
    return [ayir(len(y), deste[kat::k]) for kat in range(k)]


def yarilar(y: Sequence[int], rastgele: Uretec) -> list[Ayrim]:
    """The ten divisions of the 5x2cv test: five halvings, each used both ways."""
    return [ayrim for _ in range(5) for ayrim in katlar(y, 2, rastgele)]


def orneklem(y: Sequence[int], n: int, rastgele: Uretec, en_az: int = 0) -> list[int]:
    """n rows, `en_az` or more a class: spread each class over (0, 1), and take the lowest."""
    yerler = [
        ((yer + 0.5) / len(sinif) if yer >= en_az else 0.0, i)
        for sinif in _siniflar(y, rastgele)
        for yer, i in enumerate(sinif)
    ]
    return sorted(i for _, i in sorted(yerler)[:n])
