"""Moves of several matches that are stored in one commit."""

import asyncio
from concurrent.futures import ThreadPoolExecutor

import pytest
from django.db import OperationalError, connection, transaction

from games.matches import fast_path, match_cache, store
from games.matches.actions import read_move_request, resign
from games.models import Match, Move
from games.realtime import database_threads
from games.realtime.batching import MoveBatcher
from games.refusals import AlreadyPlayed
from tests.harness.threads import together

pytestmark = pytest.mark.django_db(transaction=True)


@pytest.fixture
def tables(race):
    made = [race(), race(), race()]
    for table in made:
        match_cache.put(table.match)
    return made


@pytest.fixture
def commits(monkeypatch):
    """The number of moves in each of the fast path's commits."""
    sizes, store_them = [], fast_path._write

    def counted(drafts):
        sizes.append(len(drafts))
        return store_them(drafts)

    monkeypatch.setattr(fast_path, "_write", counted)
    return sizes


@pytest.fixture
def send_together(monkeypatch):
    """Gives each change's match or error."""

    async def make_all(changes):
        batcher = MoveBatcher()
        return await asyncio.gather(*map(batcher.store, changes), return_exceptions=True)

    with ThreadPoolExecutor(1) as thread:
        monkeypatch.setattr(database_threads, "MOVES", thread)
        yield lambda *changes: asyncio.run(make_all(changes))
        thread.submit(lambda: connection.close()).result()


def asked(table, move="fly forest", seat=0, **extra):
    request = {"move": move, "version": 0, **extra}
    return read_move_request(match_id=table.id, user_id=table.users[seat].pk, request=request)


def stored(*tables):
    return [list(Move.objects.filter(match=table.id).values_list("text", flat=True)) for table in tables]


def test_moves_that_arrive_together_take_one_commit_and_each_is_announced(
    tables, send_together, commits, monkeypatch
):
    announced = []
    monkeypatch.setattr(store, "announce", lambda draft: announced.append(stored(draft.match)))
    results = send_together(asked(tables[0]), asked(tables[1], "end"), asked(tables[2]))
    assert [match.id for match in results] == [table.id for table in tables]
    assert commits == [3]
    assert announced == [[["fly forest"]], [["end"]], [["fly forest"]]]


def test_a_double_click_in_one_batch_plays_once(tables, send_together):
    first, second = send_together(asked(tables[0]), asked(tables[0]))
    assert (first.version, type(second)) == (1, AlreadyPlayed)
    assert stored(tables[0]) == [["fly forest"]]


def test_two_seats_of_one_match_in_one_batch_are_both_played(race, send_together):
    table = race(first=(), second=(), phase="deal")
    match_cache.put(table.match)
    results = send_together(asked(table, "draw flight"), asked(table, "draw loki", seat=1))
    assert [match.version for match in results] == [1, 2]


def test_a_refusal_a_fault_and_an_outdated_copy_cost_no_other_move(tables, race, send_together):
    outdated = tables[1].match
    resign(match_id=outdated.id, user_id=tables[1].users[1].pk)
    match_cache.put(outdated)
    faulty, unknown = fast_path.PendingMove(tables[2].id, lambda draft: 1 / 0, 0), race()
    del match_cache._matches[unknown.id]
    results = send_together(
        asked(tables[0], "fly snow"), asked(tables[1]), faulty, asked(tables[2]), asked(unknown)
    )
    assert [type(result).__name__ for result in results] == [
        *("IllegalMove", "IllegalMove", "ZeroDivisionError", "Match", "Match")
    ]
    assert stored(*tables, unknown) == [[], [], ["fly forest"], ["fly forest"]]


def test_a_failed_commit_acknowledges_nothing(tables, send_together, monkeypatch):
    def fail(drafts):
        raise OperationalError

    monkeypatch.setattr(fast_path, "_write", fail)
    assert [type(result) for result in send_together(*map(asked, tables))] == [OperationalError] * 3
    assert stored(*tables) == [[], [], []]


def test_a_match_that_another_writer_holds_delays_no_other(tables):
    if connection.vendor != "postgresql":
        pytest.skip("SQLite has one lock for all; this runs on PostgreSQL.")
    with transaction.atomic():
        Match.objects.select_for_update().get(pk=tables[1].id)
        [results] = together(lambda: fast_path.try_moves([asked(table) for table in tables]))
    assert [match and match.version for match in results] == [1, None, 1]
    assert stored(*tables) == [["fly forest"], [], ["fly forest"]]
