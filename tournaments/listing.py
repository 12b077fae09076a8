"""Lists of tournaments. Each row has `players`: the size of its field, or at the end how many played."""

from datetime import datetime, timedelta
from typing import Any

from django.db.models import Case, Count, Exists, F, OuterRef, Q, QuerySet, Subquery, When
from django.db.models.functions import Coalesce
from django.utils import timezone

from accounts.compiled_queries import compiled_query
from accounts.models import Relation
from clubs.models import Membership
from clubs.roles import MEMBER_ROLES
from games.catalogue import GAMES
from tournaments.models import IN_THE_FIELD, UNFINISHED, Access, Entry, Status, Tournament

ON_FRONT_PAGE = 5
FRESH_FOR = timedelta(days=1)
"""Strangers see a tournament that has no start time on the front page only for this long."""
PLACINGS_SHOWN = 10


def visible_to(user_id: int) -> QuerySet[Tournament]:
    """Those open to all, the user's own, and those of their clubs. A visitor's id is 0."""
    entries = Entry.objects.filter(tournament=OuterRef("pk"))
    in_club = Membership.objects.filter(club=OuterRef("club"), user=user_id, role__in=MEMBER_ROLES)
    organiser = OuterRef("organiser")
    apart = Relation.objects.filter(
        Q(user=user_id, other=organiser) | Q(user=organiser, other=user_id), kind=Relation.Kind.BLOCK
    )
    counted = entries.filter(Q(state__in=IN_THE_FIELD) | Q(rank__isnull=False)).values("tournament")
    tournaments: QuerySet[Any] = Tournament.objects.annotate(
        entered=Exists(entries.filter(user=user_id)),
        in_club=Exists(in_club),
        players=Coalesce(Subquery(counted.annotate(count=Count("pk")).values("count")), 0),
    )
    public = Q(access=Access.OPEN) & ~Q(Exists(apart))
    shown = (
        public
        | Q(entered=True)
        | Q(organiser=user_id)
        | Q(in_club=True, access__in=(Access.OPEN, Access.CLUB))
    )
    return tournaments.filter(shown).select_related("organiser", "club").defer("description")


def own(user_id: int) -> Q:
    return Q(entered=True) | Q(organiser=user_id)


def soonest_first(tournaments: QuerySet[Tournament], user_id: int) -> QuerySet[Tournament]:
    """Unfinished ones: the user's own, then their clubs', then the others."""
    nearness = Case(When(own(user_id), then=0), When(in_club=True, then=1), default=2)
    start = F("starts_at").asc(nulls_last=True)
    return tournaments.filter(status__in=UNFINISHED).order_by(nearness, "status", start, "-created_at")


def latest_results(tournaments: QuerySet[Tournament]) -> QuerySet[Tournament]:
    return tournaments.filter(status=Status.OVER).order_by("-created_at")


def for_front_page(user_id: int) -> list[Tournament]:
    return [one for one in _for_front_page(user_id, timezone.now() - FRESH_FOR) if one.game in GAMES]


@compiled_query
def _for_front_page(user_id: int, fresh_since: datetime) -> QuerySet[Tournament]:
    is_news = Q(starts_at__isnull=False) | Q(created_at__gte=fresh_since) | Q(status=Status.RUNNING)
    wanted = own(user_id) | Q(in_club=True) | (is_news & Q(for_bots=False))
    rows = soonest_first(visible_to(user_id).filter(wanted), user_id).select_related(None)
    return rows[:ON_FRONT_PAGE]


@compiled_query
def placings_of(user_id: int) -> QuerySet[Entry, Any]:
    ranked = Entry.objects.filter(tournament=OuterRef("tournament"), rank__isnull=False).values("tournament")
    entries = Entry.objects.filter(user=user_id, rank__isnull=False).order_by("-tournament__ended_at")
    columns = {"name": F("tournament__name"), "ended_at": F("tournament__ended_at")}
    field = Subquery(ranked.annotate(count=Count("pk")).values("count"))
    return entries.values("rank", "tournament", players=field, **columns)[:PLACINGS_SHOWN]
