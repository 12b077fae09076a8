"""Copying what happens in a tournament's matches to its tables, in the transaction that stores the match."""

from accounts.presence import online_users
from games.core.clocks import STRIKES_TO_LOSE
from games.models import Leaving, Match, Seat
from games.models import Status as MatchStatus
from tournaments import notices, store
from tournaments.models import (
    NO_SHOW,
    SOURCE,
    Entry,
    EntryState,
    Result,
    Status,
    Table,
    TableState,
    Tournament,
)
from tournaments.running.history import History

PODIUM = 3


def record(match: Match) -> None:
    """Note who has left the match, and once it has ended, its result."""
    if (table := _table_of(match)) is None:
        return
    with store.changing(match.source_id) as tournament:
        nobody_came = match.has_ended and _nobody_came(match)
        is_over = match.status == MatchStatus.OVER and not nobody_came
        points = match.rules.points(match.state)
        results = list(table.results.select_related("entry").order_by("seat"))
        for result, seat in zip(results, match.seat_list, strict=True):
            if (seat.left or nobody_came) and not result.left:
                _note_leaver(tournament, table, result, match, seat)
            if is_over:
                result.place, result.points = seat.place, points[seat.number]
        Result.objects.bulk_update(results, ["place", "points", "left"])
        if match.has_ended:
            Table.objects.filter(pk=table.pk).update(state=TableState.OVER if is_over else TableState.ABORTED)
            store.advance_soon(tournament)


def record_annulment(match: Match) -> None:
    if (table := _table_of(match)) is None:
        return
    with store.changing(match.source_id) as tournament:
        Table.objects.filter(pk=table.pk).update(annulled=match.annulled)
        store_ranks(tournament)


def store_ranks(tournament: Tournament) -> None:
    """Profiles show these. A player who was removed, or who came to no table, gets none."""
    if tournament.status != Status.OVER:
        return
    ranks = {line.entry: line.rank if line.placed else None for line in History(tournament).standings}
    for pk, user_id, old in tournament.entries.exclude(rank=None).values_list("pk", "user", "rank"):
        if old and (new := ranks.get(pk)) and new != old and min(old, new) <= PODIUM:
            notices.tell_of_new_rank(tournament, user_id, new)
    Entry.objects.bulk_update([Entry(pk=pk, rank=rank) for pk, rank in ranks.items()], ["rank"])


def _table_of(match: Match) -> Table | None:
    return (
        Table.objects.select_related("round").filter(match=match.id).first()
        if match.source == SOURCE
        else None
    )


def _nobody_came(match: Match) -> bool:
    """If all the others miss their first move, the last seat wins before its turn, even if it is empty."""
    staying = [seat for seat in match.seat_list if not seat.is_no_show]
    if len(staying) != 1 or not match.clock.is_live or match.clocks[staying[0].number].moved:
        return False
    return not online_users().filter(pk=staying[0].user_id or 0).exists()


def _note_leaver(tournament: Tournament, table: Table, result: Result, match: Match, seat: Seat) -> None:
    clock, timed_out = match.clocks[seat.number], seat.left == Leaving.TIMEOUT
    result.left = seat.left if seat.left and not seat.is_no_show else NO_SHOW
    # Timeouts in a row mean that the player has gone. Scattered ones only mean that they are slow.
    is_absent = result.left == NO_SHOW or (timed_out and clock.strikes >= STRIKES_TO_LOSE)
    goes_on = tournament.status == Status.RUNNING and table.round.number < tournament.total_rounds
    if is_absent and goes_on and result.entry.state == EntryState.PLAYING:
        Entry.objects.filter(pk=result.entry_id).update(state=EntryState.PAUSED)
        notices.tell_player(tournament, result.entry.user_id, "missed")
