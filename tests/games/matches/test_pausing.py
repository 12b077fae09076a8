"""A casual table can agree to pause."""

import pytest

from games import signals
from games.bots import turns
from games.matches import actions, pausing
from games.matches.draft import IDLE_SECONDS
from games.matches.presentation import in_full
from games.matches.standing_orders import set_orders
from games.refusals import Conflict, Forbidden, NotSeated, Stale
from tests.games.conftest import present

CLOCK = {"move": 20, "reserve": 30}


@pytest.fixture
def told():
    events = []

    def note(**sent):
        events.extend(event.kind for event in sent["events"])

    signals.table_changed.connect(note)
    yield events
    signals.table_changed.disconnect(note)


def do(action, table, *seats):
    return [action(match_id=table.id, user_id=table.users[seat].pk) for seat in seats][-1]


def test_everybody_must_agree_and_asking_twice_is_asking_once(wall, island, told):
    table = present(island(clock=CLOCK))
    assert not do(pausing.ask, table, 0, 0, 1, 1).is_paused
    assert [seat["wants_pause"] for seat in in_full(table.match, None)["seats"]] == [True, True, False]
    assert do(pausing.ask, table, 2, 2).is_paused
    assert told == ["pause_asked", "paused"]


@pytest.mark.parametrize(("seat", "event"), [(0, "pause_withdrawn"), (2, "pause_declined")])
def test_a_refusal_ends_the_request(wall, island, told, seat, event):
    table = present(island(clock=CLOCK))
    do(pausing.ask, table, 0, 1)
    do(pausing.refuse, table, seat, seat)
    assert not do(pausing.ask, table, 2).is_paused
    assert told == ["pause_asked", event, "pause_asked"]


@pytest.mark.parametrize(("clock", "is_paused"), [(CLOCK, True), ("daily", False)])
def test_only_a_live_match_is_paused_without_a_player_who_is_offline(wall, race, clock, is_paused):
    assert do(pausing.ask, race(clock=clock), 1).is_paused == is_paused


def test_clocks_stand_still_and_nobody_moves(wall, race, told):
    table = present(race(clock=CLOCK))
    wall.passes(25)
    do(pausing.ask, table, 0, 1)
    wall.passes(3600)
    shown = in_full(table.enforce(), table.users[0].pk)
    assert (shown["paused"], shown["legal"], shown["to_act"], shown["version"]) == (True, [], [], 0)
    assert [shown["clocks"][0][key] for key in ("running", "allowance", "reserve")] == [False, 0, 25]
    with pytest.raises(Conflict, match="paused"):
        table.play(0, "end")

    match = do(pausing.resume, table, 1, 0)
    assert in_full(match, None)["clocks"][0]["remaining"] == 25 + pausing.RESUME_SECONDS
    assert table.play(0, "end").version == 1
    assert told[-2:] == ["paused", "resumed"]


def test_bots_and_standing_orders_wait_too(wall, island):
    table = present(island(seats=("astrid", "bot:easy", "carl"), clock=CLOCK))
    set_orders(match_id=table.id, user_id=table.users[2].pk, orders=["decline_unaffordable"])
    table.play(0, "offer wood for ore")
    match = do(pausing.ask, table, 0, 2)
    wall.passes(600)
    turns.take_turn(match_id=table.id, revision=match.revision)
    with pytest.raises(Stale):
        actions.make_bot_move(match_id=table.id, seat=1, text="decline", version=1)
    assert (table.enforce().version, table.match.bot_called) == (1, None)

    assert do(pausing.resume, table, 0).bot_called == wall.now
    wall.passes(5)
    assert str(table.enforce().moves.get(number=2)) == "2 decline"


def test_a_player_can_resign_in_a_pause_which_then_goes_on(wall, island):
    table = present(island(clock=CLOCK))
    wall.passes(5)
    do(pausing.ask, table, 0, 1, 2)
    wall.passes(3600)
    assert do(actions.resign, table, 1).is_paused
    assert (
        in_full(do(pausing.resume, table, 2), None)["clocks"][0]["remaining"] == 45 + pausing.RESUME_SECONDS
    )
    do(pausing.ask, table, 0, 2)
    match = do(actions.resign, table, 2)
    assert (match.status, match.is_paused) == ("over", False)


def test_a_pause_that_nobody_ends_aborts_the_match(wall, race):
    table = present(race(clock=CLOCK))
    do(pausing.ask, table, 0, 1)
    wall.passes(IDLE_SECONDS)
    assert table.enforce().ending == "expired"


@pytest.mark.parametrize(
    "settings", [{"clock": "quick", "ladder": "ravens"}, {}, {"clock": "quick", "disabled_features": "pause"}]
)
def test_some_matches_cannot_be_paused(race, settings):
    table = race(**settings)
    assert "pause" not in in_full(table.match, None)["allows"]
    with pytest.raises(Forbidden):
        do(pausing.ask, table, 0)


@pytest.mark.parametrize("action", [pausing.ask, pausing.refuse, pausing.resume])
def test_a_player_who_left_has_no_say(island, action):
    table = island(clock=CLOCK)
    do(actions.resign, table, 1)
    with pytest.raises(NotSeated):
        do(action, table, 1)
