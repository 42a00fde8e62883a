"""How often `ayikla` names the line of a slip, and whether it ever passes a wrong copy.

    python benchmarks/kaymalar.py PATH/TO/LISTING.py [N]

It tries every Nth slip: one token changed; a line left out, swapped with the next, or moved a
level; and two tokens at once. The listing, as one file, is not part of this project.
"""

import ast
import json
import re
import subprocess
import sys
import tempfile
import time
from collections import Counter
from collections.abc import Iterator
from concurrent.futures import ThreadPoolExecutor
from functools import cache, partial
from pathlib import Path
from statistics import median
from typing import NamedTuple

from olcum import KOK, mimari

sys.path.insert(0, str(KOK))

from mimari.uretec import TOHUM, Uretec

KARISANLAR = [
    "+ -", "* /", "+= -= =", "> >= <", "<= <", "== !=", "& ^", ">> <<", "and or", "max min",
    "i j", "p q", "di dj", "a b", "ep eq", "i2 j2", "k t", "BOY YAN KUCUK", "True False",
    "EGT_E SIN_E", "dK db", "Ks bs", "sum abs",
]  # fmt: skip
# Where the third table is left off to save half a minute, this stands in for it before Python.
KISA_EGITIM = """
for derinlik, atlamali in (0, False), (2, False), (2, True):
    ag = egit(kur(derinlik, 1), EGT_E[:40], 2, 0.05, 2, atlamali)
    print([round(u, 9) for u in ag[2] + ag[1][0] + ag[0][0][0][0]], dogruluk(ag, SIN_E, atlamali))
"""


class Kayma(NamedTuple):
    cins: str
    satirlar: dict[int, list[str]]  # what stands in place of each line, by its number


def tek_simgeliler(satirlar: list[str]) -> Iterator[Kayma]:
    for no, satir in enumerate(satirlar, 1):
        for simge in re.finditer(r"[-+<>=!]=|>>|\d+\.\d+|\w+|\S", satir.partition("#")[0]):
            yeniler = [u for grup in map(str.split, KARISANLAR) if simge[0] in grup for u in grup]
            if re.fullmatch(r"[\d.]*\d", simge[0]):
                yeniler = [str(ast.literal_eval(simge[0]) + 1)]
            for yeni in [u for u in yeniler if u != simge[0]][:1]:
                yield Kayma("token", {no: [satir[: simge.start()] + yeni + satir[simge.end() :]]})


def kaymalar(satirlar: list[str]) -> Iterator[Kayma]:
    tekliler = list(tek_simgeliler(satirlar))
    yield from tekliler
    dolular = [no for no, satir in enumerate(satirlar, 1) if satir.partition("#")[0].strip()]
    for no in dolular:
        satir = satirlar[no - 1]
        yield Kayma("left out", {no: []})
        if no + 1 in dolular:
            yield Kayma("swapped", {no: [satirlar[no]], no + 1: [satir]})
        yield Kayma("moved", {no: [f"    {satir}"]})
        if satir.startswith("    "):
            yield Kayma("moved", {no: [satir[4:]]})
    rastgele = Uretec(TOHUM)
    for _ in range(150):
        ilk, ikinci = (tekliler[rastgele.tamsayi(len(tekliler))] for _ in range(2))
        yield Kayma("two", ilk.satirlar | ikinci.satirlar)


@cache
def pythonla(kod: str) -> tuple[int, list[float]]:
    """Python's exit status, and the numbers that it prints."""
    sonuc = subprocess.run([sys.executable, "-"], input=kod.encode(), capture_output=True)
    return sonuc.returncode, list(map(float, re.findall(rb"-?\d+\.?\d*(?:e.\d+)?", sonuc.stdout)))


def dene(satirlar: list[str], kayma: Kayma) -> tuple[str, float]:
    """What came of it, and the seconds that the command took."""
    son_islev = max(no for no, satir in enumerate(satirlar, 1) if satir.startswith("def "))
    tablo = next(no for no, u in enumerate(satirlar, 1) if no > son_islev and u.startswith("print"))
    ek = ""
    if max(kayma.satirlar) < tablo:
        satirlar, ek = satirlar[: tablo - 1], KISA_EGITIM
    yeniler = [kayma.satirlar.get(no, [satir]) for no, satir in enumerate(satirlar, 1)]
    kod = "\n".join(satir for yerine in yeniler for satir in yerine) + "\n"
    with tempfile.TemporaryDirectory() as klasor:
        (yol := Path(klasor, "kopya.py")).write_text(kod, encoding="utf-8")
        bas = time.perf_counter()
        cikti = subprocess.run([*mimari("ayikla --bicim json"), yol], capture_output=True, cwd=KOK)
        sure = time.perf_counter() - bas
    son = json.loads(cikti.stdout)["tablolar"]["ayiklama"][-1]
    if son["gecti"]:
        ayni = pythonla(kod + ek) == pythonla("\n".join(satirlar) + ek)
        sonuc = "changes nothing" if ayni else "PASSED"
    elif son["satir"] and any(abs(son["satir"] - no) <= 1 for no in kayma.satirlar):
        sonuc = "within one line"
    else:
        sonuc = "elsewhere"
    if sonuc in ("PASSED", "elsewhere"):
        print(sonuc, kayma, son["satir"], son["neden"][:200], flush=True)
    return sonuc, sure


def main(liste: str, adim: str = "1") -> None:
    satirlar = Path(liste).read_text(encoding="utf-8").splitlines()
    secilenler = list(kaymalar(satirlar))[:: int(adim)]
    with ThreadPoolExecutor(2 if len(secilenler) > 200 else 1) as havuz:  # few are for timing
        sonuclar = list(havuz.map(partial(dene, satirlar), secilenler))
    sayim = Counter((kayma.cins, sonuc) for kayma, (sonuc, _) in zip(secilenler, sonuclar))
    for (cins, sonuc), kez in sorted(sayim.items()):
        print(f"{cins:9} {sonuc:16} {kez}")
    sureler = [sure for sonuc, sure in sonuclar if sonuc != "changes nothing"]
    print(f"median {median(sureler):.2f} s")


if __name__ == "__main__":
    main(*sys.argv[1:] or sys.exit(__doc__))
