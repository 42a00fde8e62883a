"""A folder of finished fits, one JSON file each, so that a long study can stop and go on.

The format is a promise to users: see docs/veri.md before changing it.
"""

import hashlib
import json
from dataclasses import asdict, dataclass
from pathlib import Path
from typing import Any

from mimari.buyume.siniflandirici import Ozet
from mimari.ortak.ayar import GirdiHatasi
from mimari.ortak.dosya import butun_yaz

SURUM = 1


@dataclass(frozen=True)
class Sonuc:
    """One fit: its accuracy on the test rows, and its own report if the model is one of ours."""

    dogruluk: float
    ozet: Ozet | None


def parmak_izi(deger: Any) -> str:
    """The SHA-256 of a value's compact JSON, keys sorted."""
    metin = json.dumps(deger, sort_keys=True, separators=(",", ":"))
    return hashlib.sha256(metin.encode()).hexdigest()


class Kayit:
    def __init__(self, klasor: Path) -> None:
        if klasor.exists() and not klasor.is_dir():
            raise GirdiHatasi(f"{klasor} is a file; records need a folder")
        klasor.mkdir(parents=True, exist_ok=True)
        self.klasor = klasor

    def yaz(self, anahtar: dict[str, Any], sonuc: Sonuc) -> None:
        icerik = {"anahtar": anahtar, "sonuc": asdict(sonuc)}
        belge = {"surum": SURUM, **icerik, "saglama": parmak_izi(icerik)}
        butun_yaz(self._yol(anahtar), json.dumps(belge) + "\n")

    def oku(self, anahtar: dict[str, Any]) -> Sonuc | None:
        """The result stored under exactly these settings and data, if there is one."""
        yol = self._yol(anahtar)
        if not yol.exists():
            return None
        try:
            belge = json.loads(yol.read_bytes())
            surum, sonuc = belge["surum"], belge.get("sonuc")
            saglam = belge.get("saglama") == parmak_izi({"anahtar": anahtar, "sonuc": sonuc})
        except (ValueError, KeyError, TypeError, RecursionError):
            surum, saglam = SURUM, False
        if surum != SURUM:
            raise GirdiHatasi(f"record {yol} has version {surum!r}; this mimari reads {SURUM}")
        if not saglam or belge.get("anahtar") != anahtar:
            raise GirdiHatasi(f"record {yol} is damaged; delete it, and that fit will run again")
        return Sonuc(sonuc["dogruluk"], Ozet(**sonuc["ozet"]))

    def _yol(self, anahtar: dict[str, Any]) -> Path:
        return self.klasor / f"{parmak_izi(anahtar)[:32]}.json"
