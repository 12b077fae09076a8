"""A match, and the choices for its columns."""

import secrets
from functools import cached_property
from typing import Any

import orjson
from django.db import models
from django.db.models import Q
from django.utils import timezone

from accounts.models import User
from games.catalogue import GAMES
from games.core.clocks import Clock, SeatClock
from games.core.table_options import options_for_seats, with_defaults
from games.models.seat import Leaving, Seat
from games.rules import Json, Rules

ID_LETTERS = "abcdefghjkmnpqrstuvwxyz23456789"
ID_LENGTH = 12
BOT_LADDER_SUFFIX = "-bots"
REMATCH = "rematch"
"""The source of a rematch. Its `source_id` is the id of the match before."""
MAX_RETURNS = 3
"""How often a player can take a seat back. Each absence holds up the others for several timeouts."""


def new_id() -> str:
    """Ids cannot be guessed, because anybody with the link to an unlisted table can join it."""
    return "".join(secrets.choice(ID_LETTERS) for _ in range(ID_LENGTH))


def new_secret() -> str:
    return secrets.token_hex(32)


class Status(models.TextChoices):
    OPEN = "open"
    RUNNING = "running"
    OVER = "over"
    ABORTED = "aborted"


class Ending(models.TextChoices):
    PLAYED = "played"
    RESIGNED = "resigned"
    TIMEOUT = "timeout"
    MOVE_LIMIT = "move_limit"
    TIME_LIMIT = "time_limit"
    NO_SHOW = "no_show"
    CANCELLED = "cancelled"
    EXPIRED = "expired"
    OPERATOR = "operator"


class SeatOrder(models.TextChoices):
    SHUFFLED = "shuffled"
    GIVEN = "given"


class Start(models.TextChoices):
    DEALT = "dealt"
    GIVEN = "given"


class NoShow(models.TextChoices):
    """What happens when a player leaves, or runs out of time, before their first move."""

    ABORT = "abort"
    FORFEIT = "forfeit"


class Feature(models.TextChoices):
    """What the creator of a match can turn off."""

    REMATCH = "rematch"
    HINTS = "hints"
    PAUSE = "pause"
    RETURN = "return"


