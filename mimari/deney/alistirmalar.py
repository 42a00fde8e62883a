"""The exercises: functions for a student to write, and the seeded cases that check each one.

A backward pass is checked against finite differences of our forward pass. Cases come smallest
first, so the first to fail is the easiest to follow on paper.
"""

import math
import re
import textwrap
from collections.abc import Callable, Iterator, Mapping
from copy import deepcopy
from dataclasses import dataclass
from numbers import Real
from typing import Any

from mimari import egim, yigin
from mimari.ortak.dil import cevrilecek, soz
from mimari.uretec import TOHUM, Uretec
from mimari.yigin import Harita, Katman

H = 2.0**-17  # the step of the central differences; no case lies this near a kink

Ornek = tuple[tuple[Any, ...], Any]  # the arguments, and the right answer


@dataclass(frozen=True)
class Alistirma:
    imza: str
    aciklama: str
    ornekler: Callable[[], Iterator[Ornek]]

    @property
    def ad(self) -> str:
        return self.imza.partition("(")[0]

    def dene(self, islevler: Mapping[str, Callable[..., Any]]) -> str:
        """What is wrong with the student's function; "" if nothing is."""
        for girdiler, dogru in self.ornekler():
            verilen = islevler[self.ad](*deepcopy(girdiler))
            if not _yakin(verilen, dogru):
                cagri = f"{self.ad}({', '.join(map(_yazi, girdiler))})"
                return soz(
                    "{cagri} gave {verilen}, but should give {dogru}",
                    cagri=cagri,
                    verilen=_yazi(verilen),
                    dogru=_yazi(dogru),
                )
        return ""


def _haritalar(tohum: int) -> Iterator[tuple[Harita, Harita, dict[int, float]]]:
    """Two maps and a gradient, with more cells in play each time. No two cells of a map tie."""
    rastgele, n = Uretec(TOHUM + tohum), len(yigin.KOMSULAR)
    for dolu in sorted([1, 2, 3, n] * 5):

        def harita(dolu: int = dolu) -> Harita:
            degerler = [(k + 1) / 2 * (-1) ** rastgele.tamsayi(2) for k in rastgele.karistir(n)]
            return [degerler[k] if k < dolu else 0.0 for k in rastgele.karistir(n)]

        yield harita(), harita(n), {hucre: d for hucre, d in enumerate(harita()) if d}


def _egimi(f: Callable[[Harita], Harita], nokta: Harita, d_cikti: dict[int, float]) -> Harita:
    """The gradient of Σ d_cikti · f at a point, by central differences."""

    def kayip(yer: int, h: float) -> float:
        cikti = f([u + h * (i == yer) for i, u in enumerate(nokta)])
        return math.fsum(d * cikti[hucre] for hucre, d in d_cikti.items())

    return [round((kayip(yer, H) - kayip(yer, -H)) / (2 * H), 8) for yer in range(len(nokta))]


def _seyrek(d: Harita) -> dict[int, float]:
    return {hucre: u for hucre, u in enumerate(d) if u}


def _etkinlik_geri(f: Callable[[Harita], Harita]) -> Iterator[Ornek]:
    return (((z, d), _seyrek(_egimi(f, z, d))) for _, z, d in _haritalar(1))


def _relu_geri() -> Iterator[Ornek]:
    yield from _etkinlik_geri(yigin.relu)
    yield ([0.0] * len(yigin.KOMSULAR), {0: 1.0}), {}  # on the kink, by the lesson's convention


def _kayip_geri() -> Iterator[Ornek]:
    for logit in 0.0, 1.0, -2.0, 4.5:
        for etiket in 1, 0:
            egimi = (egim.kayip(logit + H, etiket) - egim.kayip(logit - H, etiket)) / (2 * H)
            yield (yigin.sigmoid(logit), etiket), egimi


def _genel_havuz_geri() -> Iterator[Ornek]:
    for x, z, _ in _haritalar(2):
        d = max(x, key=abs)
        yield (z, d), _seyrek(_egimi(lambda x: [yigin.genel_havuz(x)], z, {0: d}))
    yield ([0.0] + [1.0] * (len(z) - 1), 2.0), {1: 2.0}


def _evrisim() -> Iterator[Ornek]:
    for x, z, _ in _haritalar(3):
        yield (z[:9], 0.5, x), yigin.evrisim(Katman(z[:9], 0.5), x)


def _evrisim_geri() -> Iterator[Ornek]:
    for x, z, d_z in _haritalar(4):
        w = z[:9]
        d = _egimi(lambda u: yigin.evrisim(Katman(u[:9], u[9]), u[10:]), [*w, 0.0, *x], d_z)
        yield (w, x, d_z), (d[:9], d[9], _seyrek(d[10:]))


