"""Working the page in a browser, as a hand does."""

from urllib.parse import parse_qsl, urlsplit

# Links that use every setting of a view, by that view's first panel.
BAGLANTILAR = {
    "akis": "gorunum=yigin&baslangic=12&derinlik=2&dil=en&etiket=1&gorev=yakinlik"
    f"&izgara={7 << 26:036x}&no=17&sag=atlamali:tanh:dal%3D0.1"
    "&sol=duz:he&tohum=-50&tur=1&hucre=1.2.0.4",
    "agac": "gorunum=agac&agac_turu=11&buyut=2,10&desen=halka&dil=en&kural=ayna&tohum=9"
    "&nokta=0.5:1:4,-0.6:1:4,0.2:-1:3",
}

# All that the screen shows of a scene.
EKRAN = """() => {
  const hepsi = (secici) => [...document.querySelectorAll(secici)];
  const gorunenler = (secici) => hepsi(secici).filter((u) => u.offsetParent);
  const yazililar = `#bakis .acik, #kumanda, #yanitlar, .ust, .tani, .kural, .haritalar, .cikis,
    .bulunan, #aritmetik, #noktalar, #komutlar`;
  return [
    ...gorunenler(yazililar).map((u) => u.textContent),
    ...gorunenler("figure").map((u) => u.firstChild?.outerHTML),
    ...gorunenler("[data-ayar]").map((u) => u.value),
    ...hepsi("#yigin:not([hidden]) .ag :is(input, select)").map((u) => u.value),
    ...gorunenler(":is(header, nav, #kumanda, #izgara, .haritalar) button")
      .map((u) => [u.ariaPressed === "true", u.disabled, u.className].join()),
    document.querySelector("#ileti span").textContent,
  ];
}"""


def durul(sayfa):
    sayfa.wait_for_selector("body[aria-busy=false]")
    return sayfa


def bas(sayfa, secici, x=0.5, y=0.5):
    """Click, with the button held down for a moment."""
    kutu = sayfa.evaluate(
        """(secici) => {
          const oge = document.querySelector(secici);
          const ilk = oge.getBoundingClientRect();
          if (ilk.top < 70 || ilk.bottom > innerHeight / 2) oge.scrollIntoView({ block: "center" });
          return oge.getBoundingClientRect().toJSON();
        }""",
        secici,
    )
    sayfa.mouse.click(kutu["x"] + x * kutu["width"], kutu["y"] + y * kutu["height"], delay=80)
    return sayfa


def tikla(sayfa, secici):
    sayfa.click(secici, delay=80)
    return durul(sayfa)


def yaz(sayfa, secici, metin):
    sayfa.fill(secici, metin)
    sayfa.press(secici, "Enter")
    return durul(sayfa)


def yazilar(sayfa, secici):
    return sayfa.locator(secici).all_text_contents()


def adresi(sayfa):
    """The address's settings, once it has caught up."""
    durul(sayfa).wait_for_timeout(520)
    return dict(parse_qsl(urlsplit(sayfa.evaluate("location.href")).fragment, True))


def gecmiste(sayfa, adim):
    """Back, or Forward."""
    sayfa.evaluate(
        "(n) => new Promise((bitti) => { addEventListener('popstate', bitti); history.go(n); })",
        adim,
    )
    return sayfa


def isi(sayfa):
    """The user's work on the screen: the lit cells, and the points."""
    return sayfa.evaluate(
        """() => [
          [...document.querySelectorAll("#izgara button")]
            .flatMap((h, no) => h.ariaPressed === "true" ? [no] : []),
          [...document.querySelectorAll("#noktalar button")].map((nokta) => nokta.textContent),
        ]"""
    )
