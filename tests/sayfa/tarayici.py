"""Working the page in a browser, as a hand does."""

from urllib.parse import parse_qsl, urlsplit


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