class Match(models.Model):
    """Made only by `games.matches.creation.create_match`, and changed only through `games.matches.store`."""

    id = models.CharField(primary_key=True, max_length=ID_LENGTH, default=new_id)
    game = models.CharField(max_length=30)
    rules_version = models.PositiveSmallIntegerField()
    options = models.JSONField(default=dict)
    ladder = models.CharField(max_length=40, blank=True, help_text="Empty if the match is not rated.")
    host = models.ForeignKey(User, models.SET_NULL, null=True, blank=True, related_name="+")
    listed = models.BooleanField(default=True)
    spectators = models.BooleanField(default=True)
    clock_name = models.CharField(max_length=10)
    clock_move = models.PositiveIntegerField(null=True)
    clock_reserve = models.PositiveIntegerField(null=True)
    source = models.CharField(max_length=20, default="table", help_text="What created it, such as the queue.")
    source_id = models.CharField(max_length=40, blank=True, help_text="What it belongs to in its source.")
    seating = models.CharField(max_length=8, choices=SeatOrder, default=SeatOrder.SHUFFLED)
    start = models.CharField(max_length=5, choices=Start, default=Start.DEALT)
    no_show = models.CharField(max_length=7, choices=NoShow, default=NoShow.ABORT)
    disabled_features = models.TextField(blank=True, help_text="With a blank between them.")
    rematch = models.CharField(
        max_length=ID_LENGTH, blank=True, help_text="The id of the table that follows."
    )
    status = models.CharField(max_length=7, choices=Status, default=Status.OPEN)
    ending = models.CharField(max_length=10, choices=Ending, blank=True)
    annulled = models.BooleanField(default=False)
    created_at = models.DateTimeField(default=timezone.now)
    started_at = models.DateTimeField(null=True, blank=True)
    ended_at = models.DateTimeField(null=True, blank=True)
    secret = models.CharField(max_length=64, default=new_secret)
    first = models.PositiveSmallIntegerField(null=True, blank=True, help_text="The seat chosen to begin.")
    time_limit_at = models.FloatField(null=True, blank=True, help_text="In site time; empty without a limit.")
    # These hold JSON as plain text. No query looks inside them, so the database need not parse each move.
    start_position = models.TextField(blank=True)
    position = models.TextField(blank=True)
    seat_clocks = models.TextField(default="[]")
    salts = models.TextField(blank=True, help_text="In the order given, with a blank between them.")
    version = models.PositiveIntegerField(default=0, help_text="The number of moves.")
    revision = models.PositiveIntegerField(default=0, help_text="Rises with every change.")
    deadline = models.FloatField(null=True, blank=True, help_text="In site time, which skips outages.")
    bot_called = models.FloatField(null=True, blank=True, help_text="When a bot was last asked to move.")
    paused_at = models.FloatField(null=True, blank=True, help_text="In site time; empty unless it is paused.")

    class Meta:
        verbose_name_plural = "matches"
        indexes = [
            models.Index(fields=["-created_at"], name="match_newest"),
            models.Index(fields=["status", "-created_at"], name="match_newest_by_status"),
            models.Index(fields=["deadline"], condition=Q(deadline__isnull=False), name="match_deadline"),
            models.Index(
                fields=["bot_called"], condition=Q(bot_called__isnull=False), name="match_bot_called"
            ),
        ]
        constraints = [
            models.CheckConstraint(
                condition=Q(status__in=["open", "running"], ending="", deadline__isnull=False)
                | (Q(status__in=["over", "aborted"], deadline__isnull=True) & ~Q(ending="")),
                name="match_has_deadline_or_ending",
            ),
            models.CheckConstraint(condition=Q(start="dealt") | Q(ladder=""), name="rated_match_is_dealt"),
        ]

    def __str__(self) -> str:
        return f"{self.game} {self.id}"

    def get_absolute_url(self) -> str:
        return f"/matches/{self.id}/"

    @property
    def rules(self) -> Rules[Any, Any]:
        """The version of the rules that the match was created under."""
        return GAMES[self.game].rules_for(self.rules_version)

    @property
    def clock(self) -> Clock:
        return Clock(self.clock_name, self.clock_move, self.clock_reserve)

    @property
    def has_ended(self) -> bool:
        return self.status in (Status.OVER, Status.ABORTED)

    @property
    def is_paused(self) -> bool:
        return self.paused_at is not None

    @property
    def can_start_early(self) -> bool:
        """Whether the options, and the ladder if there is one, allow as few seats as are taken."""
        options = self.options_to_start_with(sum(seat.taken for seat in self.seat_list))
        return options is not None and options == with_defaults(GAMES[self.game], self.options)

    def options_to_start_with(self, seats: int) -> Json | None:
        """The options with which this open table could begin with so many seats, if there are any.

        Those that follow the seats, such as the size of the board, may differ from the table's own.
        """
        if self.status != Status.OPEN or self.start == Start.GIVEN or self.game not in GAMES:
            return None
        game, name = GAMES[self.game], self.ladder.removesuffix(BOT_LADDER_SUFFIX)
        options = with_defaults(game, self.options)
        if ladder := next((ladder for ladder in game.ladders if ladder.name == name), None):
            return options if seats in game.seat_counts_on(ladder) else None
        return options_for_seats(game, options, seats)

    @cached_property
    def state(self) -> Any:
        """The engine's state, or `None` if the match never began. Never changed in place."""
        return self.rules.read_position(orjson.loads(self.position)) if self.position else None

    @cached_property
    def clocks(self) -> list[SeatClock]:
        return [SeatClock(**fields) for fields in orjson.loads(self.seat_clocks)]

    @cached_property
    def seat_list(self) -> list[Seat]:
        return sorted(self.seats.select_related("user"), key=lambda seat: seat.number)

    def check_rules_are_known(self) -> None:
        GAMES[self.game].rules_for(self.rules_version)

    def allows(self, feature: Feature) -> bool:
        return feature not in self.disabled_features.split()

    def offers(self, feature: Feature) -> bool:
        """Whether a feature is allowed, and makes sense in this match."""
        if feature in (Feature.PAUSE, Feature.RETURN) and (self.ladder or self.clock_move is None):
            return False
        return self.allows(feature)

    def may_return(self, seat: Seat) -> bool:
        lost = seat.left == Leaving.TIMEOUT and self.status == Status.RUNNING
        return lost and self.offers(Feature.RETURN) and len(seat.absences) <= MAX_RETURNS

    def absences_of(self, seat: Seat) -> list[Json]:
        """Older matches stored that a player left, but not after which move. `after` may then be `None`."""
        if seat.absences or not seat.left:
            return list(seat.absences)
        return [{"how": seat.left, "after": None if seat.level else self.version, "until": None}]

    def seat_of(self, user_id: int | None) -> Seat | None:
        """The seat that a user holds or is invited to, even if they have left it."""
        return next((seat for seat in self.seat_list if user_id and seat.user_id == user_id), None)

    def playing_seat(self, user_id: int | None) -> int | None:
        seat = self.seat_of(user_id)
        return seat.number if seat and seat.player_id else None
