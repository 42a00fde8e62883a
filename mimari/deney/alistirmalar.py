"""The exercises: functions for a student to write, and the seeded cases that check each one.

Cases come smallest first, so the first to fail is the easiest to follow on paper.
"""

import math
import textwrap
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from itertools import product
from typing import Any

from mimari import egim, yigin
from mimari.deney.ek_adimlari import cagir
from mimari.ortak import Bulgu
from mimari.ortak.ayar import GirdiHatasi
from mimari.ortak.dil import cevrilecek, soz
from mimari.ortak.ek import EkIslev
from mimari.uretec import TOHUM, Uretec
from mimari.yigin import Harita, Katman

HUCRELER = range(len(yigin.KOMSULAR))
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
)


@dataclass(frozen=True)
class Alistirma:
    imza: str
    aciklama: str
    dogrusu: Callable[..., Any]
    parcalar: tuple[str, ...]  # the names of what it returns

    def ornekler(self) -> Iterator[dict[str, Any]]:
        """Every pairing of two kinds of number, for the first argument and for the others."""
        adlar = self.imza.partition("(")[2].rstrip(")").split(", ")
        rastgele = Uretec(TOHUM)
        for ilk, sonraki in sorted(product(range(len(DEGERLER)), repeat=2), key=max):
            for _ in range(4):
                yield {ad: _girdi(ad, ilk if ad == adlar[0] else sonraki, rastgele) for ad in adlar}

    def dene(self, f: EkIslev) -> Bulgu:
        for girdiler in self.ornekler():
            dogru = self.dogrusu(*girdiler.values())
            try:
                verilen = cagir(f, dogru, *girdiler.values())
            except GirdiHatasi as hata:
                if isinstance(hata.__cause__, NotImplementedError):
                    return Bulgu(f.ad, soz("not written yet"))
                return Bulgu(f.ad, str(hata), [girdiler])
            if len(self.parcalar) == 1:
                verilen, dogru = [verilen], [dogru]
            for ad, sizinki, bizimki in zip(self.parcalar, verilen, dogru):
                if neden := _fark(ad, sizinki, bizimki):
                    iki = {soz("your {ad}", ad=ad): sizinki, soz("the right {ad}", ad=ad): bizimki}
                    return Bulgu(f.ad, f"{f.yer}: {neden}", [girdiler, iki])
        return Bulgu(f.ad)


def _girdi(ad: str, cins: int, rastgele: Uretec) -> Any:
    """An argument, by its name."""
    sayilar = [float(DEGERLER[cins][rastgele.tamsayi(len(DEGERLER[cins]))]) for _ in HUCRELER]
    if ad in ("d_cikti", "d_z"):
        hucreler = rastgele.karistir(len(HUCRELER))[: rastgele.tamsayi(2 + cins)]
        return {hucre: sayilar[hucre] for hucre in hucreler}
    tekler = {
        "derinlik": int(abs(sum(sayilar[: cins + 1]))),
        "olasilik": yigin.sigmoid(sayilar[0]),
        "etiket": rastgele.tamsayi(2),
        "sapma": sayilar[0],
        "d_tepe": sayilar[0],
    }
    return tekler.get(ad, sayilar)


def _fark(ad: str, verilen: Any, dogru: Any) -> str:
    """The first cell that is off by more than a millionth of the largest."""
    ciftler = {ad: (verilen, dogru)}
    if isinstance(dogru, dict):
        ciftler = {f"{ad}[{h}]": (verilen.get(h, 0), dogru.get(h, 0)) for h in HUCRELER}
    elif isinstance(dogru, list):
        ciftler = {f"{ad}[{h}]": cift for h, cift in enumerate(zip(verilen, dogru))}
    pay = 1e-12 + 1e-6 * max(abs(b) for _, b in ciftler.values())
    for yer, (a, b) in ciftler.items():
        if not abs(a - b) <= pay:
            return soz("{yer} is {a}, but should be {b}", yer=yer, a=f"{a:.9g}", b=f"{b:.9g}")
    return ""


