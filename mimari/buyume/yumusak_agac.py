"""The soft tree as a classifier."""

from collections.abc import Sequence
from dataclasses import dataclass

from mimari.buyume.agac import dagilimlar, ileri, kapilar, olasiliklar
from mimari.buyume.agac_egitimi import AgacAyari, AgacEgitimi
from mimari.buyume.anlatim import agac_metni, toplam_metni
from mimari.buyume.kurallar import KURALLAR
from mimari.buyume.siniflandirici import Ozet, Siniflandirici
from mimari.buyume.temel.hesap import birli
from mimari.buyume.temel.matris import Vektor, devrik
from mimari.ortak import cevrilecek, soz

BUYUME_AYARLARI = ("kural", "oynatma", "butce")  # these have no effect on a tree that does not grow
AYRILAMADI = cevrilecek(
    "too few rows to hold out 10% (it takes 10 a class), so training loss judged the fit"
)


@dataclass(kw_only=True, eq=False)
class YumusakAgac(AgacAyari, Siniflandirici):
    """A soft decision tree: complete from the start, or grown by levels or by leaves.

    After `fit`, `agac_` is the tree as `mimari.buyume.agac` describes it.
    """

    def _ayar_uyarilari(self) -> list[str]:
        etkisizler = {}
        if self.buyume == "yok":
            etkisizler = dict.fromkeys(BUYUME_AYARLARI, 'buyume="yok"')
        elif isinstance(self.kural, str) and not KURALLAR[self.kural].oynatir:
            etkisizler = {"oynatma": f"kural={self.kural!r}"}
        kalip = soz("the setting {ad} is ignored, since it has no effect with {neden}")
        degisenler = [ad for ad in etkisizler if getattr(self, ad) != getattr(AgacAyari, ad)]
        return [kalip.format(ad=ad, neden=etkisizler[ad]) for ad in degisenler]

    def _ogren(self, satirlar: list[Vektor], y: list[int]) -> Ozet:
        egitim = AgacEgitimi(self, satirlar, y)
        egitim.calistir()
        self.agac_ = egitim.en_iyi
        uyarilar = [AYRILAMADI] if egitim.dogrulamali and not egitim.ayrilan else []
        return Ozet(len(kapilar(self.agac_)), egitim.gecmis, uyarilar=uyarilar)

    def _olasiliklar(self, satirlar: list[Vektor]) -> list[Vektor]:
        return devrik(olasiliklar(ileri(self.agac_, birli(satirlar))))

    def _anlat(self, adlar: Sequence[str]) -> list[str]:
        q = dagilimlar(self.agac_)

        def metin(n: int, agirliklar: Vektor) -> str:
            if n in q:
                return self._yaprak_metni(q[n])
            if not any(agirliklar):
                return soz("half each way: the gate is zero")
            return f"{toplam_metni(agirliklar, adlar)} > 0?"

        return agac_metni({n: metin(n, w) for n, w in self.agac_.items()})
