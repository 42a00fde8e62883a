"""In a browser: what is out of date looks so, Back undoes one thing, and the point is in sight."""

import re
from threading import Event

import pytest
from sayfa.tarayici import adresi, bas, durul, gecmiste, isi, tikla, yaz, yazilar

CIZIM = f"izgara={7 << 26:036x}"
AGAC = "gorunum=agac&agac_turu=4&buyut=1,2"


def soluk_mu(sayfa, secici):
    return sayfa.eval_on_selector(
        secici, "(u) => getComputedStyle(u.closest('.eski') ?? u).opacity < 0.5"
    )


def ekranda_mi(sayfa, secici):
    """Is the first of these wholly in the window, with nothing over it?"""
    return sayfa.eval_on_selector(
        secici,
        """(oge) => {
          const { left, right, top, bottom } = oge.getBoundingClientRect();
          const ustteki = document.elementFromPoint((left + right) / 2, (top + bottom) / 2);
          const acik = oge.matches(".ret") || oge.contains(ustteki) || ustteki?.contains(oge);
          return left >= 0 && top >= 0 && right <= innerWidth && bottom <= innerHeight && acik;
        }""",
    )


def test_without_the_server_what_is_old_fades_and_cannot_be_saved(ac, sunulan, konsol):
    with sunulan() as adres:
        sayfa = ac(f"{adres}#derinlik=1")
    konsol.append("ERR_CONNECTION_REFUSED")
    durul(bas(sayfa, "#izgara [aria-pressed=true]"))
    for secici in "#etiket", ".yanit", ".haritalar", ".cikis", "#ilk figure", "#komutlar":
        assert soluk_mu(sayfa, secici), secici
    assert not soluk_mu(sayfa, ".puan") and not soluk_mu(sayfa, "#izgara")
    assert sayfa.is_disabled("#haritalar") and sayfa.is_disabled("#ilk .kaydet >> nth=0")
    assert "out of date. The server does not answer" in sayfa.text_content("#ileti")
    ileti = sayfa.locator("#ileti span").evaluate(
        "(u) => [...u.getClientRects()].map((k) => k.toJSON())"
    )
    ilk, son = ileti[0], ileti[-1]
    sayfa.mouse.move(ilk["left"] + 1, ilk["top"] + 5)
    sayfa.mouse.down()
    sayfa.mouse.move(son["right"] - 1, son["top"] + 5, steps=3)
    sayfa.mouse.up()
    assert re.search(r"python3 -m mimari sayfa --port \d+$", sayfa.evaluate("`${getSelection()}`"))
    assert not soluk_mu(durul(gecmiste(sayfa, -1)), ".haritalar")


def test_while_python_loads_only_the_first_scene_looks_current(ac, durgun, konak, monkeypatch):
    monkeypatch.setattr(konak, "musluk", Event())
    sayfa = ac(durgun, bekle=False)
    sayfa.wait_for_selector(".haritalar .hucre")
    assert not soluk_mu(sayfa, ".yanit")
    sayfa.click("#temizle")
    assert soluk_mu(sayfa, ".yanit") and not soluk_mu(sayfa, ".puan")
    assert "out of date. Downloading Python" in sayfa.text_content("#ileti")
    sayfa.click("text=A net dies")
    assert all(soluk_mu(sayfa, u) for u in (".puan", ".tani", ".ag h2", "#sayac", "#egri-sekli"))
    assert not soluk_mu(gecmiste(sayfa, -2), ".yanit")
    sayfa.close()
    konak.musluk.set()


