"""The lab's commands: kiyasla, tani, denetle and goster."""

from collections.abc import Iterator
from dataclasses import asdict
from typing import Any

from mimari.deney import ag_denetimi, ders, kiyas
from mimari.deney.dokum import dok
from mimari.deney.hukum import hukum_ver
from mimari.deney.kosum import Ayar, Kosum, egitilmis, kosumlar
from mimari.deney.oneri import oner
from mimari.deney.secilen_izgara import cizim_oku, izgara_sec
from mimari.deney.tani import katmanlari_olc
from mimari.komut.bayraklar import TAM_SAYI, komut
from mimari.komut.istek import Istek
from mimari.ortak import GirdiHatasi, cevrilecek, secenek, soz, tirnakla
from mimari.sunum import deney_tablolari as tablo
from mimari.sunum import ders_panolari as panolar
from mimari.sunum import ders_sekilleri as sekil
from mimari.sunum.ders_tablolari import iraksayanlar
from mimari.sunum.rapor import Parca, Uyari
from mimari.veri import Izgara

RESIMLER = ("izgara", "alan", "cekirdek", "akis")
RESIM_AGI = "atlamali:1"


def tanit(komutlar: Any) -> None:
    k = komut(komutlar, "kiyasla", kiyasla, "many paired runs, each net against the first")
    k.aglar("ag", nargs="+")
    k.bayrak("--kosum", "runs", kiyas.KOSUM, **TAM_SAYI)
    k.ortak_bayraklar()

    k = komut(komutlar, "tani", tani, "why one run learned or did not")
    k.aglar("ag")
    k.ortak_bayraklar()

    k = komut(komutlar, "denetle", denetle, "backprop against finite differences")
    k.aglar("ag", egitir=False)
    k.ortak_bayraklar(svg=False)

    k = komut(komutlar, "goster", goster, "pictures of grids, fields, kernels and maps")
    resimler = cevrilecek(
        "izgara: a grid; alan: the cells that can affect a unit; cekirdek: the kernels before and "
        "after training; akis: every step of one grid's way forward and back, after --tur epochs"
    )
    k.bayrak("resim", resimler, nargs="?", metavar="PICTURE")
    k.aglar("ag", RESIM_AGI, nargs="?")
    k.bayrak("--no", "which training grid", "0", **TAM_SAYI)
    k.bayrak("--izgara", "your own grid: 12 lines of # and ., or of 1 and 0", metavar="FILE")
    k.bayrak("--etiket", "the grid's label; by default, the task's", type=int, choices=(0, 1))
    k.ortak_bayraklar()


def kiyasla(istek: Istek) -> Iterator[Parca]:
    ayar = istek.kur(Ayar)
    yapilar = istek.yapilar(istek.al("ag"))
    sayisi = istek.al("kosum", kiyas.KOSUM)
    yield {**asdict(ayar), "ag": istek.al("ag"), "kosum": sayisi}
    yield from istek.geriyi_yokla(yapilar)
    sonuclar = kosumlar(yapilar, sayisi, ayar, istek.dagit)
    aglar = list(map(kiyas.ozetle, sonuclar))
    yield tablo.aglar_tablosu(aglar, [sonuc for agin in sonuclar for sonuc in agin])
    yield tablo.farklar_tablosu([kiyas.esli_fark(agin, sonuclar[0]) for agin in sonuclar[1:]])
    yield sekil.kiyas_grafigi(sonuclar, aglar)


def _tek_kosum(istek: Istek, ag: str, egrili: bool = False) -> Kosum:
    """The run that a command's one NET and its flags describe."""
    [yapi] = istek.yapilar([ag])
    return Kosum(yapi, istek.kur(Ayar), egrili=egrili)


