"""The tree's view: `tam` beside another rule, on points in a plane."""

from collections.abc import Hashable
from typing import Any

from mimari.buyume.calisma.duzlem import Duzlem, DuzlemEgitimi, DuzlemSonucu, nokta_oku
from mimari.buyume.kurallar import KURALLAR
from mimari.ortak.ayar import secenek
from mimari.ortak.dil import soz
from mimari.sayfa.adres import Adres, sayilar
from mimari.sayfa.bellek import Bellek
from mimari.sayfa.yigin_gorunumu import ciz
from mimari.sunum import svg
from mimari.sunum.duzlem_sekilleri import agac_paneli, kayip_grafigi

ISTEK_TURU = 10  # the most epochs that one request trains

_bellek: Bellek[DuzlemEgitimi] = Bellek()


def agac(adres: Adres, dar: bool) -> dict[str, Any]:
    secenek("kural", adres.kural, KURALLAR)
    noktalar = tuple(map(nokta_oku, filter(None, adres.nokta.split(","))))
    buyut = tuple(sayilar(adres.buyut, ","))
    duzlem = Duzlem(
        desen=adres.desen, tur=adres.agac_turu, tohum=adres.tohum, nokta=noktalar, buyut=buyut
    )
    kollar = ["tam", adres.kural]
    if len({sinif for _, _, sinif in duzlem.noktalar}) < 2:
        metin = soz("Click or tap the plane to add points of at least two classes.")
        agaclar = [
            {"sekil": svg.sayfa([agac_paneli(k, duzlem, None)]), "tani": metin} for k in kollar
        ]
        return {"tur": duzlem.tur, "agaclar": agaclar, "kayip": "", "komutlar": []}

    egitimler = [_egitim(duzlem, kol) for kol in kollar]
    sonuclar = [(kol, egitim.sonuc()) for kol, egitim in zip(kollar, egitimler)]
    komut = [
        f"--desen {duzlem.desen} --kol {' '.join(kollar)} --tur {duzlem.tur} --buyut",
        *map(str, buyut),
    ]
    komut += [f"--nokta={x}:{y}:{sinif}" for x, y, sinif in noktalar]
    komut += [f"--tohum {duzlem.tohum}"] * (duzlem.tohum != Duzlem.tohum)
    return {
        "tur": min(egitim.tur for egitim in egitimler),
        "agaclar": [
            {"sekil": svg.sayfa([agac_paneli(k, duzlem, s)]), "tani": _tani(s)} for k, s in sonuclar
        ],
        "kayip": ciz(kayip_grafigi(duzlem, sonuclar), dar),
        "komutlar": [" ".join(["python3 -m mimari buyume duzlem", *komut])],
    }


def _egitim(duzlem: Duzlem, kol: str) -> DuzlemEgitimi:
    def anahtar(tur: int) -> Hashable:
        return (
            duzlem.desen,
            duzlem.nokta,
            duzlem.tohum,
            kol,
            tur,
            *(t for t in duzlem.buyut if t <= tur),
        )

    durum = _bellek.en_yakin(anahtar, duzlem.tur) or DuzlemEgitimi(duzlem, kol)
    durum = durum.kopya().ilerle(min(duzlem.tur, durum.tur + ISTEK_TURU), duzlem.buyut)
    return _bellek.sakla(anahtar(durum.tur), durum)


def _tani(sonuc: DuzlemSonucu) -> str:
    yeniler = [egim for n, egim in sonuc.egimler.items() if n > 1]
    if not yeniler:
        return soz("One gate so far, so at most two answers. Train, then add a level.")
    if not any(yeniler):
        return soz("All {n} new gates have a gradient of exactly 0.", n=len(yeniler))
    return soz(
        "A gradient reaches {canli} of the {n} new gates.",
        canli=sum(map(bool, yeniler)),
        n=len(yeniler),
    )
