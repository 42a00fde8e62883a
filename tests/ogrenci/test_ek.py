"""`--ek`, and the word `odev`."""

import json
import math
import pickle
import re
import sys
from concurrent.futures import ThreadPoolExecutor
from importlib import import_module

import pytest
import teslimler
from teslimler import COZUM, YANITLAR, defter, degistir
from yardim import KOK, SPAWN, python, surec

from mimari import egim, yigin
from mimari.deney.motor import motor_kur
from mimari.komut import rapor
from mimari.ogrenci.odev.ek import Ek
from mimari.ogrenci.odev.ornekler import ALISTIRMALAR


def yaz(klasor, metin, ad="odev.py"):
    return teslimler.yaz(klasor, {ad: metin})


def test_right_homework_trains_to_the_lessons_figure_and_wrong_homework_does_not(tmp_path):
    sessiz = COZUM.replace('print("debugging")', "")
    komut = ["-c", SPAWN, "egit", "--ag", "atlamali:5:odev", "--surec", "2", "--bicim", "json"]
    tablolar = json.loads(python(*komut, "--ek", yaz(tmp_path, sessiz)))["tablolar"]
    assert [s["sinama"] for s in tablolar["egit"]] == [0.815, 0.89]
    assert [s["calisan"] for s in tablolar["odev"]] == ["odev"] * 6
    yol = yaz(tmp_path, sessiz.replace("d_x[komsu] +=", "d_x[komsu] ="))
    sonuc = rapor(["kiyasla", "atlamali:5", "atlamali:5:odev", "--kosum", 1, "--ek", yol])
    bizim, onun = (s["ortalama"] for s in sonuc.tablolar["aglar"])
    assert (sonuc.durum, bizim) == (1, 0.815) and onun != bizim


@pytest.mark.parametrize("ad", list(ALISTIRMALAR)[1:7])
@pytest.mark.parametrize(
    "komut", ["egim --ag", "egit --tur 1 --ag", "tani --tur 0", "denetle", "goster --tur 0 akis"]
)
def test_each_step_runs_in_each_command_and_only_while_it_should(mimari, tmp_path, komut, ad):
    yalniz = COZUM.replace("def ", "def _").replace(", relu_geri(", ", _relu_geri(")
    yol = yaz(tmp_path, f"{yalniz}def {ad}(*u):\n    print('sizinki')\n    return _{ad}(*u)")
    asillar = dict(vars(egim)), dict(vars(yigin))
    durum, cikti, hata = mimari.calistir(f"{komut} atlamali:1:odev --bicim json --ek", [yol])
    assert [
        s["islev"] for s in json.loads(cikti)["tablolar"]["odev"] if s["calisan"] == "odev"
    ] == [ad]
    assert durum == 0 and hata.count("sizinki") > 1 and asillar == (vars(egim), vars(yigin))


def test_odev_refuses_what_it_cannot_do(mimari, tmp_path):
    mimari("alistirma --yaz", bos := tmp_path / "bos.py")
    assert "needs the homework" in mimari.hata("tani duz:1:odev")
    for sozcuk in "tanh", "norm", "dal=0.5", "elu":
        assert "for ReLU" in mimari.hata(f"tani atlamali:1:{sozcuk}:odev --ek", bos)
    assert "nothing in" in mimari.hata("denetle duz:1:odev --ek", bos)
    [uyari] = rapor(["egit", "--tur", 0, "--ag", "duz:1:odev", "--ek", bos]).uyarilar
    assert uyari.endswith("none of this net's steps is written yet")


def test_a_file_that_is_not_used_never_passes(mimari, tmp_path):
    yol = yaz(tmp_path, "def relu_geri(z, d): return d\nwhile True: pass")
    assert re.search("nothing in .* was used.*odev.*ayikla", mimari.hata("denetle duz:2 --ek", yol))
    durum, cikti, hata = mimari.calistir("egim --ek", [yol])
    assert (durum, cikti) == (0, mimari("egim")) and "nothing in" in hata
    yaz(tmp_path, "def sizan(z): return z\ndef sizan_gerii(z, d): return d")
    assert "sizan has no partner sizan_geri" in mimari.hata("tani duz:5:sizan --ek", yol)


