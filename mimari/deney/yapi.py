"""A NET: the stack's structure, written `duz:2` or `atlamali:5`, and the words that change it."""

import math
import re
import unicodedata
from collections.abc import Callable, Mapping
from dataclasses import dataclass, replace
from typing import Any

from mimari.deney.etkinlikler import ETKINLIKLER, carpanli, ek_etkinlikleri, normlu
from mimari.ortak.ayar import GirdiHatasi, kesir, sinirla
from mimari.ortak.dil import soz
from mimari.ortak.ek import EkIslev
from mimari.yigin import KANAL, Ag, Etkinlik, kur

EN_COK_DERINLIK, EN_COK_KANAL = 512, 64
CEKIRDEKLER = {"ozdes": [0.0] * 4 + [1.0] + [0.0] * 4, "sifir": [0.0] * 9}
# Each word sets one field of `Yapi`, so two words that set the same field contradict each other.
SOZCUKLER = {
    "norm": ("norm", True),
    "he": ("olcek", math.sqrt(6 / 9)),
    **{ad: ("cekirdek", ad) for ad in CEKIRDEKLER},
}
SAYILAR: dict[str, Callable[[str], float]] = {
    "dal": kesir,
    "kanal": int,
    "olcek": kesir,
    "adim": kesir,
    "tur": int,
}
HARFLER = str.maketrans("çğıöşü", "cgiosu")


@dataclass(frozen=True)
class Yapi:
    derinlik: int
    atlamali: bool = False
    sozcukler: tuple[str, ...] = ()  # as typed; the fields below are what they mean
    etkinlik: Etkinlik = ETKINLIKLER["relu"]
    norm: bool = False
    cekirdek: str | None = None  # how the blocks' kernels start, if not at random
    dal: float | None = None
    kanal: int = KANAL
    olcek: float | None = None  # these three take the place of the flags
    adim: float | None = None
    tur: int | None = None
    metin: str = ""

    def __post_init__(self) -> None:
        sinirla("derinlik", self.derinlik, 0, EN_COK_DERINLIK)
        sinirla("kanal", self.kanal, 1, EN_COK_KANAL)
        if self.dal is not None:
            sinirla("dal", self.dal, 0, math.inf, tam=False)

    @classmethod
    def oku(cls, metin: str, ekler: Mapping[str, EkIslev] | None = None) -> "Yapi":
        """`ekler` are the functions of the user's file. Turkish letters may be used or not."""
        baglanti, derinlik, *sozcukler = (unicodedata.normalize("NFC", metin) + ":").split(":")
        baglanti, sozcukler, ekler = baglanti.translate(HARFLER), sozcukler[:-1], ekler or {}
        if baglanti not in ("duz", "atlamali") or not re.fullmatch("-?[0-9]{1,18}", derinlik):
            raise GirdiHatasi("unknown net {ag!r}; write it like duz:2 or atlamali:5", ag=metin)
        etkinlikler = {ad: ("etkinlik", f) for ad, f in ETKINLIKLER.items()}
        kendi = {ad: ("etkinlik", f) for ad, f in ek_etkinlikleri(ekler).items()}
        bilinen: dict[str, tuple[str, Any]] = {**etkinlikler, **SOZCUKLER, **kendi}

        def hata(neden: str) -> GirdiHatasi:
            liste = ", ".join([*bilinen, *(f"{ad}=N" for ad in SAYILAR)])
            return GirdiHatasi(
                "{ag}: {neden}; the words are {liste}", ag=metin, neden=neden, liste=liste
            )

        degerler: dict[str, Any] = {}
        verenler: dict[str, str] = {}
        for sozcuk in sozcukler:
            ad, esittir, sayi = sozcuk.translate(HARFLER).partition("=")
            if anlam := bilinen.get(sozcuk) or (not esittir and bilinen.get(ad)):
                ad, deger = anlam
            elif ad in SAYILAR:
                try:
                    deger = SAYILAR[ad](sayi)
                except ValueError:
                    raise hata(soz("{s!r} needs a number, as in {ad}=2", s=sozcuk, ad=ad)) from None
            elif sozcuk in ekler:
                raise hata(soz("{s} has no partner {s}_geri in its file", s=sozcuk))
            else:
                raise hata(soz("{s!r} is unknown", s=sozcuk))
            if ad in verenler:
                raise hata(
                    soz("{s!r} repeats or contradicts {eski!r}", s=sozcuk, eski=verenler[ad])
                )
            degerler[ad], verenler[ad] = deger, sozcuk
        if "dal" in degerler and baglanti == "duz":
            raise hata(soz("dal scales the branch beside a skip, so it needs atlamali"))
        return cls(int(derinlik), baglanti == "atlamali", tuple(sozcukler), **degerler, metin=metin)

    @property
    def baglanti(self) -> str:
        return "atlamali" if self.atlamali else "duz"

    def __str__(self) -> str:
        return self.metin or ":".join([self.baglanti, str(self.derinlik), *self.sozcukler])

    def ile(self, **degisenler: Any) -> "Yapi":
        """The same net, but for these fields."""
        return replace(self, metin="", **degisenler)

    @property
    def blok_etkinligi(self) -> Etkinlik:
        f = normlu(self.etkinlik) if self.norm else self.etkinlik
        return f if self.dal is None else carpanli(f, self.dal)

    def kur(self, tohum: int, olcek: float) -> Ag:
        f, f_blok = self.etkinlik, self.blok_etkinligi
        ag = kur(
            self.derinlik,
            self.atlamali,
            tohum,
            olcek,
            kanal=self.kanal,
            etkinlik=f,
            blok_etkinligi=f_blok,
        )
        if self.cekirdek:  # the usual numbers were drawn, so the first layer and the head stay
            for blok in (blok for kanal in ag.kanallar for blok in kanal[1:]):
                blok.agirliklar = list(CEKIRDEKLER[self.cekirdek])
        return ag
