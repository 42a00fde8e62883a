"""Time commands by turns, so that a machine's changing speed meets every one of them alike."""

import os
import subprocess
import sys
import time
from collections.abc import Sequence
from pathlib import Path
from typing import NamedTuple

KOK = Path(__file__).resolve().parents[1]


class Olcum(NamedTuple):
    saniye: float
    mb: float  # the peak of the largest process, workers included
    cikti: str


def mimari(satir: str) -> list[str]:
    return [sys.executable, "-m", "mimari", *satir.split()]


def olc(komut: Sequence[str]) -> Olcum:
    """Run a command, on Linux, with one thread for any numerical library."""
    ortam = {"PYTHONPATH": str(KOK), "OMP_NUM_THREADS": "1", "OPENBLAS_NUM_THREADS": "1"}
    bas = time.perf_counter()
    with subprocess.Popen(
        komut, env=os.environ | ortam, stdout=subprocess.PIPE, text=True
    ) as surec:
        cikti = surec.stdout.read() if surec.stdout else ""
        _, durum, kullanim = os.wait4(surec.pid, 0)
    if durum:
        sys.exit(f"failed: {' '.join(komut)}")
    return Olcum(time.perf_counter() - bas, kullanim.ru_maxrss / 1024, cikti)


def yaristir(tekrar: int, *komutlar: Sequence[str]) -> list[Olcum]:
    """Each command's fastest run of `tekrar`."""
    turlar = [list(map(olc, komutlar)) for _ in range(tekrar)]
    return list(map(min, zip(*turlar)))
