"""The lesson's own backward pass against finite differences: in full, and as a spot check."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from math import fsum, isfinite
from operator import mul

from mimari.deney.denetci import Denetim, egim_denetle
from mimari.deney.kosum import Kosum
from mimari.deney.motor import Motor
from mimari.deney.sonlu_fark import EN_AZ_GURULTU, adim_birimi, egimi_sina, sayisal_egim
from mimari.deney.yapi import Yapi
from mimari.egim import kayip
from mimari.ortak import Satir, sinirla
from mimari.uretec import TOHUM, Uretec
from mimari.veri import Izgara, iz_izgarasi
from mimari.yigin import KOMSULAR, Ag, Etkinlik, Katman, ilk_evrisim

TOLERANS = 1e-6
EN_COK_KATMAN = 130  # over all the channels; time grows with its square


def agi_denetle(motor: Motor, ag: Ag, izgaralar: Sequence[Izgara]) -> Denetim:
    """Check the gradient of these grids' mean loss. A layer is the list [*weights, bias]."""
    katmanlar = ag.katmanlar()
    agirliklar = [[*katman.agirliklar, katman.sapma] for katman in katmanlar]

    def yukle(agirliklar: list[list[float]]) -> None:
        for katman, degerler in zip(katmanlar, agirliklar):
            *katman.agirliklar, katman.sapma = degerler

    def ortalama_kayip(agirliklar: list[list[float]]) -> float:
        yukle(agirliklar)
        return fsum(kayip(motor.ileri(ag, g).logit, g.etiket) / len(izgaralar) for g in izgaralar)

    def ortalama_egim(agirliklar: list[list[float]]) -> list[list[float]]:
        yukle(agirliklar)
        toplam = {katman: [0.0] * len(w) for katman, w in zip(katmanlar, agirliklar)}
        for izgara in izgaralar:
            for katman, d in motor.izgara_egimi(ag, izgara).katmanlar.items():
                for i, deger in enumerate([*d.agirliklar, d.sapma]):
                    toplam[katman][i] += deger / len(izgaralar)
        return list(toplam.values())

    try:
        return egim_denetle(ortalama_kayip, agirliklar, ortalama_egim, tolerans=TOLERANS)
    finally:
        yukle(agirliklar)


def kirilmalar(motor: Motor, ag: Ag, izgaralar: Sequence[Izgara]) -> tuple[int, int]:
    """How many units sit exactly on ReLU's kink, and how many poolings have tied winners."""
    sifir = esit = 0
    for izgara in izgaralar:
        for kanal, gecis in zip(ag.kanallar, motor.ileri(ag, izgara).kanallar):
            puanlar = ilk_evrisim(kanal[0], izgara.yamalar)
            havuzlar = [[puanlar[no] for no in pencere] for pencere in izgara.pencereler]
            havuzlar.append(gecis.haritalar[-1])
            sifir += sum(z.count(0.0) for z in gecis.zler)
            esit += sum(max(h) > 0 and h.count(max(h)) > 1 for h in havuzlar)
    return sifir, esit


