"""The worker: it starts no worker, leaves nothing running, and does not feel the machine's load."""

import os
import signal
import subprocess
import sys
import time
from pathlib import Path

import pytest
from teslimler import COZUM, ILK, YANITLAR, defter, degistir, yaz
from yardim import KOK, klasoru_kopyala, surec

from mimari.komut import rapor

linux = pytest.mark.skipif(sys.platform != "linux", reason="it reads /proc")
# It notes its own process, and those of two that it starts. One of them leaves its group.
COCUKLU = """\
import os, subprocess, sys
uyu = [sys.executable, "-c", "import time; print(flush=True); time.sleep(120)"]
cocuklar = [subprocess.Popen(uyu, stdout=-1, start_new_session=ayri) for ayri in (False, True)]
basladilar = [cocuk.pid for cocuk in cocuklar if cocuk.stdout.readline()]
open(IZ + ".tmp", "w").write(" ".join(map(str, [os.getpid(), *basladilar])))
os.replace(IZ + ".tmp", IZ)
"""


@pytest.fixture
def izli(tmp_path):
    """A line of code that names a file outside the temporary copy."""
    return f"IZ = {str(tmp_path / 'iz')!r}\n"


def bekle(kosul):
    for _ in range(3000):
        if kosul():
            return
        time.sleep(0.02)
    pytest.fail("it never happened")


def bitti(pid):
    try:
        return ") Z" in Path("/proc", pid, "stat").read_text()
    except OSError:
        return True


def baslat(*argumanlar):
    komut = [sys.executable, "-m", "mimari", *map(str, argumanlar)]
    return subprocess.Popen(komut, cwd=KOK, stdout=subprocess.PIPE, text=True)


@pytest.mark.parametrize(
    "cagri",
    [
        "from mimari.komut import rapor; rapor('alistirma odev.ipynb')",
        "import subprocess as s, sys; s.run([sys.executable, '-m', 'mimari', 'alistirma', '.'])",
    ],
)
def test_a_notebook_that_marks_itself_is_run_once(tmp_path, monkeypatch, izli, cagri):
    monkeypatch.setenv("PYTHONPATH", str(KOK))
    frenli = f"{izli}open(IZ, 'a').write('x')\nif len(open(IZ).read()) < 4:\n    {cagri}"
    yol = yaz(tmp_path, {"odev.ipynb": defter(*YANITLAR, frenli)})
    assert rapor(["alistirma", yol]).durum == 0
    # A new Python that starts slowly may be given up on, and the notebook then starts again.
    assert (tmp_path / "iz").read_text() in ("x", "xx")


@linux
def test_nothing_that_a_worker_started_outlives_the_command(tmp_path, izli):
    assert rapor(["alistirma", yaz(tmp_path, {"odev.py": izli + COCUKLU + COZUM})]).durum == 0
    bekle(lambda: all(map(bitti, (tmp_path / "iz").read_text().split())))


@linux
@pytest.mark.parametrize("sinyal", ["SIGINT", "SIGKILL"])
def test_nor_when_the_command_is_stopped(tmp_path, tmp_path_factory, monkeypatch, izli, sinyal):
    monkeypatch.setenv("TMPDIR", str(gecici := tmp_path_factory.mktemp("gecici")))
    kod = izli + COCUKLU + "import time\nelu = time.sleep(120)"
    with baslat("alistirma", yaz(tmp_path, {"odev.py": kod})) as komut:
        bekle((tmp_path / "iz").exists)
        assert any(gecici.iterdir())
        os.kill(komut.pid, getattr(signal, sinyal))
    assert sinyal == "SIGKILL" or komut.returncode == 130
    bekle(lambda: all(map(bitti, (tmp_path / "iz").read_text().split())))
    assert not any(gecici.iterdir())


@linux
def test_a_pause_in_the_middle_of_a_function_changes_no_verdict(tmp_path, izli):
    """The function stops its own process once, for longer than any limit on it."""
    dur = "    if not os.path.exists(IZ):\n        open(IZ, 'w').write(str(os.getpid()))\n"
    dur += "        os.kill(os.getpid(), signal.SIGSTOP)\n"
    kod = f"import os, signal\n{izli}" + degistir(
        ILK, "def izgara(no):\n", f"def izgara(no):\n{dur}"
    )
    iz = tmp_path / "iz"
    with baslat("ayikla", yaz(tmp_path, {"kopya.py": kod})) as komut:
        bekle(lambda: iz.exists() and iz.read_text())
        time.sleep(8)
        os.kill(int(iz.read_text()), signal.SIGCONT)
        assert "agrees with the lesson" in komut.stdout.readline()


def test_the_standard_library_comes_before_the_folder_that_holds_us(tmp_path):
    klasoru_kopyala(KOK / "mimari", tmp_path / "paketler" / "mimari")
    yaz(tmp_path, {"paketler/colorsys.py": "raise ImportError"})
    yol = yaz(
        tmp_path,
        {"is/odev.py": "import colorsys\n" + degistir(COZUM, "+ 6", "+ 18 * colorsys.ONE_THIRD")},
    )
    kod = "import sys; sys.path.append('paketler'); from mimari.komut import main; sys.exit(main())"
    assert surec("-S", "-c", kod, "alistirma", yol, cwd=tmp_path)[0] == 0
