"""The lab's tables, and the sentences that read them."""

import math
from collections.abc import Iterator, Sequence

from mimari.deney.hukum import Hukum
from mimari.deney.kosum import KosumSonucu
from mimari.deney.oneri import Oneri
from mimari.deney.yapi import Yapi
from mimari.ortak import Satir, soz
from mimari.sunum.ders_tablolari import iraksayanlar
from mimari.sunum.hukum_cumleleri import hukum_cumlesi, oneri_nedeni
from mimari.sunum.tablo import Tablo, sutunlar
from mimari.veri import taban


def aglar_tablosu(satirlar: list[Satir], sonuclar: Sequence[KosumSonucu]) -> Tablo:
    gorunen = sutunlar("ag kosum dogrulama:.4f ortalama:.4f sapma:.4f tabanda iraksayan")
    giris = "dogrulamada taban {dogrulama_tabani:.4f}; sinamada taban {taban:.4f}"
    if tavan := satirlar[0]["en_iyi_kural"]:
        giris += f"; en iyi kural {tavan:.4f}"
    notlar = [soz("Choose settings by dogrulama. ortalama and sapma are of the test part.")]
    if iraksayan := iraksayanlar(sonuclar):
        notlar += [*iraksayan, soz("Diverged runs are left out of every mean and every pair.")]
    return Tablo("aglar", gorunen, satirlar, notlar, giris.format_map(satirlar[0]))


def farklar_tablosu(satirlar: list[Satir]) -> Tablo:
    gorunen = sutunlar("ag karsi cift fark:+.3f alt:+.3f ust:+.3f p:.2g")
    return Tablo("farklar", gorunen, satirlar, list(map(_yorum, satirlar)))


def _yorum(s: Satir) -> str:
    if math.isnan(s["p"]):
        kalip = soz("{ag} against {karsi}: nothing can be concluded from under two pairs of runs.")
    elif s["alt"] == s["ust"]:
        kalip = soz("{ag} differs from {karsi} by {fark:+.3f} in every pair: zero variance.")
    elif s["alt"] <= 0 <= s["ust"]:
        kalip = soz(
            "These runs cannot tell {ag} from {karsi}: the difference may be from {alt:+.3f} to "
            "{ust:+.3f}."
        )
    elif s["fark"] > 0:
        kalip = soz("{ag} is better than {karsi}, by {az:.3f} to {cok:.3f} with 95% confidence.")
    else:
        kalip = soz("{ag} is worse than {karsi}, by {az:.3f} to {cok:.3f} with 95% confidence.")
    az, cok = sorted((abs(s["alt"]), abs(s["ust"])))
    return kalip.format(az=az, cok=cok, **s)


def tani_tablolari(
    hukum: Hukum, katmanlar: list[Satir], oneri: Oneri | None, bayraklar: str
) -> Iterator[Tablo]:
    """`bayraklar` are those that the advised net is to be run with, as they would be typed."""
    gorunen = sutunlar("katman egim_bas:.2e egim_son:.2e etkin_bas:.0% etkin_son:.0%", "-")
    gorunen += sutunlar("ulasan_bas ulasan_son hareket:.2e", "-")
    anahtar = soz(
        "bas, son: before and after training. egim: the kernels' mean gradient on all 200 "
        "training grids, where the lesson takes 80. etkin: units that let a gradient through. "
        "ulasan: grids that send the layer one. hareket: distance moved, over the initial size."
    )
    notlar = [anahtar]
    if oluler := [s["katman"] for s in katmanlar if s["ulasan_bas"] == s["ulasan_son"] == 0]:
        liste = ", ".join(map(str, oluler))
        notlar.append(soz("Dead from the first step: layer {liste}.", liste=liste))

    komut = ""
    if oneri and bayraklar and hukum.tani != "ogrendi":
        komut = f"tani {oneri.ag} {bayraklar}"
    sonuc = hukum.sonuc
    satir: Satir = {
        "ag": str(sonuc.kosum.yapi),
        "tani": hukum.tani,
        "egitim": sonuc.egitim,
        "taban": hukum.taban,
        "dogrulama": sonuc.dogrulama,
        "dogrulama_tabani": taban(hukum.veri.dogrulama),
        "iraksama_turu": sonuc.iraksama,
        "oneri": _oneri_cumlesi(hukum, oneri, komut),
    }
    gosterilen = sutunlar("ag tani egitim:.4f taban:.4f dogrulama:.4f dogrulama_tabani:.4f", "-")
    yorum = [*iraksayanlar([sonuc]), hukum_cumlesi(hukum), satir["oneri"]]
    yield Tablo("katmanlar", gorunen, katmanlar, notlar)
    yield Tablo("sonuc", gosterilen, [satir], yorum, komut=komut)


def _oneri_cumlesi(hukum: Hukum, oneri: Oneri | None, komut: str) -> str:
    if hukum.tani == "ogrendi":
        return soz("Try kiyasla, to see whether other seeds do as well.")
    if oneri is None:
        eylem = soz("Try another --baslangic.")
    elif komut:
        eylem = soz("Try {ag} next, and keep the flags: {komut}", ag=oneri.ag, komut=komut)
    else:
        eylem = soz("Try {ag} next.", ag=oneri.ag)
    return f"{oneri_nedeni(hukum, oneri)} {eylem}"


def denetim_tablosu(satir: Satir, sizinkiler: Sequence[str]) -> Tablo:
    kirik = soz(
        "kirik: weights with no one slope here, checked again after a nudge. "
        "Units at z = 0: {relu_sifiri}. Tied poolings: {havuz_esitligi}."
    )
    notlar = [kirik, soz("kucuk: both gradients are 0, or too near rounding noise to compare.")]
    if satir["rastgele"]:
        notlar += [soz("This start passes no gradient, so the usual random kernels were checked.")]
    if satir["en_kotu"]:
        notlar += [soz("Worst: {en_kotu}, backward {geri:.6e}, finite differences {sayisal:.6e}.")]
    else:
        olu = soz("the net is dead: no weight has a gradient here; try another --baslangic")
        notlar.append(soz("There was nothing to check: {neden}.", neden=satir["neden"] or olu))
    notlar = [kalip.format(**satir) for kalip in notlar]
    if satir["dogru"] and not (satir["hatali"] or satir["gecti"]):
        notlar.append(soz("It fails with other weights: try --baslangic, or a larger --olcek."))
    if sizinkiler:
        notlar.append(soz("Of your file, only these were checked: {u}.", u=", ".join(sizinkiler)))
    return Tablo("denetim", sutunlar("ag gecti dogru hatali kirik kucuk"), [satir], notlar)


def uyusmazlik(ag: str) -> str:
    """What is said when the spot check fails."""
    neden = soz("the backward pass disagrees with the forward pass, so trust none of these figures")
    return f"{neden}; " + soz("see where with: denetle {ag}", ag=ag)


def odev_tablosu(yapilar: Sequence[Yapi]) -> Iterator[Tablo]:
    """For each net with the word odev, whose code each step is."""
    satirlar = [
        {"ag": str(y), "islev": ad, "calisan": "odev" if ad in y.odev else "mimari"}
        for y in yapilar
        if y.odev is not None
        for ad in y.adimlari
    ]
    if satirlar:
        notu = soz(
            "odev: the net runs your function. "
            "mimari: you have not written this one, so the net runs ours."
        )
        yield Tablo("odev", sutunlar("ag islev calisan"), satirlar, [notu])
