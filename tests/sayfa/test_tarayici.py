"""Both forms of the page, in Chromium. See conftest.py for what they need."""

import re
from threading import Event
from urllib.parse import urlsplit

import pytest
from sayfa.tarayici import adresi, bas, durul, gecmiste, isi, tikla, yaz, yazilar

from mimari.komut import rapor

CIZIM = f"izgara={7 << 26:036x}"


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


def test_25_epochs_end_at_the_lessons_figure_paused_or_not(ac, site):
    sayfa = oynat_ve_durdur(ac(site), 2)
    durdugu = int(sayfa.text_content("#tur"))
    assert 2 <= durdugu < 24 and sayfa.text_content("#oynat") == "Play"
    assert int(tikla(sayfa, "#adim").text_content("#tur")) == durdugu + 1
    assert yazilar(tikla(sayfa, "#oynat"), "#tur, .puan b") == ["25", "0.5850", "0.8150"]
    if "ders" not in site:  # the static form would train again, for half a minute
        assert yazilar(ac(f"{site}#tur=25"), "#tur, .puan b") == ["25", "0.5850", "0.8150"]
    assert tikla(sayfa, "#sifirla").text_content("#tur") == "0"


def test_tams_new_gates_stay_at_exactly_0(ac, site):
    sayfa = ac(f"{site}#gorunum=agac&agac_turu=20&buyut=")
    durul(bas(oynat_ve_durdur(tikla(sayfa, "#buyut"), 30), "[data-duzlem]"))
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
    sayfa.focus("#aritmetik button")
    sayfa.keyboard.press("Escape")
    assert durul(sayfa).is_hidden("#aritmetik")
    assert sayfa.evaluate("document.activeElement.dataset.hucre") == "1.1.0.0"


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

    sayfa.select_option("[data-ayar=etiket]", "0")
    eski = bekleyen()
    sayfa.click("#temizle")
    eski.continue_()
    yeni = bekleyen()
    assert sayfa.text_content("#etiket") == "Label: A trace" and isi(sayfa)[0] == []
    yeni.continue_()
    sayfa.wait_for_selector("#etiket:text-is('Label: No trace')")


def test_a_bad_address_stays_text_and_has_a_way_on(ac, sunucu):
    sayfa = ac(f"{sunucu}#{CIZIM}&sol=duz:<img src=x>")
    assert "<img src=x>" in sayfa.text_content("#ileti")
    assert sayfa.locator("img[src=x]").count() == 0
    assert yazilar(tikla(sayfa, "#ileti button"), ".ag h2") == ["duz:5", "atlamali:5"]
    assert sayfa.is_hidden("#ileti") and isi(sayfa)[0] == [26, 27, 28]
    assert "Example must be" in ac(f"{sunucu}#no=200").text_content("#ileti")


def test_a_lost_server_is_named_and_can_come_back(ac, sunulan, konsol):
    with sunulan() as adres:
        sayfa = ac(adres)
    konsol.append("ERR_CONNECTION_REFUSED")
    komut = f"python3 -m mimari sayfa --port {urlsplit(adres).port}"
    assert komut in tikla(sayfa, "#adim").text_content("#ileti")
    with sunulan(urlsplit(adres).port):
        assert tikla(sayfa, "#ileti button").text_content("#tur") == "1"


def test_the_static_form_shows_maps_while_it_loads_and_says_if_it_cannot(ac, durgun, konak, konsol):
    konsol += ["404", "ERR_INTERNET_DISCONNECTED"]  # a new address makes Chromium ask for the icon
    konak.engel = "wasm"
    sayfa, cizimli = ac(durgun), ac(f"{durgun}#{CIZIM}")
    konak.engel = None
    assert "lacks one of Python's files" in sayfa.text_content("#ileti")
    assert all(yazilar(sayfa, ".ag h2, .puan b")) and not any(yazilar(cizimli, ".puan b"))
    assert tikla(tikla(sayfa, "#ileti button"), "#adim").text_content("#tur") == "1"
    assert isi(bas(cizimli, "#izgara button"))[0] == [0, 26, 27, 28]
    sayfa.context.set_offline(True)
    assert tikla(sayfa, "[data-dil=tr]").is_hidden("#ileti")
    assert sayfa.text_content(".tani").startswith("Eğim sönmüş")


def test_only_a_download_that_has_stalled_is_given_up(tarayici, durgun, konak):
    def yuzde(sayfa, en_az):
        kosul = f"() => /(\\d+)%/.exec(document.querySelector('#ileti').innerText)?.[1] >= {en_az}"
        sayfa.wait_for_function(kosul, polling=50)

    konak.musluk = musluk = Event()
    with tarayici.new_page(locale="en-GB") as sayfa:
        sayfa.clock.install()
        sayfa.goto(durgun)
        yuzde(sayfa, 70)
        sayfa.clock.fast_forward(15_000)
        assert re.search(r"Downloading Python \(\d MB\): 7\d%", sayfa.inner_text("#ileti"))
        sayfa.clock.fast_forward(20_000)
        assert "stalled" in durul(sayfa).inner_text("#ileti")
        konak.musluk = None
        musluk.set()
        assert tikla(tikla(sayfa, "#ileti button"), "#adim").text_content("#tur") == "1"


