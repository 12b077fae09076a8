"""What a player can do with a puzzle: see it, move, ask for a hint, or give up and see the solution."""

from collections.abc import Sequence

from django.utils.translation import gettext

from games.bots import process_pool
from games.refusals import Conflict
from games.rules import Json
from training.courses import find_course
from training.models import Result
from training.puzzles import judging, progress
from training.puzzles.collection import Puzzle, daily_puzzle, ladder_of, puzzle_sets


def summary(puzzle: Puzzle) -> Json:
    return {
        "game": puzzle.game,
        "id": puzzle.id,
        "ladder": puzzle.ladder,
        "title": gettext(ladder_of(puzzle).title),
        "goal": gettext(find_course(puzzle.game)[1].puzzle_goal()),
        "rating": puzzle.rating,
        "url": puzzle.url,
    }


def in_full(puzzle: Puzzle, user_id: int | None) -> Json:
    return {
        **summary(puzzle),
        **judging.opening_table(find_course(puzzle.game)[0], puzzle.line),
        "daily": puzzle == daily_puzzle(progress.today()),
        "you": progress.standing_at(user_id, puzzle),
    }


def daily(user_id: int | None) -> Json | None:
    day = progress.today()
    puzzle = daily_puzzle(day)
    return puzzle and {**summary(puzzle), "day": day, **progress.daily_streak(user_id)}


def overview(user_id: int | None) -> Json:
    sets = [
        {
            "ladder": ladder.name,
            "title": gettext(ladder.title),
            "goal": gettext(find_course(game.name)[1].puzzle_goal()),
            "count": len(puzzles),
            **progress.rating_summary(progress.rating_of(user_id, game.name)),
            **progress.counts_in(user_id, game.name, puzzles),
        }
        for game, ladder, puzzles in puzzle_sets()
    ]
    return {"daily": daily(user_id), "sets": sets}


def play(puzzle: Puzzle, moves: Sequence[str], user_id: int | None) -> Json:
    judged = _judge(puzzle, moves)
    result = Result.MISSED if judged["rest"] is None else None if judged["rest"] else Result.SOLVED
    return {"frames": judged["frames"], "status": result or "going", "you": _record(puzzle, user_id, result)}


def hint(puzzle: Puzzle, moves: Sequence[str], user_id: int | None) -> Json:
    rest = _judge(puzzle, moves)["rest"]
    if not rest:
        raise Conflict("There is no hint here: the puzzle is solved, or can no longer be.")
    return {"move": rest[0], "moves_left": len(rest), "you": _record(puzzle, user_id, Result.HINTED)}


def solution(puzzle: Puzzle, user_id: int | None) -> Json:
    frames = judging.solution_frames(find_course(puzzle.game)[0], puzzle.line)
    return {"frames": frames, "you": _record(puzzle, user_id, Result.MISSED, shows_solution=True)}


def _judge(puzzle: Puzzle, moves: Sequence[str]) -> Json:
    return process_pool.HINTS.run(judging.judge, find_course(puzzle.game)[0], puzzle.line, moves)


def _record(
    puzzle: Puzzle, user_id: int | None, result: Result | None, *, shows_solution: bool = False
) -> Json | None:
    if user_id and result:
        progress.record(user_id=user_id, puzzle=puzzle, result=result, shows_solution=shows_solution)
    return progress.standing_at(user_id, puzzle)