def test_a_control_shows_that_it_waits_for_python(ac, durgun, konak, monkeypatch):
    monkeypatch.setattr(konak, "musluk", Event())
    sayfa = ac(durgun, bekle=False)
    inenler = []
    sayfa.on("download", lambda inen: inenler.append(inen.suggested_filename))
    sayfa.wait_for_selector(".haritalar .hucre")
    sayfa.dblclick("#haritalar")
    assert sayfa.get_attribute("#haritalar", "aria-busy") == "true"
    assert "waits for Python. Downloading" in sayfa.text_content("#ileti")
    sayfa.fill("[data-ayar=derinlik]", "7")
    assert sayfa.text_content("label[aria-busy=true] #derinlik") == "7"
    konak.musluk.set()
    assert yazilar(durul(sayfa), ".ag h2") == ["duz:7", "atlamali:7"]
    assert inenler == ["haritalar.svg"] and sayfa.is_hidden("#ileti")
    assert sayfa.locator("[aria-busy=true]").count() == 0


@pytest.mark.parametrize("hat", ["slow", "down"])
@pytest.mark.parametrize("donus", ["Back", "first scene"])
def test_a_stroke_that_is_undone_before_its_answer_leaves_the_grid_free(
    ac, sunucu, konsol, hat, donus
):
    konsol.append("ERR_FAILED")
    sayfa = ac(sunucu)
    once = isi(sayfa)[0]
    sayfa.route("**/istek", lambda yol: yol.abort() if hat == "down" else None)
    assert isi(bas(sayfa, "#izgara button"))[0] == [0, *once]
    gecmiste(sayfa, -1) if donus == "Back" else sayfa.click("[data-sahne='']")
    assert isi(sayfa)[0] == once and not soluk_mu(sayfa, "#izgara")
    assert isi(bas(sayfa, "#izgara button:nth-child(2)"))[0] == [1, *once]


def test_try_again_tries_though_nothing_is_out_of_date(ac, sunucu, konsol):
    konsol.append("ERR_FAILED")
    sayfa = ac(f"{sunucu}#derinlik=0")
    sayfa.route("**/istek", lambda yol: yol.abort())
    assert "does not answer" in tikla(tikla(sayfa, "#oynat"), "#ileti button").inner_text("#ileti")
    sayfa.unroute("**/istek")
    assert tikla(sayfa, "#ileti button").is_hidden("#ileti")


@pytest.mark.parametrize("bozuk", ["kural=ayna.", "kural=ayna.&nokta=9"])
def test_leaving_a_bad_setting_out_keeps_the_view_and_the_rest(ac, sunucu, bozuk):
    sayfa = tikla(ac(f"{sunucu}#desen=iris&gorunum=agac&agac_turu=1&{bozuk}"), "#ileti button")
    assert adresi(sayfa) == {"desen": "iris", "gorunum": "agac", "agac_turu": "1"}


def test_a_decimal_comma_is_a_decimal_mark_in_any_browser(ac, sunucu):
    sayfa = ac(f"{sunucu}#{AGAC}&dil=tr")
    for x in "0,2", "-1.5", "0,2,1", "3", "":
        sayfa.fill("[name=x]", "")
        sayfa.locator("[name=x]").press_sequentially(f"{x}\n")
        assert durul(sayfa).is_visible(".ret") == (x in ("0,2,1", "3", ""))
    assert adresi(sayfa)["nokta"] == "0.2:0:0,-1.5:0:0"


def test_without_the_server_the_sheet_closes_and_typed_words_wait_for_enter(ac, sunucu, konsol):
    konsol.append("ERR_FAILED")
    sayfa = tikla(ac(f"{sunucu}#derinlik=1&hucre=0.1.0.4"), ".ag summary >> nth=0")
    hesap = sayfa.inner_text("#aritmetik")
    sayfa.route("**/istek", lambda yol: yol.abort())
    assert tikla(sayfa, "#aritmetik button").is_hidden("#aritmetik")
    assert durul(gecmiste(sayfa, -1)).inner_text("#aritmetik") == hesap
    assert "does not answer" in yaz(sayfa, ".ag input >> nth=0", "tanh:he").text_content(".ret")
    sayfa.unroute("**/istek")
    sayfa.keyboard.press("Enter")
    assert yazilar(durul(sayfa), ".ag h2")[0] == "duz:1:tanh:he"


