"""Creating, editing and deleting a club."""

from functools import partial

from django.db import transaction

from accounts.models import User
from accounts.spelling import name_key
from accounts.user_text import clean_line, clean_paragraphs
from clubs import limits, notices, roles, store, tables
from clubs.models import MAX_DESCRIPTION, MAX_NAME, Club, Membership, Role
from games.models import new_id
from games.refusals import Conflict, Forbidden, Malformed


@transaction.atomic
def create_club(*, user: User, name: str, description: str = "") -> Club:
    store.lock_account(user)
    _check_may_write(user)
    name, description = checked_name(name), checked_description(description)
    if roles.clubs_of(user.pk, organised=True).filter(name_key=name_key(name)).exists():
        raise Conflict("You already organise a club with this name.")
    limits.check_user_has_room(user)
    limits.NEW_CLUBS.spend(user.pk)
    club = Club.objects.create(name=name, description=description, written_by=user)
    Membership.objects.create(club=club, user=user, role=Role.ORGANISER)
    return club


@transaction.atomic
def edit_club(*, club_id: str, user: User, name: str | None = None, description: str | None = None) -> Club:
    club = store.lock_as_organiser(club_id, user)
    name = club.name if name is None else checked_name(name)
    description = club.description if description is None else checked_description(description)
    # Saving without a change must not make this user answer for somebody else's words.
    if (name, description) != (club.name, club.description):
        _check_may_write(user)
        limits.EDITS.spend(user.pk)
        club.name, club.description, club.written_by = name, description, user
        club.save()
    return club


@transaction.atomic
def renew_link(*, club_id: str, user: User) -> Club:
    club = store.lock_as_organiser(club_id, user)
    limits.EDITS.spend(user.pk)
    club.key = new_id()
    club.save(update_fields=["key"])
    return club


@transaction.atomic
def delete_as_organiser(*, club_id: str, user: User) -> None:
    delete_club(store.lock_as_organiser(club_id, user), actor_id=user.pk)


def delete_club(club: Club, *, actor_id: int | None = None) -> None:
    """The caller has locked the club. Without an actor, it is the site that deletes it."""
    notices.tell_of_deletion(club, actor_id)
    store.announce(club.id)
    transaction.on_commit(partial(tables.close_all, club.id))
    club.delete()


def checked_name(text: str) -> str:
    name = clean_line(text)
    if not name:
        raise Malformed("A club needs a name.")
    if len(name) > MAX_NAME:
        raise Malformed("A club’s name has at most %(limit)d characters.", limit=MAX_NAME)
    return name


def checked_description(text: str) -> str:
    description = clean_paragraphs(text)
    if len(description) > MAX_DESCRIPTION:
        raise Malformed("A club’s description has at most %(limit)d characters.", limit=MAX_DESCRIPTION)
    return description


def _check_may_write(user: User) -> None:
    if user.is_silenced:
        raise Forbidden("While a moderator has silenced you, you cannot name or describe a club.")
