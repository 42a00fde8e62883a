"""neural-trees 0.7.0 on our folds, for the arms whose figures differ from the article's.

    pip install neural-trees==0.7.0
    python benchmarks/akran_katlar.py yaprak digits tekduze oynatma [--butce tam] [--tekrar 1]

What the peer scores here is what the folds explain; the rest of a difference is in the models.
"""

import argparse
import sys
from pathlib import Path
from typing import Any

sys.path.insert(0, str(Path(__file__).resolve().parents[1]))

import neural_trees as nt
import torch

from mimari.buyume import Protokol, karsilastir, yukle


def akran(calisma: str, kol: str, butce: str) -> Any:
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
        growth_budget="full" if butce == "tam" else "split",
        random_state=0,
    )


if __name__ == "__main__":
    bayraklar = argparse.ArgumentParser(description=__doc__)
    bayraklar.add_argument("calisma", choices=["seviye", "yaprak", "birim", "bolme"])
    bayraklar.add_argument("veri")
    bayraklar.add_argument("kollar", nargs="+")
    bayraklar.add_argument("--butce", choices=["bolunmus", "tam"])
    bayraklar.add_argument("--tekrar", type=int, default=3)
    a = bayraklar.parse_args()
    torch.set_num_threads(1)
    modeller = {kol: akran(a.calisma, kol, a.butce) for kol in a.kollar}
    [sonuc] = karsilastir([yukle(a.veri)], modeller, Protokol(tekrar=a.tekrar, testsiz=True))
    for ad, kol in sonuc.kollar.items():
        print(f"{a.calisma} {a.veri} {ad}: {kol.dogruluk:.3f} ({kol.sapma:.3f})")
