"""A gradient checker for any backward pass: each weight's gradient against finite differences."""

from collections import Counter
from collections.abc import Callable, Iterator
from contextlib import suppress
from dataclasses import dataclass
from math import inf, isfinite, nan, prod
from numbers import Real
from typing import Any

from mimari.deney import sonlu_fark
from mimari.deney.sonlu_fark import EN_AZ_GURULTU, Olcum, adim_birimi, egimi_sina, sayisal_egim
from mimari.ortak import GirdiHatasi, sinirla, soz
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
        karar = soz("FAILED" if self.hatali else "NOTHING COULD BE CHECKED")
        if self.gecti:
            karar = soz("passed")
        if self.neden:
            return f"{karar}: {self.neden}"
        metin = soz(
            "{karar}: {d.dogru} agree, {d.hatali} disagree, {d.kirik} on a kink or tie, "
            "{d.kucuk} zero or too small to compare"
        ).format(karar=karar, d=self)
        if self.en_kotu:
            ek = soz("; worst is {yer}: yours {o.verilen:.6e}, finite differences {o.sayisal:.6e}")
            metin += ek.format(yer=_indis(self.en_kotu.yol), o=self.en_kotu)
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
    """
    sinirla("tolerans", tolerans, 0, 1, tam=False)
    denek = _Denek(kayip, agirliklar, egim, tolerans)
    try:
        return _denetle(denek)
    finally:
        denek.yerlestir(denek.asil)


@dataclass
class _Denek:
    """The user's weights, which can be moved about and put back."""

    kayip: Callable[[Any], float]
    agirliklar: list[Any]
    egim: Callable[[Any], Any]
    tolerans: float

    def __post_init__(self) -> None:
        self.yerler = dict(_yerler(self.agirliklar))
        self.asil: dict[Yol, float] = {yol: liste[yol[-1]] for yol, liste in self.yerler.items()}

    def yerlestir(self, degerler: dict[Yol, float]) -> None:
        for yol, deger in degerler.items():
            self.yerler[yol][yol[-1]] = deger

    def kayip_al(self, degerler: dict[Yol, float]) -> float:
        self.yerlestir(degerler)
        try:
            kayip = self.kayip(self.agirliklar)
            return nan if isinstance(kayip, complex) else float(kayip)
        except OverflowError:
            return inf
        except (ValueError, ZeroDivisionError):  # a step has left its domain
            return nan

    def durtulmus(self, boy: float, tohum: int) -> dict[Yol, float]:
        yon = Uretec(tohum).agirliklar(len(self.asil), boy)
        return {yol: w + u * adim_birimi(w) for (yol, w), u in zip(self.asil.items(), yon)}

    def gurultu(self) -> float:
        """The worst of three directions, since rounding errors can line up along one."""
        return max(map(self._yondeki_gurultu, range(3)))

    def _yondeki_gurultu(self, tohum: int) -> float:
        return sonlu_fark.gurultu_olc(lambda t: self.kayip_al(self.durtulmus(t, tohum)))

    def olc(self, yer: dict[Yol, float], yollar: list[Yol], gurultu: float) -> list[Olcum]:
        merkez = self.kayip_al(yer)
        verilen = dict(_degerler(self.egim(self.agirliklar)))
        if farklar := verilen.keys() ^ self.yerler:
            ilki = _indis(min(farklar))
            raise GirdiHatasi("the gradient and the weights differ in shape at {yer}", yer=ilki)
        self.yerlestir(yer)  # in case `egim` took a step
        if not isfinite(merkez):
            return [Olcum(yol, verilen[yol], nan, inf, "hatali") for yol in yollar]
        gurultu += EN_AZ_GURULTU * abs(merkez)

        def bir_agirlik(yol: Yol) -> Olcum:
            def artis(h: float) -> float:
                return self.kayip_al({yol: yer[yol] + h}) - merkez

            egimi = sayisal_egim(artis, adim_birimi(yer[yol]), gurultu, self.tolerans)
            self.yerlestir({yol: yer[yol]})
            return egimi_sina(yol, verilen[yol], egimi, self.tolerans)

        return list(map(bir_agirlik, yollar))


