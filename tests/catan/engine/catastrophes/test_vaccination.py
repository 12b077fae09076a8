from tests.catan.scenario import VARIANT, Table


def test_only_an_own_city_without_a_marker_is_vaccinated():
    mine = {"cities": ["D4:12", "B2:4"], "settlements": ["D4:4"], "hand": {"wool": 2, "grain": 1}}
    table = Table(mine, {"cities": ["D4:8"]}, options=VARIANT)
    assert table.legal(0, "vaccinate") == ["vaccinate B2:4", "vaccinate C3:4"]
    table.refuses("0 vaccinate D4:4", "own cities").refuses("0 vaccinate D4:8", "own cities")
    table.play("0 vaccinate D4:12").refuses("0 vaccinate B2:4", "costs")
    assert (table.player(0)["vaccinated"], table.hands[0]) == (["C3:4"], {})
