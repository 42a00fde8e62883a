"""Find the table in a CSV file as people save it: its separator, its header and its rows."""

import csv
import re
from collections import Counter
from collections.abc import Iterable, Iterator
from contextlib import suppress
from itertools import chain, compress, dropwhile, islice

from mimari.buyume.okuma.dosya_tablosu import DosyaSatiri, DosyaTablosu, dizeler, sadelestir
from mimari.buyume.okuma.kume import Okuma
from mimari.buyume.okuma.ret import Ret
from mimari.buyume.okuma.sutun import EKSIK, sayi_mi

AYIRICILAR = "\t;|,"  # a tie goes to the earlier: commas also turn up inside numbers
ILK_SATIRLAR, EN_COK_GIRIS = 100, 20  # rows looked at to find the table; rows of title allowed
SON = "\uffff"  # a last line of our own, which a quote left open would swallow


def csv_tablosu(metin: str, okuma: Okuma) -> DosyaTablosu:
    ayirici = _ayirici(metin)
    satirlar = _satirlar(metin, ayirici)
    ilkler = list(islice(satirlar, ILK_SATIRLAR))
    genislik, _ = _genislik([_kirp(hucreler) for _, hucreler in ilkler])
    if genislik < 2:
        raise Ret(
            "no table found: a row needs two or more cells, with commas, semicolons, tabs or "
            "spaces between them"
        )

    # The table starts at the first row to span it. A title or a note above it leaves cells empty;
    # a header may leave one, as pandas and R do over their row numbers.
    def yayiliyor(hucreler: list[str]) -> bool:
        if okuma.basliksiz:
            return len(hucreler) >= genislik and len(hucreler) - hucreler.count("") > 1
        return len(_kirp(hucreler)) >= genislik and _kirp(hucreler).count("") <= 1

    ilk = next((i for i, (_, h) in enumerate(ilkler[:EN_COK_GIRIS]) if yayiliyor(h)), None)
    if ilk is None:
        raise Ret("no header found: no row near the top names all {n} columns", n=genislik)
    no, ham = ilkler[ilk]
    govde = ilkler[ilk + 1 :]
    baslik = _kirp(ham)
    if okuma.basliksiz:
        govde = ilkler[ilk:]
        en = max(len(_kirp(h)) for _, h in govde if len(h) <= len(ham))
        baslik = [str(i + 1) for i in range(en)]
    elif _veri_gibi(baslik, [h for _, h in govde if not _yineler(h, baslik)]):
        onceki_no, onceki = ilkler[max(ilk - 1, 0)]
        if len(onceki) != len(baslik) - 1 or not all(onceki) or any(map(sayi_mi, onceki)):
            raise Ret("row {no} looks like data, not a header", no=no).care(basliksiz=True)
        if "1" not in map(str, okuma.atla):  # R's write.table gives its row names no heading
            ret = Ret("row {no} lacks a name, as when R writes row names first", no=onceki_no)
            raise ret.care(atla=["1"])
        no = onceki_no
        baslik = ["", *onceki]
        govde = ilkler[ilk:]
        ilk -= 1
    if not govde:
        raise Ret("there are no rows below the header in row {no}", no=no)
    return DosyaTablosu(baslik, no, _sigdir(chain(govde, satirlar), baslik), {}, ayirici, ilk)


def bilinen_tablo(metin: str, adlar: list[str] | None) -> DosyaTablosu:
    """The table of a new file. Its header is the row that has these names; with None, it has no
    header. No row under that is left out, since each must get its answer."""
    ayirici = _ayirici(metin)
    if adlar is None:
        ilkler = list(islice(_satirlar(metin, ayirici), ILK_SATIRLAR))
        genislik = max((len(_kirp(hucreler)) for _, hucreler in ilkler), default=0)
        genislik = max(genislik, _genislik([hucreler for _, hucreler in ilkler])[0])
        baslik = [str(i + 1) for i in range(genislik)]
        baslik_no = 0
    else:
        ayirici, baslik_no, baslik = _basligi_bul(metin, ayirici, adlar)
    govde = dropwhile(lambda satir: satir[0] <= baslik_no, _butun_satirlar(metin, ayirici))
    satirlar = _sigdir(_aradaki_boslarla(govde, len(baslik)), baslik)
    return DosyaTablosu(baslik, baslik_no or 1, satirlar, {}, ayirici)


