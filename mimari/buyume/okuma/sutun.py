"""Decide what one column of a file holds: numbers, categories, or something to refuse."""

import re
from array import array
from collections import Counter
from collections.abc import Callable, Collection, Sequence
from dataclasses import dataclass
from functools import cached_property
from itertools import compress, pairwise
from math import isinf

from mimari.buyume.okuma.dosya_tablosu import sadelestir
from mimari.buyume.okuma.ret import Ret
from mimari.ortak import soz

EN_COK_KATEGORI = 100
Sayilar = Sequence[float]


def _sayi_kalibi(ondalik: str, binlik: str) -> re.Pattern[str]:
    tam = rf"(?:\d+|[1-9]\d{{0,2}}(?:[{binlik} \u00a0\u202f]\d{{3}})+)"
    return re.compile(rf"[-+−]?(?:{tam}(?:[{ondalik}]\d*)?|[{ondalik}]\d+)(?:[eE][-+]?\d+)?")


# For each decimal mark: what a number looks like, and how to make it one that `float` reads.
KALIP = {"nokta": _sayi_kalibi(".", ","), "virgul": _sayi_kalibi(",", ".")}
_BOSLUKLAR = " \u00a0\u202f"
_CEVIRI = {
    "nokta": str.maketrans("−", "-", "," + _BOSLUKLAR),
    "virgul": str.maketrans("−,", "-.", "." + _BOSLUKLAR),
}
EKSIK = re.compile(r"|\?|NA|(?i:n/a|nan|null|<na>|#(n/a|yok)|#[\w/]+[!?])")
_TARIH = re.compile(
    r"(\d{4}[-/.]\d\d?[-/.]\d\d?|\d\d?[-/.]\d\d?[-/.](\d{4}|\d\d)|\d\d?:\d\d(:\d\d)?"
    r"|\d\d?[- ][^\W\d]{3,9}[- ]\d{2,4}|[^\W\d]{3,9}[- ](\d\d?, )?(19|20)\d\d"
    r"|(19|20)\d\d[-/](0[1-9]|1[0-2]))([T ].*)?"
)
# What a spreadsheet makes of 5.1 or 5.25, in Turkish or in English: 5.Oca, May.25, 05-Jan.
_AYLAR = "oca|şub|mar|nis|may|haz|tem|ağu|eyl|eki|kas|ara|jan|feb|apr|jun|jul|aug|sep|oct|nov|dec"
_KISA_TARIH = re.compile(rf"(?i)\d\d?[-./ ]({_AYLAR})|({_AYLAR})[-./ ]\d\d")
_BIRIMLI = re.compile(r"([$€£₺%]?) ?-?\d[\d.,]* ?([$€£₺%]|°?[^\W\d]{0,3})")
_PARA = (
    r"(?:[$¢£¥%\u20a0-\u20c0]|(?<![^\W\d])(?:TL|TRY|YTL|USD|EUR|GBP|CHF|JPY|R\$|US\$)(?![^\W\d]))"
)
# One number among signs, brackets, currencies and a unit; and what shows that it is no category.
_SUSLU = re.compile(
    rf"(?i)(?:[-+−(\s]|{_PARA}|[^\W\d]{{1,4}}\.?\s)*\d[\d.,\s]*(?:[-)\s]|{_PARA}|°)*(?:[^\W\d][\w/.]*\)?)?"
)
_TUTAR_IZI = re.compile(rf"(?i){_PARA}|\d[.,]\d|^\(.*\)$|\d-$")
_TAM_SAYI = re.compile(r"|\d{1,30}(\.0)?")
_KIMLIK_ADI = re.compile(r"(?i:(.*[\W_])?([iı]d|no|index|s[iı]ra|kimlik)|unnamed.*)|.*[a-z]I[dD]|")


def sayi_mi(hucre: str) -> bool:
    return any(kalip.fullmatch(hucre) for kalip in KALIP.values())


