import pytest

from tests.catan.scenario import VARIANT, Scenario, zigzag

NOTHING = {key: [] for key in ("settlements", "cities", "downgraded", "markers", "saved", "roads")} | {
    "cards": {}
}


def struck_by(face, hexes, *players, **keys):
    """The second roll is a 9."""
    scenario = Scenario(*players, hexes=hexes, phase="roll", **{"options": VARIANT, **keys})
    return scenario.play(f"0 roll = {face} {face} 4 5")


def test_a_flood_is_told_in_stages():
    player = {"cities": ["B2:12"], "vaccinated": ["B2:12"], "roads": ["B2:1"], "dikes": ["A1:3"]}
    scenario = struck_by(
        1, {"B2": "forest 9", "D4": "hills 9"}, player, robber="B2", harbours={"A1:5": "any"}
    )
    assert [event.type for event in scenario.events] == ["roll", "threat", "produce", "catastrophe", "damage"]
    assert scenario.public_events("catastrophe")[0]["hexes"] == [
        {"hex": "B2", "terrain": "forest", "struck": True, "reason": None},
        {"hex": "D4", "terrain": "hills", "struck": False, "reason": "inland"},
    ]
    assert scenario.public_events("damage") == [
        {
            "catastrophe": "flood",
            "hexes": [{"hex": "B2", "before": {"terrain": "forest", "chip": 9}, "after": None}],
            "losses": [{"seat": 0, **NOTHING, "cities": ["A1:4"], "markers": ["A1:4"], "roads": ["A2:7"]}],
            "harbours": ["A1:5"],
            "robber": True,
        }
    ]
    assert scenario.player(0)["dikes"] == ["A1:3"]


def test_the_open_sea_and_a_lake_count_as_water():
    inside_the_rim = dict.fromkeys(("A2", "B1"), "pasture")
    hexes = struck_by(1, {"A1": "hills 9", **inside_the_rim, "D4": "hills 9", "D5": None}).position["hexes"]
    assert "A1" not in hexes
    assert "D4" not in hexes


def test_two_sunken_neighbours_take_the_road_between_them():
    scenario = struck_by(1, {"B2": "hills 9", "B3": "hills 9"}, {"roads": ["B2:3", "B2:5"]})
    assert scenario.player(0)["roads"] == ["B2:5"]


@pytest.mark.parametrize("terrain", ["forest", "hills", "pasture", "fields", "mountains", "gold"])
def test_drought_and_volcano_choose_by_terrain(terrain):
    for face, exposed in ((2, ("fields", "forest", "pasture")), (4, ("mountains", "gold"))):
        scenario = struck_by(face, {"D4": f"{terrain} 9"}, {"roads": ["D4:1"]}, stock_chips=[])
        hit = terrain in exposed
        assert scenario.position["hexes"]["D4"] == (terrain if hit else f"{terrain} 9")
        assert scenario.position["stock_chips"] == [9] * hit
        assert bool(scenario.player(0)["roads"]) != (hit and face == 4)


def test_an_earthquake_saves_by_dots_across_both_hexes_and_then_by_name():
    player = {"cities": ["B2:4", "E4:12", "E4:4", "E4:8"], "settlements": ["B4:12", "F2:6", "D2:10"]}
    options = {**VARIANT, "target": 15}
    scenario = struck_by(3, {"B2": "hills 9", "E4": "hills 9", "F4": "hills 3"}, player, options=options)
    lost = {"seat": 0, **NOTHING, "downgraded": ["B2:4", "E4:4"], "cities": ["D4:4", "E3:4"]}
    assert scenario.public_events("damage")[0]["losses"] == [lost]


def test_a_tornado_on_gold_takes_roads_but_no_cards():
    scenario = struck_by(5, {"D4": "gold 9"}, {"hand": {"ore": 2, "wood": 1}, "roads": ["D4:1"]})
    assert scenario.public_events("damage")[0]["losses"] == [{"seat": 0, **NOTHING, "roads": ["C4:7"]}]


def test_a_tornado_with_an_empty_stock_leaves_a_bare_forest():
    scenario = struck_by(5, {"D4": "forest 9"}, {}, {"hand": {"wood": 2, "brick": 1}}, stock_tiles={})
    assert (scenario.position["hexes"]["D4"], scenario.position["stock_tiles"]) == ("forest", {})
    assert scenario.hands[1] == {"brick": 1}


def test_an_epidemic_tells_which_city_its_marker_saved():
    scenario = struck_by(6, {"D4": "hills 9"}, {"cities": ["D4:12", "D4:6"], "vaccinated": ["D4:6"]})
    lost = {"seat": 0, **NOTHING, "cities": ["C3:4"], "markers": ["D4:6"], "saved": ["D4:6"]}
    assert scenario.public_events("damage")[0]["losses"] == [lost]


def test_a_destroyed_city_joins_up_a_road_which_can_win():
    players = {"roads": zigzag("D", 7), "cards": ["point"]}, {"cities": ["D3:2"]}
    scenario = struck_by(6, {"D4": "hills 9"}, *players, options={**VARIANT, "target": 3})
    assert (scenario.position["longest_road"], scenario.view()["winner"]) == (0, 0)
