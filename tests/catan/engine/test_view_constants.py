"""The view's `constants` agree with what the engine does."""

import pytest

from tests.catan.scenario import VARIANT, Scenario, large

CONSTANTS = Scenario().view()["constants"]


def on_the_coast(tile, hand):
    return Scenario({"settlements": ["B2:12"], "hand": hand}, hexes={"B2": tile}, options=VARIANT)


def test_afforesting_takes_the_listed_cards():
    cost = CONSTANTS["flexible_costs"]["afforestation"]
    scenario = on_the_coast("hills 5", {"wood": 5, "ore": 5})
    scenario.play("0 afforest B2 ore")
    assert scenario.view(0)["you"]["hand"] == {"wood": 5 - cost["wood"], "ore": 5 - cost["any"]}


def test_irrigating_takes_the_listed_number_of_cards():
    count = CONSTANTS["flexible_costs"]["irrigation"]["any"]
    assert on_the_coast("fields", {"ore": 9}).legal(0, "irrigate") == ["irrigate B2" + " ore" * count]


def test_the_large_board_has_more_rows_and_cards():
    views = Scenario().view(), large().view()
    assert [(sum(view["rows"]), view["constants"]["cards_per_resource"]) for view in views] == [
        (37, 19),
        (52, 24),
    ]


@pytest.mark.parametrize(
    ("options", "safe"), [({}, 7), ({"discard_limit": 5}, 5), ({"discard_limit": 12}, 12)]
)
def test_a_seven_spares_a_safe_hand_and_no_larger_one(options, safe):
    scenario = Scenario({"hand": {"wood": safe}}, {"hand": {"ore": safe + 1}}, phase="roll", options=options)
    assert scenario.view()["constants"]["safe_hand"] == safe
    scenario.play("0 roll = 3 4")
    assert [count > 0 for count in scenario.view()["owed"][:2]] == [False, True]


def test_a_city_yields_and_scores_as_listed():
    scenario = Scenario({"cities": ["B2:12"]}, hexes={"B2": "hills 5"}, phase="roll")
    scenario.play("0 roll = 2 3")
    you = scenario.view(0)["you"]
    assert (you["hand"], you["points"]) == ({"brick": CONSTANTS["city_yield"]}, CONSTANTS["city_points"])
    assert set(you["rates"].values()) == {CONSTANTS["bank_rate"]}
