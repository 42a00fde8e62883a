import os
import shlex
import signal
import subprocess
import sys
import time
from contextlib import contextmanager

import pytest
from yardim import KOK, python
from yardim import surec as ayri_surec

from mimari import __version__
from mimari.komut import main, rapor

posix = pytest.mark.skipif(os.name != "posix", reason="uses process groups and terminals")


@pytest.mark.parametrize(
    ("komut", "neden"),
    [
        ("alan --derinlik -1", "derinlik"),
        ("egim --derinlik 0 100000", "derinlik"),
        ("egit --tur -1", "tur"),
        ("egit --tur 1000000000", "tur"),
        ("egit --tur 2.5", "--tur"),
        ("egit --adim nan", "adim"),
        ("egit --adim inf", "adim"),
        ("egim --olcek -1", "olcek"),
        ("egit --kosum 0", "kosum"),
        ("egit --surec 0", "surec"),
        ("egit --surec 100000", "surec"),
        ("egit --ag atlamli:2", "atlamli:2"),
        ("egit --ag duz:-1", "derinlik"),
        ("egit --gorev x", "--gorev"),
        ("--tohum " + "9" * 400, "tohum"),
        ("--bicim xml", "--bicim"),
        ("egtim", "egtim"),
        ("egim --svg x.png", ".svg"),
        ("--dil de", "--dil"),
        ("goster --izgara yok.txt", "no such file"),
        ("goster --izgara README.md", "line 1"),
        ("tani duz:1 --ek yok.py", "no such file"),
        ("alistirma", "--yaz"),
        ("alistirma yok.py", "no such file"),
        ("alistirma --yaz README.md", "already exists"),
        ("egit --kosum 9999 --cikti README.md", "already exists"),
        ("egit --kosum 9999 --cikti yok/a.csv", "folder"),
        ("egit --kosum 9999 --bicim excel --cikti n.XLSX", "use --bicim excel --cikti n.csv"),
        ("egit --kosum 9999 --cikti notlar.csv", "use --bicim csv|excel"),
        ("egit --kosum 9999 --bicim csv --cikti a.json", "use --bicim json"),
        ("egit --kosum 9999 --cikti a.svg --svg a.svg", "another flag's"),
        ("sayfa --port 70000", "port"),
        ("sayfa --yaz site", "--pyodide"),
        ("sayfa --yaz site --pyodide README.md", "npm pack"),
        ("buyume duzlem --nokta=1:9:0", "y must be"),
        ("buyume duzlem --desen bos", "two classes"),
        ("tani", "NET"),
        ("denetle duz:65", "derinlik"),
        ("goster --no 200", "no must be a whole number from 0 to 199"),
        ("egim --svg yok/a.svg", "folder"),
        ("egim --svg .", "ordinary file"),
        ("egim --svg sekil", ".svg"),
        ("buyume", "STUDY"),
        ("buyume seviye --veri irs", "irs"),
        ("buyume seviye --veri .", "'.'"),
        ("buyume seviye --veri iris iris", "more than once"),
        ("buyume seviye --hedef class", "CSV file"),
        ("buyume seviye --kol oynat", "oynat"),
        ("buyume seviye --kol oynatma:x", "number"),
        ("buyume seviye --kol oynatma:nan", "oynatma"),
        ("buyume seviye --derinlik 40", "derinlik"),
        ("buyume yaprak --tekrar 0", "tekrar"),
        ("buyume birim --kol tam", "rastgele"),
        ("buyume bolme --tur 0", "tur"),
    ],
)
def test_bad_input_gets_one_line_that_names_it(mimari, komut, neden):
    assert neden in mimari.hata(komut)


@pytest.mark.parametrize("ad", ["rapor.ipynb", "a.docx", "a.xlsx", "a.svg.txt"])
def test_a_figure_never_takes_the_place_of_another_kind_of_file(mimari, tmp_path, ad):
    (tmp_path / ad).write_text("mine")
    assert "end its name in .svg" in mimari.hata("alan --svg", tmp_path / ad)
    assert (tmp_path / ad).read_text() == "mine"


@pytest.mark.parametrize("komut", ["tani duz:1 --ek", "goster --izgara", "buyume birim --veri"])
@pytest.mark.parametrize("yol", ["yok.py", "."])
def test_a_report_raises_only_the_promised_error(komut, yol):
    with pytest.raises(ValueError, match=yol):
        rapor(f"{komut} {yol}")


