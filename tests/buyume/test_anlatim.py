"""A fitted model describes what it really does."""

from yardim import yumaklar

from mimari.buyume import BuyuyenAg, OmniAgac, YumusakAgac
from mimari.buyume.bolmeler import Mlp

X, Y = yumaklar(30, ozellik=4, sinif=2)


def test_only_a_gate_of_all_zeros_is_said_to_send_half_each_way():
    model = YumusakAgac(derinlik=1, tur=1).fit(X, Y)
    model.agac_ = {1: [0, 2.0, 0, 0, -1.0], 2: [9.0, 0.0], 3: [0.0] * 5, 6: [0, 0], 7: [0.0, 9.0]}
    assert model.anlat(list("abcd")).splitlines() == [
        "+2.00 z(b) -1.00 > 0?",
        "    yes: half each way: the gate is zero",
        "        yes: 1 100%",
        "        no:  0 50%, 1 50%",
        "    no:  0 100%",
    ]


def test_a_network_tells_when_its_size_changed_and_which_epoch_it_kept():
    model = BuyuyenAg(tur=1).fit(X, Y)
    model.ag_.gelen = [[1.0, 0, 0, 0, 0], [0, 0, 0, -3.0, 0.5]]
    model.ozet_.gecmis.update(
        tur=[5, 10, 15, 20],
        kayip=[0.9, 0.7, 0.8, 0.75],
        hata=[0.4, 0.3, 0.2, 0.1],
        boyut=[2, 3, 3, 2],
    )
    assert model.anlat(list("abcd")).splitlines() == [
        "start: 2 units",
        "epoch 5: error 0.400, grew to 3",
        "epoch 15: error 0.200, pruned to 2",
        "kept epoch 10, with the lowest loss (0.700):",
        "    unit 1: +1.00 z(a) +0.00",
        "    unit 2: -3.00 z(d) +0.50",
    ]


def test_an_mlp_names_the_three_features_that_weigh_most_in_its_answer():
    model = OmniAgac(derinlik=1, tur=1).fit(X, Y)
    gizli = [[1.0, 2.0, 0.1, 3.0, 99.0], [9.0, 0.1, 8.0, 0.1, 99.0]]
    model.dugumler_[1] = Mlp(gizli, [-5.0, 0.1, 99.0])
    assert model.anlat(list("abcd")).splitlines()[0].endswith("mostly on d, b, a?")
