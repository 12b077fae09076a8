"""What the ladder does when something happens to a match or an account."""

from functools import partial

from django.db import transaction
from django.db.models import Q
from django.db.models.signals import post_save
from django.dispatch import receiver

from accounts.models import User
from accounts.signals import access_revoked, identity_changed
from games.models import Match, Status
from games.signals import match_annulled, match_ended, match_reinstated, match_started
from ladder import conduct, queue, ratings, results, totals
from ladder.directory import ladders_for
from ladder.models import Rating, Ticket


@receiver(match_started)
def show_ratings(match: Match, **_: object) -> None:
    if match.ladder:
        results.show_ratings(match)


@receiver(match_ended)
def book_result(match: Match, **_: object) -> None:
    if match.status == Status.OVER:
        if match.ladder:
            results.rate(match)
        totals.count(match, +1)
    if match.ladder:
        timed_out = conduct.note_lapses(match)
        queue.drop(Ticket.objects.filter(Q(match=match.id) | Q(user__in=timed_out, match=None)))


@receiver(match_annulled)
def take_back_result(match: Match, **_: object) -> None:
    results.annul(match)
    totals.count(match, -1)
    conduct.forgive(match)


@receiver(match_reinstated)
def restore_result(match: Match, **_: object) -> None:
    results.reinstate(match)
    totals.count(match, +1)
    conduct.reinstate(match)


@receiver(post_save, sender=User)
def follow_saved_account(
    instance: User, created: bool, update_fields: frozenset[str] | None, **_: object
) -> None:
    if not created and (update_fields is None or update_fields & {"is_active", "is_bot"}):
        follow_account(instance.pk)


@receiver([access_revoked, identity_changed])
def follow_account(user_id: int, **_: object) -> None:
    # After the commit: a result holds ratings and then needs their users, so the other order could deadlock.
    transaction.on_commit(partial(_relist, user_id))


def _relist(user_id: int) -> None:
    ratings.relist(Rating.objects.filter(user=user_id))
    user = User.objects.filter(pk=user_id, is_active=True).first()
    open_to_them = [ladder.name for ladder in ladders_for(bots=user.is_bot)] if user else []
    queue.drop(Ticket.objects.filter(user=user_id).exclude(ladder__in=open_to_them))
