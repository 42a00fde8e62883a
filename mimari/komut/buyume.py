"""The article's commands: buyume seviye, yaprak, birim and bolme, and buyume duzlem."""

import warnings
from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import asdict, replace

from mimari.buyume import Kume, Okuma, Protokol, YumusakAgac, karsilastir
from mimari.buyume.calisma.calismalar import CALISMALAR, KOLUN_AYARLARI, yayimlanan
from mimari.buyume.calisma.duzlem import Duzlem, DuzlemEgitimi, nokta_oku
from mimari.buyume.calisma.kural_yoklamasi import kollari_yokla
from mimari.buyume.kurallar import KURALLAR
from mimari.buyume.okuma.yukleme import GOMULU, calisma_kumesi
from mimari.komut.bayraklar import LISTE, TAM_SAYI, Ayristirici, komut
from mimari.komut.istek import Istek
from mimari.ortak import GirdiHatasi, cevrilecek, genislet, soz
from mimari.sunum import buyume_tablolari as tablo
from mimari.sunum.agac_sekilleri import agac_paneli, duzlem_paneli, kayip_grafigi
from mimari.sunum.buyume_sekilleri import calisma_grafikleri
from mimari.sunum.rapor import Parca, Uyari

DUZLEM_KOLLARI = ("tam", "oynatma")


def tanit(ana: Ayristirici) -> None:
    ana.dil_bayragi()
    calismalar = ana.add_subparsers(title=soz("studies"), metavar=soz("STUDY"), required=True)
    kurallar = {ad: kural.aciklama for ad, kural in KURALLAR.items()}
    veriler = cevrilecek("iris, wine, cancer, digits, or CSV or ARFF files")
    for ad, calisma in CALISMALAR.items():
        k = komut(calismalar, ad, buyume, calisma.konu)
        k.bayrak("--veri", veriler, calisma.veriler, **LISTE, metavar="NAME_OR_FILE")
        k.bayrak("--kol", "the arms to run", calisma.kollar, **LISTE, metavar="ARM")
        k.ayarlar(calisma.model, haric=KOLUN_AYARLARI)
        k.ayarlar(Protokol())
        k.bayrak("--kayit", "keep finished fits here, and reuse those that match", metavar="DIR")
        k.ayarlar(Okuma())
        k.ortak_bayraklar()
        if isinstance(calisma.model, YumusakAgac):
            k.sozluk(soz("the rules"), kurallar)

    k = komut(calismalar, "duzlem", duzlem, "soft trees on points in a plane, as on the page")
    k.bayrak("--kol", "the arms to run", DUZLEM_KOLLARI, **LISTE, metavar="ARM")
    k.ayarlar(Duzlem())
    k.bayrak("--buyut", "add a level after these epochs", Duzlem.buyut, nargs="*", **TAM_SAYI)
    k.bayrak("--nokta", "one more point, as --nokta=x:y:class", action="append", metavar="POINT")
    k.ortak_bayraklar()
    k.sozluk(soz("the rules"), kurallar)


def buyume(istek: Istek) -> Iterator[Parca]:
    calisma = CALISMALAR[istek.al("komut")]
    protokol = istek.kur(Protokol)
    okuma = istek.kur(Okuma)
    ayarlar = {ayar: istek.al(ayar, getattr(calisma.model, ayar)) for ayar in calisma.ayarlar}
    kollar = istek.al("kol", calisma.kollar)
    kaynaklar = genislet(istek.al("veri", calisma.veriler))
    for bayrak, degerler in ("kol", kollar), ("veri", kaynaklar):
        deger, kez = Counter(degerler).most_common(1)[0]
        if kez > 1:
            raise GirdiHatasi("--{bayrak} lists {deger} more than once", bayrak=bayrak, deger=deger)
    yield {**asdict(protokol), **ayarlar, "kol": kollar, "veri": kaynaklar, **asdict(okuma)}

    kurallar = istek.kendi_islevleri(kol.partition(":")[0] for kol in kollar)
    modeller = calisma.modeller(kollar, kurallar, **ayarlar)
    karsi = calisma.karsisi(modeller)
    nasil = {"havuz": istek.yurutucu, "kayit": istek.al("kayit"), "ilerleme": istek.ilerleme}
    with warnings.catch_warnings(record=True) as uyarilar:
        warnings.simplefilter("always", UserWarning)
        sonuclar = karsilastir(_kumeler(kaynaklar, okuma), modeller, protokol, karsi=karsi, **nasil)
    yield from (Uyari(str(uyari.message)) for uyari in uyarilar if uyari.category is UserWarning)

    # A file of the user's may share a name with one of the article's sets, and not be that set.
    onlarinki = set(kaynaklar) & set(GOMULU) if protokol.tekrar == Protokol.tekrar else ()
    hepsi = {kol: yayimlanan(istek.al("komut"), model) for kol, model in modeller.items()}
    makale = {kol: {veri: u[veri] for veri in u if veri in onlarinki} for kol, u in hepsi.items()}
    yield tablo.veriler_tablosu([sonuc.veri for sonuc in sonuclar])
    yield tablo.kollar_tablosu(sonuclar, makale)
    yield tablo.testler_tablosu(sonuclar)
    yield from tablo.bedel_tablolari(sonuclar)
    yield tablo.turler_tablosu(sonuclar)
    ilk = sonuclar[0].veri
    yield tablo.yoklama_tablosu(ilk, kollari_yokla(ilk, modeller, protokol.tohum))
    yield from (grafik for sonuc in sonuclar for grafik in calisma_grafikleri(calisma, sonuc))


def _kumeler(kaynaklar: Sequence[str], okuma: Okuma) -> list[Kume]:
    if set(kaynaklar) <= set(GOMULU) and okuma != Okuma():
        raise GirdiHatasi("--hedef, --atla and the other reading flags need a CSV file in --veri")
    kumeler = [calisma_kumesi(kaynak, okuma) for kaynak in kaynaklar]
    for kume, kaynak in zip(kumeler, kaynaklar):
        if okuma.hedef is None and kaynak not in GOMULU:
            kume.notlar.append(soz("the label is only the default; --hedef names another"))
    adlar = Counter(kume.ad for kume in kumeler)  # sets that share a name go by their paths
    return [replace(k, ad=yol) if adlar[k.ad] > 1 else k for k, yol in zip(kumeler, kaynaklar)]


def duzlem(istek: Istek) -> Iterator[Parca]:
    kollar = istek.al("kol", DUZLEM_KOLLARI)
    ayar = istek.kur(Duzlem, nokta=tuple(map(nokta_oku, istek.al("nokta", ()))))
    yield {**asdict(ayar), "kol": kollar}
    kurallar = istek.kendi_islevleri(kollar)
    egitimler = [DuzlemEgitimi(ayar, kurallar.get(kol, kol)) for kol in kollar]
    sonuclar = [(kol, e.ilerle(ayar.tur, ayar.buyut).sonuc()) for kol, e in zip(kollar, egitimler)]
    yield from tablo.duzlem_tablolari(sonuclar)
    for kol, sonuc in sonuclar:
        yield agac_paneli(kol, sonuc)
        yield duzlem_paneli(kol, ayar, sonuc)
    yield kayip_grafigi(ayar, sonuclar)
