"""The scene that an address describes. All the page's settings, and their limits, are here."""

import math
import re
from dataclasses import dataclass, fields
from unicodedata import normalize

from mimari.deney.kosum import Ayar, Kosum
from mimari.deney.yapi import HARFLER, Sinir, Yapi
from mimari.gorev import GOREVLER
from mimari.ortak import DILLER, GirdiHatasi, Sozler, ana_tohum, dogrula, sayi, secenek, secim, soz
from mimari.veri import BOY, YAN

GORUNUMLER = ("yigin", "agac")
EN_COK_KANAL, EN_COK_HARITA = 8, 72  # of one net
YASAKLAR: Sozler = {
    "tur": "on the page, Play sets the epochs; leave out tur=",
    "odev": "the page runs no file of yours, so odev is for the command line",
}
AGACIN = ("desen", "kural", "nokta", "buyut", "agac_turu")  # settings that only the tree reads
ORTAKLAR = ("gorunum", "dil", "tohum")  # and those that both views do


@dataclass(frozen=True, kw_only=True)
class Adres:
    gorunum: str = secim("yigin", GORUNUMLER, "")
    dil: str = secim("en", DILLER, "")
    tohum: int = ana_tohum()
    # The stack
    derinlik: int = sayi(5, 0, 32, "")
    sol: str = "duz"  # a NET without its depth
    sag: str = "atlamali"
    gorev: str = secim(Ayar.gorev, GOREVLER, "")
    baslangic: int = sayi(Ayar.baslangic, 0, 10**6, "")
    tur: int = sayi(0, 0, 200, "")
    no: int = sayi(3, 0, 199, "")
    izgara: str = ""  # a drawing in place of training grid `no`: a bit for each cell, in hex
    etiket: str = secim("", ("", "0", "1"), "")
    hucre: str = ""  # the chosen one: net.layer.channel.cell
    # The tree
    desen: str = "dort"
    kural: str = "oynatma"
    nokta: str = ""
    buyut: str = "40,80"
    agac_turu: int = sayi(120, 0, 1000, "")

    @classmethod
    def oku(cls, ayarlar: dict[str, str]) -> "Adres":
        varsayilanlar = {b.name: b.default for b in fields(cls)}
        otekininkiler = ilgisizler(ayarlar.get("gorunum", cls.gorunum))
        degerler = {}
        for ad, deger in ayarlar.items():
            secenek(soz("a setting"), ad, varsayilanlar)
            if ad in otekininkiler:
                continue
            sayisal = isinstance(varsayilanlar[ad], int) and re.fullmatch("-?[0-9]{1,19}", deger)
            degerler[ad] = int(deger) if sayisal else deger
        adres = cls(**degerler)  # type: ignore[arg-type]
        dogrula(adres)
        return adres

    @property
    def ayar(self) -> Ayar:
        return Ayar(tohum=self.tohum, gorev=self.gorev, baslangic=self.baslangic)

    def kosumlar(self) -> tuple[Kosum, ...]:
        kosumlar = []
        sinir = Sinir(min(EN_COK_KANAL, EN_COK_HARITA // (self.derinlik + 1)), YASAKLAR)
        for metin in self.sol, self.sag:
            baglanti, *sozcukler = normalize("NFC", metin).split(":")
            secenek(soz("Connection"), baglanti.translate(HARFLER), ("duz", "atlamali"))
            yapi = Yapi.oku(":".join([baglanti, str(self.derinlik), *sozcukler]), sinir=sinir)
            kosumlar.append(Kosum(yapi, self.ayar, egrili=True))
        return tuple(kosumlar)

    def cizim(self) -> set[int] | None:
        if not self.izgara:
            return None
        if len(self.izgara) != math.ceil(BOY * BOY / 4) or self.izgara.strip("0123456789abcdef"):
            raise GirdiHatasi("the drawing in the address is damaged")
        return {hucre for hucre in range(BOY * BOY) if int(self.izgara, 16) >> hucre & 1}

    def secilen(self) -> list[int] | None:
        """The chosen cell's net, layer, channel and number."""
        if not self.hucre:
            return None
        if re.fullmatch(r"[01](\.(0|[1-9][0-9]{0,8})){3}", self.hucre):
            yer = sayilar(self.hucre, ".")
            if yer[-1] < YAN * YAN:
                return yer
        raise GirdiHatasi("the chosen cell in the address is damaged")


def ilgisizler(gorunum: str) -> tuple[str, ...]:
    """The settings that only the other view reads."""
    if gorunum == "agac":
        return tuple(b.name for b in fields(Adres) if b.name not in AGACIN + ORTAKLAR)
    return AGACIN


def sayilar(metin: str, ayirici: str) -> list[int]:
    parcalar = list(filter(None, metin.split(ayirici)))
    if not all(re.fullmatch("[0-9]{1,9}", parca) for parca in parcalar):
        raise GirdiHatasi("{metin!r} in the address is not a list of whole numbers", metin=metin)
    return list(map(int, parcalar))
