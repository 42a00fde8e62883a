"""The models' settings have the defaults and the limits that the manual gives them."""

import re

import pytest
from yardim import KOK

from mimari.buyume import BuyuyenAg, OmniAgac, YumusakAgac
from mimari.ortak.ayar import dogrula

MODELLER = [YumusakAgac, BuyuyenAg, OmniAgac]


@pytest.mark.parametrize("sinif", MODELLER)
def test_the_defaults_are_the_manuals(sinif):
    sayfa = (KOK / "docs" / "kutuphane.md").read_text(encoding="utf-8")
    [satir] = re.findall(rf"^\| `{sinif.__name__}`, .*", sayfa, re.M)
    ayarlar = {ad: repr(u).replace("'", '"') for ad, u in sinif().get_params().items()}
    del ayarlar["tohum"]
    assert ayarlar == dict(re.findall(r"`(\w+)=([^`]+)`", satir))


@pytest.mark.parametrize(
    ("sinif", "ad", "alt", "ust"),
    [
        *((sinif, "tur", 1, 100_000) for sinif in MODELLER),
        (YumusakAgac, "derinlik", 1, 10),
        (OmniAgac, "derinlik", 1, 20),
        (YumusakAgac, "oynatma", 0, 100),
        (YumusakAgac, "adim", 0, 100),
        (BuyuyenAg, "adim", 0, 100),
    ],
)
def test_a_setting_is_taken_up_to_its_limits_and_refused_past_them(sinif, ad, alt, ust):
    for sinir, asan in (alt, alt - 1), (ust, ust + 1):
        dogrula(sinif(**{ad: sinir}))
        with pytest.raises(ValueError, match=ad):
            dogrula(sinif(**{ad: asan}))
