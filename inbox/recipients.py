"""Who is told of a table event."""

from accounts.models import User
from accounts.relations import ignoring
from games.matches.table_events import TableEvent
from games.models import Leaving, Match, Seat
from inbox.models import Kind

_REQUESTS = (Kind.INVITED, Kind.UNINVITED, Kind.JOINED, Kind.PAUSE_ASKED, Kind.PAUSE_WITHDRAWN)
"""Another player can cause these at will, so a mute or a block silences them."""


def recipients_of(event: TableEvent, match: Match, before: Match) -> list[User]:
    # The seats as they were come last, so that they also cover somebody who has just lost theirs.
    seats = {seat.user: seat for seat in (*match.seat_list, *before.seat_list) if seat.user}
    told = [user for user, seat in seats.items() if user.pk != event.actor and _concerns(event, match, seat)]
    if told and event.actor and event.kind in (*_REQUESTS, Kind.CLOSED):
        deaf = ignoring(event.actor)
        # A player who has taken a seat must hear that the table is gone, whoever closed it.
        return [
            user for user in told if user.pk not in deaf or (event.kind == Kind.CLOSED and seats[user].taken)
        ]
    return told


def _concerns(event: TableEvent, match: Match, seat: Seat) -> bool:
    is_subject = seat.user_id == event.subject
    match event.kind:
        case Kind.INVITED | Kind.UNINVITED:
            return is_subject
        case Kind.JOINED:
            return seat.user_id == match.host_id
        case Kind.DECLINED | Kind.STOOD_UP | Kind.UNSEATED:
            return is_subject or seat.taken
        case Kind.STARTED:
            # A live match calls its players with a dialog, and is aborted if they do not come.
            return not match.clock.is_live and match.seat_of(seat.user_id) is not None
        case Kind.CLOSED | Kind.ANNULLED | Kind.REINSTATED:
            return True
        case Kind.ENDED:
            return seat.left != Leaving.RESIGNED or bool(match.ladder)
        case _:
            return is_subject or not seat.left
