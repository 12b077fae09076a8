"""What a tournament does when something happens to a match, an account or a club."""

from functools import partial

from django.db import transaction
from django.db.models.signals import post_save, pre_delete
from django.dispatch import receiver

from accounts.models import User
from accounts.signals import guest_left, identity_changed
from clubs import roles
from clubs.models import Club, Role
from clubs.signals import member_left
from games.models import Match
from games.signals import match_annulled, match_ended, match_reinstated, seat_left
from tournaments import entries, notices, store
from tournaments.models import UNFINISHED, Access, Tournament
from tournaments.running import results


@receiver([match_ended, seat_left])
def record_result(match: Match, **_: object) -> None:
    results.record(match)


@receiver([match_annulled, match_reinstated])
def record_annulment(match: Match, **_: object) -> None:
    results.record_annulment(match)


@receiver(post_save, sender=User)
def follow_saved_account(
    instance: User, created: bool, update_fields: frozenset[str] | None, **_: object
) -> None:
    if not created and (update_fields is None or update_fields & {"is_active", "is_bot"}):
        follow_account(instance.pk)


@receiver(identity_changed)
def follow_account(user_id: int, **_: object) -> None:
    # Wait for the commit. Locking a tournament while the user's row is locked could deadlock.
    transaction.on_commit(partial(entries.follow_account, user_id), robust=True)


@receiver(guest_left)
def follow_guest(guest_id: int, account: User | None, **_: object) -> None:
    entries.follow_guest(guest_id=guest_id, account=account)


@receiver(member_left)
def follow_membership(club_id: str, user_id: int, **_: object) -> None:
    entries.follow_membership(club_id=club_id, user_id=user_id)
    created = Tournament.objects.filter(club=club_id, organiser=user_id, status__in=UNFINISHED)
    for tournament_id in list(created.values_list("pk", flat=True)):
        with store.changing(tournament_id) as tournament:
            _hand_to_an_organiser(tournament, club_id)


@receiver(pre_delete, sender=Club)
def outlive_club(instance: Club, **_: object) -> None:
    for tournament_id in list(instance.tournaments.values_list("pk", flat=True)):
        with store.changing(tournament_id) as tournament:
            _hand_to_an_organiser(tournament, instance.id)
            tournament.club = None
            if tournament.access == Access.CLUB:
                # Whoever has the link can now read the chat, which was written for members.
                tournament.access = Access.LINK
                tournament.chat.all().delete()
                if not tournament.has_ended:
                    notices.tell_field(tournament, "club_gone")
            follow_account(tournament.organiser_id)


def _hand_to_an_organiser(tournament: Tournament, club_id: str) -> None:
    """Its creator keeps it only while they organise the club."""
    organisers = roles.active_memberships(club_id, Role.ORGANISER).order_by("since", "pk")
    user_ids = list(organisers.values_list("user", flat=True))
    if user_ids and tournament.organiser_id not in user_ids:
        tournament.organiser_id = user_ids[0]
