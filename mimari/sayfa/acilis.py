"""What the page needs before its first request: its words, its limits, and its first scene."""

import json
import re
from dataclasses import fields
from html import escape
from importlib.resources import files

from mimari.buyume.calisma import duzlem
from mimari.buyume.kurallar import KURALLAR
from mimari.deney.kosum import Ayar
from mimari.deney.sozcukler import SOZCUKLER
from mimari.ortak import DILLER, Sozler, dilde, soz
from mimari.sayfa.adres import GORUNUMLER, YASAKLAR, Adres, ilgisizler
from mimari.sayfa.cevap import gorunum, panelleri_ciz
from mimari.sayfa.yigin_gorunumu import hucre
from mimari.sunum import svg
from mimari.veri import BOY, YAN

# The page's own sentences: in its HTML, and in its scripts.
SOZ_KALIBI = re.compile(r'data-soz>([^<]+)<|data-etiket="([^"]+)"|\bsoz\(\s*"([^"]+)"')
# Why the page's scripts may not start, by the ids that web/bekleme.js knows.
BASLAMAMA: Sozler = {
    "yenile": "The page's files did not arrive. Reload it.",
    "betik-cinsi": "This host does not send .js files as JavaScript, so the page cannot start. "
    "Tell whoever put it there, or use another host.",
    "dosya": "Open the page from a web address, not as a file.",
    "eski-tarayici": "This browser is too old for the page. Update it, or use another.",
}


def dosyalar() -> dict[str, bytes]:
    """The files that index.html loads, by name."""
    acilislar = {}
    for dil in DILLER:
        with dilde(dil):
            acilislar[dil] = _acilis()
    web = {ad: icerik for ad, icerik in _web().items() if ad != "index.html"}
    return web | {"acilis.json": json.dumps(acilislar).encode()}


def giris(klasor: str = "", indirilecek: int = 0) -> bytes:
    """index.html. The static site has its files in `klasor`, and so many bytes of Python."""
    bekleme = ""
    for ad, metin in BASLAMAMA.items():
        # Only "yenile" shows by itself: the style sheet hides it, if that arrives.
        bekleme += f'<div id="{ad}"{"" if ad == "yenile" else " hidden"}>'
        for dil in DILLER:
            with dilde(dil):
                bekleme += f'<p lang="{dil}">{escape(soz(metin))}</p>'
        bekleme += "</div>"
    html = _web()["index.html"].decode().replace("KLASOR/", klasor).replace("BEKLEME", bekleme)
    return html.replace("INDIRILECEK", str(indirilecek)).encode()


def sayfanin_sozleri() -> list[str]:
    metin = b"".join(_web().values()).decode()
    return ["".join(gruplar) for gruplar in SOZ_KALIBI.findall(metin)]


def _web() -> dict[str, bytes]:
    return dict(sorted((d.name, d.read_bytes()) for d in (files("mimari.sayfa") / "web").iterdir()))


def _acilis() -> dict[str, object]:
    usler = range(svg.EN_AZ_US, svg.EN_COK_US + 1, 3)
    return {
        "sozler": {metin: soz(metin) for metin in sayfanin_sozleri()},
        "varsayilanlar": {b.name: str(b.default) for b in fields(Adres)},
        "sinirlar": {b.name: b.metadata["sinir"] for b in fields(Adres) if "sinir" in b.metadata},
        "paneller": {ad: gorunum(ad).paneller.ilgisizler for ad in GORUNUMLER},
        "ilgisizler": {ad: ilgisizler(ad) for ad in GORUNUMLER},
        "kurallar": {ad: soz(kural.aciklama) for ad, kural in KURALLAR.items()},
        "sozcukler": [_sozcuk(ad) for ad, s in SOZCUKLER.items() if s.alan not in YASAKLAR],
        "palet": svg.PALET,
        "olcek": {cins: [hucre(cins, 10.0**us) for us in usler] for cins in svg.PALET},
        "ders_turu": Ayar.tur,
        "boy": BOY,
        "yan": YAN,
        "yarim": duzlem.YARIM,
        "en_cok_seviye": duzlem.EN_COK_SEVIYE,
        "en_cok_nokta": duzlem.EN_COK_NOKTA,
        "ilk": panelleri_ciz(Adres(), gorunum("yigin").paneller.ilgisizler),
    }


def _sozcuk(ad: str) -> dict[str, object]:
    sozcuk = SOZCUKLER[ad]
    return {
        "ad": ad,
        "yazi": f"{ad}={sozcuk.ornek}" if sozcuk.ornek else ad,
        "grup": ad if sozcuk.alan in ("once", "sonra") else sozcuk.alan,
        "aciklama": soz(sozcuk.aciklama),
        "dala_ozgu": sozcuk.dala_ozgu,
    }
