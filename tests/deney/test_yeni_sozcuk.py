"""A word that is added as docs/mimari.md says works everywhere, or is refused at import."""

import json

import pytest
from yardim import kopya, python, surec

ISLEVLER = """\
def yarim(z):
    return [u / 2 for u in z]


def yarim_geri(z, d_cikti):
    return {hucre: d / 2 for hucre, d in d_cikti.items()}


SOZCUKLER = {
"""
SAYFA = """\
import json
from mimari.sayfa.acilis import dosyalar
from mimari.sayfa.cevap import cevapla
assert b'"yeni"' in dosyalar()["acilis.json"]
adres = {"derinlik": 1, "sol": "duz:yeni", "hucre": "0.1.0.4", "tur": 1}
print(cevapla(json.dumps({"adres": adres, "isler": ["akis", "egitim", "dokum"]})))
"""


def ekle(klasor, girdi, ad="yeni"):
    yeni = f'{ISLEVLER}    "{ad}": Sozcuk({girdi}, "A new word."),\n'
    kopya(klasor, **{"deney/sozcukler": ("SOZCUKLER = {\n", yeni)})


@pytest.mark.parametrize("alan", ["etkinlik", "sonra"])
def test_a_step_without_a_formula_works_in_workers_and_on_the_page(tmp_path, alan):
    ekle(tmp_path, f'"{alan}", Basamak(yarim, yarim_geri)')
    for komut in "denetle atlamali:1:yeni", "kiyasla duz:1:yeni --kosum 2 --tur 1 --surec 2":
        assert b":1:yeni" in python("-m", "mimari", *komut.split(), cwd=tmp_path)
    secilen = json.loads(python("-c", SAYFA, cwd=tmp_path))["akis"]["secilen"]
    _, ifade, sonuc = secilen["ileri"][-1]
    assert float(sonuc) == pytest.approx(float(ifade.removeprefix("yeni(")[:-1]) / 2, rel=0.01)


@pytest.mark.parametrize(
    ("ad", "girdi", "neden"),
    [
        ("yeni", '"etkinlik", Basamak(lambda z: z, yarim_geri)', "top-level functions"),
        ("yeni", '"etkinlik", yarim', "must give a Basamak"),
        ("yeni", '"etkinlık", RELU', "must set one of"),
        ("yeni", '"cekirdek", [0.0] * 9', "must give a tuple"),
        ("yeni", '"cekirdek", (1.0,)', "nine weights"),
        ("yenı", '"etkinlik", RELU', "ASCII"),
    ],
)
def test_an_entry_that_would_fail_later_is_refused_at_import(tmp_path, ad, girdi, neden):
    ekle(tmp_path, girdi, ad)
    durum, _, hata = surec("-c", "import mimari.deney.sozcukler", cwd=tmp_path)
    assert durum == 1 and neden in hata.splitlines()[-1]
