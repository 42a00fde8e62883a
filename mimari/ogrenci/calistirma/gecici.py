"""A temporary copy of a student's files, for their code to run in. The originals are only read."""

import os
import time
from collections.abc import Iterator, Sequence
from contextlib import ExitStack, contextmanager, suppress
from itertools import islice
from pathlib import Path
from tempfile import TemporaryDirectory

from mimari.ogrenci.hatalar import KodHatasi
from mimari.ogrenci.okuma.kaynak import Dosya
from mimari.ogrenci.sinirlar import KLASOR_DOSYASI, KLASOR_MB
from mimari.ortak import soz
from mimari.ortak.dosya import sistem_hatasi


@contextmanager
def gecici_kopya(kodlar: Sequence[Dosya], dosyalar: Sequence[Dosya]) -> Iterator[Path]:
    """A new folder that holds `kodlar`, and as many whole `dosyalar` as the limits allow."""
    with ExitStack() as sonunda:
        try:
            gecici = TemporaryDirectory(prefix="mimari-")
            sonunda.callback(_sil, gecici)
            klasor = Path(gecici.name).resolve()
            for dosya, boyut in islice(_siganlar(kodlar, dosyalar), KLASOR_DOSYASI):
                _kopyala(dosya, boyut, klasor)
        except OSError as hata:
            hata.filename = None  # the user has never heard of the copy's paths
            neden = soz("the temporary copy could not be made: {neden}", neden=sistem_hatasi(hata))
            raise KodHatasi(neden, notsuz=True) from None
        yield klasor


def _siganlar(kodlar: Sequence[Dosya], dosyalar: Sequence[Dosya]) -> Iterator[tuple[Dosya, int]]:
    """The work first, then what lies beside it, then the rest; of each, the smallest first."""
    boyutlar = {}
    for dosya in dosyalar:
        with suppress(OSError):
            boyutlar[dosya] = os.path.getsize(dosya.yol)
    yerler = {kod.ad.parent for kod in kodlar}

    def sirasi(dosya: Dosya) -> tuple[bool, bool, int]:
        return dosya not in kodlar, dosya.ad.parent not in yerler, boyutlar[dosya]

    kalan = KLASOR_MB * 2**20
    for dosya in sorted(boyutlar, key=sirasi):
        if boyutlar[dosya] <= kalan:
            kalan -= boyutlar[dosya]
            yield dosya, boyutlar[dosya]


def _kopyala(dosya: Dosya, boyut: int, klasor: Path) -> None:
    """Its bytes alone: a copied link would lead back to the original."""
    try:
        with open(dosya.yol, "rb") as asil:
            icerik = asil.read(boyut)
    except OSError:  # code that needs it will not find it, and will get no mark
        return
    hedef = klasor / dosya.ad
    hedef.parent.mkdir(parents=True, exist_ok=True)
    hedef.write_bytes(icerik)


def _sil(gecici: "TemporaryDirectory[str]") -> None:
    """Windows holds a folder for a moment after the processes in it have been ended."""
    for _ in range(100):
        with suppress(OSError, RecursionError):  # older Pythons raise the second there
            return gecici.cleanup()
        time.sleep(0.1)
