"""A player's matches, as a profile lists them."""

from collections import defaultdict
from typing import NamedTuple

from django.db.models import QuerySet
from django.utils.translation import gettext

from accounts.compiled_queries import compiled_query
from accounts.models import User
from games.catalogue import GAMES
from games.core.table_options import preset_for, rated_options
from games.models import Match, Seat, Status
from ladder.profiles.totals import has_won

PAGE_SIZE = 10
MAX_RUNNING = 5
_ABOVE_ALL_IDS = 2**63 - 1
_SHOWN = (
    *("level", "character", "place", "rating", "rating_change", "rating_reason", "user__username"),
    *(f"match__{name}" for name in ("game", "options", "ladder", "start", "annulled", "ended_at")),
)


class MatchRow(NamedTuple):
    """One match in the list. `seat` is the player's own, and `seats` are all of the match's."""

    seat: Seat
    seats: list[Seat]

    @property
    def match(self) -> Match:
        return self.seat.match

    @property
    def title(self) -> str:
        game = GAMES[self.match.game]
        preset = preset_for(game, self.match.options, len(self.seats))
        if preset is None:
            return " · ".join([gettext(game.title), gettext("House rules")])
        if preset is game.presets[0]:
            return gettext(game.title)
        for ladder in game.ladders:
            if game.rules.check_options(preset.options) in rated_options(game, ladder):
                return gettext(ladder.title)
        return f"{gettext(game.title)} · {gettext(preset.title)}"

    @property
    def others(self) -> list[Seat]:
        others = [seat for seat in self.seats if seat is not self.seat]
        return sorted(others, key=lambda seat: seat.place or 0)

    @property
    def outcome(self) -> str:
        if has_won(self.seat, self.seats):
            return "won"
        return "drawn" if self.seat.place == 1 else "lost" if len(self.seats) == 2 else "placed"


class Page(NamedTuple):
    rows: list[MatchRow]
    older: int | None
    """The value of `before` that gives the next page."""


def finished(user: User, before: int | None = None) -> Page:
    rows = _rows(user, _finished_seats(user.pk, min(before or _ABOVE_ALL_IDS, _ABOVE_ALL_IDS)))
    older = rows[PAGE_SIZE - 1].seat.pk if len(rows) > PAGE_SIZE else None
    return Page([row for row in rows[:PAGE_SIZE] if row.match.game in GAMES], older)


def watchable(user: User) -> list[MatchRow]:
    """Return the player's running matches that are listed and open to spectators."""
    return _rows(user, _watchable_seats(user.pk))


@compiled_query
def _finished_seats(user_id: int, before: int) -> QuerySet[Seat]:
    own = Seat.objects.filter(user=user_id, place__isnull=False, id__lt=before).order_by("-id")
    return _with_other_seats(own[: PAGE_SIZE + 1])


@compiled_query
def _watchable_seats(user_id: int) -> QuerySet[Seat]:
    public = {"match__status": Status.RUNNING, "match__listed": True, "match__spectators": True}
    own = Seat.objects.filter(user=user_id, active=True, left="", **public).order_by("-match__started_at")
    return _with_other_seats(own[:MAX_RUNNING])


def _with_other_seats(own: QuerySet[Seat]) -> QuerySet[Seat]:
    return Seat.objects.filter(match__in=own.values("match")).select_related("match", "user").only(*_SHOWN)


def _rows(user: User, seats: list[Seat]) -> list[MatchRow]:
    """Group the seats by match, the latest first."""
    by_match: dict[str, list[Seat]] = defaultdict(list)
    for seat in seats:
        by_match[seat.match_id].append(seat)
    rows = [MatchRow(seat, group) for group in by_match.values() for seat in group if seat.user_id == user.pk]
    return sorted(rows, key=lambda row: -row.seat.pk)
