"""A study's results as tables."""

from collections import Counter
from collections.abc import Collection, Mapping, Sequence
from math import inf
from statistics import fmean
from typing import Any

from mimari.buyume.calisma.calismalar import kollari_kur
from mimari.buyume.calisma.hazirlik import Hazir
from mimari.buyume.calisma.kural_yoklamasi import ADIM_SAYISI, kurali_yokla
from mimari.buyume.calisma.protokol import Karsilastirma
from mimari.buyume.calisma.yayimlanan import YAYIMLANAN
from mimari.buyume.olcek import Olcek
from mimari.buyume.omni_agac import EN_AZ_GRUP, TURLER
from mimari.ortak.istatistik import spearman
from mimari.sunum.tablo import Satir, Sutun, Tablo

Sonuclar = Sequence[Karsilastirma]


def veriler_tablosu(veriler: Sequence[Hazir]) -> Tablo:
    satirlar, notlar = [], []
    for veri in veriler:
        etiketler = ", ".join(map(str, veri.siniflar))
        satirlar.append(
            {
                "veri": veri.ad,
                "satir": veri.okunan,
                "kullanilan": len(veri.y),
                "ozellik": len(veri.x[0]),
                "sinif": len(veri.siniflar),
                "etiketler": etiketler,
                "notlar": "; ".join(veri.notlar),
            }
        )
        notlar.append(f"Read {veri.ad}: {'; '.join(veri.notlar)}. Classes: {etiketler}.")
    return Tablo("veriler", [Sutun(ad) for ad in list(satirlar[0])[:5]], satirlar, notlar)


def kollar_tablosu(
    calisma: str, modeller: Mapping[str, Any], sonuclar: Sonuclar, makale: Collection[str]
) -> Tablo:
    """`makale` names the sets that are the article's own, run under its protocol."""
    makaledekiler = kollari_kur(calisma, list(YAYIMLANAN[calisma]))
    yayimlanan = {repr(makaledekiler[kol]): v for kol, v in YAYIMLANAN[calisma].items()}
    satirlar: list[Satir] = []
    uyarilar: Counter[str] = Counter()
    for sonuc in sonuclar:
        veri = sonuc.veri.ad
        for ad, kol in sonuc.kollar.items():
            figurler = yayimlanan.get(repr(modeller[ad]), {}) if veri in makale else {}
            dogruluk, boyut = figurler.get(veri, (None, None))
            satirlar.append(
                {"veri": veri, "kol": ad, "dogruluk": kol.dogruluk, "sapma": kol.sapma}
                | {"boyut": kol.boyut, "makale": dogruluk, "makale_boyut": boyut}
            )
            uyarilar.update(
                f"On {veri}: {u}" for k in kol.katlar if k.ozet for u in k.ozet.uyarilar
            )

    sutunlar = [Sutun("veri"), Sutun("kol"), Sutun("dogruluk", ".3f"), Sutun("sapma", ".3f")]
    sutunlar.append(Sutun("boyut", ".1f"))
    notlar = [f"{uyari} ({n} fits)." for uyari, n in uyarilar.items()]
    if any(satir["makale"] for satir in satirlar):
        sutunlar += [Sutun("makale", ".3f", bos="-"), Sutun("makale_boyut", ".1f", bos="-")]
        notlar.append("makale: the article's figure, from other folds and seeds.")
    if any(satir["makale"] and satir["kol"] == "tam" for satir in satirlar):
        notlar.append("tam scores below the article's because rounding never breaks our tie.")
    return Tablo("kollar", sutunlar, satirlar, notlar)


def testler_tablosu(sonuclar: Sonuclar) -> Tablo:
    satirlar: list[Satir] = [
        {"veri": sonuc.veri.ad, "kol": ad, "karsi": sonuc.karsi, **kol.test._asdict()}
        for sonuc in sonuclar
        for ad, kol in sonuc.kollar.items()
        if kol.test
    ]
    sutunlar = [*map(Sutun, ("veri", "kol", "karsi")), Sutun("f", ".2f", bos="sonsuz")]
    notlar = ["The combined 5x2cv F test: p under 0.05 says that the two arms differ."]
    if any(satir["f"] == inf for satir in satirlar):
        notlar.append("sonsuz: F is infinite, since the differences have zero variance.")
    return Tablo("testler", [*sutunlar, Sutun("p", ".2g")], satirlar, notlar)


