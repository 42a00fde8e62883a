"""Check students' files, each in a process of its own, so that one can hang or crash alone.

This guards against mistakes, not malice: a file's code runs with the user's own rights.
"""

import json
import os
import subprocess
import sys
from collections.abc import Sequence
from concurrent.futures import ThreadPoolExecutor
from functools import partial
from pathlib import Path
from queue import Empty, SimpleQueue
from threading import Thread

from mimari.deney.alistirmalar import ALISTIRMALAR
from mimari.ortak import Satir
from mimari.ortak.ayar import GirdiHatasi
from mimari.ortak.dil import SECILEN, dil, dilde, soz
from mimari.ortak.ek import ek_oku
from mimari.ortak.paralel import Ilerleme, calistir

SURE = 5.0  # seconds for a file to load, and for each of its exercises
BASLAT = """
import sys
sys.path[0] = sys.argv[1]
from mimari.deney.odev import _isci
_isci(*sys.argv[2:])
"""


def odevleri_denetle(yollar: Sequence[str], surec: int, ilerleme: Ilerleme | None) -> list[Satir]:
    for yol in yollar:
        if not Path(yol).is_file():
            raise GirdiHatasi("{yol}: no such file", yol=yol)
    with ThreadPoolExecutor(surec) as yurutucu:
        sonuclar = calistir(partial(_nedenler, dil()), yollar, yurutucu, ilerleme)
    return [
        {"dosya": yol, "alistirma": alistirma.ad, "gecti": not neden, "neden": neden}
        for yol, nedenler in zip(yollar, sonuclar)
        for alistirma, neden in zip(ALISTIRMALAR, nedenler)
    ]


def _nedenler(secilen_dil: str, yol: str) -> list[str]:
    """What is wrong with each exercise. After one that hangs, a new process takes up the rest."""
    nedenler: list[str] = []
    with dilde(secilen_dil):
        while (kalan := len(ALISTIRMALAR) - len(nedenler)) > 0:
            yukleme, *yeniler = _dinle(yol, len(nedenler))
            nedenler += [yukleme] * kalan if yukleme else yeniler
    return nedenler


def _dinle(yol: str, ilk: int) -> list[str]:
    """A worker's word on loading the file, and then on each exercise, until one does not come."""
    kok = str(Path(__file__).parents[2])  # a folder, or a zipapp
    komut = [sys.executable, "-B", "-c", BASLAT, kok, dil(), yol, str(ilk)]
    gelenler: SimpleQueue[bytes] = SimpleQueue()
    isci = subprocess.Popen(
        komut, stdin=subprocess.DEVNULL, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL
    )

    def aktar() -> None:
        assert isci.stdout
        with isci.stdout:
            for satir in isci.stdout:
                gelenler.put(satir)
        gelenler.put(b"")

    Thread(target=aktar, daemon=True).start()
    nedenler: list[str] = []
    try:
        gelenler.get()  # the clock starts once Python has
        while len(nedenler) <= len(ALISTIRMALAR) - ilk and not any(nedenler[:1]):
            if not (satir := gelenler.get(timeout=SURE)):
                return [*nedenler, soz("it ended the Python process")]
            nedenler.append(json.loads(satir))
    except Empty:
        nedenler.append(soz("no answer in {n:g} seconds; is there an endless loop?", n=SURE))
    finally:
        isci.kill()
        isci.wait()
    return nedenler


def _isci(secilen_dil: str, yol: str, ilk: str) -> None:
    SECILEN.set(secilen_dil)
    cikis = os.fdopen(os.dup(1), "w")
    os.dup2(2, 1)  # what the student prints goes nowhere

    def bildir(neden: str) -> None:
        print(json.dumps(neden), file=cikis, flush=True)

    bildir("")
    try:
        islevler = ek_oku(yol)
    except (GirdiHatasi, OSError) as hata:
        return bildir(str(hata).removeprefix(f"{yol}, "))
    bildir("")
    for alistirma in ALISTIRMALAR[int(ilk) :]:
        try:
            bildir(alistirma.dene(islevler) if alistirma.ad in islevler else soz("not written yet"))
        except GirdiHatasi as hata:
            bos = isinstance(hata.__cause__, NotImplementedError)
            bildir(soz("not written yet") if bos else str(hata).removeprefix(f"{yol}, "))
