"""What an organiser decides about a person. A decision that has already been made changes nothing."""

from collections.abc import Collection
from typing import NamedTuple

from django.db import transaction

from accounts.models import User
from accounts.names import find_user
from clubs import joining, limits, notices, roles, store
from clubs.models import Club, Role
from games.refusals import Conflict, Malformed, NotFound


class Decision(NamedTuple):
    applies_to: Collection[str]
    new_role: str | None
    notice: str


DECISIONS = {
    "approve": Decision([Role.APPLICANT], Role.MEMBER, "approved"),
    "decline": Decision([Role.APPLICANT], None, "declined"),
    "promote": Decision([Role.MEMBER], Role.ORGANISER, "promoted"),
    "demote": Decision([Role.ORGANISER], Role.MEMBER, "demoted"),
    "remove": Decision([Role.APPLICANT, *roles.MEMBER_ROLES], Role.REMOVED, "removed"),
    "allow": Decision([Role.REMOVED], None, "allowed"),
}


@transaction.atomic
def decide(*, club_id: str, user: User, name: str, action: str) -> Club:
    club = store.lock_as_organiser(club_id, user)
    decision = DECISIONS.get(action.strip().lower())
    if decision is None:
        raise Malformed("An action is one of: %(actions)s.", actions=", ".join(DECISIONS))
    person = find_user(name)
    if person is None or not (person.is_active or decision.new_role == Role.REMOVED):
        raise NotFound("There is no player called “%(name)s”.", name=name[:40])
    role = roles.role_of(club.id, person.pk)
    if role == decision.new_role:
        return club
    if role not in decision.applies_to:
        raise _outdated(person, role)
    if person == user:
        if decision.new_role == Role.REMOVED:
            raise Conflict("You cannot remove yourself. Leave the club instead.")
        joining.check_another_organiser(club, user.pk)
    if (role, decision.new_role) == (Role.APPLICANT, Role.MEMBER):
        limits.check_club_has_room(club)
    limits.DECISIONS.spend(user.pk)
    joining.set_role(club, person.pk, role, decision.new_role)
    turned_away = (role, decision.new_role) == (Role.APPLICANT, Role.REMOVED)
    notices.tell_person(club, "declined" if turned_away else decision.notice, person.pk, user.pk)
    return club


def _outdated(person: User, role: str | None) -> Conflict:
    """Usually another organiser was quicker, or the person has gone."""
    if role in roles.MEMBER_ROLES:
        return Conflict("%(name)s is already a member.", name=person.username)
    if role == Role.APPLICANT:
        return Conflict("%(name)s is still waiting for an answer.", name=person.username)
    if role == Role.REMOVED:
        return Conflict("%(name)s has been removed from the club.", name=person.username)
    return Conflict("%(name)s is not in the club, and is not asking to join.", name=person.username)
