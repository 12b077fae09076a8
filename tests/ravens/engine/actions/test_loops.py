from itertools import combinations

import pytest

from tests.ravens.scenario import TERRAINS, lane, play, player, position, ravens, refusal, row_with

DRAW = "0 loop = river/snow"


def holding(raven="start", other="start", **keys):
    return position(player(raven, "extra/loop extra/loop rotate/remove swap/slide"), player(other), **keys)


def test_every_free_place_is_listed_both_ways_round():
    legal = play(holding(loops=["north 2 forest/wheat"]), DRAW)["legal"]["0"]
    places = ["north 2", "south 1", "south 2", "south 3"]
    assert legal == [f"lay {place} {land}" for place in places for land in ("river/snow", "snow/river")]


def test_a_loop_is_laid_outside_a_raven_without_moving_it():
    reply = play(holding("N3+1", "N2+1", loops=["north 2 forest/wheat"]), DRAW, "0 lay north 2 snow/river")
    assert lane(reply, "N") == "N1:f N2:w N2+1:f N2+2:s N3+2:r N3+1:w N3:s N4:m"
    assert (ravens(reply), reply["points"]) == (["N3+1", "N2+1"], [6, 2])


def test_a_loop_hides_both_halves_that_jut_out_on_its_side_only():
    row = row_with(c1="north", c2="north", c3="south")
    reply = play(holding(row=row), DRAW, "0 lay north 1 snow/river")
    assert reply["position"]["row"] == row_with(c1="north under", c2="north under", c3="south")
    assert lane(reply, "N") == "N1:s N1+1:s N2+1:r N2:m N4:m"
    assert "rotate N1+1" in reply["legal"]["0"]
    assert play(holding(row=row), DRAW, "0 lay south 1 snow/river")["position"]["row"] == row


def test_a_second_loop_leaves_a_slid_card_on_top_of_the_first():
    row = row_with(c2="north")
    reply = play(holding(row=row, loops=["north 2 forest/river"]), DRAW, "0 lay north 2 snow/river")
    assert reply["position"]["row"] == row
    assert lane(reply, "N") == "N1:f N2:m N2+1:w N2+2:s N3+2:r N3+1:r N3:s N4:m"


def test_a_gap_can_carry_a_new_loop():
    start = holding(row=row_with(c2="gap"), loops=["north 2 forest/wheat"])
    assert lane(play(start, DRAW, "0 lay south 1 river/snow"), "S") == "S1:s S1+1:r S2+1:s S3:r S4:w"


def test_a_loop_needs_a_place():
    start = holding(row=["forest/snow"])
    assert refusal(start, "0 loop") == "There is no place for a loop."
    assert "loop" not in play(start)["legal"]["0"]


def test_a_loop_needs_a_land_card():
    start = holding(row=["/".join(pair) for pair in combinations(TERRAINS, 2)] * 4)
    assert refusal(start, "0 loop") == "No land card is left for a loop."
    assert "loop" not in play(start)["legal"]["0"]


def test_dealt_cards_cannot_be_drawn_even_once_removed():
    start = holding(row=["river/snow", "snow/river", "river/snow"], loops=["north 1 river/snow"])
    assert "cannot be drawn" in refusal(start, DRAW)
    assert "cannot be drawn" in refusal(start, "0 remove 3", DRAW)


@pytest.mark.parametrize(
    ("lines", "reason"),
    [
        (["0 loop = snow/river"], "cannot be drawn"),
        (["0 lay north 1 river/snow"], "You have no land card to lay"),
        ([DRAW, "0 end"], "You must lay the loop card first."),
        ([DRAW, "0 lay north 1 river/wheat"], "not the land card that you drew"),
        ([DRAW, "0 lay north 4 river/snow"], "two neighbouring columns"),
        ([DRAW, "0 lay north 0 river/snow"], "two neighbouring columns"),
        ([DRAW, "0 lay north 2 river/snow", DRAW, "0 lay north 1 river/snow"], "half overlap"),
    ],
)
def test_a_refusal_says_what_is_wrong(lines, reason):
    assert reason in refusal(holding(), *lines)
