"""Turning tickets into matches. Any number of matchmakers may run at once."""

from collections.abc import Sequence
from functools import partial
from itertools import cycle, islice

from django.db import transaction
from django.db.models import Exists, F, OuterRef, Q, QuerySet
from django.db.models.functions import Abs
from django.utils import timezone

from accounts.models import Relation, User
from accounts.presence import online_since
from games.catalogue import LEVELS
from games.core.clocks import LIVE_BELOW_SECONDS, PRESETS
from games.matches import leaving, seating
from games.models import Match, Seat, Status
from ladder import ratings
from ladder.directory import SiteLadder, all_ladders
from ladder.models import Rating, Ticket
from ladder.pairing import Waiter, form_tables

CORRESPONDENCE = [name for name, clock in PRESETS.items() if clock.by_correspondence]
NEIGHBOURS = 24
"""A newcomer is tried against this many of the nearest ratings."""
ROUND_SIZE = 500


def waiting() -> QuerySet[Ticket]:
    """The tickets that can be paired now."""
    at_hand = Q(user__seen_at__gte=online_since()) | Q(clock__in=CORRESPONDENCE)
    return Ticket.objects.filter(at_hand, ~busy(), match=None, user__is_active=True)


def busy() -> Q:
    """A live ticket whose holder is in a live match with people. A bot account can play many at once."""
    playing = Seat.objects.filter(active=True, left="")
    people = playing.filter(match=OuterRef("match"), user__is_bot=False).exclude(pk=OuterRef("pk"))
    live = playing.filter(match__status=Status.RUNNING, match__clock_move__lt=LIVE_BELOW_SECONDS)
    theirs = live.filter(Exists(people), user=OuterRef("user"))
    return Q(Exists(theirs), user__is_bot=False) & ~Q(clock__in=CORRESPONDENCE)


def pair_newcomer(ladder: SiteLadder, ticket: Ticket) -> Match | None:
    others = waiting().filter(ladder=ladder.name, clock=ticket.clock).exclude(pk=ticket.pk)
    nearest = others.order_by(Abs(F("rating") - ticket.rating), "since")[:NEIGHBOURS]
    table = next((table for table in _tables(ladder, [ticket, *nearest]) if ticket.pk in table), None)
    return seat_table(ladder, ticket.clock, table) if table else None


def pair_everybody() -> None:
    known = all_ladders()
    for name, clock in waiting().filter(ladder__in=known).values_list("ladder", "clock").distinct():
        longest = waiting().filter(ladder=name, clock=clock).order_by("since")[:ROUND_SIZE]
        for table in _tables(known[name], list(longest)):
            seat_table(known[name], clock, table)


@transaction.atomic
def seat_table(ladder: SiteLadder, clock: str, user_ids: Sequence[int]) -> Match | None:
    """Begin their match, unless one of them has left the queue, been paired or is not free after all."""
    theirs = Ticket.objects.filter(pk__in=user_ids, ladder=ladder.name, clock=clock, match=None)
    tickets = list(theirs.select_for_update(of=["self"]).order_by("pk").select_related("user"))
    if waiting().filter(pk__in=[ticket.pk for ticket in tickets]).count() < len(user_ids):
        return None
    players: list[User | str] = [ticket.user for ticket in tickets]
    if ladder.for_bots:
        players += _house_bots(ladder, tickets)
    match = seating.start_ranked(
        game=ladder.game,
        options=ladder.settings.options,
        clock=PRESETS[clock],
        players=players,
        ladder=ladder.name,
    )
    theirs.update(match=match.id)
    if match.clock.is_live and not ladder.for_bots:
        for user_id in user_ids:
            transaction.on_commit(partial(leaving.leave_live_tables, user_id=user_id), robust=True)
    return match


def _tables(ladder: SiteLadder, tickets: Sequence[Ticket]) -> list[list[int]]:
    now, user_ids = timezone.now(), [ticket.pk for ticket in tickets]
    waiters = [Waiter(ticket.pk, ticket.rating, (now - ticket.since).total_seconds()) for ticket in tickets]
    between = Relation.objects.filter(user__in=user_ids, other__in=user_ids, kind=Relation.Kind.BLOCK)
    blocks = set(between.values_list("user", "other") if len(tickets) > 1 else ())
    formed = form_tables(waiters, ladder.game.rules.seat_counts, blocks, house_bots=ladder.for_bots)
    return [[waiter.user_id for waiter in table] for table in formed]


def _house_bots(ladder: SiteLadder, tickets: Sequence[Ticket]) -> list[str]:
    """The levels for the empty seats, nearest in rating first."""
    known = {bot.level: bot for bot in ratings.held_by(ladder.name, [(None, level) for level in LEVELS])}
    mean = sum(ticket.rating for ticket in tickets) / len(tickets)
    nearest = sorted(LEVELS, key=lambda level: abs(known.get(level, Rating()).value - mean))
    return list(islice(cycle(nearest), max(ladder.game.rules.seat_counts) - len(tickets)))
