import json
import os
import signal

import pytest
from hypothesis import settings
from katalog import katalogdakiler

from mimari.komut import main

os.environ["LANGUAGE"] = "en"
# A suite started in the background ignores Ctrl-C, and so would the commands that it starts.
signal.signal(signal.SIGINT, signal.default_int_handler)
settings.register_profile(
    "tohumlu", derandomize=True, deadline=None, max_examples=30, database=None
)
settings.load_profile("tohumlu")
KALIPLAR = [metin for cift in katalogdakiler().items() for metin in cift if "{" in metin]


class Komut:
    """The command line, run in this process with one worker."""

    def __init__(self, capsys):
        self.capsys = capsys

    def calistir(self, satir, ekler):
        durum = main(["--surec", "1", *satir.split(), *map(str, ekler)])
        cikti, hata = self.capsys.readouterr()
        dolmayanlar = [kalip for kalip in KALIPLAR if kalip in cikti or kalip in hata]
        assert not dolmayanlar, "a message was printed with its {fields} unfilled"
        return durum, cikti, hata

    def __call__(self, satir, *ekler):
        durum, cikti, hata = self.calistir(satir, ekler)
        assert (durum, hata) == (0, "")
        return cikti

    def tablolar(self, satir, *ekler):
        return json.loads(self(satir, *ekler, "--bicim", "json"))["tablolar"]

    def hata(self, satir, *ekler):
        durum, cikti, hata = self.calistir(satir, ekler)
        assert (durum, cikti, hata.count("\n")) == (2, "", 1)
        return hata


@pytest.fixture
def mimari(capsys):
    return Komut(capsys)
