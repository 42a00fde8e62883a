"""What students hand in: right homework, and a typed copy of our own with the listing's names."""

import json
from pathlib import Path

from yardim import ALTIN

from mimari.komut import rapor
from mimari.ogrenci.kopya.metin import ADLAR
from mimari.ogrenci.odev.bos_odev import bos_odev
from mimari.ogrenci.odev.ornekler import ALISTIRMALAR


def degistir(metin, eski, yeni):
    assert eski in metin
    return metin.replace(eski, yeni)


COZUM = """\
import math

def gorme_alani(derinlik):
    return 8 * derinlik + 6

def kayip_geri(olasilik, etiket):
    print("debugging")
    return olasilik - etiket

def relu_geri(z, d_cikti):
    return {h: d * (z[h] > 0) for h, d in d_cikti.items()}

def genel_havuz_geri(x, d_tepe):
    return {x.index(max(x)): d_tepe}

UCLULER = [
    (3 * i + j, 3 * a + b, 3 * (i + a - 1) + j + b - 1)
    for i in range(3) for j in range(3) for a in range(3) for b in range(3)
    if 0 < i + a < 4 and 0 < j + b < 4
]

def evrisim(cekirdek, sapma, x):
    z = [sapma] * 9
    for h, yer, komsu in UCLULER:
        z[h] += cekirdek[yer] * x[komsu]
    return z

def evrisim_geri(cekirdek, x, d_z):
    d_cekirdek, d_x = [0] * 9, dict.fromkeys(range(9), 0)
    for h, yer, komsu in UCLULER:
        d_cekirdek[yer] += d_z.get(h, 0) * x[komsu]
        d_x[komsu] += d_z.get(h, 0) * cekirdek[yer]
    return d_cekirdek, sum(d_z.values()), d_x

def atla_geri(z, d_cikti):
    return d_cikti, relu_geri(z, d_cikti)

def elu(z):
    return [u if u > 0 else math.exp(u) - 1 for u in z]

def elu_geri(z, d_cikti):
    return {h: d * math.exp(min(0, z[h])) for h, d in d_cikti.items()}
"""
YANITLAR = COZUM.split("\n\n")  # as cells
ELU = YANITLAR[-2]  # cell 11 of their notebook
ELUSUZ = degistir(COZUM, ELU, "")
BOS_ELU = "def elu(z):\n    raise NotImplementedError"
BOS = bos_odev(defter=False)
ANA = 'if __name__ == "__main__":\n'
TABLOLAR = {
    f"tablo {no}": (ALTIN / f"{ad}.txt").read_text().splitlines()
    for no, ad in enumerate(("gorme_alani", "ilk_katman_egimi", "derinlik_dogruluk"), 1)
}
KOPYA = (Path(__file__).parent / "ogrenci" / "kopya.txt").read_text(encoding="utf-8")
ILK, IKINCI, UCUNCU = (
    KOPYA.replace("def geri", "@@def geri").replace("def indir", "@@def indir").split("@@")
)
# Training takes half a minute, so the third table's rows are written out.
UCUNCU += "\n\n" + "".join(f"print({satir!r})\n" for satir in TABLOLAR["tablo 3"][:2])
UCUNCU += f"for satir in {TABLOLAR['tablo 3'][2:]}:\n    print(satir)\n"
KOPYA = ILK + IKINCI + UCUNCU


def defter(*hucreler):
    """A notebook. Its first cell is a heading, so these are its cells 2, 3, …"""
    kodlar = [{"cell_type": "code", "source": hucre.splitlines(True)} for hucre in hucreler]
    return json.dumps({"cells": [{"cell_type": "markdown", "source": "# Ödev"}, *kodlar]})


def yazili(metin, *hucreler):
    """A notebook whose first cell, which is Markdown, holds this text."""
    return degistir(defter(*hucreler), json.dumps("# Ödev"), json.dumps(metin))


def yaz(klasor, dosyalar):
    """Write texts or bytes by name, and return the first one's path."""
    for ad, icerik in dosyalar.items():
        (klasor / ad).parent.mkdir(parents=True, exist_ok=True)
        (klasor / ad).write_bytes(icerik if isinstance(icerik, bytes) else icerik.encode())
    return klasor / next(iter(dosyalar))


def denetle(mimari, klasor, *metinler):
    """Mark each text as homework. For each, the exercises that did not pass, and why."""
    yollar = [klasor / f"{no}.py" for no in range(len(metinler))]
    for yol, metin in zip(yollar, metinler):
        yol.write_text(metin, encoding="utf-8")
    durum, cikti, _ = mimari.calistir("alistirma --bicim json --surec 2", yollar)
    satirlar = json.loads(cikti)["tablolar"]["alistirmalar"]
    assert len(satirlar) == len(ALISTIRMALAR) * len(yollar)
    assert durum == (not all(s["gecti"] for s in satirlar))
    return [
        {s["alistirma"]: s["neden"] for s in satirlar if s["dosya"] == str(yol) and not s["gecti"]}
        for yol in yollar
    ]


def sonuclar(klasor, dosyalar, verilen):
    """What did not pass in the first file: as a class, as a folder, or as that file alone."""
    yol = yaz(klasor / "ali", dosyalar)
    if verilen == "class":
        satirlar = rapor(["alistirma", klasor, "--ozet"]).tablolar["ozet"]
        [satir] = [satir for satir in satirlar if satir["dosya"] == str(yol)]
        kalanlar = {ad: satir[ad] for ad in ALISTIRMALAR if not satir[ad]}
        assert satir["gecen"] == (None if None in kalanlar.values() else 9 - len(kalanlar))
        return kalanlar, satir["neden"]
    satirlar = rapor(["alistirma", yol if verilen == "file" else yol.parent]).tablolar
    kalanlar = [s for s in satirlar["alistirmalar"] if s["dosya"] == str(yol) and not s["gecti"]]
    return {s["alistirma"]: s["gecti"] for s in kalanlar}, " | ".join(s["neden"] for s in kalanlar)


def kopya_satiri(klasor, dosyalar):
    """A typed copy's row in a class, which must say what the copy is told alone."""
    yaz(klasor, {f"ali/{ad}": kod for ad, kod in dosyalar.items()})
    [satir] = rapor(["ayikla", klasor, "--ozet"]).tablolar["ozet"]
    *_, son = rapor(["ayikla", klasor / "ali"]).tablolar["ayiklama"]
    assert son["gecti"] == satir["gecti"] and son["neden"] in satir["neden"]
    assert son["ad"] in (*ADLAR, *TABLOLAR, "dosya")
    return satir


def icerikler(klasor):
    """All that is under a folder, to show that nothing has changed."""
    return {yol: yol.is_file() and yol.read_bytes() for yol in klasor.rglob("*")}
