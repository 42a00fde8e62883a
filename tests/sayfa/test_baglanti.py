"""In a browser: a link that is cut short, or edited by hand, still opens a true scene."""

import os
from urllib.parse import parse_qsl

import pytest
from sayfa.tarayici import BAGLANTILAR, EKRAN, adresi, bas, durul, isi, tikla, yazilar
from sayfa.test_cevap import bitir

from mimari.uretec import Uretec

TEKRARLAR = {
    "akis": ["derinlik=1", "tur=2", "sol=düz:norm", "sag=atlamalı", f"izgara={5:036x}", "no=9"],
    "agac": ["agac_turu=3", "kural=kapi", "nokta=1:1:1", "desen=iki", "buyut=1", "tohum=3"],
}


def sahne_dogru_olmali(sayfa):
    """Python's answer to the address is on the screen, beside controls that show that address."""
    ayarlar = dict(parse_qsl(sayfa.evaluate("location.hash.slice(1)"), True))
    agacta = ayarlar.get("gorunum") == "agac"
    adres = "&".join(f"{ad}={deger}" for ad, deger in (ayarlar | {"dil": "en"}).items())
    cevap = bitir(adres, "agac" if agacta else "akis")
    assert sayfa.text_content("#komutlar").splitlines() == cevap["komutlar"]
    assert sayfa.locator(".eski:visible").count() == 0 and sayfa.is_hidden("#ileti button")
    for alan in sayfa.locator("[data-ayar]:visible").all():
        ad = alan.get_attribute("data-ayar")
        if ad in ayarlar and not (ad == "no" and ayarlar.get("izgara")):
            assert alan.input_value() == ayarlar[ad]
    if agacta:
        assert len(isi(sayfa)[1]) == cevap["komutlar"][0].count("--nokta")
    else:
        assert isi(sayfa)[0] == cevap["yananlar"]
        baglantilar = [alan.input_value() for alan in sayfa.locator(".ag select").all()]
        assert baglantilar == ["atlamali" if ag["atlamali"] else "duz" for ag in cevap["aglar"]]


@pytest.mark.parametrize("panel", BAGLANTILAR)
def test_a_link_that_is_cut_or_repeats_a_setting_shows_a_true_scene_and_takes_a_stroke(
    ac, sunucu, panel
):
    """MIMARI_KESIM sets how many places each link is cut at."""
    rastgele = Uretec(len(BAGLANTILAR[panel]))
    baglanti = BAGLANTILAR[panel]
    onarilanlar = 0
    for no, son in enumerate(
        rastgele.karistir(len(baglanti))[: int(os.getenv("MIMARI_KESIM", "12"))]
    ):
        adres = baglanti[: son + 1]
        if no % 2:
            tekrar = TEKRARLAR[panel][no // 2 % 6]
            adres = f"{adres}&{tekrar}" if rastgele.sayi() < 0.7 else f"{tekrar}&{adres}"
        sayfa = ac(f"{sunucu}#{adres}", viewport={"width": 1400, "height": 1000})
        if sayfa.is_visible("#ileti button"):
            assert sayfa.text_content("#ileti button") == "Leave that out", adres
            tikla(sayfa, "#ileti button")
            onarilanlar += 1
        sahne_dogru_olmali(sayfa)
        once = isi(sayfa), sayfa.evaluate(EKRAN)
        adresi(bas(sayfa, "#izgara button" if sayfa.is_visible("#yigin") else "[data-duzlem]"))
        assert isi(sayfa) != once[0] and sayfa.evaluate(EKRAN) != once[1], adres
        sahne_dogru_olmali(sayfa)
        sayfa.context.close()
    assert 0 < onarilanlar <= no


def test_of_a_setting_that_is_given_twice_the_later_counts_everywhere(ac, sunucu):
    sayfa = ac(f"{sunucu}#derinlik=2&tur=2&derinlik=7&tur=4&izgara={1:036x}&izgara={2:036x}")
    assert yazilar(sayfa, "#tur, #derinlik, .ag h2") == ["4", "7", "duz:7", "atlamali:7"]
    sahne_dogru_olmali(sayfa)
    sayfa.evaluate("location.hash += '&derinlik=1'")
    sayfa.wait_for_selector(".ag h2:text-is('duz:1')")
    sahne_dogru_olmali(durul(sayfa))


AGAC = "gorunum=agac&agac_turu=1"


@pytest.mark.parametrize(
    ("adres", "gidenler", "kalan"),
    [
        ("derinlik=2&hucre=1.2.", "“hucre=1.2.”", "derinlik=2"),
        ("derinlik=1&sol=duz:tanh:no:he", "“no” (sol)", "derinlik=1&sol=duz:tanh:he"),
        ("derinlik=0&dil=t&no=&tu", "“no=”, “tu=”", "derinlik=0&dil=t"),
        (
            f"{AGAC}&nokta=0.5:1:4,0.6:1:4,0.2:-1",
            "“0.2:-1” (nokta)",
            f"{AGAC}&nokta=0.5:1:4,0.6:1:4",
        ),
        (
            f"{AGAC}&buyut=1,2,3,4&constructor=1",
            "“4” (buyut), “constructor=1”",
            f"{AGAC}&buyut=1,2,3",
        ),
    ],
)
def test_leave_that_out_removes_just_what_its_message_names(ac, sunucu, adres, gidenler, kalan):
    sayfa = ac(f"{sunucu}#{adres}")
    assert f"The link's {gidenler} cannot be shown: " in sayfa.text_content("#ileti")
    assert adresi(tikla(sayfa, "#ileti button")) == dict(parse_qsl(kalan))
    sahne_dogru_olmali(sayfa)
