"""The words of a NET, and the user's own."""

import json

import pytest
from yardim import ALTIN, SPAWN, kirilmasiz, python

from mimari.egim import izgara_egimi
from mimari.ortak import tirnakla
from mimari.yigin import Katman

TORCH = json.loads((ALTIN / "torch.json").read_bytes())
# From a separate, dense NumPy model: the gradient for the first seed, and the median of twenty.
OLCULEN = {
    "duz:0": ("6.4053e-01", "5.3e-01"),
    "duz:5": ("1.9837e-04", "7.7e-04"),
    "atlamali:5": ("1.0426e+00", "1.2e+00"),  # 1.249, in PyTorch too; that model lists 1.3
    "duz:5:sigmoid": ("2.6900e-06", "1.4e-06"),
    "duz:5:sizan": ("3.1506e-04", "7.1e-04"),
    "duz:5:tanh": ("1.4359e-02", "8.6e-03"),
    "duz:5:he": ("1.7500e-02", "6.8e-02"),
    "duz:5:norm": ("3.5249e+00", "2.2e+00"),
    "duz:5:ozdes": ("6.4195e-01", "5.9e-01"),
    "duz:5:ozdes:adim=0.01": ("6.4195e-01", "5.9e-01"),
    "atlamali:5:sifir": ("6.4195e-01", "5.9e-01"),
    "atlamali:5:sifir:tanh": ("4.9151e-01", "5.0e-01"),
    "atlamali:32": ("4.4845e+01", "1.1e+02"),
    "atlamali:32:dal=0.1": ("7.5435e-01", "7.4e-01"),
    "duz:0:kanal=1": ("4.3530e-01", "2.6e-01"),
    "duz:0:kanal=8": ("1.8149e+00", "2.2e+00"),
}
KENDI = """\
import math

def benim(z):
    return [math.tanh(u) for u in z]

def benim_geri(z, d_cikti):
    return {h: d * (1.0 - math.tanh(z[h]) ** 2) for h, d in d_cikti.items()}
"""


@pytest.mark.parametrize("ag", OLCULEN)
def test_the_first_layers_gradient_is_the_measured_one(mimari, ag):
    for kosum, beklenen, bicim in zip((1, 20), OLCULEN[ag], (".4e", ".1e")):
        [satir] = mimari.tablolar(f"egim --derinlik 32 --ag {ag} --kosum {kosum}")["egimler"]
        assert (satir["ag"], format(satir["ortanca"], bicim)) == (ag, beklenen)


@pytest.mark.parametrize("metin", TORCH)
def test_every_word_agrees_with_autograd_and_passes_denetle(mimari, metin):
    ag, izgara = kirilmasiz(metin)
    egimler, bizim = izgara_egimi(ag, izgara).katmanlar, []
    for sira in (*zip(*ag.kanallar), [ag.bas]):
        d = [egimler.get(katman, Katman([0.0] * 9)) for katman in sira]
        bizim += [u for k in d for u in k.agirliklar] + [k.sapma for k in d]
    assert bizim == pytest.approx(TORCH[metin], rel=1e-9, abs=1e-14)
    assert mimari.tablolar(f"denetle {metin}")["denetim"][0]["gecti"]


def test_egim_lists_the_lessons_depths_below_a_nets_own(mimari):
    satirlar = mimari.tablolar("egim --ag duz:4 atlamali:0 --kosum 3")["egimler"]
    assert [s["derinlik"] for s in satirlar] == [0, 1, 2, 3, 4, 0]
    assert all(s["en_az"] < s["ortanca"] < s["en_cok"] for s in satirlar)


def test_a_word_is_its_flag_for_one_net_and_may_be_typed_in_turkish(mimari):
    def puan(komut):
        [satir] = mimari.tablolar(f"egit --kosum 1 {komut}")["egit"]
        return satir["egitim"], satir["sinama"], satir["parametre"]

    sozcukle = puan("--tur 9 --ag atlamalı:1:ölçek=0,5:adım=0,2:tur=3:sızan:kanal=3")
    assert sozcukle == puan("--ag atlamali:1:kanal=3:sizan --olcek 0.5 --adim 0,2 --tur 3")
    assert sozcukle[2] == 3 * 2 * 10 + 4


@pytest.mark.parametrize(
    "sozcukler",
    [
        "gelu",
        "",
        "tanh:tanh",
        "tanh:relu",
        "he:olcek=1",
        "ozdes:sifir",
        "dal=0.1",
        "kanal",
        "kanal=1.5",
        "norm=1",
    ],
)
def test_a_bad_word_gets_the_list_of_words(mimari, sozcukler):
    assert "the words are relu, sizan, tanh" in mimari.hata(f"kiyasla duz:2:{sozcukler}")


@pytest.mark.parametrize(
    "sozcuk", ["kanal=65", "kanal=0", "dal=nan", "adim=-1", "tur=99999", "olcek=inf"]
)
def test_a_words_number_has_its_limits(mimari, sozcuk):
    assert f"{sozcuk.split('=')[0]} must be" in mimari.hata(f"egim --ag atlamali:2:{sozcuk}")


def test_the_fields_picture_follows_the_words(mimari):
    for ag, kose in ("duz:1:sigmoid", 81), ("duz:1:norm", 144), ("atlamali:1:dal=0", 25):
        assert f"{ag} kose: {kose}" in mimari(f"goster alan {ag}")


def test_an_own_activation_trains_under_spawn_as_ours_does(tmp_path):
    (yol := tmp_path / "ek.py").write_text(KENDI)
    komut = "kiyasla atlamali:2:tanh atlamali:2:benim --kosum 2 --tur 2 --surec 2 --bicim json"
    [fark] = json.loads(python("-c", SPAWN, *komut.split(), "--ek", yol))["tablolar"]["farklar"]
    assert (fark["fark"], fark["p"]) == (0, 1)


@pytest.mark.parametrize(
    ("eski", "yeni", "neden"),
    [
        ("def benim(z):", "def benim(z)", "line 3: SyntaxError"),
        ("import math", "import maths", "line 1: ModuleNotFoundError"),
        ("tanh(u)", "tanh(v)", "line 4: NameError"),
        ("(z, d_cikti):", "(z):", "line 6: TypeError"),
        ("return [math", "[math", "line 3: benim returned None for this input"),
        ("for u in z]", "for u in z[1:]]", "line 3: benim must return a list of 9"),
        ("return {", "return [0.5] or {", "line 6: benim_geri must return a dict"),
        ("benim_geri", "geri", "no partner benim_geri"),
    ],
)
def test_a_mistake_in_the_file_is_reported_with_its_line(mimari, tmp_path, eski, yeni, neden):
    (yol := tmp_path / "ek.py").write_text(KENDI.replace(eski, yeni))
    assert neden in mimari.hata("egit --ag duz:1:benim --ek", yol)


@pytest.mark.parametrize(
    "komut",
    ["egim --ag", "egit --tur 1 --ag", "kiyasla --tur 0", "tani --tur 1", "goster --tur 0 akis"],
)
def test_a_wrong_partner_is_never_silent(mimari, tmp_path, komut):
    (yol := tmp_path / "benim ekim.py").write_text(KENDI.replace("** 2", ""))
    durum, cikti, hata = mimari.calistir(f"{komut} duz:1:benim --ek", [yol])
    assert (durum, bool(cikti), hata.count("\n")) == (1, True, 1)
    assert (
        "backward pass disagrees" in hata
        and f"denetle duz:1:benim --ek {tirnakla(str(yol))}" in hata
    )
