"""The lab's commands: kiyasla, tani, denetle and goster."""

from collections.abc import Iterator
from dataclasses import asdict
from typing import Any

from mimari.deney import kiyas
from mimari.deney.denetim import denetim_satiri
from mimari.deney.dokum import dok, izgara_oku
from mimari.deney.kosum import Ayar, Kosum, egitilmis, kosumlar
from mimari.deney.olculen_alan import alanlar
from mimari.deney.tani import tani_koy
from mimari.komut.bayraklar import EGITIM, komut
from mimari.komut.istek import Istek
from mimari.ortak.ayar import GirdiHatasi, sinirla
from mimari.ortak.dil import soz
from mimari.sunum import deney_tablolari as tablo
from mimari.sunum import ders_panolari as panolar
from mimari.sunum import ders_sekilleri as sekil
from mimari.sunum.ders_tablolari import iraksayanlar
from mimari.sunum.rapor import Parca, Uyari
from mimari.veri import Izgara, izgara_kur

RESIM_AGI = "atlamali:1"


def tanit(komutlar: Any) -> None:
    k = komut(komutlar, "kiyasla", kiyasla, "many paired runs, each net against the first")
    k.bayrak("ag", "nets, such as duz:2 or atlamali:5:tanh", nargs="+", metavar="NET")
    k.bayrak("--kosum", "runs", kiyas.KOSUM, type=int, metavar="N")
    k.ayarlar(Ayar(), *EGITIM)
    k.ortak_bayraklar()

    k = komut(komutlar, "tani", tani, "why one run learned or did not")
    k.bayrak("ag", "a net, such as duz:2 or atlamali:5:tanh", metavar="NET")
    k.ayarlar(Ayar(), *EGITIM)
    k.ortak_bayraklar()

    k = komut(komutlar, "denetle", denetle, "backprop against finite differences")
    k.bayrak("ag", "a net, such as duz:2 or atlamali:5:tanh", metavar="NET")
    k.ayarlar(Ayar(), "olcek", "gorev", "baslangic")
    k.ortak_bayraklar(svg=False)

    k = komut(komutlar, "goster", goster, "pictures of grids, fields, kernels and maps")
    k.bayrak(
        "resim",
        "izgara: a grid; alan: the cells that can affect a unit; cekirdek: the kernels before and "
        "after training; akis: every step of one grid's way forward and back, after --tur epochs",
        nargs="?",
        choices=["izgara", "alan", "cekirdek", "akis"],
        default="izgara",
    )
    k.bayrak(
        "ag",
        "a net, such as duz:2 or atlamali:5:tanh",
        RESIM_AGI,
        nargs="?",
        metavar="NET",
        default=RESIM_AGI,
    )
    k.bayrak("--no", "which training grid", 0, type=int, metavar="N")
    k.bayrak("--izgara", "your own grid: 12 lines of # and ., or of 1 and 0", metavar="FILE")
    k.bayrak(
        "--etiket",
        "the grid's label; for your own, 1 if it holds a run of three",
        type=int,
        choices=(0, 1),
    )
    k.ayarlar(Ayar(), *EGITIM)
    k.ortak_bayraklar()


def kiyasla(istek: Istek) -> Iterator[Parca]:
    ayar, yapilar = istek.kur(Ayar), istek.yapilar(istek.al("ag"))
    sayisi = istek.al("kosum", kiyas.KOSUM)
    yield {**asdict(ayar), "ag": istek.al("ag"), "kosum": sayisi}
    yield from istek.geriyi_yokla(yapilar)
    sonuclar = kosumlar(yapilar, sayisi, ayar, istek.yurutucu, istek.ilerleme)
    aglar = list(map(kiyas.ozetle, sonuclar))
    yield tablo.aglar_tablosu(aglar, [sonuc for agin in sonuclar for sonuc in agin])
    yield tablo.farklar_tablosu([kiyas.esli_fark(agin, sonuclar[0]) for agin in sonuclar[1:]])
    yield sekil.kiyas_grafigi(sonuclar, aglar)


def _tek_kosum(istek: Istek, egrili: bool = False) -> tuple[Kosum, Parca]:
    """The run that a command's one NET and its flags describe, and those settings."""
    ayar, [yapi] = istek.kur(Ayar), istek.yapilar([istek.al("ag")])
    return Kosum(yapi, ayar, egrili=egrili), {"ag": istek.al("ag"), **asdict(ayar)}


def tani(istek: Istek) -> Iterator[Parca]:
    kosum, ayarlar = _tek_kosum(istek, istek.sekilli)
    yield ayarlar
    yield from istek.geriyi_yokla([kosum.yapi])
    bulgu = tani_koy(egitilmis(kosum))
    yield from tablo.tani_tablolari(bulgu)
    baslik = soz("The gradient, before and after training")
    yield sekil.katman_grafigi(bulgu.katmanlar, ("egim_bas", "egim_son"), baslik)
    yield sekil.ogrenme_egrileri([bulgu.sonuc])


def denetle(istek: Istek) -> Iterator[Parca]:
    kosum, ayarlar = _tek_kosum(istek)
    satir = denetim_satiri(kosum) | {"ag": str(kosum.yapi)}
    yield from (ayarlar, tablo.denetim_tablosu(satir), Uyari(durum=0 if satir["gecti"] else 1))


def goster(istek: Istek) -> Iterator[Parca]:
    (kosum, ayarlar), resim, notlar = _tek_kosum(istek), istek.al("resim"), []
    baslik, izgara = _izgara(istek, kosum.ayar)
    yield ayarlar
    yield {
        "resim": resim,
        "no": istek.al("no", 0),
        "izgara": istek.al("izgara"),
        "etiket": izgara.etiket,
    }
    if resim == "izgara":
        pano = panolar.izgara_panosu(baslik, izgara)
    elif resim == "alan":
        pano = panolar.alan_panosu([(kosum.yapi, alanlar(kosum.yapi))])
        notlar = [soz("@ is the unit's own pooling window.")]
    else:
        yield from istek.geriyi_yokla([kosum.yapi])
        egitim, an = egitilmis(kosum), {"ag": kosum.yapi, "tur": kosum.ayar.tur}
        notlar = iraksayanlar([egitim.sonuc()])
        if resim == "cekirdek":
            baslik = soz("The kernels of {ag} after {tur} epochs", **an)
            pano = panolar.cekirdek_panosu(baslik, kosum.kur(), egitim.ag)
        else:
            baslik = soz("{izgara} through {ag} after {tur} epochs", izgara=baslik, **an)
            pano = panolar.akis_panosu(baslik, dok(egitim.ag, izgara))
            notlar.append(
                soz(
                    "evrisim: the kernel slid over the grid. z: before the activation. ileri: the "
                    "layer's output. geri: the loss's gradient there. d_u: the gradient of u. A "
                    "star marks a pooling's winner, and a dot is 0."
                )
            )
    yield from (pano.tablo(resim, notlar), pano)


def _izgara(istek: Istek, ayar: Ayar) -> tuple[str, Izgara]:
    yol, no, etiket = istek.al("izgara"), istek.al("no", 0), istek.al("etiket")
    if yol is not None:
        if "no" in istek.bayraklar:
            raise GirdiHatasi("--no and --izgara both choose the grid; give one")
        return soz("Your grid"), izgara_oku(yol, etiket)
    sinirla("no", no, 0, len(ayar.veri.egitim) - 1)
    izgara = ayar.veri.egitim[no]
    if etiket is not None:
        izgara = izgara_kur(izgara.yananlar, etiket)
    return soz("Training grid {no}", no=no), izgara
