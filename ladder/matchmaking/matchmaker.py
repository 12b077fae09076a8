"""Turns tickets into matches. Any number of matchmakers may run at once."""

from collections.abc import Sequence
from datetime import datetime
from functools import partial
from itertools import cycle, islice
from typing import Any

from django.db import transaction
from django.db.models import Count, Exists, F, IntegerField, OuterRef, Q, QuerySet, Subquery
from django.db.models.functions import Abs
from django.utils import timezone

from accounts.compiled_queries import compiled_query
from accounts.models import Relation, User
from accounts.presence import online_since
from games.core.clocks import LIVE_BELOW_SECONDS, PRESETS
from games.matches import leaving
from games.matches.creation import MatchSpec, create_match
from games.models import Match, Seat, Status
from games.realtime import broadcast
from ladder.catalogue import SiteLadder, all_ladders
from ladder.matchmaking.pairing import Candidate, form_groups
from ladder.models import Rating, Ticket
from ladder.ratings import storage

CORRESPONDENCE = [name for name, clock in PRESETS.items() if clock.by_correspondence]
NEIGHBOURS = 24
"""A new ticket is compared with this many tickets, the nearest in rating."""
ROUND_SIZE = 500
TOLD_OF_LENGTH = 50
"""So many holders hear at once that their queue has grown or shrunk. Pages also ask now and then."""


def waiting(clock: str = "", seen_since: datetime | None = None) -> QuerySet[Ticket]:
    """The tickets that can be paired now, on one clock or on all."""
    # Subqueries look each holder up. With a join, PostgreSQL reads all users once there are many tickets.
    holder = User.objects.filter(pk=OuterRef("user"))
    columns = {name: Subquery(holder.values(name)) for name in ("seen_at", "is_active")}
    tickets: QuerySet[Any] = Ticket.objects.alias(**columns)
    tickets = tickets.filter(Q(clock=clock) if clock else Q(), match=None, is_active=True)
    if clock in CORRESPONDENCE:
        return tickets
    return tickets.filter(Q(seen_at__gte=seen_since or online_since()) | Q(clock__in=CORRESPONDENCE), ~busy())


@compiled_query
def queue_lengths(seen_since: datetime, without_users: list[int]) -> QuerySet[Ticket, Any]:
    """The `ladder`, `clock` and number `waiting` of each queue that has anybody who can be paired now."""
    queues = waiting(seen_since=seen_since).exclude(user__in=without_users).values("ladder", "clock")
    return queues.annotate(waiting=Count("pk")).order_by("ladder", "clock")


def busy() -> Q:
    """Select live tickets whose holder is in a live match with other people.

    Bot accounts are never busy, because they can play many matches at once.
    """
    playing = Seat.objects.filter(active=True, left="")
    people = playing.filter(match=OuterRef("match"), user__is_bot=False).exclude(pk=OuterRef("pk"))
    live = playing.filter(match__status=Status.RUNNING, match__clock_move__lt=LIVE_BELOW_SECONDS)
    theirs = live.filter(Exists(people), user=OuterRef("user"), user__is_bot=False)
    return Q(Exists(theirs)) & ~Q(clock__in=CORRESPONDENCE)


def announce_length(ladder: str, clock: str, *, except_to: int | None = None) -> None:
    broadcast.notify(_latest_holders(ladder, clock, online_since(), except_to or 0), {"type": "queue_length"})


def pair_new_ticket(ladder: SiteLadder, ticket: Ticket) -> Match | None:
    nearest = _nearest(ladder.name, ticket.user_id, ticket.rating, online_since(), clock=ticket.clock)
    group = next((group for group in _groups(ladder, [ticket, *nearest]) if ticket.user_id in group), None)
    return start_match(ladder, ticket.clock, group) if group else None


def pair_everybody() -> None:
    known = all_ladders()
    for queue in queue_lengths(online_since(), []):
        if ladder := known.get(queue["ladder"]):
            longest = waiting(queue["clock"]).filter(ladder=ladder.name).order_by("since")[:ROUND_SIZE]
            for group in _groups(ladder, list(longest)):
                start_match(ladder, queue["clock"], group)


