from tests.catan.scenario import Scenario

HARBOURS = {"A1:5": "ore", "A3:5": "any"}


def test_the_best_rate_counts():
    scenario = Scenario(
        {"cities": ["A1:4", "A3:4"], "hand": {"ore": 4, "wood": 3, "wool": 2}}, harbours=HARBOURS
    )
    assert scenario.view(0)["you"]["rates"] == {"wood": 3, "brick": 3, "wool": 3, "grain": 3, "ore": 2}
    scenario.refuses("0 bank wool ore", "3 cards of wool").refuses("0 bank ore ore", "for another")
    assert scenario.play("0 bank ore grain", "0 bank wood grain").hands[0] == {
        "wool": 2,
        "grain": 2,
        "ore": 2,
    }


def test_a_harbour_serves_from_the_moment_it_is_settled():
    hand = {"wood": 1, "brick": 1, "wool": 1, "grain": 1, "ore": 2}
    scenario = Scenario({"roads": ["A1:5"], "hand": hand}, harbours=HARBOURS).refuses(
        "0 bank ore wood", "4 cards of ore"
    )
    assert scenario.play("0 settle A1:6", "0 bank ore wood").hands[0] == {"wood": 1}
