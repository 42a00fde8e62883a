"""A folder of finished fits, one JSON file each, so that a long study can stop and go on.

The format is a promise to users: see docs/bakim.md before changing it.
"""

import json
from dataclasses import asdict, dataclass, fields
from pathlib import Path
from typing import Any

from mimari.buyume import kurallar
from mimari.buyume.buyuyen_ag import BuyuyenAg
from mimari.buyume.omni_agac import OmniAgac
from mimari.buyume.siniflandirici import Ozet, Siniflandirici
from mimari.buyume.yumusak_agac import YumusakAgac
from mimari.ortak import GirdiHatasi, butun_yaz, cevrilecek
from mimari.ortak.parmak_izi import dagitilan_iz, kaynagin_izi, kaynaklari_oku, parmak_izi

SURUM = 1
# How often each (model, rule) has been corrected. The count is part of a record's key, so that the
# records from before a correction stay in the folder, but are not taken for today's results.
DUZELTMELER = {("BuyuyenAg", "artik"): 1}
# A setting that is newer than this format stays out of the key while it has its default, so that
# adding one orphans no record. Never add to these lists.
_ILK_AYARLAR = {
    YumusakAgac: "derinlik tur buyume kural oynatma butce ayirmali adim tohum",
    BuyuyenAg: "kural tur adim tohum",
    OmniAgac: "derinlik kural tur tohum",
}
_YUKLENEN = kaynaklari_oku("modeller")  # read with the models' import, so that it is what runs


@dataclass(frozen=True)
class Sonuc:
    """One fit: its accuracy on the test rows, and its own report if the model is one of ours."""

    dogruluk: float
    ozet: Ozet | None


def yabanci(model: Any) -> bool:
    """Is it no model of ours, or a subclass with methods of its own?"""
    siniflar = [s for s in type(model).__mro__ if not s.__module__.startswith("mimari.")]
    yontemler = [u for s in siniflar for ad, u in vars(s).items() if callable(u) and "__" not in ad]
    return not isinstance(model, Siniflandirici) or bool(yontemler)


def kayit_anahtari(model: Any, veri_ozu: str, sinama: list[int]) -> dict[str, Any] | None:
    """Everything that decides a fit's result. None where that includes code of the user's own."""
    if yabanci(model) or any(map(callable, model.get_params().values())):
        return None
    if isinstance(model, YumusakAgac) and _kural_degismis(str(model.kural)):
        return None
    ad = type(model).__name__
    ilkler = " ".join(adlar for sinif, adlar in _ILK_AYARLAR.items() if isinstance(model, sinif))
    ayarlar = {}
    for b in fields(model):
        tip: Any = type(b.default)  # so that 1 is 1.0
        if b.name in ilkler.split() or getattr(model, b.name) != b.default:
            ayarlar[b.name] = tip(getattr(model, b.name))
    anahtar: dict[str, Any] = {
        "model": ad,
        "ayarlar": ayarlar,
        "veri": veri_ozu,
        "sinama": parmak_izi(sinama),
    }
    if duzeltme := DUZELTMELER.get((ad, ayarlar["kural"])):
        anahtar["duzeltme"] = duzeltme
    return anahtar


def _kural_degismis(ad: str) -> bool:
    """Has a notebook put a function of its own into the table of rules?"""
    return getattr(kurallar.KURALLAR[ad].islev, "__globals__", None) is not vars(kurallar)


def kodun_izi() -> str | None:
    """The fingerprint of the models that this process runs. None if their files have been edited
    since it loaded them: then nobody knows which code runs."""
    if kaynaklari_oku("modeller") != _YUKLENEN:
        return None
    return kaynagin_izi(_YUKLENEN)


class Kayit:
    def __init__(self, klasor: Path) -> None:
        if not _YUKLENEN:
            raise GirdiHatasi("records need mimari's source, but only compiled files are installed")
        if klasor.exists() and not klasor.is_dir():
            raise GirdiHatasi("{yol} is a file; records need a folder", yol=klasor)
        klasor.mkdir(parents=True, exist_ok=True)
        self.klasor = klasor
        self.kod = kodun_izi()
        # The shipped code adds nothing to a key, so that one release reuses another's records.
        self.kod_anahtari = {} if self.kod == dagitilan_iz("modeller") else {"kod": self.kod}

    def yaz(self, anahtar: dict[str, Any], sonuc: Sonuc, kod: str | None) -> None:
        """`kod` made the result. Another's is not kept, as when a cluster has other code."""
        if kod is None or kod != self.kod:
            return
        anahtar = anahtar | self.kod_anahtari
        icerik = {"anahtar": anahtar, "sonuc": asdict(sonuc)}
        belge = {"surum": SURUM, **icerik, "saglama": parmak_izi(icerik)}
        butun_yaz(self._yol(anahtar), json.dumps(belge) + "\n")

    def oku(self, anahtar: dict[str, Any]) -> Sonuc | None:
        """The result stored under exactly these settings, data and code, if there is one."""
        anahtar = anahtar | self.kod_anahtari
        yol = self._yol(anahtar)
        if not yol.exists():
            return None
        hasarli = GirdiHatasi("record {yol} is damaged; delete it, and its fit runs again", yol=yol)
        try:
            belge = json.loads(yol.read_bytes())
            surum = belge["surum"]
        except (ValueError, KeyError, TypeError, RecursionError):
            raise hasarli from None
        if surum != SURUM:
            kalip = cevrilecek("record {yol} has version {surum!r}; this mimari reads {bizim}")
            raise GirdiHatasi(kalip, yol=yol, surum=surum, bizim=SURUM)
        saglama = parmak_izi({"anahtar": anahtar, "sonuc": belge.get("sonuc")})
        if belge.get("saglama") != saglama or belge.get("anahtar") != anahtar:
            raise hasarli
        return Sonuc(belge["sonuc"]["dogruluk"], Ozet(**belge["sonuc"]["ozet"]))

    def _yol(self, anahtar: dict[str, Any]) -> Path:
        return self.klasor / f"{parmak_izi(anahtar)[:32]}.json"
