from collections import defaultdict
from itertools import product

import pytest

from catan.bots import COACH
from catan.engine import RULES
from catan.engine.actions.dice_deck import pairs_left
from catan.game import GAME
from games.core.notation import Line, play_line
from games.core.reasons import reason_text
from games.core.review import judge_move
from tests.catan.bots.scenario import BotScenario

A_CITY = {"hand": {"grain": 2, "ore": 3}}
VARIANT = {"catastrophes": True, "layout": "island"}
NOBODY = {"settlements": [], "roads": []}


def reason(scenario, move, instead_of=None, seat=0):
    return reason_text(COACH.reason(scenario.seen_by(seat), move, instead_of))


def judged(scenario, move, seat=0):
    return judge_move(GAME, scenario.seen_by(seat), move, 1)


def luck(scenario, move, *outcomes):
    events = []
    play_line(RULES, scenario.state, Line(0, move, list(map(str, outcomes))), None, events)
    return list(COACH.luck(scenario.state, events))


def total(parts, kind, seat=0):
    own = [part for part in parts if (part.kind, part.seat) == (kind, seat)]
    return sum(part.got for part in own), sum(part.expected for part in own)


def test_a_corner_is_explained_by_its_dots_and_by_what_the_seat_lacks():
    placed = [
        {"settlements": [corner], "roads": [side]} for corner, side in (("C2:4", "C2:3"), ("B3:4", "B3:3"))
    ]
    last = {"settlements": ["C5:6", "F3:4"], "roads": ["D5:3", "F3:3"]}
    scenario = BotScenario(*placed, last, phase="setup", turn=1)
    assert reason(scenario, "settle E2:4", "settle F4:6", seat=1) == (
        "That corner yields 11 dots, and the brick and ore that you lack. "
        "The corner played yields only 2 dots."
    )


def test_an_unspent_hand_and_a_missed_win_are_explained():
    rich = BotScenario({"hand": {"grain": 2, "ore": 3, "wool": 3}})
    assert reason(rich, "city E2:4", "end") == (
        "A city there scores a point and adds 11 dots, of wood, brick and ore. "
        "With 8 cards left in hand, a seven would cost you 4."
    )
    missed = judged(BotScenario(A_CITY, options={"target": 3}), "end")
    assert reason_text(missed["reason"]) == "You can win this turn, with a city."
    assert missed["grade"] == "missed_win"
    assert missed["chance"] + missed["cost"] == pytest.approx(1, abs=0.005)


def test_the_robber_is_explained_by_the_dots_that_it_blocks():
    text = reason(BotScenario(phase="robber", rolled=True), "robber D6", "robber C3")
    assert text.startswith("There the robber blocks 5 dots of a rival who has 2 points.")
    assert text.endswith("The move played blocks 5 dots of your own.")


def test_a_wrong_move_is_told_its_drawback_and_not_the_answer():
    scenario = BotScenario({}, {"hand": {"ore": 2}}, phase="robber", rolled=True)
    found = judged(scenario, "robber C3")
    assert reason_text(found["drawback"]) == "The move played blocks 5 dots of your own, and steals nothing."
    best = judged(scenario, found["better"])
    assert (best["grade"], best["drawback"]) == ("best", None)


@pytest.mark.parametrize(
    ("move", "words"),
    [
        ("vaccinate C3:4", "an epidemic destroys that city"),
        ("irrigate D2 wood wood wood", "a new chip would bring you about 3 dots"),
        ("afforest D2 ore", "The hills become a forest"),
        ("knight", "brings your army to 1 against 0"),
        ("monopoly ore", "there is hardly any ore to take"),
        ("buy", "chance of being a point"),
    ],
)
def test_prevention_and_cards_have_reasons_of_their_own(move, words):
    hand = {"wood": 3, "brick": 1, "wool": 2, "grain": 1, "ore": 1}
    west = {"hand": hand, "cities": ["C3:4"], "settlements": ["C1:4"], "cards": ["knight", "monopoly"]}
    scenario = BotScenario({**west, "roads": ["C3:5"]}, {}, NOBODY, {"D2": "hills"}, options=VARIANT)
    assert words in reason(scenario, move)


