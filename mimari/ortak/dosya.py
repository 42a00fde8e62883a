"""Write a file whole or not at all."""

import os
from pathlib import Path


def butun_yaz(yol: Path, metin: str) -> None:
    """Write beside the target, then rename over it, so that a crash leaves the old file intact."""
    yol = yol.resolve()  # through a link, not over it
    gecici = yol.with_name(f".{yol.name}.{os.getpid()}.tmp")
    try:
        with gecici.open("w", encoding="utf-8", newline="\n") as dosya:
            dosya.write(metin)
            dosya.flush()
            os.fsync(dosya.fileno())
        gecici.replace(yol)
    finally:
        gecici.unlink(missing_ok=True)
