"""Fill the figures in the README and the docs from the commands' JSON in docs/olcumler.

    python3 docs/doldur.py                        fill from the stored JSON
    python3 docs/doldur.py NAME… [--kayit DIR]    first run these measurements or pictures again

In a page, what stands between <!--name--> and <!--/--> is replaced by the figure of that name.
To measure on the OpenML sets, run it from a folder that has them as docs/bulgular.md describes.
"""

import argparse
import json
import os
import re
import subprocess
import sys
import textwrap
from glob import glob
from pathlib import Path

DOCS = Path(__file__).resolve().parent
sys.path[:0] = [str(DOCS.parent), str(DOCS)]

from iddialar import iddia_sekilleri  # noqa: E402
from olcumler import cikar, dizi, farklar, satirlar, sutun  # noqa: E402

from mimari.buyume.okuma.yukleme import GOMULU  # noqa: E402
from mimari.deney.sozcukler import SOZCUKLER, yazilisi  # noqa: E402
from mimari.ortak.dil import dilde, soz  # noqa: E402

MAKALE = json.loads((DOCS.parent / "mimari/buyume/calisma/makale.json").read_bytes())


SOZCUKLU = (
    "duz:0 duz:0:kanal=1 duz:0:kanal=8 duz:5 duz:5:sigmoid duz:5:sizan duz:5:tanh duz:5:he "
    "duz:5:norm duz:5:ozdes duz:5:ozdes:adim=0.01 atlamali:5 atlamali:5:sifir "
    "atlamali:5:sifir:tanh atlamali:32 atlamali:32:dal=0.1"
)
UC, DORT = "--veri iris wine digits", "--veri iris wine cancer digits"
YIRMI, SEKIZ = "--veri ikili/*.csv coklu/*.csv", "--veri digits coklu/*.csv"
KISA, DORT_KOL = "--tekrar 1 --testsiz", "--kol sifirdan tam oynatma artik-kapi"
OLCUMLER = {
    "kiyas": "kiyasla duz:0 duz:2 atlamali:2 duz:5 atlamali:5 --kosum 100",
    "yakinlik": "kiyasla duz:0 duz:1 atlamali:1 atlamali:2 --gorev yakinlik",
    "sozcukler": f"kiyasla {SOZCUKLU}",
    "sozcuk-egimleri": f"egim --kosum 20 --derinlik 32 --ag {SOZCUKLU}",
    "seviye": f"buyume seviye {UC} "
    "--kol sifirdan tam oynatma:0.05 oynatma oynatma:0.5 kapi ayna ikinci-derece",
    "birim": f"buyume birim {UC}",
    "bolme": "buyume bolme --veri cancer digits",
    "yirmi": f"buyume seviye {YIRMI} {DORT_KOL} {KISA}",
    "dort": f"buyume seviye {DORT} {DORT_KOL} {KISA}",
    "tam-testi": "buyume seviye --veri coklu/*.csv --kol tam oynatma --tekrar 1",
    "artik-testi": f"buyume seviye {DORT} ikili/*.csv coklu/*.csv --kol oynatma artik-kapi "
    "--tekrar 1",
    "ayirma": f"buyume seviye {SEKIZ} --kol sifirdan sifirdan-ayirmali {KISA}",
    "butce": f"buyume seviye {SEKIZ} --kol oynatma --butce tam {KISA}",
    "yaprak-coklu": f"buyume yaprak {SEKIZ} --kol sifirdan tekduze oynatma artik {KISA}",
    "yaprak-ikili": f"buyume yaprak --veri ikili/*.csv --kol sifirdan tekduze {KISA}",
}
RESIMLER = {
    "egim.svg": "egim",
    "akis.svg": "goster akis atlamali:1:kanal=1 --no 3 --tur 0",
    "kiyas.svg": OLCUMLER["kiyas"],
    "seviye.svg": "buyume seviye --veri iris",
    "birim.svg": "buyume birim --veri iris",
}


def olc(ad: str, kayit: str | None) -> None:
    sozcukler = (OLCUMLER | RESIMLER)[ad].split()
    komut = [u for s in sozcukler for u in ("*" in s and sorted(glob(s))) or [s]]
    komut += ["--kayit", kayit] if kayit and komut[0] == "buyume" else []
    komut += ["--svg", str(DOCS / "resimler" / ad)] if ad in RESIMLER else ["--bicim", "json"]
    ortam = os.environ | {"PYTHONPATH": str(DOCS.parent), "LANGUAGE": "en"}
    cikti = subprocess.check_output([sys.executable, "-m", "mimari", *komut], env=ortam)
    if ad in OLCUMLER:
        (DOCS / "olcumler" / f"{ad}.json").write_bytes(cikti)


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


def sozcuk_tablosu() -> str:
    govde = [
        [
            f"`{s['ag']}`",
            f"{satirlar('sozcuk-egimleri', 'egimler', ag=s['ag'])[0]['ortanca']:.1e}",
            f"{s['ortalama']:.3f} ± {s['sapma']:.3f}",
            s["tabanda"],
            s["iraksayan"],
        ]
        for s in satirlar("sozcukler", "aglar")
    ]
    return md(
        ["net", "median gradient", "test accuracy", "runs at the baseline", "diverged"], govde
    )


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


def kume_tablosu(sutunlar: dict[str, dict[str, str]]) -> str:
    """A row for each data set of the first column."""
    veriler = next(iter(sutunlar.values()))
    govde = [[veri, *(s.get(veri, "") for s in sutunlar.values())] for veri in veriler]
    return md(["set", *sutunlar], govde)


def yazi(degerler: dict[str, float], bicim: str) -> dict[str, str]:
    return {veri: dizi([deger], bicim) for veri, deger in degerler.items()}


