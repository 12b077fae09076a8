"""Reads the snapshots for many sockets, and each of their matches only once."""

import logging
from collections import defaultdict
from collections.abc import Collection
from typing import NamedTuple

from games import chat
from games.matches import match_cache, store
from games.matches.presentation import LOG_MOVES, Happened, check_may_watch, recent_events, snapshot_frame
from games.models import Match
from games.realtime.database_threads import OUTAGES
from games.refusals import NotFound
from games.rules import Refusal

log = logging.getLogger(__name__)

Viewer = tuple[str, int | None]
"""A match's id and a user's."""


class Snapshot(NamedTuple):
    revision: int
    version: int
    frame: str
    hears_spectators: bool
    """Whether the viewer gets the spectators' chat of a rated match, which is for accounts only."""


def read_snapshots(viewers: Collection[Viewer]) -> dict[Viewer, Snapshot | Exception]:
    """Unless the site is down, one viewer's refusal or error is returned, so that it spares the others."""
    users_by_match: defaultdict[str, list[int | None]] = defaultdict(list)
    for match_id, user_id in viewers:
        users_by_match[match_id].append(user_id)
    matches = store.load_many(users_by_match)
    snapshots: dict[Viewer, Snapshot | Exception] = {}
    for match_id, user_ids in users_by_match.items():
        happened = None
        for user_id in user_ids:
            try:
                if (match := matches.get(match_id)) is None:
                    raise NotFound("There is no such match.")
                check_may_watch(match, user_id)
                happened = recent_events(match, LOG_MOVES) if happened is None else happened
                snapshots[match_id, user_id] = _snapshot(match, user_id, happened)
            except OUTAGES:
                raise
            except Exception as error:
                if not isinstance(error, Refusal):
                    log.exception("Could not show match %s.", match_id)
                snapshots[match_id, user_id] = error
    return snapshots


def _snapshot(match: Match, user_id: int | None, happened: Happened) -> Snapshot:
    frame = snapshot_frame(match, user_id, happened)
    match_cache.put(match)
    # Only accounts can sit in a rated match, so a player needs no query.
    hears = bool(match.ladder and (match.seat_of(user_id) or chat.has_account(user_id)))
    return Snapshot(match.revision, match.version, frame, hears)