def _atla_geri() -> Iterator[Ornek]:
    for x, z, d_cikti in _haritalar(5):
        d = _egimi(lambda u: yigin.atla(u[: len(u) // 2], u[len(u) // 2 :]), x + z, d_cikti)
        yield (z, d_cikti), (_seyrek(d[: len(x)]), _seyrek(d[len(x) :]))


def _elu(z: Harita) -> Harita:
    return [u if u > 0.0 else math.expm1(u) for u in z]


ALISTIRMALAR = [
    Alistirma(
        "gorme_alani(derinlik)",
        cevrilecek(
            "The side of the square of cells that a unit sees after this many blocks (MI23)."
        ),
        lambda: (((d,), yigin.gorme_alani(d)) for d in range(12)),
    ),
    Alistirma(
        "kayip_geri(olasilik, etiket)",
        cevrilecek(
            "The gradient of the loss -log P(etiket) by the logit, where olasilik = sigmoid(logit)."
        ),
        _kayip_geri,
    ),
    Alistirma(
        "relu_geri(z, d_cikti)",
        cevrilecek("The gradient of z, from that of max(z, 0). At z = 0, none passes."),
        _relu_geri,
    ),
    Alistirma(
        "genel_havuz_geri(x, d_tepe)",
        cevrilecek(
            "The gradient of the map x, from that of its largest cell. In a tie, the first wins."
        ),
        _genel_havuz_geri,
    ),
    Alistirma(
        "evrisim(cekirdek, sapma, x)",
        cevrilecek(
            "The map z: at each cell, the bias plus the kernel times the cell's 3x3 neighbourhood "
            "in x. Cells beyond the edge are 0, and the kernel is not flipped."
        ),
        _evrisim,
    ),
    Alistirma(
        "evrisim_geri(cekirdek, x, d_z)",
        cevrilecek(
            "The gradients (d_cekirdek, d_sapma, d_x) of evrisim: a list of nine, a number and a "
            "dict."
        ),
        _evrisim_geri,
    ),
    Alistirma(
        "atla_geri(z, d_cikti)",
        cevrilecek(
            "The gradients (d_x, d_z) of the skip connection x + max(z, 0): two dicts (MI22)."
        ),
        _atla_geri,
    ),
    Alistirma(
        "elu(z)",
        cevrilecek(
            "A new activation. Each cell u stays u where u > 0, and becomes exp(u) - 1 elsewhere."
        ),
        lambda: (((z,), _elu(z)) for z, _, _ in _haritalar(6)),
    ),
    Alistirma(
        "elu_geri(z, d_cikti)",
        cevrilecek("Its partner. Then train with it: kiyasla duz:2 duz:2:elu --ek THIS_FILE"),
        lambda: _etkinlik_geri(_elu),
    ),
]


def baslangic_dosyasi() -> str:
    giris = soz(
        "Write each function, then check this file with the command alistirma. A map or a kernel "
        "is a list of nine numbers, row by row. A map's gradient is a dict from a cell's number "
        "to the loss's slope there; cells whose slope is 0 may be left out."
    )
    parcalar = [f'"""\n{textwrap.fill(giris, 88)}\n"""\n\nimport math\n']
    for alistirma in ALISTIRMALAR:
        aciklama = textwrap.indent(textwrap.fill(soz(alistirma.aciklama), 82), "    # ")
        parcalar.append(f"def {alistirma.imza}:\n{aciklama}\n    raise NotImplementedError\n")
    return "\n\n".join(parcalar)


def _yakin(verilen: Any, dogru: Any) -> bool:
    verilen = verilen.tolist() if hasattr(verilen, "tolist") else verilen
    if isinstance(dogru, dict):
        hucreler = verilen.keys() | dogru.keys() if isinstance(verilen, dict) else None
        return hucreler is not None and all(
            _yakin(verilen.get(h, 0), dogru.get(h, 0)) for h in hucreler
        )
    if isinstance(dogru, list | tuple):
        dizi = isinstance(verilen, list | tuple) and len(verilen) == len(dogru)
        return dizi and all(map(_yakin, verilen, dogru))
    return isinstance(verilen, Real) and math.isclose(verilen, dogru, rel_tol=1e-6, abs_tol=1e-7)


def _yazi(deger: Any) -> str:
    """A value as Python writes it, with its numbers kept short."""
    metin = re.sub(r"\d+\.\d{7,}(e[-+]\d+)?", lambda sayi: f"{float(sayi[0]):.7g}", repr(deger))
    return metin[:400]
