"""A NET: the stack's structure, written `duz:2` or `atlamali:5`, and the words that change it."""

import re
import unicodedata
from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from functools import reduce
from typing import Any, NamedTuple, Protocol

from mimari.deney.motor import Adimlar, Motor, motor_kur
from mimari.deney.sozcukler import RELU, SOZCUKLER, Basamak, Sozcuk, yazilisi
from mimari.ortak import GirdiHatasi, Sozler, cevrilecek, sinirla, soz
from mimari.yigin import KANAL, Ag, Etkinlik, kur

EN_COK_DERINLIK = 512
EN_COK_KANAL = 64
HARFLER = str.maketrans("çğıöşü", "cgiosu")
# The steps that homework may take over.
ADIMLAR = ("evrisim", "kayip_geri", "genel_havuz_geri", "atla_geri", "relu_geri", "evrisim_geri")


class Ekler(Protocol):
    """The user's own file."""

    def adlar(self) -> list[str]: ...

    def sozcuk(self, ad: str) -> Sozcuk | None: ...

    def adimlar(self, adlar: Sequence[str]) -> Adimlar: ...


class Sinir(NamedTuple):
    """Narrower limits than a command's, as the page has."""

    kanal: int
    yasaklar: Sozler  # fields that no word may set, each with the sentence that says so


@dataclass(frozen=True)
class Yapi:
    derinlik: int
    atlamali: bool = False
    sozcukler: tuple[str, ...] = ()  # as typed; the fields below are what they mean
    etkinlik: Basamak = RELU
    once: tuple[Basamak, ...] = field(default=(), compare=False)  # a block's steps before it
    sonra: tuple[Basamak, ...] = field(default=(), compare=False)  # and after it
    cekirdek: tuple[float, ...] = ()  # how the blocks' kernels start, if not at random
    kanal: int = KANAL
    olcek: float | None = None  # these three take the place of the flags
    adim: float | None = None
    tur: int | None = None
    odev: Adimlar | None = field(default=None, hash=False)  # the homework that takes our place
    metin: str = ""

    def __post_init__(self) -> None:
        sinirla("derinlik", self.derinlik, 0, EN_COK_DERINLIK)
        sinirla("kanal", self.kanal, 1, EN_COK_KANAL)

    @classmethod
    def oku(cls, metin: str, ekler: Ekler | None = None, sinir: Sinir | None = None) -> "Yapi":
        """`ekler` are the functions of the user's file. Turkish letters may be used or not."""
        duzgun = unicodedata.normalize("NFC", metin)
        bulunan = re.fullmatch(r"(d[uü]z|atlamal[iı]):(-?[0-9]{1,18})(:.*)?", duzgun)
        if not bulunan:
            raise GirdiHatasi("unknown net {ag!r}; write it like duz:2 or atlamali:5", ag=metin)
        atlamali = bulunan[1].startswith("atlamal")
        yazilanlar = (bulunan[3] or "").split(":")[1:]
        yasaklar = sinir.yasaklar if sinir else {}
        try:
            degerler = _sozcukleri_oku(yazilanlar, atlamali, ekler, yasaklar)
        except _SozcukHatasi as hata:
            liste = ", ".join(_gecerliler(atlamali, ekler, yasaklar))
            kalip = cevrilecek("{ag}: {neden}; the words are {liste}")
            raise GirdiHatasi(kalip, ag=metin, neden=hata, liste=liste) from None
        if sinir and not 1 <= degerler.get("kanal", KANAL) <= sinir.kanal:
            kalip = cevrilecek("at depth {derinlik}, there is room for 1 to {n} channels")
            raise GirdiHatasi(kalip, derinlik=bulunan[2], n=sinir.kanal)
        yapi = cls(int(bulunan[2]), atlamali, tuple(yazilanlar), **degerler, metin=metin)
        if yapi.odev is None:
            return yapi
        if ekler is None:
            raise GirdiHatasi("{ag}: odev needs the homework file, as --ek FILE", ag=metin)
        if yapi.basamaklar(1) != (RELU,):
            raise GirdiHatasi("{ag}: the homework is for ReLU; no word may change it", ag=metin)
        return replace(yapi, odev=ekler.adimlar(yapi.adimlari))

    @property
    def adimlari(self) -> list[str]:
        """Those of the homework's steps that this net takes."""
        almadiklari = [] if self.atlamali else ["atla_geri"]
        if not self.derinlik:
            almadiklari = ["evrisim", "evrisim_geri", "atla_geri"]
        return [ad for ad in ADIMLAR if ad not in almadiklari]

    @property
    def motor(self) -> Motor:
        """What runs this net."""
        return motor_kur(self.odev)

    @property
    def baglanti(self) -> str:
        return "atlamali" if self.atlamali else "duz"

    def __str__(self) -> str:
        return self.metin or ":".join([self.baglanti, str(self.derinlik), *self.sozcukler])

    def ile(self, **degisenler: Any) -> "Yapi":
        """The same net, but for these fields."""
        return replace(self, metin="", **degisenler)

    def sozcukleri(self, alan: str) -> list[str]:
        """Those of its words, as they were typed, that set this field."""
        bulunanlar = []
        for yazilan in self.sozcukler:
            sade = yazilan.translate(HARFLER)
            if sade == self.etkinlik.sozcuk:  # the user's own may have any name
                alani = "etkinlik"
            else:
                alani = SOZCUKLER[sade.partition("=")[0]].alan
            if alani == alan:
                bulunanlar.append(yazilan)
        return bulunanlar

    def basamaklar(self, katman: int) -> tuple[Basamak, ...]:
        """The steps from a layer's z to what it answers, before a skip adds the input."""
        return (*self.once, self.etkinlik, *self.sonra) if katman else (self.etkinlik,)

    def cift(self, katman: int) -> Etkinlik:
        """Those steps as one activation."""
        if self.odev and "relu_geri" in self.odev:
            return Etkinlik(RELU.ileri, self.odev["relu_geri"])
        return reduce(_art_arda, [Etkinlik(b.ileri, b.geri) for b in self.basamaklar(katman)])

    def kur(self, tohum: int, olcek: float) -> Ag:
        ag = kur(self.derinlik, self.atlamali, tohum, olcek, kanal=self.kanal)
        ag.etkinlik, ag.blok_etkinligi = self.cift(0), self.cift(1)
        if self.cekirdek:  # the usual numbers were drawn, so the first layer and the head stay
            for blok in (blok for kanal in ag.kanallar for blok in kanal[1:]):
                blok.agirliklar = list(self.cekirdek)
        return ag


