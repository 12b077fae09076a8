from catan.engine import RULES
from tests.catan.scenario import ISLAND, VARIANT, Scenario


def test_the_round_rises_with_seat_zero():
    assert Scenario(turn=2, round=59).play("2 end").public_events("turn") == [{"seat": 0, "round": 60}]


def test_the_winner_is_first_though_another_has_more_points():
    players = {}, {"cards": ["point"] * 3}, {"cities": ["B2:12", "B4:12"]}
    scenario = Scenario(*players, options={"target": 3}).play("0 end")
    assert scenario.public_events("over") == [{"winner": 1, "points": [0, 3, 4], "places": [3, 1, 2]}]
    assert scenario.refuses("1 roll", "game is over").view()["winner"] == 1


def test_nobody_wins_when_the_rounds_run_out():
    scenario = Scenario(
        {"cards": ["point"] * 3}, {"cities": ["B2:12", "B4:12"]}, turn=2, options={"target": 3, "rounds": 1}
    )
    assert (RULES.places(scenario.play("2 end").state), scenario.view()["winner"]) == ([2, 1, 3], None)


def test_refuge_comes_before_cards_and_keeps_its_distance():
    scenario = Scenario({"settlements": ["D4:12"]}, {"cards": ["knight"]}, options=VARIANT).play("0 end")
    scenario.refuses("1 knight", "free settlement").refuses("1 settle D4:2", "two sides away").play(
        "1 settle D4:4"
    )
    assert scenario.legal(1) == ["knight", "roll"]


def test_there_is_no_refuge_without_a_corner_or_without_the_variant():
    hexes = dict.fromkeys(ISLAND) | {"D4": "hills"}
    assert (
        Scenario({"settlements": ["D4:12", "D4:6"]}, hexes=hexes, options=VARIANT).play("0 end").phase
        == "roll"
    )
    assert Scenario().play("0 end").phase == "roll"
