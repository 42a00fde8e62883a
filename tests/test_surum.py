"""What was released keeps working. Never regenerate altin/surum-* or altin/kayit-1."""

import inspect
import json
import pickle
import re
from pkgutil import resolve_name

import pytest
from yardim import ALTIN, klasoru_kopyala, sayfa_cevabi

from mimari import egim, yigin
from mimari.buyume import Okuma, yukle
from mimari.komut import main, rapor
from mimari.veri import iz_izgarasi

BIRINCI, IKINCI, UCUNCU, DORDUNCU, BESINCI, ALTINCI = (ALTIN / f"surum-{no}" for no in range(1, 7))
# The folder that holds each release's pickle of a Kume. Release 6d075c1 made every sample of
# surum-5 again, and none differed from those of ebf5cab, so the two share theirs.
KUMELER = {
    "66d329b": IKINCI,
    "2f2f114": UCUNCU,
    "7ee9510": DORDUNCU,
    "18d0f25": BESINCI,
    "ebf5cab, 6d075c1": ALTINCI,
}


def her_surumde(dosya):
    """A test for each entry of this file, in each release that has it."""
    girdiler = [
        pytest.param(ad, eski, id=f"{yol.parent.name} {ad}")
        for yol in sorted(ALTIN.glob(f"surum-*/{dosya}.json"))
        for ad, eski in json.loads(yol.read_bytes()).items()
    ]
    return pytest.mark.parametrize(("ad", "eski"), girdiler)


@her_surumde("adlar")
def test_a_public_name_takes_the_arguments_that_it_took(ad, eski):
    deger = resolve_name(f"mimari.{ad}")
    if eski is None:
        return
    kalanlar = dict(inspect.signature(deger).parameters)
    for isim, cins, istege_bagli in eski:
        assert cins != "POSITIONAL_OR_KEYWORD" or next(iter(kalanlar)) == isim
        parametre = kalanlar.pop(isim)
        assert parametre.kind.name == cins
        assert not istege_bagli or parametre.default is not parametre.empty
    assert all(p.default is not p.empty for p in kalanlar.values())


def test_the_lessons_steps_mean_what_they_meant():
    assert yigin.atla([1.0, 2.0], [-5.0, 3.0]) == [1.0, 5.0]
    assert egim.relu_geri([-1.0, 0.0, 2.0], {0: 7.0, 1: 8.0, 2: 9.0}) == {2: 9.0}
    ag, izgara = yigin.kur(2, True, 5), iz_izgarasi(1, 0)
    gecis = yigin.ileri(ag, izgara)
    assert yigin.kanal_ileri(ag.kanallar[1], izgara, True) == gecis.kanallar[1]
    butun, parca = egim.geri(ag, gecis, 1.0), egim.Egim({}, {})
    egim.kanal_geri(ag, gecis, 1, ag.bas.agirliklar[1], parca)
    ilk, kanal = ag.kanallar[1][0], gecis.kanallar[1]
    d_z = egim.relu_geri(kanal.zler[0], parca.haritalar[ilk])
    d_ilk = egim.ilk_katman_geri(izgara, kanal.kazananlar, d_z)
    assert d_ilk.agirliklar == butun.katmanlar[ilk].agirliklar != [0] * 9


@her_surumde("bayraklar")
def test_a_command_has_the_flags_that_it_had(ad, eski, capsys):
    with pytest.raises(SystemExit):
        main([*ad.split(), "--help"])
    assert set(eski) <= set(re.findall(r"--?\w+", capsys.readouterr().out))


@her_surumde("anahtarlar")
def test_a_report_has_the_tables_and_keys_that_it_had(ad, eski, monkeypatch):
    monkeypatch.chdir(UCUNCU)
    tablolar = rapor(ad).tablolar
    for tablo, anahtarlar in eski.items():
        assert set(anahtarlar) <= tablolar[tablo][0].keys()


@her_surumde("sozcukler")
def test_a_word_makes_the_net_that_it_made(mimari, ad, eski):
    katmanlar = mimari.tablolar(f"tani atlamali:2:{ad} --tur 1")["katmanlar"]
    assert [katman["egim_son"] for katman in katmanlar] == pytest.approx(eski, rel=1e-9)


@her_surumde("baglantilar")
def test_a_link_shows_the_scene_that_it_showed(ad, eski):
    cevap = sayfa_cevabi(ad, "agac" if "gorunum=agac" in ad else "akis")
    assert (cevap["komutlar"], cevap.get("yananlar")) == (eski["komutlar"], eski["yananlar"])


