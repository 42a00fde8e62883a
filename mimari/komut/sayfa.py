"""The command sayfa. It loads the page's code only when it runs."""

from collections.abc import Iterator
from pathlib import Path
from typing import Any

from mimari.komut.bayraklar import TAM_SAYI, komut
from mimari.komut.istek import Istek
from mimari.ortak import GirdiHatasi, sinirla, soz
from mimari.sunum.rapor import Parca
from mimari.sunum.tablo import yazilan_tablosu

PORT = 8126


def tanit(komutlar: Any) -> None:
    k = komut(komutlar, "sayfa", sayfa, "the page: draw a grid, and watch the gradient")
    k.bayrak("--port", "the port on 127.0.0.1; 0 takes any free one", PORT, **TAM_SAYI)
    k.bayrak("--acma", "do not open a browser", action="store_true")
    k.bayrak("--yaz", "write the page as a static site, into this folder", metavar="DIR")
    k.bayrak("--pyodide", "for --yaz: the npm package, as a folder or a tarball", metavar="PATH")
    k.dil_bayragi()


def sayfa(istek: Istek) -> Iterator[Parca]:
    from mimari.sayfa import durgun
    from mimari.sayfa.sunucu import kur

    klasor = istek.al("yaz")
    pyodide = istek.al("pyodide")
    if (klasor is None) != (pyodide is None):
        raise GirdiHatasi("--yaz and --pyodide go together; get the second with: {u}", u=durgun.NPM)
    if klasor is not None:
        durgun.yaz(Path(klasor), Path(pyodide))
        yield yazilan_tablosu(klasor, soz("Put this folder on any web host; file:// will not do."))
        return
    sinirla("port", istek.al("port", 0), 0, 65535)
    with kur(istek.al("port"), PORT, istek.al("dil")) as acik:
        print(acik.adres, flush=True)
        acik.sun(tarayici=not istek.al("acma"))