def test_a_reason_and_a_cost_do_not_depend_on_hidden_cards():
    rivals = [{"hand": {kind: 4}, "cards": [card]} for kind, card in (("ore", "point"), ("wool", "knight"))]
    first, second = (judged(BotScenario({**A_CITY, "cards": ["monopoly"]}, rival), "end") for rival in rivals)
    assert first == second and first["reason"]


@pytest.mark.parametrize("target", [10, 4])
def test_building_before_playing_a_knight_costs_nothing(target):
    west = {"hand": {"wool": 1, "grain": 1, "ore": 1}, "cards": ["knight"], "knights": 2}
    scenario = BotScenario(west, options={"target": target})
    assert scenario.advice("hard") == scenario.advice("expert") == "knight"
    assert judged(scenario, "buy")["cost"] == 0
    assert (judged(scenario, "end")["grade"] == "missed_win") == (target == 4)


def test_declining_a_card_that_could_win_only_later_is_no_missed_win():
    offer = {"give": {"ore": 1}, "get": {"wool": 1}, "answers": [None, None, None]}
    west = {"hand": {"grain": 2, "ore": 2, "wool": 1}, "cards": ["point"] * 5}
    keys = {"phase": "trade", "turn": 1, "offer": offer, "options": {"target": 8}}
    scenario = BotScenario(west, {"hand": {"ore": 1}}, **keys)
    assert scenario.advice("hard") == "accept"
    assert judged(scenario, "decline")["cost"] < 0.05


def test_an_offer_is_not_judged_but_has_a_reason():
    scenario = BotScenario({"hand": {"grain": 2, "ore": 2, "wool": 1}})
    assert judged(scenario, "offer wool for ore")["judged"] is False
    assert reason(scenario, "offer wool for ore").endswith("You can then pay for a city this turn.")


def test_a_roll_is_measured_against_the_dots_and_the_hand():
    scenario = BotScenario({"hand": {"wood": 9}}, phase="roll")
    assert total(luck(scenario, "roll", 2, 4), "production") == (1, pytest.approx(19 / 36))
    assert total(luck(scenario, "roll", 3, 4), "sevens") == (4, pytest.approx(4 / 6))
    blocked = BotScenario(phase="roll", robber="C3")
    assert total(luck(blocked, "roll", 2, 4), "production") == (0, pytest.approx(14 / 36))


def test_cards_and_steals_are_measured_against_what_could_be_drawn():
    buyer = BotScenario({"hand": {"wool": 1, "grain": 1, "ore": 1}})
    assert total(luck(buyer, "buy", "point"), "development") == (1, pytest.approx(5 / 25))
    thief = BotScenario({"hand": {"wood": 1}}, {"hand": {"wood": 3, "ore": 1}}, phase="robber", rolled=True)
    assert total(luck(thief, "robber D6 1", "ore"), "steals") == (1, pytest.approx(1 / 4))


@pytest.mark.parametrize("keys", [{}, {"dice": "deck"}])
def test_luck_is_zero_on_average_over_every_roll(keys):
    drawn = {"dice_drawn": [[3, 3], [2, 4], [3, 4]]} if keys else {}
    west = {"hand": {"wood": 9}, "settlements": ["C1:4"], "cities": ["E2:4"]}
    scenario = BotScenario(west, phase="roll", options=VARIANT | keys, **drawn)
    surplus, spread = defaultdict(float), defaultdict(float)
    for first, second in pairs_left(scenario.state.dice_drawn):
        strikes = list(product(range(1, 7), repeat=2)) if first == second else [()]
        for strike in strikes:
            for part in luck(scenario, "roll", first, second, *strike):
                surplus[part.kind, part.seat] += (part.got - part.expected) / len(strikes)
                spread[part.kind] += abs(part.got - part.expected)
    assert list(surplus.values()) == pytest.approx([0] * 9, abs=1e-9)
    assert all(spread.values())
