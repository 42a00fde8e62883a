"""Decide what one column of a CSV file holds: numbers, categories, or something to refuse."""

import re
import unicodedata
from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property
from itertools import pairwise
from math import isfinite

from mimari.buyume.temel.matris import Vektor
from mimari.ortak.ayar import GirdiHatasi

EN_COK_KATEGORI = 100


def _sayi_kalibi(ondalik: str, binlik: str) -> re.Pattern[str]:
    tam = rf"(?:\d+|[1-9]\d{{0,2}}(?:[{binlik} \u00a0\u202f]\d{{3}})+)"
    return re.compile(rf"[-+−]?(?:{tam}(?:[{ondalik}]\d*)?|[{ondalik}]\d+)(?:[eE][-+]?\d+)?")


# For each decimal mark: what a number looks like, and how to make it one that `float` reads.
KALIP = {"nokta": _sayi_kalibi(".", ","), "virgul": _sayi_kalibi(",", ".")}
_ORTAK = {"−": "-", " ": "", "\u00a0": "", "\u202f": ""}
_CEVIRI = {
    "nokta": str.maketrans({**_ORTAK, ",": ""}),
    "virgul": str.maketrans({**_ORTAK, ".": "", ",": "."}),
}
_EKSIK = re.compile(r"|\?|NA|(?i:n/a|nan|null|<na>|#(n/a|yok)|#[\w/]+[!?])")
_TARIH = re.compile(
    r"(\d{4}[-/.]\d\d?[-/.]\d\d?|\d\d?[-/.]\d\d?[-/.](\d{4}|\d\d)|\d\d?:\d\d(:\d\d)?"
    r"|\d\d?[- ][^\W\d]{3,9}[- ]\d{2,4}|[^\W\d]{3,9}[- ](\d\d?, )?(19|20)\d\d"
    r"|(19|20)\d\d[-/](0[1-9]|1[0-2]))([T ].*)?"
)
_BIRIMLI = re.compile(r"([$€£₺%]?) ?-?\d[\d.,]* ?([$€£₺%]|°?[^\W\d]{0,3})")
_KIMLIK_ADI = re.compile(r"(?i:(.*[\W_])?([iı]d|no|index|s[iı]ra|kimlik)|unnamed.*)|.*[a-z]I[dD]|")


def sayi_mi(hucre: str) -> bool:
    return any(kalip.fullmatch(hucre) for kalip in KALIP.values())


def sadelestir(metin: str) -> str:
    """The text without its letter case. I is the capital of i or of ı, so I, İ, i and ı are one."""
    return re.sub("ı|i\u0307", "i", unicodedata.normalize("NFKC", metin).casefold())


