"""What a game supplies so that the site can teach it: lessons and puzzles. Pure Python."""

from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Any, Protocol

from games.rules import Json, Term


@dataclass(frozen=True)
class Mistake:
    """Legal moves that tempt a learner, and what is wrong with them."""

    moves: Sequence[str]
    """Patterns, as in `Step.also`. A move that the step accepts is never a mistake."""
    reason: Term


@dataclass(frozen=True)
class Step:
    """One move that a lesson asks for."""

    text: Term
    """What has just happened, if that needs saying, and what to do now."""
    move: str
    """A move that does it, in its canonical spelling. It is shown to a learner who is stuck."""
    also: Sequence[str] = ()
    """Other moves that do it, in which `*` stands for any text. The later steps must work after each."""
    outcomes: str = ""
    """The move's prepared outcomes, as after ` = ` in a record line."""
    replies: Sequence[str] = ()
    """Record lines that are played straight afterwards."""
    mistakes: Sequence[Mistake] = ()
    """The first that matches a refused move gives the reason."""


@dataclass(frozen=True)
class Lesson:
    name: str
    chapter: Term
    title: Term
    summary: Term
    position: Json
    steps: Sequence[Step]
    conclusion: Term
    seat: int = 0
    mistakes: Sequence[Mistake] = ()
    """Those of every step, tried after the step's own."""


class Course(Protocol):
    """It can be pickled, and holds no data, because a `Game` is sent to child processes."""

    def lessons(self) -> Sequence[Lesson]:
        """In the order in which to take them."""

    def puzzle_file(self) -> Path:
        """JSON lines with `id`, `position`, `solution`, `rating` and `ladder`. The seat to act solves it."""

    def puzzle_goal(self) -> Term:
        """One short sentence, such as "Win this turn."."""

    def is_solved(self, state: Any, seat: int) -> bool: ...

    def solve(self, state: Any, seat: int) -> list[str] | None:
        """The shortest moves that reach the goal in this turn, with no luck and no hidden card, or `None`.

        The search is exhaustive, and leaves `state` alone. It is asked after each move in a puzzle, so it
        must cope with every phase, and with a turn that has ended.
        """
