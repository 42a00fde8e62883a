"""Load a data set: one of the four in the package, or a CSV or ARFF file."""

import warnings
from collections.abc import Callable, Collection
from contextlib import suppress
from dataclasses import replace
from functools import partial
from importlib.resources import as_file, files
from os import PathLike
from pathlib import Path

from mimari.buyume.okuma.ilk_dosya import ilk_dosyayi_oku
from mimari.buyume.okuma.kume import Kume, Okuma
from mimari.buyume.okuma.ret import ANAHTARLAR, BAYRAKLAR, AyarDili, Ret
from mimari.buyume.okuma.yeni_dosya import yeni_dosyayi_oku
from mimari.ortak import GirdiHatasi, soz
from mimari.ortak.dosya import sistem_hatasi

GOMULU = ("iris", "wine", "cancer", "digits")
EN_COK_NEDEN = 4  # that one refusal spells out
YENI_DOSYADA = ("ondalik", "kodlama")  # the first file has settled the rest


def yukle(
    kaynak: str | PathLike[str],
    okuma: Okuma | None = None,
    *,
    gibi: Kume | None = None,
    yeniler: bool = False,
) -> Kume:
    """The set named iris, wine, cancer or digits; or a CSV or ARFF file, read as `okuma` says.

    With `gibi`, a new file gets that set's features, in its order, and keeps every row: a missing
    label is None. A category or a label that the first file never had is refused, unless `yeniler`.
    """
    if gibi is not None:
        return _yeni_kume(kaynak, okuma, gibi, yeniler)
    kume = _oku(kaynak, okuma or Okuma(), partial(ilk_dosyayi_oku, katli=False, dil=ANAHTARLAR))
    if n := kume.eksikler.etiketsiz:
        uyari = soz(
            "{kaynak}: left out {n} row(s) with no label; if NA or the like is a class, "
            "{u} keeps it",
            kaynak=kaynak,
            n=n,
            u=ANAHTARLAR.ayarlar(Okuma(kategori=[kume.hedef])),
        )
        warnings.warn(uyari, stacklevel=2)
    return kume


def calisma_kumesi(kaynak: str, okuma: Okuma) -> Kume:
    """As a command reads it: a class that cannot fill the folds is refused, and with flags."""
    return _oku(kaynak, okuma, partial(ilk_dosyayi_oku, katli=True, dil=BAYRAKLAR), BAYRAKLAR)


def _yeni_kume(kaynak: str | PathLike[str], okuma: Okuma | None, gibi: Kume, yeniler: bool) -> Kume:
    if gibi.tarif is None:
        raise GirdiHatasi("gibi must be a set that yukle has read")
    ilk = gibi.tarif[0]
    okuyucu = partial(yeni_dosyayi_oku, gibi=gibi, yeniler=yeniler)
    kodlama_ilkinden = okuma is None and ilk.kodlama != Okuma.kodlama
    okuma = replace(okuma or Okuma(kodlama=ilk.kodlama), basliksiz=ilk.basliksiz)
    try:
        kume = _oku(kaynak, okuma, okuyucu, gecerliler=YENI_DOSYADA)
        if kodlama_ilkinden and kaynak not in GOMULU:
            _ayni_kodlamada_olmali(Path(kaynak), ilk.kodlama)
    except GirdiHatasi as hata:
        nedenler = [str(hata)]
        if ilk.basliksiz:
            nedenler.append(soz("the first file had no header, so this one must have none"))
        if kodlama_ilkinden:
            kalip = soz(
                "it was read as {ad}, like the first file; Okuma(kodlama=...) names another"
            )
            nedenler.append(kalip.format(ad=ilk.kodlama))
        raise GirdiHatasi("; ".join(nedenler)) from None
    return kume


def _ayni_kodlamada_olmali(yol: Path, kodlama: str) -> None:
    """A code page takes any bytes, and would garble the ids of a UTF-8 file in silence."""
    baytlar = yol.read_bytes()
    with suppress(UnicodeError):
        if baytlar.decode("utf-8-sig") != baytlar.decode(kodlama).removeprefix("\ufeff"):
            raise GirdiHatasi("{yol}: this is UTF-8 text, but the first file was not", yol=yol)


def _oku(
    kaynak: str | PathLike[str],
    okuma: Okuma,
    okuyucu: Callable[[Path, Okuma], Kume],
    dil: AyarDili = ANAHTARLAR,
    gecerliler: Collection[str] | None = None,
) -> Kume:
    """After a refusal, read on as if its settings were given, so that one line can name them all.
    If there are `gecerliler`, only those settings can help."""
    if kaynak in GOMULU:
        dosya = files("mimari.buyume.okuma") / "veriler" / f"{kaynak}.csv"
        with as_file(dosya) as yol:
            return replace(_oku(yol, Okuma(), okuyucu, dil, gecerliler), ad=str(kaynak))
    nedenler: list[str] = []
    denenenler = []
    while okuma not in denenenler:
        denenenler.append(okuma)
        try:
            kume = okuyucu(Path(kaynak), okuma)
        except FileNotFoundError:
            neden = soz("no such file, and not one of {liste}", liste=", ".join(GOMULU))
            raise GirdiHatasi(f"{kaynak}: {neden}") from None
        except OSError as hata:
            raise GirdiHatasi(sistem_hatasi(hata)) from None
        except Ret as ret:
            nedenler += ret.nedenler
            okuma = ret.gider(okuma, gecerliler)
            if ret.adlar_olabilir and gecerliler is None:
                adlarla = replace(okuma, kategori=[*okuma.kategori, ret.adlar_olabilir])
                nedenler.append(soz("but if these are names, use: {u}", u=dil.ayarlar(adlarla)))
    if not nedenler:
        return kume
    nedenler = list(dict.fromkeys(nedenler))
    if (n := len(nedenler) - EN_COK_NEDEN) > 0:
        nedenler[EN_COK_NEDEN - 1 : -1] = [soz("{n} more like these", n=n)]
    if len(denenenler) > 1:
        nedenler.append(soz("it needs: {bayraklar}", bayraklar=dil.ayarlar(okuma)))
    if okuma.ondalik != denenenler[0].ondalik:  # only the user knows which
        nedenler.append(soz("or else: {u}", u=dil.ayarlar(replace(okuma, ondalik="virgul"))))
    raise GirdiHatasi(f"{kaynak}: {'; '.join(nedenler)}")
