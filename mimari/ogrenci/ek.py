"""`--ek`: functions from the user's own file, which travel to any worker with their source."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from functools import lru_cache
from itertools import count
from pathlib import Path
from typing import Any

from mimari.deney.motor import Adimlar
from mimari.deney.sozcukler import Sozcuk
from mimari.ogrenci.ek_adimlari import cift_sozcugu, odev_adimi, yazilmis
from mimari.ogrenci.hatalar import KodHatasi, Yer
from mimari.ogrenci.icice import kullanicinin_kodu
from mimari.ogrenci.kaynak import Kaynak, ayristir, icerigi
from mimari.ogrenci.program import Program
from mimari.ortak import soz

_okumalar = count()


@dataclass(frozen=True)
class EkDosyasi:
    yol: str
    tam_yol: Path
    icerik: bytes = field(repr=False)
    okuma: int  # each reading runs the file afresh, since a neighbour of it may have changed

    def kaynak(self) -> Kaynak:
        return ayristir(self.yol, self.tam_yol, self.icerik)


@dataclass(frozen=True)
class EkIslev:
    """One function of the file. A mistake in it is reported with its line there."""

    ad: str
    dosya: EkDosyasi

    def __call__(self, *girdiler: Any) -> Any:
        program = _yukle(self.dosya)
        try:
            return vars(program.modul)[self.ad](*girdiler)
        except (Exception, SystemExit) as hata:
            raise program.acikla(hata, self.yer) from None

    @property
    def __name__(self) -> str:
        return self.ad

    @property
    def yer(self) -> Yer | None:
        tanim = _yukle(self.dosya).gecerli_tanim(self.ad)
        return tanim.yer if tanim else None


class Ek:
    """The file is run only when one of its functions is asked for."""

    def __init__(self, yol: str) -> None:
        self.dosya = EkDosyasi(yol, Path(yol).absolute(), icerigi(Path(yol)), next(_okumalar))
        self.alinanlar: list[str] = []
        self.notlar: list[str] = []
        if hata := self.dosya.kaynak().hata:
            raise hata

    def islev(self, ad: str) -> EkIslev | None:
        """The file's function of that name, if it has one."""
        f = self._bul(ad)
        if f:
            self.alinanlar.append(ad)
        return f

    def adlar(self) -> list[str]:
        program = _yukle(self.dosya)
        return [ad for ad in vars(program.modul) if program.islev(ad)]

    def sozcuk(self, ad: str) -> Sozcuk | None:
        """The word that the file's pair `f` and `f_geri` makes. Half a pair is refused."""
        ileri = self.islev(ad)
        geri = self.islev(f"{ad}_geri")
        if ileri and geri:
            return cift_sozcugu(ileri, geri)
        if yarim := ileri or geri:
            eksik = f"{ad}_geri" if ileri else ad
            neden = soz("{ad} has no partner {eksik}; write that too", ad=yarim.ad, eksik=eksik)
            raise KodHatasi(neden, yarim.yer)
        return None

    def adimlar(self, adlar: Sequence[str]) -> Adimlar:
        """Those of these steps that the homework has, and that are no longer the starter's."""
        adimlar = {}
        for ad in adlar:
            f = self._bul(ad)
            if f and yazilmis(f):
                self.alinanlar.append(ad)
                adimlar[ad] = odev_adimi(f)
        return adimlar

    def _bul(self, ad: str) -> EkIslev | None:
        """Ours must never stand in, in silence, for a function that the file failed to make."""
        program = _yukle(self.dosya)
        self.notlar = program.notlar()
        tanim = program.gecerli_tanim(ad)
        engel = program.engel(ad)
        if engel and (engel.dugum or not tanim or tanim.bos_tanim):
            raise program.atlananlar[engel]
        return EkIslev(ad, self.dosya) if program.islev(ad) else None


@lru_cache(maxsize=8)
def _yukle(dosya: EkDosyasi) -> Program:
    kaynak = dosya.kaynak()
    with kullanicinin_kodu():
        return Program(kaynak, kaynak.modul_adi).calistir()
