"""The homework's exercises: the right function of each, and its seeded cases."""

import math
from collections.abc import Callable, Iterator
from itertools import product
from typing import Any, NamedTuple

from mimari import egim, yigin
from mimari.deney.yapi import EN_COK_DERINLIK
from mimari.egim import HaritaEgimi
from mimari.ogrenci.odev.bos_odev import girdi_adlari
from mimari.ogrenci.odev.islev import HUCRELER
from mimari.uretec import TOHUM, Uretec
from mimari.yigin import Harita, Katman

# What a case's numbers are drawn from. A short list makes ties, and zeros make a case small.
DEGERLER = (
    (0, 0, 0, 0, 0, 0, 1, 2),
    (0, 0, 0, -2, -1, 1, 2, 3),
    (-3, -2, -1, -0.5, 0, 0.5, 1, 2, 3),
    (-3, -2, -1.5, -1, -0.25),
    (0.25, 1, 1.5, 2, 3),
    (-0.0731, -0.00417, 0.00263, 0.0589, 0.314159, -0.271828, 1.41421, -1.73205),
    (-4e-5, -1e-5, 2e-5, 7e-5),
    (-3e-7, -2e-9, 0, 1e-9, 4e-7),
    (1, 1 + 1e-9, 1 - 1e-9),
    (-480.5, -37.25, -7, 6.5, 41.75, 500),
    (-480.5, -250, -101.5),
    (-25_000, -800, 0, 750, 1200, 40_000),  # deep nets reach these, and exp overflows past 709
)


class Alistirma(NamedTuple):
    dogrusu: Callable[..., Any]
    parcalar: tuple[str, ...]  # the names of what it returns


class Ornek(NamedTuple):
    girdiler: dict[str, Any]
    dogru: Any


def _evrisim(cekirdek: list[float], sapma: float, x: Harita) -> Harita:
    return yigin.evrisim(Katman(cekirdek, sapma), x)


def _evrisim_geri(cekirdek: list[float], x: Harita, d_z: HaritaEgimi) -> tuple[Any, ...]:
    d_x: HaritaEgimi = {}
    d_katman = egim.evrisim_geri(Katman(cekirdek), x, d_z, d_x)
    return d_katman.agirliklar, d_katman.sapma, d_x


def _elu(z: Harita) -> Harita:
    return [u if u > 0.0 else math.expm1(u) for u in z]


def _elu_geri(z: Harita, d_cikti: HaritaEgimi) -> HaritaEgimi:
    return {hucre: d * math.exp(min(z[hucre], 0.0)) for hucre, d in d_cikti.items()}


ALISTIRMALAR = {
    "gorme_alani": Alistirma(yigin.gorme_alani, ("kenar",)),
    "kayip_geri": Alistirma(egim.kayip_geri, ("d_logit",)),
    "relu_geri": Alistirma(egim.relu_geri, ("d_z",)),
    "genel_havuz_geri": Alistirma(egim.genel_havuz_geri, ("d_x",)),
    "evrisim": Alistirma(_evrisim, ("z",)),
    "evrisim_geri": Alistirma(_evrisim_geri, ("d_cekirdek", "d_sapma", "d_x")),
    "atla_geri": Alistirma(egim.atla_geri, ("d_x", "d_z")),
    "elu": Alistirma(_elu, ("x",)),
    "elu_geri": Alistirma(_elu_geri, ("d_z",)),
}


def ornekler(ad: str) -> Iterator[Ornek]:
    """Every pairing of two kinds of number, for the first argument and for the others."""
    adlar = girdi_adlari()[ad]
    rastgele = Uretec(TOHUM)
    for ilk, sonraki in sorted(product(range(len(DEGERLER)), repeat=2), key=max):
        for _ in range(4):
            girdiler = {u: _girdi(u, ilk if u == adlar[0] else sonraki, rastgele) for u in adlar}
            yield Ornek(girdiler, ALISTIRMALAR[ad].dogrusu(*girdiler.values()))


def _girdi(ad: str, cins: int, rastgele: Uretec) -> Any:
    """An argument, by its name."""
    sayilar = [float(DEGERLER[cins][rastgele.tamsayi(len(DEGERLER[cins]))]) for _ in HUCRELER]
    if ad in ("d_cikti", "d_z"):
        hucreler = rastgele.karistir(len(HUCRELER))[: rastgele.tamsayi(2 + cins)]
        return {hucre: sayilar[hucre] for hucre in hucreler}
    if ad == "derinlik":  # no deeper than a net may be, so a recursive answer has room
        return int(abs(math.fsum(sayilar[: cins + 1]))) % (EN_COK_DERINLIK + 1)
    if ad == "olasilik":
        return yigin.sigmoid(sayilar[0])
    if ad == "etiket":
        return rastgele.tamsayi(2)
    if ad in ("sapma", "d_tepe"):
        return sayilar[0]
    return sayilar
