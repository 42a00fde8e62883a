"""A study's results as tables."""

from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from statistics import fmean

from mimari.buyume.calisma.calismalar import Yayimlanan
from mimari.buyume.calisma.duzlem import DuzlemSonucu
from mimari.buyume.calisma.hazirlik import Hazir
from mimari.buyume.calisma.kural_yoklamasi import ADIM_SAYISI
from mimari.buyume.calisma.protokol import Karsilastirma
from mimari.buyume.omni_agac import CINSLER, EN_AZ_GRUP
from mimari.buyume.yoklama import Yoklama
from mimari.ortak import Satir, soz
from mimari.ortak.istatistik import spearman
from mimari.sunum.tablo import Tablo, sutunlar

Sonuclar = Sequence[Karsilastirma]


def veriler_tablosu(veriler: Sequence[Hazir]) -> Tablo:
    satirlar, notlar = [], []
    for veri in veriler:
        satir = {
            "veri": veri.ad,
            "satir": veri.okunan,
            "kullanilan": len(veri.y),
            "ozellik": len(veri.x[0]),
            "sinif": len(veri.siniflar),
            "etiketler": ", ".join(map(str, veri.siniflar)),
            "notlar": "; ".join(veri.notlar),
            "taban": veri.taban,
            **veri.eksikler._asdict(),
            "yinelenen": veri.yinelenen,
        }
        satirlar.append(satir)
        notlar.append(soz("Read {veri}: {notlar}. Classes: {etiketler}.", **satir))
        if veri.yinelenen:
            notlar.append(veri.yinelenme_notu)
    gorunen = sutunlar("veri satir kullanilan ozellik sinif taban:.3f")
    if any(any(veri.eksikler) for veri in veriler):
        gorunen += sutunlar("eksik_sayi eksik_metin etiketsiz")
        notu = soz(
            "A missing number (eksik_sayi) becomes the training fold's mean, a missing text "
            "(eksik_metin) is a category, and a row with no label (etiketsiz) is left out."
        )
        notlar.append(notu)
    return Tablo("veriler", gorunen, satirlar, notlar)


def kollar_tablosu(sonuclar: Sonuclar, makale: Mapping[str, Yayimlanan]) -> Tablo:
    """`makale` holds, by arm, the article's figures for what was run just as it ran it."""
    satirlar: list[Satir] = []
    uyarilar: Counter[tuple[str, str]] = Counter()
    for sonuc in sonuclar:
        veri = sonuc.veri.ad
        for ad, kol in sonuc.kollar.items():
            dogruluk, boyut = makale[ad].get(veri, (None, None))
            satir = {
                "veri": veri,
                "kol": ad,
                "dogruluk": kol.dogruluk,
                "sapma": kol.sapma,
                "boyut": kol.boyut,
                "makale": dogruluk,
                "makale_boyut": boyut,
                "taban": sonuc.veri.taban,
            }
            satirlar.append(satir)
            uyarilar.update((veri, u) for k in kol.katlar if k.ozet for u in k.ozet.uyarilar)

    gorunen = sutunlar("veri kol dogruluk:.3f sapma:.3f taban:.3f boyut:.1f")
    kalip = soz("On {veri}: {uyari} ({n} fits).")
    notlar = [kalip.format(veri=veri, uyari=soz(u), n=n) for (veri, u), n in uyarilar.items()]
    notlar.append(soz("taban: the accuracy of always answering with the most common class."))
    if any(satir["makale"] for satir in satirlar):
        gorunen += sutunlar("makale:.3f makale_boyut:.1f", bos="-")
        notlar.append(soz("makale: the article's figure, from other folds and seeds."))
    tamlar = [satir for satir in satirlar if satir["kol"] == "tam" and satir["makale"]]
    if tamlar and all(round(satir["dogruluk"], 3) < satir["makale"] for satir in tamlar):
        notlar.append(soz("tam scores below the article's because rounding never breaks our tie."))
    return Tablo("kollar", gorunen, satirlar, notlar)


def testler_tablosu(sonuclar: Sonuclar) -> Tablo:
    satirlar: list[Satir] = []
    notlar = [soz("The combined 5x2cv F test: p under 0.05 says that the two arms differ.")]
    for sonuc in sonuclar:
        for ad, kol in sonuc.kollar.items():
            satir = {"veri": sonuc.veri.ad, "kol": ad, "karsi": sonuc.karsi}
            if kol.test:
                satirlar.append(satir | kol.test._asdict())
            if kol.yuvarlama:
                notu = soz("a variance under one test row's worth is rounding, so that is used")
                notlar.append(f"{sonuc.veri.ad}, {ad}: {notu}.")
    return Tablo("testler", sutunlar("veri kol karsi f:.2f p:.2g"), satirlar, notlar)


