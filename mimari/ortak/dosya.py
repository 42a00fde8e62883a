"""Write a file whole or not at all, and say why a file could not be used."""

import errno
import os
import shutil
from pathlib import Path

from mimari.ortak.dil import cevrilecek, soz

NEDENLER = {
    errno.ENOENT: cevrilecek("no such file or folder"),
    errno.EACCES: cevrilecek("permission denied"),
    errno.EISDIR: cevrilecek("this is a folder, not a file"),
    errno.ENOTDIR: cevrilecek("a part of this path is not a folder"),
    errno.ENOSPC: cevrilecek("the disk is full"),
    errno.EADDRINUSE: cevrilecek("the port is in use; choose another with --port"),
}


def butun_yaz(yol: Path, icerik: str | bytes) -> None:
    """Write beside the target, then rename over it, so that a crash leaves the old file intact."""
    yol = yol.resolve()  # through a link, not over it
    gecici = yol.with_name(f".{yol.name}.{os.getpid()}.tmp")
    try:
        with gecici.open("wb") as dosya:
            if yol.exists():
                shutil.copymode(yol, gecici)
            dosya.write(icerik.encode() if isinstance(icerik, str) else icerik)
            dosya.flush()
            os.fsync(dosya.fileno())
        gecici.replace(yol)
    finally:
        gecici.unlink(missing_ok=True)


def sistem_hatasi(hata: OSError) -> str:
    """The system's complaint as one line. Python has these in English only."""
    neden = soz(NEDENLER[hata.errno]) if hata.errno in NEDENLER else hata.strerror or str(hata)
    return f"{str(hata.filename)!r}: {neden}" if hata.filename else neden
