from math import exp
from random import Random

import pytest

from games.bots.regression import fit_least_squares, fit_logistic, fit_softmax

NO_RIDGE = 1e-9


def test_least_squares_finds_an_exact_fit():
    rows = [(1, x, x * x) for x in range(-3, 4)]
    targets = [2 - 3 * x + 0.5 * square for _, x, square in rows]
    assert fit_least_squares(rows, targets, NO_RIDGE) == pytest.approx([2, -3, 0.5])


def test_logistic_regression_finds_the_odds():
    random = Random(0)
    rows = [(1, random.uniform(-2, 2)) for _ in range(100)]
    wins = [1 / (1 + exp(2 * x - 0.5)) for _, x in rows]
    assert fit_logistic(rows, wins, NO_RIDGE) == pytest.approx([0.5, -2])


def test_a_softmax_is_recovered_from_choices_of_different_sizes():
    random, choices = Random(1), []
    for size in [2, 3, 4] * 50:
        rows = [(random.gauss(0, 1), random.gauss(0, 1)) for _ in range(size)]
        odds = [exp(x - 0.5 * y) for x, y in rows]
        choices.append((rows, [odd / sum(odds) for odd in odds]))
    assert fit_softmax(choices, NO_RIDGE) == pytest.approx([1, -0.5])


def test_the_ridge_shrinks_coefficients_and_zeroes_an_unused_feature():
    assert fit_least_squares([(1, 0)], [6], ridge=2) == pytest.approx([2, 0])
    # Without a ridge, a feature that always wins would get an infinite coefficient.
    coefficient, unused = fit_logistic([(1, 0)], [1], ridge=2)
    assert (2 * coefficient, unused) == pytest.approx((1 / (1 + exp(coefficient)), 0))
