"""The page's request function, which both of its forms call."""

import json
import math
import re
from html import unescape
from itertools import product
from xml.etree import ElementTree

import pytest
from hypothesis import given
from hypothesis import strategies as st
from sayfa.tarayici import BAGLANTILAR
from yardim import ayarlar, cizgiler

from mimari.sayfa import acilis, agac_gorunumu, yigin_gorunumu
from mimari.sayfa.adres import Adres
from mimari.sayfa.cevap import cevapla
from mimari.sunum.aritmetik import aritmetik

HTML = acilis.giris().decode()
SAHNELER = list(map(unescape, re.findall('<button type="button" data-sahne="(.*?)"', HTML)))


def sor(adres, *isler):
    return json.loads(cevapla(json.dumps({"adres": ayarlar(adres), "isler": isler})))


def bitir(adres, is_="akis"):
    """Ask until training has caught up with the address, as the page does."""
    hedef = (
        Adres.oku(ayarlar(adres)).agac_turu
        if "gorunum=agac" in adres
        else Adres.oku(ayarlar(adres)).tur
    )
    while sor(adres)["tur"] < hedef:
        pass
    return sor(adres, is_)[is_]


def kapilar(agac):
    """Each gate's gradient, by its node's number."""
    ogeler = ElementTree.fromstring(agac).iter()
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
    assert sor("baslangic=77&tur=200", "akis", "akis")["tur"] == 1
    assert sor("gorunum=agac&tohum=77&agac_turu=1000", "agac")["tur"] == 10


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
    assert len(secilen["alan"]) == alan


def hesapla(ifade):
    return eval(re.sub(r"\s×\s", "*", ifade).replace("−", "-"), {"tanh": math.tanh})


@pytest.mark.parametrize(
    "sozcuk", ["", *(f":{s['yazi']}" for s in acilis._acilis()["sozcukler"]), ":norm:tanh:dal=0,3"]
)
@pytest.mark.parametrize("tur", [0, 1])
def test_every_displayed_sum_adds_up_and_ends_at_its_cell(sozcuk, tur):
    sol = "duz" if "dal" in sozcuk else f"duz{sozcuk}"
    adres = f"derinlik=3&sol={sol}&sag=atlamali{sozcuk}&tur={tur}"
    bitir(adres)
    sahne = yigin_gorunumu.Sahne(Adres.oku(ayarlar(adres)))
    for yapi, dokum in zip(sahne.yapilar, sahne.dokumler):
        for t, k, hucre in product(range(4), range(2), range(9)):
            hesap = aritmetik(yapi, dokum, t, k, hucre)
            for _, ifade, sonuc in hesap["ileri"] + hesap["geri"]:
                assert float(f"{hesapla(ifade):.3g}") == float(sonuc), (t, k, hucre, ifade)
            adim = dokum.kanallar[k].adimlar[t]
            uclar = [hesap[yon][yer][2] for yon in ("ileri", "geri") for yer in (0, -1)]
            dogrusu = [adim.z[hucre], adim.x[hucre], adim.d_x[hucre], adim.d_z[hucre]]
            assert list(map(float, uclar)) == pytest.approx(dogrusu, rel=0.0051, abs=0)


@pytest.mark.parametrize("degisen", ["tohum=7", "baslangic=5", "gorev=yakinlik", "sol=duz:he"])
def test_a_kept_state_serves_only_its_own_settings(degisen):
    eski = bitir("derinlik=1&tur=1")["aglar"]
    yeni = bitir(f"derinlik=1&tur=1&{degisen}")["aglar"]
    yigin_gorunumu._bellek.durumlar.clear()
    assert eski != yeni == bitir(f"derinlik=1&tur=1&{degisen}")["aglar"]


@pytest.mark.parametrize(
    "degisen", ["tohum=7", "desen=iki", "kural=ayna", "nokta=0:0:1", "buyut=2"]
)
def test_a_kept_tree_serves_only_its_own_settings(degisen):
    def sekiller(ek):
        return bitir(f"gorunum=agac&agac_turu=3&buyut=1{ek}", "agac")["agaclar"]

    eski, yeni = sekiller(""), sekiller(f"&{degisen}")
    agac_gorunumu._bellek.durumlar.clear()
    assert eski != yeni == sekiller(f"&{degisen}")


def test_both_trees_are_always_at_one_epoch():
    bitir("gorunum=agac&agac_turu=30&tohum=9", "agac")
    sahne = agac_gorunumu.Sahne(Adres.oku(ayarlar("gorunum=agac&agac_turu=30&tohum=9&kural=kapi")))
    assert [egitim.tur for egitim in sahne.egitimler] == [sahne.tur] * 2


@pytest.mark.parametrize("kural", ["kapi", "tekduze"])
def test_a_gate_whose_gradient_is_only_late_is_not_called_dead(kural):
    tam, oteki = bitir(f"gorunum=agac&agac_turu=5&buyut=5&kural={kural}", "agac")["cumleler"]
    assert "exactly 0" in tam and "two equal sides" in tam
    assert "will within an epoch" in oteki or "reaches" in oteki


