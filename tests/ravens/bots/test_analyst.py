import pickle
from random import Random

import pytest

from games.catalogue import Observation
from ravens.engine.rules import RULES
from ravens.game import GAME
from tests.ravens.random_play import random_game
from tests.ravens.scenario import play, player, position

ANALYST = pickle.loads(pickle.dumps(GAME.analyst))


def chances(start):
    return ANALYST.chances(RULES.read_position(start))


def critique(start, played):
    state = RULES.read_position(start)
    return ANALYST.critique(Observation.of(RULES, state, state.turn, []), played, Random(0))


def test_a_whole_game_can_be_reviewed():
    costs = []
    for state, line in random_game(2):
        first, second = ANALYST.chances(state)
        assert 0 <= first <= 1 and first + second == pytest.approx(1)
        seen = line and Observation.of(RULES, state, line.seat, [])
        if seen and (found := ANALYST.critique(seen, line.move, Random(0))):
            assert found.better in seen.legal and found.better != line.move
            costs.append(found.cost)
    assert costs and all(0 < cost <= 1 for cost in costs)
    assert [first, second] == [2 - place for place in RULES.places(state)]


def test_a_fresh_deal_is_about_even_and_a_lead_counts():
    start = RULES.write_position(next(random_game(0))[0])
    assert 0.35 < chances(start)[0] < 0.65
    ahead = {**start, "phase": "play", "players": [player("N12"), player("S4")]}
    assert chances(ahead)[0] > 0.85


@pytest.mark.parametrize(
    ("hand", "expected"), [("forest snow", [0, 1]), ("forest", [0.5, 0.5]), ("snow", [1, 0])]
)
def test_a_last_turn_is_worked_out(hand, expected):
    assert chances(position(player("S1"), player("N2", hand), turn=1)) == expected


def test_a_missed_win_costs_everything():
    start = position(player("S1"), player("N2", "forest snow"), turn=1)
    assert critique(start, "end") == ("fly forest", 1)
    assert critique(start, "fly forest") is None


def test_handing_the_other_raven_the_win_is_criticised():
    start = position(player("S3", "rotate/remove mountain snow river"), player("N2"))
    assert play(start, "0 remove 1")["places"] == [2, 1]
    assert critique(start, "remove 1").cost > 0.5
