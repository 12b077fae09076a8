from tests.catan.scenario import RICH, VARIANT, Scenario, zigzag

FAR_CORNERS = ["B2:12", "B3:12", "B4:12", "F2:6", "F3:6"]


def test_each_piece_has_its_price():
    scenario = Scenario({"hand": RICH, "settlements": ["D4:12"], "roads": ["D4:1"]})
    scenario.play("0 road D4:3", "0 settle D4:4", "0 city D4:4")
    assert [event["cost"] for event in scenario.public_events("build")] == [
        {"wood": 1, "brick": 1},
        {"wood": 1, "brick": 1, "wool": 1, "grain": 1},
        {"grain": 2, "ore": 3},
    ]
    assert scenario.hands[0] == {"wood": 4, "brick": 4, "wool": 5, "grain": 3, "ore": 3}


def test_a_refusal_names_its_cause():
    scenario = Scenario({"settlements": ["B2:12"], "roads": ["B2:1", "B2:3"]}, {"settlements": ["F2:6"]})
    scenario.refuses("0 road B2:11", "costs").refuses("0 settle B2:4", "costs").refuses(
        "0 city B2:12", "costs"
    )
    scenario.refuses("0 road B2:1", "taken").refuses("0 road D4:1", "must join").refuses(
        "0 road A1:3", "on land"
    )
    scenario.refuses("0 settle D4:4", "one of your roads").refuses("0 city F2:6", "your settlements")
    scenario.refuses("0 roll", "already rolled").refuses("0 dike A1:3", "variant")


def test_nothing_is_built_before_the_roll():
    Scenario({"hand": RICH, "settlements": ["D4:12"]}, phase="roll").refuses("0 road D4:1", "Roll the dice")


def test_a_city_gives_its_settlement_back():
    scenario = Scenario({"hand": RICH, "settlements": FAR_CORNERS, "roads": ["D4:1"]})
    scenario.refuses("0 settle D4:12", "no settlements left").play("0 city B2:12", "0 settle D4:12")
    assert scenario.view()["players"][0]["pieces"] == {"roads": 14, "settlements": 0, "cities": 3}


def test_there_are_four_cities():
    player = {"hand": RICH, "cities": FAR_CORNERS[:4], "settlements": ["D4:12"]}
    assert not Scenario(player).refuses("0 city D4:12", "no cities left").legal(0, "city")


def test_roads_and_dikes_share_fifteen_pieces():
    player = {"hand": RICH, "roads": zigzag("D", 10) + zigzag("F", 4), "dikes": ["A1:3"]}
    scenario = Scenario(player, options=VARIANT).refuses("0 road D4:3", "no road pieces")
    assert not scenario.refuses("0 dike A1:1", "no road pieces").legal(0, ("road", "dike"))
