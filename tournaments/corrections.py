"""An organiser's correction of a table's result. The match and the ratings stay as they are."""

from collections.abc import Sequence

from accounts.models import User
from games.refusals import Conflict, Malformed, NotFound
from games.rules import Json, places_by
from tournaments import notices
from tournaments.models import NO_SHOW, LogKind, Result, Table, TableState, Tournament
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
    came: Sequence[bool] | None = None,
    reason: str,
    was: Json | None = None,
) -> None:
    """The lists are in the order of the table's seats. `was` has those that the organiser saw.

    A no-show is taken back by `came`, a first place or points.
    """
    with managing(tournament_id, user, also_when_over=True) as tournament:
        table = _ended_table(tournament, round_number, table_number)
        results = list(table.results.select_related("entry").order_by("seat"))
        if not (reason := checked_text(reason)):
            raise Malformed("A correction needs a reason.")
        before = _sheet(results)
        points = before["points"] if points is None else points
        came = before["came"] if came is None else came
        if not len(places) == len(points) == len(came) == len(results):
            raise Malformed("This table needs a value for each of its %(count)d players.", count=len(results))
        if 1 not in places:
            raise Malformed("At least one player must have place 1.")
        wanted = zip(results, places_by([-p for p in places]), points, came, strict=True)
        for result, place, scored, has_come in wanted:
            if not result.left or place == 1 or scored or (has_come and result.left == NO_SHOW):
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
    return {
        "places": [r.place for r in results],
        "points": [0 if r.left else r.points for r in results],
        "came": [r.left != NO_SHOW for r in results],
    }
