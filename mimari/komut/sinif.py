"""The commands for a class: ayikla, alistirma and sayfa. Each loads its code only when it runs."""

from collections.abc import Generator, Iterator
from dataclasses import replace
from pathlib import Path
from typing import Any

from mimari.deney.kosum import Ayar
from mimari.komut import ders
from mimari.komut.bayraklar import TAM_SAYI, komut
from mimari.komut.istek import Istek
from mimari.ortak import GirdiHatasi, butun_yaz, kod_dosyalari, sinirla, soz, tirnakla
from mimari.sunum import ogrenci_tablolari as tablo
from mimari.sunum.rapor import Parca, Uyari
from mimari.sunum.tablo import Sutun, Tablo, metin

PORT = 8126


def tanit(komutlar: Any) -> None:
    k = komut(komutlar, "ayikla", ayikla, "find where your typed copy of the lesson differs")
    k.bayrak("dosyalar", "files to check; their code is run", nargs="+", metavar="FILE")
    k.ortak_bayraklar(svg=False, ek=False)

    k = komut(komutlar, "alistirma", alistirma, "write the homework's empty file, or mark answers")
    k.bayrak("dosyalar", "files to check; their code is run", nargs="*", metavar="FILE", default=[])
    k.bayrak("--ozet", "one row a file", action="store_true")
    k.bayrak("--yaz", "write the starter file here", metavar="FILE")
    k.ortak_bayraklar(svg=False, ek=False)

    k = komut(komutlar, "sayfa", sayfa, "the page: draw a grid, and watch the gradient")
    k.bayrak("--port", "the port on 127.0.0.1; 0 takes any free one", PORT, **TAM_SAYI)
    k.bayrak("--acma", "do not open a browser", action="store_true")
    k.bayrak("--yaz", "write the page as a static site, into this folder", metavar="DIR")
    k.bayrak("--pyodide", "for --yaz: the npm package, as a folder or a tarball", metavar="PATH")
    k.dil_bayragi()


def _dosyalar(istek: Istek) -> Generator[Parca, None, list[str]]:
    dosyalar, kalanlar = kod_dosyalari(istek.al("dosyalar"))
    if kalanlar:
        yield Uyari(soz("not Python, so not checked: {liste}", liste=", ".join(kalanlar)))
    yield {"dosyalar": dosyalar}
    return dosyalar


def ayikla(istek: Istek) -> Iterator[Parca]:
    from mimari.deney.kopya import kopyayi_denetle

    def tablolar() -> Iterator[list[str]]:
        for parca in ders.hepsi(replace(istek, sekilli=False)):
            if isinstance(parca, Tablo):
                yield metin(replace(parca, notlar=[])).splitlines()

    dosyalar = yield from _dosyalar(istek)
    tohum = istek.kur(Ayar).tohum
    bulgular, notlar = kopyayi_denetle(dosyalar, tohum, tablolar())
    yield from ({"tohum": tohum}, tablo.ayiklama_tablosu(bulgular, notlar))
    yield Uyari(durum=1 if bulgular[-1].neden else 0)


def alistirma(istek: Istek) -> Iterator[Parca]:
    from mimari.deney.odev import baslangic_dosyasi, odevleri_denetle

    dosyalar = istek.al("dosyalar")
    yol = istek.al("yaz")
    if bool(dosyalar) == (yol is not None):
        raise GirdiHatasi("give either --yaz FILE, or the files to check")
    if dosyalar:
        dosyalar = yield from _dosyalar(istek)
        sonuclar = dict(zip(dosyalar, odevleri_denetle(dosyalar, istek.surec, istek.ilerleme)))
        tablosu = tablo.ozet_tablosu if istek.al("ozet") else tablo.alistirmalar_tablosu
        yield tablosu(sonuclar)
        kaldi = any(b.neden for bulgular, _ in sonuclar.values() for b in bulgular)
        yield Uyari(durum=1 if kaldi else 0)
    elif Path(yol).exists():
        raise GirdiHatasi("{yol} already exists; choose another name", yol=yol)
    else:
        butun_yaz(Path(yol), baslangic_dosyasi())
        ipucu = soz("Fill it in, and check it with: alistirma {yol}", yol=tirnakla(yol))
        yield _yazildi(yol, ipucu)


def sayfa(istek: Istek) -> Iterator[Parca]:
    from mimari.sayfa import durgun
    from mimari.sayfa.sunucu import kur

    klasor = istek.al("yaz")
    pyodide = istek.al("pyodide")
    if (klasor is None) != (pyodide is None):
        raise GirdiHatasi("--yaz and --pyodide go together; get the second with: {u}", u=durgun.NPM)
    if klasor is not None:
        durgun.yaz(Path(klasor), Path(pyodide))
        yield _yazildi(klasor, soz("Put this folder on any web host; file:// will not do."))
        return
    sinirla("port", istek.al("port", 0), 0, 65535)
    with kur(istek.al("port"), PORT, istek.al("dil")) as acik:
        print(acik.adres, flush=True)
        acik.calis(tarayici=not istek.al("acma"))


def _yazildi(yol: str, notu: str) -> Tablo:
    return Tablo("yazilan", [Sutun("yazilan")], [{"yazilan": yol}], [notu])