def denetim_satiri(kosum: Kosum) -> Satir:
    """The check at the initial weights, on the first two training grids of each label."""
    yapi = kosum.yapi
    sinirla("derinlik", yapi.derinlik, 0, EN_COK_KATMAN // yapi.kanal - 1)
    ag = kosum.kur()
    izgaralar = []
    for etiket in 0, 1:
        izgaralar += [izgara for izgara in kosum.ayar.veri.egitim if izgara.etiket == etiket][:2]
    denetim = agi_denetle(yapi.motor, ag, izgaralar)
    if yapi.cekirdek and not (denetim.dogru or denetim.hatali):  # zero blocks pass nothing
        rastgele = replace(kosum, yapi=replace(yapi, cekirdek=()))
        return denetim_satiri(rastgele) | {"rastgele": True}
    sifir, esit = kirilmalar(yapi.motor, ag, izgaralar)
    olcum = denetim.en_kotu
    return {
        "ag": str(yapi),
        "gecti": denetim.gecti and geri_uyusuyor(kosum),  # these weights may never meet a fault
        **{ad: getattr(denetim, ad) for ad in ("dogru", "hatali", "kirik", "kucuk")},
        "en_kotu": olcum and _parametre_adi(ag, *olcum.yol),
        "geri": olcum and olcum.verilen,
        "sayisal": olcum and olcum.sayisal,
        "bagil_hata": olcum and olcum.hata,
        "relu_sifiri": sifir,
        "havuz_esitligi": esit,
        "neden": denetim.neden,
        "rastgele": False,  # was it checked with random kernels, in place of the net's own?
    }


def geri_uyusuyor(kosum: Kosum) -> bool:
    """The spot check. It asks about the code, and not about these weights."""
    return _kucukte_uyusuyor(kosum.yapi) and _her_boyda_uyusuyor(kosum)


def _kucukte_uyusuyor(yapi: Yapi) -> bool:
    """A small net with the same words: off the kinks, with most units open, then most below 0."""
    kucuk = yapi.ile(derinlik=min(yapi.derinlik, 2), kanal=min(yapi.kanal, 2), cekirdek=())
    rastgele = Uretec(TOHUM)
    for no, (ilk_sapma, blok_sapmasi) in enumerate([(0.2, 0.4), (0.2, -0.3), (-3.0, 0.1)]):
        ag = kucuk.kur(TOHUM + no, 0.5)
        for kanal in ag.kanallar:
            for t, katman in enumerate(kanal):
                katman.sapma = (blok_sapmasi if t else ilk_sapma) * (1 + rastgele.sayi())
        izgara = iz_izgarasi(TOHUM, no)
        for katmanlar in (*zip(*ag.kanallar), [ag.bas]):
            if not _yon_uyusuyor(yapi.motor, ag, izgara, katmanlar, rastgele):
                return False
    return True


def _her_boyda_uyusuyor(kosum: Kosum) -> bool:
    """The activation alone, on maps of every size up to beyond the real net's."""
    motor = kosum.yapi.motor
    ag = kosum.kur()
    kanallar = [kanal for g in kosum.ayar.veri.egitim[:4] for kanal in motor.ileri(ag, g).kanallar]
    boylar = [abs(u) for kanal in kanallar for z in kanal.zler for u in z if abs(u) < 1e30]
    rastgele = Uretec(TOHUM)
    boy = 1 / 64
    while boy < 8 * max(16, *boylar):
        if not _cift_uyusuyor(kosum.yapi.cift(kosum.yapi.derinlik), boy, rastgele):
            return False
        boy *= 2**0.5
    return True


def _cift_uyusuyor(cift: Etkinlik, boy: float, rastgele: Uretec) -> bool:
    z, yon, d = (rastgele.agirliklar(len(KOMSULAR), olcek) for olcek in (boy, 1.0, 1.0))

    def kayip_al(t: float) -> float:
        return float(sum(map(mul, d, cift.ileri([u + t * v for u, v in zip(z, yon)]))))

    verilen = sum(u * yon[hucre] for hucre, u in cift.geri(z, dict(enumerate(d))).items())
    if not isfinite(verilen + kayip_al(0.0)):  # a run that meets this will say that it diverged
        return True
    return _egimi_mi(verilen, kayip_al, adim_birimi(boy), sum(map(abs, cift.ileri(z))))


def _yon_uyusuyor(
    motor: Motor, ag: Ag, izgara: Izgara, katmanlar: Sequence[Katman], rastgele: Uretec
) -> bool:
    """Along one random direction of these layers' weights, is the loss's slope the gradient's?"""
    asillar = [[*katman.agirliklar, katman.sapma] for katman in katmanlar]
    yonler = [rastgele.agirliklar(len(w), 1.0) for w in asillar]

    def kayip_al(t: float) -> float:
        for katman, w, yon in zip(katmanlar, asillar, yonler):
            *katman.agirliklar, katman.sapma = (a + t * u for a, u in zip(w, yon))
        return kayip(motor.ileri(ag, izgara).logit, izgara.etiket)

    logit = motor.ileri(ag, izgara).logit
    if not abs(logit) < 30:  # the clamp, or an overflow: nothing to learn here
        return True
    egimler = motor.izgara_egimi(ag, izgara).katmanlar
    verilen = 0.0
    for katman, yon in zip(katmanlar, yonler):
        if d := egimler.get(katman):
            verilen += sum(map(mul, [*d.agirliklar, d.sapma], yon))
    return _egimi_mi(verilen, kayip_al, 1.0, kayip_al(0.0))


def _egimi_mi(verilen: float, kayip_al: Callable[[float], float], birim: float, boy: float) -> bool:
    """Could this be the slope at 0? `boy` is the size of the loss's terms."""
    merkez = kayip_al(0.0)
    gurultu = 1e3 * EN_AZ_GURULTU * (1 + boy)  # generous, since a false alarm would stop a class
    egimi = sayisal_egim(lambda t: kayip_al(t) - merkez, birim, gurultu, 1e-4)
    kayip_al(0.0)
    return egimi_sina((), verilen, egimi, 1e-4).durum != "hatali"


def _parametre_adi(ag: Ag, sira: int, yer: int) -> str:
    kanal, katman = divmod(sira, len(ag.kanallar[0]))
    if kanal == len(ag.kanallar):
        return "bas sapma" if yer == len(ag.bas.agirliklar) else f"bas agirlik {yer}"
    ad = "sapma" if yer == 9 else f"cekirdek {divmod(yer, 3)}"
    return f"katman {katman} kanal {kanal} {ad}"
