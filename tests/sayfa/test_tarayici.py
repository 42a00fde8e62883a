"""Both forms of the page, in Chromium.

These need Playwright and `chromium` on the PATH; the static form also needs MIMARI_PYODIDE, the
npm package's folder. What is missing skips a test, or fails it if MIMARI_TARAYICI is set.
"""

import os
import re
import shutil
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from importlib.util import find_spec
from threading import Thread
from urllib.parse import urlsplit

import pytest

from mimari.komut import rapor

BAYRAKLAR = ["--disable-background-networking", "--disable-component-update", "--no-first-run"]


def gerekli(var, ne):
    if not var:
        (pytest.fail if "MIMARI_TARAYICI" in os.environ else pytest.skip)(f"needs {ne}")
    return var


@pytest.fixture(scope="module")
def tarayici():
    gerekli(find_spec("playwright"), "Playwright")
    yol = gerekli(shutil.which("chromium"), "chromium")
    from playwright.sync_api import sync_playwright

    with sync_playwright() as p, p.chromium.launch(executable_path=yol, args=BAYRAKLAR) as acik:
        yield acik


class OzensizSunucu(SimpleHTTPRequestHandler):
    """A host that knows nothing of .mjs and .wasm."""

    def guess_type(self, path):
        bilinen = path.endswith((".html", ".js", ".css", ".svg"))
        return super().guess_type(path) if bilinen else "application/octet-stream"

    def log_message(self, *_):
        pass


@pytest.fixture(scope="module")
def durgun(tmp_path_factory):
    pyodide, kok = gerekli(os.getenv("MIMARI_PYODIDE"), "Pyodide"), tmp_path_factory.mktemp("site")
    rapor(["sayfa", "--yaz", kok / "bir ders" / "mimari", "--pyodide", pyodide])
    with ThreadingHTTPServer(("127.0.0.1", 0), partial(OzensizSunucu, directory=kok)) as acik:
        Thread(target=acik.serve_forever).start()
        yield f"http://127.0.0.1:{acik.server_port}/bir%20ders/mimari/"
        acik.shutdown()


@pytest.fixture(params=["sunucu", "durgun"])
def site(request):
    return request.getfixturevalue(request.param)


@pytest.fixture
def ac(tarayici):
    """Opens an address. No script may raise, and no request may go to another host."""
    baglamlar, hatalar = [], []

    def ac(adres, bekle=True, **secenekler):
        def yokla(istek):
            if urlsplit(istek.url).netloc != urlsplit(adres).netloc:
                hatalar.append(istek.url)

        baglamlar.append(tarayici.new_context(**{"locale": "en-GB"} | secenekler))
        baglamlar[-1].set_default_timeout(45_000)
        baglamlar[-1].on("request", yokla)
        sayfa = baglamlar[-1].new_page()
        sayfa.on("pageerror", lambda hata: hatalar.append(hata))
        sayfa.goto(adres)
        return durul(sayfa) if bekle else sayfa

    yield ac
    for baglam in baglamlar:
        baglam.close()
    assert hatalar == []


def durul(sayfa):
    sayfa.wait_for_selector("body[aria-busy=false]")
    return sayfa


def tikla(sayfa, secici):
    sayfa.click(secici)
    return durul(sayfa)


def oynat_ve_durdur(sayfa, tur):
    """Press Play, and Pause as soon as this epoch is shown; the page itself watches for that."""
    sayfa.evaluate(
        """(tur) => new Promise((durdu) => {
          const [sayac, dugme] = ["tur", "oynat"].map((ad) => document.getElementById(ad));
          new MutationObserver((_, gozcu) => {
            if (Number(sayac.textContent) < tur) return;
            gozcu.disconnect();
            setTimeout(() => durdu(dugme.click()));
          }).observe(sayac, { childList: true });
          dugme.click();
        })""",
        tur,
    )
    return durul(sayfa)


def yazilar(sayfa, secici):
    return sayfa.locator(secici).all_text_contents()


def test_25_epochs_end_at_the_lessons_figure_paused_or_not(ac, site):
    sayfa = oynat_ve_durdur(ac(site), 2)
    durdugu = int(sayfa.text_content("#tur"))
    assert 2 <= durdugu < 24 and sayfa.text_content("#oynat") == "Play"
    assert int(tikla(sayfa, "#adim").text_content("#tur")) == durdugu + 1
    for acik in tikla(sayfa, "#oynat"), ac(f"{site}#tur=25"):
        assert yazilar(acik, "#tur, .puan b") == ["25", "0.5850", "0.8150"]
    assert tikla(sayfa, "#sifirla").text_content("#tur") == "0"


def test_tams_new_gates_stay_at_exactly_0(ac, site):
    sayfa = ac(f"{site}#gorunum=agac&agac_turu=20&buyut=")
    tikla(oynat_ve_durdur(tikla(sayfa, "#buyut"), 30), "[data-duzlem] >> nth=1")
    assert [float(egim) > 0 for egim in yazilar(sayfa, "[data-kapi]")] == [1, 0, 0, 1, 1, 1]
    assert "--nokta=" in sayfa.text_content("#komutlar")


