"""Training states kept between requests, so that each request has only a little to do."""

from collections.abc import Callable, Hashable
from threading import Lock
from typing import Generic, TypeVar

Durum = TypeVar("Durum")

EN_COK_DURUM = 128


class Bellek(Generic[Durum]):
    """A state that is stored is never changed. One that is forgotten is trained again."""

    def __init__(self) -> None:
        self.durumlar: dict[Hashable, Durum] = {}
        self.kilit = Lock()

    def en_yakin(self, anahtar: Callable[[int], Hashable], tur: int) -> Durum | None:
        """The latest state at or before this epoch."""
        with self.kilit:
            for aday in map(anahtar, range(tur, -1, -1)):
                if aday in self.durumlar:
                    return self.durumlar[aday]
        return None

    def sakla(self, anahtar: Hashable, durum: Durum) -> Durum:
        with self.kilit:
            self.durumlar.pop(anahtar, None)
            self.durumlar[anahtar] = durum
            if len(self.durumlar) > EN_COK_DURUM:
                del self.durumlar[next(iter(self.durumlar))]
        return durum
