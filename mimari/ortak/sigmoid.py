"""The sigmoid of a vector, which the article's models and the lab's word `sigmoid` share."""

from collections.abc import Iterable
from math import tanh


def sigmoid(z: Iterable[float]) -> list[float]:
    """σ(z) = 1 / (1 + e⁻ᶻ) = ½ + ½ tanh(z/2). The second form cannot overflow."""
    return [0.5 + 0.5 * tanh(0.5 * u) for u in z]
