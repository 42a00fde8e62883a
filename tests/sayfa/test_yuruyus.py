"""A seeded random walk through both views. MIMARI_YURUYUS sets its number of actions."""

import os

import pytest
from sayfa.tarayici import EKRAN, adresi, bas, durul, gecmiste, isi

from mimari.uretec import Uretec

# Every panel that is not faded, by its place.
GUNCELLER = """() => Object.fromEntries([...document.querySelectorAll("[data-panel]")]
  .flatMap((u, no) => u.offsetParent && !u.closest(".eski") ? [[no, u.textContent]] : []))"""
# Between tut() and birak(), no answer reaches the page. While `kopuk`, the server is away.
MUSLUK = """() => {
  const getir = fetch;
  let kapi;
  window.tut = () => { kapi = new Promise((ac) => { window.birak = ac; }); };
  window.fetch = async (...u) => {
    if (window.kopuk) throw new TypeError("Failed to fetch");
    const cevap = await getir(...u);
    await kapi;
    return cevap;
  };
}"""
# Found and measured in one step, since training redraws the planes.
TUVALLER = """() => [...document.querySelectorAll("#izgara, [data-duzlem]")]
  .map((u) => u.getBoundingClientRect().toJSON())
  .filter((kutu) => kutu.width)"""
DURDUR = "(dugme) => /Pause|Duraklat/.test(dugme.textContent) && dugme.click()"
DUGMELER = "header button, nav button, #kumanda button, #temizle, #noktalari-sil, "
DUGMELER += "#noktalar button, summary, .sozcukler button, #aritmetik button"
DEGERLER = ["0", "2", "7", "200", "-1", "", "1.5"]
SOZCUKLER = ["tanh", "tahn", "he:norm", "dal=0.1", "kanal=3", "kanal=99", "", "tur=3"]


@pytest.mark.parametrize("tohum", [1, 2])
def test_a_random_walk_can_be_undone_and_shows_only_what_its_address_does(ac, sunucu, tohum):
    r = Uretec(tohum)
    sayfa = ac(f"{sunucu}#derinlik=1&agac_turu=4&buyut=2", viewport={"width": 1400, "height": 1000})
    sayfa.evaluate(MUSLUK)

    def sec(secenekler):
        return secenekler[r.tamsayi(len(secenekler))]

    def biri(secici):
        return sec(sayfa.locator(f":is({secici}):visible:not(:disabled)").all())

    def ciz():
        sayfa.evaluate("scrollTo(0, 0)")
        kutu = sec(sayfa.evaluate(TUVALLER))
        x, y = kutu["x"] + kutu["width"] * r.sayi(), kutu["y"] + kutu["height"] * r.sayi()
        sayfa.mouse.move(x, y)
        sayfa.mouse.down()
        sayfa.mouse.move(x + 50 * r.sayi(), y)
        sayfa.wait_for_timeout(60)
        sayfa.mouse.up()

    def dugme():
        biri(
            sec([*DUGMELER.split(", ")[:3], "#temizle, #noktalari-sil, #adim", DUGMELER])
        ).dispatch_event("click")

    def yaz():
        alan = biri("[data-ayar][type=number], .ag input")
        alan.fill(sec(DEGERLER if alan.get_attribute("type") else SOZCUKLER))
        alan.press(sec(["Enter", "Tab"]))

    def secenek():
        alan = biri("select")
        alan.select_option(index=r.tamsayi(alan.locator("option").count()))

    def derinlik_ya_da_hucre():
        if sayfa.is_visible("#yigin") and r.sayi() < 0.5:
            sayfa.fill("[data-ayar=derinlik]", sec("0123"))
        elif sayfa.is_visible("#yigin"):
            sayfa.locator("button.hucre").nth(r.tamsayi(18)).dispatch_event("click")

    def giris():
        return sayfa.evaluate("navigation.currentEntry.key")

    def taze_tarayici_gibi(no):
        adresi(sayfa)
        taze = ac(sayfa.evaluate("location.href"), viewport=sayfa.viewport_size)
        assert sayfa.evaluate(EKRAN) == taze.evaluate(EKRAN), (no, taze.url)
        taze.context.close()

    def yanitsiz_don(no):
        """Act and go Back with no answer: once with the answers held, once with the server away."""
        sayfa.evaluate("window.kopuk = true" if no % 12 else "window.tut()")
        girisler = [giris()]
        for eylem in ciz, sec([ciz, dugme, yaz, secenek]):
            eylem()
            sayfa.wait_for_timeout(150)
            girisler.append(giris())
        for _ in range(min(1 + r.tamsayi(2), len(set(girisler)) - 1)):
            gecmiste(sayfa, -1)
        sayfa.eval_on_selector("#oynat", DURDUR)
        sayfa.evaluate("window.kopuk = false; window.birak(); document.activeElement.blur()")
        if durul(sayfa).is_visible("#ileti button"):
            sayfa.click("#ileti button")
        taze_tarayici_gibi(no)
        if sayfa.is_visible("#yigin"):
            yananlar = set(isi(sayfa)[0])
            assert set(isi(durul(bas(sayfa, "#izgara button")))[0]) == yananlar ^ {0}, no

    for no in range(1, int(os.getenv("MIMARI_YURUYUS", "24")) + 1):
        sayfa.wait_for_selector(":is(#izgara:not([inert]), [data-duzlem]):visible")
        eylem = sec([ciz, ciz, dugme, dugme, dugme, yaz, yaz, secenek, derinlik_ya_da_hucre])
        once, onceki_giris = sayfa.evaluate(EKRAN), giris()
        dil = sayfa.get_attribute("html", "lang")

        # With the answers held back, whatever looks current must be what the answers then show.
        sayfa.evaluate("window.tut()")
        eylem()
        sayfa.wait_for_timeout(300)
        sayfa.eval_on_selector("#oynat", DURDUR)
        guncel_gorunenler = sayfa.evaluate(GUNCELLER)
        tutulan_giris = giris()
        sayfa.evaluate("window.birak()")
        sayfa.evaluate("document.activeElement.blur()")
        durul(sayfa)
        if giris() == tutulan_giris:  # a word waits for Python before it changes anything
            assert guncel_gorunenler.items() <= sayfa.evaluate(GUNCELLER).items(), no

        sonra = sayfa.evaluate(EKRAN)
        if sayfa.get_attribute("html", "lang") == dil and sonra != once:
            assert giris() != onceki_giris, no
            assert durul(gecmiste(sayfa, -1)).evaluate(EKRAN) == once, no
            if r.sayi() < 0.8:
                assert durul(gecmiste(sayfa, 1)).evaluate(EKRAN) == sonra, no
        if no % 12 == 0:
            taze_tarayici_gibi(no)
        if no % 6 == 0:
            yanitsiz_don(no)