def test_an_overflow_in_the_file_is_one_diverged_run(mimari, tmp_path):
    kod = "import math\ndef us(z): return [math.exp(u) for u in z]\n"
    kod += "def us_geri(z, d): return {h: u * math.exp(z[h]) for h, u in d.items()}"
    aglar = mimari.tablolar(
        "kiyasla duz:0 atlamali:9:he:us --kosum 2 --tur 1 --ek", yaz(tmp_path, kod)
    )["aglar"]
    assert [s["iraksayan"] for s in aglar] == [0, 2] and math.isfinite(aglar[0]["ortalama"])


@pytest.mark.parametrize("komut", ["egim --ag atlamali:12:he:alti", "denetle duz:1:alti"])
def test_the_spot_check_meets_large_values(mimari, tmp_path, komut):
    kod = "def alti(z): return [min(6, max(u, 0)) for u in z]\n"
    kod += "def alti_geri(z, d): return {h: u for h, u in d.items() if 0 < z[h]%s}"
    durum, cikti, hata = mimari.calistir(f"{komut} --ek", [yaz(tmp_path, kod % "")])
    assert durum == 1 and ("disagrees" in hata or "--olcek" in cikti)
    mimari(f"{komut} --ek", yaz(tmp_path, kod % " < 6"))


def test_an_edit_to_a_neighbour_of_the_file_is_seen(tmp_path):
    kod = "from komsu import K\ndef kat(z): return [K * u for u in z]\n"
    yol = yaz(tmp_path, kod + "def kat_geri(z, d): return {h: K * u for h, u in d.items()}")
    sonuclar = []
    for k in 1, 2, 1:
        yaz(tmp_path, f"K = {k}", "komsu.py")
        sonuclar.append(rapor(["egim", "--ag", "duz:0:kat", "--ek", yol]).tablolar)
    assert sonuclar[0] == sonuclar[2] != sonuclar[1]


def test_wrong_homework_in_one_thread_changes_no_run_in_another(tmp_path):
    """The homework stops in the middle of its run, while a plain net trains from start to end."""
    kod = "import sys\ndef kayip_geri(p, y):\n    sys.modules['ara'].bekle()\n    return y - p"
    yol = yaz(tmp_path, kod)
    duzler = []

    class Ara:
        cagri = 0

        def bekle(self):
            self.cagri += 1
            if self.cagri == 50:
                with ThreadPoolExecutor(1) as havuz:
                    duzler.append(havuz.submit(rapor, "egit --ag duz:0 --kosum 1").result())

    with pytest.MonkeyPatch.context() as yama:
        yama.setitem(sys.modules, "ara", Ara())
        yanlis = rapor(["egit", "--ag", "duz:0:odev", "--kosum", 1, "--ek", yol])
    [duz] = duzler
    assert (duz.durum, duz.tablolar["egit"][0]["sinama"]) == (0, 0.785)
    assert (yanlis.durum, yanlis.tablolar["egit"][0]["sinama"]) == (1, 0.415)


def test_the_lab_runs_a_net_only_through_its_own_motor():
    """Anything that took these from the five modules would leave the homework out, in silence."""
    for yol in [*(KOK / "mimari" / "deney").glob("*.py"), *(KOK / "mimari" / "komut").glob("*.py")]:
        adlar = vars(import_module(f"mimari.{yol.parent.name}.{yol.stem}"))
        assert not [ad for ad, deger in adlar.items() if any(deger is f for f in motor_kur())]


def test_loading_a_file_leaves_the_callers_modules_alone(tmp_path, monkeypatch):
    kod = "from __future__ import annotations\nimport dataclasses, benim_aracim\n"
    kod += "from paket.alt import K\n@dataclasses.dataclass\nclass A:\n    u: int\n"
    kod += "def kat(z): return [K * u for u in z]\n"
    kod += "def kat_geri(z, d): return {h: K * u for h, u in d.items()}"
    komsular = {"paket/alt.py": "from .sabit import K", "paket/sabit.py": "K = 2"}
    yol = teslimler.yaz(tmp_path, {"ek.py": kod, "benim_aracim.py": "class B: pass"} | komsular)
    monkeypatch.syspath_prepend(tmp_path)
    benim = import_module("benim_aracim")
    yollar = list(sys.path)
    sonuc = rapor(["egim", "--ag", "duz:0:kat", "--ek", yol])
    assert (sonuc.durum, sonuc.uyarilar) == (0, [])
    assert type(pickle.loads(pickle.dumps(benim.B()))) is benim.B
    assert sys.modules.pop("benim_aracim") is benim
    assert sys.path == yollar and not [
        ad for ad in sys.modules if ad.startswith(("paket", "_odev"))
    ]


