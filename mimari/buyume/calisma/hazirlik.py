"""A data set as the protocol uses it: checked, sampled, and with numbers for labels."""

from collections import Counter
from dataclasses import dataclass, field
from functools import cached_property
from math import inf, isnan
from typing import Any

from mimari.buyume.okuma.kume import Eksikler, Kume
from mimari.buyume.temel.girdi import etiketleri_al, liste_al, satirlari_al
from mimari.buyume.temel.katlar import KAT, orneklem, sec, sinif_sorunu
from mimari.buyume.temel.matris import Vektor, devrik
from mimari.ortak import GirdiHatasi, soz
from mimari.ortak.parmak_izi import parmak_izi
from mimari.uretec import Uretec

EN_COK_SATIR = 5000  # a larger set is sampled down to this


@dataclass(frozen=True)
class Hazir:
    """Classes are numbered as first met and columns sorted by content, so that neither how labels
    are spelt nor the order of the columns changes a figure of ours."""

    ad: str
    hedef: str  # the name of the labels' column
    x: list[Vektor] = field(repr=False)
    y: list[int] = field(repr=False)
    siniflar: list[Any]
    okunan: int  # rows before sampling
    notlar: list[str]
    yerler: list[int]  # where each of the user's columns now is
    eksikler: Eksikler
    yinelenen: int  # rows that are copies of an earlier one

    def __setstate__(self, durum: dict[str, Any]) -> None:
        """The first version of its pickles does not say which column the labels were."""
        vars(self).update({"hedef": "?", **durum})

    @property
    def taban(self) -> float:
        """The accuracy of always answering with the most common class."""
        return max(Counter(self.y).values()) / len(self.y)

    @property
    def yinelenme_notu(self) -> str:
        notu = soz("In {veri}, {n} of the rows used are repeats of others.")
        notu = notu.format(veri=self.ad, n=self.yinelenen)
        if 20 * self.yinelenen > len(self.y):
            notu += " " + soz("A test row with a copy in training flatters accuracy.")
        return notu

    @cached_property
    def ozu(self) -> str:
        return parmak_izi([self.x, self.y])

    def verildigi_gibi(self) -> tuple[list[Vektor], list[Any]]:
        """The user's own order of columns, and own labels, which a foreign model may refer to.
        Labels that scikit-learn would refuse, such as fractions or tuples, stay numbered."""
        metin = all(isinstance(sinif, str) for sinif in self.siniflar)
        tam = all(isinstance(sinif, int | float) and sinif % 1 == 0 for sinif in self.siniflar)
        y = sec(self.siniflar, self.y) if metin or tam else self.y
        return [sec(satir, self.yerler) for satir in self.x], y


def hazirla(kume: Kume, tohum: int) -> Hazir:
    hepsi = liste_al(kume.x, "X")
    etiketler = etiketleri_al(kume.y, len(hepsi))
    boylar = Counter(etiketler)
    if hepsi and (sorun := sinif_sorunu(boylar)):
        if len(boylar) > 1 and kume.tarif:
            sorun += "; " + soz("Okuma(nadirsiz=True) leaves such classes out")
        if kume.tarif:
            sorun += "; " + soz(
                "if the label is another column, name it with {u}", u="Okuma(hedef=...)"
            )
        raise GirdiHatasi(f"{kume.ad}, {kume.hedef}: {sorun}")
    numara = {etiket: no for no, etiket in enumerate(boylar)}
    y = [numara[etiket] for etiket in etiketler]
    sira = orneklem(y, EN_COK_SATIR, Uretec(tohum - 1), en_az=KAT)
    x, y = satirlari_al(hepsi, sira), sec(y, sira)

    sutunlar = devrik(x)
    icerikler = [[inf if isnan(u) else u for u in sutun] for sutun in sutunlar]  # NaN has no order
    dizilis = sorted(range(len(sutunlar)), key=icerikler.__getitem__)
    yerler = sorted(range(len(dizilis)), key=dizilis.__getitem__)
    yinelenen = len(y) - len(set(zip(*icerikler, y)))
    notlar = list(kume.notlar)
    if len(y) < len(hepsi):
        notlar.append(soz("cut to {n} rows by stratified sampling", n=len(y)))
    x = devrik(sec(sutunlar, dizilis))
    siniflar = list(boylar)
    return Hazir(
        kume.ad, kume.hedef, x, y, siniflar, len(hepsi), notlar, yerler, kume.eksikler, yinelenen
    )
