"""A clock cannot be stretched, and its deadline holds without the sweep."""

from random import Random

import orjson
import pytest

from games.catalogue import GAMES
from games.core.clocks import DAY
from games.matches import creation, seating
from games.models import Match, Move
from games.refusals import Conflict, Stale
from games.rules import Rules
from tests.games.matches.test_clocks import CLOCK, clocks, finish_turn

ALLOWANCE, RESERVE = CLOCK["move"], CLOCK["reserve"]


def times(table, seat=0):
    return clocks(table)[seat]["allowance"], clocks(table)[seat]["reserve"]


@pytest.mark.parametrize("ending", [[(0, "withdraw")], [(1, "decline"), (2, "decline")]])
def test_offers_earn_no_time_and_waiting_for_their_answers_costs_none(wall, island, ending):
    table = island(clock=CLOCK)
    for _ in range(4):
        wall.passes(3)
        table.play(0, "offer wood for ore")
        wall.passes(14)
        assert not clocks(table)[0]["running"]
        for seat, move in ending:
            table.play(seat, move)
    assert times(table) == (0, RESERVE - 2)


def test_the_offerers_clock_runs_again_once_everybody_has_answered(wall, island):
    table = island(clock=CLOCK)
    wall.passes(4)
    offered = table.play(0, "offer wood for ore").version
    table.play(1, "accept")
    wall.passes(12)
    table.play(2, "decline")
    wall.passes(1)
    assert (clocks(table)[0]["running"], times(table)) == (True, (5, RESERVE))
    assert table.play(0, "confirm 1", version=offered).version == 4


def test_building_earns_a_new_allowance(wall, island):
    table = island(hands=({"wood": 3, "brick": 3}, {}, {}), clock=CLOCK)
    for side in ("D4:1", "D4:11", "D4:9"):
        wall.passes(9)
        table.play(0, f"road {side}")
    assert times(table) == (ALLOWANCE, RESERVE)


def test_the_end_of_a_ravens_turn_and_its_draws_share_two_allowances(wall, race):
    table = race(clock=CLOCK)
    for move in ("end", "draw flight", "draw flight"):
        wall.passes(9)
        table.play(0, move)
    assert times(table) == (0, RESERVE - 7)
    table.play(0, "draw flight")
    finish_turn(table, 1)
    assert times(table) == (ALLOWANCE, RESERVE - 7)


@pytest.mark.parametrize("seed", range(3))
@pytest.mark.parametrize("game", ["ravens", "catan"])
def test_an_idle_turn_never_outlasts_two_allowances_and_the_reserve(wall, race, island, game, seed):
    """Each seat dawdles up to the brink of its deadline, with every move that builds and plays nothing."""
    random = Random(seed)
    rich = ({"wood": 9, "ore": 3}, {"wood": 2, "ore": 9}, {"wood": 8, "ore": 2})
    table = race(clock=CLOCK) if game == "ravens" else island(rich, "roll", clock=CLOCK)
    match, turns = table.match, []
    idle = ("roll", "discard", "robber", "bank", "confirm", "withdraw", "accept", "decline", "end", "draw")
    while len(turns) < 5:
        turn, spent, reserve = match.state.turn, 0, match.clocks[match.state.turn].reserve
        while match.state.turn == turn:
            seat = match.rules.ready_seats(match.state)[0]
            moves = [move for move in match.rules.legal_texts(match.state, seat) if move.startswith(idle)]
            if game == "catan" and "end" in moves and match.state.offers < 3:
                held = [
                    kind
                    for kind, count in match.rules.private_view(match.state, seat)["hand"].items()
                    if count
                ]
                moves += [f"offer {kind} for {'wool' if kind != 'wool' else 'ore'}" for kind in held] * 3
            wait = (match.deadline - wall.now) * random.choice([0.3, 0.9])
            wall.passes(wait)
            spent += wait if seat == turn else 0
            match = table.play(seat, random.choice(moves))
        turns.append(spent - reserve)
    assert ALLOWANCE < max(turns) <= 2 * ALLOWANCE


def test_by_correspondence_a_seat_that_waited_for_discards_has_a_day_again_but_only_once(wall, island):
    table = island(({}, {"ore": 8}, {}), "roll", clock="daily", lines=["0 roll = 3 4"])
    wall.passes(DAY - 60)
    table.play(0, "roll")
    wall.passes(3600)
    table.play(1, "discard ore ore ore ore")
    assert times(table) == (DAY, DAY)
    wall.passes(3600)
    table.play(0, table.match.rules.legal_texts(table.match.state, 0)[0])
    assert times(table) == (DAY - 3600, DAY)


