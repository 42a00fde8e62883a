"""What only Windows shows. `.ci/surum` runs these under Wine."""

import ctypes
import shutil
import sys

import pytest
from yardim import KOK

from mimari.komut import rapor
from mimari.ortak import dil

pytestmark = pytest.mark.skipif(sys.platform != "win32", reason="needs Windows")


@pytest.mark.parametrize("kalip", ["{}", '"{}"', "'{}'"])
def test_a_reports_command_keeps_its_backslashes(tmp_path, kalip):
    yol = shutil.copy(KOK / "mimari/buyume/okuma/veriler/iris.csv", tmp_path / "notlar.csv")
    sonuc = rapor("buyume birim --tur 1 --tekrar 1 --testsiz --veri " + kalip.format(yol))
    assert sonuc.ayarlar["veri"] == [str(yol)] and "\\" in str(yol)


@pytest.mark.parametrize(("kimlik", "beklenen"), [(0x041F, "tr"), (0x0409, "en"), (0x0407, "en")])
def test_windows_own_language_counts_where_no_variable_is_set(monkeypatch, kimlik, beklenen):
    for ad in "LANGUAGE", "LC_ALL", "LC_MESSAGES", "LANG":
        monkeypatch.delenv(ad, raising=False)
    monkeypatch.setattr(ctypes.windll.kernel32, "GetUserDefaultUILanguage", lambda: kimlik)
    monkeypatch.setattr(dil, "_windows_dili", dil._windows_dili.__wrapped__)
    assert dil.dil() == beklenen
    monkeypatch.setenv("LANG", "en_GB")
    assert dil.dil() == "en"


def test_writing_over_an_open_file_names_it_and_loses_nothing(mimari, tmp_path):
    (yol := tmp_path / "sekil.svg").write_text("old")
    with yol.open():
        durum, _, hata = mimari.calistir("alan --derinlik 0 --svg", [yol])
    assert durum == 2 and hata == f"mimari: '{yol}': permission denied\n"
    assert [u.read_text() for u in tmp_path.iterdir()] == ["old"]
