import pytest

from ravens.engine.rules import RULES
from tests.ravens.scenario import events_of, play, player, position, ravens, refusal, row_with

NEW_ROW = " ".join(["forest/snow", "wheat/river", "mountain/forest", "river/snow"] * 4)


def test_the_starter_keeps_a_hand_beyond_the_limit_and_draws_nothing():
    reply = play(position(player("S2", "snow " * 5 + "river " * 5)), "0 fly snow")
    assert (reply["to_act"], reply["position"]["phase"], reply["points"]) == ([1], "play", [0, 8])
    assert len(reply["position"]["players"][0]["hand"]) == 9
    assert reply["views"][-1]["last_turn"]


def test_who_is_second_depends_on_the_starter():
    assert play(position(player("S2", "snow"), starter=1), "0 fly snow")["places"] == [1, 2]


@pytest.mark.parametrize("move", ["forward", "remove 1", "slide 1 north"])
def test_a_raven_is_home_however_it_got_there(move):
    start = position(player("S2", "forward/back rotate/remove swap/slide"), starter=1)
    assert play(start, f"0 {move}")["places"] == [1, 2]


def test_the_starter_can_bring_the_other_raven_home_and_lose():
    assert play(position(player(hand="rotate/remove"), player("N2")), "0 remove 1")["places"] == [2, 1]


def test_bringing_the_starter_home_makes_this_turn_the_last():
    start = position(player("S2"), player("N3", "rotate/remove wheat snow"), turn=1)
    assert play(start, "1 remove 1")["to_act"] == [1]
    assert play(start, "1 remove 1", "1 end")["places"] == [1, 2]
    assert play(start, "1 remove 1", "1 fly wheat")["places"] == [2, 1]


@pytest.mark.parametrize(("hand", "places"), [("", [2, 1]), ("snow river", [1, 2])])
def test_one_removal_can_bring_both_home(hand, places):
    start = position(player("S2", f"rotate/remove {hand}"), player("N2", "wheat"))
    assert play(start, "0 remove 1")["places"] == places


def test_a_raven_at_home_cannot_be_moved_back_and_locks_its_card():
    start = position(player("S1"), player(hand="forward/back rotate/remove"), turn=1)
    assert refusal(start, "1 back") == "A raven that is home can't be moved back."
    assert "a raven stands on it" in refusal(start, "1 remove 1")


def test_a_raven_stays_home_when_a_loop_lengthens_its_path():
    start = position(player("S2"), player("S3", "extra/loop forward/back"), row=row_with(c1="north"), turn=1)
    reply = play(start, "1 loop = river/snow", "1 lay south 1 river/snow")
    assert (ravens(reply)[0], reply["points"][0]) == ("S2", 0)
    assert "is home" in refusal(reply["position"], "1 back")
    assert play(reply["position"], "1 end")["places"] == [1, 2]


def test_extra_cards_count_in_the_tie_break():
    start = position(player("S1", "snow"), player("N2", "extra/loop forest"), turn=1)
    assert play(start, "1 extra", "1 draw flight", "1 draw loki", "1 fly forest")["places"] == [2, 1]


def test_nothing_can_be_played_after_the_end():
    start = position(player("S1"), turn=1)
    assert refusal(start, "1 end", "1 draw flight") == "The game is over."
    assert (play(start, "1 end")["to_act"], play(start, "1 end")["legal"]) == ([], {})


TIED = position(
    player("S1", "river", discards=["snow"], spent=["swap/slide"]),
    player("N2", "forest wheat"),
    loops=["north 3 river/snow"],
    removed=["forest/snow"],
    turn=1,
)


def test_a_new_race_deals_everything_afresh():
    after = play(TIED, f"1 fly forest = {NEW_ROW}")["position"]
    assert after["row"][3:5] == ["river/snow", "snow/forest"]
    assert after["players"] == [{"raven": "start", "hand": [], "discards": [], "spent": []}] * 2
    rest = [after[key] for key in ("loops", "removed", "home", "turn", "starter", "race", "phase")]
    assert rest == [[], [], [False, False], 1, 1, 2, "deal"]


def test_a_new_race_takes_exactly_sixteen_outcomes():
    assert "needs more outcomes" in refusal(TIED, f"1 fly forest = {NEW_ROW.rsplit(' ', 1)[0]}")
    assert "gives more outcomes" in refusal(TIED, f"1 fly forest = {NEW_ROW} river/forest")


def test_the_end_is_told_in_events():
    assert [event.revealed() for event in events_of(TIED, "1 fly forest")[1:]] == [
        {"type": "home", "seat": 1},
        {"type": "tie_break", "hands": [1, 1]},
        {"type": "new_race", "race": 2, "starter": 1},
    ]
    assert [
        event.revealed() for event in events_of(position(player("S2", "snow")), "0 fly snow", "1 end")[1:]
    ] == [
        {"type": "home", "seat": 0},
        {"type": "turn", "seat": 1, "last": True},
        {"type": "end", "seat": 1},
        {"type": "win", "seat": 0, "reason": "first_home"},
    ]


def test_removing_the_only_card_leaves_both_ravens_home():
    reply = play(position(player(hand="rotate/remove snow"), row=["forest/snow"]), "0 remove 1")
    assert reply["places"] == play(reply["position"])["places"] == [1, 2]


@pytest.mark.parametrize(("first", "second", "places"), [("N2", "S1", [1, 2]), ("N2", "S2", [1, 1])])
def test_a_stopped_game_is_placed_by_spaces_to_fly(first, second, places):
    assert RULES.standing(RULES.read_position(position(player(first), player(second)))) == places
