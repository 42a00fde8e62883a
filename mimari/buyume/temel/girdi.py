"""Turn lists, NumPy arrays and data frames into plain lists, and refuse what a model cannot use.

Some messages hold the phrases that scikit-learn's `check_estimator` looks for.
"""

from collections.abc import Iterable
from math import inf, isinf, nan
from typing import Any

from mimari.buyume.temel.matris import Vektor
from mimari.ortak import GirdiHatasi, cevrilecek, soz


class TipHatasi(GirdiHatasi, TypeError):
    """scikit-learn expects a TypeError for a cell that is no number and no text."""


def sutun_adlari(X: Any) -> list[str]:
    return [str(ad) for ad in getattr(X, "columns", ())]


def satirlari_al(X: Any, sira: Iterable[int] | None = None) -> list[Vektor]:
    """X as rows of floats, all of one length; only those in `sira`, though all are checked."""
    hepsi = liste_al(X, "X")
    satirlar = []
    istenen = range(len(hepsi)) if sira is None else set(sira)
    en = len(_satiri_al(hepsi[0], 0)) if hepsi else 0
    if not en:
        kalip = soz("X is empty: 0 feature(s) (shape=({n}, 0)) while a minimum of 1 is required.")
        raise GirdiHatasi(kalip.format(n=len(hepsi)))
    for no, ham in enumerate(hepsi):
        satir = _satiri_al(ham, no)
        if len(satir) != en:
            n = len(satir)
            raise GirdiHatasi("X[{no}] has {n} values, but X[0] has {en}", no=no, n=n, en=en)
        if no in istenen:
            satirlar.append(satir)
    return satirlar


def etiketleri_al(y: Any, satir: int) -> list[Any]:
    """y as a list of one label for each row."""
    if y is None:
        raise GirdiHatasi("y must be given: this requires y to be passed, but the target y is None")
    etiketler = list(map(_sutundan, liste_al(y, "y")))
    if len(etiketler) != satir:
        raise GirdiHatasi("X has {satir} rows, but y has {n} labels", satir=satir, n=len(etiketler))
    for no, e in enumerate(etiketler):
        if not _etiket_mi(e):
            raise GirdiHatasi("y[{no}] is {e!r}, which is missing or not one label", no=no, e=e)
    return etiketler


def yanitlari_al(tahminler: Any) -> list[Any]:
    """What any model's `predict` gave, as plain values. A column of answers is a list of them."""
    yanitlar = [t.tolist() if hasattr(t, "tolist") else t for t in tahminler]
    return list(map(_sutundan, yanitlar))


def liste_al(degerler: Any, ad: str) -> list[Any]:
    if hasattr(degerler, "toarray"):
        raise GirdiHatasi("{ad} is sparse, which is not supported; pass {ad}.toarray()", ad=ad)
    if hasattr(degerler, "__array__"):
        degerler = degerler.__array__().tolist()
    if isinstance(degerler, str | bytes) or not hasattr(degerler, "__iter__"):
        kalip = cevrilecek("{ad} must be a list or an array, not {deger!r}. Reshape your data")
        raise GirdiHatasi(kalip, ad=ad, deger=degerler)
    return list(degerler)


def _satiri_al(satir: Any, no: int) -> Vektor:
    degerler = liste_al(satir, f"X[{no}]")
    try:
        sayilar = list(map(float, degerler))
    except (TypeError, ValueError, OverflowError):
        sayilar = [_sayi(deger, no) for deger in degerler]
    if any(map(isinf, sayilar)):
        raise GirdiHatasi("X[{no}] holds inf; a value must be finite, or NaN if missing", no=no)
    return sayilar


def _sayi(deger: Any, no: int) -> float:
    if deger is None or type(deger).__name__ == "NAType":  # pandas' own missing value
        return nan
    if isinstance(deger, complex):
        raise GirdiHatasi("X[{no}]: Complex data not supported", no=no)
    try:
        return float(deger)
    except (TypeError, ValueError, OverflowError) as hata:
        raise TipHatasi("X[{no}] has a value that is not a number: {u}", no=no, u=hata) from None


def _sutundan(deger: Any) -> Any:
    return deger[0] if isinstance(deger, list) and len(deger) == 1 else deger


def _etiket_mi(etiket: Any) -> bool:
    try:
        return etiket not in {None, inf, -inf} and bool(etiket == etiket)  # NaN ≠ NaN
    except TypeError:  # unhashable, or pandas' NA
        return False
