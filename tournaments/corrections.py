"""An organiser's correction of a table's result. The match and the ratings stay as they are."""

from collections.abc import Sequence

from accounts.models import User
from games.refusals import Conflict, Malformed, NotFound
from games.rules import Json, places_by
from tournaments import notices
from tournaments.models import LogKind, Result, Table, TableState, Tournament
from tournaments.organising import checked_text, managing
from tournaments.running.results import store_ranks


def correct(
    *,
    tournament_id: str,
    user: User,
    round_number: int,
    table_number: int,
    places: Sequence[int],
    points: Sequence[int] | None = None,
    reason: str,
    was: Json | None = None,
) -> None:
    """`places` and `points` are in the order of the table's seats. `was` has those that the organiser saw."""
    with managing(tournament_id, user, also_when_over=True) as tournament:
        table = _ended_table(tournament, round_number, table_number)
        results = list(table.results.select_related("entry").order_by("seat"))
        if not (reason := checked_text(reason)):
            raise Malformed("A correction needs a reason.")
        before = _sheet(results)
        points = before["points"] if points is None else points
        if not len(places) == len(points) == len(results):
            raise Malformed("This table needs a value for each of its %(count)d players.", count=len(results))
        if 1 not in places:
            raise Malformed("At least one player must have place 1.")
        for result, place, scored in zip(results, places_by([-p for p in places]), points, strict=True):
            if not result.left or place == 1 or scored:
                result.points, result.left = scored, ""
            result.place = place
        if (after := _sheet(results)) == before:
            return
        if any(seen != before[part] for part, seen in (was or {}).items()):
            raise Conflict("This result has just been corrected. Close this form, and look at it again.")
        Result.objects.bulk_update(results, ["place", "points", "left"])
        Table.objects.filter(pk=table.pk).update(state=TableState.OVER, corrected=True)
        details = {"round": round_number, "table": table_number, "before": before, "after": after}
        tournament.log.create(kind=LogKind.CORRECTED, actor=user, text=reason, details=details)
        store_ranks(tournament)
        notices.tell_of_correction(tournament, [r.entry.user_id for r in results], round_number, user.pk)


def _ended_table(tournament: Tournament, round_number: int, number: int) -> Table:
    tables = Table.objects.filter(round__tournament=tournament.id, round__number=round_number, number=number)
    table = tables.exclude(state=TableState.BYE).first()
    if table is None:
        raise NotFound("This round has no such table.")
    if table.state not in (TableState.OVER, TableState.ABORTED):
        raise Conflict("A result can be corrected once its match has ended.")
    if table.annulled:
        raise Conflict("A moderator has annulled this match, so it has no result.")
    return table


def _sheet(results: Sequence[Result]) -> Json:
    return {"places": [r.place for r in results], "points": [0 if r.left else r.points for r in results]}