@pytest.mark.parametrize(("en", "boy"), [(1280, 720), (360, 640)])
def test_the_answers_are_in_view_with_the_grid_and_nothing_moves(ac, sunucu, en, boy):
    def kutular():
        secici = "#izgara, #yanitlar, #oynat, #adim"
        secici += ", .haritalar, #ilk" if en > 700 else ""  # on a phone, a verdict takes its room
        return sayfa.eval_on_selector_all(
            secici, "(o) => o.map((u) => [u.offsetTop, u.offsetLeft, u.offsetHeight])"
        )

    sayfa = ac(f"{sunucu}#derinlik=0", viewport={"width": en, "height": boy})
    once = kutular()
    tikla(tikla(sayfa, "#temizle"), "#oynat")
    for i in 4, 5, 6:
        bas(sayfa, f"#izgara button:nth-child({12 * i + 12})")
    izgara, yanitlar = (
        sayfa.locator(s).evaluate("(u) => u.offsetTop + (u.id === 'izgara' ? 0 : u.offsetHeight)")
        for s in ("#izgara", "#yanitlar")
    )
    assert yanitlar - (izgara - 60 if en < 1000 else 0) < boy
    assert yazilar(durul(sayfa), "#etiket, .yanit b") == [
        "Label: A trace",
        *["No trace ✗ wrong"] * 2,
    ]
    assert "110 horizontal and 10 vertical" in sayfa.text_content(".bulunan")
    assert [k[:2] for k in kutular()] == [k[:2] for k in once]


@pytest.mark.parametrize("en", [360, 800, 1024, 1200, 1400])
def test_no_number_is_cut(ac, sunucu, en):
    sayfa = ac(f"{sunucu}#derinlik=20&sol=duz:sigmoid", viewport={"width": en, "height": 700})
    tasanlar = """(hucreler) => hucreler.filter((h) => {
      const yazi = new Range();
      yazi.selectNodeContents(h);
      return yazi.getBoundingClientRect().width > h.getBoundingClientRect().width;
    }).map((h) => h.textContent)"""
    assert any(len(u) > 5 for u in yazilar(sayfa, ".hucre"))
    assert sayfa.eval_on_selector_all(".hucre", tasanlar) == []


def test_a_caption_stands_only_in_its_scene(ac, sunucu):
    for degistir in "#sifirla", "[data-duzlem]":
        sayfa = tikla(ac(sunucu), "text=Two clouds hide it")
        assert "one gate is enough" in sayfa.text_content("#bakis .acik")
        assert "no gradient reaches it" in bas(sayfa, degistir).text_content("#bakis .acik")


def test_every_word_and_rule_is_explained_where_it_is_offered(ac, sunucu):
    sayfa = ac(sunucu)
    for ozet in sayfa.locator(".ag summary").all():
        ozet.click()
    duz, atlamali = (
        yazilar(kart, ".sozcukler button:visible") for kart in sayfa.locator(".ag").all()
    )
    assert set(atlamali) - set(duz) == {"dal=0.1"}
    assert "leaky" in sayfa.text_content("button:text-is('sizan') + span")
    assert "Mirror" in sayfa.text_content("button:text-is('ayna') + span")


def test_a_bad_value_is_refused_at_its_field_and_the_scene_stays(ac, sunucu):
    sayfa = tikla(ac(f"{sunucu}#{CIZIM}&sol=duz:kanal=8"), ".ag summary >> nth=0")
    once = adresi(sayfa)
    for alan, deger, neden in [
        (".ag input >> nth=0", "tahn", "'tahn' is unknown"),
        (".ag input >> nth=0", "dal=0.1", "needs atlamali"),
        ("[data-ayar=no]", "200", "Example is a whole number from 0 to 199"),
        ("[data-ayar=baslangic]", "", "Seed is a whole number"),
    ]:
        assert neden in yaz(sayfa, alan, deger).text_content("label:has([aria-invalid]) .ret")
    sayfa.fill("[data-ayar=derinlik]", "20")
    assert "room for 1 to 3 channels" in sayfa.text_content(".ret")
    assert adresi(sayfa) == once and sayfa.is_hidden("#ileti")
    degerler = [sayfa.input_value(f"[data-ayar={ad}]") for ad in ("no", "baslangic", "derinlik")]
    assert degerler == ["", "11", "5"]
    noktalar = ",".join(["0:0:0"] * 100)
    sayfa = ac(f"{sunucu}#gorunum=agac&agac_turu=0&buyut=&nokta={noktalar}")
    assert "At most 100" in bas(sayfa, "[data-duzlem]").text_content(".ret")
    assert adresi(sayfa)["nokta"] == noktalar


