"""The lesson's commands: alan, egim and egit."""

from collections.abc import Iterator
from dataclasses import asdict
from typing import Any

from mimari.deney import ders
from mimari.deney.kosum import Ayar, kosumlar
from mimari.deney.yapi import Yapi
from mimari.komut.bayraklar import TAM_SAYI, komut
from mimari.komut.istek import Istek
from mimari.sunum import ders_sekilleri as sekil
from mimari.sunum import ders_tablolari as tablo
from mimari.sunum.ders_panolari import alan_panosu
from mimari.sunum.rapor import Parca


def tanit(komutlar: Any) -> None:
    k = komut(komutlar, "alan", alan, "the receptive field against depth")
    k.bayrak("--derinlik", "depths", ders.DERINLIKLER, type=int, nargs="+", metavar="D")
    k.bayrak("--olc", "also measure it on the forward pass", action="store_true")
    k.ortak_bayraklar(ek=False)

    k = komut(komutlar, "egim", egim, "the gradient that reaches the first layer")
    k.bayrak("--derinlik", "depths", ders.DERINLIKLER, type=int, nargs="+", metavar="D")
    k.aglar("--ag", egitir=False, nargs="+")
    k.bayrak("--kosum", "runs", 1, **TAM_SAYI)
    k.ortak_bayraklar()

    k = komut(komutlar, "egit", egit, "depth against accuracy")
    k.aglar("--ag", ders.AGLAR, nargs="+")
    k.bayrak("--kosum", "runs", ders.KOSUM, **TAM_SAYI)
    k.ortak_bayraklar()


def hepsi(istek: Istek) -> Iterator[Parca]:
    """The lesson's three tables."""
    ayar = istek.kur(Ayar)
    yield tablo.alan_tablosu([ders.alan_satiri(d, ayar) for d in ders.DERINLIKLER], ayar.veri)
    yield from egim(istek)
    yield from egit(istek)


def alan(istek: Istek) -> Iterator[Parca]:
    ayar = istek.kur(Ayar)
    derinlikler = istek.al("derinlik", ders.DERINLIKLER)
    yield {"derinlik": derinlikler, **asdict(ayar), "olc": istek.al("olc", False)}
    yield tablo.alan_tablosu([ders.alan_satiri(d, ayar) for d in derinlikler], ayar.veri)
    if istek.al("olc") or istek.sekilli:
        olculen = [(yapi, ders.alanlar(yapi)) for yapi in map(Yapi, derinlikler)]
        if istek.al("olc"):
            yield tablo.olculen_tablosu([ders.olculen_satiri(y.derinlik, a) for y, a in olculen])
        yield alan_panosu(olculen)


def egim(istek: Istek) -> Iterator[Parca]:
    ayar = istek.kur(Ayar)
    derinlikler = istek.al("derinlik", ders.DERINLIKLER)
    en_derin = max(Yapi(d).derinlik for d in derinlikler)
    aglar = istek.al("ag", [f"duz:{en_derin}", f"atlamali:{en_derin}"])
    yapilar = istek.yapilar(aglar)
    yield {"derinlik": derinlikler, **asdict(ayar)}
    yield from istek.geriyi_yokla(yapilar)
    if istek.bayraklar.keys() & {"ag", "kosum"}:
        sayisi = istek.al("kosum", 1)
        satirlar = ders.egimler(yapilar, derinlikler, sayisi, ayar, istek.dagit)
        yield {"ag": aglar, "kosum": sayisi}
        yield from (tablo.egimler_tablosu(satirlar), sekil.egimler_grafigi(satirlar))
    else:
        satirlar = [ders.egim_satiri(d, ayar) for d in derinlikler]
        yield from (tablo.egim_tablosu(satirlar), sekil.egim_grafigi(satirlar))


def egit(istek: Istek) -> Iterator[Parca]:
    ayar = istek.kur(Ayar)
    yapilar = istek.yapilar(istek.al("ag", ders.AGLAR))
    sayisi = istek.al("kosum", ders.KOSUM)
    yield {**asdict(ayar), "ag": list(map(str, yapilar)), "kosum": sayisi}
    yield from istek.geriyi_yokla(yapilar)
    sonuclar = kosumlar(yapilar, sayisi, ayar, istek.dagit, egrili=istek.sekilli)
    hepsi = [sonuc for agin_sonuclari in sonuclar for sonuc in agin_sonuclari]
    yield tablo.egit_tablosu(list(map(ders.egit_satiri, hepsi)), hepsi)
    yield sekil.ogrenme_egrileri(hepsi)
