import pytest

from catan.engine import RULES
from games.rules import IllegalMove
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


def test_several_lots_are_one_move_at_each_resources_rate():
    scenario = Scenario({"cities": ["A1:4"], "hand": {"ore": 5, "wood": 4}}, harbours=HARBOURS)
    scenario.refuses("0 bank ore ore ore for wool wool wool", "6 cards of ore")
    scenario.refuses("0 bank ore ore for wool", "one card for each lot")
    scenario.refuses("0 bank ore wood for wool wood", "for another")
    assert scenario.play("0 bank ore wood ore for wool wool brick").public_events("bank") == [
        {"seat": 0, "give": {"wood": 4, "ore": 4}, "get": {"brick": 1, "wool": 2}}
    ]
    assert scenario.hands[0] == {"brick": 1, "wool": 2, "ore": 1}


def test_a_trade_that_the_bank_can_half_pay_changes_nothing():
    scenario = Scenario({"hand": {"wood": 8}}, {"hand": {"ore": 18}})
    before = scenario.position
    with pytest.raises(IllegalMove, match="enough ore, so nothing"):
        RULES.apply(scenario.state, 0, RULES.read_move("bank wood wood for ore ore"), None)
    assert scenario.position == before
    assert scenario.play("0 bank wood wood for ore grain").hands[0] == {"grain": 1, "ore": 1}
