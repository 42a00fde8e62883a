"""A gradient checker for any backward pass: each weight's gradient against finite differences."""

import sys
from collections import Counter
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from math import fsum, inf, isfinite, nan
from numbers import Real
from typing import Any, NamedTuple

from mimari.ortak.ayar import GirdiHatasi, sinirla
from mimari.uretec import TOHUM, Uretec

ADIMLAR = (1e-4, 1e-5, 1e-6)  # a kink near the weight is often outside the next, shorter step
YUVARLAMA = 8 * sys.float_info.epsilon  # the loss's own rounding, as a share of its size
DURTME = 1e-3  # how far every weight is nudged to leave a kink

Yol = tuple[int, ...]


class Olcum(NamedTuple):
    """One weight's two gradients. `durum` is "dogru", "hatali", "kirik" or "kucuk"."""

    yol: Yol  # (2, 0) is agirliklar[2][0]
    verilen: float
    sayisal: float
    hata: float  # |verilen − sayisal| over the larger of the two
    durum: str


@dataclass(frozen=True)
class Denetim:
    dogru: int  # weights whose two gradients agree
    hatali: int  # that disagree, here or once moved off a kink
    kirik: int  # on a ReLU kink or a pooling tie, where the loss has no one slope
    kucuk: int  # whose gradients are both 0, or too near rounding noise to compare
    en_kotu: Olcum | None

    @property
    def gecti(self) -> bool:
        return self.dogru > 0 and self.hatali == 0

    def __bool__(self) -> bool:
        return self.gecti

    def __str__(self) -> str:
        karar = "passed" if self.gecti else "FAILED" if self.hatali else "NOTHING COULD BE CHECKED"
        metin = (
            f"{karar}: {self.dogru} agree, {self.hatali} disagree, "
            f"{self.kirik} on a kink or tie, {self.kucuk} zero or too small to compare"
        )
        if olcum := self.en_kotu:
            metin += (
                f"; worst is agirliklar{_indis(olcum.yol)}: yours {olcum.verilen:.6e}, "
                f"finite differences {olcum.sayisal:.6e}"
            )
        return metin


def egim_denetle(
    kayip: Callable[[Any], float],
    agirliklar: list[Any],
    egim: Callable[[Any], Any],
    *,
    tolerans: float = 1e-5,
) -> Denetim:
    """Check `egim(agirliklar)` against the slopes of `kayip(agirliklar)`.

    The weights are nested lists of floats, and the gradient has their shape. They are changed in
    place while the check runs, and put back whatever happens. `tolerans` is relative; the only
    floor under it is the rounding noise of the loss.

    A weight on a kink or a tie is counted as such, and checked again with all the weights nudged.
    Otherwise zero biases, which sit on ReLU's kink, would hide every fault in their own gradient.
    """
    sinirla("tolerans", tolerans, 0, 1, tam=False)
    yerler = dict(_yerler(agirliklar))
    asil = {yol: liste[yol[-1]] for yol, liste in yerler.items()}

    def yerlestir(degerler: dict[Yol, float]) -> None:
        for yol, deger in degerler.items():
            yerler[yol][yol[-1]] = deger

    def olc(nokta: dict[Yol, float], yollar: list[Yol]) -> list[Olcum]:
        yerlestir(nokta)
        verilen = _ayni_bicimde(egim(agirliklar), list(yerler))
        yerlestir(nokta)  # in case `egim` took a step
        merkez = kayip(agirliklar)
        if not isfinite(merkez):
            return [Olcum(yol, verilen[yol], nan, inf, "hatali") for yol in yollar]

        def karsilastir(yol: Yol) -> Olcum:
            def artis(h: float) -> float:
                yerlestir({yol: nokta[yol] + h})
                return kayip(agirliklar) - merkez

            egimi = _sayisal_egim(artis, max(1.0, abs(nokta[yol])), abs(merkez), tolerans)
            yerlestir({yol: nokta[yol]})
            return _hukum(yol, verilen[yol], egimi, tolerans)

        return list(map(karsilastir, yollar))

    try:
        olcumler = {olcum.yol: olcum for olcum in olc(asil, list(yerler))}
        if kiriklar := [yol for yol, olcum in olcumler.items() if olcum.durum == "kirik"]:
            durtmeler = Uretec(TOHUM).agirliklar(len(asil), DURTME)
            yakin = {yol: w + d for (yol, w), d in zip(asil.items(), durtmeler)}
            # A nudge may leave the loss's domain, which is no fault of the gradient.
            yeniler = [olcum for olcum in olc(yakin, kiriklar) if isfinite(olcum.sayisal)]
            olcumler.update((olcum.yol, olcum) for olcum in yeniler if olcum.durum == "hatali")
    finally:
        yerlestir(asil)

    sayim = Counter(olcum.durum for olcum in olcumler.values())
    adaylar = [
        o for o in olcumler.values() if o.durum == ("hatali" if sayim["hatali"] else "dogru")
    ]
    en_kotu = max(adaylar, key=lambda olcum: olcum.hata, default=None)
    return Denetim(sayim["dogru"], sayim["hatali"], sayim["kirik"], sayim["kucuk"], en_kotu)


