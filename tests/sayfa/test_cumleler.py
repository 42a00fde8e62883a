"""What the page says and saves is true of the scene that stands beside it."""

import json
import re
from itertools import pairwise
from xml.etree import ElementTree

import pytest
from sayfa.test_cevap import bitir, kapilar, sor

from mimari.deney.kosum import Ayar


def cizim(*hucreler):
    return f"izgara={sum(1 << (12 * i + j) for i, j in hucreler):036x}"


def yatay(i, j):
    return (i, j - 1), (i, j), (i, j + 1)


def yazilar(sekil):
    return [yazi.strip() for yazi in ElementTree.fromstring(sekil).itertext() if yazi.strip()]


@pytest.mark.parametrize(
    ("adres", "kumanda"),
    [
        ("derinlik=0&sol=duz:adim=0.0005&tur=25", "take out the word adim=0.0005"),
        ("derinlik=1&sol=duz:olcek=0.01&tur=30", "choose the Connection with skips"),
        ("derinlik=0&gorev=yakinlik&tur=1", "Depth to 1. Then, .* Connection with skips"),
        ("derinlik=32&sol=atlamali&tur=1", "set Depth to 5"),
        ("derinlik=1&sol=duz:sifir", "choose the Connection with skips"),
        ("derinlik=2&sol=atlamali&baslangic=889&tur=25", "another Seed"),
    ],
)
def test_a_verdict_and_its_advice_are_tanis_with_the_pages_controls(mimari, adres, kumanda):
    ag = bitir(adres, "egitim")["aglar"][0]
    komut = bitir(adres)["komutlar"][2].removeprefix("python3 -m mimari ")
    *_, cumle, oneri = json.loads(mimari(komut, "--bicim", "json"))["notlar"]["sonuc"]
    assert ag["cumle"] == cumle
    ikili = "Make both of these changes before you train again. "
    assert ag["oneri"].startswith(ikili) == ("add skips too" in oneri)
    assert (
        ag["oneri"]
        .removeprefix(ikili)
        .startswith(re.split(r"\.$|, and keep the flags|--baslangic", oneri)[0])
    )
    assert re.search(kumanda, ag["oneri"]) and not re.search("--|Play", ag["oneri"])


def test_a_run_that_has_only_begun_is_told_to_go_on_by_both(mimari):
    oneri = bitir("derinlik=2&tur=1", "egitim")["aglar"][0]["oneri"]
    neden, eylem = oneri.split(". ")
    assert eylem == "Train duz:2 on to epoch 25."
    assert mimari.tablolar("tani duz:2 --tur 1")["sonuc"][0]["oneri"].startswith(neden)


def test_a_link_with_an_unknown_connection_is_told_what_a_link_takes():
    assert sor("derinlik=1&sag=du", "akis")["hata"].endswith("one of duz, atlamali, not 'du'")
    assert sor("derinlik=1&sag=düz", "akis")["akis"]["aglar"][1]["atlamali"] is False


def test_a_cell_of_a_grid_without_a_label_has_no_sum_for_its_gradient():
    adres = f"derinlik=1&gorev=yakinlik&{cizim((0, 0))}&hucre=0.1.0.0"
    secilen = sor(adres, "akis")["akis"]["secilen"]
    [[neden, *hesap]] = secilen["geri"]
    assert "has no label" in neden and not any(hesap) and secilen["ileri"][0][1]


def test_a_saved_gradient_lies_nearest_to_its_own_map_and_each_net_has_a_frame():
    kok = ElementTree.fromstring(sor("derinlik=0&dil=tr", "haritalar")["haritalar"])
    sol, sag = kok.findall("{*}g/{*}g")
    for ag in sol, sag:
        *hucreler, cerceve = ag.findall("{*}rect")
        sollar = [float(hucre.get("x")) for hucre in hucreler[::9]]
        en = 3 * float(hucreler[0].get("width"))
        icte, arada, icte2 = (b - a - en for a, b in pairwise(sollar))
        assert 0 < icte == icte2 < arada / 4
        assert float(cerceve.get("x")) + float(cerceve.get("width")) > sollar[-1] + en


def test_a_bar_says_where_a_shut_relu_stops_the_gradient():
    duz, atlamali = (ag["katmanlar"][0] for ag in bitir("sag=atlamali:olcek=10&tur=2")["aglar"])
    assert atlamali["kapali"] and atlamali["en_buyuk"][1] > 0.5 and not duz["kapali"]


def test_a_run_that_noise_drew_is_said_to_be_one():
    notlular = [no for no in range(40) if sor(f"derinlik=0&no={no}", "akis")["akis"]["etiket_notu"]]

    def izli(izgara):
        yananlar = {divmod(hucre, 12) for hucre in izgara.yananlar}
        return any(
            {(i + di, j + dj), (i + 2 * di, j + 2 * dj)} <= yananlar
            for i, j in yananlar
            for di, dj in ((0, 1), (1, 0))
        )

    izgaralar = Ayar().veri.egitim[:40]
    assert 2 in notlular
    assert notlular == [no for no, u in enumerate(izgaralar) if izli(u) and not u.etiket]


