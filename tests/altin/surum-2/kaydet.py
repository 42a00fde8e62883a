"""Wrote this folder, with release 66d329b on PYTHONPATH. It stands for what users have: never rerun
it on a later release."""

import contextlib
import importlib
import inspect
import io
import json
import os
import pickle
import re
import runpy
from pathlib import Path

import mimari
from mimari.buyume import Okuma, yukle
from mimari.komut import main, rapor
from mimari.sayfa import acilis
from mimari.sayfa.adres import Adres
from mimari.sayfa.cevap import cevapla

KOMUTLAR = ["", "alan", "egim", "egit", "kiyasla", "tani", "denetle", "goster", "alistirma"]
KOMUTLAR += ["sayfa", "buyume"]
KOMUTLAR += [f"buyume {ad}" for ad in ("seviye", "yaprak", "birim", "bolme", "duzlem")]
SOZCUKLER = "relu sizan tanh sigmoid norm he ozdes sifir dal=0.5 kanal=3 olcek=0,5 adım=0.2 tur=2"
BAGLANTILAR = [
    *(adres for adres, _, _ in acilis._sahneler()),
    f"derinlik=1&dil=tr&etiket=0&hucre=1.1.0.4&izgara={7 << 26:036x}&tur=2",
    "baslangic=3&derinlik=2&gorev=yakinlik&no=17&sag=atlamali:tanh:dal=0.1&sol=duz:he&tohum=5",
    "agac_turu=14&buyut=6&desen=halka&gorunum=agac&kural=kapi&nokta=-1.50:0.25:2,1.00:1.00:0",
]


def adlar():
    for ad in "uretec", "veri", "yigin", "egim", "egit", "gorev", "deney", "buyume", "komut":
        modul = importlib.import_module(f"mimari.{ad}")
        kaynak = inspect.getsource(modul)
        kendi = [a for a in vars(modul) if re.search(rf"(?m)^(def |class |(\w+, )*){a}\b", kaynak)]
        for a in ["yakinlik_izgarasi"] if ad == "gorev" else getattr(modul, "__all__", kendi):
            deger = getattr(modul, a)
            yield f"{ad}:{a}", parametreler(deger)
            if inspect.isclass(deger) and deger.__module__.startswith("mimari"):
                for y, yontem in inspect.getmembers(deger):
                    if not y.startswith("_"):
                        yield f"{ad}:{a}.{y}", parametreler(yontem)


def parametreler(deger):
    if not (callable(deger) and getattr(deger, "__module__", "").startswith("mimari")):
        return None
    imza = inspect.signature(deger).parameters.values()
    return [[p.name, p.kind.name, p.default is not p.empty] for p in imza]


def bayraklar():
    for komut in KOMUTLAR:
        with contextlib.redirect_stdout(io.StringIO()) as yardim, contextlib.suppress(SystemExit):
            main([*komut.split(), "--help"])
        yield komut, sorted(set(re.findall(r"\[(--?\w+)", yardim.getvalue())))


def sozcukler():
    for sozcuk in SOZCUKLER.split():
        tablolar = rapor(f"tani atlamali:2:{sozcuk} --tur 1").tablolar
        yield sozcuk, [katman["egim_son"] for katman in tablolar["katmanlar"]]


def baglantilar():
    """A scene is told by the commands that the page gives for it."""
    for adres in BAGLANTILAR:
        is_ = "agac" if Adres.oku(adres).gorunum == "agac" else "akis"
        cevap = json.loads(cevapla(json.dumps({"adres": adres, "isler": [is_]})))[is_]
        yield adres, {"komutlar": cevap["komutlar"], "yananlar": cevap.get("yananlar")}


os.chdir(Path(__file__).resolve().parent)
for islev in adlar, bayraklar, sozcukler, baglantilar:
    satirlar = ",\n".join(f" {json.dumps(k)}: {json.dumps(v)}" for k, v in islev())
    Path(f"{islev.__name__}.json").write_text(f"{{\n{satirlar}\n}}\n")

rapor("alistirma --yaz bos-odev.txt --dil tr")
sinamalar = Path(mimari.__file__).parents[1] / "tests" / "deney" / "test_alistirmalar.py"
Path("odev.txt").write_text(runpy.run_path(str(sinamalar))["COZUM"])
Path("izgara.txt").write_text(f"{rapor('goster izgara --no 3')}\n")
Path("meyve.csv").write_text("no;renk;boy;meyve\n1;al;1.200,5;elma\n2;;3;muz\n3;mor;;elma\n")
Path("kume.pickle").write_bytes(pickle.dumps(yukle("meyve.csv", Okuma(atla=["no"])), 4))
