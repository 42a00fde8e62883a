"""neural-trees 0.7.0 on our folds, for the arms whose figures differ from the article's.

    pip install neural-trees==0.7.0
    python benchmarks/akran_katlar.py yaprak digits tekduze oynatma

What the peer scores here is what the folds explain; the rest of a difference is in the models.
"""

import sys
from pathlib import Path
from typing import Any

sys.path.insert(0, str(Path(__file__).resolve().parents[1]))

import neural_trees as nt
import torch

from mimari.buyume import Protokol, karsilastir, yukle


def akran(calisma: str, kol: str) -> Any:
    if calisma == "birim":
        baslangic = {"rastgele": "random", "artik": "residual"}[kol]
        return nt.GALNetwork(max_epochs=150, growth_init=baslangic, random_state=0)
    if calisma == "bolme":
        secim = {"dogruluk": "accuracy", "test": "test"}[kol]
        return nt.OmnivariateDecisionTree(max_depth=3, selection=secim, random_state=0)
    derinlik, tur, buyume = (4, 150, "incremental") if calisma == "seviye" else (6, 180, "per_leaf")
    return nt.SoftDecisionTree(
        depth=derinlik,
        max_epochs=tur,
        growth="none" if kol == "sifirdan" else buyume,
        growth_init={"tekduze": "uniform", "artik": "residual"}.get(kol, "random"),
        growth_jitter=0.0 if kol == "tam" else 0.2,
        random_state=0,
    )


if __name__ == "__main__":
    calisma, veri, *kollar = sys.argv[1:]
    torch.set_num_threads(1)
    modeller = {kol: akran(calisma, kol) for kol in kollar}
    [sonuc] = karsilastir([yukle(veri)], modeller, Protokol(testsiz=True))
    for ad, kol in sonuc.kollar.items():
        print(f"{calisma} {veri} {ad}: {kol.dogruluk:.3f} ({kol.sapma:.3f})")
