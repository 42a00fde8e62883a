"""The language of all that is said to a user: English as written, or Turkish from tr.po."""

import gettext
import locale
import os
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from functools import cache
from importlib.resources import files

DILLER = ("en", "tr")
Sozler = dict[object, str]  # marks every value, as `cevrilecek` marks one
SECILEN: ContextVar[str | None] = ContextVar("dil", default=None)  # each thread has its own


def dil() -> str:
    """The chosen language, or else the environment's, by gettext's order; or else Windows'."""
    ortam = filter(None, map(os.environ.get, ("LANGUAGE", "LC_ALL", "LC_MESSAGES", "LANG")))
    istenenler = (SECILEN.get() or next(ortam, "") or _windows_dili()).split(":")
    return next((ad[:2] for ad in istenenler if ad[:2] in DILLER), "en")


@contextmanager
def dilde(secim: str | None) -> Iterator[None]:
    onceki = SECILEN.set(secim or SECILEN.get())
    try:
        yield
    finally:
        SECILEN.reset(onceki)


def soz(metin: str, /, **degerler: object) -> str:
    """The text in the user's language, with its {fields} filled."""
    metin = _katalog(dil()).gettext(metin) if metin else ""
    return metin.format(**degerler) if degerler else metin


def cevrilecek(metin: str) -> str:
    """Marks a text that is kept in English now, and goes through `soz` when it is shown."""
    return metin


@cache
def _windows_dili() -> str:
    if sys.platform == "win32":
        from ctypes import windll

        return locale.windows_locale.get(windll.kernel32.GetUserDefaultUILanguage(), "")
    return ""


@cache
def _katalog(ad: str) -> gettext.NullTranslations:
    if ad == "en":
        return gettext.NullTranslations()
    with files("mimari.ortak").joinpath(f"{ad}.mo").open("rb") as dosya:  # works inside a zip too
        return gettext.GNUTranslations(dosya)
