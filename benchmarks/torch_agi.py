"""The stack in PyTorch, with every word of a NET: the tests' oracle and the benchmark's rival.

It takes only the initial weights from us, and reads the words by itself.
"""

from typing import Any

import torch
from torch.nn import functional as F

ETKINLIKLER = {
    "relu": F.relu,
    "sizan": lambda z: F.leaky_relu(z, 0.1),
    "tanh": torch.tanh,
    "sigmoid": torch.sigmoid,
}
SOZCUKLER = [
    "relu",
    "sizan",
    "tanh",
    "sigmoid",
    "norm",
    "he",
    "ozdes",
    "sifir",
    "dal=0.1",
    "kanal=8",
]


def tensor(degerler: Any) -> torch.Tensor:
    return torch.tensor(degerler, dtype=torch.float64)


def resim(izgara: Any) -> torch.Tensor:
    return tensor([hucre in izgara.yananlar for hucre in range(144)]).view(1, 1, 12, 12)


class TorchAgi:
    def __init__(self, metin: str, ag: Any) -> None:
        baglanti, _, *sozcukler = metin.split(":")
        self.atlamali, self.norm = baglanti == "atlamali", "norm" in sozcukler
        self.f = next((ETKINLIKLER[s] for s in sozcukler if s in ETKINLIKLER), F.relu)
        self.dal = next((float(s[4:]) for s in sozcukler if s.startswith("dal=")), None)
        self.katmanlar = [
            (
                tensor([k.agirliklar for k in sira]).view(-1, 1, 3, 3),
                tensor([k.sapma for k in sira]),
            )
            for sira in zip(*ag.kanallar)
        ]
        self.bas = tensor(ag.bas.agirliklar), tensor(ag.bas.sapma)
        self.parametreler = [p.requires_grad_() for k in (*self.katmanlar, self.bas) for p in k]

    def kayip(self, x: torch.Tensor, etiket: torch.Tensor) -> torch.Tensor:
        ilk, *bloklar = self.katmanlar
        x = self.f(F.max_pool2d(F.conv2d(x, *ilk, padding=1), 4))
        for blok in bloklar:
            z = F.conv2d(x, *blok, padding=1, groups=x.shape[1])
            h = self.f(F.layer_norm(z, (3, 3), eps=1e-5) if self.norm else z)
            h = h if self.dal is None else self.dal * h
            x = x + h if self.atlamali else h
        logit = F.max_pool2d(x, 3).flatten() @ self.bas[0] + self.bas[1]
        return F.binary_cross_entropy_with_logits(logit, etiket)
