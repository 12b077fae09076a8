from random import Random

import pytest

from catan.bots import BOTS
from catan.engine import RULES
from catan.engine.moves import MONOPOLIES
from games.catalogue import LEVELS
from games.referee import judge
from tests.catan.bots.scenario import BotScenario
from tests.catan.engine.test_secrets import with_other_secrets
from tests.catan.random_play import random_game

every_bot = pytest.mark.parametrize("level", BOTS)


def advice(state, level, moves=()):
    request = {"game": "catan", "position": RULES.write_position(state), "moves": list(moves)}
    reply = judge({**request, "advise": {"level": level, "seed": 7}})
    assert reply["refused"] is None
    return reply["advice"]


@every_bot
@pytest.mark.slow
def test_advice_ignores_the_other_seats_secrets(level):
    random, compared = Random(2), 0
    for step in random.sample(random_game(1) + random_game(4) + random_game(12) + random_game(17), 80):
        state, seat = step.before, step.seat
        clone = with_other_secrets(state, seat, random)
        # What the bank can pay, or a partner can deliver, is part of the legal moves that a person gets too.
        if state.phase != "trade" and RULES.legal(clone, seat) == RULES.legal(state, seat):
            assert advice(clone, level)[str(seat)] == advice(state, level)[str(seat)]
            compared += clone.hands != state.hands
    assert compared > 30


@pytest.mark.parametrize("level", [*LEVELS, "baseline"])
def test_a_monopoly_is_not_aimed_at_unseen_cards(level):
    west = {"cards": ["monopoly"], "hand": {"grain": 1}}
    scenarios = [
        BotScenario(west, {"hand": {name: 7}}, {"hand": {name: 7}}) for name in ("ore", "wool", "wood")
    ]
    [move] = {advice(scenario.state, level)["0"] for scenario in scenarios}
    assert move.startswith("monopoly")


def test_the_expert_values_a_monopoly_alike_whatever_the_rivals_hold():
    found = set()
    for name in ("ore", "wool", "wood"):
        scenario = BotScenario({"cards": ["monopoly"]}, {"hand": {name: 7}}, {"hand": {name: 7}})
        search = BOTS["expert"].search_for(scenario.seen_by(0))
        found.add(tuple(search.value(search.deal(), move) for move in MONOPOLIES))
    [values] = found
    assert len(set(values)) > 1


@every_bot
def test_a_card_stolen_between_two_others_stays_unknown(level):
    scenario = BotScenario(
        {"hand": {"ore": 3, "grain": 1}}, {"hand": {"grain": 1, "wood": 1}}, turn=2, phase="robber"
    )
    rest = ["2 end", "0 roll = 1 1"]
    one, other = (
        advice(scenario.state, level, [f"2 robber D6 1 = {card}", *rest]) for card in ("grain", "wood")
    )
    assert one == other