def test_a_drawing_lives_in_the_address_and_in_the_command(ac, site, tmp_path, monkeypatch):
    sayfa = tikla(ac(f"{site}#derinlik=1"), "#temizle")
    sayfa.hover("#izgara button >> nth=26")
    sayfa.mouse.down()
    for no in 27, 28:
        sayfa.hover(f"#izgara button >> nth={no}")
    sayfa.mouse.up()
    durul(sayfa).wait_for_url(re.compile(f"izgara={7 << 26:036x}"))
    assert yazilar(ac(sayfa.url), ".hucre, .cikis") == yazilar(sayfa, ".hucre, .cikis")

    with sayfa.expect_download() as inen:
        sayfa.click("#izgara-kaydet")
    inen.value.save_as(tmp_path / "izgara.txt")
    monkeypatch.chdir(tmp_path)
    komut = sayfa.text_content("#komutlar").splitlines()[1].removeprefix("python3 -m mimari ")
    kayip = float(yazilar(sayfa, ".cikis")[1].split()[-1])
    hucreler = {s["harita"]: s["deger"] for s in rapor(komut).tablolar["akis"]}
    assert hucreler["kayip"] == pytest.approx(kayip, abs=1e-3)


def test_the_keyboard_draws_and_chooses_a_cell(ac, sunucu):
    sayfa = tikla(ac(sunucu), "#temizle")
    sayfa.focus("#izgara button")
    for tus in "ArrowDown", "ArrowRight", "Space":
        sayfa.keyboard.press(tus)
    assert durul(sayfa).get_attribute("#izgara [aria-pressed=true]", "aria-label") == (
        "row 1, column 1"
    )
    sayfa.focus("[data-hucre='1.1.0.0']")
    sayfa.keyboard.press("Enter")
    assert durul(sayfa).locator("#izgara .alanda").count() == 81
    assert sayfa.locator("#aritmetik .islem").count() > 2


@pytest.mark.parametrize("adres", ["hucre=0.1.0.4", "gorunum=agac&agac_turu=2&buyut=0,1"])
def test_a_turkish_phone(ac, sunucu, adres):
    ekran = {"width": 360, "height": 740}
    sayfa = ac(f"{sunucu}#{adres}", locale="tr-TR", viewport=ekran, has_touch=True)
    assert sayfa.text_content("#oynat") == "Başlat"
    assert sayfa.evaluate("document.documentElement.scrollWidth") == 360
    assert sayfa.locator(":is(input, select):not(label *)").count() == 0
    sayfa.tap("[data-dil=en]")
    sayfa.wait_for_selector("#oynat:text-is('Play')")


def test_a_figure_is_saved_as_svg(ac, sunucu):
    sayfa = ac(sunucu)
    with sayfa.expect_download() as inen:
        sayfa.click("#derinlik-sekli button")
    assert inen.value.suggested_filename == "derinlik.svg"
    assert "atlamali:5" in inen.value.path().read_text(encoding="utf-8")


def test_a_slow_answer_never_overwrites_a_newer_one(ac, sunucu):
    sayfa, tutulanlar = ac(sunucu), []
    sayfa.route("**/istek", lambda yol: tutulanlar.append(yol))

    def bekleyen():
        while not tutulanlar:
            sayfa.wait_for_timeout(10)
        return tutulanlar.pop()

    sayfa.fill("[data-ayar=derinlik]", "1")
    eski = bekleyen()
    sayfa.fill("[data-ayar=derinlik]", "2")
    eski.continue_()
    yeni = bekleyen()
    assert yazilar(sayfa, ".ag h2") == ["duz:5", "atlamali:5"]
    yeni.continue_()
    sayfa.wait_for_selector(".ag h2:text-is('duz:2')")


def test_a_bad_address_stays_text_and_has_a_way_on(ac, sunucu):
    sayfa = ac(f"{sunucu}#sol=duz:<img src=x>")
    assert "<img src=x>" in sayfa.text_content("#ileti")
    assert sayfa.locator("img[src=x]").count() == 0
    assert yazilar(tikla(sayfa, "#ileti button"), ".ag h2") == ["duz:5", "atlamali:5"]
    assert sayfa.is_hidden("#ileti")


def test_a_lost_server_is_named_and_can_come_back(ac, sunulan):
    with sunulan() as adres:
        sayfa = ac(adres)
    assert "does not answer" in tikla(sayfa, "#adim").text_content("#ileti")
    with sunulan(urlsplit(adres).port):
        assert tikla(sayfa, "#ileti button").text_content("#tur") == "1"


def test_the_static_form_shows_maps_while_it_loads_and_says_if_it_cannot(ac, durgun, monkeypatch):
    gonder = OzensizSunucu.do_GET
    with monkeypatch.context() as yama:
        yama.setattr(
            OzensizSunucu, "do_GET", lambda s: s.send_error(404) if ".wasm" in s.path else gonder(s)
        )
        sayfa = ac(durgun)
    assert "Python did not start" in sayfa.text_content("#ileti")
    assert yazilar(sayfa, ".ag h2, .puan b") == ["duz:5", "", "atlamali:5", ""]
    assert all(yazilar(tikla(sayfa, "#ileti button"), ".puan b"))
