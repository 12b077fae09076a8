import runpy
from random import Random

import pytest

from ravens.bots import weights
from ravens.bots.regression import least_squares, logistic, sigmoid
from ravens.bots.tuning import __main__ as command


def test_least_squares_finds_an_exact_fit():
    rows = [(1, x, x * x) for x in range(-3, 4)]
    assert least_squares(rows, [2 - 3 * x + 0.5 * y for _, x, y in rows], 1e-9) == pytest.approx([2, -3, 0.5])


def test_logistic_regression_finds_the_odds():
    random = Random(0)
    rows = [(1, random.uniform(-2, 2)) for _ in range(100)]
    assert logistic(rows, [sigmoid(0.5 - 2 * x) for _, x in rows], 1e-9) == pytest.approx([0.5, -2], abs=1e-3)


def test_tuning_writes_every_weight_that_the_bots_use(tmp_path):
    command.main(["--rounds", "1", "--games", "3", "--output", str(tmp_path / "weights.py")])
    written = runpy.run_path(str(tmp_path / "weights.py"))
    assert (list(written["EVALUATION"]), list(written["CHANCES"])) == (
        list(weights.EVALUATION),
        list(weights.CHANCES),
    )
    assert written["EVALUATION"]["runs"] < 0 < written["EVALUATION"]["their runs"]
