"""Wrote this folder, with release 7ee9510 on PYTHONPATH. It stands for what users have: never rerun
it on a later release."""

import pickle
from pathlib import Path

from mimari.buyume import Okuma, yukle

Path("meyve.csv").write_text("no;renk;boy;meyve\n1;al;1.200,5;elma\n2;;3;muz\n3;mor;;elma\n")
kume = yukle("meyve.csv", Okuma(atla=["no"]))
Path("kume.pickle").write_bytes(pickle.dumps(kume, 4))
Path("yeni.pickle").write_bytes(pickle.dumps(yukle("meyve.csv", gibi=kume), 4))
