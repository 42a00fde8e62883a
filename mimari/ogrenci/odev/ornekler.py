"""The homework's exercises, and their seeded cases. All that is known of one is its `Alistirma`."""

import math
from collections.abc import Callable, Iterator
from itertools import product
from typing import Any, NamedTuple

from mimari import egim, yigin
from mimari.egim import HaritaEgimi
from mimari.ogrenci.odev import girdi
from mimari.ogrenci.odev.islev import Sonuclar
from mimari.uretec import TOHUM, Uretec
from mimari.yigin import Harita, Katman


class Alistirma(NamedTuple):
    dogrusu: Callable[..., Any]
    girdiler: dict[str, Callable[[girdi.Cekilis], Any]]  # each argument's name, and its kind
    sonuclar: Sonuclar
    aciklama: str  # its comment in the starter file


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
    "gorme_alani": Alistirma(
        yigin.gorme_alani,
        {"derinlik": girdi.derinlik},
        {"kenar": float},
        "The side of the square of cells that a unit sees after this many blocks.",
    ),
    "kayip_geri": Alistirma(
        egim.kayip_geri,
        {"olasilik": girdi.olasilik, "etiket": girdi.etiket},
        {"d_logit": float},
        "The slope of -log P(etiket) by the logit, where olasilik = sigmoid(logit).",
    ),
    "relu_geri": Alistirma(
        egim.relu_geri,
        {"z": girdi.harita, "d_cikti": girdi.egim},
        {"d_z": dict},
        "The gradient of z, from that of max(z, 0). At z = 0, none passes.",
    ),
    "genel_havuz_geri": Alistirma(
        egim.genel_havuz_geri,
        {"x": girdi.harita, "d_tepe": girdi.sayi},
        {"d_x": dict},
        "The gradient of x, from that of its largest cell. In a tie, the first wins.",
    ),
    "evrisim": Alistirma(
        _evrisim,
        {"cekirdek": girdi.harita, "sapma": girdi.sayi, "x": girdi.harita},
        {"z": list},
        "The map z: at each cell, the bias plus the kernel times the cell's 3x3 neighbourhood in "
        "x. Cells beyond the edge are 0, and the kernel is not flipped.",
    ),
    "evrisim_geri": Alistirma(
        _evrisim_geri,
        {"cekirdek": girdi.harita, "x": girdi.harita, "d_z": girdi.egim},
        {"d_cekirdek": list, "d_sapma": float, "d_x": dict},
        "The gradients (d_cekirdek, d_sapma, d_x) of evrisim: a list, a number, a dict.",
    ),
    "atla_geri": Alistirma(
        egim.atla_geri,
        {"z": girdi.harita, "d_cikti": girdi.egim},
        {"d_x": dict, "d_z": dict},
        "The gradients (d_x, d_z) of the skip connection x + max(z, 0): two dicts.",
    ),
    "elu": Alistirma(
        _elu,
        {"z": girdi.harita},
        {"x": list},
        "A new activation. Each cell u stays u if u > 0, and else becomes exp(u) - 1.",
    ),
    "elu_geri": Alistirma(
        _elu_geri,
        {"z": girdi.harita, "d_cikti": girdi.egim},
        {"d_z": dict},
        "The gradient of z, from that of elu(z).",
    ),
}


def ornekler(ad: str) -> Iterator[Ornek]:
    """Every pairing of two kinds of number, for the first argument and for the others."""
    alistirma = ALISTIRMALAR[ad]
    rastgele = Uretec(TOHUM)
    for ilk, sonraki in sorted(product(range(len(girdi.DEGERLER)), repeat=2), key=max):
        for _ in range(4):
            girdiler = {}
            for no, (isim, yap) in enumerate(alistirma.girdiler.items()):
                girdiler[isim] = yap(girdi.cek(sonraki if no else ilk, rastgele))
            yield Ornek(girdiler, alistirma.dogrusu(*girdiler.values()))
