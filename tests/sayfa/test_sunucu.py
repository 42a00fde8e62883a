"""The local server's guards, and the static export."""

import gzip
import io
import json
import re
import tarfile
import zipfile
from http.client import HTTPConnection
from urllib.parse import urlsplit

import pytest
from teslimler import yaz

from mimari.sayfa.durgun import PYODIDE
from mimari.sayfa.sunucu import kur

ISTEK = json.dumps({"adres": {"derinlik": "1"}, "isler": ["akis"]})


def iste(sunucu, yontem, yol, govde=None, **basliklar):
    baglanti = HTTPConnection(urlsplit(sunucu).netloc, timeout=20)
    baglanti.request(yontem, yol, govde, {ad.replace("_", "-"): u for ad, u in basliklar.items()})
    with baglanti.getresponse() as cevap:
        return cevap.status, cevap.read()


def test_it_serves_the_page_and_answers_it(sunucu):
    assert urlsplit(sunucu).hostname == "127.0.0.1"
    assert b'data-indirilecek="0"' in iste(sunucu, "GET", "/")[1]
    _, cevap = iste(sunucu, "POST", "/istek", ISTEK, Origin=sunucu.rstrip("/"))
    assert json.loads(cevap)["akis"]["aglar"][1]["ad"] == "atlamali:1"


@pytest.mark.parametrize(
    "baslik", [{"Host": "baska.invalid"}, {"Origin": "http://baska.invalid"}, {"Origin": "null"}]
)
def test_another_site_is_refused(sunucu, baslik):
    assert iste(sunucu, "GET", "/", **baslik)[0] == 403
    assert iste(sunucu, "POST", "/istek", **baslik)[0] == 403


@pytest.mark.parametrize("yol", ["/README.md", "/../cevap.py", "/%2e%2e/cevap.py", "/web/ana.js"])
def test_only_the_pages_own_files_are_served(sunucu, yol):
    assert iste(sunucu, "GET", yol)[0] == 404


@pytest.mark.parametrize(
    ("boy", "durum"), [("8193", 413), ("9" * 5000, 413), ("-1", 411)], ids=lambda u: str(u)[:5]
)
def test_a_long_request_is_refused_unread(sunucu, boy, durum):
    assert iste(sunucu, "POST", "/istek", Content_Length=boy)[0] == durum


def test_a_port_in_use_is_one_line(sunucu, mimari):
    assert "in use" in mimari.hata(f"sayfa --acma --port {urlsplit(sunucu).port}")


def test_a_second_page_takes_another_port():
    with kur(0, 0, None) as ilk, kur(None, ilk.server_address[1], None) as ikinci:
        assert ikinci.adres != ilk.adres


@pytest.fixture
def paket(tmp_path):
    """A folder with the shape of the npm package."""
    (klasor := tmp_path / "package").mkdir()
    for ad in *PYODIDE.split(), "package.json":
        (klasor / ad).write_text('{"version": "1.2"}')
    return klasor


def test_a_folder_and_its_tarball_give_the_same_site(mimari, tmp_path, paket):
    with tarfile.open(tmp_path / "p.tgz", "w:gz") as arsiv:
        arsiv.add(paket, "package")
    siteler = []
    for site, kaynak in (tmp_path / "a", paket), (tmp_path / "b", tmp_path / "p.tgz"):
        for _ in range(2):  # it may write over itself
            mimari("sayfa --yaz", site, "--pyodide", kaynak)
        siteler.append({y.name: y.read_bytes() for y in site.rglob("*.*")})
    assert siteler[0] == siteler[1]
    assert b"Pyodide 1.2" in siteler[0]["NOTICE.txt"]
    kaynak = io.BytesIO(gzip.decompress(siteler[0]["mimari.zip.bin"]))
    assert "mimari/yigin.py" in zipfile.ZipFile(kaynak).namelist()


def test_two_exports_share_no_address_but_the_way_in(mimari, tmp_path, paket):
    site, adresler = tmp_path / "site", []
    for surum in "12":
        (paket / "pyodide.mjs").write_text(surum)
        mimari("sayfa --yaz", site, "--pyodide", paket)
        (site / "CNAME").write_text("the teacher's own")
        adresler.append({yol.relative_to(site).as_posix() for yol in site.rglob("*")})
        anilanlar = re.findall('(?:src|href)="(.*?)"', (site / "index.html").read_text("utf-8"))
        assert anilanlar and set(anilanlar) <= adresler[-1]
    assert adresler[0] & adresler[1] == {"index.html", "CNAME"}


def test_the_export_refuses_before_it_writes(mimari, tmp_path, paket):
    assert f"{paket} is in the way" in mimari.hata("sayfa --yaz", tmp_path, "--pyodide", paket)
    for yanlis in tmp_path, paket / "package.json", tmp_path / "yok":
        assert "npm pack" in mimari.hata("sayfa --yaz", tmp_path / "a", "--pyodide", yanlis)
    assert list(tmp_path.iterdir()) == [paket]


def test_a_folder_that_holds_only_git_takes_an_export(mimari, tmp_path, paket):
    yaz(tmp_path, {"site/.git/HEAD": "mine"})
    mimari("sayfa --yaz", tmp_path / "site", "--pyodide", paket)
    assert (tmp_path / "site/index.html").exists()
    assert (tmp_path / "site/.git/HEAD").read_text() == "mine"


def test_only_what_an_export_wrote_is_replaced(mimari, tmp_path, paket):
    site = tmp_path / "web"
    benimkiler = {"index.html": "mine", "pyodide/NOTICE.txt": "mine"}
    yaz(site, benimkiler | {"mimari-0123456789ab/ana.js": ""})
    assert "index.html is in the way" in mimari.hata("sayfa --yaz", site, "--pyodide", paket)
    assert [(site / ad).read_text() for ad in benimkiler] == ["mine"] * 2
    (site / "index.html").unlink()
    yaz(site, {"mimari-0123456789ab/notlarim.txt": "mine"})
    mimari("sayfa --yaz", site, "--pyodide", paket)
    assert [yol.name for yol in (site / "mimari-0123456789ab").iterdir()] == ["notlarim.txt"]
    assert (site / "pyodide" / "NOTICE.txt").read_text() == "mine"


def test_an_export_that_was_stopped_can_be_run_again(mimari, tmp_path, paket, monkeypatch):
    def dur(*_):
        raise KeyboardInterrupt

    with monkeypatch.context() as yama:
        yama.setattr("mimari.sayfa.durgun.butun_yaz", dur)
        assert mimari.calistir("sayfa --yaz", [tmp_path / "web", "--pyodide", paket])[0] == 130
    mimari("sayfa --yaz", tmp_path / "web", "--pyodide", paket)
    assert len(list((tmp_path / "web").iterdir())) == 2
