"""Fits the analyst's winning chances to the results of bots of mixed strength."""

from collections.abc import Sequence
from operator import mul
from random import Random

from catan.bots import BOTS
from catan.bots.review.winning_chances import features, softmax
from catan.engine import RULES
from catan.engine.state import State
from games.bots.arena import Contest, play_match
from games.rules import Json

Sample = tuple[list[list[float]], list[float]]
"""Each seat's features in one position, and its share of the win."""
SAMPLED = 0.04
RIDGE = 20.0
NEWTON_STEPS = 6


def sample_match(options: Json, seed: int) -> list[Sample]:
    """Every fourth match is for three."""
    random = Random(f"samples {seed}")
    levels = random.choices(("normal", "hard"), k=4 if seed % 4 else 3)
    positions = []

    def watch(state: State) -> None:
        if random.random() < SAMPLED:
            positions.append(features(state))

    result = play_match(Contest(RULES, options, [(level, BOTS[level]) for level in levels]), seed, watch)
    return [(rows, result.wins()) for rows in positions]


def fit(samples: Sequence[Sample]) -> list[float]:
    """Newton's method on the likelihood of the softmax, with a ridge."""
    coefficients = [0.0 for _ in samples[0][0][0]]
    for _ in range(NEWTON_STEPS):
        misses, chances, deviations = [], [], []
        for rows, wins in samples:
            forecast = softmax(rows, coefficients)
            mean = [_dot(column, forecast) for column in zip(*rows, strict=True)]
            deviations += [[value - centre for value, centre in zip(row, mean, strict=True)] for row in rows]
            misses += [won - chance for won, chance in zip(wins, forecast, strict=True)]
            chances += forecast
        columns = list(zip(*deviations, strict=True))
        system = []
        for index, column in enumerate(columns):
            weighted = list(map(mul, column, chances))
            curvature = [_dot(weighted, other) for other in columns]
            curvature[index] += RIDGE
            system.append([*curvature, _dot(column, misses) - RIDGE * coefficients[index]])
        coefficients = [old + step for old, step in zip(coefficients, _solve(system), strict=True)]
    return coefficients


def _dot(first: Sequence[float], second: Sequence[float]) -> float:
    return float(sum(map(mul, first, second)))


def _solve(system: list[list[float]]) -> list[float]:
    """Each row ends with its right-hand side. The matrix is positive definite, so no pivot is zero."""
    for index in range(len(system)):
        pivot = [value / system[index][index] for value in system[index]]
        system = [[a - row[index] * b for a, b in zip(row, pivot, strict=True)] for row in system]
        system[index] = pivot
    return [row[-1] for row in system]
