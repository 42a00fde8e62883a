"""Load a data set: one of the four in the package, or a CSV file."""

import unicodedata
from collections.abc import Sequence
from dataclasses import dataclass
from os import PathLike
from pathlib import Path

from mimari.buyume.okuma.csv_sutunu import KALIP, Sutun, sadelestir, sayi_mi
from mimari.buyume.okuma.csv_tablosu import EN_COK_SUTUN, CsvTablosu, tabloyu_bul
from mimari.buyume.okuma.kume import Kume
from mimari.buyume.temel.matris import Vektor, devrik
from mimari.ortak.ayar import GirdiHatasi, secenek

GOMULU = ("iris", "wine", "cancer", "digits")
EN_COK_SINIF = 100
EN_COK_HUCRE = 20_000_000  # rows × features, after one-hot


@dataclass(frozen=True, kw_only=True)
class Okuma:
    """How to read a CSV file. A column is given by its name, or by its number from 1."""

    hedef: str | None = None  # the label; by default the last column
    atla: Sequence[str] = ()  # columns to leave out
    kategori: Sequence[str] = ()  # columns to one-hot, whatever they look like
    ondalik: str | None = None  # "nokta" or "virgul", where the file cannot show which
    kodlama: str = "utf-8"

    def __post_init__(self) -> None:
        if self.ondalik is not None:
            secenek("ondalik", self.ondalik, KALIP)
        if isinstance(self.atla, str) or isinstance(self.kategori, str):
            raise GirdiHatasi("atla and kategori take lists of columns")


def yukle(kaynak: str | PathLike[str], okuma: Okuma | None = None) -> Kume:
    """The set named iris, wine, cancer or digits; or a CSV file, read as `okuma` says."""
    if kaynak in GOMULU:
        return _oku(Path(__file__).with_name("veriler") / f"{kaynak}.csv", Okuma())
    try:
        return _oku(Path(kaynak), okuma or Okuma())
    except FileNotFoundError:
        raise GirdiHatasi(f"{kaynak}: no such file, and not one of {', '.join(GOMULU)}") from None
    except GirdiHatasi as hata:
        raise GirdiHatasi(f"{kaynak}: {hata}") from None


def _oku(yol: Path, okuma: Okuma) -> Kume:
    tablo = tabloyu_bul(yol, okuma.kodlama)
    atlanan = {_bul(tablo, ad) for ad in okuma.atla}
    kategorik = {_bul(tablo, ad) for ad in okuma.kategori}
    kalan = [i for i in range(len(tablo.baslik)) if i not in atlanan]
    if len(kalan) < 2:
        raise GirdiHatasi("--atla leaves too few columns for a feature and a label")
    hedef = kalan[-1] if okuma.hedef is None else _bul(tablo, okuma.hedef)
    if hedef in atlanan:
        raise GirdiHatasi(f"the label, {tablo.baslik[hedef]!r}, cannot be left out")

    hepsi = _sutunlar(tablo, hedef)
    etiket, sutunlar = hepsi[hedef], [hepsi[i] for i in kalan if i != hedef]
    for sutun in (*sutunlar, etiket):
        if sutun.no - 1 not in kategorik or "" in sutun.degerler:
            sutun.eksiksiz_olmali()
    sayisal = {s.no for s in sutunlar if s.no - 1 not in kategorik and s.ondaliklar}
    _baslikli_olmali(tablo, [hepsi[no - 1] for no in sorted(sayisal)], etiket)

    notlar = [f"skipped {tablo.ustteki} row(s) above the header"] if tablo.ustteki else []
    notlar += [f"left out {tablo.baslik[i] or f'column {i + 1}'}" for i in sorted(atlanan)]
    notlar += [f"the label is {etiket.ad}"]
    metinler = [s for s in sutunlar if s.no not in sayisal]
    for sutun in metinler:
        if sutun.no - 1 not in kategorik:
            sutun.kategori_olmali()
        sutun.az_kategorili_olmali()
        notlar += [f"{sutun.ad} is one-hot, in {len(sutun.degerler)} columns"]
    notlar += [
        f"{a!r} and {b!r} are kept apart" for s in (*metinler, etiket) for a, b in s.benzerler()
    ]
    _sigmali(len(etiket.hucreler), len(sayisal) + sum(len(s.degerler) for s in metinler))

    ondalik = okuma.ondalik or _dosyanin_ondaligi(tablo, [hepsi[no - 1] for no in sayisal])
    ozellikler: list[tuple[str, Vektor]] = []
    for s in sutunlar:
        ozellikler += [(s.ad, s.sayilar(ondalik))] if s.no in sayisal else s.bire_bir().items()
    x = devrik(degerler for _, degerler in ozellikler)
    adlar = [ad for ad, _ in ozellikler]
    return Kume(yol.stem, x, list(etiket.hucreler), adlar, notlar, etiket.ad)


