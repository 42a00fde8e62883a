"""The backward pass, by hand, and the gradient that reaches the first layer (MI22, MI24, MI26).

Each function here undoes one of `yigin`, and they are called in the reverse order. A name `d_u`
means ∂loss/∂u. A layer's gradient has the layer's own shape, so it is a `Katman` too.
"""

import math
from collections.abc import Sequence
from dataclasses import dataclass

from mimari.veri import Izgara
from mimari.yigin import KOMSULAR, Ag, Gecis, Harita, Katman, ileri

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
    """Cross-entropy, −log P(etiket), written so as not to overflow. ∂loss/∂logit = p − etiket."""
    return max(logit, 0.0) - etiket * logit + math.log1p(math.exp(-abs(logit)))


def relu_geri(z: Harita, d_cikti: HaritaEgimi) -> HaritaEgimi:
    """ReLU passes the gradient where z > 0, and stops it everywhere else."""
    return {hucre: d for hucre, d in d_cikti.items() if z[hucre] > 0.0}


def evrisim_geri(katman: Katman, x: Harita, d_z: HaritaEgimi, d_x: HaritaEgimi) -> Katman:
    """z = bias + Σ kernel · x. Returns d_kernel = Σ d_z · x, and adds Σ d_z · kernel to d_x.

    The second is why gradients vanish: every block multiplies them by its weights once more.
    """
    cekirdek, d_cekirdek, d_sapma = katman.agirliklar, [0.0] * 9, 0.0
    for hucre, d in d_z.items():
        d_sapma += d
        for yer, komsu in KOMSULAR[hucre]:
            d_cekirdek[yer] += d * x[komsu]
            d_x[komsu] = d_x.get(komsu, 0.0) + d * cekirdek[yer]
    return Katman(d_cekirdek, d_sapma)


def ilk_katman_geri(izgara: Izgara, kazananlar: list[int], d_z: HaritaEgimi) -> Katman:
    """A window's gradient goes to the patch that won it: to the bias, and to its lit places."""
    d_cekirdek, d_sapma = [0.0] * 9, 0.0
    for pencere, d in d_z.items():
        d_sapma += d
        for yer in izgara.yamalar[kazananlar[pencere]]:
            d_cekirdek[yer] += d
    return Katman(d_cekirdek, d_sapma)


def kanal_geri(ag: Ag, gecis: Gecis, k: int, d_tepe: float, egim: Egim) -> None:
    """Carry a gradient down channel k, block by block, and write what it reaches into `egim`."""
    kanal, kayit = ag.kanallar[k], gecis.kanallar[k]
    tepe = kayit.haritalar[-1].index(gecis.tepeler[k])  # only the first largest cell fed the head
    d_cikti = egim.haritalar[kanal[-1]] = {tepe: d_tepe}

    for t in range(len(kanal) - 1, 0, -1):
        # MI22: with a skip, the input also reaches the output directly. So its gradient starts as
        # a copy of the output's, multiplied by nothing, and the convolution's is added to that.
        d_x = dict(d_cikti) if ag.atlamali else {}
        if d_z := relu_geri(kayit.zler[t], d_cikti):
            egim.katmanlar[kanal[t]] = evrisim_geri(kanal[t], kayit.haritalar[t - 1], d_z, d_x)
        if not d_x:
            return  # nothing gets through to the layers below
        d_cikti = egim.haritalar[kanal[t - 1]] = d_x  # this block's input is their output

    if d_z := relu_geri(kayit.zler[0], d_cikti):
        egim.katmanlar[kanal[0]] = ilk_katman_geri(gecis.izgara, kayit.kazananlar, d_z)


def geri(ag: Ag, gecis: Gecis, d_logit: float) -> Egim:
    """Every weight's gradient. For the loss above, pass d_logit = olasilik − etiket."""
    d_bas = Katman([d_logit * tepe for tepe in gecis.tepeler], d_logit)
    egim = Egim({ag.bas: d_bas}, {})
    for k, agirlik in enumerate(ag.bas.agirliklar):
        kanal_geri(ag, gecis, k, d_logit * agirlik, egim)
    return egim


def izgara_egimi(ag: Ag, izgara: Izgara) -> Egim:
    """Forward, then backward: the gradient of one grid's loss."""
    gecis = ileri(ag, izgara)
    return geri(ag, gecis, gecis.olasilik - izgara.etiket)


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
