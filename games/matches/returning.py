"""In a casual match, a player who lost their seat to timeouts can take it back from the bot."""

from games.matches import deadlines
from games.matches.draft import Draft
from games.matches.store import NothingToDo
from games.models import MAX_RETURNS, Feature, Leaving, Match, Status
from games.refusals import Conflict, Forbidden, NotSeated


def take_seat_back(*, match_id: str, user_id: int) -> Match:
    def edit(draft: Draft) -> None:
        deadlines.check(draft)
        match, seat = draft.match, draft.match.seat_of(user_id)
        if seat is None:
            raise NotSeated("You have no seat in this match.")
        if match.status != Status.RUNNING:
            raise Conflict("This match is not being played.")
        if not seat.left:
            raise NothingToDo
        if not match.offers(Feature.RETURN):
            raise Forbidden("A seat can be taken back only in a casual game.")
        if seat.left != Leaving.TIMEOUT:
            raise Forbidden("You resigned, so you cannot take the seat back.")
        if not match.may_return(seat):
            raise Forbidden("A seat can be taken back at most %(limit)d times.", limit=MAX_RETURNS)
        *earlier, last = match.absences_of(seat)
        seat.absences = [*earlier, {**last, "until": match.version}]
        seat.left, seat.left_at, seat.level = "", None, ""
        match.clocks[seat.number].start_afresh(draft.now)
        draft.update_clocks(None)
        draft.tell("returned", actor=user_id)
        draft.follow_orders()

    return deadlines.change(match_id, edit)
