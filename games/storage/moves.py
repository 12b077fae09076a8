"""The one way to read the stored moves of a match, whether or not they have been packed."""

from bisect import bisect_right
from collections.abc import Sequence
from datetime import datetime
from typing import Any, NamedTuple

from games.core.notation import Line
from games.models import Match, PackedMoves, unpack_events
from games.rules import Event
from games.storage import packed_format


class MoveRow(NamedTuple):
    """The columns of a `Move`, without its match."""

    number: int
    seat: int
    text: str
    outcomes: str
    salt: str
    events: str
    by_default: bool
    played_at: datetime

    def __str__(self) -> str:
        return f"{self.seat} {self.text}"

    @property
    def line(self) -> Line:
        return Line(self.seat, self.text, self.outcomes.split())


def moves_of(match: Match, after: int = 0, until: int | None = None) -> list[MoveRow]:
    """The moves numbered above `after` and up to `until`, in order. They include secrets."""
    until = match.version if until is None else until
    return [MoveRow(*row) for row in _read(match, after, until, MoveRow._fields)]


def events_of(match: Match, after: int, until: int) -> list[tuple[int, list[Event]]]:
    """The number and the events of each of those moves. It is cheaper than `moves_of`."""
    rows = _read(match, after, until, ("number", "events"))
    return [(number, unpack_events(text)) for number, text in rows]


def _read(match: Match, after: int, until: int, columns: Sequence[str]) -> list[tuple[Any, ...]]:
    if max(after, 0) >= min(until, match.version):
        return []
    # Packing swaps all rows for the packed one in a single commit, and never swaps back. So the rows are read
    # first: if they are gone, the packed one is there. `match` may have been loaded while it was running.
    wanted = match.moves.filter(number__gt=after, number__lte=until).order_by("number")
    if rows := list(wanted.values_list(*columns)):
        return rows
    data = PackedMoves.objects.filter(match=match).values_list("data", flat=True).first()
    if data is None:
        return []
    packed = packed_format.unpack(bytes(data))
    start, stop = (bisect_right(packed["number"], number) for number in (after, until))
    return list(zip(*(packed[name][start:stop] for name in columns), strict=True))
