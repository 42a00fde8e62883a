"""The article: three models that grow, the protocol that measures them, and the growth check.

The names listed here are the public ones. To follow the proposition, read agac.py and kurallar.py.
"""

from mimari.buyume.buyuyen_ag import BuyuyenAg
from mimari.buyume.calisma.calismalar import calis
from mimari.buyume.calisma.protokol import Protokol, karsilastir
from mimari.buyume.kurallar import Dal, Yaprak
from mimari.buyume.okuma.kume import Kume, Okuma
from mimari.buyume.okuma.yukleme import yukle
from mimari.buyume.omni_agac import OmniAgac
from mimari.buyume.yoklama import buyume_denetle
from mimari.buyume.yumusak_agac import YumusakAgac

__all__ = [
    "BuyuyenAg",
    "Dal",
    "Kume",
    "Okuma",
    "OmniAgac",
    "Protokol",
    "Yaprak",
    "YumusakAgac",
    "buyume_denetle",
    "calis",
    "karsilastir",
    "yukle",
]
