"""Each chart shows the part of the data that its axis names, and each sentence points the right
way. The figures are worked out here with the lesson's own functions."""

import re
from statistics import fmean

import pytest

from mimari.egit import dogruluk, egit
from mimari.komut import rapor
from mimari.ortak import dilde
from mimari.sunum.deney_tablolari import farklar_tablosu
from mimari.uretec import TOHUM, Uretec
from mimari.veri import veri_kur
from mimari.yigin import kur

VERI = veri_kur()


def egitilen(no, tur):
    ag = kur(0, False, TOHUM + 11 + no)
    egit(ag, VERI.egitim, tur, 0.05, Uretec(TOHUM + 511 + no))
    return ag


def cogunluk(izgaralar):
    birler = fmean(izgara.etiket for izgara in izgaralar)
    return pytest.approx(max(birler, 1 - birler))


def yleri(noktalar):
    return [y for _, y in noktalar]


def test_a_comparisons_dots_bar_and_baseline_are_of_the_test_grids():
    [grafik] = rapor("kiyasla duz:0 --kosum 2 --tur 4").paneller
    puanlar = [dogruluk(egitilen(no, 4), VERI.sinama) for no in range(2)]
    assert "test" in grafik.y_adi and yleri(grafik.seriler[0].noktalar) == puanlar
    assert yleri(grafik.seriler[0].cizgi) == pytest.approx([fmean(puanlar)] * 2)
    assert grafik.duzeyler["taban"] == cogunluk(VERI.sinama)


def test_a_learning_curve_and_its_baseline_are_of_the_validation_grids():
    [grafik] = rapor("egit --ag duz:0 --kosum 1 --tur 3").paneller
    egri = [(tur, dogruluk(egitilen(0, tur), VERI.dogrulama)) for tur in range(4)]
    assert "validation" in grafik.y_adi and grafik.seriler[0].cizgi == egri
    assert grafik.duzeyler == {"taban": cogunluk(VERI.dogrulama)}


def test_the_gradients_chart_gives_each_stack_its_own_line():
    sonuc = rapor("egim")
    cizgiler = {seri.ad: dict(seri.cizgi) for seri in sonuc.paneller[0].seriler}
    assert cizgiler["duz"][8] < 1e-4 < 0.1 < cizgiler["atlamali"][8]


def test_a_studys_charts_show_what_their_axes_name():
    sonuc = rapor("buyume seviye --veri iris --kol sifirdan tam --tur 2 --tekrar 1")
    for olcu in "dogruluk", "boyut":
        for grafik in (g for g in sonuc.paneller if g.y_adi.startswith(olcu)):
            cizilenler = {seri.ad: fmean(yleri(seri.noktalar)) for seri in grafik.seriler}
            assert cizilenler == pytest.approx(
                {s["kol"]: s[olcu] for s in sonuc.tablolar["kollar"]}
            )
    assert sonuc.paneller[0].y_adi.startswith("dogruluk")


def test_each_baseline_is_of_its_own_part(mimari):
    [tani] = mimari.tablolar("tani duz:0 --tur 0")["sonuc"]
    [kiyas] = mimari.tablolar("kiyasla duz:0 --kosum 1 --tur 0")["aglar"]
    assert (tani["taban"], kiyas["taban"]) == (cogunluk(VERI.egitim), cogunluk(VERI.sinama))
    assert tani["dogrulama_tabani"] == kiyas["dogrulama_tabani"] == cogunluk(VERI.dogrulama)
    ag = egitilen(0, 0)
    assert tani["egitim"] == dogruluk(ag, VERI.egitim)
    assert tani["dogrulama"] == dogruluk(ag, VERI.dogrulama)


@pytest.mark.parametrize(
    ("alt", "ust", "en", "tr"),
    [
        (
            0.1,
            0.3,
            "A is better than B, by 0.100 to 0.300",
            "A, B ağından daha iyi.*0.100 ile 0.300",
        ),
        (-0.3, -0.1, "A is worse than B, by 0.100 to 0.300", "A, B .* daha kötü.*0.100 ile 0.300"),
        (-0.1, 0.3, r"cannot tell A from B.*-0.100 to \+0.300", r"ayır.*-0.100 ile \+0.300"),
        (0.0, 0.3, "cannot tell", "ayır"),
        (-0.3, 0.0, "cannot tell", "ayır"),
    ],
)
def test_a_difference_is_read_in_its_own_direction(alt, ust, en, tr):
    satir = {"ag": "A", "karsi": "B", "fark": (alt + ust) / 2, "alt": alt, "ust": ust, "p": 0.5}
    for dil, kalip in ("en", en), ("tr", tr):
        with dilde(dil):
            assert re.search(kalip, farklar_tablosu([satir]).notlar[0])
