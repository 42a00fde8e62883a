#!/usr/bin/env python3
"""Print the checksums that `ayikla` knows the listing by: mimari/ogrenci/kopya/metin.json."""

import argparse
import ast
import json
import sys
from collections.abc import Iterator
from pathlib import Path

sys.path.insert(0, str(Path(__file__).resolve().parents[1]))  # so that a bare clone works

from mimari.ogrenci.kopya.metin import TABLOLAR, dize_ozu, kod_satirlari
from mimari.ogrenci.okuma.deyim import Deyim, yazdirma


def deyimler(kod: str) -> Iterator[tuple[list[str], list[object]]]:
    """Each top-level statement's names, and the other fields of each of its `MetinSatiri`."""
    tablolar = list(TABLOLAR)
    onceki_son = 0
    for dugum in ast.parse(kod).body:
        deyim = Deyim("", "", kod, dugum)
        if isinstance(dugum, ast.For):  # each table ends with its loop
            adlar = [tablolar.pop(0)]
        elif yazdirma(dugum):
            adlar = tablolar[:1]
        else:
            adlar = sorted(deyim.baglar)
        satirlar: list[object] = []
        for satir in kod_satirlari(deyim):
            ara = satir.ilk - onceki_son
            dize_ozleri = list(map(dize_ozu, satir.dizeler))
            satirlar.append((satir.derinlik, satir.oz, ara, satir.yazdirir, dize_ozleri))
            onceki_son = satir.son
        yield adlar, satirlar


if __name__ == "__main__":
    ayristirici = argparse.ArgumentParser(description=__doc__)
    ayristirici.add_argument("dosyalar", nargs="+", type=Path, metavar="FILE", help="in order")
    kod = "\n".join(yol.read_text(encoding="utf-8") for yol in ayristirici.parse_args().dosyalar)
    print("[\n" + ",\n".join(map(json.dumps, deyimler(kod))) + "\n]")
