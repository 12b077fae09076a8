from collections import Counter
from random import Random

from catan.engine import RULES
from catan.engine.moves import END, ROLL
from games.chance import SeededChance
from tests.catan.scenario import Scenario

DECK = {"dice": "deck", "rounds": 500}


def roll_events(count):
    state, chance, events = Scenario(options=DECK, phase="roll").state, SeededChance(Random(1)), []
    for _ in range(count):
        RULES.apply(state, state.turn, ROLL, chance, events)
        if state.phase == "robber":
            RULES.apply(state, state.turn, RULES.default_move(state, state.turn), chance)
        RULES.apply(state, state.turn, END, chance)
    return [event.public for event in events if event.type == "roll"]


def test_no_pair_repeats_within_a_deck_and_every_24th_draw_puts_all_back():
    rolls = roll_events(24 * 60)
    pairs = [tuple(roll["dice"]) for roll in rolls]
    assert {len(set(pairs[start : start + 24])) for start in range(0, len(pairs), 24)} == {24}
    assert [n for n, roll in enumerate(rolls, 1) if roll.get("reshuffled")] == list(range(24, 24 * 61, 24))
    # Each pair is in two decks of three: 40 times in 60, give or take 3.7.
    times = Counter(pairs)
    assert len(times) == 36
    assert 28 <= min(times.values()) <= max(times.values()) <= 52


def test_the_view_shows_what_is_left():
    scenario = Scenario(options=DECK, phase="roll", dice_drawn=[[6, 6], [3, 5]]).play("0 roll = 4 4")
    left = scenario.view()["dice_left"]
    assert list(left["totals"].values()) == [1, 2, 3, 4, 5, 6, 3, 4, 3, 2, 0]
    assert (left["doubles"], left["until_shuffle"]) == ([1, 2, 3, 5], 21)


def test_real_dice_have_no_deck():
    scenario = Scenario(phase="roll", dice_drawn=[[3, 5]]).play("0 roll = 3 5")
    assert (scenario.view()["dice_left"], scenario.view()["dice_drawn"]) == (None, [])
    assert scenario.public_events("roll") == [{"seat": 0, "dice": [3, 5]}]
