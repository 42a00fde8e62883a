"""The three tables, from real processes, against the printed ones."""

import pytest
from yardim import ALTIN, KOK, python

BETIKLER = ("gorme_alani", "ilk_katman_egimi", "derinlik_dogruluk")
BASLAT = """
import multiprocessing, sys
from mimari.komut import main
multiprocessing.set_start_method("spawn")
sys.exit(main(sys.argv[1:]))
"""


def altin(ad):
    return (ALTIN / f"{ad}.txt").read_text()


def metin(baytlar):
    return baytlar.decode().replace("\r\n", "\n")


@pytest.mark.parametrize("betik", BETIKLER)
def test_a_script_prints_its_table_from_a_bare_clone(betik, tmp_path):
    cikti = python("-S", KOK / "scripts" / f"{betik}.py", "--surec", 2, cwd=tmp_path)
    assert metin(cikti) == altin(betik)


def test_no_command_prints_all_three():
    assert metin(python("-m", "mimari", "--surec", 1)) == "\n".join(map(altin, BETIKLER))


def test_spawned_workers_print_the_same():
    assert metin(python("-c", BASLAT, "egit", "--surec", 2)) == altin("derinlik_dogruluk")


def test_another_seed_gives_what_the_lessons_listing_gave():
    cikti = metin(python("-m", "mimari", "--tohum", 7))
    assert cikti.replace("\n\n", "\n") == altin("tohum_7")


def test_a_ratio_over_zero_is_undefined(mimari):
    [satir] = mimari.tablolar("egim --baslangic 317 --derinlik 5")["egim"]
    assert (satir["duz"], satir["oran"]) == (0, None)
    assert "tanimsiz" in mimari("egim --baslangic 317 --derinlik 5")


@pytest.mark.parametrize(
    "ayar", ["--ag atlamali:32 --baslangic 19", "--ag duz:3 --olcek 1e200 --tur 0"]
)
def test_a_diverged_run_has_no_accuracy(mimari, ayar):
    [satir] = mimari.tablolar(f"egit {ayar} --kosum 1")["egit"]
    assert (satir["egitim"], satir["sinama"]) == (None, None)
    assert f"diverged in epoch {satir['iraksama_turu']}" in mimari(f"egit {ayar} --kosum 1")


def test_depth_64_runs(mimari):
    [satir] = mimari.tablolar("egit --ag duz:64 --kosum 1 --tur 1")["egit"]
    assert (satir["parametre"], satir["sinama"]) == (20 * 65 + 3, 0.585)


def test_the_lessons_modules_import_only_those_before_them():
    sira = ["uretec", "veri", "yigin", "egim", "egit"]
    for no, ad in enumerate(sira, 1):
        kod = f"import sys, mimari.{ad}; print(*[m[7:] for m in sys.modules if 'mimari.' in m])"
        assert set(python("-S", "-c", kod).decode().split()) == set(sira[:no])
