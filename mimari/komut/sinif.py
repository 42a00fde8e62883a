"""The commands for a class: alistirma and sayfa. Each loads its code only when it runs."""

from collections.abc import Iterator
from pathlib import Path
from typing import Any

from mimari.komut.bayraklar import TAM_SAYI, komut
from mimari.komut.istek import Istek
from mimari.ortak.ayar import GirdiHatasi, sinirla
from mimari.ortak.dil import soz
from mimari.ortak.dosya import butun_yaz
from mimari.sunum.deney_tablolari import alistirmalar_tablosu
from mimari.sunum.rapor import Parca, Uyari
from mimari.sunum.tablo import Sutun, Tablo

PORT = 8126


def tanit(komutlar: Any) -> None:
    k = komut(komutlar, "alistirma", alistirma, "write the homework's empty file, or mark answers")
    k.bayrak("dosyalar", "files to check; their code is run", nargs="*", metavar="FILE", default=[])
    k.bayrak("--yaz", "write the starter file here", metavar="FILE")
    k.ortak_bayraklar(svg=False, ek=False)

    k = komut(komutlar, "sayfa", sayfa, "the page: draw a grid, and watch the gradient")
    k.bayrak("--port", "the port on 127.0.0.1; 0 takes any free one", PORT, **TAM_SAYI)
    k.bayrak("--acma", "do not open a browser", action="store_true")
    k.bayrak("--yaz", "write the page as a static site, into this folder", metavar="DIR")
    k.bayrak("--pyodide", "for --yaz: the npm package, as a folder or a tarball", metavar="PATH")
    k.dil_bayragi()


def alistirma(istek: Istek) -> Iterator[Parca]:
    from mimari.deney.alistirmalar import baslangic_dosyasi
    from mimari.deney.odev import odevleri_denetle

    dosyalar = istek.al("dosyalar")
    yol = istek.al("yaz")
    if bool(dosyalar) == (yol is not None):
        raise GirdiHatasi("give either --yaz FILE, or the files to check")
    if dosyalar:
        satirlar = odevleri_denetle(dosyalar, istek.surec, istek.ilerleme)
        yield from ({"dosyalar": dosyalar}, alistirmalar_tablosu(satirlar))
        yield Uyari(durum=0 if all(satir["gecti"] for satir in satirlar) else 1)
    elif Path(yol).exists():
        raise GirdiHatasi("{yol} already exists; choose another name", yol=yol)
    else:
        butun_yaz(Path(yol), baslangic_dosyasi())
        yield _yazildi(yol, soz("Fill it in, and check it with: alistirma {yol}", yol=yol))


def sayfa(istek: Istek) -> Iterator[Parca]:
    from mimari.sayfa import durgun
    from mimari.sayfa.sunucu import kur

    klasor = istek.al("yaz")
    pyodide = istek.al("pyodide")
    if (klasor is None) != (pyodide is None):
        raise GirdiHatasi(
            "--yaz and --pyodide go together; get the second with: npm pack pyodide@{surum}",
            surum=durgun.PYODIDE_SURUMU,
        )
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
