"""The training states that a view keeps between requests."""

from collections.abc import Callable, Hashable
from threading import Lock
from typing import Generic, TypeVar

EN_COK_DURUM = 128

Durum = TypeVar("Durum")


class Bellek(Generic[Durum]):
    """A state that is stored is never changed. One that is forgotten is trained again."""

    def __init__(self) -> None:
        self.durumlar: dict[Hashable, Durum] = {}
        self.kilit = Lock()

    def en_yakin(self, anahtar: Callable[[int], Hashable], tur: int) -> Durum | None:
        """The latest state at or before this epoch."""
        adaylar = (self.durumlar.get(anahtar(t)) for t in range(tur, -1, -1))
        with self.kilit:
            return next(filter(None, adaylar), None)

    def sakla(self, anahtar: Hashable, durum: Durum) -> Durum:
        with self.kilit:
            self.durumlar.pop(anahtar, None)
            self.durumlar[anahtar] = durum
            if len(self.durumlar) > EN_COK_DURUM:
                del self.durumlar[next(iter(self.durumlar))]
        return durum
