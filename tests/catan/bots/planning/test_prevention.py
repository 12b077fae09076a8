import pytest

from tests.catan.bots.scenario import BotScenario, every_level, kinds
from tests.catan.scenario import ISLAND, VARIANT

LAST_TURN = {"options": {**VARIANT, "rounds": 9}, "round": 9}


@every_level
def test_a_dry_hex_is_irrigated_while_there_is_time_to_profit(level):
    west = {"settlements": [], "cities": ["C2:10", "C2:6"], "roads": [], "hand": {"wool": 3}}
    keys = {"hexes": {"C2": "fields"}, "stock_chips": [5, 6, 8], "deck": {}}
    assert BotScenario(west, options=VARIANT, **keys).turn_of(level)[-1] == "irrigate C2 wool wool wool"
    assert BotScenario(west, **LAST_TURN, **keys).turn_of(level)[-1] == "end"


@every_level
def test_only_a_city_that_an_epidemic_can_reach_is_vaccinated(level):
    west = {"settlements": [], "cities": ["C3:4", "E2:8"], "roads": [], "hand": {"wool": 4, "grain": 2}}
    keys = {"hexes": {"C4": "pasture 8", "D4": "forest 5"}, "options": VARIANT, "deck": {}}
    moves = BotScenario(west, north={"settlements": ["F3:4"]}, **keys).turn_of(level)
    assert [move for move in moves if move.startswith("vaccinate")] == ["vaccinate C3:4"]


@every_level
def test_the_dike_that_closes_a_bay_is_built(level):
    west = {
        "settlements": [],
        "cities": ["D3:12", "D3:8"],
        "roads": [],
        "hand": {"wood": 1, "brick": 1, "ore": 1},
    }
    keys = {"options": VARIANT, "stock_tiles": {"gold": 2}, "stock_chips": [6, 8], "deck": {}}
    assert BotScenario(west, hexes={"D3": None, "C3": None}, **keys).turn_of(level)[-1] == "dike C3:7"


def test_hard_afforests_hills_that_feed_a_rival():
    west = {"settlements": ["C5:2", "B2:4", "C2:4"], "roads": [], "hand": {"wood": 2, "wool": 1}}
    east = {"settlements": [], "cities": ["C5:6", "C5:10"], "roads": []}
    north = {"settlements": ["F3:4"], "roads": []}
    scenario = BotScenario(
        west, east, north, hexes={"C5": "hills 6"}, options=VARIANT, deck={}, largest_army=1
    )
    assert "afforest" in kinds(scenario.turn_of("hard"))


@pytest.mark.parametrize(("inland_chip", "expected"), [(5, {"D4:4", "D4:6"}), (2, {"A2:6", "B2:4"})])
def test_hard_prefers_inland_to_the_coast_unless_the_coast_is_far_richer(inland_chip, expected):
    empty = {"settlements": [], "roads": []}
    hexes = dict.fromkeys(ISLAND, "desert") | {"B2": "hills 6", "B3": "forest 5"}
    hexes |= {"D4": "hills 6", "E4": f"forest {inland_chip}"}
    scenario = BotScenario(empty, empty, empty, hexes=hexes, options=VARIANT, phase="refuge")
    assert scenario.advice("hard").split()[1] in expected
