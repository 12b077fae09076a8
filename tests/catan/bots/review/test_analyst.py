from random import Random

import pytest

from catan.bots import ANALYST
from catan.bots.review import analyst
from catan.engine import RULES
from games.catalogue import Observation
from tests.catan.bots.scenario import BotScenario
from tests.catan.random_play import random_game
from tests.catan.scenario import large

A_CITY = {"hand": {"grain": 2, "ore": 3}}


def critique(scenario, played):
    return ANALYST.critique(scenario.seen_by(0), played, Random(0))


@pytest.mark.parametrize("seed", [0, 1, 12, 15, 17])
def test_chances_add_up_and_end_with_the_result(seed):
    steps = random_game(seed)
    for step in steps[::5]:
        chances = ANALYST.chances(step.before)
        assert sum(chances) == pytest.approx(1)
        assert min(chances) > 0
    last = steps[-1].after
    assert [chance > 0 for chance in ANALYST.chances(last)] == [place == 1 for place in RULES.places(last)]


def test_points_and_production_raise_a_seats_chances():
    even = ANALYST.chances(BotScenario().state)[0]
    assert ANALYST.chances(BotScenario({"cards": ["point"] * 3}).state)[0] > even + 0.1
    assert ANALYST.chances(BotScenario(hexes={"C2": "fields 8"}).state)[0] > even


def test_a_purchase_left_unmade_is_a_fault_and_a_missed_win_a_far_greater_one():
    fault = critique(BotScenario(A_CITY), "end")
    missed_win = critique(BotScenario(A_CITY, options={"target": 3}), "end")
    assert fault.better.startswith("city")
    assert missed_win.better.startswith("city")
    assert 0 < fault.cost < 1 and 0 < missed_win.cost < 1
    fault, missed_win = (
        ANALYST.judge(BotScenario(A_CITY, options={"target": target}).seen_by(0), "end") for target in (10, 3)
    )
    assert missed_win.missed_win and not fault.missed_win
    assert 0 < 2 * fault.loss < missed_win.loss


def test_the_best_move_any_winning_move_and_an_offer_are_not_faults():
    scenario = BotScenario(A_CITY)
    assert critique(scenario, critique(scenario, "end").better) is None
    assert critique(scenario, "offer ore for wool") is None
    won = BotScenario(A_CITY, options={"target": 3})
    assert [critique(won, move) for move in won.legal(0, "city")] == [None, None]


def test_a_barren_first_corner_is_a_fault():
    empty = {"settlements": [], "roads": []}
    assert critique(BotScenario(empty, empty, empty, phase="setup"), "settle B3:12").cost > 0.05


def test_a_move_on_the_large_board_is_judged_by_its_own_names():
    hexes = {"H3": "fields 6", "H4": "mountains 5", "G4": "forest 9"}
    seen = Observation.of(RULES, large(hexes=hexes, phase="setup").state, 0, [])
    better = ANALYST.critique(seen, "settle H2:6", Random(0)).better
    assert better == "settle G4:6"
    assert ANALYST.critique(seen, "settle H3:2", Random(0)) is None


def test_a_hint_from_a_busy_site_is_no_fault(monkeypatch):
    seen = [Observation.of(RULES, step.before, step.before.turn, []) for step in random_game(0)[:16]]
    hints = [(one, ANALYST.bot.with_effort(0)(one, Random(0))) for one in seen]
    assert not any(ANALYST.critique(one, hint, Random(0)) for one, hint in hints)
    monkeypatch.setattr(analyst, "LOWER_EFFORTS", ())
    assert any(ANALYST.critique(one, hint, Random(0)) for one, hint in hints)
