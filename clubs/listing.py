"""Lists of clubs, and of a club's people."""

from typing import Any

from django.db.models import Count, OuterRef, QuerySet, Subquery
from django.db.models.functions import Coalesce

from accounts.models import User
from accounts.presence import online_users
from accounts.relations import kept_apart_from
from accounts.spelling import name_key
from accounts.user_text import clean_line
from clubs import roles
from clubs.models import MAX_NAME, Club, Membership, Role

CLUBS_ON_A_PAGE = 24
PEOPLE_ON_A_PAGE = 50


def find_clubs(*, viewer_id: int | None, query: str = "", mine: bool = False) -> QuerySet[Club, Any]:
    """The largest first. Each has its `member_count` and the viewer's `role`."""
    people = Membership.objects.filter(club=OuterRef("pk"))
    members = people.filter(role__in=roles.MEMBER_ROLES, user__is_active=True)
    clubs = Club.objects.annotate(
        member_count=Coalesce(Subquery(members.values("club").annotate(n=Count("pk")).values("n")), 0),
        role=Subquery(people.filter(user=viewer_id or 0).values("role")),
    )
    if mine:
        own = Membership.objects.filter(user=viewer_id or 0).exclude(role=Role.REMOVED)
        clubs = clubs.filter(pk__in=own.values("club"))
    for word in name_key(clean_line(query[:MAX_NAME])).split():
        clubs = clubs.filter(name_key__contains=word)
    return clubs.order_by("-member_count", "name_key", "pk")


def people_of(club: Club, *wanted: str) -> QuerySet[Membership]:
    """Organisers before members, and then by name."""
    people = roles.active_memberships(club.id, *wanted).select_related("user")
    return people.order_by("-role", "user__name_key")


def online_members(club: Club, viewer_id: int | None) -> QuerySet[User]:
    members = online_users().filter(memberships__club=club, memberships__role__in=roles.MEMBER_ROLES)
    return members.exclude(pk__in=kept_apart_from(viewer_id)).order_by("name_key")
