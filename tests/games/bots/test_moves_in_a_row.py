import pytest
from django.core.cache import cache
from django.db import connection
from django.test.utils import CaptureQueriesContext

from games.bots import turns
from games.catalogue import GAMES

pytestmark = pytest.mark.django_db(transaction=True)


@pytest.fixture
def table(race, queued, monkeypatch):
    """The bot has four moves to make, and then it is the person's turn."""
    monkeypatch.setitem(
        GAMES["ravens"].bots, "easy", lambda seen, _: min({"end", "draw flight"} & {*seen.legal})
    )
    monkeypatch.setattr(turns, "SECONDS_IN_A_ROW", 600)
    return race(seats=["bot:easy", "bjorn"])


def run_one_task(queued):
    [(_, match_id, revision)] = queued("bots")
    turns.take_turn(match_id=match_id, revision=revision)


def test_one_task_plays_until_a_person_is_to_move_and_reads_nothing_again(table, queued):
    with CaptureQueriesContext(connection) as queries:
        run_one_task(queued)
    assert (table.match.version, table.match.bot_called, queued("bots")) == (4, None, [])
    reads = [
        query["sql"] for query in queries if query["sql"].startswith("SELECT") and "games_m" in query["sql"]
    ]
    assert [sql.split(" FROM")[0] for sql in reads] == ["SELECT revision"] * 2


@pytest.mark.parametrize(("limit", "value", "moves"), [("MOVES_IN_A_ROW", 3, 3), ("SECONDS_IN_A_ROW", 0, 1)])
def test_a_match_then_goes_to_the_back_of_the_queue(table, queued, monkeypatch, limit, value, moves):
    monkeypatch.setattr(turns, limit, value)
    run_one_task(queued)
    assert (table.match.version, queued("bots")) == (moves, [("play_bot", table.id, table.match.revision)])


def test_after_a_workers_death_only_the_suspect_decision_counts_as_an_attempt(table, queued):
    cache.set(f"lease:bot:{table.id}:attempts", 1)
    run_one_task(queued)
    assert table.match.version == 1
    run_one_task(queued)
    assert table.match.version == 4