@pytest.mark.parametrize(
    ("hucreler", "etiket", "neden"),
    [
        (yatay(1, 1) + yatay(5, 2), 1, ""),
        (yatay(1, 1) + yatay(10, 2), 0, ""),
        (yatay(1, 1) + yatay(3, 1), None, "Here the distance is 2."),
        (yatay(1, 1) + yatay(2, 8), None, "Here the distance is 7."),
        (yatay(1, 1) + yatay(5, 2) + ((9, 9),), None, "here: 2. Other lit cells: 1."),
        (yatay(1, 1) + yatay(5, 2) + ((5, 4),), None, "here: 1. Other lit cells: 4."),
        ((*yatay(1, 1), (1, 3)), None, "here: 0. Other lit cells: 4."),
        ([(i, j) for i in range(3) for j in (1, 5)], None, "here: 0. Other lit cells: 6."),
    ],
)
def test_near_or_far_says_which_part_of_its_rule_a_drawing_misses(hucreler, etiket, neden):
    akis = sor(f"derinlik=0&gorev=yakinlik&{cizim(*hucreler)}", "akis")["akis"]
    assert akis["etiket"] == etiket and neden in akis["etiket_notu"]
    assert ("near at 4 or 5, and far from 9" in akis["etiket_notu"]) == (etiket is None)


def test_a_grid_without_a_label_is_saved_as_one_and_its_commands_work(mimari):
    adres = f"derinlik=0&gorev=yakinlik&{cizim((0, 0))}"
    cevap = sor(adres, "akis", "haritalar", "dokum")
    for sekil in cevap["haritalar"], cevap["dokum"]:
        assert "has no label" in " ".join(yazilar(sekil)) and "etiket 0" not in sekil
    for komut in cevap["akis"]["komutlar"]:
        assert mimari(komut.removeprefix("python3 -m mimari "))


def test_a_gradients_sum_says_where_its_factors_come_from():
    adres = "derinlik=2&sol=duz:tanh:norm&hucre=0.1.0.4"
    toplam, *_, norm = (ne for ne, _, _ in sor(adres, "akis")["akis"]["secilen"]["geri"])
    assert "layer 2's cells (0, 0)" in toplam and "back through tanh, norm" in toplam
    assert "ort_d is the mean of d" in norm


def test_a_cell_that_ties_for_the_largest_is_not_said_to_be_smaller():
    def cumle(adres):
        return bitir(adres)["secilen"]["geri"][0][0]

    assert "first of a tie" in cumle("baslangic=12&derinlik=2&tur=25&hucre=0.2.0.4")
    cumleler = [cumle(f"derinlik=1&hucre=1.1.0.{no}") for no in range(9)]
    assert sum("this is not it" in u for u in cumleler) == 8


def test_too_many_channels_are_refused_with_the_depth_that_was_asked_for():
    assert "at depth 32, there is room for 1 to 2" in sor("derinlik=32&sol=duz:kanal=8")["hata"]


def test_an_untrained_tree_is_not_called_dead():
    agac = bitir("gorunum=agac&agac_turu=0&buyut=0&kural=ayna", "agac")
    assert all(cumle.startswith("Not trained yet") for cumle in agac["cumleler"])
    assert "no gate a gradient" in agac["cumleler"][0]
    agac = bitir("gorunum=agac&agac_turu=0&buyut=0&kural=oynatma", "agac")
    for cumle, sekil in zip(agac["cumleler"], agac["agaclar"]):
        assert ("no gate a gradient" in cumle) == (not any(kapilar(sekil).values()))
    assert "dot" not in " ".join(yazilar(bitir("gorunum=agac&agac_turu=3&buyut=", "kayip")))
    assert "dot" in " ".join(yazilar(bitir("gorunum=agac&agac_turu=3&buyut=1", "kayip")))


def test_the_trees_words_are_in_the_users_language():
    agac = bitir("gorunum=agac&agac_turu=3&buyut=1&dil=tr", "agac")
    assert "sınıf 0" in yazilar(agac["duzlemler"][0])
    assert agac["cumleler"][0].startswith("2 yeni kapıda eğim tam 0")
    assert list(kapilar(agac["agaclar"][0]).values())[1:] == [0, 0]


@pytest.mark.parametrize(
    ("sozcuk", "var", "yok"),
    [("tahn", "tanh", "odev"), ("tahn", "adim", "tur"), ("kanal=99", "1 to 8", "64")],
)
def test_a_refusal_offers_only_what_the_page_takes(sozcuk, var, yok):
    hata = sor(f"sol=duz:{sozcuk}")["hata"]
    assert var in hata and not re.search(rf"\b{yok}\b", hata)


def test_one_number_has_one_spelling():
    aglar = bitir("")["aglar"]
    hucreler = [
        u for ag in aglar for t in ag["katmanlar"] for k in t["kanallar"] for u in k["geri"]
    ]
    assert {"0.01", "-0.01"} & {yazi for yazi, _ in hucreler}
    assert not [yazi for yazi, _ in hucreler if re.search("e-[12]$", yazi)]
