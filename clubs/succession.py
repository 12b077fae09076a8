"""Who runs a club once its last organiser is banned or has deleted their account."""

from contextlib import suppress

from django.db import transaction

from clubs import editing, joining, notices, roles, store
from clubs.models import Club, Role
from games.refusals import NotFound


def ensure_organiser(club_id: str) -> None:
    """Promote the member who joined first, if that is needed. A club with no member at all is deleted."""
    with suppress(NotFound), transaction.atomic():
        club = store.lock(club_id)
        store.announce(club.id)
        members = club.memberships.filter(role__in=roles.MEMBER_ROLES)
        # Among banned players a banned organiser comes first, so that nothing changes hands in vain.
        first = members.order_by("-user__is_active", "-role", "user__is_bot", "since", "pk").first()
        if first is None:
            editing.delete_club(club)
        else:
            appoint(club, first.user_id, reason="succeeded")


def appoint(club: Club, user_id: int, *, reason: str) -> None:
    """The site makes somebody an organiser. The caller has locked the club."""
    role = roles.role_of(club.id, user_id)
    if role != Role.ORGANISER:
        joining.set_role(club, user_id, role, Role.ORGANISER)
        notices.tell_person(club, reason, user_id, None)
