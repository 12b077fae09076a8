"""A player's matches, as a profile lists them."""

from typing import NamedTuple

from django.db.models import Prefetch, QuerySet
from django.utils.translation import gettext

from accounts.models import User
from games.catalogue import GAMES
from games.listing import with_seats
from games.models import Match, Seat
from ladder.totals import has_won

PAGE_SIZE = 15
MOST_RUNNING = 5


class Outing(NamedTuple):
    match: Match
    seat: Seat

    @property
    def title(self) -> str:
        game = GAMES[self.match.game]
        like = (one for one in game.ladders if game.rules.check_options(one.options) == self.match.options)
        return gettext(next(like, game).title)

    @property
    def others(self) -> list[Seat]:
        others = [seat for seat in self.match.seat_list if seat.number != self.seat.number]
        return sorted(others, key=lambda seat: seat.place or 0)

    @property
    def outcome(self) -> str:
        if has_won(self.seat, self.match.seat_list):
            return "won"
        return "drawn" if self.seat.place == 1 else "lost" if len(self.match.seat_list) == 2 else "placed"


class Page(NamedTuple):
    outings: list[Outing]
    older: int | None
    """The `before` of the next page."""


def finished(user: User, before: int | None = None) -> Page:
    seats = user.seats.filter(place__isnull=False).order_by("-id")
    if before:
        seats = seats.filter(id__lt=before)
    outings = _outings(seats[: PAGE_SIZE + 1])
    more = len(outings) > PAGE_SIZE
    shown = [outing for outing in outings[:PAGE_SIZE] if outing.match.game in GAMES]
    return Page(shown, outings[PAGE_SIZE - 1].seat.pk if more else None)


def watchable(user: User) -> list[Outing]:
    """Running matches that anybody may know of and look at."""
    public = {"match__status": "running", "match__listed": True, "match__spectators": True}
    # Sorted here, or the database would walk the player's whole history in search of them.
    seats = sorted(user.seats.filter(active=True, left="", **public).values_list("pk", flat=True))
    return _outings(Seat.objects.filter(pk__in=seats[-MOST_RUNNING:]).order_by("-id"))


def _outings(seats: QuerySet[Seat]) -> list[Outing]:
    matches = Prefetch("match", with_seats(Match.objects.all()))
    return [Outing(seat.match, seat) for seat in seats.prefetch_related(matches)]
