"""The stack's view: two nets on one grid, as they train."""

import math
import shlex
from dataclasses import replace
from functools import lru_cache
from typing import Any

from mimari.deney import ders
from mimari.deney.denetim import geri_uyusuyor
from mimari.deney.dokum import Dokum, cizilen_izgara, dok
from mimari.deney.kosum import Ayar, Egitim, Kosum
from mimari.deney.olculen_alan import alanlar
from mimari.deney.tani import Tani, ara_tani
from mimari.ortak.ayar import GirdiHatasi
from mimari.ortak.dil import soz
from mimari.sayfa.adres import Adres, sayilar
from mimari.sayfa.bellek import Bellek
from mimari.sunum import ders_sekilleri as sekil
from mimari.sunum import svg
from mimari.sunum.aritmetik import aritmetik, hucre_yazisi, sayi_yazisi
from mimari.sunum.deney_tablolari import TANILAR, uyusmazlik
from mimari.sunum.ders_panolari import akis_panosu
from mimari.sunum.ders_tablolari import iraksayanlar
from mimari.sunum.grafik import Grafik
from mimari.veri import BOY, YAN, Izgara, taban

DAR, GENIS = 240, 270  # a chart's plotting area on a phone, and elsewhere

_bellek: Bellek[Egitim] = Bellek()
_alanlar, _uyusuyor = lru_cache(maxsize=64)(alanlar), lru_cache(maxsize=64)(geri_uyusuyor)


def akis(adres: Adres, dar: bool) -> dict[str, Any]:
    """The maps, after at most one more epoch toward the address's. `tur` says how far it got."""
    egitimler, izgara = [_egitim(kosum, adres.tur, 1) for kosum in adres.kosumlar()], _izgara(adres)
    dokumler = [dok(e.ag, izgara) for e in egitimler]
    bozuklar = [e.kosum.yapi for e in egitimler if not _uyusuyor(e.kosum.yapi)]
    return {
        "tur": min(e.tur for e in egitimler),
        "yananlar": sorted(izgara.yananlar),
        "etiket": izgara.etiket,
        "aglar": [_ag(e, d) for e, d in zip(egitimler, dokumler)],
        "secilen": _secilen(adres, egitimler, dokumler) if adres.hucre else None,
        "komutlar": _komutlar(adres, izgara),
        "uyari": uyusmazlik(str(bozuklar[0])) if bozuklar else "",
    }


def egitim(adres: Adres, dar: bool) -> dict[str, Any]:
    egitimler = [_egitim(kosum, adres.tur, 0) for kosum in adres.kosumlar()]
    tanilar, adlar = list(map(ara_tani, egitimler)), [str(e.kosum.yapi) for e in egitimler]
    satirlar = [
        {"katman": a["katman"], adlar[0]: a["egim_son"], adlar[1]: b["egim_son"]}
        for a, b in zip(*(tani.katmanlar for tani in tanilar))
    ]
    egriler = sekil.ogrenme_egrileri([tani.sonuc for tani in tanilar])
    egriler = replace(egriler, baslik=soz("Learning curves"), kapsar=[(0, 0.4), (Ayar.tur, 1.0)])
    return {
        "tur": min(e.tur for e in egitimler),
        "aglar": [_tani(tani, e.tur) for tani, e in zip(tanilar, egitimler)],
        "egri": ciz(egriler, dar),
        "katman": ciz(
            sekil.katman_grafigi(satirlar, adlar, soz("The gradient now, layer by layer")), dar
        ),
    }


def derinlik(adres: Adres, dar: bool) -> dict[str, Any]:
    kosumlar = adres.kosumlar()
    satirlar = ders.egimler(
        [k.yapi for k in kosumlar], ders.DERINLIKLER, 1, Ayar(**_ayarlar(adres))
    )
    return {"sekil": ciz(sekil.egimler_grafigi(satirlar), dar)}


def dokum(adres: Adres, dar: bool) -> dict[str, Any]:
    """Every step of both nets, as one figure to save."""
    egitimler, izgara = [_egitim(kosum, adres.tur, 0) for kosum in adres.kosumlar()], _izgara(adres)
    basliklar = [f"{e.kosum.yapi}, tur {e.tur}" for e in egitimler]
    return {
        "sekil": svg.sayfa(
            [akis_panosu(b, dok(e.ag, izgara)) for b, e in zip(basliklar, egitimler)]
        )
    }


def ciz(grafik: Grafik, dar: bool) -> str:
    pay = 36 * len(grafik.duzeyler)  # for the baseline's name, so that all are as wide
    return svg.sayfa([replace(grafik, genislik=(DAR if dar else GENIS) - pay)])