def test_try_again_does_what_was_asked_for_while_the_server_was_away(ac, sunucu, konsol):
    konsol.append("ERR_FAILED")
    sayfa = tikla(ac(f"{sunucu}#derinlik=1"), ".ag summary >> nth=0")
    sayfa.route("**/istek", lambda yol: yol.abort())
    yaz(sayfa, ".ag input >> nth=0", "tanh")
    tikla(tikla(sayfa, "#haritalar"), "#ileti button")
    assert "does not answer" in sayfa.inner_text("#ileti")
    sayfa.unroute("**/istek")
    with sayfa.expect_download() as inen:
        tikla(sayfa, "#ileti button")
    assert "duz:1, epoch 0" in inen.value.path().read_text(encoding="utf-8")
    assert yazilar(durul(sayfa), ".ag h2")[0] == "duz:1:tanh" and sayfa.is_hidden("#ileti")


def test_a_finger_sets_any_depth_on_a_phone(ac, sunucu):
    telefon = {"viewport": {"width": 360, "height": 740}, "has_touch": True, "is_mobile": True}
    sayfa = ac(sunucu, **telefon)
    for fark, kez, derinlik in (-1, 4, 1), (1, 4, 5), (-1, 6, 0):
        kutu = sayfa.locator(f"[data-fark='{fark}']").bounding_box()
        assert min(kutu["width"], kutu["height"]) >= 30
        for _ in range(kez):
            sayfa.touchscreen.tap(kutu["x"] + kutu["width"] / 2, kutu["y"] + kutu["height"] / 2)
        sayfa.wait_for_selector(f".ag h2:text-is('atlamali:{derinlik}')")
        assert yazilar(durul(sayfa), "#derinlik, .ag h2")[:2] == [f"{derinlik}", f"duz:{derinlik}"]


def test_a_typed_point_replaces_the_old_numbers_and_has_its_class_beside_them(ac, sunucu):
    sayfa = ac(f"{sunucu}#{AGAC}")
    sayfa.select_option("#sinif", "3")
    assert sayfa.input_value("#nokta select") == "3"
    for x, sinif in ("-1,5", "2"), ("1", "4"):
        sayfa.select_option("#nokta select", sinif)
        bas(sayfa, "[name=x]", 0.8).keyboard.type(x)
        tikla(sayfa, "#nokta [type=submit]")
    assert adresi(sayfa)["nokta"] == "-1.5:0:2,1:0:4" and sayfa.input_value("#sinif") == "4"
    bas(sayfa, "[name=y]").keyboard.type("0.5\n1\n")
    assert adresi(sayfa)["nokta"].endswith(",1:0.5:4,1:1:4")


# As a browser translates: each text goes into a `font` element, changed unless it may not be.
CEVIR = """() => {
  const gezgin = document.createTreeWalker(document.body, NodeFilter.SHOW_TEXT);
  const yazilar = [];
  while (gezgin.nextNode()) yazilar.push(gezgin.currentNode);
  for (const yazi of yazilar.filter((u) => u.data.trim() && !u.parentElement.closest("svg"))) {
    const font = document.createElement("font");
    font.textContent = yazi.parentElement.translate ? `~${yazi.data}` : yazi.data;
    yazi.replaceWith(font);
  }
}"""


def test_a_browsers_translation_leaves_figures_and_names_alone_and_they_are_redrawn(ac, sunucu):
    secici = ".hucre, .ozet b, .ag h2, .yanit code, .puan b, #tur, #komutlar, .sozcukler button"
    sayfa = ac(f"{sunucu}#derinlik=1")
    once = yazilar(sayfa, secici)
    sayfa.evaluate(CEVIR)
    assert yazilar(sayfa, secici) == once and sayfa.text_content("#bakis .acik").startswith("~")
    assert sayfa.input_value("[data-ayar=kural]") == "oynatma"
    sonra = yazilar(tikla(sayfa, "#adim"), secici)
    assert sonra == yazilar(ac(f"{sunucu}#derinlik=1&tur=1"), secici) != once


