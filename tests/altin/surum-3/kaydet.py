"""Wrote this folder, with release 2f2f114 on PYTHONPATH. It stands for what users have: never rerun
it on a later release."""

import contextlib
import importlib
import inspect
import io
import json
import os
import pickle
import re
from pathlib import Path
from urllib.parse import parse_qsl

from mimari.buyume import BuyuyenAg, Okuma, OmniAgac, YumusakAgac, yukle
from mimari.komut import main, rapor
from mimari.sayfa.cevap import cevapla

KOMUTLAR = ["", "alan", "egim", "egit", "kiyasla", "tani", "denetle", "goster", "ayikla"]
KOMUTLAR += ["alistirma", "sayfa", "buyume"]
KOMUTLAR += [f"buyume {ad}" for ad in ("seviye", "yaprak", "birim", "bolme", "duzlem")]
RAPORLAR = [
    "alan --olc --derinlik 1",
    "egim --derinlik 1",
    "egim --ag duz:1",
    "egit --ag duz:0 --tur 1",
    "kiyasla duz:0 duz:1 --kosum 2 --tur 1",
    "tani duz:1 --tur 1",
    "denetle duz:0",
    "denetle atlamali:1:odev --ek odev.ipynb",
    "alistirma odev.ipynb",
    "alistirma odev.ipynb --ozet",
    "ayikla kopya.txt",
    "buyume seviye --tur 2 --tekrar 1",
    "buyume duzlem --tur 2",
]
BAGLANTILAR = [
    "",
    "derinlik=2&baslangic=12&tur=25",
    "gorev=yakinlik&derinlik=1&no=7&tur=1",
    f"derinlik=1&etiket=0&hucre=1.1.0.4&izgara={7 << 26:036x}&tur=2",
    "derinlik=2&sag=atlamali:tanh:dal=0.1&sol=duz:he:adim=0.01&tohum=5",
    "gorunum=agac",
    "agac_turu=14&buyut=0,6&desen=halka&gorunum=agac&kural=kapi&nokta=-1.50:0.25:2&tohum=9",
]
KAYITLAR = ["seviye --kol ayna", "birim --kol artik", "bolme --kol dogruluk"]
COZUMLER = [
    "%matplotlib inline\nimport math",
    "def kayip_geri(olasilik, etiket):\n    return olasilik - etiket",
    "def elu(z):\n    return [u if u > 0 else math.exp(u) - 1 for u in z]",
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
                for y, yontem in inspect.getmembers(deger, inspect.isfunction):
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


def anahtarlar():
    for komut in RAPORLAR:
        tablolar = rapor(komut).tablolar
        yield komut, {ad: list(satirlar[0]) for ad, satirlar in tablolar.items() if satirlar}


def baglantilar():
    """A scene is told by the commands that the page gives for it."""
    for adres in BAGLANTILAR:
        is_ = "agac" if "gorunum=agac" in adres else "akis"
        cevap = json.loads(cevapla(json.dumps({"adres": dict(parse_qsl(adres)), "isler": [is_]})))
        yield adres, {"komutlar": cevap[is_]["komutlar"], "yananlar": cevap[is_].get("yananlar")}


def modeller():
    iris = yukle("iris")
    x = iris.x[::15]
    for ad, model in [
        ("agac", YumusakAgac(buyume="seviye", kural="ayna", derinlik=2, tur=10)),
        ("ag", BuyuyenAg(tur=10)),
        ("omni", OmniAgac(derinlik=2, tur=5)),
    ]:
        Path(f"{ad}.pickle").write_bytes(pickle.dumps(model.fit(iris.x, iris.y), 4))
        yield ad, {"x": x, "p": model.predict_proba(x), "y": model.predict(x), "metin": str(model)}


os.chdir(Path(__file__).resolve().parent)
bos = {"cell_type": "code", "metadata": {}, "outputs": [], "execution_count": None}
hucreler = [bos | {"source": kod} for kod in COZUMLER]
defter = {"cells": hucreler, "metadata": {}, "nbformat": 4, "nbformat_minor": 4}
Path("odev.ipynb").write_text(json.dumps(defter) + "\n")
Path("kopya.txt").write_text("TOHUM, M32, BOY = 20260218, 2**32 - 1, 12\n")
for islev in adlar, bayraklar, anahtarlar, baglantilar, modeller:
    satirlar = ",\n".join(f" {json.dumps(k)}: {json.dumps(v)}" for k, v in islev())
    Path(f"{islev.__name__}.json").write_text(f"{{\n{satirlar}\n}}\n")

for calisma in KAYITLAR:
    rapor(f"buyume {calisma} --veri iris --tur 4 --tekrar 1 --kayit kayit")
Path("meyve.csv").write_text("no;renk;boy;meyve\n1;al;1.200,5;elma\n2;;3;muz\n3;mor;;elma\n")
Path("kume.pickle").write_bytes(pickle.dumps(yukle("meyve.csv", Okuma(atla=["no"])), 4))
