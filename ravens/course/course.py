"""The implementation of `games.core.course.Course` for Odin's Ravens."""

from collections.abc import Sequence
from pathlib import Path

from games.core.course import Lesson
from games.rules import Term
from ravens.course import solver
from ravens.course.lessons import LESSONS
from ravens.engine.rules import RULES
from ravens.engine.state import State

PUZZLE_FILE = Path(__file__).parent.parent / "puzzles.jsonl"


class RavensCourse:
    def lessons(self) -> Sequence[Lesson]:
        return LESSONS

    def puzzle_file(self) -> Path:
        return PUZZLE_FILE

    def puzzle_goal(self) -> Term:
        return Term("Fly home this turn.")

    def is_solved(self, state: State, seat: int) -> bool:
        return solver.is_solved(state, seat)

    def solve(self, state: State, seat: int) -> list[str] | None:
        moves = solver.solve(state, seat)
        return None if moves is None else [RULES.write_move(move) for move in moves]
