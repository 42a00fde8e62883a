"""How soon the page answers at depth 8, in both forms, and how soon its static form starts.

pip install playwright; npm install pyodide@314.0.8    # and chromium on the PATH
python benchmarks/sayfa.py node_modules/pyodide
"""

import shutil
import sys
import tempfile
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path
from statistics import median
from threading import Thread
from typing import Any

from playwright.sync_api import sync_playwright

sys.path.insert(0, str(Path(__file__).resolve().parents[1]))

from mimari.sayfa import durgun
from mimari.sayfa.sunucu import Sunucu

TEKRAR = 15
BAYRAKLAR = ["--disable-background-networking", "--disable-component-update", "--no-first-run"]
BOSTA = "body[aria-busy=false]"
# Milliseconds from a click on `dugme` until `izlenen` changes and the next frame is painted.
SURE = """([dugme, izlenen, neyi]) => new Promise((bitti) => {
  const bas = performance.now();
  const boyaninca = () => setTimeout(() => bitti(performance.now() - bas));
  new MutationObserver((_, gozcu) => {
    gozcu.disconnect();
    requestAnimationFrame(boyaninca);
  }).observe(document.querySelector(izlenen), neyi);
  document.querySelector(dugme).click();
})"""
# The same with nothing of ours: a worker that starts Pyodide and evaluates one line.
YALIN = {
    "yalin.html": """<script>new Worker("yalin.js", {type: "module"}).onmessage =
        () => { document.body.ariaBusy = "false"; };</script><body>.</body>""",
    "yalin.js": """import {loadPyodide} from "./asil/pyodide.mjs";
        postMessage((await loadPyodide()).runPython("1 + 1"));""",
}


class Sessiz(SimpleHTTPRequestHandler):
    def log_message(self, *_: Any) -> None:
        pass


def tepkiler(tarayici: Any, ad: str, adres: str) -> None:
    with tarayici.new_page(viewport={"width": 1400, "height": 1000}) as sayfa:
        sayfa.goto(f"{adres}#derinlik=8")
        cizgiler, duruslar = [], []
        for no in range(TEKRAR):
            sayfa.wait_for_selector(BOSTA)
            hucre = f"#izgara button:nth-child({9 * no + 1})"
            cizgiler.append(sayfa.evaluate(SURE, [hucre, ".cikis", {"childList": True}]))
        for no in range(TEKRAR):
            sayfa.click("#sifirla")
            sayfa.fill("[data-ayar=baslangic]", str(100 + no))  # epochs that nobody has trained
            sayfa.wait_for_selector(BOSTA)
            sayfa.click("#oynat")
            sayfa.wait_for_timeout(300 + 13 * no)
            duruslar.append(sayfa.evaluate(SURE, ["#oynat", "#oynat", {"childList": True}]))
            tur = sayfa.text_content("#tur")
            sayfa.wait_for_selector(BOSTA)
            if sayfa.text_content("#tur") != tur:
                sys.exit("the page moved after the pause")
    for ne, sureler in ("stroke to maps", cizgiler), ("pause to stillness", duruslar):
        print(f"{ad:7} {ne:19} median {median(sureler):4.0f} ms, worst {max(sureler):4.0f} ms")


def acilis(tarayici: Any, adres: str, secici: str) -> float:
    """Seconds from a cold start to the first thing that Python computes."""
    with tarayici.new_page() as sayfa:
        sayfa.goto(adres)
        sayfa.wait_for_function(
            "(s) => document.querySelector(s) && performance.now()", arg=secici, polling=10
        )
        return float(sayfa.evaluate("performance.now()")) / 1000


def main(pyodide: Path, klasor: Path) -> None:
    durgun.yaz(klasor, pyodide)
    shutil.copytree(pyodide, klasor / "asil")
    for ad, metin in YALIN.items():
        (klasor / ad).write_text(metin)
    yerel, dosyalar = Sunucu(0), partial(Sessiz, directory=str(klasor))
    konak = ThreadingHTTPServer(("127.0.0.1", 0), dosyalar)
    for sunucu in yerel, konak:
        Thread(target=sunucu.serve_forever, daemon=True).start()
    site = f"http://127.0.0.1:{konak.server_port}/"
    with sync_playwright() as p:
        tarayici = p.chromium.launch(executable_path=shutil.which("chromium"), args=BAYRAKLAR)
        tepkiler(tarayici, "server", yerel.adres)
        tepkiler(tarayici, "static", site)
        yarisanlar = [(site, "#egri svg"), (f"{site}yalin.html", BOSTA)]
        biz, yalin = map(min, zip(*([acilis(tarayici, *y) for y in yarisanlar] for _ in range(5))))
    print(f"static start {biz:.2f} s, bare Pyodide {yalin:.2f} s: {biz / yalin:.2f} times")


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as gecici:
        main(Path(sys.argv[1] if sys.argv[1:] else sys.exit(__doc__)), Path(gecici))