@pytest.mark.parametrize("bicim", ["metin", "md", "csv", "excel", "json"])
def test_cikti_holds_the_bytes_that_would_have_been_printed(mimari, tmp_path, bicim):
    komut = f"kiyasla düz:0 duz:1 --kosum 2 --tur 0 --dil tr --bicim {bicim}"
    assert mimari(komut, "--cikti", tmp_path / "a") == ""
    rapor([*komut.split(), "--cikti", tmp_path / "b"])
    assert (tmp_path / "a").read_bytes() == (tmp_path / "b").read_bytes() == mimari(komut).encode()


def test_cikti_keeps_a_file_that_appears_during_the_work(mimari, tmp_path):
    kod = f"open({str(tmp_path / 'a')!r}, 'w').write('mine')"
    (tmp_path / "ek.py").write_text(kod)
    hata = mimari.hata("egim --ag duz:0:tanh --ek", tmp_path / "ek.py", "--cikti", tmp_path / "a")
    assert "already exists" in hata and (tmp_path / "a").read_text() == "mine"


def test_main_runs_with_no_stderr(capsys, monkeypatch):
    monkeypatch.setattr(sys, "stderr", None)
    assert (main(["egit", "--tur", "-1"]), capsys.readouterr().out) == (2, "")
    assert main(["egit", "--tur", "0", "--surec", "1"]) == 0 and "taban" in capsys.readouterr().out


def test_version():
    assert python("-m", "mimari", "--version").decode().split() == ["mimari", __version__]


def test_importing_prints_nothing_and_needs_no_library():
    assert python("-S", "-c", "import mimari.komut, mimari.buyume, mimari.deney") == b""


@pytest.mark.parametrize(
    "komut", ["kiyasla duz:0 atlamali:1 --kosum 4 --tur 2", "buyume birim --tur 6 --tekrar 1"]
)
def test_any_number_of_workers_gives_the_same_numbers(komut):
    ciktilar = {
        python("-m", "mimari", *komut.split(), "--bicim", "json", "--surec", n) for n in (1, 2, 7)
    }
    assert len(ciktilar) == 1


def test_a_library_call_needs_no_main_guard(tmp_path):
    betik = tmp_path / "betik.py"
    betik.write_text(
        "import multiprocessing\n"
        "from mimari.buyume import calis, yukle\n"
        "multiprocessing.set_start_method('spawn')\n"
        "print(len(calis('birim', [yukle('iris')], ['artik'], tur=1)))\n"
    )
    assert python(betik, PYTHONPATH=str(KOK)).split() == [b"1"]


@pytest.mark.parametrize(
    "komut",
    ["-h", "tani -h", "buyume seviye -h", "alan --olc", "goster akis --tur 0", "goster alan"],
)
def test_a_turkish_windows_console_shows_everything(komut):
    cikti = python("-m", "mimari", *komut.split(), PYTHONIOENCODING="cp1254")
    assert cikti.isascii() and b"\\" not in cikti


@pytest.mark.parametrize("hazirlik", ["", "sys.modules['multiprocessing.synchronize'] = None"])
def test_redirected_output_is_utf8_with_lf_and_needs_no_semaphores(tmp_path, hazirlik):
    program = f"""
import sys
{hazirlik}
sys.stdout.reconfigure(encoding="cp1252", newline="\\r\\n")
from mimari.komut import main
main("kiyasla düz:0:sızan --kosum 2 --tur 0 --surec 2 --bicim csv".split())
"""
    cikti = python("-c", program)
    assert "düz:0:sızan".encode() in cikti and b"\r" not in cikti


def test_a_script_with_no_main_guard_gets_one_line(tmp_path):
    betik = tmp_path / "betik.py"
    betik.write_text(
        "import multiprocessing, sys\n"
        "from mimari.komut import main\n"
        "multiprocessing.set_start_method('spawn', force=True)\n"
        "sys.exit(main('egit --tur 0 --surec 2'.split()))\n"
    )
    durum, cikti, hata = ayri_surec(betik, PYTHONPATH=str(KOK))
    assert (durum, cikti, hata.count("\n")) == (2, b"", 1) and "__main__" in hata


def test_an_old_python_gets_one_line():
    durum, _, hata = ayri_surec("-c", "import sys; sys.version_info = (3, 9); import mimari")
    assert (durum, hata.count("\n")) == (2, 1) and "3.10 or later" in hata


