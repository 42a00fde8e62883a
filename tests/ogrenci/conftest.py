import pytest
from teslimler import TABLOLAR, yaz

from mimari.komut import notlama, rapor


@pytest.fixture
def hazir_tablolar(monkeypatch):
    """The golden files stand in for the right tables, since the third takes seconds to train."""
    monkeypatch.setattr(notlama, "_dersin_tablosu", lambda _, ad: TABLOLAR[ad])


@pytest.fixture
def ayikla(tmp_path, hazir_tablolar):
    """The rows, and the text that the student sees, with the folder's name left out."""

    def ayikla(dosyalar, *bayraklar):
        yaz(tmp_path, dosyalar if isinstance(dosyalar, dict) else {"kopya.py": dosyalar})
        with pytest.MonkeyPatch.context() as yama:
            yama.chdir(tmp_path)
            sonuc = rapor(["ayikla", ".", *bayraklar])
        satirlar = sonuc.tablolar["ayiklama"]
        assert all(satir["gecti"] for satir in satirlar[:-1])
        assert sonuc.durum == (0 if satirlar[-1]["gecti"] else 1)
        return satirlar, "\n".join(sonuc.notlar["ayiklama"]).replace("./", "").replace(".\\", "")

    return ayikla
