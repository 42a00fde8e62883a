"""Find the table in a CSV file as people save it: its separator, its header and its rows."""

import csv
import io
import unicodedata
from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass
from itertools import chain, islice
from pathlib import Path

from mimari.ortak.ayar import GirdiHatasi

EN_COK_MB = 32
EN_COK_SUTUN = 1000
AYIRICILAR = "\t;|,"  # a tie goes to the earlier: commas also turn up inside numbers
KITAP_IMZALARI = (b"PK\x03\x04", b"\xd0\xcf\x11\xe0")  # .xlsx and .ods; .xls

Satir = tuple[int, list[str]]  # its number in the file, and its cells


@dataclass(frozen=True)
class CsvTablosu:
    ayirici: str
    ustteki: int  # rows of title above the header
    baslik_no: int
    baslik: list[str]
    satirlar: Iterator[Satir]  # read as they are asked for, each as long as the header


def tabloyu_bul(yol: Path, kodlama: str) -> CsvTablosu:
    metin = _metni_oku(yol, kodlama)
    ayirici = max(AYIRICILAR, key=lambda a: _genislik(metin, a)[1])
    genislik, _ = _genislik(metin, ayirici)
    if genislik < 2:
        raise GirdiHatasi(
            "no table found: it takes a header, and rows of two or more cells "
            "separated by commas, semicolons or tabs"
        )

    # The header is the first row to span the table. A title or a note above it leaves cells empty;
    # a header may leave one, as pandas and R do over their row numbers.
    satirlar = _satirlar(metin, ayirici)
    ustteki = 0
    for no, baslik in satirlar:
        if len(baslik) >= genislik and baslik.count("") <= 1:
            break
        ustteki += 1
        if ustteki == 20:
            raise GirdiHatasi(f"no header found: no row up to {no} names all {genislik} columns")
    else:
        raise GirdiHatasi(f"no header found: no row names all {genislik} columns")
    if len(baslik) > EN_COK_SUTUN:
        raise GirdiHatasi(f"row {no}: {len(baslik)} columns; the limit is {EN_COK_SUTUN}")
    ilk = next(satirlar, None)
    if ilk is None:
        raise GirdiHatasi(f"there are no rows below the header in row {no}")
    return CsvTablosu(ayirici, ustteki, no, baslik, _hizala(chain([ilk], satirlar), len(baslik)))


def _metni_oku(yol: Path, kodlama: str) -> str:
    with yol.open("rb") as dosya:
        baytlar = dosya.read(EN_COK_MB * 2**20 + 1)
    if baytlar.startswith(KITAP_IMZALARI):
        raise GirdiHatasi("this is a workbook or a zip archive; save the sheet as CSV")
    if len(baytlar) > EN_COK_MB * 2**20:
        raise GirdiHatasi(f"the file is over the size limit of {EN_COK_MB} MB")
    try:
        metin = baytlar.decode(kodlama)
    except LookupError:
        raise GirdiHatasi(f"--kodlama {kodlama} is not a known text encoding") from None
    except UnicodeError as hata:
        satir = baytlar.count(b"\n", 0, getattr(hata, "start", 0)) + 1
        raise GirdiHatasi(
            f"row {satir} is not {kodlama} text; name the file's encoding with --kodlama, "
            "such as --kodlama cp1254 for Turkish Windows"
        ) from None
    if "\0" in metin:
        satir = metin.count("\n", 0, metin.index("\0")) + 1
        raise GirdiHatasi(f"row {satir} holds a NUL character; if this is UTF-16, use --kodlama")
    if not metin.strip():
        raise GirdiHatasi("the file is empty")
    return unicodedata.normalize("NFC", metin.removeprefix("\ufeff"))  # macOS stores ş as s + ¸


def _satirlar(metin: str, ayirici: str) -> Iterator[Satir]:
    """The rows that hold anything, without stray spaces or empty cells at the end."""
    okuyucu = csv.reader(io.StringIO(metin, newline=None), delimiter=ayirici, skipinitialspace=True)
    no = 1
    try:
        for ham in okuyucu:
            hucreler = [hucre.strip() for hucre in ham]
            while hucreler and not hucreler[-1]:
                hucreler.pop()
            if hucreler:
                yield no, hucreler
            no = okuyucu.line_num + 1
    except csv.Error as hata:
        raise GirdiHatasi(f"row {no}: {hata}; is a quote left open?") from None


def _genislik(metin: str, ayirici: str) -> tuple[int, int]:
    """The commonest number of cells, two or more, in the first rows; and how many rows have it."""
    ilkler = islice(_satirlar(metin[: csv.field_size_limit()], ayirici), 100)
    sayim = Counter(len(hucreler) for _, hucreler in ilkler if len(hucreler) > 1)
    return max(sayim.items(), key=lambda cift: cift[::-1], default=(0, 0))


def _hizala(satirlar: Iterator[Satir], genislik: int) -> Iterator[Satir]:
    for no, hucreler in satirlar:
        if len(hucreler) > genislik:
            raise GirdiHatasi(
                f"row {no}, column {len(hucreler)}: the header has only {genislik} columns"
            )
        yield no, hucreler + [""] * (genislik - len(hucreler))
