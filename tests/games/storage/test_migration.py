"""The migration that packs ended matches, on what version 0.1 stored and on the schema just before it."""

import json
import sqlite3
import zipfile
from contextlib import closing
from datetime import UTC, datetime
from importlib import import_module

import pytest
from django.db import connection
from django.db.migrations.executor import MigrationExecutor
from django.db.models import QuerySet

from games.matches import store
from games.matches.actions import resign
from games.models import Match, Move, PackedMoves
from games.storage import packing
from games.storage.moves import MoveRow, moves_of
from tests.harness.playing import begin, play_on
from tests.harness.processes import ROOT

pytestmark = [pytest.mark.django_db(transaction=True), pytest.mark.slow]

PACKING = import_module("games.migrations.0009_pack_ended_matches")


def migrate(name=None):
    executor = MigrationExecutor(connection)
    return executor.migrate([("games", name)] if name else executor.loader.graph.leaf_nodes()).apps


def all_moves():
    return {match.id: moves_of(match) for match in Match.objects.all()}


def released_rows(folder, db_table):
    with zipfile.ZipFile(ROOT / "tests/releases/0.1/site.zip") as backup:
        path = backup.extract("longhouse.sqlite3", folder)
    with closing(sqlite3.connect(path)) as database:
        database.row_factory = sqlite3.Row
        rows = [dict(row) for row in database.execute(f"SELECT * FROM {db_table} ORDER BY id")]
    for row in rows:
        times = {name: text for name, text in row.items() if name.endswith("_at") and text}
        row |= {name: datetime.fromisoformat(text).replace(tzinfo=UTC) for name, text in times.items()}
    return rows


def test_the_moves_of_version_0_1_are_packed_whole(tmp_path):
    matches, moves = released_rows(tmp_path, "games_match"), released_rows(tmp_path, "games_move")
    try:
        old = migrate("0001_initial")
        old_match, old_move = old.get_model("games.Match"), old.get_model("games.Move")
        for row in matches:
            old_match.objects.create(**{**row, "options": json.loads(row["options"]), "host_id": None})
        old_move.objects.bulk_create(old_move(**row) for row in moves)
    finally:
        migrate()
    ended = {row["id"] for row in matches if row["ended_at"]}
    assert len(ended) == 2
    assert set(PackedMoves.objects.values_list("match", flat=True)) == ended
    assert not Move.objects.filter(match__in=ended).exists()
    assert all_moves() == {
        match["id"]: [
            MoveRow(*map(row.get, MoveRow._fields)) for row in moves if row["match_id"] == match["id"]
        ]
        for match in matches
    }


def test_it_can_be_undone_interrupted_and_left_to_the_sweep(monkeypatch):
    def counts():
        return PackedMoves.objects.count(), Move.objects.count()

    def fail_at_the_second_match(rows, delete=QuerySet.delete):
        if PackedMoves.objects.count() == 2:
            raise ConnectionError
        return delete(rows)

    play_on(begin("catan"), 3)
    for _ in range(4):
        match = store.load(play_on(begin("ravens"), 5))
        resign(match_id=match.id, user_id=match.seat_list[0].user_id)
    before = all_moves()
    packing.pack_match(match.id)
    try:
        migrate("0007_held_seats_and_ratings_after")
        assert Move.objects.count() == 23
        with monkeypatch.context() as patch, pytest.raises(ConnectionError):
            patch.setattr(QuerySet, "delete", fail_at_the_second_match)
            migrate()
        assert counts() == (1, 18)
        monkeypatch.setattr(PACKING, "MOST_SECONDS", 0)
    finally:
        migrate()
    assert (counts(), all_moves()) == ((2, 13), before)
    monkeypatch.setattr(packing, "PACK_AFTER", packing.PACK_AFTER * 0)
    assert packing.pack_ended_matches() == 2
    assert (counts(), all_moves()) == ((4, 3), before)
