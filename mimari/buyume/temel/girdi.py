"""Turn lists, NumPy arrays and data frames into plain lists, and refuse what a model cannot use."""

from math import inf, isfinite
from typing import Any

from mimari.buyume.temel.matris import Vektor
from mimari.ortak.ayar import GirdiHatasi


def sutun_adlari(X: Any) -> list[str]:
    return [str(ad) for ad in getattr(X, "columns", ())]


def satirlari_al(X: Any) -> list[Vektor]:
    """X as rows of finite floats, all of one length."""
    if hasattr(X, "toarray"):
        raise GirdiHatasi("X is sparse, which is not supported; pass X.toarray()")
    satirlar = [_satiri_al(satir, no) for no, satir in enumerate(_liste(X, "X"))]
    if not satirlar or not satirlar[0]:
        raise GirdiHatasi("X is empty; it needs at least one row and one feature")
    for no, satir in enumerate(satirlar):
        if len(satir) != len(satirlar[0]):
            raise GirdiHatasi(f"X[{no}] has {len(satir)} values, but X[0] has {len(satirlar[0])}")
    return satirlar


def etiketleri_al(y: Any, satir: int) -> list[Any]:
    """y as a list of one label for each row."""
    etiketler = [e[0] if isinstance(e, list) and len(e) == 1 else e for e in _liste(y, "y")]
    if len(etiketler) != satir:
        raise GirdiHatasi(f"X has {satir} rows, but y has {len(etiketler)} labels")
    for no, etiket in enumerate(etiketler):
        if not _etiket_mi(etiket):
            raise GirdiHatasi(f"y[{no}] is {etiket!r}, which is missing or not one label")
    return etiketler


def _liste(degerler: Any, ad: str) -> list[Any]:
    if hasattr(degerler, "__array__"):
        degerler = degerler.__array__().tolist()
    if isinstance(degerler, str | bytes) or not hasattr(degerler, "__iter__"):
        raise GirdiHatasi(f"{ad} must be a list or an array, not {degerler!r}")
    return list(degerler)


def _satiri_al(satir: Any, no: int) -> Vektor:
    degerler = _liste(satir, f"X[{no}]")
    try:
        sayilar = list(map(float, degerler))
    except (TypeError, ValueError, OverflowError) as hata:
        raise GirdiHatasi(f"X[{no}] holds a value that is not a number: {hata}") from None
    if not all(map(isfinite, sayilar)):
        raise GirdiHatasi(f"X[{no}] holds NaN or inf; every value must be finite")
    return sayilar


def _etiket_mi(etiket: Any) -> bool:
    try:
        return etiket not in {None, inf, -inf} and bool(etiket == etiket)  # NaN ≠ NaN
    except TypeError:  # unhashable, or pandas' NA
        return False
