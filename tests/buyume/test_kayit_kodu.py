"""A record knows the code that made it."""

import json

from teslimler import COZUM, yaz
from yardim import kopya, python, surec

from mimari.buyume import Protokol, calis, kurallar, yukle
from mimari.buyume.calisma import kayit, protokol

KOMUT = "buyume seviye --veri iris --kol oynatma --derinlik 2 --tur 60 --tekrar 1 --bicim json"
GURULTU = "gurultu, yaprak.oynatma)"


def test_edited_code_never_gets_anothers_results_and_a_comment_is_no_edit(tmp_path):
    def calistir(ad, yeni):
        kok = kopya(tmp_path / ad, **{"buyume/kurallar": (GURULTU, yeni)})
        cikti = python("-m", "mimari", *KOMUT.split(), "--kayit", tmp_path / "kayit", cwd=kok)
        tablolar = json.loads(cikti)["tablolar"]
        kayitlar = len(list((tmp_path / "kayit").iterdir()))
        return tablolar["kollar"][0]["dogruluk"] > 0.7, tablolar["yoklama"][0]["tani"], kayitlar

    assert calistir("a", GURULTU) == (True, "saglam", 5)
    assert calistir("b", "gurultu, 0.0)") == (False, "olu", 10)
    assert calistir("c", "gurultu, 0.0)  # the same edit") == (False, "olu", 10)
    assert calistir("d", f"{GURULTU}  # a note") == (True, "saglam", 5 + 5)


def kayit_sayisi(klasor):
    calis("seviye", [yukle("iris")], ["ayna"], Protokol(tekrar=1), kayit=klasor, tur=4)
    return len(list(klasor.iterdir()))


def test_nothing_is_recorded_where_the_running_code_is_not_known(tmp_path, monkeypatch):
    with monkeypatch.context() as yama:  # the files were edited after they were imported
        yama.setattr(kayit, "_YUKLENEN", (b"eski = 1",))
        assert kayit_sayisi(tmp_path) == 0
    with monkeypatch.context() as yama:  # a worker has other code
        yama.setattr(protokol, "kodun_izi", lambda: "baska")
        assert kayit_sayisi(tmp_path) == 0
    with monkeypatch.context() as yama:  # a notebook has replaced the rule
        benim = kurallar.KURALLAR["ayna"]._replace(islev=lambda yaprak: kurallar.tam(yaprak))
        yama.setitem(kurallar.KURALLAR, "ayna", benim)
        assert kayit_sayisi(tmp_path) == 0
    assert kayit_sayisi(tmp_path) == 5


def test_with_only_compiled_files_all_works_but_records(tmp_path):
    paket = kopya(tmp_path) / "mimari"
    python("-m", "compileall", "-qb", paket)
    for yol in paket.rglob("*.py"):
        yol.unlink()
    komut = ["-m", "mimari", "buyume", "birim", "--veri", "iris", "--tur", 1, "--tekrar", 1]
    assert b"artik" in python(*komut, cwd=tmp_path)
    odev = yaz(tmp_path, {"ali/odev.py": COZUM})
    assert python("-m", "mimari", "alistirma", odev, cwd=tmp_path).startswith(b"9 of 9")
    durum, _, hata = surec(*komut, "--kayit", "kayit", cwd=tmp_path)
    assert durum == 2 and "records need mimari's source" in hata
    assert not (tmp_path / "kayit").exists()
