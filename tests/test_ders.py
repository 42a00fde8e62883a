"""The three tables, from real processes, against the printed ones."""

import pytest
from yardim import ALTIN, KOK, SPAWN, kopya, python, surec

BETIKLER = ("gorme_alani", "ilk_katman_egimi", "derinlik_dogruluk")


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
    assert metin(python("-c", SPAWN, "egit", "--surec", 2)) == altin("derinlik_dogruluk")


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


def test_changing_relu_and_its_partner_is_enough(tmp_path):
    ileri, geri = (
        ("else 0.0 for u in z", "else 0.1 * u for u in z"),
        (
            "d for hucre, d in d_cikti.items() if z[hucre] > 0.0",
            "d if z[hucre] > 0.0 else 0.1 * d for hucre, d in d_cikti.items()",
        ),
    )
    ikisi = kopya(tmp_path / "ikisi", yigin=ileri, egim=geri)
    for ag in "duz:2", "atlamali:2":
        assert b"evet" in python("-m", "mimari", "denetle", ag, cwd=ikisi)
    durum, cikti, hata = surec("-m", "mimari", "egim", cwd=kopya(tmp_path / "biri", yigin=ileri))
    assert (durum, cikti.count(b"\n"), hata.count("\n")) == (1, 7, 1)
    assert "backward pass disagrees" in hata and "denetle" in hata


@pytest.mark.parametrize(
    ("eski", "yeni", "alanlar"),
    [
        ("BOY = 12", "BOY = 14", [25, 30, 36]),
        ("12  # the side of a grid\nHAVUZ = 4", "16\nHAVUZ = 3", [16, 20, 25]),
        ("HAVUZ = 4", "HAVUZ = 2", [9, 12, 16]),
    ],
)
def test_other_sizes_give_the_right_field(tmp_path, eski, yeni, alanlar):
    cikti = python(
        "-m", "mimari", "alan", "--olc", "--derinlik", 0, cwd=kopya(tmp_path, veri=(eski, yeni))
    )
    assert list(map(int, cikti.splitlines()[-2].split()[2:])) == alanlar
    assert b"evet" in python("-m", "mimari", "denetle", "atlamali:1", cwd=tmp_path)


def test_a_grid_too_small_for_yakinlik_is_refused(tmp_path):
    klasor = kopya(tmp_path, veri=("BOY = 12", "BOY = 8"))
    sonuc = surec("-m", "mimari", "egim", "--gorev", "yakinlik", cwd=klasor)
    assert sonuc == (2, b"", "mimari: yakinlik needs BOY to be 10 or more\n")
