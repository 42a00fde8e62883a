"""The files that a command is asked to write. A bad name is refused before the work, not after."""

import os
from pathlib import Path

from mimari.ortak import GirdiHatasi, Satir, dosya, tirnakla

# Programs open a file by its suffix. These are the formats that each may hold.
BICIMLER = {".csv": ("csv", "excel"), ".json": ("json",), ".md": ("md",)}
KITAPLAR = (".xlsx", ".xlsm", ".xls", ".ods")


def sekil_yolu(bayraklar: Satir) -> Path:
    yol = Path(bayraklar["svg"])
    girdiler = dosya.genislet(bayraklar.get("veri", ()))
    girdiler += [bayraklar[ad] for ad in ("ek", "izgara") if ad in bayraklar]
    if bayraklar.get("komut") in ("denetle", "alistirma", "ayikla", "sayfa"):
        raise GirdiHatasi("{komut} has nothing to draw; leave out --svg", komut=bayraklar["komut"])
    if yol.exists() and not yol.is_file():
        raise GirdiHatasi("--svg {yol} is not an ordinary file", yol=yol)
    if yol.resolve() in {Path(girdi).resolve() for girdi in girdiler}:
        raise GirdiHatasi("--svg {yol} would overwrite an input", yol=yol)
    if yol.suffix.lower() != ".svg" or yol.resolve().suffix.lower() != ".svg":
        raise GirdiHatasi("--svg {yol}: the figure is SVG, so end its name in .svg", yol=yol)
    _klasoru_yazilir_olmali("--svg", yol)
    return yol


def cikti_yolu(bayraklar: Satir) -> Path:
    yol = Path(bayraklar["cikti"])
    dosya.yeni_olmali(yol)
    yazilanlar = [bayraklar[ad] for ad in ("svg", "yaz", "kayit") if ad in bayraklar]
    if yol.resolve() in {Path(yazilan).resolve() for yazilan in yazilanlar}:
        raise GirdiHatasi("--cikti {yol} is another flag's file too; choose another name", yol=yol)
    _klasoru_yazilir_olmali("--cikti", yol)
    _bicimi_adina_uymali(yol, bayraklar.get("bicim", "metin"))
    return yol


def _bicimi_adina_uymali(yol: Path, bicim: str) -> None:
    uzanti = yol.suffix.lower()
    if uzanti in KITAPLAR:
        raise GirdiHatasi(
            "--cikti {yol}: no format is a workbook; for a file that Excel opens, use "
            "--bicim excel --cikti {csv}",
            yol=yol,
            csv=tirnakla(str(yol.with_suffix(".csv"))),
        )
    if uzanti in BICIMLER and bicim not in BICIMLER[uzanti]:
        raise GirdiHatasi(
            "--cikti {yol} would hold the format {bicim}; use --bicim {liste}, or another name",
            yol=yol,
            bicim=bicim,
            liste="|".join(BICIMLER[uzanti]),
        )


def _klasoru_yazilir_olmali(bayrak: str, yol: Path) -> None:
    if not (yol.parent.is_dir() and os.access(yol.parent, os.W_OK)):
        raise GirdiHatasi("{ad} {yol}: {yol.parent} is not a writable folder", ad=bayrak, yol=yol)
