import math

from mimari.egit import dogruluk, egit
from mimari.uretec import Uretec
from mimari.veri import iz_izgarasi, izgara_kur
from mimari.yigin import kur

IZGARALAR = [iz_izgarasi(1, no) for no in range(20)]


def test_training_can_stop_and_go_on():
    butun, parcali = kur(1, True, 4), kur(1, True, 4)
    egit(butun, IZGARALAR, 3, 0.05, 9)
    rastgele = Uretec(9)
    for _ in range(3):
        egit(parcali, IZGARALAR, 1, 0.05, rastgele)
    assert parcali.parametreler() == butun.parametreler() != kur(1, True, 4).parametreler()


def test_one_weight_that_is_not_finite_makes_a_diverged_run():
    ag = kur(0, False, 4)
    ag.kanallar[0][0].sapma = -math.inf  # its channel is shut, so the others stay finite
    assert egit(ag, IZGARALAR, 3, 0.05, 9) == 1
    assert sum(not math.isfinite(w) for w in ag.parametreler()) == 1


def test_a_probability_of_exactly_one_half_answers_1_as_in_the_text():
    ag = kur(2, False, 5)  # with no biases yet, it gives an empty grid a logit of 0
    assert [dogruluk(ag, [izgara_kur([], etiket)]) for etiket in (0, 1)] == [0, 1]
