"""The homework's starter file, `odev.txt`."""

import ast
import re
import textwrap
from functools import cache
from importlib.resources import files

from mimari.ogrenci.okuma.defter import defter_yap
from mimari.ortak import soz


def bos_odev(defter: bool) -> str:
    """With its comments in the user's language; as a notebook, with a cell for each function."""

    def yorum(satir: re.Match[str]) -> str:
        return textwrap.indent(textwrap.fill(soz(satir[2]), 82), satir[1])

    kod = re.sub(r"(?m)^( *# )(.*)", yorum, _kalip())
    return defter_yap(kod.strip().split("\n\n\n")) if defter else kod


@cache
def girdi_adlari() -> dict[str, list[str]]:
    """The names of each exercise's arguments."""
    tanimlar = [dugum for dugum in ast.parse(_kalip()).body if isinstance(dugum, ast.FunctionDef)]
    return {tanim.name: [girdi.arg for girdi in tanim.args.args] for tanim in tanimlar}


def _kalip() -> str:
    return (files("mimari.ogrenci.odev") / "odev.txt").read_text(encoding="utf-8")
