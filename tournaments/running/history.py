"""Everything that has been paired and played in a tournament, read in two queries."""

from collections import defaultdict
from functools import cached_property
from typing import NamedTuple

from tournaments.models import NO_SHOW, Entry, EntryState, Result, TableState, Tournament
from tournaments.running.standings import Finish, Line, Outcome, rank


class EntryRow(NamedTuple):
    id: int
    user_id: int
    name: str
    is_guest: bool
    is_active: bool
    state: str


class TableRow(NamedTuple):
    round: int
    is_final: bool
    number: int
    match: str | None
    state: str
    annulled: bool
    corrected: bool

    @property
    def counts(self) -> bool:
        return self.state in (TableState.OVER, TableState.BYE) and not self.annulled


class SeatRow(NamedTuple):
    entry: int
    place: int | None
    points: int
    left: str


_TABLE_COLUMNS = ("round__number", "round__is_final", "number", "match", "state", "annulled", "corrected")


class History:
    def __init__(self, tournament: Tournament) -> None:
        self.tournament = tournament
        self.tables: dict[TableRow, list[SeatRow]] = defaultdict(list)
        """In the order of rounds and tables, each with its seats in playing order."""
        results = Result.objects.filter(table__round__tournament=tournament.id)
        columns = (*(f"table__{name}" for name in _TABLE_COLUMNS), *SeatRow._fields)
        for row in results.order_by("table__round__number", "table__number", "seat").values_list(*columns):
            self.tables[TableRow(*row[: len(_TABLE_COLUMNS)])].append(SeatRow(*row[len(_TABLE_COLUMNS) :]))
        # Entries are read second, so that they include everybody at a table that was paired in between.
        entries = Entry.objects.filter(tournament=tournament.id).order_by(
            "lot" if self.tables else "id", "id"
        )
        rows = entries.values_list(
            "id", "user", "user__username", "user__is_guest", "user__is_active", "state"
        )
        self.entries = {row[0]: EntryRow(*row) for row in rows}

    @property
    def rounds_paired(self) -> int:
        return max((table.round for table in self.tables), default=0)

    @cached_property
    def seated(self) -> set[int]:
        return {seat.entry for seats in self.tables.values() for seat in seats}

    @cached_property
    def standings(self) -> list[Line]:
        """Somebody who was removed before their first table has no line."""
        removed = {pk for pk, entry in self.entries.items() if entry.state == EntryState.REMOVED}
        outcomes = [
            Outcome([Finish(s.entry, s.place or 0, s.points, bool(s.left)) for s in seats], table.is_final)
            for table, seats in self.tables.items()
            if table.counts
        ]
        listed = [pk for pk in self.entries if pk in self.seated or pk not in removed]
        came = {seat.entry for seats in self.tables.values() for seat in seats if seat.left != NO_SHOW}
        return rank(listed, removed, outcomes, self.tournament.seats, absent=set(listed) - came)

    def playing(self) -> list[Line]:
        """Those who would be paired now, the best first."""
        entries = ((line, self.entries[line.entry]) for line in self.standings)
        return [line for line, entry in entries if entry.state == EntryState.PLAYING and entry.is_active]
