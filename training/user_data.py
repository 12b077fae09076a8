"""What `training` stores about a user, for the export and deletion in `accounts.privacy`."""

from django.db.models import Exists, OuterRef, Q

from accounts.models import User
from accounts.privacy.registry import UserData, register
from games.rules import Json
from training.models import (
    FinishedLesson,
    PracticeGame,
    PracticeRating,
    PuzzleAttempt,
    PuzzleRating,
    SolvedDay,
)

MODELS = (FinishedLesson, PuzzleAttempt, PuzzleRating, SolvedDay, PracticeRating, PracticeGame)
SECTIONS = ("lessons", "puzzles", "puzzle_ratings", "daily_puzzles", "practice_ratings", "practice_games")


@register
class TrainingData(UserData):
    exported = erased = MODELS

    def export(self, user: User) -> Json:
        sections = {}
        for section, model in zip(SECTIONS, MODELS, strict=True):
            fields = [field.name for field in model._meta.fields if field.name not in ("id", "user")]
            sections[section] = list(model._default_manager.filter(user=user).order_by("pk").values(*fields))
        return {"training": sections}

    def erase(self, user: User) -> None:
        for model in MODELS:
            model._default_manager.filter(user=user).delete()

    def keeps_guest(self, guest: OuterRef) -> Q:
        has_learnt = Exists(FinishedLesson.objects.filter(user=guest))
        return Q(has_learnt) | Q(Exists(PuzzleRating.objects.filter(user=guest)))
