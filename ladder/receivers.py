"""What the ladder does when something happens to a match or an account."""

from functools import partial

from django.db import transaction
from django.db.models import Q
from django.db.models.signals import post_save
from django.dispatch import receiver

from accounts.models import User
from accounts.signals import access_revoked, identity_changed
from games.models import Match, Seat, Status
from games.signals import (
    match_annulled,
    match_ended,
    match_reinstated,
    match_started,
    rated_seat_wanted,
    seat_left,
)
from ladder.catalogue import ladders_for
from ladder.matchmaking import penalties, queue
from ladder.models import Rating, Ticket
from ladder.profiles import totals
from ladder.ratings import results, storage


@receiver(match_started)
def show_ratings(match: Match, **_: object) -> None:
    if match.ladder:
        results.show_ratings(match)


@receiver(match_ended)
def record_result(match: Match, **_: object) -> None:
    if match.status == Status.OVER:
        if match.ladder:
            results.rate(match)
        totals.count(match, +1)
    if match.ladder:
        _record_lapses(match, Q(match=match.id))


@receiver(seat_left)
def record_leaver(match: Match, **_: object) -> None:
    """Record the lapse now, or the player could join another match before this one ends."""
    if match.ladder:
        _record_lapses(match, Q())


@receiver(rated_seat_wanted)
def check_time_out(user: User, others: list[Seat], invited_by: int | None, **_: object) -> None:
    penalties.check_opponents(user, others, invited_by)


@receiver(match_annulled)
def take_back_result(match: Match, **_: object) -> None:
    results.annul(match)
    totals.count(match, -1)
    penalties.forgive(match)


@receiver(match_reinstated)
def restore_result(match: Match, **_: object) -> None:
    results.reinstate(match)
    totals.count(match, +1)
    penalties.reinstate(match)


@receiver(post_save, sender=User)
def relist_saved_account(
    instance: User, created: bool, update_fields: frozenset[str] | None, **_: object
) -> None:
    if not created and (update_fields is None or update_fields & {"is_active", "is_bot"}):
        relist_account(instance.pk)


@receiver([access_revoked, identity_changed])
def relist_account(user_id: int, **_: object) -> None:
    # Wait for the commit. Storing a result locks ratings and then users, so locking them in the opposite
    # order here could deadlock.
    transaction.on_commit(partial(_relist, user_id))


def _record_lapses(match: Match, spent_tickets: Q) -> None:
    timed_out = penalties.record_lapses(match)
    queue.drop(Ticket.objects.filter(spent_tickets | Q(user__in=timed_out, match=None)), reason="time_out")
    for user_id in timed_out:
        transaction.on_commit(partial(penalties.leave_tables_with_strangers, user_id), robust=True)


def _relist(user_id: int) -> None:
    storage.relist(Rating.objects.filter(user=user_id))
    user = User.objects.filter(pk=user_id, is_active=True).first()
    open_to_them = [ladder.name for ladder in ladders_for(bots=user.is_bot)] if user else []
    queue.drop(Ticket.objects.filter(user=user_id).exclude(ladder__in=open_to_them))
