"""Fill the figures in the README and the docs from the commands' JSON in docs/olcumler.

    python3 docs/doldur.py                        fill from the stored JSON
    python3 docs/doldur.py NAME… [--kayit DIR]    first run these measurements or pictures again

In a page, what stands between <!--name--> and <!--/--> is replaced by the figure of that name.
Run it from a folder that has the twenty OpenML sets as data/NAME.csv, if you measure those.
"""

import argparse
import json
import os
import re
import subprocess
import sys
from pathlib import Path
from statistics import fmean
from typing import Any

DOCS = Path(__file__).resolve().parent
MAKALE = json.loads((DOCS / "olcumler" / "makale.json").read_bytes())

Satir = dict[str, Any]

YIRMI = [f"data/{ad}.csv" for ad in MAKALE["openml"]]
SEKIZ = " ".join(["buyume yaprak --veri digits", *YIRMI[-7:]])
UC, KISA = "--veri iris wine digits", "--tekrar 1 --testsiz"
DORT_KOL = f"--kol sifirdan tam oynatma artik {KISA}"
OLCUMLER = {
    "kiyas": "kiyasla duz:0 duz:2 atlamali:2 duz:5 atlamali:5 --kosum 100",
    "yakinlik": "kiyasla duz:0 duz:1 atlamali:1 atlamali:2 --gorev yakinlik",
    "seviye": f"buyume seviye {UC} --kol sifirdan tam oynatma:0.05 oynatma oynatma:0.5 "
    "artik artik-kapi kapi ayna ikinci-derece",
    "yaprak": f"buyume yaprak {UC} --kol sifirdan sifirdan-ayirmali tekduze oynatma artik",
    "birim": f"buyume birim {UC}",
    "bolme": "buyume bolme --veri cancer digits",
    "yirmi": f"buyume seviye --veri {' '.join(YIRMI)} {DORT_KOL}",
    "dort": f"buyume seviye --veri iris wine cancer digits {DORT_KOL}",
    "sekiz": f"{SEKIZ} --kol sifirdan sifirdan-ayirmali tekduze oynatma {KISA}",
    "sekiz-tam": f"{SEKIZ} --kol oynatma --butce tam {KISA}",
}
RESIMLER = {
    "egim.svg": "egim",
    "akis.svg": "goster akis duz:2 --no 3 --tur 0",
    "kiyas.svg": OLCUMLER["kiyas"],
    "seviye.svg": "buyume seviye --veri iris",
    "birim.svg": "buyume birim --veri iris",
}


def olc(ad: str, kayit: str | None) -> None:
    komut = (OLCUMLER | RESIMLER)[ad].split()
    komut += ["--kayit", kayit] if kayit and komut[0] == "buyume" else []
    komut += ["--svg", str(DOCS / "resimler" / ad)] if ad in RESIMLER else ["--bicim", "json"]
    ortam = os.environ | {"PYTHONPATH": str(DOCS.parent)}
    cikti = subprocess.check_output([sys.executable, "-m", "mimari", *komut], env=ortam)
    if ad in OLCUMLER:
        (DOCS / "olcumler" / f"{ad}.json").write_bytes(cikti)


def satirlar(olcum: str, tablo: str = "kollar", **kosul: str) -> list[Satir]:
    """The rows of one stored table that have these values."""
    belge = json.loads((DOCS / "olcumler" / f"{olcum}.json").read_bytes())
    return [satir for satir in belge["tablolar"][tablo] if kosul.items() <= satir.items()]


def sutun(olcum: str, kol: str, anahtar: str = "dogruluk", tablo: str = "kollar") -> list[float]:
    """One arm's value on each data set."""
    return [satir[anahtar] for satir in satirlar(olcum, tablo, kol=kol)]


def farklar(olcum: str, a: str, b: str) -> list[float]:
    """Arm a minus arm b, in points, on each data set."""
    return [100 * (u - v) for u, v in zip(sutun(olcum, a), sutun(olcum, b))]


