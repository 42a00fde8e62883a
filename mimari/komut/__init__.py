"""The command line: arguments in; tables, a figure, or one line of error out."""

import io
import os
import sys
from argparse import Namespace
from collections.abc import Sequence
from concurrent.futures import BrokenExecutor

from mimari import __version__
from mimari.komut import buyume, deney, ders
from mimari.komut.baglam import Baglam
from mimari.komut.bayraklar import Ayristirici, ortak_bayraklar
from mimari.komut.surecler import surec_havuzu
from mimari.ortak.ayar import GirdiHatasi
from mimari.ortak.dosya import butun_yaz
from mimari.sunum import svg
from mimari.sunum.bicimler import AKAN_BICIMLER, json_metni, tek_satir

__all__ = ["main"]


def main(argv: Sequence[str] | None = None) -> int:
    """Run a command. The exit status is 0; 1 if a check failed; 2 for bad input; 130 on Ctrl-C."""
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(errors="backslashreplace")  # a label that the console cannot show
    try:
        return _calistir(_ayristirici().parse_args(argv))
    except KeyboardInterrupt:
        return 130
    except BrokenPipeError:  # the reader has left, as `head` does; Python must not flush again
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        return 141
    except (GirdiHatasi, OSError, BrokenExecutor) as hata:
        print(f"mimari: {tek_satir(str(hata))}", file=sys.stderr)
        return 2


def _ayristirici() -> Ayristirici:
    kok = Ayristirici(
        prog="mimari",
        description="When a network gains structure, does a gradient reach it? "
        "With no command, print the lesson's three tables.",
    )
    kok.add_argument("--version", action="version", version=f"mimari {__version__}")
    kok.set_defaults(islev=ders.hepsi)
    ortak_bayraklar(kok, svg=True)
    komutlar = kok.add_subparsers(title="commands", metavar="COMMAND")
    for bolum in ders, deney, buyume:
        bolum.tanit(komutlar)
    return kok


def _calistir(bayraklar: Namespace) -> int:
    baglam = Baglam(bayraklar)
    bicim, tablolar = AKAN_BICIMLER.get(baglam.bicim), []
    try:
        with surec_havuzu(baglam.surec) as baglam.havuz:
            for tablo in bayraklar.islev(baglam):
                tablolar.append(tablo)
                if bicim and tablo.satirlar:
                    print("\n" * (len(tablolar) > 1) + bicim(tablo), end="", flush=True)
    finally:
        baglam.ilerleme.sil()
    if not bicim:
        print(json_metni(baglam.ayarlar, tablolar), end="", flush=True)
    if baglam.svg:
        butun_yaz(baglam.svg, svg.sayfa(baglam.paneller))
    return baglam.cikis
