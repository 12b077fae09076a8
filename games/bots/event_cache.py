"""The events that bots are told, kept as JSON for the matches in which this process last asked a bot.

Stored moves never change, so an entry can only lack the latest ones. Those are read when it is next used.
"""

import threading
from collections import OrderedDict
from collections.abc import Iterable, Sequence
from typing import NamedTuple

import orjson

from games.catalogue import BOT_MEMORY
from games.models import Match
from games.rules import Event
from games.storage.moves import events_of

MAX_MATCHES = 500


class History(NamedTuple):
    version: int
    moves: tuple[bytes | dict[int | None, bytes], ...]
    """The events of the latest moves. One with a secret has them by witness, and for the others at `None`."""


_histories: OrderedDict[str, History] = OrderedDict()
_lock = threading.Lock()


def seen_by(match: Match, seat: int) -> bytes:
    """A JSON list of what the seat saw of the match's latest `BOT_MEMORY` moves."""
    history, oldest = _histories.get(match.id), max(0, match.version - BOT_MEMORY)
    if history is None or not oldest <= history.version <= match.version:
        history = History(oldest, ())
    if history.version < match.version:
        history = _extended(history, events_of(match, history.version, match.version))
    with _lock:
        _histories[match.id] = history
        _histories.move_to_end(match.id)
        if len(_histories) > MAX_MATCHES:
            _histories.popitem(last=False)
    seen = [move if isinstance(move, bytes) else move.get(seat, move[None]) for move in history.moves]
    return b"[%b]" % b",".join(filter(None, seen))


def note_stored(match: Match, happened: Sequence[tuple[int, list[Event]]]) -> None:
    """Saves reading back the moves that this process has just committed."""
    if match.id not in _histories:
        return
    with _lock:
        if match.has_ended:
            _histories.pop(match.id, None)
        elif happened and (history := _histories.get(match.id)) and happened[0][0] == history.version + 1:
            _histories[match.id] = _extended(history, happened)


def _extended(history: History, happened: Sequence[tuple[int, list[Event]]]) -> History:
    moves = history.moves + tuple(_encode_move(events) for _, events in happened)
    return History(history.version + len(happened), moves[-BOT_MEMORY:])


def _encode_move(events: Sequence[Event]) -> bytes | dict[int | None, bytes]:
    witnesses = {seat for event in events if event.secret for seat in event.witnesses}
    if not witnesses:
        return _encode_for(None, events)
    return {seat: _encode_for(seat, events) for seat in (None, *witnesses)}


def _encode_for(seat: int | None, events: Iterable[Event]) -> bytes:
    return orjson.dumps([event.seen_by(seat) for event in events])[1:-1]
