"""Moves of several matches that are stored in one commit."""

import asyncio
from concurrent.futures import ThreadPoolExecutor

import pytest
from django.db import OperationalError, connection, transaction

from games.matches import fast_path, store
from games.matches.actions import asked_move, resign
from games.models import Match, Move
from games.realtime import database_threads
from games.realtime.batching import MoveLine
from games.refusals import Stale
from tests.games.test_races import together

pytestmark = pytest.mark.django_db(transaction=True)


@pytest.fixture
def tables(race):
    made = [race(), race(), race()]
    for table in made:
        store.remember(table.match)
    return made


@pytest.fixture
def commits(monkeypatch):
    """How many moves each call to store ordinary ones had."""
    sizes, store_them = [], fast_path.store_ordinary_moves

    def counted(drafts):
        sizes.append(len(drafts))
        return store_them(drafts)

    monkeypatch.setattr(fast_path, "store_ordinary_moves", counted)
    return sizes


@pytest.fixture
def line_up(monkeypatch):
    """Gives each change's match or error."""

    async def make_all(changes):
        line = MoveLine()
        return await asyncio.gather(*map(line.make, changes), return_exceptions=True)

    with ThreadPoolExecutor(1) as thread:
        monkeypatch.setattr(database_threads, "MOVES", thread)
        yield lambda *changes: asyncio.run(make_all(changes))
        thread.submit(lambda: connection.close()).result()


def asked(table, move="fly forest", seat=0, **extra):
    request = {"move": move, "version": 0, **extra}
    return asked_move(match_id=table.id, user_id=table.users[seat].pk, request=request)


def stored(*tables):
    return [list(Move.objects.filter(match=table.id).values_list("text", flat=True)) for table in tables]


def test_moves_that_arrive_together_take_one_commit_and_each_is_announced(
    tables, line_up, commits, monkeypatch
):
    announced = []
    monkeypatch.setattr(store, "announce", lambda draft: announced.append(stored(draft.match)))
    results = line_up(asked(tables[0]), asked(tables[1], "end"), asked(tables[2]))
    assert [match.id for match in results] == [table.id for table in tables]
    assert commits == [3]
    assert announced == [[["fly forest"]], [["end"]], [["fly forest"]]]


def test_what_is_stored_is_what_was_worked_out(race):
    table = race(clock="quick", first=(), second=(), phase="deal")
    store.remember(table.match)
    draft = store._draft_from_memory(*asked(table, "draw flight"))
    assert fast_path.store_ordinary_moves([draft]) == {table.id}
    assert Match.objects.values(*fast_path.PLAY).get() == fast_path.play_of(draft.match)
    assert list(Move.objects.values_list(*draft.moves[0]._fields)) == draft.moves


def test_a_double_click_in_one_batch_plays_once(tables, line_up):
    first, second = line_up(asked(tables[0]), asked(tables[0]))
    assert (first.version, type(second)) == (1, Stale)
    assert stored(tables[0]) == [["fly forest"]]


def test_two_seats_of_one_match_in_one_batch_are_both_played(race, line_up):
    table = race(first=(), second=(), phase="deal")
    store.remember(table.match)
    results = line_up(asked(table, "draw flight"), asked(table, "draw loki", seat=1))
    assert [match.version for match in results] == [1, 2]


def test_a_refusal_a_fault_and_an_outdated_copy_cost_no_other_move(tables, race, line_up):
    outdated = tables[1].match
    resign(match_id=outdated.id, user_id=tables[1].users[1].pk)
    store._remembered[outdated.id] = outdated
    faulty, unknown = store.Change(tables[2].id, lambda draft: 1 / 0, 0), race()
    store._remembered.pop(unknown.id, None)
    results = line_up(
        asked(tables[0], "fly snow"), asked(tables[1]), faulty, asked(tables[2]), asked(unknown)
    )
    assert [type(result).__name__ for result in results] == [
        *("IllegalMove", "IllegalMove", "ZeroDivisionError", "Match", "Match")
    ]
    assert stored(*tables, unknown) == [[], [], ["fly forest"], ["fly forest"]]


def test_a_failed_commit_acknowledges_nothing(tables, line_up, monkeypatch):
    def fail(drafts):
        raise OperationalError

    monkeypatch.setattr(fast_path, "store_ordinary_moves", fail)
    assert [type(result) for result in line_up(*map(asked, tables))] == [OperationalError] * 3
    assert stored(*tables) == [[], [], []]


def test_a_match_that_another_writer_holds_delays_no_other(tables):
    if connection.vendor != "postgresql":
        pytest.skip("SQLite has one lock for all; this runs on PostgreSQL.")
    with transaction.atomic():
        Match.objects.select_for_update().get(pk=tables[1].id)
        [results] = together(lambda: store.change_together([asked(table) for table in tables]))
    assert [match and match.version for match in results] == [1, None, 1]
    assert stored(*tables) == [["fly forest"], [], ["fly forest"]]
