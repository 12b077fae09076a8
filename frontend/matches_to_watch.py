"""Chooses the matches for “Worth watching” on the front page."""

from collections.abc import Collection
from typing import Any

from django.db.models import QuerySet

from accounts.compiled_queries import compiled_query
from games.matches.listing import defer_positions
from games.models import Match, Seat, Status

MAX_SHOWN = 6
MAX_AGAINST_BOTS = 2
RECENTLY_FINISHED = (30, 500)
"""How far back to look for replays: a little at first, and further if most games are against bots."""

Players = dict[str, frozenset[int]]
"""The users of some matches, by the match's id. The newest match comes first."""


def choose(online: Collection[int], viewer_id: int | None, hidden: Collection[int]) -> list[Match]:
    """Public running matches of these online users, then replays. Their seats are not loaded.

    Games against bots get only the places that matches between people leave, and one for each player.
    """
    running = _players(_running_seats(list(online)), hidden)
    running = {pk: players for pk, players in running.items() if viewer_id not in players}
    found = running
    for count in RECENTLY_FINISHED:
        if len(_between_people(found)) >= MAX_SHOWN:
            break
        seats = _finished_seats(count=count)
        found = running | _players(seats, hidden)
        if len({match_id for match_id, _ in seats}) < count:
            break
    ids = [*_between_people(found), *_against_bots(found)][:MAX_SHOWN]
    return sorted(_matches(ids), key=lambda match: (match.id not in running, ids.index(match.id)))


@compiled_query
def _running_seats(user_ids: list[int]) -> QuerySet[Seat, Any]:
    return _public_seats(Seat.objects.filter(user__in=user_ids, active=True).values("match"), Status.RUNNING)


@compiled_query
def _finished_seats(*, count: int) -> QuerySet[Seat, Any]:
    finished = Match.objects.filter(status=Status.OVER, listed=True, spectators=True)
    return _public_seats(finished.order_by("-created_at").values("pk")[:count], Status.OVER)


@compiled_query
def _matches(ids: list[str]) -> QuerySet[Match]:
    return defer_positions(Match.objects.filter(pk__in=ids))


def _public_seats(match_ids: QuerySet[Any, Any], status: Status) -> QuerySet[Seat, Any]:
    public = Seat.objects.filter(match__status=status, match__listed=True, match__spectators=True)
    return public.filter(match__in=match_ids).order_by("-match__created_at").values_list("match", "user")


def _players(seats: list[tuple[str, int | None]], hidden: Collection[int]) -> Players:
    found: Players = {}
    for match_id, user_id in seats:
        found[match_id] = found.get(match_id, frozenset()).union([user_id] if user_id else ())
    return {pk: players for pk, players in found.items() if players.isdisjoint(hidden)}


def _between_people(matches: Players) -> list[str]:
    return [pk for pk, players in matches.items() if len(players) > 1]


def _against_bots(matches: Players) -> list[str]:
    first_of_each: dict[frozenset[int], str] = {}
    for pk, players in matches.items():
        if len(players) <= 1:
            first_of_each.setdefault(players, pk)
    return list(first_of_each.values())[:MAX_AGAINST_BOTS]
