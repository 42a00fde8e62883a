"""What the page needs before its first request: its words, its scenes, and its first picture."""

import json
from dataclasses import fields
from html import escape
from importlib.resources import files

from mimari.buyume.calisma import duzlem
from mimari.buyume.kurallar import KURALLAR
from mimari.deney.etkinlikler import ETKINLIKLER
from mimari.deney.kosum import Ayar
from mimari.deney.yapi import SOZCUKLER
from mimari.ortak.dil import DILLER, dilde, soz
from mimari.sayfa import yigin_gorunumu
from mimari.sayfa.adres import Adres
from mimari.sunum import svg
from mimari.veri import BOY, YAN


def dosyalar(bicim: str) -> dict[str, bytes]:
    """All the page's own files, by name. `bicim` is "sunucu" or "durgun"."""
    hepsi = {d.name: d.read_bytes() for d in files("mimari.sayfa").joinpath("web").iterdir()}
    bekleme = []
    for dil in DILLER:
        with dilde(dil):
            hepsi[f"acilis-{dil}.json"] = json.dumps(_acilis()).encode()
            metin = soz(
                "The page has not started. Open it from a web address, not as a file, and reload."
            )
            bekleme.append(f'<p lang="{dil}">{escape(metin)}</p>')
    html = hepsi["index.html"].decode().replace("BICIM", bicim).replace("BEKLEME", "".join(bekleme))
    return hepsi | {"index.html": html.encode()}


def _acilis() -> dict[str, object]:
    gruplar = {
        **dict.fromkeys(ETKINLIKLER, "etkinlik"),
        **{s: ad for s, (ad, _) in SOZCUKLER.items()},
    }
    usler = range(svg.EN_AZ_US, svg.EN_COK_US + 1, 3)
    return {
        "sozler": _sozler(),
        "sahneler": [
            {"ad": ad, "adres": adres, "bakis": bakis} for adres, ad, bakis in _sahneler()
        ],
        "varsayilanlar": {b.name: str(b.default) for b in fields(Adres)},
        "sinirlar": {b.name: b.metadata["sinir"] for b in fields(Adres) if "sinir" in b.metadata},
        "secenekler": _secenekler(),
        "sozcukler": gruplar
        | {s: s.partition("=")[0] for s in ("dal=0.1", "kanal=4", "adim=0.01")},
        "olcek": [(f"1e{us}", svg.koyuluk(10.0**us)) for us in usler],
        "ders_turu": Ayar.tur,
        "boy": BOY,
        "yan": YAN,
        "en_cok_seviye": duzlem.EN_COK_SEVIYE,
        "akis": yigin_gorunumu.akis(Adres(), False),
    }


def _secenekler() -> dict[str, dict[str, str]]:
    return {
        "baglanti": {"duz": soz("plain (duz)"), "atlamali": soz("with skips (atlamali)")},
        "gorev": {"iz": soz("Find a run of three"), "yakinlik": soz("Are two runs near?")},
        "etiket": {"": soz("automatic"), "0": "0", "1": "1"},
        "desen": {
            "dort": soz("Four clouds"),
            "alti": soz("Six clouds"),
            "iki": soz("Two clouds"),
            "halka": soz("A ring"),
            "iris": soz("Iris: petals"),
            "bos": soz("Only my points"),
        },
        "kural": {ad: ad for ad in KURALLAR},
        "sinif": {str(no): f"{isaret} {no}" for no, isaret in enumerate("●■▲◆▼⬟")},
    }