def _basligi_bul(metin: str, olasi: str, adlar: list[str]) -> tuple[str, int, list[str]]:
    """The separator, and the row near the top that has most of these names."""
    arananlar = set(map(sadelestir, adlar))
    adaylar = []
    # In a file of one column, a comma or a space belongs to its cell: the tab comes first.
    for ayirici in dict.fromkeys(["\t", olasi, *AYIRICILAR, " "]):
        with suppress(Ret):  # a wrong separator may leave a quote open
            for no, hucreler in islice(_satirlar(metin, ayirici), EN_COK_GIRIS):
                bulunan = len(arananlar & set(map(sadelestir, hucreler)))
                adaylar.append(((bulunan, not bulunan and ayirici == olasi), ayirici, no, hucreler))
    if not adaylar:
        raise Ret("no header found: no row near the top names all {n} columns", n=len(adlar))
    _, ayirici, no, hucreler = max(adaylar, key=lambda aday: aday[0])
    return ayirici, no, _kirp(hucreler)


def _aradaki_boslarla(satirlar: Iterable[DosyaSatiri], genislik: int) -> Iterator[DosyaSatiri]:
    """A row of empty cells is a row, unless only such rows follow it. A blank line is one only
    where the table has one column."""
    boslar: list[DosyaSatiri] = []
    for no, hucreler in satirlar:
        if any(hucreler):
            yield from boslar
            boslar.clear()
            yield no, hucreler
        elif len(hucreler) > 1 or genislik == 1:
            boslar.append((no, hucreler))


