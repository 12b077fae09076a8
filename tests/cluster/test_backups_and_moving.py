"""Backing up a running site, restoring it elsewhere, and moving it to PostgreSQL."""

import pytest
from django.apps import apps

from games.storage.packing import pack_match
from tests.harness import playing, services
from tests.harness.players import Player
from tests.harness.site import Site

RESTLESS = {"games_heartbeat"}


def every_row():
    models = [m for m in apps.get_models(include_auto_created=True) if m._meta.db_table not in RESTLESS]
    return {
        m._meta.db_table: {row["pk"]: row for row in m._base_manager.values("pk", *columns(m))}
        for m in models
    }


def columns(model):
    return [field.attname for field in model._meta.concrete_fields]


@pytest.fixture(scope="module")
def saved(tmp_path_factory):
    """A backup made while its site ran, the rows it should hold, a running match and a player in it."""
    folder = tmp_path_factory.mktemp("first-home")
    with Site(folder) as site:
        ended = site.call(playing.play_on, site.call(playing.begin, "ravens", clock="daily", rated=True))
        assert site.call(pack_match, ended)
        running = site.call(playing.play_on, site.call(playing.begin, "catan"), moves=30)
        players = [Player(site, name) for name in playing.NAMES]
        rows = site.call(every_row)
        assert site.manage("backup", folder / "site.zip").returncode == 0
        assert "exists already" in site.manage("backup", folder / "site.zip").stderr
        assert "is running" in site.manage("restore", folder / "site.zip").stderr
        return folder / "site.zip", rows, running, players


def check_the_site_goes_on(site, saved):
    _, rows, running, players = saved
    now = site.call(every_row)  # Periodic tasks may have added rows of their own.
    assert {table: {pk: now[table].get(pk) for pk in rows[table]} for table in rows} == rows
    old_session = players[0].http.get(f"{site.url}/api/v1/matches/{running}/").json()
    assert old_session["seat"] is not None
    site.call(playing.play_on, running)
    site.call(playing.play_on, site.call(playing.begin, "ravens"), moves=3)
    assert Player(site).get(f"matches/{running}/verify/")["fair"]


@pytest.fixture
def restored(saved, tmp_path):
    site = Site(tmp_path)
    assert site.manage("restore", saved[0]).returncode == 0
    return site


def test_a_restored_site_goes_on_where_it_was(saved, restored):
    with restored:
        check_the_site_goes_on(restored, saved)


def test_a_damaged_backup_is_refused_and_a_replaced_site_is_kept(saved, restored, tmp_path):
    database = tmp_path / "data" / "longhouse.sqlite3"
    before = database.read_bytes()
    (tmp_path / "cut.zip").write_bytes(saved[0].read_bytes()[:-100])
    assert "not a whole Longhouse backup" in restored.manage("restore", tmp_path / "cut.zip").stderr
    assert database.read_bytes() == before
    restored.manage("restore", saved[0])
    assert [kept.read_bytes() for kept in tmp_path.glob("data/replaced-*/longhouse.sqlite3")] == [before]


@pytest.mark.skipif(bool(services.missing()), reason=services.missing() or "")
def test_a_site_moves_to_postgresql_with_nothing_lost(saved, restored, tmp_path):
    with Site(tmp_path, cluster=True) as cluster:
        done = cluster.manage("move_to_postgresql")
        assert done.returncode == 0, done.stderr
        assert "must be empty" in cluster.manage("move_to_postgresql").stderr
        check_the_site_goes_on(cluster, saved)
