"""A shortcut for plain moves: those that change only `MOVE_COLUMNS`, and so do not end the match.

It judges a move on this process's cached copy of the match and stores it with hand-written SQL. It never
refuses anything: whatever it cannot store, the caller hands to `store.change`, which leaves the same rows.
"""

from collections.abc import Sequence
from typing import Any, NamedTuple
from weakref import WeakKeyDictionary

import orjson
import psycopg
from django.db import connection, transaction

from games.matches import match_cache, store
from games.matches.draft import MOVE_COLUMNS, Draft, copy_row
from games.models import Match
from games.storage.moves import MoveRow

# Every other change raises `revision` by more than `version`, so this finds no row after one.
_SELECT = (
    f"SELECT {', '.join(MOVE_COLUMNS)} FROM games_match "
    "WHERE id = %s AND status = 'running' AND revision - version = %s"
)
_UPDATE = (
    f"UPDATE games_match SET {', '.join(f'{name} = %s' for name in MOVE_COLUMNS)} "
    "WHERE id = %s AND revision = %s"
)
_MOVE_FIELDS = ", ".join(MoveRow._fields)
_INSERT = f"INSERT INTO games_move ({_MOVE_FIELDS}, match_id)"
_INSERT_ONE = f"{_INSERT} VALUES ({'%s, ' * len(MoveRow._fields)}%s)"
# A locked match is skipped, because waiting for it would hold up the others and could deadlock.
_STORE_BATCH = f"""
    WITH free AS MATERIALIZED (
        SELECT id FROM games_match WHERE id = ANY(string_to_array(%(ids)s, ' ')) FOR NO KEY UPDATE SKIP LOCKED
    ), saved AS (
        UPDATE games_match SET {", ".join(f"{name} = given.{name}" for name in MOVE_COLUMNS)}
        FROM json_to_recordset(%(rows)s::json) AS given(
            id text, read_revision int, position text, seat_clocks text, salts text, version int,
            revision int, deadline float8, bot_called float8, number int, seat int, text text, outcomes text,
            salt text, events text, by_default bool, played_at timestamptz
        )
        WHERE games_match.id = ANY(ARRAY(SELECT id FROM free))
            AND games_match.id = given.id AND games_match.revision = given.read_revision
        RETURNING {_MOVE_FIELDS}, given.id
    )
    {_INSERT} SELECT * FROM saved RETURNING match_id
"""
_direct_connections: WeakKeyDictionary[psycopg.Connection, bool] = WeakKeyDictionary()


class PendingMove(NamedTuple):
    match_id: str
    edit: store.Edit
    version: int
    """The version that the player saw. An older cached copy is brought up to date first."""


def try_moves(moves: Sequence[PendingMove]) -> list[Match | None]:
    """Store the plain ones in one commit. Returns each one's new match, or `None` if it was not stored."""
    drafts: dict[str, tuple[int, Draft]] = {}
    for index, move in enumerate(moves):
        if move.match_id not in drafts and (draft := _plain_draft(move)):
            drafts[move.match_id] = index, draft
    stored = _write([draft for _, draft in drafts.values()]) if drafts else set()
    results: list[Match | None] = [None] * len(moves)
    for match_id, (index, draft) in drafts.items():
        if match_id in stored:
            store.announce_on_commit(draft)
            results[index] = draft.match
    return results


def _plain_draft(move: PendingMove) -> Draft | None:
    match = match_cache.get(move.match_id)
    if match and match.version < move.version:
        match = with_latest_moves(match)
    if match is None:
        return None
    draft = Draft(match)
    try:
        move.edit(draft)
    except Exception:
        # The cached copy may be stale, so the move is retried against the database. An error there fails
        # only this move, not its batch.
        return None
    return draft if len(draft.moves) == 1 and draft.changes_only_move_columns() else None


def with_latest_moves(cached: Match) -> Match | None:
    """Another process has moved since. If that is all that happened, reading one row is enough."""
    with connection.cursor() as cursor:
        cursor.execute(_SELECT, [cached.id, cached.revision - cached.version])
        row = cursor.fetchone()
    if row is None:
        return None
    match = copy_row(cached)
    vars(match).update(zip(MOVE_COLUMNS, row, strict=True))
    for cached_property in ("state", "clocks"):
        vars(match).pop(cached_property, None)
    return match


def _write(drafts: Sequence[Draft]) -> set[str]:
    """Returns the ids of the matches that still had the revision of their draft, and so were written."""
    if connection.vendor == "postgresql":
        return _write_in_one_statement(drafts)
    with transaction.atomic(), connection.cursor() as cursor:
        written = set()
        for draft in drafts:
            match, move = draft.match, draft.moves[0]
            cursor.execute(_UPDATE, [*_move_columns(draft).values(), match.id, draft.stored.revision])
            if cursor.rowcount:
                played_at = connection.ops.adapt_datetimefield_value(move.played_at)
                cursor.execute(_INSERT_ONE, [*move[:-1], played_at, match.id])
                written.add(match.id)
        return written


def _write_in_one_statement(drafts: Sequence[Draft]) -> set[str]:
    rows = [
        {"id": d.match.id, "read_revision": d.stored.revision, **_move_columns(d), **d.moves[0]._asdict()}
        for d in drafts
    ]
    values = {"ids": " ".join(draft.match.id for draft in drafts), "rows": orjson.dumps(rows).decode()}
    connection.ensure_connection()
    # Django's cursors put the values into the SQL text, which PostgreSQL would have to plan anew each time.
    with connection.wrap_database_errors, psycopg.Cursor(connection.connection) as cursor:
        cursor.execute(_STORE_BATCH, values, prepare=_is_direct(connection.connection))
        return {match_id for (match_id,) in cursor.fetchall()}


def _move_columns(draft: Draft) -> dict[str, Any]:
    draft.pack_clocks()
    return {name: getattr(draft.match, name) for name in MOVE_COLUMNS}


def _is_direct(database: psycopg.Connection) -> bool:
    """Behind a pooler such as PgBouncer, the next transaction may not find a prepared statement.

    A pooler gives itself away by reporting a made-up process id. Each connection is checked once.
    """
    if database not in _direct_connections:
        server_pid = database.execute("SELECT pg_backend_pid()").fetchone()
        _direct_connections[database] = server_pid == (database.info.backend_pid,)
    return _direct_connections[database]
