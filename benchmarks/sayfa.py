"""How soon the page answers a stroke at depth 8, and how soon its static form starts: this
checkout against another, by turns.

pip install playwright; npm install pyodide@314.0.8    # and chromium on the PATH
python benchmarks/sayfa.py node_modules/pyodide OTHER_CHECKOUT
"""

import shutil
import subprocess
import sys
import tempfile
from collections.abc import Callable
from contextlib import ExitStack
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path
from statistics import median
from threading import Thread
from typing import Any

from olcum import KOK, mimari
from playwright.sync_api import sync_playwright

BAYRAKLAR = ["--disable-background-networking", "--disable-component-update", "--no-first-run"]
BOSTA = "body[aria-busy=false]"
# Milliseconds from lighting a cell until the maps change and the next frame is painted.
CIZGI = """(no) => new Promise((bitti) => {
  const bas = performance.now();
  const boyaninca = () => setTimeout(() => bitti(performance.now() - bas));
  new MutationObserver((_, gozcu) => {
    gozcu.disconnect();
    requestAnimationFrame(boyaninca);
  }).observe(document.querySelector(".cikis"), { childList: true });
  document.querySelectorAll("#izgara button")[no].click();
})"""


class Sessiz(SimpleHTTPRequestHandler):
    def log_message(self, *_: Any) -> None:
        pass


def yaristir(ad: str, tekrar: int, olc: Callable[[Any, int], float], yarisanlar: list[Any]) -> None:
    turlar = [[olc(yarisan, no) for yarisan in yarisanlar] for no in range(tekrar)]
    bu, oteki = map(median, zip(*turlar))
    print(f"{ad:24} this {bu:5.0f} ms, other {oteki:5.0f} ms: {bu / oteki:.2f} of the time")


def cizgi(sayfa: Any, no: int) -> float:
    sure = float(sayfa.evaluate(CIZGI, 7 * no % 144))
    sayfa.wait_for_selector(BOSTA)
    sayfa.wait_for_timeout(400)
    return sure


def acilis(tarayici: Any, adres: str, _: int) -> float:
    """From a cold start until Python has answered, and every panel is drawn."""
    with tarayici.new_page() as sayfa:
        sayfa.goto(adres)
        sayfa.wait_for_function(f"() => document.querySelector('{BOSTA}')", polling=10)
        return float(sayfa.evaluate("performance.now()"))


def main(pyodide: Path, oteki: Path, klasor: Path, sonunda: ExitStack) -> None:
    konak = ThreadingHTTPServer(("127.0.0.1", 0), partial(Sessiz, directory=str(klasor)))
    Thread(target=konak.serve_forever, daemon=True).start()
    adresler: dict[str, list[str]] = {"server": [], "static": []}
    for no, kok in enumerate([KOK, oteki]):
        yaz = [*mimari("sayfa --yaz"), klasor / str(no), "--pyodide", pyodide]
        subprocess.run(yaz, cwd=kok, check=True, capture_output=True)
        adresler["static"].append(f"http://127.0.0.1:{konak.server_port}/{no}/")
        komut = mimari("sayfa --acma --port 0")
        surec = subprocess.Popen(komut, cwd=kok, stdout=subprocess.PIPE, text=True)
        sonunda.callback(surec.terminate)
        adresler["server"].append(surec.stdout.readline().strip())
    p = sonunda.enter_context(sync_playwright())
    tarayici = p.chromium.launch(executable_path=shutil.which("chromium"), args=BAYRAKLAR)
    for bicim, ikisi in adresler.items():
        sayfalar = [tarayici.new_page(viewport={"width": 1400, "height": 1000}) for _ in ikisi]
        for sayfa, adres in zip(sayfalar, ikisi):
            sayfa.goto(f"{adres}#derinlik=8")
            sayfa.wait_for_selector(BOSTA)
        yaristir(f"stroke to maps, {bicim}", 21, cizgi, sayfalar)
        for sayfa in sayfalar:
            sayfa.close()
    for ad, sahne in ("static start", ""), ("the same, from a link", "#derinlik=4"):
        yaristir(ad, 9, partial(acilis, tarayici), [a + sahne for a in adresler["static"]])


if __name__ == "__main__":
    if len(sys.argv) != 3:
        sys.exit(__doc__)
    with tempfile.TemporaryDirectory() as gecici, ExitStack() as yigin:
        main(Path(sys.argv[1]).resolve(), Path(sys.argv[2]), Path(gecici), yigin)