def _ayirici(metin: str) -> str:
    """The separator that gives the most rows one width. Runs of spaces count only where no other
    separator is left in the cells."""
    ornekler = {}
    bas = metin[: csv.field_size_limit() // 2]
    for ayirici in AYIRICILAR + " ":
        okuyucu = csv.reader(dizeler(bas), delimiter=ayirici, skipinitialspace=True)
        ornekler[ayirici] = list(islice(filter(any, okuyucu), ILK_SATIRLAR))
    bosluklular = [" ".join(satir).split() for satir in ornekler[" "]]
    temizler = [all(sayi_mi(h) or not set(h) & set(AYIRICILAR) for h in s) for s in bosluklular]
    ornekler[" "] = list(map(_kirp, compress(ornekler[" "], temizler)))
    return max("\t;| ,", key=lambda ayirici: _genislik(ornekler[ayirici])[1])


def _genislik(satirlar: list[list[str]]) -> tuple[int, int]:
    """The commonest number of cells, two or more; and how many rows have it."""
    sayim = Counter(len(hucreler) for hucreler in satirlar if len(hucreler) > 1)
    return max(sayim.items(), key=lambda cift: cift[::-1], default=(0, 0))


def _kirp(hucreler: list[str]) -> list[str]:
    """Without the empty cells at the end."""
    n = len(hucreler)
    while n and not hucreler[n - 1]:
        n -= 1
    return hucreler[:n]


def _satirlar(metin: str, ayirici: str) -> Iterator[DosyaSatiri]:
    """The rows that hold anything."""
    return (satir for satir in _butun_satirlar(metin, ayirici) if any(satir[1]))


def _butun_satirlar(metin: str, ayirici: str) -> Iterator[DosyaSatiri]:
    """Their cells are without stray spaces."""
    okunanlar: list[str] = []  # the lines of the row being read

    def izlenen() -> Iterator[str]:
        for dize in chain(dizeler(metin), [SON]):
            okunanlar.append(dize)
            yield dize

    no = 1
    try:
        for ham in csv.reader(izlenen(), delimiter=ayirici, skipinitialspace=True):
            if len(okunanlar) > 1 and (okunanlar[-1] == SON or _yutulmus(okunanlar, ayirici)):
                raise Ret("row {no}: a quote is left open, and swallows the rows below", no=no)
            if okunanlar != [SON]:
                yield no, [hucre.strip() for hucre in ham]
            no += len(okunanlar)
            okunanlar.clear()
    except csv.Error:
        sinir = csv.field_size_limit()
        if max(map(len, okunanlar)) > sinir:
            raise Ret(
                "row {no}: a cell is over the limit of {n} characters", no=no, n=sinir
            ) from None
        raise Ret(
            "row {no}: a quote is left open, or a cell is over the limit of {n} characters",
            no=no,
            n=sinir,
        ) from None


def _yutulmus(okunanlar: list[str], ayirici: str) -> bool:
    """Is a cell of several lines really rows, between two stray quotes? Then a later line has the
    first one's cells, with numbers in the same places."""
    ilk, *sonrakiler = ([sayi_mi(h.strip(' "\n')) for h in d.split(ayirici)] for d in okunanlar)
    return len(ilk) > 1 and ilk in sonrakiler and (any(ilk) or sonrakiler.count(ilk) > 1)


def _veri_gibi(ilk: list[str], govde: list[list[str]]) -> bool:
    """Would the first row pass for one of the rest? Names may be numbers, as years are, and one may
    also be a value of its column; but not every column's name can be so at once."""
    if ilk == [str(i) for i in range(len(ilk))] or not govde:  # pandas' default names
        return False
    uymayan = sayisal = 0
    for yer, ad in enumerate(ilk):
        degerler = [s[yer] for s in govde if yer < len(s) and not EKSIK.fullmatch(s[yer])]
        if degerler and 2 * sum(map(sayi_mi, degerler)) > len(degerler):
            if not (sayi_mi(ad) or EKSIK.fullmatch(ad)):
                return False
            sayisal += 1
        elif ad not in degerler and not EKSIK.fullmatch(ad):
            if len(set(degerler)) <= len(degerler) / 2 or yer == len(ilk) - 1:  # not an id
                uymayan += 1
        elif ad in degerler:
            sayisal += 1
    kesirli = sum(sayi_mi(ad) and not ad.isdigit() for ad in ilk)
    return bool(sayisal) and (not uymayan or (kesirli > 1 and not _duzenli(ilk)))


def _duzenli(adlar: list[str]) -> bool:
    """Do the numeric names rise or fall all along, as wavelengths do?"""
    sayilar = [float(ad.replace(",", ".")) for ad in adlar if re.fullmatch(r"-?\d+([.,]\d+)?", ad)]
    return sayilar in (sorted(sayilar), sorted(sayilar, reverse=True))


def _yineler(hucreler: list[str], baslik: list[str]) -> bool:
    """Is this row the header again? One of numbers alone may be a row of data too."""
    if not hucreler or hucreler[1 : len(baslik)] != baslik[1:]:
        return False
    ilki = hucreler[0].strip('\ufeff"')  # a second file brings its BOM, which hides a quote
    return [ilki] == baslik[:1] and not all(map(sayi_mi, filter(None, baslik)))


def _sigdir(satirlar: Iterator[DosyaSatiri], baslik: list[str]) -> Iterator[DosyaSatiri]:
    genislik = len(baslik)
    for no, hucreler in satirlar:
        if _yineler(hucreler, baslik):
            raise Ret("row {no} repeats the header, as when two files are joined; delete it", no=no)
        if any(hucreler[genislik:]):
            n = len(_kirp(hucreler))
            raise Ret("row {no}, column {n}: the header ends at {m}", no=no, n=n, m=genislik)
        yield no, hucreler[:genislik]
