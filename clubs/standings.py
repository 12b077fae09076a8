"""How a club's members stand on the site's ladders."""

from typing import Any, NamedTuple

from django.db.models import F, Q, QuerySet, Window
from django.db.models.functions import Rank, RowNumber

from clubs import roles
from clubs.models import Club
from ladder.catalogue import SiteLadder, all_ladders
from ladder.models import Rating
from ladder.ratings.storage import LISTED

LEADERS = 5


class Leaders(NamedTuple):
    ladder: SiteLadder
    ratings: list[Rating]


def ratings_of(club: Club, ladder: str | None = None) -> QuerySet[Rating, Any]:
    """Ranked members before provisional ones, as on the ladder. Each has its `place`, which ties share."""
    members = roles.active_memberships(club.id, *roles.MEMBER_ROLES).values("user")
    ratings = Rating.objects.filter(user__in=members, section__in=LISTED).select_related("user")
    order = ("-section", "-value")
    return (
        (ratings.filter(ladder=ladder) if ladder else ratings)
        .annotate(
            place=Window(Rank(), partition_by=F("ladder"), order_by=order),
            line=Window(RowNumber(), partition_by=F("ladder"), order_by=(*order, "pk")),
        )
        .order_by(*order, "pk")
    )


def leaders_of(club: Club, viewer_id: int | None) -> list[Leaders]:
    """The best of each ladder and the viewer, in one query. A ladder for bots shows only if one is on it."""
    shown = list(ratings_of(club).filter(Q(line__lte=LEADERS) | Q(user=viewer_id or 0)))
    found = [
        Leaders(ladder, [rating for rating in shown if rating.ladder == name])
        for name, ladder in all_ladders().items()
    ]
    return [leaders for leaders in found if leaders.ratings or not leaders.ladder.for_bots]
