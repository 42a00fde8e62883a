"""A seeded random walk through both views. MIMARI_YURUYUS sets its number of actions."""

import os

import pytest
from sayfa.tarayici import adresi, durul, gecmiste, isi

from mimari.uretec import Uretec

EKRAN = """() => {
  const hepsi = (secici) => [...document.querySelectorAll(secici)];
  const gorunenler = (secici) => hepsi(secici).filter((u) => u.offsetParent);
  const yazililar = `#bakis .acik, #kumanda, #yanitlar, .ust, .tani, .kural, .haritalar, .cikis,
    .bulunan, #aritmetik, #noktalar, #komutlar`;
  return [
    ...gorunenler(yazililar).map((u) => u.textContent),
    ...gorunenler("figure").map((u) => u.innerHTML),
    ...gorunenler("[data-ayar]").map((u) => u.value),
    ...hepsi("#yigin:not([hidden]) .ag :is(input, select)").map((u) => u.value),
    ...gorunenler(":is(header, nav, #kumanda, #izgara, .haritalar) button")
      .map((u) => [u.ariaPressed, u.disabled, u.className].join()),
    document.querySelector("#ileti span").textContent,
  ];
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
def test_a_random_walk_loses_nothing_and_shows_what_its_address_does(ac, sunucu, tohum):
    r = Uretec(tohum)
    sayfa = ac(f"{sunucu}#derinlik=1&agac_turu=4&buyut=2", viewport={"width": 1400, "height": 1000})
    ilk_giris = sayfa.evaluate("navigation.currentEntry.id")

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

    def geri():
        if sayfa.evaluate("navigation.canGoBack && navigation.currentEntry.id") not in (
            False,
            ilk_giris,
        ):
            gecmiste(sayfa, -1)

    def durdur():
        sayfa.eval_on_selector("#oynat", DURDUR)
        return durul(sayfa)

    for no in range(1, int(os.getenv("MIMARI_YURUYUS", "30")) + 1):
        sayfa.wait_for_selector(":is(#izgara:not([inert]), [data-duzlem]):visible")
        eylem = sec(
            [ciz, ciz, dugme, dugme, dugme, dugme, yaz, yaz, secenek, derinlik_ya_da_hucre, geri]
        )
        cizimli = "--izgara" in sayfa.text_content("#komutlar") and "izgara=" in sayfa.evaluate(
            "location.hash"
        )
        hucreler, noktalar = isi(sayfa)
        eylem()
        sayfa.wait_for_timeout(sec([0, 30, 150]))
        if eylem not in (ciz, geri) and (cizimli or noktalar):
            yeni = isi(durdur())
            if (cizimli and yeni[0] != hucreler) or not set(noktalar) <= set(yeni[1]):
                eski = isi(gecmiste(sayfa, -1))
                assert len(eski[1]) == len(noktalar) and (not cizimli or eski[0] == hucreler), no
                gecmiste(sayfa, 1)
        if no % 10 == 0:
            sayfa.evaluate("document.activeElement.blur()")
            adresi(durdur())
            taze = ac(sayfa.evaluate("location.href"), viewport=sayfa.viewport_size)
            assert sayfa.evaluate(EKRAN) == taze.evaluate(EKRAN), (no, taze.url)
            taze.context.close()
