"""A table of results as plain data, and as text, Markdown, CSV, HTML or JSON's rows."""

import csv
import io
import math
import re
import textwrap
from collections.abc import Callable
from dataclasses import dataclass, field
from typing import Any, NamedTuple

from mimari.ortak import Satir
from mimari.ortak.dil import dil

Yazici = Callable[[str], str]
SAYIYA_BENZER = re.compile(r"(?i)(?=.*\d)[-\d\s.,:/%+e()$€₺]+|true|false|doğru|yanl[ıi]ş")
OGRENCI_NUMARASI = re.compile(r"[1-9][0-9]{0,10}")  # Excel shows such a number as it is


class Sutun(NamedTuple):
    """How people see one key of the rows. Text in a cell is shown as it is."""

    anahtar: str
    bicim: str = ""  # a format specification for numbers
    en: int = 0  # the least width in plain text
    baslik: str = ""  # the heading, where it is not the key
    bos: str = "tanimsiz"  # shown where there is no finite value


class Resim(str):
    """A note whose lines and spaces are kept."""


@dataclass(frozen=True)
class Tablo:
    ad: str
    sutunlar: list[Sutun]
    satirlar: list[Satir]  # unrounded: what JSON and CSV get, with every key
    notlar: list[str] = field(default_factory=list)  # sentences under the table
    giris: str = ""  # a line above it
    gorunen: list[Satir] | None = None  # the rows for people, where those differ
    resim: str = ""  # a picture in text, which people see in place of the rows
    ustteki: int = 0  # how many of the notes stand above the table: a verdict comes first
    komut: str = ""  # with which the last note ends; people see it whole, on a line of its own


def yazilan_tablosu(yol: str, notu: str, komut: str = "") -> Tablo:
    """What a command that writes a file or a folder reports."""
    return Tablo("yazilan", [Sutun("yazilan")], [{"yazilan": yol}], [notu], komut=komut)


def sutunlar(adlar: str, bos: str = "tanimsiz") -> list[Sutun]:
    """Columns from their keys, each with its format after a colon: "ag dogruluk:.3f"."""
    parcalar = [ad.partition(":") for ad in adlar.split()]
    return [Sutun(ad, bicim, bos=bos) for ad, _, bicim in parcalar]


def tek_satir(metin: str) -> str:
    """Line breaks and terminal codes in users' text, spelt out so that they do nothing."""
    gorunmezler = r"[\0-\x1f\x7f-\x9f\u2028\u2029\ud800-\udfff\ufffe\uffff]"
    return re.sub(gorunmezler, lambda bulunan: ascii(bulunan[0])[1:-1], metin)


def _sonlu(deger: Any) -> Any:
    return None if isinstance(deger, float) and not math.isfinite(deger) else deger


def _hucre(sutun: Sutun, deger: Any) -> str:
    if isinstance(deger, str):
        return tek_satir(deger)
    if isinstance(deger, bool):
        return "evet" if deger else "hayir"
    return sutun.bos if _sonlu(deger) is None else format(deger, sutun.bicim)


def _hucreler(tablo: Tablo) -> list[list[str]]:
    satirlar = tablo.satirlar if tablo.gorunen is None else tablo.gorunen
    hucreler = [[_hucre(s, satir.get(s.anahtar)) for s in tablo.sutunlar] for satir in satirlar]
    return [[s.baslik or s.anahtar for s in tablo.sutunlar], *hucreler]


def sar(cumle: str, en_cok_satir: int | None = None) -> str:
    """A sentence, in lines that fit a terminal."""
    return textwrap.fill(
        cumle, 79, break_on_hyphens=False, break_long_words=False, max_lines=en_cok_satir
    )


def metin(tablo: Tablo) -> str:
    satirlar = _hucreler(tablo)
    enler = []
    for sutun, baslik, *degerler in zip(tablo.sutunlar, *satirlar):
        uzun = max(map(len, degerler), default=0)
        enler.append(max(sutun.en, uzun + 1) if sutun.en else max(uzun, len(baslik)) + 2)
    govde = ["".join(f" {hucre}".rjust(en) for hucre, en in zip(s, enler)) for s in satirlar]
    return "\n".join(_parcalar(tablo, "\n".join(govde), sar, str)) + "\n"


