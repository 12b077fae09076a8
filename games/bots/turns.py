"""The moves of the site's own bots, which are called house bots."""

import logging
import time

from django.db import connection

from games.bots import load, process_pool
from games.bots.decisions import choose_move, has_budget, prepare_job
from games.bots.throttle import throttled
from games.leases import check_attempt, lease
from games.matches import fast_path, match_cache, store
from games.matches.actions import make_bot_move
from games.matches.announcements import call_bot
from games.models import Match
from games.refusals import Stale
from games.rules import IllegalMove, UnreadableMove

log = logging.getLogger(__name__)

MOVES_IN_A_ROW, SECONDS_IN_A_ROW = 8, 1
"""After either, a match goes to the back of the queue, so that a busy site's matches take turns."""


def take_turn(*, match_id: str, revision: int) -> None:
    """Move for a match's bots. If the match has changed since the call, that change has called again."""
    if _revision_awaiting_a_bot(match_id) != revision:
        return
    with lease(f"bot:{match_id}") as attempt:
        if not attempt:
            return
        _play_in_a_row(_load(match_id, revision), attempt)
    # The bots' own moves made no call, and calls that came while the lease was held did nothing.
    latest = _revision_awaiting_a_bot(match_id)
    if latest is not None and latest != revision:
        call_bot(match_id, latest)


def _revision_awaiting_a_bot(match_id: str) -> int | None:
    # The ORM would take several times as long to write this query as the database takes to answer it.
    with connection.cursor() as cursor:
        cursor.execute(
            "SELECT revision FROM games_match WHERE id = %s AND bot_called IS NOT NULL", [match_id]
        )
        row = cursor.fetchone()
    return row[0] if row else None


def _load(match_id: str, revision: int) -> Match:
    """The match at this revision or a later one."""
    match = match_cache.get(match_id)
    if match and match.revision >= revision:
        return match
    match = (match and fast_path.with_latest_moves(match)) or store.load(match_id)
    match_cache.put(match)
    return match


def _play_in_a_row(match: Match, attempt: int) -> None:
    stop_at, effort = time.monotonic() + SECONDS_IN_A_ROW, _effort(match)
    # After a worker's death there is one move, so that a second death can be blamed on the same decision.
    for _ in range(MOVES_IN_A_ROW if attempt == 1 else 1):
        ready = match.rules.ready_seats(match.state) if match.bot_called is not None else ()
        seat = next((seat for seat in ready if match.seat_list[seat].level), None)
        if seat is None or not (moved := _decide_and_move(match, seat, attempt, effort)):
            return
        match = moved
        if time.monotonic() > stop_at:
            return


def _effort(match: Match) -> float:
    searches = any(seat.level and has_budget(match, seat.level) for seat in match.seat_list)
    if not searches or match.bot_called is None:
        return load.FULL_EFFORT
    return load.effort_for_turn(match.bot_called)


def _decide_and_move(match: Match, seat: int, attempt: int, effort: float) -> Match | None:
    """Returns the match after the move, if one was stored."""
    level = match.seat_list[seat].level
    job = prepare_job(match, seat, level, effort)
    try:
        check_attempt(attempt)
        text = choose_move(job, process_pool.BOTS)
    except process_pool.Busy:
        return None  # The server is stopping, or cannot start a process. The sweep will call the bot again.
    except Exception:
        log.exception("The %s bot failed in match %s; it plays the default move.", level, match.id)
        text = _default_move(match, seat)
    try:
        return _store(match, seat, text)
    except (IllegalMove, UnreadableMove):
        if _revision_awaiting_a_bot(match.id) != match.revision:
            return None
        log.error("The %s bot chose an illegal move in match %s; it plays the default.", level, match.id)
        return _store(match, seat, _default_move(match, seat))


def _store(match: Match, seat: int, text: str) -> Match | None:
    try:
        with throttled():
            return make_bot_move(match_id=match.id, seat=seat, text=text, version=match.version)
    except Stale:
        return None


def _default_move(match: Match, seat: int) -> str:
    return match.rules.write_move(match.rules.default_move(match.state, seat))
