"""Every change to a match goes through `change`: worked out in memory, stored, and only then announced.

The write succeeds only if the row still has the revision that was read. That gives what a row lock gives,
with no read at all when this process made the last change too.
"""

import threading
from collections import OrderedDict
from collections.abc import Callable
from typing import Any

import orjson
import psycopg
from django.db import connection, transaction

from games import signals
from games.announcements import announce
from games.draft import Draft, MoveRow, twin_of
from games.models import ID_LENGTH, Match, Seat, Status
from games.refusals import NotFound
from games.rules import Refusal

REMEMBERED_MATCHES = 3000

_PLAY = ("position", "seat_clocks", "salts", "version", "revision", "deadline", "bot_called")
_TABLE = (
    *("status", "ending", "annulled", "rematch", "started_at", "ended_at"),
    *("first", "start_position", "rules_version"),
)
_UPDATE = (
    f"UPDATE games_match SET {', '.join(f'{name} = %s' for name in _PLAY)} WHERE id = %s AND revision = %s"
)
_SELECT = (
    f"SELECT {', '.join(_PLAY)} FROM games_match "
    "WHERE id = %s AND status = 'running' AND revision - version = %s"
)
_INSERT = f"INSERT INTO games_move ({', '.join(MoveRow._fields)}, match_id)"
_ROW = ", ".join(["%s"] * len(MoveRow._fields))
_UPDATE_AND_INSERT = f"WITH saved AS ({_UPDATE} RETURNING id) {_INSERT} SELECT {_ROW}, id FROM saved"

_remembered: OrderedDict[str, Match] = OrderedDict()
_lock = threading.Lock()


class NothingToDo(Refusal):
    """Raised by an edit that finds its work done; `change` then gives the match as it is."""

    def __init__(self) -> None:
        super().__init__("")


def load(match_id: str) -> Match:
    match_id = match_id.strip().lower()
    plausible = len(match_id) == ID_LENGTH and match_id.isalnum()
    match = Match.objects.filter(pk=match_id).first() if plausible else None
    if match is None:
        raise NotFound("There is no such match.")
    _ = match.seat_list
    return match


def change(match_id: str, edit: Callable[[Draft], None], *, known_version: int | None = None) -> Match:
    """Apply an edit, which may be called again if someone else changes the match first.

    With `known_version`, this process's copy of the match is tried first, brought up to that version.
    """
    if known_version is not None and (remembered := _recall(match_id, known_version)):
        draft = Draft(remembered)
        try:
            edit(draft)
        except Refusal:
            pass  # Only the stored match may refuse.
        else:
            if _save(draft):
                return draft.match
    while True:
        draft = Draft(load(match_id))
        try:
            edit(draft)
        except NothingToDo:
            return draft.stored
        if _save(draft):
            return draft.match


def remember(match: Match) -> None:
    """Keep a committed state at hand for the next move. It may be outdated: a write would notice."""
    with _lock:
        _remembered.pop(match.id, None)
        if match.status == Status.RUNNING:
            _remembered[match.id] = match
            if len(_remembered) > REMEMBERED_MATCHES:
                _remembered.popitem(last=False)


def _recall(match_id: str, version: int) -> Match | None:
    remembered = _remembered.get(match_id)
    if remembered is None or remembered.version >= version:
        return remembered
    # Another process has moved since. If that is all that happened, the seats need not be read again.
    with connection.cursor() as cursor:
        cursor.execute(_SELECT, [match_id, remembered.revision - remembered.version])
        row = cursor.fetchone()
    if row is None:
        return None
    current = twin_of(remembered)
    current.__dict__.update(zip(_PLAY, row, strict=True))
    for outdated in ("state", "clocks"):
        current.__dict__.pop(outdated, None)
    return current


def _save(draft: Draft) -> bool:
    match = draft.match
    match.seat_clocks = orjson.dumps(match.clocks).decode()
    values = [*(getattr(match, name) for name in _PLAY), match.id, draft.stored.revision]
    if draft.only_moves and len(draft.moves) == 1 and connection.vendor == "postgresql":
        connection.ensure_connection()
        # Django's cursors quote values into the text, which PostgreSQL then has to plan anew each time.
        with connection.wrap_database_errors, psycopg.Cursor(connection.connection) as cursor:
            saved = bool(cursor.execute(_UPDATE_AND_INSERT, [*values, *draft.moves[0]]).rowcount)
    else:
        with transaction.atomic():
            saved = _save_in_steps(draft, values)
    if saved:
        transaction.on_commit(lambda: _after_commit(draft), robust=True)
    return saved


def _save_in_steps(draft: Draft, values: list[Any]) -> bool:
    match, stored = draft.match, draft.stored
    with connection.cursor() as cursor:
        if draft.only_moves:
            cursor.execute(_UPDATE, values)
            changed = cursor.rowcount
        else:
            fields = {name: getattr(match, name) for name in (*_PLAY, *_TABLE)}
            changed = Match.objects.filter(pk=match.id, revision=stored.revision).update(**fields)
        if not changed:
            return False
        for move in draft.moves:
            played_at = connection.ops.adapt_datetimefield_value(move.played_at)
            cursor.execute(f"{_INSERT} VALUES ({_ROW}, %s)", [*move[:-1], played_at, match.id])
    if draft.only_moves:
        return True
    if match.started_at and not stored.started_at:
        signals.match_started.send(Match, match=match)
    if match.started_at and match.has_ended and not stored.has_ended:
        signals.match_ended.send(Match, match=match)
    if match.annulled and not stored.annulled:
        signals.match_annulled.send(Match, match=match)
    if stored.status == Status.OPEN:
        Seat.objects.filter(match=match.id).delete()
        for seat in match.seat_list:
            seat.pk = None
        Seat.objects.bulk_create(match.seat_list)
    else:
        for seat in match.seat_list:
            seat.save()
    return True


def _after_commit(draft: Draft) -> None:
    remember(draft.match)
    announce(draft)
