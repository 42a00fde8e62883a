"""How near an answer must be, and what is said of one that is not."""

import math

import pytest
from teslimler import COZUM, degistir, denetle, yaz

from mimari.ogrenci.ayrilik import Pay, ayriliklar
from mimari.ogrenci.bulgu import Bulgu
from mimari.ogrenci.calistirma.isci import Nobet, uzun_surdu
from mimari.ogrenci.odev.denetim import _pay

ELU = "    return [u if u > 0 else math.exp(u) - 1 for u in z]"


@pytest.mark.parametrize(("pay", "kalanlar"), [(0.9e-6, []), (1.1e-6, ["evrisim"])])
def test_a_cell_may_be_off_by_a_millionth_of_the_maps_largest(mimari, tmp_path, pay, kalanlar):
    kod = degistir(COZUM, "return z\n", f"return [u + {pay} * max(map(abs, z)) for u in z]\n")
    [nedenler] = denetle(mimari, tmp_path, kod)
    assert list(nedenler) == kalanlar


def test_a_right_formula_is_forgiven_its_rounding_under_a_large_gradient(mimari, tmp_path):
    kod = degistir(COZUM, "d * math.exp(min(0, z[h]))", "d * min(1, elu(z)[h] + 1)")
    assert denetle(mimari, tmp_path, kod) == [{}]
    assert _pay({"d_cikti": {0: -1e6, 1: 1.0}}, [0.0]).mutlak == pytest.approx(1e-9, rel=0.01)


@pytest.mark.parametrize(
    ("eski", "yeni", "sayilik"),
    [
        (ELU, "    return z if z > 0 else math.exp(z) - 1", True),
        (ELU, "    return len(z) + 'a'", False),  # it fails on a number too
        (ELU, "    return z if isinstance(z, float) else z[99]", False),  # it knows of maps
        ("8 * derinlik + 6", "len(derinlik) if derinlik != 0.5 else 1", False),  # it gets no map
    ],
)
def test_only_a_function_for_one_number_is_told_that_it_gets_a_map(
    mimari, tmp_path, eski, yeni, sayilik
):
    [nedenler] = denetle(mimari, tmp_path, degistir(COZUM, eski, yeni))
    [neden] = nedenler.values()
    assert ("written for one number" in neden) == sayilik


def test_a_function_that_writes_over_its_input_trains_as_one_that_does_not(mimari, tmp_path):
    yerinde = degistir(COZUM, ELU, ELU.replace("return", "z[:] =") + "\n    return z")
    yaz(tmp_path, {"yerinde.py": yerinde, "temiz.py": COZUM})
    komut = "egim --derinlik 0 --ag duz:1:elu --ek"
    assert mimari(komut, tmp_path / "yerinde.py") == mimari(komut, tmp_path / "temiz.py")


@pytest.mark.parametrize(("sinama", "gecti"), [(True, False), (False, None)])
def test_running_long_is_wrong_only_on_our_own_small_cases(sinama, gecti):
    hata = uzun_surdu(Nobet("egit", 5.0, None, sinama=sinama), None)
    assert Bulgu.hatadan("egit", hata).gecti is gecti


@pytest.mark.parametrize(
    ("verilen", "dogru", "beklenen"),
    [
        ([1.0, 2.1], [1.0, 2.0], []),
        ([1.0, 2.3], [1.0, 2.0], ["x[1] is 2.3, but should be 2"]),
        ([math.nan], [0.0], ["x[0] is nan, but should be 0"]),
        ([1.0], 1.0, ["x is [1.0], but should be 1"]),
        (1.0, [1.0], ["x is 1, but should be [1.0]"]),
        ("1", 1.0, ["x is '1', but should be 1"]),
        ([1.0], [1.0, 2.0], ["x has 1 parts, but should have 2"]),
    ],
)
def test_a_difference_in_value_or_in_shape_is_named(verilen, dogru, beklenen):
    assert [u.neden for u in ayriliklar("x", verilen, dogru, Pay(0.1, 0.05))] == beklenen


def test_arrays_inside_a_result_are_compared_cell_by_cell():
    dizi = pytest.importorskip("numpy").array
    [ayrilik] = ayriliklar("x", [dizi([1.0, 5.0])], [[1.0, 2.0]], Pay())
    assert ayrilik == ((0, 1), "x[0][1] is 5, but should be 2")
