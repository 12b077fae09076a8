"""The one way to read the stored moves of a match."""

from datetime import datetime
from typing import NamedTuple

from games.core.notation import Line
from games.models import Match, unpack_events
from games.rules import Event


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
    rows = match.moves.filter(number__gt=after, number__lte=match.version if until is None else until)
    return [MoveRow(*row) for row in rows.order_by("number").values_list(*MoveRow._fields)]


def events_of(match: Match, after: int, until: int) -> list[tuple[int, list[Event]]]:
    """The number and the events of each of those moves. It is cheaper than `moves_of`."""
    rows = match.moves.filter(number__gt=after, number__lte=until).order_by("number")
    return [(number, unpack_events(text)) for number, text in rows.values_list("number", "events")]
