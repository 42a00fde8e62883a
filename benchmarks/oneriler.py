"""Follow the advice that `tani` gives, over a seeded sweep of nets, and count how often it helps.

    python benchmarks/oneriler.py [SEED]

Advice has helped if the run then learns, or gains 0.02 on the validation grids.
"""

import math
import re
import sys
from collections import defaultdict
from collections.abc import Iterator
from concurrent.futures import ProcessPoolExecutor
from itertools import product
from pathlib import Path
from typing import Any, NamedTuple

sys.path.insert(0, str(Path(__file__).resolve().parents[1]))

from mimari.komut import rapor
from mimari.uretec import TOHUM, Uretec

ETKINLIKLER = ("relu", "sizan", "tanh", "sigmoid", "relu:norm")
OLCEKLER = (0.03, 0.1, 0.3, 1, 3, 10)
ADIMLAR = (0.0001, 0.001, 0.01, 0.05, 0.05, 0.5)
DERINLIKLER = (0, 1, 2, 3, 5, 5)
# A sentence of advice: its kind, and the word or the net that it names.
ONERI = re.compile(r"(Skip connections|Try [a-z ]+)[a-z ]*: (?:with )?([\w:=.-]*\w)")


class Izlenen(NamedTuple):
    cins: str
    ag: str  # with the advice taken
    yaklasti: bool  # its first gradient is nearer to 1 than before


def aglar(tohum: int) -> Iterator[str]:
    """Both kinds, with every activation and scale; the depth and the step are drawn."""
    rastgele = Uretec(tohum)
    for baglanti, etkinlik, olcek in product(("duz", "atlamali"), ETKINLIKLER, OLCEKLER):
        derinlik = DERINLIKLER[rastgele.tamsayi(len(DERINLIKLER))]
        adim = ADIMLAR[rastgele.tamsayi(len(ADIMLAR))]
        yield f"{baglanti}:{derinlik}:{etkinlik}:olcek={olcek}:adim={adim}"


def tani(ag: str, tur: int = 25) -> dict[str, Any]:
    return rapor(["tani", ag, "--tur", str(tur)]).tablolar["sonuc"][0]


def birden_uzakligi(ag: str) -> float:
    egim = rapor(["egim", "--derinlik", "0", "--ag", ag]).tablolar["egimler"][-1]["ortanca"]
    return abs(math.log(egim)) if egim else math.inf


def izle(ag: str, oneri: str) -> Iterator[Izlenen]:
    """Do what each sentence says, as a student would."""
    for cins, degisim in ONERI.findall(oneri):
        yeni = degisim
        if ":" not in degisim:
            ad = degisim.partition("=")[0]
            yeni = ":".join([*(u for u in ag.split(":") if not u.startswith(f"{ad}=")), degisim])
        yield Izlenen(cins, yeni, birden_uzakligi(yeni) < birden_uzakligi(ag))


def dene(ag: str) -> tuple[str, list[tuple[Izlenen, bool]]]:
    once = tani(ag)
    sonuclar = []
    for izlenen in izle(ag, once["oneri"]):
        sonra = tani(izlenen.ag)
        kazanc = (sonra["dogrulama"] or 0) - max(once["dogrulama"] or 0, once["dogrulama_tabani"])
        sonuclar.append((izlenen, sonra["tani"] == "ogrendi" or kazanc >= 0.02))
    return once["tani"], sonuclar


def main(tohum: int) -> None:
    hepsi = [*aglar(tohum), *aglar(tohum + 1)]
    with ProcessPoolExecutor() as havuz:
        denemeler = [deneme for deneme in havuz.map(dene, hepsi) if deneme[0] != "ogrendi"]
    cinsler = defaultdict(list)
    for _, sonuclar in denemeler:
        for izlenen, yaradi in sonuclar:
            cinsler[izlenen.cins].append((yaradi, izlenen.yaklasti))
    onerisiz = sum(not sonuclar for _, sonuclar in denemeler)
    print(f"{len(denemeler)} of {len(hepsi)} nets did not learn, and {onerisiz} got no advice")
    print(f"{'advice':22} given helped nearer")
    for cins, sonuclar in sorted(cinsler.items()):
        yarayan, yaklasan = map(sum, zip(*sonuclar))
        print(f"{cins:22} {len(sonuclar):5} {yarayan:6} {yaklasan:6}")


if __name__ == "__main__":
    main(int(sys.argv[1]) if sys.argv[1:] else TOHUM)
