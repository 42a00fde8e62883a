"""The commands ayikla and alistirma, declared. Their code is loaded only when one of them runs."""

from collections.abc import Iterator
from typing import Any

from mimari.komut.bayraklar import komut
from mimari.komut.istek import Istek
from mimari.sunum.rapor import Parca


def tanit(komutlar: Any) -> None:
    k = komut(komutlar, "ayikla", _ayikla, "find where your typed copy of the lesson differs")
    k.bayrak("dosyalar", "files to check; their code is run", nargs="+", metavar="FILE")
    k.bayrak(
        "--ozet", "a row for each student: each folder or file in the folder", action="store_true"
    )
    k.ortak_bayraklar(svg=False, ek=False)

    k = komut(komutlar, "alistirma", _alistirma, "write the homework's empty file, or mark answers")
    k.bayrak("dosyalar", "files to check; their code is run", nargs="*", metavar="FILE", default=[])
    k.bayrak(
        "--ozet", "a row for each student: each folder or file in the folder", action="store_true"
    )
    k.bayrak("--yaz", "write the starter file here", metavar="FILE")
    k.ortak_bayraklar(svg=False, ek=False)


def _ayikla(istek: Istek) -> Iterator[Parca]:
    from mimari.komut.notlama import ayikla

    return ayikla(istek)


def _alistirma(istek: Istek) -> Iterator[Parca]:
    from mimari.komut.notlama import alistirma

    return alistirma(istek)
