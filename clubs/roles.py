"""Who belongs to a club, and who runs it."""

from django.db.models import QuerySet

from clubs.models import Club, Membership, Role

MEMBER_ROLES = (Role.MEMBER, Role.ORGANISER)


def is_member(club_id: str, user_id: int | None) -> bool:
    return Membership.objects.filter(club=club_id, user=user_id or 0, role__in=MEMBER_ROLES).exists()


def is_organiser(club_id: str, user_id: int | None) -> bool:
    return Membership.objects.filter(club=club_id, user=user_id or 0, role=Role.ORGANISER).exists()


def role_of(club_id: str, user_id: int | None) -> str | None:
    own = Membership.objects.filter(club=club_id, user=user_id).values_list("role", flat=True)
    return own.first() if user_id else None


def active_memberships(club_id: str, *roles: str) -> QuerySet[Membership]:
    """Without banned players, who keep their role for when the ban ends."""
    return Membership.objects.filter(club=club_id, role__in=roles, user__is_active=True)


def member_ids(club_id: str) -> list[int]:
    return list(Membership.objects.filter(club=club_id, role__in=MEMBER_ROLES).values_list("user", flat=True))


def organiser_ids(club_id: str) -> set[int]:
    """Without banned ones."""
    return set(active_memberships(club_id, Role.ORGANISER).values_list("user", flat=True))


def clubs_of(user_id: int | None, *, organised: bool = False) -> QuerySet[Club]:
    roles = (Role.ORGANISER,) if organised else MEMBER_ROLES
    return Club.objects.filter(memberships__user=user_id or 0, memberships__role__in=roles).order_by(
        "name_key"
    )
