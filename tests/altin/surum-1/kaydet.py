"""Wrote this folder, with release ee9e39b on PYTHONPATH. It stands for what users have: never rerun
it on a later release."""

import argparse
import importlib
import inspect
import json
import pickle
from pathlib import Path

from mimari.buyume import BuyuyenAg, OmniAgac, YumusakAgac, yukle
from mimari.komut import _ayristirici

KLASOR = Path(__file__).resolve().parent


def adlar():
    """Each public name, with its parameters and those of its methods."""
    for ad in "uretec", "veri", "yigin", "egim", "egit", "gorev", "deney", "buyume", "komut":
        modul = importlib.import_module(f"mimari.{ad}")
        atananlar = [s.split()[0] for s in inspect.getsource(modul).splitlines() if " = " in s]
        kendi = [
            a
            for a, deger in vars(modul).items()
            if getattr(deger, "__module__", 0) == modul.__name__ or a in atananlar or a.isupper()
        ]
        for a in ["yakinlik_izgarasi"] if ad == "gorev" else getattr(modul, "__all__", kendi):
            deger = getattr(modul, a)
            yield f"{ad}:{a}", parametreler(deger)
            if inspect.isclass(deger) and deger.__module__.startswith("mimari"):
                for y, yontem in inspect.getmembers(deger, inspect.isfunction):
                    if not y.startswith("_"):
                        yield f"{ad}:{a}.{y}", parametreler(yontem)


def parametreler(deger):
    if not getattr(deger, "__module__", "").startswith("mimari"):
        return None
    return [
        [p.name, p.kind.name, p.default is not p.empty]
        for p in inspect.signature(deger).parameters.values()
    ]


def bayraklar(ayristirici, komut=""):
    yield komut.strip(), [b for eylem in ayristirici._actions for b in eylem.option_strings]
    for eylem in ayristirici._actions:
        if isinstance(eylem, argparse._SubParsersAction):
            for ad, alt in eylem.choices.items():
                yield from bayraklar(alt, f"{komut} {ad}")


def modeller():
    iris, wine = yukle("iris"), yukle("wine")
    halka = [[(i * 37 % 41 - 20) / 10, (i * 23 % 43 - 21) / 10] for i in range(150)]
    for ad, model, x, y in [
        ("agac", YumusakAgac(buyume="yaprak", derinlik=3, tur=30), iris.x, iris.y),
        ("ag", BuyuyenAg(tur=20), wine.x, wine.y),
        ("omni", OmniAgac(), iris.x, iris.y),
        ("omni-mlp", OmniAgac(derinlik=1), halka, [a * b > 0 for a, b in halka]),
    ]:
        (KLASOR / f"{ad}.pickle").write_bytes(pickle.dumps(model.fit(x, y), 4))
        x = x[::15]
        yield ad, {"x": x, "p": model.predict_proba(x), "y": model.predict(x), "metin": str(model)}


for ad, icerik in (
    ("adlar", adlar()),
    ("bayraklar", bayraklar(_ayristirici())),
    ("modeller", modeller()),
):
    satirlar = ",\n".join(f" {json.dumps(k)}: {json.dumps(v)}" for k, v in icerik)
    (KLASOR / f"{ad}.json").write_text(f"{{\n{satirlar}\n}}\n")
