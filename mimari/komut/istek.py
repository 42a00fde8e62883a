"""What a command is given."""

import shlex
from collections.abc import Iterator, Sequence
from concurrent.futures import Executor
from dataclasses import dataclass, fields
from functools import cached_property
from typing import Any, TypeVar

from mimari.deney.ag_denetimi import geri_uyusuyor
from mimari.deney.kosum import Ayar, Kosum
from mimari.deney.yapi import Yapi
from mimari.ortak.ek import EkIslev, ek_oku
from mimari.ortak.paralel import Ilerleme
from mimari.sunum.deney_tablolari import uyusmazlik
from mimari.sunum.rapor import Uyari

T = TypeVar("T")


@dataclass(frozen=True)
class Istek:
    bayraklar: dict[str, Any]  # those that were given
    sekilli: bool  # will anyone see its figures? Some take time to measure
    surec: int
    yurutucu: Executor | None
    ilerleme: Ilerleme | None

    def al(self, ad: str, varsayilan: Any = None) -> Any:
        return self.bayraklar.get(ad, varsayilan)

    def kur(self, sinif: type[T], **ayrica: Any) -> T:
        """A settings dataclass, from the flags that share its fields' names."""
        adlar = [b.name for b in fields(sinif)]  # type: ignore[arg-type]
        return sinif(**{ad: self.bayraklar[ad] for ad in adlar if ad in self.bayraklar} | ayrica)

    @cached_property
    def ekler(self) -> dict[str, EkIslev]:
        return ek_oku(self.al("ek")) if "ek" in self.bayraklar else {}

    def yapilar(self, metinler: Sequence[str]) -> list[Yapi]:
        yapilar = [Yapi.oku(metin, self.ekler) for metin in metinler]
        for yapi in yapilar:
            Kosum(yapi, self.kur(Ayar))  # refuses a bad olcek=, adim= or tur= before any work
        return yapilar

    def geriyi_yokla(self, yapilar: Sequence[Yapi]) -> Iterator[Uyari]:
        """The spot check, before training these nets or printing their gradients."""
        for yapi in dict.fromkeys(y.ile(derinlik=min(y.derinlik, 2)) for y in yapilar):
            if not geri_uyusuyor(yapi):
                ek = ["--ek", self.al("ek")] if self.ekler else []
                yield Uyari(uyusmazlik(" ".join([str(yapi), *map(shlex.quote, ek)])), 1)
                return
