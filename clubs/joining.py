"""What people do themselves: join by the link, apply, and leave. Doing any of it twice changes nothing."""

from functools import partial

from django.db import transaction
from django.utils import timezone
from django.utils.crypto import constant_time_compare

from accounts.models import Relation, User
from clubs import limits, notices, roles, store
from clubs.models import Club, Membership, Role
from clubs.signals import member_left
from games.refusals import Conflict, Forbidden


@transaction.atomic
def join(*, club_id: str, user: User, key: str = "") -> Club:
    """With the key of the invitation link, the user is a member at once. Without one, they apply."""
    store.lock_account(user)
    club = store.lock(club_id)
    role = roles.role_of(club.id, user.pk)
    if role in roles.MEMBER_ROLES or (role == Role.APPLICANT and not key):
        return club
    if key and not is_current_key(club, key):
        raise Forbidden("This invitation link no longer works. Ask an organiser for the new one.")
    if role == Role.REMOVED:
        raise Forbidden("You were removed from this club. Only an organiser can allow you back.")
    organisers = roles.active_memberships(club.id, Role.ORGANISER).values("user")
    if Relation.objects.filter(user__in=organisers, other=user, kind=Relation.Kind.BLOCK).exists():
        raise Forbidden("You cannot join this club.")
    if role is None:
        limits.check_user_has_room(user)
    limits.check_club_has_room(club)
    limits.JOINS.spend(user.pk)
    if not key:
        limits.check_club_takes_applications(club)
        limits.APPLICATIONS.spend(f"{user.pk}:{club.id}")
    set_role(club, user.pk, role, Role.MEMBER if key else Role.APPLICANT)
    notices.tell_organisers(club, "joined" if key else "applied", user.pk)
    return club


@transaction.atomic
def leave(*, club_id: str, user: User, only_application: bool = False) -> Club:
    """Leave the club, or withdraw an application."""
    club = store.lock(club_id)
    role = roles.role_of(club.id, user.pk)
    if role is None or role == Role.REMOVED:
        return club
    if only_application and role != Role.APPLICANT:
        raise Conflict("Your request has just been approved, so you are a member.")
    if role == Role.ORGANISER:
        check_another_organiser(club, user.pk)
    set_role(club, user.pk, role, None)
    if role != Role.APPLICANT:
        notices.tell_organisers(club, "left", user.pk)
    return club


def is_current_key(club: Club, key: str) -> bool:
    return constant_time_compare(club.key, key.strip().lower())


def check_another_organiser(club: Club, user_id: int) -> None:
    if not roles.active_memberships(club.id, Role.ORGANISER).exclude(user=user_id).exists():
        raise Conflict("You are the only organiser. First make somebody else one, or delete the club.")


def set_role(club: Club, user_id: int, old: str | None, new: str | None) -> None:
    """The one way to change a membership. The caller has locked the club."""
    own = Membership.objects.filter(club=club, user=user_id)
    was_member, is_member = old in roles.MEMBER_ROLES, new in roles.MEMBER_ROLES
    if new is None:
        own.delete()
    elif old is None:
        Membership.objects.create(club=club, user_id=user_id, role=new)
    elif was_member and is_member:
        own.update(role=new)
    else:
        own.update(role=new, since=timezone.now())
    if old == Role.APPLICANT:
        notices.withdraw_application(club, user_id)
    if was_member and not is_member:
        transaction.on_commit(partial(member_left.send, Club, club_id=club.id, user_id=user_id))
    store.announce(club.id)
