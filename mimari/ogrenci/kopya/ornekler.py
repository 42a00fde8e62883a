"""What the lesson's listing must give, worked out by the five modules and put into its shapes.

A case is some named inputs, an expression for the student's own code, and its right value. In that
value, a dict stands for a sequence whose parts have names in the listing. Small cases come first.
"""

from collections.abc import Iterator, Sequence
from functools import cache
from itertools import product
from typing import Any

from mimari import egim, veri, yigin
from mimari.deney.dokum import dok
from mimari.deney.motor import motor_kur
from mimari.egit import dogruluk, egit
from mimari.gorev import gorev_verisi
from mimari.uretec import M32, TOHUM, Uretec
from mimari.veri import BOY, YAN, Izgara, izgara_kur
from mimari.yigin import Ag, Katman

Ornek = tuple[dict[str, Any], str, Any]


def ornekler(ad: str, tohum: int) -> list[Ornek]:
    """The cases of one of the listing's constants, functions or data."""
    if ad in _ISLEVLER:
        return list(_ISLEVLER[ad](tohum))
    if ad in _sabitler(tohum):
        return [({}, ad, _sabitler(tohum)[ad])]
    return [({}, ad, _veriler(tohum)[ad])]


def _sabitler(tohum: int) -> dict[str, float]:
    return {
        "TOHUM": tohum,
        "M32": M32 - 1,
        "BOY": BOY,
        "YOGUNLUK": veri.YOGUNLUK,
        "IZ_ORANI": veri.IZ_ORANI,
        "KOSU": veri.IZ_BOYU,
        "DOLGU": 1,
        "KUCUK": veri.HAVUZ,
        "YAN": YAN,
        "KANAL": yigin.KANAL,
    }


@cache
def _izgaralar(tohum: int) -> list[Izgara]:
    """By their numbers, as they were before the shuffle."""
    parcalar = gorev_verisi("iz", tohum)
    karisik = parcalar.egitim + parcalar.dogrulama + parcalar.sinama
    numarali = dict(zip(Uretec(tohum + 90_000).karistir(len(karisik)), karisik))
    return [numarali[no] for no in range(len(karisik))]


@cache
def _veriler(tohum: int) -> dict[str, Any]:
    parcalar = gorev_verisi("iz", tohum)
    hepsi = parcalar.egitim + parcalar.dogrulama + parcalar.sinama
    return {
        "HAM": [list(_dolu(izgara).values()) for izgara in _izgaralar(tohum)],
        "VERI": [list(_dolu(izgara).values()) for izgara in hepsi],
        "EGT_E": _seyrek(parcalar.egitim),
        "SIN_E": _seyrek(parcalar.sinama),
        "TABAN": veri.taban(parcalar.sinama),
    }


def _kare(degerler: Sequence[Any], kenar: int = 3) -> list[Any]:
    return [list(degerler[i : i + kenar]) for i in range(0, len(degerler), kenar)]


def _dolu(izgara: Izgara) -> dict[str, Any]:
    hucreler = [0] * BOY**2
    for hucre in izgara.yananlar:
        hucreler[hucre] = 1
    return {"g": _kare(hucreler, BOY), "iz": izgara.etiket}


def _seyrek(izgaralar: Sequence[Izgara]) -> list[Any]:
    return [([divmod(h, BOY) for h in sorted(g.yananlar)], g.etiket) for g in izgaralar]


def _parametreler(ag: Ag) -> dict[str, Any]:
    cekirdekler = [[_kare(k.agirliklar) for k in katman] for katman in zip(*ag.kanallar)]
    sapmalar = [[k.sapma for k in katman] for katman in zip(*ag.kanallar)]
    bas = {"v": ag.bas.agirliklar, "c": [ag.bas.sapma]}
    return {"Ks": cekirdekler, "bs": sapmalar, **bas, "D": len(sapmalar) - 1}


def _aglar() -> Iterator[tuple[Ag, Izgara, dict[str, Any]]]:
    """Weights are halves, so that sums are exact, and ties and zeros are common."""
    rastgele = Uretec(TOHUM)
    for yanan, derinlik, no in product((1, 4, 30), (0, 1, 2, 3), range(8)):
        ag = yigin.kur(derinlik, derinlik > 0 and no % 2 == 1, 0)
        for katman in ag.katmanlar():
            katman.agirliklar = [(rastgele.tamsayi(8) - 3) / 2 for _ in katman.agirliklar]
            katman.sapma = (rastgele.tamsayi(7) - 3) / 2 if no > 1 else 0.0
        izgara = izgara_kur(rastgele.karistir(BOY**2)[:yanan], 1)
        [(ak, _)] = _seyrek([izgara])
        yield ag, izgara, {"P": list(_parametreler(ag).values()), "ak": ak, "atlama": ag.atlamali}


