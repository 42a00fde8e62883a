"""What was released keeps working. Never regenerate altin/surum-1 or altin/kayit-1."""

import inspect
import json
import pickle
import re
import shutil
from pkgutil import resolve_name

import pytest
from yardim import ALTIN

from mimari import egim, yigin
from mimari.komut import main
from mimari.veri import iz_izgarasi

SURUM = ALTIN / "surum-1"
ADLAR, BAYRAKLAR, MODELLER = (
    json.loads((SURUM / f"{ad}.json").read_bytes()) for ad in ("adlar", "bayraklar", "modeller")
)


@pytest.mark.parametrize("ad", ADLAR)
def test_a_public_name_takes_the_arguments_that_it_took(ad):
    deger = resolve_name(f"mimari.{ad}")
    if ADLAR[ad] is None:
        return
    kalanlar = dict(inspect.signature(deger).parameters)
    for isim, cins, istege_bagli in ADLAR[ad]:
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


@pytest.mark.parametrize("komut", BAYRAKLAR)
def test_a_command_has_the_flags_that_it_had(komut, capsys):
    with pytest.raises(SystemExit):
        main([*komut.split(), "--help"])
    assert set(BAYRAKLAR[komut]) <= set(re.findall(r"--?\w+", capsys.readouterr().out))


@pytest.mark.parametrize("ad", MODELLER)
def test_a_pickled_model_opens_whole(ad):
    model, eski = pickle.loads((SURUM / f"{ad}.pickle").read_bytes()), MODELLER[ad]
    assert (model.predict(eski["x"]), str(model)) == (eski["y"], eski["metin"])
    for yeni, p in zip(model.predict_proba(eski["x"]), eski["p"], strict=True):
        assert yeni == pytest.approx(p, abs=1e-7)
    assert model.set_params(tur=1).fit(eski["x"] * 9, eski["y"] * 9).ozet_.boyut


@pytest.mark.parametrize(("calisma", "kol"), [("seviye", "oynatma"), ("bolme", "test")])
def test_version_1_records_are_reused_and_still_hold(mimari, tmp_path, calisma, kol):
    komut = f"buyume {calisma} --veri iris --kol {kol} --tur 8 --tekrar 1"
    shutil.copytree(ALTIN / "kayit-1", tmp_path / "eski")
    once = {yol: yol.stat().st_ino for yol in (tmp_path / "eski").iterdir()}
    assert mimari(komut, "--kayit", tmp_path / "eski") == mimari(komut)
    assert {yol: yol.stat().st_ino for yol in (tmp_path / "eski").iterdir()} == once