def yalin(deger: str) -> str:
    """What look-alikes share: Elma and elma; 1, 1.0 and 1,0. But 1.000 may be a thousand."""
    kesirli = re.fullmatch(r"(-?\d+)[.,](\d*)", deger)
    if kesirli and len(kesirli[2]) != 3:
        return f"{kesirli[1]}.{kesirli[2].rstrip('0')}".removesuffix(".")
    return sadelestir(deger)


def ondaliklari(hucreler: Collection[str]) -> list[str]:
    """The decimal marks under which every cell that is not missing is a number."""
    return [ad for ad, kalip in KALIP.items() if all(map(kalip.fullmatch, filter(None, hucreler)))]


@dataclass(frozen=True)
class DosyaSutunu:
    no: int  # from 1
    ad: str
    anilis: str  # how a flag refers to it
    hucreler: Sequence[str]  # a missing value is ""
    satir_nolari: Sequence[int]
    ondaliklar: list[str]

    def ret(self, hucre: str, neden: str) -> Ret:
        """A refusal at the first row that holds `hucre`, which `neden` may name as {hucre}."""
        satir = self.satir_nolari[self.hucreler.index(hucre)]
        neden = neden.replace("{hucre!r}", repr(hucre))
        return Ret("row {satir}, column {s.no} ({s.ad}): {neden}", satir=satir, s=self, neden=neden)

    def atlanmali(self, neden: str) -> Ret:
        return self.ret(next(iter(self.degerler), ""), neden).care(atla=[self.anilis])

    @cached_property
    def degerler(self) -> Counter[str]:
        """The distinct cells that are not missing, in the order first met."""
        return Counter(filter(None, self.hucreler))

    def sayilar(self, ondalik: str | None) -> tuple[Sayilar, str | None]:
        """The numbers, and the decimal mark if it mattered. `ondalik` settles a column that reads
        both ways."""
        if not self.ondaliklar:
            raise self.sayi_degil()
        okumalar = {ad: self._oku(ad) for ad in self.ondaliklar}
        if len(okumalar) == 1:
            [ondalik] = okumalar
        elif okumalar["nokta"].tobytes() == okumalar["virgul"].tobytes():  # NaN ≠ NaN
            ondalik = None
        elif ondalik is None:
            raise self._iki_turlu(okumalar["nokta"], okumalar["virgul"])
        sayilar = okumalar[ondalik or "nokta"]
        if hucre := next(compress(self.hucreler, map(isinf, sayilar)), None):
            raise self._careli(hucre, soz("{hucre!r} is too large to be a finite number"))
        return sayilar, ondalik

    def kimlik_olmamali(self) -> None:
        """Refuse whole numbers that count the rows: in sorted rows, they give the class away."""
        if not all(map(_TAM_SAYI.fullmatch, self.hucreler)) or len(self.degerler) < 2:
            return
        sayilar = [float(hucre) for hucre in self.hucreler if hucre]
        ardisik = sum(b - a == 1 for a, b in pairwise(sayilar)) >= 0.9 * (len(sayilar) - 1)
        farkli = len(self.degerler) / len(sayilar)
        adli = _KIMLIK_ADI.fullmatch(self.ad) and farkli >= 0.9
        adsiz = re.fullmatch("(?i)|unnamed.*", self.ad)
        if adli or adsiz or (ardisik and farkli >= 0.9 and all(map(str.isdigit, self.degerler))):
            raise self.atlanmali(soz("whole numbers that count the rows look like an id"))

    def kategori_olmali(self) -> None:
        """Refuse text that is something other than categories."""
        degerler = self.degerler
        if self._cogu(_TARIH.fullmatch):
            raise self.tarih_reddi()
        if any(map(sayi_mi, degerler)):
            raise self.sayi_degil()
        birimler = {(e := _BIRIMLI.fullmatch(d)) and e.groups() for d in degerler}
        tek_birim = len(birimler) == 1 and None not in birimler
        if tek_birim or self._cogu(_tutar_mi):
            neden = soz("{hucre!r} is a number with a unit or a currency; remove that to use it")
            raise self._careli(next(iter(degerler)), neden)
        if not self._kimlik_gibi:
            self.benzersiz_olmali()

    def benzersiz_olmali(self) -> None:
        """Refuse two values that may be one, typed two ways. The rarer is named."""
        ilkler: dict[str, str] = {}
        for deger, _ in self.degerler.most_common():
            if (ilk := ilkler.setdefault(yalin(deger), deger)) != deger:
                neden = soz("{a!r} looks like a slip for {b!r}; correct it unless they differ")
                raise self.ret(deger, neden.format(a=deger, b=ilk)).care(kategori=[self.anilis])

    def tarih_reddi(self) -> Ret:
        return self.atlanmali(soz("{hucre!r} is a date or a time, which is not a feature as it is"))

    def az_kategorili_olmali(self, istendi: bool) -> None:
        if self._kimlik_gibi and not istendi:
            raise self.atlanmali(soz("a different text in nearly every row looks like an id"))
        if len(self.degerler) > EN_COK_KATEGORI:
            neden = soz("{n} different texts are over the limit of {sinir}")
            raise self.atlanmali(neden.format(n=len(self.degerler), sinir=EN_COK_KATEGORI))

    def sayi_degil(self) -> Ret:
        for hucre in self.degerler:
            if _KISA_TARIH.fullmatch(hucre) or _TARIH.fullmatch(hucre):
                neden = soz(
                    "{hucre!r} is a date, in a column of numbers; a spreadsheet may have turned "
                    "numbers into dates, so go back to the original file"
                )
                ret = self.ret(hucre, neden)
                if not all(sayi_mi(u) or _KISA_TARIH.fullmatch(u) for u in self.degerler):
                    ret.adlar_olabilir = self.anilis  # such as 7, 10, XP and Server 2019
                return ret
        for hucre in self.degerler:
            if not sayi_mi(hucre):
                neden = soz("{hucre!r} is not a number, in a column of numbers; correct it")
                return self._careli(hucre, neden)
        aykirilar = [[h for h in self.degerler if not k.fullmatch(h)] for k in KALIP.values()]
        hucre = min(aykirilar, key=len)[0]
        return self._careli(hucre, soz("{hucre!r} does not use the other rows' decimal mark"))

    @property
    def _kimlik_gibi(self) -> bool:
        return len(self.degerler) >= 10 and 10 * len(self.degerler) > 9 * self.degerler.total()

    def _cogu(self, kosul: Callable[[str], object]) -> bool:
        return 2 * sum(n for d, n in self.degerler.items() if kosul(d)) > self.degerler.total()

    def _careli(self, hucre: str, neden: str) -> Ret:
        """A column whose values repeat can be one-hot; any other can only be left out."""
        az = len(self.degerler) <= min(EN_COK_KATEGORI, self.degerler.total() / 3)
        if az:
            return self.ret(hucre, neden).care(kategori=[self.anilis])
        return self.ret(hucre, neden).care(atla=[self.anilis])

    def _oku(self, ondalik: str) -> "array[float]":
        metin = "\0".join([hucre or "nan" for hucre in self.hucreler])
        return array("d", map(float, metin.translate(_CEVIRI[ondalik]).split("\0")))

    def _iki_turlu(self, noktayla: Sayilar, virgulle: Sayilar) -> Ret:
        okunuslar = zip(self.hucreler, noktayla, virgulle)
        hucre, a, b = next((hucre, a, b) for hucre, a, b in okunuslar if hucre and a != b)
        neden = soz("{u!r} is {a:g} if the decimal mark is nokta, and {b:g} if it is virgul")
        return self.ret(hucre, neden.format(u=hucre, a=a, b=b)).care(ondalik="nokta")


def _tutar_mi(hucre: str) -> bool:
    return len(hucre) < 40 and bool(_TUTAR_IZI.search(hucre) and _SUSLU.fullmatch(hucre))