def test_a_file_is_not_run_by_being_looked_at(tmp_path):
    assert Ek(str(yaz(tmp_path, f"open({str(tmp_path / 'iz')!r}, 'w')")))
    assert not (tmp_path / "iz").exists()


def test_a_notebook_that_trains_with_itself_ends(mimari, tmp_path):
    komut = ["egim", "--ag", "duz:1:odev", "--ek", str(tmp_path / "odev.ipynb")]
    hucre = f"from mimari.komut import rapor\nrapor({komut})"
    yaz(tmp_path, defter("pip install numpy", *YANITLAR, hucre), "odev.ipynb")
    sonuc = rapor(komut)
    assert sonuc.durum == 0 and "runs no command from inside it" in sonuc.uyarilar[-1]


def test_ours_never_stands_in_for_a_cell_that_failed(mimari, tmp_path):
    hucreler = [degistir(YANITLAR[3], "):", ")"), "def sizan(z)\n    return z"]
    yol = yaz(tmp_path, defter(*hucreler), "odev.ipynb")
    assert "cell 2, line 1: SyntaxError" in mimari.hata("tani duz:1:odev --ek", yol)
    assert "cell 3, line 1: SyntaxError" in mimari.hata("tani duz:1:sizan --ek", yol)


def test_however_the_file_prints_the_table_is_clean(tmp_path):
    kod = "import pprint\ndef ayni(z):\n    pprint.pprint(1)\n    return z\n"
    yol = yaz(tmp_path, kod + "def ayni_geri(z, d): return d")
    komut = ["-m", "mimari", "egim", "--ag", "duz:0:ayni", "--bicim", "json", "--ek", yol]
    durum, cikti, hata = surec(*komut, "--surec", 2)
    assert durum == 0 and json.loads(cikti)["tablolar"] and hata.split()[0] == "1"


AYNI = "def ayni(z): return z\ndef ayni_geri(z, d): return d\n"


@pytest.mark.parametrize(
    "dosyalar",
    [
        {"ek.py": f"{AYNI}sonuc = yok\nopen('sonuc.txt', 'w').write(sonuc)"},
        {"ek.py": f"{AYNI}if True:\n    import b\n    open('sonuc.txt', 'w')", "b.py": "yok"},
        {"ek.py": f"{AYNI}import b", "b.py": "yok\nopen('sonuc.txt', 'w')"},
        {"ek.ipynb": defter(AYNI, "sonuc = (", "open('sonuc.txt', 'w').write(sonuc)")},
        {"ek.ipynb": defter(AYNI, "%%writefile sonuc.txt\nbaska", "yok")},
    ],
    ids=range(5),
)
def test_it_stops_where_python_does_and_so_empties_no_file(tmp_path, monkeypatch, dosyalar):
    yol = teslimler.yaz(tmp_path, dosyalar | {"sonuc.txt": "notlarim"})
    monkeypatch.chdir(tmp_path)
    once = teslimler.icerikler(tmp_path)
    sonuc = rapor(["egim", "--ag", "duz:0:ayni", "--ek", yol])
    assert sonuc.durum == 0 and "Python stops there" in sonuc.uyarilar[0]
    assert teslimler.icerikler(tmp_path) == once


def test_a_function_below_the_stop_is_refused_and_never_replaced_by_ours(mimari, tmp_path):
    yol = yaz(tmp_path, f"yok\n{COZUM}{AYNI.replace('ayni', 'tanh')}")
    for ag in "duz:1:odev", "duz:1:tanh":
        assert "line 1: NameError" in mimari.hata(f"tani {ag} --ek", yol)


def test_it_is_run_once_whatever_the_number_of_workers(tmp_path):
    yaz(tmp_path, f"{AYNI}with open('gunluk.txt', 'a') as f: f.write('x')")
    komut = ["egit", "--ag", "duz:0:ayni", "--tur", 1, "--surec", 2, "--ek", "odev.py"]
    python("-c", SPAWN, *komut, cwd=tmp_path, PYTHONPATH=str(KOK))
    assert (tmp_path / "gunluk.txt").read_text() == "x"


def test_the_lessons_first_file_beside_it_is_the_one_that_it_imports(mimari, tmp_path):
    kod = "from mimari import K\nassert K == 2\n"
    yol = teslimler.yaz(tmp_path, {"ek.py": kod + AYNI, "mimari.py": "K = 2"})
    assert "evet" in mimari("denetle duz:0:ayni --ek", yol)
