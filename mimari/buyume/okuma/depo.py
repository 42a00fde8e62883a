"""A table's cells, kept compactly by column, and the choice of which rows to use."""

from array import array
from collections import Counter
from collections.abc import Callable, Collection
from itertools import compress, islice
from operator import not_

from mimari.buyume.okuma.dosya_tablosu import DosyaTablosu, satir_boyu_reddi
from mimari.buyume.okuma.ret import Ret
from mimari.buyume.okuma.sutun import EKSIK, DosyaSutunu
from mimari.buyume.temel.katlar import KAT, sinif_sorunu
from mimari.ortak.dil import soz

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
        self.tablo, self.hedef, self.harfiyen = tablo, hedef, harfiyen
        self.parcalar: dict[int, list[str]] = {yer: [] for yer in (*yerler, hedef)}
        self.nolar, self.etiketsiz, self.boylar = array("q"), 0, Counter[str]()
        self.kalanlar: list[bool] | None = None
        gereken, genislik = max(self.parcalar) + 1, len(tablo.baslik)
        eksik = self._eksik_sinamasi(hedef)
        while len(self.boylar) <= EN_COK_SINIF and (
            parca := list(islice(tablo.satirlar, PARCA // genislik + 1))
        ):
            etiketliler = [(no, s) for no, s in parca if hedef < len(s) and not eksik(s[hedef])]
            self.etiketsiz += len(parca) - len(etiketliler)
            for no, s in etiketliler:
                if len(s) < gereken:  # which cell was lost cannot be known
                    raise satir_boyu_reddi(no, len(s), genislik)
                self.nolar.append(no)
                self.boylar[s[hedef]] += 1
            for yer, parcalar in self.parcalar.items() if etiketliler else ():
                parcalar.append("\0".join([s[yer] for _, s in etiketliler]))
        if not self.nolar:
            raise Ret(
                soz(
                    "no row has a label in column {no} ({ad})", no=hedef + 1, ad=tablo.baslik[hedef]
                )
            )

    def sutun(self, yer: int) -> DosyaSutunu:
        hucreler = "\0".join(self.parcalar[yer]).split("\0")
        if self.kalanlar:
            hucreler = list(compress(hucreler, self.kalanlar))
        tekiller = dict(zip(hucreler, hucreler))  # equal cells will share one string
        tekiller |= dict.fromkeys(filter(self._eksik_sinamasi(yer), tekiller), "")
        hucreler = [tekiller[hucre] for hucre in hucreler]
        return DosyaSutunu(
            yer + 1, self.tablo.baslik[yer], self.tablo.anilis(yer), hucreler, self.nolar
        )

    def nadirleri_at(self) -> Counter[str]:
        """Leave out the classes that are too small for the folds, and return their sizes."""
        nadirler = Counter({etiket: boy for etiket, boy in self.boylar.items() if boy < KAT})
        kalanlar = [etiket not in nadirler for etiket in self.sutun(self.hedef).hucreler]
        self.kalanlar, self.nolar = kalanlar, array("q", compress(self.nolar, kalanlar))
        self.boylar -= nadirler
        return nadirler

    def etiketi_denetle(self, katli: bool, hedef_secildi: bool, nadirsiz: bool) -> None:
        """Refuse a label with too many classes or, if `katli`, one that cannot fill the folds."""
        etiket, buyukler = self.sutun(self.hedef), [b for b in self.boylar.values() if b >= KAT]
        sorun = sinif_sorunu(self.boylar) if katli or nadirsiz else ""
        if len(self.boylar) > EN_COK_SINIF:
            hucre, buyukler = list(self.boylar)[EN_COK_SINIF], []
            sorun = soz("the label has more than the limit of {n} classes", n=EN_COK_SINIF)
        elif sorun:
            hucre = self.boylar.most_common()[-1][0]
        else:
            return
        if len(buyukler) > 1 and (hedef_secildi or 5 * sum(buyukler) >= 4 * len(self.nolar)):
            if nadirsiz:
                return
            kesirli = etiket.ondaliklar and not hedef_secildi
            ek = (
                "; " + soz("if the label is another column, name it with --hedef")
                if kesirli
                else ""
            )
            raise etiket.ret(hucre, sorun + ek, nadirsiz=True)
        if len(buyukler) > 1 and nadirsiz:
            return
        if not hedef_secildi and (aday := self._etiket_adayi()):
            neden = soz(
                "{sorun}; column {no} ({ad}) looks more like a label",
                sorun=sorun,
                no=aday.no,
                ad=aday.ad,
            )
            raise etiket.ret(hucre, neden, hedef=aday.anilis)
        care = {"nadirsiz": True} if len(buyukler) > 1 else {}
        raise etiket.ret(
            hucre,
            f"{sorun}; " + soz("if the label is another column, name it with --hedef"),
            **care,
        )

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
