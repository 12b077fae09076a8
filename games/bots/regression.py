"""Ridge regression for the games' tuning commands.

In each function, `ridge` is the strength of the penalty that pulls every coefficient towards 0.
"""

from collections.abc import Sequence

import numpy as np

Row = Sequence[float]
Choice = tuple[Sequence[Row], Row]
"""The features of each alternative, such as each seat of a match, and each alternative's share of the win."""

NEWTON_STEPS = 8


def fit_least_squares(rows: Sequence[Row], targets: Row, ridge: float) -> list[float]:
    features = np.array(rows, dtype=float)
    penalty = ridge * np.eye(features.shape[1])
    coefficients = np.linalg.solve(features.T @ features + penalty, features.T @ np.array(targets))
    return list(map(float, coefficients))


def fit_softmax(choices: Sequence[Choice], ridge: float) -> list[float]:
    """Maximise the likelihood by Newton's method. Choices may differ in their number of alternatives."""
    # All alternatives are stacked in one matrix. `starts` has each choice's first row.
    features = np.array([row for rows, _ in choices for row in rows], dtype=float)
    wins = np.array([share for _, shares in choices for share in shares])
    sizes = np.array([len(rows) for rows, _ in choices])
    starts = np.cumsum(sizes) - sizes
    coefficients = np.zeros(features.shape[1])
    for _ in range(NEWTON_STEPS):
        scores = features @ coefficients
        odds = np.exp(scores - np.maximum.reduceat(scores, starts).repeat(sizes))
        chances = odds / np.add.reduceat(odds, starts).repeat(sizes)
        centred = features - np.add.reduceat(features * chances[:, None], starts).repeat(sizes, axis=0)
        gradient = centred.T @ (wins - chances) - ridge * coefficients
        curvature = (centred.T * chances) @ centred + ridge * np.eye(len(coefficients))
        coefficients += np.linalg.solve(curvature, gradient)
    return list(map(float, coefficients))


def fit_logistic(rows: Sequence[Row], wins: Row, ridge: float) -> list[float]:
    """Logistic regression is a softmax over two alternatives, the second of which has only zeros."""
    zeros = [0.0] * len(rows[0])
    return fit_softmax([((row, zeros), (won, 1 - won)) for row, won in zip(rows, wins, strict=True)], ridge)
