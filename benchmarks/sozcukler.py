"""An epoch of each word's net at depth 5, ours beside PyTorch's: same weights, grids and steps.

pip install torch
python benchmarks/sozcukler.py
"""

import sys
import time
from pathlib import Path

sys.path.insert(0, str(Path(__file__).resolve().parents[1]))

import torch
from torch_agi import SOZCUKLER, TorchAgi, resim, tensor

from mimari.deney.kosum import Ayar, Kosum
from mimari.deney.yapi import Yapi
from mimari.egit import egit
from mimari.uretec import Uretec

ADIM, TOHUM, TEKRAR = 0.05, 1, 3


def yaris(metin: str) -> tuple[float, float, float]:
    """Our seconds, PyTorch's, and how far apart the two heads' biases end."""
    izgaralar, ag = Ayar().veri.egitim, Kosum(Yapi.oku(metin), Ayar()).kur()
    rakip, ornekler = TorchAgi(metin, ag), [(resim(g), tensor(g.etiket)) for g in izgaralar]
    sgd = torch.optim.SGD(rakip.parametreler, ADIM)
    ilk = time.process_time()
    egit(ag, izgaralar, 1, ADIM, TOHUM)
    orta = time.process_time()
    for i in Uretec(TOHUM).karistir(len(ornekler)):
        sgd.zero_grad()
        rakip.kayip(*ornekler[i]).backward()
        sgd.step()
    return orta - ilk, time.process_time() - orta, abs(ag.bas.sapma - rakip.bas[1].item())


if __name__ == "__main__":
    torch.set_num_threads(1)
    print("net                  ours ms  PyTorch ms  times as fast    apart")
    for metin in (f"{b}:5:{s}" for b in ("duz", "atlamali") for s in SOZCUKLER):
        if not metin.startswith("duz:5:dal"):
            biz, o, fark = map(min, zip(*(yaris(metin) for _ in range(TEKRAR))))
            print(
                f"{metin:20}{1e3 * biz:8.0f}{1e3 * o:12.0f}{o / biz:15.1f}{fark:9.0e}", flush=True
            )