def test_back_brings_a_drawing_and_the_fields_back(ac, sunucu):
    sayfa = ac(f"{sunucu}#{CIZIM}")
    yaz(sayfa, "[data-ayar=no]", "3")
    assert "izgara" not in adresi(sayfa) and isi(gecmiste(sayfa, -1))[0] == [26, 27, 28]
    gecmiste(yaz(sayfa, "[data-ayar=baslangic]", "5"), -1)
    assert [sayfa.input_value(f"[data-ayar={ad}]") for ad in ("no", "baslangic")] == ["", "11"]
    sayfa.select_option("[data-ayar=gorev]", "yakinlik")
    assert isi(durul(sayfa))[0] == [26, 27, 28] and "No label" in sayfa.text_content("#etiket")


def test_back_during_play_returns(ac, sunucu):
    sayfa = ac(f"{sunucu}#derinlik=0&{CIZIM}")
    for no in range(4):
        sayfa.click("#temizle")
        sayfa.click("#oynat")
        sayfa.wait_for_function("() => document.querySelector('#tur').textContent > 0")
        sayfa.wait_for_timeout(46 * no)
        assert adresi(gecmiste(sayfa, -1)) == {"derinlik": "0", "izgara": "0" * 36}
        assert adresi(gecmiste(sayfa, -1)) == dict(u.split("=") for u in ("derinlik=0", CIZIM))


def test_points_are_kept_and_one_can_be_removed(ac, sunucu):
    sayfa = ac(f"{sunucu}#gorunum=agac&agac_turu=2&buyut=&nokta=1:1:0,0:0:0")
    sayfa.select_option("[data-ayar=desen]", "bos")
    assert len(isi(durul(sayfa))[1]) == 2 and sayfa.is_disabled("#oynat")
    assert adresi(tikla(sayfa, "#noktalar button >> nth=0"))["nokta"] == "0:0:0"
    assert len(isi(gecmiste(sayfa, -1))[1]) == 2


def test_every_click_lands_during_play(ac, sunucu):
    sayfa = ac(f"{sunucu}#gorunum=agac&agac_turu=0&buyut=0")
    sayfa.click("#oynat")
    for no in range(20):
        bas(sayfa, "[data-duzlem]", 0.1 + no / 25)
    assert len(isi(sayfa)[1]) == 20 and sayfa.text_content("#oynat") == "Pause"
    sayfa = ac(f"{sunucu}#derinlik=8&tur=1&hucre=1.8.0.4", viewport={"width": 1280, "height": 720})
    kutu = sayfa.locator("#aritmetik").bounding_box()
    assert kutu["y"] > 0 and kutu["y"] + kutu["height"] < 721
    sayfa.click("#oynat")
    sayfa.click("#aritmetik button", delay=400)
    sayfa.wait_for_selector("#aritmetik", state="hidden")


def test_a_quick_stroke_lights_every_cell_on_its_way(ac, sunucu):
    sayfa = tikla(ac(sunucu), "#temizle")
    sayfa.hover("#izgara button >> nth=24")
    sayfa.mouse.down()
    sayfa.hover("#izgara button >> nth=35")
    sayfa.mouse.up()
    assert isi(sayfa)[0] == list(range(24, 36))


def test_retraining_says_so_and_pause_keeps_the_epoch(ac, sunucu):
    sayfa = ac(f"{sunucu}#gorunum=agac&agac_turu=200&buyut=150")
    sayfa.click("#oynat")
    bas(sayfa, "[data-duzlem]")
    sayfa.wait_for_selector("#ileti:has-text('Retraining'):has-text('still add a level: 150')")
    sayfa.click("#oynat")
    assert int(durul(sayfa).text_content("#tur")) >= 200 and sayfa.is_hidden("#ileti")


def test_the_language_switch_changes_only_the_language(ac, sunucu):
    sayfa = tikla(ac(f"{sunucu}#gorunum=agac&agac_turu=1&buyut="), "#buyut")
    sayfa.select_option("#sinif", "3")
    sayfa.click("#agac summary")
    sayfa.click("#oynat")
    sayfa.click("[data-dil=tr]")
    assert sayfa.text_content("#oynat") == "Duraklat" and sayfa.input_value("#sinif") == "3"
    assert sayfa.is_visible("#kurallar") and adresi(gecmiste(sayfa, -1))["dil"] == "tr"


def test_what_is_saved_is_on_the_screen_even_after_a_restart(ac, sunulan):
    def inen(secici):
        with sayfa.expect_download() as indirme:
            sayfa.click(secici)
        return indirme.value.suggested_filename, indirme.value.path().read_text(encoding="utf-8")

    with sunulan() as adres:
        sayfa = ac(f"{adres}#derinlik=1&tur=3")
    with sunulan(urlsplit(adres).port):
        assert "atlamali:1, epoch 3" in inen("#dokum")[1]
        sayilar = re.findall('font-size="11">(.*?)<', inen("#haritalar")[1])
        assert sayilar == yazilar(sayfa, "button.hucre")
        sayfa = ac(f"{adres}#gorunum=agac&agac_turu=1&kural=tam")
        assert len({inen(f"#agac > .kart button >> nth={no}")[0] for no in range(4)}) == 4
