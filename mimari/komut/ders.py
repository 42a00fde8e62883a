"""The lesson's commands: alan, egim and egit."""

from collections.abc import Iterator
from typing import Any

from mimari.deney import ders
from mimari.deney.kosum import EN_COK_DERINLIK, Ayar, Yapi, kosumlar
from mimari.deney.olculen_alan import olculen_tablosu
from mimari.komut.baglam import Baglam
from mimari.komut.bayraklar import EGITIM, ayar_bayraklari, komut
from mimari.sunum import ders_sekilleri as sekil
from mimari.sunum.tablo import Tablo


def tanit(komutlar: Any) -> None:
    alan_ = komut(komutlar, "alan", alan, "the receptive field against depth")
    alan_.add_argument("--olc", action="store_true", help="also measure it on the forward pass")
    egim_ = komut(komutlar, "egim", egim, "the gradient that reaches the first layer")
    ayar_bayraklari(egim_, Ayar(), "baslangic", "olcek", "gorev")
    for ayristirici in alan_, egim_:
        yardim = (
            f"depths (default: {' '.join(map(str, ders.DERINLIKLER))}; at most {EN_COK_DERINLIK})"
        )
        ayristirici.add_argument("--derinlik", type=int, nargs="+", metavar="D", help=yardim)

    egit_ = komut(komutlar, "egit", egit, "depth against accuracy")
    egit_.add_argument("--ag", nargs="+", metavar="NET", help=f"default: {' '.join(ders.AGLAR)}")
    egit_.add_argument("--kosum", type=int, metavar="N", help=f"runs (default: {ders.KOSUM})")
    ayar_bayraklari(egit_, Ayar(), *EGITIM)


def hepsi(baglam: Baglam) -> Iterator[Tablo]:
    yield ders.alan_tablosu(ders.DERINLIKLER, baglam.kur(Ayar))
    yield from egim(baglam)
    yield from egit(baglam)


def alan(baglam: Baglam) -> Iterator[Tablo]:
    derinlikler = baglam.al("derinlik", ders.DERINLIKLER)
    yield ders.alan_tablosu(derinlikler, baglam.kur(Ayar))
    if baglam.al("olc", False):
        yield olculen_tablosu(derinlikler)
    if baglam.svg:
        baglam.paneller.append(sekil.alan_panosu(list(map(Yapi, derinlikler))))


def egim(baglam: Baglam) -> Iterator[Tablo]:
    yapilar = [Yapi(d) for d in baglam.al("derinlik", ders.DERINLIKLER)]  # refuse before any work
    tablo = ders.egim_tablosu([yapi.derinlik for yapi in yapilar], baglam.kur(Ayar))
    baglam.paneller.append(sekil.egim_grafigi(tablo))
    yield tablo


def egit(baglam: Baglam) -> Iterator[Tablo]:
    ayar, yapilar = baglam.kur(Ayar), list(map(Yapi.oku, baglam.al("ag", ders.AGLAR)))
    sayisi, egrili = baglam.al("kosum", ders.KOSUM), bool(baglam.svg)
    sonuclar = kosumlar(yapilar, sayisi, ayar, baglam.havuz, baglam.ilerleme, egrili=egrili)
    baglam.paneller.append(sekil.ogrenme_egrileri(sonuclar))
    yield ders.egit_tablosu(sonuclar, ayar)
