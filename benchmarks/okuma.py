"""What ten times the rows cost to read: python benchmarks/okuma.py"""

import sys
import tempfile
import time
import tracemalloc
from pathlib import Path

sys.path.insert(0, str(Path(__file__).resolve().parents[1]))

from mimari.buyume import yukle
from mimari.uretec import Uretec

SAYISAL = 20


def yaz(yol: Path, satir: int) -> None:
    """Semicolons, decimal commas, a text column and a label."""
    rastgele = Uretec(1)
    satirlar = [[*(f"x{i}" for i in range(SAYISAL)), "renk", "sınıf"]]
    for _ in range(satir):
        sayilar = [f"{u:.7f}".replace(".", ",") for u in rastgele.normaller(SAYISAL, 1)]
        satirlar.append([*sayilar, "abcd"[rastgele.tamsayi(4)], "xyz"[rastgele.tamsayi(3)]])
    yol.write_text("\n".join(map(";".join, satirlar)), encoding="utf-8")


def sure(yol: Path) -> float:
    bas = time.perf_counter()
    yukle(yol)
    return time.perf_counter() - bas


def bellek(yol: Path) -> float:
    tracemalloc.start()
    yukle(yol)
    _, tepe = tracemalloc.get_traced_memory()
    tracemalloc.stop()
    return tepe / 2**20


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as klasor:
        yollar = {satir: Path(klasor, f"{satir}.csv") for satir in (10_000, 100_000)}
        for satir, yol in yollar.items():
            yaz(yol, satir)
        sureler = list(map(min, zip(*(map(sure, yollar.values()) for _ in range(3)))))
        mbler = list(map(bellek, yollar.values()))
    for satir, saniye, mb in zip(yollar, sureler, mbler):
        print(f"{satir:6} rows {saniye:6.2f} s {mb:4.0f} MB")
    print(f"{sureler[1] / sureler[0]:.1f} times the time, {mbler[1] / mbler[0]:.1f} the memory")
