"""The page's request function, which both of its forms call."""

import json
import re
from xml.etree import ElementTree

import pytest
from hypothesis import given
from hypothesis import strategies as st

from mimari.sayfa import acilis, yigin_gorunumu
from mimari.sayfa.adres import Adres
from mimari.sayfa.cevap import cevapla

SAHNELER = [adres for adres, _, _ in acilis._sahneler()]


def sor(adres, *isler):
    return json.loads(cevapla(json.dumps({"adres": adres, "isler": isler})))


def bitir(adres, is_="akis"):
    """Ask until training has caught up with the address, as the page does."""
    hedef = Adres.oku(adres).tur if is_ == "akis" else Adres.oku(adres).agac_turu
    while (cevap := sor(adres, is_)[is_])["tur"] < hedef:
        pass
    return cevap


def kapilar(agac):
    """Each gate's gradient, by its node's number."""
    ogeler = ElementTree.fromstring(agac["sekil"]).iter()
    return {int(o.get("data-kapi")): float(o.text) for o in ogeler if o.get("data-kapi")}


def test_25_epochs_end_at_the_lessons_figure_even_if_every_state_is_forgotten():
    bitir("tur=7")
    yigin_gorunumu._bellek.durumlar.clear()
    bitir("tur=25")
    assert [ag["sinama"] for ag in sor("tur=25", "egitim")["egitim"]["aglar"]] == [
        "0.5850",
        "0.8150",
    ]


def test_one_request_trains_only_a_little():
    assert sor("baslangic=77&tur=200", "akis", "akis")["akis"]["tur"] == 1
    assert sor("gorunum=agac&tohum=77&agac_turu=1000", "agac")["agac"]["tur"] == 10


def test_the_commands_shown_give_the_pages_figures(mimari):
    adres = "derinlik=2&sag=atlamali:tanh&gorev=yakinlik&baslangic=3&tohum=5&tur=2"
    komutlar = [k.removeprefix("python3 -m mimari ") for k in bitir(adres)["komutlar"]]
    ciktilar = {komut.split()[0]: mimari.tablolar(komut) for komut in komutlar}
    assert [f"{s['sinama']:.4f}" for s in ciktilar["egit"]["egit"]] == [
        ag["sinama"] for ag in sor(adres, "egitim")["egitim"]["aglar"]
    ]


def test_the_trees_command_draws_the_same_gates(mimari, tmp_path):
    cevap = bitir("gorunum=agac&nokta=-1.5:0.25:1&buyut=6&agac_turu=14&tohum=3", "agac")
    mimari(cevap["komutlar"][0].removeprefix("python3 -m mimari "), "--svg", tmp_path / "a.svg")
    bulunan = re.findall("data-kapi=.*?>(.*?)<", (tmp_path / "a.svg").read_text(encoding="utf-8"))
    assert list(map(float, bulunan)) == [d for a in cevap["agaclar"] for d in kapilar(a).values()]


@pytest.mark.parametrize("adres", [a for a in SAHNELER if "agac" in a])
def test_in_every_scene_only_tams_new_gates_are_dead(adres):
    tam, oteki = map(kapilar, bitir(adres, "agac")["agaclar"])
    assert [no for no, egim in tam.items() if egim] == [1]
    assert len(tam) == len(oteki) == 7 and all(oteki.values())


def test_the_stacks_scenes_show_what_they_say():
    def en_buyukler(adres):
        return [ag["katmanlar"][0]["en_buyuk"][1] for ag in bitir(adres)["aglar"]]

    duz, atlamali = en_buyukler("")
    assert 0 < duz < atlamali
    assert en_buyukler("derinlik=2&baslangic=12")[0] > 0 == en_buyukler(SAHNELER[2])[0]
    duz, normlu = en_buyukler(SAHNELER[3])
    bitir(f"{SAHNELER[3]}&tur=25")
    assert duz < normlu
    assert float(sor(f"{SAHNELER[3]}&tur=25", "egitim")["egitim"]["aglar"][1]["sinama"]) < 0.6


@pytest.mark.parametrize(
    ("hucre", "alan"), [("0.0.0.0", 25), ("0.0.1.4", 36), ("1.1.0.0", 81), ("1.1.0.4", 144)]
)
def test_a_chosen_cell_has_its_field_and_its_arithmetic(hucre, alan):
    secilen = sor(f"hucre={hucre}", "akis")["akis"]["secilen"]
    assert len(secilen["alan"]) == alan and secilen["ileri"] and secilen["geri"]


def test_a_diverged_run_is_still_json_and_says_so():
    adres = "derinlik=32&baslangic=19&hucre=1.32.0.0&tur=2"
    bitir(adres)
    ag = sor(adres, "egitim", "derinlik", "dokum")["egitim"]["aglar"][1]
    assert ag["sinama"] == "—" and "Reset" in ag["tani"]


@pytest.mark.parametrize(
    "adres",
    [
        "derinlik=33",
        "derinlik=x",
        "tur=201",
        "sol=duz:kanal=9",
        "derinlik=32&sol=duz:kanal=3",
        "sol=duz:tur=3",
        "sol=duz:os.system",
        "izgara=zz",
        "hucre=9.9",
        "no=200",
        "ek=dosya.py",
        "kural=exit",
        "desen=yok",
        "nokta=nan:0:0",
        "nokta=" + ",".join(["0:0:0"] * 101),
        "buyut=1,2,3,4",
        "x" * 9000,
    ],
    ids=lambda adres: adres[:30],
)
def test_a_bad_address_gets_a_sentence(adres):
    assert list(sor(adres, "akis", "agac")) == ["hata"]


@pytest.mark.parametrize(
    "metin", ["", "[]", "null", "[" * 5000, '{"adres": 1, "isler": []}', '{"adres":"","isler":[1]}']
)
def test_a_bad_request_gets_a_sentence(metin):
    assert list(json.loads(cevapla(metin))) == ["hata"]


@given(st.sampled_from(sorted(vars(Adres()))), st.text("0123456789:,.=-dfuz²", max_size=8))
def test_no_setting_raises(ad, deger):
    assert set(sor(f"agac_turu=1&{ad}={deger}", "akis", "agac")) in ({"hata"}, {"akis", "agac"})


def test_the_language_changes_no_number():
    tr, en = (sor(f"dil={dil}", "akis")["akis"]["aglar"][0] for dil in ("tr", "en"))
    assert tr["katmanlar"] == en["katmanlar"] and tr["cikis"] != en["cikis"]
