"""The command line: arguments in; a report, or one line of error, out."""

import errno
import io
import os
import shlex
import sys
import textwrap
from collections.abc import Callable, Sequence
from concurrent.futures import BrokenExecutor
from contextlib import AbstractContextManager, nullcontext, redirect_stdout
from itertools import pairwise
from typing import Any

from mimari import __version__
from mimari.komut import deney, ders, hedefler, ogrenci, sayfa, surecler
from mimari.komut.bayraklar import Ayristirici, argparse_cevrili
from mimari.komut.ilerleme import IlerlemeSatiri
from mimari.komut.istek import Istek
from mimari.ogrenci.calistirma.icice import icice_olmamali
from mimari.ortak import DILLER, GirdiHatasi, Ilerleme, Satir, dilde, dosya, sinirla, soz
from mimari.sunum import svg
from mimari.sunum.rapor import Rapor, Uyari
from mimari.sunum.tablo import AKAN_BICIMLER, Tablo, tek_satir

__all__ = ["main", "rapor"]


def main(argv: Sequence[str] | None = None) -> int:
    """Run a command. The exit status is 0; 1 if a check failed; 2 for bad input; 130 on Ctrl-C."""
    if surecler.isci_doguyor():
        raise SystemExit(2)  # the parent says why
    for akim in sys.stdout, sys.stderr:
        if isinstance(akim, io.TextIOWrapper):
            akim.reconfigure(errors="backslashreplace")
            if not akim.isatty():
                akim.reconfigure(encoding="utf-8", errors="backslashreplace", newline="\n")
    argv = sys.argv[1:] if argv is None else argv
    with _dilinde(argv):
        try:
            return _yazdir(_ayristir(argv))
        except KeyboardInterrupt:
            return 130
        except BrokenExecutor:
            neden = soz(
                "a worker process died. A script that calls main needs the guard "
                'if __name__ == "__main__"; or use --surec 1'
            )
        except MemoryError:
            neden = soz("out of memory; use a smaller file, or a smaller --surec")
        except OSError as hata:
            if _okuyan_gitti(hata):  # as `head` does; Python must not flush again
                os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
                return 141
            neden = dosya.sistem_hatasi(hata)
        except GirdiHatasi as hata:
            neden = str(hata)
    _soyle(neden)
    return 2


def rapor(komut: str | Sequence[str] = "") -> Rapor:
    """Run a command, given as one line or as its words, and return its report. Nothing is printed.

    It uses one process unless the command has `--surec`. Bad input raises a ValueError.
    """
    argv = _sozcukler(komut) if isinstance(komut, str) else list(map(str, komut))
    if {"-h", "--help", "--version"} & set(argv):
        raise GirdiHatasi("this gives no report; run it in a terminal")
    with _dilinde(argv):
        bayraklar = {"surec": 1} | _ayristir(argv)
        if bayraklar.get("komut") == "sayfa" and "yaz" not in bayraklar:
            raise GirdiHatasi("this gives no report; run it in a terminal")
        try:
            return _raporla(bayraklar, True, None, None)
        except OSError as hata:
            raise GirdiHatasi(dosya.sistem_hatasi(hata)) from hata


def _okuyan_gitti(hata: OSError) -> bool:
    """Windows calls a closed pipe an invalid argument."""
    kapali = os.name == "nt" and hata.errno == errno.EINVAL and not hata.filename
    return kapali or isinstance(hata, BrokenPipeError)


def _sozcukler(komut: str) -> list[str]:
    okuyucu = shlex.shlex(komut, posix=True)
    okuyucu.whitespace_split, okuyucu.commenters = True, ""
    if os.name == "nt":  # where a backslash belongs to a path
        okuyucu.escape = ""
    return list(okuyucu)


def _dilinde(argv: Sequence[str]) -> AbstractContextManager[None]:
    """The language must be known before the parser, and its help, is built."""
    secim = None
    for sozcuk, sonraki in pairwise([*argv, ""]):
        istenen = sonraki if sozcuk == "--dil" else sozcuk.removeprefix("--dil=")
        if sozcuk.startswith("--dil") and istenen in DILLER:
            secim = istenen
    return dilde(secim)


