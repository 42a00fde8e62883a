"""Follow the advice that `tani` gives to its end, over a seeded sweep of nets.

    python benchmarks/oneriler.py [SEED]

The sweep runs twice: from the lesson's initial weights, and with other ones drawn for each net.
"""

import re
import sys
from collections import Counter
from collections.abc import Iterator, Sequence
from concurrent.futures import ProcessPoolExecutor
from functools import cache
from itertools import product
from pathlib import Path
from typing import NamedTuple

sys.path.insert(0, str(Path(__file__).resolve().parents[1]))

from mimari.komut import rapor
from mimari.uretec import TOHUM, Uretec

ETKINLIKLER = ("relu", "sizan", "tanh", "sigmoid", "relu:norm")
OLCEKLER = (0.03, 0.1, 0.3, 1, 3, 10)
ADIMLAR = (0.0001, 0.001, 0.01, 0.05, 0.05, 0.5)
DERINLIKLER = (0, 1, 2, 3, 5, 5)


class Halka(NamedTuple):
    ag: str
    tani: str
    oneri: str


def aglar(tohum: int) -> Iterator[str]:
    """Both kinds, with every activation and scale; the depth and the step are drawn."""
    rastgele = Uretec(tohum)
    for baglanti, etkinlik, olcek in product(("duz", "atlamali"), ETKINLIKLER, OLCEKLER):
        derinlik = DERINLIKLER[rastgele.tamsayi(len(DERINLIKLER))]
        adim = ADIMLAR[rastgele.tamsayi(len(ADIMLAR))]
        yield f"{baglanti}:{derinlik}:{etkinlik}:olcek={olcek}:adim={adim}"


@cache
def tani(ag: str, bayraklar: str) -> Halka:
    [satir] = rapor(f"tani {ag} {bayraklar} --dil en").tablolar["sonuc"]
    return Halka(ag, satir["tani"], satir["oneri"])


def izle(ag: str, bayraklar: str = "") -> list[Halka]:
    """Type the net that each sentence names, as a student would, until none is named."""
    zincir = [tani(ag, bayraklar)]
    while bulunan := re.search(r"Try (\S+) next", zincir[-1].oneri):
        if bulunan[1] in [halka.ag for halka in zincir]:
            raise AssertionError(f"the advice goes round: {zincir}")
        zincir.append(tani(bulunan[1], bayraklar))
    return zincir


def ozetle(baslik: str, zincirler: Sequence[list[Halka]]) -> None:
    kalanlar = [zincir for zincir in zincirler if zincir[0].tani != "ogrendi"]
    sayim = Counter(len(zincir) - 1 for zincir in kalanlar if zincir[-1].tani == "ogrendi")
    print(f"{baslik}: {len(kalanlar)} of {len(zincirler)} nets did not learn")
    for degisim, kez in sorted(sayim.items()):
        print(f"  {kez} learned after {degisim} change(s)")
    print(f"  {len(kalanlar) - sayim.total()} never did")
    for zincir in kalanlar:
        if len(zincir) > 4 or zincir[-1].tani != "ogrendi":
            print("   ", " > ".join(f"{halka.ag} ({halka.tani})" for halka in zincir))


def main(tohum: int) -> None:
    hepsi = [*aglar(tohum), *aglar(tohum + 1)]
    rastgele = Uretec(tohum - 1)
    baslangiclar = [f"--baslangic {rastgele.tamsayi(10**6)}" for _ in hepsi]
    with ProcessPoolExecutor() as havuz:
        ozetle("The lesson's initial weights", list(havuz.map(izle, hepsi)))
        ozetle("Other initial weights", list(havuz.map(izle, hepsi, baslangiclar)))


if __name__ == "__main__":
    main(int(sys.argv[1]) if sys.argv[1:] else TOHUM)
