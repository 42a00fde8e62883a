"""The article's practical rule, for any growing model: does a gradient reach the new parameters?

A sum over all of them hides a dead gate behind its living leaves, and the first batch alone blames
a healthy unit whose turn comes on the second. So each group is asked apart, over a few steps.
"""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from math import fsum, isfinite
from typing import Any

from mimari.ortak import GirdiHatasi

YUVARLAMA_32 = 2e-5  # what a long sum of 32-bit floats can lose when its order changes


@dataclass(frozen=True)
class Yoklama:
    tani: str  # "olu" (dead), "unuttu" (forgot) or "saglam" (sound)
    kayma: float  # the largest change in an output at installation
    egimler: dict[str, list[float]]  # for each group, Σ |gradient| step by step

    @property
    def gecti(self) -> bool:
        return self.tani == "saglam"

    def __bool__(self) -> bool:
        return self.gecti


def buyume_denetle(
    once: Any, sonra: Any, adimlar: Iterable[Mapping[str, Any]], *, tolerans: float | None = None
) -> Yoklama:
    """Judge one act of growth.

    `once` and `sonra` are the model's outputs on the same rows, just before and just after.
    `adimlar` covers the next two or more training steps. For each, it maps the name of every group
    of new parameters to that group's gradient of the data loss, without penalties. Values may be
    numbers, nested lists or arrays, and a gradient of None is 0. Outputs that differ by at most
    `tolerans` have not moved; by default it allows for the rounding of 32-bit floats.
    """
    eski, yeni = _duzle(once), _duzle(sonra)
    if not eski or len(eski) != len(yeni):
        raise GirdiHatasi("once and sonra must hold the same number of outputs, at least one")
    kayma = max(abs(a - b) for a, b in zip(eski, yeni))
    if tolerans is None:
        tolerans = YUVARLAMA_32 * max(1.0, *map(abs, eski))

    boylar = [{ad: fsum(map(abs, _duzle(e, 0.0))) for ad, e in adim.items()} for adim in adimlar]
    if len(boylar) < 2 or not boylar[0] or any(b.keys() != boylar[0].keys() for b in boylar):
        raise GirdiHatasi("adimlar must cover two or more steps, each with the same groups")
    egimler = {ad: [boy[ad] for boy in boylar] for ad in boylar[0]}

    if not all(map(any, egimler.values())):  # a group's gradient is exactly 0 on every step
        return Yoklama("olu", kayma, egimler)
    if kayma > tolerans and not all(boylar[0].values()):  # on the first, though the outputs moved
        return Yoklama("unuttu", kayma, egimler)
    return Yoklama("saglam", kayma, egimler)


def _duzle(deger: Any, yoksa: float | None = None) -> list[float]:
    deger = yoksa if deger is None else deger
    if hasattr(deger, "tolist"):
        deger = deger.tolist()
    if isinstance(deger, list | tuple):
        return [sayi for parca in deger for sayi in _duzle(parca, yoksa)]
    if not isinstance(deger, int | float) or not isfinite(deger):
        raise GirdiHatasi("outputs and gradients must be finite numbers, not {u!r}", u=deger)
    return [deger]
