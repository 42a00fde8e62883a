"""The page in both forms, and a browser.

The browser's tests need Playwright and `chromium` on the PATH; the static form also needs
MIMARI_PYODIDE, the npm package's folder. What is missing skips a test, or fails it if
MIMARI_TARAYICI is set.
"""

import os
import shutil
import subprocess
import sys
import time
from contextlib import contextmanager, suppress
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from importlib.util import find_spec
from pathlib import Path
from threading import Thread
from urllib.parse import urlsplit

import pytest
from sayfa.tarayici import durul
from yardim import KOK

from mimari.komut import rapor

BAYRAKLAR = ["--disable-background-networking", "--disable-component-update", "--no-first-run"]


@contextmanager
def _sunulan(port=0):
    komut = [sys.executable, "-m", "mimari", "sayfa", "--acma", "--port", str(port)]
    with subprocess.Popen(komut, cwd=KOK, stdout=subprocess.PIPE, text=True) as surec:
        try:
            yield surec.stdout.readline().strip()
        finally:
            surec.terminate()


@pytest.fixture(scope="session")
def sunulan():
    """`with sunulan() as adres` runs `mimari sayfa`."""
    return _sunulan


@pytest.fixture(scope="session")
def sunucu():
    with _sunulan() as adres:
        yield adres


def gerekli(var, ne):
    if not var:
        (pytest.fail if os.getenv("MIMARI_TARAYICI") else pytest.skip)(f"needs {ne}")
    return var


@pytest.fixture(scope="module")
def tarayici():
    gerekli(find_spec("playwright"), "Playwright")
    yol = gerekli(shutil.which("chromium"), "chromium")
    from playwright.sync_api import sync_playwright

    with sync_playwright() as p, p.chromium.launch(executable_path=yol, args=BAYRAKLAR) as acik:
        yield acik


class OzensizKonak(SimpleHTTPRequestHandler):
    """A host that knows nothing of .mjs and .wasm. It lacks what its server's `engel` names,
    and has the fault that its `ariza` names."""

    def guess_type(self, path):
        if self.server.ariza == "duz metin" and path.endswith(".js"):
            return "text/plain"
        bilinen = path.endswith((".html", ".js", ".css", ".svg"))
        return super().guess_type(path) if bilinen else "application/octet-stream"

    def do_GET(self):
        if self.server.engel and self.server.engel in self.path:
            return self.send_error(404)
        if self.server.ariza == "mesgul" and ".wasm" in self.path:
            return self.send_error(503)
        self.server.istenenler.append(self.path)
        if self.server.ariza == "eski" and self.path.endswith("isci.js"):  # as an old browser
            self.send_response(200)
            self.send_header("Content-Type", "text/javascript")
            self.end_headers()
            self.wfile.write(b"delete globalThis.DecompressionStream;")
            return self.wfile.write(Path(self.translate_path(self.path)).read_bytes())
        return super().do_GET()

    def copyfile(self, kaynak, hedef):
        """With the server's `musluk`, Python comes in halves: the second when that is set. With its
        `hat`, a lock, all the downloads share 100 kB/s."""
        if self.server.ariza == "kesik" and ".wasm" in self.path:
            hedef.write(kaynak.read(100_000))
            return
        if self.server.musluk and ".wasm" in self.path:
            hedef.write(kaynak.read(2_000_000))
            self.server.musluk.wait(60)
        with suppress(OSError):
            while self.server.hat and (parca := kaynak.read(5000)):
                with self.server.hat:
                    time.sleep(len(parca) / 100_000)
                hedef.write(parca)
            super().copyfile(kaynak, hedef)

    def send_response(self, code, message=None):
        super().send_response(code, message)
        if code == 200:
            self.send_header("Cache-Control", "max-age=600")
        if self.server.ariza == "politika":
            self.send_header("Content-Security-Policy", "default-src 'self'")

    def log_message(self, *_):
        pass


@pytest.fixture(scope="module")
def konak(tmp_path_factory):
    pyodide, kok = gerekli(os.getenv("MIMARI_PYODIDE"), "Pyodide"), tmp_path_factory.mktemp("site")
    rapor(["sayfa", "--yaz", kok / "bir ders" / "mimari", "--pyodide", pyodide])
    with ThreadingHTTPServer(("127.0.0.1", 0), partial(OzensizKonak, directory=kok)) as acik:
        acik.engel = acik.ariza = acik.musluk = acik.hat = None
        acik.klasor, acik.istenenler = kok / "bir ders" / "mimari", []
        Thread(target=acik.serve_forever).start()
        yield acik
        acik.shutdown()


@pytest.fixture
def durgun(konak):
    return f"http://127.0.0.1:{konak.server_port}/bir%20ders/mimari/"


@pytest.fixture(params=["sunucu", "durgun"])
def site(request):
    return request.getfixturevalue(request.param)


@pytest.fixture
def konsol():
    """Parts of the console errors that a test expects."""
    return []


@pytest.fixture
def ac(tarayici, konsol):
    """Opens an address. The console may show no error, and no request may go to another host."""
    baglamlar, hatalar = [], []

    def ac(adres, bekle=True, **secenekler):
        def yokla(istek):
            if urlsplit(istek.url.removeprefix("blob:")).netloc != urlsplit(adres).netloc:
                hatalar.append(istek.url)

        baglamlar.append(tarayici.new_context(**{"locale": "en-GB"} | secenekler))
        baglamlar[-1].set_default_timeout(60_000)
        baglamlar[-1].on("request", yokla)
        sayfa = baglamlar[-1].new_page()
        sayfa.on("pageerror", lambda hata: hatalar.append(str(hata)))
        sayfa.on("console", lambda u: u.type == "error" and hatalar.append(u.text))
        sayfa.goto(adres)
        return durul(sayfa) if bekle else sayfa

    yield ac
    for baglam in baglamlar:
        baglam.close()
    assert [hata for hata in hatalar if not any(parca in hata for parca in konsol)] == []
