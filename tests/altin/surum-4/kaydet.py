"""Wrote this folder, with release 7ee9510 on PYTHONPATH. It stands for what users have: never rerun
it on a later release."""

import pickle
from pathlib import Path

from mimari.buyume import BuyuyenAg, Okuma, Protokol, YumusakAgac, karsilastir, yukle

Path("meyve.csv").write_text("no;renk;boy;meyve\n1;al;1.200,5;elma\n2;;3;muz\n3;mor;;elma\n")
kume = yukle("meyve.csv", Okuma(atla=["no"]))
Path("kume.pickle").write_bytes(pickle.dumps(kume, 4))
Path("yeni.pickle").write_bytes(pickle.dumps(yukle("meyve.csv", gibi=kume), 4))

iris = yukle("iris")
kollar = {"agac": YumusakAgac(derinlik=2, tur=5), "ag": BuyuyenAg(tur=5)}
sonuclar = karsilastir([iris], kollar, Protokol(tekrar=1))
Path("karsilastirma.pickle").write_bytes(pickle.dumps(sonuclar, 4))
Path("karsilastirma.txt").write_text(f"{sonuclar[0]}\n")
