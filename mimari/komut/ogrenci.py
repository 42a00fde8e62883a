"""The commands ayikla and alistirma, declared. Their code is loaded only when one of them runs."""

from collections.abc import Iterator
from typing import Any

from mimari.komut.bayraklar import Ayristirici, komut
from mimari.komut.istek import Istek
from mimari.sunum.rapor import Parca


def tanit(komutlar: Any) -> None:
    k = komut(komutlar, "ayikla", _ayikla, "find where your typed copy of the lesson differs")
    _teslim_bayraklari(k, nargs="+")

    k = komut(komutlar, "alistirma", _alistirma, "write the homework's empty file, or mark answers")
    k.bayrak("--yaz", "write the starter file here", metavar="FILE")
    _teslim_bayraklari(k, nargs="*", default=[])


def _teslim_bayraklari(k: Ayristirici, **dosyalar: Any) -> None:
    k.bayrak("dosyalar", "files to check; their code is run", metavar="FILE", **dosyalar)
    k.bayrak(
        "--ozet", "a row for each student: each folder or file in the folder", action="store_true"
    )
    k.ortak_bayraklar(svg=False, ek=False)


def _ayikla(istek: Istek) -> Iterator[Parca]:
    from mimari.komut.notlama import ayikla

    return ayikla(istek)


def _alistirma(istek: Istek) -> Iterator[Parca]:
    from mimari.komut.notlama import alistirma

    return alistirma(istek)