def tani(istek: Istek) -> Iterator[Parca]:
    kosum = _tek_kosum(istek, istek.al("ag"), istek.sekilli)
    yield {"ag": istek.al("ag"), **asdict(istek.kur(Ayar))}
    yield from istek.geriyi_yokla([kosum.yapi])
    egitim = egitilmis(kosum)
    hukum = hukum_ver(egitim)
    katmanlar = katmanlari_olc(egitim)
    oneri = oner(hukum, istek.kur(Ayar))
    bayraklar = _kalan_bayraklar(istek, oneri.ag) if oneri else ""
    yield from tablo.tani_tablolari(hukum, katmanlar, oneri, bayraklar)
    baslik = soz("The gradient, before and after training")
    egimler = {an: [katman[an] for katman in katmanlar] for an in ("egim_bas", "egim_son")}
    yield sekil.katman_grafigi(egimler, baslik)
    yield sekil.ogrenme_egrileri([hukum.sonuc])


def _kalan_bayraklar(istek: Istek, ag: str) -> str:
    """Those that were given and shape a run, but for any that a word of this net overrules."""
    adlar = [ad for ad in (*asdict(Ayar()), "ek") if ad in istek.bayraklar and f":{ad}=" not in ag]
    return " ".join(f"--{ad} {tirnakla(str(istek.al(ad)))}" for ad in adlar)


def denetle(istek: Istek) -> Iterator[Parca]:
    kosum = _tek_kosum(istek, istek.al("ag"))
    if istek.kullanilmayan_ek:  # a pass would be taken for the file's
        raise GirdiHatasi(istek.kullanilmayan_ek)
    satir = ag_denetimi.denetim_satiri(kosum) | {"ag": istek.al("ag")}
    yield {"ag": istek.al("ag"), **asdict(istek.kur(Ayar))}
    yield from tablo.odev_tablosu([kosum.yapi])
    yield tablo.denetim_tablosu(satir, istek.ekler.alinanlar if istek.ekler else [])
    yield Uyari(durum=0 if satir["gecti"] else 1)


def goster(istek: Istek) -> Iterator[Parca]:
    resim = istek.al("resim", RESIMLER[0])
    ag = istek.al("ag", RESIM_AGI)
    if ":" in resim and "ag" not in istek.bayraklar:  # the picture was left out
        resim, ag = RESIMLER[0], resim
    secenek(soz("the picture"), resim, RESIMLER)
    kosum = _tek_kosum(istek, ag)
    baslik, izgara = _izgara(istek, kosum.ayar)
    yield {"ag": ag, **asdict(istek.kur(Ayar)), "resim": resim}
    yield {"no": istek.al("no", 0), "izgara": istek.al("izgara"), "etiket": izgara.etiket}
    notlar = []
    if resim == "izgara":
        pano = panolar.izgara_panosu(baslik, izgara)
    elif resim == "alan":
        yield from tablo.odev_tablosu([kosum.yapi])
        pano = panolar.alan_panosu([(kosum.yapi, ders.alanlar(kosum.yapi))])
        notlar = [soz("@ is the unit's own pooling window.")]
    else:
        yield from istek.geriyi_yokla([kosum.yapi])
        egitim = egitilmis(kosum)
        notlar = iraksayanlar([egitim.sonuc()])
        dokum = dok(egitim.motor, egitim.ag, izgara)
        an = {"ag": kosum.yapi, "tur": kosum.ayar.tur}
        if resim == "cekirdek":
            baslik = soz("The kernels of {ag} after {tur} epochs", **an)
            pano = panolar.cekirdek_panosu(baslik, kosum.kur(), egitim.ag)
        else:
            baslik = soz("{izgara} through {ag} after {tur} epochs", izgara=baslik, **an)
            pano = panolar.akis_panosu(baslik, dokum)
            notlar.append(soz(panolar.AKIS_ANAHTARI))
    yield from (pano.tablo(resim, notlar), pano)


def _izgara(istek: Istek, ayar: Ayar) -> tuple[str, Izgara]:
    no = istek.al("no", 0)
    if "izgara" not in istek.bayraklar:
        return soz("Training grid {no}", no=no), izgara_sec(ayar, no, None, istek.al("etiket"))
    if "no" in istek.bayraklar:
        raise GirdiHatasi("--no and --izgara both choose the grid; give one")
    cizim, etiket = cizim_oku(istek.al("izgara"))
    return soz("Your grid"), izgara_sec(ayar, no, cizim, istek.al("etiket", etiket))