def dizi(degerler: list[float], bicim: str = ".1f") -> str:
    metin = " / ".join(format(deger, bicim) for deger in degerler)
    return re.sub(r"[+-](0\.0+)\b", r"\1", metin)  # a rounded zero has no sign


def md(basliklar: list[str], govde: list[list[object]]) -> str:
    cizgi = ["---"] + ["--:"] * (len(basliklar) - 1)
    return "".join(f"\n| {' | '.join(map(str, s))} |" for s in (basliklar, cizgi, *govde)) + "\n"


def yaninda(bizim: float, makale: float | None, bicim: str = ".3f") -> str:
    """Our figure, with the article's in italics where it has one."""
    return format(bizim, bicim) + ("" if makale is None else f" *{makale:{bicim}}*")


def kiyas_tablosu(olcum: str) -> str:
    kalip = "{fark:+.3f} ({alt:+.3f} to {ust:+.3f}), p = {p:.2g}"
    fark = ["", *(kalip.format(**s) for s in satirlar(olcum, "farklar"))]
    govde = [
        [f"`{s['ag']}`", f"{s['ortalama']:.4f} ± {s['sapma']:.3f}", s["tabanda"], f]
        for s, f in zip(satirlar(olcum, "aglar"), fark)
    ]
    return md(["net", "test accuracy", "runs at the baseline", "against the first (95%)"], govde)


def calisma_tablosu(olcum: str) -> str:
    p = {(s["veri"], s["kol"]): f"{s['p']:.2g}" for s in satirlar(olcum, "testler")}
    veriler = [s["veri"] for s in satirlar(olcum, "veriler")]
    govde: dict[str, list[object]] = {}
    for s in satirlar(olcum):
        govde.setdefault(s["kol"], [f"`{s['kol']}`"]).extend(
            [
                f"{yaninda(s['dogruluk'], s['makale'])} ({s['sapma']:.3f})",
                yaninda(s["boyut"], s["makale_boyut"], ".1f"),
                p.get((s["veri"], s["kol"]), ""),
            ]
        )
    return md(["arm", *(b for veri in veriler for b in (veri, "size", "p"))], list(govde.values()))


def kume_tablosu(calisma: str, *olcumler: str) -> tuple[list[str], list[list[object]]]:
    """A row for each data set, and a column for each arm."""
    govde = []
    for olcum in olcumler:
        for veri in satirlar(olcum, "veriler"):
            ad, kollar = veri["veri"], satirlar(olcum, veri=veri["veri"])
            makale = MAKALE[calisma].get(ad, {})
            puanlar = [yaninda(s["dogruluk"], makale.get(s["kol"])) for s in kollar]
            govde.append([ad, MAKALE["openml"].get(ad, ""), veri["sinif"], *puanlar])
    return ["set", "OpenML id", "classes", *(f"`{s['kol']}`" for s in kollar)], govde


def duz_tablo(olcum: str, tablo: str, *anahtarlar: str, **kosul: str) -> str:
    govde = [[s[a] for a in anahtarlar] for s in satirlar(olcum, tablo, **kosul)]
    kisa = [[f"{u:.2g}" if isinstance(u, float) else u for u in satir] for satir in govde]
    return md(list(anahtarlar), kisa)


