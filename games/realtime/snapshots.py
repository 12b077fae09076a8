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


class Viewer(NamedTuple):
    match_id: str
    user_id: int | None
    since: int
    """They have the events up to this move already."""


class Snapshot(NamedTuple):
    revision: int
    version: int
    frame: str
    hears_spectators: bool
    """Whether the viewer gets the spectators' chat of a rated match, which is for accounts only."""


def read_snapshots(viewers: Collection[Viewer]) -> dict[Viewer, Snapshot | Exception]:
    """Unless the site is down, one viewer's refusal or error is returned, so that it spares the others."""
    by_match: defaultdict[str, list[Viewer]] = defaultdict(list)
    for viewer in viewers:
        by_match[viewer.match_id].append(viewer)
    matches = store.load_many(by_match)
    snapshots: dict[Viewer, Snapshot | Exception] = {}
    for match_id, watching in by_match.items():
        happened, earliest = None, min(viewer.since for viewer in watching)
        for viewer in watching:
            try:
                if (match := matches.get(match_id)) is None:
                    raise NotFound("There is no such match.")
                check_may_watch(match, viewer.user_id)
                if happened is None:
                    happened = recent_events(match, min(LOG_MOVES, match.version - earliest))
                missed = [(number, events) for number, events in happened if number > viewer.since]
                snapshots[viewer] = _snapshot(match, viewer.user_id, missed)
            except OUTAGES:
                raise
            except Exception as error:
                if not isinstance(error, Refusal):
                    log.exception("Could not show match %s.", match_id)
                snapshots[viewer] = error
    return snapshots


def _snapshot(match: Match, user_id: int | None, happened: Happened) -> Snapshot:
    frame = snapshot_frame(match, user_id, happened)
    match_cache.put(match)
    # Only accounts can sit in a rated match, so a player needs no query.
    hears = bool(match.ladder and (match.seat_of(user_id) or chat.has_account(user_id)))
    return Snapshot(match.revision, match.version, frame, hears)
