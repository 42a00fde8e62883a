"""Every number of one grid's way through a network and back, for the pictures to show."""

from dataclasses import dataclass
from pathlib import Path

from mimari.deney.etkinlikler import ETKINLIKLER
from mimari.egim import HaritaEgimi, geri, kayip, kayip_geri
from mimari.gorev import iz_var
from mimari.ortak.ayar import GirdiHatasi
from mimari.veri import BOY, PENCERELER, Izgara, izgara_kur
from mimari.yigin import Ag, Gecis, Harita, Katman, ileri, kaydir


@dataclass(frozen=True)
class Adim:
    """One layer of one channel, both ways. A gradient that does not arrive is 0 here."""

    katman: Katman
    z: Harita
    f_z: Harita  # the activation's own answer, before a skip adds the input
    x: Harita
    d_x: Harita
    d_z: Harita
    d_katman: Katman


@dataclass(frozen=True)
class KanalDokumu:
    kaydirilan: list[float]  # the 12x12 map
    kazananlar: list[int]  # the cell of it that won each pooling window
    adimlar: list[Adim]


@dataclass(frozen=True)
class Dokum:
    ag: Ag
    gecis: Gecis
    kanallar: list[KanalDokumu]
    kayip: float
    d_logit: float
    d_bas: Katman


def dok(ag: Ag, izgara: Izgara) -> Dokum:
    gecis = ileri(ag, izgara)
    d_logit = kayip_geri(gecis.olasilik, izgara.etiket)
    egimler, kanallar = geri(ag, gecis, d_logit), []
    ilk_f = ag.etkinlik or ETKINLIKLER["relu"]
    for katmanlar, kanal in zip(ag.kanallar, gecis.kanallar):
        adimlar = []
        for t, (katman, z, x) in enumerate(zip(katmanlar, kanal.zler, kanal.haritalar)):
            d_x = egimler.haritalar.get(katman, {})
            f = ag.blok_etkinligi if t and ag.blok_etkinligi else ilk_f
            d_z = f.geri(z, d_x) if d_x else {}
            d_katman = egimler.katmanlar.get(katman, Katman([0.0] * 9))
            adimlar.append(
                Adim(katman, z, f.ileri(z), x, _doldur(d_x, z), _doldur(d_z, z), d_katman)
            )
        harita = kaydir(katmanlar[0], izgara)
        kazananlar = [max(pencere, key=harita.__getitem__) for pencere in PENCERELER]
        kanallar.append(KanalDokumu(harita, kazananlar, adimlar))
    kayip_ = kayip(gecis.logit, izgara.etiket)
    return Dokum(ag, gecis, kanallar, kayip_, d_logit, egimler.katmanlar[ag.bas])


def _doldur(d: HaritaEgimi, harita: Harita) -> Harita:
    return [d.get(hucre, 0.0) for hucre in range(len(harita))]


def cizilen_izgara(yananlar: set[int], etiket: int | None = None) -> Izgara:
    """A user's own grid. Unless its label is given, that is 1 if it holds a run of three."""
    return izgara_kur(yananlar, int(iz_var(yananlar)) if etiket is None else etiket)


def izgara_oku(yol: str, etiket: int | None = None) -> Izgara:
    """12 lines of # and ., or of 1 and 0. What `goster izgara` prints will do, heading and all."""
    with Path(yol).open(encoding="utf-8-sig", errors="replace") as dosya:
        satirlar = list(enumerate(dosya.read(2**16).splitlines(), 1))
    for no, satir in satirlar[:3]:
        if satir.strip() in ("izgara, etiket 0", "izgara, etiket 1"):
            satirlar, etiket = satirlar[no:], int(satir.strip()[-1]) if etiket is None else etiket
    hucreler = ""
    for no, satir in satirlar:
        sira = "".join(satir.replace(",", " ").replace(";", " ").split())
        if sira and (len(sira) != BOY or sira.strip("#.10")):
            raise GirdiHatasi(
                "{yol}, line {no}: a row is {boy} of # and ., or of 1 and 0, in UTF-8",
                yol=yol,
                no=no,
                boy=BOY,
            )
        hucreler += sira
    if len(hucreler) != BOY * BOY:
        raise GirdiHatasi(
            "{yol} has {n} rows; a grid has {boy}", yol=yol, n=len(hucreler) // BOY, boy=BOY
        )
    return cizilen_izgara({no for no, hucre in enumerate(hucreler) if hucre in "#1"}, etiket)
