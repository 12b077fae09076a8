from random import Random

import pytest

from catan.engine import RULES
from catan.game import GAME
from games.chance import QuickChance
from games.rules import BadOptions, BadPosition


def test_defaults_follow_the_variant():
    assert RULES.check_options({}) == {
        "catastrophes": False,
        "layout": "island",
        "target": 10,
        "rounds": 60,
        "size": "standard",
        "discard_limit": 7,
        "friendly_robber": False,
        "dice": "random",
        "deal": "random",
    }
    assert RULES.check_options({"catastrophes": True})["layout"] == "scattered"
    assert RULES.check_options({"catastrophes": True, "layout": " Island "})["layout"] == "island"


@pytest.mark.parametrize(
    ("options", "reason"),
    [
        ({"target": 2}, "“target” must be a whole number from 3 to 22"),
        ({"target": 23}, "from 3 to 22"),
        ({"target": "10"}, "from 3 to 22"),
        ({"rounds": True}, "“rounds” must be a whole number from 1 to 500"),
        ({"rounds": 0}, "from 1 to 500"),
        ({"layout": ["island"]}, "“island” or “scattered”"),
        ({"catastrophes": 1}, "true or false"),
        ({"size": "huge"}, "“size” must be “standard” or “large”"),
        ({"discard_limit": 4}, "“discard_limit” must be a whole number from 5 to 20"),
        ({"discard_limit": 21}, "from 5 to 20"),
        ({"friendly_robber": "yes"}, "“friendly_robber” must be true or false"),
        ({"dice": True}, "“dice” must be “random” or “deck”"),
        ({"deal": "fair"}, "“deal” must be “random” or “balanced”"),
        ({"seafarers": True}, "no option “seafarers”"),
    ],
)
def test_a_wrong_option_is_named(options, reason):
    with pytest.raises(BadOptions, match=reason):
        RULES.check_options(options)


def test_words_are_read_whatever_their_case_and_blanks():
    options = RULES.check_options({"size": "Large ", "dice": " DECK", "deal": "Balanced"})
    assert (options["size"], options["dice"], options["deal"]) == ("large", "deck", "balanced")


@pytest.mark.parametrize(("size", "allowed"), [("standard", [2, 3, 4]), ("large", [5, 6])])
def test_the_size_decides_the_seats(size, allowed):
    options = RULES.check_options({"size": size})
    assert list(RULES.seat_counts_for(options)) == allowed
    for seats in set(range(8)) - set(allowed):
        with pytest.raises(BadOptions, match="2 to 4 players, or for 5 or 6 with the option “size”"):
            RULES.start(seats, options, QuickChance(Random(0)))
        with pytest.raises(BadPosition, match="2 to 4 players"):
            RULES.read_position({"options": options, "hexes": {}, "players": [{}] * seats})


def test_the_ladders_play_the_standard_games():
    assert {
        ladder.name: (ladder.options["catastrophes"], ladder.options["layout"])
        for ladder in GAME.ladders
        if ladder.name != "catan-duel"
    } == {
        "catan": (False, "island"),
        "catastrophes": (True, "scattered"),
    }