def _evrisim_geri(cekirdek: Harita, x: Harita, d_z: egim.HaritaEgimi) -> tuple[Any, ...]:
    d_x: egim.HaritaEgimi = {}
    d_katman = egim.evrisim_geri(Katman(cekirdek), x, d_z, d_x)
    return d_katman.agirliklar, d_katman.sapma, d_x


_HEPSI = [
    Alistirma(
        "gorme_alani(derinlik)",
        cevrilecek("The side of the square of cells that a unit sees after this many blocks."),
        lambda derinlik: float(yigin.gorme_alani(derinlik)),
        ("kenar",),
    ),
    Alistirma(
        "kayip_geri(olasilik, etiket)",
        cevrilecek("The slope of -log P(etiket) by the logit, where olasilik = sigmoid(logit)."),
        egim.kayip_geri,
        ("d_logit",),
    ),
    Alistirma(
        "relu_geri(z, d_cikti)",
        cevrilecek("The gradient of z, from that of max(z, 0). At z = 0, none passes."),
        egim.relu_geri,
        ("d_z",),
    ),
    Alistirma(
        "genel_havuz_geri(x, d_tepe)",
        cevrilecek("The gradient of x, from that of its largest cell. In a tie, the first wins."),
        egim.genel_havuz_geri,
        ("d_x",),
    ),
    Alistirma(
        "evrisim(cekirdek, sapma, x)",
        cevrilecek(
            "The map z: at each cell, the bias plus the kernel times the cell's 3x3 neighbourhood "
            "in x. Cells beyond the edge are 0, and the kernel is not flipped."
        ),
        lambda cekirdek, sapma, x: yigin.evrisim(Katman(cekirdek, sapma), x),
        ("z",),
    ),
    Alistirma(
        "evrisim_geri(cekirdek, x, d_z)",
        cevrilecek(
            "The gradients (d_cekirdek, d_sapma, d_x) of evrisim: a list, a number, a dict."
        ),
        _evrisim_geri,
        ("d_cekirdek", "d_sapma", "d_x"),
    ),
    Alistirma(
        "atla_geri(z, d_cikti)",
        cevrilecek("The gradients (d_x, d_z) of the skip connection x + max(z, 0): two dicts."),
        egim.atla_geri,
        ("d_x", "d_z"),
    ),
    Alistirma(
        "elu(z)",
        cevrilecek("A new activation. Each cell u stays u if u > 0, and else becomes exp(u) - 1."),
        lambda z: [u if u > 0.0 else math.expm1(u) for u in z],
        ("x",),
    ),
    Alistirma(
        "elu_geri(z, d_cikti)",
        cevrilecek("The gradient of z, from that of elu(z)."),
        lambda z, d_cikti: {h: d * math.exp(min(z[h], 0.0)) for h, d in d_cikti.items()},
        ("d_z",),
    ),
]
ALISTIRMALAR = {alistirma.imza.partition("(")[0]: alistirma for alistirma in _HEPSI}


def baslangic_dosyasi() -> str:
    giris = soz(
        "Write each function, then check this file with the command alistirma. A map or a kernel "
        "is a list of nine numbers, row by row. A map's gradient is a dict from a cell's number "
        "to the loss's slope there; cells whose slope is 0 may be left out. Then train with "
        "them: egit --ag atlamali:5:odev --ek THIS_FILE"
    )
    parcalar = [f'"""\n{textwrap.fill(giris, 88)}\n"""\n\nimport math\n']
    for alistirma in _HEPSI:
        aciklama = textwrap.indent(textwrap.fill(soz(alistirma.aciklama), 82), "    # ")
        parcalar.append(f"def {alistirma.imza}:\n{aciklama}\n    raise NotImplementedError\n")
    return "\n\n".join(parcalar)
