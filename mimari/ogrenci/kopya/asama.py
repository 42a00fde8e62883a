"""Which stage of the listing's two long functions makes each part of their results."""

import math

from mimari.ortak import soz


def asama(ad: str, yol: tuple[int, ...]) -> tuple[float, str]:
    """The stage of a function that makes this part of its result, and how early that runs."""
    if ad == "ileri":
        return _ileri_asamasi(yol)
    if ad == "geri":
        return _geri_asamasi(yol)
    return 0, ""


def _ileri_asamasi(yol: tuple[int, ...]) -> tuple[float, str]:
    match yol:
        case (0,):
            return math.inf, soz("the head and the sigmoid")
        case (1, 0, *_):
            return 0, soz("the first layer's convolution and pooling")
        case (1, 1, 0, *_):
            return 0.5, soz("the first layer's ReLU")
        case (1, 1, katman, *_):
            return katman + 0.5, soz("a block's ReLU and skip")
        case (1, 2, blok, *_):
            return blok + 1, soz("a block's convolution")
        case (1, 3 | 4, *_):
            return 1000, soz("the global pooling")
    return -1, ""


def _geri_asamasi(yol: tuple[int, ...]) -> tuple[float, str]:
    match yol:
        case (2, *_):
            return -1000, soz("the head's gradient")
        case (0 | 1, 0, *_):
            return 0, soz("the first layer's gradient, or what the blocks hand down to it")
        case (0 | 1, katman, *_):
            return -katman, soz("the way back through the global pooling and the blocks")
    return -math.inf, ""
