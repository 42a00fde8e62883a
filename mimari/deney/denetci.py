"""A gradient checker for any backward pass: each weight's gradient against finite differences."""

from collections import Counter
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from math import inf, isfinite, nan
from numbers import Real
from typing import Any

from mimari.deney.sonlu_fark import (
    YUVARLAMA,
    Olcum,
    adim_birimi,
    gurultu_olc,
    karsilastir,
    sayisal_egim,
)
from mimari.ortak.ayar import GirdiHatasi, sinirla
from mimari.ortak.dil import soz
from mimari.uretec import TOHUM, Uretec

YINELEME = 30  # calls that must agree: two dropout masks are often the same by chance
DURTME = 1e-3  # how far every weight is nudged to leave a kink

Yol = tuple[int, ...]


@dataclass(frozen=True)
class Denetim:
    dogru: int  # weights whose two gradients agree
    hatali: int  # that disagree, here or once moved off a kink
    kirik: int  # on a ReLU kink or a pooling tie, where the loss has no one slope
    kucuk: int  # whose gradients are both 0, or too near rounding noise to compare
    en_kotu: Olcum | None
    neden: str = ""  # why nothing could be checked, where that is known

    @property
    def gecti(self) -> bool:
        return self.dogru > 0 and self.hatali == 0

    def __bool__(self) -> bool:
        return self.gecti

    def __str__(self) -> str:
        karar = soz(
            "passed" if self.gecti else "FAILED" if self.hatali else "NOTHING COULD BE CHECKED"
        )
        if self.neden:
            return f"{karar}: {self.neden}"
        metin = soz(
            "{karar}: {d.dogru} agree, {d.hatali} disagree, {d.kirik} on a kink or tie, "
            "{d.kucuk} zero or too small to compare",
            karar=karar,
            d=self,
        )
        if olcum := self.en_kotu:
            metin += soz(
                "; worst is agirliklar{yer}: yours {o.verilen:.6e}, finite differences "
                "{o.sayisal:.6e}",
                yer=_indis(olcum.yol),
                o=olcum,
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
    floor under it is the rounding noise of the loss, which is measured. `kayip` is always called
    before `egim`, which may read what it saved.

    A weight on a kink or a tie is counted as such, and checked again with all the weights nudged.
    Otherwise zero biases, which sit on ReLU's kink, would hide every fault in their own gradient.
    """
    sinirla("tolerans", tolerans, 0, 1, tam=False)
    nokta = _Nokta(kayip, agirliklar, egim, tolerans)
    try:
        return _denetle(nokta)
    finally:
        nokta.yerlestir(nokta.asil)


class _Nokta:
    """The user's weights, which can be moved about and put back."""

    def __init__(
        self,
        kayip: Callable[[Any], float],
        agirliklar: list[Any],
        egim: Callable[[Any], Any],
        tolerans: float,
    ) -> None:
        self.kayip, self.agirliklar, self.egim, self.tolerans = kayip, agirliklar, egim, tolerans
        self.yerler = dict(_yerler(agirliklar))
        self.asil: dict[Yol, float] = {yol: liste[yol[-1]] for yol, liste in self.yerler.items()}

    def yerlestir(self, degerler: dict[Yol, float]) -> None:
        for yol, deger in degerler.items():
            self.yerler[yol][yol[-1]] = deger

    def kayip_al(self, degerler: dict[Yol, float]) -> float:
        self.yerlestir(degerler)
        try:
            return float(self.kayip(self.agirliklar))
        except OverflowError:
            return inf

    def durtulmus(self, boy: float, tohum: int = TOHUM) -> dict[Yol, float]:
        yon = Uretec(tohum).agirliklar(len(self.asil), boy)
        return {yol: w + u * adim_birimi(w) for (yol, w), u in zip(self.asil.items(), yon)}

    def gurultu(self) -> float:
        """The worst of three directions, since rounding errors can line up along one."""
        return max(
            gurultu_olc(lambda t, no=no: self.kayip_al(self.durtulmus(t, no)))  # type: ignore[misc]
            for no in range(3)
        )

    def olc(self, yer: dict[Yol, float], yollar: list[Yol], gurultu: float) -> list[Olcum]:
        merkez = self.kayip_al(yer)
        verilen = _ayni_bicimde(self.egim(self.agirliklar), list(self.yerler))
        self.yerlestir(yer)  # in case `egim` took a step
        if not isfinite(merkez):
            return [Olcum(yol, verilen[yol], nan, inf, "hatali") for yol in yollar]
        gurultu += YUVARLAMA * abs(merkez)

        def bir_agirlik(yol: Yol) -> Olcum:
            def artis(h: float) -> float:
                return self.kayip_al({yol: yer[yol] + h}) - merkez

            egimi = sayisal_egim(artis, adim_birimi(yer[yol]), gurultu, self.tolerans)
            self.yerlestir({yol: yer[yol]})
            return karsilastir(yol, verilen[yol], egimi, self.tolerans)

        return list(map(bir_agirlik, yollar))


def _denetle(nokta: _Nokta) -> Denetim:
    def olmadi(neden: str) -> Denetim:
        return Denetim(0, 0, 0, 0, None, neden)

    merkez, *tekrarlar = (nokta.kayip_al(nokta.asil) for _ in range(YINELEME))
    if isfinite(merkez) and any(abs(u - merkez) > 1e3 * YUVARLAMA * abs(merkez) for u in tekrarlar):
        return olmadi(
            soz("the loss differs between two calls; fix its random draws, such as dropout")
        )
    gurultu = nokta.gurultu()
    olcumler = {o.yol: o for o in nokta.olc(nokta.asil, list(nokta.asil), gurultu)}
    yakin = nokta.durtulmus(DURTME)
    if all(o.sayisal == 0 for o in olcumler.values()) and nokta.kayip_al(yakin) == merkez:
        return olmadi(
            soz("the loss does not depend on the weights that it is handed; are they a copy?")
        )
    if kiriklar := [yol for yol, olcum in olcumler.items() if olcum.durum == "kirik"]:
        # A nudge may leave the loss's domain, which is no fault of the gradient.
        yeniler = [o for o in nokta.olc(yakin, kiriklar, gurultu) if isfinite(o.sayisal)]
        olcumler.update((o.yol, o) for o in yeniler if o.durum == "hatali")

    sayim, neden = Counter(olcum.durum for olcum in olcumler.values()), ""
    if not (sayim["dogru"] or sayim["hatali"]) and gurultu > 1e-10 * abs(merkez) > 0:
        neden = soz(
            "the loss has a precision of only {pay:.0e}, as with 32-bit floats; use 64 bits",
            pay=gurultu / abs(merkez),
        )
    adaylar = [
        o for o in olcumler.values() if o.durum == ("hatali" if sayim["hatali"] else "dogru")
    ]
    en_kotu = max(adaylar, key=lambda olcum: olcum.hata, default=None)
    return Denetim(sayim["dogru"], sayim["hatali"], sayim["kirik"], sayim["kucuk"], en_kotu, neden)


def _yerler(liste: Any, yol: Yol = ()) -> Iterator[tuple[Yol, list[Any]]]:
    """Every weight's path, with the list that holds it."""
    if not isinstance(liste, list):
        raise GirdiHatasi(
            "agirliklar{yer} is {deger!r}; use nested lists of floats", yer=_indis(yol), deger=liste
        )
    for i, oge in enumerate(liste):
        if isinstance(oge, Real):
            yield (*yol, i), liste
        else:
            yield from _yerler(oge, (*yol, i))


def _ayni_bicimde(egim: Any, yollar: list[Yol]) -> dict[Yol, float]:
    degerler = dict(_degerler(egim))
    for yol in sorted(degerler.keys() ^ yollar):
        raise GirdiHatasi(
            "the gradient and the weights differ in shape at agirliklar{yer}", yer=_indis(yol)
        )
    return degerler


def _degerler(deger: Any, yol: Yol = ()) -> Iterator[tuple[Yol, float]]:
    if isinstance(deger, Real):
        yield yol, float(deger)
    elif hasattr(deger, "__iter__") and not isinstance(deger, str):
        for i, oge in enumerate(deger):
            yield from _degerler(oge, (*yol, i))


def _indis(yol: Yol) -> str:
    return "".join(f"[{i}]" for i in yol)