def _sahneler() -> list[tuple[str, str, str]]:
    """Each scene's address, its name, and what to look at."""
    return [
        (
            "",
            soz("The vanishing gradient"),
            soz(
                "Read the orange maps from the bottom up. In the plain stack the gradient fades "
                "with every block; with skips it arrives whole. Draw on the grid, or press Play."
            ),
        ),
        (
            "tur=25",
            soz("The lesson's 25 epochs"),
            soz(
                "Same data, same weights, same steps. Only the stack with skips leaves the "
                "baseline."
            ),
        ),
        (
            "derinlik=2&baslangic=12&tur=25",
            soz("A net dies"),
            soz(
                "The plain net starts with a healthy gradient. Then its last ReLUs shut, and "
                "exactly 0 comes back."
            ),
        ),
        (
            "sag=duz:norm",
            soz("A gradient is not enough"),
            soz(
                "Normalisation brings the gradient back to a plain stack. Press Play: it still "
                "does not learn."
            ),
        ),
        (
            "gorunum=agac",
            soz("The dead level"),
            soz(
                "A soft tree's gates share each point between two branches. Both trees gain two "
                "levels. tam copies its leaves exactly, so no gradient ever reaches its new gates."
            ),
        ),
        (
            "gorunum=agac&desen=iki",
            soz("Two classes hide it"),
            soz(
                "The new levels of tam are just as dead, but here one gate is enough, so accuracy "
                "shows nothing."
            ),
        ),
        (
            "gorunum=agac&desen=iris&kural=ayna",
            soz("Exact, and alive"),
            soz(
                "ayna also changes no answer when it adds a level. Its new leaves differ, so its "
                "gates learn."
            ),
        ),
    ]


def _sozler() -> dict[str, str]:
    return {
        "soru": soz("When a network gains structure, does a gradient reach it?"),
        "yigin": soz("The stack"),
        "agac": soz("The tree"),
        "sahneler": soz("Scenes"),
        "yigin_bakisi": soz(
            "Values go down in blue, and the loss's gradient comes back up in orange."
        ),
        "agac_bakisi": soz("Train, add a level, and train on. Watch which gates get a gradient."),
        "oynat": soz("Play"),
        "durdur": soz("Pause"),
        "adim": soz("Step"),
        "sifirla": soz("Reset"),
        "buyut": soz("Add a level"),
        "tur": soz("Epoch"),
        "derinlik": soz("Depth"),
        "gorev": soz("Task"),
        "baslangic": soz("Seed"),
        "tohum": soz("Master seed"),
        "izgara": soz("The grid"),
        "ciz": soz("Draw on it, or use the arrow keys and Space."),
        "no": soz("Example"),
        "etiket": soz("Label"),
        "temizle": soz("Clear"),
        "baglanti": soz("Connection"),
        "sozcukler": soz("Words"),
        "degistir": soz("Change this net"),
        "sol": soz("Left net"),
        "sag": soz("Right net"),
        "katman": soz("Layer"),
        "kanal": soz("channel"),
        "satir": soz("row"),
        "sutun": soz("column"),
        "ileri": soz("forward"),
        "geri": soz("gradient"),
        "en_buyuk": soz("largest gradient"),
        "sinama": soz("Test accuracy"),
        "taban": soz("baseline"),
        "olcek": soz("One log scale for every map"),
        "sifir": soz("exactly 0"),
        "sec": soz("Choose a cell in any map to see its arithmetic, both ways."),
        "kapat": soz("Close"),
        "desen": soz("Points"),
        "kural": soz("Rule"),
        "ekle_baslik": soz("Add a point: click a plane, or type one."),
        "sinif": soz("Class"),
        "ekle": soz("Add"),
        "noktalari_sil": soz("Remove my points"),
        "kaydet": soz("Save as SVG"),
        "dokum": soz("Save every step as SVG"),
        "izgara_kaydet": soz("Save izgara.txt"),
        "komutlar": soz("The same figures from the command line"),
        "yukleniyor": soz("Python is starting in your browser. This takes a few seconds."),
        "baslamadi": soz("Python did not start. Check that the host serves the whole folder."),
        "kopuk": soz("The server does not answer. Start it again with mimari sayfa."),
        "hatali": soz("These settings cannot be shown:"),
        "yeniden": soz("Try again"),
        "bastan": soz("Start over"),
    }