def _sayisal_egim(
    artis: Callable[[float], float], birim: float, kayip: float, tolerans: float
) -> tuple[float, float] | None:
    """The slope at 0 of `artis`, with its rounding noise; None if it is not smooth there.

    Five points of a smooth curve lie almost on a parabola, so their third and fourth differences
    are tiny. A kink among them makes at least one of the two large.
    """
    onceki = inf
    for adim in ADIMLAR:
        h = adim * birim
        a, b, c, d = noktalar = [artis(k * h) for k in (-2, -1, 1, 2)]
        if not all(map(isfinite, noktalar)):
            continue
        egim = fsum([a, -8 * b, 8 * c, -d]) / (12 * h)
        puruz = max(abs(d - 2 * c + 2 * b - a), abs(a - 4 * b - 4 * c + d)) / (2 * h)
        gurultu = YUVARLAMA * (kayip + max(map(abs, noktalar))) / h
        # A shorter step is noisier and could hide the kink, so it must also be smoother.
        if puruz <= tolerans * abs(egim) / 2 + gurultu and puruz < onceki / 4:
            return egim, gurultu
        onceki = puruz
    return None


def _hukum(yol: Yol, verilen: float, egimi: tuple[float, float] | None, tolerans: float) -> Olcum:
    sayisal, gurultu = egimi or (nan, nan)
    if not isfinite(verilen):
        return Olcum(yol, verilen, sayisal, inf, "hatali")
    if egimi is None:
        return Olcum(yol, verilen, nan, nan, "kirik")
    fark, boy = abs(verilen - sayisal), max(abs(verilen), abs(sayisal))
    if fark > tolerans * boy + 2 * gurultu:
        return Olcum(yol, verilen, sayisal, fark / boy, "hatali")
    if boy <= 1000 * gurultu:
        return Olcum(yol, verilen, sayisal, 0.0, "kucuk")
    return Olcum(yol, verilen, sayisal, fark / boy, "dogru")


def _yerler(liste: Any, yol: Yol = ()) -> Iterator[tuple[Yol, list[Any]]]:
    """Every weight's path, with the list that holds it."""
    if not isinstance(liste, list):
        raise GirdiHatasi(f"agirliklar{_indis(yol)} is {liste!r}; use nested lists of floats")
    for i, oge in enumerate(liste):
        if isinstance(oge, Real):
            yield (*yol, i), liste
        else:
            yield from _yerler(oge, (*yol, i))


def _ayni_bicimde(egim: Any, yollar: list[Yol]) -> dict[Yol, float]:
    degerler = dict(_degerler(egim))
    for yol in sorted(degerler.keys() ^ yollar):
        raise GirdiHatasi(f"the gradient and the weights differ in shape at {_indis(yol) or 'top'}")
    return degerler


def _degerler(deger: Any, yol: Yol = ()) -> Iterator[tuple[Yol, float]]:
    if isinstance(deger, Real):
        yield yol, float(deger)
    elif hasattr(deger, "__iter__") and not isinstance(deger, str):
        for i, oge in enumerate(deger):
            yield from _degerler(oge, (*yol, i))


def _indis(yol: Yol) -> str:
    return "".join(f"[{i}]" for i in yol)
