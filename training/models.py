"""What a player has learnt, solved and won. Lessons and puzzles themselves come from the games."""

from django.db import models
from django.utils import timezone

from accounts.models import User


class FinishedLesson(models.Model):
    user = models.ForeignKey(User, models.CASCADE, related_name="finished_lessons", db_index=False)
    game = models.CharField(max_length=30)
    lesson = models.CharField(max_length=60)
    finished_at = models.DateTimeField(default=timezone.now)

    class Meta:
        constraints = [models.UniqueConstraint(fields=["user", "game", "lesson"], name="lesson_once")]

    def __str__(self) -> str:
        return f"{self.game}/{self.lesson}"


class Result(models.TextChoices):
    """How a player's first try at a puzzle went."""

    SOLVED = "solved"
    MISSED = "missed"
    HINTED = "hinted"


class PuzzleAttempt(models.Model):
    user = models.ForeignKey(User, models.CASCADE, related_name="puzzle_attempts", db_index=False)
    game = models.CharField(max_length=30)
    puzzle = models.CharField(max_length=60)
    result = models.CharField(max_length=6, choices=Result)
    rating_change = models.IntegerField(default=0)
    tried_at = models.DateTimeField(default=timezone.now)
    solved_at = models.DateTimeField(null=True, blank=True, help_text="At the first try or a later one.")
    solution_shown_at = models.DateTimeField(null=True, blank=True)

    class Meta:
        constraints = [models.UniqueConstraint(fields=["user", "game", "puzzle"], name="attempt_once")]

    def __str__(self) -> str:
        return f"{self.game}/{self.puzzle}"


class PuzzleRating(models.Model):
    START = 1000

    user = models.ForeignKey(User, models.CASCADE, related_name="puzzle_ratings", db_index=False)
    game = models.CharField(max_length=30)
    value = models.IntegerField(default=START)
    rated = models.PositiveIntegerField(default=0, help_text="The number of puzzles that have moved it.")
    solved = models.PositiveIntegerField(default=0, help_text="At any try.")
    streak = models.PositiveIntegerField(default=0, help_text="Solved at the first try, in a row.")
    best_streak = models.PositiveIntegerField(default=0)

    class Meta:
        constraints = [models.UniqueConstraint(fields=["user", "game"], name="puzzle_rating_once")]

    def __str__(self) -> str:
        return f"{self.game}: {self.value}"


class SolvedDay(models.Model):
    """A day whose daily puzzle a player solved."""

    user = models.ForeignKey(User, models.CASCADE, related_name="solved_days", db_index=False)
    day = models.DateField()

    class Meta:
        constraints = [models.UniqueConstraint(fields=["user", "day"], name="solved_day_once")]

    def __str__(self) -> str:
        return str(self.day)


class PracticeRating(models.Model):
    START = 1000

    user = models.ForeignKey(User, models.CASCADE, related_name="practice_ratings", db_index=False)
    game = models.CharField(max_length=30)
    value = models.IntegerField(default=START)
    games = models.PositiveIntegerField(default=0)
    beaten = models.JSONField(default=dict, blank=True, help_text="The number of wins over each house bot.")

    class Meta:
        constraints = [models.UniqueConstraint(fields=["user", "game"], name="practice_rating_once")]

    def __str__(self) -> str:
        return f"{self.game}: {self.value}"


class PracticeGame(models.Model):
    """A match against house bots that was counted, or in which a hint was taken."""

    # Not a foreign key, which would keep an abandoned table from being pruned.
    match_id = models.CharField(primary_key=True, max_length=40)
    user = models.ForeignKey(User, models.CASCADE, related_name="practice_games")
    hinted = models.BooleanField(default=False)
    rating_change = models.IntegerField(null=True, blank=True)
    rating_after = models.IntegerField(null=True, blank=True)

    def __str__(self) -> str:
        return self.match_id
