"""A player's matches, as a profile lists them."""

from collections import defaultdict
from typing import NamedTuple

from django.db.models import QuerySet
from django.utils.translation import gettext

from accounts.models import User
from games.catalogue import GAMES
from games.models import Match, Seat, Status
from ladder.totals import has_won

PAGE_SIZE = 10
MOST_RUNNING = 5
_SHOWN = (
    *("level", "place", "rating_change", "user__username"),
    *(f"match__{name}" for name in ("game", "options", "ladder", "annulled", "ended_at")),
)


class Outing(NamedTuple):
    seat: Seat
    table: list[Seat]

    @property
    def match(self) -> Match:
        return self.seat.match

    @property
    def title(self) -> str:
        game = GAMES[self.match.game]
        like = (one for one in game.ladders if game.rules.check_options(one.options) == self.match.options)
        return gettext(next(like, game).title)

    @property
    def others(self) -> list[Seat]:
        others = [seat for seat in self.table if seat is not self.seat]
        return sorted(others, key=lambda seat: seat.place or 0)

    @property
    def outcome(self) -> str:
        if has_won(self.seat, self.table):
            return "won"
        return "drawn" if self.seat.place == 1 else "lost" if len(self.table) == 2 else "placed"


class Page(NamedTuple):
    outings: list[Outing]
    older: int | None
    """The `before` of the next page."""


def finished(user: User, before: int | None = None) -> Page:
    seats = user.seats.filter(place__isnull=False).order_by("-id")
    if before:
        seats = seats.filter(id__lt=before)
    outings = _outings(user, seats[: PAGE_SIZE + 1])
    older = outings[PAGE_SIZE - 1].seat.pk if len(outings) > PAGE_SIZE else None
    return Page([outing for outing in outings[:PAGE_SIZE] if outing.match.game in GAMES], older)


def watchable(user: User) -> list[Outing]:
    """Running matches that anybody may know of and look at."""
    public = {"match__status": Status.RUNNING, "match__listed": True, "match__spectators": True}
    seats = user.seats.filter(active=True, left="", **public).order_by("-match__started_at")
    return _outings(user, seats[:MOST_RUNNING])


def _outings(user: User, own_seats: QuerySet[Seat]) -> list[Outing]:
    """The latest first, in one query."""
    seats = Seat.objects.filter(match__in=own_seats.values("match")).select_related("match", "user")
    tables: dict[str, list[Seat]] = defaultdict(list)
    for seat in seats.only(*_SHOWN):
        tables[seat.match_id].append(seat)
    outings = [Outing(seat, table) for table in tables.values() for seat in table if seat.user_id == user.pk]
    return sorted(outings, key=lambda outing: -outing.seat.pk)
