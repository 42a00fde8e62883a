"""The files that a command is asked to write. A bad name is refused before the work, not after."""

import os
from pathlib import Path

from mimari.ortak import GirdiHatasi, Satir, dosya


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
    return yol


def _klasoru_yazilir_olmali(bayrak: str, yol: Path) -> None:
    if not (yol.parent.is_dir() and os.access(yol.parent, os.W_OK)):
        raise GirdiHatasi("{ad} {yol}: {yol.parent} is not a writable folder", ad=bayrak, yol=yol)
