"""A table's cells, kept compactly by column, and the choice of which rows to use."""

from array import array
from collections import Counter
from collections.abc import Callable, Collection
from itertools import compress, islice
from operator import not_

from mimari.buyume.okuma.dosya_tablosu import DosyaSatiri, DosyaTablosu, satir_boyu_reddi
from mimari.buyume.okuma.kume import Okuma
from mimari.buyume.okuma.ret import Ret
from mimari.buyume.okuma.sutun import EKSIK, DosyaSutunu, ondaliklari
from mimari.buyume.temel.katlar import KAT, sinif_sorunu
from mimari.ortak import soz

EN_COK_SINIF = 100
PARCA = 50_000  # cells read at a time


class Depo:
    """The rows that have a label. A column is a few long strings, its cells parted by NUL, since a
    string for each cell would take ten times the file's size.

    In the columns `harfiyen` only an empty cell is missing; in the others, `NA` and the like too.
    """

    def __init__(
        self, tablo: DosyaTablosu, yerler: list[int], hedef: int, harfiyen: Collection[int]
    ) -> None:
        self.tablo = tablo
        self.hedef = hedef
        self.harfiyen = harfiyen
        self.parcalar: dict[int, list[str]] = {yer: [] for yer in (*yerler, hedef)}
        self.nolar = array("q")  # each row's number in the file
        self.etiketsiz = 0
        self.boylar = Counter[str]()
        self.kalanlar: list[bool] | None = None
        self.ondaliklar: dict[int, list[str]] = {}  # so that each column is classified once
        while parca := list(islice(tablo.satirlar, PARCA // len(tablo.baslik) + 1)):
            self._ekle(parca)
            if len(self.boylar) > EN_COK_SINIF:
                break
        if not self.nolar:
            raise Ret("column {no} ({ad}) holds no label", no=hedef + 1, ad=tablo.baslik[hedef])

    def _ekle(self, parca: list[DosyaSatiri]) -> None:
        eksik = self._eksik_sinamasi(self.hedef)
        gereken = max(self.parcalar) + 1
        satirlar = []
        for no, hucreler in parca:
            if self.hedef >= len(hucreler) or eksik(hucreler[self.hedef]):
                self.etiketsiz += 1
                continue
            if len(hucreler) < gereken:  # which cell was lost cannot be known
                raise satir_boyu_reddi(no, len(hucreler), len(self.tablo.baslik))
            self.nolar.append(no)
            self.boylar[hucreler[self.hedef]] += 1
            satirlar.append(hucreler)
        if satirlar:
            for yer, parcalar in self.parcalar.items():
                parcalar.append("\0".join([hucreler[yer] for hucreler in satirlar]))

    def sutun(self, yer: int) -> DosyaSutunu:
        hucreler = "\0".join(self.parcalar[yer]).split("\0")
        if self.kalanlar:
            hucreler = list(compress(hucreler, self.kalanlar))
        tekiller = dict(zip(hucreler, hucreler))  # equal cells will share one string
        tekiller |= dict.fromkeys(filter(self._eksik_sinamasi(yer), tekiller), "")
        hucreler = [tekiller[hucre] for hucre in hucreler]
        adlar = self.tablo.baslik[yer], self.tablo.anilis(yer)
        if yer not in self.ondaliklar:
            self.ondaliklar[yer] = ondaliklari(tekiller.values())
        return DosyaSutunu(yer + 1, *adlar, hucreler, self.nolar, self.ondaliklar[yer])

    def nadirleri_at(self) -> Counter[str]:
        """Leave out the classes that are too small for the folds, and return their sizes."""
        nadirler = Counter({etiket: boy for etiket, boy in self.boylar.items() if boy < KAT})
        kalanlar = [etiket not in nadirler for etiket in self.sutun(self.hedef).hucreler]
        self.kalanlar = kalanlar
        self.nolar = array("q", compress(self.nolar, kalanlar))
        self.ondaliklar.clear()
        self.boylar -= nadirler
        return nadirler

    def etiketi_denetle(self, okuma: Okuma, katli: bool) -> None:
        """Refuse a label with too many classes or, if `katli`, one that cannot fill the folds."""
        buyukler = [boy for boy in self.boylar.values() if boy >= KAT]
        if len(self.boylar) > EN_COK_SINIF:
            sorun = soz("the label has more than the limit of {n} classes", n=EN_COK_SINIF)
            raise self._etiket_reddi(okuma, list(self.boylar)[EN_COK_SINIF], sorun)
        sorun = sinif_sorunu(self.boylar)
        if not sorun or not (katli or okuma.nadirsiz):
            return
        en_nadir = self.boylar.most_common()[-1][0]
        if len(buyukler) < 2:
            raise self._etiket_reddi(okuma, en_nadir, sorun)
        if not okuma.nadirsiz:
            if okuma.hedef is None:
                sorun += "; " + soz("if the label is another column, name it with --hedef")
            raise self.sutun(self.hedef).ret(en_nadir, sorun).care(nadirsiz=True)

    def _etiket_reddi(self, okuma: Okuma, hucre: str, sorun: str) -> Ret:
        etiket = self.sutun(self.hedef)
        if okuma.hedef is None and (aday := self._etiket_adayi()):
            neden = soz("column {no} ({ad}) looks more like a label", no=aday.no, ad=aday.ad)
            return etiket.ret(hucre, f"{sorun}; {neden}").care(hedef=aday.anilis)
        neden = soz("if the label is another column, name it with --hedef")
        return etiket.ret(hucre, f"{sorun}; {neden}")

    def _etiket_adayi(self) -> DosyaSutunu | None:
        """The first column of a few values that all repeat; text before numbers."""
        adaylar = []
        for yer in self.parcalar.keys() - {self.hedef}:
            sutun = self.sutun(yer)
            if 2 <= len(sutun.degerler) <= 20 and min(sutun.degerler.values()) >= KAT:
                adaylar.append((bool(sutun.ondaliklar), yer))
        return self.sutun(min(adaylar)[1]) if adaylar else None

    def _eksik_sinamasi(self, yer: int) -> Callable[[str], object]:
        """The test of whether a cell of this column is missing."""
        return not_ if yer in self.harfiyen else EKSIK.fullmatch