@pytest.mark.parametrize(
    ("adres", "tanilar"),
    [
        ("tur=25", ["olu", "ogrendi"]),
        ("sag=atlamali:olcek=2", ["egitilmedi"] * 2),
        ("sag=atlamali:olcek=2&tur=25", ["olu", "ezberledi"]),
        ("sag=atlamali:olcek=2:adim=0&tur=1", ["sonen", "yavas"]),
        ("sag=duz:tanh:olcek=3&tur=1", ["sonen", "doygun"]),
        ("sag=atlamali:adim=10&tur=25", ["olu", "patladi"]),
        ("sag=atlamali:olcek=10&tur=25", ["olu", "patladi"]),
    ],
)
def test_the_verdict_is_tanis_and_says_what_happened(mimari, adres, tanilar):
    assert [ag["tani"] for ag in bitir(adres, "egitim")["aglar"]] == tanilar
    komut = bitir(adres)["komutlar"][3].removeprefix("python3 -m mimari ")
    assert mimari.tablolar(komut)["sonuc"][0]["tani"] == tanilar[1]


def test_the_vertical_run_is_missed_by_a_row_and_found_by_a_column():
    assert [ag["evet"] for ag in bitir(SAHNELER[4])["aglar"]] == [False, True]
    assert [ag["bulunanlar"] for ag in bitir(SAHNELER[4], "egitim")["aglar"]] == [
        [110, 10],
        [110, 110],
    ]
    dokum = yigin_gorunumu.Sahne(Adres.oku(ayarlar(SAHNELER[4]))).dokumler[1]
    kok = ElementTree.fromstring(bitir(SAHNELER[4], "ilk")["sekiller"][1])
    kutular = list(kok.iterfind(".//{*}rect[@x]"))
    ikinci = kutular[162:324]  # channel 1: nine weights, then 144 cells and their nine frames
    hucreler = [k for k in ikinci[9:] if k.get("fill") != "none"]
    yerler = [(float(k.get("x")) + 1, float(k.get("y")) + 1) for k in hucreler]
    cerceveler = [(float(k.get("x")), float(k.get("y"))) for k in ikinci if k.get("fill") == "none"]
    assert sorted(map(yerler.index, cerceveler)) == sorted(dokum.kanallar[1].kazananlar)
    maviler = [k.get("fill")[5:] > k.get("fill")[1:3] for k in hucreler]
    assert maviler == [u > 0 for u in dokum.kanallar[1].kaydirilan] and any(maviler)


def test_each_chart_says_whose_gradient_when_and_on_which_grids():
    def yazi(panel):
        return " ".join(" ".join(ElementTree.fromstring(bitir("tur=1", panel)).itertext()).split())

    assert re.search("epoch 1.*kernels, not of its map.*200 training", yazi("katman"))
    assert re.search("kernels, before training.*80 training", yazi("derinlik"))
    assert "100 validation" in yazi("egri")


@pytest.mark.parametrize("panel", ["katman", "derinlik"])
def test_the_plain_nets_curve_is_the_one_that_fades(panel):
    egriler = cizgiler(bitir("", panel))
    yer = 0 if panel == "katman" else -1  # the first layer; the greatest depth
    assert egriler["duz:5"][yer][1] > egriler["atlamali:5"][yer][1] + 100  # y grows downward


def test_a_diverged_run_is_still_json_and_says_so():
    adres = "derinlik=32&baslangic=19&hucre=1.32.0.0&tur=2"
    bitir(adres)
    ag = sor(adres, "egitim", "egri", "katman", "derinlik", "dokum")["egitim"]["aglar"][1]
    assert ag["sinama"] == "—" and ag["tani"] == "iraksadi"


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
    if adres.startswith(("kural", "desen", "nokta", "buyut")):
        assert list(sor(f"gorunum=agac&{adres}", "agac")) == ["hata"]
    else:
        assert list(sor(adres, "akis")) == ["hata"]


@pytest.mark.parametrize("panel", ["akis", "agac"])
def test_a_link_cut_anywhere_is_refused_with_no_panel_if_it_is_with_one(panel):
    """The page finds what to leave out by asking for no panel."""
    baglanti = BAGLANTILAR[panel]
    for son in range(baglanti.index("&"), len(baglanti) + 1):
        assert sor(baglanti[:son]).get("hata") == sor(baglanti[:son], panel).get("hata")


def test_a_view_is_not_stopped_by_a_bad_setting_of_the_other():
    assert "hata" not in sor("agac_turu=&nokta=x", "akis") | sor("gorunum=agac&no=&agac_turu=0")


@pytest.mark.parametrize(
    "metin", ["", "[]", "null", "[" * 5000, '{"adres": 1, "isler": []}', '{"adres":{},"isler":[1]}']
)
def test_a_bad_request_gets_a_sentence(metin):
    assert list(json.loads(cevapla(metin))) == ["hata"]


@given(st.sampled_from(sorted(vars(Adres()))), st.text("0123456789:,.=-dfuz²", max_size=8))
def test_no_setting_raises(ad, deger):
    for gorunum, panel in ("yigin", "akis"), ("agac", "agac"):
        cevap = sor(f"gorunum={gorunum}&agac_turu=1&{ad}={deger}", panel)
        assert set(cevap) in ({"hata"}, {"tur", panel})


def test_the_language_changes_no_number():
    tr, en = (sor(f"dil={dil}&hucre=0.1.0.0", "akis")["akis"] for dil in ("tr", "en"))
    assert tr["aglar"] == en["aglar"] and tr["secilen"] != en["secilen"]
