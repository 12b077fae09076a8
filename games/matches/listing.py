"""Lists of matches."""

from collections.abc import Collection, Iterable
from typing import Any, TypeVar

from django.db.models import Exists, F, Model, OuterRef, Q, QuerySet, prefetch_related_objects
from django.db.models.base import ModelState

from accounts.compiled_queries import compiled_query
from accounts.models import User
from accounts.names import find_user
from accounts.presence import online_since
from accounts.relations import kept_apart_from
from games.catalogue import find_game
from games.core.clocks import DAY
from games.models import Match, Seat, Status
from games.refusals import Malformed
from games.rules import Json

Stored = TypeVar("Stored", bound=Model)

_NOT_IN_SUMMARY = ("position", "start_position", "salts", "started_at", "ended_at")


def defer_positions(matches: QuerySet[Match]) -> QuerySet[Match]:
    return matches.defer("position", "start_position")


def with_seats(matches: Iterable[Match]) -> list[Match]:
    """Reads all their seats in one query. `prefetch_related` would build a queryset for each match."""
    found = list(matches)
    seats_by_match: dict[str, list[Seat]] = {match.id: [] for match in found}
    for seat in _seats_of(list(seats_by_match)):
        seats_by_match[seat.match_id].append(seat)
    prefetch_related_objects(
        [s for seats in seats_by_match.values() for s in seats if s.vacancy], "vacated_by"
    )
    for match in found:
        match.seat_list = seats_by_match[match.id]
    return found


@compiled_query
def _seats_of(match_ids: list[str]) -> QuerySet[Seat]:
    return Seat.objects.filter(match__in=match_ids).select_related("user").order_by("number")


def summary_rows(matches: QuerySet[Match]) -> Any:
    """The columns of `find_matches` that a summary needs, for `from_summary_rows`."""
    return matches.values(*_columns(Match, without=_NOT_IN_SUMMARY), "recency")


def from_summary_rows(rows: Iterable[Json]) -> list[Match]:
    """Read-only matches with their seats. Making a thousand models in Django's way would double the cost."""
    matches = {row["id"]: _model_of(Match, {**row, "seat_list": []}) for row in rows}
    seats = Seat.objects.filter(match__in=list(matches)).order_by("number")
    user_columns = {field: F(f"user__{field}") for field in ("username", "is_bot", "is_guest")}
    vacated = []
    for row in seats.values(*_columns(Seat, without={"orders"}), **user_columns):
        user = {"id": row["user_id"], **{field: row.pop(field) for field in user_columns}}
        seat = _model_of(Seat, row)
        seat._state.fields_cache["user"] = _model_of(User, user) if user["id"] else None
        matches[seat.match_id].seat_list.append(seat)
        if seat.vacancy:
            vacated.append(seat)
    prefetch_related_objects(vacated, "vacated_by")
    return list(matches.values())


def _columns(model: type[Model], without: Collection[str]) -> list[str]:
    return [field.attname for field in model._meta.concrete_fields if field.name not in without]


def _model_of(model: type[Stored], columns: Json) -> Stored:
    """As pickle makes it. Any other column is deferred."""
    instance = model.__new__(model)
    vars(instance).update(columns, _state=ModelState())
    return instance


def without_players(matches: QuerySet[Match], user_ids: Collection[int]) -> QuerySet[Match]:
    theirs = Seat.objects.filter(match=OuterRef("pk"), user__in=user_ids)
    return matches.exclude(Exists(theirs)) if user_ids else matches


def find_matches(
    *, viewer_id: int | None, status: str = "", game: str = "", player: str = "", lobby: bool = False
) -> QuerySet[Match]:
    """Each has a `recency` to sort by, chosen so that an index gives the order."""
    statuses = set(status.lower().replace(",", " ").split())
    if not statuses <= set(Status.values):
        raise Malformed("A status is one of: %(statuses)s.", statuses=", ".join(Status.values))
    matches = defer_positions(Match.objects.all())
    if statuses:
        matches = matches.filter(status__in=statuses)
    if game:
        matches = matches.filter(game=find_game(game).name)
    seats = Seat.objects.filter(match=OuterRef("pk"))
    if lobby:
        host_available = Q(host__seen_at__gte=online_since()) | Q(clock_move__gte=DAY)
        matches = matches.filter(
            host_available, Exists(seats.filter(user=None, level="", vacancy="")), status=Status.OPEN
        )
        matches = without_players(matches, kept_apart_from(viewer_id))
    user = find_user(player) if player else None
    if not (user and user.pk == viewer_id):
        # Until it has ended, an unlisted table is known only to those who sit at it or have its link.
        public = Q(listed=True) | Q(ended_at__isnull=False)
        matches = matches.filter(public | Exists(seats.filter(user=viewer_id)) if viewer_id else public)
    if not player:
        return matches.annotate(recency=F("created_at"))
    theirs = Q(seats__user=user.pk if user else 0)
    if statuses and statuses <= {Status.OPEN, Status.RUNNING}:
        theirs &= Q(seats__active=True)
    return matches.filter(theirs).annotate(recency=F("seats__id"))