def _bul(tablo: CsvTablosu, aranan: str) -> int:
    """The place of a column, by its exact name, its name in any letter case, or its number."""
    aranan, adlar = unicodedata.normalize("NFC", str(aranan).strip()), list(enumerate(tablo.baslik))
    yerler = (
        [i for i, ad in adlar if ad == aranan]
        or [i for i, ad in adlar if sadelestir(ad) == sadelestir(aranan)]
        or [i for i, _ in adlar if str(i + 1) == aranan]
    )
    if not yerler:
        bilinen = ", ".join(tablo.baslik[:12]) + ", ..." * (len(adlar) > 12)
        raise GirdiHatasi(f"row {tablo.baslik_no} has no column {aranan!r}; it has {bilinen}")
    if len(yerler) > 1:
        raise GirdiHatasi(
            f"row {tablo.baslik_no}: columns {yerler[0] + 1} and {yerler[1] + 1} are both named "
            f"{aranan!r}; give the column's number"
        )
    return yerler[0]


def _sutunlar(tablo: CsvTablosu, hedef: int) -> list[Sutun]:
    """Read all the rows, stopping early if the label has too many values to be one."""
    nolar, satirlar, siniflar = [], [], set()
    for no, hucreler in tablo.satirlar:
        nolar.append(no)
        satirlar.append(hucreler)
        siniflar.add(hucreler[hedef])
        if len(siniflar) > EN_COK_SINIF:
            raise GirdiHatasi(
                f"row {no}, column {hedef + 1} ({tablo.baslik[hedef]}): the label has more than "
                f"the limit of {EN_COK_SINIF} classes; name the column of classes with --hedef"
            )
    sutunlar = enumerate(zip(tablo.baslik, zip(*satirlar)), 1)
    return [Sutun(no, ad, hucreler, nolar) for no, (ad, hucreler) in sutunlar]


def _baslikli_olmali(tablo: CsvTablosu, sayisal: list[Sutun], etiket: Sutun) -> None:
    """Refuse a file whose first row is data, rather than lose that row as column names."""
    adlar = [sutun.ad for sutun in sayisal]
    sayilar = bool(adlar) and all(map(sayi_mi, adlar))
    sirali = tablo.baslik == [str(i) for i in range(len(tablo.baslik))]  # pandas' default names
    if not sirali and (etiket.ad in etiket.degerler or (sayilar and sayi_mi(etiket.ad))):
        raise GirdiHatasi(
            f"row {tablo.baslik_no}, column {etiket.no}: {etiket.ad!r} looks like a label, not a "
            "column's name; the file needs one header row that names every column"
        )


def _sigmali(satir: int, ozellik: int) -> None:
    if ozellik > EN_COK_SUTUN or satir * ozellik > EN_COK_HUCRE:
        raise GirdiHatasi(
            f"one-hot makes {ozellik} features in {satir} rows; the limits are {EN_COK_SUTUN} "
            f"features and {EN_COK_HUCRE} values; leave text columns out with --atla"
        )


def _dosyanin_ondaligi(tablo: CsvTablosu, sayisal: list[Sutun]) -> str | None:
    """The decimal mark that the unambiguous columns agree on, if they do."""
    gorulen = {sutun.ondaliklar[0] for sutun in sayisal if len(sutun.ondaliklar) == 1}
    if not gorulen and tablo.ayirici == ",":
        virgullu = any("," in hucre for sutun in sayisal for hucre in sutun.degerler)
        return None if virgullu else "nokta"
    return gorulen.pop() if len(gorulen) == 1 else None