def yoklama_tablosu(veri: Hazir, modeller: Mapping[str, Any], tohum: int) -> Tablo:
    x = Olcek(veri.x).uygula(veri.x)
    satirlar: list[Satir] = [
        {"veri": veri.ad, "kol": ad, "tani": yoklama.tani, "kayma": yoklama.kayma}
        | {"grup": grup, "ilk": ilk, "sonraki": max(sonrakiler)}
        for ad, model in modeller.items()
        if (yoklama := kurali_yokla(model, x, veri.y, tohum))
        for grup, (ilk, *sonrakiler) in yoklama.egimler.items()
    ]
    sutunlar = [*map(Sutun, ("kol", "tani")), Sutun("kayma", ".2g"), Sutun("grup")]
    sutunlar += [Sutun("ilk", ".2g"), Sutun("sonraki", ".2g")]
    notu = (
        f"One act of growth on {veri.ad}. kayma: how far an output moved. ilk, sonraki: a new "
        f"group's gradient on the first batch, and its largest on the next {ADIM_SAYISI - 1}. "
        "olu: dead; unuttu: forgot its parent; saglam: sound."
    )
    return Tablo("yoklama", sutunlar, satirlar, [notu])


def turler_tablosu(sonuclar: Sonuclar) -> Tablo:
    """The omnivariate tree's splits by kind, summed over the folds."""
    satirlar: list[Satir] = []
    for sonuc in sonuclar:
        for ad, kol in sonuc.kollar.items():
            sayimlar = [k.ozet.sayimlar for k in kol.katlar if k.ozet and k.ozet.sayimlar]
            if sayimlar:
                toplam = {tur: sum(s[tur] for s in sayimlar) for tur in (*TURLER, "kucuk")}
                satirlar.append({"veri": sonuc.veri.ad, "kol": ad, **toplam})
    notu = (
        "Splits of each kind, over all the folds. kucuk: those too small for the F test, "
        f"with under {EN_AZ_GRUP} rows in a group."
    )
    return Tablo("turler", list(map(Sutun, ("veri", "kol", *TURLER, "kucuk"))), satirlar, [notu])


def bedel_tablolari(sonuclar: Sonuclar) -> list[Tablo]:
    """What exact growth costs against training from scratch, and what that cost goes with."""
    if len(sonuclar) < 2 or not {"sifirdan", "tam"} <= sonuclar[0].kollar.keys():
        return []
    bedeller = [100 * (s.kollar["sifirdan"].dogruluk - s.kollar["tam"].dogruluk) for s in sonuclar]
    siniflar = [len(s.veri.siniflar) for s in sonuclar]
    gruplar = {
        "iki sinifli": [b for b, k in zip(bedeller, siniflar) if k == 2],
        "cok sinifli": [b for b, k in zip(bedeller, siniflar) if k > 2],
    }
    olculer = {"sinif": siniflar, "ozellik": [len(s.veri.x[0]) for s in sonuclar]}
    tablolar = [
        Tablo(
            "bedel",
            [Sutun("grup"), Sutun("kume"), Sutun("bedel", ".1f", bos="-")],
            [
                {"grup": ad, "kume": len(b), "bedel": fmean(b) if b else None}
                for ad, b in gruplar.items()
            ],
            ["bedel: the points of accuracy that tam loses against sifirdan."],
        )
    ]
    yeterli = len(sonuclar) > 2  # two points always rank perfectly
    satirlar: list[Satir] = [
        {"ile": ad, "spearman": spearman(bedeller, degerler) if yeterli else None}
        for ad, degerler in olculer.items()
    ]
    notu = "The cost's rank correlation with classes and features. It takes 3 sets that differ."
    return [*tablolar, Tablo("iliski", [Sutun("ile"), Sutun("spearman", ".2f")], satirlar, [notu])]