def kol_sutunlari(calisma: str, olcumler: str, kollar: str) -> dict[str, dict[str, str]]:
    def makale(kol: str, veri: str) -> float | None:
        ayri = calisma == "seviye" and veri in GOMULU  # these stand in a table of their own
        return None if ayri else MAKALE[calisma].get(kol, {}).get(veri, [None])[0]

    return {
        f"`{kol}`": {v: yaninda(u, makale(kol, v)) for v, u in sutun(olcumler, kol).items()}
        for kol in kollar.split()
    }


def duz_tablo(olcum: str, tablo: str, *anahtarlar: str) -> str:
    return md(list(anahtarlar), [[s[a] for a in anahtarlar] for s in satirlar(olcum, tablo)])


def komut_blogu(adlar: str) -> str:
    """These measurements' commands. A long one is broken before a flag, or else at a space."""
    komutlar = []
    for ad in adlar.split("+"):
        komut = OLCUMLER[ad]
        if "--" in komut:  # ~ holds a flag and its values together
            komut = re.sub(r" (?!--)", "~", komut)
        parcalar = textwrap.wrap(f"python3 -m mimari {komut}", 92, break_on_hyphens=False)
        komutlar.append(" \\\n    ".join(parcalar).replace("~", " "))
    return "\n".join(["", "```sh", *komutlar, "```", ""])


def sozluk(dil: str, basliklar: str) -> str:
    """The words of a NET, with the sentences that the help gives."""
    with dilde(dil):
        govde = [f"| `{yazilisi(ad)}` | {soz(s.aciklama)} |" for ad, s in SOZCUKLER.items()]
    return "\n".join(["", basliklar, "|---|---|", *govde, ""]).replace(" * ", " · ")


def ders_sekilleri() -> dict[str, str]:
    [fark] = satirlar("kiyas", "farklar", ag="atlamali:5")
    return {
        **{ad: kiyas_tablosu(ad) for ad in ("kiyas", "yakinlik")},
        "sozcukler": sozcuk_tablosu(),
        "sozluk:en": sozluk("en", "| word | meaning |"),
        "sozluk:tr": sozluk("tr", "| sözcük | anlamı |"),
        "derinlik": "{fark:+.3f} (95% interval {alt:+.3f} to {ust:+.3f})".format(**fark),
    }


def gomulu_sekilleri() -> dict[str, str]:
    """From the full protocol, on the bundled sets."""
    return {
        **{ad: calisma_tablosu(ad) for ad in ("seviye", "birim", "bolme")},
        "turler": duz_tablo("bolme", "turler", "veri", "kol", "esik", "dogrusal", "mlp", "kucuk"),
        "tam_bedeli": "{:.1f}, {:.1f} and {:.1f}".format(*farklar("seviye", "sifirdan", "tam")),
    }


def seviye_sekilleri() -> dict[str, str]:
    """Level growth on the 24 sets."""
    hepsi = "yirmi dort"
    siniflar = {s["veri"]: s["sinif"] for o in hepsi.split() for s in satirlar(o, "veriler")}
    tam_p = sutun("tam-testi", "tam", "p", "testler")
    artik_p = sutun("artik-testi", "artik-kapi", "p", "testler")
    ayirmali, butceli = sutun("ayirma", "sifirdan-ayirmali"), sutun("butce", "oynatma")
    return {
        "yirmi_dort": kume_tablosu(
            {
                "classes": yazi(siniflar, "d"),
                **kol_sutunlari("seviye", hepsi, "sifirdan tam oynatma artik-kapi"),
                "p, `tam`": yazi(tam_p, ".1g"),
                "p, `artik-kapi`": yazi(artik_p, ".2g"),
            }
        ),
        "sekiz": kume_tablosu(
            {
                "`sifirdan-ayirmali`": yazi(ayirmali, ".3f"),
                "its gain over `sifirdan`": yazi(cikar(ayirmali, sutun(hepsi, "sifirdan")), "+.1f"),
                "`oynatma`, full budget": yazi(butceli, ".3f"),
                "its gain over the split one": yazi(
                    cikar(butceli, sutun(hepsi, "oynatma")), "+.1f"
                ),
            }
        ),
        "bedel": dizi([satirlar("yirmi", "bedel", grup="cok sinifli")[0]["bedel"]]),
        "iliski": dizi([satirlar("yirmi", "iliski", ile="sinif")[0]["spearman"]], ".2f"),
    }


def yaprak_sekilleri() -> dict[str, str]:
    hepsi = "yaprak-coklu yaprak-ikili"
    sutunlar = kol_sutunlari("yaprak", hepsi, "sifirdan tekduze oynatma artik")
    for kol in "tekduze", "oynatma", "artik":
        for veri, boyut in sutun(hepsi, kol, "boyut").items():
            sutunlar[f"`{kol}`"][veri] += f" ({boyut:.1f})"
    return {"yaprak": kume_tablosu(sutunlar)}


def sekiller() -> dict[str, str]:
    """Every figure that a page may ask for, but the commands."""
    buyume = gomulu_sekilleri() | seviye_sekilleri() | yaprak_sekilleri() | iddia_sekilleri()
    return ders_sekilleri() | buyume


def doldur(metin: str, sekil: dict[str, str]) -> str:
    def icerik(ad: str) -> str:
        return komut_blogu(ad.removeprefix("komut:")) if ad.startswith("komut:") else sekil[ad]

    kalip = r"(<!--([\w:+-]+)-->).*?(<!--/-->)"
    return re.sub(kalip, lambda e: e[1] + icerik(e[2]) + e[3], metin, flags=re.S)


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
