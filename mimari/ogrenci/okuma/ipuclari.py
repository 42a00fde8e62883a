"""Sentences that lead from a name that is missing, or wrong, to the likely cause."""

import ast
import builtins
from collections.abc import Collection, Sequence
from difflib import get_close_matches

from mimari.ogrenci.hatalar import Yer
from mimari.ogrenci.okuma.deyim import Deyim
from mimari.ortak import soz

HARFLER = str.maketrans("çğıöşüÇĞİÖŞÜ", "cgiosuCGIOSU")


def sadelestir(metin: str) -> str:
    """Without capitals and Turkish letters."""
    return metin.translate(HARFLER).lower()


def yakin_ad(ad: str, adaylar: Collection[str]) -> str:
    """The one of these that looks like a slip for `ad`; "" if none does."""
    sadeler = {sadelestir(aday): aday for aday in sorted(adaylar) if aday != ad}
    yakinlar = get_close_matches(sadelestir(ad), sadeler, 1, 0.8)
    return sadeler[yakinlar[0]] if yakinlar else ""


def baska_adla(ad: str, deyimler: Sequence[Deyim], bilinenler: Collection[str]) -> str:
    """If one of these statements defines a name that is nearly this one, and is no known name."""
    adaylar = {u: deyim for deyim in deyimler for u in deyim.baglar if u not in bilinenler}
    if yakin := yakin_ad(ad, adaylar):
        kalip = soz("if {yakin} ({yer}) is meant for it, rename that to {ad}")
        return kalip.format(yakin=yakin, yer=adaylar[yakin].yer, ad=ad)
    return ""


def icerde(ad: str, deyimler: Sequence[Deyim]) -> str:
    """If one of these definitions has a function of that name inside it."""
    for deyim in deyimler:
        for dugum in deyim.dugumler[1:]:
            if isinstance(dugum, ast.FunctionDef) and dugum.name == ad:
                kalip = soz("{ad} ({yer}) stands inside {distaki}; move it to the top level")
                yer = Yer(deyim.hucre, dugum.lineno)
                return kalip.format(ad=ad, yer=yer, distaki=min(deyim.baglar))
    return ""


def yeniden_tanim(ad: str, deyimler: Sequence[Deyim]) -> str:
    """If these statements set it more than once, or set it over a name of Python's own."""
    tanimlar = [deyim for deyim in deyimler if ad in deyim.baglar and not deyim.aktarma]
    if tanimlar and hasattr(builtins, ad):
        kalip = soz("{ad} is set at {yer}, which hides Python's own; rename it there.")
        return kalip.format(ad=ad, yer=tanimlar[-1].yer)
    okunanlar = [deyim for deyim in tanimlar if deyim.dugum]
    if len(okunanlar) < 2 or okunanlar[-2].dosya != okunanlar[-1].dosya:
        return ""
    *_, onceki, son = okunanlar
    cumle = soz(
        "{ad} is set at {ilk}, and again at {son}. The code runs from the top, so the later one "
        "counts from there on."
    )
    if son.bos_tanim:
        cumle += " " + soz("That one is empty, so delete it.")
    return cumle.format(ad=ad, ilk=onceki.yer, son=son.yer)
