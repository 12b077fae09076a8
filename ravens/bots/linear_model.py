"""The arithmetic of the linear models, which are too small to gain from NumPy."""

from collections.abc import Sequence
from operator import mul


def dot(first: Sequence[float], second: Sequence[float]) -> float:
    total: float = sum(map(mul, first, second))
    return total
