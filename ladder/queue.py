"""The ranked queue. A player has one ticket at most."""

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
from ladder import conduct, elo, matchmaker
from ladder.directory import SiteLadder, all_ladders, find_ladder
from ladder.matchmaker import CORRESPONDENCE
from ladder.models import Rating, Ticket

JOINS = Limit("queue", 120, 60)
JUST_PAIRED = timedelta(seconds=5)
"""Whoever asks again this soon after their pairing has not heard of it, and wants no second match."""
KEPT_WHILE_AWAY = timedelta(minutes=5)
KEPT_BY_CORRESPONDENCE = timedelta(days=3)


def join(*, user: User, ladder: str, clock: str = "standard") -> Ticket | None:
    """Wait for a match, which begins at once if it can. Asking again for the same keeps one's place."""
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
    if match := matchmaker.pair_newcomer(chosen, ticket):
        ticket.match = match
        return ticket
    return ticket_of(user.pk)


@transaction.atomic
def leave(*, user_id: int) -> Ticket | None:
    """Gives the ticket only if it was too late to leave, because its match has begun."""
    Ticket.objects.select_for_update().filter(user=user_id).exists()
    ticket = ticket_of(user_id)
    drop(Ticket.objects.filter(user=user_id))
    return ticket if ticket and ticket.match_id else None


def ticket_of(user_id: int) -> Ticket | None:
    """A ticket that waits, or whose match the user is still playing."""
    ticket = Ticket.objects.filter(user=user_id).first()
    return None if ticket and ticket.match_id and not _seat_given_by(ticket).exists() else ticket


def is_paused(ticket: Ticket) -> bool:
    """Whether a waiting ticket is passed over until its holder's live match has ended."""
    return not ticket.match_id and Ticket.objects.filter(matchmaker.busy(), pk=ticket.pk).exists()


def drop(tickets: QuerySet[Ticket]) -> None:
    with transaction.atomic(savepoint=False):
        # In the matchmaker's order of locking.
        locked = list(tickets.select_for_update(of=["self"]).order_by("pk"))
        Ticket.objects.filter(pk__in=[ticket.pk for ticket in locked]).delete()
        _tell_their_pages([ticket.pk for ticket in locked if not ticket.match_id])


def drop_abandoned() -> None:
    """Someone who comes back much later should not be thrown into a match that they have forgotten."""
    now = timezone.now()
    live = ~Q(clock__in=CORRESPONDENCE) & Q(user__seen_at__lt=now - KEPT_WHILE_AWAY)
    drop(Ticket.objects.filter(live | Q(user__seen_at__lt=now - KEPT_BY_CORRESPONDENCE), match=None))


def lengths() -> dict[str, int]:
    """How many could be paired now, for every ladder."""
    counts = matchmaker.waiting().values("ladder").annotate(length=Count("pk"))
    return dict.fromkeys(all_ladders(), 0) | {row["ladder"]: row["length"] for row in counts}


def longest_waits() -> dict[str, float]:
    """In seconds, for every ladder. Correspondence is left out, as nobody sits waiting for it."""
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
    """Of two requests at once the first stands, as its ticket may have been paired already."""
    rating = Rating.objects.filter(user=user, ladder=ladder).first()
    ticket = Ticket(user=user, ladder=ladder, clock=clock, rating=rating.value if rating else elo.START)
    if replacing:
        Ticket.objects.filter(user=user, since=replacing.since).delete()
    Ticket.objects.bulk_create([ticket], ignore_conflicts=True)
    _tell_their_pages([user.pk])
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
    if (record := conduct.conduct_of(user.pk)).timeout_until:
        raise record.refusal


def _tell_their_pages(user_ids: list[int]) -> None:
    broadcast.notify(user_ids, {"type": "queue"})
