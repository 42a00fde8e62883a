#!/usr/bin/env python3
"""Print the checksums that `ayikla` knows the lesson's listing by: mimari/ogrenci/metin.json."""

import argparse
import ast
import json
import sys
from collections.abc import Iterator
from pathlib import Path

sys.path.insert(0, str(Path(__file__).resolve().parents[1]))  # so that a bare clone works

from mimari.ogrenci.deyim import Deyim, yazdirma
from mimari.ogrenci.metin import TABLOLAR, MetinSatiri, Parca, dize_ozleri, kod_satirlari


def parcalar(kod: str) -> Iterator[Parca]:
    tablolar = list(TABLOLAR)
    onceki_son = 0
    for dugum in ast.parse(kod).body:
        if isinstance(dugum, ast.For):  # each table ends with its loop
            adlar = [tablolar.pop(0)]
        elif yazdirma(dugum):
            adlar = tablolar[:1]
        else:
            adlar = sorted(Deyim("", kod, dugum).baglar)
        satirlar = []
        for satir in kod_satirlari([dugum]):
            ara = satir.ilk - onceki_son
            yazdirir = satir.dugum is not None and yazdirma(satir.dugum)
            dizeler = dize_ozleri(kod, satir)
            satirlar.append(MetinSatiri(satir.derinlik, satir.oz, ara, yazdirir, dizeler))
            onceki_son = satir.son
        yield Parca(adlar, satirlar)


if __name__ == "__main__":
    ayristirici = argparse.ArgumentParser(description=__doc__)
    ayristirici.add_argument("dosyalar", nargs="+", type=Path, metavar="FILE", help="in order")
    kod = "\n".join(yol.read_text(encoding="utf-8") for yol in ayristirici.parse_args().dosyalar)
    print("[\n" + ",\n".join(map(json.dumps, parcalar(kod))) + "\n]")
