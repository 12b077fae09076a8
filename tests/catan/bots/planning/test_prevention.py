from dataclasses import replace

import pytest

from catan.bots import COACH
from catan.bots.levels import HARD
from games.core.reasons import reason_text
from tests.catan.bots.scenario import BotScenario, every_level, every_planning_level, kinds
from tests.catan.scenario import ISLAND, VARIANT

LAST_TURN = {"options": {**VARIANT, "rounds": 9}, "round": 9}


@every_planning_level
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


planning_levels = pytest.mark.parametrize("level", ["normal", "hard"])
GOOD_STOCK = {"options": VARIANT, "stock_tiles": {"gold": 2, "forest": 1}, "stock_chips": [6, 8], "deck": {}}
A_DIKE = {"wood": 1, "brick": 1, "ore": 1}


def reason(scenario, move):
    return reason_text(COACH.reason(scenario.seen_by(0), move))


@planning_levels
def test_a_bay_is_closed_with_one_dike_in_each_turn(level):
    west = {"settlements": [], "cities": ["D3:12", "D3:8"], "roads": [], "hand": A_DIKE}
    keys = {"hexes": {"D3": None, "C3": None, "D4": None, "C4": None}, **GOOD_STOCK}
    first = BotScenario(west, **keys).turn_of(level)[-1]
    assert first.startswith("dike")
    scenario = BotScenario(west | {"dikes": [first.split()[1]]}, **keys)
    scenario.play(f"0 {scenario.turn_of(level)[-1]} = gold 6")
    assert scenario.position["hexes"]["D3"] == "gold 6"


@planning_levels
def test_a_road_is_built_to_the_mouth_of_a_bay(level):
    west = {
        "settlements": [],
        "cities": ["D3:10", "D3:6"],
        "roads": [],
        "hand": A_DIKE | {"wood": 2, "brick": 2},
    }
    keys = {"hexes": {"D3": None, "C3": None}, **GOOD_STOCK}
    road, dike = [move for move in BotScenario(west, **keys).turn_of(level) if "offer" not in move]
    assert (road, dike) == ("road C2:5", "dike C3:7")


def test_the_reason_for_a_road_to_a_bay_names_the_new_land():
    west = {"settlements": [], "cities": ["D3:10", "D3:6"], "roads": [], "hand": {"wood": 1, "brick": 1}}
    scenario = BotScenario(west, hexes={"D3": None, "C3": None}, **GOOD_STOCK)
    assert reason(scenario, "road C2:5").startswith("With 1 road and 1 dike there, you win a new hex")


def poor_hills(hand, tile="hills 2", **keys):
    """Two cities on poor land, shut in by a rival's roads. They have other brick, but no wood."""
    west = {"settlements": [], "cities": ["C2:10", "C2:6"], "roads": [], "hand": hand}
    east = {"settlements": ["C5:6"], "roads": ["B2:5", "D2:3", *[f"C2:{hour}" for hour in range(1, 12, 2)]]}
    hexes = {"C2": tile, "D2": "hills 6", "B2": "fields 2", "C3": "fields 2", "D3": "hills 8"}
    return BotScenario(west, east, hexes=hexes, **GOOD_STOCK | keys)


def test_normal_plants_a_forest_whose_chip_must_wait():
    assert kinds(poor_hills({"wood": 2, "wool": 1}).turn_of("normal")) == ["afforest", "end"]


def test_hard_saves_for_the_forest_and_the_chip_together():
    assert reason(poor_hills({"wood": 2, "ore": 2}), "end").endswith(
        "You are then 2 cards short of an afforestation and an irrigation."
    )


@planning_levels
def test_a_poor_chip_is_swapped_by_a_forest_and_a_new_chip(level):
    assert kinds(poor_hills({"wood": 2, "wool": 4}).turn_of(level)) == ["afforest", "irrigate"]
    good_chip = poor_hills({"wood": 2, "wool": 4}, "hills 6", stock_chips=[2, 3, 11, 12])
    assert "afforest" not in kinds(good_chip.turn_of(level))


def test_the_reason_for_a_forest_names_the_chip_to_come():
    assert reason(poor_hills({"wood": 2, "wool": 1}), "afforest C2 wool") == (
        "The hills lose their chip, and become a forest. "
        "Irrigate the forest next, and its new chip brings you wood with about 16 dots."
    )
    assert "lose their chip" not in reason(poor_hills({"wood": 2, "wool": 1}, "hills"), "afforest C2 wool")


def test_one_epidemic_on_two_hexes_counts_once():
    def risk(chip):
        west = {"settlements": [], "cities": ["C3:4"], "roads": []}
        hexes = {"C3": "hills 5", "C4": f"pasture {chip}"}
        scenario = BotScenario(west, north={"settlements": ["F3:4"]}, hexes=hexes, options=VARIANT)
        economy = HARD.decision_for(scenario.seen_by(0)).economy
        return economy.epidemic_chance(economy.state.cities[0].bit_length() - 1), economy

    for chip, dots in ((5, 4), (9, 8)):
        chance, economy = risk(chip)
        assert chance == economy.strike_chance(dots)


@pytest.mark.parametrize("kind", ["afforest", "irrigate"])
def test_a_ban_on_either_step_ends_the_plan_of_a_forest_and_a_chip(kind):
    bot = replace(HARD, skill=HARD.skill._replace(forbidden=kind))
    planner = bot.decision_for(poor_hills({"wood": 2, "wool": 4}).seen_by(0)).planner
    assert not {"afforest", "irrigate"} & {item.kind for item in planner.purchases.items}
