"""`alan --olc`: the receptive field as the forward pass shows it, beside the formula's."""

from mimari.deney.sozcukler import SOZCUKLER
from mimari.deney.yapi import Yapi
from mimari.ortak import Satir
from mimari.veri import BOY, YAN, izgara_kur
from mimari.yigin import Katman, gorme_alani, kanal_ileri

# Cells of the last map. With an even side, the nearest to the middle stand for it.
BIRIMLER = {"kose": 0, "kenar": YAN // 2, "merkez": YAN // 2 * YAN + YAN // 2}


def alanlar(yapi: Yapi) -> list[set[int]]:
    """For each unit of the last map, the grid cells that can affect it.

    With positive, uneven kernels, no bias and an activation that never shuts, nothing cancels. So
    light one cell at a time: the units that leave 0 are exactly those that it reaches.
    """
    kanal = [Katman([(9 + yer) ** 0.5 / 32 for yer in range(9)])] * (yapi.derinlik + 1)
    acik = yapi.ile(etkinlik=SOZCUKLER["sizan"].deger)
    f, f_blok = acik.cift(0).ileri, acik.cift(1).ileri
    sonlar = [
        kanal_ileri(kanal, izgara_kur([hucre], 0), yapi.atlamali, f, f_blok).haritalar[-1]
        for hucre in range(BOY * BOY)
    ]
    return [{hucre for hucre, u in enumerate(birim) if u} for birim in zip(*sonlar)]


def olculen_satiri(derinlik: int, alan: list[set[int]]) -> Satir:
    olculen = {ad: len(alan[birim]) for ad, birim in BIRIMLER.items()}
    return {"derinlik": derinlik, "formul": min(gorme_alani(derinlik), BOY) ** 2, **olculen}