def test_homework_is_marked_as_it_was(mimari):
    """But for this `elu_geri`, whose pass was a wrong verdict: it overflows in a deep net."""
    *satirlar, elu_geri = rapor(["alistirma", IKINCI / "odev.txt"]).tablolar["alistirmalar"]
    assert [satir["gecti"] for satir in satirlar] == [True] * 8
    assert "OverflowError" in elu_geri["neden"]
    [defter] = rapor(["alistirma", "--ozet", UCUNCU / "odev.ipynb"]).tablolar["ozet"]
    assert (defter["kayip_geri"], defter["elu"], defter["gecen"]) == (True, True, 2)
    assert "evet" in mimari("denetle duz:1:elu --ek", IKINCI / "odev.txt")
    _, cikti, _ = mimari.calistir("alistirma --bicim csv", [IKINCI / "bos-odev.txt"])
    assert cikti.count("not written yet") == 9


def test_homework_of_1_0_0_is_marked_as_it_was():
    for ad, gecen in ("odev.ipynb", 2), ("bos-odev.txt", 0):
        assert rapor(["alistirma", "--ozet", BESINCI / ad]).tablolar["ozet"][0]["gecen"] == gecen


@pytest.mark.parametrize(("surum", "hedef"), [(DORDUNCU, "?"), (BESINCI, "class")])
def test_a_pickled_comparison_opens_whole_and_prints(surum, hedef):
    [sonuc] = pickle.loads((surum / "karsilastirma.pickle").read_bytes())
    _, *kollar = (surum / "karsilastirma.txt").read_text().splitlines()
    assert str(sonuc).splitlines() == [f"iris: hedef {hedef}, taban 0.333", *kollar]
    assert len(sonuc.veri.x) == 150 and len(sonuc.kollar["ag"].boyutlar) == 5
    assert repr(sonuc.veri).startswith("Hazir(ad='iris'")


def test_a_grid_file_is_the_grid_that_it_was(mimari):
    eski = mimari.tablolar("goster --izgara", IKINCI / "izgara.txt")
    assert eski == mimari.tablolar("goster --no 3")


@pytest.mark.parametrize("surum", KUMELER.values(), ids=KUMELER)
def test_a_pickled_set_opens_whole_and_still_reads_a_second_file(surum):
    eski = pickle.loads((surum / "kume.pickle").read_bytes())
    assert (eski.x[:2], eski.y) == ([[1, 0, 0, 1200.5], [0, 1, 0, 3]], ["elma", "muz", "elma"])
    assert (eski.eksikler, eski.tarif[0]) == ((1, 1, 0), Okuma(atla=["no"]))
    yeni = yukle(IKINCI / "meyve.csv", gibi=eski)
    assert (yeni.ozellikler, str(yeni.x), yeni.y) == (eski.ozellikler, str(eski.x), eski.y)


def test_a_set_of_the_second_version_keeps_how_it_was_written_and_its_other_columns(tmp_path):
    ilk, yeni = (pickle.loads((DORDUNCU / f"{ad}.pickle").read_bytes()) for ad in ("kume", "yeni"))
    assert ilk.yazim == (";", {".", ","}, ("elma", "muz"))
    assert yeni.atlanan == {"no": ["1", "2", "3"]}
    (tmp_path / "a.csv").write_text("renk;boy\nal;2.500\n")
    assert yukle(tmp_path / "a.csv", gibi=ilk).x == [[1, 0, 0, 2500]]


@pytest.mark.parametrize(
    "yol",
    sorted(ALTIN.glob("surum-*/[ao]*.pickle")),
    ids=lambda yol: f"{yol.parent.name} {yol.stem}",
)
def test_a_pickled_model_opens_whole(yol):
    model = pickle.loads(yol.read_bytes())
    eski = json.loads(yol.with_name("modeller.json").read_bytes())[yol.stem]
    assert (model.predict(eski["x"]), str(model)) == (eski["y"], eski["metin"])
    for yeni, p in zip(model.predict_proba(eski["x"]), eski["p"], strict=True):
        assert yeni == pytest.approx(p, abs=1e-7)
    assert model.set_params(tur=1).fit(eski["x"] * 9, eski["y"] * 9).ozet_.boyut


@pytest.mark.parametrize(
    ("klasor", "calisma"),
    [
        ("kayit-1", "seviye --kol oynatma --tur 8"),
        ("kayit-1", "bolme --kol test --tur 8"),
        ("surum-3/kayit", "seviye --kol ayna --tur 4"),
        ("surum-3/kayit", "birim --kol artik --tur 4"),
        ("surum-3/kayit", "bolme --kol dogruluk --tur 4"),
        ("surum-5/kayit", "seviye --kol ayna --tur 4"),
    ],
)
def test_version_1_records_are_reused_and_still_hold(mimari, tmp_path, klasor, calisma):
    komut = f"buyume {calisma} --veri iris --tekrar 1"
    klasoru_kopyala(ALTIN / klasor, tmp_path / "eski")
    once = {yol: yol.stat().st_ino for yol in (tmp_path / "eski").iterdir()}
    assert mimari(komut, "--kayit", tmp_path / "eski") == mimari(komut)
    assert {yol: yol.stat().st_ino for yol in (tmp_path / "eski").iterdir()} == once
