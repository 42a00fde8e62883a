"""The article's claims, each with our estimate and the verdict that one rule gives it."""

from collections.abc import Iterator, Sequence
from math import inf
from statistics import quantiles
from typing import NamedTuple

from olcumler import cikar, dizi, farklar, satirlar, sutun

from mimari.ortak.istatistik import spearman, t_testi
from mimari.uretec import TOHUM, Uretec


class Tahmin(NamedTuple):
    yazi: str
    alt: float
    ust: float


class Aralik(NamedTuple):
    """Where a claim says that the figure lies."""

    yazi: str
    alt: float
    ust: float


ARTI, BIRDEN_AZ = Aralik("over 0", 1e-12, inf), Aralik("under 1", -inf, 1)
SIFIR, ANLAMLI = Aralik("exactly 0", 0, 0), Aralik("under 0.05", 0, 0.05)
KUCUK = Aralik("within 1 of 0", -1, 1)


def hukum(tahmin: Tahmin, aralik: Aralik) -> str:
    if aralik.alt <= tahmin.alt and tahmin.ust <= aralik.ust:
        return "reproduced"
    return "not reproduced" if tahmin.ust < aralik.alt or tahmin.alt > aralik.ust else "not settled"


def ortalama(degerler: Sequence[float]) -> Tahmin:
    fark, alt, ust, _ = t_testi(degerler)
    return Tahmin("{} ({} to {})".format(*(dizi([u]) for u in (fark, alt, ust))), alt, ust)


def her_biri(degerler: Sequence[float], bicim: str = ".1f") -> Tahmin:
    return Tahmin(dizi(degerler, bicim).replace(" / ", ", "), min(degerler), max(degerler))


def iliski_farki() -> Tahmin:
    """With its interval from 1,000 resamplings of the sets."""
    veriler = satirlar("yirmi", "veriler")
    kumeler = list(zip(farklar("yirmi", "sifirdan", "tam"), veriler))
    rastgele = Uretec(TOHUM)

    def fark(ornek: list) -> float:
        bedeller = [bedel for bedel, _ in ornek]
        a, b = (spearman(bedeller, [v[ad] for _, v in ornek]) or 0 for ad in ("sinif", "ozellik"))
        return a - b

    ornekler = [[kumeler[rastgele.tamsayi(len(kumeler))] for _ in kumeler] for _ in range(1000)]
    alt, *_, ust = quantiles(map(fark, ornekler), n=40)
    return Tahmin(f"{fark(kumeler):.2f} ({alt:.2f} to {ust:.2f})", alt, ust)


def p_degerleri(olcum: str, kol: str) -> list[float]:
    return list(sutun(olcum, kol, "p", "testler").values())


def kapi_egimi(olcum: str, kol: str) -> Tahmin:
    return her_biri([satirlar(olcum, "yoklama", kol=kol, grup="kapi")[0]["sonraki"]], ".1g")


def buyuklukler(olcum: str, a: str, b: str) -> Tahmin:
    fark = cikar(sutun(olcum, a, "boyut"), sutun(olcum, b, "boyut"))
    return her_biri([u / 100 for u in fark.values()])


