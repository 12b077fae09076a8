"""The moves of the site's own bots, which are called house bots."""

import logging

from games.bots import process_pool
from games.bots.decisions import choose_move, observe
from games.leases import check_attempt, lease
from games.matches import match_cache, store
from games.matches.actions import make_bot_move
from games.matches.announcements import call_bot
from games.models import Match, Status
from games.refusals import Stale
from games.rules import IllegalMove, UnreadableMove

log = logging.getLogger(__name__)


def take_turn(*, match_id: str, revision: int) -> None:
    """Make one move for a bot. If the match has changed since the call, that change has called again."""
    if not _is_current(match_id, revision):
        return
    match = store.load(match_id)
    ready = match.rules.ready_seats(match.state) if match.status == Status.RUNNING else ()
    seat = next((seat for seat in ready if match.seat_list[seat].level), None)
    if seat is None:
        return
    # The lease names the decision, not the revision, because other seats may move while the bot thinks.
    with lease(f"bot:{match.id}:{seat}:{match.clocks[seat].since}") as attempt:
        # The last holder may have finished between the read and the lease.
        if not attempt or (_is_current(match.id, match.revision) and _decide_and_move(match, seat, attempt)):
            return
    # Calls that came while the lease was held did nothing, so one of them is made again.
    latest = store.load(match.id)
    if latest.bot_called is not None and latest.revision != match.revision:
        call_bot(latest.id, latest.revision)


def _is_current(match_id: str, revision: int) -> bool:
    return Match.objects.filter(pk=match_id, revision=revision, bot_called__isnull=False).exists()


def _decide_and_move(match: Match, seat: int, attempt: int) -> bool:
    """Returns whether a move was stored."""
    match_cache.put(match)
    observation, level = observe(match, seat), match.seat_list[seat].level
    default = match.rules.write_move(match.rules.default_move(match.state, seat))
    try:
        check_attempt(attempt)
        text = choose_move(match, level, observation, process_pool.BOTS)
    except process_pool.Busy:
        return False  # The server is stopping. The sweep will call the bot again.
    except Exception:
        log.exception("The %s bot failed in match %s; it plays the default move.", level, match.id)
        text = default
    try:
        try:
            make_bot_move(match_id=match.id, seat=seat, text=text, version=match.version)
        except (IllegalMove, UnreadableMove):
            if not _is_current(match.id, match.revision):
                return False
            log.error("The %s bot chose an illegal move in match %s; it plays the default.", level, match.id)
            make_bot_move(match_id=match.id, seat=seat, text=default, version=match.version)
    except Stale:
        return False
    return True