@dataclass(frozen=True)
class Sutun:
    no: int  # from 1
    ad: str
    hucreler: Sequence[str]
    satir_nolari: Sequence[int]

    def hata(self, hucre: str, neden: str) -> GirdiHatasi:
        """An error at the first row that holds `hucre`."""
        satir = self.satir_nolari[self.hucreler.index(hucre)]
        return GirdiHatasi(f"row {satir}, column {self.no} ({self.ad}): {neden}")

    @cached_property
    def degerler(self) -> Counter[str]:
        """The distinct cells, in the order first met."""
        return Counter(self.hucreler)

    @cached_property
    def ondaliklar(self) -> list[str]:
        """The decimal marks under which every cell is a number."""
        return [ad for ad, kalip in KALIP.items() if all(map(kalip.fullmatch, self.degerler))]

    def eksiksiz_olmali(self) -> None:
        for hucre in filter(_EKSIK.fullmatch, self.degerler):
            raise self.hata(
                hucre, f"missing value {hucre!r}; fill it in, or remove the row or the column"
            )

    def sayilar(self, ondalik: str | None) -> Vektor:
        """The column's numbers. `ondalik` settles a column that reads both ways."""
        okumalar = {ad: self._oku(ad) for ad in self.ondaliklar}
        if len(okumalar) == 2 and ondalik is None:
            ondalik = self._zararsiz_ondalik(okumalar["nokta"], okumalar["virgul"])
        okuma = okumalar.get(ondalik or "", okumalar[self.ondaliklar[0]])
        for hucre, deger in okuma.items():
            if not isfinite(deger):
                raise self.hata(hucre, f"{hucre!r} is too large to be a finite number")
        sayilar = [okuma[hucre] for hucre in self.hucreler]
        if len(okuma) == len(sayilar) > 1 and all(map(str.isdigit, okuma)):
            sayac = all(b - a == 1 for a, b in pairwise(sayilar))
            if sayac or _KIMLIK_ADI.fullmatch(self.ad):
                raise self._atlanmali("a different whole number in every row looks like an id")
        return sayilar

    def kategori_olmali(self) -> None:
        """Refuse text that is something other than categories."""
        degerler, ilk = self.degerler, self.hucreler[0]
        if 2 * sum(n for d, n in degerler.items() if _TARIH.fullmatch(d)) > len(self.hucreler):
            raise self._atlanmali(f"{ilk!r} is a date or a time, which is not a feature as it is")
        if any(map(sayi_mi, degerler)):
            raise self._sayi_degil()
        birimler = {(e := _BIRIMLI.fullmatch(d)) and e.groups() for d in degerler}
        if len(birimler) == 1 and None not in birimler:
            raise self.hata(
                ilk, f"{ilk!r} is a number with a unit; remove the units, or use --kategori"
            )
        if len(degerler) >= 10 and 10 * len(degerler) > 9 * len(self.hucreler):
            raise self._atlanmali("a different text in nearly every row looks like an id")
        for asil, deger in self.benzerler():
            if degerler[deger] == 1:
                raise self.hata(
                    deger,
                    f"{deger!r} looks like a slip for {asil!r}; correct it, or use --kategori",
                )

    def bire_bir(self) -> dict[str, Vektor]:
        """One-hot: a column of 0 and 1 for each category."""
        return {
            f"{self.ad}={deger}": [1.0 if hucre == deger else 0.0 for hucre in self.hucreler]
            for deger in self.degerler
        }

    def az_kategorili_olmali(self) -> None:
        if len(self.degerler) > EN_COK_KATEGORI:
            n = len(self.degerler)
            raise self._atlanmali(f"{n} different texts are over the limit of {EN_COK_KATEGORI}")

    def benzerler(self) -> list[tuple[str, str]]:
        """Pairs that may be one value typed two ways, the commoner first. They are never merged."""
        ilkler: dict[str, str] = {}
        ciftler = []
        for deger, _ in self.degerler.most_common():
            sade = re.sub(r"\.0*$", "", sadelestir(deger))
            if (ilk := ilkler.setdefault(sade, deger)) != deger:
                ciftler.append((ilk, deger))
        return ciftler

    def _oku(self, ondalik: str) -> dict[str, float]:
        return {hucre: float(hucre.translate(_CEVIRI[ondalik])) for hucre in self.degerler}

    def _zararsiz_ondalik(self, nokta: dict[str, float], virgul: dict[str, float]) -> str:
        """A decimal mark for cells like 1.234, if the choice cannot change a result."""
        farklilar = [hucre for hucre in nokta if nokta[hucre] != virgul[hucre]]
        isaretler = {isaret for hucre in farklilar for isaret in ".," if isaret in hucre}
        # With one mark in every cell the readings differ by a factor, which scaling removes.
        if farklilar and (len(farklilar) < len(nokta) or len(isaretler) > 1):
            hucre = farklilar[0]
            raise self.hata(
                hucre,
                f"{hucre!r} could be {nokta[hucre]:g} or {virgul[hucre]:g}; "
                "name the decimal mark with --ondalik nokta or --ondalik virgul",
            )
        return "virgul" if "," in isaretler else "nokta"

    def _sayi_degil(self) -> GirdiHatasi:
        for hucre in self.degerler:
            if not sayi_mi(hucre):
                return self.hata(
                    hucre,
                    f"{hucre!r} is not a number, but other rows hold numbers; "
                    "correct it, or use --kategori if these are categories",
                )
        aykirilar = [[h for h in self.degerler if not k.fullmatch(h)] for k in KALIP.values()]
        hucre = min(aykirilar, key=len)[0]
        return self.hata(hucre, f"{hucre!r} does not use the other rows' decimal mark")

    def _atlanmali(self, neden: str) -> GirdiHatasi:
        return self.hata(
            self.hucreler[0], f"{neden}; leave it out with --atla {self.ad or self.no}"
        )
