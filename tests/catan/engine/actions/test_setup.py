from tests.catan.scenario import ISLAND, Scenario


def test_four_seats_place_there_and_back():
    scenario = Scenario({}, {}, {}, {}, phase="setup")
    order = []
    while scenario.phase == "setup":
        (seat,) = scenario.to_act
        order.append(seat)
        scenario.play(f"{seat} {scenario.default(seat)}")
    assert order[::2] == order[1::2] == [0, 1, 2, 3, 3, 2, 1, 0]
    assert scenario.public_events("turn") == [{"seat": 0, "round": 1}]


def test_a_settlement_comes_first_and_then_its_road():
    scenario = Scenario(phase="setup").refuses("0 road D4:1", "settlement first").refuses("0 roll", "set-up")
    scenario.refuses("0 settle A1:12", "on land").play("0 settle B2:12").refuses(
        "0 settle D4:6", "road at your new"
    )
    assert scenario.view()["setup"] == {"piece": "road", "second": False, "from": "A1:4"}
    assert scenario.legal(0) == ["road A1:5", "road A2:7"]
    scenario.refuses("0 road A1:3", "on land").play("0 road B2:1").refuses("1 settle B2:2", "two sides away")


def test_the_second_road_belongs_to_the_second_settlement_which_collects_under_the_robber():
    scenario = Scenario(phase="setup", robber="D4", hexes={"D4": "hills 8", "C3": "desert"})
    scenario.play(
        "0 settle B2:12", "0 road B2:1", "1 settle B4:12", "1 road B4:1", "2 settle F2:6", "2 road F2:5"
    )
    scenario.play("2 settle D4:12").refuses("2 road F2:7", "touch your new settlement")
    assert scenario.hands == [{}, {}, {"brick": 1, "wool": 1}]
    assert scenario.view()["setup"]["second"] is True


def test_play_begins_when_a_tiny_board_has_no_corner_left():
    scenario = Scenario(phase="setup", hexes=dict.fromkeys(ISLAND) | {"D4": "hills 8"})
    scenario.play("0 settle D4:12", "0 road D4:1", "1 settle D4:6", "1 road D4:7")
    assert (scenario.phase, scenario.to_act) == ("roll", [0])