def test_each_baseline_says_which_grids_it_is_of(ac, sunucu):
    sayfa = ac(f"{sunucu}#derinlik=0&tur=3")
    assert sayfa.text_content(".puan small") == "test baseline 0.5850"
    assert re.search("test .* and validation .* 0.6000 on those grids", sayfa.text_content(".tani"))


def test_no_faded_figure_can_be_saved_while_a_link_trains_again(ac, sunulan):
    say = """() => [".eski .kaydet", ".eski .kaydet:enabled", "#egri-sekli.eski"]
      .map((secici) => document.querySelectorAll(secici).length)"""
    with sunulan() as adres:
        sayfa = ac(f"{adres}#tur=200", bekle=False)
        sayfa.wait_for_function("() => document.querySelector('#tur').textContent > 8")
        solanlar, aciklar, egri = sayfa.evaluate(say)
        sayfa.close()
    assert solanlar > 2 and egri and not aciklar


def test_each_number_has_an_entry_and_a_play_that_did_nothing_has_none(ac, sunucu):
    sayfa = ac(f"{sunucu}#derinlik=0")
    for no in "7", "8":
        sayfa.fill("[data-ayar=no]", no)
        sayfa.wait_for_url(f"**no={no}")
    sayfa.eval_on_selector("#oynat", "(dugme) => { dugme.click(); dugme.click(); }")
    assert adresi(gecmiste(durul(sayfa), -1))["no"] == "7"


@pytest.mark.parametrize(
    ("adres", "secici"),
    [
        ("derinlik=0", "#izgara button"),
        ("derinlik=0", "#adim"),
        ("derinlik=0", "[data-hucre='0.0.0.4']"),
        (f"{AGAC}&nokta=1:1:0,0:0:0", "#noktalar button"),
    ],
)
def test_back_leaves_the_keyboards_focus_on_the_page(ac, sunucu, adres, secici):
    sayfa = ac(f"{sunucu}#{adres}")
    sayfa.press(secici, "Space")
    adresi(sayfa)
    adresi(gecmiste(sayfa, -1))
    assert sayfa.evaluate("(secici) => document.activeElement.matches(secici)", secici)


def test_the_focus_stays_in_the_maps_when_back_builds_them_again(ac, sunucu):
    sayfa = ac(f"{sunucu}#derinlik=0")
    sayfa.fill("[data-ayar=derinlik]", "2")
    durul(sayfa).focus("[data-hucre='1.2.0.4']")
    assert durul(gecmiste(sayfa, -1)).locator(".ag:last-child .haritalar :focus").count() == 1


def test_a_browser_that_refuses_to_write_its_history_loses_nothing(ac, sunucu):
    sayfa = ac(f"{sunucu}#derinlik=0")
    sayfa.evaluate(
        """() => { history.pushState = history.replaceState = () => {
          throw new DOMException("over 100 writes in 30 seconds", "SecurityError");
        }; }"""
    )
    assert tikla(tikla(sayfa, "#adim"), "#adim").text_content("#tur") == "2"
    sayfa.evaluate("delete history.pushState, delete history.replaceState")
    assert adresi(sayfa)["tur"] == "2" and adresi(gecmiste(sayfa, -1)) == {"derinlik": "0"}


