"""Pausing a casual match. It takes the agreement of all who are there, and any player can end it."""

from accounts import presence
from accounts.limits import Limit
from games.matches import deadlines, site_time
from games.matches.draft import Draft
from games.matches.store import NothingToDo
from games.models import Feature, Match, Seat
from games.refusals import Forbidden

REQUESTS = Limit("pauses", 20, 600)
RESUME_SECONDS = 10
"""Added to each running clock after a pause, so that nobody is caught out by somebody else's resuming."""


def ask(*, match_id: str, user_id: int) -> Match:
    """Ask for a pause, or agree to the one that has been asked for."""
    REQUESTS.spend(user_id)

    def edit(draft: Draft) -> None:
        match, seat = draft.match, deadlines.running_seat(draft, user_id)
        if not match.offers(Feature.PAUSE):
            raise Forbidden("Only a casual game with a clock can be paused.")
        if match.is_paused:
            raise NothingToDo
        is_first = not any(other.wants_pause for other in match.seat_list)
        is_repeated, seat.wants_pause = seat.wants_pause, True
        if not any(_must_agree(match, other) for other in match.seat_list):
            draft.forget_pause_requests()
            match.paused_at = draft.now
            draft.update_clocks(None)
            draft.tell("paused", actor=user_id)
        elif is_repeated:
            raise NothingToDo
        elif is_first:
            draft.tell("pause_asked", actor=user_id)

    return deadlines.change(match_id, edit)


def refuse(*, match_id: str, user_id: int) -> Match:
    """Decline a request for a pause, or withdraw one's own. Either ends the request for everybody."""

    def edit(draft: Draft) -> None:
        seat = deadlines.running_seat(draft, user_id)
        if not any(other.wants_pause for other in draft.match.seat_list):
            raise NothingToDo
        draft.tell("pause_withdrawn" if seat.wants_pause else "pause_declined", actor=user_id)
        draft.forget_pause_requests()

    return deadlines.change(match_id, edit)


def resume(*, match_id: str, user_id: int) -> Match:
    def edit(draft: Draft) -> None:
        match = draft.match
        deadlines.running_seat(draft, user_id)
        if match.paused_at is None:
            raise NothingToDo
        draft.now = site_time.now()
        for clock in match.clocks:
            clock.postpone(draft.now - match.paused_at + RESUME_SECONDS)
            clock.order_at = None
        match.paused_at = None
        draft.update_clocks(None)
        draft.tell("resumed", actor=user_id)
        draft.follow_orders()

    return deadlines.change(match_id, edit)


def _must_agree(match: Match, seat: Seat) -> bool:
    """A live match is most often paused for a player who has dropped out, and who cannot agree."""
    if seat.wants_pause or seat.user is None or seat.left:
        return False
    return not match.clock.is_live or presence.is_online(seat.user)