def sekiller() -> dict[str, str]:
    """Every figure that a page may ask for."""
    basliklar, sekiz = kume_tablosu("yaprak", "sekiz")
    kapilar, butun = sutun("sekiz", "oynatma", "boyut"), sutun("sekiz", "sifirdan", "boyut")
    tam_butce = sutun("sekiz-tam", "oynatma")
    ekler = zip(sekiz, kapilar, tam_butce, sutun("sekiz-tam", "oynatma", "boyut"))
    oynatmalar = zip(*(sutun("seviye", f"oynatma{j}") for j in (":0.05", "", ":0.5")))
    artik = farklar("yirmi", "artik", "oynatma") + farklar("dort", "artik", "oynatma")
    return {
        **{f"komut:{ad}": f"\n```sh\npython3 -m mimari {k}\n```\n" for ad, k in OLCUMLER.items()},
        **{ad: kiyas_tablosu(ad) for ad in ("kiyas", "yakinlik")},
        **{ad: calisma_tablosu(ad) for ad in ("seviye", "yaprak", "birim", "bolme")},
        "turler": duz_tablo("bolme", "turler", "veri", "kol", "esik", "dogrusal", "mlp", "kucuk"),
        "yirmi_dort": md(*kume_tablosu("seviye", "yirmi", "dort")),
        "sekiz": md(
            [*basliklar, "its gates", "with the full budget", "its gates"],
            [[*satir, f"{a:.1f}", f"{puan:.3f}", f"{b:.1f}"] for satir, a, puan, b in ekler],
        ),
        "derinlik": "{fark:+.3f} (95% interval {alt:+.3f} to {ust:+.3f})".format(
            **satirlar("kiyas", "farklar", ag="atlamali:5")[0]
        ),
        "olu_kapi": dizi(sutun("seviye", "tam", "sonraki", "yoklama")[:1], "g"),
        "tam_bedeli": dizi(farklar("seviye", "sifirdan", "tam")),
        "tam_p": dizi(sutun("seviye", "tam", "p", "testler"), ".1g"),
        "oynatma_araligi": f"{max(100 * (max(j) - min(j)) for j in oynatmalar):.1f}",
        "ayna_farki": dizi(farklar("seviye", "ayna", "oynatma"), "+.1f"),
        "kapi_farki": dizi(farklar("seviye", "kapi", "oynatma"), "+.1f"),
        "ikinci_farki": dizi(farklar("seviye", "ikinci-derece", "oynatma"), "+.1f"),
        "bedel": dizi([s["bedel"] for s in satirlar("yirmi", "bedel")]),
        "iliski": dizi([s["spearman"] for s in satirlar("yirmi", "iliski")], ".2f"),
        "artik_yonu": f"{fmean(artik):+.2f}",
        "unutma": dizi([fmean(farklar("sekiz", "sifirdan", k)) for k in ("tekduze", "oynatma")]),
        "kapi_payi": f"{sum(kapilar) / sum(butun):.0%}",
        "ayirma": f"{fmean(farklar('sekiz', 'sifirdan', 'sifirdan-ayirmali')):.1f}",
        "butce": f"{100 * (fmean(tam_butce) - fmean(sutun('sekiz', 'oynatma'))):.1f}",
        "birim_farki": dizi(farklar("birim", "artik", "rastgele"), "+.1f"),
        "birim_p": dizi(sutun("birim", "artik", "p", "testler"), ".2g"),
        "test_farki": dizi(farklar("bolme", "test", "dogruluk"), "+.1f"),
        **{f"birim:{k}": dizi(sutun("birim", k, "boyut")) for k in ("rastgele", "artik")},
        **{f"dugum:{k}": dizi(sutun("bolme", k, "boyut")) for k in ("dogruluk", "test")},
    }


def doldur(metin: str, sekil: dict[str, str]) -> str:
    kalip = r"(<!--([\w:-]+)-->).*?(<!--/-->)"
    return re.sub(kalip, lambda e: e[1] + sekil[e[2]] + e[3], metin, flags=re.S)


if __name__ == "__main__":
    liste = "\n".join(f"{ad}: mimari {komut}" for ad, komut in (OLCUMLER | RESIMLER).items())
    ayristirici = argparse.ArgumentParser(
        description=__doc__, epilog=liste, formatter_class=argparse.RawTextHelpFormatter
    )
    ayristirici.add_argument("adlar", nargs="*", metavar="NAME")
    ayristirici.add_argument("--kayit", metavar="DIR")
    bayraklar = ayristirici.parse_args()
    for ad in bayraklar.adlar:
        if ad not in OLCUMLER | RESIMLER:
            ayristirici.error(f"unknown name {ad!r}; --help lists them")
        olc(ad, bayraklar.kayit)
    sekil = sekiller()
    for sayfa in DOCS.parent / "README.md", *DOCS.glob("*.md"):
        sayfa.write_bytes(doldur(sayfa.read_bytes().decode(), sekil).encode())
