import json
from random import Random

import pytest

from catan.bots.review.winning_chances import softmax
from catan.bots.weights import VARIANT_ONLY, Weights
from catan.engine import RULES
from catan.tuning import __main__ as command
from catan.tuning.evolution import evolve
from catan.tuning.winning_chances import fit

SHORT = RULES.check_options({"target": 4})


def test_evolution_is_seeded_and_moves_only_the_weights_in_play():
    [tuned], [again] = (list(evolve(Weights(), SHORT, [1], 0.1)) for _ in range(2))
    assert tuned == again
    assert [name for name in Weights._fields if getattr(tuned, name) == getattr(Weights(), name)] == [
        *VARIANT_ONLY
    ]


def test_the_fit_recovers_known_coefficients():
    random, truth = Random(1), [1.0, -0.5]
    positions = [[[random.gauss(0, 1) for _ in truth] for _ in range(3)] for _ in range(1500)]
    assert fit([(rows, softmax(rows, truth)) for rows in positions]) == pytest.approx(truth, abs=0.07)


def test_saving_one_ladder_keeps_the_other(tmp_path):
    path = tmp_path / "weights.json"
    path.write_text('{"catan": {"wood": 1}, "catastrophes": {"wood": 2}}')
    command.save(path, "catan", {"wood": 3})
    assert json.loads(path.read_text()) == {"catan": {"wood": 3}, "catastrophes": {"wood": 2}}
