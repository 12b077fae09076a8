"""Ranking a tournament's players by their results. Pure Python."""

from collections.abc import Collection, Sequence
from dataclasses import dataclass, field
from fractions import Fraction
from itertools import pairwise
from typing import NamedTuple


class Finish(NamedTuple):
    entry: int
    place: int
    points: int
    left: bool
    """The seat's points then count towards the table's total, but not for this player."""


class Outcome(NamedTuple):
    """A table whose result counts. One with a single player is a bye."""

    finishes: Sequence[Finish]
    is_final: bool = False


@dataclass
class Line:
    entry: int
    removed: bool
    absent: bool
    rank: int = 1
    wins: Fraction = Fraction(0)
    """Before the final, like the tie-breaks. Players who share a first place share its win."""
    final_win: Fraction = Fraction(0)
    final_place: int | None = None
    opponents: Fraction = Fraction(0)
    points: int = 0
    share: Fraction = Fraction(0)
    byes: int = 0
    ahead_by: str | None = None
    """What puts this player ahead of the next line; `None` if they are level, or this is the last."""
    met: list[int] = field(default_factory=list)

    @property
    def score(self) -> Fraction:
        return self.wins + self.final_win

    @property
    def placed(self) -> bool:
        return not (self.removed or self.absent)


def tie_breaks(seats: int) -> tuple[str, ...]:
    return ("opponents",) if seats == 2 else ("points", "share")


def rank(
    entries: Sequence[int],
    removed: Collection[int],
    outcomes: Sequence[Outcome],
    seats: int,
    absent: Collection[int] = (),
) -> list[Line]:
    """The best first. Players who are level in everything share a rank, and stay in the given order."""
    lines = {entry: Line(entry, entry in removed, entry in absent) for entry in entries}
    for outcome in outcomes:
        _count(outcome, lines)
    for line in lines.values():
        line.opponents = sum((lines[other].wins for other in line.met), Fraction(0))
    merits = {entry: _merits(line, seats) for entry, line in lines.items()}
    ranked = sorted(lines.values(), key=lambda line: tuple(merits[line.entry].values()), reverse=True)
    for position, (upper, lower) in enumerate(pairwise(ranked), 2):
        ahead, behind = merits[upper.entry], merits[lower.entry]
        upper.ahead_by = next((name for name in ahead if ahead[name] != behind[name]), None)
        lower.rank = position if upper.ahead_by else upper.rank
    return ranked


def _count(outcome: Outcome, lines: dict[int, Line]) -> None:
    winners = sum(finish.place == 1 for finish in outcome.finishes)
    total = sum(finish.points for finish in outcome.finishes)
    for finish in outcome.finishes:
        line, win = lines[finish.entry], Fraction(finish.place == 1, winners or 1)
        if outcome.is_final:
            line.final_win, line.final_place = win, finish.place
            continue
        line.wins += win
        line.byes += len(outcome.finishes) == 1
        line.met += [other.entry for other in outcome.finishes if other is not finish]
        if total and not finish.left:
            line.points += finish.points
            line.share += Fraction(finish.points, total)


def _merits(line: Line, seats: int) -> dict[str, Fraction | int]:
    """In the order in which they decide. More is better."""
    return {
        "removed": -line.removed,
        "final": Fraction(1, line.final_place) if line.final_place else 0,
        "score": line.wins,
        "played": -line.absent,
        **{name: getattr(line, name) for name in tie_breaks(seats)},
        "byes": -line.byes,
    }
