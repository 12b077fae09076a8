"""All of one player's training at a glance, for their profile and the API."""

from games.catalogue import GAMES
from games.rules import Json
from training import lessons
from training.models import PracticeRating, PuzzleRating
from training.practice import rating as practice
from training.puzzles import progress as puzzles


def progress_of(user_id: int) -> Json:
    finished, keys = lessons.finished_by(user_id), [found.key for found in lessons.all_lessons()]
    puzzle_ratings = PuzzleRating.objects.filter(user=user_id, game__in=GAMES).order_by("pk")
    practice_ratings = PracticeRating.objects.filter(user=user_id, game__in=GAMES, games__gt=0).order_by("pk")
    return {
        "lessons": {"finished": sum(key in finished for key in keys), "count": len(keys)},
        "puzzles": [puzzles.rating_summary(rating) for rating in puzzle_ratings],
        "practice": [practice.rating_summary(rating) for rating in practice_ratings],
    }
