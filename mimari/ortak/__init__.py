"""What every part uses: settings, language, statistics, parallel jobs, atomic writes."""

from typing import Any

from mimari.ortak.ayar import GirdiHatasi, ana_tohum, dogrula, kesir, sayi, secenek, secim, sinirla
from mimari.ortak.dil import DILLER, Sozler, cevrilecek, dilde, soz
from mimari.ortak.dosya import butun_yaz, genislet, tirnakla
from mimari.ortak.istatistik import YUVARLAMA
from mimari.ortak.paralel import Dagitici, Ilerleme, calistir

Satir = dict[str, Any]  # one row of plain results
