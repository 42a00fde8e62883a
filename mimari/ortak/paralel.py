"""Independent jobs over an Executor, with the results in the order of the jobs."""

from collections.abc import Callable, Sequence
from concurrent.futures import BrokenExecutor, Executor, as_completed
from typing import Any, TypeVar

Is = TypeVar("Is")
T = TypeVar("T")

Ilerleme = Callable[[int, int], None]  # is told (jobs done, jobs in all)
Dagitici = Callable[[Callable[[Any], Any], Sequence[Any]], list[Any]]  # `calistir`, with its pool


def calistir(
    islev: Callable[[Is], T],
    isler: Sequence[Is],
    yurutucu: Executor | None = None,
    ilerleme: Ilerleme | None = None,
    bitince: Callable[[Is, T], None] | None = None,
) -> list[T]:
    """`[islev(i) for i in isler]`, on `yurutucu` if there is one and in this process otherwise.

    `bitince` sees each job and its result as soon as it is done, always in this process.
    """
    bekleyenler, sonuclar = {}, {}
    try:
        if yurutucu is None:
            bitenler = ((no, islev(is_)) for no, is_ in enumerate(isler))
        else:
            for no, is_ in enumerate(isler):
                bekleyenler[yurutucu.submit(islev, is_)] = no
            bitenler = ((bekleyenler[b], b.result()) for b in as_completed(bekleyenler))
        if ilerleme:
            ilerleme(0, len(isler))
        for no, sonuc in bitenler:
            sonuclar[no] = sonuc
            if bitince:
                bitince(isler[no], sonuc)
            if ilerleme:
                ilerleme(len(sonuclar), len(isler))
    except BaseException as hata:  # nobody will read the rest
        if not isinstance(hata, BrokenExecutor):  # a broken pool fails its jobs itself
            for bekleyen in bekleyenler:
                bekleyen.cancel()
        raise
    return [sonuclar[no] for no in range(len(isler))]
