"""The site's own bots at a table: their moves, and hints for a person who plays them."""

import hmac
import logging
from contextlib import suppress
from random import Random

from accounts.limits import Limit
from games.bots.process_pool import think
from games.catalogue import BOT_MEMORY, GAMES, Observation
from games.matches import store
from games.matches.actions import make_bot_move
from games.matches.presentation import allows_hints, recent_events
from games.models import Match, Status
from games.refusals import Conflict, Forbidden, NotSeated, Stale
from games.rules import IllegalMove, Json, UnreadableMove

log = logging.getLogger(__name__)

THINKING_SECONDS = 30
HINT_LEVEL = "hard"
HINTS = Limit("hints", 60, 60)


def take_turn(*, match_id: str, revision: int) -> None:
    """Make one move for a bot. If the match has changed since the call, that change has called again."""
    if not Match.objects.filter(pk=match_id, revision=revision, bot_called__isnull=False).exists():
        return
    match = store.load(match_id)
    ready = match.rules.ready_seats(match.state) if match.status == Status.RUNNING else ()
    seat = next((seat for seat in ready if match.seat_list[seat].level), None)
    if seat is None:
        return
    observation, level = _observe(match, seat), match.seat_list[seat].level
    default = match.rules.write_move(match.rules.default_move(match.state, seat))
    try:
        text = _choose(match, level, observation)
    except Exception:
        log.exception("The %s bot failed in match %s; it plays the default move.", level, match.id)
        text = default
    with suppress(Stale):
        try:
            make_bot_move(match_id=match.id, seat=seat, text=text, version=match.version)
        except (IllegalMove, UnreadableMove):
            if store.load(match.id).revision != match.revision:
                return
            log.error("The %s bot chose an illegal move in match %s; it plays the default.", level, match.id)
            make_bot_move(match_id=match.id, seat=seat, text=default, version=match.version)


def hint(*, match_id: str, user_id: int) -> Json:
    match = store.load(match_id)
    seat = match.playing_seat(user_id)
    if seat is None:
        raise NotSeated("You have no seat in this match.")
    if not allows_hints(match):
        raise Forbidden("Hints are only for unranked games against bots.")
    if match.status != Status.RUNNING or not match.clocks[seat].to_act:
        raise Conflict("It is not your turn.")
    HINTS.spend(user_id)
    return {"move": _choose(match, HINT_LEVEL, _observe(match, seat)), "version": match.version}


def _observe(match: Match, seat: int) -> Observation:
    history = [events for _, events in recent_events(match, BOT_MEMORY)]
    return Observation.of(match.rules, match.state, seat, history)


def _choose(match: Match, level: str, observation: Observation) -> str:
    # Keyed by the secret, so that nobody can foresee a bot; a one-way step, so that it tells the bot nothing.
    seed = hmac.digest(bytes.fromhex(match.secret), f"bot {match.version}".encode(), "sha256")
    text = think("move", THINKING_SECONDS, GAMES[match.game].bots[level], observation, Random(seed))
    if not isinstance(text, str):
        raise TypeError("A bot must answer with the text of a move.")
    return text
