from tests.catan.scenario import RICH, VARIANT, Scenario


def lake(**keys):
    return Scenario(
        {"settlements": ["D4:2"], "hand": RICH}, hexes={"D4": None, "D5": None}, options=VARIANT, **keys
    )


def test_dikes_run_on_to_the_outer_rim():
    scenario = Scenario({"settlements": ["B2:12"], "hand": RICH}, options=VARIANT).refuses(
        "0 dike A1:1", "must join"
    )
    assert scenario.play("0 dike A1:3").legal(0, "dike") == ["dike A1:1", "dike A2:11"]


def test_a_dike_does_not_pass_a_rival():
    scenario = Scenario({"roads": ["B2:1"], "hand": RICH}, {"settlements": ["B2:12"]}, options=VARIANT)
    scenario.refuses("0 dike A1:3", "opponent's building")


def test_a_dike_carries_neither_road_nor_settlement_and_is_never_free():
    scenario = Scenario({"dikes": ["A1:3"], "hand": RICH, "cards": ["roadbuilding"]}, options=VARIANT)
    scenario.refuses("0 road B2:1", "must join").refuses("0 settle B2:12", "your roads").refuses(
        "0 roadbuilding", "nowhere"
    )


def test_a_dike_needs_a_tile_for_each_hex_that_it_closes():
    scenario = lake(stock_tiles={"gold": 1}).refuses("0 dike D4:3", "too few tiles")
    assert (scenario.legal(0, "dike"), scenario.view(0)["you"]["unavailable"]["dike"]) == ([], "stock")


def test_land_rises_without_a_chip_when_none_is_left():
    scenario = lake(stock_tiles={"gold": 1, "hills": 1}, stock_chips=[5])
    scenario.refuses("0 dike D4:3 = gold 5 gold", "cannot be drawn").play("0 dike D4:3 = gold 5 hills")
    assert [
        (event["hex"], event["after"], event["dikes"]) for event in scenario.public_events("reclaim")
    ] == [
        ("D4", {"terrain": "gold", "chip": 5}, [{"seat": 0, "at": "D4:3"}]),
        ("D5", {"terrain": "hills", "chip": None}, []),
    ]


def test_new_land_takes_roads_and_ends_its_harbour():
    scenario = lake(harbours={"D4:1": "ore"})
    assert scenario.view(0)["you"]["rates"]["ore"] == 2
    scenario.play("0 dike D4:3 = desert desert", "0 road D4:3")
    assert scenario.view(0)["you"]["rates"]["ore"] == 4
