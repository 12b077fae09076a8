import pytest

from games.core.clocks import DAY, read_clock
from games.matches.actions import resign
from games.matches.presentation import in_full
from games.models import Move
from games.rules import BadOptions

CLOCK = {"move": 10, "reserve": 30}


def clocks(table):
    return in_full(table.match, None)["clocks"]


def finish_turn(table, seat):
    while table.match.clocks[seat].to_act:
        match = table.match
        table.play(seat, match.rules.write_move(match.rules.default_move(match.state, seat)))


def test_the_reserve_pays_only_for_what_a_decision_takes_beyond_its_allowance(wall, race):
    table = race(clock=CLOCK)
    wall.passes(9)
    table.play(0, "fly forest")
    wall.passes(14)
    table.play(0, "fly wheat")
    assert [(c["allowance"], c["reserve"], c["remaining"]) for c in clocks(table)] == [
        (10, 26, 36),
        (10, 30, None),
    ]


def test_out_of_time_plays_default_moves_to_the_end_of_the_turn_for_one_strike(wall, race):
    table = race(clock=CLOCK)
    wall.passes(39)
    assert table.enforce().version == 0
    wall.passes(2)
    table.enforce()
    table.enforce()
    assert [(c["running"], c["strikes"], c["reserve"]) for c in clocks(table)] == [
        (False, 1, 0),
        (True, 0, 30),
    ]
    assert list(Move.objects.values_list("seat", "by_default")) == [(0, True)] * 4


def test_a_move_of_ones_own_clears_the_strikes(wall, race):
    table = race(clock=CLOCK)
    wall.passes(41)
    table.enforce()
    finish_turn(table, 1)
    assert table.play(0, "end").clocks[0].strikes == 0


def test_the_third_strike_loses(wall, race):
    table = race(clock=CLOCK)
    for _ in range(3):
        assert table.match.status == "running"
        wall.passes(41)
        table.enforce()
        finish_turn(table, 1)
    match = table.match
    assert (match.ending, [(s.place, s.left) for s in match.seat_list]) == (
        "timeout",
        [(2, "timeout"), (1, "")],
    )


def test_a_match_in_which_someone_never_moves_is_aborted(wall, race):
    table = race(first=(), second=(), phase="deal", clock="standard", moved=False)
    table.play(0, "draw flight")
    wall.passes(91)
    match = table.enforce()
    assert (match.status, match.ending, [s.left for s in match.seat_list]) == (
        "aborted",
        "no_show",
        ["", "timeout"],
    )


def test_a_trade_answer_declines_after_fifteen_seconds_at_no_cost_to_anyone(wall, island):
    table = island(clock={"move": 2, "reserve": 5})
    table.play(0, "offer wood for ore")
    wall.passes(14)
    assert table.enforce().version == 1
    wall.passes(1.5)
    table.enforce()
    assert [move.text for move in Move.objects.order_by("number")][1:] == ["decline", "decline"]
    assert [(c["strikes"], c["reserve"]) for c in clocks(table)] == [(0, 5)] * 3
    assert in_full(table.match, None)["to_act"] == [0]


def test_by_correspondence_the_day_is_for_the_whole_turn(wall, race):
    table = race(clock="daily")
    wall.passes(3600)
    table.play(0, "fly forest")
    assert clocks(table)[0]["allowance"] == DAY - 3600


def test_by_correspondence_offers_buy_no_time_but_the_answers_are_waited_for(wall, island):
    table = island(clock="daily")
    table.play(0, "offer wood for ore")
    table.play(0, "withdraw")
    assert clocks(table)[0]["allowance"] == DAY
    wall.passes(DAY - 60)
    table.play(0, "offer wood for ore")
    wall.passes(7 * 3600)
    assert [clock["remaining"] for clock in clocks(table)] == [None, 3600, 3600]
    table.play(0, "withdraw")
    assert (clocks(table)[0]["allowance"], clocks(table)[0]["reserve"]) == (60, DAY)


def test_a_match_with_no_clock_is_aborted_after_thirty_idle_days(wall, race):
    table = race(clock="none")
    wall.passes(29 * DAY)
    assert table.enforce().status == "running"
    wall.passes(2 * DAY)
    assert table.enforce().ending == "expired"


def test_resigning_loses_a_match_of_two(race):
    table = race(ravens=("N4", "start"))
    match = resign(match_id=table.id, user_id=table.users[0].pk)
    assert (match.ending, [seat.place for seat in match.seat_list]) == ("resigned", [2, 1])


def test_resigning_before_both_have_moved_aborts(race):
    table = race(moved=False)
    table.play(0, "fly forest")
    assert resign(match_id=table.id, user_id=table.users[0].pk).status == "aborted"


def test_a_bot_takes_a_leavers_seat_and_leavers_come_last_in_the_order_of_leaving(island):
    table = island(hands=({}, {}, {}, {}), clock=CLOCK)
    match = resign(match_id=table.id, user_id=table.users[0].pk)
    assert (match.status, match.seat_list[0].level, match.clocks[0].deadline) == ("running", "normal", None)
    assert match.bot_called is not None
    assert in_full(match, table.users[0].pk)["view"]["you"] is None
    resign(match_id=table.id, user_id=table.users[3].pk)
    match = resign(match_id=table.id, user_id=table.users[1].pk)
    assert [seat.place for seat in match.seat_list] == [4, 2, 1, 3]


def test_a_match_ends_when_only_bots_are_left(island):
    table = island(seats=["astrid", "bot:easy", "bot:easy"])
    match = resign(match_id=table.id, user_id=table.users[0].pk)
    assert (match.status, match.seat_list[0].place) == ("over", 3)


@pytest.mark.parametrize(
    "clock",
    [
        "slow",
        5,
        [],
        {},
        {"move": 1},
        {"move": 2.5},
        {"move": True},
        {"move": 5, "reserve": -1},
        {"move": 10**9},
    ],
)
def test_a_wrong_clock_is_refused(clock):
    with pytest.raises(BadOptions, match="clock"):
        read_clock(clock)
