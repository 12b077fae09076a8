from tests.catan.scenario import ISLAND, Scenario


def test_discards_are_simultaneous_exact_and_made_once():
    scenario = Scenario({"hand": {"wood": 8}}, {"hand": {"ore": 17, "wool": 1}}, phase="roll").play(
        "0 roll = 1 6"
    )
    assert (scenario.to_act, scenario.public_events("seven")) == ([0, 1], [{"owed": [4, 9, 0]}])
    assert scenario.legal(1) == ["discard" + " ore" * 9, "discard wool" + " ore" * 8]
    scenario.refuses("0 discard wood", "exactly 4").refuses("0 discard ore ore ore ore", "don't have")
    assert scenario.play("1 discard" + " ore" * 9).to_act == [0]
    assert scenario.play("0 discard" + " wood" * 4).phase == "robber"


def test_the_roller_must_rob_an_opponent_who_has_cards():
    players = [{"settlements": [corner], "hand": {"ore": 1}} for corner in ("D4:12", "D4:4")]
    scenario = Scenario(*players, {"settlements": ["D4:8"]}, phase="robber")
    assert scenario.legal(0, "robber D4") == ["robber D4 1"]
    scenario.refuses("0 robber D4", "must choose").refuses("0 robber A1", "on land")
    for victim in (0, 2, 3):
        scenario.refuses(f"0 robber D4 {victim}", "only steal from an opponent")
    scenario.refuses("0 robber D4 1 = wool", "cannot be drawn").play("0 robber D4 1 = ore")
    steal = scenario.events[-1]
    assert [steal.seen_by(seat).get("resource") for seat in (0, 1, 2, None)] == ["ore", "ore", None, None]


def test_with_no_other_land_the_robber_stays_and_no_knight_rides():
    hexes = dict.fromkeys(ISLAND) | {"D4": "hills 8"}
    scenario = Scenario({"cards": ["knight"], "hand": {"ore": 8}}, hexes=hexes, robber="D4", phase="roll")
    assert scenario.refuses("0 knight", "no other land").legal(0) == ["roll"]
    assert scenario.play("0 roll = 3 4", "0 discard ore ore ore ore").phase == "build"


def test_a_robber_off_the_board_may_go_to_any_land():
    assert len(Scenario(phase="robber").legal(0)) == 19


FRIENDLY = {"friendly_robber": True}


def test_the_friendly_robber_closes_a_hex_that_a_protected_player_shares_with_a_leader():
    leader = {"cities": ["D4:12", "B2:12"], "hand": {"ore": 1}}
    scenario = Scenario({}, leader, {"settlements": ["D4:6"]}, options=FRIENDLY, phase="robber")
    assert [player["protected"] for player in scenario.view()["players"]] == [True, False, True]
    assert [move for move in scenario.legal(0) if move.endswith(" 1")] == [
        f"robber {hex_} 1" for hex_ in ("B2", "C3", "C4")
    ]
    scenario.refuses("0 robber D4 1 = ore", "friendly robber").refuses("0 robber E3", "friendly robber")
    assert not any(hex_ in scenario.default(0) for hex_ in ("D4", "E3", "E4"))


def test_an_award_ends_the_friendly_robbers_protection():
    scenario = Scenario({}, {"settlements": ["D4:6"]}, options=FRIENDLY, phase="robber", largest_army=1)
    assert scenario.legal(0, "robber D4") == ["robber D4"]


def test_without_the_house_rule_nobody_is_protected():
    assert not any(player["protected"] for player in Scenario().view()["players"])
