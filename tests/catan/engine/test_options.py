import pytest

from catan.engine import RULES
from catan.game import GAME
from games.rules import BadOptions


def test_defaults_follow_the_variant():
    assert RULES.check_options({}) == {"catastrophes": False, "layout": "island", "target": 10, "rounds": 60}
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
        ({"seafarers": True}, "no option “seafarers”"),
    ],
)
def test_a_wrong_option_is_named(options, reason):
    with pytest.raises(BadOptions, match=reason):
        RULES.check_options(options)


def test_the_ladders_play_the_standard_games():
    assert {
        ladder.name: (ladder.options["catastrophes"], ladder.options["layout"]) for ladder in GAME.ladders
    } == {
        "catan": (False, "island"),
        "catastrophes": (True, "scattered"),
    }
