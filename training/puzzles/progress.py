"""A player's puzzle rating, streaks and attempts. Only the first try at a puzzle is rated."""

from datetime import date, timedelta
from random import Random

from django.db import transaction
from django.db.models import Count
from django.utils import timezone

from games.rules import Json
from ladder.ratings.elo import expected_score
from training.models import PuzzleAttempt, PuzzleRating, Result, SolvedDay
from training.puzzles.collection import Puzzle, choose, daily_puzzle, find_set

PROVISIONAL_PUZZLES = 10
PROVISIONAL_K = 100
SETTLED_K = 32
DAILY_GRACE = timedelta(hours=1)
"""Whoever opened the daily puzzle just before midnight can still finish it."""
SOLUTION_REMEMBERED = timedelta(days=1)
"""For this long after its solution was shown, solving a puzzle counts for nothing."""


def today() -> date:
    return timezone.now().date()


@transaction.atomic
def record(*, user_id: int, puzzle: Puzzle, result: Result, shows_solution: bool = False) -> None:
    # The lock makes two tabs take turns, so that a puzzle is rated once.
    rating, _ = PuzzleRating.objects.select_for_update().get_or_create(user_id=user_id, game=puzzle.game)
    attempt, is_first = PuzzleAttempt.objects.get_or_create(
        user_id=user_id, game=puzzle.game, puzzle=puzzle.id, defaults={"result": result}
    )
    if is_first and result != Result.HINTED:
        attempt.rating_change = _rate(rating, puzzle, solved=result == Result.SOLVED)
    now = timezone.now()
    if shows_solution:
        attempt.solution_shown_at = now
    if result == Result.SOLVED and not _knows_solution(attempt):
        rating.solved += attempt.solved_at is None
        attempt.solved_at = attempt.solved_at or now
        for day in {now.date(), (now - DAILY_GRACE).date()}:
            if daily_puzzle(day) == puzzle:
                SolvedDay.objects.get_or_create(user_id=user_id, day=day)
    attempt.save()
    rating.save()


def _knows_solution(attempt: PuzzleAttempt) -> bool:
    shown_at = attempt.solution_shown_at
    return shown_at is not None and timezone.now() - shown_at < SOLUTION_REMEMBERED


def _rate(rating: PuzzleRating, puzzle: Puzzle, *, solved: bool) -> int:
    k = PROVISIONAL_K if rating.rated < PROVISIONAL_PUZZLES else SETTLED_K
    change = round(k * (solved - expected_score(rating.value, puzzle.rating)))
    rating.value += change
    rating.rated += 1
    rating.streak = rating.streak + 1 if solved else 0
    rating.best_streak = max(rating.best_streak, rating.streak)
    return change


def rating_of(user_id: int | None, game_name: str) -> PuzzleRating:
    stored = PuzzleRating.objects.filter(user=user_id, game=game_name).first() if user_id else None
    return stored or PuzzleRating(game=game_name)


def rating_summary(rating: PuzzleRating) -> Json:
    return {
        "game": rating.game,
        "rating": rating.value,
        "provisional": rating.rated < PROVISIONAL_PUZZLES,
        "solved": rating.solved,
        "streak": rating.streak,
        "best_streak": rating.best_streak,
    }


def standing_at(user_id: int | None, puzzle: Puzzle) -> Json | None:
    """The player's rating, and how their first try at this puzzle went."""
    if user_id is None:
        return None
    attempt = PuzzleAttempt.objects.filter(user=user_id, game=puzzle.game, puzzle=puzzle.id).first()
    return {
        **rating_summary(rating_of(user_id, puzzle.game)),
        "result": attempt and attempt.result,
        "rating_change": attempt and attempt.rating_change,
        "knows_solution": attempt is not None and _knows_solution(attempt),
    }


def daily_streak(user_id: int | None) -> Json:
    """The days in a row whose puzzle was solved. The run is not broken until today is over."""
    days = set(SolvedDay.objects.filter(user=user_id).values_list("day", flat=True)) if user_id else set()
    last = today() if today() in days else today() - timedelta(days=1)
    streak = 0
    while last - timedelta(days=streak) in days:
        streak += 1
    return {"solved": today() in days, "streak": streak}


def next_puzzle(user_id: int | None, ladder_name: str, after: str = "") -> Puzzle:
    """One near the player's rating: a new one, or when all have been tried, one that is still unsolved."""
    game, puzzles = find_set(ladder_name)
    attempts = PuzzleAttempt.objects.filter(user=user_id, game=game.name).values_list("puzzle", "solved_at")
    tried = dict(attempts) if user_id else {}
    solved = {puzzle_id for puzzle_id, solved_at in tried.items() if solved_at}
    return choose(puzzles, rating_of(user_id, game.name).value, [{after}, solved, tried], Random())


def counts_in(user_id: int | None, game_name: str, puzzles: list[Puzzle]) -> Json:
    if user_id is None:
        return {"tried": 0, "solved": 0}
    ids = [puzzle.id for puzzle in puzzles]
    attempts = PuzzleAttempt.objects.filter(user=user_id, game=game_name, puzzle__in=ids)
    return attempts.aggregate(tried=Count("pk"), solved=Count("solved_at"))
