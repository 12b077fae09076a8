"""Deadlines: what happens when one passes, and that nothing a player does slips in after it."""

from collections.abc import Callable

from games.matches import site_time, store
from games.matches.draft import Draft
from games.matches.store import NothingToDo
from games.models import Ending, Leaving, Match

GRACE_SECONDS = 1
"""A move sent just in time still has to reach the site."""


class Overdue(Exception):
    """Raised by an edit that finds a deadline which should have been enforced by now."""


def enforce(*, match_id: str) -> Match:
    """Deal with every seat that is out of time, each in a change of its own."""
    known_up = site_time.last_known_up()

    def edit(draft: Draft) -> None:
        match = draft.match
        if not _has_passed(match.deadline, known_up):
            raise NothingToDo
        late = [number for number, clock in enumerate(match.clocks) if clock.deadline == match.deadline]
        if late:
            _time_out(draft, late)
        else:
            draft.abort(Ending.EXPIRED)

    match = store.change(match_id, edit)
    while _has_passed(match.deadline, known_up):
        match = store.change(match_id, edit)
    return match


def check(draft: Draft) -> None:
    """Begin a player's edit with this, and store it with `change`."""
    deadline = draft.match.deadline
    # The database is asked only about what looks late, so an ordinary move costs no read.
    if _has_passed(deadline, draft.now - GRACE_SECONDS) and _has_passed(deadline, site_time.last_known_up()):
        raise Overdue


def change(match_id: str, edit: Callable[[Draft], None], known_version: int | None = None) -> Match:
    """As `store.change`, but what the sweep should already have done is done first."""
    while True:
        try:
            return store.change(match_id, edit, known_version)
        except Overdue:
            enforce(match_id=match_id)


def _has_passed(deadline: float | None, moment: float) -> bool:
    return deadline is not None and deadline <= moment


def _time_out(draft: Draft, late: list[int]) -> None:
    seat = late[0]
    clock = draft.match.clocks[seat]
    if not clock.moved:
        for number in late:
            draft.seats()[number].left = Leaving.TIMEOUT
        draft.abort(Ending.NO_SHOW)
        return
    clock.strike()
    if clock.has_forfeited:
        draft.leave(seat, Leaving.TIMEOUT)
        return
    rules, answering = draft.match.rules, clock.answering
    while draft.match.clocks[seat].to_act and draft.match.clocks[seat].answering == answering:
        draft.play(seat, rules.default_move(draft.match.state, seat), out_of_time=True)
