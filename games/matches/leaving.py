"""Leaving an open table: by choice, after a block, or by being away when it would begin."""

from collections.abc import Callable
from contextlib import suppress

from django.db.models import QuerySet

from accounts import presence
from accounts.models import User
from games.matches import store
from games.matches.draft import Draft
from games.matches.listing import with_seats
from games.matches.store import NothingToDo
from games.models import Ending, Match, Seat, Status, Vacancy
from games.refusals import Conflict, NotSeated


def leave(*, match_id: str, user_id: int, reason: str = "") -> Match:
    """Stand up, decline, or as the host close the table. A match that has just begun is not given up."""

    def edit(draft: Draft) -> None:
        match, seat = draft.match, draft.match.seat_of(user_id)
        if seat is None:
            raise NotSeated("You have no seat in this match.")
        if match.started_at:
            raise Conflict("Too late: the match has already begun.")
        if match.has_ended:
            raise NothingToDo
        give_up_seat(draft, seat, reason)

    return store.change(match_id, edit)


def give_up_seat(draft: Draft, seat: Seat, reason: str = "") -> None:
    """Free a seat at an open table. The table closes if the host leaves, or a challenge is declined.

    A `reason` means that the site does this, and not the player.
    """
    user_id, is_host = seat.user_id, seat.user_id == draft.match.host_id
    kind = "closed" if is_host else "unseated" if reason else "declined" if seat.invited else "stood_up"
    draft.tell(kind, actor=None if reason else user_id, subject=user_id, reason=reason)
    _remove(draft, seat, Vacancy.REMOVED if reason else Vacancy.DECLINED if seat.invited else Vacancy.LEFT)


def vacate(draft: Draft, seat: Seat, how: Vacancy) -> None:
    """A seat that was kept for somebody is held for the host to decide on. Any other is open again."""
    draft.vacate(seat.number)
    if seat.invited or seat.by_invitation:
        held = draft.match.seat_list[seat.number]
        held.vacancy, held.vacated_by = how, seat.user


def separate(*, blocker_id: int, blocked_id: int) -> None:
    """After a block, part the two at each open table. The blocker leaves, unless the blocker is the host."""

    def edit(draft: Draft) -> None:
        match = draft.match
        blocker, blocked = match.seat_of(blocker_id), match.seat_of(blocked_id)
        if match.status != Status.OPEN or not (blocker and blocked):
            raise NothingToDo
        if match.host_id == blocker_id:
            draft.tell("uninvited" if blocked.invited else "unseated", actor=blocker_id, subject=blocked_id)
            _remove(draft, blocked, Vacancy.REMOVED)
        else:
            give_up_seat(draft, blocker)

    for match_id in _open_tables_of(blocker_id).filter(seats__user=blocked_id).values_list("id", flat=True):
        store.change(match_id, edit)


def leave_open_tables(user_id: int, which: Callable[[Match], bool], *, reason: str) -> None:
    """Give up the seats that the user has taken at these tables. Invitations stay."""
    for table in with_seats(_open_tables_of(user_id)):
        if table.playing_seat(user_id) is not None and which(table):
            # It may have begun or lost the user since it was read.
            with suppress(Conflict, NotSeated):
                leave(match_id=table.id, user_id=user_id, reason=reason)


def leave_live_tables(*, user_id: int) -> None:
    """For a user who has just been paired for a live match, and so would miss the start of another."""
    leave_open_tables(user_id, lambda table: table.clock.is_live, reason="paired")


def check_host_is_present(match: Match, joiner: User) -> None:
    """The last seat of a live table cannot be taken while its host is away."""
    if sum(not seat.taken for seat in match.seat_list) > 1:
        return
    for seat in _absent(match, joiner):
        if seat.user_id == match.host_id:
            raise Conflict("%(name)s is away, so the match cannot begin. Try again later.", name=seat.name)


def unseat_absent_players(draft: Draft, asker: User, *, starting: bool = False) -> bool:
    """When a table is full or `starting`, a player who has gone offline loses the seat.

    An invited one must accept again. Returns whether anybody was absent.
    """
    is_ready = starting or all(seat.taken for seat in draft.match.seat_list)
    absent = _absent(draft.match, asker) if is_ready else []
    for seat in absent:
        draft.tell("unseated", subject=seat.user_id, reason="asked_again" if seat.by_invitation else "away")
        if seat.by_invitation:
            seat.invited = True
        else:
            draft.vacate(seat.number)
    return bool(absent)


def _remove(draft: Draft, seat: Seat, how: Vacancy) -> None:
    if seat.user_id == draft.match.host_id or (seat.invited and len(draft.match.seat_list) == 2):
        seat.vacancy, seat.vacated_by = how, seat.user
        draft.abort(Ending.CANCELLED)
    else:
        vacate(draft, seat, how)


def _open_tables_of(user_id: int) -> QuerySet[Match]:
    """Those at which the user has a seat or is invited."""
    return Match.objects.filter(status=Status.OPEN, seats__user=user_id, seats__active=True)


def _absent(match: Match, asker: User) -> list[Seat]:
    """The seats whose players would miss the start of a live match."""
    seated = (seat for seat in match.seat_list if seat.taken and seat.user_id != asker.pk)
    return [
        seat for seat in seated if match.clock.is_live and seat.user and not presence.is_online(seat.user)
    ]
