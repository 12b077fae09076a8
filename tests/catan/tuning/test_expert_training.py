import numpy as np
import pytest

from catan.bots.expert.evaluator import Evaluator
from catan.bots.expert.features.rows import FEATURES
from catan.tuning.expert import __main__ as command
from catan.tuning.expert.learning import TRACE, targets_of
from catan.tuning.expert.simulator import HIDDEN_LAYERS, Match
from games.core.network import Network, read_network
from tests.catan.bots.scenario import BotScenario

UNTRAINED = Network.untrained([FEATURES, *HIDDEN_LAYERS], 0)


def train(monkeypatch, *arguments):
    monkeypatch.setattr("sys.argv", ["training", *map(str, arguments)])
    command.main()


def test_a_target_moves_towards_the_result_unless_luck_explains_it():
    rows, won = np.zeros((2, 2, FEATURES), np.float32), np.array([1.0, 0.0])
    earned, lucky = np.zeros((2, 2), np.float32), np.array([[0, 0], [0.5, -0.5]], np.float32)
    assert targets_of(UNTRAINED, Match(rows, earned, won))[:, 0] == pytest.approx([0.5 + TRACE / 2, 1])
    assert targets_of(UNTRAINED, Match(rows, lucky, won))[:, 0] == pytest.approx([0.5, 0.5])


@pytest.mark.slow
def test_training_is_seeded_and_writes_a_network_that_the_bot_can_use(tmp_path, monkeypatch):
    for jobs in (1, 2):
        train(monkeypatch, "--games", 20, "--jobs", jobs, "--out", tmp_path / f"{jobs}.npz")
    one, two = (read_network(tmp_path / f"{jobs}.npz") for jobs in (1, 2))
    assert all(map(np.array_equal, one.parameters, two.parameters))
    assert not np.array_equal(one.parameters[0], UNTRAINED.parameters[0])
    assert Evaluator(one).chances([BotScenario().state]).sum() == pytest.approx(1)


@pytest.mark.parametrize(
    ("arguments", "words"),
    [
        (["--games", 0], "1 or more"),
        (["--start", "missing.npz"], "There is no file"),
        (["--start", __file__], "is no network"),
        (["--out", "network.txt"], "must end in .npz"),
    ],
)
def test_bad_arguments_are_named(monkeypatch, capsys, arguments, words):
    with pytest.raises(SystemExit):
        train(monkeypatch, *arguments)
    assert words in capsys.readouterr().err
