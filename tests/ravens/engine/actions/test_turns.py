import pytest

from ravens.engine.rules import RULES
from tests.ravens.scenario import LOKI, TERRAINS, events_of, play, player, position, refusal

DRAWS = ["0 draw flight"] * 3


def test_a_turn_passes_after_three_draws():
    start = position(player(hand="snow snow snow snow"))
    assert play(start, "0 end", *DRAWS[:2])["to_act"] == [0]
    reply = play(start, "0 end", *DRAWS)
    assert (reply["to_act"], reply["position"]["phase"]) == ([1], "play")


def test_each_kind_in_hand_can_be_discarded():
    start = position(player(hand="snow snow snow snow swap/slide"))
    reply = play(start, "0 end", *["0 draw flight = river"] * 3)
    assert reply["legal"] == {"0": ["discard river", "discard snow", "discard swap/slide"]}
    assert reply["views"][-1]["players"][0]["to_discard"] == 1


def test_the_discards_stay_until_a_draw_finds_the_flight_pile_empty():
    start = position(player(discards=(TERRAINS * 5)[:-1]))
    assert "cannot be drawn" in refusal(start, "0 end", "0 draw flight = snow")
    lines = ["0 end", "0 draw flight = wheat", "0 draw loki"]
    assert len(play(start, *lines)["position"]["players"][0]["discards"]) == 24
    reshuffle, draw = events_of(start, *lines, "0 draw flight = snow")[-3:-1]
    assert (reshuffle.revealed(), draw.type) == ({"type": "reshuffle", "seat": 0, "count": 24}, "draw")


def test_spent_loki_cards_never_come_back():
    start = position(player(discards=TERRAINS * 5, spent=LOKI * 2))
    assert refusal(start, "0 end", "0 draw flight", "0 draw loki") == "That pile is empty."


def test_draws_lapse_when_both_piles_are_empty():
    start = position({"hand": (TERRAINS * 5)[1:], "spent": LOKI * 2})
    assert play(start, "0 end", "0 draw flight")["position"]["phase"] == "discard"


def test_extra_draws_two_and_the_turn_goes_on():
    start = position(player(hand="extra/loop"))
    assert refusal(start, "0 extra", "0 draw flight", "0 end") == "You must draw your cards first."
    reply = play(
        start, "0 extra", "0 draw loki = extra/loop", "0 draw flight", "0 extra", *DRAWS[:2], "0 end"
    )
    assert (reply["position"]["draws"], reply["position"]["extra"]) == (3, False)


@pytest.mark.parametrize(
    ("lines", "reason"),
    [
        (["1 end"], "It is not your turn."),
        (["0 draw flight"], "You draw cards after ending your turn."),
        (["0 discard snow"], "You discard only at the end of your turn"),
        (["0 end", "0 draw flight = swap/slide"], "cannot be drawn"),
        (["0 end", "0 draw flight = snow"], "cannot be drawn"),
        (["0 end", *DRAWS, "0 end"], "You must discard down to seven cards first."),
        (["0 end", *DRAWS, "0 discard swap/slide"], "You don't hold this card: swap/slide."),
    ],
)
def test_a_refusal_says_what_is_wrong(lines, reason):
    assert reason in refusal(position(player(hand="snow " * 5)), *lines)


@pytest.mark.parametrize(
    ("start", "move"),
    [
        (position(player(hand="forest")), "end"),
        (position(phase="deal"), "draw flight"),
        (
            position(player(hand="river river snow " * 2 + "swap/slide " * 2), phase="discard"),
            "discard river",
        ),
        (position(player("N3"), phase="loop", drawn="river/snow"), "lay north 1 river/snow"),
    ],
)
def test_the_default_move_is_harmless(start, move):
    assert RULES.write_move(RULES.default_move(RULES.read_position(start), 0)) == move