def _art_arda(f: Etkinlik, g: Etkinlik) -> Etkinlik:
    """g(f(z)), and the chain rule."""
    return Etkinlik(lambda z: g.ileri(f.ileri(z)), lambda z, d: f.geri(z, g.geri(f.ileri(z), d)))


class _SozcukHatasi(Exception):
    """It is said with the list of the words that would do."""


def _sozcukleri_oku(
    yazilanlar: list[str], atlamali: bool, ekler: Ekler | None, yasaklar: Sozler
) -> dict[str, Any]:
    """The fields of `Yapi` that these words set."""
    degerler: dict[str, Any] = {"once": (), "sonra": ()}
    verenler: dict[str, str] = {}  # the word that has set each thing
    for yazilan in yazilanlar:
        ad, sozcuk, deger = _sozcuk_oku(yazilan, ekler, yasaklar)
        if sozcuk.dala_ozgu and not atlamali:
            raise _SozcukHatasi(soz("{ad} acts beside a skip, so it needs atlamali", ad=ad))
        if isinstance(deger, Basamak):
            deger = deger._replace(sozcuk=ad)
        konu = sozcuk.alan
        if konu in ("once", "sonra"):
            konu = ad
            deger = (*degerler[sozcuk.alan], deger)
        if eski := verenler.get(konu):
            raise _SozcukHatasi(soz("{a!r} repeats or contradicts {b!r}", a=yazilan, b=eski))
        verenler[konu] = yazilan
        degerler[sozcuk.alan] = deger
    return degerler


def _sozcuk_oku(yazilan: str, ekler: Ekler | None, yasaklar: Sozler) -> tuple[str, Sozcuk, Any]:
    """A word's name, its entry, and the value that it sets. The user's names come before ours."""
    ad, esittir, sayi = yazilan.translate(HARFLER).partition("=")
    sozcuk = SOZCUKLER.get(ad)
    if sozcuk and sozcuk.alan in yasaklar:
        raise GirdiHatasi(yasaklar[sozcuk.alan])
    if ekler is not None and not esittir:
        sozcuk = ekler.sozcuk(yazilan) or ekler.sozcuk(ad) or sozcuk
    if sozcuk is None or (esittir and not sozcuk.ornek):
        raise _SozcukHatasi(soz("{s!r} is unknown", s=yazilan))
    try:
        return ad, sozcuk, sozcuk.deger(sayi) if sozcuk.ornek else sozcuk.deger
    except GirdiHatasi:
        raise
    except ValueError:
        raise _SozcukHatasi(soz("{s!r} needs a number, as in {ad}=2", s=yazilan, ad=ad)) from None


def _gecerliler(atlamali: bool, ekler: Ekler | None, yasaklar: Sozler) -> list[str]:
    bizimkiler = [ad for ad, sozcuk in SOZCUKLER.items() if atlamali or not sozcuk.dala_ozgu]
    adlar = ekler.adlar() if ekler else []
    kendi = [ad for ad in adlar if f"{ad}_geri" in adlar]
    return [yazilisi(ad) for ad in bizimkiler if SOZCUKLER[ad].alan not in yasaklar] + kendi
