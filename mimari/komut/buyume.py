"""The article's commands: buyume seviye, yaprak, birim and bolme."""

from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import replace
from pathlib import Path
from typing import Any

from mimari.buyume import Kume, Okuma, Protokol, calis, yukle
from mimari.buyume.calisma.calismalar import CALISMALAR, kollari_kur
from mimari.buyume.okuma.csv_sutunu import KALIP
from mimari.buyume.okuma.yukleme import GOMULU
from mimari.komut.baglam import Baglam
from mimari.komut.bayraklar import Ayristirici, ayar_bayraklari, komut
from mimari.ortak.ayar import GirdiHatasi
from mimari.sunum import buyume_tablolari as tablolar
from mimari.sunum.buyume_sekilleri import calisma_grafikleri
from mimari.sunum.tablo import Tablo


def tanit(komutlar: Any) -> None:
    ozet = "the article's four studies of growth"
    ust = komutlar.add_parser("buyume", help=ozet, description=ozet)
    calismalar = ust.add_subparsers(title="studies", metavar="STUDY", required=True)
    for ad, calisma in CALISMALAR.items():
        ayristirici = komut(calismalar, ad, buyume, calisma.konu)
        ekle = ayristirici.add_argument
        yardim = f"{', '.join(GOMULU)} or CSV files (default: {' '.join(calisma.veriler)})"
        ekle("--veri", nargs="+", action="extend", metavar="NAME_OR_CSV", help=yardim)
        yardim = f"the arms to run (default: {' '.join(calisma.kollar)})"
        ekle("--kol", nargs="+", action="extend", metavar="ARM", help=yardim)
        ayar_bayraklari(ayristirici, calisma.model, *calisma.ayarlar)
        ayar_bayraklari(ayristirici, Protokol(), "tekrar")
        ekle("--testsiz", action="store_true", help="skip the F tests")
        ekle(
            "--kayit", metavar="DIR", help="keep each finished fit here, and reuse those that match"
        )
        _csv_bayraklari(ayristirici)


def _csv_bayraklari(ayristirici: Ayristirici) -> None:
    ekle = ayristirici.add_argument_group("CSV files (a COLUMN is a name or a number)").add_argument
    ekle("--hedef", metavar="COLUMN", help="the label (default: the last column)")
    ekle("--atla", nargs="+", action="extend", metavar="COLUMN", help="leave these out")
    ekle("--kategori", nargs="+", action="extend", metavar="COLUMN", help="one-hot these")
    ekle("--ondalik", choices=list(KALIP), help="the decimal mark, where the file cannot show it")
    ekle("--kodlama", metavar="NAME", help="the encoding, such as cp1254 (default: utf-8)")


def buyume(baglam: Baglam) -> Iterator[Tablo]:
    ad, protokol = baglam.bayraklar["komut"], baglam.kur(Protokol)
    calisma = CALISMALAR[ad]
    ayarlar = {ayar: baglam.al(ayar, getattr(calisma.model, ayar)) for ayar in calisma.ayarlar}
    kollar, kaynaklar = baglam.al("kol", calisma.kollar), baglam.al("veri", calisma.veriler)
    for bayrak, degerler in ("kol", kollar), ("veri", kaynaklar):
        deger, kez = Counter(degerler).most_common(1)[0]
        if kez > 1:
            raise GirdiHatasi(f"--{bayrak} lists {deger} more than once")
    modeller = kollari_kur(ad, kollar, **ayarlar)
    sonuclar = calis(
        ad,
        _kumeler(kaynaklar, baglam),
        kollar,
        protokol,
        havuz=baglam.havuz,
        kayit=baglam.bayraklar.get("kayit"),
        ilerleme=baglam.ilerleme,
        **ayarlar,
    )

    makale = set(kaynaklar) & set(GOMULU) if protokol.tekrar == Protokol().tekrar else set()
    yield tablolar.veriler_tablosu([sonuc.veri for sonuc in sonuclar])
    yield tablolar.kollar_tablosu(ad, modeller, sonuclar, makale)
    yield tablolar.testler_tablosu(sonuclar)
    if ad == "seviye":
        yield from tablolar.bedel_tablolari(sonuclar)
    if ad == "bolme":
        yield tablolar.turler_tablosu(sonuclar)
    else:
        yield tablolar.yoklama_tablosu(sonuclar[0].veri, modeller, protokol.tohum)
    baglam.paneller += [grafik for sonuc in sonuclar for grafik in calisma_grafikleri(ad, sonuc)]


def _kumeler(kaynaklar: Sequence[str], baglam: Baglam) -> list[Kume]:
    okuma = baglam.kur(Okuma)
    dosyalar = [Path(kaynak) for kaynak in kaynaklar if kaynak not in GOMULU]
    if not dosyalar and okuma != Okuma():
        raise GirdiHatasi("--hedef, --atla and the other CSV flags need a CSV file in --veri")
    if baglam.svg and baglam.svg.resolve() in {dosya.resolve() for dosya in dosyalar}:
        raise GirdiHatasi(f"--svg {baglam.svg} would overwrite the data")
    kumeler = [yukle(kaynak, okuma) for kaynak in kaynaklar]
    adlar = Counter(kume.ad for kume in kumeler)  # sets that share a name go by their paths
    return [replace(k, ad=yol) if adlar[k.ad] > 1 else k for k, yol in zip(kumeler, kaynaklar)]
