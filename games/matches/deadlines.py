"""What happens when a deadline passes. A player's action that arrives after it comes second."""

from games.matches import site_time, store
from games.matches.draft import Draft
from games.matches.store import NothingToDo
from games.models import Ending, Leaving, Match, NoShow, Seat, Status
from games.refusals import Conflict, NotSeated

GRACE_SECONDS = 1
"""A move sent just in time still has to reach the site."""


class Overdue(Exception):
    """Raised by an edit that finds a deadline which should have been enforced by now."""


def enforce(*, match_id: str) -> Match:
    """Deal with standing orders that are due and seats that are out of time, a change at a time."""
    known_up = site_time.last_known_up()

    def edit(draft: Draft) -> None:
        match = draft.match
        if not _has_passed(match.deadline, known_up):
            raise NothingToDo
        late = [number for number, clock in enumerate(match.clocks) if clock.deadline == match.deadline]
        if match.is_paused:
            draft.abort(Ending.EXPIRED)
        elif any(clock.order_at == match.deadline for clock in match.clocks):
            draft.now = max(draft.now, known_up)
        elif late:
            _time_out(draft, late)
        else:
            draft.abort(Ending.EXPIRED)
        draft.follow_orders()

    match = store.change(match_id, edit)
    while _has_passed(match.deadline, known_up):
        match = store.change(match_id, edit)
    return match


def check(draft: Draft) -> None:
    """Raise `Overdue` if a deadline has passed. An edit that starts with this is stored with `change`."""
    draft.match.check_rules_are_known()
    deadline = draft.match.deadline
    # The heartbeat is read only if the deadline looks overdue, so a plain move costs no query.
    if _has_passed(deadline, draft.now - GRACE_SECONDS) and _has_passed(deadline, site_time.last_known_up()):
        raise Overdue


def running_seat(draft: Draft, user_id: int) -> Seat:
    """`check`, and then the seat that the user is playing."""
    check(draft)
    seat = draft.match.seat_of(user_id)
    if seat is None or not seat.player_id:
        raise NotSeated("You have no seat in this match.")
    if draft.match.status != Status.RUNNING:
        raise Conflict("This match is not being played.")
    return seat


def change(match_id: str, edit: store.Edit) -> Match:
    """Like `store.change`, but first enforces a deadline that the sweep has not reached yet."""
    while True:
        try:
            return store.change(match_id, edit)
        except Overdue:
            enforce(match_id=match_id)


def _has_passed(deadline: float | None, moment: float) -> bool:
    return deadline is not None and deadline <= moment


def _handle_no_show(draft: Draft, late: list[int]) -> None:
    match = draft.match
    somebody_stays = any(not seat.left and seat.number not in late for seat in match.seat_list)
    if match.no_show == NoShow.FORFEIT and somebody_stays:
        draft.leave(late[0], Leaving.TIMEOUT)
        return
    for number in late:
        draft.mark_as_left(number, Leaving.TIMEOUT)
    draft.abort(Ending.NO_SHOW)


def _time_out(draft: Draft, late: list[int]) -> None:
    seat = late[0]
    clock = draft.match.clocks[seat]
    if not clock.moved:
        _handle_no_show(draft, late)
        return
    clock.strike()
    if clock.has_forfeited:
        draft.leave(seat, Leaving.TIMEOUT)
        return
    rules, answering = draft.match.rules, clock.answering
    while draft.match.clocks[seat].to_act and draft.match.clocks[seat].answering == answering:
        draft.play(seat, rules.default_move(draft.match.state, seat), out_of_time=True)
