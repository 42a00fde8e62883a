"""A Jupyter notebook's cells as Python, by a few plain rules; and a notebook made from cells."""

import ast
import json
import re
from collections.abc import Sequence
from contextlib import suppress
from typing import NamedTuple

GOVDESI_CALISANLAR = ("%%time", "%%capture", "%%prun")  # any other %% cell is not run as Python
# A line that starts with % or !, asks for help with ?, or keeps a command's output in a name.
KOMUT = re.compile(r"(\s*)([%!?].*|[\w.*]+\?\??\s*|[\w, ]+=\s*[%!].*)")
SURE_OLCEN = re.compile(r"^(\s*(?:[\w, ]+=\s*)?)%time\s+")


class Cevrilen(NamedTuple):
    kod: str  # line for line with the cell
    komutlar: list[int]  # the lines that were Jupyter's own, and do nothing now
    dosya: str = ""  # where `%%writefile` saves the code, which is then not run


def kod_hucreleri(icerik: bytes) -> dict[int, str]:
    """The code cells, by their place among all the cells. Raises if it is no notebook."""
    return {
        no: "".join(hucre["source"]).replace("\r\n", "\n")
        for no, hucre in enumerate(json.loads(icerik)["cells"], 1)
        if hucre["cell_type"] == "code"
    }


def pythona_cevir(hucre: str) -> Cevrilen:
    satirlar = hucre.split("\n")
    ilk = next((no for no, satir in enumerate(satirlar) if satir.strip()), 0)
    girinti = satirlar[ilk].removesuffix(satirlar[ilk].lstrip())
    if not satirlar[ilk].lstrip().startswith("#"):
        satirlar = [satir.removeprefix(girinti) for satir in satirlar]
    if satirlar[ilk].startswith("%%"):
        komut, *girdiler = satirlar[ilk].split()
        satirlar[ilk] = ""
        if komut in ("%%writefile", "%%file") and girdiler:
            return Cevrilen("\n".join(satirlar), [ilk + 1], girdiler[-1])
        if komut not in GOVDESI_CALISANLAR:
            return Cevrilen("", [ilk + 1])
    komutlar = []
    # Only a line at which Python stops can be a command: one inside brackets or quotes never is.
    while no := _takildigi_satir(satirlar):
        satir = satirlar[no - 1]
        if SURE_OLCEN.match(satir):
            satirlar[no - 1] = SURE_OLCEN.sub(r"\1", satir)
        elif bulunan := KOMUT.fullmatch(satir):
            satirlar[no - 1] = f"{bulunan[1]}pass"
            komutlar.append(no)
        else:
            break
    return Cevrilen("\n".join(satirlar), sorted(komutlar))


def _takildigi_satir(satirlar: list[str]) -> int:
    """The line at which Python stops reading; 0 if there is none."""
    with suppress(ValueError, RecursionError, MemoryError):
        try:
            ast.parse("\n".join(satirlar))
        except SyntaxError as hata:
            return min(hata.lineno or 0, len(satirlar))
    return 0


def defter_yap(kodlar: Sequence[str]) -> str:
    bos: dict[str, object] = {"execution_count": None, "metadata": {}, "outputs": []}
    hucreler = [{"cell_type": "code", **bos, "source": kod} for kod in kodlar]
    cekirdek = {"display_name": "Python 3", "language": "python", "name": "python3"}
    defter = {
        "cells": hucreler,
        "metadata": {"kernelspec": cekirdek},
        "nbformat": 4,
        "nbformat_minor": 4,
    }
    return json.dumps(defter, ensure_ascii=False, indent=1) + "\n"
