import numpy as np
import pytest

from benchmarks.ravens_confidence import fitted_confidence
from ravens.bots.expert.valuation import chances_from, networks_in
from ravens.bots.training import __main__ as command
from ravens.bots.training.self_play import TD_LAMBDA, Step, play_races, targets
from ravens.bots.winning_chances import CONFIDENCE


def test_luck_is_taken_out_of_the_targets_before_it():
    # Seat 0 was at 50%, drew a card that gave it 90%, and won. Only the last 10% is news.
    steps = [Step(0, [], 0.5, 0.5), Step(0, [], 0.9, 0.5)]
    assert targets(steps, 1.0) == pytest.approx([0.5 + TD_LAMBDA * 0.1, 1.0])


def test_targets_are_each_seats_own_and_stop_at_a_random_move():
    steps = [Step(0, [], 0.5, 0.5), Step(1, [], 0.2, 0.3, on_course=False)]
    assert targets(steps, 1.0) == pytest.approx([0.7, 0.0])


def test_the_included_networks_predict_new_races_better_than_untrained_ones():
    rows, wanted = play_races(networks_in(), range(500_000, 500_006))
    for trained, untrained in zip(networks_in(), command.untrained_networks(), strict=True):
        seen = rows[:, : len(untrained.parameters[0])]
        errors = [np.std(chances_from(network(seen), seen) - wanted) for network in (trained, untrained)]
        assert errors[0] < 0.9 * errors[1]


@pytest.mark.slow
def test_training_repeats_exactly_and_can_go_on(tmp_path):
    def train(name, *more):
        (folder := tmp_path / name).mkdir(exist_ok=True)
        command.main(["--rounds", "1", "--games", "2", "--output", str(folder), *more])
        with np.load(folder / "one_hand.npz") as stored:
            return stored["arr_0"]

    first = train("first", "--jobs", "1")
    assert not np.array_equal(first, command.untrained_networks().one_hand.parameters[0])
    assert np.array_equal(first, train("second", "--jobs", "2"))
    assert 0 < np.abs(train("first", "--after", "1") - first).max() < 0.05


@pytest.mark.parametrize(
    ("given", "named"), [(["--games", "0"], "at least 1"), (["--after", "3"], "no networks")]
)
def test_bad_arguments_are_named(given, named, tmp_path, capsys):
    with pytest.raises(SystemExit):
        command.main([*given, "--output", str(tmp_path)])
    assert named in capsys.readouterr().err


def test_chances_that_are_too_sure_lower_the_confidence():
    # The odds shown are 9 to 1, and the true ones 3 to 1, whose logit is half as large.
    forecasts = [(0.9, won) for won in (1, 1, 1, 0)] * 200 + [(1.0, 1)]
    assert fitted_confidence(forecasts) == pytest.approx(CONFIDENCE / 2, abs=0.01)