def iddialar() -> Iterator[tuple[str, str, Aralik, str, Tahmin]]:
    """The claim, what is measured, where the claim puts that, the article's figure, and ours."""
    hepsi = "yirmi dort"
    siniflar = {s["veri"]: s["sinif"] for o in hepsi.split() for s in satirlar(o, "veriler")}
    bedeller = cikar(sutun("yirmi", "sifirdan"), sutun("yirmi", "tam"))
    oynatmalar = zip(*(sutun("seviye", f"oynatma{j}").values() for j in (":0.05", "", ":0.5")))
    sapmalar = cikar(*(sutun(hepsi, kol, "sapma") for kol in ("oynatma", "artik-kapi")))
    yaprak = "yaprak-coklu yaprak-ikili"
    unutan = cikar(sutun(yaprak, "sifirdan"), sutun(yaprak, "tekduze"))
    kapilar = [sutun("yaprak-coklu", kol, "boyut") for kol in ("artik", "sifirdan")]

    yield (
        "A level that keeps the function exactly gets no gradient.",
        "The gradient of `tam`'s new gates",
        SIFIR,
        "0",
        kapi_egimi("seviye", "tam"),
    )
    yield (
        "That costs accuracy.",
        "`sifirdan` minus `tam`, on Iris, Wine and Digits",
        ARTI,
        "19.6, 19.1, 55.6",
        her_biri(farklar("seviye", "sifirdan", "tam")),
    )
    yield (
        "The F test tells exact growth from jitter.",
        "Its p on those three sets",
        ANLAMLI,
        "0.048, 0.010, 1e-6",
        her_biri(p_degerleri("seviye", "tam"), ".1g"),
    )
    yield (
        "The size of the jitter hardly matters.",
        "The widest gap among three sizes, on those sets",
        BIRDEN_AZ,
        "0.4",
        her_biri([max(100 * (max(j) - min(j)) for j in oynatmalar)]),
    )
    yield (
        "A level learns only if it changes the function a little.",
        "`ayna` minus `tam`, on those sets; neither changes the function",
        BIRDEN_AZ,
        "",
        her_biri(farklar("seviye", "ayna", "tam")),
    )
    yield (
        "With two classes, exact growth costs nothing.",
        "`sifirdan` minus `tam`, on the 13 OpenML sets of two classes",
        KUCUK,
        "−0.2",
        ortalama([u for veri, u in bedeller.items() if siniflar[veri] == 2]),
    )
    yield (
        "With more classes, it costs accuracy.",
        "The same on the other 7",
        ARTI,
        "40.2",
        ortalama([u for veri, u in bedeller.items() if siniflar[veri] > 2]),
    )
    yield (
        "That cost is significant on each such set.",
        "The largest p of those 7, against `oynatma`",
        ANLAMLI,
        "under 0.05",
        her_biri([max(p_degerleri("tam-testi", "tam"))], ".1g"),
    )
    yield (
        "The cost follows classes, not features.",
        "Its rank correlation with classes minus that with features, on the 20 OpenML sets",
        ARTI,
        "0.61",
        iliski_farki(),
    )
    yield (
        "The residual direction is no better than noise.",
        "`artik-kapi` minus `oynatma`, on all 24 sets",
        BIRDEN_AZ,
        "0.2",
        ortalama(farklar(hepsi, "artik-kapi", "oynatma")),
    )
    yield (
        "The F test tells those two apart only by chance.",
        "The sets, of 24, with p under 0.05",
        Aralik("3 or fewer", 0, 3),
        "2",
        her_biri([sum(p < 0.05 for p in p_degerleri("artik-testi", "artik-kapi"))], "d"),
    )
    yield (
        "The residual direction is steadier.",
        "The fall in the deviation over fits, on the 10 sets of many classes",
        ARTI,
        "0.4",
        ortalama([u for veri, u in sapmalar.items() if siniflar[veri] > 2]),
    )
    yield (
        "Holding out 10% of the rows costs a little.",
        "`sifirdan` minus `sifirdan-ayirmali`, on Digits and the 7 OpenML sets of many classes",
        ARTI,
        "0.4",
        ortalama(farklar("ayirma", "sifirdan", "sifirdan-ayirmali")),
    )
    yield (
        "Giving each round all the epochs gains a little.",
        "`oynatma` with the full budget minus `oynatma` with the split one, on those 8",
        ARTI,
        "0.8",
        ortalama(list(cikar(sutun("butce", "oynatma"), sutun(hepsi, "oynatma")).values())),
    )
    yield (
        "Leaf growth that forgets the parent loses.",
        "`sifirdan` minus `tekduze`, on the 20 OpenML sets",
        ARTI,
        "1.8",
        ortalama([unutan[veri] for veri in bedeller]),
    )
    yield (
        "Inheriting the parent narrows that gap.",
        "`artik` minus `tekduze`, on the same 8 sets as above",
        ARTI,
        "6.0",
        ortalama(farklar("yaprak-coklu", "artik", "tekduze")),
    )
    yield (
        "It does so with few gates.",
        "`artik`'s gates, in per cent of `sifirdan`'s, on those 8",
        Aralik("under 50", 0, 50),
        "23",
        ortalama([100 * u / kapilar[1][veri] for veri, u in kapilar[0].items()]),
    )
    yield (
        "The forgetful leaf has the dead level's defect.",
        "The gradient of `tekduze`'s new gate, after the first step",
        SIFIR,
        "",
        kapi_egimi("yaprak-coklu", "tekduze"),
    )
    yield (
        "A residual unit gives a smaller network.",
        "The units of `rastgele` minus those of `artik`, on Iris, Wine and Digits",
        ARTI,
        "10.3, 2.0, 1.8",
        buyuklukler("birim", "rastgele", "artik"),
    )
    yield (
        "It does not buy accuracy.",
        "`artik` minus `rastgele`, on those sets",
        BIRDEN_AZ,
        "2.0, 0.0, −2.1",
        her_biri(farklar("birim", "artik", "rastgele")),
    )
    yield (
        "Its loss on Digits is significant.",
        "The F test's p there",
        ANLAMLI,
        "0.016",
        her_biri(p_degerleri("birim", "artik")[-1:], ".2g"),
    )
    yield (
        "Choosing splits by the F test makes trees larger.",
        "The nodes of `test` minus those of `dogruluk`, on Breast Cancer and Digits",
        ARTI,
        "2.3, 1.5",
        buyuklukler("bolme", "test", "dogruluk"),
    )
    yield (
        "It makes them no better.",
        "`test` minus `dogruluk`, on those sets",
        BIRDEN_AZ,
        "−1.3, −0.3",
        her_biri(farklar("bolme", "test", "dogruluk")),
    )


def iddia_sekilleri() -> dict[str, str]:
    satirlar = ["| the claim | what we measure | it should be | the article | ours | verdict |"]
    satirlar.append("|---|---|---|--:|--:|---|")
    hepsi = list(iddialar())
    for iddia, olcu, aralik, makale, tahmin in hepsi:
        hucreler = iddia, olcu, aralik.yazi, makale and f"*{makale}*", tahmin.yazi
        satirlar.append(f"| {' | '.join(hucreler)} | {hukum(tahmin, aralik)} |")
    return {"iddialar": "\n".join(["", *satirlar, ""])}
