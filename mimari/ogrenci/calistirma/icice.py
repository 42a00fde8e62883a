"""A command never runs inside a student's code: a notebook that marks itself would never end."""

import os
from collections.abc import Iterator
from contextlib import contextmanager
from contextvars import ContextVar

from mimari.ortak import GirdiHatasi

DEGISKEN = "MIMARI_ISCI"  # set in every process that a student's code runs in, or starts
_YUKLENIYOR = ContextVar("yukleniyor", default=False)


def icice_olmamali() -> None:
    if _YUKLENIYOR.get() or DEGISKEN in os.environ:
        raise GirdiHatasi("mimari is running this code, so it runs no command from inside it")


@contextmanager
def kullanicinin_kodu() -> Iterator[None]:
    """For code that runs in this process. Other threads go on as before."""
    onceki = _YUKLENIYOR.set(True)
    os.putenv(DEGISKEN, "ek")  # unlike os.environ, this reaches only processes started meanwhile
    try:
        yield
    finally:
        os.unsetenv(DEGISKEN)
        _YUKLENIYOR.reset(onceki)