def _egitim(kosum: Kosum, tur: int, en_cok: int) -> Egitim:
    durum = _bellek.en_yakin(lambda t: (kosum, t), tur) or Egitim(kosum)
    if kalan := min(en_cok, tur - durum.tur):
        durum = durum.kopya().ilerle(kalan)
    return _bellek.sakla((kosum, durum.tur), durum)


def _ayarlar(adres: Adres) -> dict[str, Any]:
    return {ad: getattr(adres, ad) for ad in ("tohum", "gorev", "baslangic")}


def _izgara(adres: Adres) -> Izgara:
    etiket = int(adres.etiket) if adres.etiket else None
    if adres.izgara:
        return cizilen_izgara(adres.yananlar(), etiket)
    izgara = Ayar(**_ayarlar(adres)).veri.egitim[adres.no]
    return izgara if etiket is None else replace(izgara, etiket=etiket)


def _hucre(deger: float) -> tuple[str, float]:
    return hucre_yazisi(deger), round(svg.koyuluk(deger), 3)


def _ag(egitim: Egitim, dokum: Dokum) -> dict[str, Any]:
    katmanlar = []
    for adimlar in zip(*(kanal.adimlar for kanal in dokum.kanallar)):
        haritalar = [
            {"ileri": list(map(_hucre, a.x)), "geri": list(map(_hucre, a.d_x))} for a in adimlar
        ]
        en_buyuk = max(abs(d) for adim in adimlar for d in adim.d_x)
        katmanlar.append({"kanallar": haritalar, "en_buyuk": _hucre(en_buyuk)})
    cikis = soz(
        "Answer {p}, label {etiket}, loss {kayip}",
        p=sayi_yazisi(dokum.gecis.olasilik),
        etiket=dokum.gecis.izgara.etiket,
        kayip=sayi_yazisi(dokum.kayip),
    )
    return {"ad": str(egitim.kosum.yapi), "katmanlar": katmanlar, "cikis": cikis}


def _secilen(adres: Adres, egitimler: list[Egitim], dokumler: list[Dokum]) -> dict[str, Any] | None:
    yer = sayilar(adres.hucre, ".")
    if len(yer) != 4 or yer[0] > 1 or yer[3] >= YAN * YAN:
        raise GirdiHatasi("the chosen cell in the address is damaged")
    ag, t, k, hucre = yer
    yapi = egitimler[ag].kosum.yapi
    if t > yapi.derinlik or k >= yapi.kanal:  # it was chosen in a larger net
        return None
    alan = _alanlar(yapi.ile(derinlik=t))[hucre]
    notu = soz(
        "It can see {n} of the grid's {hepsi} cells, which are outlined there.",
        n=len(alan),
        hepsi=BOY * BOY,
    )
    return {**aritmetik(yapi, dokumler[ag], t, k, hucre), "alan": sorted(alan), "not": notu}


def _tani(tani: Tani, tur: int) -> dict[str, Any]:
    sonuc, metin = tani.sonuc, soz(TANILAR[tani.tani][0])
    if tani.tani == "iraksadi":
        metin = (
            f"{iraksayanlar([sonuc])[0]} {soz('Reset, and try a smaller adim or fewer blocks.')}"
        )
    elif tur < Ayar.tur and tani.tani in ("sonen", "takildi"):
        metin = soz(
            "Not trained yet. Press Play." if tur == 0 else "Not clearly over the baseline yet."
        )
    puan = "—" if math.isnan(sonuc.sinama) else f"{sonuc.sinama:.4f}"
    return {"sinama": puan, "taban": f"{taban(sonuc.kosum.ayar.veri.sinama):.4f}", "tani": metin}


def _komutlar(adres: Adres, izgara: Izgara) -> list[str]:
    aglar = [str(kosum.yapi) for kosum in adres.kosumlar()]
    ortak = "".join(f" --{ad} {u}" for ad, u in _ayarlar(adres).items() if u != getattr(Ayar, ad))
    secim = "--izgara izgara.txt" if adres.izgara else f"--no {adres.no}"
    secim += f" --etiket {izgara.etiket}" if adres.etiket else ""
    komutlar = [
        *(f"goster akis {ag} {secim} --tur {adres.tur}" for ag in map(shlex.quote, aglar)),
        *(f"tani {ag} --tur {adres.tur}" for ag in map(shlex.quote, aglar)),
        f"egit --ag {shlex.join(aglar)} --kosum 1 --tur {adres.tur}",
        f"egim --ag {shlex.join(aglar)}",
    ]
    return [f"python3 -m mimari {komut}{ortak}" for komut in komutlar]
