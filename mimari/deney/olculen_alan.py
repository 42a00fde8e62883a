"""`alan --olc`: the receptive field as the forward pass shows it, beside the formula's."""

from collections.abc import Sequence

from mimari.deney.kosum import Yapi
from mimari.sunum.tablo import Sutun, Tablo
from mimari.veri import BOY, YAN, izgara_kur
from mimari.yigin import Katman, gorme_alani, kanal_ileri

BIRIMLER = {"kose": 0, "kenar": YAN // 2, "merkez": YAN * YAN // 2}  # cells of the last map


def alanlar(yapi: Yapi) -> list[set[int]]:
    """For each unit of the last map, the grid cells that can affect it.

    With positive kernels and no bias nothing cancels and no ReLU shuts. So light one cell at a
    time: the units that rise above 0 are exactly those that it reaches.
    """
    kanal = [Katman([1 / 9] * 9)] * (yapi.derinlik + 1)
    sonlar = [
        kanal_ileri(kanal, izgara_kur([hucre], 0), yapi.atlamali).haritalar[-1]
        for hucre in range(BOY * BOY)
    ]
    return [{hucre for hucre, u in enumerate(birim) if u > 0} for birim in zip(*sonlar)]


def olculen_tablosu(derinlikler: Sequence[int]) -> Tablo:
    satirlar = []
    for d in derinlikler:
        alan = alanlar(Yapi(d))
        olculen = {ad: len(alan[birim]) for ad, birim in BIRIMLER.items()}
        satirlar.append({"derinlik": d, "formul": min(gorme_alani(d), BOY) ** 2, **olculen})
    sutunlar = [Sutun(ad, en=9) for ad in ("derinlik", "formul", *BIRIMLER)]
    notu = f"Cells, of {BOY * BOY}, that can affect a corner, an edge and the centre unit."
    return Tablo("olculen", sutunlar, satirlar, [notu])
