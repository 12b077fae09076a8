"""One player's place in a match."""

from django.db import models
from django.db.models import Q

from accounts.models import User
from games.core.cast import CHARACTERS


class Leaving(models.TextChoices):
    RESIGNED = "resigned"
    TIMEOUT = "timeout"


class Vacancy(models.TextChoices):
    """How a player gave up a seat before the match began."""

    DECLINED = "declined"
    LEFT = "left"
    REMOVED = "removed"


class RatingReason(models.TextChoices):
    """Why a rated match changed a rating by 0."""

    REPEATED = "repeated"
    EXPECTED = "expected"


class Seat(models.Model):
    """A seat with neither user nor level is open or held. Once begun, `number` is the playing order."""

    match = models.ForeignKey("games.Match", models.CASCADE, related_name="seats", db_index=False)
    number = models.PositiveSmallIntegerField()
    user = models.ForeignKey(
        User, models.PROTECT, null=True, blank=True, related_name="seats", db_index=False
    )
    invited = models.BooleanField(default=False, help_text="Kept for the user, who has not accepted yet.")
    by_invitation = models.BooleanField(
        db_default=False, default=False, help_text="The user took it by accepting an invitation."
    )
    vacancy = models.CharField(
        max_length=8,
        choices=Vacancy,
        blank=True,
        help_text="Set on a held seat, or on one that closed a table.",
    )
    vacated_by = models.ForeignKey(
        User, models.SET_NULL, null=True, blank=True, related_name="+", db_index=False
    )
    level = models.CharField(max_length=10, blank=True, help_text="The house bot that plays this seat.")
    character = models.CharField(
        max_length=20,
        blank=True,
        db_default="",
        default="",
        help_text="Who the house bot is, if the seat is its own.",
    )
    active = models.BooleanField(default=True, help_text="The match is open or running.")
    left = models.CharField(max_length=8, choices=Leaving, blank=True)
    left_at = models.PositiveIntegerField(null=True, blank=True, help_text="The match's revision then.")
    # A draft shares these two lists with the stored seat, so replace them instead of changing them.
    absences = models.JSONField(
        default=list, blank=True, help_text="Each has “how”, and the numbers of moves “after” and “until”."
    )
    orders = models.JSONField(null=True, blank=True, help_text="Standing orders; empty if never set.")
    wants_pause = models.BooleanField(default=False)
    place = models.PositiveSmallIntegerField(null=True, blank=True)
    rating = models.IntegerField(null=True, blank=True, help_text="At the start of a rated match.")
    provisional = models.BooleanField(default=False)
    rating_change = models.IntegerField(null=True, blank=True)
    rating_after = models.IntegerField(null=True, blank=True, help_text="Once this result was counted.")
    provisional_after = models.BooleanField(default=False)
    rating_reason = models.CharField(max_length=8, choices=RatingReason, blank=True)

    class Meta:
        indexes = [
            models.Index(fields=["user", "-id"], name="seat_history"),
            models.Index(fields=["user"], condition=Q(active=True), name="seat_active"),
            models.Index(
                fields=["vacated_by"], condition=Q(vacated_by__isnull=False), name="seat_vacated_by"
            ),
        ]
        constraints = [
            models.UniqueConstraint(fields=["match", "number"], name="seat_number_once"),
            models.UniqueConstraint(fields=["match", "user"], name="seat_user_once"),
        ]

    def __str__(self) -> str:
        return f"{self.title} ({self.name})" if self.character else self.name or "open"

    @property
    def name(self) -> str | None:
        if self.user:
            return self.user.username
        return f"bot:{self.level}" if self.level else None

    @property
    def title(self) -> str | None:
        """The name that people see. Programs know a house bot by its `name`."""
        character = CHARACTERS.get(self.character)
        return character.title if character else self.name

    @property
    def is_open(self) -> bool:
        return not (self.user_id or self.level or self.vacancy)

    @property
    def is_held(self) -> bool:
        """The player whom it was kept for has gone, and the host decides who gets it."""
        return bool(self.vacancy) and not self.user_id

    @property
    def taken(self) -> bool:
        return bool(self.level or (self.user_id and not self.invited))

    @property
    def is_no_show(self) -> bool:
        """The player lost the seat by missing their first move."""
        return bool(self.left and self.absences and self.absences[-1].get("no_show"))

    @property
    def player_id(self) -> int | None:
        """The user who makes this seat's moves and may see its secrets."""
        return None if self.invited or self.level else self.user_id