def test_on_a_phone_nothing_is_cut_covered_or_too_small(ac, sunucu):
    telefon = {"viewport": {"width": 360, "height": 740}, "locale": "tr-TR"}
    sayfa = ac(f"{sunucu}#hucre=1.1.0.4", **telefon)
    kapat, baslik = (sayfa.locator(f"#aritmetik {u}").bounding_box() for u in ("> button", "h2"))
    assert kapat["y"] + kapat["height"] <= baslik["y"]
    assert yazilar(sayfa, ".ag .baglanti") == ["düz", "atlamalı"]
    assert (
        sayfa.eval_on_selector(".puan small", "(u) => parseFloat(getComputedStyle(u).fontSize)")
        > 11
    )
    sayfa = ac(f"{sunucu}#gorunum=agac&desen=bos", **telefon)
    assert sayfa.locator("[data-duzlem]").first.bounding_box()["y"] < 740 - 150
    sigar = """(secim) => {
      const kalem = document.createElement("canvas").getContext("2d");
      kalem.font = getComputedStyle(secim).font;
      const yer = secim.clientWidth - 30;
      return [...secim.options].every((u) => kalem.measureText(u.text).width < yer);
    }"""
    assert sayfa.eval_on_selector("[data-ayar=desen]", sigar)


def test_a_chosen_label_goes_with_its_drawing_and_every_field_is_true(ac, sunucu):
    sayfa = ac(f"{sunucu}#derinlik=0&gorev=yakinlik&{CIZIM}")
    assert sayfa.input_value("[data-ayar=no]") == "" and sayfa.is_hidden("#ana-tohum")
    sayfa.select_option("[data-ayar=etiket]", "1")
    assert durul(sayfa).text_content("#etiket") == "Your label: Near"
    assert tikla(sayfa, "#temizle").input_value("[data-ayar=etiket]") == ""
    assert len(isi(yaz(sayfa, "[data-ayar=no]", "3"))[0]) == 6
    assert sayfa.text_content("#etiket").startswith("Label: ")
    assert ac(f"{sunucu}#derinlik=0&tohum=7").is_visible("#ana-tohum")


def test_back_undoes_one_stroke_one_spell_of_training_or_one_change_of_view(ac, sunucu):
    def egit():
        sayfa.click("#oynat")
        sayfa.wait_for_function("() => document.querySelector('#tur').textContent > 2")
        sayfa.eval_on_selector("#oynat", "(u) => u.textContent === 'Pause' && u.click()")

    sayfa = ac(f"{sunucu}#derinlik=0&{AGAC.removeprefix('gorunum=agac&')}")
    gecilenler = []
    for eylem in (
        egit,
        lambda: bas(sayfa, "#izgara button"),
        lambda: bas(sayfa, "#izgara button:nth-child(2)"),
        lambda: sayfa.click("[data-gorunum=agac]"),
        lambda: bas(sayfa, "[data-duzlem]", 0.3),
        lambda: bas(sayfa, "[data-duzlem]", 0.6),
        lambda: sayfa.click("[data-gorunum=yigin]"),
    ):
        gecilenler.append(adresi(sayfa))
        eylem()
    sayfa.focus("#izgara button")
    tus = {"key": "ArrowLeft", "altKey": True, "bubbles": True, "cancelable": True}
    gonder = "(tus) => document.activeElement.dispatchEvent(new KeyboardEvent('keydown', tus))"
    assert sayfa.evaluate(gonder, tus)  # the grid leaves Alt+Left to the browser
    for once in reversed(gecilenler):
        assert adresi(gecmiste(sayfa, -1)) == once


@pytest.mark.parametrize("dil", ["tr", "en"])
@pytest.mark.parametrize(("en", "boy"), [(1366, 680), (360, 740)])
def test_each_view_makes_its_point_on_the_first_screen(ac, sunucu, dil, en, boy):
    sayfa = ac(f"{sunucu}#dil={dil}", viewport={"width": en, "height": boy})
    for secici in "#izgara", "#yanitlar", ".ag .ozet", ".ag:last-child .ozet", "#bakis .acik":
        assert ekranda_mi(sayfa, secici), secici
    tikla(sayfa, "[data-sahne='gorunum=agac']")
    for secici in "[data-kapi='7']", "#agac .tani", "#sahneler [aria-pressed=true]":
        assert ekranda_mi(sayfa, secici), secici
    tasanlar = """(ogeler) => ogeler.filter((u) => u.scrollWidth > u.parentElement.clientWidth)"""
    assert sayfa.eval_on_selector_all(".ayarlar label > span", tasanlar) == []
    neden = sayfa.text_content("#agac .tani")
    assert tikla(sayfa, "#adim").text_content("#agac .tani") == neden


