"""Train the grow-and-learn network: drop units that do nothing, add one while the error is high."""

from collections.abc import Sequence
from dataclasses import dataclass
from math import inf
from operator import ne

from mimari.buyume.ag import BIRIM_KURALLARI, Algilayici, geri, ileri, kur
from mimari.buyume.anlatim import toplam_metni
from mimari.buyume.siniflandirici import Ozet, Siniflandirici
from mimari.buyume.temel.hesap import birli, en_buyuk, ic_carpim, log_kayip, ortala, partiler
from mimari.buyume.temel.matris import Matris, Satirlar, Vektor, devrik
from mimari.ortak import ana_tohum, sayi, secim, soz
from mimari.uretec import Uretec

ILK_BIRIM, EN_COK_BIRIM = 2, 50
PARTI = 32
MOMENTUM = 0.9
ARALIK = 5  # epochs between checks, which score the network and may change its size
SUSKUN = 1e-4  # a unit whose activation has no more variance than this is dropped
HATA_ESIGI = 0.1  # a unit is added while the training error is over this


@dataclass(kw_only=True, eq=False)
class BuyuyenAg(Siniflandirici):
    """A network with one sigmoid hidden layer, which grows and shrinks as it learns.

    After `fit`, `ag_` is the state with the lowest training loss.
    """

    kural: str = secim("artik", BIRIM_KURALLARI, "how a new unit starts")
    tur: int = sayi(150, 1, 100_000, "epochs")
    adim: float = sayi(0.01, 0, 100, "the step of SGD")
    tohum: int = ana_tohum()

    def _ogren(self, satirlar: list[Vektor], y: list[int]) -> Ozet:
        egitim = AgEgitimi(self, satirlar, y)
        egitim.calistir()
        self.ag_ = egitim.en_iyi
        return Ozet(len(self.ag_.gelen), egitim.gecmis)

    def _olasiliklar(self, satirlar: list[Vektor]) -> list[Vektor]:
        return devrik(ileri(self.ag_, birli(satirlar))[1])

    def _anlat(self, adlar: Sequence[str]) -> list[str]:
        turlar, kayip, hata, boyut = self.ozet_.gecmis.values()
        en_az, en_iyi_tur = min(zip(kayip, turlar))
        satirlar = [soz("start: {n} units", n=ILK_BIRIM)]
        for tur, e, eski, yeni in zip(turlar, hata, boyut, boyut[1:]):
            if yeni > eski:
                satirlar.append(soz("epoch {t}: error {e:.3f}, grew to {n}", t=tur, e=e, n=yeni))
            elif yeni < eski:
                satirlar.append(soz("epoch {t}: error {e:.3f}, pruned to {n}", t=tur, e=e, n=yeni))
        kalip = soz("kept epoch {tur}, with the lowest loss ({kayip:.3f}):")
        satirlar.append(kalip.format(tur=en_iyi_tur, kayip=en_az))
        for no, w in enumerate(self.ag_.gelen, 1):
            satirlar.append(f"    {soz('unit {no}', no=no)}: {toplam_metni(w, adlar)}")
        return satirlar


class AgEgitimi:
    """One network being trained. `en_iyi` is the state to keep; `gecmis` has a value a check."""

    def __init__(self, ayar: BuyuyenAg, satirlar: Satirlar, y: Sequence[int]) -> None:
        self.ayar = ayar
        self.rastgele = Uretec(int(ayar.tohum))
        self.x, self.y = birli(satirlar), y
        self.ag = self.en_iyi = kur(len(satirlar[0]), ILK_BIRIM, max(y) + 1, self.rastgele)
        self.hiz = self.ag.esle(_sifirlar)
        self.gecmis: dict[str, list[float]] = {"tur": [], "kayip": [], "hata": [], "boyut": []}

    def calistir(self) -> None:
        for tur in range(1, self.ayar.tur + 1):
            for x, y in partiler(self.x, self.y, PARTI, self.rastgele):
                self.adim_at(x, y)
            if tur == self.ayar.tur:
                self.olc(tur)
            elif tur % ARALIK == 0:
                h, hata = self.olc(tur)
                if not self.buda(h) and hata > HATA_ESIGI and len(h) < EN_COK_BIRIM:
                    self.buyut()

    def olc(self, tur: int) -> tuple[list[Vektor], float]:
        """Score the training rows, and keep this state if it is the best. Returns h and error."""
        h, p = ileri(self.ag, self.x)
        kayip = log_kayip([p[sinif][i] for i, sinif in enumerate(self.y)])
        hata = sum(map(ne, map(en_buyuk, zip(*p)), self.y)) / len(self.y)
        if kayip < min(self.gecmis["kayip"], default=inf):
            self.en_iyi = self.ag.esle(list)
        for ad, deger in zip(self.gecmis, (tur, kayip, hata, len(h))):
            self.gecmis[ad].append(deger)
        return h, hata

    def adim_at(self, x: Matris, y: Sequence[int]) -> Algilayici:
        """v ← 0.9 v + g;  w ← w − adim · v. Returns g."""
        egim = geri(self.ag, x, y, *ileri(self.ag, x))
        adim = self.ayar.adim
        for w, hiz, g in zip(self.ag.vektorler(), self.hiz.vektorler(), egim.vektorler()):
            hiz[:] = [MOMENTUM * v + u for v, u in zip(hiz, g)]
            w[:] = [u - adim * v for u, v in zip(w, hiz)]
        return egim

    def buda(self, h: list[Vektor]) -> bool:
        """Drop the units whose activation hardly varies, keeping one. Says whether any went."""
        varyanslar = [ic_carpim(fark, fark) / len(fark) for fark in map(ortala, h)]
        canli = en_buyuk(varyanslar)
        gidenler = [no for no, v in enumerate(varyanslar) if v <= SUSKUN and no != canli]
        for no in reversed(gidenler):
            self.ag.cikar(no)
            self.hiz.cikar(no)
        return bool(gidenler)

    def buyut(self) -> None:
        """Add a unit. The other weights keep their momentum."""
        gelen, giden = BIRIM_KURALLARI[self.ayar.kural](self.ag, self.x, self.y, self.rastgele)
        self.ag.ekle(gelen, giden)
        self.hiz.ekle(_sifirlar(gelen), _sifirlar(giden))


def _sifirlar(v: Vektor) -> Vektor:
    return [0.0] * len(v)
