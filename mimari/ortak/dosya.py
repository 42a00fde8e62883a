"""Find files, write one whole or not at all, and say why one could not be used."""

import errno
import os
import shlex
import shutil
from collections.abc import Iterable
from glob import glob
from pathlib import Path

from mimari.ortak.ayar import GirdiHatasi
from mimari.ortak.dil import Sozler, soz

NEDENLER: Sozler = {
    errno.ENOENT: "no such file or folder",
    errno.EACCES: "permission denied",
    errno.EISDIR: "this is a folder, not a file",
    errno.ENOTDIR: "a part of this path is not a folder",
    errno.ENOSPC: "the disk is full",
    errno.EADDRINUSE: "the port is in use; choose another with --port",
}


def genislet(yollar: Iterable[str]) -> list[str]:
    """Expand wildcards, which Windows' shells leave to the program."""
    return [u for y in yollar for u in ([y] if os.path.exists(y) else sorted(glob(y)) or [y])]


def tirnakla(sozcuk: str) -> str:
    """Quote a word of a command that the user will paste into this system's shell."""
    if os.name != "nt":
        return shlex.quote(sozcuk)
    from subprocess import list2cmdline

    tirnakli = list2cmdline([sozcuk])
    if tirnakli == sozcuk and set(sozcuk) & set("&|<>^"):  # it leaves these for cmd.exe to act on
        return f'"{sozcuk}"'
    return tirnakli


def yeni_olmali(yol: Path) -> None:
    """Refuse a name that is taken, even by a link that leads nowhere."""
    if os.path.lexists(yol):
        raise GirdiHatasi("{yol} already exists; choose another name", yol=yol)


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
    except OSError as hata:  # the user has never heard of the temporary file
        raise OSError(hata.errno, hata.strerror, str(yol)) from None
    finally:
        gecici.unlink(missing_ok=True)


def sistem_hatasi(hata: OSError) -> str:
    """The system's complaint as one line. Python has these in English only."""
    neden = soz(NEDENLER[hata.errno]) if hata.errno in NEDENLER else hata.strerror or str(hata)
    return f"'{hata.filename}': {neden}" if hata.filename else neden
