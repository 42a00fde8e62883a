"""What a command is given."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from concurrent.futures import Executor
from dataclasses import dataclass, fields
from typing import TYPE_CHECKING, Any, TypeVar

from mimari.deney.ag_denetimi import geri_uyusuyor
from mimari.deney.kosum import Ayar, Kosum
from mimari.deney.yapi import Yapi
from mimari.ortak import Ilerleme, calistir, tirnakla
from mimari.sunum.deney_tablolari import odev_tablosu, uyusmazlik
from mimari.sunum.rapor import Parca, Uyari

if TYPE_CHECKING:  # only a command that is given --ek loads it
    from mimari.ogrenci.odev.ek import Ek

T = TypeVar("T")


@dataclass(frozen=True)
class Istek:
    bayraklar: dict[str, Any]  # those that were given
    sekilli: bool  # will anyone see its figures? Some take time to measure
    surec: int
    yurutucu: Executor | None
    ilerleme: Ilerleme | None
    ekler: "Ek | None"

    def al(self, ad: str, varsayilan: Any = None) -> Any:
        return self.bayraklar.get(ad, varsayilan)

    def dagit(self, islev: Callable[[Any], T], isler: Sequence[Any]) -> list[T]:
        return calistir(islev, isler, self.yurutucu, self.ilerleme)

    def kur(self, sinif: type[T], **ayrica: Any) -> T:
        """A settings dataclass, from the flags that share its fields' names."""
        adlar = [b.name for b in fields(sinif)]  # type: ignore[arg-type]
        return sinif(**{ad: self.bayraklar[ad] for ad in adlar if ad in self.bayraklar} | ayrica)

    @property
    def kullanilmayan_ek(self) -> str:
        """A sentence, if there is a file of the user's and nothing has been taken from it."""
        return self.ekler.kullanilmadi() if self.ekler else ""

    def kendi_islevleri(self, adlar: Iterable[str]) -> dict[str, Callable[..., Any]]:
        """Those of these functions that the user's file has."""
        islevler = {ad: self.ekler.islev(ad) for ad in adlar} if self.ekler else {}
        return {ad: islev for ad, islev in islevler.items() if islev}

    def yapilar(self, metinler: Sequence[str]) -> list[Yapi]:
        yapilar = [Yapi.oku(metin, self.ekler) for metin in metinler]
        for yapi in yapilar:
            Kosum(yapi, self.kur(Ayar))  # refuses a bad olcek=, adim= or tur= before any work
        return yapilar

    def geriyi_yokla(self, yapilar: Sequence[Yapi]) -> Iterator[Parca]:
        """The spot check, before training these nets or printing their gradients."""
        ek = f" --ek {tirnakla(self.al('ek'))}" if "ek" in self.bayraklar else ""
        for yapi in yapilar:
            if not geri_uyusuyor(Kosum(yapi, self.kur(Ayar))):
                yield Uyari(uyusmazlik(f"{yapi}{ek}"), 1)
                break
        yield from odev_tablosu(yapilar)
