"""`buyume_denetle` at work on a study's rules: train a little, grow once, and watch five steps."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace
from typing import Any

from mimari.buyume import ag, agac
from mimari.buyume.agac_egitimi import PARTI, AgacEgitimi
from mimari.buyume.buyuyen_ag import AgEgitimi, BuyuyenAg
from mimari.buyume.calisma.hazirlik import Hazir
from mimari.buyume.olcek import Olcek
from mimari.buyume.temel.hesap import partiler
from mimari.buyume.temel.matris import Matris, Satirlar
from mimari.buyume.yoklama import Yoklama, buyume_denetle
from mimari.buyume.yumusak_agac import YumusakAgac

ISINMA, ADIM_SAYISI = 5, 5  # epochs before growing; steps watched after


def kollari_yokla(veri: Hazir, modeller: Mapping[str, Any], tohum: int) -> dict[str, Yoklama]:
    x = Olcek(veri.x).uygula(veri.x)
    yoklamalar = {ad: kurali_yokla(model, x, veri.y, tohum) for ad, model in modeller.items()}
    return {ad: yoklama for ad, yoklama in yoklamalar.items() if yoklama is not None}


def kurali_yokla(model: Any, satirlar: Satirlar, y: Sequence[int], tohum: int) -> Yoklama | None:
    """The check's verdict on this model's rule. None if it adds no weights while it trains."""
    if isinstance(model, YumusakAgac) and model.buyume != "yok":
        return _agaci_yokla(replace(model, tohum=tohum), satirlar, y)
    if isinstance(model, BuyuyenAg):
        return _agi_yokla(replace(model, tohum=tohum), satirlar, y)
    return None


def _agaci_yokla(model: YumusakAgac, satirlar: Satirlar, y: Sequence[int]) -> Yoklama:
    # Start from one gate, in leaf growth too: a lone leaf may have learned nothing to forget.
    isinan = replace(model, buyume="seviye", derinlik=2, tur=ISINMA, butce="tam")
    egitim = AgacEgitimi(isinan, satirlar, y)
    egitim.devre()
    egitim.ayar = replace(egitim.ayar, buyume=model.buyume)
    once = agac.olasiliklar(agac.ileri(egitim.agac, egitim.x))
    yeniler = egitim.bolunecekler()
    egitim.buyut(yeniler)
    sonra = agac.olasiliklar(agac.ileri(egitim.agac, egitim.x))

    adimlar = []
    for x, y_parti in _ilk_partiler(egitim):
        akis = agac.ileri(egitim.agac, x)
        egim = agac.geri(x, y_parti, akis, agac.olabilirlik(akis, y_parti), denge=0.0)
        cocuklar = [egim[2 * n + sag] for n in yeniler for sag in (0, 1)]
        adimlar.append({"kapi": [egim[n] for n in yeniler], "yaprak": cocuklar})
        egitim.adim_at(x, y_parti)
    return buyume_denetle(once, sonra, adimlar)


def _agi_yokla(model: BuyuyenAg, satirlar: Satirlar, y: Sequence[int]) -> Yoklama:
    egitim = AgEgitimi(replace(model, tur=ISINMA), satirlar, y)
    egitim.calistir()
    _, once = ag.ileri(egitim.ag, egitim.x)
    egitim.buyut()
    _, sonra = ag.ileri(egitim.ag, egitim.x)
    egimler = [egitim.adim_at(x, y_parti) for x, y_parti in _ilk_partiler(egitim)]
    adimlar = [{"gelen": egim.gelen[-1], "giden": egim.giden[-1]} for egim in egimler]
    return buyume_denetle(once, sonra, adimlar)


def _ilk_partiler(egitim: AgacEgitimi | AgEgitimi) -> Iterator[tuple[Matris, list[int]]]:
    for _ in range(ADIM_SAYISI):
        yield next(partiler(egitim.x, egitim.y, PARTI, egitim.rastgele))
