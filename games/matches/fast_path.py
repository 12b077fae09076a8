"""The hand-written SQL of the move path. Every write is on condition that the match is as it was read."""

from collections.abc import Sequence
from typing import Any
from weakref import WeakKeyDictionary

import orjson
import psycopg
from django.db import connection, transaction

from games.matches.draft import Draft, MoveRow
from games.models import Match

PLAY = ("position", "seat_clocks", "salts", "version", "revision", "deadline", "bot_called")
"""The columns of a match that an ordinary move changes."""

_SELECT = (
    f"SELECT {', '.join(PLAY)} FROM games_match "
    "WHERE id = %s AND status = 'running' AND revision - version = %s"
)
_UPDATE = (
    f"UPDATE games_match SET {', '.join(f'{name} = %s' for name in PLAY)} WHERE id = %s AND revision = %s"
)
_MOVE = ", ".join(MoveRow._fields)
_INSERT = f"INSERT INTO games_move ({_MOVE}, match_id)"
# A locked match is passed over: waiting for it would hold up the others, and could deadlock.
_STORE_MANY = f"""
    WITH free AS MATERIALIZED (
        SELECT id FROM games_match WHERE id = ANY(string_to_array(%(ids)s, ' ')) FOR NO KEY UPDATE SKIP LOCKED
    ), saved AS (
        UPDATE games_match SET {", ".join(f"{name} = given.{name}" for name in PLAY)}
        FROM json_to_recordset(%(rows)s::json) AS given(
            id text, read_revision int, position text, seat_clocks text, salts text, version int,
            revision int, deadline float8, bot_called float8, number int, seat int, text text, outcomes text,
            salt text, events text, by_default bool, played_at timestamptz
        )
        WHERE games_match.id = ANY(ARRAY(SELECT id FROM free))
            AND games_match.id = given.id AND games_match.revision = given.read_revision
        RETURNING {_MOVE}, given.id
    )
    {_INSERT} SELECT * FROM saved RETURNING match_id
"""
_direct: WeakKeyDictionary[psycopg.Connection, bool] = WeakKeyDictionary()


def read_play(known: Match) -> dict[str, Any] | None:
    """The `PLAY` columns as they are now, if only moves have happened since the match was `known`."""
    with connection.cursor() as cursor:
        cursor.execute(_SELECT, [known.id, known.revision - known.version])
        row = cursor.fetchone()
    return dict(zip(PLAY, row, strict=True)) if row else None


def play_of(match: Match) -> dict[str, Any]:
    match.seat_clocks = orjson.dumps(match.clocks).decode()
    return {name: getattr(match, name) for name in PLAY}


def store_ordinary_moves(drafts: Sequence[Draft]) -> set[str]:
    """One move each of different matches, in one commit. Gives the ids of those that were stored."""
    if connection.vendor != "postgresql":
        with transaction.atomic():
            return {draft.match.id for draft in drafts if store_moves(draft)}
    rows = [
        {"id": d.match.id, "read_revision": d.stored.revision, **play_of(d.match), **d.moves[0]._asdict()}
        for d in drafts
    ]
    values = {"ids": " ".join(draft.match.id for draft in drafts), "rows": orjson.dumps(rows).decode()}
    connection.ensure_connection()
    # Django's cursors quote values into the text, which PostgreSQL then has to plan anew each time.
    with connection.wrap_database_errors, psycopg.Cursor(connection.connection) as cursor:
        cursor.execute(_STORE_MANY, values, prepare=_is_direct(connection.connection))
        return {match_id for (match_id,) in cursor.fetchall()}


def _is_direct(database: psycopg.Connection) -> bool:
    """Behind a pooler such as PgBouncer, the next transaction may not find a prepared statement.

    A pooler greets its client with a process id of its own making. Each connection is asked once.
    """
    if database not in _direct:
        serving = database.execute("SELECT pg_backend_pid()").fetchone()
        _direct[database] = serving == (database.info.backend_pid,)
    return _direct[database]


def store_moves(draft: Draft) -> bool:
    """Within a transaction, store a draft that changes nothing but the play."""
    with connection.cursor() as cursor:
        cursor.execute(_UPDATE, [*play_of(draft.match).values(), draft.match.id, draft.stored.revision])
        if not cursor.rowcount:
            return False
    insert_moves(draft)
    return True


def insert_moves(draft: Draft) -> None:
    statement = f"{_INSERT} VALUES ({'%s, ' * len(MoveRow._fields)}%s)"
    with connection.cursor() as cursor:
        for move in draft.moves:
            played_at = connection.ops.adapt_datetimefield_value(move.played_at)
            cursor.execute(statement, [*move[:-1], played_at, draft.match.id])
