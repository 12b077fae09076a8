"""Turning a chance into the logarithm of its odds, and back. Gains and losses add up on that scale."""

from math import exp, log


def log_odds(chance: float, nearly_sure: float = 1e-9) -> float:
    """A chance is kept `nearly_sure` away from 0 and 1, so that the result is finite."""
    chance = min(max(chance, nearly_sure), 1 - nearly_sure)
    return log(chance / (1 - chance))


def sigmoid(value: float) -> float:
    return 1 / (1 + exp(-max(-30.0, min(30.0, value))))
