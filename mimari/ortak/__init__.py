"""What every part uses: settings, language, statistics, parallel jobs, atomic writes."""

from typing import Any, NamedTuple

from mimari.ortak.ayar import GirdiHatasi, ana_tohum, dogrula, kesir, sayi, secenek, secim, sinirla
from mimari.ortak.dil import DILLER, Sozler, cevrilecek, dilde, soz
from mimari.ortak.dosya import butun_yaz, genislet, kod_dosyalari, tirnakla
from mimari.ortak.ek import Ek, EkIslev
from mimari.ortak.istatistik import YUVARLAMA
from mimari.ortak.paralel import Dagitici, Ilerleme, calistir

Satir = dict[str, Any]  # one row of plain results


class Bulgu(NamedTuple):
    """What a check found about one thing of a student's. It is right if `neden` is empty."""

    ad: str
    neden: str = ""
    ornek: Any = None  # an input that shows it
