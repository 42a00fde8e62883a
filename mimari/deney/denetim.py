"""`denetle`: the gradient checker, pointed at the lesson's own backward pass."""

from collections.abc import Sequence
from math import fsum

from mimari.deney.denetci import Denetim, egim_denetle
from mimari.deney.kosum import Kosum
from mimari.egim import izgara_egimi, kayip
from mimari.ortak.ayar import sinirla
from mimari.sunum.tablo import Sutun, Tablo
from mimari.veri import Izgara
from mimari.yigin import Ag, ileri, ilk_evrisim

EN_COK_DERINLIK = 64  # each weight takes several forward passes, so time grows with depth squared


def agi_denetle(ag: Ag, izgaralar: Sequence[Izgara], tolerans: float = 1e-6) -> Denetim:
    """Check the gradient of these grids' summed loss. A layer is the list [*weights, bias]."""
    katmanlar = ag.katmanlar()
    agirliklar = [[*katman.agirliklar, katman.sapma] for katman in katmanlar]

    def yukle(agirliklar: list[list[float]]) -> None:
        for katman, degerler in zip(katmanlar, agirliklar):
            *katman.agirliklar, katman.sapma = degerler

    def toplam_kayip(agirliklar: list[list[float]]) -> float:
        yukle(agirliklar)
        return fsum(kayip(ileri(ag, iz).logit, iz.etiket) / len(izgaralar) for iz in izgaralar)

    def toplam_egim(agirliklar: list[list[float]]) -> list[list[float]]:
        yukle(agirliklar)
        toplam = {katman: [0.0] * len(w) for katman, w in zip(katmanlar, agirliklar)}
        for izgara in izgaralar:
            for katman, d in izgara_egimi(ag, izgara).katmanlar.items():
                for i, deger in enumerate([*d.agirliklar, d.sapma]):
                    toplam[katman][i] += deger / len(izgaralar)
        return list(toplam.values())

    try:
        return egim_denetle(toplam_kayip, agirliklar, toplam_egim, tolerans=tolerans)
    finally:
        yukle(agirliklar)


def kirilmalar(ag: Ag, izgaralar: Sequence[Izgara]) -> tuple[int, int]:
    """How many units sit exactly on ReLU's kink, and how many poolings have tied winners."""
    sifir = esit = 0
    for izgara in izgaralar:
        for kanal, kayit in zip(ag.kanallar, ileri(ag, izgara).kanallar):
            puanlar, son = ilk_evrisim(kanal[0], izgara.yamalar), kayit.haritalar[-1]
            havuzlar = [[puanlar[no] for no in pencere] for pencere in izgara.pencereler] + [son]
            sifir += sum(z.count(0.0) for z in kayit.zler)
            esit += sum(max(h) > 0 and h.count(max(h)) > 1 for h in havuzlar)
    return sifir, esit


def denetim_tablosu(kosum: Kosum) -> Tablo:
    """The check at the initial weights, on the first two training grids of each label."""
    sinirla("derinlik", kosum.yapi.derinlik, 0, EN_COK_DERINLIK)
    ag, egitim = kosum.kur(), kosum.ayar.veri.egitim
    izgaralar = [iz for etiket in (0, 1) for iz in [i for i in egitim if i.etiket == etiket][:2]]
    denetim = agi_denetle(ag, izgaralar)
    sifir, esit = kirilmalar(ag, izgaralar)
    olcum = denetim.en_kotu
    satir = {
        "ag": str(kosum.yapi),
        "gecti": denetim.gecti,
        "dogru": denetim.dogru,
        "hatali": denetim.hatali,
        "kirik": denetim.kirik,
        "kucuk": denetim.kucuk,
        "en_kotu": olcum and _parametre_adi(ag, *olcum.yol),
        "geri": olcum and olcum.verilen,
        "sayisal": olcum and olcum.sayisal,
        "bagil_hata": olcum and olcum.hata,
        "relu_sifiri": sifir,
        "havuz_esitligi": esit,
    }
    notlar = [
        "kirik: weights with no one slope here, checked again after a nudge. "
        f"Units on ReLU's kink: {sifir}. Tied poolings: {esit}.",
        "kucuk: both gradients are 0, or too near rounding noise to compare.",
    ]
    if olcum:
        notlar.append(
            f"Worst: {satir['en_kotu']}, backward {olcum.verilen:.6e}, "
            f"finite differences {olcum.sayisal:.6e}."
        )
    return Tablo("denetim", [Sutun(ad) for ad in list(satir)[:6]], [satir], notlar)


def _parametre_adi(ag: Ag, sira: int, yer: int) -> str:
    kanal, katman = divmod(sira, len(ag.kanallar[0]))
    if kanal == len(ag.kanallar):
        return "bas sapma" if yer == len(ag.bas.agirliklar) else f"bas agirlik {yer}"
    ad = "sapma" if yer == 9 else f"cekirdek {divmod(yer, 3)}"
    return f"katman {katman} kanal {kanal} {ad}"
