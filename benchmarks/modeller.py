"""Five fits, and the default `buyume bolme`, in this checkout and in another one, by turns.

git worktree add ../eski COMMIT
python benchmarks/modeller.py ../eski
"""

import sys
from statistics import geometric_mean

from olcum import KOK, olc

TEKRAR = 5
UYDURMALAR = [
    ("OmniAgac(derinlik=1, tur=100)", "cancer"),
    ("YumusakAgac(derinlik=6, tur=30)", "wine"),
    ("YumusakAgac(derinlik=4, tur=10)", "digits"),
    ("YumusakAgac(derinlik=6, tur=4)", "digits"),
    ("BuyuyenAg(tur=15)", "digits"),
]
UYDUR = """from mimari.buyume import *
model, kume, bas = {}, yukle({!r}), time.perf_counter()
model.fit(kume.x, kume.y)"""
CALISMA = """from mimari.komut import main
bas = time.perf_counter()
main(["buyume", "bolme"])"""


def yaris(ad: str, kod: str, oteki: str, tekrar: int) -> float:
    def sure(kok: object) -> float:
        bas = f"import sys, time; sys.path.insert(0, {str(kok)!r})"
        cikti = olc([sys.executable, "-c", f"{bas}\n{kod}\nprint(time.perf_counter() - bas)"]).cikti
        return float(cikti.split()[-1])

    o, biz = map(min, zip(*((sure(oteki), sure(KOK)) for _ in range(tekrar))))
    print(f"{ad:42}{o:8.2f}{biz:8.2f}{o / biz:15.2f}", flush=True)
    return o / biz


def main(oteki: str) -> None:
    print(f"{'':42} other s  this s  times as fast")
    oranlar = [yaris(f"{m}, {v}", UYDUR.format(m, v), oteki, TEKRAR) for m, v in UYDURMALAR]
    print(f"{'geometric mean':58}{geometric_mean(oranlar):15.2f}", flush=True)
    yaris("buyume bolme", CALISMA, oteki, 1)


if __name__ == "__main__":
    main(sys.argv[1] if sys.argv[1:] else sys.exit(__doc__))
