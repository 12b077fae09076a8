from collections import Counter
from itertools import pairwise
from random import Random

import pytest

from games.chance import SeededChance, WrittenChance
from games.referee import judge
from games.rules import BadOptions, IllegalMove
from ravens.engine.board.deal import deal_row
from ravens.engine.cards import LAND_DECK
from ravens.engine.notation.row_and_loops import write_row
from ravens.engine.rules import RULES
from tests.ravens.scenario import play, player, position, refusal

CARDS = ["forest/snow", "wheat/river", "mountain/forest", "river/snow"] * 4


def new(seed):
    return judge({"game": "ravens", "new": {"seed": seed}})


def test_the_land_deck_is_four_of_each_mixed_pair():
    assert len(LAND_DECK) == 10
    assert all(first < second and count == 4 for (first, second), count in LAND_DECK.items())


@pytest.mark.parametrize("seed", range(20))
def test_a_new_row_has_sixteen_cards_and_no_terrain_twice_in_a_lane(seed):
    reply = new(seed)
    row = [card.split("/") for card in reply["position"]["row"]]
    assert (len(row), reply["points"], reply["to_act"]) == (16, [32, 32], [0, 1])
    assert all(left[0] != right[0] and left[1] != right[1] for left, right in pairwise(row))
    assert max(Counter(map(frozenset, row)).values()) <= 4


def test_a_seed_decides_the_deal_and_either_seat_may_start():
    assert new(3) == new(3) != new(4)
    assert {new(seed)["position"]["starter"] for seed in range(10)} == {0, 1}


def test_the_loser_starts_a_rematch():
    chance = SeededChance(Random(1))
    assert RULES.start(2, {}, chance, first=1).starter == 1
    assert len(chance.outcomes) == 16


def test_a_card_that_repeats_a_terrain_is_turned():
    row = write_row(deal_row(WrittenChance(CARDS)))
    assert row[:6] == [*CARDS[:4], "snow/forest", "wheat/river"]


def test_a_fifth_copy_cannot_be_dealt():
    with pytest.raises(IllegalMove, match="cannot be drawn"):
        deal_row(WrittenChance(["forest/snow"] * 3 + ["snow/forest"] * 2))


def test_a_double_that_turning_cannot_help_goes_back():
    chance = WrittenChance([CARDS[0], "snow/snow", CARDS[1], "snow/snow", *CARDS[2:15]])
    row = write_row(deal_row(chance, {**LAND_DECK, (3, 3): 1}))
    assert row[:3] == ["forest/snow", "wheat/river", "snow/snow"]
    assert len(chance.outcomes) == 17


def test_the_starter_plays_once_both_hands_are_full():
    four = player(hand="snow snow river wheat")
    start = position(four, four, phase="deal", starter=1)
    assert refusal(start, "0 draw loki", "0 draw loki") == "It is not your turn."
    assert refusal(start, "1 end") == "You must draw your cards first."
    reply = play(start, "1 draw flight", "0 draw loki")
    assert (reply["position"]["phase"], reply["to_act"]) == ("play", [1])


def test_there_are_no_options():
    assert RULES.check_options({}) == {}
    with pytest.raises(BadOptions):
        RULES.check_options({"catastrophes": True})
