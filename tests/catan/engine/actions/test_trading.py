from catan.engine import RULES
from tests.catan.scenario import Table


def offered():
    return Table({"hand": {"wood": 2}}, {"hand": {"ore": 1}}, {"hand": {"wool": 1}}).play(
        "0 offer wood for ore"
    )


def test_everybody_is_asked_whatever_they_hold():
    table = offered()
    assert [table.legal(seat) for seat in table.to_act] == [["withdraw"], ["accept", "decline"], ["decline"]]
    assert [RULES.is_answering(table.state, seat) for seat in range(3)] == [False, True, True]
    table.refuses("2 accept", "don't have").refuses("0 accept", "your own").refuses(
        "1 withdraw", "Only the player"
    )
    table.refuses("0 end", "open offer").refuses("0 confirm 1", "neither").refuses("0 confirm 3", "neither")


def test_the_roller_need_not_wait_for_all_answers():
    table = offered().play("1 accept")
    assert table.to_act == [0, 2]
    assert table.play("0 confirm 1").hands[:2] == [{"wood": 1, "ore": 1}, {"wood": 1}]
    assert table.told("trade") == [{"seat": 0, "partner": 1, "give": {"wood": 1}, "get": {"ore": 1}}]


def test_the_offer_lapses_when_all_have_declined():
    table = offered().play("1 decline").refuses("0 confirm 1", "neither").play("2 decline")
    assert (table.phase, table.view()["offer"], table.told("lapse")) == ("build", None, [{"seat": 0}])


def test_a_counter_does_not_probe_the_rollers_hand():
    table = offered().refuses("2 counter ore for wood", "don't have").play("2 counter wool for grain")
    assert table.view()["offer"]["answers"] == [
        None,
        None,
        {"answer": "counter", "give": {"wool": 1}, "get": {"grain": 1}},
    ]
    assert table.refuses("0 confirm 2", "don't have").legal(0) == ["withdraw"]


def test_there_are_no_gifts():
    offered().refuses("1 counter ore for", "at least one").play("0 withdraw").refuses(
        "0 offer for ore", "at least one"
    )


def test_ten_offers_a_turn():
    table = Table({"hand": {"wood": 1}}, {"hand": {"wood": 1}}).play(
        *["0 offer wood for ore", "0 withdraw"] * 10
    )
    table.refuses("0 offer wood for ore", "ten offers").play("0 end", "1 roll = 2 3", "1 offer wood for ore")
    assert table.view()["offers_left"] == 9