@transaction.atomic
def start_match(ladder: SiteLadder, clock: str, user_ids: Sequence[int]) -> Match | None:
    """Start a match for these users, unless one has since left the queue, been paired or become busy."""
    tickets = _lock_tickets(ladder.name, clock, list(user_ids))
    ticket_ids = [ticket.pk for ticket in tickets]
    if len(_still_waiting(ticket_ids, online_since(), clock=clock)) < len(user_ids):
        return None
    seats = [Seat(user=ticket.user) for ticket in tickets]
    if ladder.for_bots:
        seats += [Seat(level=level) for level in _house_bots(ladder, tickets)]
    spec = MatchSpec(
        source="queue",
        source_id=ladder.name,
        game=ladder.game,
        options=ladder.settings.options,
        clock=PRESETS[clock],
        seats=seats,
        ladder=ladder.name,
    )
    match = create_match(spec)
    Ticket.objects.filter(pk__in=ticket_ids).update(match=match.id)
    announce_length(ladder.name, clock)
    if match.clock.is_live and not ladder.for_bots:
        for user_id in user_ids:
            transaction.on_commit(partial(leaving.leave_live_tables, user_id=user_id), robust=True)
    return match


def _groups(ladder: SiteLadder, tickets: Sequence[Ticket]) -> list[list[int]]:
    now, user_ids = timezone.now(), [ticket.user_id for ticket in tickets]
    candidates = [
        Candidate(ticket.user_id, ticket.rating, (now - ticket.since).total_seconds()) for ticket in tickets
    ]
    blocks = set(_blocks_between(user_ids) if len(tickets) > 1 else ())
    formed = form_groups(candidates, ladder.seat_counts, blocks, house_bots=ladder.for_bots)
    return [[candidate.user_id for candidate in group] for group in formed]


def _house_bots(ladder: SiteLadder, tickets: Sequence[Ticket]) -> list[str]:
    """Choose the house bots' levels for the empty seats, the nearest in rating first."""
    levels = ladder.game.levels
    known = {bot.level: bot for bot in storage.held_by(ladder.name, [(None, level) for level in levels])}
    mean = sum(ticket.rating for ticket in tickets) / len(tickets)
    nearest = sorted(levels, key=lambda level: abs(known.get(level, Rating()).value - mean))
    return list(islice(cycle(nearest), max(ladder.seat_counts) - len(tickets)))


@compiled_query
def _latest_holders(ladder: str, clock: str, seen_since: datetime, except_id: int) -> QuerySet[Ticket, int]:
    online = Ticket.objects.filter(ladder=ladder, clock=clock, match=None, user__seen_at__gte=seen_since)
    return online.exclude(user=except_id).order_by("-since").values_list("user", flat=True)[:TOLD_OF_LENGTH]


@compiled_query
def _nearest(ladder: str, user_id: int, rating: int, seen_since: datetime, *, clock: str) -> QuerySet[Ticket]:
    others = waiting(clock, seen_since).filter(ladder=ladder).exclude(user=user_id)
    gap = Abs(F("rating") - rating, output_field=IntegerField())
    return others.order_by(gap, "since")[:NEIGHBOURS]


@compiled_query
def _lock_tickets(ladder: str, clock: str, user_ids: list[int]) -> QuerySet[Ticket]:
    theirs = Ticket.objects.filter(user__in=user_ids, ladder=ladder, clock=clock, match=None)
    return theirs.select_for_update(of=["self"]).order_by("pk").select_related("user")


@compiled_query
def _still_waiting(ticket_ids: list[int], seen_since: datetime, *, clock: str) -> QuerySet[Ticket, int]:
    return waiting(clock, seen_since).filter(pk__in=ticket_ids).values_list("pk", flat=True)


@compiled_query
def _blocks_between(user_ids: list[int]) -> QuerySet[Relation, tuple[int, int]]:
    between = Relation.objects.filter(user__in=user_ids, other__in=user_ids, kind=Relation.Kind.BLOCK)
    return between.values_list("user", "other")
