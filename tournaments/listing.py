"""Lists of tournaments. Each row has `players`: the size of its field, or at the end how many played."""

from collections.abc import Iterable
from datetime import datetime, timedelta
from typing import Any, NamedTuple

from django.db.models import Case, Count, Exists, F, OuterRef, Prefetch, Q, QuerySet, Subquery, Value, When
from django.db.models.functions import Coalesce
from django.utils import timezone

from accounts.compiled_queries import compiled_query
from accounts.models import Relation
from clubs.models import Membership, Role
from clubs.roles import MEMBER_ROLES
from games.catalogue import GAMES
from tournaments.models import IN_THE_FIELD, UNFINISHED, Access, Entry, Status, Tournament

ON_FRONT_PAGE = 5
FRESH_FOR = timedelta(days=1)
"""Strangers see a tournament that has no start time on the front page only for this long."""
CANCELLED_FOR = timedelta(days=7)
"""A club's page shows a cancelled tournament for this long, or until its start time if that is later."""
PLACINGS_SHOWN = 10
SOONEST_FIRST = (
    Case(When(status=Status.RUNNING, then=0), default=1),
    F("starts_at").asc(nulls_last=True),
    "-created_at",
)


class Unfinished(NamedTuple):
    yours: list[Tournament]
    """Those that the user plays in or organises, and those of their clubs."""
    others: list[Tournament]


def visible_to(user_id: int) -> QuerySet[Tournament]:
    """Those open to all, the user's own, and those of their clubs. A visitor's id is 0.

    Of a club's tournaments by link, its organisers see all, and its members only their own.
    """
    entries = Entry.objects.filter(tournament=OuterRef("pk"))
    membership = Membership.objects.filter(club=OuterRef("club"), user=user_id)
    organiser = OuterRef("organiser")
    apart = Relation.objects.filter(
        Q(user=user_id, other=organiser) | Q(user=organiser, other=user_id), kind=Relation.Kind.BLOCK
    )
    counted = entries.filter(Q(state__in=IN_THE_FIELD) | Q(rank__isnull=False)).values("tournament")
    tournaments: QuerySet[Any] = Tournament.objects.annotate(
        entry_state=Coalesce(Subquery(entries.filter(user=user_id).values("state")), Value("")),
        in_club=Exists(membership.filter(role__in=MEMBER_ROLES)),
        players=Coalesce(Subquery(counted.annotate(count=Count("pk")).values("count")), 0),
    )
    shown = (
        (Q(access=Access.OPEN) & ~Q(Exists(apart)))
        | own(user_id)
        | Q(in_club=True, access__in=(Access.OPEN, Access.CLUB))
        | Q(Exists(membership.filter(role=Role.ORGANISER)))
    )
    return tournaments.filter(shown).select_related("organiser", "club").defer("description")


def own(user_id: int) -> Q:
    """Also those that the user has withdrawn or been removed from, where they may have results."""
    return ~Q(entry_state="") | Q(organiser=user_id)


def unfinished(tournaments: QuerySet[Tournament]) -> QuerySet[Tournament]:
    return tournaments.filter(status__in=UNFINISHED).order_by(*SOONEST_FIRST)


def latest_results(tournaments: QuerySet[Tournament]) -> QuerySet[Tournament]:
    return _with_winners(tournaments.filter(status=Status.OVER)).order_by("-created_at")


def ended(tournaments: QuerySet[Tournament]) -> QuerySet[Tournament]:
    """Cancelled ones too. The last to end comes first."""
    return _with_winners(tournaments.exclude(status__in=UNFINISHED)).order_by("-ended_at", "pk")


def recently_cancelled(tournaments: QuerySet[Tournament]) -> QuerySet[Tournament]:
    now = timezone.now()
    is_recent = Q(ended_at__gte=now - CANCELLED_FOR) | Q(starts_at__gte=now)
    return tournaments.filter(is_recent, status=Status.CANCELLED).order_by("-ended_at")


def for_overview(user_id: int, limit: int) -> Unfinished:
    return _split(_nearest_first(user_id)[:limit])


def for_front_page(user_id: int) -> Unfinished:
    return _split(one for one in _for_front_page(user_id, timezone.now() - FRESH_FOR) if one.game in GAMES)


@compiled_query
def _for_front_page(user_id: int, fresh_since: datetime) -> QuerySet[Tournament]:
    is_news = Q(starts_at__isnull=False) | Q(created_at__gte=fresh_since) | Q(status=Status.RUNNING)
    wanted = Q(nearness__gt=0) | (is_news & Q(for_bots=False))
    return _nearest_first(user_id).filter(wanted).select_related(None)[:ON_FRONT_PAGE]


def _nearest_first(user_id: int) -> QuerySet[Any]:
    """In this order, a list that is cut short loses the user's own last, and their clubs' before those."""
    takes_part = Q(entry_state__in=IN_THE_FIELD) | Q(organiser=user_id, club=None)
    nearness = Case(When(takes_part, then=2), When(in_club=True, then=1), default=0)
    return unfinished(visible_to(user_id)).annotate(nearness=nearness).order_by("-nearness", *SOONEST_FIRST)


def _split(tournaments: Iterable[Any]) -> Unfinished:
    rows = sorted(
        tournaments, key=lambda one: (one.status != Status.RUNNING, not one.starts_at, one.starts_at)
    )
    return Unfinished([one for one in rows if one.nearness], [one for one in rows if not one.nearness])


def _with_winners(tournaments: QuerySet[Tournament]) -> QuerySet[Tournament]:
    first = Entry.objects.filter(rank=1).select_related("user").order_by("user__name_key")
    return tournaments.prefetch_related(Prefetch("entries", first, to_attr="winners"))


@compiled_query
def placings_of(user_id: int) -> QuerySet[Entry, Any]:
    ranked = Entry.objects.filter(tournament=OuterRef("tournament"), rank__isnull=False).values("tournament")
    entries = Entry.objects.filter(user=user_id, rank__isnull=False).order_by("-tournament__ended_at")
    columns = {"name": F("tournament__name"), "ended_at": F("tournament__ended_at")}
    field = Subquery(ranked.annotate(count=Count("pk")).values("count"))
    return entries.values("rank", "tournament", players=field, **columns)[:PLACINGS_SHOWN]