def _parcalar(tablo: Tablo, govde: str, cumle: Yazici, resim: Yazici) -> list[str]:
    """The line above, the table or its picture, and the notes, each as a format writes it."""
    giris = [cumle(tek_satir(tablo.giris))] if tablo.giris else []
    notlar = [resim(n) if isinstance(n, Resim) else cumle(tek_satir(n)) for n in tablo.notlar]
    if tablo.komut:
        basi = tablo.notlar[-1].removesuffix(f" {tablo.komut}")
        notlar[-1:] = cumle(tek_satir(basi)), resim(tek_satir(tablo.komut))
    govdeler = [govde] if tablo.sutunlar else []
    if tablo.resim:
        govdeler = [resim(tablo.resim)]
    return [*notlar[: tablo.ustteki], *giris, *govdeler, *notlar[tablo.ustteki :]]


def _md_metni(metin: str) -> str:
    metin = metin.replace("&", "&amp;").replace("<", "&lt;").replace(">", "&gt;")
    return re.sub(r"[\\`*\[\]|~$#]|(?<![^\W_])_|_(?![^\W_])", r"\\\g<0>", metin).strip()


def markdown(tablo: Tablo) -> str:
    satirlar = [list(map(_md_metni, satir)) for satir in _hucreler(tablo)]
    satirlar.insert(1, ["---:"] * len(tablo.sutunlar))
    govde = "\n".join(f"| {' | '.join(satir)} |" for satir in satirlar)
    return "\n\n".join(_parcalar(tablo, govde, _md_metni, _md_resmi)) + "\n"


def _md_resmi(resim: str) -> str:
    return "```\n" + resim.replace("```", "'''") + "\n```"


def _csv_hucresi(deger: Any) -> Any:
    """A leading apostrophe stops a spreadsheet from running text as a formula."""
    if not isinstance(deger, str):
        return _sonlu(deger)
    formul = deger.lstrip().startswith(("=", "+", "-", "@"))
    return tek_satir(f"'{deger}" if formul else deger)


def csv_metni(tablo: Tablo) -> str:
    cikti = io.StringIO()
    yazici = csv.writer(cikti, lineterminator="\n")
    yazici.writerows(map(_csv_hucresi, satir) for satir in _csv_satirlari(tablo))
    return cikti.getvalue()


def _csv_satirlari(tablo: Tablo) -> list[list[Any]]:
    anahtarlar = list(dict.fromkeys(anahtar for satir in tablo.satirlar for anahtar in satir))
    return [anahtarlar, *([satir.get(ad) for ad in anahtarlar] for satir in tablo.satirlar)]


def excel_metni(tablo: Tablo) -> str:
    """CSV as Excel reads it in the user's language. The output must also start with a BOM."""
    ayirici, ondalik = (";", ",") if dil() == "tr" else (",", ".")
    satirlar = [[_excel_hucresi(u, ondalik) for u in satir] for satir in _csv_satirlari(tablo)]
    return "".join(ayirici.join(satir) + "\n" for satir in satirlar)


def _excel_hucresi(deger: Any, ondalik: str) -> str:
    if not isinstance(deger, str):
        return "" if _sonlu(deger) is None else str(deger).replace(".", ondalik)
    yazi: str = _csv_hucresi(deger)
    if SAYIYA_BENZER.fullmatch(yazi) and not OGRENCI_NUMARASI.fullmatch(yazi):
        yazi = f"'{yazi}"  # or else a name such as 007 or 1.2 would become 7, or a date
    if re.search('[,;"]', yazi):  # LibreOffice parts cells at both marks
        yazi = '"' + yazi.replace('"', '""') + '"'
    return yazi


def html(tablo: Tablo) -> str:
    from html import escape  # its table of entities would slow the static page's start

    satirlar: list[str] = []
    for satir in _hucreler(tablo):
        etiket = "td" if satirlar else "th"
        satirlar.append("".join(f"<{etiket}>{escape(hucre)}</{etiket}>" for hucre in satir))
    govde = "<table>" + "".join(f"<tr>{satir}</tr>" for satir in satirlar) + "</table>"
    cumle, resim = (lambda u: f"<p>{escape(u)}</p>"), (lambda u: f"<pre>{escape(u)}</pre>")
    return "".join(_parcalar(tablo, govde, cumle, resim))


def json_satirlari(tablo: Tablo) -> list[Satir]:
    return [{anahtar: _sonlu(deger) for anahtar, deger in s.items()} for s in tablo.satirlar]


# These print table by table.
AKAN_BICIMLER: dict[str, Callable[[Tablo], str]] = {
    "metin": metin,
    "md": markdown,
    "csv": csv_metni,
    "excel": excel_metni,
}