def _ayristir(argv: Sequence[str]) -> dict[str, Any]:
    with argparse_cevrili():
        soru = soz(
            "When a network gains structure, does a gradient reach it? "
            "With no command, print the lesson's three tables."
        )
        kok = Ayristirici(prog="mimari", description=textwrap.fill(soru, 78))
        surum = f"mimari {__version__}"
        kok.bayrak("--version", "show the version", action="version", version=surum)
        kok.set_defaults(islev=ders.hepsi)
        kok.ortak_bayraklar()
        komutlar = kok.add_subparsers(title=soz("commands"), metavar=soz("COMMAND"))
        ders.tanit(komutlar)
        deney.tanit(komutlar)
        ozet = soz("the article's four studies of growth")
        calismalar = komutlar.add_parser("buyume", help=ozet, description=ozet)
        if "buyume" in argv:  # its models are a third of the time that any command takes to start
            from mimari.komut import buyume

            buyume.tanit(calismalar)
        ogrenci.tanit(komutlar)
        sayfa.tanit(komutlar)
        return vars(kok.parse_args(argv))


def _raporla(
    bayraklar: Satir,
    sekilli: bool,
    ilerleme: Ilerleme | None,
    bitince: Callable[[Rapor], None] | None,
) -> Rapor:
    icice_olmamali()
    surec = bayraklar.get("surec", surecler.cekirdek_sayisi())
    sinirla("surec", surec, 1, surecler.EN_COK_SUREC)
    sekil_yolu = hedefler.sekil_yolu(bayraklar) if "svg" in bayraklar else None
    cikti_yolu = hedefler.cikti_yolu(bayraklar) if "cikti" in bayraklar else None
    ekler = None
    if "ek" in bayraklar:
        from mimari.ogrenci.odev.ek import Ek

        ekler = Ek(bayraklar["ek"])
    sonuc = Rapor({"komut": bayraklar.get("komut")})
    # A worker must not run the user's file again: what it appends would be appended twice.
    with ekler or nullcontext(), surecler.isciler(surec, catalla=bool(ekler)) as yurutucu:
        istek = Istek(bayraklar, sekilli, surec, yurutucu, ilerleme, ekler)
        for parca in bayraklar["islev"](istek):
            sonuc.ekle(parca)
            if bitince and isinstance(parca, Tablo):
                bitince(sonuc)
    if ekler:
        sonuc.ekle(Uyari(ekler.notu))
        sonuc.ekle(Uyari(ekler.kullanilmadi()))
    if sekilli and sonuc.paneller:
        sonuc.sekil = svg.sayfa(sonuc.paneller)
    if sekil_yolu:
        dosya.butun_yaz(sekil_yolu, sonuc.sekil)
    if cikti_yolu:
        dosya.yeni_olmali(cikti_yolu)
        dosya.butun_yaz(cikti_yolu, sonuc.yazi(bayraklar.get("bicim", "metin")))
    return sonuc


def _yazdir(bayraklar: dict[str, Any]) -> int:
    """The terminal's reading of a report: each table as soon as it is done, warnings last."""
    bicim = bayraklar.get("bicim", "metin")
    ilerleme = IlerlemeSatiri()
    cikis = sys.stdout
    basilan = ""

    def yaz(sonuc: Rapor) -> None:
        nonlocal basilan
        if "cikti" not in bayraklar:
            yazi = sonuc.yazi(bicim)
            print(yazi.removeprefix(basilan), end="", file=cikis, flush=True)
            basilan = yazi

    bitince = yaz if bicim in AKAN_BICIMLER else None
    try:
        # However the user's file prints, that is no part of a table.
        with redirect_stdout(sys.stderr) if "ek" in bayraklar else nullcontext():
            sonuc = _raporla(bayraklar, "svg" in bayraklar, ilerleme, bitince)
    finally:
        ilerleme.sil()
    if not bitince:
        yaz(sonuc)
    for uyari in sonuc.uyarilar:
        _soyle(uyari)
    return sonuc.durum


def _soyle(metin: str) -> None:
    if sys.stderr:  # a program with no console has none, and print would then take stdout
        print(f"mimari: {tek_satir(metin)}", file=sys.stderr)
