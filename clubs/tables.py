"""Tables for a club's members only. They are unlisted matches whose source is the club."""

from collections.abc import Collection
from contextlib import suppress
from typing import Any

from django.db import transaction
from django.db.models import Exists, OuterRef, Q, QuerySet
from django.utils.translation import gettext

from accounts.models import User
from accounts.presence import online_since
from accounts.relations import kept_apart_from
from clubs import roles, store
from clubs.models import Club, Membership
from games.core.clocks import DAY
from games.matches import leaving, seating
from games.matches.listing import defer_positions, with_seats, without_players
from games.models import Match, Seat, Status
from games.refusals import Conflict, Forbidden, NotSeated

SOURCE = "club"
ARRIVALS = ("invited", "joined", "started")
"""The table events in which somebody gets a seat. Whoever takes the last one starts the match."""
SHOWN = 30


@transaction.atomic
def open_table(*, club_id: str, host: User, **settings: Any) -> Match:
    """`settings` are those of `seating.open_table`."""
    # Opening a table writes to the host's row, and a user is locked before a club.
    store.lock_account(host)
    club = store.lock(club_id)
    check_members(club.id, [host], asker_id=host.pk)
    match = seating.open_table(host=host, listed=False, source=SOURCE, source_id=club.id, **settings)
    store.announce(club.id)
    return match


def check_members(club_id: str, users: Collection[User], *, asker_id: int | None, lock: bool = False) -> None:
    """With `lock`, their removal waits for the commit, and so finds the seats that they have just taken."""
    found = Membership.objects.filter(club=club_id, user__in=users, role__in=roles.MEMBER_ROLES)
    members = set((found.select_for_update() if lock else found).values_list("user", flat=True))
    for user in users:
        if user.pk in members:
            continue
        club = str(store.load(club_id))
        if user.pk == asker_id:
            raise Forbidden("This table is for members of “%(club)s”. Join the club first.", club=club)
        raise Forbidden(
            "This table is for members of “%(club)s”, and %(name)s is not one.", club=club, name=user.username
        )


def members_only_sentence() -> str:
    return gettext("Only the members of its club can join.")


def tables_for(club: Club, viewer_id: int | None) -> list[Match]:
    """The viewer's own, those with a free seat and a host at hand, and running ones that may be watched."""
    if not roles.is_member(club.id, viewer_id):
        raise Forbidden("Only members can see a club’s tables.")
    seats = Seat.objects.filter(match=OuterRef("pk"))
    host_available = Q(host__seen_at__gte=online_since()) | Q(clock_move__gte=DAY)
    joinable = Q(host_available, Exists(seats.filter(user=None, level="", vacancy="")), status=Status.OPEN)
    shown = joinable | Q(status=Status.RUNNING, spectators=True) | Exists(seats.filter(user=viewer_id))
    matches = _tables_of(club.id, Status.OPEN, Status.RUNNING).filter(shown)
    matches = without_players(defer_positions(matches), kept_apart_from(viewer_id))
    return with_seats(matches.order_by("status", "-created_at")[:SHOWN])


def unseat(club_id: str, user_id: int) -> None:
    """A former member loses their seats and invitations at open tables. Running matches go on."""
    for match_id in _tables_of(club_id, Status.OPEN).filter(seats__user=user_id).values_list("id", flat=True):
        _leave(match_id, user_id, "left_club")


def close_all(club_id: str) -> None:
    for match_id, host_id in _tables_of(club_id, Status.OPEN).values_list("id", "host"):
        _leave(match_id, host_id, "club_deleted")


def _tables_of(club_id: str, *statuses: Status) -> QuerySet[Match]:
    return Match.objects.filter(status__in=statuses, source=SOURCE, source_id=club_id)


def _leave(match_id: str, user_id: int, reason: str) -> None:
    # It may have begun or lost the user since it was read.
    with suppress(Conflict, NotSeated):
        leaving.leave(match_id=match_id, user_id=user_id, reason=reason)
