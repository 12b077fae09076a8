"""Chooses the matches for “Worth watching” on the front page."""

from collections.abc import Collection

from django.db.models import Exists, Max, OuterRef, Q

from accounts.models import User
from games.matches.listing import defer_positions, without_players
from games.models import Match, Seat, Status

MAX_SHOWN = 6
MAX_AGAINST_BOTS = 2
MAX_CANDIDATES = 30
RECENTLY_FINISHED = 500
"""How far back to look for replays, which bounds the query on a site where most games are against bots."""


def candidates(online: Collection[User], viewer_id: int | None, hidden: Collection[int]) -> list[Match]:
    """Public running matches of these online players, then replays. Matches between people come first."""
    seats = Seat.objects.filter(match=OuterRef("pk"), user__isnull=False)
    another = Seat.objects.filter(match=OuterRef("match"), user__isnull=False, number__gt=OuterRef("number"))
    public = without_players(Match.objects.filter(listed=True, spectators=True), hidden)
    ranked = defer_positions(public).annotate(between_people=Exists(seats.filter(Exists(another))))
    ranked = ranked.order_by("-between_people", "-created_at")

    attended = Seat.objects.filter(
        user__in=online, active=True, match__status=Status.RUNNING, match__listed=True, match__spectators=True
    )
    newest_of_each = Seat.objects.filter(
        pk__in=attended.values("user").annotate(last=Max("pk")).values("last")
    )
    own = Seat.objects.filter(user=viewer_id or 0, active=True).values("match")
    running = ranked.filter(pk__in=attended.values("match")).exclude(pk__in=own)
    running = running.filter(Q(between_people=True) | Q(pk__in=newest_of_each.values("match")))

    recent = public.filter(status=Status.OVER).order_by("-created_at").values("pk")[:RECENTLY_FINISHED]
    return [*running[:MAX_CANDIDATES], *ranked.filter(pk__in=recent)[:MAX_CANDIDATES]]


def choose(matches: list[Match]) -> list[Match]:
    """Pick from `candidates`, whose seats are loaded.

    Games against bots get only the places that matches between people leave, and one for each player.
    """
    chosen = [match for match in matches if len(_players(match)) > 1][:MAX_SHOWN]
    against_bots: dict[frozenset[int], Match] = {}
    for match in matches:
        if len(players := _players(match)) <= 1:
            against_bots.setdefault(players, match)
    chosen += list(against_bots.values())[: min(MAX_AGAINST_BOTS, MAX_SHOWN - len(chosen))]
    return sorted(chosen, key=lambda match: match.status != Status.RUNNING)


def _players(match: Match) -> frozenset[int]:
    return frozenset(seat.user_id for seat in match.seat_list if seat.user_id)
