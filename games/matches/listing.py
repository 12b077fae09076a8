"""Lists of matches."""

from collections.abc import Collection, Iterable

from django.db.models import Exists, F, OuterRef, Q, QuerySet, prefetch_related_objects

from accounts.names import find_user
from accounts.presence import online_since
from accounts.relations import kept_apart_from
from games.catalogue import find_game
from games.core.clocks import DAY
from games.models import Match, Seat, Status
from games.refusals import Malformed


def defer_positions(matches: QuerySet[Match]) -> QuerySet[Match]:
    return matches.defer("position", "start_position")


def with_seats(matches: Iterable[Match]) -> list[Match]:
    """Reads all their seats in one query. `prefetch_related` would build a queryset for each match."""
    found = list(matches)
    seats_by_match: dict[str, list[Seat]] = {match.id: [] for match in found}
    for seat in Seat.objects.filter(match__in=list(seats_by_match)).select_related("user").order_by("number"):
        seats_by_match[seat.match_id].append(seat)
    prefetch_related_objects(
        [s for seats in seats_by_match.values() for s in seats if s.vacancy], "vacated_by"
    )
    for match in found:
        match.seat_list = seats_by_match[match.id]
    return found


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
