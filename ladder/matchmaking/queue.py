"""Joining and leaving the ranked queue. A player has at most one live ticket and one daily ticket."""

from datetime import datetime, timedelta

from django.db import transaction
from django.db.models import Count, Min, Q, QuerySet
from django.utils import timezone

from accounts import presence
from accounts.compiled_queries import compiled_query
from accounts.limits import Limit
from accounts.models import User
from accounts.relations import kept_apart_from
from games.core.clocks import RANKED_PRESETS
from games.matches.seating import check_room
from games.models import Seat
from games.realtime import broadcast
from games.refusals import Forbidden, Malformed, NotFound
from inbox.delivery import deliver
from inbox.models import Kind, Notice
from ladder.catalogue import SiteLadder, all_ladders, find_ladder
from ladder.matchmaking import matchmaker, penalties
from ladder.matchmaking.matchmaker import CORRESPONDENCE
from ladder.models import Ticket
from ladder.ratings import elo, storage

JOINS = Limit("queue", 120, 60)
JUST_PAIRED = timedelta(seconds=5)
"""A player who joins again this soon after being paired has not heard of it yet, and gets that match."""
KEPT_WHILE_AWAY = timedelta(minutes=5)
KEPT_BY_CORRESPONDENCE = timedelta(days=3)


def join(*, user: User, ladder: str, clock: str = "standard") -> Ticket | None:
    """Join the queue, and start a match at once if possible. Repeating a request keeps one's place."""
    chosen, clock = _ladder_for(user, ladder), read_clock_name(clock)
    _check_may_queue(user)
    JOINS.spend(user.pk)
    presence.touch(user)
    ticket = next(iter(_newest_tickets(user.pk, clock=clock)), None)
    if ticket is None or (ticket.ladder, ticket.clock) != (chosen.name, clock) or _is_used_up(ticket):
        ticket = _issue_ticket(user, chosen.name, clock, replacing=ticket)
    elif ticket.match_id:
        return ticket
    if match := matchmaker.pair_new_ticket(chosen, ticket):
        ticket.match = match
        return ticket
    return ticket_of(user.pk, clock)


@transaction.atomic
def leave(*, user_id: int, clock: str = "") -> Ticket | None:
    """Give up both tickets, or the one of this clock's kind. Return it only if it has been paired already."""
    _lock_tickets(user_id, clock=clock)
    ticket = ticket_of(user_id, clock)
    drop(_tickets(user_id, clock))
    return ticket if ticket and ticket.match_id else None


def read_clock_name(word: str) -> str:
    if word.strip().lower() not in RANKED_PRESETS:
        raise Malformed("A ranked clock is one of: %(clocks)s.", clocks=", ".join(RANKED_PRESETS))
    return word.strip().lower()


def tickets_of(user_id: int, clock: str = "") -> list[Ticket]:
    """The user's tickets that are waiting, or whose match they are still playing. The newest comes first."""
    held = _newest_tickets(user_id, clock=clock)
    return [ticket for ticket in held if not ticket.match_id or _start_if_playing(ticket.match_id, user_id)]


def ticket_of(user_id: int, clock: str = "") -> Ticket | None:
    return next(iter(tickets_of(user_id, clock)), None)


def is_paused(ticket: Ticket) -> bool:
    """Whether a waiting ticket is passed over until its holder's live match has ended."""
    return not ticket.match_id and Ticket.objects.filter(matchmaker.busy(), pk=ticket.pk).exists()


def count_others(ticket: Ticket) -> int:
    """How many players this ticket could be paired with now, if the gap in rating were no obstacle."""
    alike = matchmaker.waiting(ticket.clock).filter(ladder=ticket.ladder)
    return alike.exclude(user__in=[ticket.user_id, *kept_apart_from(ticket.user_id)]).count()


def drop(tickets: QuerySet[Ticket], *, reason: str = "") -> None:
    """With a reason, the holders who were still waiting find it in their inbox."""
    with transaction.atomic(savepoint=False):
        # Lock in the same order as the matchmaker, to avoid a deadlock.
        locked = list(tickets.select_for_update(of=["self"]).order_by("pk"))
        Ticket.objects.filter(pk__in=[ticket.pk for ticket in locked]).delete()
        unpaired = [ticket for ticket in locked if not ticket.match_id]
        _notify_queue_changed({ticket.user_id for ticket in unpaired})
        for ladder, clock in {(ticket.ladder, ticket.clock) for ticket in unpaired}:
            matchmaker.announce_length(ladder, clock)
        for ticket in unpaired if reason else ():
            _tell_holder(ticket, Kind.TICKET_DROPPED, reason)


