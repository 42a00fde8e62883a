"""What is said about a student's own code: a typed copy, homework, and a net that runs it."""

from collections.abc import Iterator, Mapping, Sequence
from pprint import pformat
from typing import Any

from mimari.deney.yapi import Yapi
from mimari.ortak import Bulgu, Satir, soz
from mimari.sunum.pano import Kare, Pano
from mimari.sunum.tablo import Resim, Tablo, sutunlar, tek_satir
from mimari.yigin import KOMSULAR

Odevler = Mapping[str, tuple[list[Bulgu], list[str]]]  # by file: its findings, and its notes


def ayiklama_tablosu(bulgular: Sequence[Bulgu], notlar: list[str]) -> Tablo:
    satirlar: list[Satir] = [{"ad": b.ad, "gecti": not b.neden, "neden": b.neden} for b in bulgular]
    ad, neden, ornek = bulgular[-1]
    sonuc = [soz("The first difference is in {ad}.", ad=ad), neden]
    if ornek:
        girdiler, ifade = ornek
        kod = [f"{isim} = {pformat(u, width=90, compact=True)}" for isim, u in girdiler.items()]
        sonuc.append(Resim("\n".join([*kod, *map(tek_satir, ifade.split("\n"))])))
    if not neden:
        sonuc = [soz("All that was checked agrees with the lesson."), *notlar]
    return Tablo("ayiklama", sutunlar("ad gecti"), satirlar, sonuc)


def alistirmalar_tablosu(odevler: Odevler) -> Tablo:
    satirlar: list[Satir] = []
    notlar = _yukleme_notlari(odevler)
    for dosya, (bulgular, _) in odevler.items():
        for ad, neden, ornek in bulgular:
            satirlar.append({"dosya": dosya, "alistirma": ad, "gecti": not neden, "neden": neden})
            benzerler = [b.ad for b in bulgular if b.neden == neden]  # these share a line
            if neden and ad == benzerler[0]:
                notlar.append(f"{dosya}, {', '.join(benzerler)}: {neden}")
                notlar += [_haritalar(ornek)] if ornek else []
    gecen = sum(s["gecti"] for s in satirlar)
    notlar.append(soz("{gecen} of {n} passed.", gecen=gecen, n=len(satirlar)))
    return Tablo("alistirmalar", sutunlar("dosya alistirma gecti"), satirlar, notlar)


def ozet_tablosu(odevler: Odevler) -> Tablo:
    satirlar: list[Satir] = []
    for dosya, (bulgular, _) in odevler.items():
        gecenler = {b.ad: not b.neden for b in bulgular}
        satirlar.append({"dosya": dosya, **gecenler, "gecen": sum(gecenler.values())})
    return Tablo("ozet", sutunlar(" ".join(satirlar[0])), satirlar, _yukleme_notlari(odevler))


def _yukleme_notlari(odevler: Odevler) -> list[str]:
    kalip = soz("{neden}; that statement was passed over")
    return [f"{d}, {kalip.format(neden=n)}" for d, (_, notlar) in odevler.items() for n in notlar]


def _haritalar(siralar: list[dict[str, Any]]) -> Resim:
    """A case's arguments side by side, and under them the two results."""

    def kare(ad: str, deger: Any) -> Kare:
        if isinstance(deger, dict):
            deger = [deger.get(str(hucre), 0) for hucre in range(len(KOMSULAR))]
        return Kare(ad, "deger", deger if isinstance(deger, list) else [deger], basamak=10)

    return Resim(Pano("", [list(map(kare, sira, sira.values())) for sira in siralar]).metin())


def odev_tablosu(yapilar: Sequence[Yapi]) -> Iterator[Tablo]:
    """For each net with the word odev, whose code each step is."""
    satirlar = [
        {"ag": str(y), "islev": ad, "calisan": "odev" if ad in [f.ad for f in y.odev] else "mimari"}
        for y in yapilar
        if y.odev is not None
        for ad in y.adimlari
    ]
    if satirlar:
        notu = soz("odev: the net runs your function. mimari: yours is not written, so ours.")
        yield Tablo("odev", sutunlar("ag islev calisan"), satirlar, [notu])
