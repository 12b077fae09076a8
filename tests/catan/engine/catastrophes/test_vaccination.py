from tests.catan.scenario import VARIANT, Scenario


def test_only_an_own_city_without_a_marker_is_vaccinated():
    mine = {"cities": ["D4:12", "B2:4"], "settlements": ["D4:4"], "hand": {"wool": 2, "grain": 1}}
    scenario = Scenario(mine, {"cities": ["D4:8"]}, options=VARIANT)
    assert scenario.legal(0, "vaccinate") == ["vaccinate B2:4", "vaccinate C3:4"]
    scenario.refuses("0 vaccinate D4:4", "own cities").refuses("0 vaccinate D4:8", "own cities")
    scenario.play("0 vaccinate D4:12").refuses("0 vaccinate B2:4", "costs")
    assert (scenario.player(0)["vaccinated"], scenario.hands[0]) == (["C3:4"], {})
