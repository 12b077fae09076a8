import json
from dataclasses import replace

import pytest

from catan.bots.review import winning_chances
from catan.bots.weights import VARIANT_ONLY, Weights
from catan.engine import RULES
from catan.game import GAME
from catan.tuning import __main__ as command
from catan.tuning import winning_chances as fitting
from catan.tuning.evolution import evolve

pytestmark = pytest.mark.slow

SHORT = RULES.check_options({"target": 4})


def test_evolution_is_seeded_and_moves_only_the_weights_in_play():
    [tuned], [again] = (list(evolve(Weights(), SHORT, [1], 0.1)) for _ in range(2))
    assert tuned == again
    assert [name for name in Weights._fields if getattr(tuned, name) == getattr(Weights(), name)] == [
        *VARIANT_ONLY
    ]


def test_the_chances_command_writes_a_confidence_that_the_analyst_can_read(tmp_path, monkeypatch):
    path = tmp_path / "winning_chances.json"
    path.write_text("{}")
    monkeypatch.setattr(command, "FITTED_PATH", path)
    monkeypatch.setattr(winning_chances, "FITTED_PATH", path)
    monkeypatch.setattr(command, "GAME", replace(GAME, ladders=[replace(GAME.ladders[0], options=SHORT)]))
    monkeypatch.setattr("sys.argv", ["tuning", "chances", "catan", "--games", "10"])
    command.main()
    assert list(winning_chances.read_fitted()) == ["catan"]
    assert 0.4 <= winning_chances.read_fitted()["catan"] <= 2


@pytest.mark.parametrize(("wins", "confidence"), [(9, 1), (8, 0.63), (5, 0.4)])
def test_the_confidence_falls_as_favourites_lose(monkeypatch, wins, confidence):
    monkeypatch.setattr(fitting, "sample_match", lambda _, seed: [([0.9, 0.1], [seed < wins, seed >= wins])])
    assert fitting.fit_confidence(SHORT, range(10)) == confidence
    assert fitting.fit_confidence({"catastrophes": True}, range(10)) == round(0.9 * confidence, 2)


def test_saving_one_ladder_keeps_the_other(tmp_path):
    path = tmp_path / "weights.json"
    path.write_text('{"catan": {"wood": 1}, "catastrophes": {"wood": 2}}')
    command.save(path, "catan", {"wood": 3})
    assert json.loads(path.read_text()) == {"catan": {"wood": 3}, "catastrophes": {"wood": 2}}
