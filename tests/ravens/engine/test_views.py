import json

import pytest

from games.referee import judge
from tests.ravens.scenario import LOKI, events_of, play, player, position, row_with

BUSY = position(
    player("N1", " ".join(["mountain", *LOKI]), discards=["forest"]),
    player("S3", "snow snow", spent=["extra/loop"]),
    row=[*row_with(c2="north"), "forest/river"],
    loops=["north 2 mountain/forest"],
)


def test_the_public_view_describes_board_and_players():
    view = play(BUSY)["views"][-1]
    assert view["row"][1] == {
        "north": "wheat",
        "south": "mountain",
        "slid": "north",
        "under": False,
        "lock": None,
    }
    assert [card["lock"] for card in view["row"]] == ["raven", None, "raven", None, None]
    assert view["loops"] == [
        {"name": "N2+1", "side": "north", "column": 2, "level": 1, "near": "mountain", "far": "forest",
         "lock": "covered"}
    ]  # fmt: skip
    assert view["players"][1] == {
        "raven": "S3",
        "home": False,
        "flown": 2,
        "left": 9,
        "runs": 9,
        "next_run": ["S4"],
        "path": ["S1", "S3", "S4", "S5", "N5", "N4", "N3", "N3+1", "N2+1", "N2", "N1"],
        "hand": {"flight": 2, "loki": 0},
        "piles": {"flight": 23, "loki": 7},
        "discards": [],
        "spent": ["extra/loop"],
        "to_draw": 0,
        "to_discard": 0,
    }
    assert (view["land_pile"], view["you"]) == (34, None)


def test_only_the_seat_that_drew_a_land_card_sees_it_before_it_is_laid():
    one, other = (play(BUSY, f"0 loop = {land}")["views"] for land in ("river/snow", "forest/wheat"))
    assert (one[0]["you"]["drawn"], one[1:]) == ("river/snow", other[1:])
    (event,) = events_of(BUSY, "0 loop = river/snow")
    assert (event.seen_by(0)["land"], "land" in event.seen_by(1)) == ("river/snow", False)


@pytest.mark.parametrize(
    ("move", "details"),
    [
        (
            "fly mountain",
            {"cards": ["mountain"], "terrain": "mountain", "from": "N1", "to": "N2", "via": ["N2"]},
        ),
        ("forward", {"card": "forward/back", "from": "N1", "to": "N2"}),
        ("back", {"card": "forward/back", "raven": 1, "from": "S3", "to": "S1"}),
        ("rotate 4", {"card": "rotate/remove", "column": 4, "loop": None, "land": "mountain/wheat"}),
        ("remove 2", {"card": "rotate/remove", "column": 2, "land": "wheat/mountain", "gap": True}),
        ("swap 5 4", {"card": "swap/slide", "columns": [4, 5], "lands": ["mountain/wheat", "forest/river"]}),
        (
            "slide 5 south",
            {"card": "swap/slide", "column": 5, "side": "south", "land": "forest/river", "covers": False},
        ),
        ("extra", {"card": "extra/loop"}),
    ],
)
def test_an_event_tells_a_move_without_the_state(move, details):
    (event,) = events_of(BUSY, f"0 {move}")
    assert event.seen_by(None) == {"type": move.split()[0], "seat": 0, **details}


def test_laying_and_turning_a_loop_are_told():
    _, lay, rotate = events_of(BUSY, "0 loop = river/snow", "0 lay north 2 snow/river", "0 rotate N2+2")
    assert lay.public == {"seat": 0, "side": "north", "column": 2, "level": 2, "land": "snow/river"}
    assert (rotate.public["loop"], rotate.public["land"]) == ("N2+2", "snow/river")


def test_the_largest_view_of_a_dealt_game_is_small():
    start = judge({"game": "ravens", "new": {"seed": 1}})["position"]
    start |= {"phase": "play", "turn": 0, "players": [{"hand": LOKI}, {}]}
    view = play(start)["views"][0]
    assert len(view["you"]["previews"]) == 1 + 16 + 16 + 120 + 32
    assert len(json.dumps(view, separators=(",", ":"))) < 11_000


@pytest.mark.parametrize(("move", "constant"), [("end", "turn_draws"), ("extra", "extra_draws")])
def test_the_constants_say_how_many_draws_follow_a_move(move, constant):
    view = play(position(player(hand="extra/loop")), f"0 {move}")["views"][-1]
    assert view["players"][0]["to_draw"] == view["constants"][constant]
