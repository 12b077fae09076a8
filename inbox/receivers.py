"""Turns what happens to tables into notices."""

from collections.abc import Sequence

from django.db.models import Q
from django.dispatch import receiver

from accounts.signals import blocked
from games.matches.table_events import TableEvent
from games.models import Match
from games.signals import match_annulled, match_reinstated, table_changed
from inbox import delivery
from inbox.models import Kind, Notice
from inbox.recipients import recipients_of


@receiver(table_changed)
def tell_players(match: Match, before: Match, events: Sequence[TableEvent], **_: object) -> None:
    notices = []
    for event in events:
        if event.kind not in Kind.values:
            continue
        about = {"actor_id": event.actor, "subject_id": event.subject or event.actor, "match_id": match.id}
        for user in recipients_of(event, match, before):
            notices.append(Notice(user=user, kind=event.kind, reason=event.reason, **about))
        if event.actor and (seat := before.seat_of(event.actor)) and seat.invited:
            delivery.mark_read(event.actor, Q(match=match.id))  # They have answered the invitation.
    delivery.deliver(notices)


@receiver(match_annulled)
def tell_of_annulment(match: Match, **_: object) -> None:
    tell_players(match, match, [TableEvent(Kind.ANNULLED)])


@receiver(match_reinstated)
def tell_of_reinstatement(match: Match, **_: object) -> None:
    tell_players(match, match, [TableEvent(Kind.REINSTATED)])


@receiver(blocked)
def remove_invitations(user_id: int, other_id: int, **_: object) -> None:
    theirs = Notice.objects.filter(user=user_id, actor=other_id, kind__in=delivery.INVITATION_KINDS)
    if theirs.delete()[0]:
        delivery.announce_change([user_id])
