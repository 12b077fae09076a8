from tests.catan.scenario import RESOURCES, VARIANT, Scenario


def share(seat, hex_, resource, count):
    return {"seat": seat, "hex": hex_, "resource": resource, "count": count}


def test_the_event_tells_what_was_paid_and_what_the_robber_withheld():
    hexes = {"D4": "mountains 8", "B2": "gold 8"}
    first = {"cities": ["D4:12"], "settlements": ["D4:6"]}
    scenario = Scenario(first, {"settlements": ["B2:12"]}, hexes=hexes, robber="B2", phase="roll").play(
        "0 roll = 3 5"
    )
    gains, blocked = [share(0, "D4", "ore", 3)], [share(1, "B2", "gold", 1)]
    assert scenario.public_events("produce") == [
        {"number": 8, "gains": gains, "blocked": blocked, "short": [], "gold": []}
    ]
    assert scenario.phase == "build"


def test_one_player_on_two_hexes_is_still_a_sole_claimant():
    hexes = {"B2": "hills 5", "D4": "hills 5"}
    scenario = Scenario({"cities": ["B2:12", "D4:12"]}, {"hand": {"brick": 16}}, hexes=hexes, phase="roll")
    assert scenario.play("0 roll = 2 3").hands[0] == {"brick": 3}
    assert scenario.public_events("produce")[0]["short"] == [share(0, "D4", "brick", 1)]


def test_a_blocked_player_is_no_claimant():
    players = {"cities": ["B2:12"]}, {"cities": ["D4:12"], "hand": {"brick": 18}}
    scenario = Scenario(*players, hexes={"B2": "hills 5", "D4": "hills 5"}, robber="D4", phase="roll")
    assert scenario.play("0 roll = 2 3").hands[0] == {"brick": 1}


def test_a_bank_with_just_enough_pays_everybody():
    players = {"cities": ["D4:6"]}, {"cities": ["D4:12"]}, {"hand": {"brick": 15}}
    scenario = Scenario(*players, hexes={"D4": "hills 5"}, phase="roll")
    assert scenario.play("0 roll = 2 3").hands[:2] == [{"brick": 2}, {"brick": 2}]


def test_a_double_is_harmless_in_the_base_game():
    assert (
        Scenario(hexes={"B2": "hills 2"}, phase="roll").play("0 roll = 1 1").position["hexes"]["B2"]
        == "hills 2"
    )


def gold_scenario(bank):
    hoard = {name: 19 - bank.get(name, 0) for name in RESOURCES}
    players = {"settlements": ["D4:12"]}, {"cities": ["D4:4"], "hand": hoard}, {"cities": ["D4:8"]}
    return Scenario(*players, hexes={"D4": "gold 8"}, turn=1, phase="roll", options=VARIANT)


def test_gold_is_chosen_from_the_roller_on_as_far_as_the_bank_has_cards():
    scenario = gold_scenario({"wood": 1, "ore": 2}).play("1 roll = 4 4")
    assert (scenario.to_act, scenario.view()["owed"], scenario.view()["threat"]) == (
        [1],
        [0, 2, 1],
        "volcano",
    )
    assert scenario.legal(1) == ["take ore ore", "take wood ore"]
    scenario.refuses("1 take ore", "gives you is 2").refuses("1 take wood wood", "bank").refuses(
        "2 take ore", "not your"
    )
    scenario.play("1 take ore ore").refuses("2 take wood", "more outcomes").play("2 take wood = 2 6")
    assert (scenario.phase, scenario.position["hexes"]["D4"], scenario.hands[0]) == ("build", "gold", {})


def test_with_an_empty_bank_the_second_roll_comes_at_once():
    assert gold_scenario({}).play("1 roll = 4 4 2 6").position["hexes"]["D4"] == "gold"


def test_gold_without_a_double_has_no_second_roll():
    assert gold_scenario({"ore": 2}).play("1 roll = 3 5", "1 take ore ore").phase == "build"
