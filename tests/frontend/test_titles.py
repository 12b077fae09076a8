import pytest

from frontend.titles import table_title, unusual_options
from games.catalogue import GAMES


@pytest.mark.parametrize(
    ("options", "title", "differences"),
    [
        ({}, "Catan", []),
        ({"catastrophes": True}, "Catan · Catastrophes", []),
        ({"layout": "scattered", "target": 12}, "Catan", ["Layout: Scattered", "Points to win: 12"]),
    ],
)
def test_a_table_is_named_by_its_preset_or_its_differences(options, title, differences):
    game = GAMES["catan"]
    checked = game.rules.check_options(options)
    assert (table_title(game, checked), unusual_options(game, checked)) == (title, differences)
