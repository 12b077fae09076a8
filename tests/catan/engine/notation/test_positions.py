import pytest

from catan.engine import RULES
from games.rules import BadPosition
from tests.catan.scenario import Scenario, large_position, position, zigzag

OFFER = {"give": {"wood": 1}, "get": {"ore": 1}}


def test_defaults_fill_a_bare_position():
    written = RULES.write_position(
        RULES.read_position({"hexes": {}, "players": [{"knights": 2, "fresh": ["point"]}, {}, {}]})
    )
    assert (written["phase"], written["turn"], written["round"], written["robber"]) == ("roll", 0, 1, None)
    assert written["deck"] == {"knight": 12, "point": 4, "roadbuilding": 2, "plenty": 2, "monopoly": 2}
    assert written["stock_chips"] == [2, 3, 4, 5, 6, 8, 9, 10, 11, 12]
    assert written["stock_tiles"] == {
        "forest": 1,
        "hills": 2,
        "pasture": 1,
        "fields": 1,
        "mountains": 2,
        "desert": 2,
        "gold": 2,
    }


def test_letter_case_and_blanks_do_not_matter():
    scenario = Scenario(
        {"cities": [" d4:12"], "hand": {"ORE": 1, "wool": 0}}, hexes={"a1": " Gold  9 "}, phase="Roll"
    )
    assert (scenario.player(0)["cities"], scenario.hands[0], scenario.position["hexes"]["A1"]) == (
        ["C3:4"],
        {"ore": 1},
        "gold 9",
    )


@pytest.mark.parametrize(
    ("malformed", "reason"),
    [
        ([], "JSON object"),
        ({"players": [{}, {}, {}]}, "needs “hexes”"),
        ({"hexes": {}, "players": [{}]}, "2 to 4 players"),
        (position(paired=True), "Only the large board"),
        (large_position(paired=True, phase="roll"), "does not fit"),
        (large_position(*[{"hand": {"ore": 24}}] * 6), "only 24"),
        (large_position({"knights": 20}, {"cards": ["knight"]}), "more development cards"),
        (position({"cards": ["knight"] * 99}, {"cards": ["knight"] * 99}), "more development cards"),
        (position(dice_drawn=[[3, 5], [3, 5]]), "each once"),
        (position(dice_drawn=[[a, b] for a in range(1, 5) for b in range(1, 7)]), "at most 23"),
        (position(dice_drawn=[[3, 7]]), "from 1 to 6"),
        (position(dice_drawn=[None]), "two dice"),
        (position({"setlements": []}), "“position.players.0” has the unknown key “setlements”"),
        (position(options={"target": 0}), "“target”"),
        (position(hexes={"H1": "hills"}), "“H1”"),
        (position(hexes={"D4": "lava"}), "“lava”"),
        (position(hexes={"D4": "hills 7"}), "“7”"),
        (position(hexes={"D4": "desert 8"}), "no chip"),
        (position(hexes={"d4": "hills"}), "second time"),
        (position(stock_chips=[7]), "“7”"),
        (position(harbours={"B2:11": "any"}), "water hex"),
        (position(robber="A1"), "on land"),
        (position({"settlements": ["D4:1"]}), "no such place"),
        (position({"settlements": ["D4:12", "C3:4"]}), "second time"),
        (position({"settlements": ["D4:12"]}, {"cities": ["C3:4"]}), "Two pieces stand at C3:4"),
        (position({"roads": ["A1:1"]}), "A1:1 is not on land"),
        (position({"dikes": ["D4:3"]}), "D4:3 is on land"),
        (position({"vaccinated": ["D4:4"]}, {"cities": ["D4:4"]}), "marker at D4:4"),
        (position({"roads": zigzag("D", 10) + zigzag("F", 6)}), "more than 15"),
        (position({"hand": {"ore": -1}}), "from 0 to 19"),
        (position({"hand": {"ore": 10}}, {"hand": {"ore": 10}}), "only 19"),
        (position({"cards": ["plenty"] * 3}), "more development cards"),
        (position({"knights": 1}, deck={"knight": 14}), "more development cards"),
        (position(turn=3), "from 0 to 2"),
        (position(longest_road=True), "from 0 to 2"),
        (position(dice=[3]), "two dice"),
        (position(phase="setup", turn=1), "order of placing"),
        (position(phase="trade", offer={"give": {"wood": 1}}), "at least one card"),
        (position(phase="trade", offer={**OFFER, "answers": [None]}), "each seat"),
        (
            position(phase="trade", offer={**OFFER, "answers": [{"answer": "accept"}, None, None]}),
            "does not fit",
        ),
        *((position(phase=phase), "does not fit") for phase in ("discard", "gold", "trade", "roadbuilding")),
    ],
)
def test_a_malformed_position_says_what_is_wrong(malformed, reason):
    with pytest.raises(BadPosition, match=reason):
        RULES.read_position(malformed)
