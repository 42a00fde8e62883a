import subprocess
import sys
from contextlib import contextmanager

import pytest
from yardim import KOK


@contextmanager
def _sunulan(port=0):
    komut = [sys.executable, "-m", "mimari", "sayfa", "--acma", "--port", str(port)]
    with subprocess.Popen(komut, cwd=KOK, stdout=subprocess.PIPE, text=True) as surec:
        try:
            yield surec.stdout.readline().strip()
        finally:
            surec.terminate()


@pytest.fixture(scope="session")
def sunulan():
    """`with sunulan() as adres` runs `mimari sayfa`."""
    return _sunulan


@pytest.fixture(scope="session")
def sunucu():
    with _sunulan() as adres:
        yield adres
