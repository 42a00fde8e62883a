"""The lab's commands: kiyasla, tani, denetle and goster."""

from collections.abc import Iterator
from typing import Any

from mimari.deney import kiyas
from mimari.deney.denetim import denetim_tablosu
from mimari.deney.kosum import Ayar, Kosum, Yapi, iraksayanlar, kosumlar
from mimari.deney.tani import tani_koy, tani_tablolari
from mimari.komut.baglam import Baglam
from mimari.komut.bayraklar import EGITIM, ayar_bayraklari, komut
from mimari.ortak.ayar import GirdiHatasi, sinirla
from mimari.sunum import ders_sekilleri as sekil
from mimari.sunum.tablo import Tablo

AG_YARDIMI = "a network, such as duz:2 or atlamali:5"
RESIM_AGI = "atlamali:1"
RESIMLER = {
    "izgara": "a training grid",
    "alan": "the cells that can affect a unit",
    "cekirdek": "the kernels before and after training",
    "akis": "one grid's maps forward and gradients backward, after --tur epochs",
}


def tanit(komutlar: Any) -> None:
    kiyasla_ = komut(komutlar, "kiyasla", kiyasla, "many paired runs, each net against the first")
    kiyasla_.add_argument("ag", nargs="+", metavar="NET", help=AG_YARDIMI)
    kiyasla_.add_argument("--kosum", type=int, metavar="N", help=f"runs (default: {kiyas.KOSUM})")
    tani_ = komut(komutlar, "tani", tani, "why one run learned or did not")
    denetle_ = komut(komutlar, "denetle", denetle, "backprop against finite differences", svg=False)
    for ayristirici in tani_, denetle_:
        ayristirici.add_argument("ag", metavar="NET", help=AG_YARDIMI)
    ayar_bayraklari(denetle_, Ayar(), "olcek", "gorev", "baslangic")

    goster_ = komut(komutlar, "goster", goster, "pictures of grids, fields, kernels and maps")
    yardim = "; ".join(f"{ad}: {konu}" for ad, konu in RESIMLER.items())
    goster_.add_argument("resim", nargs="?", choices=list(RESIMLER), default="izgara", help=yardim)
    goster_.add_argument(
        "ag", nargs="?", metavar="NET", default=RESIM_AGI, help=f"default: {RESIM_AGI}"
    )
    goster_.add_argument("--no", type=int, metavar="N", help="which training grid (default: 0)")
    for ayristirici in kiyasla_, tani_, goster_:
        ayar_bayraklari(ayristirici, Ayar(), *EGITIM)


def kiyasla(baglam: Baglam) -> Iterator[Tablo]:
    ayar, yapilar = baglam.kur(Ayar), list(map(Yapi.oku, baglam.al("ag")))
    if len(yapilar) < 2:
        raise GirdiHatasi("kiyasla needs at least two nets, such as duz:0 atlamali:2")
    sayisi = baglam.al("kosum", kiyas.KOSUM)
    sonuclar = kosumlar(yapilar, sayisi, ayar, baglam.havuz, baglam.ilerleme)
    aglar = kiyas.aglar_tablosu(sonuclar, ayar)
    baglam.paneller.append(sekil.kiyas_grafigi(sonuclar, aglar))
    yield aglar
    yield kiyas.farklar_tablosu(sonuclar)


def tani(baglam: Baglam) -> Iterator[Tablo]:
    kosum = Kosum(Yapi.oku(baglam.al("ag")), baglam.kur(Ayar), egrili=bool(baglam.svg))
    bulgu = tani_koy(kosum, kosum.kur())
    tablolar = tani_tablolari(bulgu)
    baglam.paneller += [sekil.katman_grafigi(tablolar[0]), sekil.ogrenme_egrileri([[bulgu.sonuc]])]
    yield from tablolar


def denetle(baglam: Baglam) -> Iterator[Tablo]:
    if baglam.svg:
        raise GirdiHatasi("denetle has nothing to draw; leave out --svg")
    tablo = denetim_tablosu(Kosum(Yapi.oku(baglam.al("ag")), baglam.kur(Ayar)))
    baglam.cikis = 0 if tablo.satirlar[0]["gecti"] else 1
    yield tablo


def goster(baglam: Baglam) -> Iterator[Tablo]:
    kosum = Kosum(Yapi.oku(baglam.al("ag")), baglam.kur(Ayar))
    resim, no, egitim = baglam.al("resim"), baglam.al("no", 0), kosum.ayar.veri.egitim
    sinirla("no", no, 0, len(egitim) - 1)
    notlar = []
    if resim == "izgara":
        pano = sekil.izgara_panosu(egitim[no], no)
    elif resim == "alan":
        pano, notlar = sekil.alan_panosu([kosum.yapi]), ["@ is the unit's own pooling window."]
    else:
        ag, an = kosum.kur(), f"{kosum.yapi} after {kosum.ayar.tur} epochs"
        notlar = iraksayanlar([[kosum.egit(ag)]])
        if resim == "cekirdek":
            pano = sekil.cekirdek_panosu(f"The kernels of {an}", kosum.kur(), ag)
        else:
            pano = sekil.akis_panosu(f"Training grid {no} through {an}", ag, egitim[no])
            notlar.append(
                "ileri: each layer's output. geri: the loss's gradient there. A dot is 0."
            )
    baglam.paneller.append(pano)
    yield pano.tablo(resim, notlar)
