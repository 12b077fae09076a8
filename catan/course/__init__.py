"""Catan's lessons and puzzles, as `games.core.course.Course` asks for them."""

from collections.abc import Sequence
from pathlib import Path

from catan.course import solver
from catan.course.lessons import LESSONS
from catan.engine import RULES
from catan.engine.state import State
from games.core.course import Lesson
from games.rules import Term

PUZZLE_FILE = Path(__file__).parent.parent / "puzzles.jsonl"


class CatanCourse:
    def lessons(self) -> Sequence[Lesson]:
        return LESSONS

    def puzzle_file(self) -> Path:
        return PUZZLE_FILE

    def puzzle_goal(self) -> Term:
        return Term("Win this turn.")

    def is_solved(self, state: State, seat: int) -> bool:
        return solver.has_won(state, seat)

    def solve(self, state: State, seat: int) -> list[str] | None:
        line = solver.solve(state, seat)
        return None if line is None else list(map(RULES.write_move, line))
