"""Hints, for a person who plays against the site's own bots."""

from django.utils.translation import gettext

from accounts.limits import Limit
from games import signals
from games.bots import load, process_pool
from games.bots.decisions import has_budget, prepare_job
from games.catalogue import GAMES
from games.core.reasons import reason_text
from games.matches import store
from games.matches.presentation import allows_hints
from games.models import Match, Status
from games.refusals import Conflict, Forbidden, NotSeated
from games.rules import Json

HINTS = Limit("hints", 60, 60)


def give_hint(*, match_id: str, user_id: int) -> Json:
    match = store.load(match_id)
    seat = match.playing_seat(user_id)
    if seat is None:
        raise NotSeated("You have no seat in this match.")
    if not allows_hints(match):
        raise Forbidden("Hints are only for unranked games against bots.")
    if match.status != Status.RUNNING or not match.clocks[seat].to_act:
        raise Conflict("It is not your turn.")
    HINTS.spend(user_id)
    signals.hint_wanted.send(Match, match=match, user_id=user_id)
    game = GAMES[match.game]
    level = game.levels[-1]
    effort = load.effort_for_hint() if has_budget(match, level) else load.FULL_EFFORT
    job = prepare_job(match, seat, level, effort)
    move, reason = process_pool.HINTS.run(job.run_with_reason, game.coach)
    return {"move": move, "reason": reason_text(reason, gettext), "version": match.version}
