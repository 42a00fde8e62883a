"""The plane shows what a tree believes: in its tint, and without colour, in its marks."""

import math
import re
import xml.etree.ElementTree as ET
from functools import cache
from itertools import pairwise
from statistics import fmean

import pytest

from mimari.komut import rapor
from mimari.sunum.svg import RENKLER

KOSELER = {16: 0, 4: 1, 3: 2}  # a class by its mark's corners; the diamond is told by its top


@cache
def paneller(bayraklar):
    """The tree's drawing, and the plane's."""
    kok = ET.fromstring(rapor(f"buyume duzlem {bayraklar}").sekil)
    return kok.findall("{*}g/{*}g")[:2]


def tonlar(duzlem):
    """By (row, column) of the 50 x 50 cells."""
    renkler = {}
    for yol in duzlem.iterfind("{*}g/{*}path"):
        for j, i, n in re.findall(r"M(\d+) (\d+)h(\d+)", yol.get("d")):
            renkler |= {
                (int(i), int(j) + k): bytes.fromhex(yol.get("fill")[1:]) for k in range(int(n))
            }
    assert len(renkler) == 2500
    return renkler


def karisim(*siniflar):
    renkler = [bytes.fromhex(RENKLER[sinif][1:]) for sinif in siniflar]
    return [255 - 0.35 * (255 - fmean(kanal)) for kanal in zip(*renkler)]


def isaretler(ogeler):
    """Each mark as (x, y, class, radius). The class is read from its shape alone."""
    for oge in ogeler:
        koseler = [tuple(map(float, k.split(","))) for k in oge.get("points").split()]
        x, y = map(fmean, zip(*koseler))
        sinif = 3 if len(koseler) == 4 and abs(koseler[0][0] - x) < 0.1 else KOSELER[len(koseler)]
        yield x, y, sinif, math.dist(koseler[0], (x, y)) / (1 + 3 / len(koseler) ** 2)


def test_a_point_lies_where_the_tint_is_nearest_to_its_own_class():
    _, duzlem = paneller("--kol oynatma --tur 60 --buyut 20")
    renkler = tonlar(duzlem)
    uyanlar, ortalar = [], []
    for x, y, sinif, _ in isaretler(duzlem.iterfind("{*}polygon[@stroke]")):
        i, j = min(int((y - 40) / 6.8), 49), min(int((x - 16) / 6.8), 49)
        uyanlar.append(min(range(4), key=lambda k: math.dist(karisim(k), renkler[i, j])) == sinif)
        ortalar.append((j >= 25, i < 25))
    assert len(uyanlar) == 120 and sum(uyanlar) > 112
    assert ortalar[:2] == [(True, True), (False, True)]  # the clouds go round from the top right


def test_the_dead_trees_halves_each_mix_two_classes_in_tint_and_in_marks():
    agac, duzlem = paneller("--kol tam")
    soluklar = list(isaretler(duzlem.iterfind("{*}polygon[@fill-opacity]")))
    for satir, siniflar in (3, (0, 1)), (45, (2, 3)):
        assert math.dist(tonlar(duzlem)[satir, 24], karisim(*siniflar)) < 5
        yakinlar = [u for u in soluklar if math.dist(u[:2], (186, 47 + 6.8 * satir)) < 20]
        paylar = {sinif: (r / 4) ** 2 for _, _, sinif, r in yakinlar if r > 1.2}
        assert paylar == pytest.approx(dict.fromkeys(siniflar, 0.5), abs=0.08)
    yapraklar = [sinif for _, _, sinif, r in isaretler(agac.iterfind("{*}polygon")) if r > 3]
    assert yapraklar in ([0, 1] * 4 + [2, 3] * 4, [2, 3] * 4 + [0, 1] * 4)


def test_a_users_points_are_the_largest_marks_and_no_faint_one_outdoes_a_point():
    _, duzlem = paneller("--kol oynatma --desen iki --tur 60 --buyut --nokta=0:0:2")
    *hazirlar, kendi = (r for *_, r in isaretler(duzlem.iterfind("{*}polygon[@stroke]")))
    soluklar = [r for *_, r in isaretler(duzlem.iterfind("{*}polygon[@fill-opacity]"))]
    assert max(soluklar) < min(hazirlar) + 0.2 and kendi > 1.5 * max(hazirlar)


def test_the_picture_is_steady_from_one_epoch_to_the_next():
    noktalar = " ".join(f"--nokta=1.{no}:1.1:0" for no in range(7))
    resimler = [tonlar(paneller(f"--kol tam --tur {tur} {noktalar}")[1]) for tur in range(100, 106)]
    en_cok = max(math.dist(a[u], b[u]) for a, b in pairwise(resimler) for u in a)
    assert en_cok < math.dist(karisim(0), karisim(1)) / 8


def test_a_region_has_the_colour_of_its_class_though_the_classes_have_gaps():
    _, duzlem = paneller("--kol tam --desen bos --nokta=-1:0:2 --nokta=1:0:5 --tur 60 --buyut")
    assert math.dist(tonlar(duzlem)[25, 0], karisim(2)) < 5
    assert math.dist(tonlar(duzlem)[25, 49], karisim(5)) < 5
