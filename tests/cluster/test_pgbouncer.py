"""A cluster behind PgBouncer in transaction mode. Two web processes start at once on an empty database."""

from concurrent.futures import ThreadPoolExecutor
from datetime import timedelta
from functools import partial

import psycopg
import pytest
from django.db import connection
from django.utils import timezone

from accounts.models import User
from config.operations.locks import MIGRATION_LOCK
from games.models import Move
from tests.harness import playing, prepared, services
from tests.harness.commands import run_manage
from tests.harness.pgbouncer import PooledServices
from tests.harness.players import Player, fresh_name
from tests.harness.processes import wait_for
from tests.harness.site import Site

POSITION = {"row": ["forest/snow", "wheat/mountain", "snow/river"], "players": [{"hand": ["forest"]}, {}]}


@pytest.fixture(scope="module")
def pooled(tmp_path_factory):
    if reason := services.missing():
        pytest.skip(reason)
    with Site(tmp_path_factory.mktemp("pooled"), cluster=True, webs=2, services=PooledServices) as site:
        yield site


def play(players, match_id):
    for _ in range(8):
        match = players[0].get(f"matches/{match_id}/")
        player = players[match["to_act"][0]]
        move = player.get(f"matches/{match_id}/")["legal"][-1]
        player.post(f"matches/{match_id}/moves/", move=move, version=match["version"])
    return players[0].get(f"matches/{match_id}/")["version"]


def test_every_move_of_matches_played_at_once_is_stored(pooled):
    players = [Player(pooled), Player(pooled, web=1)]
    names = [player.name for player in players]
    matches = [pooled.call(prepared.make_match, "ravens", names, POSITION) for _ in range(6)]
    with ThreadPoolExecutor(len(matches)) as threads:
        assert list(threads.map(partial(play, players), matches)) == [8] * 6
    assert "Traceback" not in pooled.logs()


def test_a_worker_moves_for_a_bot(pooled):
    player = Player(pooled)
    match = player.post("matches/", game="ravens", seats=["me", "bot:easy"])
    wait_for(lambda: player.get(f"matches/{match['id']}/")["version"] == 5, "the bot's first hand", 60)


def play_in_this_process():
    """How many statements the server has prepared after some moves, and how old the last move is."""
    playing.play_on(playing.begin("ravens", [fresh_name(), fresh_name()]), 6)
    with connection.cursor() as cursor:
        cursor.execute("SELECT count(*) FROM pg_prepared_statements")
        return cursor.fetchone()[0], timezone.now() - Move.objects.latest("played_at").played_at


def test_the_move_is_prepared_on_a_direct_connection_only(pooled, cluster):
    assert cluster.call(play_in_this_process)[0] == 1
    assert pooled.call(play_in_this_process)[0] == 0


def test_times_are_right_on_a_server_in_another_time_zone(pooled):
    assert abs(pooled.call(play_in_this_process)[1]) < timedelta(hours=1)


def names_in_chunks():
    names = {prepared.make_user(fresh_name()).username for _ in range(5)}
    return names - {user.username for user in User.objects.iterator(chunk_size=1)}


def test_a_query_can_be_read_in_chunks(pooled):
    # The admin's choice fields and `dumpdata` do so.
    assert pooled.call(names_in_chunks) == set()


def test_a_start_waits_for_a_migration_and_leaves_no_lock_behind(pooled):
    web = pooled.webs[1]
    web.stop()
    web.log.write_text("")
    with psycopg.connect(pooled.services.direct_url, autocommit=True) as database:
        locks = "SELECT count(*) FROM pg_locks WHERE locktype = 'advisory'"
        assert database.execute(locks).fetchone() == (0,)
        with database.transaction():
            database.execute("SELECT pg_advisory_xact_lock(%s)", [MIGRATION_LOCK])
            web.start(wait=False)
            wait_for(lambda: "Waiting for another process" in web.log.read_text(), "the notice", 60)
            assert "Longhouse is at" not in web.log.read_text()
        web.wait_until_ready()
        assert database.execute(locks).fetchone() == (0,)


def test_a_start_up_option_that_pgbouncer_refuses_is_named(pooled):
    url = f"{pooled.services.database_url}?options=-c%20geqo%3Doff"
    done = run_manage(pooled.environment | {"DATABASE_URL": url}, "serve", "--port", 0)
    assert "DATABASE_URL cannot be used" in done.stderr
    assert "unsupported startup parameter" in done.stderr
