"""Our three models' fitting time over that of neural-trees 0.7.0: one thread, same data and epochs.

    pip install neural-trees==0.7.0
    python benchmarks/akran.py [--python OTHER_PYTHON] [--model agac4 agac6 ag omni] [--veri iris …]

Each fit has a process of its own, ours and the peer's by turns, and the best of --tekrar counts.
--python runs our side on another interpreter, which needs nothing installed.
"""

import argparse
import sys
import time
from pathlib import Path
from typing import Any

from olcum import olc

sys.path.insert(0, str(Path(__file__).resolve().parents[1]))

from mimari.buyume import BuyuyenAg, OmniAgac, YumusakAgac, yukle
from mimari.buyume.olcek import Olcek

AGAC_TURU = 30


def bizim(ad: str) -> Any:
    return {
        "agac4": YumusakAgac(derinlik=4, tur=AGAC_TURU),
        "agac6": YumusakAgac(derinlik=6, tur=AGAC_TURU),
        "ag": BuyuyenAg(tur=150),
        "omni": OmniAgac(derinlik=3),
    }[ad]


def akran(ad: str) -> Any:
    import neural_trees as nt

    return {
        "agac4": nt.SoftDecisionTree(depth=4, max_epochs=AGAC_TURU, random_state=0),
        "agac6": nt.SoftDecisionTree(depth=6, max_epochs=AGAC_TURU, random_state=0),
        "ag": nt.GALNetwork(max_epochs=150, random_state=0),
        "omni": nt.OmnivariateDecisionTree(max_depth=3, random_state=0),
    }[ad]


def uydur(taraf: str, ad: str, veri: str, kat: int) -> None:
    """Print one fit's seconds, with the rows `kat` times over."""
    kume = yukle(veri)
    x, y = Olcek(kume.x).uygula(kume.x) * kat, kume.y * kat
    if taraf == "akran":
        akran("agac4").fit(x[::9], y[::9])  # PyTorch loads much of itself on first use
    model = akran(ad) if taraf == "akran" else bizim(ad)
    bas = time.perf_counter()
    model.fit(x, y)
    print(time.perf_counter() - bas)


def sure(python: str, *isler: object) -> tuple[float, float]:
    """One fit's seconds, and its process's peak megabytes."""
    olcum = olc([python, "-W", "ignore", __file__, "--uydur", *map(str, isler)])
    return float(olcum.cikti), olcum.mb


def main() -> None:
    bayraklar = argparse.ArgumentParser(description=__doc__)
    bayraklar.add_argument("--python", default=sys.executable)
    bayraklar.add_argument("--model", nargs="*", default=["agac4", "agac6", "ag", "omni"])
    bayraklar.add_argument("--veri", nargs="+", default=["iris", "wine", "cancer", "digits"])
    bayraklar.add_argument("--tekrar", type=int, default=3)
    bayraklar.add_argument("--uydur", nargs=4, help=argparse.SUPPRESS)
    a = bayraklar.parse_args()
    if a.uydur:
        return uydur(a.uydur[0], a.uydur[1], a.uydur[2], int(a.uydur[3]))

    print("model  veri     ours s   peer s   ratio   our MB")
    for ad in a.model:
        for veri in a.veri:
            ciftler = [
                (sure(a.python, "biz", ad, veri, 1), sure(sys.executable, "akran", ad, veri, 1))
                for _ in range(a.tekrar)
            ]
            (biz, mb), (o, _) = map(min, zip(*ciftler))
            print(f"{ad:6} {veri:7}{biz:8.2f} {o:8.2f} {biz / o:7.2f} {mb:8.0f}", flush=True)
    az, cok = (min(sure(a.python, "biz", "agac4", "wine", k) for _ in range(3)) for k in (2, 20))
    print(f"ten times the rows: {cok[0] / az[0]:.1f} times the time")


if __name__ == "__main__":
    main()
