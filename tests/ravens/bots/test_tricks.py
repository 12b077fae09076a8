from dataclasses import replace
from random import Random

import pytest

from benchmarks.review_quality import self_play
from games.catalogue import Observation
from ravens.bots import tricks
from ravens.engine.rules import RULES
from ravens.game import GAME
from tests.ravens.scenario import player, position

LOKI_ACTIONS = ("forward", "back", "rotate", "remove", "swap", "slide", "extra", "loop")
ROW = ["forest/snow", "wheat/mountain", "river/wheat", "wheat/forest", "snow/river", "mountain/wheat"] * 2


def own_moves(trick):
    """The view before each of its moves in a match against `baseline`, and the move."""
    made = []
    game = replace(GAME, bots={**GAME.bots, "trick": trick})
    self_play(game, {}, ["trick", "baseline"], 0, lambda seen, move: made.append((seen, move)))
    return [(seen.view, move) for seen, move in made if seen.seat == 0]


def move_in(trick, start):
    return trick(Observation.of(RULES, RULES.read_position(start), 0, []), Random(0))


def loki_held(view):
    return view["players"][0]["hand"]["loki"]


@pytest.mark.parametrize("trick", [tricks.hoarder, tricks.late_hoarder])
def test_a_hoarder_plays_its_loki_cards_only_at_the_finish(trick):
    moves = own_moves(trick)
    first = next(at for at, (_, move) in enumerate(moves) if move.startswith(LOKI_ACTIONS))
    assert loki_held(moves[first][0]) >= 4
    assert min(seat["runs"] for seat in moves[first][0]["players"]) <= 14


def test_the_mild_hoarder_keeps_its_loki_card_only_in_the_last_third():
    moves = own_moves(tricks.mild_hoarder)
    played = [
        [seat["runs"] for seat in view["players"]] for view, move in moves if move.startswith(LOKI_ACTIONS)
    ]
    assert min(played[0]) >= 11
    assert all(min(runs) >= 11 or runs[1] <= 3 for runs in played)


def test_a_hoarder_with_only_loki_cards_can_still_discard():
    hand = "forward/back rotate/remove swap/slide extra/loop " * 2
    start = position(player(hand=hand), row=ROW, phase="discard")
    assert move_in(tricks.hoarder, start).startswith("discard")


def test_no_loki_draws_none():
    assert not any(loki_held(view) for view, _ in own_moves(tricks.no_loki))


def test_loki_at_once_spends_all_eight_and_never_keeps_one():
    moves = own_moves(tricks.loki_at_once)
    assert not any(loki_held(view) for view, move in moves if move == "end")
    assert len(moves[-1][0]["players"][0]["spent"]) == 8


def test_the_saboteur_sets_the_rival_back_before_anything_else():
    start = position(player("N1", "wheat forward/back"), player("S2"), row=ROW)
    assert move_in(tricks.saboteur, start) == "back"


def test_the_card_keeper_spends_a_pair_only_from_a_full_hand():
    for hand, move in (("snow " * 5 + "river", "end"), ("snow " * 5 + "river river", "fly")):
        assert move_in(tricks.card_keeper, position(player(hand=hand), row=ROW)).startswith(move)
