"""The homework: its empty file, the seeded cases for each exercise, and the marking."""

import math
import re
import textwrap
from collections.abc import Iterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing
from functools import partial
from importlib.resources import files
from itertools import product
from typing import Any

from mimari import egim, yigin
from mimari.deney.bekci import Bekci, Isci
from mimari.deney.ek_adimlari import cagir
from mimari.ortak import Bulgu, Ek, EkIslev, GirdiHatasi, Ilerleme, calistir, dilde, soz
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
SURE = 5.0  # seconds for a file to load, and for each of its exercises
NOT = "not"  # a finding that is about no exercise: a statement that failed as the file loaded

Sonuc = tuple[list[Bulgu], list[str]]  # a finding for each exercise, and the notes


def ornekler(ad: str) -> Iterator[dict[str, Any]]:
    """Every pairing of two kinds of number, for the first argument and for the others."""
    adlar = re.findall(rf"def {ad}\((.*)\)", _kalip())[0].split(", ")
    rastgele = Uretec(TOHUM)
    for ilk, sonraki in sorted(product(range(len(DEGERLER)), repeat=2), key=max):
        for _ in range(4):
            yield {u: _girdi(u, ilk if u == adlar[0] else sonraki, rastgele) for u in adlar}


def dene(f: EkIslev) -> Bulgu:
    dogrusu, *parcalar = ALISTIRMALAR[f.ad]
    for girdiler in ornekler(f.ad):
        dogru = dogrusu(*girdiler.values())
        try:
            verilen = cagir(f, dogru, *girdiler.values())
        except GirdiHatasi as hata:
            if isinstance(hata.__cause__, NotImplementedError):
                return Bulgu(f.ad, soz("not written yet"))
            return Bulgu(f.ad, str(hata), [girdiler])
        if len(parcalar) == 1:
            verilen, dogru = [verilen], [dogru]
        for ad, a, b in zip(parcalar, verilen, dogru):
            if neden := _fark(ad, a, b):
                iki = {soz("your {ad}", ad=ad): a, soz("the right {ad}", ad=ad): b}
                return Bulgu(f.ad, f"{f.yer}: {neden}", [girdiler, iki])
    return Bulgu(f.ad)


def _girdi(ad: str, cins: int, rastgele: Uretec) -> Any:
    """An argument, by its name."""
    sayilar = [float(DEGERLER[cins][rastgele.tamsayi(len(DEGERLER[cins]))]) for _ in HUCRELER]
    if ad in ("d_cikti", "d_z"):
        hucreler = rastgele.karistir(len(HUCRELER))[: rastgele.tamsayi(2 + cins)]
        return {hucre: sayilar[hucre] for hucre in hucreler}
    if ad == "derinlik":
        return int(abs(sum(sayilar[: cins + 1])))
    tekler = {"olasilik": yigin.sigmoid(sayilar[0]), "etiket": rastgele.tamsayi(2)}
    return sayilar[0] if ad in ("sapma", "d_tepe") else tekler.get(ad, sayilar)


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


# For each exercise of odev.txt: the right function, and the names of what it returns.
ALISTIRMALAR: dict[str, tuple[Any, ...]] = {
    "gorme_alani": (yigin.gorme_alani, "kenar"),
    "kayip_geri": (egim.kayip_geri, "d_logit"),
    "relu_geri": (egim.relu_geri, "d_z"),
    "genel_havuz_geri": (egim.genel_havuz_geri, "d_x"),
    "evrisim": (lambda cekirdek, sapma, x: yigin.evrisim(Katman(cekirdek, sapma), x), "z"),
    "evrisim_geri": (_evrisim_geri, "d_cekirdek", "d_sapma", "d_x"),
    "atla_geri": (egim.atla_geri, "d_x", "d_z"),
    "elu": (lambda z: [u if u > 0.0 else math.expm1(u) for u in z], "x"),
    "elu_geri": (lambda z, d: {h: d[h] * math.exp(min(z[h], 0.0)) for h in d}, "d_z"),
}


def baslangic_dosyasi() -> str:
    """odev.txt, with its comments in the user's language."""

    def yorum(satir: re.Match[str]) -> str:
        return textwrap.indent(textwrap.fill(soz(satir[2]), 82), satir[1])

    return re.sub(r"(?m)^( *# )(.*)", yorum, _kalip())


def _kalip() -> str:
    return (files("mimari.deney") / "odev.txt").read_text(encoding="utf-8")


def odevleri_denetle(yollar: list[str], surec: int, ilerleme: Ilerleme | None) -> list[Sonuc]:
    with ThreadPoolExecutor(surec) as yurutucu, closing(Bekci()) as bekci:
        return calistir(partial(_bulgular, bekci), yollar, yurutucu, ilerleme)


def _bulgular(bekci: Bekci, yol: str) -> Sonuc:
    """After an exercise that hangs, a new worker takes up the rest."""
    bulgular: dict[str, Bulgu] = {}
    notlar = []
    with dilde(bekci.dil):
        while not bekci.kapali and (kalanlar := [ad for ad in ALISTIRMALAR if ad not in bulgular]):
            for bulgu in bekci.dinle(_denetle, yol, kalanlar, SURE):
                bulgu = bulgu._replace(neden=bulgu.neden.removeprefix(f"{yol}, "))
                if not bulgu.ad:  # the file did not load
                    bulgular = {ad: bulgu._replace(ad=ad) for ad in ALISTIRMALAR}
                elif bulgu.ad == NOT:
                    notlar.append(bulgu.neden)
                else:
                    bulgular[bulgu.ad] = bulgu
    return list(bulgular.values()), list(dict.fromkeys(notlar))


def _denetle(isci: Isci, yol: str, adlar: list[str], sure: float) -> None:
    isci.basla("", sure)
    try:
        ek = Ek(yol, hosgorulu=True)
        yazilanlar = list(ek)
    except (GirdiHatasi, OSError) as hata:
        return isci.bildir("", str(hata))
    for notu in ek.notlar:
        isci.bildir(NOT, notu)
    for ad in adlar:
        isci.basla(ad, sure)
        if ad in yazilanlar:
            isci.bildir(*dene(ek[ad]))
        else:
            isci.bildir(ad, soz("not written yet"))
