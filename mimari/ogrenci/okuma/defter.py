"""A Jupyter notebook's cells as Python, by a few plain rules; and a notebook made from cells."""

import ast
import json
import re
from collections.abc import Sequence
from contextlib import suppress
from typing import NamedTuple

GOVDESI_CALISANLAR = ("%%time", "%%capture", "%%prun")  # any other %% cell is not run as Python
DOSYAYA_YAZANLAR = ("%%writefile", "%%file")
YUKLEYEN = re.compile(r"\s*%(run|load|loadpy)\s")  # a line that brings in the names of another file
# A line that starts with %, ! or pip, or asks for help with ?.
KOMUT = re.compile(r"(\s*)([%!?].*|pip .*|[\w.*]+\?\??\s*)")
SOZCUK = re.compile(r"""'[^']*'|"[^"]*"|\S+""")  # of a command; quotes hold one together
SURE_OLCEN = re.compile(r"^(\s*(?:[\w, ]+=\s*)?)%time\s+")
DOSYAYA_YAZ = "__writefile__"  # the function that a `%%writefile` cell becomes a call of


class Cevrilen(NamedTuple):
    kod: str  # line for line with the cell
    komutlar: list[int]  # the lines that were Jupyter's own, and do nothing now
    saklanan: str = ""  # the body of a cell whose command does not run it
    komut: str = ""  # and that command
    dosya: str = ""  # the file that it saves the body in, if any


def hucreler(icerik: bytes) -> list[tuple[str, str]] | None:
    """Each cell's type and text. None if it is no notebook."""
    try:
        return [
            (hucre["cell_type"], "".join(hucre["source"]).replace("\r\n", "\n"))
            for hucre in json.loads(icerik)["cells"]
        ]
    except (ValueError, LookupError, TypeError, RecursionError):
        return None


def pythona_cevir(hucre: str) -> Cevrilen:
    satirlar = hucre.split("\n")
    ilk = next((no for no, satir in enumerate(satirlar) if satir.strip()), 0)
    girinti = satirlar[ilk].removesuffix(satirlar[ilk].lstrip())
    if not satirlar[ilk].lstrip().startswith("#"):
        satirlar = [satir.removeprefix(girinti) for satir in satirlar]
    if satirlar[ilk].startswith("%%"):
        komut, *girdiler = [sozcuk.strip("'\"") for sozcuk in SOZCUK.findall(satirlar[ilk])]
        satirlar[ilk] = ""
        if komut in DOSYAYA_YAZANLAR and girdiler:
            kip = "a" if {"-a", "--append"} & set(girdiler) else "w"
            govde = "\n".join(satirlar[ilk + 1 :]) + "\n"
            cagri = f"{DOSYAYA_YAZ}({girdiler[-1]!r}, {kip!r}, {govde!r})"
            return Cevrilen(cagri, [], "\n".join(satirlar), komut, girdiler[-1])
        if komut not in GOVDESI_CALISANLAR:
            return Cevrilen("", [ilk + 1], "\n".join(satirlar), komut)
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
    cekirdek = {"display_name": "Python 3", "language": "python", "name": "python3"}
    defter = {
        "cells": [{"cell_type": "code", **bos, "source": kod} for kod in kodlar],
        "metadata": {"kernelspec": cekirdek},
        "nbformat": 4,
        "nbformat_minor": 4,
    }
    return json.dumps(defter, ensure_ascii=False, indent=1) + "\n"
