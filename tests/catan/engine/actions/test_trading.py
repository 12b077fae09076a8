from catan.engine import RULES
from tests.catan.scenario import Scenario


def offered():
    return Scenario({"hand": {"wood": 2}}, {"hand": {"ore": 1}}, {"hand": {"wool": 1}}).play(
        "0 offer wood for ore"
    )


def test_everybody_is_asked_whatever_they_hold():
    scenario = offered()
    assert [scenario.legal(seat) for seat in scenario.to_act] == [
        ["withdraw"],
        ["accept", "decline"],
        ["decline"],
    ]
    assert [RULES.is_answering(scenario.state, seat) for seat in range(3)] == [False, True, True]
    scenario.refuses("2 accept", "don't have").refuses("0 accept", "your own").refuses(
        "1 withdraw", "Only the player"
    )
    scenario.refuses("0 end", "settled first").refuses("0 confirm 1", "neither").refuses(
        "0 confirm 3", "neither"
    )


def test_the_roller_need_not_wait_for_all_answers():
    scenario = offered().play("1 accept")
    assert scenario.to_act == [0, 2]
    assert scenario.play("0 confirm 1").hands[:2] == [{"wood": 1, "ore": 1}, {"wood": 1}]
    assert scenario.public_events("trade") == [
        {"seat": 0, "partner": 1, "give": {"wood": 1}, "get": {"ore": 1}}
    ]


def test_the_offer_lapses_when_all_have_declined():
    scenario = offered().play("1 decline").refuses("0 confirm 1", "neither").play("2 decline")
    assert (scenario.phase, scenario.view()["offer"], scenario.public_events("lapse")) == (
        "build",
        None,
        [{"seat": 0}],
    )


def test_a_counter_does_not_probe_the_rollers_hand():
    scenario = offered().refuses("2 counter ore for wood", "don't have").play("2 counter wool for grain")
    assert scenario.view()["offer"]["answers"] == [
        None,
        None,
        {"answer": "counter", "give": {"wool": 1}, "get": {"grain": 1}},
    ]
    assert scenario.refuses("0 confirm 2", "don't have").legal(0) == ["withdraw"]


def test_there_are_no_gifts():
    offered().refuses("1 counter ore for", "at least one").play("0 withdraw").refuses(
        "0 offer for ore", "at least one"
    )


def test_ten_offers_a_turn():
    scenario = Scenario({"hand": {"wood": 1}}, {"hand": {"wood": 1}}).play(
        *["0 offer wood for ore", "0 withdraw"] * 10
    )
    scenario.refuses("0 offer wood for ore", "ten offers").play(
        "0 end", "1 roll = 2 3", "1 offer wood for ore"
    )
    assert scenario.view()["offers_left"] == 9
