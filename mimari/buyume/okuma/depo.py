"""A table's cells, kept compactly by column, and the choice of which rows to use."""

from array import array
from collections import Counter
from collections.abc import Callable, Iterator
from itertools import compress, islice
from operator import not_

from mimari.buyume.okuma.dosya_tablosu import DosyaSatiri, DosyaTablosu
from mimari.buyume.okuma.kume import Okuma
from mimari.buyume.okuma.ret import AyarDili, Ret, satir_boyu_reddi
from mimari.buyume.okuma.sutun import EKSIK, DosyaSutunu, ondaliklari
from mimari.buyume.temel.katlar import KAT, sinif_sorunu
from mimari.ortak import soz

EN_COK_SINIF = 100
EN_COK_SUTUN = 1000
YOK = -1
PARCA = 50_000  # cells read at a time


class Depo:
    """The rows that have a label; or all, if the label's place `hedef` is YOK. A column is a few
    long strings, parted by NUL, since a string for each cell would take ten times the file's size.

    In the columns `harfiyen` only an empty cell is missing; in the others, `NA` and the like too.
    """

    def __init__(self, tablo: DosyaTablosu, yerler: list[int], hedef: int, harfiyen: set[int]):
        if (n := len(tablo.baslik)) > EN_COK_SUTUN:
            no = tablo.baslik_no
            raise Ret("row {no}: {n} columns; the limit is {m}", no=no, n=n, m=EN_COK_SUTUN)
        self.tablo = tablo
        self.hedef = hedef
        self.harfiyen = harfiyen
        self.parcalar: dict[int, list[str]] = {yer: [] for yer in (*yerler, hedef) if yer != YOK}
        self.nolar = array("q")  # each row's number in the file
        self.etiketsizler = Counter[str]()  # by what stood in the label's place
        self.kisalar: list[int] = []  # rows that end before the label
        self.boylar = Counter[str]()
        self.kalanlar: list[bool] = []  # which rows stay, once the small classes have gone
        self.ondaliklar: dict[int, list[str]] = {}  # so that each column is classified once
        self.eksikler: dict[int, set[str]] = {}  # likewise: how its missing values are spelt
        while parca := list(islice(tablo.satirlar, PARCA // len(tablo.baslik) + 1)):
            self._ekle(parca)
            if len(self.boylar) > EN_COK_SINIF:
                break

    def _ekle(self, parca: list[DosyaSatiri]) -> None:
        eksik = self._eksik_sinamasi(self.hedef)
        gereken = max(self.parcalar) + 1
        satirlar = []
        for no, hucreler in parca:
            if self.hedef >= len(hucreler):
                self.kisalar.append(no)
            elif self.hedef != YOK and eksik(hucreler[self.hedef]):
                self.etiketsizler[hucreler[self.hedef]] += 1
            elif len(hucreler) < gereken:  # which cell was lost cannot be known
                raise satir_boyu_reddi(no, len(hucreler), len(self.tablo.baslik))
            else:
                self.nolar.append(no)
                satirlar.append(hucreler)
        if self.hedef != YOK:
            self.boylar.update(hucreler[self.hedef] for hucreler in satirlar)
        if satirlar:
            for yer, parcalar in self.parcalar.items():
                parcalar.append("\0".join([hucreler[yer] for hucreler in satirlar]))

    def sutun(self, yer: int) -> DosyaSutunu:
        hucreler = "\0".join(self.parcalar[yer]).split("\0")
        if self.kalanlar:
            hucreler = list(compress(hucreler, self.kalanlar))
        if yer not in self.eksikler:
            self.eksikler[yer] = set(filter(self._eksik_sinamasi(yer), hucreler))
        if eksikler := self.eksikler[yer]:
            hucreler = ["" if hucre in eksikler else hucre for hucre in hucreler]
        if yer not in self.ondaliklar:
            self.ondaliklar[yer] = ondaliklari(hucreler)
        adlar = self.tablo.baslik[yer], self.tablo.anilis(yer)
        return DosyaSutunu(yer + 1, *adlar, hucreler, self.nolar, self.ondaliklar[yer])

    def degistir(self, yer: int, hucreler: list[str]) -> None:
        self.parcalar[yer] = ["\0".join(hucreler)]

    def atilanlar(self, dil: AyarDili) -> Iterator[str]:
        """Notes on the rows left out for want of a label that they may have been meant to have."""
        if self.kisalar:
            liste = ", ".join(map(str, self.kisalar[:5]))
            yield soz("left out {n} short row(s), such as row {u}", n=len(self.kisalar), u=liste)
        for etiket in sorted(self.etiketsizler.keys() - {"", "?"}):
            bayrak = dil.ayarlar(Okuma(kategori=[self.tablo.anilis(self.hedef)]))
            yield soz("the label {u!r} counts as missing; {b} keeps it", u=etiket, b=bayrak)

    def nadirleri_at(self) -> Counter[str]:
        """Leave out the classes that are too small for the folds, and return their sizes."""
        nadirler = Counter({etiket: boy for etiket, boy in self.boylar.items() if boy < KAT})
        self.kalanlar = [etiket not in nadirler for etiket in self.sutun(self.hedef).hucreler]
        self.nolar = array("q", compress(self.nolar, self.kalanlar))
        self.ondaliklar.clear()
        self.boylar -= nadirler
        return nadirler

    def etiketi_denetle(self, okuma: Okuma, katli: bool, dil: AyarDili) -> None:
        """Refuse a label with too many classes or, if `katli`, one that cannot fill the folds."""
        if not self.nolar:
            ad = self.tablo.baslik[self.hedef]
            raise Ret("column {no} ({ad}) holds no label", no=self.hedef + 1, ad=ad)
        etiket = self.sutun(self.hedef)
        hucre = self.boylar.most_common()[-1][0]
        buyukler = [boy for boy in self.boylar.values() if boy >= KAT]
        sorun = sinif_sorunu(self.boylar) if katli or okuma.nadirsiz else ""
        if len(self.boylar) > EN_COK_SINIF:
            sorun = soz("the label has more than the limit of {n} classes", n=EN_COK_SINIF)
            buyukler = []
        if not sorun or (okuma.nadirsiz and len(buyukler) > 1):
            return
        olcum = etiket.ondaliklar and sum(buyukler) < 0.8 * len(self.nolar)  # a measurement?
        etikete_benzer = buyukler and len(self.boylar) > 1 and not olcum
        if okuma.hedef is None and not etikete_benzer and (aday := self._etiket_adayi()):
            neden = soz("column {no} ({ad}) looks more like a label", no=aday.no, ad=aday.ad)
            raise etiket.ret(hucre, f"{sorun}; {neden}").care(hedef=aday.anilis)
        if len(buyukler) == 1 < len(self.boylar):
            sorun += "; " + soz(
                "{u} drops small classes, but would leave only one here", u=dil.ad("nadirsiz")
            )
        sorun += "; " + soz("if the label is another column, name it with {u}", u=dil.ad("hedef"))
        raise etiket.ret(hucre, sorun).care(nadirsiz=okuma.nadirsiz or len(buyukler) > 1)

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
