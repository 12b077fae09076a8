from tests.catan.scenario import Scenario


def test_the_set_up_takes_the_best_corner_and_heads_for_the_next():
    scenario = Scenario(
        phase="setup", hexes={"D4": "hills 8", "C3": "forest 5", "C4": "fields 9", "D5": "hills 6"}
    )
    assert scenario.default(0) == "settle C4:6"
    assert scenario.play("0 settle C4:6").default(0) == "road C4:7"


def test_a_discard_comes_from_the_largest_piles():
    assert (
        Scenario({"hand": {"wood": 1, "wool": 2, "ore": 5}}, phase="discard").default(0)
        == "discard wool ore ore ore"
    )


def test_gold_fills_the_gaps_that_the_bank_can_fill():
    scenario = Scenario(
        {"hand": {"wood": 1, "wool": 1}}, {"hand": {"brick": 19}}, phase="gold", owed=[2, 0, 0]
    )
    assert scenario.default(0) == "take grain ore"


def test_the_robber_goes_where_it_harms_nobody():
    scenario = Scenario(
        {"settlements": ["B2:12"]}, {"settlements": ["B3:12"], "hand": {"ore": 1}}, phase="robber"
    )
    assert scenario.default(0) == "robber B4"


def test_an_offer_is_declined_or_withdrawn():
    scenario = Scenario({"hand": {"wood": 1}}, {"hand": {"ore": 1}}).play("0 offer wood for ore")
    assert (scenario.default(0), scenario.default(1)) == ("withdraw", "decline")