def _uretec(tohum: int) -> Iterator[Ornek]:
    for t in 1, 0, tohum, 2**31 + 2**15 + 5, M32 - 1:
        yield {}, f"[r() for r in [uretec({t})] * 5]", [r.sayi() for r in [Uretec(t)] * 5]


def _izgara(tohum: int) -> Iterator[Ornek]:
    for no, izgara in enumerate(_izgaralar(tohum)):
        yield {}, f"izgara({no})", _dolu(izgara)


def _karistir(_: int) -> Iterator[Ornek]:
    for n, t in product((2, 3, 5, 9, 500), range(4)):
        yield {}, f"karistir({n}, {t})", Uretec(t).karistir(n)


def _kur(_: int) -> Iterator[Ornek]:
    for derinlik in 0, 1, 3:
        yield {}, f"kur({derinlik}, 1)", _parametreler(yigin.kur(derinlik, False, 1))
        yield {}, f"kur({derinlik}, 2, 0.75)", _parametreler(yigin.kur(derinlik, False, 2, 0.75))


def _ileri(_: int) -> Iterator[Ornek]:
    for ag, izgara, girdiler in _aglar():
        dokum = dok(motor_kur(), ag, izgara)
        kanallar = dokum.kanallar
        katmanlar = list(zip(*(kanal.adimlar for kanal in kanallar)))
        ic = {
            "hav": [[(*divmod(h, BOY), k.kaydirilan[h]) for h in k.kazananlar] for k in kanallar],
            "ara": [[_kare(adim.x, YAN) for adim in katman] for katman in katmanlar],
            "icler": [[_kare(adim.z, YAN) for adim in katman] for katman in katmanlar[1:]],
            "h": dokum.gecis.tepeler,
            "arg": [divmod(adim.x.index(max(adim.x)), YAN) for adim in katmanlar[-1]],
        }
        yield girdiler, "ileri(P, ak, atlama)", {"cikis": dokum.gecis.olasilik, "ic": ic}


def _geri(_: int) -> Iterator[Ornek]:
    for ag, izgara, girdiler in _aglar():
        d = 0.5 if ag.bas.sapma > 0 else -2.0
        egimler = egim.geri(ag, yigin.ileri(ag, izgara), d).katmanlar
        kanallar = [[egimler.get(k, Katman([0.0] * 9)) for k in kanal] for kanal in ag.kanallar]
        d_ag = _parametreler(Ag(kanallar, egimler[ag.bas], False))
        dogru = {"dK": d_ag["Ks"], "db": d_ag["bs"], "dv": d_ag["v"]}
        yield girdiler, f"geri(P, ak, ileri(P, ak, atlama)[1], {d}, atlama)", dogru


def _kosumlar() -> Iterator[tuple[Ag, list[Izgara], str]]:
    for n, derinlik, no in product((1, 3, 7), (0, 1, 2), range(4)):
        izgaralar = [izgara_kur(Uretec(no + i).karistir(BOY**2)[:4], i % 2) for i in range(n)]
        yield yigin.kur(derinlik, no > 1, no, 0.75), izgaralar, f"kur({derinlik}, {no}, 0.75), veri"


def _egit(_: int) -> Iterator[Ornek]:
    for no, (ag, izgaralar, girdiler) in enumerate(_kosumlar()):
        tur = 1 + no % 3
        egit(ag, izgaralar, tur, 0.125, no)
        ifade = f"egit({girdiler}, {tur}, 0.125, {no}, {ag.atlamali})"
        yield {"veri": _seyrek(izgaralar)}, ifade, _parametreler(ag)


def _dogruluk(_: int) -> Iterator[Ornek]:
    for ag, izgaralar, girdiler in _kosumlar():
        izgaralar.append(izgara_kur([], 1))  # on a dark grid, the answer is exactly one half
        ifade = f"dogruluk({girdiler}, {ag.atlamali})"
        yield {"veri": _seyrek(izgaralar)}, ifade, dogruluk(ag, izgaralar)


_ISLEVLER = {
    "uretec": _uretec,
    "izgara": _izgara,
    "karistir": _karistir,
    "kur": _kur,
    "ileri": _ileri,
    "geri": _geri,
    "egit": _egit,
    "dogruluk": _dogruluk,
}