def _denetle(denek: _Denek) -> Denetim:
    with suppress(OverflowError):
        kayip = denek.kayip(denek.agirliklar)
        if not hasattr(kayip, "__float__") or prod(getattr(kayip, "shape", ())) > 1:
            raise GirdiHatasi("the loss must be one number, not {u}", u=type(kayip).__name__)
    merkez, *tekrarlar = (denek.kayip_al(denek.asil) for _ in range(YINELEME))
    pay = 1e3 * EN_AZ_GURULTU * abs(merkez)
    if isfinite(merkez) and any(abs(u - merkez) > pay for u in tekrarlar):
        neden = soz("the loss differs between two calls; fix its random draws, such as dropout")
        return Denetim(0, 0, 0, 0, None, neden)
    gurultu = denek.gurultu()
    olcumler = {o.yol: o for o in denek.olc(denek.asil, list(denek.asil), gurultu)}
    yakin = denek.durtulmus(DURTME, TOHUM)
    if all(o.sayisal == 0 for o in olcumler.values()) and denek.kayip_al(yakin) == merkez:
        neden = soz(
            "the loss does not depend on the weights that it is handed; is it flat here, as a "
            "clipped loss can be, or are they a copy?"
        )
        return Denetim(0, 0, 0, 0, None, neden)
    kiriklar = [yol for yol, olcum in olcumler.items() if olcum.durum == "kirik"]
    # Zero biases sit on ReLU's kink, where they would hide every fault in their own gradient.
    if kiriklar and isfinite(denek.kayip_al(yakin)):  # a nudge may leave the loss's domain
        yeniler = [o for o in denek.olc(yakin, kiriklar, gurultu) if isfinite(o.sayisal)]
        olcumler.update((o.yol, o) for o in yeniler if o.durum == "hatali")

    sayim = Counter(olcum.durum for olcum in olcumler.values())
    yerler = {(id(liste), yol[-1]) for yol, liste in denek.yerler.items()}
    if sayim["hatali"] and len(yerler) < len(denek.yerler):
        neden = soz("one list of weights stands in two places, as [[0.1] * 2] * 2 makes")
        return Denetim(0, 0, 0, 0, None, neden)
    neden = ""
    if not (sayim["dogru"] or sayim["hatali"]) and gurultu > 1e-10 * abs(merkez) > 0:
        neden = soz("the loss has a precision of {pay:.0e}, as with 32-bit floats; use 64 bits")
        neden = neden.format(pay=gurultu / abs(merkez))
    durum = "hatali" if sayim["hatali"] else "dogru"
    adaylar = [olcum for olcum in olcumler.values() if olcum.durum == durum]
    en_kotu = max(adaylar, key=lambda olcum: olcum.hata, default=None)
    return Denetim(sayim["dogru"], sayim["hatali"], sayim["kirik"], sayim["kucuk"], en_kotu, neden)


def _yerler(liste: Any, yol: Yol = ()) -> Iterator[tuple[Yol, list[Any]]]:
    """Every weight's path, with the list that holds it."""
    if not isinstance(liste, list):
        raise GirdiHatasi("{yer} is {u!r}; use nested lists of floats", yer=_indis(yol), u=liste)
    for i, oge in enumerate(liste):
        if isinstance(oge, Real):
            yield (*yol, i), liste
        else:
            yield from _yerler(oge, (*yol, i))


def _degerler(deger: Any, yol: Yol = ()) -> Iterator[tuple[Yol, float]]:
    if isinstance(deger, Real):
        yield yol, float(deger)
    elif hasattr(deger, "__iter__") and not isinstance(deger, str):
        for i, oge in enumerate(deger):
            yield from _degerler(oge, (*yol, i))


def _indis(yol: Yol) -> str:
    return "agirliklar" + "".join(f"[{i}]" for i in yol)