@pytest.mark.slow
def test_the_fifth_timeout_loses_though_never_three_came_in_a_row(wall, race):
    table = race(clock=CLOCK)
    for timeouts in range(1, 5):
        wall.passes(41)
        table.enforce()
        assert (clocks(table)[0]["strikes"], clocks(table)[0]["timeouts"]) == (1, timeouts)
        for seat in (1, 0, 1):
            finish_turn(table, seat)
    wall.passes(41)
    match = table.enforce()
    assert (match.ending, [seat.place for seat in match.seat_list]) == ("timeout", [2, 1])


def test_one_turn_earns_one_strike_though_it_waits_for_discards(wall, island):
    table = island(({}, {"ore": 8}, {}), "roll", clock=CLOCK, lines=["0 roll = 3 4"])
    wall.passes(41)
    table.enforce()
    table.play(1, "discard ore ore ore ore")
    wall.passes(41)
    assert table.enforce().state.turn == 1
    assert (clocks(table)[0]["strikes"], clocks(table)[0]["timeouts"]) == (1, 1)


def test_seats_that_time_out_together_are_cleared_together(wall, island):
    table = island(({}, {"ore": 8}, {"wool": 8}, {"wood": 8}), "roll", clock=CLOCK, lines=["0 roll = 3 4"])
    table.play(0, "roll")
    wall.passes(41)
    assert table.enforce().state.phase == "robber"
    assert [clock["strikes"] for clock in clocks(table)] == [0, 1, 1, 1]


def test_a_late_move_is_refused_and_the_timeout_stands_with_no_sweep(api, wall, race):
    table = race(clock=CLOCK)
    wall.passes(3600)
    reply = api(table.users[0]).post(table.url + "moves/", {"move": "fly forest", "version": 0})
    assert (reply.status_code, reply.json()) == (
        409,
        {"code": "stale", "detail": "Your time ran out before this move arrived."},
    )
    assert list(Move.objects.values_list("by_default", flat=True)) == [True] * 4
    assert [(clock["strikes"], clock["remaining"]) for clock in clocks(table)] == [(1, None), (0, 40)]


def test_a_late_answer_is_a_decline(wall, island):
    table = island(clock=CLOCK)
    table.play(0, "offer wood for ore")
    wall.passes(17)
    with pytest.raises(Stale):
        table.play(1, "accept")
    assert table.match.state.phase == "build"


@pytest.mark.parametrize("how", ["passes", "passes_in_an_outage"])
def test_a_move_delayed_by_the_line_or_an_outage_is_in_time(wall, race, how):
    table = race(clock=CLOCK)
    getattr(wall, how)(40.5 if how == "passes" else 3600)
    assert table.play(0, "fly forest").clocks[0].strikes == 0


def test_a_table_past_its_time_cannot_be_joined(wall, api, make_user):
    table = api(make_user("astrid")).post("/api/v1/matches/", {"game": "ravens"}).json()
    wall.passes(creation.OPEN_SECONDS + 60)
    with pytest.raises(Conflict, match="closed"):
        seating.join(match_id=table["id"], user=make_user("bjorn"))
    assert Match.objects.get().ending == "expired"


def test_clocks_stored_without_the_newer_fields_go_on(wall, race):
    table = race(clock=CLOCK)
    older = ("reserve", "since", "to_act", "answering", "free_until", "deadline", "strikes", "moved")
    stored = [{key: clock[key] for key in older} for clock in orjson.loads(table.match.seat_clocks)]
    stored[0]["strikes"] = 2
    Match.objects.update(seat_clocks=orjson.dumps(stored).decode())
    assert clocks(table)[0]["timeouts"] == 2
    wall.passes(12)
    table.play(0, "end")
    assert times(table) == (ALLOWANCE, RESERVE - 2)


def test_a_game_that_says_nothing_of_turns_earns_an_allowance_with_every_move(wall, race, monkeypatch):
    for name in ("whose_turn", "kind_of"):
        monkeypatch.setattr(type(GAMES["ravens"].rules), name, getattr(Rules, name))
    table = race(clock=CLOCK)
    for move in ("end", "draw flight", "draw flight"):
        wall.passes(9)
        table.play(0, move)
    assert times(table) == (ALLOWANCE, RESERVE)
    assert [clock.in_turn for clock in table.play(0, "draw flight").clocks] == [False, True]