def test_running_out_of_memory_gets_one_line(mimari, monkeypatch):
    monkeypatch.setattr("mimari.buyume.okuma.ilk_dosya.kodla", lambda *_: bytes(2**62))
    assert "out of memory" in mimari.hata("buyume birim")


def test_a_zipapp_has_everything(tmp_path):
    tek = tmp_path / "mimari.pyz"
    python("scripts/tek_dosya.py", tek)
    for komut, beklenen in [
        ("egit --ag duz:0 --surec 2", "0.7850"),
        ("buyume birim --tur 1 --tekrar 1 --dil tr", "iris okundu"),
        ("alistirma --yaz a.py", "a.py"),
        ("alistirma a.py", "not written yet"),
        ("egit --tur -1", ""),
    ]:
        durum, cikti, _ = ayri_surec("-S", tek, *komut.split(), cwd=tmp_path)
        assert beklenen in cikti.decode()
        assert durum == {"alistirma a.py": 1, "egit --tur -1": 2}.get(komut, 0)
    kod = "from mimari.sayfa.acilis import dosyalar; print('ana.js' in dosyalar(), end='')"
    assert python("-S", "-c", kod, cwd=tmp_path, PYTHONPATH=str(tek)) == b"True"


@contextmanager
def baslat(*argumanlar, **akislar):
    akislar = {"stdout": subprocess.PIPE, "stderr": subprocess.PIPE} | akislar
    komut = [sys.executable, "-m", "mimari", *map(str, argumanlar)]
    with subprocess.Popen(komut, cwd=KOK, start_new_session=True, **akislar) as surec:
        try:
            yield surec
        except BaseException:  # a command that hangs must fail its test, not stop the suite
            surec.kill()
            raise


def test_a_closed_pipe_is_no_error():
    with baslat("--surec", 2) as surec:
        assert surec.stdout.readline().startswith(b"sinamada")  # before the training is done
        surec.stdout.close()
        assert (surec.stderr.read(), surec.wait()) == (b"", 141)


@posix
@pytest.mark.parametrize(
    "komut", ["egit --kosum 500", "buyume birim --veri digits --tur 1 --tekrar 99"]
)
def test_progress_shows_on_a_terminal_and_ctrl_c_leaves_nothing(komut):
    ana, terminal = os.openpty()
    with baslat(*komut.split(), "--surec", 2, stderr=terminal) as surec:
        gorulen = b""
        while gorulen.count(b"left") < 4:
            gorulen += os.read(ana, 1000)
        os.killpg(surec.pid, signal.SIGINT)
        assert surec.communicate(timeout=60)[0] == b""  # ends once every worker has let go of it
    assert surec.returncode == 130
    os.write(terminal, b"son")
    while not gorulen.endswith(b"son"):
        gorulen += os.read(ana, 1000)
    assert b"\n" not in gorulen
    os.close(ana), os.close(terminal)


@pytest.mark.parametrize("son", ["raise KeyboardInterrupt", "isci.kill(); son_is.result()"])
def test_the_pool_ends_while_a_job_is_stuck_in_its_pipe(son):
    program = f"""
import multiprocessing, time
from concurrent.futures import BrokenExecutor
from mimari.komut.surecler import isciler
try:
    with isciler(2) as havuz:
        havuz.submit(time.sleep, 600), havuz.submit(time.sleep, 600)
        son_is = havuz.submit(len, bytes(10**6))
        while not son_is.running():
            time.sleep(0.01)
        # A job is running before it is written, and on Windows CPython itself can hang or print
        # a traceback if a worker dies just as the write begins.
        time.sleep(1)
        isci = multiprocessing.active_children()[0]
        {son}
except (KeyboardInterrupt, BrokenExecutor):
    print(len(multiprocessing.active_children()))
"""
    assert python("-c", program).strip() == b"0"


@posix
def test_a_killed_study_goes_on_and_prints_what_an_unbroken_one_does(tmp_path):
    komut = shlex.split("buyume seviye --veri iris --tur 24 --tekrar 1 --surec 2 --bicim json")
    with baslat(*komut, "--kayit", tmp_path) as surec:
        while len(list(tmp_path.glob("*.json"))) < 10 and surec.poll() is None:
            time.sleep(0.005)
        surec.kill()
        assert surec.communicate(timeout=60)[0] == b""  # the workers follow their parent
    assert 10 <= len(list(tmp_path.glob("*.json"))) < 60
    assert python("-m", "mimari", *komut, "--kayit", tmp_path) == python("-m", "mimari", *komut)