def drop_abandoned() -> None:
    """Drop the tickets of absent players, who would not expect a match when they come back."""
    now = timezone.now()
    live = ~Q(clock__in=CORRESPONDENCE) & Q(user__seen_at__lt=now - KEPT_WHILE_AWAY)
    abandoned = live | Q(user__seen_at__lt=now - KEPT_BY_CORRESPONDENCE)
    drop(Ticket.objects.filter(abandoned, match=None), reason="away")


def lengths() -> dict[str, int]:
    """Count, for every ladder, the tickets that could be paired now."""
    counts = matchmaker.waiting().values("ladder").annotate(length=Count("pk"))
    return dict.fromkeys(all_ladders(), 0) | {row["ladder"]: row["length"] for row in counts}


def longest_waits() -> dict[str, float]:
    """Return each ladder's longest wait in seconds, leaving out correspondence tickets."""
    live = matchmaker.waiting().exclude(clock__in=CORRESPONDENCE)
    oldest = list(live.values("ladder").annotate(first=Min("since")))
    waits = {row["ladder"]: (timezone.now() - row["first"]).total_seconds() for row in oldest}
    return dict.fromkeys(all_ladders(), 0.0) | waits


def _is_used_up(ticket: Ticket) -> bool:
    if not ticket.match_id:
        return False
    just_now = timezone.now() - JUST_PAIRED
    return not any(
        start and start >= just_now for start in _start_if_playing(ticket.match_id, ticket.user_id)
    )


@compiled_query
def _start_if_playing(match_id: str, user_id: int) -> QuerySet[Seat, datetime | None]:
    seat = Seat.objects.filter(match=match_id, user=user_id, active=True, left="")
    return seat.values_list("match__started_at", flat=True)


@transaction.atomic
def _issue_ticket(user: User, ladder: str, clock: str, *, replacing: Ticket | None) -> Ticket:
    """Create a ticket. If two requests race, the first wins, as its ticket may be paired already."""
    rating = next((rating.value for rating in storage.held_by(ladder, [(user.pk, "")])), elo.START)
    ticket = Ticket(user=user, ladder=ladder, clock=clock, rating=rating)
    # A paired ticket of the other kind goes too, so that its match is not taken for this request's.
    for old in _lock_tickets(user.pk):
        if old == replacing or (old.match_id and (old.clock in CORRESPONDENCE) != (clock in CORRESPONDENCE)):
            old.delete()
            if not old.match_id:
                _tell_holder(old, Kind.TICKET_REPLACED, new_ladder=ladder, new_clock=clock)
                matchmaker.announce_length(old.ladder, old.clock)
    Ticket.objects.bulk_create([ticket], ignore_conflicts=True)
    _notify_queue_changed({user.pk})
    matchmaker.announce_length(ladder, clock, except_to=user.pk)
    return ticket


def _tickets(user_id: int, clock: str = "") -> QuerySet[Ticket]:
    """All of a user's tickets, or the one that is live or daily as this clock is."""
    held, daily = Ticket.objects.filter(user=user_id), Q(clock__in=CORRESPONDENCE)
    return held.filter(daily if clock in CORRESPONDENCE else ~daily) if clock else held


@compiled_query
def _newest_tickets(user_id: int, *, clock: str) -> QuerySet[Ticket]:
    return _tickets(user_id, clock).order_by("-since")


@compiled_query
def _lock_tickets(user_id: int, *, clock: str = "") -> QuerySet[Ticket]:
    return _tickets(user_id, clock).select_for_update().order_by("pk")


def _tell_holder(ticket: Ticket, kind: Kind, reason: str = "", **details: str) -> None:
    details |= {"ladder": ticket.ladder, "clock": ticket.clock}
    deliver([Notice(user=ticket.user, kind=kind, reason=reason, details=details)])


def _ladder_for(user: User, name: str) -> SiteLadder:
    try:
        ladder = find_ladder(name)
    except NotFound as refusal:
        raise Malformed(refusal.key, **refusal.values) from None
    if ladder.for_bots and not user.is_bot:
        raise Forbidden("This ladder is for bot accounts.")
    return ladder._replace(for_bots=user.is_bot)


def _check_may_queue(user: User) -> None:
    if user.is_guest:
        raise Forbidden("Ranked play needs an account. Sign up, and you keep your games.")
    check_room(user, opening=False)
    if (record := penalties.penalty_of(user.pk)).timeout_until:
        raise record.refusal


def _notify_queue_changed(user_ids: set[int]) -> None:
    broadcast.notify(user_ids, {"type": "queue"})