def yoklama_tablosu(veri: Hazir, yoklamalar: Mapping[str, Yoklama]) -> Tablo:
    satirlar: list[Satir] = []
    for ad, yoklama in yoklamalar.items():
        for grup, (ilk, *sonrakiler) in yoklama.egimler.items():
            satir = {
                "veri": veri.ad,
                "kol": ad,
                "tani": yoklama.tani,
                "kayma": yoklama.kayma,
                "grup": grup,
                "ilk": ilk,
                "sonraki": max(sonrakiler),
            }
            satirlar.append(satir)
    gorunen = sutunlar("kol tani kayma:.2g grup ilk:.2g sonraki:.2g")
    notu = soz(
        "One act of growth on {veri}. kayma: how far an output moved. ilk, sonraki: a new "
        "group's gradient on the first batch, and its largest on the next {n}. "
        "olu: dead; unuttu: forgot its parent; saglam: sound."
    )
    return Tablo("yoklama", gorunen, satirlar, [notu.format(veri=veri.ad, n=ADIM_SAYISI - 1)])


def turler_tablosu(sonuclar: Sonuclar) -> Tablo:
    """The omnivariate tree's splits by kind, summed over the folds."""
    satirlar: list[Satir] = []
    for sonuc in sonuclar:
        for ad, kol in sonuc.kollar.items():
            sayimlar = [k.ozet.sayimlar for k in kol.katlar if k.ozet and k.ozet.sayimlar]
            if sayimlar:
                toplam = {cins: sum(s[cins] for s in sayimlar) for cins in (*CINSLER, "kucuk")}
                satirlar.append({"veri": sonuc.veri.ad, "kol": ad, **toplam})
    notu = soz("Splits of each kind in all folds. kucuk: under {n} rows in a group, so no F test.")
    notu = notu.format(n=EN_AZ_GRUP)
    return Tablo("turler", sutunlar(f"veri kol {' '.join(CINSLER)} kucuk"), satirlar, [notu])


def bedel_tablolari(sonuclar: Sonuclar) -> list[Tablo]:
    """What exact growth costs against training from scratch, and what that cost goes with."""
    if len(sonuclar) < 2 or not {"sifirdan", "tam"} <= sonuclar[0].kollar.keys():
        return []
    bedeller = [100 * (s.kollar["sifirdan"].dogruluk - s.kollar["tam"].dogruluk) for s in sonuclar]
    siniflar = [len(s.veri.siniflar) for s in sonuclar]
    olculer = {"sinif": siniflar, "ozellik": [len(s.veri.x[0]) for s in sonuclar]}
    ortalamalar: list[Satir] = []
    for ad, cok in ("iki sinifli", False), ("cok sinifli", True):
        grup = [bedel for bedel, k in zip(bedeller, siniflar) if (k > 2) == cok]
        ortalamalar.append({"grup": ad, "kume": len(grup), "bedel": fmean(grup) if grup else None})
    notu = soz("bedel: the points of accuracy that tam loses against sifirdan.")
    bedel = Tablo("bedel", sutunlar("grup kume bedel:.1f", bos="-"), ortalamalar, [notu])
    yeterli = len(sonuclar) > 2  # two points always rank perfectly
    iliskiler = {ad: spearman(bedeller, u) if yeterli else None for ad, u in olculer.items()}
    satirlar: list[Satir] = [{"ile": ad, "spearman": u} for ad, u in iliskiler.items()]
    notu = soz("The cost's rank correlation with classes and features, if 3 sets differ.")
    return [bedel, Tablo("iliski", sutunlar("ile spearman:.2f"), satirlar, [notu])]


def duzlem_tablolari(sonuclar: Sequence[tuple[str, DuzlemSonucu]]) -> Iterator[Tablo]:
    agaclar, kapilar = [], []
    for kol, s in sonuclar:
        olu = list(s.egimler.values()).count(0)
        agaclar.append({"kol": kol, "dogruluk": s.dogruluk, "boyut": len(s.egimler), "olu": olu})
        kapilar += [{"kol": kol, "kapi": n, "egim": egim} for n, egim in s.egimler.items()]
    notu = soz("dogruluk is on the points themselves. olu: gates whose gradient is exactly 0.")
    yield Tablo("agaclar", sutunlar("kol dogruluk:.3f boyut olu"), agaclar, [notu])
    yield Tablo("kapilar", sutunlar("kol kapi egim:.2g"), kapilar)
