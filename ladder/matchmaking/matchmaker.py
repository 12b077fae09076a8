"""Turns tickets into matches. Any number of matchmakers may run at once."""

from collections.abc import Sequence
from functools import cache, partial
from itertools import cycle, islice
from typing import Any

from django.db import transaction
from django.db.models import Exists, F, OuterRef, Q, QuerySet, Subquery
from django.db.models.functions import Abs
from django.utils import timezone

from accounts.models import Relation, User
from accounts.presence import online_since
from games.catalogue import LEVELS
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


def waiting(clock: str = "") -> QuerySet[Ticket]:
    """The tickets that can be paired now, on one clock or on all."""
    if clock in CORRESPONDENCE:
        return _unpaired().filter(clock=clock)
    if clock:
        return _unpaired_and_free().filter(clock=clock, seen_at__gte=online_since())
    return _present(_unpaired_and_free())


def _present(tickets: QuerySet[Ticket]) -> QuerySet[Ticket]:
    return tickets.filter(Q(seen_at__gte=online_since()) | Q(clock__in=CORRESPONDENCE))


# These two are built once, because Django takes longer to build them than the database takes to run them.
# They must only be filtered further, never evaluated.


@cache
def _unpaired() -> QuerySet[Any]:
    # Subqueries look each holder up. With a join, PostgreSQL reads all users once there are many tickets.
    holder = User.objects.filter(pk=OuterRef("user"))
    columns = {name: Subquery(holder.values(name)) for name in ("seen_at", "is_active")}
    return Ticket.objects.alias(**columns).filter(match=None, is_active=True)


@cache
def _unpaired_and_free() -> QuerySet[Any]:
    return _unpaired().filter(~busy())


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
    online = Ticket.objects.filter(ladder=ladder, clock=clock, match=None, user__seen_at__gte=online_since())
    holders = online.exclude(user=except_to or 0).order_by("-since").values_list("user", flat=True)
    broadcast.notify(holders[:TOLD_OF_LENGTH], {"type": "queue_length"})


def pair_new_ticket(ladder: SiteLadder, ticket: Ticket) -> Match | None:
    others = waiting(ticket.clock).filter(ladder=ladder.name).exclude(user=ticket.user_id)
    nearest = others.order_by(Abs(F("rating") - ticket.rating), "since")[:NEIGHBOURS]
    group = next((group for group in _groups(ladder, [ticket, *nearest]) if ticket.user_id in group), None)
    return start_match(ladder, ticket.clock, group) if group else None


def pair_everybody() -> None:
    known = all_ladders()
    for name, clock in (
        _present(_unpaired()).filter(ladder__in=known).values_list("ladder", "clock").distinct()
    ):
        longest = waiting(clock).filter(ladder=name).order_by("since")[:ROUND_SIZE]
        for group in _groups(known[name], list(longest)):
            start_match(known[name], clock, group)


@transaction.atomic
def start_match(ladder: SiteLadder, clock: str, user_ids: Sequence[int]) -> Match | None:
    """Start a match for these users, unless one has since left the queue, been paired or become busy."""
    theirs = Ticket.objects.filter(user__in=user_ids, ladder=ladder.name, clock=clock, match=None)
    tickets = list(theirs.select_for_update(of=["self"]).order_by("pk").select_related("user"))
    if waiting(clock).filter(pk__in=[ticket.pk for ticket in tickets]).count() < len(user_ids):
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
    theirs.update(match=match.id)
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
    between = Relation.objects.filter(user__in=user_ids, other__in=user_ids, kind=Relation.Kind.BLOCK)
    blocks = set(between.values_list("user", "other") if len(tickets) > 1 else ())
    formed = form_groups(candidates, ladder.seat_counts, blocks, house_bots=ladder.for_bots)
    return [[candidate.user_id for candidate in group] for group in formed]


def _house_bots(ladder: SiteLadder, tickets: Sequence[Ticket]) -> list[str]:
    """Choose the house bots' levels for the empty seats, the nearest in rating first."""
    known = {bot.level: bot for bot in storage.held_by(ladder.name, [(None, level) for level in LEVELS])}
    mean = sum(ticket.rating for ticket in tickets) / len(tickets)
    nearest = sorted(LEVELS, key=lambda level: abs(known.get(level, Rating()).value - mean))
    return list(islice(cycle(nearest), max(ladder.seat_counts) - len(tickets)))
