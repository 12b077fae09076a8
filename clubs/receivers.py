"""What clubs do when something happens to a table, an account or a club's row."""

from collections.abc import Sequence

from django.db.models.signals import post_save
from django.dispatch import receiver

from accounts.models import User
from accounts.signals import access_revoked
from clubs import notices, store, succession, tables
from clubs.models import Club, Membership, Role
from clubs.signals import member_left
from games.matches.table_events import TableEvent
from games.models import Match
from games.signals import seat_wanted, table_changed
from inbox import topics
from inbox.models import Kind

topics.register(Kind.CLUB, notices.describe)


@receiver(seat_wanted)
def refuse_non_member(match: Match, user: User, asker: User, **_: object) -> None:
    if match.source == tables.SOURCE:
        tables.check_members(match.source_id, [user], asker_id=asker.pk)


@receiver(table_changed)
def follow_table(match: Match, events: Sequence[TableEvent], **_: object) -> None:
    """Checks newcomers again in the transaction that seats them, because one may just have been removed."""
    if match.source != tables.SOURCE:
        return
    arrived = {event.subject or event.actor for event in events if event.kind in tables.ARRIVALS}
    if users := [seat.user for seat in match.seat_list if seat.user and seat.user_id in arrived]:
        tables.check_members(match.source_id, users, asker_id=events[-1].actor, lock=True)
    store.announce(match.source_id)


@receiver(member_left)
def free_seats(club_id: str, user_id: int, **_: object) -> None:
    tables.unseat(club_id, user_id)


@receiver(access_revoked)
def replace_banned_organiser(user_id: int, **_: object) -> None:
    organised = Membership.objects.filter(user=user_id, user__is_active=False, role=Role.ORGANISER)
    for club_id in organised.values_list("club", flat=True):
        succession.ensure_organiser(club_id)


@receiver(post_save, sender=Club)
def show_changes(instance: Club, **_: object) -> None:
    store.announce(instance.id)
