"""The backward pass, by hand, and the gradient that reaches the first layer (MI22, MI24, MI26).

`f_geri` is the partner of `yigin.f`, and the partners are called in the reverse order. A name `d_u`
means ∂loss/∂u. A layer's gradient has the layer's own shape, so it is a `Katman` too.
"""

import math
from collections.abc import Sequence
from dataclasses import dataclass

from mimari.veri import Izgara, Yama
from mimari.yigin import KOMSULAR, Ag, Gecis, Geri, Harita, Katman, ileri

OLCULEN_IZGARA = 80

# A map's gradient, as {cell: ∂loss/∂cell}. Cells that no gradient reaches are left out: it starts
# in a single cell and each ReLU can cut it off, so an empty dict means that nothing gets through.
HaritaEgimi = dict[int, float]


@dataclass(slots=True)
class Egim:
    """The gradient, by layer. A layer that it does not reach is left out."""

    katmanlar: dict[Katman, Katman]  # ∂loss/∂weights
    haritalar: dict[Katman, HaritaEgimi]  # ∂loss/∂output


def kayip(logit: float, etiket: int) -> float:
    """Cross-entropy, −log P(etiket), written so as not to overflow."""
    return max(logit, 0.0) - etiket * logit + math.log1p(math.exp(-abs(logit)))


def kayip_geri(olasilik: float, etiket: int) -> float:
    """∂loss/∂logit. The slopes of the sigmoid and of the logarithm cancel, and leave the error."""
    return olasilik - etiket


def bas_geri(katman: Katman, tepeler: list[float], d_logit: float) -> tuple[Katman, list[float]]:
    """Of weight · input, each factor's gradient is the other factor, times the logit's."""
    d_katman = Katman([d_logit * tepe for tepe in tepeler], d_logit)
    return d_katman, [d_logit * agirlik for agirlik in katman.agirliklar]


def genel_havuz_geri(x: Harita, d_tepe: float) -> HaritaEgimi:
    """Only the first largest cell fed the head."""
    return {x.index(max(x)): d_tepe}


def relu_geri(z: Harita, d_cikti: HaritaEgimi) -> HaritaEgimi:
    """ReLU passes the gradient where z > 0, and stops it everywhere else."""
    return {hucre: d for hucre, d in d_cikti.items() if z[hucre] > 0.0}


def atla_geri(
    z: Harita, d_cikti: HaritaEgimi, f_geri: Geri = relu_geri
) -> tuple[HaritaEgimi, HaritaEgimi]:
    """MI22: x + f(z) has two ways back, d_x and d_z. The first is a copy, multiplied by nothing."""
    return dict(d_cikti), f_geri(z, d_cikti)


def evrisim_geri(katman: Katman, x: Harita, d_z: HaritaEgimi, d_x: HaritaEgimi) -> Katman:
    """z = bias + Σ kernel · x. Returns d_kernel = Σ d_z · x, and adds Σ d_z · kernel to d_x.

    The second is why gradients vanish: every block multiplies them by its weights once more.
    """
    cekirdek = katman.agirliklar
    d_cekirdek, d_sapma = [0.0] * 9, 0.0
    for hucre, d in d_z.items():
        d_sapma += d
        for yer, komsu in KOMSULAR[hucre]:
            d_cekirdek[yer] += d * x[komsu]
            d_x[komsu] = d_x.get(komsu, 0.0) + d * cekirdek[yer]
    return Katman(d_cekirdek, d_sapma)


def havuz_geri(kazananlar: list[int], d_z: HaritaEgimi) -> list[tuple[int, float]]:
    """A window's gradient goes to the patch that won it, as (patch, gradient)."""
    return [(kazananlar[pencere], d) for pencere, d in d_z.items()]


def ilk_evrisim_geri(yamalar: list[Yama], d_puanlar: list[tuple[int, float]]) -> Katman:
    """A patch's gradient goes to the bias, and to the weights at its lit places."""
    d_cekirdek, d_sapma = [0.0] * 9, 0.0
    for no, d in d_puanlar:
        d_sapma += d
        for yer in yamalar[no]:
            d_cekirdek[yer] += d
    return Katman(d_cekirdek, d_sapma)


def ilk_katman_geri(izgara: Izgara, kazananlar: list[int], d_z: HaritaEgimi) -> Katman:
    return ilk_evrisim_geri(izgara.yamalar, havuz_geri(kazananlar, d_z))


def kanal_geri(ag: Ag, gecis: Gecis, k: int, d_tepe: float, egim: Egim) -> None:
    """Channel k's forward pass, read from its last line up. What it reaches goes into `egim`."""
    f_geri = ag.etkinlik.geri if ag.etkinlik else relu_geri
    f_blok_geri = ag.blok_etkinligi.geri if ag.blok_etkinligi else f_geri
    kanal, saklanan = ag.kanallar[k], gecis.kanallar[k]
    d_x = genel_havuz_geri(saklanan.haritalar[-1], d_tepe)
    for t in range(len(kanal) - 1, 0, -1):
        d_cikti = egim.haritalar[kanal[t]] = d_x  # this block's output was the next one's input
        if ag.atlamali:
            d_x, d_z = atla_geri(saklanan.zler[t], d_cikti, f_blok_geri)  # one way: the skip
        else:
            d_x = {}
            d_z = f_blok_geri(saklanan.zler[t], d_cikti)
        if d_z:  # the other way: through the kernel, which adds to d_x
            egim.katmanlar[kanal[t]] = evrisim_geri(kanal[t], saklanan.haritalar[t - 1], d_z, d_x)
        if not d_x:
            return  # nothing gets through to the layers below
    egim.haritalar[kanal[0]] = d_x
    if d_z := f_geri(saklanan.zler[0], d_x):
        egim.katmanlar[kanal[0]] = ilk_katman_geri(gecis.izgara, saklanan.kazananlar, d_z)


def geri(ag: Ag, gecis: Gecis, d_logit: float) -> Egim:
    """Every weight's gradient, from the logit's."""
    d_bas, d_tepeler = bas_geri(ag.bas, gecis.tepeler, d_logit)
    egim = Egim({ag.bas: d_bas}, {})
    for k, d_tepe in enumerate(d_tepeler):
        kanal_geri(ag, gecis, k, d_tepe, egim)
    return egim


def izgara_egimi(ag: Ag, izgara: Izgara) -> Egim:
    """Forward, then backward: the gradient of one grid's loss."""
    gecis = ileri(ag, izgara)
    return geri(ag, gecis, kayip_geri(gecis.olasilik, izgara.etiket))


def katman_egimleri(ag: Ag, izgaralar: Sequence[Izgara]) -> list[float]:
    """For each layer, the sum of |gradient| over its kernels, averaged over the grids."""
    toplamlar = [0.0] * len(ag.kanallar[0])
    for izgara in izgaralar:
        egimler = izgara_egimi(ag, izgara).katmanlar
        for kanal in ag.kanallar:
            for t, katman in enumerate(kanal):
                if katman in egimler:
                    for d in egimler[katman].agirliklar:
                        toplamlar[t] += abs(d)
    return [toplam / len(izgaralar) for toplam in toplamlar]


def ilk_katman_egimi(ag: Ag, egitim: Sequence[Izgara]) -> float:
    """MI24: how much gradient reaches the first layer, on the first 80 training grids."""
    return katman_egimleri(ag, egitim[:OLCULEN_IZGARA])[0]
