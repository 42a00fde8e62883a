"""The page in Firefox and WebKit, and on a class's shared link. `.ci/surum` runs these."""

import os
import re
import shutil
import time
from glob import glob
from threading import Lock

import pytest

from mimari.komut import rapor

pytestmark = pytest.mark.skipif(not os.getenv("MIMARI_SURUM"), reason="run by .ci/surum")


class Sayfa:
    def __init__(self, surucu):
        self.surucu = surucu

    def yazilar(self, secici):
        kod = "return [...document.querySelectorAll(arguments[0])].map((u) => u.textContent)"
        return self.surucu.execute_script(kod, secici)

    def durul(self):
        son = time.monotonic() + 300
        while not self.surucu.find_elements("css selector", "body[aria-busy=false]"):
            assert time.monotonic() < son
            time.sleep(0.2)
        return self

    def ac(self, adres):
        self.surucu.get(adres)
        return self.durul()

    def surukle(self, *seciciler):
        """Hold the button down from the first of these to the last."""
        from selenium.webdriver import ActionChains

        ilk, *kalanlar = (self.surucu.find_element("css selector", u) for u in seciciler)
        self.surucu.execute_script("arguments[0].scrollIntoView({block: 'center'})", ilk)
        el = ActionChains(self.surucu).click_and_hold(ilk).pause(0.08)
        for oge in kalanlar:
            el.move_to_element(oge)
        el.release().perform()
        return self.durul()

    tikla = surukle


@pytest.fixture(params=["firefox", "webkit"])
def sayfa(request):
    from selenium import webdriver

    if request.param == "firefox":
        secenekler = webdriver.FirefoxOptions()
        secenekler.binary_location = shutil.which("firefox-esr")
        hizmet = webdriver.FirefoxService(shutil.which("geckodriver"))
        surucu = webdriver.Firefox(secenekler, hizmet)
    else:
        secenekler = webdriver.WebKitGTKOptions()
        secenekler.binary_location = glob("/usr/lib/*/webkit2gtk-*/MiniBrowser")[0]
        secenekler.add_argument("--automation")
        hizmet = webdriver.WebKitGTKService(shutil.which("WebKitWebDriver"))
        surucu = webdriver.WebKitGTK(secenekler, hizmet)
    with surucu:
        surucu.set_window_size(1400, 1000)
        yield Sayfa(surucu)


def test_draw_train_and_grow_a_tree(sayfa, site):
    sayfa.ac(f"{site}#dil=en").tikla("#temizle")
    assert sayfa.yazilar("#etiket") == ["Label: No trace"]
    sayfa.surukle(*(f"#izgara button:nth-child({no})" for no in (27, 28, 29)))
    assert sayfa.yazilar("#etiket") == ["Label: A trace"]
    assert sayfa.surucu.execute_script("return String(getSelection())") == ""
    assert sayfa.tikla("#oynat").yazilar("#tur, .puan b") == ["25", "0.5850", "0.8150"]

    sayfa.surucu.get("about:blank")
    sayfa.ac(f"{site}#gorunum=agac&agac_turu=20&buyut=").tikla("#buyut").tikla("#adim")
    assert [float(egim) > 0 for egim in sayfa.yazilar("[data-kapi]")] == [1, 0, 0, 1, 1, 1]


def test_at_100_kb_a_second_it_shows_its_progress_and_starts_on_the_first_try(
    sayfa, durgun, konak, monkeypatch
):
    monkeypatch.setattr(konak, "hat", Lock())
    konak.istenenler.clear()
    bas, yuzdeler = time.monotonic(), []
    sayfa.surucu.get(f"{durgun}#dil=en")
    while not sayfa.yazilar("body[aria-busy=false]"):
        yuzdeler += map(int, re.findall(r"(\d+)%", "".join(sayfa.yazilar("#ileti"))))
        time.sleep(1)
    boy = sum(yol.stat().st_size for yol in konak.klasor.rglob("*.*"))
    print(f"{boy / 1e6:.2f} MB started in {time.monotonic() - bas:.0f} s")
    assert boy < 8e6 and yuzdeler == sorted(yuzdeler) and len(set(yuzdeler)) > 30
    assert sayfa.tikla("#adim").yazilar("#tur") == ["1"]
    assert sum(".wasm" in yol for yol in konak.istenenler) == 1


def test_a_new_export_is_never_mixed_with_a_cached_one(sayfa, durgun, konak, tmp_path):
    sayfa.ac(durgun)
    pyodide = shutil.copytree(os.environ["MIMARI_PYODIDE"], tmp_path / "pyodide")
    with (pyodide / "pyodide.mjs").open("a") as dosya:
        dosya.write(f"\n// {tmp_path.name}")
    rapor(["sayfa", "--yaz", konak.klasor, "--pyodide", pyodide])
    os.utime(konak.klasor / "index.html", (time.time() + 5,) * 2)
    konak.istenenler.clear()
    sayfa.surucu.refresh()
    assert sayfa.durul().tikla("#adim").yazilar("#tur") == ["1"]
    [yeni] = konak.klasor.glob("mimari-*")
    gelenler = {yol.rpartition("/")[2] for yol in konak.istenenler if yeni.name in yol}
    assert gelenler >= {yol.name for yol in yeni.iterdir()} - {"NOTICE.txt", "tipler.js"}


def test_opened_as_a_file_it_asks_for_a_web_address(sayfa, konak):
    sayfa.surucu.get((konak.klasor / "index.html").as_uri())
    time.sleep(5)
    assert "web address" in sayfa.surucu.find_element("css selector", "body").text
