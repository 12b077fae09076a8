from datetime import UTC, date, datetime, time, timedelta

from django.db import models
from django.db.models import Q
from django.utils import timezone

from accounts.models import User
from games.models import Match
from ladder.ratings import elo


class Section(models.TextChoices):
    RANKED = "ranked"
    PROVISIONAL = "provisional"
    UNLISTED = "unlisted"


class Rating(models.Model):
    """The rating of an account or a house bot on one ladder. Change it only through `ratings.storage`."""

    ladder = models.CharField(max_length=40)
    user = models.ForeignKey(
        User, models.CASCADE, null=True, blank=True, related_name="ratings", db_index=False
    )
    level = models.CharField(max_length=10, blank=True, help_text="Of a house bot, which has no user.")
    value = models.IntegerField("rating", default=elo.START)
    games = models.PositiveIntegerField(default=0)
    wins = models.PositiveIntegerField(default=0)
    uncounted_games = models.PositiveIntegerField(
        db_default=0, default=0, help_text="Those of the games that do not count towards a rank."
    )
    played_at = models.DateTimeField(null=True, blank=True)
    section = models.CharField(max_length=11, choices=Section, default=Section.UNLISTED)

    class Meta:
        indexes = [
            models.Index(fields=["ladder", "section", "-value", "id"], name="rating_standings"),
            models.Index(fields=["section", "played_at"], name="rating_last_played"),
        ]
        constraints = [
            models.UniqueConstraint(fields=["user", "ladder"], name="rating_user_once"),
            models.UniqueConstraint(
                fields=["ladder", "level"], condition=Q(user=None), name="rating_house_bot_once"
            ),
            models.CheckConstraint(
                condition=Q(user__isnull=False, level="") | (Q(user=None) & ~Q(level="")),
                name="rating_of_user_or_house_bot",
            ),
        ]

    def __str__(self) -> str:
        return f"{self.name} on {self.ladder}"

    @property
    def name(self) -> str:
        return self.user.username if self.user else f"bot:{self.level}"

    @property
    def provisional(self) -> bool:
        return self.games_to_rank > 0

    @property
    def games_to_rank(self) -> int:
        return max(0, elo.PROVISIONAL_GAMES - self.games + self.uncounted_games)


class LedgerEntry(models.Model):
    """What one match did to one rating. A rating is the starting value plus all entries not annulled."""

    match = models.ForeignKey(Match, models.PROTECT, related_name="ledger", db_index=False)
    rating = models.ForeignKey(Rating, models.CASCADE, related_name="ledger", db_index=False)
    place = models.PositiveSmallIntegerField()
    won = models.BooleanField()
    before = models.IntegerField()
    change = models.IntegerField()
    counts_for_rank = models.BooleanField(db_default=True, default=True)
    annulled = models.BooleanField(default=False)
    made_at = models.DateTimeField(default=timezone.now)

    class Meta:
        verbose_name_plural = "ledger"
        indexes = [models.Index(fields=["rating", "-made_at"], name="ledger_history")]
        constraints = [models.UniqueConstraint(fields=["match", "rating"], name="ledger_entry_once")]

    def __str__(self) -> str:
        return f"{self.change:+} in {self.match_id}"


class RatingBucket(models.Model):
    """The number of players who have one rating value: a bucket of a histogram.

    Ranks and page offsets are sums over these rows, so their cost does not grow with the number of players.
    """

    ladder = models.CharField(max_length=40)
    section = models.CharField(max_length=11, choices=Section)
    value = models.IntegerField()
    players = models.IntegerField()

    class Meta:
        constraints = [
            models.UniqueConstraint(fields=["ladder", "section", "value"], name="rating_bucket_once")
        ]

    def __str__(self) -> str:
        return f"{self.players} at {self.value} on {self.ladder}"


class GameTotal(models.Model):
    """A player's finished matches of one game, rated or not."""

    user = models.ForeignKey(User, models.CASCADE, related_name="game_totals", db_index=False)
    game = models.CharField(max_length=30)
    played = models.IntegerField()
    won = models.IntegerField()
    drawn = models.IntegerField(help_text="Shared first places.")

    class Meta:
        constraints = [models.UniqueConstraint(fields=["user", "game"], name="game_total_once")]

    def __str__(self) -> str:
        return f"{self.user} in {self.game}"

    @property
    def lost(self) -> int:
        return self.played - self.won - self.drawn


