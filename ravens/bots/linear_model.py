"""The arithmetic of the linear models, which are too small to gain from NumPy."""

from collections.abc import Sequence
from math import exp
from operator import mul


def sigmoid(value: float) -> float:
    return 1 / (1 + exp(-max(-30.0, min(30.0, value))))


def dot(first: Sequence[float], second: Sequence[float]) -> float:
    total: float = sum(map(mul, first, second))
    return total