def test_on_a_laptop_nothing_covers_what_is_being_looked_at(ac, sunucu):
    ag = "atlamali:tanh:norm:he:dal=0.1:kanal=2"
    sayfa = ac(f"{sunucu}#sol={ag}&sag={ag}:adim=0.1", viewport={"width": 1366, "height": 680})
    kesikler = "(ogeler) => ogeler.filter((u) => u.scrollWidth > u.clientWidth).length"
    assert sayfa.eval_on_selector_all(".ag h2, .yanit code", kesikler) == 0
    tikla(sayfa, ".ag summary >> nth=0")
    assert ekranda_mi(sayfa, ".ag .katman")
    tikla(sayfa, "[data-hucre='1.1.0.4'] >> nth=0")
    for _ in range(12):
        sayfa.keyboard.press("ArrowDown")
    assert ekranda_mi(sayfa, ":focus")
    kirilanlar = "(ogeler) => ogeler.filter((u) => u.getClientRects().length > 1).length"
    assert sayfa.eval_on_selector_all(".islem :is(i, b)", kirilanlar) == 0


def test_a_refusal_is_in_sight_and_a_double_click_removes_one_point(ac, sunucu):
    noktalar = ",".join(["0:0:0"] * 100)
    sayfa = ac(f"{sunucu}#{AGAC}&nokta={noktalar}", viewport={"width": 360, "height": 740})
    assert ekranda_mi(bas(sayfa, "#agac > :nth-child(2) [data-duzlem]"), ".ret")
    sayfa.dblclick("#noktalar button >> nth=3")
    assert len(isi(sayfa)[1]) == 99
    tikla(sayfa, "#sifirla")
    assert yazilar(bas(sayfa, "#buyut"), ".ret") == ["Train for an epoch first."]


@pytest.mark.parametrize(
    ("ariza", "neden"),
    [
        ("politika", "Content-Security-Policy"),
        ("eski", "too old"),
        ("kesik", "cut off"),
        ("mesgul", "too busy"),
    ],
)
def test_a_failed_start_names_its_cause(ac, durgun, konak, konsol, monkeypatch, ariza, neden):
    konsol.append("")
    monkeypatch.setattr(konak, "ariza", ariza)
    assert neden in ac(durgun).inner_text("#ileti")


def test_a_host_that_sends_scripts_as_text_is_named_and_no_reload_is_asked_for(
    ac, durgun, konak, konsol, monkeypatch
):
    konsol.append("")
    monkeypatch.setattr(konak, "ariza", "duz metin")
    yazi = ac(durgun, bekle=False).inner_text("#bekleme .neden")
    assert ".js files as JavaScript" in yazi and "Reload" not in yazi


def test_the_page_asks_for_a_reload_or_a_web_address_only_when_it_needs_one(
    ac, durgun, konak, konsol, monkeypatch
):
    konsol.append("")
    sayfa = ac(durgun, bekle=False)
    sayfa.route("**/acilis.json", lambda _: None)  # a slow line
    sayfa.reload(wait_until="commit")
    sayfa.wait_for_timeout(500)
    assert sayfa.inner_text("#bekleme").strip() == "mimari …"
    sayfa.close()
    monkeypatch.setattr(konak, "engel", "mimari-")  # an index.html from before the last export
    yazi = ac(durgun, bekle=False).inner_text("#bekleme")
    assert "Reload" in yazi and "as a file" not in yazi
    monkeypatch.setattr(konak, "engel", "ana.js")
    assert "Reload" in ac(durgun, bekle=False).inner_text("#bekleme .neden")
    yazi = ac((konak.klasor / "index.html").as_uri(), bekle=False).inner_text("#bekleme")
    assert "as a file" in yazi and "Reload" not in yazi