class Rivalry(models.Model):
    """A head-to-head record: how often a player finished ahead of another, and how often behind.

    Each pair of players has two rows, one from each side.
    """

    user = models.ForeignKey(User, models.CASCADE, related_name="rivalries", db_index=False)
    rival = models.ForeignKey(User, models.CASCADE, related_name="+")
    played = models.IntegerField()
    ahead = models.IntegerField()
    behind = models.IntegerField()

    class Meta:
        verbose_name_plural = "rivalries"
        indexes = [models.Index(fields=["user", "-played"], name="rivalry_most_played")]
        constraints = [models.UniqueConstraint(fields=["user", "rival"], name="rivalry_once")]

    def __str__(self) -> str:
        return f"{self.user} against {self.rival}"


class Ticket(models.Model):
    """A player's place in the ranked queue. Once the player is paired, it points to the match.

    A player can hold one ticket for a live clock and one for the daily clock.
    """

    user = models.ForeignKey(User, models.CASCADE, related_name="tickets")
    ladder = models.CharField(max_length=40)
    clock = models.CharField(max_length=10)
    rating = models.IntegerField()
    since = models.DateTimeField(default=timezone.now)
    match = models.ForeignKey(Match, models.CASCADE, null=True, blank=True, related_name="+")

    class Meta:
        verbose_name_plural = "queue"
        indexes = [
            models.Index(fields=["ladder", "clock", "rating"], condition=Q(match=None), name="ticket_waiting")
        ]
        constraints = [
            models.UniqueConstraint(fields=["user"], condition=Q(clock="daily"), name="daily_ticket_once"),
            models.UniqueConstraint(fields=["user"], condition=~Q(clock="daily"), name="live_ticket_once"),
        ]

    def __str__(self) -> str:
        return f"{self.user} for {self.ladder}"


class Lapse(models.Model):
    """A rated match that a player spoilt for the others."""

    class Kind(models.TextChoices):
        NO_SHOW = "no_show"
        ABORTED = "aborted"
        LEFT = "left"
        STALLED = "stalled"

    user = models.ForeignKey(User, models.CASCADE, related_name="lapses", db_index=False)
    match = models.ForeignKey(Match, models.CASCADE, related_name="+", db_index=False)
    kind = models.CharField(max_length=7, choices=Kind)
    noted_at = models.DateTimeField(default=timezone.now)
    forgiven = models.BooleanField(default=False)
    forgiven_with_match = models.BooleanField(
        db_default=False, default=False, help_text="It counts again if the match is reinstated."
    )

    class Meta:
        indexes = [models.Index(fields=["user", "-noted_at"], name="lapse_history")]
        constraints = [models.UniqueConstraint(fields=["match", "user"], name="lapse_once")]

    def __str__(self) -> str:
        return f"{self.user}: {self.kind}"


class Season(models.Model):
    """A quarter of a year, in UTC."""

    starts_on = models.DateField(unique=True)
    archived_at = models.DateTimeField(null=True, blank=True)

    def __str__(self) -> str:
        return self.slug

    @property
    def quarter(self) -> int:
        return self.starts_on.month // 3 + 1

    @property
    def slug(self) -> str:
        return f"{self.starts_on.year}-{self.quarter}"

    @property
    def next_starts_on(self) -> date:
        return date(self.starts_on.year + self.quarter // 4, self.quarter % 4 * 3 + 1, 1)

    @property
    def last_day(self) -> date:
        return self.next_starts_on - timedelta(days=1)

    @property
    def starts_at(self) -> datetime:
        return datetime.combine(self.starts_on, time(), UTC)

    @property
    def ends_at(self) -> datetime:
        """Its last minute."""
        return datetime.combine(self.last_day, time(23, 59), UTC)


class Placing(models.Model):
    """One row of a season's final standings."""

    season = models.ForeignKey(Season, models.CASCADE, related_name="placings", db_index=False)
    ladder = models.CharField(max_length=40)
    line = models.PositiveIntegerField(help_text="Counts from 1 with no gaps, where ranks can be shared.")
    rank = models.PositiveIntegerField()
    rating = models.ForeignKey(Rating, models.CASCADE, related_name="placings")
    value = models.IntegerField("final rating")
    games = models.PositiveIntegerField()
    wins = models.PositiveIntegerField()

    class Meta:
        constraints = [models.UniqueConstraint(fields=["season", "ladder", "line"], name="placing_once")]

    def __str__(self) -> str:
        return f"Rank {self.rank} on {self.ladder}"
