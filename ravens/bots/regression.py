"""Least squares and logistic regression, small enough that the site needs no numerical library."""

from collections.abc import Sequence
from math import exp
from operator import mul

Row = Sequence[float]
NEWTON_STEPS = 7


def sigmoid(value: float) -> float:
    return 1 / (1 + exp(-max(-30.0, min(30.0, value))))


def dot(first: Row, second: Row) -> float:
    total: float = sum(map(mul, first, second))
    return total


def least_squares(rows: Sequence[Row], targets: Row, ridge: float, trust: Row | None = None) -> list[float]:
    """`ridge` pulls every weight towards 0; `trust` weighs the rows."""
    columns = list(zip(*rows, strict=True))
    weighed = [list(map(mul, column, trust)) for column in columns] if trust else columns
    system = [[*(dot(left, right) for right in columns), dot(left, targets)] for left in weighed]
    for index, equation in enumerate(system):
        equation[index] += ridge
    # The ridge makes the system positive definite, so elimination needs no pivoting.
    for index in range(len(system)):
        pivot = system[index] = [value / system[index][index] for value in system[index]]
        for other, equation in enumerate(system):
            if other != index:
                system[other] = [a - equation[index] * b for a, b in zip(equation, pivot, strict=True)]
    return [equation[-1] for equation in system]


def logistic(rows: Sequence[Row], wins: Row, ridge: float) -> list[float]:
    weights = [0.0] * len(rows[0])
    for _ in range(NEWTON_STEPS):
        odds = [dot(row, weights) for row in rows]
        chances = [sigmoid(value) for value in odds]
        trust = [max(chance * (1 - chance), 1e-6) for chance in chances]
        targets = [o + (won - c) / t for o, won, c, t in zip(odds, wins, chances, trust, strict=True)]
        weights = least_squares(rows, targets, ridge, trust)
    return weights
