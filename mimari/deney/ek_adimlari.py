"""The functions of a user's file as steps of the stack. What they return is checked."""

from collections.abc import Mapping
from functools import partial

from mimari.deney.sozcukler import Basamak, Sozcuk
from mimari.egim import HaritaEgimi
from mimari.ortak.ayar import GirdiHatasi
from mimari.ortak.ek import EkIslev
from mimari.yigin import Harita


def ek_sozcukleri(islevler: Mapping[str, EkIslev]) -> dict[str, Sozcuk]:
    """A word for each pair `f` and `f_geri` of the file."""
    ciftler = {ad: islevler[f"{ad}_geri"] for ad in islevler if f"{ad}_geri" in islevler}
    return {
        ad: Sozcuk("etkinlik", Basamak(partial(_ileri, islevler[ad]), partial(_geri, geri)), "")
        for ad, geri in ciftler.items()
    }


def _ileri(f: EkIslev, z: Harita) -> Harita:
    x = f(list(z))  # a copy, since the backward pass needs z as it was
    try:
        if not isinstance(x, dict) and len(x) == len(z):
            return [float(u + 0.0) for u in x]
    except TypeError:
        pass
    raise GirdiHatasi(
        "{f.yol}, line {f.satir}: {f.ad} must return a list of {n} numbers", f=f, n=len(z)
    )


def _geri(f: EkIslev, z: Harita, d_cikti: HaritaEgimi) -> HaritaEgimi:
    d_z = f(list(z), dict(d_cikti))
    try:
        if all(isinstance(hucre, int) and 0 <= hucre < len(z) for hucre in d_z):
            return {hucre: float(d + 0.0) for hucre, d in d_z.items()}
    except (TypeError, AttributeError):
        pass
    raise GirdiHatasi(
        "{f.yol}, line {f.satir}: {f.ad} must return a dict from cell numbers to gradients", f=f
    )
