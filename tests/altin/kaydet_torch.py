"""Record the gradients of PyTorch's autograd for every word, so that the tests need no PyTorch."""

import json
import sys
from pathlib import Path

KLASOR = Path(__file__).resolve().parent
sys.path[:0] = [str(KLASOR.parent), str(KLASOR.parents[1]), str(KLASOR.parents[1] / "benchmarks")]

from torch_agi import SOZCUKLER, TorchAgi, resim, tensor  # noqa: E402
from yardim import kirilmasiz  # noqa: E402

satirlar = []
aglar = [
    f"{b}:2:{s}" for b in ("duz", "atlamali") for s in SOZCUKLER if (b, s[:3]) != ("duz", "dal")
]
for metin in [*aglar, "atlamali:3:tanh:norm:dal=0.5:kanal=3"]:
    ag, izgara = kirilmasiz(metin)
    rakip = TorchAgi(metin, ag)
    rakip.kayip(resim(izgara), tensor(izgara.etiket)).backward()
    egimler = [float(f"{d:.13g}") for p in rakip.parametreler for d in p.grad.flatten().tolist()]
    satirlar.append(f" {json.dumps(metin)}: {json.dumps(egimler)}")
(KLASOR / "torch.json").write_text("{\n" + ",\n".join(satirlar) + "\n}\n")
