"""Joining and leaving the ranked queue. A player has at most one ticket."""

from datetime import timedelta

from django.db import transaction
from django.db.models import Count, Min, Q, QuerySet
from django.utils import timezone

from accounts import presence
from accounts.limits import Limit
from accounts.models import User
from games.core.clocks import RANKED_PRESETS
from games.matches.seating import check_room
from games.models import Seat
from games.realtime import broadcast
from games.refusals import Forbidden, Malformed, NotFound
from ladder.catalogue import SiteLadder, all_ladders, find_ladder
from ladder.matchmaking import matchmaker, penalties
from ladder.matchmaking.matchmaker import CORRESPONDENCE
from ladder.models import Rating, Ticket
from ladder.ratings import elo

JOINS = Limit("queue", 120, 60)
JUST_PAIRED = timedelta(seconds=5)
"""A player who joins again this soon after being paired has not heard of it yet, and gets that match."""
KEPT_WHILE_AWAY = timedelta(minutes=5)
KEPT_BY_CORRESPONDENCE = timedelta(days=3)


def join(*, user: User, ladder: str, clock: str = "standard") -> Ticket | None:
    """Join the queue, and start a match at once if possible. Repeating a request keeps one's place."""
    chosen, clock = _ladder_for(user, ladder), clock.strip().lower()
    if clock not in RANKED_PRESETS:
        raise Malformed("A ranked clock is one of: %(clocks)s.", clocks=", ".join(RANKED_PRESETS))
    _check_may_queue(user)
    JOINS.spend(user.pk)
    presence.touch(user)
    ticket = Ticket.objects.filter(user=user).first()
    if ticket is None or (ticket.ladder, ticket.clock) != (chosen.name, clock) or _is_used_up(ticket):
        ticket = _issue_ticket(user, chosen.name, clock, replacing=ticket)
    elif ticket.match_id:
        return ticket
    if match := matchmaker.pair_new_ticket(chosen, ticket):
        ticket.match = match
        return ticket
    return ticket_of(user.pk)


@transaction.atomic
def leave(*, user_id: int) -> Ticket | None:
    """Leave the queue. Return the ticket only if that came too late, because its match has started."""
    Ticket.objects.select_for_update().filter(user=user_id).exists()
    ticket = ticket_of(user_id)
    drop(Ticket.objects.filter(user=user_id))
    return ticket if ticket and ticket.match_id else None


def ticket_of(user_id: int) -> Ticket | None:
    """Return the user's ticket if it is waiting, or if they are still playing its match."""
    ticket = Ticket.objects.filter(user=user_id).first()
    return None if ticket and ticket.match_id and not _seat_given_by(ticket).exists() else ticket


def is_paused(ticket: Ticket) -> bool:
    """Whether a waiting ticket is passed over until its holder's live match has ended."""
    return not ticket.match_id and Ticket.objects.filter(matchmaker.busy(), pk=ticket.pk).exists()


def drop(tickets: QuerySet[Ticket]) -> None:
    with transaction.atomic(savepoint=False):
        # Lock in the same order as the matchmaker, to avoid a deadlock.
        locked = list(tickets.select_for_update(of=["self"]).order_by("pk"))
        Ticket.objects.filter(pk__in=[ticket.pk for ticket in locked]).delete()
        _notify_queue_changed([ticket.pk for ticket in locked if not ticket.match_id])


def drop_abandoned() -> None:
    """Drop the tickets of absent players, who would not expect a match when they come back."""
    now = timezone.now()
    live = ~Q(clock__in=CORRESPONDENCE) & Q(user__seen_at__lt=now - KEPT_WHILE_AWAY)
    drop(Ticket.objects.filter(live | Q(user__seen_at__lt=now - KEPT_BY_CORRESPONDENCE), match=None))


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
    return not _seat_given_by(ticket).filter(match__started_at__gte=timezone.now() - JUST_PAIRED).exists()


def _seat_given_by(ticket: Ticket) -> QuerySet[Seat]:
    return Seat.objects.filter(match=ticket.match_id, user=ticket.pk, active=True, left="")


def _issue_ticket(user: User, ladder: str, clock: str, *, replacing: Ticket | None) -> Ticket:
    """Create a ticket. If two requests race, the first wins, as its ticket may be paired already."""
    rating = Rating.objects.filter(user=user, ladder=ladder).first()
    ticket = Ticket(user=user, ladder=ladder, clock=clock, rating=rating.value if rating else elo.START)
    if replacing:
        Ticket.objects.filter(user=user, since=replacing.since).delete()
    Ticket.objects.bulk_create([ticket], ignore_conflicts=True)
    _notify_queue_changed([user.pk])
    return ticket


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


def _notify_queue_changed(user_ids: list[int]) -> None:
    broadcast.notify(user_ids, {"type": "queue"})
