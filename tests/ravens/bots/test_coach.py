from random import Random

import pytest

from games.catalogue import Observation
from games.core.notation import Line, play_line
from games.core.reasons import FALLBACK, reason_text
from games.core.review import judge_move
from ravens.engine.cards import TERRAINS
from ravens.engine.rules import RULES
from ravens.game import GAME
from tests.ravens.random_play import random_game
from tests.ravens.scenario import play, player, position

LONG_ROW = ["forest/snow", "forest/river", "wheat/mountain", "river/snow", "mountain/wheat", "snow/forest"]


def seen(start):
    state = RULES.read_position(start)
    return Observation.of(RULES, state, state.turn, [])


def judged(start, move):
    found = judge_move(GAME, seen(start), move, 1)
    return {**found, **{key: reason_text(found[key]) for key in ("reason", "drawback")}}


def test_a_missed_win_is_named():
    found = judged(position(player("S1"), player("N2", "forest snow"), turn=1), "end")
    assert (found["better"], found["cost"]) == ("fly forest", 1)
    assert found["reason"] == (
        "That way, you fly home and win in this turn. "
        "After the move played, your cards no longer get you home."
    )


@pytest.mark.parametrize(("turn", "grade"), [(0, "error"), (1, "missed_win")])
def test_staying_out_is_never_praised_however_far_ahead_the_raven_is(turn, grade):
    row = [*LONG_ROW, "river/wheat", "forest/mountain"] * 2
    players = [player(), player()]
    players[turn] = player("SN"[turn] + "2", "forest forest snow snow river river")
    start = position(*players, row=row, turn=turn)
    found = judged(start, "end")
    assert (found["grade"], found["loss"] >= 1) == (grade, True)
    assert found["cost"] <= 0.01 and "you fly home" in found["reason"]
    assert judged(start, found["better"])["grade"] == "best"


def test_luck_is_said_in_flights_beside_average_cards():
    words = GAME.coach.luck_kinds["flight"].in_words
    assert [reason_text(words(surplus)) for surplus in (-0.61, 0.04, 1.96)] == [
        "The flight cards drawn were worth 0.6 flights less than average ones.",
        "The flight cards drawn were as good as average ones.",
        "The flight cards drawn were worth 2.0 flights more than average ones.",
    ]


def test_a_good_flight_is_praised_with_its_length():
    found = judged(position(player(hand="forest"), row=LONG_ROW), "fly forest")
    assert (found["judged"], found["better"]) == (True, None)
    assert found["reason"] == "One card carries you over 2 spaces of forest."


def test_ending_with_matching_cards_in_a_full_hand_is_costly():
    found = judged(position(player(hand="forest wheat river snow snow snow snow"), row=LONG_ROW), "end")
    assert found["better"] == "fly forest"
    assert found["reason"].endswith("Ending the turn with 7 cards means discarding 3 cards after you draw.")


def test_a_draw_is_judged_and_has_a_reason():
    start = position(player(hand="forest"), row=LONG_ROW, phase="draw", draws=3)
    assert judged(start, "draw flight")["judged"] is True
    assert reason_text(GAME.coach.reason(seen(start), "draw flight")) == (
        "The next card that you lack is wheat, which is 21% of your flight pile."
    )


def test_the_card_that_is_needed_next_is_lucky_and_the_pile_averages_zero():
    state = RULES.read_position(position(player(hand="forest"), row=LONG_ROW, phase="draw", draws=3))
    luck = {}
    for card in TERRAINS:
        events = []
        play_line(RULES, state, Line(0, "draw flight", [card]), None, events)
        (part,) = GAME.coach.luck(state, events)
        luck[card] = part.got - part.expected
    assert max(luck, key=luck.get) == "wheat" and luck["wheat"] > 0
    assert sum(value * (4 if card == "forest" else 5) for card, value in luck.items()) == pytest.approx(0)


@pytest.mark.parametrize("effort", [0, 0.5, 1])
@pytest.mark.slow
def test_a_hint_of_any_effort_is_never_an_error_and_has_a_reason(effort):
    bot, states = GAME.bots["expert"].with_effort(effort), list(random_game(3))[:-1]
    for state, line in states[round(4 * effort) :: 7]:
        observation = Observation.of(RULES, state, line.seat, [])
        found = judge_move(GAME, observation, bot(observation, Random(0)), 1)
        assert found["grade"] == ("best" if len(observation.legal) > 1 else None)
        assert not found["judged"] or FALLBACK not in reason_text(found["reason"])


def test_the_wrong_pile_in_a_last_turn_costs_its_odds():
    spent = ["forward/back", "rotate/remove", "swap/slide"] * 2
    start = position(player("S1"), player("N2", "extra/loop", spent=spent), turn=1)
    found = judged(play(start, "1 extra")["position"], "draw loki")
    assert (found["better"], found["grade"], found["cost"]) == ("draw flight", "error", 0.23)
    assert found["reason"] == (
        "With this pile, your chance in this last turn is 43%. "
        "With the pile that you chose, your chance in this last turn is 20%."
    )


def test_leaving_the_rival_a_way_home_is_named():
    rival = player("N2", "forest", discards=["mountain", "river", "wheat"] * 5)
    start = position(player("S4", "forward/back"), rival)
    assert reason_text(GAME.coach.drawback(seen(start), "end", "back")) == (
        "After the move played, more of the hands that your rival may hold get home next turn."
    )


def test_an_empty_hand_is_not_given_as_a_reason_against_a_flight_card():
    start = position(player(hand=""), row=LONG_ROW, phase="draw", draws=3)
    assert reason_text(GAME.coach.reason(seen(start), "draw loki", "draw flight")).endswith(
        "Only 20% of your flight pile is forest, the next card that you lack."
    )
