"""Why Python cannot read some code. What a paste brings along is named in plain words."""

import keyword
import re

from mimari.ogrenci.hatalar import KodHatasi, Yer
from mimari.ortak import soz


def yazim_hatasi(hata: Exception, hucre: str, kod: str) -> KodHatasi:
    no = getattr(hata, "lineno", None) or 1
    satirlar = kod.split("\n")
    satir = satirlar[min(no, len(satirlar)) - 1].partition("#")[0]
    if re.search(r"[\u00a0\u2000-\u200b\u202f\ufeff]", satir):
        metin = soz("pasting left an invisible character such as U+00A0; type the spaces again")
    elif re.search("[‘’“”]", satir):
        metin = soz("pasting left curly quotes; type them again as ' or \"")
    elif re.search("[−–—]", satir):
        metin = soz("pasting left a long dash; type it again as -")
    elif re.match(r"\s*[!%]+[a-z]", satir):
        metin = soz("only a notebook can run this line; delete it, or hand in the .ipynb")
    elif _ciktiya_benzer(satir):
        metin = soz("this looks like the printed output, which is not code; delete those lines")
    else:
        oneri = soz("check the brackets, colons and quotes here and just above")
        if isinstance(hata, IndentationError):
            oneri = soz("check the spaces at the start of this line and of the one above")
        metin = f"{type(hata).__name__}: {getattr(hata, 'msg', hata)}; {oneri}"
    return KodHatasi(metin, Yer(hucre, no), notsuz=True)


def _ciktiya_benzer(satir: str) -> bool:
    """Is it a row or a heading of the lesson's tables?"""
    sozcukler = satir.split()
    if len(sozcukler) < 4 or not re.fullmatch(r"[\w\s.;%+-]+", satir):
        return False
    if any(map(keyword.iskeyword, sozcukler)):
        return False
    return sozcukler[0] in ("sinamada", "derinlik", "taban") or sozcukler[0].isdigit()
