import pytest

from catan.game import DUEL, GAME
from frontend.titles import differences, table_title

RELEASED = {"catastrophes": False, "layout": "island", "target": 10, "rounds": 60}
"""A match of release 0.1 stored only these options."""
SCATTERED = ["Catastrophes", "Layout: Scattered"]
DUEL_RULES = [
    "Points to win: 15",
    "Discard limit: 9",
    "Friendly robber",
    "Dice: Deck of 36",
    "Deal: Balanced",
]


@pytest.mark.parametrize(
    ("options", "seats", "title", "labels"),
    [
        (RELEASED, 4, "Catan", []),
        (RELEASED | {"catastrophes": True, "layout": "scattered"}, 3, "Catan · Catastrophes", SCATTERED),
        (RELEASED | {"catastrophes": True}, 4, "Catan · Stormy island", ["Catastrophes"]),
        (
            RELEASED | {"layout": "scattered", "target": 12},
            4,
            "Catan",
            ["Layout: Scattered", "Points to win: 12"],
        ),
        (RELEASED | {"deal": "balanced"}, 2, "Catan", ["Deal: Balanced"]),
        (
            GAME.rules.check_options({"catastrophes": True, "size": "large"}),
            6,
            "Catan · Catastrophes",
            [*SCATTERED, "Board: Large"],
        ),
        (DUEL, 2, "Catan · Duel", DUEL_RULES),
        (DUEL, 3, "Catan", DUEL_RULES),
    ],
)
def test_a_table_is_named_by_its_preset_and_lists_its_differences(options, seats, title, labels):
    assert table_title(GAME, options, seats) == title
    assert [difference.label for difference in differences(GAME, options)] == labels


def test_every_option_of_catan_is_offered_and_explained():
    assert {option.name for option in GAME.options if option.help} == set(GAME.rules.check_options({}))
